// Follows a fight's events, to know at each hit what was announced and by whom.
#include "analysis/check/audit.h"

#include "base/text.h"

#define KEEP(h, array, item) ((h)->out_of_memory |= !ARRAY_ADD(&(h)->audit->memory.allocator, array, item))

// Returns false if memory runs out.
static bool list_promises(bf_audit *audit) {
    survey s = bfi_survey(audit->encounter, &audit->memory);
    const scope *scopes = bfi_list_scopes(&s, &audit->promise_count);
    if (!scopes)
        return false;
    int32_t *elapsed = NEW(&audit->memory, int32_t, s.first_steps[audit->encounter->routine_count] + 1);
    audit->promises = NEW(&audit->memory, promise_info, audit->promise_count);
    if (!elapsed || !audit->promises)
        return false;
    for (int32_t i = 0; i < audit->promise_count; i++) {
        audit->promises[i].scope = scopes[i];
        if (is_exhausted(&s))
            continue;
        bfi_walk_scope(&s, &scopes[i], elapsed);
        audit->promises[i].harms = bfi_region_copy(&audit->memory, s.harms, (size_t)s.harm_count, sizeof(harm));
        audit->promises[i].harm_count = s.harm_count;
    }
    return !audit->memory.failed;
}

bf_audit *bf_audit_create(const bf_encounter *encounter, const bf_allocator *allocator) {
    bf_allocator chosen = allocator ? *allocator : (bf_allocator){0};
    bf_audit *audit = encounter && allocator_is_valid(&chosen) ? bfi_allocate(&chosen, sizeof *audit) : NULL;
    if (!audit)
        return NULL;
    *audit = (bf_audit){.memory.allocator = chosen, .encounter = encounter};
    if (list_promises(audit))
        return audit;
    bf_audit_free(audit);
    return NULL;
}

void bf_audit_free(bf_audit *audit) {
    if (!audit)
        return;
    bf_allocator allocator = audit->memory.allocator;
    void *blocks[] = {audit->active.items, audit->shapes.items, audit->passed.items, audit->histories.items, audit};
    bfi_region_free(&audit->memory);
    for (int i = 0; i < COUNT_OF(blocks); i++)
        bfi_release(&allocator, blocks[i]);
}

bf_error bf_audit_reset(bf_audit *audit) {
    if (!audit)
        return BF_ERROR_NULL;
    audit->active.count = audit->shapes.count = audit->passed.count = audit->histories.count = 0;
    return BF_OK;
}

bool bfi_is_projectile(const bf_encounter *e, bf_name id) {
    for (int32_t i = 0; i < e->projectile_count; i++) {
        if (e->projectiles[i].hit.id == id)
            return true;
    }
    return false;
}

// `hit` is 0 for damage with no contact.
bool bfi_promise_covers(const promise_info *p, bf_name hit) {
    for (int32_t i = 0; i < p->harm_count; i++) {
        if (p->harms[i].at_foe && (p->harms[i].hit ? p->harms[i].hit->id : 0) == hit)
            return true;
    }
    return p->scope.promise == PROMISE_HARMLESS && !p->scope.attack;
}

history *bfi_history_of(const bf_audit *audit, bf_actor who) {
    ARRAY_EACH (history, past, audit->histories) {
        if (past->actor == who)
            return past;
    }
    return NULL;
}

static void note_history(audit_step *h, bf_actor who, const bf_event *e) {
    history fresh = {who, INT32_MIN, INT32_MIN};
    if (!bfi_history_of(h->audit, who))
        KEEP(h, h->audit->histories, fresh);
    history *past = bfi_history_of(h->audit, who);
    if (past)
        *(e->type == BF_EVENT_DAMAGE ? &past->hurt_at : &past->attacked_at) = e->tick;
}

static void start_attack(audit_step *h, const bf_event *e) {
    note_history(h, e->actor, e);
    for (const promise_info *p = h->audit->promises; p < h->audit->promises + h->audit->promise_count; p++) {
        active_promise made = {.info = p, .actor = e->actor, .attack_id = e->id, .impact_tick = e->impact_tick};
        if (p->scope.attack && p->scope.attack->id == e->attack && !is_feint(&p->scope))
            KEEP(h, h->audit->active, made);
    }
}

static bool could_be(const promise_info *p, const bf_event *shown, bf_name move) {
    const scope *of = &p->scope;
    return !of->attack && of->signal == shown->name && (!move || (of->home && of->home->id == move));
}

// The event does not say which step showed the signal. The actor's state mostly does; failing that, all may have.
static void start_bare_signal(audit_step *h, const bf_event *e) {
    const promise_info *first = h->audit->promises, *end = first + h->audit->promise_count;
    bf_actor_info info = {0};
    bf_name move = 0;
    (void)bf_actor_get(h->fight, e->actor, &info);
    for (const promise_info *p = first; p < end; p++)
        move = could_be(p, e, info.state) ? info.state : move;
    for (const promise_info *p = first; p < end; p++) {
        if (could_be(p, e, move) && is_feint(&p->scope))
            return;
    }
    for (const promise_info *p = first; p < end; p++) {
        active_promise made = {.info = p, .actor = e->actor, .telegraph_id = e->id, .since = e->tick};
        if (could_be(p, e, move))
            KEEP(h, h->audit->active, made);
    }
}

static void forget_shapes(bf_audit *audit, bf_actor who, uint32_t telegraph_id) {
    for (int32_t i = audit->shapes.count - 1; i >= 0; i--) {
        const announced *a = &audit->shapes.items[i];
        if (a->actor == who && a->telegraph_id == telegraph_id)
            ARRAY_REMOVE(audit->shapes, i);
    }
}

