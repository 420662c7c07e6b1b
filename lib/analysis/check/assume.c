#include "analysis/check/assume.h"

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
    bool is_own = !e->subject || e->subject->op == EXPR_SELF;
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
