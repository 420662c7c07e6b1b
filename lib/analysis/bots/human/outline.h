// Shapes as a player judges them: to within a few percent, and cheaply enough to try many ways of moving.
#ifndef BF_OUTLINE_H
#define BF_OUTLINE_H

#include "base/vector.h"

#include <bossfight/shape.h>

typedef struct outline {
    vec3 center, half; // `half` is in its own axes, without the radius
    vec3 extent;       // half the size of an axis-aligned box around it
    rotation turned;   // a sector looks along the middle of its arc
    rotation half_arc;
    coord radius, inner_radius;
    bool is_wedge, upright;
} outline;

// Covers the shape's whole travel. False for a shape with a NaN in it, or out of range.
bool bfi_outline_of(const bf_shape *from, outline *to);

// The room between the outline and an upright body at `offset` from its centre; below 0 if they overlap.
fixed bfi_outline_gap(const outline *o, vec3 offset, vec3 half);

// Within 1.3% of the true length, without a root.
static inline fixed rough_length(fixed x, fixed y) {
    fixed longer = max64(abs64(x), abs64(y)), shorter = min64(abs64(x), abs64(y));
    return max64(longer + shorter * 5 / 32, (longer * 108 + shorter * 71) / 128);
}

static inline fixed rough_distance(vec3 a, vec3 b) {
    return rough_length((fixed)a.x - b.x, (fixed)a.z - b.z);
}

#endif
