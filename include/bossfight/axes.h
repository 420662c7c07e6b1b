// Converts between the fight's space (see base.h) and an engine's, so that what is on a boss's right stays there.
// The results are the same on every machine. A number beyond 16 million, going in or out, gives BF_ERROR_VALUE.
#ifndef BOSSFIGHT_AXES_H
#define BOSSFIGHT_AXES_H

#include "shape.h"

// An engine's space. Each lists the host's coordinates of the fight's (x, y, z), and the angle that a facing becomes.
typedef enum bf_axes_kind {
    BF_AXES_UNITY,    // (x, y, z); the Euler angle about Y of an object that looks along its +Z
    BF_AXES_GODOT_3D, // (x, y, -z); the rotation about Y of a node that looks along its -Z
    BF_AXES_2D_TOP,   // (x, -z, y), with Y down the screen; the clockwise rotation of a sprite that looks along its +X
    BF_AXES_2D_SIDE   // (x, -y, z), with Y down the screen; 0 looks right and 180 left
} bf_axes_kind;

// Converts between the fight's space and an engine's.
typedef struct bf_axes {
    uint32_t size; // set by bf_axes_defaults
    bf_axes_kind kind;
    float scale;    // the host's units in one of the file's, from 0.001 to 10,000
    bf_vec3 origin; // where the fight's origin is, in the host's space
    uint32_t reserved[2];
} bf_axes;

// The direction of a conversion.
typedef enum bf_way { BF_TO_HOST, BF_TO_FIGHT } bf_way;

// A scale of 1, with the origins together.
BF_API bf_axes bf_axes_defaults(bf_axes_kind kind);

// The axes of a 2D game that counts from the top left corner of the encounter's arena, with Y down.
BF_API bf_axes bf_axes_from_corner(const bf_encounter *encounter);

// A position: turned, scaled and moved.
BF_API bf_error bf_axes_point(const bf_axes *axes, bf_way way, bf_vec3 point, bf_vec3 *result);

// A direction, such as a stick's: only turned, so it keeps its length.
BF_API bf_error bf_axes_direction(const bf_axes *axes, bf_way way, bf_vec3 direction, bf_vec3 *result);

// The size of a box that lies along the axes, such as the arena: scaled, and never negative.
BF_API bf_error bf_axes_size(const bf_axes *axes, bf_way way, bf_vec3 size, bf_vec3 *result);

// A facing, in degrees: above -180 and up to 180 for the host, and from 0 to under 360 for the fight.
BF_API bf_error bf_axes_facing(const bf_axes *axes, bf_way way, float degrees, float *result);

// A shape; `result` may be `area`. On the host's side `size` is along the axes of an object that is turned by `facing`,
// and `facing` plus an arc is the angle of that edge. So in 2D `size.x` is the length.
//
// In 3D an `upright` shape turns about Z instead, with its length along its Y. BF_AXES_2D_TOP refuses one.
// In BF_AXES_2D_SIDE any other shape comes out looking left or right: a box or capsule that does not becomes the box
// around it.
BF_API bf_error bf_axes_shape(const bf_axes *axes, bf_way way, const bf_shape *area, bf_shape *result);

#endif
