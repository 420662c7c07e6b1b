// Swiper: choice by cooldown, aiming at a party, swept arcs, the rush, the blink and three reversible phases.
// What a scenario can say is in swiper.test.yaml, beside the arena.
#include "support.h"

#include <math.h>
#include <string.h>

enum { INTRO = 90, TEXT_SIZE = 512 };

#define STILL "actors.swiper.speed=0"
#define NO_REGEN "actors.swiper.regen=0"
#define NO_THRUST "attacks.thrust.if=false"
#define NO_SWIPE "attacks.frontswipe.if=false"
#define NO_RUSH "attacks.reapers_rush.if=false"
#define NO_BLINK "attacks.deathly_apparition.if=false"

// Script lines for an immortal player at X and Z. Swiper starts on the origin, facing -Z.
#define AT(who, x, z) "0 " who " immortal\n0 " who " place " #x " 0 " #z "\n"
#define JOIN(who, x, z) "0 " who " join\n" AT(who, x, z)
#define TO_PHASE_2 "0 swiper damage 10000\n"
#define TO_PHASE_3 "0 swiper damage 20000\n"
#define SWIPER(...) START(.arena = "swiper", __VA_ARGS__)
#define RUSH_ONLY STILL, NO_THRUST, NO_SWIPE

static const char *const chosen_attacks[] = {"thrust", "frontswipe", "reapers_rush"};

static double tunable(const game *g, const char *ability, const char *name) {
    double value = 0;
    ck_assert_int_eq(bf_actor_value(g->fight, actor_named(g, "swiper"), name_of(g, ability), name_of(g, name), &value),
                     BF_OK);
    return value;
}

static const char *tooltip(const game *g, const char *who, const char *what) {
    static char text[TEXT_SIZE];
    ck_assert_int_gt(bf_actor_describe(g->fight, actor_named(g, who), name_of(g, what), text, sizeof text), 0);
    return text;
}

static const char *lookup(const game *g, const char *path) {
    const char *text = bf_encounter_lookup(g->encounter, path);
    ck_assert_msg(text, "nothing at %s", path);
    return text;
}

static bool has_entry(const game *g, const char *section, const char *id, const char *key) {
    char path[TEXT_SIZE];
    (void)snprintf(path, sizeof path, "%s.%s.%s", section, id, key);
    return bf_encounter_lookup(g->encounter, path) || bf_encounter_count(g->encounter, path) > 0;
}

static bf_status slow_on(const game *g, const char *who) {
    bf_status statuses[2];
    ck_assert_int_eq(bf_actor_statuses(g->fight, actor_named(g, who), statuses, 2), 1);
    ck_assert_str_eq(text_of(g, statuses[0].id), "slowed");
    return statuses[0];
}

static int32_t hit_tick(const game *g, const char *attack, const char *who) {
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .attack = attack, .target = who), 1);
    return EVENT(g, 0, BF_EVENT_HIT, .attack = attack, .target = who)->tick;
}

// One player in reach of each ability, wherever he has rushed or blinked to.
static game *surround(game *g, int32_t ticks) {
    while (bf_fight_tick(g->fight) < ticks) {
        step(g);
        bf_vec3 boss = info_of(g, "swiper").position;
        float inward = boss.z > 0 ? -1.0F : 1.0F;
        place(g, "player", boss.x, 0, boss.z + 150 * inward);
        place(g, "far", boss.x, 0, boss.z + 500 * inward);
    }
    return g;
}

static game *long_fight(int32_t phase) {
    static const char *const scripts[] = {AT("player", 0, 150) JOIN("far", 0, 500),
                                          AT("player", 0, 150) JOIN("far", 0, 500) TO_PHASE_2,
                                          AT("player", 0, 150) JOIN("far", 0, 500) TO_PHASE_3};
    return surround(SWIPER(.script = scripts[phase - 1], .set = {NO_REGEN}), 6000);
}

START_TEST(he_walks_to_the_nearest_player_until_something_can_be_cast) {
    game *g = run_to(SWIPER(.script = AT("player", 1000, 0) JOIN("far", 0, 1150)), INTRO + 59);
    ck_assert_float_eq_tol(info_of(g, "swiper").position.x, 350, 1);
    ck_assert_float_eq_tol(info_of(g, "swiper").position.z, 0, 0.1F);
    const bf_event *cast = AWAIT(g, BF_EVENT_ATTACK_START);
    ck_assert_str_eq(text_of(g, cast->attack), "thrust");
    ck_assert_int_eq(cast->tick, INTRO + 72); // the first look after he has come within 600
}
END_TEST

START_TEST(he_has_no_attack_but_his_abilities) {
    game *g = run_to(SWIPER(.script = AT("player", 0, 60), .set = {NO_SWIPE, NO_THRUST}), 900);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), 0);
    ck_assert_str_eq(lookup(g, "actors.swiper.meta.attack_range"), "melee");
}
END_TEST

