// Turns actions into steps. A reference is written out where it stands, and equal results are then shared.
#include "bulletml_steps.h"

#include <stdlib.h>
#include <string.h>

static step_list *new_list(pattern *p) {
    step_list *list = pool_keep(&p->pool, heap_array(1, sizeof *list));
    list->older = p->newest_list;
    p->newest_list = list;
    return list;
}

static void add_block(const place *at, const json_t *origin, const char *text, step_list *steps) {
    step_list *list = at->list;
    list->items = heap_grow(list->items, list->count, sizeof *list->items);
    list->items[list->count++] = (step_line){origin, text, steps};
}

void add_step(const place *at, const json_t *origin, const char *text) {
    add_block(at, origin, text, NULL);
}

const term *read_at(const place *at, const json_t *element) {
    return term_read(at->pool, element, at->params);
}

const term *rolled_once(const place *at, const json_t *origin, const term *value) {
    if (!term_is_random(value))
        return value;
    const char *name = pool_format(at->pool, "roll%zu", at->list->count + 1);
    add_step(at, origin, pool_format(at->pool, "{let: {%s: %s}}", name, term_yaml(at->pool, value)));
    return term_name(at->pool, name);
}

const char *with_pair(term_pool *pool, const char *pairs, const char *key, const term *value) {
    return pool_format(pool, "%s%s%s: %s", pairs, *pairs ? ", " : "", key, term_yaml(pool, value));
}

static void translate_step(const place *at, const json_t *step);

static void translate_children(const place *at, const json_t *action) {
    pattern *p = at->pattern;
    const json_t *children = element_children(action), *child = NULL;
    size_t count = json_array_size(children);
    unsigned *wanted = heap_array(count + 1, sizeof *wanted);
    wanted[count] = at->wanted;
    for (size_t i = count; i-- > 0 && pattern_spend(p, action, 1);) {
        memory_use use = pattern_memory_use(p, json_array_get(children, i), at->depth);
        wanted[i] = use.reads | (wanted[i + 1] & ~use.writes);
    }
    FOR_EACH_ITEM (p->source, child, children) {
        place next = *at;
        next.wanted = wanted[each_child.index + 1];
        translate_step(&next, child);
    }
    free(wanted);
}

// In libBulletML a repeat runs at least once.
static void translate_repeat(const place *at, const json_t *repeat) {
    const json_t *body = element_part(repeat, "action");
    const term *times = term_whole(at->pool, read_at(at, element_child(repeat, "times")), true);
    start_sequences(at, repeat);
    place inner = *at;
    inner.list = new_list(at->pattern);
    inner.is_in_loop = true;
    inner.wanted |= pattern_memory_use(at->pattern, body, at->depth).reads;
    translate_step(&inner, body);
    if (inner.list->count > 0)
        add_block(at, repeat, pool_format(at->pool, "repeat: %s", term_text(times)), inner.list);
}

static bool is_same_list(pattern *p, const step_list *a, const step_list *b) {
    if (a->count != b->count || !pattern_spend(p, a->action, a->count))
        return false;
    for (size_t i = 0; i < a->count; i++) {
        const step_list *first = a->items[i].steps, *second = b->items[i].steps;
        if (strcmp(a->items[i].text, b->items[i].text) != 0 ||
            (first != second && (!first || !second || first->id || !is_same_list(p, first, second))))
            return false;
    }
    return true;
}

// What a `sequence` needs can differ from one use of an action to the next, so it may have several versions.
static step_list *shared_version(pattern *p, step_list *fresh) {
    for (size_t i = 0; i < p->action_count && pattern_spend(p, fresh->action, 1); i++) {
        step_list *old = p->actions[i];
        if (old->action == fresh->action && old->is_move == fresh->is_move && is_same_list(p, old, fresh))
            return old;
    }
    p->actions = heap_grow(p->actions, p->action_count, sizeof(step_list *));
    p->actions[p->action_count++] = fresh;
    fresh->id = pattern_new_id(p, source_text(fresh->action, "label"));
    return fresh;
}

