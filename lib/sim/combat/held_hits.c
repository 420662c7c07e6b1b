// Hits that wait for their verdict: for a press that may still come, or for the host to decide.
#include "sim/combat/combat.h"

// For how many ticks the victim's verdict delay holds the contact. A projectile that has stood still is that late
// already.
int32_t bfi_verdict_wait(const bf_fight *f, const contact *c) {
    int32_t late = c->shot != NONE ? column_of(f, COLUMN_LATE)[c->shot] : 0;
    return c->part->guard || is_hosts(c->victim, BF_HOST_HEALTH) ? 0 : max32(c->victim->verdict_delay - late, 0);
}

// While it waits, a projectile that would end on a hit stands still where it touched, and meets nothing else.
static void hold_shot(bf_fight *f, const contact *c, held_hit *h) {
    int32_t *flags = &column_of(f, COLUMN_FLAGS)[c->shot];
    h->shot = (uint32_t)column_of(f, COLUMN_ID)[c->shot];
    if (is_hosts(c->victim, BF_HOST_HEALTH))
        set_pierced(f, c->shot, actor_slot(c->victim), true);
    if (shot_kind(f, c->shot)->pierces)
        return;
    h->resume = vec_sub(shot_vector(f, COLUMN_X, c->shot), c->here);
    h->endings = *flags & SHOT_ENDINGS;
    *flags = (*flags & ~SHOT_ENDINGS) | SHOT_HELD;
    set_shot_vector(f, COLUMN_X, c->shot, c->here);
    set_shot_from(f, c->shot, c->here);
}

// A piercing projectile touches on every tick that it takes to pass, which one held hit can count.
static bool extends_held_hit(const bf_fight *f, const contact *c) {
    for (int32_t i = f->world->held_count - 1; c->shot != NONE && c->continuing && i >= 0; i--) {
        held_hit *h = held_at(f, i);
        if (h->shot == (uint32_t)column_of(f, COLUMN_ID)[c->shot] && h->victim == c->victim->id && h->id == 0 &&
            h->tick + h->again + 1 == f->world->tick - f->behind && h->again < UINT8_MAX) {
            h->again++;
            return true;
        }
    }
    return false;
}

// NULL, after a fault, if there is no room.
static held_hit *hold(bf_fight *f, const contact *c, int32_t ticks) {
    if (f->world->held_count == f->room.held_hits) {
        bfi_fault(f, c->victim, BF_REASON_POOL_FULL, f->encounter->at, f->encounter->known.limit_commands);
        return NULL;
    }
    held_hit *h = held_at(f, f->world->held_count++);
    memset(h, 0, held_stride(f));
    *h = (held_hit){
        .damage = c->damage,
        .multiplier = c->multiplier,
        .from = c->from,
        .here = c->here,
        .attacker = c->attacker->id,
        .victim = c->victim->id,
        .blow = c->blow,
        .continuing = c->continuing,
        .repeats = c->repeats,
        .boost = c->boost.factor,
        .type = c->boost.type,
        .is_shielded = c->boost.is_shielded,
        .is_boosted = true,
        .every = counts_from_verdict(f, c) ? c->box->every : 0,
        .tick = max32(f->world->tick - f->behind, 0),
        .due = f->world->tick + ticks,
        .hit = (uint16_t)c->hit->index,
        .hurtbox = (uint8_t)(c->part - def_of(f, c->victim)->hurtboxes),
        .scope = {.routine = (uint16_t)f->encounter->stagger->index, .focus = focus_with(c->level, c->caster)}};
    if (c->shot != NONE)
        hold_shot(f, c, h);
    if (c->scope) {
        h->scope.routine = c->scope->routine;
        h->scope.focus = c->scope->focus;
        memcpy(locals_of(&h->scope), locals_of(c->scope), f->task_stride - sizeof(task));
    }
    c->attacker->shots++;
    return h;
}

