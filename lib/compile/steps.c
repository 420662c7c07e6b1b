// Compiles lists of steps into routines: calls, branches, loops and choices.
#include "compile/compiler.h"

enum { LONGEST_ROUTINE = 60000, MOST_ROUTINES = 60000 };

draft bfi_begin_routine(compiler *c, const node *n) {
    location at = n->at;
    draft d = {KEEP(c, routine, 1), c->steps, c->unit.scope};
    d.routine = d.routine ? d.routine : &c->spare.routine;
    d.routine->index = LENGTH(c->routines);
    d.routine->site = bfi_site(c, n, "timeline");
    d.routine->at = bfi_origin(c, at);
    d.routine->is_involuntary =
        c->unit.of_projectile || c->in_effects || (c->unit.ability && c->unit.ability->kind == ABILITY_STATUS);
    PUSH(c->routines, d.routine);
    PUSH(c->routine_places, at);
    if (LENGTH(c->routines) == MOST_ROUTINES)
        FAIL(c, BF_PROBLEM_LIMIT, at, "an encounter can have at most 60000 timelines");
    c->steps = NULL;
    return d;
}

const routine *bfi_end_routine(compiler *c, draft d) {
    step *steps = KEEP_ARRAY(c, c->steps);
    d.routine->steps = steps ? steps : &c->spare.step;
    d.routine->locals = bfi_unit_cells(c);
    d.routine->step_count = steps ? LENGTH(c->steps) : 0;
    if (d.routine->step_count > LONGEST_ROUTINE)
        FAIL(c, BF_PROBLEM_LIMIT, c->routine_places[d.routine->index], "a timeline can have at most 60000 steps");
    c->steps = d.outer_steps;
    c->unit.scope = d.outer_scope;
    return d.routine;
}

step bfi_step(compiler *c, step_op op, const node *n) {
    step s = {.op = op, .site = bfi_site(c, n, bfi_step_infos[op].role), .column = n->at.column, .slot = NO_SLOT};
    s.at = bfi_origin(c, n->at);
    return s;
}

location bfi_place_of_step(const compiler *c, const routine *r, const step *s) {
    location at = c->routine_places[r->index];
    for (const source_file *file = c->shop->newest_file; file; file = file->older) {
        if (same_text(file->name, name_text(&c->out->names, s->at.file)))
            at = (location){file, s->at.line, s->column};
    }
    return at;
}

int32_t bfi_emit(compiler *c, step s) {
    if (has_ended(c->shop))
        return NONE;
    s.deferred = has_trait(&s, STEP_DEFERRED) || (has_trait(&s, STEP_DEFERRED_IF_TIMED) && (s.length || s.speed));
    c->out->steers |= s.op == STEP_REDIRECT;
    c->out->drags |= s.op == STEP_REDIRECT;
    PUSH(c->steps, s);
    return has_ended(c->shop) ? NONE : LENGTH(c->steps) - 1;
}

static void land_here(compiler *c, int32_t jump) {
    if (jump >= 0)
        c->steps[jump].jump = LENGTH(c->steps);
}

static int32_t skip_unless(compiler *c, const expr *condition, const node *n) {
    if (!condition)
        return -1;
    step test = bfi_step(c, STEP_JUMP_UNLESS, n);
    test.condition = condition;
    return bfi_emit(c, test);
}

const routine *bfi_compile_routine(compiler *c, const node *n) {
    if (node_get(n, "let"))
        FAIL(c, BF_PROBLEM_VALUE, n->at,
             "this `let` is a timeline of its own, so nothing sees it; put it in one list with the steps that need it");
    draft d = bfi_begin_routine(c, n);
    bfi_compile_steps(c, n);
    return bfi_end_routine(c, d);
}

// A timeline that starts with no locals. NULL for a NULL node.
const routine *bfi_compile_root(compiler *c, const node *n, bf_name owner) {
    unit outer = c->unit;
    c->unit = (unit){.owner = owner};
    const routine *r = n ? bfi_compile_routine(c, n) : NULL;
    c->unit = outer;
    return r;
}

static bool holds_something(const step *s) {
    return s->hold || (has_trait(s, STEP_OPENS) && !s->length) ||
           (has_trait(s, STEP_OPENS_HITBOX) && !s->hitbox->length);
}

