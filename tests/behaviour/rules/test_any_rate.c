// Property: motion is the same at 30, 60 and 240 ticks a second, but for one tick's worth.
#include "draft.h"

#include <math.h>

enum { SAMPLES = 12, SAMPLES_A_SECOND = 6, SLOWEST_RATE = 30 };

#define FLIGHT(keys, fire)                                                                                             \
    "projectiles: {shot: {radius: 0.1, lifetime: 9s, " keys "}}\n"                                                     \
    "actors:\n"                                                                                                        \
    "  player: {role: player, hp: 1, at: [$(-90..90), 0, $(60..90)]}\n"                                                \
    "  mover: {at: [0, 0], intro: [{fire: shot, " fire "}, {wait: forever}]}\n"
#define MOTION(keys, steps) "actors:\n  mover: {at: [0, 0], " keys ", intro: [" steps ", {wait: forever}]}\n"
#define ANY_WAY "heading: $(0..359)"

static const struct {
    const char *pattern, *script;
} motions[] = {
    {FLIGHT("speed: $(0..3), acceleration: $(0.05..2.00)", ANY_WAY), ""},
    {FLIGHT("speed: $(0..9), acceleration: $(2..30), max_speed: $(10..20)", ANY_WAY), ""},
    {FLIGHT("speed: $(0.5..20.0), half_life: $(0.2..3.0)s", ANY_WAY), ""},
    {FLIGHT("speed: $(0.5..20.0), half_life: $(0.5..3.0)s, acceleration: $(0.1..5.0)", ANY_WAY), ""},
    {FLIGHT("speed: $(0.5..15.0), homing: $(5..120)", ANY_WAY), ""},
    {FLIGHT("speed: $(0.2..15.0), turn_rate: $(-90..90)", ANY_WAY), ""},
    {FLIGHT("speed: $(0.05..0.50)", ANY_WAY), ""},
    {FLIGHT("gravity: $(0.5..30.0)", "land_at: [$(-20..20), $(-20..20)], land_after: $(2.5|3|4)s"), ""},
    {FLIGHT("speed: $(1..12), gravity: $(0.1..9.8)", "at: [0, 30, 0], pitch: $(0..80)"), ""},
    {FLIGHT("speed: $(1..9), hop: {height: $(1..4), period: $(0.5|1)s}", ANY_WAY), ""},
    {FLIGHT("speed: $(1..9), wave: {amplitude: $(1..3), period: $(0.5|1|2)s}", ANY_WAY), ""},
    // It bounces once. Each bounce may cost a tick.
    {FLIGHT("speed: $(1..5), gravity: $(5..8), bounce: $(60..90)%", "at: [0, $(4..6), 0]"), ""},
    {MOTION("gravity: $(0.5..30.0)", "{launch: $(2.0..15.0), forward: $(0..5)}"), ""},
    {MOTION("gravity: $(5..30), max_fall: $(2..9)", "{go: [0, 40, 0]}"), ""},
    {MOTION("speed: $(0.1..9.0)", "{walk: [$(-30..30), $(5..30)]}"), ""},
    {MOTION("speed: 1", "{go: [$(-30..30), $(5..30)], speed: $(0.5..20.0), height: $(0..4)}"), ""},
    {MOTION("speed: 1", "{orbit: [0, $(2..6)], for: $(2..5)s}"), ""},
    {MOTION("speed: 1", "{knockback: $(1..9), to: self, for: $(0.5|1)s, " ANY_WAY "}"), ""},
    {"statuses: {wind: {push: [$(-2.00..2.00), $(0.05..2.00)]}}\n" MOTION("statuses: [wind]", "{wait: 1}"), ""},
    {"statuses: {ice: {traction: $(0.2..9.0)}}\n"
     "actors: {mover: {role: player, hp: 1, at: [0, 0], speed: $(2..9), statuses: [ice]}}\n",
     "0 mover move 0.6 0.8"},
};

static bf_vec3 position_in(const game *g, bool flies) {
    bf_projectile shot;
    if (!flies)
        return info_of(g, "mover").position;
    if (bf_fight_projectiles(g->fight, &shot, 1) != 1)
        ck_abort_msg("the projectile is gone on tick %d", bf_fight_tick(g->fight));
    return shot.position;
}

static float distance_between(bf_vec3 a, bf_vec3 b) {
    return hypotf(hypotf(a.x - b.x, a.y - b.y), a.z - b.z);
}

// Samples the path. Returns the longest way that it went in one tick.
static float trace(const draft *d, const char *script, int rate, bf_vec3 path[SAMPLES]) {
    char override[32];
    (void)snprintf(override, sizeof override, "tick_rate=%d", rate);
    game *g = run_to(START(.yaml = d->text, .script = script, .set = {override}), 0);
    bool flies = bf_encounter_name(g->encounter, "shot") != 0;
    float longest = 0;
    for (int i = 0; i < SAMPLES; i++) {
        while (bf_fight_tick(g->fight) < (i + 1) * rate / SAMPLES_A_SECOND) {
            bf_vec3 before = position_in(g, flies);
            step(g);
            path[i] = position_in(g, flies);
            longest = fmaxf(longest, distance_between(before, path[i]));
        }
    }
    return longest;
}

START_TEST(a_path_is_the_same_at_any_tick_rate) {
    draft d = {.stream = (uint64_t)_i};
    const char *script = motions[_i % COUNT_OF(motions)].script;
    append(&d, "bossfight: 1\narena: {size: [400, 200, 400]}\n%s", motions[_i % COUNT_OF(motions)].pattern);
    bf_vec3 slow[SAMPLES] = {0}, fast[SAMPLES] = {0};
    float one_tick = trace(&d, script, SLOWEST_RATE, slow);
    ck_assert_float_gt(one_tick, 0);
    for (int rate = 60; rate <= 240; rate *= 4) {
        trace(&d, script, rate, fast);
        for (int i = 0; i < SAMPLES; i++) {
            // A velocity is a whole number of 65,536ths a tick, along each axis.
            float rounding = (float)((i + 1) * rate) / SAMPLES_A_SECOND / 65536;
            if (distance_between(slow[i], fast[i]) > one_tick + rounding)
                FAIL_WITH(d.text, script, "sample %d is %g off at %d ticks a second, and a tick's worth is %g", i,
                          distance_between(slow[i], fast[i]), rate, one_tick);
        }
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_path_is_the_same_at_any_tick_rate, 0, seed_count(6 * COUNT_OF(motions)));
}
