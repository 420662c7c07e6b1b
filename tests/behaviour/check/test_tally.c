// Tallies of scripted fights, whose every figure can be worked out by hand; and expectations held against them.
#include "rows.h"

static bf_tally *count(input_script *script, const bf_fight_options *options, int32_t ticks) {
    bf_tally *tally = bf_tally_create(NULL);
    bf_fight *fight = script_create_fight(script, options);
    bf_error error = bf_tally_begin(tally, fight, 7);
    while (error == BF_OK && bf_fight_tick(fight) < ticks && script_step(script) == BF_OK)
        error = bf_tally_watch(tally, fight);
    ck_assert_int_eq(error, BF_OK);
    ck_assert_int_eq(bf_tally_end(tally), BF_OK);
    bf_fight_free(fight);
    script_free(script);
    return tally;
}

static bf_tally *count_script(const bf_encounter *encounter, const char *commands, int32_t ticks) {
    return count(script_from_text(commands, encounter, stderr), NULL, ticks);
}

START_TEST(deflects_deaths_and_openings_are_counted_to_the_tick) {
    // The heavy strike lands on 195; after 60 ticks of stagger and 60 of idle, on 361; after 18 and 60, on 485.
    bf_tally *tally = count_script(START(.arena = "oni")->encounter,
                                   "0 player place 0 0 7\n193 player press deflect\n355 player press deflect\n"
                                   "488 player press deflect",
                                   600);
    bf_tally_info s = summary_of(tally);
    ck_assert(s.fights == 1 && s.defeats == 1 && s.victories == 0 && s.timeouts == 0 && s.pickup_wait == -1);
    ck_assert_double_eq(s.mean_length, 486);
    ck_assert_int_eq(row_of(tally, BF_FIGURE_DEFLECTS, "perfect", 2).value, 1);
    ck_assert_int_eq(row_of(tally, BF_FIGURE_DEFLECTS, "standard", 6).value, 1);
    ck_assert_int_eq(row_of(tally, BF_FIGURE_DEFLECTS, "late", -3).value, 1);
    ck_assert_int_eq(row_of(tally, BF_FIGURE_DEATHS, "oni_heavy_strike", 0).value, 1);
    ck_assert_uint_eq(row_of(tally, BF_FIGURE_DEATHS, "oni_heavy_strike", 0).seed, 7);
    ck_assert_int_eq(row_of(tally, BF_FIGURE_HITS_TAKEN, "oni_heavy_strike", 0).value, 1);
    ck_assert_int_eq(row_of(tally, BF_FIGURE_INVULNERABLE_TICKS, "", 0).value, 486 - 60 - 18);
    ck_assert_int_eq(s.stunned, 60);
    bf_tally_free(tally);
}
END_TEST

START_TEST(a_fight_stepped_in_halves_gives_the_same_rows) {
    game *g = START(.arena = "oni", .set = {"actors.player.at=[0, 0, 7]"});
    bf_tally *whole = count_script(g->encounter, "", 200), *halves = bf_tally_create(NULL);
    bf_error error = bf_tally_begin(halves, g->fight, 7);
    for (int half = 0; error == BF_OK && bf_fight_result(g->fight) == BF_RUNNING; half ^= 1) {
        error = (half ? bf_fight_resolve : bf_fight_advance)(g->fight);
        error = error == BF_OK ? bf_tally_watch(halves, g->fight) : error;
    }
    ck_assert_int_eq(bf_tally_end(halves), BF_OK);
    ck_assert(same_rows(whole, halves) && summary_of(halves).defeats == 1);
    bf_tally_free(whole);
    bf_tally_free(halves);
}
END_TEST

START_TEST(the_duel_keeps_what_it_promises) {
    const bf_encounter *duel = START(.arena = "duel")->encounter;
    bf_tally *tally = count(script_from_file(source_path("examples/arenas/clears/duel.txt"), duel, stderr), NULL, 6000);
    bf_tally_info s = summary_of(tally);
    ck_assert(s.victories == 1 && s.fewest_hits == 9 && s.most_hits == 9 && s.pickup_wait > 0);
    bf_diagnostics findings = verdict_on(tally, duel);
    assert_no_finding(&findings);
    bf_tally_free(tally);
}
END_TEST