// What these steps hold should last as long as the timeline beside them, so then the fork stays when it is done.
void bfi_compile_beside(compiler *c, const node *n) {
    if (!n)
        return;
    draft d = bfi_begin_routine(c, n);
    bfi_compile_steps(c, n);
    bool holds = false;
    for (int32_t i = 0; i < LENGTH(c->steps); i++)
        holds = holds || holds_something(&c->steps[i]);
    if (holds)
        bfi_emit(c, bfi_step(c, STEP_LINGER, n));
    step fork = bfi_step(c, STEP_FORK, n);
    fork.routine = bfi_end_routine(c, d);
    bfi_emit(c, fork);
}

// `with` is the mapping that may hold the key of that name.
static void compile_call(compiler *c, const node *name, const node *with, step s) {
    s.ability = bfi_refer_node(c, WORD_ABILITY, name)->ability;
    if (s.ability)
        s.assign = bfi_read_arguments(c, node_get(c->ability_nodes[s.ability - c->abilities], "args"), s.ability->args,
                                      bfi_mapping_at(c, with, "with"));
    else
        s.op = STEP_WAIT_UNTIL; // takes time, so that a loop around it is not reported too
    if (s.ability)
        bfi_note_call(c, &s, name->at);
    bfi_note_usable(c, s.trying ? s.ability : NULL);
    bfi_emit(c, s);
}

// The step before jumps over these when it succeeds.
static void compile_otherwise(compiler *c, const node *n) {
    int32_t before = LENGTH(c->steps) - 1;
    bfi_compile_steps(c, node_get(n, "else"));
    land_here(c, before);
}

static void compile_repeat(compiler *c, const node *n, step s) {
    const node *times = node_get(n, "repeat"), *name = node_get(n, "as");
    bool counted = !times || !same_text(times->text, "forever");
    binding *outer = c->unit.scope;
    int32_t leave = -1, top = LENGTH(c->steps);
    if (counted || name) {
        s.slot = bfi_reserve_locals(c, COUNT_SLOTS, n, "count", CELL_NUMBER);
        const expr *index = bfi_leaf(c, EXPR_LOCAL, TYPE_NUMBER, s.slot + COUNT_INDEX);
        assignment *start = KEEP(c, assignment, COUNT_SLOTS);
        if (!start)
            return;
        start[0] = (assignment){index, constant_number(c, -ONE)};
        start[1] = (assignment){bfi_leaf(c, EXPR_LOCAL, TYPE_NUMBER, s.slot + COUNT_LIMIT),
                                bfi_read_expr(c, times, KEY_AMOUNT)};
        step set = bfi_step(c, STEP_SET, n);
        set.assign = (assignments){start, COUNT_SLOTS};
        s.count = start[1].value;
        bfi_emit(c, set);
        leave = top = bfi_emit(c, s);
        if (bfi_read_word(c, name))
            bfi_bind(c, name->text, index);
    }
    int32_t stop = skip_unless(c, bfi_read_expr(c, node_get(n, "while"), KEY_CONDITION), n);
    bfi_compile_steps(c, node_get(n, "do"));
    step back = bfi_step(c, STEP_JUMP, n);
    back.jump = top;
    back.endless = !counted && stop < 0;
    bfi_emit(c, back);
    land_here(c, leave);
    land_here(c, stop);
    c->unit.scope = outer;
}

static void compile_for_each(compiler *c, const node *n, step s) {
    const node *name = node_get(n, "as"), *body = node_get(n, "do");
    s.who = bfi_read_selection(c, node_get(n, "for_each"));
    if (!s.who || !body)
        return;
    draft d = bfi_begin_routine(c, n);
    const expr *item = bfi_new_local(c, bfi_item_type(s.who->type), n);
    bfi_bind(c, bfi_read_word(c, name) ? name->text : "each", item);
    bfi_compile_steps(c, body);
    s.routine = bfi_end_routine(c, d);
    s.slot = item->index;
    bfi_emit(c, s);
    bfi_emit(c, bfi_step(c, STEP_JOIN, n));
}

static void compile_branches(compiler *c, const node *branches, step join) {
    for (int32_t i = 0; i < item_count(branches); i++) {
        step fork = bfi_step(c, STEP_FORK, item_at(branches, i));
        fork.routine = bfi_compile_routine(c, item_at(branches, i));
        fork.joined = true;
        bfi_emit(c, fork);
    }
    bfi_emit(c, join);
}

