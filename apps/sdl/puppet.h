// A heap of rounded parts in a figure's own space, drawn from back to front with one outline around them all.
#ifndef ARENA_PUPPET_H
#define ARENA_PUPPET_H

#include "pose.h"

enum { PUPPET_PARTS = 64, RGB_IRON = 0x6c6a78 };

// Its own space has X to its right, Y up and Z ahead, with its feet at the origin.
struct puppet {
    const struct frame *frame;
    const struct view *view;
    bf_vec3 origin;
    float facing, fall; // in degrees; it falls backward
    float side;         // -1 mirrors it

    int count;
    struct puppet_part {
        struct limb limb;
        float depth;
        rgb color;
        bool detail; // painted on: no outline and no shading
    } parts[PUPPET_PARTS];
};

// How it is painted as a whole.
struct finish {
    rgb outline, tint;
    float outline_width; // in pixels
    float tint_share;
};

struct spot puppet_project(const struct puppet *puppet, bf_vec3 at);

// Each returns the part, for changes.
struct puppet_part *puppet_limb(struct puppet *puppet, bf_vec3 from, float from_radius, bf_vec3 to, float to_radius,
                                rgb color);
struct puppet_part *puppet_ball(struct puppet *puppet, bf_vec3 at, float radius, rgb color);
struct puppet_part *puppet_cone(struct puppet *puppet, bf_vec3 from, float from_radius, bf_vec3 to, float to_radius,
                                rgb color);

// Adds a weapon of that `kind`, for a holder `width` wide.
void puppet_weapon(struct puppet *puppet, const char *kind, float length, float width, bf_vec3 hand, struct arm aim);

bf_vec3 way_of_arm(struct arm arm, float side);

// How a signal, a blow or a stagger colours the actor.
struct finish finish_of(const struct frame *frame, const bf_actor_info *actor);

void puppet_paint(struct puppet *puppet, struct finish finish);

#endif
