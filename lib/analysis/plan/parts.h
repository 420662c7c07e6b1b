// What the parts of the planner share. A plan is a line of orders, one for each tick. An order can name a place or an
// actor, so that it still means the same when an earlier part of the line has changed.
#ifndef BF_PLAN_PARTS_H
#define BF_PLAN_PARTS_H

#include "analysis/plan/planner.h"
#include "analysis/search/inspect.h"
#include "base/random.h"

enum { MOST_MOMENTS = 32, MOST_HITS = 4, HABITS = 16, LONGEST_PLAN_SECONDS = 10 };

enum { WAY_STICK, WAY_PLACE, WAY_TOWARD };

typedef struct order {
    coord x, z;    // the stick; or a place in the plane of the view; or how near to go
    uint32_t held; // a bit for each action
    bf_actor whom; // whom it goes toward and aims at; 0 for the objective's place
    uint8_t way;
    uint8_t hop; // the action, from 1, with which it gets over what is in the way
} order;

// An order, and what came of it when the line was last played.
typedef struct beat {
    order order;
    control control;
    vec3 place;    // before the tick
    uint32_t look; // a hash of the tick's events
} beat;

// All that happens is weighed by how long before twice the horizon it does, so a gain is better early and harm late.
typedef struct line_score {
    int64_t gain, harm, distance;
    int64_t stock_gain; // the part of the gain that comes of meters and places, and not of events
    int32_t hit_count, hits[MOST_HITS];
    int32_t rolled_at;
    bf_name hit_by; // the first
    uint32_t held;
    vec3 place;
    coord ground_height; // at which it last stood
    bool has_progress, is_lost, is_over, is_grounded, is_rising;
} line_score;

typedef struct line {
    line_score score;
    int64_t early_worth; // up to the end of the part that is about to be played
    int64_t risk;        // what that part loses under slips and doubts
    int32_t risk_at;     // the first hit under those
    int32_t edited_from;
    int32_t stalled; // ticks since the fight last got anywhere
    int64_t foes_left, nearest;
    bf_actor nearest_to;
    int32_t length;
    beat beats[];
} line;

// The best line at the start of each stride.
typedef struct checkpoint {
    bf_fight *fight;
    line_score score;
} checkpoint;

typedef struct objective {
    bf_actor actor; // or 0
    vec3 place;
    bool is_far_end; // of a stage, or a place to stand: it must be reached, and not only neared
} objective;

// How far each square of the level is from the objective.
typedef struct ways {
    lattice grid;
    int32_t goal, jump; // a square, and a height in squares
    uint64_t off;
    bool is_of_use;
    int32_t *cost, *queue;
    uint8_t *lift, *flags;
} ways;

struct planner {
    const bf_encounter *encounter;
    bf_allocator allocator;
    bf_fight *scratch;
    checkpoint checkpoints[CHECKPOINTS];
    line *best, *draft, *trial;
    int32_t longest;
    uint64_t random;

    // What it has learnt. A habit is the seed of a change that worked: against one attack, or to hurt a foe.
    const actor_def *kit; // NULL until it has planned
    uint64_t evasions[HABITS], attacks[HABITS];
    ways ways;

    // The plan that is being made.
    plan_request request;
    plan_result result;
    bf_event fault;
    step_score step; // the last, on any copy
    int32_t horizon, stride, reached;
    int32_t early_end, doubts_end;               // slips are tried up to the first, and rolls up to the second
    int32_t moments[MOST_MOMENTS], moment_count; // ticks of the best line on which a foe does something
    coord pace;
    bool is_wounded;                   // so a way to heal is worth looking for
    uint32_t evasive, charges, spared; // actions that defend or move, whose release matters, and not to use
    objective objective;
    bf_actor named; // whom the file's advice says to attack, or a power-up to fetch; or 0
};

// 0 until it has gone 20 s without progress, and then one more for every 10 s.
static inline int32_t stall_level(const planner *p) {
    return (int32_t)clamp64(p->best->stalled / sixtieths(p->encounter, 600) - 1, 0, 8);
}

static inline int32_t draw(uint64_t *random, int64_t count) {
    return (int32_t)random_below(random, (uint64_t)clamp64(count, 1, INT32_MAX));
}

static inline bool has_second_axis(const planner *p) {
    return p->encounter->view != BF_VIEW_SIDE || p->kit->flies;
}

// The part of a point that the stick's Z changes.
static inline coord second_axis(const planner *p, vec3 point) {
    return p->encounter->view == BF_VIEW_SIDE ? point.y : point.z;
}

// lines.c
void bfi_plan_step(planner *p, control input);
void bfi_play_line(planner *p, line *l); // the best line also leaves its checkpoints
void bfi_weigh_risk(planner *p, line *l);

// judge.c
void bfi_judge_step(const planner *p, line_score *s, int32_t tick, control input);
bool bfi_is_pickup(const planner *p, const bf_event *e);
void bfi_judge_position(const planner *p, line_score *s, int32_t tick);
int64_t bfi_worth(const line_score *s);
int64_t bfi_cost_of_harm(const planner *p, int32_t tick); // that the last step has done

// objective.c
void bfi_learn_kit(planner *p);
void bfi_choose_objective(planner *p);
int64_t bfi_way_to_objective(const planner *p, const bf_fight *f, vec3 from); // in sixteenths of a tick's walk
const advice_def *bfi_place_to_stand(const planner *p, const bf_fight *f);

// ways.c. The last two give false if the level has no way from there.
bool bfi_create_ways(planner *p);
void bfi_find_ways(planner *p);
bool bfi_way_length(const planner *p, vec3 from, fixed *length);
bool bfi_next_waypoint(const planner *p, vec3 from, vec3 *next, bool *needs_jump);

// edits.c. Each makes the change that its seed stands for.
void bfi_edit_to_evade(const planner *p, line *l, int32_t hit, uint64_t seed);
void bfi_edit_out_press(const planner *p, line *l, int32_t tick);
bool bfi_edit_timing(const planner *p, line *l, int32_t by); // of its next defence or jump; false if there is none
void bfi_edit_to_gain(const planner *p, line *l, int32_t moment, uint64_t seed);

// Goes up to the objective and holds an attack down, or taps it if it does not repeat. False if it is no attack, or
// that is the plan already.
bool bfi_edit_to_hold(const planner *p, line *l, int32_t action, bool walks_first);

#endif