static void compile_do(compiler *c, const node *n, step call) {
    const node *what = node_get(n, "do");
    if (node_is(what, NODE_TEXT))
        compile_call(c, what, n, call);
    else if (node_get(n, "with") || call.who)
        FAIL(c, BF_PROBLEM_VALUE, n->at, "'with' and 'target' need 'do' to be one name");
    else
        bfi_compile_steps(c, what);
}

static void compile_option(compiler *c, const node *n, option *o) {
    *o = (option){.start = LENGTH(c->steps), .cooldown_slot = NO_SLOT};
    if (bfi_is_shorthand(n, &bfi_option_section))
        bfi_compile_steps(c, n);
    else if (bfi_read_section(c, n, &bfi_option_section, o))
        compile_do(c, n, bfi_step(c, STEP_CALL, n));
    o->is_call = LENGTH(c->steps) == o->start + 1 && c->steps[o->start].op == STEP_CALL;
    bfi_note_usable(c, o->is_call ? c->steps[o->start].ability : NULL);
    if (o->cooldown)
        o->cooldown_slot = bfi_reserve_cooldown(c, n);
}

static void compile_choose(compiler *c, const node *n, step s) {
    const node *list = node_get(n, "choose");
    int32_t count = item_count(list);
    if (count == 0 || count > MOST_OPTIONS) {
        FAIL(c, BF_PROBLEM_VALUE, n->at, "`choose` needs from 1 to 64 options");
        return;
    }
    option *options = KEEP(c, option, count);
    if (!options)
        return;
    s.options = options;
    s.option_count = count;
    int32_t choose = bfi_emit(c, s), ends[MOST_OPTIONS];
    for (int32_t i = 0; i < count; i++) {
        compile_option(c, item_at(list, i), &options[i]);
        ends[i] = bfi_emit(c, bfi_step(c, STEP_JUMP, n));
        if (choose != NONE && options[i].max_repeats > 0 && c->steps[choose].slot == NO_SLOT)
            c->steps[choose].slot = bfi_reserve_fields(c, STREAK_SLOTS, n, "streak");
    }
    land_here(c, choose);
    bfi_compile_steps(c, node_get(n, "else"));
    for (int32_t i = 0; i < count; i++)
        land_here(c, ends[i]);
}

static const expr *read_guard(compiler *c, const node *n) {
    const expr *condition = bfi_read_expr(c, node_get(n, "if"), KEY_CONDITION);
    const node *chance = node_get(n, "chance");
    if (!chance)
        return condition;
    const expr *share = bfi_read_expr(c, chance, KEY_AMOUNT);
    bfi_limit_share(c, share, chance, "a chance");
    const expr *roll = bfi_apply(c, EXPR_CHANCE, TYPE_CONDITION, share, NULL, chance->at);
    return condition ? bfi_apply(c, EXPR_AND, TYPE_CONDITION, condition, roll, chance->at) : roll;
}

// The guard's jump leads to the `else`, and a jump over that takes the guard's place.
static void compile_else(compiler *c, const node *n, const verb *v, int32_t *guard) {
    if (*guard < 0 && (v->op == STEP_JUMP_UNLESS || node_get(n, "else")))
        FAIL(c, BF_PROBLEM_MISSING_KEY, n->at, "'%s' needs an 'if' or a 'chance'",
             v->op == STEP_CALL ? "else" : "then");
    if (!node_get(n, "else"))
        return;
    int32_t past = bfi_emit(c, bfi_step(c, STEP_JUMP, n));
    land_here(c, *guard);
    bfi_compile_steps(c, node_get(n, "else"));
    *guard = past;
}

const verb *bfi_find_verb(const node *n) {
    for (int32_t i = 0; i < bfi_verb_count; i++) {
        if (bfi_node_entry(n, bfi_verbs[i].section.name))
            return &bfi_verbs[i];
    }
    return NULL;
}

static void report_no_verb(compiler *c, const node *n) {
    for (int32_t i = 0; i < n->count; i++) {
        suggestion near = bfi_suggestion(n->entries[i].key->text);
        for (int32_t k = 0; k < bfi_verb_count && !same_text(near.word, "to") && !same_text(near.word, "if"); k++)
            bfi_suggest(&near, bfi_verbs[k].section.name);
        if (near.best || n->count == 1) {
            bool is_ability = bfi_is_declared(c, WORD_ABILITY, near.word);
            bfi_error_unknown(&c->shop->report, BF_PROBLEM_UNKNOWN_KEY, n->entries[i].key->at, "unknown step", &near,
                              is_ability ? "to pass arguments, write {do: NAME, with: {...}}" : NULL);
            return;
        }
    }
    FAIL(c, BF_PROBLEM_MISSING_KEY, n->at, "a step needs a verb, such as 'wait', 'do', 'then' or 'choose'");
}

