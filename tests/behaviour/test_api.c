// The contracts in the public headers: bad arguments, copies, and memory.
#include "support.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define REFUSED(error, call) ck_assert_int_eq(call, error)

START_TEST(null_pointers_are_errors) {
    bf_actor joined = 0;
    bf_actor_info info;
    double value = 0;
    bf_diagnostics problems;
    ck_assert_ptr_null(bf_encounter_load_file(NULL, NULL, &problems));
    ck_assert_int_eq(problems.items[0].problem, BF_PROBLEM_USAGE);
    ck_assert_ptr_null(bf_encounter_load_memory(NULL, 4, NULL, NULL, NULL));
    ck_assert_ptr_null(bf_fight_create(NULL, NULL));
    const int32_t results[] = {
        bf_fight_step(NULL),
        bf_fight_copy(NULL, NULL),
        bf_fight_join(NULL, &joined),
        bf_fight_check_options(NULL, NULL),
        bf_actor_leave(NULL, 1),
        bf_actor_press(NULL, 1, 1),
        bf_actor_press_at(NULL, 1, 1, (bf_vec3){0}),
        bf_actor_press_on(NULL, 1, 1, 1),
        bf_actor_release(NULL, 1, 1),
        bf_actor_move(NULL, 1, 0, 0),
        bf_actor_place(NULL, 1, (bf_vec3){0}),
        bf_actor_face(NULL, 1, 0),
        bf_actor_damage(NULL, 1, 1),
        bf_actor_set_immortal(NULL, 1, 1),
        bf_actor_send(NULL, 1, 1, 0),
        bf_actor_get(NULL, 1, &info),
        bf_fight_actors(NULL, NULL, 0),
        bf_fight_areas(NULL, NULL, 0),
        bf_fight_telegraphs(NULL, NULL, 0),
        bf_fight_projectiles(NULL, NULL, 0),
        bf_actor_statuses(NULL, 1, NULL, 0),
        bf_actor_meters(NULL, 1, NULL, 0),
        bf_actor_actions(NULL, 1, NULL, 0),
        bf_actor_value(NULL, 1, 0, 1, &value),
        bf_actor_describe(NULL, 1, 1, NULL, 0),
        bf_encounter_get(NULL, NULL),
        bf_encounter_attacks(NULL, NULL, 0),
        bf_encounter_pack(NULL, NULL, 0),
        bf_shape_touches(NULL, (bf_vec3){0}, 1),
        bf_diagnostic_format(NULL, NULL, 0),
        bf_schema(NULL, 8),
    };
    for (size_t i = 0; i < sizeof results / sizeof *results; i++)
        ck_assert_msg(results[i] == BF_ERROR_NULL, "call %zu gave %d", i, results[i]);
    ck_assert_int_eq(bf_fight_events(NULL).count, 0);
    ck_assert_int_eq(bf_fight_result(NULL), BF_DEFEAT);
    ck_assert_uint_eq(bf_fight_actor(NULL, "player"), 0);
    ck_assert_str_eq(bf_encounter_text(NULL, 1), "");
    ck_assert_ptr_null(bf_encounter_lookup(NULL, "title"));
    bf_fight_free(NULL);
    bf_encounter_free(NULL);
    bf_diagnostics_free(&problems);
    bf_diagnostics_free(&problems);
}
END_TEST