START_TEST(each_phase_has_its_own_abilities_and_none_is_cast_on_cooldown) {
    game *g = long_fight(_i);
    for (int32_t a = 0; a < 3; a++) {
        const char *attack = chosen_attacks[a];
        int32_t casts = COUNT(g, BF_EVENT_ATTACK_START, .attack = attack);
        ck_assert_msg(a == 2 && _i == 1 ? casts == 0 : casts >= 4, "%d of %s", casts, attack);
        for (int32_t n = 1; n < casts; n++)
            ck_assert_int_ge(EVENT(g, n, BF_EVENT_ATTACK_START, .attack = attack)->tick -
                                 EVENT(g, n - 1, BF_EVENT_ATTACK_START, .attack = attack)->tick,
                             (int32_t)tunable(g, attack, "cooldown"));
    }
    ck_assert_int_gt(COUNT(g, BF_EVENT_ATTACK_START, .attack = "backswipe"), 0);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE, .name = "appear") > 0, _i == 3);
    assert_starts_have_ends(g);
}
END_TEST

START_TEST(usable_abilities_are_equally_likely) {
    game *g = surround(SWIPER(.script = AT("player", 0, 150) JOIN("far", 0, 500),
                              .set = {"attacks.thrust.cooldown=0", "attacks.frontswipe.cooldown=0", "params.breather=0",
                                      "attacks.thrust.startup=1", "attacks.frontswipe.startup=1"}),
                       6000);
    double thrusts = COUNT(g, BF_EVENT_ATTACK_START, .attack = "thrust");
    double swipes = COUNT(g, BF_EVENT_ATTACK_START, .attack = "frontswipe");
    ck_assert_double_eq_tol(thrusts / (thrusts + swipes), 0.5, 0.08);
}
END_TEST

START_TEST(every_hit_lands_inside_a_marker_that_showed_for_the_whole_windup) {
    game *g = SWIPER(.script = AT("player", 0, 150) JOIN("b", 130, 420) JOIN("c", -400, 300) JOIN("d", 90, -90)
                         JOIN("e", 600, -500) TO_PHASE_3);
    run_to(g, 4000);
    ck_assert_int_gt(COUNT(g, BF_EVENT_HIT), 20);
    const record *marker = NULL;
    for (const record *r = g->log; r < g->log + g->count; r++) {
        const bf_event *e = &r->event;
        if (e->type == BF_EVENT_TELEGRAPH_START) {
            marker = r;
            const bf_event *start =
                EVENT(g, 0, BF_EVENT_ATTACK_START, .attack = text_of(g, e->attack), .from = e->tick, .to = e->tick);
            ck_assert_int_eq(start->impact_tick, e->impact_tick);
            ck_assert_int_ge(e->impact_tick - e->tick, 36);
        } else if (e->type == BF_EVENT_TELEGRAPH_END) {
            ck_assert(marker && e->tick == marker->event.impact_tick);
        } else if (e->type == BF_EVENT_HIT) {
            ck_assert(marker && e->attack == marker->event.attack && e->tick >= marker->event.impact_tick);
            bf_vec3 middle = {e->position.x, 50, e->position.z};
            bool inside = false;
            for (int32_t i = 0; i < marker->event.count; i++)
                inside = inside || bf_shape_touches(&marker->shapes[i], middle, 24.5F) == 1;
            ck_assert_msg(inside, "tick %d", e->tick);
        }
    }
    ck_assert_int_eq(COUNT(g, BF_EVENT_TELEGRAPH_START),
                     COUNT(g, BF_EVENT_ATTACK_START) - COUNT(g, BF_EVENT_ATTACK_START, .attack = "deathly_apparition"));
    ck_assert_int_eq(COUNT(g, BF_EVENT_TELEGRAPH_UPDATE), 0);
}
END_TEST

START_TEST(the_fight_is_the_same_without_its_markers) {
    const char *script = AT("player", 0, 150) JOIN("far", 0, 500);
    game *shown = run_to(SWIPER(.script = script), 1500);
    game *hidden =
        run_to(SWIPER(.script = script, .set = {"attacks.thrust.telegraph=null", "attacks.frontswipe.telegraph=null",
                                                "attacks.backswipe.telegraph=null"}),
               1500);
    char hits[TEXT_SIZE];
    (void)snprintf(hits, sizeof hits, "%s", TICKS(shown, BF_EVENT_HIT));
    ck_assert_int_gt(COUNT(shown, BF_EVENT_HIT), 4);
    ck_assert_str_eq(TICKS(hidden, BF_EVENT_HIT), hits);
    ck_assert_int_eq(COUNT(hidden, BF_EVENT_TELEGRAPH_START), 0);
}
END_TEST

START_TEST(thrust_aims_at_the_farthest_player_in_range) {
    game *g = SWIPER(.script = AT("player", 0, 300) JOIN("far", 550, 0) JOIN("beyond", -700, 0));
    const bf_event *cast = AWAIT(g, BF_EVENT_ATTACK_START);
    ck_assert_uint_eq(cast->target, actor_named(g, "far"));
    ck_assert_float_eq_tol(cast->facing, 90, 0.01F);
    const bf_shape *line = &RECORD(g, 0, BF_EVENT_TELEGRAPH_START, .attack = "thrust")->shapes[0];
    ck_assert_float_eq_tol(line->center.x, 300, 0.1F);
    ck_assert_float_eq_tol(line->facing, 90, 0.01F);
    ck_assert_float_eq(line->size.x, 200);
    ck_assert_float_eq(line->size.z, 600);
}
END_TEST

