// What the parts of the planner share.
//
// A plan is a `line`: the controls of each tick up to a horizon, with a copy of the fight at every stride along it. An
// edit to a line is played from the last copy before it, and kept if it scores better.
#ifndef BF_PLAN_H
#define BF_PLAN_H

#include "analysis/bots/perfect/planner.h"
#include "analysis/search/inspect.h"
#include "analysis/search/rollout.h"
#include "base/random.h"

#include <string.h>

// A stride is a quarter of a second, within these bounds in ticks.
enum { MOST_STRIDES = 14, FEWEST_STRIDES = 5, SHORTEST_STRIDE = 4, LONGEST_STRIDE = 60 };

enum { NOT_HIT = INT32_MAX, NOT_YET = -COORD_MAX, ANY_RESULT = -1 };

// The work of one step of a small fight.
enum { STEP_WORK = 24 };

typedef struct control {
    uint32_t held; // a bit for each action
    int16_t x, z;
} control;

// What a line is judged by.
typedef enum measure {
    MEASURE_GAIN,
    MEASURE_HARM,
    MEASURE_DISTANCE, // from the objective
    MEASURE_COUNT
} measure;

// Each measure also counts for every tick that it has stood, so a gain is better early and harm better late.
typedef struct line_score {
    int64_t now[MEASURE_COUNT], sum[MEASURE_COUNT];
    int64_t stock;       // the part of the gain that is in its meters
    coord ground_height; // the height at which it last stood
    int32_t hit_at;      // the first tick of a hit, or NOT_HIT
    int32_t gained_at;   // the last tick on which it got nearer to winning
    int32_t rolled_at;   // the last tick of a roll
    int32_t died_at;     // or NOT_HIT
} line_score;

// A copy of the fight at one tick, and how it got there.
typedef struct checkpoint {
    bf_fight *fight;
    line_score score;
    control last;
} checkpoint;

// How a line fares under other rolls than its own.
typedef struct roll_risk {
    int32_t size;   // grows with the number of them under which it is hit, and with how soon
    int32_t hit_at; // the first such hit, or NOT_HIT
    int32_t until;  // how far it was tried
    int64_t result; // of the rolls that bring it
} roll_risk;

typedef struct line {
    struct line *parent; // it has the checkpoints up to `fork`
    int32_t fork;
    int32_t reached; // its last checkpoint; the way on from there was cut short, unless that is the horizon
    line_score outcome;
    roll_risk risk;
    checkpoint checkpoints[MOST_STRIDES + 1];
    control controls[MOST_STRIDES * LONGEST_STRIDE];
} line;

// Ticks in a line count from `origin`. Checkpoint 0 of the best line is at `first`, and checkpoint i at i strides.
struct planner {
    const bf_encounter *encounter;
    planner_options options;
    int32_t stride;

    bf_fight *present; // the best line at the real fight's tick, to notice when the two part
    bf_fight *scratch;
    step_score score; // of the last step on any copy
    line best, draft, trial;

    bf_actor who; // 0 until it has seen a fight
    const actor_def *kit;
    int64_t pace; // how far it walks in a tick
    uint64_t random;
    int64_t expected_roll; // the result that it expects of the first roll of every step, or ANY_RESULT
    int64_t steps;
    bf_event fault;
    int64_t work, debt; // steps, each weighed by how crowded the fight was; and what it has spent ahead of its budget
    int32_t origin, first, strides;
    int32_t surprised_at, gained_at;
    int32_t ticks_blocked; // for how many ticks the best line has ended in a hit
    int32_t hits_accepted; // how often it has found no way round a hit
    bool takes_hits;       // lines go on through hits, where otherwise the first ends them

    bf_actor goal;   // whose touch wins the fight, or 0
    int64_t nearest; // that it has come to the goal
    bool wanders;    // to `waypoint`, for want of anything better
    vec3 waypoint;

    control given;                           // on the last tick
    control committed[LONGEST_REACTION + 1]; // for the ticks from the real fight's up to `first`
};

static inline int32_t horizon(const planner *p) {
    return p->strides * p->stride;
}

// At least one tick.
static inline int32_t sixtieths(const planner *p, int32_t count) {
    return max32(count * p->stride / 15, 1);
}

// The first tick of the fight whose controls are still open.
static inline int32_t open_tick(const planner *p) {
    return p->origin + p->first;
}

// For how long it has gone without progress; below 0 while the best line has some in store. What has not come within
// two horizons may never come, so then it no longer counts.
static inline int32_t ticks_stalled(const planner *p) {
    int32_t waited = open_tick(p) - p->gained_at;
    return max32(min32(waited, open_tick(p) - p->best.outcome.gained_at), waited - 2 * MOST_STRIDES * p->stride);
}

// 0 until it has gone 20 s without progress, and then one more for every 10 s.
static inline int32_t stall_level(const planner *p) {
    return (int32_t)clamp64(ticks_stalled(p) / sixtieths(p, 600) - 1, 0, 8);
}

static inline int32_t draw(planner *p, int32_t count) {
    return (int32_t)random_below(&p->random, (uint64_t)max32(count, 1));
}

static inline bf_input input_for(control last, control next) {
    return (bf_input){next.x, next.z, next.held & ~last.held, last.held & ~next.held};
}

// line.c
const step_score *bfi_plan_step(planner *p, bf_fight *f, control last, control next, int64_t result);
void bfi_checkpoint_step(planner *p, checkpoint *m, control next);
const checkpoint *bfi_line_checkpoint(const line *l, int32_t index);
void bfi_line_branch(const planner *p, line *child, line *parent);
void bfi_line_play(planner *p, line *l, int32_t from); // from the last checkpoint at or before that tick
void bfi_line_adopt(const planner *p, line *child);    // its parent becomes it

// other_rolls.c
void bfi_check_other_rolls(planner *p, line *l);
bool bfi_survives_risk(planner *p, const line *l, roll_risk risk); // it need not have been played
void bfi_review_risk(planner *p);                                  // of the best line, if that is out of date

// judge.c
void bfi_judge_step(const planner *p, checkpoint *m, control next);
void bfi_judge_position(const planner *p, checkpoint *m);
int64_t bfi_total_score(const planner *p, const line_score *t, bool with_harm);

// objective.c
vec3 bfi_objective(const planner *p, const bf_fight *f, const actor_view *me);
int64_t bfi_way_to(const planner *p, vec3 from, vec3 to); // in sixteenths of a tick's walk
void bfi_find_goal(planner *p);
bool bfi_review_objective(planner *p); // true if it has changed

// edits.c. Each changes the controls of a new branch, and returns the first tick that it touched.
int32_t bfi_edit_to_evade(planner *p, line *l, int32_t hit, int32_t deepest);
int32_t bfi_edit_to_gain(planner *p, line *l);
int32_t bfi_edit_to_start_over(planner *p, line *l, int32_t hit);
void bfi_edit_tail(planner *p, int32_t from);

// search.c
void bfi_improve_plan(planner *p);

#endif
