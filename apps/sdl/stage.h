// The arena and all that is in it.
#ifndef ARENA_STAGE_H
#define ARENA_STAGE_H

#include "frame.h"

// The scenery as it was last drawn, which serves for as long as the camera stands still. Starts zeroed.
struct backdrop {
    struct picture picture;
    struct picture mask, stone; // for drawing terrain
    struct lens lens;
    uint64_t terrain_off;
    bool drawn; // clear it when the theme or the arena changes
};

void backdrop_free(struct backdrop *backdrop);

void draw_stage(const struct frame *frame, struct backdrop *backdrop);

// Every hit, hurt and guard shape as an outline, exactly as the last tick left it.
void draw_hitboxes(const struct frame *frame);

// Its parts, from back to front.
void draw_hall(const struct frame *frame);
void draw_landscape(const struct frame *frame);
void draw_terrain_from_above(const struct frame *frame, struct backdrop *backdrop);
void draw_scars(const struct frame *frame);
void draw_markers(const struct frame *frame);
void draw_figure(const struct frame *frame, const bf_actor_info *actor);
// Returns false for an actor that is no prop, but a figure.
bool draw_prop(const struct frame *frame, const bf_actor_info *actor);
void draw_decoration(const struct frame *frame, const struct decoration *decoration);
void draw_projectiles(const struct frame *frame);
void draw_terrain_from_side(const struct frame *frame, struct backdrop *backdrop);
void draw_solids(const struct frame *frame);
void draw_weather(const struct frame *frame);
void draw_effects(const struct frame *frame);
void draw_aura(const struct frame *frame, const bf_actor_info *actor);
void draw_signs(const struct frame *frame, const bf_actor_info *actor);

// What cues leave or do: a thrown weapon, rags and sparks around an actor, and a fade of the whole stage.
void draw_thrown_weapons(const struct frame *frame, bool in_flight);
void draw_cues_on(const struct frame *frame, const bf_actor_info *actor);
void draw_fade(const struct frame *frame);

// What teaches: the player's power-ups and charge, and arrows over whatever the advice is about.
void draw_lessons_on(const struct frame *frame, const bf_actor_info *actor);

// Fills the box with courses of stone that stay with the world.
void draw_masonry(const struct frame *frame, struct box box, rgb color);

// Darkens what is under Y = 0, from the side.
void draw_depths(const struct frame *frame);

// How far the picture is thrown by the last blows, in pixels.
struct point shake_of(const struct frame *frame);

// The mark of a signal: see look_signal_number.
void draw_emblem(struct picture *picture, struct point center, float radius, int number, rgb color);

#endif