START_TEST(thrust_needs_a_player_between_its_two_ranges) {
    static const float distances[] = {99, 100, 600, 601};
    game *g = SWIPER(.set = {STILL, NO_SWIPE});
    place(g, "player", 0, 0, distances[_i]);
    ck_assert_int_eq(COUNT(run_to(g, 120), BF_EVENT_ATTACK_START, .attack = "thrust"), _i == 1 || _i == 2);
}
END_TEST

START_TEST(thrust_hits_everyone_on_the_line_that_it_marked) {
    game *g = SWIPER(.script = AT("player", 0, 590) JOIN("near", 0, 260) JOIN("edge", 120, 400) JOIN("wide", -128, 400)
                         JOIN("tip", 0, 620) JOIN("past", 0, 628) "100 player place 400 0 400\n");
    run_to(g, 200);
    ck_assert_int_eq(hit_tick(g, "thrust", "near"), INTRO + 75);
    ck_assert_int_eq(hit_tick(g, "thrust", "edge"), INTRO + 75);
    ck_assert_int_eq(hit_tick(g, "thrust", "tip"), INTRO + 75);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), 3);
    ck_assert_double_eq(EVENT(g, 0, BF_EVENT_DAMAGE)->amount, 6000);
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE, .name = "thrust_forward"), "165");
}
END_TEST

START_TEST(frontswipe_turns_to_catch_the_most_players) {
    game *g = SWIPER(.script = AT("player", 0, -100) JOIN("a", 100, 150) JOIN("b", -100, 150) JOIN("c", 0, 190),
                     .set = {NO_THRUST});
    run_to(g, 170);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .attack = "frontswipe"), 3);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .target = "player"), 0);
}
END_TEST

START_TEST(frontswipe_waits_for_enough_players_in_range) {
    const char *two = "attacks.frontswipe.params.min_targets=2";
    game *g = SWIPER(.script = AT("player", 0, 150) JOIN("b", 0, 201) "120 b place 0 0 200\n",
                     .set = {STILL, NO_THRUST, two});
    ck_assert_str_eq(TICKS(run_to(g, 130), BF_EVENT_ATTACK_START), "120");
}
END_TEST

START_TEST(frontswipe_sweeps_right_to_left_and_backswipe_back_again) {
    game *g = SWIPER(.script = AT("player", 0, 150) JOIN("right", 900, 0) JOIN("left", 900, 0) JOIN("behind", 900, 0)
                         JOIN("tip", 900, 0) JOIN("past", 900, 0) "100 right place 150 0 20\n100 left place -150 0 20\n"
                                                                  "100 behind place 0 0 -100\n100 tip place 0 0 220\n"
                                                                  "100 past place 0 0 228\n",
                     .set = {NO_THRUST, "attacks.frontswipe.then=backswipe"});
    run_to(g, 224);
    ck_assert_int_lt(hit_tick(g, "frontswipe", "right"), hit_tick(g, "frontswipe", "player"));
    ck_assert_int_lt(hit_tick(g, "frontswipe", "player"), hit_tick(g, "frontswipe", "left"));
    ck_assert_int_lt(hit_tick(g, "backswipe", "left"), hit_tick(g, "backswipe", "player"));
    ck_assert_int_lt(hit_tick(g, "backswipe", "player"), hit_tick(g, "backswipe", "right"));
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .target = "tip"), 2);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), 8);
    const bf_shape *front = &RECORD(g, 0, BF_EVENT_TELEGRAPH_START, .attack = "frontswipe")->shapes[0];
    const bf_shape *back = &RECORD(g, 0, BF_EVENT_TELEGRAPH_START, .attack = "backswipe")->shapes[0];
    ck_assert(front->arc_from == 90 && front->arc_to == -90 && front->radius == 200);
    ck_assert(back->arc_from == -90 && back->arc_to == 90 && back->radius == 200);
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE, .name = "swipe_counterclockwise"), "150");
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE, .name = "swipe_clockwise"), "210");
}
END_TEST

START_TEST(backswipe_directly_follows_a_quarter_of_frontswipes_with_the_same_facing) {
    game *g = SWIPER(.script = AT("player", 100, 100),
                     .set = {NO_THRUST, "attacks.frontswipe.cooldown=0", "attacks.backswipe.cooldown=0",
                             "params.breather=0", "attacks.frontswipe.startup=1", "attacks.backswipe.startup=1"});
    run_to(g, 12000);
    int32_t backswipes = COUNT(g, BF_EVENT_ATTACK_START, .attack = "backswipe");
    ck_assert_double_eq_tol((double)backswipes / COUNT(g, BF_EVENT_ATTACK_START, .attack = "frontswipe"), 0.25, 0.05);
    for (int32_t n = 0; n < 20; n++) {
        const bf_event *back = EVENT(g, n, BF_EVENT_ATTACK_START, .attack = "backswipe");
        const bf_event *front =
            EVENT(g, 0, BF_EVENT_ATTACK_END, .attack = "frontswipe", .from = back->tick, .to = back->tick);
        ck_assert_float_eq(back->facing, front->facing);
    }
}
END_TEST

