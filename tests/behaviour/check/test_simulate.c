// Fights played by bots: what they add up to depends on the seeds alone.
#include "../host/hosting.h"
#include "rows.h"

static bf_tally *simulate(const bf_encounter *encounter, const bf_simulate_options *how, uint64_t seed,
                          int32_t fights) {
    bf_tally *tally = bf_tally_create(NULL);
    ck_assert_int_eq(bf_simulate(encounter, how, seed, fights, tally, NULL), BF_OK);
    return tally;
}

static bf_simulate_options options_for(bf_bot_kind bot, int32_t ticks) {
    bf_simulate_options options = bf_simulate_defaults();
    options.bot = bot;
    options.ticks = ticks;
    return options;
}

START_TEST(seeds_add_up_to_the_same_rows_however_they_are_split_stored_and_merged) {
    const bf_encounter *encounter = START(.arena = (const char *[]){"oni", "swiper", "twins"}[_i])->encounter;
    bf_simulate_options options = _i == 2 ? options_for(BF_BOT_PERFECT, 250) : options_for(BF_BOT_HUMAN, 1200);
    bf_tally *whole = simulate(encounter, &options, 1, 4), *merged = simulate(encounter, &options, 4, 1);
    bf_tally *middle = simulate(encounter, &options, 2, 2), *first = simulate(encounter, &options, 1, 1);
    ck_assert(!same_rows(first, merged));
    ck_assert_int_eq(bf_tally_merge(merged, first), BF_OK);
    bf_tally_row rows[MOST_ROWS];
    for (int32_t i = bf_tally_rows(middle, rows, MOST_ROWS) - 1; i >= 0; i--)
        ck_assert_int_eq(bf_tally_add(merged, &rows[i]), BF_OK);
    ck_assert(same_rows(whole, merged));
    ck_assert_int_eq(summary_of(whole).fights, 4);
    bf_tally_free(whole);
    bf_tally_free(merged);
    bf_tally_free(middle);
    bf_tally_free(first);
}
END_TEST

START_TEST(tallies_of_different_setups_do_not_merge) {
    const bf_encounter *oni = START(.arena = "oni")->encounter;
    bf_simulate_options options = options_for(BF_BOT_HUMAN, 10);
    bf_tally *tally = simulate(oni, &options, 1, 1), *same = simulate(oni, &options, 1, 1);
    ck_assert_int_eq(bf_simulate(START(.arena = "twins")->encounter, &options, 2, 1, tally, NULL), BF_ERROR_MISMATCH);
    options.skill = 0.9F;
    ck_assert_int_eq(bf_simulate(oni, &options, 2, 1, tally, NULL), BF_ERROR_MISMATCH);
    ck_assert(same_rows(tally, same));
    ck_assert_int_eq(summary_of(tally).timeouts, 1);
    bf_tally_free(tally);
    bf_tally_free(same);
}
END_TEST

START_TEST(oni_is_cleared_five_times_with_no_broken_promise) {
    const bf_encounter *oni = START(.arena = "oni")->encounter;
    bf_simulate_options options = options_for(BF_BOT_PERFECT, 0);
    bf_tally *tally = simulate(oni, &options, 1, 5);
    bf_tally_info s = summary_of(tally);
    ck_assert(s.victories == 5 && s.breaches == 0 && s.fewest_hits == 7 && s.most_hits == 7);
    bf_diagnostics findings = verdict_on(tally, oni);
    assert_no_finding(&findings);
    bf_tally_free(tally);
}
END_TEST

START_TEST(each_arena_meets_its_expectations_with_human_bots) {
    const bf_encounter *encounter = START(.arena = arenas[_i])->encounter;
    bf_simulate_options options = options_for(BF_BOT_HUMAN, 2400);
    bf_tally *tally = simulate(encounter, &options, 1, 1);
    bf_diagnostics findings = verdict_on(tally, encounter);
    ck_assert_msg(findings.error_count == 0, "%s", findings.error_count ? findings.items[0].message : "");
    bf_diagnostics_free(&findings);
    bf_tally_free(tally);
}
END_TEST

START_TEST(bots_fill_the_party_or_as_many_places_as_are_asked_for) {
    planted file = plant("party: 3\nmoves: {act: {kill: players}}\nactors: {boss: {hp: 1000}}", true);
    bf_simulate_options options = options_for(BF_BOT_HUMAN, 0);
    options.players = (int32_t[]){0, 1, 6}[_i];
    bf_tally *tally = simulate(file.encounter, &options, 1, 2);
    ck_assert_int_eq(row_of(tally, BF_FIGURE_DEATHS, "", 0).value, (_i ? options.players : 3) * INT64_C(2));
    ck_assert_double_eq(summary_of(tally).mean_length, 11);
    bf_tally_free(tally);
    bf_encounter_free(file.encounter);
}
END_TEST

START_TEST(a_party_of_bots_finds_a_stun_lock) {
    planted file = plant("party: 4\nattacks: {act: {extends: blow}, strike: {effects: {stagger: 30, to: other}}}\n"
                         "statuses: {steadfast: {for: 300}}\n"
                         "actors: {@boss: {hp: 1000, staggerable: not has(steadfast)"
                         "<|, reactions: {when: staggered, steps: {apply: steadfast}}>}}",
                         _i);
    bf_simulate_options options = options_for(BF_BOT_HUMAN, 900);
    bf_tally *tally = simulate(file.encounter, &options, 1, 1);
    bf_diagnostics findings = verdict_on(tally, file.encounter);
    if (_i)
        assert_one_finding(&findings, &file, BF_PROBLEM_STUN_LOCK, "with seed 1");
    assert_no_finding(&findings);
    bf_tally_free(tally);
    bf_encounter_free(file.encounter);
}
END_TEST

