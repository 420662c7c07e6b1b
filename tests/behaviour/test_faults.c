// Faults that show only while a file runs. Each has a set result and an event with its file and line.
#include "support.h"

// What a test adds starts on line 6.
#define FILE_WITH(rest)                                                                                                \
    "bossfight: 1\nvars: {zero: 0, n: 0}\nactors:\n  boss:\n    {role: boss, hp: 9, at: [0, 0],\n" rest
#define RUN(rest) run_to(START(.yaml = FILE_WITH(rest), .expects_faults = true), 20)

static void assert_fault(const game *g, bf_reason reason, int32_t line, const char *limit) {
    const bf_event *fault = EVENT(g, 0, BF_EVENT_FAULT);
    ck_assert_str_eq(bf_reason_text(fault->reason), bf_reason_text(reason));
    ck_assert_str_eq(text_of(g, fault->detail), "test.yaml");
    ck_assert_int_eq(fault->line, line);
    ck_assert_str_eq(text_of(g, fault->name), limit);
    ck_assert_int_eq(bf_fight_result(g->fight), BF_RUNNING);
}

START_TEST(division_by_zero_gives_zero_and_the_timeline_goes_on) {
    game *g = RUN("intro: [{set: {n: 7 + 5 / zero}},\n"
                  "        {wait: 3}, {add: {n: '1 + mod(5, zero)'}}]}\n");
    assert_fault(g, BF_REASON_DIVISION_BY_ZERO, 6, "");
    ck_assert_str_eq(TICKS(g, BF_EVENT_FAULT, .actor = "boss"), "0 3");
    ck_assert_int_eq(EVENT(g, 1, BF_EVENT_FAULT)->line, 7);
    ck_assert_double_eq(value_of(g, "boss", "n"), 8);
}
END_TEST

START_TEST(a_division_by_zero_at_creation_is_reported_by_the_first_step) {
    game *g = RUN("vars: {share: 1 / zero}}\n");
    assert_fault(g, BF_REASON_DIVISION_BY_ZERO, 6, "");
    ck_assert_str_eq(TICKS(g, BF_EVENT_FAULT), "0");
}
END_TEST

START_TEST(reading_a_value_that_divides_by_zero_changes_nothing) {
    game *g = RUN("vulnerable: 1 / zero > 0}\n");
    uint64_t hash = bf_fight_hash(g->fight);
    ck_assert(!info_of(g, "boss").vulnerable);
    ck_assert_uint_eq(bf_fight_hash(g->fight), hash);
    ck_assert_int_eq(COUNT(run_to(g, 25), BF_EVENT_FAULT), 0);
}
END_TEST

START_TEST(a_full_projectile_pool_fires_what_fits_and_recovers) {
    game *g = RUN("intro: [{fire: shot, count: 3}, {fire: shot, count: 2}, {wait: 10}, {fire: shot, count: 3}]}\n"
                  "projectiles: {shot: {radius: 1, lifetime: 5}}\nlimits: {projectiles: 3}\n");
    assert_fault(g, BF_REASON_POOL_FULL, 6, "projectiles");
    ck_assert_str_eq(TICKS(g, BF_EVENT_FAULT), "0");
    ck_assert_double_eq(EVENT(g, 0, BF_EVENT_FIRE)->amount, 3);
    ck_assert_double_eq(EVENT(g, 1, BF_EVENT_FIRE)->amount, 3);
}
END_TEST

START_TEST(a_full_actor_pool_spawns_what_fits_and_recovers) {
    game *g = RUN("intro: [{spawn: imp, count: 1000000 + time}, {wait: 10}, {spawn: imp, count: 2}]}\n"
                  "  imp: {lifetime: 5}\nlimits: {spawned: 2}\n");
    assert_fault(g, BF_REASON_POOL_FULL, 6, "spawned");
    ck_assert_str_eq(TICKS(g, BF_EVENT_FAULT), "0");
    ck_assert_str_eq(TICKS(g, BF_EVENT_SPAWN, .target = "boss"), "0 0 10 10");
}
END_TEST

START_TEST(spawns_that_spawn_stop_at_the_limit) {
    game *g = RUN("intro: [{spawn: imp}]}\n"
                  "  imp: {intro: [{spawn: imp, count: 2}]}\n");
    assert_fault(g, BF_REASON_POOL_FULL, 7, "spawned");
    ck_assert_int_eq(bf_fight_actors(g->fight, NULL, 0), 33);
}
END_TEST