START_TEST(rush_runs_at_the_densest_group_and_stops_at_the_wall) {
    game *g =
        SWIPER(.script = AT("player", 0, -450) JOIN("a", 800, 0) JOIN("b", 900, 20) JOIN("c", 700, -20) TO_PHASE_2,
               .set = {RUSH_ONLY});
    ck_assert_float_eq_tol(AWAIT(g, BF_EVENT_ATTACK_START)->facing, 90, 8);
    bf_vec3 path = RECORD(g, 0, BF_EVENT_TELEGRAPH_START)->shapes[0].travel;
    ck_assert_float_eq_tol(path.x, 1130, 1);
    bf_vec3 midway = info_of(run_to(g, INTRO + 90 + 29), "swiper").position;
    ck_assert_float_eq_tol(hypotf(midway.x, midway.z), 600, 10);
    bf_vec3 end = AWAIT(g, BF_EVENT_ATTACK_END, .attack = "reapers_rush")->position;
    ck_assert_float_eq_tol(end.x, path.x, 1);
    ck_assert_float_eq_tol(end.z, path.z, 1);
    ck_assert(COUNT(g, BF_EVENT_HIT, .target = "a") && COUNT(g, BF_EVENT_HIT, .target = "b") &&
              COUNT(g, BF_EVENT_HIT, .target = "c"));
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .target = "player"), 0);
}
END_TEST

START_TEST(rush_needs_enough_players_in_range) {
    game *g = SWIPER(.script = "0 swiper place 0 0 -600\n" AT("player", 0, -500) JOIN("far", 0, 601) TO_PHASE_2
                     "120 far place 0 0 600\n",
                     .set = {RUSH_ONLY, "attacks.reapers_rush.params.min_targets=2"});
    ck_assert_str_eq(TICKS(run_to(g, 130), BF_EVENT_ATTACK_START), "120");
}
END_TEST

START_TEST(rush_goes_far_even_when_the_party_has_its_back_to_a_wall) {
    game *g = SWIPER(.script = "0 swiper place 0 0 950\n" AT("player", 0, 1100) TO_PHASE_2, .set = {RUSH_ONLY});
    bf_vec3 end = AWAIT(g, BF_EVENT_ATTACK_END, .attack = "reapers_rush")->position;
    ck_assert_float_ge(hypotf(end.x, end.z - 950), 400);
    ck_assert_int_gt(COUNT(g, BF_EVENT_HIT, .target = "player"), 0);
}
END_TEST

START_TEST(in_the_second_phase_he_rushes_whenever_he_can) {
    game *g = long_fight(2);
    int32_t ready = 0;
    for (int32_t n = 0; n < COUNT(g, BF_EVENT_ATTACK_START); n++) {
        const bf_event *cast = EVENT(g, n, BF_EVENT_ATTACK_START);
        if (cast->attack == name_of(g, "backswipe") || cast->attack == name_of(g, "reapers_spin"))
            continue;
        ck_assert_int_eq(cast->attack == name_of(g, "reapers_rush"), cast->tick >= ready);
        ready = cast->tick >= ready ? cast->tick + 8 * 60 : ready;
    }
    ck_assert_int_gt(ready, 5000);
}
END_TEST

// He rushes along +Z from (0, -600) to (0, 600), and the player steps to X and Z once he has aimed.
static game *rush_past(float x, float z) {
    game *g = SWIPER(.script = "0 swiper place 0 0 -600\n" AT("player", 0, 0) TO_PHASE_2,
                     .set = {RUSH_ONLY, "attacks.reapers_rush.heading=0"});
    place(run_to(g, INTRO), "player", x, 0, z);
    return g;
}

START_TEST(the_rushing_sword_sticks_out_to_his_right_only) {
    game *right = run_to(rush_past(170, 0), 239), *left = run_to(rush_past(-170, 0), 239);
    ck_assert_int_eq(COUNT(right, BF_EVENT_HIT), 1);
    ck_assert_double_eq(EVENT(right, 0, BF_EVENT_DAMAGE, .target = "player")->amount, 12000);
    ck_assert_int_eq(COUNT(right, BF_EVENT_STATUS_START, .name = "slowed"), 0);
    ck_assert_float_eq(info_of(right, "player").position.x, 170);
    ck_assert_int_eq(COUNT(left, BF_EVENT_HIT), 0);
    ck_assert_str_eq(TICKS(run_to(left, 240), BF_EVENT_CUE_START, .name = "sword_out_run"), "180");
    ck_assert_str_eq(TICKS(left, BF_EVENT_CUE_END, .name = "sword_out_run"), "240");
}
END_TEST

