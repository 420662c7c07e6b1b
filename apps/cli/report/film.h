// One real use of each attack, found by watching fights: what it did on each tick, and where.
#ifndef TOOLS_REPORT_FILM_H
#define TOOLS_REPORT_FILM_H

#include "play/level.h"

#include <bossfight/bossfight.h>

#include <stdbool.h>

// What goes on during a tick.
enum { IN_STARTUP = 1, IN_ACTIVE = 2, IN_RECOVERY = 4, SIGNALS = 8, CAN_HIT = 16, FIRES = 32 };

typedef struct trail {
    bf_vec3 *points;
    size_t count;
    uint32_t id; // of its projectile
    float radius;
} trail;

typedef struct film {
    bf_attack_info attack;
    bool seen, finished;
    bool forced;         // no fight that was watched had all of it
    bf_actor_info actor; // as it first struck or, if it never did, as it began
    struct level level;  // at the same moment
    uint8_t *ticks;
    size_t tick_count;
    bf_shape *shapes; // of its open hitboxes
    size_t shape_count;
    trail path; // of the actor
    trail *shots;
    size_t shot_count;
} film;

typedef struct film_reel {
    film *items; // one for each attack, in the order of the file
    size_t count;
    struct level level; // as a fight begins
} film_reel;

film_reel film_attacks(const bf_encounter *encounter, uint64_t seed);

void film_reel_free(film_reel *reel);

#endif
