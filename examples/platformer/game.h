// A small platformer with its own tile map, character controller and health. It knows nothing of bosses.
// Lengths are pixels from the top left corner, and times are ticks.
#ifndef PLATFORMER_GAME_H
#define PLATFORMER_GAME_H

#include <stdbool.h>
#include <stdint.h>

enum { TILE = 16, COLUMNS = 30, ROWS = 14, WIDTH = COLUMNS * TILE, HEIGHT = ROWS * TILE };
enum { TILE_EMPTY, TILE_SOLID, TILE_PLATFORM };
enum { TICK_RATE = 60, HERO_HEALTH = 10, MERCY_TICKS = 90 };

typedef struct rect {
    float x, y, width, height;
} rect;

// The buttons that are held down.
typedef struct buttons {
    bool left, right, jump, attack;
} buttons;

typedef struct world {
    uint8_t tiles[ROWS * COLUMNS]; // row by row from the top
    rect hero;
    float fall_speed;
    bool grounded, faces_left;
    int health;
    int mercy; // ticks for which the hero cannot be hurt
    int swing; // ticks until the sword is ready again
    bool swing_landed;
    buttons held; // on the last tick
} world;

// Builds the level, and puts the hero at its start with full health.
void world_start(world *w);

// Moves the hero by one tick.
void world_tick(world *w, buttons input);

// Takes health from the hero unless mercy is running, and returns how much was lost.
int world_hurt(world *w, int damage);

// Returns the area that the sword covers. Its width is 0 while the sword is not out.
rect world_sword(const world *w);

// Returns true if the sword hits `target` now. Each swing hits once.
bool world_strike(world *w, rect target);

#endif
