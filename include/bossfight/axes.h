// Converts between the fight's space (see base.h) and an engine's, keeping left and right as they are.
// Results are the same on every machine. An input or result beyond 16 million gives BF_ERROR_VALUE.
#ifndef BOSSFIGHT_AXES_H
#define BOSSFIGHT_AXES_H

#include "shape.h"

// An engine's coordinate system. Each entry gives the game's coordinates for the fight's (x, y, z), then the angle that
// a facing becomes.
typedef enum bf_axes_kind {
    BF_AXES_UNITY,    // (x, y, z); the Euler angle about Y of an object that looks along its +Z
    BF_AXES_GODOT_3D, // (x, y, -z); the rotation about Y of a node that looks along its -Z
    BF_AXES_2D_TOP,   // (x, -z, y), with Y down the screen; the clockwise rotation of a sprite that looks along its +X
    BF_AXES_2D_SIDE   // (x, -y, z), with Y down the screen; 0 looks right and 180 left
} bf_axes_kind;

// How the fight is placed in the game's world.
typedef struct bf_axes {
    uint32_t size; // set by bf_axes_defaults
    bf_axes_kind kind;
    float scale;    // game units for each unit of the file, from 0.001 to 10,000
    bf_vec3 origin; // the fight's origin, in the game's space
    uint32_t reserved[2];
} bf_axes;

// The direction of a conversion.
typedef enum bf_way { BF_TO_HOST, BF_TO_FIGHT } bf_way;

// Returns axes with a scale of 1 and the fight's origin at the game's origin.
BF_API bf_axes bf_axes_defaults(bf_axes_kind kind);

// Returns the axes of a 2D game whose origin is the top left corner of the encounter's arena, with Y down.
BF_API bf_axes bf_axes_from_corner(const bf_encounter *encounter);

// Converts a position: rotates, scales and translates it.
BF_API bf_error bf_axes_point(const bf_axes *axes, bf_way way, bf_vec3 point, bf_vec3 *result);

// Converts a direction, such as a stick's. The length does not change.
BF_API bf_error bf_axes_direction(const bf_axes *axes, bf_way way, bf_vec3 direction, bf_vec3 *result);

// Converts the size of an axis-aligned box, such as the arena. The result is scaled and never negative.
BF_API bf_error bf_axes_size(const bf_axes *axes, bf_way way, bf_vec3 size, bf_vec3 *result);

// Converts a facing, in degrees. The result is in (-180, 180] for the game and in [0, 360) for the fight.
BF_API bf_error bf_axes_facing(const bf_axes *axes, bf_way way, float degrees, float *result);

// Converts a shape. `result` may be the same pointer as `area`. In the game's space, `size` is in the local axes of an
// object rotated by `facing`, so in 2D `size.x` is the length. The angle of a sector's edge is `facing` plus its arc.
//
// In 3D, an `upright` shape rotates about Z instead, and its length is along its local Y. BF_AXES_2D_TOP refuses an
// `upright` shape. In BF_AXES_2D_SIDE, every other shape ends up facing left or right: a box or capsule that faces
// elsewhere becomes its bounding box.
BF_API bf_error bf_axes_shape(const bf_axes *axes, bf_way way, const bf_shape *area, bf_shape *result);

#endif
