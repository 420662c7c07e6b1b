// Works an expression out as far as it can with no fight, from a few things that are known of the actor.
#ifndef BF_ASSUME_H
#define BF_ASSUME_H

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

#endif
