// The boss, as the game sees it. Only boss.c calls libbossfight.
#ifndef PLATFORMER_BOSS_H
#define PLATFORMER_BOSS_H

#include "game.h"

#include <bossfight/bossfight.h>

enum { MOST_SHAPES = 256 };

typedef struct boss {
    bf_encounter *encounter;
    bf_fight *fight;

    // What to draw, as of the last tick.
    float health; // from 1 down to 0
    bf_rectangle shapes[MOST_SHAPES];
    int shape_count;
    bool telegraphing;
} boss;

// Loads the fight into the world's level, and prints any problems. Call boss_free even if this returns false.
bool boss_load(boss *b, const world *w, const char *path);

// Runs one tick of the fight. Call it after world_tick.
void boss_tick(boss *b, world *w);

// Frees the fight and its encounter.
void boss_free(boss *b);

#endif