START_TEST(the_rushing_body_hurts_less_and_pushes_away_from_his_path) {
    game *g = run_to(rush_past(-30, 0), 239);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), 1);
    ck_assert_double_eq(EVENT(g, 0, BF_EVENT_DAMAGE, .target = "player")->amount, 4000);
    ck_assert_float_eq_tol(info_of(g, "player").position.x, -130, 0.1F);
    ck_assert_float_eq_tol(info_of(g, "player").position.z, 0, 0.1F);
}
END_TEST

START_TEST(sword_and_body_can_each_land_once_in_one_rush) {
    game *g = run_to(rush_past(70, 0), 239);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), 2);
    ck_assert_double_eq(info_of(g, "player").hp, 30000 - 12000 - 4000);
}
END_TEST

START_TEST(the_rush_ends_in_a_whole_turn_counterclockwise) {
    game *g = SWIPER(.script = "0 swiper place 0 0 -600\n" AT("player", 0, 0) JOIN("right", 900, 900)
                         JOIN("left", 900, 900) JOIN("behind", 900, 900) TO_PHASE_2
                     "245 player place 0 0 750\n245 right place 150 0 640\n245 left place -150 0 600\n"
                     "245 behind place 0 0 450\n",
                     .set = {RUSH_ONLY, "attacks.reapers_rush.heading=0"});
    run_to(g, 330);
    ck_assert_str_eq(TICKS(g, BF_EVENT_ATTACK_START, .attack = "reapers_spin"), "240");
    ck_assert_int_lt(hit_tick(g, "reapers_spin", "right"), hit_tick(g, "reapers_spin", "player"));
    ck_assert_int_lt(hit_tick(g, "reapers_spin", "player"), hit_tick(g, "reapers_spin", "left"));
    ck_assert_int_lt(hit_tick(g, "reapers_spin", "left"), hit_tick(g, "reapers_spin", "behind"));
    ck_assert_double_eq(EVENT(g, 0, BF_EVENT_DAMAGE, .attack = "reapers_spin")->amount, 12000);
}
END_TEST

START_TEST(the_slow_is_a_named_status_that_halves_speed_for_a_time) {
    game *g = rush_past(-30, 0);
    int32_t start = AWAIT(g, BF_EVENT_STATUS_START, .name = "slowed", .target = "player")->tick;
    ck_assert_str_eq(text_of(g, slow_on(g, "player").name), "Trampled");
    ck_assert_str_eq(tooltip(g, "player", "slowed"), "Moves 50% slower for 1.25 s.");
    ck_assert(has_entry(g, "statuses", "slowed", "meta.icon"));
    float from = info_of(run_to(g, start + 20), "player").position.x;
    bf_actor_move(g->fight, actor_named(g, "player"), -1, 0);
    ck_assert_float_eq_tol(from - info_of(run_to(g, start + 50), "player").position.x, 380.0F / 4, 0.1F);
    int32_t end = AWAIT(g, BF_EVENT_STATUS_END, .name = "slowed")->tick;
    ck_assert_int_eq(end, start + 1 + 75);
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_CUE_START, .actor = "player", .name = "slowed_overhead")->tick, start);
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_CUE_END, .name = "slowed_overhead")->tick, end);
}
END_TEST

START_TEST(a_second_slow_starts_anew_and_status_resistance_shortens_it) {
    game *g = SWIPER(.script = "0 swiper place 0 0 -600\n" AT("player", -30, 0) TO_PHASE_2,
                     .set = {RUSH_ONLY, "attacks.reapers_rush.heading=heading(player)",
                             "attacks.reapers_rush.params.slow_duration=60s", "actors.player.status_resist=25%"});
    AWAIT(g, BF_EVENT_STATUS_START, .name = "slowed");
    bf_status first = slow_on(g, "player");
    ck_assert_int_eq(first.ticks_left, 2700);
    AWAIT(g, BF_EVENT_ATTACK_START, .attack = "reapers_rush");
    AWAIT(g, BF_EVENT_HIT, .attack = "reapers_rush");
    bf_status second = slow_on(g, "player");
    ck_assert_int_eq(second.ticks_left, first.ticks_left);
    ck_assert_int_eq(second.stacks, 1);
    ck_assert_double_eq(second.amount, 0.5);
}
END_TEST

START_TEST(he_blinks_into_the_thickest_crowd_and_then_aims) {
    game *g =
        SWIPER(.script = AT("player", 0, -150) JOIN("a", 700, 0) JOIN("b", 740, 60) JOIN("c", 740, -60) TO_PHASE_3,
               .set = {NO_RUSH, NO_THRUST});
    run_to(g, INTRO + 72);
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE, .name = "vanish"), "90");
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE, .name = "appear"), "90");
    ck_assert_str_eq(TICKS(g, BF_EVENT_ATTACK_START, .attack = "frontswipe"), "90");
    ck_assert_str_eq(text_of(g, EVENT(g, 0, BF_EVENT_ATTACK_START)->attack), "deathly_apparition");
    ck_assert_float_gt(EVENT(g, 1, BF_EVENT_ATTACK_START)->position.x, 500);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .from = INTRO + 60), 3);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), 3);
}
END_TEST