START_TEST(each_phase_of_the_duel_offers_a_pickup_on_every_pass_until_its_source_is_taken_away) {
    static const char *const sources[] = {"actors.golden_bead.pickup=false", "actors.block.pickup=false",
                                          "actors.shrine.pickup=false"};
    bf_fight_options options = bf_fight_defaults();
    options.phase = _i + 1;
    for (int taken = 0; taken <= 1; taken++) {
        const bf_encounter *duel = START(.arena = "duel", .set = {taken ? sources[_i] : NULL})->encounter;
        bf_tally *tally = count(script_from_text("0 player immortal", duel, stderr), &options, 3000);
        int64_t loops = row_of(tally, BF_FIGURE_LOOPS, "", 0).value;
        ck_assert_int_ge(loops, 3);
        ck_assert_int_eq(row_of(tally, BF_FIGURE_LOOPS_WITHOUT_PICKUP, "temperance", _i + 1).value, taken ? loops : -1);
        bf_tally_free(tally);
    }
}
END_TEST

#define WAITS "moves: {act: {wait: 40}}\n"
#define GIFT "gift: {pickup: true, lifetime: 20}"
// Five strikes, of which the last lands on tick 108.
#define WIN                                                                                                            \
    "0 player press strike\n25 player press strike\n50 player press strike\n75 player press strike\n100 player press " \
    "strike"

// clang-format off
static const struct {
    bf_problem problem;
    const char *words, *script, *text;
} misses[] = {
    {BF_PROBLEM_EXPECTATION, "`win_rate` is 0% over 1 fight, and the file expects at least 1%", "", WAITS "expect: {win_rate: {at_least: @<1%|0>}}"},
    {BF_PROBLEM_EXPECTATION, "expects below 100%", WIN, WAITS "expect: {win_rate: {<below|at_most>: @100%}}"},
    {BF_PROBLEM_EXPECTATION, "expects at least 50%", "", WAITS "expect: {win_rate: [{at_least: @50%, bot: <any|perfect>}]}"},
    {BF_PROBLEM_EXPECTATION, "`length` is 1.82 s with seed 7", WIN, WAITS "expect: {length: {at_most: @<108|109>}}"},
    {BF_PROBLEM_EXPECTATION, "`hits_to_win` is 5 with", WIN, WAITS "params: {few: <6|5>}\nexpect: {hits_to_win: {at_least: @few, at_most: 9}}"},
    {BF_PROBLEM_EXPECTATION, "no fight was won", "", WAITS "expect: {hits_to_win: {at_least: @5<|, bot: human>}}"},
    {BF_PROBLEM_EXPECTATION, "`invulnerable` is 15%", "", WAITS "expect: {invulnerable: {<below|at_most>: @15%}}\nactors: {boss: {vulnerable: \"time != clamp(time, 101, 250)\"}}"},
    {BF_PROBLEM_EXPECTATION, "`pickup_wait` is 0.5 s", "", "moves: {act: [{spawn: gift}, {wait: 40}]}\nactors: {" GIFT "}\nexpect: {pickup_wait: {at_most: @<29|30>}}"},
    {BF_PROBLEM_EXPECTATION, "in phase 1, 'boss' went round", "", WAITS "expect: {pickup_every_loop: true}\n"
        "actors: {" GIFT ", boss: {@loop: [act, {spawn: gift<, chance: 50%|>}, act]}}"},
    {BF_PROBLEM_EXPECTATION, "in phase 2, 'boss' went round", "", WAITS "expect: {pickup_every_loop: true}\n"
        "actors: {shrine: {at: [5, 0, 5], pickup: <boss.phase == 1|true>}, boss: {phases: [{name: A}, {after: 200, @loop: act}]}}"},
    {BF_PROBLEM_STUN_LOCK, "`stunned` is 1 s", "38 player press deflect", "attacks: {act: {extends: blow}}\nexpect: {stunned: {at_most: @<59|60>}}"},
    {BF_PROBLEM_STUN_LOCK, "kept 'boss' from attacking for 11 s", "", "moves: {act: {stagger: 11s}}\nactors: {@boss: {loop: null, intro: act}}\n<|expect: {stunned: {below: 12s}}>"},
    {BF_PROBLEM_STUN_LOCK, "kept 'boss' from attacking", "", "statuses: {frozen: {haste: 0, for: <10s|9s>}}\n" WAITS "actors: {@boss: {statuses: frozen}}"},
    {BF_PROBLEM_BROKEN_PROMISE, "(18 in all, first with seed 7)", "", "attacks: {act: {extends: blow, @telegraph: illusion, damage: <1|0>}}"},
    {BF_PROBLEM_BROKEN_PROMISE, "could not be hurt", "", "moves: {act: {telegraph: @opening, steps: {wait: 40}}}\nactors: {boss: {vulnerable: time <==|!=> 1}}"},
    {BF_PROBLEM_FAULT, "`division_by_zero`", "", "vars: {zero: <0|1>}\nmoves: {act: [{wait: 40},\n@  {cue: ping, with: {a: 1 / zero}}]}"},
};
// clang-format on

