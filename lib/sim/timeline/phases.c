// Phases: the health that each starts with, when the next is due, and leaving one for another.
#include "sim/timeline/timeline.h"

static void take_level(bf_fight *f, actor *a) {
    context ctx = bfi_actor_context(f, a, NULL);
    bfi_change_level(f, a, number_or(&ctx, phase_of(f, a, a->phase)->level, a->level * DECIMAL_ONE));
}

// The phase's own loop and level take over.
void bfi_switch_pattern(bf_fight *f, actor *a) {
    a->pattern = a->phase;
    a->cursor = 0;
    set_flag(&a->flags, ACTOR_ENTER_DUE, false);
    take_level(f, a);
}

// The HP at the top of a phase: 1 under its `below`, or half of a `below` that has no whole HP under it.
static decimal threshold(const context *ctx, const phase_def *p, decimal otherwise) {
    if (!p->below)
        return number_or(ctx, p->at_most, otherwise);
    decimal below = number_or(ctx, p->below, 0);
    return below > DECIMAL_ONE ? decimal_add(below, -DECIMAL_ONE) : below / 2;
}

// A whole number, if one is near enough.
static decimal middle_of(decimal bottom, decimal top) {
    decimal middle = decimal_div(decimal_add(top, bottom), 2 * DECIMAL_ONE);
    decimal whole = decimal_from_int(bfi_decimal_times(middle, 1));
    return whole > bottom && whole <= top ? whole : middle;
}

// An actor that starts in a later phase has the health that it would have there. In a phase that returns it starts in
// the middle of the band, where regeneration does not carry it straight out again.
void bfi_set_starting_hp(const context *ctx) {
    actor *a = ctx->self;
    const actor_def *def = def_of(ctx->fight, a);
    if (!def->has_health)
        return;
    a->hp = a->max_hp = max64(number_or(ctx, def->hp, 0), 1);
    for (int32_t i = 0; i <= a->phase; i++) {
        if (def->phases[i].hp)
            a->hp = a->max_hp = max64(number_or(ctx, def->phases[i].hp, 0), 1);
        else if (i > 0)
            a->hp = clamp64(threshold(ctx, &def->phases[i], a->hp), 1, a->max_hp);
    }
    const phase_def *p = &def->phases[a->phase];
    if (a->phase > 0 && p->returns && (p->below || p->at_most)) {
        decimal bottom = p->next_count > 0 ? clamp64(threshold(ctx, &def->phases[p->next[0]], 0), 0, a->hp) : 0;
        a->hp = max64(middle_of(bottom, a->hp), 1);
    }
    a->hp = min64(a->hp, a->max_hp);
}

void bfi_begin_phase(bf_fight *f, actor *a) {
    const phase_def *p = phase_of(f, a, a->phase);
    if (def_of(f, a)->has_phases) {
        bf_event *e = bfi_event(f, BF_EVENT_PHASE, a);
        e->phase = a->phase + 1;
        e->name = p->name;
        bfi_event_amounts(e, 0, a->hp);
    }
    task *during = p->during ? bfi_open_task(f, a, p->during, NULL) : NULL;
    a->during = task_slot(f, during);
    if (during)
        bfi_run(f, a, during);
}

static void run_beside(bf_fight *f, actor *a, const routine *r) {
    task *tk = r ? bfi_open_task(f, a, r, NULL) : NULL;
    if (tk)
        bfi_run(f, a, tk);
}

// What the phase's reactions started ends with it. One that has become the actor's move ends as any move does.
static void leave_phase(bf_fight *f, actor *a) {
    const phase_def *left = phase_of(f, a, a->phase);
    if (a->during != NONE)
        bfi_close_task(f, a, task_at(f, a->during), BF_REASON_PHASE_CHANGE);
    for (task *tk = task_at(f, a->tasks); tk;) {
        bool closes = routine_of(f, tk)->of_phase && task_slot(f, tk) != a->main;
        if (closes)
            bfi_close_task(f, a, tk, BF_REASON_PHASE_CHANGE);
        tk = task_at(f, closes ? a->tasks : tk->next);
    }
    // A phase that is left before its `enter` has had its turn is still set up.
    if (has_flag(a->flags, ACTOR_ENTER_DUE) && a->pattern != a->phase)
        run_beside(f, a, left->enter);
    run_beside(f, a, left->exit);
}

