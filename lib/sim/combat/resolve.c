// Gives each contact its one outcome, and acts on it.
#include "sim/combat/combat.h"

typedef struct verdict {
    bf_outcome outcome;
    bf_reason reason;
    decimal share; // of the damage that gets through
    int32_t timing;
} verdict;

static bool is_sensor(const bf_fight *f, const contact *c) {
    return c->box && f->encounter->hitboxes[c->box->def]->sensor;
}

// The contacts are sorted by priority, so only earlier ones can outrank this one.
static bool is_outranked(const bf_fight *f, const contact *c) {
    for (const contact *first = f->contacts; c->box && first->priority > c->priority; first++) {
        if (first->box && !is_sensor(f, first) && first->attacker == c->victim && first->victim == c->attacker)
            return true;
    }
    return false;
}

static bool is_in_front(const context *ctx, const grade_def *grade, const contact *c) {
    const actor *a = ctx->self;
    coord source = c->blow != 0 ? wrap_degrees((fixed)c->blow - 1 + DEGREES(180))
                                : heading_between(a->position, c->from, a->facing);
    if (grade->arc && (is_ghost(ctx->fight, a) || is_ghost(ctx->fight, c->attacker)))
        return is_ghost(ctx->fight, a);
    return !grade->arc || 2 * abs64(turn_between(a->facing, source)) <= fixed_or(ctx, grade->arc, 0);
}

static bool beats(const hit_def *hit, const grade_def *grade) {
    bool dodge = BF_OUTCOME_PERFECT + grade->outcome == BF_OUTCOME_DODGED;
    return (dodge ? hit->undodgeable : hit->unblockable) || (grade->except & hit->tags) != 0 ||
           (grade->only && !(grade->only & hit->tags));
}

static void defend(bf_fight *f, contact *c, task *tk, verdict *v) {
    actor *a = c->victim;
    const defence_def *defence = &ability_of(f, tk)->defence;
    v->timing = f->world->tick - f->behind - a->defended_at;
    if (tk->stage == 0)
        return;
    const grade_def *grade = &defence->grades[tk->stage - 1];
    tk->focus.other = c->attacker->id;
    context ctx = task_context(f, a, tk);
    if (beats(c->hit, grade))
        v->reason = BF_REASON_UNBLOCKABLE;
    if (beats(c->hit, grade) || !is_in_front(&ctx, grade, c))
        return;
    *v = (verdict){(bf_outcome)(BF_OUTCOME_PERFECT + grade->outcome), BF_REASON_NONE, number_or(&ctx, grade->damage, 0),
                   v->timing};
    uint64_t needed = c->shot != NONE ? shot_kind(f, c->shot)->struck_by : 0;
    c->is_not_reflected = needed != 0 && !(needed & ability_of(f, tk)->tags);
    c->staggered = grade->stagger && c->hit->staggers && is_present(c->attacker);
    if (c->staggered)
        bfi_request_stagger(f, c->attacker, ticks_or(&ctx, grade->stagger, 0));
    if (defence->single) {
        bfi_close_later(f, a, tk, BF_REASON_FINISHED);
        a->defended_at = LONG_AGO;
    }
}

static verdict judge(bf_fight *f, contact *c) {
    actor *a = c->victim;
    int32_t since = f->world->tick - f->behind - a->defended_at;
    verdict v = {BF_OUTCOME_HIT, BF_REASON_NONE, DECIMAL_ONE, since <= f->encounter->tick_rate ? since : BF_NO_DEFENCE};
    if (is_outranked(f, c))
        return (verdict){BF_OUTCOME_IGNORED, BF_REASON_OUTRANKED, 0, v.timing};
    if (c->part->guard)
        return (verdict){BF_OUTCOME_BLOCKED, BF_REASON_NONE, 0, v.timing};
    if (has_mercy(f, a, c->hit, 0))
        return (verdict){BF_OUTCOME_IGNORED, BF_REASON_INVULNERABLE, 0, v.timing};
    FOR_EACH_TASK (f, a, tk) {
        const ability *running = ability_of(f, tk);
        if (running && running->kind == ABILITY_DEFENCE && v.outcome == BF_OUTCOME_HIT &&
            !has_flag(tk->flags, TASK_HELD_OVER))
            defend(f, c, tk, &v);
    }
    return v;
}

