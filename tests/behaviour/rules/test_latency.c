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

START_TEST(a_shield_that_was_up_at_the_contact_counts) {
    game *g =
        PLAY(60, "", DELAY, "statuses.shield={damage_taken: 0}",
             BOSS_DOES("{apply: shield, to: players, for: 10}, {wait: 5}, {hitbox: {radius: 9, damage: 40, for: 1}}"));
    ck_assert_double_eq(hp_of(g, "player"), 100);
}
END_TEST

START_TEST(a_boost_that_the_attacker_had_at_the_contact_counts) {
    game *g = PLAY(60, "", DELAY, "statuses.fury={damage_dealt: 2}",
                   BOSS_DOES("{apply: fury, for: 10}, {wait: 5}, {hitbox: {radius: 9, damage: 10, for: 1}}"));
    ck_assert_double_eq(hp_of(g, "player"), 80);
}
END_TEST

START_TEST(an_attacks_own_reaction_hears_a_hit_that_is_judged_after_its_end) {
    game *g =
        PLAY(60, "", DELAY, "attacks.bite={damage: 1, hitbox: {radius: 9}, reactions: {when: hit, steps: " PING "}}",
             BOSS_DOES("bite"));
    ck_assert_str_eq(PINGS(g), _i ? "20" : "0");
}
END_TEST

START_TEST(a_hitbox_that_repeats_hits_as_soon_as_mercy_ends) {
    game *g =
        PLAY(90, "", DELAY, "actors.player.mercy=10", BOSS_DOES("{hitbox: {radius: 9, every: 8, for: 30, damage: 1}}"));
    ck_assert_str_eq(TICKS(g, BF_EVENT_DAMAGE), _i ? "20 30 40" : "0 10 20");
}
END_TEST

START_TEST(an_orb_that_outlasts_a_roll_hits_before_its_owner_dies) {
    game *g =
        PLAY(200, PRESS, DELAY, DEFENCE("{outcome: dodged, for: 60}"),
             "projectiles.orb={radius: 2, speed: 4, damage: 100}", BOSS_DOES("{fire: orb}, {wait: 76}, {kill: self}"));
    ck_assert_int_eq(bf_fight_result(g->fight), BF_DEFEAT);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_guard_that_is_up_in_time_blocks_a_whole_hail, 0, 2);
    tcase_add_loop_test(tests, a_roll_that_ends_inside_a_slow_orb_is_hit, 0, 4);
    tcase_add_loop_test(tests, mercy_spares_the_same_hits, 0, 2);
    tcase_add_loop_test(tests, a_deflect_stops_the_swings_that_would_have_followed, 0, 2);
    tcase_add_loop_test(tests, the_result_waits_for_a_held_hit, 0, 2);
    tcase_add_loop_test(tests, a_split_hit_is_shared_between_players_with_different_delays, 0, 2);
    tcase_add_loop_test(tests, a_shield_that_was_up_at_the_contact_counts, 0, 2);
    tcase_add_loop_test(tests, a_boost_that_the_attacker_had_at_the_contact_counts, 0, 2);
    tcase_add_loop_test(tests, an_attacks_own_reaction_hears_a_hit_that_is_judged_after_its_end, 0, 2);
    tcase_add_loop_test(tests, a_hitbox_that_repeats_hits_as_soon_as_mercy_ends, 0, 2);
    tcase_add_loop_test(tests, an_orb_that_outlasts_a_roll_hits_before_its_owner_dies, 0, 2);
}
