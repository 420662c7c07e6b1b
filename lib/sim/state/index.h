// A spatial index of things that move: boxes in the plane of the view, sorted into squares. It is made when a tick
// first needs it, and only narrows a search, so the caller still makes its own exact test.
#ifndef BF_SIM_INDEX_H
#define BF_SIM_INDEX_H

#include "base/geometry.h"
#include "base/memory.h"

// Up to this many, looking at each is quicker than sorting them.
enum { FEW_TO_INDEX = 12 };

typedef struct plane_box {
    coord least_u, most_u, least_w, most_w;
} plane_box;

typedef struct box_index {
    plane_box *boxes; // the caller fills these and `count`
    int32_t count;
    int32_t *found;           // what the last search gave
    int32_t *sorted, *starts; // for each square, the boxes whose lowest corner is in it; then those too large for one
    plane_box bounds;
    int32_t side_bits, columns, rows; // no columns, if they are too few to sort
} box_index;

void bfi_carve_index(box_index *index, carver *c, int32_t room);
void bfi_sort_boxes(box_index *index);

// Puts in `found`, in order, the numbers of the boxes that overlap this one, and returns how many.
int32_t bfi_find_boxes(const box_index *index, plane_box wanted);

static inline plane_box box_round(int64_t u, int64_t w, int64_t reach_u, int64_t reach_w) {
    return (plane_box){to_coord(u - reach_u), to_coord(u + reach_u), to_coord(w - reach_w), to_coord(w + reach_w)};
}

static inline plane_box widened_box(plane_box b, int64_t by) {
    return (plane_box){to_coord(b.least_u - by), to_coord(b.most_u + by), to_coord(b.least_w - by),
                       to_coord(b.most_w + by)};
}

static inline plane_box box_of_both(plane_box a, plane_box b) {
    return (plane_box){min32(a.least_u, b.least_u), max32(a.most_u, b.most_u), min32(a.least_w, b.least_w),
                       max32(a.most_w, b.most_w)};
}

static inline plane_box whole_plane(void) {
    return (plane_box){-COORD_MAX, COORD_MAX, -COORD_MAX, COORD_MAX};
}

static inline bool boxes_overlap(const plane_box *a, const plane_box *b) {
    return a->least_u <= b->most_u && b->least_u <= a->most_u && a->least_w <= b->most_w && b->least_w <= a->most_w;
}

// No part of the shape is farther from its centre along any axis, however it is turned.
static inline int64_t rough_size(const shape *s) {
    return (int64_t)s->half.x + s->half.y + s->half.z + s->radius;
}

#endif
