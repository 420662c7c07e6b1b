// Projectiles: how they fly, what they hit, and how they end.
#include "support.h"

#include <stdlib.h>

// The boss fires once on tick 0, along +Z, at one unit a tick. The player stands out of the way.
static const char range[] =
    "bossfight: 1\n"
    "arena: {size: [100, 50, 100]}\n"
    "projectiles: {shot: {speed: 60, radius: 0.25, damage: 1}}\n"
    "defences: {guard: {windows: [{outcome: perfect, for: 99, stagger: 9}]}}\n"
    "actors:\n"
    "  player: {role: player, hp: 10, at: [40, -40], body: {radius: 0.1, height: 2}, actions: {guard: guard}}\n"
    "  boss: {role: boss, hp: 10, at: [0, 0], intro: [{fire: shot}]}\n";

#define SHOOT(...) START(.yaml = range, __VA_ARGS__)
#define SHOT "projectiles.shot."
#define INTRO "actors.boss.intro="
#define IN_LINE "0 player place 0 0 10\n"

static int32_t in_flight(const game *g) {
    return bf_fight_projectiles(g->fight, NULL, 0);
}

static void assert_shot_at(const game *g, int32_t index, bf_vec3 wanted, float tolerance) {
    bf_projectile shots[8];
    ck_assert_int_gt(bf_fight_projectiles(g->fight, shots, 8), index);
    ck_assert_float_eq_tol(shots[index].position.x, wanted.x, tolerance);
    ck_assert_float_eq_tol(shots[index].position.y, wanted.y, tolerance);
    ck_assert_float_eq_tol(shots[index].position.z, wanted.z, tolerance);
}

START_TEST(a_fast_shot_hits_only_the_nearer_of_two_thin_targets_whatever_their_ids) {
    game *g =
        SHOOT(.set = {SHOT "speed=600"}, .script = _i ? "0 friend join\n0 friend place 0 0 13\n0 player place 0 0 17"
                                                      : "0 friend join\n0 friend place 0 0 17\n0 player place 0 0 13");
    ck_assert_str_eq(TICKS(run_to(g, 9), BF_EVENT_HIT, .target = _i ? "friend" : "player"), "1");
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), 1);
    ck_assert_int_eq(in_flight(g), 0);
}
END_TEST

START_TEST(a_shot_and_a_runner_who_cross_between_ticks_meet) {
    game *g = SHOOT(.set = {SHOT "speed=600", "actors.player.speed=600"},
                    .script = "0 player place -15 0 15\n0 player move 1 0");
    ck_assert_str_eq(TICKS(run_to(g, 9), BF_EVENT_HIT), "1");
}
END_TEST

START_TEST(a_piercing_shot_hits_each_once) {
    game *g = SHOOT(.set = {SHOT "pierces=true", SHOT "radius=2", _i ? SHOT "speed=13" : NULL},
                    .script = IN_LINE "0 friend join\n0 friend place 0 0 12");
    ck_assert_int_eq(COUNT(run_to(g, 99), BF_EVENT_HIT, .target = "player"), 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .target = "friend"), 1);
}
END_TEST

START_TEST(a_piercing_shot_hits_one_who_is_placed_or_joins_inside_it) {
    game *g = SHOOT(.set = {SHOT "pierces=true", SHOT "radius=2", SHOT "speed=1", "actors.player.at=[0, 1]"},
                    .script = _i ? "5 friend join" : "0 friend join\n0 friend place 9 0 9\n5 friend place 0 0 1");
    ck_assert_str_eq(TICKS(run_to(g, 20), BF_EVENT_HIT, .target = "friend"), "5");
}
END_TEST

START_TEST(a_piercing_shot_hits_one_whose_mercy_ends_inside_it) {
    game *g = SHOOT(.set = {SHOT "pierces=true", SHOT "radius=2", SHOT "speed=1", "actors.player.mercy=10",
                            INTRO "[{fire: shot}, {wait: 2}, {fire: shot}]"},
                    .script = "0 player place 0 0 1");
    ck_assert_str_eq(TICKS(run_to(g, 30), BF_EVENT_HIT), "0 10");
}
END_TEST

