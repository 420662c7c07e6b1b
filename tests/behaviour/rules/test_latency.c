// A verdict delay changes when a hit is judged, never what comes of it. Each test runs without a delay and with one.
#include "stage.h"

#define DELAY (_i ? "actors.player.verdict_delay=20" : "actors.player.verdict_delay=0")
#define DEFENCE(window) ("defences.defend={windows: [" window "]}"), "actors.player.actions={defend: defend}"
#define PRESS (_i ? "20 player press defend" : "0 player press defend")

START_TEST(a_guard_that_is_up_in_time_blocks_a_whole_hail) {
    game *g = PLAY(90, PRESS, DELAY, DEFENCE("{outcome: blocked, for: 40}"),
                   "projectiles.dart={radius: 0.1, speed: 30, damage: 1}",
                   BOSS_DOES("{repeat: 15, do: [{fire: dart, count: 20, spread: 2}, {wait: 1}]}"));
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .outcome = BF_OUTCOME_BLOCKED), 300);
    ck_assert_double_eq(hp_of(g, "player"), 100);
}
END_TEST

START_TEST(a_roll_that_ends_inside_a_slow_orb_is_hit) {
    bool late = _i % 2;
    game *g = PLAY(200, late ? "20 player press defend" : "0 player press defend",
                   late ? "actors.player.verdict_delay=20" : "actors.player.verdict_delay=0",
                   DEFENCE("{outcome: dodged, for: 60}"), "projectiles.orb={radius: 2, speed: 4, damage: 5}",
                   BOSS_DOES("{fire: orb}"), _i < 2 ? NULL : "projectiles.orb.pierces=true");
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .outcome = BF_OUTCOME_DODGED), 1);
    ck_assert_str_eq(TICKS(g, BF_EVENT_DAMAGE), late ? "80" : "60");
}
END_TEST

START_TEST(mercy_spares_the_same_hits) {
    game *g =
        PLAY(90, "", DELAY, "actors.player.mercy=12", BOSS_DOES("{hitbox: {radius: 9, every: 1, for: 30, damage: 1}}"));
    ck_assert_str_eq(TICKS(g, BF_EVENT_DAMAGE), _i ? "20 32 44" : "0 12 24");
}
END_TEST

START_TEST(a_deflect_stops_the_swings_that_would_have_followed) {
    game *g = PLAY(90, PRESS, DELAY, DEFENCE("{outcome: perfect, for: 4, stagger: 200}"),
                   "attacks.jab={startup: 2, recovery: 4, damage: 1, hitbox: {radius: 9}}", BOSS_DOES("jab, jab, jab"));
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), 1);
    ck_assert_double_eq(hp_of(g, "player"), 100);
}
END_TEST

START_TEST(the_result_waits_for_a_held_hit) {
    game *g = PLAY(90, "5 boss damage 100", DELAY, BOSS_DOES("{hitbox: {radius: 9, damage: 100}}"));
    ck_assert_int_eq(bf_fight_result(g->fight), BF_DEFEAT);
}
END_TEST

START_TEST(a_split_hit_is_shared_between_players_with_different_delays) {
    game *g = START(.yaml = stage, .script = "0 ann join",
                    .set = {BOSS_DOES("{wait: 2}, {hitbox: {radius: 9, damage: 40, split: true}}")});
    run_to(g, 0);
    ck_assert_int_eq(bf_actor_set_verdict_delay(g->fight, actor_named(g, "ann"), 20 * _i), BF_OK);
    run_to(g, 40);
    ck_assert_double_eq(hp_of(g, "player"), 80);
    ck_assert_double_eq(hp_of(g, "ann"), 80);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_guard_that_is_up_in_time_blocks_a_whole_hail, 0, 2);
    tcase_add_loop_test(tests, a_roll_that_ends_inside_a_slow_orb_is_hit, 0, 4);
    tcase_add_loop_test(tests, mercy_spares_the_same_hits, 0, 2);
    tcase_add_loop_test(tests, a_deflect_stops_the_swings_that_would_have_followed, 0, 2);
    tcase_add_loop_test(tests, the_result_waits_for_a_held_hit, 0, 2);
    tcase_add_loop_test(tests, a_split_hit_is_shared_between_players_with_different_delays, 0, 2);
}