void bfi_mark_touched(bf_fight *f, const contact *c) {
    bf_name group = f->encounter->hitboxes[c->box->def]->group;
    FOR_EACH_HITBOX (f, c->attacker, box) {
        if (box != c->box &&
            (group == 0 || box->task != c->box->task || f->encounter->hitboxes[box->def]->group != group))
            continue;
        note_touched(box, c->victim);
        fixed open_for = max64(now_for(f, c->attacker, task_at(f, box->task)) - box->from, 0);
        if (box->every > 1)
            *next_hit_of(f, box, c->victim) = (uint32_t)(open_for / ONE + (counts_from_verdict(f, c) ? 1 : box->every));
    }
}

static trigger trigger_for(const contact *c, trigger_kind when, bf_outcome outcome) {
    bool own = when == WHEN_HIT || when == WHEN_SENSED;
    actor *struck = c->victim;
    return (trigger){.when = when,
                     .actor = own ? c->attacker : struck,
                     .other = own ? struck->id : c->attacker->id,
                     .name = c->hit->id,
                     .part = c->part->name,
                     .outcome = outcome,
                     .tags = c->hit->tags,
                     .amount = c->amount,
                     .power = c->power,
                     .here = c->here,
                     .level = own ? c->level : 0,
                     .blow = own ? c->blow : -c->blow,
                     .caster = own ? c->caster : 0};
}

static void report(bf_fight *f, const contact *c, const verdict *v) {
    bf_event *e = bfi_event(f, BF_EVENT_HIT, c->attacker);
    e->target = c->victim->id;
    e->attack = c->hit->id;
    e->detail = c->part->name;
    e->outcome = v->outcome;
    e->reason = v->reason;
    e->timing = v->timing;
    bfi_event_at(e, c->victim->position);
    trigger hit = trigger_for(c, WHEN_HIT, v->outcome);
    bfi_raise(f, hit);
    hit.only = c->by_shot ? bfi_find_projectile(f->encounter, c->hit->id)->reactions : (reactions){0};
    if (hit.only.count > 0)
        bfi_raise(f, hit);
    bfi_raise(f, trigger_for(c, WHEN_STRUCK, v->outcome));
}

// The hitboxes of a group share one hit among all that they touch.
static bool is_same_blow(const bf_fight *f, const contact *a, const contact *b) {
    if (!a->box || !b->box || a->box == b->box)
        return a->box == b->box && a->shot == b->shot;
    bf_name group = f->encounter->hitboxes[a->box->def]->group;
    return group != 0 && a->box->task == b->box->task && f->encounter->hitboxes[b->box->def]->group == group &&
           !is_sensor(f, b);
}

static int32_t count_victims(const bf_fight *f, const contact *c) {
    actor_set victims = {{0}};
    int32_t count = add_to_set(&victims, c->victim);
    for (const contact *other = f->contacts; other < f->contacts + f->contact_count; other++)
        count += is_same_blow(f, c, other) && add_to_set(&victims, other->victim);
    return count;
}

static decimal share_at_range(const context *ctx, const contact *c) {
    decimal from = number_or(ctx, c->hit->falloff_from, 0), to = number_or(ctx, c->hit->falloff_to, 0);
    decimal range = bfi_decimal_from_fixed(c->range), least = number_or(ctx, c->hit->falloff_share, 0);
    if (range <= from || range >= to)
        return range <= from ? DECIMAL_ONE : least;
    return decimal_add(
        least, bfi_decimal_scale(decimal_add(DECIMAL_ONE, -least), decimal_add(to, -range), decimal_add(to, -from)));
}

// The host's own hit brings its damage with it.
void bfi_measure_hit(const context *ctx, contact *c) {
    if (c->measured)
        return;
    c->measured = true;
    if (c->box || c->by_shot || c->damage < 0)
        c->damage = number_or(ctx, c->hit->damage, 0);
    if (c->hit->falloff_to && (c->box || c->by_shot))
        c->damage = decimal_mul(c->damage, share_at_range(ctx, c));
    if (c->hit->split && (c->box || c->by_shot))
        c->damage = decimal_div(c->damage, decimal_from_int(count_victims(ctx->fight, c)));
    c->power = number_or(ctx, c->hit->power, c->damage);
    c->boost = bfi_boost(ctx->fight, c->attacker, c->victim, c->hit->type);
}