START_TEST(the_blink_has_a_range_and_is_skipped_if_no_spot_will_do) {
    const char *script = AT("player", 0, -150) JOIN("a", 1100, 0) JOIN("b", 1100, 60) TO_PHASE_3;
    game *g = run_to(SWIPER(.script = script, .set = {NO_RUSH, NO_THRUST}), INTRO);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE, .name = "appear"), 1);
    ck_assert_float_lt(info_of(g, "swiper").position.x, 200);
    g = run_to(SWIPER(.script = script, .set = {NO_RUSH, NO_THRUST, "attacks.deathly_apparition.params.range=10"}),
               INTRO);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE, .name = "appear"), 0);
    ck_assert_str_eq(TICKS(g, BF_EVENT_ATTACK_START, .attack = "frontswipe"), "90");
}
END_TEST

START_TEST(he_blinks_before_every_chosen_ability_that_its_cooldown_allows) {
    game *g = long_fight(3);
    int32_t ready = 0, blinks = 0;
    for (int32_t n = 0; n < COUNT(g, BF_EVENT_ATTACK_START); n++) {
        const bf_event *cast = EVENT(g, n, BF_EVENT_ATTACK_START);
        if (cast->attack == name_of(g, "deathly_apparition"))
            continue;
        bool follow_up = cast->attack == name_of(g, "backswipe") || cast->attack == name_of(g, "reapers_spin");
        int32_t blinked = COUNT(g, BF_EVENT_CUE, .name = "appear", .from = cast->tick, .to = cast->tick);
        ck_assert_int_eq(blinked, !follow_up && cast->tick >= ready);
        ready = blinked ? cast->tick + 8 * 60 : ready;
        blinks += blinked;
    }
    ck_assert_int_gt(blinks, 5);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE, .name = "appear"), blinks);
}
END_TEST

START_TEST(every_blink_takes_him_over_twice_his_width) {
    game *g = long_fight(3);
    int32_t blinks = COUNT(g, BF_EVENT_CUE, .name = "appear");
    ck_assert_int_gt(blinks, 5);
    for (int32_t n = 0; n < blinks; n++) {
        bf_vec3 from = EVENT(g, n, BF_EVENT_CUE, .name = "vanish")->position;
        bf_vec3 to = EVENT(g, n, BF_EVENT_CUE, .name = "appear")->position;
        ck_assert_float_gt(hypotf(to.x - from.x, to.z - from.z), 4 * info_of(g, "swiper").body.radius);
    }
}
END_TEST

START_TEST(each_level_hits_harder_and_comes_sooner) {
    game *levels[] = {run_to(SWIPER(.script = ""), 0), run_to(SWIPER(.script = TO_PHASE_2), 0),
                      run_to(SWIPER(.script = TO_PHASE_3), 0)};
    static const char *const damages[][2] = {{"thrust", "damage"},
                                             {"frontswipe", "damage"},
                                             {"backswipe", "damage"},
                                             {"reapers_rush", "max_damage"},
                                             {"reapers_rush", "min_damage"}};
    for (int32_t i = 1; i < 3; i++) {
        const game *lower = levels[i - 1], *higher = levels[i];
        ck_assert_int_eq(info_of(higher, "swiper").level, i + 1);
        for (int32_t a = 0; a < 5; a++) {
            const char *ability = damages[a][0];
            ck_assert_double_gt(tunable(higher, ability, damages[a][1]), tunable(lower, ability, damages[a][1]));
            ck_assert_double_lt(tunable(higher, ability, "cooldown"), tunable(lower, ability, "cooldown"));
        }
        ck_assert_double_lt(tunable(higher, "deathly_apparition", "cooldown"),
                            tunable(lower, "deathly_apparition", "cooldown"));
    }
}
END_TEST

START_TEST(every_ability_has_its_tunables_and_a_tooltip) {
    static const char *const abilities[][16] = {
        {"attacks", "thrust", "delay", "range", "width", "target_max_range", "target_min_range", "damage", "cooldown"},
        {"attacks", "frontswipe", "delay", "start_angle", "end_angle", "range", "min_targets", "target_max_range",
         "damage", "cooldown"},
        {"attacks", "backswipe", "delay", "start_angle", "end_angle", "range", "damage", "cooldown"},
        {"attacks", "reapers_rush", "delay", "speed", "max_range", "min_range", "min_targets", "push_length", "slow",
         "slow_duration", "max_damage", "min_damage", "start_angle", "end_angle", "cooldown"},
        {"attacks", "deathly_apparition", "range", "cooldown"}};
    const char *section = abilities[_i][0], *id = abilities[_i][1];
    for (const char *const *name = &abilities[_i][2]; *name; name++) {
        char change[TEXT_SIZE];
        (void)snprintf(change, sizeof change, "%s.%s.params.%s=77", section, id, *name);
        ck_assert_double_eq(tunable(SWIPER(.set = {change}), id, *name), 77);
    }
    game *g = SWIPER(.script = "");
    ck_assert(has_entry(g, section, id, "name") && has_entry(g, section, id, "meta.icon") &&
              has_entry(g, section, id, "meta.lore"));
    ck_assert_ptr_nonnull(strstr(tooltip(g, "swiper", id), "Cooldown"));
}
END_TEST

