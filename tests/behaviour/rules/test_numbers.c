// The figures that a designer types come out as typed.
#include "stage.h"

#include <stdio.h>

START_TEST(resistance_leaves_no_sliver_of_health) {
    game *g = PLAY(20, "", "actors.player.hp=8.4", "actors.player.resist={fire: 40%}",
                   BOSS_DOES("{hitbox: {radius: 9, every: 1, damage: 2, damage_type: fire}}"));
    ck_assert_str_eq(TICKS(g, BF_EVENT_DEATH), "6");
    ck_assert_double_eq(EVENT(g, 6, BF_EVENT_DAMAGE)->amount, 1.2);
}
END_TEST

START_TEST(a_gentle_acceleration_covers_its_distance_at_a_high_tick_rate) {
    game *g = PLAY(1999, "", "tick_rate=500", "projectiles.mote={radius: 0.1, speed: 0, acceleration: 0.25}",
                   BOSS_DOES("{fire: mote, heading: 90}"));
    bf_projectile mote;
    ck_assert_int_eq(bf_fight_projectiles(g->fight, &mote, 1), 1);
    ck_assert_float_eq_tol(mote.position.x, 2, 0.01F);
}
END_TEST

START_TEST(a_jump_has_one_height_at_any_tick_rate) {
    static const char *const rates[] = {"tick_rate=30", "tick_rate=144", "tick_rate=1000"};
    game *g =
        PLAY(0, "", rates[_i], "actors.boss.gravity=8", BOSS_DOES("{launch: 4}, {wait_until: velocity.y <= 0}, " PING));
    ck_assert_float_eq_tol(AWAIT(g, BF_EVENT_CUE)->position.y, 1, 0.01F);
}
END_TEST

START_TEST(only_a_final_position_is_held_to_the_largest_coordinate) {
    game *g = PLAY(0, "", "arena.size=[16000, 20, 16000]", "actors.boss.at=[7000, 6]",
                   BOSS_DOES("{cue: mean, with: {x: ((position * 5 + position) / 6).x}}"));
    ck_assert_double_eq(cued(g, 0), 7000);
}
END_TEST

START_TEST(a_split_hit_is_shared_once_over_all_hitboxes_of_its_group) {
    game *g = PLAY(5, "0 ann join\n0 ann place 9 0 0\n0 bob join\n0 bob place 9 0 1",
                   "attacks.rain={damage: 90, split: true, hitbox: [{at: [0, 0], radius: 2}, {at: [9, 0], radius: 2}]}",
                   BOSS_DOES("rain"));
    ck_assert_double_eq(hp_of(g, "player"), 70);
    ck_assert_double_eq(hp_of(g, "ann"), 70);
    ck_assert_double_eq(hp_of(g, "bob"), 70);
}
END_TEST

START_TEST(health_keeps_its_share_when_its_pool_changes) {
    game *g = PLAY(9, "0 boss damage 25", "actors.boss.phases=[{name: Calm}, {name: Cross, at_most: 50%}]",
                   _i ? BOSS_DOES("{wait: 2}, {set: {max_hp: 400}}") : BOSS_DOES("{wait: 2}, {set: {max_hp: 10}}"));
    ck_assert_double_eq(hp_of(g, "boss"), _i ? 300 : 7.5);
    ck_assert_int_eq(info_of(g, "boss").phase, 1);
}
END_TEST

START_TEST(health_fields_and_meters_count_the_starting_party) {
    game *g = PLAY(1, "0 ann join\n0 bob join", "actors.boss.hp=50 * count(players)",
                   "actors.boss.params={party: count(players)}", "actors.boss.vars={lives: 2 * count(players)}",
                   "actors.boss.meters={poise: {max: 10 * count(players), start: 10 * count(players)}}");
    ck_assert_double_eq(hp_of(g, "boss"), 150);
    ck_assert_double_eq(value_of(g, "boss", "party"), 3);
    ck_assert_double_eq(value_of(g, "boss", "lives"), 6);
    ck_assert_double_eq(value_of(g, "boss", "poise"), 30);
}
END_TEST

