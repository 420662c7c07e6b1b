// Shapes, placed in the world. They turn about the vertical axis, unless they are `upright`.
#ifndef BOSSFIGHT_SHAPE_H
#define BOSSFIGHT_SHAPE_H

#include "base.h"

// The form of a shape.
typedef enum bf_shape_kind {
    BF_SHAPE_BOX,
    BF_SHAPE_SPHERE,
    BF_SHAPE_CAPSULE,  // lies along its facing
    BF_SHAPE_CYLINDER, // upright
    BF_SHAPE_SECTOR    // a slice of an upright cylinder, perhaps hollow; a ring is a hollow one of 360 degrees
} bf_shape_kind;

// A shape, placed in the world.
typedef struct bf_shape {
    bf_shape_kind kind;
    bf_vec3 center;
    float facing;
    bf_vec3 size;           // full width, height and length, in the shape's own axes, for every kind
    float radius;           // 0 for a box
    float inner_radius;     // a sector's hole
    float arc_from, arc_to; // a sector's edges, in degrees clockwise from its facing; a swing goes in this order
    bf_vec3 travel;         // the shape covers everything from `center` to `center + travel`
    int32_t upright;        // in a side view: it turns in the X-Y plane, where facing 0 is up, and has no end in depth
    uint32_t reserved[2];
} bf_shape;

// 1 if the shape, over its whole travel, touches the sphere at `point`; 0 if not; or a negative bf_error.
// It is the test that the fight itself uses.
BF_API int32_t bf_shape_touches(const bf_shape *area, bf_vec3 point, float radius);

// The corners of the box around a shape and its whole travel. X and Y are its rectangle in a side view, and X and Z
// from above.
BF_API bf_error bf_shape_bounds(const bf_shape *area, bf_vec3 *low, bf_vec3 *high);

#endif