static void weigh(bf_fight *f, contact *c, verdict *v) {
    if (v->share <= 0)
        return;
    bf_reason refusal = BF_REASON_NONE;
    c->amount = bfi_mitigate(f, c->attacker, c->victim, decimal_mul(decimal_mul(c->damage, c->multiplier), v->share),
                             c->boost, &refusal);
    if (refusal != BF_REASON_NONE && v->outcome == BF_OUTCOME_HIT)
        *v = (verdict){BF_OUTCOME_IGNORED, refusal, 0, v->timing};
}

void bfi_grant_mercy(bf_fight *f, actor *a) {
    context theirs = bfi_actor_context(f, a, NULL);
    if (def_of(f, a)->mercy)
        a->mercy_until = max32(a->mercy_until, f->world->tick + ticks_or(&theirs, def_of(f, a)->mercy, 0));
}

// Those who share a health bar are one body: they share its mercy, and a swing hits only one of them.
static void share_mercy(bf_fight *f, actor *holder) {
    bfi_grant_mercy(f, holder);
    FOR_EACH_ACTOR (f, a) {
        if (bfi_health_holder(f, a) == holder)
            a->mercy_until = max32(a->mercy_until, holder->mercy_until);
    }
}

static void share_touch(bf_fight *f, contact c) {
    const actor *holder = bfi_health_holder(f, c.victim);
    FOR_EACH_ACTOR (f, a) {
        c.victim = a;
        if (bfi_health_holder(f, a) == holder)
            bfi_mark_touched(f, &c);
    }
}

static void deal(bf_fight *f, const contact *c, const verdict *v) {
    actor *a = c->victim;
    bfi_hurt(f, a, c->amount,
             (damage_source){.by = c->attacker->id,
                             .hit = (uint16_t)(c->hit->index + 1),
                             .timing = (int16_t)min32(v->timing, INT16_MAX)});
    if (!is_hosts(a, BF_HOST_HEALTH))
        bfi_grant_mercy(f, a);
    if (f->encounter->shares_health && !is_hosts(bfi_health_holder(f, a), BF_HOST_HEALTH))
        share_mercy(f, bfi_health_holder(f, a));
    bfi_raise_hurt(f, trigger_for(c, WHEN_HURT, v->outcome));
}

static bool waits_for_verdict(const bf_fight *f, const contact *c) {
    return is_hosts(c->victim, BF_HOST_HEALTH) || bfi_verdict_wait(f, c) > 0;
}

// False if the projectile has already had its say with this target, or is gone. The host is asked only once.
static bool shot_can_hit(const bf_fight *f, const contact *c) {
    bool says_it_once = shot_kind(f, c->shot)->pierces || is_hosts(c->victim, BF_HOST_HEALTH);
    return !is_out_of_play(f, c->shot) &&
           !(says_it_once && c->continuing && has_pierced(f, c->shot, actor_slot(c->victim))) &&
           !has_mercy(f, c->victim, c->hit, bfi_verdict_wait(f, c));
}

static void spend_shot(bf_fight *f, const contact *c, bf_outcome outcome) {
    bool pierces = shot_kind(f, c->shot)->pierces;
    if (outcome != BF_OUTCOME_DODGED)
        set_pierced(f, c->shot, actor_slot(c->victim), true);
    if (shot_kind(f, c->shot)->reflects && !c->is_not_reflected &&
        (outcome == BF_OUTCOME_PERFECT || outcome == BF_OUTCOME_STANDARD)) {
        bfi_reflect(f, c->shot, c->victim);
        return;
    }
    if (outcome == BF_OUTCOME_DODGED || (pierces && (outcome == BF_OUTCOME_HIT || outcome == BF_OUTCOME_IGNORED)))
        return;
    mark_shot(f, c->shot, SHOT_ENDED);
}

static void act_on_verdict(const context *ctx, contact *c, const verdict *v) {
    bf_fight *f = ctx->fight;
    report(f, c, v);
    c->outcome = v->outcome;
    c->landed = v->outcome == BF_OUTCOME_HIT;
    if (c->amount > 0)
        deal(f, c, v);
    if (c->shot != NONE)
        spend_shot(f, c, v->outcome);
    int32_t hitstop = v->outcome < BF_OUTCOME_DODGED ? ticks_or(ctx, c->hit->hitstop, 0) : 0;
    c->victim->hitstop = max32(c->victim->hitstop, hitstop);
    c->attacker->hitstop = max32(c->attacker->hitstop, c->by_shot ? 0 : hitstop);
}

