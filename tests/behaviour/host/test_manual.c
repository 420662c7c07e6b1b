// Runs the C of the manual. A snippet that no test calls is an unused function, and fails the build.
#include "your_game.h"

#include <unistd.h>

#include "analysis.inc"
#include "api.inc"
#include "embedding.inc"
#include "networking.inc"

static void play_the_readme(void){
#include "README.inc"
}

START_TEST(the_readme_deflects_one_slam_and_falls_to_the_next) {
    ck_assert_int_eq(chdir(SNIPPETS), 0);
    play_the_readme();
    ck_assert(yours.perfects == 1 && yours.deaths == 1);
}
END_TEST

START_TEST(a_load_prints_only_what_is_wrong) {
    bf_encounter *oni = load(source_path("examples/arenas/oni.yaml"));
    ck_assert_ptr_nonnull(oni);
    ck_assert_str_eq(yours.printed, "");
    bf_encounter_free(oni);
    ck_assert_ptr_null(load("absent.yaml"));
    ASSERT_PRINTED("absent.yaml: error: ");
}
END_TEST

START_TEST(a_misspelt_word_is_0_and_is_refused_only_where_one_is_needed) {
    game *g = YARD(NULL);
    bf_name slip = bf_encounter_name(g->encounter, "slsah");
    ck_assert(slip == 0 && bf_fight_actor(g->fight, "bsos") == 0);
    ck_assert_int_eq(bf_actor_press(g->fight, PLAYER, slip), BF_ERROR_NAME);
    OK(bf_actor_hit(g->fight, PLAYER, BOSS, slip, 0, 1));
}
END_TEST

START_TEST(the_audit_prints_a_flash_with_no_blow) {
    game *g =
        START(.arena = "oni", .set = {"attacks.oni_heavy_strike.hitbox=null", "attacks.oni_heavy_strike.damage=null"});
    bf_audit *audit = bf_audit_create(g->encounter, NULL);
    while (bf_fight_tick(g->fight) < 250) {
        step(g);
        print_breaches(audit, g->fight);
    }
    ASSERT_PRINTED("tick 195: ");
    ASSERT_PRINTED("oni_heavy_strike");
    bf_audit_free(audit);
}
END_TEST

START_TEST(a_simulation_gives_a_rate_and_a_missed_expectation) {
    game *g = START(.arena = "oni", .set = {"attacks.oni_heavy_strike.damage=0",
                                            "actors.oni.phases=[{hp: 1, loop: [oni_heavy_strike]}]", "expect=null",
                                            "expect.length={below: 1s}"});
    bf_diagnostics findings;
    ck_assert_double_eq(win_rate(g->encounter, 2, &findings), 1);
    ck_assert(findings.count == 1 && findings.items[0].problem == BF_PROBLEM_EXPECTATION);
    bf_diagnostics_free(&findings);
}
END_TEST

START_TEST(a_proof_is_fair_unless_its_time_is_up) {
    game *g = START(.arena = "oni");
    yours.slices = _i == 0 ? 0 : INT32_MAX;
    print_verdict(g->encounter);
    const char *verdict = _i == 0 ? "undecided: " : "fair: ";
    ck_assert_msg(strncmp(yours.printed, verdict, strlen(verdict)) == 0, "it printed: %s", yours.printed);
}
END_TEST

START_TEST(a_client_walks_up_to_the_boss_and_sees_its_death) {
    game *g = START(.arena = "oni");
    bf_server *server = bf_server_create(g->fight, NULL);
    bf_client *client = bf_client_create(NULL);
    OK(bf_server_admit(server, &yours.seat));
    OK(bf_server_assign(server, yours.seat, PLAYER));
    yours.controls.z = 1;
    for (int32_t tick = 0; tick < 600; tick++) {
        serve_tick(server, g->fight, &yours.seat, 1);
        client_tick(client);
    }
    ck_assert_int_eq(bf_fight_result(g->fight), BF_DEFEAT);
    ck_assert_int_eq(yours.deaths, 1);
    ck_assert_float_eq_tol(yours.shown.z, info_of(g, "player").position.z, 0.05F);
    bf_client_free(client);
    bf_server_free(server);
}
END_TEST

START_TEST(the_half_steps_take_poison_and_healing) {
    game *g = YARD("actors.player.host=[contact, health]", "attacks.swing.damage=0",
                   "attacks.swing.effects=[{apply: burn, to: other}, {damage: 20, to: other}]",
                   "statuses.burn.during=[{repeat: 3, do: [{wait: 2}, {damage: 4}]}, {wait: 2}, {heal: 5}]");
    force(g, "boss", "swing");
    while (bf_fight_tick(g->fight) < 40)
        run_tick(g->fight, PLAYER);
    ASSERT_HP("player", 100 - 20 - 3 * 4 + 5);
}
END_TEST

START_TEST(the_half_steps_move_hit_and_parry) {
    game *g = YARD("actors.player.host=[contact, health]", "actors.boss.host=position",
                   "actors.boss.loop=[{go: [1, 0, 1], for: 5}, swing]");
    while (bf_fight_tick(g->fight) < 45) {
        yours.parrying = bf_fight_tick(g->fight) > 20;
        run_tick(g->fight, PLAYER);
    }
    ASSERT_AT(info_of(g, "boss").position, 1, 0, 1);
    ASSERT_HP("player", 90);
    ck_assert_uint_eq(info_of(g, "boss").state, WORD("staggered"));
}
END_TEST

