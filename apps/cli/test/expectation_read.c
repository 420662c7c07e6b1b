// Reads expectations, and refuses those that could not fail.
#include "expectation.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

static expectation *add(expectation_list *list, expectation_kind kind, const char *path) {
    list->items = heap_grow(list->items, list->count, sizeof *list->items);
    expectation *e = &list->items[list->count++];
    *e = (expectation){.kind = kind, .path = heap_format("%s", path), .ticks = {0, HUGE_VAL}, .times = {1, HUGE_VAL}};
    return e;
}

static bool has_only(scenario *s, const char *path, const char *const *keys) {
    for (int32_t i = 0; i < bf_encounter_count(s->file->tree, path); i++) {
        const char *key = bf_encounter_key(s->file->tree, path, i), *const *known = keys;
        while (*known && strcmp(*known, key) != 0)
            known++;
        if (!*known)
            return scenario_refuse(s, (spot){path, key}, "`%s` does not go with `%s`", key, keys[0]);
    }
    return true;
}

static bool is_played(scenario *s, spot at, double tick) {
    return tick < s->tick_limit ||
           scenario_refuse(s, at, "tick %d never runs: the scenario's last is %d; raise `ticks`", (int)tick,
                           (int)s->tick_limit - 1);
}

static bool read_ticks(scenario *s, expectation *e) {
    spot at = {e->path, "at"};
    e->has_ticks = spot_is_given(s, at);
    return read_span(s, at, A_TICK, &e->ticks) &&
           is_played(s, at, isinf(e->ticks.most) ? e->ticks.least : e->ticks.most);
}

static bool read_only_at(scenario *s, expectation *e) {
    spot at = {e->path, "only_at"};
    name_list items = spot_items(s, at);
    bool is_valid = items.count > 0 || scenario_refuse(s, at, "`only_at` needs a tick; for none, write `never`");
    e->only_at = heap_array(items.count, sizeof *e->only_at);
    for (size_t i = 0; is_valid && i < items.count; i++) {
        spot item = {items.items[i], NULL};
        double tick = 0;
        is_valid = read_number(s, item, A_TICK, &tick) && is_played(s, item, tick) &&
                   (i == 0 || tick >= e->only_at[i - 1] || scenario_refuse(s, item, "list the ticks in rising order"));
        e->only_at[e->only_at_count++] = (int32_t)tick;
    }
    name_list_free(&items);
    return is_valid;
}

static bool read_event(scenario *s, expectation_list *list, const char *path) {
    spot type = {path, "event"}, times = {path, "times"};
    if (spot_is_given(s, (spot){path, "only_at"})) {
        expectation *e = add(list, EXPECT_TICKS, path);
        if (spot_is_given(s, times) || spot_is_given(s, (spot){path, "at"}))
            return scenario_refuse(s, (spot){path, "only_at"},
                                   "`only_at` lists every tick, so it takes no `at` or `times`");
        return filter_read(s, type, KEYS("event", "only_at", "tolerance"), &e->filter) && read_only_at(s, e);
    }
    expectation *e = add(list, EXPECT_EVENT, path);
    if (!filter_read(s, type, KEYS("event", "at", "times", "tolerance"), &e->filter) || !read_ticks(s, e) ||
        !read_span(s, times, A_COUNT, &e->times))
        return false;
    return e->times.least > 0 || !isinf(e->times.most) || scenario_refuse(s, times, "any number of times cannot fail");
}

static bool read_never(scenario *s, expectation_list *list, const char *path) {
    expectation *e = add(list, EXPECT_EVENT, path);
    e->times = (span){0, 0};
    return filter_read(s, (spot){path, "never"}, KEYS("never", "at", "tolerance"), &e->filter) && read_ticks(s, e);
}

static bool read_step(scenario *s, expectation_list *list, const char *path) {
    expectation *e = add(list, EXPECT_STEP, path);
    spot type = {path, "event"};
    if (!spot_is_given(s, type))
        return scenario_refuse(s, type, "each item of `in_order` needs an `event`");
    return filter_read(s, type, KEYS("event", "at", "tolerance"), &e->filter) && read_ticks(s, e);
}

static bool read_order(scenario *s, expectation_list *list, const char *path) {
    spot at = {path, "in_order"};
    name_list steps = spot_items(s, at);
    add(list, EXPECT_ORDER, path)->step_count = steps.count;
    bool is_valid = has_only(s, path, KEYS("in_order")) &&
                    (steps.count >= 2 || scenario_refuse(s, at, "`in_order` needs two events or more"));
    for (size_t i = 0; i < steps.count; i++)
        is_valid = read_step(s, list, steps.items[i]) && is_valid;
    name_list_free(&steps);
    return is_valid;
}

