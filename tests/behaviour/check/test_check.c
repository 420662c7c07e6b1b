// The static check as a whole: what we ship is clean, signals agree across files, and bad calls are refused.
#include "../host/hosting.h"
#include "planting.h"

#include <string.h>

static bf_diagnostics findings_in(const bf_encounter *first, const bf_encounter *second, const bf_check_options *how) {
    bf_diagnostics findings;
    ck_assert_int_eq(bf_check((const bf_encounter *[]){first, second}, second ? 2 : 1, how, &findings), BF_OK);
    return findings;
}

START_TEST(the_arenas_and_starters_are_clean_together) {
    static const char *const starters[] = {"duel", "platformer", "raid", "shooter"};
    const bf_encounter *all[32];
    bf_encounter *loaded[COUNT_OF(starters)];
    for (int i = 0; i < COUNT_OF(starters); i++) {
        char path[64];
        (void)snprintf(path, sizeof path, "apps/cli/starters/%s.yaml", starters[i]);
        all[i] = loaded[i] = bf_encounter_load_file(source_path(path), NULL, NULL);
    }
    for (int i = 0; i < arena_count; i++)
        all[COUNT_OF(starters) + i] = START(.arena = arenas[i])->encounter;
    bf_diagnostics findings;
    ck_assert_int_eq(bf_check(all, COUNT_OF(starters) + arena_count, NULL, &findings), BF_OK);
    assert_no_finding(&findings);
    for (int i = 0; i < COUNT_OF(starters); i++)
        bf_encounter_free(loaded[i]);
}
END_TEST

START_TEST(a_white_flash_before_an_unblockable_blow_still_loads_and_breaks_three_rules) {
    game *g = START(.arena = "oni", .set = {"attacks.oni_heavy_strike.unblockable=true"});
    bf_diagnostics findings = findings_in(g->encounter, NULL, NULL);
    ck_assert_int_eq(findings.error_count, 3);
    ck_assert_int_eq(findings.items[0].problem, BF_PROBLEM_BROKEN_PROMISE);
    ck_assert_int_eq(findings.items[1].problem, BF_PROBLEM_NO_RESPONSE);
    ck_assert_ptr_nonnull(strstr(findings.items[2].message, "phase 1 (Heavy) of 'oni' cannot be left"));
    bf_diagnostics_free(&findings);
}
END_TEST

static const char red_glow[] = "signals: {hazard: {promise: @<undeflectable|punishes_attack>}}\n"
                               "attacks: {act: {extends: blow, telegraph: hazard, unblockable: true}}";

START_TEST(one_signal_with_two_meanings_is_blamed_on_the_file_that_changed_it) {
    const bf_encounter *oni = START(.arena = "oni")->encounter;
    planted file = plant(red_glow, true), twin = plant(red_glow, false);
    bf_diagnostics findings = findings_in(_i ? oni : file.encounter, _i ? file.encounter : oni, NULL);
    assert_one_finding(&findings, &file, BF_PROBLEM_TWO_MEANINGS, "`undeflectable` here, but `punishes_attack` in");
    findings = findings_in(oni, twin.encounter, NULL);
    assert_no_finding(&findings);
    // Swiper includes the same kit, but never shows that signal.
    findings = findings_in(START(.arena = "swiper")->encounter, file.encounter, NULL);
    assert_no_finding(&findings);
    bf_encounter_free(file.encounter);
    bf_encounter_free(twin.encounter);
}
END_TEST

static int32_t count_findings(const bf_encounter *encounter, int32_t reaction) {
    bf_check_options options = bf_check_defaults();
    options.reaction = reaction;
    bf_diagnostics findings = findings_in(encounter, NULL, &options);
    int32_t count = findings.count;
    bf_diagnostics_free(&findings);
    return count;
}

START_TEST(the_reaction_time_is_an_option_and_follows_the_tick_rate) {
    const bf_encounter *oni = START(.arena = "oni")->encounter;
    ck_assert_int_eq(count_findings(oni, 15), 0);
    ck_assert_int_eq(count_findings(oni, 16), 1);
    ck_assert_int_eq(count_findings(oni, 21), 2);
    ck_assert_int_eq(count_findings(START(.arena = "oni", .set = {"tick_rate=120"})->encounter, -1), 2);
}
END_TEST

