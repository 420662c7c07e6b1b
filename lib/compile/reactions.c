// Compiles reactions. Those to events are kept in a table; those that watch a clock or a condition become timelines.
#include "compile/compiler.h"

#define BIT(n) (1U << (n))
#define HIT_TRIGGERS (BIT(WHEN_HIT) | BIT(WHEN_STRUCK) | BIT(WHEN_HURT))

static bool is_watcher(const reaction *r) {
    return r->when <= WHEN_CONDITION || r->when == WHEN_DESERTED;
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
    bfi_bind_event_value(c, n, "amount", TYPE_NUMBER, &r->amount_slot);
    bfi_bind_event_value(c, n, "power", TYPE_NUMBER, &r->power_slot);
    bfi_bind_event_value(c, n, "here", TYPE_POINT, &r->here_slot);
}

reaction *bfi_new_reaction(compiler *c, const node *n) {
    reaction *r = KEEP(c, reaction, 1);
    if (r)
        start_reaction(c, r, n);
    return r;
}

const reaction *bfi_compile_effects(compiler *c, const node *n) {
    reaction *r = bfi_new_reaction(c, n);
    if (!r)
        return NULL;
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
    bf_name word = bfi_read_word(c, given);
    return word ? bfi_refer(c, kind, name_text(&c->out->names, word), given->at) : 0;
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
    const uint32_t contacts = HIT_TRIGGERS | BIT(WHEN_SENSED) | BIT(WHEN_CLASH) | BIT(WHEN_GRAZE),
                   outcomes = BIT(WHEN_HIT) | BIT(WHEN_STRUCK);
    r->name = read_filter(c, n, r, "action", BIT(WHEN_ACTION) | BIT(WHEN_RELEASE) | BIT(WHEN_FOE_ACTION), WORD_ACTION);
    bfi_symbol(c, r->name)->is_released |= r->when == WHEN_RELEASE; // with no name, that of every action
    bfi_symbol(c, r->name)->is_timed |= r->when == WHEN_RELEASE && r->amount_slot != NO_SLOT;
    r->name |= read_filter(c, n, r, "attack", contacts, WORD_HIT);
    r->name |= read_filter(c, n, r, "message", BIT(WHEN_MESSAGE), WORD_MESSAGE);
    r->name |= read_filter(c, n, r, "meter", BIT(WHEN_METER_FULL) | BIT(WHEN_METER_EMPTY), WORD_METER);
    r->part = read_filter(c, n, r, "part", HIT_TRIGGERS, WORD_PART);
    r->tags = bfi_read_tags(c, filter(c, n, r, "tags", contacts), false);
    r->outcomes = read_outcomes(c, filter(c, n, r, "outcome", outcomes));
    if (!(outcomes & BIT(r->when)))
        r->outcomes = UINT32_MAX;
    const ability *home = c->unit.ability;
    if (r->name == 0 && home && home->kind == ABILITY_ATTACK &&
        (r->when == WHEN_HIT || r->when == WHEN_SENSED || r->when == WHEN_CLASH))
        r->name = home->id;
}