START_TEST(tooltips_quote_the_values_of_the_current_level) {
    game *g = SWIPER(.script = "1 swiper damage 20000\n");
    ck_assert_ptr_nonnull(strstr(tooltip(run_to(g, 0), "swiper", "thrust"), "for 6000 damage. Cooldown 7 s."));
    ck_assert_ptr_nonnull(strstr(tooltip(run_to(g, 1), "swiper", "thrust"), "for 8000 damage. Cooldown 5 s."));
    ck_assert_str_eq(tooltip(g, "swiper", "boss_resistance"), "Shrugs off 85% of all damage.");
}
END_TEST

START_TEST(regeneration_takes_him_back_a_phase_and_its_indicator_follows) {
    game *g = SWIPER(.script = AT("player", 0, -1100) "100 swiper damage 14010\n", .set = {STILL, NO_RUSH});
    run_to(g, 110);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE_START, .name = "deathly_aura"), 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE_END, .name = "deathly_aura"), 0);
    bf_event back = *AWAIT(g, BF_EVENT_PHASE);
    ck_assert_int_eq(back.phase, 2);
    ck_assert_double_eq_tol(back.tick, 160, 1.5);
    ck_assert_int_eq(info_of(run_to(g, 170), "swiper").level, 2);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE_END, .name = "deathly_aura", .from = back.tick), 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE_START, .name = "ember_aura", .from = back.tick), 1);
}
END_TEST

START_TEST(a_cast_keeps_its_level_and_its_cooldown_through_a_phase_change) {
    game *g = SWIPER(.script = AT("player", 0, 300) "100 swiper damage 20000\n", .set = {STILL, NO_BLINK, NO_RUSH});
    run_to(g, 900);
    ck_assert_str_eq(TICKS(g, BF_EVENT_ATTACK_START, .attack = "thrust"), "90 512 814");
    ck_assert_double_eq(EVENT(g, 0, BF_EVENT_DAMAGE, .attack = "thrust")->amount, 6000);
    ck_assert_double_eq(EVENT(g, 1, BF_EVENT_DAMAGE, .attack = "thrust")->amount, 8000);
}
END_TEST

START_TEST(armour_magic_resistance_and_boss_resistance_all_count) {
    game *g = run_to(SWIPER(.script = AT("player", 0, -150) "0 player press slash\n1 player release slash\n"
                                                            "40 player press bolt\n41 player release bolt\n"),
                     80);
    ck_assert_double_eq_tol(EVENT(g, 0, BF_EVENT_DAMAGE, .attack = "slash")->amount, 2500 * 0.15 / (1 + 28 * 0.06),
                            0.1);
    ck_assert_double_eq_tol(EVENT(g, 0, BF_EVENT_DAMAGE, .attack = "arcane_bolt")->amount, 1200 * 0.15 * 1.25, 0.1);
}
END_TEST

START_TEST(the_host_can_read_his_name_lore_bounty_and_loot) {
    game *g = run_to(SWIPER(.script = ""), 0);
    ck_assert_str_eq(text_of(g, info_of(g, "swiper").name), "Sabnock");
    ck_assert_str_eq(lookup(g, "actors.swiper.meta.title"), "the Swordsman");
    ck_assert_str_eq(lookup(g, "actors.swiper.meta.lore"), "Demon.");
    ck_assert_str_eq(lookup(g, "actors.swiper.meta.bounty.xp"), "2000");
    ck_assert_str_eq(lookup(g, "actors.swiper.meta.bounty.gold"), "1500");
    ck_assert_str_eq(lookup(g, "actors.swiper.meta.loot.0"), "Upgrade Core");
    ck_assert_str_eq(lookup(g, "actors.swiper.meta.loot.1"), "Boss Heart");
}
END_TEST

START_TEST(any_raid_boss_shares_his_passives) {
    game *games[] = {SWIPER(.script = ""), START(.yaml = "bossfight: 1\ninclude: [std/raid]\nactors:\n"
                                                         "  player: {extends: raider, at: [0, -500]}\n"
                                                         "  ogre: {extends: raid_boss, at: [0, 0]}\n")};
    run_to(games[_i], 0);
    ck_assert_int_eq(COUNT(games[_i], BF_EVENT_STATUS_START, .name = "boss_resistance"), 1);
    ck_assert_int_eq(COUNT(games[_i], BF_EVENT_STATUS_START, .name = "cliffwalking"), 1);
}
END_TEST

START_TEST(a_raider_can_roll_through_a_blow_and_mend_an_ally) {
    game *g = SWIPER(.script = AT("player", 0, 300) JOIN("b", 0, 400) "150 player face 180\n160 player press roll\n"
                                                                      "200 player press mend on b\n"
                                                                      "200 b damage 5000\n");
    run_to(g, 250);
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_HIT, .target = "player")->outcome, BF_OUTCOME_DODGED);
    ck_assert_float_eq_tol(info_of(g, "player").position.z, 60, 1);
    ck_assert_double_eq(EVENT(g, 0, BF_EVENT_HEAL, .actor = "player", .target = "b")->amount, 6000);
}
END_TEST