// The host is asked about a hit on an actor whose health is its own. False if the hit does not wait after all.
bool bfi_hold_hit(bf_fight *f, contact *c) {
    bool asks = is_hosts(c->victim, BF_HOST_HEALTH);
    if (!asks && extends_held_hit(f, c))
        return true;
    focus about;
    context ctx = bfi_hit_context(f, c, &about);
    bfi_measure_hit(&ctx, c);
    bf_reason refusal = BF_REASON_NONE;
    decimal amount =
        asks ? bfi_mitigate(f, c->attacker, c->victim, decimal_mul(c->damage, c->multiplier), c->boost, &refusal) : 0;
    if (asks && (refusal != BF_REASON_NONE || has_mercy(f, c->victim, c->hit, 0)))
        return false;
    held_hit *h = hold(f, c, asks ? c->victim->verdict_delay + 1 : bfi_verdict_wait(f, c) - f->behind);
    if (h) {
        h->power = c->power;
        h->id = asks ? next_id(f, c->victim) : 0;
    }
    if (asks) {
        bf_event *e = bfi_report_incoming(f, c->attacker, c->victim, amount);
        e->attack = c->hit->id;
        e->detail = c->part->name;
        e->id = h ? h->id : 0;
        if (amount > 0)
            bfi_grant_mercy(f, c->victim);
    }
    return h || asks;
}

bf_error bfi_decide(bf_fight *f, const host_order *o) {
    int32_t outcome = o->number % DECISION_OUTCOMES;
    if (o->amount < 0 || outcome < BF_OUTCOME_HIT || outcome > BF_OUTCOME_IGNORED)
        return BF_ERROR_VALUE;
    for (int32_t i = 0; o->other != 0 && i < f->world->held_count; i++) {
        held_hit *h = held_at(f, i);
        if (h->id != o->other)
            continue;
        h->outcome = (uint8_t)outcome;
        h->damage = bfi_decimal_from_fixed(o->amount);
        h->stagger = o->number / DECISION_OUTCOMES;
        h->due = f->world->tick;
        return BF_OK;
    }
    return BF_ERROR_STALE;
}

static contact contact_of(bf_fight *f, held_hit *h, actor *victim) {
    contact c = {.attacker = actor_with_slot_of(f, h->attacker),
                 .victim = victim,
                 .part = &def_of(f, victim)->hurtboxes[h->hurtbox],
                 .hit = f->encounter->hits[h->hit],
                 .scope = &h->scope,
                 .shot = h->shot != 0 ? bfi_find_shot(f, h->shot) : NONE,
                 .by_shot = h->shot != 0,
                 .level = h->shot != 0 ? h->scope.focus.level : 0,
                 .caster = h->scope.focus.is_reflected ? h->scope.focus.source : 0,
                 .blow = h->blow,
                 .continuing = h->continuing && h->id == 0,
                 .from = h->from,
                 .here = h->here,
                 .damage = h->damage,
                 .power = h->power,
                 .multiplier = h->multiplier,
                 .boost = {h->boost, h->type, h->is_shielded},
                 .measured = true};
    c.boost = h->is_boosted ? c.boost : bfi_boost(f, c.attacker, victim, c.hit->type);
    return c;
}

// Had the verdict come at once, its stagger would have stopped the swings that have landed since.
static void withdraw_later_swings(bf_fight *f, const held_hit *first) {
    actor *attacker = actor_with_slot_of(f, first->attacker);
    context ctx = bfi_actor_context(f, attacker, NULL);
    for (int32_t i = 0; i < f->world->held_count; i++) {
        held_hit *h = held_at(f, i);
        if (h->attacker == first->attacker && h->tick > first->tick && h->shot == 0 && h->id == 0 &&
            holds(&ctx, def_of(f, attacker)->staggerable))
            h->victim = 0;
    }
}

