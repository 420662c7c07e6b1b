// Compiles reactions. Those to events are kept in a table; those that watch a clock or a condition become timelines.
#include "compile/compiler.h"

#define BIT(n) (1U << (n))
#define HIT_TRIGGERS (BIT(WHEN_HIT) | BIT(WHEN_STRUCK) | BIT(WHEN_HURT))

static bool is_watcher(const reaction *r) {
    return r->when <= WHEN_CONDITION;
}

static void bind_event_value(compiler *c, const node *n, const char *name, value_type type, int32_t *slot) {
    binding *b = bfi_bind(c, name, NULL);
    b->kind = BIND_EVENT;
    b->source = n;
    b->event_type = type;
    b->event_slot = slot;
}

static void start_reaction(compiler *c, reaction *r, const node *n) {
    *r = (reaction){.ready_slot = NO_SLOT,
                    .spent_slot = NO_SLOT,
                    .amount_slot = NO_SLOT,
                    .power_slot = NO_SLOT,
                    .here_slot = NO_SLOT,
                    .at = bfi_origin(c, n->at)};
}

static void bind_event(compiler *c, reaction *r, const node *n) {
    bind_event_value(c, n, "amount", TYPE_NUMBER, &r->amount_slot);
    bind_event_value(c, n, "power", TYPE_NUMBER, &r->power_slot);
    bind_event_value(c, n, "here", TYPE_POINT, &r->here_slot);
}

const reaction *bfi_compile_effects(compiler *c, const node *n) {
    reaction *r = KEEP(c, reaction, 1);
    start_reaction(c, r, n);
    r->when = WHEN_HIT;
    binding *outer = c->unit.scope;
    bind_event(c, r, n);
    bool nested = c->in_effects;
    c->in_effects = true;
    r->routine = bfi_compile_routine(c, n);
    c->in_effects = nested;
    c->unit.scope = outer;
    return r;
}

// The node under a key that only some events take; NULL if it is absent or this is not one of them.
static const node *filter(compiler *c, const node *n, const reaction *r, const char *name, uint32_t triggers) {
    const node *given = node_get(n, name);
    if (!given || (triggers & BIT(r->when)))
        return given;
    FAIL(c, BF_PROBLEM_VALUE, bfi_node_entry(n, name)->key->at, "'%s' has no meaning with `when: %s`", name,
         node_get(n, "when")->text);
    return NULL;
}

static bf_name read_filter(compiler *c, const node *n, const reaction *r, const char *name, uint32_t triggers,
                           word_kind kind) {
    const node *given = filter(c, n, r, name, triggers);
    return bfi_read_word(c, given) ? bfi_refer(c, kind, given->text, given->at) : 0;
}

static uint32_t read_outcomes(compiler *c, const node *list) {
    static const char *const words[] = {"any",    "hit",     "perfect",   "standard", "blocked",
                                        "dodged", "ignored", "deflected", NULL};
    uint32_t outcomes = list ? 0 : BIT(BF_OUTCOME_HIT);
    for (int32_t i = 0; i < item_count(list); i++) {
        int32_t word = bfi_read_choice(c, item_at(list, i), words);
        if (word > BF_OUTCOME_IGNORED)
            outcomes |= BIT(BF_OUTCOME_PERFECT) | BIT(BF_OUTCOME_STANDARD);
        else
            outcomes |= word == 0 ? UINT32_MAX : BIT(word);
    }
    return outcomes;
}