static void take_shapes(audit_step *h, const bf_event *e) {
    forget_shapes(h->audit, e->actor, e->id);
    for (int32_t i = 0; i < e->count; i++) {
        announced made = {e->actor, e->id, h->events.shapes[e->first + i]};
        KEEP(h, h->audit->shapes, made);
    }
}

// One actor can run an attack several times at once; the impact tick tells those apart if anything does.
static void start_warning(audit_step *h, const bf_event *e) {
    active_promise *best = NULL;
    ARRAY_EACH (active_promise, c, h->audit->active) {
        const scope *of = &c->info->scope;
        bool fits = c->actor == e->actor && !c->telegraph_id && of->signal == e->name && of->attack->id == e->attack;
        if (fits && (!best || (best->impact_tick != e->impact_tick && c->impact_tick == e->impact_tick)))
            best = c;
    }
    if (!best)
        return;
    best->telegraph_id = e->id;
    best->since = e->tick;
    best->impact_tick = e->impact_tick;
    take_shapes(h, e);
}

// A shape that is first heard of on the tick of its hit has warned nobody.
static void update_warning(audit_step *h, const bf_event *e) {
    ARRAY_EACH (active_promise, c, h->audit->active) {
        if (c->actor != e->actor || c->telegraph_id != e->id)
            continue;
        c->impact_tick = e->impact_tick;
        if (e->tick < e->impact_tick)
            take_shapes(h, e);
    }
}

static void end_promises(audit_step *h, const bf_event *e) {
    bool of_signal = e->type == BF_EVENT_TELEGRAPH_END, judged = false;
    for (int32_t i = h->audit->active.count - 1; i >= 0; i--) {
        active_promise *c = &h->audit->active.items[i];
        if (c->actor != e->actor || (of_signal ? c->telegraph_id : c->attack_id) != e->id)
            continue;
        if (of_signal && !judged)
            bfi_judge_ending(h, c, e);
        c->over = judged = true;
        if (of_signal && c->info->scope.attack)
            continue;
        forget_shapes(h->audit, c->actor, c->telegraph_id);
        ARRAY_REMOVE(h->audit->active, i);
    }
}

static void forget_passed(bf_audit *audit, bf_actor who, bf_name kind) {
    for (int32_t i = audit->passed.count - 1; i >= 0; i--) {
        const passed_promise *old = &audit->passed.items[i];
        if (old->actor == who && (!kind || old->kind == kind))
            ARRAY_REMOVE(audit->passed, i);
    }
}

// Passes what `from` is bound by on to a kind of its projectiles, or to its child.
static void pass_promises_on(audit_step *h, bf_actor from, bf_actor to, bf_name kind) {
    bf_audit *audit = h->audit;
    forget_passed(audit, to, kind);
    ARRAY_EACH (active_promise, c, audit->active) {
        passed_promise made = {c->info, to, from, kind};
        if (c->actor == from && (!kind || bfi_promise_covers(c->info, kind)))
            KEEP(h, audit->passed, made);
    }
    for (int32_t i = audit->passed.count - 1; i >= 0 && !kind; i--) {
        passed_promise made = audit->passed.items[i];
        bool is_the_parent = made.actor == from && !made.kind;
        made.actor = to;
        if (is_the_parent)
            KEEP(h, audit->passed, made);
    }
}

static void forget_actor(bf_audit *audit, bf_actor who) {
    const history *past = bfi_history_of(audit, who);
    if (past)
        ARRAY_REMOVE(audit->histories, (int32_t)(past - audit->histories.items));
    forget_passed(audit, who, 0);
}

static void follow_event(audit_step *h, const bf_event *e) {
    bfi_note_answer(h, e);
    switch (e->type) {
    case BF_EVENT_ATTACK_START: start_attack(h, e); break;
    case BF_EVENT_TELEGRAPH_START: (e->attack ? start_warning : start_bare_signal)(h, e); break;
    case BF_EVENT_TELEGRAPH_UPDATE: update_warning(h, e); break;
    case BF_EVENT_TELEGRAPH_END:
    case BF_EVENT_ATTACK_END: end_promises(h, e); break;
    case BF_EVENT_FIRE: pass_promises_on(h, e->actor, e->actor, e->attack); break;
    case BF_EVENT_SPAWN: pass_promises_on(h, e->target, e->actor, 0); break;
    case BF_EVENT_DESPAWN: forget_actor(h->audit, e->actor); break;
    case BF_EVENT_HIT: bfi_judge_hit(h, e); break;
    case BF_EVENT_DAMAGE:
        bfi_judge_hit(h, e);
        note_history(h, e->target, e);
        break;
    default: break;
    }
}

int32_t bf_audit_step(bf_audit *audit, const bf_fight *fight, bf_breach *items, int32_t capacity) {
    if (!audit || !fight || !buffer_is_valid(items, capacity))
        return BF_ERROR_NULL;
    if (bf_fight_encounter(fight) != audit->encounter)
        return BF_ERROR_MISMATCH;
    audit_step h = {audit, fight, bf_fight_events(fight), items, capacity, 0, false};
    for (int32_t i = 0; i < h.events.count && audit->promise_count > 0; i++)
        follow_event(&h, &h.events.items[i]);
    bfi_note_openings(&h);
    return h.out_of_memory ? BF_ERROR_MEMORY : h.count;
}
