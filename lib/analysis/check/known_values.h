// What can be known of an expression with no fight: its value under a few assumptions, and the range of its values.
#ifndef BF_KNOWN_VALUES_H
#define BF_KNOWN_VALUES_H

#include "model/encounter.h"

typedef struct assumptions {
    int32_t phase; // from 0
    bool never_staggered, never_punishable;
    const bool *never_doing, *never_has; // by name, or NULL
} assumptions;

// False if the value depends on more than is given.
bool bfi_known_value(const expr *e, const assumptions *given, datum *value);

// A NULL condition holds.
bool bfi_can_hold(const expr *condition, const assumptions *given);

// Whether its `vulnerable` and one of its hurtboxes can hold.
bool bfi_can_be_hit(const actor_def *a, const assumptions *given);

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
