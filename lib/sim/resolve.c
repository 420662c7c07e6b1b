// Gives each contact its one outcome, and acts on it.
#include "sim/sim.h"

typedef struct verdict {
    bf_outcome outcome;
    bf_reason reason;
    fixed share; // of the damage that gets through
    int32_t timing;
} verdict;

static bool is_sensor(const bf_fight *f, const contact *c) {
    return c->box && f->encounter->hitboxes[c->box->def]->sensor;
}

// The contacts are sorted by priority, so only earlier ones can outrank this one.
static bool is_outranked(const bf_fight *f, const contact *c) {
    for (const contact *first = f->contacts; c->box && first->priority > c->priority; first++) {
        if (first->box && !is_sensor(f, first) && first->attacker == c->target->actor &&
            first->target->actor == c->attacker)
            return true;
    }
    return false;
}

static bool is_in_front(const context *ctx, const grade_def *grade, const contact *c) {
    const actor *a = ctx->self;
    vec3 from = c->box ? c->attacker->position : shot_vector(ctx->fight, COLUMN_FROM_X, c->shot);
    return !grade->arc || 2 * abs64(turn_between(a->facing, heading_between(a->position, from, a->facing))) <=
                              number_or(ctx, grade->arc, 0);
}

static bool beats(const hit_def *hit, const grade_def *grade) {
    bool dodge = BF_OUTCOME_PERFECT + grade->outcome == BF_OUTCOME_DODGED;
    return (dodge ? hit->undodgeable : hit->unblockable) || (grade->except & hit->tags) != 0 ||
           (grade->only && !(grade->only & hit->tags));
}

static void defend(bf_fight *f, const contact *c, frame *fr, verdict *v) {
    actor *a = c->target->actor;
    const defence_def *defence = &ability_of(f, fr)->defence;
    v->timing = f->world->tick - a->defended_at;
    if (fr->stage == 0)
        return;
    const grade_def *grade = &defence->grades[fr->stage - 1];
    fr->focus.other = c->attacker->id;
    context ctx = frame_context(f, a, fr);
    if (beats(c->hit, grade))
        v->reason = BF_REASON_UNBLOCKABLE;
    if (beats(c->hit, grade) || !is_in_front(&ctx, grade, c))
        return;
    *v = (verdict){(bf_outcome)(BF_OUTCOME_PERFECT + grade->outcome), BF_REASON_NONE, number_or(&ctx, grade->damage, 0),
                   v->timing};
    if (grade->stagger && c->hit->staggers)
        bfi_request_stagger(f, c->attacker, ticks_or(&ctx, grade->stagger, 0));
    if (defence->single) {
        bfi_doom(f, a, fr, BF_REASON_FINISHED);
        a->defended_at = LONG_AGO;
    }
}

static verdict judge(bf_fight *f, const contact *c) {
    actor *a = c->target->actor;
    int32_t since = f->world->tick - a->defended_at;
    verdict v = {BF_OUTCOME_HIT, BF_REASON_NONE, ONE, since <= f->encounter->tick_rate ? since : BF_NO_DEFENCE};
    if (is_outranked(f, c))
        return (verdict){BF_OUTCOME_IGNORED, BF_REASON_OUTRANKED, 0, v.timing};
    if (c->target->def->guard)
        return (verdict){BF_OUTCOME_BLOCKED, BF_REASON_NONE, 0, v.timing};
    if (is_spared(f, a, c->hit))
        return (verdict){BF_OUTCOME_IGNORED, BF_REASON_INVULNERABLE, 0, v.timing};
    FOR_EACH_FRAME (f, a, fr) {
        const ability *running = ability_of(f, fr);
        if (running && running->kind == ABILITY_DEFENCE && v.outcome == BF_OUTCOME_HIT &&
            !has_flag(fr->flags, FRAME_HELD_OVER))
            defend(f, c, fr, &v);
    }
    return v;
}

static void mark_touched(bf_fight *f, const contact *c) {
    bf_name group = f->encounter->hitboxes[c->box->def]->group;
    FOR_EACH_HITBOX (f, c->attacker, box) {
        if (box != c->box &&
            (group == 0 || box->frame != c->box->frame || f->encounter->hitboxes[box->def]->group != group))
            continue;
        note_touched(box, c->target->actor);
        fixed open_for = max64(now_for(f, c->attacker, frame_at(f, box->frame)) - box->from, 0);
        if (box->every > 1)
            *next_hit_of(f, box, c->target->actor) = (uint32_t)min64(open_for / ONE + box->every, UINT32_MAX);
    }
}

static trigger trigger_for(const bf_fight *f, const contact *c, trigger_kind when, bf_outcome outcome) {
    bool own = when == WHEN_HIT || when == WHEN_SENSED;
    actor *struck = c->target->actor;
    vec3 here = struck->position;
    if (!c->box) {
        vec3 from = shot_vector(f, COLUMN_FROM_X, c->shot);
        here = vec_add(from, vec_scale(vec_sub(shot_vector(f, COLUMN_X, c->shot), from), c->time, ONE));
    }
    return (trigger){.when = when,
                     .actor = own ? c->attacker : struck,
                     .other = own ? struck->id : c->attacker->id,
                     .name = c->hit->id,
                     .part = c->target->def->name,
                     .outcome = outcome,
                     .tags = c->hit->tags,
                     .amount = c->amount,
                     .power = c->power,
                     .here = here,
                     .level = c->box || !own ? 0 : column_of(f, COLUMN_LEVEL)[c->shot]};
}

