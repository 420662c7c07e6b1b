#include "game.h"

#include <math.h>

// Speeds are pixels a tick. Each is less than a tile, so that no move can skip one.
#define RUN_SPEED 1.75F
#define JUMP_SPEED 5.5F
#define MAX_FALL_SPEED 7.0F
#define GRAVITY 0.25F
enum { SWORD_REACH = 22, SWING_TICKS = 24, SWING_RECOVERY = 16 };

// clang-format off
static const char LEVEL[ROWS][COLUMNS + 1] = {
    "##############################",
    "#............................#",
    "#............................#",
    "#............................#",
    "#............................#",
    "#............................#",
    "#............................#",
    "#.......=====....=====.......#",
    "#............................#",
    "#............................#",
    "#..====................====..#",
    "#.............##.............#",
    "#.............##.............#",
    "##############################",
};
// clang-format on

void world_start(world *w) {
    *w = (world){.hero = {58, HEIGHT - TILE - 20, 12, 20}, .health = HERO_HEALTH};
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        char letter = LEVEL[i / COLUMNS][i % COLUMNS];
        if (letter != '.')
            w->tiles[i] = letter == '#' ? TILE_SOLID : TILE_PLATFORM;
    }
}

// Tests the hero against the map. A platform counts only if its top is not above `old_feet`.
static bool is_blocked(const world *w, float old_feet) {
    const rect *r = &w->hero;
    for (int row = (int)(r->y / TILE); (float)(row * TILE) < r->y + r->height; row++) {
        for (int column = (int)(r->x / TILE); (float)(column * TILE) < r->x + r->width; column++) {
            int tile = w->tiles[row * COLUMNS + column];
            if (tile == TILE_SOLID || (tile == TILE_PLATFORM && old_feet <= (float)(row * TILE)))
                return true;
        }
    }
    return false;
}

// Returns the start of a span that has moved into a tile, pushed back to that tile's edge.
static float push_back(float start, float length, float motion) {
    return motion > 0 ? floorf((start + length) / TILE) * TILE - length : ceilf(start / TILE) * TILE;
}

static void run(world *w, buttons input) {
    if (input.left == input.right)
        return;
    float motion = input.left ? -RUN_SPEED : RUN_SPEED;
    w->faces_left = input.left;
    w->hero.x += motion;
    if (is_blocked(w, HEIGHT))
        w->hero.x = push_back(w->hero.x, w->hero.width, motion);
}

static void jump_and_fall(world *w, buttons input) {
    if (input.jump && !w->held.jump && w->grounded)
        w->fall_speed = -JUMP_SPEED;
    if (!input.jump && w->fall_speed < 0) // letting go cuts the jump short
        w->fall_speed = 0;
    w->fall_speed = fminf(w->fall_speed + GRAVITY, MAX_FALL_SPEED);

    float old_feet = w->hero.y + w->hero.height;
    w->hero.y += w->fall_speed;
    w->grounded = false;
    if (is_blocked(w, old_feet)) {
        w->hero.y = push_back(w->hero.y, w->hero.height, w->fall_speed);
        w->grounded = w->fall_speed > 0;
        w->fall_speed = 0;
    }
}

void world_tick(world *w, buttons input) {
    if (w->health == 0)
        input = (buttons){0};
    run(w, input);
    jump_and_fall(w, input);
    if (w->mercy > 0)
        w->mercy--;
    if (w->swing > 0)
        w->swing--;
    if (input.attack && !w->held.attack && w->swing == 0) {
        w->swing = SWING_TICKS;
        w->swing_landed = false;
    }
    w->held = input;
}

int world_hurt(world *w, int damage) {
    if (w->mercy > 0 || damage <= 0)
        return 0;
    int lost = damage < w->health ? damage : w->health;
    w->health -= lost;
    w->mercy = MERCY_TICKS;
    return lost;
}

rect world_sword(const world *w) {
    float x = w->faces_left ? w->hero.x - SWORD_REACH : w->hero.x + w->hero.width;
    return (rect){x, w->hero.y + 6, w->swing > SWING_RECOVERY ? SWORD_REACH : 0, 6};
}

static bool overlaps(rect a, rect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

bool world_strike(world *w, rect target) {
    rect sword = world_sword(w);
    if (w->swing_landed || sword.width == 0 || !overlaps(sword, target))
        return false;
    w->swing_landed = true;
    return true;
}