START_TEST(a_solid_shelters_whoever_is_behind_it) {
    game *g = SHOOT(.set = {SHOT "speed=600", "arena.solids=[{from: [-1, 0, 12], to: [1, 5, 12.1]}]",
                            _i ? SHOT "walls=pass" : NULL},
                    .script = "0 player place 0 0 14");
    ck_assert_int_eq(COUNT(run_to(g, 9), BF_EVENT_HIT), _i);
}
END_TEST

START_TEST(a_deflect_ends_a_shot_and_a_dodge_lets_it_by) {
    game *g =
        SHOOT(.script = IN_LINE "0 player press guard", .set = {_i ? "defences.guard.windows.0.outcome=dodged" : NULL});
    ck_assert_str_eq(TICKS(run_to(g, 20), BF_EVENT_HIT, .outcome = _i ? BF_OUTCOME_DODGED : BF_OUTCOME_PERFECT), "9");
    ck_assert_int_eq(in_flight(g), _i);
    ck_assert_int_eq(COUNT(g, BF_EVENT_STATE, .name = "staggered"), 0);
}
END_TEST

START_TEST(a_shot_vanishes_with_its_owner_or_lands_in_its_name) {
    bool outlives = _i & 1, leaves = _i & 2;
    game *g = SHOOT(.set = {"actors.twin={role: boss, hp: 1, at: [9, 9]}", SHOT "damage=10",
                            outlives ? SHOT "outlives_owner=true" : NULL},
                    .script = leaves ? IN_LINE "3 boss leave\n5 friend join" : IN_LINE "3 boss damage 10");
    ck_assert_str_eq(TICKS(run_to(g, 20), BF_EVENT_VANISH, .reason = leaves ? BF_REASON_LEFT : BF_REASON_DEATH),
                     outlives ? "" : "3");
    ck_assert_str_eq(TICKS(g, BF_EVENT_DEATH, .actor = "boss", .target = "player"), outlives ? "9" : "");
}
END_TEST

START_TEST(an_orphaned_shot_keeps_its_effects_and_reactions) {
    game *g = SHOOT(.set = {"actors.twin={role: boss, hp: 1, at: [9, 9]}", SHOT "outlives_owner=true",
                            "statuses={burning: {for: 9}}", SHOT "effects={apply: burning, to: other}",
                            SHOT "reactions=[{when: hit, steps: {cue: burst}}]"},
                    .script = IN_LINE "3 boss leave");
    ck_assert_str_eq(TICKS(run_to(g, 20), BF_EVENT_STATUS_START), "9");
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE), "9");
}
END_TEST

START_TEST(victory_takes_away_even_a_shot_that_outlives_its_owner) {
    game *g = run_to(SHOOT(.set = {SHOT "outlives_owner=true"}, .script = IN_LINE "3 boss damage 10"), 20);
    ck_assert_str_eq(TICKS(g, BF_EVENT_VANISH, .reason = BF_REASON_FIGHT_OVER), "3");
    ck_assert_int_eq(in_flight(g), 0);
}
END_TEST