START_TEST(a_missed_expectation_is_found_where_it_is_and_its_twin_passes) {
    for (int faulty = 0; faulty <= 1; faulty++) {
        planted file = plant(misses[_i].text, faulty);
        bf_tally *tally = count_script(file.encounter, misses[_i].script, 1000);
        bf_diagnostics findings = verdict_on(tally, file.encounter);
        if (faulty)
            assert_one_finding(&findings, &file, misses[_i].problem, misses[_i].words);
        assert_no_finding(&findings);
        bf_tally_free(tally);
        bf_encounter_free(file.encounter);
    }
}
END_TEST

START_TEST(four_players_who_stun_in_turn_lock_a_boss_that_has_no_immunity) {
    bool is_immune = _i;
    planted file = plant("attacks: {act: {extends: blow}, strike: {effects: {stagger: 15, to: other}}}\n"
                         "statuses: {steadfast: {for: 300}}\n"
                         "actors: {@boss: {hp: 1000, staggerable: not has(steadfast)"
                         "<|, reactions: {when: staggered, steps: {apply: steadfast}}>}}",
                         !is_immune);
    static const char *const players[] = {"player", "b", "c", "d"};
    char commands[4096] = "0 b join\n0 c join\n0 d join\n";
    for (int i = 0; i < 60; i++)
        (void)snprintf(commands + strlen(commands), 32, "%d %s press strike\n", 20 * i, players[i % 4]);
    bf_tally *tally = count_script(file.encounter, commands, 1200);
    bf_diagnostics findings = verdict_on(tally, file.encounter);
    if (!is_immune)
        assert_one_finding(&findings, &file, BF_PROBLEM_STUN_LOCK, "stuns kept 'boss' from attacking for 19.85 s");
    assert_no_finding(&findings);
    int64_t hits = row_of(tally, BF_FIGURE_HITS_TAKEN, "act", 0).value;
    ck_assert(is_immune ? hits >= 60 : hits == -1);
    bf_tally_free(tally);
    bf_encounter_free(file.encounter);
}
END_TEST

static bf_error add(bf_tally *tally, bf_figure figure, int64_t value, uint64_t seed) {
    return bf_tally_add(tally, &(bf_tally_row){.figure = figure, .value = value, .seed = seed});
}

START_TEST(the_interval_is_wilsons) {
    static const double known[][4] = {{0, 0, 0, 1},
                                      {0, 10, 0, 0.27753},
                                      {10, 10, 0.72247, 1},
                                      {81, 263, 0.25529, 0.36621},
                                      {1, 29, 0.00611, 0.17176}};
    for (int i = 0; i < COUNT_OF(known); i++) {
        bf_tally *tally = bf_tally_create(NULL);
        ck_assert_int_eq(add(tally, BF_FIGURE_VICTORIES, (int64_t)known[i][0], 0), BF_OK);
        ck_assert_int_eq(add(tally, BF_FIGURE_FIGHTS, (int64_t)known[i][1], 0), BF_OK);
        ck_assert_double_eq_tol(summary_of(tally).win_rate_low, known[i][2], 1e-5);
        ck_assert_double_eq_tol(summary_of(tally).win_rate_high, known[i][3], 1e-5);
        bf_tally_free(tally);
    }
}
END_TEST

START_TEST(one_loss_in_a_million_is_not_a_hundred_percent) {
    planted file = plant(WAITS "expect: {win_rate: {at_least: @100%}}", true);
    bf_tally *tally = bf_tally_create(NULL);
    ck_assert(add(tally, BF_FIGURE_FIGHTS, 1000000, 0) == BF_OK && add(tally, BF_FIGURE_VICTORIES, 999999, 0) == BF_OK);
    bf_diagnostics findings = verdict_on(tally, file.encounter);
    assert_one_finding(&findings, &file, BF_PROBLEM_EXPECTATION, "is 99.99% over 1000000 fights");
    bf_tally_free(tally);
    bf_encounter_free(file.encounter);
}
END_TEST

START_TEST(a_least_or_most_keeps_the_lowest_seed_that_gave_it) {
    static const int64_t values[][2] = {{5, 4}, {3, 9}, {8, 6}, {3, 7}, {8, 8}};
    bf_tally *tally = bf_tally_create(NULL);
    for (int i = 0; i < COUNT_OF(values); i++) {
        const int64_t *v = values[_i ? COUNT_OF(values) - 1 - i : i];
        for (int figure = BF_FIGURE_VICTORY_HITS; figure <= BF_FIGURE_MOST_HITS; figure++)
            ck_assert_int_eq(add(tally, (bf_figure)figure, v[0], (uint64_t)v[1]), BF_OK);
    }
    bf_tally_row rows[3];
    ck_assert_int_eq(bf_tally_rows(tally, rows, 3), 3);
    ck_assert(rows[0].value == 27 && rows[0].seed == 4);
    ck_assert(rows[1].value == 3 && rows[1].seed == 7);
    ck_assert(rows[2].value == 8 && rows[2].seed == 6);
    bf_tally_free(tally);
}
END_TEST

