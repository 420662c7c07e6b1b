// What the files that draw the arena share. Shapes are painted on the raster first; symbols and words go on top.
#ifndef STAGE_H
#define STAGE_H

#include "draw.h"

enum { RGB_FLOOR = 0x1c1c1c, RGB_WALL = 0x585858, RGB_SOLID = 0x767676 };

struct stage {
    struct canvas *canvas;
    struct raster *raster;
    const struct scene *scene;
    const struct feedback *feedback;
    const struct game *game;
    const struct camera *camera;
    struct rect room;
    struct rect arena; // the pixels inside the walls
};

// Puts a symbol over the picture, at a pixel. The walls hide it.
void stage_mark(const struct stage *stage, struct point pixel, uint32_t glyph, rgb color);

// Centres words on a pixel, or as near to it as they fit.
void stage_label(const struct stage *stage, struct point pixel, struct style style, const char *text);

// Whether the pixel is in the picture.
bool stage_contains(const struct stage *stage, struct point pixel);

void paint_terrain(const struct stage *stage);
void paint_round_wall(const struct stage *stage);

void paint_solids(const struct stage *stage);
void paint_threats(const struct stage *stage);
void paint_hitboxes(const struct stage *stage);

// Actors with no health: blocks, pickups and zones.
void paint_things(const struct stage *stage);
void mark_thing(const struct stage *stage, const bf_actor_info *thing);

void paint_fighters(const struct stage *stage);
void mark_actors(const struct stage *stage);
void label_actors(const struct stage *stage);

// Props, thrown weapons, and the rags and sparks of cues.
void paint_props(const struct stage *stage);
void mark_cues(const struct stage *stage);

// Names the lesser foes and the things in sight, each beside its symbol.
void label_foes(const struct stage *stage);

void paint_projectiles(const struct stage *stage);
void mark_projectiles(const struct stage *stage);

#endif
