// The loops over many projectiles at once. Each is plain C that the compiler vectorises, and each only saves work:
// what one does to a projectile, flight.c would do to the same bit.
//
// They work in the plane of the view, where U is X, and W is Z from the top and Y from the side.
#ifndef BF_LANES_H
#define BF_LANES_H

#include "sim/state/block.h"

// They take this many projectiles at a time, so the columns have room for a whole number of blocks.
enum { LANES = 64 };

// With this much to spare, rounding cannot carry a velocity past the range of a coordinate.
#define FASTEST_CURVE (COORD_MAX / 4)

typedef enum lane_path { PATH_ONE_BY_ONE, PATH_BASELINE, PATH_AVX2 } lane_path;

typedef struct plane_box {
    coord least_u, most_u, least_w, most_w;
} plane_box;

typedef struct flight_pass {
    int32_t *columns;
    size_t stride;     // from one column to the next
    int32_t count;     // of projectiles
    int32_t w_axis;    // 1 or 2
    int32_t flights;   // how many ticks have moved projectiles, this one included
    int32_t flag_mask; // the flags that matter on this tick
    plane_box open;    // where nothing can happen to one
    bool curves;       // some may be SHOT_CURVING
} flight_pass;

// The fastest that this processor has.
lane_path bfi_best_lane_path(void);

// Moves those that only fly on, and lists the rest in `left`, in order. It returns how many those are, and ORs the size
// of each curving step into `longest`.
int32_t bfi_fly_lanes(lane_path path, const flight_pass *pass, int32_t *left, uint32_t *longest);

// Lists, in order, the projectiles that are inside any of the boxes.
int32_t bfi_find_in_lanes(lane_path path, const int32_t *u, const int32_t *w, int32_t count, const plane_box *boxes,
                          int32_t box_count, int32_t *found);

// A sum in which any one value, and its place, counts. Values of 0 add nothing.
uint32_t bfi_sum_lanes(lane_path path, const int32_t *values, int32_t count);

// Lanes past the last projectile hold leftovers, so sums wrap, and what comes of them is never used.
static inline int32_t wrapping_add(int32_t a, int32_t b) {
    return (int32_t)((uint32_t)a + (uint32_t)b);
}

// All bits, or none. Moved down to the least of all numbers, a range needs only one comparison.
static inline int32_t is_outside(int32_t value, int32_t least, int32_t most) {
    return -((int32_t)((uint32_t)value - (uint32_t)least + 0x80000000U) >
             (int32_t)((uint32_t)most - (uint32_t)least + 0x80000000U));
}

// The floor is met a little early, so a quarter of the next step must be clear too.
static inline int32_t leaves_box(plane_box open, int32_t u, int32_t w, int32_t velocity_w) {
    return is_outside(u, open.least_u, open.most_u) | is_outside(w, open.least_w, open.most_w) |
           -(wrapping_add(w, velocity_w >> 2) < open.least_w);
}

// (a * b + c * d) / RATIO_ONE, rounded.
static inline int32_t ratio_sum(int32_t a, int32_t b, int32_t c, int32_t d) {
    return (int32_t)(uint32_t)(((uint64_t)((int64_t)a * b) + (uint64_t)((int64_t)c * d) + RATIO_ONE / 2) >> 30);
}

// A projectile that only turns and speeds up keeps its direction and its speed apart, so that a tick needs no root.
typedef struct curve {
    ratio way_u, way_w;
    coord speed, u, w; // the last two are its velocity
} curve;

static inline curve curve_on(ratio way_u, ratio way_w, coord speed, rotation turn, coord thrust, coord top_speed) {
    curve c = {ratio_sum(way_u, turn.cos, way_w, turn.sin), ratio_sum(way_w, turn.cos, way_u, -turn.sin),
               min32(max32(speed + thrust, 0), top_speed), 0, 0};
    c.u = ratio_sum(c.way_u, c.speed, 0, 0);
    c.w = ratio_sum(c.way_w, c.speed, 0, 0);
    return c;
}

#endif
