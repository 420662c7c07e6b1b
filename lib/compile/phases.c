// An actor's pattern: its intro, idle, loop and phases.
#include "compile/compiler.h"

// `intro` and `idle` take a duration or steps, and a word can be either.
static bool is_duration(compiler *c, const node *n) {
    const node *first = item_count(n) > 0 ? item_at(n, 0) : n;
    if (n->kind == NODE_EMPTY || first->kind != NODE_TEXT)
        return n->kind == NODE_EMPTY || (!bfi_find_verb(n) && (node_get(n, "one_of") || node_get(n, "from")));
    if (bfi_is_declared(c, WORD_ABILITY, first->text))
        return false;
    bool is_expression = is_digit(first->text[0]) || strpbrk(first->text, "(*+/.") || same_text(first->text, "forever");
    return n->kind == NODE_TEXT || is_expression || bfi_find_binding(c, first->text);
}

static const routine *compile_pause(compiler *c, const node *n, const actor_def *a, bf_name state) {
    if (!n)
        return NULL;
    c->unit = (unit){.owner = a->id};
    draft d = bfi_begin_routine(c, n);
    step s = bfi_step(c, STEP_STATE, n);
    d.routine->is_idle = state == 0;
    d.routine->duty = state == 0 ? DUTY_NONE : DUTY_SET_UP;
    s.name = state;
    if (state)
        bfi_emit(c, s);
    if (is_duration(c, n)) {
        s = bfi_step(c, STEP_WAIT, n);
        s.length = bfi_read_expr(c, n, KEY_DURATION);
        bfi_emit(c, s);
    } else {
        bfi_compile_steps(c, n);
    }
    return bfi_end_routine(c, d);
}

static void compile_loop(compiler *c, const node *n, const actor_def *a, phase_def *p) {
    const routine **loop = KEEP(c, const routine *, item_count(n));
    if (!loop)
        return;
    if (node_is(n, NODE_EMPTY))
        FAIL(c, BF_PROBLEM_TYPE, n->at, "expected steps, but found nothing; for none, write []");
    for (int32_t i = 0; i < item_count(n); i++) {
        loop[i] = bfi_compile_root(c, item_at(n, i), a->id);
        notes_on(loop[i])->is_loop_entry = true;
    }
    p->loop = loop;
    p->loop_count = item_count(n);
}

// A percentage is of the pool.
static const expr *as_health(compiler *c, const expr *e, const node *n) {
    bounds b = bfi_bounds(e, 0);
    if (!e || !(bfi_is_percentage(e) || (strchr(n->text, '%') && b.known && b.most <= ONE))) {
        if (e && e->op == EXPR_CONSTANT && b.least > 0 && b.most < ONE)
            FAIL(c, BF_PROBLEM_VALUE, n->at, "this is less than one HP; for a share of the pool, write a percentage");
        else if (e && bfi_has_percentage(e))
            bfi_warning(&c->shop->report, BF_PROBLEM_VALUE, n->at,
                        "not all of these are percentages, so each counts as HP; add a %% to the rest");
        return e;
    }
    if (b.most > ONE)
        FAIL(c, BF_PROBLEM_VALUE, n->at, "health is never above 100%%");
    return bfi_apply(c, EXPR_MULTIPLY, TYPE_NUMBER, bfi_leaf(c, EXPR_MAX_HP, TYPE_NUMBER, 0), e, n->at);
}

static void compile_during(compiler *c, const node *n, const actor_def *a, phase_def *p) {
    c->unit = (unit){.owner = a->id};
    draft d = bfi_begin_routine(c, n);
    p->reactions = bfi_compile_reactions(c, node_get(n, "reactions"), HOME_PHASE);
    bfi_compile_script(c, node_get(n, "script"), HOME_PHASE);
    c->unit = (unit){.owner = a->id};
    bfi_compile_steps(c, node_get(n, "during"));
    bool needed = LENGTH(c->steps) > 0;
    bfi_emit(c, bfi_step(c, STEP_LINGER, n));
    const routine *during = bfi_end_routine(c, d);
    p->during = needed ? during : NULL;
}

static void check_pool(compiler *c, const node *n, const expr *hp) {
    bounds b = bfi_bounds(hp, 0);
    if (b.known && b.least <= 0)
        FAIL(c, BF_PROBLEM_VALUE, node_get(n, "hp")->at, "'hp' must be above 0");
}

