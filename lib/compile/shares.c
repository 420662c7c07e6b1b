// Shares and percentages. `25` in place of `25%` is a number too, so only its size gives the slip away.
#include "compile/compiler.h"

// The first of the arguments that `e` chooses its value from or between. If there are none, it is `e->count`.
static int32_t first_choice(const expr *e) {
    if (e->op == EXPR_PICK || e->op == EXPR_IF)
        return 1;
    return e->op == EXPR_RANGE || e->op == EXPR_RANDOM ? 0 : e->count;
}

static bool any_choice(const expr *e, bool (*test)(const expr *choice)) {
    if (e->op == EXPR_GLOBAL)
        return e->initial && any_choice(e->initial, test);
    for (int32_t i = first_choice(e); i < e->count; i++) {
        if (any_choice(e->args[i], test))
            return true;
    }
    return first_choice(e) == e->count && test(e);
}

static bool has_sign(const expr *e) {
    return e->unit == UNIT_PERCENT;
}

static bool lacks_sign(const expr *e) {
    return !has_sign(e) && bfi_bounds(e, 0).least > ONE;
}

bool bfi_is_percentage(const expr *e) {
    if (e->op == EXPR_GLOBAL)
        return e->initial && bfi_is_percentage(e->initial);
    bool chooses = e->op == EXPR_PICK || e->op == EXPR_IF || e->op == EXPR_RANGE;
    return has_sign(e) || (chooses && bfi_is_percentage(e->args[e->count - 1]));
}

bool bfi_has_percentage(const expr *e) {
    return any_choice(e, has_sign);
}

// It is no error, since such files loaded in release 1.0, and a few shares can be meant to exceed 1.
void bfi_warn_of_share(compiler *c, const expr *e, location at) {
    if (any_choice(e, lacks_sign))
        bfi_warning(&c->shop->report, BF_PROBLEM_VALUE, at,
                    "a share above 1 is more than 100%%; for a percentage, add a %%");
}

void bfi_check_share(compiler *c, const expr *e, const node *n) {
    if (e && n)
        bfi_warn_of_share(c, e, n->at);
}

void bfi_limit_share(compiler *c, const expr *e, const node *n, const char *what) {
    if (bfi_bounds(e, 0).least > ONE)
        FAIL(c, BF_PROBLEM_VALUE, n->at, "%s is at most 1; for a percentage, add a %%", what);
    else
        bfi_check_share(c, e, n);
}
