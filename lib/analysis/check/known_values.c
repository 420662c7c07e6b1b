#include "analysis/check/known_values.h"

// `decider` is the value with which one side settles the matter alone.
static bool known_either(const expr *e, const assumptions *given, bool decider, datum *value) {
    bool all_known = true;
    for (int32_t i = 0; i < e->count; i++) {
        bool known = bfi_known_value(e->args[i], given, value);
        if (known && (value->number != 0) == decider)
            return true;
        all_known &= known;
    }
    return all_known;
}

static bool known_arithmetic(const expr *e, const assumptions *given, datum *value) {
    datum operands[MOST_OPERANDS] = {0};
    for (int32_t i = 0; i < e->count; i++) {
        if (i == MOST_OPERANDS || !bfi_known_value(e->args[i], given, &operands[i]))
            return false;
    }
    return bfi_operate(e->op, operands, value);
}

static bool is_never(const bool *by_name, const expr *e) {
    return by_name && e->args[0]->op == EXPR_CONSTANT && by_name[e->args[0]->constant.id];
}

bool bfi_known_value(const expr *e, const assumptions *given, datum *value) {
    bool is_own = is_about_self(e);
    *value = truth_value(false);
    switch (e->op) {
    case EXPR_CONSTANT: *value = e->constant; return true;
    case EXPR_AND:
    case EXPR_OR: return known_either(e, given, e->op == EXPR_OR, value);
    case EXPR_IF:
        return bfi_known_value(e->args[0], given, value) &&
               bfi_known_value(e->args[value->number ? 1 : 2], given, value);
    case EXPR_PHASE: *value = whole_value(given->phase + 1); return is_own;
    case EXPR_STAGGERED: return is_own && given->never_staggered;
    case EXPR_PUNISHABLE: return is_own && given->never_punishable;
    case EXPR_DOING: return is_own && is_never(given->never_doing, e);
    case EXPR_HAS: return is_never(given->never_has, e);
    default: return e->op <= LAST_ARITHMETIC_OP && known_arithmetic(e, given, value);
    }
}

bool bfi_can_hold(const expr *condition, const assumptions *given) {
    datum value;
    return !condition || !bfi_known_value(condition, given, &value) || value.number != 0;
}

bool bfi_can_be_hit(const actor_def *a, const assumptions *given) {
    bool is_exposed = false;
    for (int32_t i = 0; i < a->hurtbox_count; i++)
        is_exposed |= !a->hurtboxes[i].guard && bfi_can_hold(a->hurtboxes[i].condition, given);
    return is_exposed && bfi_can_hold(a->vulnerable, given);
}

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
