// Finds a pattern's top actions, and translates them and every bullet that they lead to.
#include "bulletml.h"

#include "formats.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_TOPS = 32, MOST_KINDS = 1000 };

// What the arena and its kit define, and what YAML or a step would not read as a name.
static const char *const taken_ids[] = {
    "bullet", "emitter", "needle", "bomb", "all", "self", "null", "true", "false", "yes", "no", "on", "off", "y", "n",
};

const char *pattern_new_id(pattern *p, const char *label) {
    const char *stem = id_from(p->source, label);
    stem = stem ? stem : "unnamed";
    const char *id = stem;
    for (int n = 2; json_object_get(p->ids, id) && pattern_spend(p, p->pool.origin, 1); n++)
        id = pool_format(&p->pool, "%s_%d", stem, n);
    json_object_set_new(p->ids, id, json_true());
    return id;
}

static script *add_script(pattern *p, const json_t *element, const char *label) {
    script *s = pool_keep(&p->pool, heap_array(1, sizeof *s));
    *s = (script){.element = element, .id = pattern_new_id(p, label), .prefix = ""};
    p->scripts = heap_grow(p->scripts, p->script_count, sizeof(script *));
    p->scripts[p->script_count++] = s;
    if (p->script_count > MOST_KINDS)
        source_fail(p->source, element, "a pattern can have at most %d kinds of bullet", MOST_KINDS);
    return s;
}

script *pattern_kind(pattern *p, const json_t *bullet, const char *firer) {
    const char *label = source_text(bullet, "label");
    const json_t *action = element_part(bullet, "action"), *child = NULL;
    for (size_t i = p->top_count; i < p->script_count; i++)
        if (p->scripts[i]->element == bullet)
            return p->scripts[i];
    if (!*label && !action)
        return NULL;
    if (!*label)
        label = element_is(action, "actionRef") ? pool_format(&p->pool, "%s bullet", source_text(action, "label"))
                                                : pool_format(&p->pool, "%s bullet", firer);
    script *s = add_script(p, bullet, label);
    // Its direction and speed are worked out by whoever fires it.
    FOR_EACH_ITEM (p->source, child, element_children(bullet)) {
        if (element_is(child, "action") || element_is(child, "actionRef"))
            s->params |= pattern_params(p, child);
    }
    return s;
}

// Two labels can give one id, such as "Fan" and "fan".
const char *pattern_param_prefix(pattern *p, const json_t *action) {
    const char *label = source_text(action, "label"), *id = id_from(p->source, label);
    id = id ? id : "unnamed";
    if (!json_object_get(p->labels_by_id, id))
        json_object_set_new(p->labels_by_id, id, json_object());
    json_t *labels = json_object_get(p->labels_by_id, id);
    if (!json_object_get(labels, label))
        json_object_set_new(labels, label, json_integer((json_int_t)json_object_size(labels) + 1));
    int number = (int)json_integer_value(json_object_get(labels, label));
    return number == 1 ? pool_format(&p->pool, "%s_", id) : pool_format(&p->pool, "%s__%d_", id, number);
}

// Whether the steps change or read their runner's own flight, or end it early. `is_last` says that nothing follows.
static bool needs_emitter(pattern *p, const json_t *element, bool is_last, int depth) {
    const json_t *definition = pattern_definition(p, element), *child = NULL;
    depth += definition != element;
    if (element_is(definition, "fire")) {
        const json_t *bullet = pattern_definition(p, element_part(definition, "bullet"));
        return element_has_type(element_child(definition, "speed"), "relative") ||
               element_has_type(element_child(bullet, "speed"), "relative");
    }
    if (element_is(element, "changeSpeed") || element_is(element, "changeDirection") || element_is(element, "accel"))
        return true;
    if (element_is(element, "vanish"))
        return !is_last;
    const json_t *children = element_children(definition);
    FOR_EACH_ITEM (p->source, child, children) {
        bool ends = is_last && each_child.index + 1 == json_array_size(children) && element_is(definition, "action");
        if (depth <= DEEPEST_CALL && pattern_spend(p, child, 1) && needs_emitter(p, child, ends, depth))
            return true;
    }
    return false;
}

static bool is_top(const json_t *element) {
    return element_is(element, "action") && strncmp(source_text(element, "label"), "top", 3) == 0;
}

// On the frame on which one top action vanishes, the others still run. So those that vanish go last.
static void find_tops(pattern *p, const json_t *root) {
    const json_t *child = NULL;
    for (int vanishes = 0; vanishes < 2; vanishes++) {
        FOR_EACH_ITEM (p->source, child, element_children(root)) {
            if (is_top(child) && (element_child(child, "vanish") != NULL) == vanishes)
                add_script(p, child, source_text(child, "label"))->is_top = true;
            if (p->script_count > MOST_TOPS)
                source_fail(p->source, child, "a pattern can have at most %d top actions", MOST_TOPS);
        }
    }
    p->top_count = p->script_count;
    if (p->top_count == 0)
        source_fail(p->source, root, "no <action> has a label that starts with 'top', so nothing would run");
    for (size_t i = 0; i < p->top_count; i++)
        p->needs_emitters |= needs_emitter(p, p->scripts[i]->element, p->top_count == 1, 0);
    for (size_t i = 0; i < p->top_count && p->top_count > 1 && !p->needs_emitters; i++)
        p->scripts[i]->prefix = pool_format(&p->pool, "%s_", p->scripts[i]->id);
}

static void free_pattern(pattern *p) {
    for (step_list *list = p->newest_list; list; list = list->older)
        free(list->items);
    pool_free(&p->pool);
    free(p->scripts);
    free(p->actions);
    json_decref(p->labels);
    json_decref(p->ids);
    json_decref(p->labels_by_id);
}

char *import_bulletml(source *s, json_t *root, const command_line *line) {
    pattern p = {.source = s,
                 .pool = {.source = s},
                 .labels = json_object(),
                 .ids = json_object(),
                 .labels_by_id = json_object()};
    (void)line;
    p.is_horizontal = element_has_type(root, "horizontal");
    for (size_t i = 0; i < COUNT_OF(taken_ids); i++)
        json_object_set_new(p.ids, taken_ids[i], json_true());
    pattern_check(&p, root);
    find_tops(&p, root);
    for (size_t i = 0; i < p.script_count && !s->failed; i++)
        pattern_translate(&p, p.scripts[i]);
    if (!p.has_shots)
        source_warn(s, root, "this pattern fires no bullet");
    char *yaml = s->failed ? NULL : pattern_write(&p);
    free_pattern(&p);
    return yaml;
}