static void read_filters(compiler *c, const node *n, reaction *r) {
    const uint32_t contacts = HIT_TRIGGERS | BIT(WHEN_SENSED), outcomes = BIT(WHEN_HIT) | BIT(WHEN_STRUCK);
    r->name = read_filter(c, n, r, "action", BIT(WHEN_ACTION) | BIT(WHEN_RELEASE) | BIT(WHEN_FOE_ACTION), WORD_ACTION);
    bfi_symbol(c, r->name)->is_held |= r->when == WHEN_RELEASE; // with no name, that of every action
    r->name |= read_filter(c, n, r, "attack", contacts, WORD_HIT);
    r->name |= read_filter(c, n, r, "message", BIT(WHEN_MESSAGE), WORD_MESSAGE);
    r->name |= read_filter(c, n, r, "meter", BIT(WHEN_METER_FULL) | BIT(WHEN_METER_EMPTY), WORD_METER);
    r->part = read_filter(c, n, r, "part", HIT_TRIGGERS, WORD_PART);
    r->tags = bfi_read_tags(c, filter(c, n, r, "tags", contacts), false);
    r->outcomes = read_outcomes(c, filter(c, n, r, "outcome", outcomes));
    if (!(outcomes & BIT(r->when)))
        r->outcomes = UINT32_MAX;
    const ability *home = c->unit.ability;
    if (r->name == 0 && home && home->kind == ABILITY_ATTACK && (r->when == WHEN_HIT || r->when == WHEN_SENSED))
        r->name = home->id;
}

static void read_body(compiler *c, const node *n, reaction *r) {
    static const char *const modes[] = {"steps", "interrupt", "queue", "if_free"};
    int found = 0;
    for (int mode = 0; mode < COUNT_OF(modes); mode++) {
        const node *steps = node_get(n, modes[mode]);
        if (!steps)
            continue;
        found++;
        r->mode = (reaction_mode)mode;
        r->routine = bfi_compile_routine(c, steps);
        r->label = r->routine->step_count > 0 && r->routine->steps[0].ability ? r->routine->steps[0].ability->id : 0;
    }
    if (found != 1)
        FAIL(c, BF_PROBLEM_MISSING_KEY, n->at,
             "a reaction needs exactly one of 'steps', 'interrupt', 'queue' and 'if_free'");
}

static void emit_wait(compiler *c, const expr *length, const expr *until, const node *n) {
    step s = bfi_step(c, until ? STEP_WAIT_UNTIL : STEP_WAIT, n);
    s.length = length;
    s.condition = until;
    s.jump = LENGTH(c->steps) + 1;
    bfi_emit(c, s);
}

// A timer waits `after`, then triggers every `every`. A condition triggers when it holds, then waits until it does not.
static void compile_watcher(compiler *c, const node *n, reaction *r, reaction_home home) {
    const expr *every = bfi_read_expr(c, filter(c, n, r, "every", BIT(WHEN_TIMER)), KEY_DURATION);
    const expr *after = bfi_read_expr(c, filter(c, n, r, "after", BIT(WHEN_TIMER)), KEY_DURATION);
    const expr *watched = r->when == WHEN_CONDITION ? r->condition : NULL;
    if ((r->when == WHEN_TIMER && !every && !after) || (r->when == WHEN_CONDITION && !watched))
        FAIL(c, BF_PROBLEM_MISSING_KEY, n->at,
             r->when == WHEN_TIMER ? "a timer needs 'after' or 'every'" : "`when: condition` needs an 'if'");
    c->out->watches |= watched != NULL;
    r->condition = watched ? NULL : r->condition;
    draft d = bfi_begin_routine(c, n);
    d.routine->clock = CLOCK_WORLD;
    d.routine->is_watcher = true;
    if (after || every)
        emit_wait(c, after ? after : every, NULL, n);
    step again = bfi_step(c, STEP_JUMP, n), fire = bfi_step(c, STEP_TRIGGER, n);
    again.jump = LENGTH(c->steps);
    again.endless = true;
    fire.reaction = r;
    if (watched)
        emit_wait(c, NULL, watched, n);
    bfi_emit(c, fire);
    if (every || watched)
        emit_wait(c, every, watched ? bfi_apply(c, EXPR_NOT, TYPE_CONDITION, watched, NULL, n->at) : NULL, n);
    c->steps[LENGTH(c->steps) - 1].rearms = watched != NULL;
    if (every || watched)
        bfi_emit(c, again);
    // `age` and `phase_time` count from the very tick of the start, however late in it that came.
    for (int32_t i = 0; home != HOME_ABILITY && i < LENGTH(c->steps); i++)
        c->steps[i].deferred = false;
    d.routine->of_phase = home == HOME_PHASE;
    step fork = bfi_step(c, STEP_FORK, n);
    fork.routine = bfi_end_routine(c, d);
    bfi_emit(c, fork);
}