// The reaction is known by the move that its steps begin with, if they do.
void bfi_compile_answer(compiler *c, const node *steps, reaction *r) {
    r->routine = bfi_compile_routine(c, steps);
    r->label = r->routine->step_count > 0 && r->routine->steps[0].ability ? r->routine->steps[0].ability->id : 0;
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
        bfi_compile_answer(c, steps, r);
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

static draft begin_watcher(compiler *c, const node *n) {
    draft d = bfi_begin_routine(c, n);
    d.routine->clock = CLOCK_WORLD;
    d.routine->is_watcher = true;
    return d;
}

static void emit_trigger(compiler *c, const node *n, const reaction *r) {
    step fire = bfi_step(c, STEP_TRIGGER, n);
    fire.reaction = r;
    bfi_emit(c, fire);
}

// `top` is the step that it goes back to, or NONE.
static void end_watcher(compiler *c, const node *n, draft d, reaction_home home, int32_t top) {
    step again = bfi_step(c, STEP_JUMP, n);
    again.jump = top;
    again.endless = true;
    if (top != NONE)
        bfi_emit(c, again);
    // `age` and `phase_time` count from the very tick of the start, however late in it that came.
    for (int32_t i = 0; home != HOME_ABILITY && i < LENGTH(c->steps); i++)
        c->steps[i].deferred = false;
    d.routine->of_phase = home == HOME_PHASE;
    step fork = bfi_step(c, STEP_FORK, n);
    fork.routine = bfi_end_routine(c, d);
    bfi_emit(c, fork);
}

// It waits `after`, then triggers every `every`. Either may be NULL.
void bfi_emit_timer(compiler *c, const node *n, reaction *r, reaction_home home, const expr *after, const expr *every) {
    draft d = begin_watcher(c, n);
    if (after || every)
        emit_wait(c, after ? after : every, NULL, n);
    int32_t top = LENGTH(c->steps);
    emit_trigger(c, n, r);
    if (every)
        emit_wait(c, every, NULL, n);
    end_watcher(c, n, d, home, every ? top : NONE);
}

static void emit_rearming(compiler *c, const expr *until, const node *n) {
    emit_wait(c, NULL, until, n);
    if (!has_ended(c->shop))
        c->steps[LENGTH(c->steps) - 1].rearms = true;
}

static const expr *negated(compiler *c, const expr *e, const node *n) {
    return bfi_apply(c, EXPR_NOT, TYPE_CONDITION, e, NULL, n->at);
}

// Whether a living player is in the room.
static const expr *read_room(compiler *c, const node *n) {
    const node *room = node_get(n, "room"), *beyond = node_get(n, "beyond");
    if (!room == !beyond) {
        FAIL(c, BF_PROBLEM_MISSING_KEY, n->at, "`when: deserted` needs either 'beyond' or 'room'");
        return bfi_bad_expr(c);
    }
    if (room)
        bfi_check_terrain_tag(c, room, bfi_read_word(c, room));
    const expr *mark = room ? bfi_named_argument(c, 'G', room->text, room->at) : bfi_home(c);
    const expr *asked = bfi_call_expr(c, bfi_find_builtin(room ? "touching" : "distance", true),
                                      bfi_leaf(c, EXPR_IT, TYPE_ACTOR, 0), &mark, 1, n->at);
    selector *s = KEEP(c, selector, 1);
    if (!s)
        return bfi_bad_expr(c);
    s->from = bfi_leaf(c, EXPR_PLAYERS, TYPE_ACTORS, 0);
    s->where =
        room ? asked : bfi_apply(c, EXPR_AT_MOST, TYPE_CONDITION, asked, bfi_read_expr(c, beyond, KEY_AMOUNT), n->at);
    return bfi_apply(c, EXPR_EXISTS, TYPE_CONDITION, bfi_make_selection(c, s, TYPE_ACTORS, n->at), NULL, n->at);
}

// It waits for a player to come in, and then for all who live to have left. With none alive it is a wipe instead.
static void watch_room(compiler *c, const node *n, reaction *r, reaction_home home) {
    const expr *is_occupied = read_room(c, n);
    const expr *any_lives =
        bfi_apply(c, EXPR_EXISTS, TYPE_CONDITION, bfi_leaf(c, EXPR_PLAYERS, TYPE_ACTORS, 0), NULL, n->at);
    r->when = WHEN_CONDITION;
    draft d = begin_watcher(c, n);
    emit_rearming(c, is_occupied, n);
    emit_wait(c, NULL, bfi_apply(c, EXPR_AND, TYPE_CONDITION, any_lives, negated(c, is_occupied, n), n->at), n);
    emit_trigger(c, n, r);
    end_watcher(c, n, d, home, 0);
}

// It triggers when the condition holds, then waits until it does not.
static void watch_condition(compiler *c, const node *n, reaction *r, reaction_home home) {
    const expr *watched = r->condition;
    r->condition = NULL;
    draft d = begin_watcher(c, n);
    emit_wait(c, NULL, watched, n);
    emit_trigger(c, n, r);
    emit_rearming(c, negated(c, watched, n), n);
    end_watcher(c, n, d, home, 0);
}

static void compile_watcher(compiler *c, const node *n, reaction *r, reaction_home home) {
    const expr *every = bfi_read_expr(c, filter(c, n, r, "every", BIT(WHEN_TIMER)), KEY_DURATION);
    const expr *after = bfi_read_expr(c, filter(c, n, r, "after", BIT(WHEN_TIMER)), KEY_DURATION);
    c->out->watches |= r->when >= WHEN_CONDITION;
    if (r->when == WHEN_TIMER && !every && !after)
        FAIL(c, BF_PROBLEM_MISSING_KEY, n->at, "a timer needs 'after' or 'every'");
    else if (r->when == WHEN_CONDITION && !r->condition)
        FAIL(c, BF_PROBLEM_MISSING_KEY, n->at, "`when: condition` needs an 'if'");
    else if (r->when == WHEN_CONDITION)
        watch_condition(c, n, r, home);
    else if (r->when == WHEN_DESERTED)
        watch_room(c, n, r, home);
    else
        bfi_emit_timer(c, n, r, home, after, every);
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
    routine *body = notes_on(r->routine);
    body->of_phase = home == HOME_PHASE;
    // It can never run again, so what it sets up must not be lost.
    if (r->once && r->mode != RUN_ALONGSIDE && (home == HOME_ACTOR || home == HOME_PHASE))
        body->duty = DUTY_SET_UP;
    if (r->when >= WHEN_DEATH && r->when <= WHEN_FOE_DEATH)
        body->duty = r->when == WHEN_DEATH ? DUTY_HARM : DUTY_RESULT;
    if (r->when == WHEN_WIPE)
        body->duty = DUTY_RESULT;
    body->answers_wipe = r->when == WHEN_WIPE;
    read_filters(c, n, r);
    filter(c, n, r, "beyond", BIT(WHEN_DESERTED));
    filter(c, n, r, "room", BIT(WHEN_DESERTED));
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
    for (int32_t i = 0; items && i < item_count(n) && !has_ended(c->shop); i++) {
        // Outside an ability there are no locals to inherit, so each reaction counts its own from 0.
        if (home != HOME_ABILITY)
            c->unit = (unit){.owner = c->unit.owner, .of_projectile = home == HOME_PROJECTILE};
        count += compile_reaction(c, item_at(n, i), &items[count], home);
    }
    return (reactions){items, count};
}