START_TEST(a_bolt_flies_at_the_nearest_foe_unless_the_press_aims_it) {
    const char *scripts[] = {"0 player press bolt\n", "0 player press bolt on swiper\n",
                             "0 player press bolt at 700 0 0\n"};
    game *g = run_to(SWIPER(.script = scripts[_i]), 80);
    ck_assert_float_eq_tol(EVENT(g, 0, BF_EVENT_FIRE)->facing, _i == 2 ? 45 : 0, 0.01F);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .target = "swiper"), _i != 2);
}
END_TEST

START_TEST(ten_players_can_fight_him_to_the_last) {
    game *g = SWIPER(.script = "0 a join\n0 b join\n0 c join\n0 d join\n0 e join\n0 f join\n0 g join\n0 h join\n"
                               "0 i join\n0 a place 500 0 0\n0 b place -500 0 300\n0 c place 900 0 900\n" TO_PHASE_3);
    ck_assert_int_eq(bf_fight_result(run_to(g, 12000)->fight), BF_DEFEAT);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DEATH), 10);
    assert_starts_have_ends(g);
}
END_TEST

START_TEST(the_kept_script_wins) {
    game *g = run_to(SWIPER(.script_file = "swiper"), 4 * 60 * 60);
    ck_assert_int_eq(bf_fight_result(g->fight), BF_VICTORY);
    assert_starts_have_ends(g);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, he_walks_to_the_nearest_player_until_something_can_be_cast);
    tcase_add_test(tests, he_has_no_attack_but_his_abilities);
    tcase_add_loop_test(tests, each_phase_has_its_own_abilities_and_none_is_cast_on_cooldown, 1, 4);
    tcase_add_test(tests, usable_abilities_are_equally_likely);
    tcase_add_test(tests, every_hit_lands_inside_a_marker_that_showed_for_the_whole_windup);
    tcase_add_test(tests, the_fight_is_the_same_without_its_markers);
    tcase_add_test(tests, thrust_aims_at_the_farthest_player_in_range);
    tcase_add_loop_test(tests, thrust_needs_a_player_between_its_two_ranges, 0, 4);
    tcase_add_test(tests, thrust_hits_everyone_on_the_line_that_it_marked);
    tcase_add_test(tests, frontswipe_turns_to_catch_the_most_players);
    tcase_add_test(tests, frontswipe_waits_for_enough_players_in_range);
    tcase_add_test(tests, frontswipe_sweeps_right_to_left_and_backswipe_back_again);
    tcase_add_test(tests, backswipe_directly_follows_a_quarter_of_frontswipes_with_the_same_facing);
    tcase_add_test(tests, rush_runs_at_the_densest_group_and_stops_at_the_wall);
    tcase_add_test(tests, rush_needs_enough_players_in_range);
    tcase_add_test(tests, rush_goes_far_even_when_the_party_has_its_back_to_a_wall);
    tcase_add_test(tests, in_the_second_phase_he_rushes_whenever_he_can);
    tcase_add_test(tests, every_blink_takes_him_over_twice_his_width);
    tcase_add_test(tests, the_rushing_sword_sticks_out_to_his_right_only);
    tcase_add_test(tests, the_rushing_body_hurts_less_and_pushes_away_from_his_path);
    tcase_add_test(tests, sword_and_body_can_each_land_once_in_one_rush);
    tcase_add_test(tests, the_rush_ends_in_a_whole_turn_counterclockwise);
    tcase_add_test(tests, the_slow_is_a_named_status_that_halves_speed_for_a_time);
    tcase_add_test(tests, a_second_slow_starts_anew_and_status_resistance_shortens_it);
    tcase_add_test(tests, he_blinks_into_the_thickest_crowd_and_then_aims);
    tcase_add_test(tests, the_blink_has_a_range_and_is_skipped_if_no_spot_will_do);
    tcase_add_test(tests, he_blinks_before_every_chosen_ability_that_its_cooldown_allows);
    tcase_add_test(tests, each_level_hits_harder_and_comes_sooner);
    tcase_add_loop_test(tests, every_ability_has_its_tunables_and_a_tooltip, 0, 5);
    tcase_add_test(tests, tooltips_quote_the_values_of_the_current_level);
    tcase_add_test(tests, regeneration_takes_him_back_a_phase_and_its_indicator_follows);
    tcase_add_test(tests, a_cast_keeps_its_level_and_its_cooldown_through_a_phase_change);
    tcase_add_test(tests, armour_magic_resistance_and_boss_resistance_all_count);
    tcase_add_test(tests, the_host_can_read_his_name_lore_bounty_and_loot);
    tcase_add_loop_test(tests, any_raid_boss_shares_his_passives, 0, 2);
    tcase_add_test(tests, a_raider_can_roll_through_a_blow_and_mend_an_ally);
    tcase_add_loop_test(tests, a_bolt_flies_at_the_nearest_foe_unless_the_press_aims_it, 0, 3);
    tcase_add_test(tests, ten_players_can_fight_him_to_the_last);
    tcase_add_test(tests, the_kept_script_wins);
}