START_TEST(join_and_leave_are_heard_but_not_for_the_starting_party) {
    game *g = PLAY(30, "0 ann join\n10 bob join\n20 ann leave",
                   "actors.boss.reactions=[{when: join, steps: {cue: ping, with: {party: count(players)}}}, {when: "
                   "leave, steps: {cue: ping, with: {party: count(players)}}}]");
    ck_assert_str_eq(PINGS(g), "10 20");
    ck_assert_double_eq(cued(g, 0), 3);
    ck_assert_double_eq(cued(g, 1), 2);
}
END_TEST

START_TEST(comparisons_use_decimal_arithmetic) {
    game *g = PLAY(20, "", "actors.boss.vars={sum: 0}",
                   BOSS_DOES("{repeat: 10, do: [{add: {sum: 0.1}}, {wait: 1}]}, {cue: ping, if: sum == 1 and sum / 3 * "
                             "3 == 1 and floor(sum * 0.29 * 100) == 29}"));
    ck_assert_str_eq(PINGS(g), "10");
}
END_TEST

START_TEST(equal_shares_fill_a_meter) {
    char steps[128];
    (void)snprintf(steps, sizeof steps, "actors.boss.intro=[{repeat: %d, do: {add: {rage: 1 / %d}}}]", _i + 10,
                   _i + 10);
    ck_assert_str_eq(PINGS(PLAY(5, "", "actors.boss.meters={rage: {max: 1}}",
                                "actors.boss.reactions={when: meter_full, steps: {cue: ping}}", steps)),
                     "0");
}
END_TEST

START_TEST(starting_values_can_read_health) {
    game *g = PLAY(0, "", "actors.boss.params={half: max_hp / 2}", BOSS_DOES("{cue: half, with: {n: half}}"));
    ck_assert_double_eq(cued(g, 0), 50);
}
END_TEST

START_TEST(nobody_has_neither_low_nor_high_health) {
    game *g = PLAY(0, "", "actors.imp={hp: 1}",
                   BOSS_DOES("{if: nearest(imp).hp < 3 or nearest(imp).hp >= 3, then: " PING "}"));
    ck_assert_str_eq(PINGS(g), "");
}
END_TEST

static const struct {
    const char *phases;
    double hp;
} small_bars[] = {
    {"actors.boss.phases=[{name: Calm}, {name: Wild, below: 50%}]", 0.25},
    {"actors.boss.phases=[{name: Calm}, {name: Wild, at_most: 50%, returns: true}]", 0.25},
    {"actors.boss.phases=[{name: Calm}, {name: Wild, at_most: 80%, returns: true}, {name: Last, at_most: 40%}]", 0.6},
};

START_TEST(a_boss_with_1_hp_can_start_in_a_later_phase) {
    game *g = run_to(START(.yaml = stage, .set = {"actors.boss.hp=1", small_bars[_i].phases}, .phase = 2), 1);
    ck_assert_int_eq(info_of(g, "boss").phase, 2);
    ck_assert_double_eq_tol(hp_of(g, "boss"), small_bars[_i].hp, 1e-9);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, resistance_leaves_no_sliver_of_health);
    tcase_add_test(tests, a_gentle_acceleration_covers_its_distance_at_a_high_tick_rate);
    tcase_add_loop_test(tests, a_jump_has_one_height_at_any_tick_rate, 0, 3);
    tcase_add_test(tests, only_a_final_position_is_held_to_the_largest_coordinate);
    tcase_add_test(tests, a_split_hit_is_shared_once_over_all_hitboxes_of_its_group);
    tcase_add_loop_test(tests, health_keeps_its_share_when_its_pool_changes, 0, 2);
    tcase_add_test(tests, health_fields_and_meters_count_the_starting_party);
    tcase_add_test(tests, join_and_leave_are_heard_but_not_for_the_starting_party);
    tcase_add_test(tests, comparisons_use_decimal_arithmetic);
    tcase_add_loop_test(tests, equal_shares_fill_a_meter, 0, 10);
    tcase_add_test(tests, starting_values_can_read_health);
    tcase_add_test(tests, nobody_has_neither_low_nor_high_health);
    tcase_add_loop_test(tests, a_boss_with_1_hp_can_start_in_a_later_phase, 0, COUNT_OF(small_bars));
}
