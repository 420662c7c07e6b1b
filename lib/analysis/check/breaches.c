// Decides whether what has just happened breaks what was announced, and puts that into words.
#include "analysis/check/audit.h"

#include "analysis/search/inspect.h"
#include "compile/compiler.h"

static void breach(audit_step *h, bf_breach_kind kind, const scope *of, bf_actor promiser, bf_actor misled,
                   const bf_event *e) {
    if (h->count < h->capacity)
        h->items[h->count] = (bf_breach){.kind = kind,
                                         .tick = e->tick,
                                         .actor = promiser,
                                         .target = misled,
                                         .attack = of->attack ? of->attack->id : e->attack,
                                         .signal = of->signal};
    h->count++;
}

static bool is_undeflectable(const promise_info *p, const bf_event *e) {
    bool beat_a_deflect = e->reason == BF_REASON_UNBLOCKABLE;
    FOR_EACH_HARM (cause, p) {
        if (!cause->hit || cause->hit->id != e->attack)
            continue;
        if (cause->hit->unblockable)
            return true;
        beat_a_deflect &= !cause->hit->undodgeable;
    }
    return beat_a_deflect;
}

// `e` is a hit, or damage. True if it broke the promise.
static bool judge_promise(audit_step *h, const promise_info *p, bf_actor promiser, const bf_event *e) {
    bool is_hit = e->type == BF_EVENT_HIT, broken = false;
    bf_breach_kind kind = BF_BREACH_HURT;
    switch (bfi_promise_covers(p, e->attack) ? p->scope.promise : PROMISE_NONE) {
    case PROMISE_HARMLESS: broken = !is_hit; break;
    case PROMISE_DEFLECTABLE:
        kind = BF_BREACH_UNDEFLECTABLE;
        broken = is_hit ? e->outcome == BF_OUTCOME_HIT && is_undeflectable(p, e) : !e->attack;
        break;
    case PROMISE_UNDEFLECTABLE:
        kind = BF_BREACH_DEFLECTED;
        broken = is_hit && e->outcome >= BF_OUTCOME_PERFECT && e->outcome <= BF_OUTCOME_BLOCKED;
        break;
    default: break;
    }
    if (broken)
        breach(h, kind, &p->scope, promiser, e->target, e);
    return broken;
}

static void judge_promises(audit_step *h, const bf_event *e) {
    bool flies = bfi_is_projectile(h->audit->encounter, e->attack);
    ARRAY_EACH (active_promise, c, h->audit->active) {
        if (!flies && c->actor == e->actor && judge_promise(h, c->info, c->actor, e))
            return;
    }
    ARRAY_EACH (passed_promise, bound, h->audit->passed) {
        if (bound->actor == e->actor && (!bound->kind || bound->kind == e->attack) &&
            judge_promise(h, bound->info, bound->promiser, e))
            return;
    }
}

// A marker speaks for all that its attack does, and any other signal for the attack's own hits.
static bool is_placed_by(const bf_audit *audit, const active_promise *c, const bf_event *e) {
    const scope *of = &c->info->scope;
    if (c->actor != e->actor || !of->attack)
        return false;
    if (of->promise == PROMISE_AREA)
        return bfi_promise_covers(c->info, e->attack);
    return of->attack->id == e->attack && !bfi_is_projectile(audit->encounter, e->attack);
}

static bool is_inside(const audit_step *h, const active_promise *c, const bf_event *e) {
    const attack_def *attack = &c->info->scope.attack->attack;
    bf_actor_info attacker;
    bool any = false;
    if ((attack->hitbox_count > 0 && attack->hitboxes[0].homes) ||
        (bf_actor_get(h->fight, c->actor, &attacker) == BF_OK && attacker.host & BF_HOST_CONTACT))
        return true;
    ARRAY_EACH (announced, a, h->audit->shapes) {
        if (a->actor != c->actor || a->telegraph_id != c->telegraph_id)
            continue;
        if (bfi_area_reaches(h->fight, &a->shape, e->target, e->detail, e->type != BF_EVENT_HIT))
            return true;
        any = true;
    }
    return !any;
}

// Of several telegraphs, or several runs of one attack, any one may have announced the hit.
static void judge_place(audit_step *h, const bf_event *e) {
    const active_promise *blamed = NULL;
    bf_breach_kind kind = BF_BREACH_EARLY;
    ARRAY_EACH (active_promise, c, h->audit->active) {
        if (!is_placed_by(h->audit, c, e))
            continue;
        bool is_due = c->telegraph_id && e->tick >= c->impact_tick;
        if (is_due && is_inside(h, c, e))
            return;
        blamed = is_due || !blamed ? c : blamed;
        kind = is_due ? BF_BREACH_OUTSIDE : kind;
    }
    if (blamed)
        breach(h, kind, &blamed->info->scope, blamed->actor, e->target, e);
}

// The moment of mercy after a hit is no broken promise.
static bool may_have_mercy(const audit_step *h, const bf_event *e) {
    const history *past = bfi_history_of(h->audit, e->target);
    const bf_encounter *encounter = h->audit->encounter;
    bf_actor_info info;
    if (bf_actor_get(h->fight, e->target, &info) != BF_OK)
        return true;
    for (const actor_def *a = encounter->actors; past && a < encounter->actors + encounter->actor_count; a++) {
        bounds mercy = bfi_bounds(a->mercy, 0);
        if (a->id == info.kind && a->mercy)
            return !mercy.known || e->tick < (int64_t)past->hurt_at + fixed_to_int(mercy.most);
    }
    return false;
}

