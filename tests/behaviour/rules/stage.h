// The small fight that the examples of each rule start from. Each adds to it through overrides.
#ifndef TESTS_STAGE_H
#define TESTS_STAGE_H

#include "pings.h"

// The two face each other. Neither does anything.
static const char stage[] = "bossfight: 1\n"
                            "arena: {size: [40, 20, 40]}\n"
                            "actors:\n"
                            "  player: {role: player, hp: 100, at: [0, 0], body: {radius: 0.5, height: 2}}\n"
                            "  boss: {role: boss, hp: 100, at: [0, 6], facing: 180, body: {radius: 1, height: 3}}\n";

// Plays the stage with a script and overrides, up to and including a tick.
#define PLAY(last_tick, commands, ...)                                                                                 \
    run_to(START(.yaml = stage, .script = (commands), .set = {__VA_ARGS__}), last_tick)

// The override by which the boss takes these steps from tick 0, and then rests.
#define BOSS_DOES(steps) ("actors.boss.intro=[" steps ", {wait: forever}]")

static inline double hp_of(const game *g, const char *label) {
    return info_of(g, label).hp;
}

// The first value of the nth cue.
static inline double cued(const game *g, int32_t n) {
    return RECORD(g, n, BF_EVENT_CUE)->values[0].value;
}

static inline int32_t shots_in_flight(const game *g) {
    return bf_fight_projectiles(g->fight, NULL, 0);
}

#define assert_at(g, label, at_x, at_y, at_z)                                                                          \
    do {                                                                                                               \
        bf_vec3 found = info_of(g, label).position;                                                                    \
        ck_assert_float_eq_tol(found.x, (float)(at_x), 0.02F);                                                         \
        ck_assert_float_eq_tol(found.y, (float)(at_y), 0.02F);                                                         \
        ck_assert_float_eq_tol(found.z, (float)(at_z), 0.02F);                                                         \
    } while (0)

#endif