START_TEST(a_number_that_is_not_one_changes_nothing) {
    const float bad[] = {NAN, -NAN, INFINITY, -INFINITY, 1e30F};
    game *g = run_to(START(.arena = "oni"), 10);
    bf_actor player = actor_named(g, "player");
    uint64_t before = bf_fight_hash(g->fight);
    REFUSED(BF_ERROR_VALUE, bf_actor_move(g->fight, player, 1, bad[_i]));
    REFUSED(BF_ERROR_VALUE, bf_actor_place(g->fight, player, (bf_vec3){1, 2, bad[_i]}));
    REFUSED(BF_ERROR_VALUE, bf_actor_face(g->fight, player, bad[_i]));
    REFUSED(BF_ERROR_VALUE, bf_actor_damage(g->fight, player, bad[_i]));
    REFUSED(BF_ERROR_VALUE, bf_actor_damage(g->fight, player, -1));
    REFUSED(BF_ERROR_VALUE, bf_actor_press_at(g->fight, player, name_of(g, "strike"), (bf_vec3){bad[_i], 0, 0}));
    REFUSED(BF_ERROR_VALUE, bf_actor_send(g->fight, player, name_of(g, "strike"), bad[_i]));
    REFUSED(BF_ERROR_VALUE, bf_shape_touches(&(bf_shape){.radius = 1}, (bf_vec3){0}, bad[_i]));
    ck_assert_uint_eq(bf_fight_hash(g->fight), before);
}
END_TEST

START_TEST(a_stale_id_is_refused_though_its_slot_is_taken_again) {
    game *g = START(.arena = "oni");
    bf_actor first = 0, second = 0;
    ck_assert_int_eq(bf_fight_join(g->fight, &first), BF_OK);
    REFUSED(BF_ERROR_FULL, bf_fight_join(g->fight, &second));
    ck_assert_int_eq(bf_actor_leave(g->fight, first), BF_OK);
    step(g);
    ck_assert_int_eq(bf_fight_join(g->fight, &second), BF_OK);
    ck_assert_uint_ne(first, second);
    uint64_t before = bf_fight_hash(g->fight);
    const bf_actor wrong[] = {first, 0, 4095, UINT32_MAX};
    for (int i = 0; i < 4; i++) {
        bf_actor_info info;
        REFUSED(BF_ERROR_ACTOR, bf_actor_press(g->fight, wrong[i], name_of(g, "strike")));
        REFUSED(BF_ERROR_ACTOR, bf_actor_press_on(g->fight, second, name_of(g, "strike"), wrong[i]));
        REFUSED(BF_ERROR_ACTOR, bf_actor_move(g->fight, wrong[i], 1, 0));
        REFUSED(BF_ERROR_ACTOR, bf_actor_damage(g->fight, wrong[i], 1));
        REFUSED(BF_ERROR_ACTOR, bf_actor_leave(g->fight, wrong[i]));
        REFUSED(BF_ERROR_ACTOR, bf_actor_get(g->fight, wrong[i], &info));
    }
    REFUSED(BF_ERROR_NAME, bf_actor_press(g->fight, second, name_of(g, "combo")));
    ck_assert_uint_eq(bf_fight_hash(g->fight), before);
}
END_TEST

START_TEST(options_are_checked) {
    game *g = START(.arena = "oni");
    bf_fight_options options = {0};
    REFUSED(BF_ERROR_OPTIONS, bf_fight_check_options(g->encounter, &options));
    ck_assert_ptr_null(bf_fight_create(g->encounter, &options));
    options = bf_fight_defaults();
    options.phase = 4;
    REFUSED(BF_ERROR_VALUE, bf_fight_check_options(g->encounter, &options));
    options.phase = 3;
    options.players = 5000;
    REFUSED(BF_ERROR_FULL, bf_fight_check_options(g->encounter, &options));
    options.players = 0;
    options.params = &(bf_value){name_of(g, "strike"), 1};
    options.param_count = 1;
    REFUSED(BF_ERROR_NAME, bf_fight_check_options(g->encounter, &options));
}
END_TEST