// Where the first shot is after 30 ticks.
static const struct {
    const char *set[3];
    bf_vec3 at;
    float tolerance;
} paths[] = {
    {{NULL}, {0, 0.25F, 30}, 0.01F},
    {{INTRO "[{fire: shot, heading: 90, speed: 30}]"}, {15, 0.25F, 0}, 0.01F},
    {{INTRO "[{fire: shot, turn: -90, offset: [1, 2, 3]}]"}, {-29, 2, 3}, 0.01F},
    {{INTRO "[{fire: shot, toward: [3, 4]}]"}, {18, 0.25F, 24}, 0.01F},
    {{INTRO "[{fire: shot, pitch: 30}]"}, {0, 15.25F, 25.98F}, 0.01F},
    {{INTRO "[{fire: shot, count: 3, spread: 180}]"}, {-30, 0.25F, 0}, 0.01F},
    {{INTRO "[{fire: shot, at: [0, 20, 0]}]", SHOT "gravity=80"}, {0, 10, 30}, 0.01F},
    {{SHOT "acceleration=80"}, {0, 0.25F, 40}, 0.01F},
    {{SHOT "acceleration=120", SHOT "max_speed=90"}, {0, 0.25F, 41.25F}, 0.02F},
    {{SHOT "speed=0", SHOT "acceleration=80"}, {0, 0.25F, 10}, 0.01F},
    {{SHOT "acceleration=-240"}, {0, 0.25F, 7.5F}, 0.02F},
    {{SHOT "half_life=1"}, {0, 0.25F, 1.5F}, 0.51F},
    {{SHOT "turn_rate=360"}, {19.1F, 0.25F, 0}, 0.05F},
    {{SHOT "wave={amplitude: 2, period: 120}"}, {2, 0.25F, 30}, 0.01F},
    {{SHOT "hop={height: 4, period: 20}"}, {0, 4.25F, 30}, 0.01F},
    {{SHOT "walls=bounce", INTRO "[{fire: shot, at: [0, 1, 40]}]"}, {0, 1, 30}, 1.01F},
    {{INTRO "[{fire: shot}, {wait: 10}, {redirect: shot, heading: 90}]"}, {20, 0.25F, 10}, 0.01F},
    {{INTRO
      "[{fire: shot}, {wait: 10}, {redirect: shot, speed: 0}, {wait: 10}, {redirect: shot, speed: 60, toward: self}]"},
     {0, 0.25F, 0},
     0.01F},
    {{INTRO
      "[{fire: shot, heading: 90}, {wait: 10}, {redirect: shot, speed: 0}, {wait: 10}, {redirect: shot, speed: 60}]"},
     {20, 0.25F, 0},
     0.01F},
    {{INTRO "[{fire: shot}, {redirect: shot, speed: 0, half_life: 3}]"}, {0, 0.25F, 4.33F}, 0.05F},
    {{"statuses={quick: {haste: 1.5}}", SHOT "hasted=true", INTRO "[{apply: quick}, {fire: shot}]"},
     {0, 0.25F, 45},
     0.01F},
};

START_TEST(a_shot_flies_the_path_that_its_keys_describe) {
    game *g = run_to(SHOOT(.set = {paths[_i].set[0], paths[_i].set[1], paths[_i].set[2]}), 29);
    assert_shot_at(g, 0, paths[_i].at, paths[_i].tolerance);
}
END_TEST

START_TEST(a_ring_is_evenly_spaced_with_no_shot_twice) {
    game *g = run_to(SHOOT(.set = {INTRO "[{fire: shot, count: 4, spread: 360}]"}), 9);
    static const bf_vec3 places[] = {{0, 0.25F, 10}, {10, 0.25F, 0}, {0, 0.25F, -10}, {-10, 0.25F, 0}};
    for (int i = 0; i < 4; i++)
        assert_shot_at(g, i, places[i], 0.01F);
    ck_assert_double_eq(EVENT(g, 0, BF_EVENT_FIRE, .attack = "shot")->amount, 4);
}
END_TEST

START_TEST(a_homing_shot_finds_a_foe_behind_it) {
    ck_assert_int_eq(COUNT(run_to(SHOOT(.set = {SHOT "homing=360"}), 150), BF_EVENT_HIT), 1);
}
END_TEST

static const struct {
    const char *set[3], *ticks;
    float z;
} endings[] = {
    {{SHOT "reactions=[{when: expire, steps: {cue: end, at: here}}]", SHOT "lifetime=20"}, "19", 20},
    {{SHOT "reactions=[{when: wall, steps: {cue: end, at: here}}]", SHOT "speed=90"}, "33", 50},
    {{SHOT "reactions=[{when: land, steps: {cue: end, at: here}}]", SHOT "gravity=50",
      INTRO "[{fire: shot, land_at: [0, 17], land_after: 40}]"},
     "39",
     17},
    {{SHOT "reactions=[{when: hit, steps: {cue: end, at: here}}]", "actors.player.at=[0, 10]"}, "9", 9.65F},
};

START_TEST(a_shot_tells_its_owner_where_it_ended) {
    game *g = run_to(SHOOT(.set = {endings[_i].set[0], endings[_i].set[1], endings[_i].set[2]}), 99);
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE), endings[_i].ticks);
    ck_assert_float_eq_tol(EVENT(g, 0, BF_EVENT_CUE)->position.z, endings[_i].z, 0.05F);
    ck_assert_int_eq(in_flight(g), 0);
}
END_TEST