START_TEST(stored_rows_that_make_no_sense_are_refused_or_harmless) {
    game *g = START(.arena = "duel");
    bf_tally *tally = bf_tally_create(NULL);
    ck_assert_int_eq(add(tally, (bf_figure)99, 1, 0), BF_ERROR_VALUE);
    ck_assert_int_eq(add(tally, BF_FIGURE_FIGHTS, -1, 0), BF_ERROR_VALUE);
    int figure = 0;
    for (; bf_figure_text((bf_figure)figure); figure++) {
        bf_tally_row row = {INT64_C(1) << 53, 0, (bf_figure)figure, INT32_MIN, "%s\033[2J", "?"};
        ck_assert_int_eq(bf_tally_add(tally, &row), BF_OK);
    }
    ck_assert_int_eq(bf_tally_merge(tally, tally), BF_ERROR_VALUE);
    ck_assert_int_eq(bf_tally_rows(tally, NULL, 0), figure);
    bf_diagnostics findings = verdict_on(tally, g->encounter);
    ck_assert_int_gt(findings.error_count, 3);
    for (int32_t i = 0; i < findings.count; i++)
        ck_assert_ptr_null(strchr(findings.items[i].message, '\033'));
    bf_diagnostics_free(&findings);
    bf_tally_free(tally);
}
END_TEST

START_TEST(bad_calls_are_refused) {
    game *g = START(.arena = "oni"), *other = START(.arena = "twins");
    bf_tally *tally = bf_tally_create(NULL);
    bf_diagnostics findings;
    ck_assert_int_eq(bf_tally_watch(tally, g->fight), BF_ERROR_STALE);
    ck_assert_int_eq(bf_tally_end(tally), BF_ERROR_STALE);
    ck_assert_int_eq(bf_tally_begin(tally, NULL, 0), BF_ERROR_NULL);
    ck_assert_int_eq(bf_tally_begin(tally, g->fight, 0), BF_OK);
    ck_assert_int_eq(bf_tally_watch(tally, other->fight), BF_ERROR_MISMATCH);
    ck_assert_int_eq(bf_tally_end(tally), BF_OK);
    ck_assert_int_eq(bf_tally_check(tally, other->encounter, &findings), BF_ERROR_MISMATCH);
    ck_assert_int_eq(bf_tally_check(tally, g->encounter, NULL), BF_ERROR_NULL);
    ck_assert_int_eq(bf_tally_begin(tally, run_to(g, 0)->fight, 0), BF_ERROR_VALUE);
    ck_assert_int_eq(bf_tally_begin(tally, other->fight, 0), BF_OK);
    ck_assert_int_eq(bf_tally_rows(NULL, NULL, 0), BF_ERROR_NULL);
    ck_assert_int_eq(bf_tally_add(tally, NULL), BF_ERROR_NULL);
    ck_assert_int_eq(bf_tally_merge(tally, NULL), BF_ERROR_NULL);
    ck_assert_int_eq(bf_tally_get(tally, NULL), BF_ERROR_NULL);
    bf_tally_free(tally);
    bf_tally_free(NULL);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, deflects_deaths_and_openings_are_counted_to_the_tick);
    tcase_add_test(tests, a_fight_stepped_in_halves_gives_the_same_rows);
    tcase_add_test(tests, the_duel_keeps_what_it_promises);
    tcase_add_loop_test(tests, a_missed_expectation_is_found_where_it_is_and_its_twin_passes, 0, COUNT_OF(misses));
    tcase_add_loop_test(tests, four_players_who_stun_in_turn_lock_a_boss_that_has_no_immunity, 0, 2);
    tcase_add_loop_test(tests, each_phase_of_the_duel_offers_a_pickup_on_every_pass_until_its_source_is_taken_away, 0,
                        3);
    tcase_add_test(tests, the_interval_is_wilsons);
    tcase_add_test(tests, one_loss_in_a_million_is_not_a_hundred_percent);
    tcase_add_loop_test(tests, a_least_or_most_keeps_the_lowest_seed_that_gave_it, 0, 2);
    tcase_add_test(tests, stored_rows_that_make_no_sense_are_refused_or_harmless);
    tcase_add_test(tests, bad_calls_are_refused);
}