static void check_home(compiler *c, const node *n, const reaction *r, reaction_home home) {
    const uint32_t of_projectiles =
        BIT(WHEN_HIT) | BIT(WHEN_STRUCK) | BIT(WHEN_LAND) | BIT(WHEN_WALL) | BIT(WHEN_EXPIRE);
    location at = node_get(n, "when")->at;
    if (home == HOME_PROJECTILE && !(of_projectiles & BIT(r->when)))
        FAIL(c, BF_PROBLEM_VALUE, at, "a projectile reacts only to hit, struck, land, wall and expire");
    else if (home != HOME_PROJECTILE && r->when == WHEN_EXPIRE)
        FAIL(c, BF_PROBLEM_VALUE, at, "only a projectile expires; for an actor, use `when: timer` and `remove`");
    else if (home == HOME_ABILITY && r->when == WHEN_STAGGERED && c->unit.ability->kind != ABILITY_STATUS)
        FAIL(c, BF_PROBLEM_VALUE, at, "a stagger ends the move first; put this reaction on the actor");
    else if (home == HOME_ABILITY && r->when == WHEN_DEATH)
        FAIL(c, BF_PROBLEM_VALUE, at, "death ends every move and status first; put this reaction on the actor");
}

static bool compile_reaction(compiler *c, const node *n, reaction *r, reaction_home home) {
    start_reaction(c, r, n);
    int32_t errors = c->shop->report.attempts;
    if (!bfi_read_section(c, n, &bfi_reaction_section, r) || !node_get(n, "when"))
        return false;
    // With no known event, its filters could only give false errors.
    bool known = r->when != WHEN_START || c->shop->report.attempts == errors;
    binding *outer = c->unit.scope;
    if (!is_watcher(r) || !known)
        bind_event(c, r, n);
    r->condition = bfi_read_expr(c, node_get(n, "if"), KEY_CONDITION);
    read_body(c, n, r);
    c->unit.scope = outer;
    if (!known || !r->routine)
        return false;
    check_home(c, n, r, home);
    routine *body = c->routines[r->routine->index];
    body->of_phase = home == HOME_PHASE;
    // It can never run again, so what it sets up must not be lost.
    if (r->once && r->mode != RUN_ALONGSIDE && (home == HOME_ACTOR || home == HOME_PHASE))
        body->duty = DUTY_SET_UP;
    if (r->when >= WHEN_DEATH && r->when <= WHEN_FOE_DEATH)
        body->duty = r->when == WHEN_DEATH ? DUTY_HARM : DUTY_RESULT;
    read_filters(c, n, r);
    if (r->once && home == HOME_ABILITY)
        r->spent_slot = bfi_reserve_locals(c, 1, n, "once", CELL_PLAIN);
    if (r->cooldown || (r->once && home != HOME_ABILITY))
        r->ready_slot = bfi_reserve_cooldown(c, n);
    c->out->listens |= BIT(r->when);
    if (!is_watcher(r)) {
        filter(c, n, r, "every", 0);
        filter(c, n, r, "after", 0);
    } else if (home != HOME_PROJECTILE) {
        compile_watcher(c, n, r, home);
    }
    return true;
}

reactions bfi_compile_reactions(compiler *c, const node *n, reaction_home home) {
    reaction *items = KEEP(c, reaction, item_count(n));
    int32_t count = 0;
    for (int32_t i = 0; i < item_count(n); i++) {
        // Outside an ability there are no locals to inherit, so each reaction counts its own from 0.
        if (home != HOME_ABILITY)
            c->unit = (unit){.owner = c->unit.owner, .of_projectile = home == HOME_PROJECTILE};
        count += compile_reaction(c, item_at(n, i), &items[count], home);
    }
    return (reactions){items, count};
}
