// Distances and sweeps between shapes.
//
// Every convex shape is a box (perhaps flat, a line or a point) padded by its radius: sideways for a cylinder, and all
// round for a sphere or capsule. So one distance function serves every pair. Only the sector needs its own.
#ifndef BF_GEOMETRY_H
#define BF_GEOMETRY_H

#include "base/vector.h"

#include <bossfight/shape.h>

typedef struct shape {
    int16_t kind; // a bf_shape_kind
    bool upright; // it stands in the X-Y plane, where a facing of 0 is up, and has no end in depth
    vec3 center;
    coord facing;
    vec3 half; // of the box inside the padding
    coord radius, inner_radius;
    coord arc_from, arc_to;
} shape;

enum { SWEEP_MISS = -1 };

// Takes a shape from an actor's own axes into the world.
shape bfi_shape_place(const shape *local, vec3 position, coord facing, fixed scale);

// Turns a projectile's shape about its centre, to face along its motion. In a side view a capsule tilts as well.
shape bfi_shape_aim(const shape *s, vec3 motion, bool side_view);

// Half the size of an upright, axis-aligned box around the shape.
vec3 bfi_shape_extent(const shape *s);

// The same, but no larger than it must be for one that is `upright`.
vec3 bfi_tight_extent(const shape *s);

// The distance between two shapes; 0 if they touch. If either is upright, it is the distance as seen from the side.
fixed bfi_shape_gap(const shape *a, const shape *b);

// The share of `motion`, from 0 to ONE, after which `moving` first touches `still`; or SWEEP_MISS.
int32_t bfi_shape_sweep(const shape *moving, vec3 motion, const shape *still);

static inline coord shape_half_height(const shape *s) {
    if (s->upright)
        return to_coord((fixed)s->half.x + s->half.z + s->radius);
    bool round = s->kind == BF_SHAPE_SPHERE || s->kind == BF_SHAPE_CAPSULE;
    return to_coord(s->half.y + (round ? s->radius : 0));
}

#endif