static void compile_phase(compiler *c, const node *n, const actor_def *a, phase_def *p) {
    c->unit = (unit){.owner = a->id};
    if (!bfi_read_section(c, n, &bfi_phase_section, p))
        return;
    check_pool(c, n, p->hp);
    c->out->reads |= p->after ? READS_PHASE_TIME : 0;
    p->below = as_health(c, p->below, node_get(n, "below"));
    p->at_most = as_health(c, p->at_most, node_get(n, "at_most"));
    if (p->returns && (p->hp || !(p->below || p->at_most || p->condition)))
        FAIL(c, BF_PROBLEM_VALUE, node_get(n, "returns")->at,
             "only a phase with 'below', 'at_most' or 'if', and no 'hp', can return");
    if (p->name)
        bfi_declare(c, WORD_PHASE, name_text(&c->out->names, p->name));
    if (node_get(n, "idle"))
        p->idle = compile_pause(c, node_get(n, "idle"), a, 0);
    if (node_get(n, "loop"))
        compile_loop(c, node_get(n, "loop"), a, p);
    p->enter = bfi_compile_root(c, node_get(n, "enter"), a->id);
    if (p->enter)
        notes_on(p->enter)->duty = DUTY_ALL;
    p->exit = bfi_compile_root(c, node_get(n, "exit"), a->id);
    compile_during(c, n, a, p);
}

static int32_t find_phase(compiler *c, const node *name, const phase_def *phases, int32_t count) {
    bf_name id = bfi_read_word(c, name);
    suggestion near = bfi_suggestion(name->text);
    for (int32_t i = 0; i < count; i++) {
        if (id && phases[i].name == id)
            return i;
        bfi_suggest(&near, name_text(&c->out->names, phases[i].name));
    }
    if (id)
        bfi_error_unknown(&c->shop->report, BF_PROBLEM_UNKNOWN_NAME, name->at, "this actor has no phase", &near, NULL);
    return 0;
}

static void link_phases(compiler *c, const node *list, phase_def *phases, int32_t count) {
    for (int32_t i = count - 1; i >= 0; i--) {
        const node *named = node_get(item_at(list, i), "next");
        phases[i].next_count = named ? item_count(named) : i + 1 < count;
        int32_t *next = KEEP(c, int32_t, phases[i].next_count);
        if (!next)
            return;
        for (int32_t k = 0; k < phases[i].next_count; k++) {
            next[k] = named ? find_phase(c, item_at(named, k), phases, count) : i + 1;
            phases[next[k]].before = i;
        }
        phases[i].next = next;
        for (int32_t k = 0; k < i; k++) {
            if (phases[i].name && phases[i].name == phases[k].name)
                FAIL(c, BF_PROBLEM_DUPLICATE, node_get(item_at(list, i), "name")->at, "phase %d has this name too",
                     k + 1);
        }
    }
}

// `below: 50` is most likely a percentage without its sign.
static void check_thresholds(compiler *c, const node *list, const actor_def *a) {
    const expr *pool = a->hp;
    for (int32_t i = 0; i < a->phase_count; i++) {
        const phase_def *p = &a->phases[i];
        bounds size = bfi_bounds(pool, 0), threshold = bfi_bounds(p->below ? p->below : p->at_most, 0);
        if (i > 0 && p->before == i - 1 && size.known && threshold.known && threshold.least > size.most)
            bfi_warning(&c->shop->report, BF_PROBLEM_VALUE,
                        node_get(item_at(list, i), p->below ? "below" : "at_most")->at,
                        "this is more HP than the pool holds; for a percentage, add a %%");
        pool = p->hp ? p->hp : pool;
    }
}

void bfi_compile_phases(compiler *c, const node *n, actor_def *a) {
    const node *list = node_get(n, "phases");
    int32_t count = min32(item_count(list), MOST_PHASES);
    if (item_count(list) > MOST_PHASES)
        FAIL(c, BF_PROBLEM_LIMIT, list->at, "an actor can have at most 100 phases");
    phase_def shared = {.idle = compile_pause(c, node_get(n, "idle"), a, 0)};
    compile_loop(c, node_get(n, "loop"), a, &shared);
    a->intro = compile_pause(c, node_get(n, "intro"), a, c->out->known.intro);
    a->has_phases = count > 0;
    a->phase_count = max32(count, 1);
    phase_def *phases = KEEP(c, phase_def, a->phase_count);
    if (!phases)
        return;
    for (int32_t i = 0; i < a->phase_count; i++) {
        phases[i] = shared;
        if (i < count)
            compile_phase(c, item_at(list, i), a, &phases[i]);
    }
    link_phases(c, list, phases, count);
    a->phases = phases;
    const routine *first = a->intro ? a->intro : phases[0].loop_count > 0 ? phases[0].loop[0] : NULL;
    int32_t after_state = a->intro != NULL;
    a->starts_by_listening = first && first->step_count > after_state && first->steps[after_state].op == STEP_WAIT_FOR;
    a->has_health = a->hp || phases[0].hp;
    check_pool(c, n, a->hp);
    check_thresholds(c, list, a);
    for (int32_t i = 1; i < count && !a->has_health; i++) {
        if (phases[i].hp || phases[i].below || phases[i].at_most)
            FAIL(c, BF_PROBLEM_MISSING_KEY, item_at(list, 0)->at,
                 "later phases depend on health, so the actor or its first phase needs 'hp'");
    }
}
