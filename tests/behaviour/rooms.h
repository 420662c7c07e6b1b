// An empty room with a player and a boss, for tests that each add a few keys to it.
#ifndef TESTS_ROOMS_H
#define TESTS_ROOMS_H

#include "support.h"

#include <math.h>

// The boss is at the origin, and faces the player, who is 10 away along Z.
#define TOP_ROOM(definitions, boss)                                                                                    \
    "bossfight: 1\narena: {size: [40, 20, 40]}\n" definitions "\nactors:\n"                                            \
    "  player: {role: player, hp: 100, at: [0, 10], facing: 180, speed: 6, body: {radius: 0.5, height: 2}}\n"          \
    "  boss: {role: boss, hp: 100, at: [0, 0], body: {radius: 1, height: 2}, " boss "}\n"

// The boss is at the origin, and faces the player, who is 80 to the right.
#define SIDE_ROOM(definitions, boss)                                                                                   \
    "bossfight: 1\narena: {view: side, size: [200, 120]}\n" definitions "\nactors:\n"                                  \
    "  player: {role: player, hp: 100, at: [80, 0], speed: 60, gravity: 600, body: {size: [10, 20]}}\n"                \
    "  boss: {role: boss, hp: 100, at: [0, 0], body: {size: [20, 20]}, " boss "}\n"

#define ASSERT_NEAR(point, wanted_x, wanted_y, wanted_z, within)                                                       \
    do {                                                                                                               \
        bf_vec3 p_ = point;                                                                                            \
        ck_assert_msg(fabsf(p_.x - (wanted_x)) + fabsf(p_.y - (wanted_y)) + fabsf(p_.z - (wanted_z)) <= (within),      \
                      "it is at %g, %g, %g", p_.x, p_.y, p_.z);                                                        \
    } while (0)

// Where an actor is after a tick.
static inline bf_vec3 place_after(game *g, int32_t tick, const char *who) {
    return info_of(run_to(g, tick), who).position;
}

#endif