// Reads the watch once, to learn its type.
// A mistake is reported where the expression first stands.
static const bf_watch *watch_for(scenario *s, expectation_list *list, spot at) {
    const char *text = spot_text(s, at);
    for (size_t i = 0; i < list->expression_count; i++)
        if (strcmp(list->expressions[i].text, text) == 0)
            return list->expressions[i].watch;
    list->has_too_many = list->expression_count == MOST_EXPRESSIONS;
    if (list->has_too_many) {
        scenario_refuse(s, at, "a scenario can have at most %d different expressions; split it", MOST_EXPRESSIONS);
        return NULL;
    }
    bf_diagnostics why;
    bf_watch *watch = bf_watch_create(s->encounter, text, &why);
    list->expressions[list->expression_count++] = (compiled_expression){text, watch};
    for (int32_t i = 0; i < why.count; i++)
        if (why.items[i].severity == BF_SEVERITY_ERROR)
            scenario_refuse(s, at, "%s", why.items[i].message);
    bf_diagnostics_free(&why);
    return watch;
}

static bool compile_watch(scenario *s, expectation_list *list, spot at, expectation *e, bf_reading *first) {
    e->expression = spot_text(s, at);
    e->watch = watch_for(s, list, at);
    return e->watch && (bf_watch_read(e->watch, s->fight, 0, first) == BF_OK ||
                        scenario_refuse(s, at, "an expression needs an actor in the arena to be `self`"));
}

static bool read_value(scenario *s, expectation_list *list, const char *path) {
    static const value_kind kinds[] = {[BF_READING_NUMBER] = VALUE_NUMBER,
                                       [BF_READING_CONDITION] = VALUE_CONDITION,
                                       [BF_READING_POINT] = VALUE_POINT,
                                       [BF_READING_ACTOR] = VALUE_ACTOR,
                                       [BF_READING_NAME] = VALUE_NAME};
    expectation *e = add(list, EXPECT_VALUE, path);
    spot is = {path, "is"};
    bf_reading first;
    if (!has_only(s, path, KEYS("value", "is", "at", "tolerance")) ||
        !compile_watch(s, list, (spot){path, "value"}, e, &first))
        return false;
    if (!spot_is_given(s, is))
        return scenario_refuse(s, is, "`value` needs `is`; for a condition that must hold, write `that`");
    return wanted_read(s, is, kinds[first.type], NULL, &e->wanted) && read_ticks(s, e);
}

static bool read_that(scenario *s, expectation_list *list, const char *path) {
    expectation *e = add(list, EXPECT_VALUE, path);
    spot at = {path, "that"};
    bf_reading first;
    e->wanted = (wanted_value){.kind = VALUE_CONDITION, .range = {1, 1}, .text = heap_format("true")};
    if (!has_only(s, path, KEYS("that", "at")) || !compile_watch(s, list, at, e, &first))
        return false;
    if (first.type != BF_READING_CONDITION)
        return scenario_refuse(s, at, "`that` takes a condition; for any other expression, write `value` and `is`");
    return read_ticks(s, e);
}

static bool read_expectation(scenario *s, expectation_list *list, const char *path) {
    static const struct {
        const char *key;
        bool (*read)(scenario *, expectation_list *, const char *);
    } forms[] = {{"event", read_event},
                 {"never", read_never},
                 {"in_order", read_order},
                 {"value", read_value},
                 {"that", read_that}};
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        if (spot_is_given(s, (spot){path, forms[i].key}))
            return forms[i].read(s, list, path);
    return scenario_refuse(s, (spot){path, NULL},
                           "an expectation needs `event`, `never`, `in_order`, `value` or `that`");
}

bool expectations_read(scenario *s, expectation_list *list) {
    name_list items = spot_items(s, (spot){s->path, "expect"});
    bool is_valid =
        items.count > 0 || spot_is_given(s, (spot){s->path, "result"}) ||
        scenario_refuse(s, (spot){s->path, NULL}, "this scenario cannot fail: give it `expect` or `result`");
    for (size_t i = 0; i < items.count && !list->has_too_many; i++)
        is_valid = read_expectation(s, list, items.items[i]) && is_valid;
    name_list_free(&items);
    for (size_t i = 0; i < list->count; i++)
        list->allows_faults |= list->items[i].filter.type == BF_EVENT_FAULT && list->items[i].times.most > 0;
    return is_valid;
}

void expectations_free(expectation_list *list) {
    for (size_t i = 0; i < list->count; i++) {
        expectation *e = &list->items[i];
        filter_free(&e->filter);
        free(e->only_at);
        free(e->wanted.text);
        free(e->wrong_value);
        free(e->path);
    }
    for (size_t i = 0; i < list->expression_count; i++)
        bf_watch_free(list->expressions[i].watch);
    free(list->items);
}