START_TEST(a_player_that_is_the_hosts_needs_a_stand_in) {
    static const char text[] =
        "moves: {act: {wait: 40}}\n"
        "actors: {player: {extends: null, role: player, host: @[position, health]<|, stand_in: duelist>}}";
    planted file = plant(text, true), twin = plant(text, false);
    bf_tally *tally = bf_tally_create(NULL);
    bf_diagnostics problems;
    ck_assert_int_eq(bf_simulate(file.encounter, NULL, 1, 1, tally, &problems), BF_ERROR_MISMATCH);
    assert_one_finding(&problems, &file, BF_PROBLEM_MISSING_KEY, "stand-in");
    ck_assert_int_eq(bf_simulate(twin.encounter, NULL, 1, 1, tally, &problems), BF_OK);
    ck_assert_int_eq(summary_of(tally).victories, 1);
    problems = verdict_on(tally, twin.encounter);
    assert_no_finding(&problems);
    bf_tally_free(tally);
    bf_encounter_free(file.encounter);
    bf_encounter_free(twin.encounter);
}
END_TEST

START_TEST(bad_calls_are_refused) {
    const bf_encounter *oni = START(.arena = "oni")->encounter;
    planted nobody = plant("moves: {act: {wait: 40}}\n@actors: {player: null}", true);
    bf_tally *tally = bf_tally_create(NULL);
    bf_diagnostics problems;
    bf_simulate_options bad[6];
    for (int i = 0; i < COUNT_OF(bad); i++)
        bad[i] = bf_simulate_defaults();
    bad[0].skill = 2;
    bad[1].players = -1;
    bad[2].players = INT32_MAX;
    bad[3].ticks = -1;
    bad[4].phase = 9;
    bad[5].bot = (bf_bot_kind)7;
    for (int i = 0; i < COUNT_OF(bad); i++)
        ck_assert_int_lt(bf_simulate(oni, &bad[i], 1, 1, tally, NULL), BF_ERROR_NULL);
    ck_assert_int_eq(bf_simulate(oni, &(bf_simulate_options){0}, 1, 1, tally, NULL), BF_ERROR_OPTIONS);
    ck_assert_int_eq(bf_simulate(oni, NULL, 1, -1, tally, NULL), BF_ERROR_VALUE);
    ck_assert_int_eq(bf_simulate(oni, NULL, 1, 1, NULL, NULL), BF_ERROR_NULL);
    ck_assert_int_eq(bf_simulate(NULL, NULL, 1, 1, tally, NULL), BF_ERROR_NULL);
    ck_assert_int_eq(bf_simulate(nobody.encounter, NULL, 1, 1, tally, &problems), BF_ERROR_MISMATCH);
    assert_one_finding(&problems, &nobody, BF_PROBLEM_MISSING_KEY, "`player`");
    ck_assert_int_eq(bf_tally_rows(tally, NULL, 0), 0);
    bf_tally_free(tally);
    bf_encounter_free(nobody.encounter);
}
END_TEST

START_TEST(running_out_of_memory_adds_nothing_and_leaks_nothing) {
    planted file = plant("attacks: {act: {extends: blow, telegraph: illusion}}", true);
    bf_simulate_options options = options_for(BF_BOT_HUMAN, 45);
    bf_tally *wanted = simulate(file.encounter, &options, 1, 1);
    bf_error error = BF_ERROR_MEMORY;
    for (int32_t allowed = 1; error == BF_ERROR_MEMORY; allowed++) {
        heap h = {.allowed = allowed};
        options.allocator = allocator_of(&h);
        bf_tally *tally = bf_tally_create(&options.allocator);
        error = bf_simulate(file.encounter, &options, 1, 1, tally, NULL);
        ck_assert(error == BF_OK ? same_rows(tally, wanted) : bf_tally_rows(tally, NULL, 0) == 0);
        bf_tally_free(tally);
        ck_assert_int_eq(h.live, 0);
    }
    ck_assert_int_eq(error, BF_OK);
    bf_tally_free(wanted);
    bf_encounter_free(file.encounter);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, seeds_add_up_to_the_same_rows_however_they_are_split_stored_and_merged, 0, 3);
    tcase_add_test(tests, tallies_of_different_setups_do_not_merge);
    tcase_add_test(tests, oni_is_cleared_five_times_with_no_broken_promise);
    tcase_add_loop_test(tests, each_arena_meets_its_expectations_with_human_bots, 0, arena_count);
    tcase_add_loop_test(tests, bots_fill_the_party_or_as_many_places_as_are_asked_for, 0, 3);
    tcase_add_loop_test(tests, a_party_of_bots_finds_a_stun_lock, 0, 2);
    tcase_add_test(tests, a_player_that_is_the_hosts_needs_a_stand_in);
    tcase_add_test(tests, bad_calls_are_refused);
    tcase_add_test(tests, running_out_of_memory_adds_nothing_and_leaks_nothing);
}
