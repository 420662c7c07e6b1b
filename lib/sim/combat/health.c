// Damage, healing and death.
#include "sim/combat/combat.h"

// Whose HP a hit on it takes. A snapshot can make owners go round in a circle.
actor *bfi_health_holder(const bf_fight *f, actor *a) {
    for (int32_t hops = 0; def_of(f, a)->shares_health && find_actor(f, a->owner) && hops < f->world->actor_count;
         hops++)
        a = find_actor(f, a->owner);
    return a;
}

static bool is_open_to(bf_fight *f, actor *a, bf_actor attacker) {
    focus about = {.other = attacker};
    context ctx = bfi_actor_context(f, a, &about), holder = bfi_actor_context(f, bfi_health_holder(f, a), &about);
    return holds(&ctx, def_of(f, a)->vulnerable) &&
           (holder.self == a || holds(&holder, def_of(f, holder.self)->vulnerable));
}

bool bfi_is_vulnerable(bf_fight *f, actor *a, bf_actor attacker) {
    if (f->ghost && is_ghost(f, find_actor(f, attacker)))
        return bfi_ghost_finds_opening(f, a, find_actor(f, attacker), is_open_to);
    return is_open_to(f, a, attacker);
}

static bf_name type_dealt(const bf_fight *f, const actor *from, bf_name type) {
    FOR_EACH_TASK (f, from, tk) {
        const status_def *status = bfi_status_of(f, tk);
        type = status && status->damage_type ? status->damage_type : type;
    }
    return type;
}

static decimal resistance(bf_fight *f, actor *a, bf_actor attacker, bf_name type) {
    const actor_def *def = def_of(f, a);
    const expr *share = NULL;
    for (const named_expr *r = def->resists; r < def->resists + def->resist_count; r++)
        share = (r->name == type && type != 0) || (r->name == 0 && !share) ? r->value : share;
    focus about = {.other = attacker};
    context ctx = bfi_actor_context(f, a, &about);
    return number_or(&ctx, share, 0);
}

boost bfi_boost(bf_fight *f, actor *from, actor *to, bf_name type) {
    decimal taken = bfi_product_of_statuses(f, to, MODIFY_DAMAGE_TAKEN, GIVEN_BY_OTHERS);
    decimal dealt = from == to ? DECIMAL_ONE : bfi_product_of_statuses(f, from, MODIFY_DAMAGE_DEALT, GIVEN_BY_ANY);
    return (boost){decimal_mul(dealt, taken), type_dealt(f, from, type), taken == 0};
}

// What is left of `amount`. If it is turned away altogether, `refusal` says why.
decimal bfi_mitigate(bf_fight *f, actor *from, actor *to, decimal amount, boost given, bf_reason *refusal) {
    decimal taken = bfi_product_of_statuses(f, to, MODIFY_DAMAGE_TAKEN, GIVEN_BY_SELF);
    decimal resisted = resistance(f, to, from->id, given.type);
    if (taken == 0 || given.is_shielded || !bfi_is_vulnerable(f, to, from->id))
        *refusal = BF_REASON_INVULNERABLE;
    else if (resisted >= DECIMAL_ONE)
        *refusal = BF_REASON_RESISTED;
    if (*refusal != BF_REASON_NONE)
        return 0;
    amount = decimal_mul(decimal_mul(max64(amount, 0), given.factor), taken);
    return decimal_mul(amount, decimal_add(DECIMAL_ONE, -resisted));
}

static bool is_immortal(const bf_fight *f, const actor *a) {
    FOR_EACH_TASK (f, a, tk) {
        if (bfi_status_of(f, tk) && bfi_status_of(f, tk)->immortal)
            return true;
    }
    return has_flag(a->flags, ACTOR_IMMORTAL);
}

void bfi_hurt(bf_fight *f, actor *a, decimal amount, damage_source cause) {
    BFI_ASSERT(amount >= 0);
    if (def_of(f, a)->shares_health) {
        a = bfi_health_holder(f, a);
        if (is_hosts(a, BF_HOST_HEALTH)) {
            bfi_report_incoming(f, a, a, amount)->actor = cause.by;
            return;
        }
    }
    if (!is_alive(a) || !def_of(f, a)->has_health)
        return;
    bool immortal = is_immortal(f, a);
    decimal least = immortal ? min64(a->hp, DECIMAL_ONE) : 0, left = decimal_add(a->hp, -amount);
    left = amount > 0 && left < least + DECIMAL_DUST ? least : left;
    decimal lost = left == least ? decimal_add(a->hp, -least) : amount;
    if (def_of(f, a)->overflow == OVERFLOW_CARRY && !immortal)
        a->pending_damage = decimal_add(a->pending_damage, max64(decimal_add(amount, -lost), 0));
    // The hit that empties the health bar keeps the credit.
    if (a->hp > 0) {
        a->hurt_at = f->world->tick;
        a->hurt_by = cause.by;
        a->hurt_hit = cause.hit;
        a->hurt_timing = cause.timing;
        set_flag(&a->flags, ACTOR_LATE_REPORTED, false);
    }
    if (lost <= 0)
        return;
    a->hp = left;
    f->wounded = true;
    bf_event *e = bfi_event(f, BF_EVENT_DAMAGE, a);
    e->actor = cause.by;
    e->target = a->id;
    e->attack = cause.hit ? f->encounter->hits[cause.hit - 1]->id : 0;
    bfi_event_amounts(e, lost, a->hp);
}