START_TEST(a_copy_takes_commands_that_are_not_yet_stepped) {
    game *g = run_to(START(.arena = "oni", .script = "0 player place 0 0 8"), 193);
    press(g, "player", "deflect");
    bf_fight *copy = bf_fight_create(g->encounter, NULL);
    ck_assert_int_eq(bf_fight_copy(copy, g->fight), BF_OK);
    run_to(g, 400);
    while (bf_fight_tick(copy) < bf_fight_tick(g->fight))
        bf_fight_step(copy);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .outcome = BF_OUTCOME_PERFECT), 1);
    ck_assert_uint_eq(bf_fight_hash(copy), bf_fight_hash(g->fight));
    REFUSED(BF_ERROR_MISMATCH, bf_fight_copy(copy, START(.arena = "oni")->fight));
    bf_fight_free(copy);
}
END_TEST

START_TEST(the_hash_does_not_depend_on_limits) {
    game *tight = run_to(START(.arena = "oni", .script_file = "oni"), 900);
    game *roomy =
        run_to(START(.arena = "oni", .script_file = "oni", .players = 40, .set = {"limits.timelines=99"}), 900);
    ck_assert_uint_gt(bf_fight_state_size(roomy->fight), bf_fight_state_size(tight->fight));
    ck_assert_uint_eq(bf_fight_hash(roomy->fight), bf_fight_hash(tight->fight));
}
END_TEST

START_TEST(a_short_array_is_filled_and_the_full_count_returned) {
    game *g = START(.arena = "oni");
    bf_actor_info infos[2] = {{0}};
    ck_assert_int_eq(bf_fight_actors(g->fight, infos, 1), 2);
    ck_assert_uint_ne(infos[0].id, 0);
    ck_assert_uint_eq(infos[1].id, 0);
    REFUSED(BF_ERROR_NULL, bf_fight_actors(g->fight, NULL, 1));
    REFUSED(BF_ERROR_NULL, bf_fight_actors(g->fight, infos, -1));
}
END_TEST

START_TEST(a_pair_variable_is_read_for_each_actor) {
    game *g = run_to(
        START(.yaml = "bossfight: 1\n"
                      "actors:\n"
                      "  player: {at: [0, 0]}\n"
                      "  boss: {at: [1, 0], pair_vars: [threat], loop: [[{add: {threat(player): 7}}, {wait: 1}]]}\n"),
        2);
    bf_actor boss = actor_named(g, "boss"), player = actor_named(g, "player");
    double threat = -1;
    ck_assert_int_eq(bf_actor_pair_value(g->fight, boss, player, name_of(g, "threat"), &threat), BF_OK);
    ck_assert_double_eq(threat, 21);
    ck_assert_int_eq(bf_actor_pair_value(g->fight, boss, boss, name_of(g, "threat"), &threat), BF_OK);
    ck_assert_double_eq(threat, 0);
    REFUSED(BF_ERROR_NAME, bf_actor_pair_value(g->fight, player, boss, name_of(g, "threat"), &threat));
    REFUSED(BF_ERROR_ACTOR, bf_actor_pair_value(g->fight, boss, 0, name_of(g, "threat"), &threat));
    REFUSED(BF_ERROR_NAME, bf_actor_value(g->fight, boss, 0, name_of(g, "threat"), &threat));
}
END_TEST

START_TEST(the_header_and_the_library_agree_on_the_version) {
    ck_assert_int_eq(bf_version(), BF_VERSION_MAJOR * 10000 + BF_VERSION_MINOR * 100 + BF_VERSION_PATCH);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, null_pointers_are_errors);
    tcase_add_loop_test(tests, a_number_that_is_not_one_changes_nothing, 0, 5);
    tcase_add_test(tests, a_stale_id_is_refused_though_its_slot_is_taken_again);
    tcase_add_test(tests, options_are_checked);
    tcase_add_test(tests, a_copy_takes_commands_that_are_not_yet_stepped);
    tcase_add_test(tests, the_hash_does_not_depend_on_limits);
    tcase_add_test(tests, a_short_array_is_filled_and_the_full_count_returned);
    tcase_add_test(tests, a_pair_variable_is_read_for_each_actor);
    tcase_add_test(tests, the_header_and_the_library_agree_on_the_version);
}
