// Where an actor is in the picture, and what it looks like there.
#ifndef BODY_H
#define BODY_H

#include "stage.h"

// In pixels.
#define LEAST_BODY 1.9F // a narrower body is shown by its symbol alone
#define ROUNDING 0.2F   // fills out a small circle, which would otherwise have spikes
#define HALO 2.0F

// Returns true for an actor under the floor. Nothing drawn may reveal its position.
bool is_out_of_arena(const struct stage *stage, const bf_actor_info *actor);

struct point point_along(struct point from, struct point direction, float distance);

// In the picture. Seen from the side, turning from the facing is turning upward.
struct point direction_of(const struct stage *stage, const bf_actor_info *actor, float turn);

// Moved to the middle of a cell, so that the body keeps its outline as it walks. Height, in a side view, stays exact.
struct point body_center(const struct stage *stage, const bf_actor_info *actor);

// Where its symbol goes. A body that touches a wall can round into it, and must not be hidden there.
struct point symbol_place(const struct stage *stage, const bf_actor_info *actor);

// Half the body's size in pixels.
struct point body_reach(const struct stage *stage, const bf_actor_info *actor);

struct footprint body_footprint(const struct stage *stage, const bf_actor_info *actor, float margin);

float body_rounding(const struct stage *stage);

// The file's, or else one that tells a lesser foe from those of other kinds.
rgb own_color(const struct stage *stage, const bf_actor_info *actor);

// As a blow, a signal or a stagger has changed it.
rgb body_color(const struct stage *stage, const bf_actor_info *actor);

// Runs over everyone but things, with the player last, so that nothing hides it.
void for_each_fighter(const struct stage *stage, void (*draw)(const struct stage *, const bf_actor_info *));

uint32_t arrow_glyph(const struct stage *stage, struct point direction);

uint32_t glyph_of(const struct stage *stage, const bf_actor_info *actor);

// Whether a drawing in text stands for its body.
bool has_portrait(const struct stage *stage, const bf_actor_info *actor);

// Returns false if it has none.
bool mark_portrait(const struct stage *stage, const bf_actor_info *actor);

#endif