static void change_phase(bf_fight *f, actor *a, int32_t index) {
    const phase_def *entered = phase_of(f, a, index);
    if (entered->switches == SWITCH_AT_ONCE)
        bfi_start_main(f, a, NULL, BF_REASON_PHASE_CHANGE);
    leave_phase(f, a);
    a->phase = (uint8_t)index;
    a->phase_since = f->world->tick;
    a->flags |= ACTOR_ENTER_DUE;
    if (entered->switches != SWITCH_NEXT_LOOP)
        take_level(f, a);
    context ctx = bfi_actor_context(f, a, NULL);
    if (entered->hp)
        a->hp = a->max_hp = max64(number_or(&ctx, entered->hp, 0), 1);
    bfi_begin_phase(f, a);
    if (entered->switches == SWITCH_AT_ONCE) {
        bfi_switch_pattern(f, a);
        bfi_run_as_main(f, a, entered->enter, false);
    }
    decimal carried = a->pending_damage;
    a->pending_damage = 0;
    if (carried > 0)
        bfi_hurt(f, a, carried, (damage_source){a->hurt_by, a->hurt_hit, a->hurt_timing});
}

void bfi_jump_to_phase(bf_fight *f, actor *a, int32_t index) {
    context ctx = bfi_actor_context(f, a, NULL);
    uint8_t left = a->phase;
    a->phase = (uint8_t)index;
    bfi_set_starting_hp(&ctx);
    a->phase = left;
    change_phase(f, a, index);
}

static bool meets_conditions(const context *ctx, const phase_def *p) {
    const actor *a = ctx->self;
    return a->hp < number_or(ctx, p->below, INT64_MAX) && a->hp <= number_or(ctx, p->at_most, INT64_MAX) &&
           holds(ctx, p->condition);
}

// An empty health bar skips the phases that share it, on the way to the next.
static int32_t next_health_bar(const context *ctx, int32_t from) {
    const actor_def *def = def_of(ctx->fight, ctx->self);
    for (int32_t hops = 0; hops < def->phase_count && def->phases[from].next_count > 0; hops++) {
        const phase_def *p = &def->phases[from];
        for (int32_t i = 0; i < p->next_count; i++) {
            const phase_def *next = &def->phases[p->next[i]];
            if (next->hp && holds(ctx, next->condition))
                return p->next[i];
        }
        if (def->phases[p->next[0]].hp)
            break;
        from = p->next[0];
    }
    return NONE;
}

static int32_t due_phase(bf_fight *f, actor *a) {
    const phase_def *p = phase_of(f, a, a->phase);
    context ctx = bfi_actor_context(f, a, NULL);
    if (a->hp == 0 && def_of(f, a)->has_health)
        return next_health_bar(&ctx, a->phase);
    for (int32_t i = 0; i < p->next_count; i++) {
        const phase_def *next = phase_of(f, a, p->next[i]);
        bool by_itself = next->below || next->at_most || next->after || (next->condition && !next->hp);
        bool in_time = f->world->tick - a->phase_since >= ticks_or(&ctx, next->after, 0);
        if (by_itself && in_time && !(next->condition && bfi_is_setting_up(f, a)) && meets_conditions(&ctx, next))
            return p->next[i];
    }
    return p->returns && p->before != a->phase && !meets_conditions(&ctx, p) ? p->before : NONE;
}

bool bfi_has_next_health_bar(bf_fight *f, actor *a) {
    context ctx = bfi_actor_context(f, a, NULL);
    return next_health_bar(&ctx, a->phase) != NONE;
}

// One hit can cross several phases; each is left and entered in turn.
void bfi_update_phase(bf_fight *f, actor *a) {
    intent *asked = intent_of(f, a);
    for (int32_t changes = 0; is_alive(a) && !has_flag(a->flags, ACTOR_NEW); changes++) {
        int32_t next = asked->next_phase > 0 ? asked->next_phase - 1 : due_phase(f, a);
        asked->next_phase = 0;
        if (next == NONE) {
            // Death spared it for a health bar that a `phase` step has since put out of reach.
            f->wounded |= a->hp == 0 && def_of(f, a)->has_health;
            return;
        }
        if (changes > 2 * def_of(f, a)->phase_count) {
            bfi_fault(f, a, BF_REASON_RUNAWAY_LOOP, def_of(f, a)->at, 0);
            a->hp = def_of(f, a)->has_health ? max64(a->hp, 1) : 0;
            a->pending_damage = 0;
            return;
        }
        change_phase(f, a, next);
    }
}

void bfi_step_phase(runner *r, const step *s) {
    const actor_def *def = def_of(r->fight, r->actor);
    for (int32_t i = 0; i < def->phase_count; i++) {
        if (def->phases[i].name == s->name)
            intent_of(r->fight, r->actor)->next_phase = i + 1;
    }
    r->fight->phase_requested = true;
}