static void judge_hit_on_promiser(audit_step *h, const bf_event *e) {
    const history *striker = bfi_history_of(h->audit, e->actor);
    bool reported = false;
    ARRAY_EACH (active_promise, c, h->audit->active) {
        const scope *of = &c->info->scope;
        if (c->actor != e->target || !c->telegraph_id || c->over)
            continue;
        if (of->promise == PROMISE_PUNISHES_ATTACK && striker && striker->attacked_at >= c->since)
            c->provoker = e->actor;
        if (of->promise != PROMISE_VULNERABLE || e->reason != BF_REASON_INVULNERABLE || may_have_mercy(h, e))
            continue;
        if (!reported)
            breach(h, BF_BREACH_INVULNERABLE, of, c->actor, e->actor, &(bf_event){.tick = e->tick});
        c->kept = reported = true; // so that its end does not say the same again
    }
}

void bfi_judge_hit(audit_step *h, const bf_event *e) {
    if (e->actor == 0 || e->actor == e->target)
        return;
    judge_promises(h, e);
    if (e->type == BF_EVENT_HIT || !e->attack)
        judge_place(h, e);
    if (e->type == BF_EVENT_HIT)
        judge_hit_on_promiser(h, e);
}

static bool strikes(const bf_event *e, bf_actor who) {
    if (e->type == BF_EVENT_SPAWN)
        return e->target == who;
    return e->actor == who && (e->type == BF_EVENT_HITBOX_START || e->type == BF_EVENT_FIRE ||
                               (e->type == BF_EVENT_DAMAGE && e->target != who));
}

static bool answers(const bf_event *e, const active_promise *c, bf_name staggered) {
    bool is_own = e->type == BF_EVENT_ATTACK_START || e->type == BF_EVENT_STATUS_START || e->type == BF_EVENT_HEAL;
    return strikes(e, c->actor) || (is_own && e->actor == c->actor) ||
           (e->type == BF_EVENT_STATE && e->name == staggered && e->actor == c->provoker);
}

void bfi_note_answer(audit_step *h, const bf_event *e) {
    ARRAY_EACH (active_promise, c, h->audit->active) {
        promise made = c->info->scope.promise;
        c->kept |= made == PROMISE_PUNISHES_ATTACK && answers(e, c, h->audit->encounter->known.staggered);
        c->kept |= made == PROMISE_VULNERABLE && e->type == BF_EVENT_DAMAGE && e->target == c->actor;
    }
}

void bfi_note_openings(audit_step *h) {
    ARRAY_EACH (active_promise, c, h->audit->active) {
        bf_actor_info info;
        if (c->info->scope.promise == PROMISE_VULNERABLE && c->telegraph_id && !c->kept && !c->over)
            c->kept = bf_actor_get(h->fight, c->actor, &info) != BF_OK || info.vulnerable ||
                      may_have_mercy(h, &(bf_event){.tick = bf_fight_tick(h->fight), .target = c->actor});
    }
}

// What a signal's end is for can come later in the same tick.
void bfi_judge_ending(audit_step *h, const active_promise *c, const bf_event *e) {
    const scope *of = &c->info->scope;
    bool struck = false, answered = c->kept;
    if (e->reason != BF_REASON_FINISHED)
        return;
    for (int32_t i = 0; i < h->events.count; i++) {
        struck |= strikes(&h->events.items[i], c->actor);
        answered |= answers(&h->events.items[i], c, h->audit->encounter->known.staggered);
    }
    if (of->promise == PROMISE_DEFLECTABLE && of->attack && (!struck || e->tick != c->impact_tick))
        breach(h, BF_BREACH_NO_IMPACT, of, c->actor, 0, e);
    else if (of->promise == PROMISE_VULNERABLE && !c->kept && e->tick > c->since)
        breach(h, BF_BREACH_INVULNERABLE, of, c->actor, 0, e);
    else if (of->promise == PROMISE_PUNISHES_ATTACK && c->provoker && !answered)
        breach(h, BF_BREACH_UNPUNISHED, of, c->actor, c->provoker, e);
}

static const char *words_for(bf_breach_kind kind, int which) {
    static const char *const words[][2] = {
        {"early", "a hit came before the announced tick"},
        {"outside", "someone was hit outside the announced shape"},
        {"no_impact", "nothing struck on the announced tick"},
        {"undeflectable", "a hit came that no deflect could stop"},
        {"deflected", "the hit was deflected or blocked"},
        {"hurt", "someone was hurt by what should be harmless"},
        {"invulnerable", "the actor could not be hurt"},
        {"unpunished", "an attack on the actor went unpunished"},
    };
    _Static_assert(COUNT_OF(words) == BF_BREACH_UNPUNISHED + 1, "a kind of breach has no text");
    return (uint32_t)kind < (uint32_t)COUNT_OF(words) ? words[kind][which] : "unknown";
}

const char *bf_breach_kind_text(bf_breach_kind kind) {
    return words_for(kind, 0);
}

int32_t bf_breach_describe(const bf_encounter *encounter, const bf_breach *breach, char *text, int32_t capacity) {
    if (!encounter || !breach || !buffer_is_valid(text, capacity))
        return BF_ERROR_NULL;
    writer w = bfi_writer(text, (size_t)capacity);
    bfi_write(&w, "the signal '%s' broke its promise", bf_encounter_text(encounter, breach->signal));
    if (breach->attack)
        bfi_write(&w, " in '%s'", bf_encounter_text(encounter, breach->attack));
    bfi_write(&w, ": %s", words_for(breach->kind, 1));
    return (int32_t)w.length;
}
