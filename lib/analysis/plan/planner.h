// Plans a player's next few seconds by trying things on copies of the fight. Both bots and the prover use it.
// Its budgets count steps, so it plans the same on every machine.
#ifndef BF_PLANNER_H
#define BF_PLANNER_H

#include "analysis/search/rollout.h"

enum { CHECKPOINTS = 12, MOST_DOUBTS = 3, NOT_SOON = INT32_MAX };

// The rolls of each doubt: they cover small choices, and both ends of a range.
extern const dice bfi_other_dice[MOST_DOUBTS];

// The copies of a fight that a plan is tried on. Nothing in them outlasts a plan, so planners can take turns with them.
typedef struct plan_copies {
    companion as_companion;
    bf_allocator allocator;
    bf_fight *picture, *scratch, *checkpoints[CHECKPOINTS]; // the first is for the caller to plan from
} plan_copies;

// For fights with the same room as `options` give. NULL if memory runs out. The second is harmless on NULL.
plan_copies *bfi_plan_copies_create(const bf_encounter *encounter, bf_fight_options options);
void bfi_plan_copies_free(plan_copies *copies);

typedef struct plan_request {
    const bf_fight *fight;
    const dice *dice; // or NULL, for the rolls of the fight's own seed
    ghost *ghost;     // or NULL
    bf_actor who;
    int32_t elapsed; // ticks of the last plan that have gone by

    // Other states that the fight may be in. The plan should be safe in each until it could be told from `fight`.
    const bf_fight *doubts[MOST_DOUBTS];
    int32_t doubt_count;
    int32_t reaction, grace; // `grace` is how long it would like to have after that, to get out of the way

    const control *fixed; // the first controls, which it is too late to change
    int32_t fixed_count;
    int32_t rests_from, rests_until; // ticks on which it is to do nothing
    int32_t slip;                    // the plan should still work this many ticks early or late
    harm_limit limit;
    uint32_t spared; // actions not to use
    bool aims;
    bool is_careful; // it does not dodge or jump for a small gain, since a wait may end while it is busy with that

    int32_t horizon;          // in ticks; it looks further for an attack that has been announced
    int32_t patience;         // how many changes in a row may fail, while the plan is safe and gets somewhere
    int32_t effort;           // the most steps of a small fight that it may take
    int32_t lag;              // ticks by which the real fight may be ahead of this one
    int32_t allies;           // its own health is only a share of the party's
    int32_t effort_in_danger; // if this is more, it holds while the best line is hit
    const plan_copies *copies;
} plan_request;

// Ticks count from the request's, and NOT_SOON is beyond the plan.
typedef struct plan_result {
    int32_t hit_at, rolled_at;
    bf_name hit_by;
    bool is_lost, has_progress; // the first, if that hit is beyond the limit
    int64_t steps, work;        // the second counts a crowded step as several
    const bf_event *fault;      // one that a copy raised, or NULL
} plan_result;

typedef struct planner planner;

// For at most `longest_delay` fixed controls. Returns NULL if memory runs out; nothing allocates after that.
planner *bfi_planner_create(const bf_encounter *encounter, int32_t longest_delay, const bf_allocator *allocator);

// Harmless on NULL.
void bfi_planner_free(planner *p);

// Forgets the plan, and all that it has learnt.
void bfi_planner_reset(planner *p, uint64_t seed);

// Improves on what is left of the last plan.
plan_result bfi_plan(planner *p, const plan_request *request);

// The plan's control for a tick within its horizon.
control bfi_planned(const planner *p, int32_t tick);

// Returns the bytes that hold the plan, so that a search can keep them and put them back.
void *bfi_plan_bytes(planner *p, int32_t *size);

#endif
