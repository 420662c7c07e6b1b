// Collision shapes in world space. A shape rotates about the vertical axis, unless it is `upright`.
#ifndef BOSSFIGHT_SHAPE_H
#define BOSSFIGHT_SHAPE_H

#include "base.h"

// The form of a shape.
typedef enum bf_shape_kind {
    BF_SHAPE_BOX,
    BF_SHAPE_SPHERE,
    BF_SHAPE_CAPSULE,  // lies along its facing
    BF_SHAPE_CYLINDER, // has a vertical axis
    BF_SHAPE_SECTOR    // a slice of a cylinder, optionally hollow; a ring is a hollow sector of 360 degrees
} bf_shape_kind;

// A collision shape in world space.
typedef struct bf_shape {
    bf_shape_kind kind;
    bf_vec3 center;
    float facing;
    bf_vec3 size;           // full width, height and length in the shape's local axes; set for every kind
    float radius;           // 0 for a box
    float inner_radius;     // a sector's hole
    float arc_from, arc_to; // a sector's edges, in degrees clockwise from its facing; a swing goes in this order
    bf_vec3 travel;         // the shape covers everything from `center` to `center + travel`
    int32_t upright;        // in a side view: rotates in the X-Y plane, where facing 0 is up, with infinite depth
    uint32_t reserved[2];
} bf_shape;

// Tests the shape, swept along its `travel`, against a sphere. The fight uses the same test. Returns 1 if they touch, 0
// if not, or a negative bf_error.
BF_API int32_t bf_shape_touches(const bf_shape *area, bf_vec3 point, float radius);

// Gets the axis-aligned bounding box of a shape and its `travel`. For a 2D rectangle, use X and Y in a side view, and X
// and Z in a top view.
BF_API bf_error bf_shape_bounds(const bf_shape *area, bf_vec3 *low, bf_vec3 *high);

#endif