void bfi_release_held_hit(bf_fight *f, const held_hit *h) {
    int32_t shot = h->shot != 0 ? bfi_find_shot(f, h->shot) : NONE;
    if (shot != NONE && (column_of(f, COLUMN_FLAGS)[shot] & SHOT_HELD)) {
        column_of(f, COLUMN_FLAGS)[shot] &= ~SHOT_HELD;
        set_shot_vector(f, COLUMN_X, shot, vec_add(h->here, h->resume));
        set_shot_from(f, shot, h->from);
        if (h->endings != 0)
            mark_shot(f, shot, h->endings);
    }
    actor *attacker = actor_with_slot_of(f, h->attacker);
    BFI_ASSERT(attacker->shots > 0);
    attacker->shots--;
}

// Had the verdict come at once, the projectile would have gone no further.
static void withdraw_later_touches(const bf_fight *f, const held_hit *first) {
    for (int32_t i = 0; i < f->world->held_count; i++) {
        held_hit *h = held_at(f, i);
        if (h->shot == first->shot && h > first && h->id == 0)
            h->victim = 0;
    }
}

// See counts_from_verdict.
static void start_interval(const bf_fight *f, const held_hit *first, const contact *c) {
    for (int32_t i = 0; i < f->world->held_count; i++) {
        held_hit *h = held_at(f, i);
        if (h > first && h->every > 0 && h->attacker == first->attacker && h->victim == first->victim &&
            f->encounter->hits[h->hit]->id == c->hit->id && h->tick > first->tick &&
            h->tick - first->tick < first->every)
            h->victim = 0;
    }
    int32_t left = first->every - (f->world->tick - first->tick);
    FOR_EACH_HITBOX (f, c->attacker, box) {
        if (left <= 0 || box->every <= 1 || f->encounter->hitboxes[box->def]->hit.id != c->hit->id)
            continue;
        note_touched(box, c->victim);
        *next_hit_of(f, box, c->victim) =
            (uint32_t)(max64(now_for(f, c->attacker, task_at(f, box->task)) - box->from, 0) / ONE + left);
    }
}

// False if its projectile went on touching, and must have another verdict on the next tick.
static bool conclude(bf_fight *f, held_hit *h) {
    actor *victim = find_actor(f, h->victim);
    bfi_release_held_hit(f, h);
    if (!is_alive(victim) || h->hurtbox >= def_of(f, victim)->hurtbox_count)
        return true;
    contact c = contact_of(f, h, victim);
    if (h->id != 0)
        bfi_pass_hosts_verdict(f, &c, h->outcome ? (bf_outcome)h->outcome : BF_OUTCOME_HIT, h->outcome ? h->damage : 0,
                               h->stagger);
    else if (!h->repeats || !has_mercy(f, victim, c.hit, 0) || (h->shot == 0 && victim->hurt_at == f->world->tick))
        bfi_pass_verdict(f, &c);
    if (h->every > 0 && c.outcome != BF_OUTCOME_NONE)
        start_interval(f, h, &c);
    bfi_run_effects(f, &c);
    bfi_answer_for_ended_attack(f, &c);
    if (c.staggered)
        withdraw_later_swings(f, h);
    if (h->shot != 0 && c.outcome > BF_OUTCOME_HIT && c.outcome < BF_OUTCOME_DODGED)
        withdraw_later_touches(f, h);
    if (h->again == 0 || (c.outcome != BF_OUTCOME_NONE && c.outcome != BF_OUTCOME_DODGED))
        return true;
    h->again--;
    h->tick++;
    h->due = f->world->tick + 1;
    h->continuing = true;
    c.attacker->shots++;
    return false;
}

// The host's answers are taken at the start of a tick, so that a stagger starts when one of the library's would.
void bfi_conclude_held_hits(bf_fight *f, bool those_of_the_host) {
    int32_t kept = 0;

    for (int32_t i = 0; i < f->world->held_count; i++) {
        held_hit *h = held_at(f, i);
        if ((h->id != 0) != those_of_the_host || h->due > f->world->tick || !conclude(f, h))
            memmove(held_at(f, kept++), h, held_stride(f));
    }
    f->world->held_count = kept;
}

void bfi_drop_held_hits(bf_fight *f) {
    while (f->world->held_count > 0)
        bfi_release_held_hit(f, held_at(f, --f->world->held_count));
}
