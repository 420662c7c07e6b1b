// What the drawings of things share.
#ifndef ARENA_PROPS_H
#define ARENA_PROPS_H

#include "puppet.h"
#include "stage.h"

// Its body, in the picture.
struct prop {
    const struct frame *frame;
    struct picture *picture;
    struct box box;
    struct actor_look look;
    float ahead; // 1 if it faces right, or -1
    bool solid;
    bool centred; // it has no feet
    float scale;  // pixels for one unit
    float haze;   // how far scenery sinks into the sky, from 0 to 1, so that it does not pass for a platform
};

// `x` runs from -1 to 1 across the body, toward its front, and `y` from 0 at its feet to 1.
struct point prop_point(const struct prop *prop, float x, float y);

// Each returns false if it has no such drawing.
bool draw_shape(const struct prop *prop, const char *shape);
bool draw_scenery_shape(const struct prop *prop, const char *shape);

// `key` is the path of a `sprite`, and `actor` may be NULL.
bool draw_sprite(const struct prop *prop, const char *key, const bf_actor_info *actor);

#endif