START_TEST(a_packed_encounter_gives_the_same_findings) {
    planted file =
        plant("attacks: {base: {extends: blow, name: Base}, act: {extends: base}, @spare: {startup: 9}}", true);
    static char bytes[1 << 16];
    int32_t size = bf_encounter_pack(file.encounter, bytes, sizeof bytes);
    bf_encounter *unpacked = bf_encounter_load_memory(bytes, (size_t)size, "packed", NULL, NULL);
    bf_diagnostics findings = findings_in(unpacked, NULL, NULL);
    assert_one_finding(&findings, &file, BF_PROBLEM_UNUSED, "'spare'");
    bf_encounter_free(unpacked);
    bf_encounter_free(file.encounter);
}
END_TEST

START_TEST(a_bad_expectation_is_a_located_load_error) {
    static const char *const bad[][2] = {
        {"expect.win_rate={at_least: 50}", "add a %"},       {"expect.length={bot: human}", "needs 'at_least'"},
        {"expect.length={at_most: 1s..2s}", "one number"},   {"expect.length={at_most: hp}", "one number"},
        {"expect.hits_to_win={at_most: 3s}", "no duration"}, {"expect.invulnerable=15%", "expected a mapping"},
        {"expect.used_by_host=[[a]]", "expected a name"},
    };
    for (int i = 0; i < COUNT_OF(bad); i++) {
        bf_load_options options = bf_load_defaults();
        options.overrides = bad[i];
        options.override_count = 1;
        bf_diagnostics problems;
        ck_assert_ptr_null(bf_encounter_load_file(source_path("examples/arenas/twins.yaml"), &options, &problems));
        ck_assert_msg(strstr(problems.items[0].message, bad[i][1]), "%s", problems.items[0].message);
        bf_diagnostics_free(&problems);
    }
}
END_TEST

START_TEST(bad_calls_are_refused) {
    const bf_encounter *list[] = {START(.arena = "oni")->encounter, NULL};
    bf_diagnostics findings;
    ck_assert_int_eq(bf_check(list, 1, NULL, NULL), BF_ERROR_NULL);
    ck_assert_int_eq(bf_check(list, 2, NULL, &findings), BF_ERROR_NULL);
    ck_assert_int_eq(bf_check(NULL, 1, NULL, &findings), BF_ERROR_NULL);
    ck_assert_int_eq(bf_check(list, -1, NULL, &findings), BF_ERROR_VALUE);
    ck_assert_int_eq(bf_check(list, 1, &(bf_check_options){0}, &findings), BF_ERROR_OPTIONS);
    ck_assert_int_eq(bf_check(NULL, 0, NULL, &findings), BF_OK);
    ck_assert_int_eq(findings.count, 0);
}
END_TEST

START_TEST(running_out_of_memory_is_reported_and_leaks_nothing) {
    const bf_encounter *broken = START(.arena = "oni", .set = {"attacks.oni_combo_1.unblockable=true"})->encounter;
    bf_error error = BF_ERROR_MEMORY;
    for (int32_t allowed = 0; error != BF_OK; allowed++) {
        heap h = {.allowed = allowed};
        bf_check_options options = bf_check_defaults();
        options.allocator = allocator_of(&h);
        bf_diagnostics findings;
        error = bf_check((const bf_encounter *[]){broken, broken}, 2, &options, &findings);
        ck_assert(error == BF_OK ? allowed > 1 && findings.count == 2 : error == BF_ERROR_MEMORY && !findings.count);
        bf_diagnostics_free(&findings);
        ck_assert_int_eq(h.live, 0);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_arenas_and_starters_are_clean_together);
    tcase_add_test(tests, a_white_flash_before_an_unblockable_blow_still_loads_and_breaks_three_rules);
    tcase_add_loop_test(tests, one_signal_with_two_meanings_is_blamed_on_the_file_that_changed_it, 0, 2);
    tcase_add_test(tests, the_reaction_time_is_an_option_and_follows_the_tick_rate);
    tcase_add_test(tests, a_packed_encounter_gives_the_same_findings);
    tcase_add_test(tests, a_bad_expectation_is_a_located_load_error);
    tcase_add_test(tests, bad_calls_are_refused);
    tcase_add_test(tests, running_out_of_memory_is_reported_and_leaks_nothing);
}