// Whoever loses the HP hears of it too.
void bfi_raise_hurt(bf_fight *f, trigger hurt) {
    actor *part = hurt.actor;
    bfi_raise(f, hurt);
    hurt.actor = bfi_health_holder(f, part);
    if (hurt.actor != part)
        bfi_raise(f, hurt);
}

// An empty health bar cannot be healed: the hit that emptied it has already decided.
void bfi_heal(bf_fight *f, const actor *from, actor *a, decimal amount) {
    decimal gained = is_alive(a) && a->hp > 0 ? min64(amount, decimal_add(a->max_hp, -a->hp)) : 0;
    if (gained <= 0)
        return;
    a->hp = gained < amount ? a->max_hp : min64(decimal_add(a->hp, gained), a->max_hp);
    bf_event *e = bfi_event(f, BF_EVENT_HEAL, from);
    e->target = a->id;
    bfi_event_amounts(e, gained, a->hp);
}

bf_event *bfi_report_incoming(bf_fight *f, const actor *from, const actor *to, decimal amount) {
    bf_event *e = bfi_event(f, BF_EVENT_INCOMING, from);
    e->target = to->id;
    bfi_event_amounts(e, amount, to->hp);
    return e;
}

static void report_death(bf_fight *f, const actor *a, bool by_damage) {
    bf_event *e = bfi_event(f, BF_EVENT_DEATH, a);
    const hit_def *hit = by_damage && a->hurt_hit ? f->encounter->hits[a->hurt_hit - 1] : NULL;
    e->actor = by_damage ? a->hurt_by : 0;
    e->target = a->id;
    e->timing = hit ? a->hurt_timing : BF_NO_DEFENCE;
    if (hit) {
        e->attack = hit->id;
        e->name = hit->name;
        e->detail = hit->response;
    }
}

static void die(bf_fight *f, actor *a) {
    bool by_damage = a->hp == 0 && def_of(f, a)->has_health;
    a->hp = 0;
    report_death(f, a, by_damage);
    bfi_notify_death(f, a, BF_REASON_DEATH);
    bfi_set_state(f, a, f->encounter->known.defeated);
    if (def_of(f, a)->role == BF_ROLE_BOSS)
        f->world->last_boss = a->id;
    else if (def_of(f, a)->role == BF_ROLE_PLAYER)
        f->world->last_player = a->id;
    bfi_raise(f, (trigger){.when = WHEN_DEATH, .actor = a, .other = by_damage ? a->hurt_by : 0, .here = a->position});
    bfi_raise(f, (trigger){.when = WHEN_ALLY_DEATH, .actor = a, .other = a->id, .here = a->position});
    bfi_raise(f, (trigger){.when = WHEN_FOE_DEATH, .actor = a, .other = a->id, .here = a->position});
}

// All who die together are dead before any reaction runs, so none of them can answer another's death.
void bfi_handle_deaths(bf_fight *f) {
    f->wounded = false;
    FOR_EACH_ACTOR (f, a) {
        intent *asked = intent_of(f, a);
        bool spent =
            is_alive(a) && a->hp == 0 && def_of(f, a)->has_health && !asked->killed && !bfi_has_next_health_bar(f, a);
        asked->killed = is_alive(a) && (asked->killed || spent);
    }
    FOR_EACH_ACTOR (f, a)
        a->flags |= intent_of(f, a)->killed ? ACTOR_DEAD : 0;
    forget_groups(f);
    actor *last_player = NULL;
    FOR_EACH_ACTOR (f, a) {
        // A `finally` of one who dies before it may have killed it, which is for the next round.
        bool dies = intent_of(f, a)->killed && !is_alive(a) && a->state != f->encounter->known.defeated;
        intent_of(f, a)->killed &= is_alive(a);
        if (dies)
            die(f, a);
        last_player = dies && def_of(f, a)->role == BF_ROLE_PLAYER ? a : last_player;
    }
    if (last_player)
        bfi_note_wipe(f, last_player);
}
