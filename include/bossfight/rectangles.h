// Lists everything that a 2D game needs to draw a fight, as rectangles in the game's own axes.
#ifndef BOSSFIGHT_RECTANGLES_H
#define BOSSFIGHT_RECTANGLES_H

#include "axes.h"

// What a rectangle shows. Rectangles are listed in this order, which is back to front.
typedef enum bf_rectangle_role {
    BF_RECTANGLE_WARNING, // everything that a coming hitbox will cover (BF_AREA_COMING)
    BF_RECTANGLE_BODY,    // of a living actor
    BF_RECTANGLE_HITBOX,  // an open hitbox, other than an actor's own lasting `hitboxes`
    BF_RECTANGLE_PROJECTILE
} bf_rectangle_role;

// The bounding box of one shape.
typedef struct bf_rectangle {
    bf_rectangle_role role;
    float x, y, width, height; // `x` and `y` are the top left corner
    bf_actor actor;            // the owner
    bf_name name;              // the attack, or the kind of actor or projectile
    float progress;            // as in bf_area
    uint32_t reserved[4];
} bf_rectangle;

// Lists the warnings, bodies, open hitboxes and projectiles. Returns BF_ERROR_VALUE unless the axes are 2D.
BF_API int32_t bf_fight_rectangles(const bf_fight *fight, const bf_axes *axes, bf_rectangle *items, int32_t capacity);

#endif
