#include "analysis/check/ranges.h"

// For a comparison of a value with a constant, returns the value, and in `asked` the range that makes it true.
static const expr *compared_value(const expr *e, value_range *asked) {
    if ((e->op != EXPR_LESS && e->op != EXPR_AT_MOST && e->op != EXPR_EQUAL) || e->args[0]->type != TYPE_NUMBER)
        return NULL;
    bool is_first = e->args[1]->op == EXPR_CONSTANT;
    if (!is_first && e->args[0]->op != EXPR_CONSTANT)
        return NULL;
    decimal limit = e->args[is_first]->constant.number, strictness = e->op == EXPR_LESS;
    *asked =
        is_first ? (value_range){-DECIMAL_MAX, limit - strictness} : (value_range){limit + strictness, DECIMAL_MAX};
    if (e->op == EXPR_EQUAL)
        *asked = (value_range){limit, limit};
    return e->args[!is_first];
}

static bool overlap(value_range a, value_range b) {
    return a.least <= b.most && b.least <= a.most;
}

static decimal constant_or(const expr *e, decimal missing, decimal unknown) {
    if (!e)
        return missing;
    return e->op == EXPR_CONSTANT ? e->constant.number : unknown;
}

static comparison_limits limits_of_meter(const bf_encounter *encounter, const expr *value, const actor_def *a) {
    const meter_def *m = is_about_self(value) ? bfi_find_meter(a, value) : NULL;
    if (!m || (m->min && m->min->op != EXPR_CONSTANT))
        return (comparison_limits){0};
    return (comparison_limits){name_text(&encounter->names, m->id),
                               .range = {constant_or(m->min, 0, 0), constant_or(m->max, DECIMAL_MAX, DECIMAL_MAX)}};
}

// Of an actor that is gone, the phase is 0.
static comparison_limits limits_of_phase(const bf_encounter *encounter, const expr *value, const actor_def *a,
                                         int32_t phase) {
    const expr *who = sole_selection(value->subject);
    if (!is_about_self(value))
        return who->op == EXPR_KIND
                   ? (comparison_limits){"phase", .range = {0, encounter->actors[who->index].phase_count * DECIMAL_ONE}}
                   : (comparison_limits){0};
    value_range any = {DECIMAL_ONE, a->phase_count * DECIMAL_ONE},
                only = {(phase + 1) * DECIMAL_ONE, (phase + 1) * DECIMAL_ONE};
    return (comparison_limits){"phase", .range = phase < 0 ? any : only};
}

static comparison_limits limits_of_value(const expr *value) {
    static const struct {
        expr_op op;
        const char *word;
        decimal most;
    } never_negative[] = {
        {EXPR_HP, "hp", DECIMAL_MAX},
        {EXPR_TIME, "time", DECIMAL_MAX},
        {EXPR_AGE, "age", DECIMAL_MAX},
        {EXPR_PHASE_TIME, "phase_time", DECIMAL_MAX},
        {EXPR_DISTANCE, "distance", DECIMAL_MAX},
        {EXPR_COUNT, "count", DECIMAL_MAX},
        {EXPR_ABS, "abs", DECIMAL_MAX},
        {EXPR_ANGLE, "angle", 180 * DECIMAL_ONE},
        {EXPR_FACING, "facing", DEGREES(360)},
        {EXPR_HEADING, "heading", DEGREES(360)},
    };
    for (int32_t i = 0; i < COUNT_OF(never_negative); i++) {
        if (never_negative[i].op == value->op)
            return (comparison_limits){never_negative[i].word, .range = {0, never_negative[i].most}};
    }
    return (comparison_limits){0};
}

comparison_limits bfi_limits_of(const bf_encounter *encounter, const expr *e, const actor_def *a, int32_t phase) {
    value_range asked;
    const expr *value = compared_value(e, &asked);
    if (!value)
        return (comparison_limits){0};
    comparison_limits found = limits_of_value(value);
    if (value->op == EXPR_PHASE)
        found = limits_of_phase(encounter, value, a, phase);
    else if (value->op == EXPR_FIELD)
        found = limits_of_meter(encounter, value, a);
    found.can_hold = overlap(found.range, asked);
    return found;
}

// Two rolls, or two selections that may roll, are never the same value.
static bool is_same(const expr *a, const expr *b) {
    if (!a || !b)
        return a == b;
    bool rolls = a->op == EXPR_RANGE || a->op == EXPR_RANDOM || a->op == EXPR_CHANCE || a->selector;
    bool same = !rolls && a->op == b->op && a->type == b->type && a->index == b->index && a->count == b->count &&
                is_same(a->subject, b->subject);
    if (same && a->op == EXPR_CONSTANT)
        return a->type == TYPE_POINT ? vec_equal(point_in(a->constant), point_in(b->constant))
                                     : a->constant.number == b->constant.number;
    for (int32_t i = 0; same && i < a->count; i++)
        same = is_same(a->args[i], b->args[i]);
    return same;
}

bool bfi_contradict(const expr *a, const expr *b, int64_t *work) {
    if (a->op == EXPR_AND)
        return bfi_contradict(a->args[0], b, work) || bfi_contradict(a->args[1], b, work);
    if (b->op == EXPR_AND)
        return bfi_contradict(b, a, work);
    *work += a->size;
    if (a->op == EXPR_NOT || b->op == EXPR_NOT)
        return a->op == EXPR_NOT ? is_same(a->args[0], b) : is_same(a, b->args[0]);
    value_range first, second;
    const expr *x = compared_value(a, &first), *y = compared_value(b, &second);
    return x && y && is_same(x, y) && !overlap(first, second);
}