START_TEST(a_shell_bursts_into_shards_where_it_expires) {
    game *g = SHOOT(.set = {"projectiles.shard={speed: 60, radius: 0.25}", SHOT "lifetime=10",
                            SHOT "reactions=[{when: expire, steps: {fire: shard, count: 2, spread: 180}}]"});
    run_to(g, 14);
    bf_projectile shards[2];
    ck_assert_int_eq(bf_fight_projectiles(g->fight, shards, 2), 2);
    ck_assert(shards[0].position.z == 10 && shards[0].position.x * shards[1].position.x == -25);
}
END_TEST

START_TEST(an_owner_counts_changes_and_takes_away_its_own_shots) {
    game *g =
        SHOOT(.set = {"projectiles.ember={radius: 0.25}", "actors.twin={hp: 1, at: [9, 9], intro: [{fire: shot}]}",
                      INTRO "[{fire: shot, count: 3}, {wait: 5}, {redirect: shot, become: ember}, {fire: shot},"
                            " {cue: tally, with: {n: projectiles(ember)}}, {vanish: ember}]"});
    ck_assert_double_eq(RECORD(run_to(g, 5), 0, BF_EVENT_CUE)->values[0].value, 3);
    ck_assert_double_eq(EVENT(g, 0, BF_EVENT_VANISH)->amount, 3);
    ck_assert_int_eq(in_flight(g), 2);
}
END_TEST

START_TEST(a_shot_keeps_the_level_at_which_it_was_fired) {
    game *g = SHOOT(.script = IN_LINE, .set = {SHOT "damage=[1, 5]", INTRO "[{fire: shot}, {set: {level: 2}}]"});
    ck_assert_double_eq(info_of(run_to(g, 20), "player").hp, 9);
}
END_TEST

START_TEST(ten_thousand_fly_at_once_and_are_read_in_one_call) {
    enum { MANY = 10000 };
    game *g = run_to(SHOOT(.set = {"limits.projectiles=10000", INTRO "[{fire: shot, count: 10000, spread: 360}]"}), 19);
    bf_projectile *shots = calloc(MANY, sizeof *shots);
    ck_assert_ptr_nonnull(shots);
    int32_t count = bf_fight_projectiles(g->fight, shots, MANY), astray = 0;
    for (const bf_projectile *s = shots; s < shots + MANY; s++) {
        float square = s->position.x * s->position.x + s->position.z * s->position.z;
        astray += square < 399.9F || square > 400.1F || s->owner != actor_named(g, "boss");
    }
    free(shots);
    ck_assert_int_eq(count, MANY);
    ck_assert_int_eq(astray, 0);
    ck_assert_int_eq(in_flight(run_to(g, 75)), 0);
}
END_TEST

START_TEST(a_few_hundred_shots_can_land_on_one_tick) {
    game *g = SHOOT(.script = IN_LINE, .set = {"actors.player.hp=1000", INTRO "[{fire: shot, count: 256}]"});
    ck_assert_double_eq(info_of(run_to(g, 20), "player").hp, 744);
}
END_TEST

START_TEST(a_bouncing_shot_comes_back_up_to_the_square_of_its_share) {
    game *g =
        SHOOT(.set = {SHOT "speed=0", SHOT "gravity=72", SHOT "bounce=50%", INTRO "[{fire: shot, at: [0, 9.25, 0]}]"});
    assert_shot_at(run_to(g, 44), 0, (bf_vec3){0, 2.5F, 0}, 0.05F);
}
END_TEST

START_TEST(a_shot_fired_by_a_reaction_to_a_hit_flies_from_the_next_tick) {
    game *g =
        SHOOT(.script = IN_LINE, .set = {"actors.player.reactions=[{when: hurt, steps: {fire: shot, heading: 90}}]"});
    assert_shot_at(run_to(g, 14), 0, (bf_vec3){5, 0.25F, 10}, 0.01F);
}
END_TEST