static void report(bf_fight *f, const contact *c, const verdict *v) {
    bf_event *e = bfi_event(f, BF_EVENT_HIT, c->attacker);
    e->target = c->target->actor->id;
    e->attack = c->hit->id;
    e->detail = c->target->def->name;
    e->outcome = v->outcome;
    e->reason = v->reason;
    e->timing = v->timing;
    bfi_event_at(e, c->target->actor->position);
    trigger hit = trigger_for(f, c, WHEN_HIT, v->outcome);
    bfi_raise(f, hit);
    hit.only = c->box ? (reactions){0} : shot_kind(f, c->shot)->reactions;
    if (hit.only.count > 0)
        bfi_raise(f, hit);
    bfi_raise(f, trigger_for(f, c, WHEN_STRUCK, v->outcome));
}

static int32_t count_victims(const bf_fight *f, const contact *c) {
    int32_t others = 0;
    for (const contact *other = f->contacts; other < f->contacts + f->contact_count; other++)
        others += other != c && other->box == c->box && other->shot == c->shot;
    return others + 1;
}

static void weigh(bf_fight *f, contact *c, const context *ctx, verdict *v) {
    fixed damage = number_or(ctx, c->hit->damage, 0);
    damage = c->hit->split ? divide_rounded(damage, count_victims(f, c)) : damage;
    c->power = number_or(ctx, c->hit->power, damage);
    if (v->share <= 0)
        return;
    bf_reason refusal = BF_REASON_NONE;
    c->amount = bfi_mitigate(f, c->attacker, c->target->actor, fixed_mul(fixed_mul(damage, c->multiplier), v->share),
                             c->hit->type, &refusal);
    if (refusal != BF_REASON_NONE && v->outcome == BF_OUTCOME_HIT)
        *v = (verdict){BF_OUTCOME_IGNORED, refusal, 0, v->timing};
}

static void deal(bf_fight *f, const contact *c, const verdict *v) {
    actor *a = c->target->actor;
    context theirs = bfi_actor_context(f, a, NULL);
    bfi_hurt(f, a, c->amount,
             (blow){.by = c->attacker->id,
                    .hit = (uint16_t)(c->hit->index + 1),
                    .timing = (int16_t)min32(v->timing, INT16_MAX)});
    a->mercy_until =
        max32(a->mercy_until, def_of(f, a)->mercy ? f->world->tick + ticks_or(&theirs, def_of(f, a)->mercy, 0) : 0);
    bfi_raise(f, trigger_for(f, c, WHEN_HURT, v->outcome));
}

static uint32_t pierced_bit(const contact *c) {
    return 1U << actor_slot(c->target->actor) % 31;
}

// False if the projectile has already had its say with this target, or is gone.
static bool shot_can_hit(const bf_fight *f, const contact *c) {
    const projectile_def *def = shot_kind(f, c->shot);
    bool has_pierced = ((uint32_t)column_of(f, COLUMN_PIERCED)[c->shot] & pierced_bit(c)) != 0;
    return !(column_of(f, COLUMN_FLAGS)[c->shot] & (SHOT_ENDED | SHOT_TURNED)) &&
           !(def->pierces && c->continuing && has_pierced) && !is_spared(f, c->target->actor, c->hit);
}

static void spend_shot(bf_fight *f, const contact *c, bf_outcome outcome) {
    bool pierces = shot_kind(f, c->shot)->pierces;
    column_of(f, COLUMN_PIERCED)[c->shot] |= outcome == BF_OUTCOME_DODGED ? 0 : (int32_t)pierced_bit(c);
    if (shot_kind(f, c->shot)->reflects && (outcome == BF_OUTCOME_PERFECT || outcome == BF_OUTCOME_STANDARD)) {
        bfi_reflect(f, c->shot, c->target->actor);
        return;
    }
    if (outcome == BF_OUTCOME_DODGED || (pierces && (outcome == BF_OUTCOME_HIT || outcome == BF_OUTCOME_IGNORED)))
        return;
    column_of(f, COLUMN_FLAGS)[c->shot] = SHOT_ENDED;
    f->shots_ended = true;
}

static void resolve(bf_fight *f, contact *c) {
    actor *a = c->target->actor;
    if (c->box ? has_touched(c->box, a) : !shot_can_hit(f, c))
        return;
    if (c->box)
        mark_touched(f, c);
    if (is_sensor(f, c)) {
        c->landed = true;
        bfi_raise(f, trigger_for(f, c, WHEN_SENSED, BF_OUTCOME_NONE));
        return;
    }
    focus about;
    context ctx = bfi_hit_context(f, c, &about);
    verdict v = judge(f, c);
    if (!c->box && c->continuing && v.outcome == BF_OUTCOME_DODGED)
        return;
    weigh(f, c, &ctx, &v);
    report(f, c, &v);
    c->landed = v.outcome == BF_OUTCOME_HIT;
    if (c->amount > 0)
        deal(f, c, &v);
    if (!c->box)
        spend_shot(f, c, v.outcome);
    int32_t hitstop = v.outcome < BF_OUTCOME_DODGED ? ticks_or(&ctx, c->hit->hitstop, 0) : 0;
    a->hitstop = max32(a->hitstop, hitstop);
    c->attacker->hitstop = max32(c->attacker->hitstop, c->box ? hitstop : 0);
}

void bfi_resolve_contacts(bf_fight *f) {
    for (contact *c = f->contacts; c < f->contacts + f->contact_count; c++)
        resolve(f, c);
    // Effects run before any reaction can cancel the attack whose arguments they read.
    for (contact *c = f->contacts; c < f->contacts + f->contact_count; c++) {
        if (!c->landed || !c->hit->effects)
            continue;
        trigger t = trigger_for(f, c, WHEN_HIT, BF_OUTCOME_HIT);
        bfi_react(f, c->hit->effects, &t, c->box ? frame_at(f, c->box->frame) : NULL);
    }
}
