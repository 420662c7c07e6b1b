// The values that an expression can take, and what that means for comparisons with a constant.
#ifndef BF_RANGES_H
#define BF_RANGES_H

#include "model/encounter.h"

// Both ends are included.
typedef struct value_range {
    decimal least, most;
} value_range;

typedef struct comparison_limits {
    const char *word; // for the value that is compared; NULL if this is no comparison, or the value has no known range
    value_range range;
    bool can_hold;
} comparison_limits;

// `a` tests the comparison, in this phase; or in any, if that is below 0.
comparison_limits bfi_limits_of(const bf_encounter *encounter, const expr *e, const actor_def *a, int32_t phase);

// Returns true if the two conditions cannot both hold. It adds what it has done to `work`.
bool bfi_contradict(const expr *a, const expr *b, int64_t *work);

// Takes off what only picks the first of a selection. `who` may be NULL.
static inline const expr *sole_selection(const expr *who) {
    while (who && (who->op == EXPR_LIST || who->op == EXPR_FIRST) && who->count == 1)
        who = who->args[0];
    return who;
}

static inline bool is_about_self(const expr *e) {
    return !e->subject || e->subject->op == EXPR_SELF;
}

#endif