START_TEST(a_shot_aimed_at_a_jumping_player_from_the_side_rises_to_it) {
    game *g = SHOOT(.script = "0 player place 20 15 0",
                    .set = {"arena.view=side", "actors.player.at=[0, 0]", INTRO "[{fire: shot, toward: player}]"});
    ck_assert_int_eq(COUNT(run_to(g, 40), BF_EVENT_HIT), 1);
}
END_TEST

START_TEST(a_deflect_can_send_a_shot_back_as_the_defenders) {
    game *g = run_to(SHOOT(.script = IN_LINE "0 player press guard",
                           .set = {SHOT "reflectable=true", "actors.boss.body={radius: 0.5}"}),
                     40);
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT, .target = "player"), "9");
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE, .actor = "player", .target = "boss"), 1);
    ck_assert_int_eq(in_flight(g), 0);
}
END_TEST

START_TEST(a_struck_shot_passes_breaks_or_turns_back) {
    static const char *const ways[] = {SHOT "if_struck=pass", SHOT "if_struck=break", SHOT "if_struck=reflect"};
    game *g = SHOOT(.script = IN_LINE "0 player press bat",
                    .set = {ways[_i], "attacks={bat: {active: 12, hitbox: {radius: 3}}}",
                            "actors.player.actions.bat=bat", "actors.boss.body={radius: 0.5}"});
    ck_assert_int_eq(COUNT(run_to(g, 40), BF_EVENT_DAMAGE, .target = "player"), _i == 0);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE, .target = "boss"), _i == 2);
    ck_assert_int_eq(in_flight(g), 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_fast_shot_hits_only_the_nearer_of_two_thin_targets_whatever_their_ids, 0, 2);
    tcase_add_test(tests, a_shot_and_a_runner_who_cross_between_ticks_meet);
    tcase_add_loop_test(tests, a_piercing_shot_hits_each_once, 0, 2);
    tcase_add_loop_test(tests, a_piercing_shot_hits_one_who_is_placed_or_joins_inside_it, 0, 2);
    tcase_add_test(tests, a_piercing_shot_hits_one_whose_mercy_ends_inside_it);
    tcase_add_loop_test(tests, a_solid_shelters_whoever_is_behind_it, 0, 2);
    tcase_add_loop_test(tests, a_deflect_ends_a_shot_and_a_dodge_lets_it_by, 0, 2);
    tcase_add_loop_test(tests, a_shot_vanishes_with_its_owner_or_lands_in_its_name, 0, 4);
    tcase_add_test(tests, an_orphaned_shot_keeps_its_effects_and_reactions);
    tcase_add_test(tests, victory_takes_away_even_a_shot_that_outlives_its_owner);
    tcase_add_loop_test(tests, a_shot_flies_the_path_that_its_keys_describe, 0, (int)(sizeof paths / sizeof *paths));
    tcase_add_test(tests, a_ring_is_evenly_spaced_with_no_shot_twice);
    tcase_add_test(tests, a_homing_shot_finds_a_foe_behind_it);
    tcase_add_loop_test(tests, a_shot_tells_its_owner_where_it_ended, 0, (int)(sizeof endings / sizeof *endings));
    tcase_add_test(tests, a_shell_bursts_into_shards_where_it_expires);
    tcase_add_test(tests, an_owner_counts_changes_and_takes_away_its_own_shots);
    tcase_add_test(tests, a_shot_keeps_the_level_at_which_it_was_fired);
    tcase_add_test(tests, ten_thousand_fly_at_once_and_are_read_in_one_call);
    tcase_add_test(tests, a_few_hundred_shots_can_land_on_one_tick);
    tcase_add_test(tests, a_bouncing_shot_comes_back_up_to_the_square_of_its_share);
    tcase_add_test(tests, a_shot_fired_by_a_reaction_to_a_hit_flies_from_the_next_tick);
    tcase_add_test(tests, a_shot_aimed_at_a_jumping_player_from_the_side_rises_to_it);
    tcase_add_test(tests, a_deflect_can_send_a_shot_back_as_the_defenders);
    tcase_add_loop_test(tests, a_struck_shot_passes_breaks_or_turns_back, 0, 3);
}
