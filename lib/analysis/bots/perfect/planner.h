// Plays one player by stepping copies of the fight. The copies make their own rolls, so it never sees the real fight's
// future. All its budgets count steps, so it plays the same on every machine.
#ifndef BF_PLANNER_H
#define BF_PLANNER_H

#include <bossfight/bot.h>
#include <bossfight/events.h>
#include <stdbool.h>

enum { LONGEST_REACTION = 600 };

typedef struct planner_options {
    uint64_t seed;
    // The input for tick t depends only on the fight as it was before step t - reaction, and on its own inputs since.
    // So it changes no control in its first `reaction` ticks. From 0 to LONGEST_REACTION.
    int32_t reaction;
    // It never trades a hit for progress, and searches harder for a way round one. A hit is damage to the player, or a
    // BF_EVENT_HIT on it with BF_OUTCOME_HIT.
    bool hitless;
    bf_allocator allocator;
} planner_options;

typedef struct planner planner;

// NULL for a reaction out of range, or if memory runs out.
planner *bfi_planner_create(const bf_encounter *encounter, const planner_options *options);

// Harmless on NULL.
void bfi_planner_free(planner *p);

// Forgets the fight so far.
void bfi_planner_reset(planner *p, uint64_t seed);

// The controls for the next step, for bf_actor_input; each axis of the stick is -1, 0 or 1. Call it once before each
// step with the fight as it is now: it keeps the delay itself. It allocates its copies on the first call, and again for
// a fight with other room. BF_ERROR_MISMATCH for a fight of another encounter.
bf_error bfi_planner_decide(planner *p, const bf_fight *fight, bf_actor who, bf_input *input);

// How many ticks it has run on copies since it was made or reset.
int64_t bfi_planner_steps(const planner *p);

// The last fault that a copy has raised since then, or NULL.
const bf_event *bfi_planner_fault(const planner *p);

#endif