void bfi_pass_verdict(bf_fight *f, contact *c) {
    focus about;
    context ctx = bfi_hit_context(f, c, &about);
    verdict v = judge(f, c);
    if (c->by_shot && c->continuing && v.outcome == BF_OUTCOME_DODGED)
        return;
    bfi_measure_hit(&ctx, c);
    weigh(f, c, &v);
    act_on_verdict(&ctx, c, &v);
}

void bfi_pass_hosts_verdict(bf_fight *f, contact *c, bf_outcome outcome, decimal damage, int32_t stagger) {
    focus about;
    context ctx = bfi_hit_context(f, c, &about);
    c->amount = damage;
    // Its mercy began when the host was asked.
    if (outcome != BF_OUTCOME_HIT && damage == 0 && !c->hit->ignores_mercy)
        c->victim->mercy_until = 0;
    c->staggered = stagger > 0 && is_present(c->attacker);
    if (c->staggered)
        bfi_request_stagger(f, c->attacker, stagger);
    act_on_verdict(&ctx, c, &(verdict){outcome, BF_REASON_NONE, DECIMAL_ONE, BF_NO_DEFENCE});
}

static void judge_or_hold(bf_fight *f, contact *c) {
    if (!waits_for_verdict(f, c) || is_outranked(f, c) || !bfi_hold_hit(f, c))
        bfi_pass_verdict(f, c);
}

static void resolve(bf_fight *f, contact *c) {
    if (c->box ? has_touched(c->box, c->victim) : !shot_can_hit(f, c))
        return;
    if (c->box && f->encounter->shares_health)
        share_touch(f, *c);
    else if (c->box)
        bfi_mark_touched(f, c);
    c->landed = is_sensor(f, c);
    if (c->landed)
        bfi_raise(f, trigger_for(c, WHEN_SENSED, BF_OUTCOME_NONE));
    else
        judge_or_hold(f, c);
}

void bfi_run_effects(bf_fight *f, const contact *c) {
    if (!c->landed || !c->hit->effects)
        return;
    trigger t = trigger_for(c, WHEN_HIT, BF_OUTCOME_HIT);
    bfi_react(f, c->hit->effects, &t, c->scope);
}

// With no delay the attack would still have been running, and have heard of its hit.
void bfi_answer_for_ended_attack(bf_fight *f, const contact *c) {
    const ability *used = routine_of(f, c->scope)->ability;
    if (!used || c->outcome == BF_OUTCOME_NONE || !is_alive(c->attacker))
        return;
    FOR_EACH_TASK (f, c->attacker, tk) {
        if (ability_of(f, tk) == used)
            return;
    }
    trigger t = trigger_for(c, WHEN_HIT, c->outcome);
    bfi_react_to_all(f, used->reactions, &t, c->scope);
}

void bfi_resolve_contacts(bf_fight *f) {
    for (contact *c = f->contacts; c < f->contacts + f->contact_count; c++)
        resolve(f, c);
    // Effects run before any reaction can cancel the attack whose arguments they read.
    for (contact *c = f->contacts; c < f->contacts + f->contact_count; c++)
        bfi_run_effects(f, c);
}

// An attack that the host lands has the arguments that a bare call would give it.
void bfi_land_host_hit(bf_fight *f, actor *a, const host_order *o) {
    actor *victim = find_actor(f, o->other);
    if (!is_alive(victim))
        return;
    const hit_def *hit = bfi_find_hit(f->encounter, o->name);
    const ability *named = bfi_find_ability(f->encounter, o->name, false);
    struct {
        task task;
        fixed locals[MOST_LOCALS];
    } scope = {.task = {.routine = (uint16_t)f->encounter->stagger->index, .focus.target = victim->id}};
    context own = bfi_actor_context(f, a, NULL), theirs = bfi_actor_context(f, victim, NULL);
    if (named && hit == &named->attack.hit) {
        scope.task.routine = (uint16_t)named->routine->index;
        bfi_bind_arguments(&own, named, NULL, &scope.task.focus, scope.locals);
    }
    contact c = {.attacker = a,
                 .victim = victim,
                 .scope = &scope.task,
                 .part = bfi_find_hurtbox(def_of(f, victim), o->part),
                 .hit = hit,
                 .damage = bfi_decimal_from_fixed(o->amount),
                 .from = a->position,
                 .here = victim->position,
                 .shot = NONE};
    if (!holds(&theirs, c.part->condition) || (c.part->guard && hit->unblockable))
        return;
    c.multiplier = number_or(&theirs, c.part->multiplier, DECIMAL_ONE);
    judge_or_hold(f, &c);
    bfi_run_effects(f, &c);
}