// Slips that a more general message would send the wrong way.
static bool is_a_known_slip(compiler *c, const node *n, const verb *v) {
    const node *subject = node_get(n, v->section.name);
    if (v->op == STEP_RUSH && node_is(subject, NODE_MAP))
        FAIL(c, BF_PROBLEM_TYPE, subject->at,
             "that is an attack's 'dash'; as a step it takes a time, such as {dash: 0.5s, speed: 10}");
    else if (v->op == STEP_THROW && node_is(subject, NODE_TEXT) && bfi_is_declared(c, WORD_PROJECTILE, subject->text) &&
             !bfi_is_declared(c, WORD_ACTOR, subject->text))
        FAIL(c, BF_PROBLEM_TYPE, subject->at, "`throw` is for actors; for a projectile, write {fire: %.80s}",
             subject->text);
    else
        return false;
    bfi_emit(c, bfi_step(c, STEP_WAIT_UNTIL, n));
    return true;
}

static void compile_verb(compiler *c, const node *n, const verb *v) {
    if (is_a_known_slip(c, n, v))
        return;
    int32_t guard = skip_unless(c, read_guard(c, n), n);
    step s = bfi_step(c, v->op, n);
    bfi_read_section(c, n, &v->section, &s);
    const node *subject = node_get(n, v->section.name);
    switch (v->op) {
    case STEP_COUNT: compile_repeat(c, n, s); break;
    case STEP_FOR_EACH: compile_for_each(c, n, s); break;
    case STEP_JOIN:
    case STEP_RACE: compile_branches(c, subject, s); break;
    case STEP_CHOOSE: compile_choose(c, n, s); break;
    case STEP_SEIZE: bfi_compile_grab(c, n, s); break;
    case STEP_JUMP_UNLESS: bfi_compile_steps(c, subject); break;
    case STEP_CALL:
        s.trying = same_text(v->section.name, "try");
        if (s.trying)
            compile_call(c, subject, n, s);
        else
            compile_do(c, n, s);
        break;
    default: bfi_compile_effect(c, n, v, s); break;
    }
    if ((v->op == STEP_WAIT_UNTIL || v->op == STEP_WAIT_FOR) && node_get(n, "else") && !s.length)
        FAIL(c, BF_PROBLEM_MISSING_KEY, n->at, "a wait with 'else' needs a 'timeout'");
    if (guard >= 0 && node_get(n, "let"))
        FAIL(c, BF_PROBLEM_VALUE, n->at, "a `let` cannot be skipped; give it a value such as if(condition, a, b)");
    if (s.trying || v->op == STEP_WAIT_UNTIL || v->op == STEP_WAIT_FOR)
        compile_otherwise(c, n);
    else if (v->op == STEP_CALL || v->op == STEP_JUMP_UNLESS)
        compile_else(c, n, v, &guard);
    land_here(c, guard);
}

static void compile_step(compiler *c, const node *n) {
    const verb *v = bfi_find_verb(n);
    if (n->kind == NODE_TEXT) {
        compile_call(c, n, NULL, bfi_step(c, STEP_CALL, n));
    } else if (n->kind == NODE_LIST) {
        bfi_compile_steps(c, n);
    } else if (v) {
        compile_verb(c, n, v);
    } else {
        if (bfi_expect(c, n, NODE_MAP, "a step"))
            report_no_verb(c, n);
        bfi_emit(c, bfi_step(c, STEP_WAIT_UNTIL, n));
    }
}

void bfi_compile_steps(compiler *c, const node *n) {
    binding *outer = c->unit.scope;
    if (node_is(n, NODE_EMPTY))
        FAIL(c, BF_PROBLEM_TYPE, n->at, "expected steps, but found nothing; for none, write []");
    for (int32_t i = 0; i < item_count(n) && !has_ended(c->shop); i++)
        compile_step(c, item_at(n, i));
    c->unit.scope = outer;
}