START_TEST(too_many_timelines_are_refused_and_the_actor_still_acts) {
    game *g = run_to(START(.yaml = FILE_WITH("loop: [swing],\n"
                                             "reactions: [{when: timer, every: 1, steps: {wait: forever}}]}\n"
                                             "attacks: {swing: {startup: 10}}\n"),
                           .expects_faults = true),
                     500);
    assert_fault(g, BF_REASON_POOL_FULL, 7, "timelines");
    assert_starts_have_ends(g);
    ck_assert_str_eq(TICKS(g, BF_EVENT_ATTACK_START, .from = 480), "480 490 500");
}
END_TEST

START_TEST(too_many_shapes_are_refused_and_the_rest_still_end) {
    game *g = _i ? RUN("intro: [{repeat: 300 + zero, do: {hitbox: {radius: 1}}}, {wait: 5}]}\n")
                 : RUN("intro: [{repeat: 300 + zero, do: {cue: glow, hold: true}}, {wait: 5}]}\n");
    assert_fault(g, BF_REASON_POOL_FULL, 6, "shapes");
    ck_assert_int_eq(COUNT(g, _i ? BF_EVENT_HITBOX_START : BF_EVENT_CUE_START),
                     COUNT(g, _i ? BF_EVENT_HITBOX_END : BF_EVENT_CUE_END));
    assert_starts_have_ends(g);
}
END_TEST

START_TEST(a_flood_of_events_is_reported_and_loses_no_end) {
    game *g = RUN("intro: [{cue: glow, hold: true}, {wait: 5}, {repeat: 20000 + zero, do: {cue: spark}}, swing, {end: "
                  "victory}]}\n"
                  "attacks: {swing: {startup: 3}}\n");
    ck_assert_str_eq(TICKS(g, BF_EVENT_FAULT, .reason = BF_REASON_POOL_FULL, .name = "events"), "5");
    ck_assert_str_eq(TICKS(g, BF_EVENT_FIGHT_END), "8");
    assert_starts_have_ends(g);
}
END_TEST

START_TEST(a_flood_on_the_last_tick_still_ends_the_fight_with_everything_closed) {
    game *g =
        RUN("intro: [{cue: glow, hold: true}, {wait: 5}, {repeat: 20000 + zero, do: {cue: spark}}, {end: victory}]}\n");
    ck_assert_str_eq(TICKS(g, BF_EVENT_FIGHT_END), "5");
    assert_starts_have_ends(g);
}
END_TEST

START_TEST(an_echo_is_cut_after_sixteen_rounds_and_one_for_each_actor) {
    game *g = RUN("intro: [{send: echo}, {wait: 5}, {cue: alive}],\n"
                  "reactions: [{when: message, steps: [{add: {n: 1}}, {send: echo}]}]}\n");
    assert_fault(g, BF_REASON_MESSAGE_STORM, 7, "");
    ck_assert_double_eq(value_of(g, "boss", "n"), 17);
    ck_assert_str_eq(TICKS(g, BF_EVENT_FAULT), "0");
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE), "5");
}
END_TEST

START_TEST(a_storm_that_multiplies_dies_within_its_tick) {
    game *g = RUN("intro: [{send: echo}],\n"
                  "reactions: [{when: message, steps: {repeat: 9, do: {send: echo}}}]}\n");
    assert_fault(g, BF_REASON_MESSAGE_STORM, 7, "");
    ck_assert_str_eq(TICKS(g, BF_EVENT_FAULT), "0");
}
END_TEST

START_TEST(reactions_that_feed_themselves_are_a_storm) {
    game *g = _i ? RUN("intro: [{stagger: 50}],\nreactions: [{when: staggered, steps: {stagger: 50}}]}\n")
                 : RUN("intro: [{damage: 0.01}],\nreactions: [{when: hurt, steps: {damage: 0.01}}]}\n");
    ck_assert_str_eq(TICKS(g, BF_EVENT_FAULT, .reason = BF_REASON_MESSAGE_STORM), "0");
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_FAULT)->line, 7);
}
END_TEST

START_TEST(a_loop_that_never_waits_is_cancelled_with_what_it_held) {
    game *g = RUN("intro: [{cue: glow, hold: true},\n"
                  "        {repeat: forever, do: {wait: zero}},\n"
                  "        {cue: never}], loop: [[{cue: next}, {wait: 99}]]}\n");
    assert_fault(g, BF_REASON_RUNAWAY_LOOP, 7, "");
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE_END, .reason = BF_REASON_RUNAWAY_LOOP), "0");
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE, .name = "never"), 0);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE, .name = "next"), 1);
}
END_TEST