START_TEST(a_file_loads_in_the_games_own_level) {
    static const uint8_t cells[] = {0, 0, 0, 0, 2, 0, 1, 1, 1};
    bf_encounter *level = load_in_level(source_path("tests/behaviour/host/any_level.yaml"), cells, 3, 3);
    ck_assert_int_eq(bf_encounter_terrain(level, (bf_vec3){-99, 0, 0}, (bf_vec3){99, 99, 0}, NULL, 0), 4);
    bf_encounter_free(level);
}
END_TEST

START_TEST(the_ogre_hears_of_the_torch_and_the_roar) {
    game *g =
        YARD("vars={lit: false}", "actors.boss.loop=[{wait_until: lit}, {wait_for: roar_over, timeout: 1s}, swing]");
    for (int32_t tick = 0; tick < 20; tick++) {
        yours.lit = tick >= 5;
        yours.roared = tick == 3 || tick == 8;
        tell_ogre(g->fight, BOSS);
        step(g);
    }
    ck_assert_str_eq(TICKS(g, BF_EVENT_ATTACK_START), "8");
}
END_TEST

START_TEST(the_frame_loop_deflects_and_the_screen_has_y_down) {
    game *g = force(YARD(NULL), "boss", "swing");
    bf_clock *clock = bf_clock_create(NULL);
    on_button(clock, PLAYER, WORD("deflect"), 0.17);
    for (int32_t frame = 0; frame <= 11; frame++)
        on_frame(clock, g->fight, frame / 50.0);
    ck_assert_int_eq(yours.perfects, 1);
    ck_assert_float_eq_tol(yours.fraction, 13.2F, 0.001F);
    ASSERT_AT(on_screen((bf_vec3){1, 0, 2}), 336, 208, 0);
    bf_clock_free(clock);
}
END_TEST

START_TEST(the_table_of_late_presses_holds) {
    const int32_t arrives[] = {194, 200, 202};
    game *g = START(.arena = "oni", .set = {"actors.player.verdict_delay=6"},
                    .script = "0 player place 0 0 7\n0 player immortal");
    OK(bf_actor_press_stamped(run_to(g, arrives[_i] - 1)->fight, PLAYER, WORD("deflect"), 194));
    ck_assert_str_eq(TICKS(run_to(g, 210), BF_EVENT_ACTION), _i < 2 ? "200" : "202");
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT, .outcome = _i < 2 ? BF_OUTCOME_PERFECT : BF_OUTCOME_HIT), "201");
}
END_TEST

START_TEST(a_correction_withdraws_the_hit) {
    game *g = force(YARD(NULL), "boss", "swing");
    bf_fight *saved = bf_fight_clone(g->fight);
    bf_ledger *ledger = bf_ledger_create(NULL);
    run_to(g, 15);
    for (int32_t run = 0; run < 2; run++) {
        yours.parrying = run == 1;
        correct(g->fight, saved, ledger, 16 * run);
    }
    ck_assert(yours.hits[BF_NOTICE_NEW] == 2 && yours.hits[BF_NOTICE_WITHDRAWN] == 1);
    ck_assert_int_eq(yours.hits[BF_NOTICE_CONFIRMED], 1);
    bf_ledger_free(ledger);
    bf_fight_free(saved);
}
END_TEST

START_TEST(a_reload_takes_a_good_file_and_keeps_the_old_for_a_bad_one) {
    bf_encounter *old = bf_encounter_load_file(source_path("examples/arenas/oni.yaml"), NULL, NULL);
    bf_fight *fight = bf_fight_create(old, NULL);
    ck_assert_ptr_eq(reload(fight, old, source_path("LICENSE")), old);
    bf_encounter *fresh = reload(fight, old, source_path("examples/arenas/oni.yaml"));
    ck_assert(fresh != old && bf_fight_encounter(fight) == fresh);
    OK(bf_fight_step(fight));
    bf_fight_free(fight);
    bf_encounter_free(fresh);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, clear_yours, NULL);
    tcase_add_test(tests, the_readme_deflects_one_slam_and_falls_to_the_next);
    tcase_add_test(tests, a_load_prints_only_what_is_wrong);
    tcase_add_test(tests, a_misspelt_word_is_0_and_is_refused_only_where_one_is_needed);
    tcase_add_test(tests, the_audit_prints_a_flash_with_no_blow);
    tcase_add_test(tests, a_simulation_gives_a_rate_and_a_missed_expectation);
    tcase_add_loop_test(tests, a_proof_is_fair_unless_its_time_is_up, 0, 2);
    tcase_add_test(tests, a_client_walks_up_to_the_boss_and_sees_its_death);
    tcase_add_test(tests, the_half_steps_take_poison_and_healing);
    tcase_add_loop_test(tests, the_table_of_late_presses_holds, 0, 3);
    tcase_add_test(tests, the_half_steps_move_hit_and_parry);
    tcase_add_test(tests, a_file_loads_in_the_games_own_level);
    tcase_add_test(tests, the_ogre_hears_of_the_torch_and_the_roar);
    tcase_add_test(tests, the_frame_loop_deflects_and_the_screen_has_y_down);
    tcase_add_test(tests, a_correction_withdraws_the_hit);
    tcase_add_test(tests, a_reload_takes_a_good_file_and_keeps_the_old_for_a_bad_one);
}
