// Plays one player, tick by tick. It keeps its own picture of the fight, which makes its own rolls, and plans in that.
// It looks at the real fight only to see whether the picture is still true. Nobody can foresee a party, so one of a
// party takes a fresh picture for each plan, and all who play one fight use the same copies of it.
#ifndef BF_PLAYER_H
#define BF_PLAYER_H

#include "analysis/plan/planner.h"

typedef struct player_options {
    // What shows on a tick can change the input this many ticks later. With 0 it sees the whole state, and otherwise
    // only what an observation holds.
    int32_t reaction;
    fixed jitter;                      // the standard deviation of its timing, in ticks
    int32_t patience, effort, horizon; // as in a plan_request
    int32_t income;                    // the work that a whole party may do for each tick, on average; 0 for any
    harm_limit limit;
    bf_allocator allocator;
} player_options;

typedef struct player player;

// NULL if memory runs out. It allocates its copies when it first plays alone, and again for a fight with other room.
player *bfi_player_create(const bf_encounter *encounter, const player_options *options);

// Harmless on NULL.
void bfi_player_free(player *p);

void bfi_player_reset(player *p, uint64_t seed);

// Each gives the input for the next step. Call one of them once before each.
bf_error bfi_player_decide(player *p, bf_fight *fight, bf_actor who, control *input);
bf_error bfi_player_decide_by_sight(player *p, const bf_observation *seen, bf_actor who, control *input);

// The steps, the work and any fault of the last decision.
plan_result bfi_player_thought(const player *p);

#endif