START_TEST(nested_loops_share_one_budget) {
    game *g = RUN("intro: [{repeat: 100000 + zero, do: inner}]}\n"
                  "moves: {inner: [{repeat: 50000 + zero, do: {add: {n: 1}}}]}\n");
    ck_assert_str_eq(TICKS(g, BF_EVENT_FAULT, .reason = BF_REASON_RUNAWAY_LOOP), "0");
    ck_assert_double_le(value_of(g, "boss", "n"), 250000);
}
END_TEST

START_TEST(a_long_loop_that_ends_is_no_fault) {
    game *g = RUN("intro: [{repeat: 10000 + zero, do: {add: {n: 1}}}]}\n");
    ck_assert_int_eq(COUNT(g, BF_EVENT_FAULT), 0);
    ck_assert_double_eq(value_of(g, "boss", "n"), 10000);
}
END_TEST

START_TEST(phases_that_change_in_a_circle_stop) {
    game *g =
        run_to(START(.yaml = FILE_WITH("phases: [{name: A, if: zero == 0}, {name: B, if: zero == 0, next: [A]}]}\n"),
                     .expects_faults = true),
               0);
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_FAULT)->reason, BF_REASON_RUNAWAY_LOOP);
    ck_assert_int_ge(EVENT(g, 0, BF_EVENT_FAULT)->line, 4);
    ck_assert_int_lt(COUNT(g, BF_EVENT_PHASE), 10);
}
END_TEST

START_TEST(an_expression_that_leads_back_to_itself_is_cut) {
    game *g = RUN("intro: [{try: riddle, else: {cue: skipped}}]}\n"
                  "moves: {riddle: {if: usable(riddle), steps: {wait: 1}}}\n");
    assert_fault(g, BF_REASON_RUNAWAY_LOOP, 7, "");
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE), "0");
}
END_TEST

START_TEST(negative_amounts_at_run_time_count_as_none) {
    game *g =
        RUN("intro: [{wait: zero - 5}, {repeat: zero - 5, do: {add: {n: 1}}}, {damage: zero - 5}, {heal: zero - 5},"
            " {fire: shot, count: zero - 5}, {cue: done}]}\nprojectiles: {shot: {radius: 1}}\n");
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE), "0");
    ck_assert(info_of(g, "boss").hp == 9 && value_of(g, "boss", "n") == 0);
    ck_assert_int_eq(bf_fight_projectiles(g->fight, NULL, 0), 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, division_by_zero_gives_zero_and_the_timeline_goes_on);
    tcase_add_test(tests, a_division_by_zero_at_creation_is_reported_by_the_first_step);
    tcase_add_test(tests, reading_a_value_that_divides_by_zero_changes_nothing);
    tcase_add_test(tests, a_full_projectile_pool_fires_what_fits_and_recovers);
    tcase_add_test(tests, a_full_actor_pool_spawns_what_fits_and_recovers);
    tcase_add_test(tests, spawns_that_spawn_stop_at_the_limit);
    tcase_add_test(tests, too_many_timelines_are_refused_and_the_actor_still_acts);
    tcase_add_loop_test(tests, too_many_shapes_are_refused_and_the_rest_still_end, 0, 2);
    tcase_add_test(tests, a_flood_of_events_is_reported_and_loses_no_end);
    tcase_add_test(tests, a_flood_on_the_last_tick_still_ends_the_fight_with_everything_closed);
    tcase_add_test(tests, an_echo_is_cut_after_sixteen_rounds_and_one_for_each_actor);
    tcase_add_test(tests, a_storm_that_multiplies_dies_within_its_tick);
    tcase_add_loop_test(tests, reactions_that_feed_themselves_are_a_storm, 0, 2);
    tcase_add_test(tests, a_loop_that_never_waits_is_cancelled_with_what_it_held);
    tcase_add_test(tests, nested_loops_share_one_budget);
    tcase_add_test(tests, a_long_loop_that_ends_is_no_fault);
    tcase_add_test(tests, phases_that_change_in_a_circle_stop);
    tcase_add_test(tests, an_expression_that_leads_back_to_itself_is_cut);
    tcase_add_test(tests, negative_amounts_at_run_time_count_as_none);
}