static bool may_call(const place *at, const json_t *reference, const json_t *action) {
    source *s = at->pattern->source;
    for (const place *caller = at; caller; caller = caller->caller)
        if (caller->action == action)
            return source_fail(s, reference,
                               "the action '%s' leads back to itself, which is not supported; use <repeat>",
                               source_text(action, "label"));
    return at->depth < DEEPEST_CALL ||
           source_fail(s, reference, "actions can refer to others at most %d deep", DEEPEST_CALL);
}

// The boss calls an action as a move. A projectile cannot call moves, so there the label is a YAML anchor.
static void translate_call(const place *at, const json_t *reference) {
    pattern *p = at->pattern;
    const json_t *action = pattern_definition(p, reference);
    if (!may_call(at, reference, action))
        return;
    param_values names = {0};
    place inner = *at;
    inner.caller = at;
    inner.action = action;
    inner.depth++;
    inner.params = &names;
    inner.list = new_list(p);
    inner.list->action = action;
    inner.list->is_move = at->is_on_boss;
    inner.list->params = pattern_params(p, action);
    const char *pairs = "", *prefix = at->is_on_boss ? "" : pattern_param_prefix(p, action);
    for (size_t i = 0; i < MOST_PARAMS; i++) {
        if (!(inner.list->params >> i & 1))
            continue;
        const json_t *param = json_array_get(element_children(reference), i);
        names.items[i] = term_name(at->pool, pool_format(at->pool, "%sp%zu", prefix, i + 1));
        pairs = with_pair(at->pool, pairs, term_text(names.items[i]),
                          param ? read_at(at, param) : term_number(at->pool, 1));
    }
    translate_children(&inner, action);
    if (inner.list->count == 0)
        return;
    step_list *version = shared_version(p, inner.list);
    if (at->is_on_boss) {
        add_step(at, reference,
                 *pairs ? pool_format(at->pool, "{do: %s, with: {%s}}", version->id, pairs) : version->id);
        return;
    }
    if (*pairs)
        add_step(at, reference, pool_format(at->pool, "{let: {%s}}", pairs));
    add_block(at, reference, "", version);
}

// The emitters of a pattern stand for one enemy, so they vanish together.
static void translate_vanish(const place *at, const json_t *step) {
    const pattern *p = at->pattern;
    if (at->is_on_boss)
        return;
    for (size_t i = 0; i < p->top_count && at->script->is_top; i++)
        if (p->scripts[i] != at->script)
            add_step(at, step, pool_format(at->pool, "{vanish: %s}", p->scripts[i]->id));
    add_step(at, step, "{vanish: self}");
}

static void translate_step(const place *at, const json_t *step) {
    at->pool->origin = step;
    if (!pattern_spend(at->pattern, step, 10))
        return;
    if (element_is(step, "action")) {
        translate_children(at, step);
    } else if (element_is(step, "actionRef")) {
        translate_call(at, step);
    } else if (element_is(step, "repeat")) {
        translate_repeat(at, step);
    } else if (element_is(step, "wait")) {
        const term *ticks = term_whole(at->pool, read_at(at, step), false);
        add_step(at, step, pool_format(at->pool, "{wait: %s}", term_yaml(at->pool, ticks)));
    } else if (element_is(step, "vanish")) {
        translate_vanish(at, step);
    } else if (element_is(step, "fire") || element_is(step, "fireRef")) {
        translate_fire(at, step);
    } else if (element_is(step, "changeDirection")) {
        translate_change_of_direction(at, step);
    } else if (element_is(step, "changeSpeed")) {
        translate_change_of_speed(at, step);
    } else if (element_is(step, "accel")) {
        translate_accel(at, step);
    }
}

void pattern_translate(pattern *p, script *s) {
    param_values names = {0};
    unsigned written = 0;
    for (size_t i = 0; i < MOST_PARAMS; i++)
        if (s->params >> i & 1)
            names.items[i] = term_name(&p->pool, pool_format(&p->pool, "p%zu", i + 1));
    s->steps = new_list(p);
    const place at = {.pattern = p,
                      .pool = &p->pool,
                      .script = s,
                      .written = &written,
                      .list = s->steps,
                      .params = &names,
                      .action = s->element,
                      .is_on_boss = s->is_top && !p->needs_emitters};
    translate_children(&at, s->element);
}
