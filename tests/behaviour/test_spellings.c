// One thing can be written in several ways. Each way must mean the same, and none may quietly mean something else.
#include "support.h"

#include <string.h>

static const char *const room = "bossfight: 1\n"
                                "params: {rage: 5%}\n"
                                "formulas: {third: 1s / 7}\n"
                                "moves:\n"
                                "  ping: [{cue: ping}]\n"
                                "  pause: {wait: 10}\n"
                                "  count_to: {args: {ticks: 1}, steps: [{wait: ticks}, ping]}\n"
                                "  bow_out: [ping, {remove: self}]\n"
                                "actors:\n"
                                "  imp: {at: [[1, 0], [2, 0]], hp: 1}\n"
                                "  bat: {at: [[3, 0], [4, 0]], hp: 1}\n"
                                "  pupil: {actions: {go: ping}}\n"
                                "  player: {extends: pupil, at: [0, 0]}\n"
                                "  boss: {at: [0, 5], hp: 1000000}\n";

#define ONCE(steps) "actors.boss.loop=[[" steps ", {wait: forever}]]"

static const struct {
    const char *pings, *set[2];
} cases[] = {
    {"0 0 0 0", {ONCE("{for_each: [imp, bat], do: ping}")}},
    {"0 0", {ONCE("{for_each: 'if(hp > 0, imp, player)', do: ping}")}},
    {"9", {ONCE("{wait: third}, ping")}},
    {"9", {ONCE("{wait: [1s / 7, 5]}, ping")}},
    {"10", {"moves.longer={extends: pause, cooldown: 5}", ONCE("longer, ping")}},
    {"12", {"actors.boss.idle={one_of: [12]}", ONCE("ping")}},
    {"0", {"actors.boss.loop=[bow_out]"}},
    {"10", {ONCE("{if: hp < 5, do: ping, else: [pause, ping]}")}},
    {"0", {ONCE("{if: hp > 5, do: ping, else: [pause, ping]}")}},
    {"4", {"actors.boss.vars={a: {one_of: [last]}, last: 4}", ONCE("{wait: a}, ping")}},
    {"4", {"actors.boss.vars={a: self.last, last: 4}", ONCE("{wait: a}, ping")}},
    {"3", {ONCE("{choose: [{do: count_to, with: {ticks: 3}, target: player}]}")}},
};

START_TEST(a_timeline_means_what_it_says) {
    game *g = START(.yaml = room, .set = {cases[_i].set[0], cases[_i].set[1]});
    ck_assert_str_eq(TICKS(run_to(g, 30), BF_EVENT_CUE, .name = "ping"), cases[_i].pings);
}
END_TEST

START_TEST(an_action_keeps_its_steps_under_new_keys_and_takes_arguments) {
    game *g = START(.yaml = room, .script = "2 player press go", .set = {"actors.player.actions.go.buffer=5"});
    ck_assert_str_eq(TICKS(run_to(g, 9), BF_EVENT_CUE), "2");
    g = START(.yaml = room, .script = "2 player press go",
              .set = {"actors.player.actions.go={do: count_to, with: {ticks: 3}}"});
    ck_assert_str_eq(TICKS(run_to(g, 9), BF_EVENT_CUE), "5");
}
END_TEST

START_TEST(a_share_of_health_is_exact_however_it_is_written) {
    static const char *const phases[] = {
        "actors.boss.phases=[{}, {below: 5%}]", "actors.boss.phases=[{}, {below: rage}]",
        "actors.boss.phases=[{}, {below: [5%, 60%]}]", "actors.boss.phases=[{}, {below: 100% / 20}]"};
    game *g = START(.yaml = room, .script = "1 boss damage 950000\n2 boss damage 1", .set = {phases[_i]});
    ck_assert_str_eq(TICKS(run_to(g, 5), BF_EVENT_PHASE), "0 2");
}
END_TEST

static const struct {
    const char *message, *change;
} slips[] = {
    {"write `not`", ONCE("{if: ! alive, do: ping}")},
    {"whole number of ticks", ONCE("{wait: 0.75}")},
    {"'else' needs an 'if'", ONCE("{do: ping, else: pause}")},
    {"here it is nobody", ONCE("{do: ping, if: distance(target) < 3}")},
    {"here it is nobody", "actors.boss.reactions={when: hurt, steps: {walk: target}}"},
    {"say whom", "attacks={a: {hitbox: {radius: 1}, effects: [{stagger: 1s}]}}"},
    {"under `steps`", "moves.ping={do: pause, cooldown: 5}"},
    {"less than one HP", "actors.boss.phases=[{}, {below: 0.5}]"},
    {"needs `stacking: stack`", "statuses={mark: {max_stacks: 3}}"},
    {"from 'min' to 'max'", "actors.boss.meters={mana: {max: 5, start: 6}}"},
    {"'max' is below 'min'", "actors.boss.meters={mana: {max: -5}}"},
    {"unknown key 'sweep'", "actors.boss.body={radius: 1, sweep: [0, 90]}"},
    {"did you mean 'speed_scale'", "statuses={chill: {speed: 50%}}"},
    {"no unit of time", "actors.boss.hp=1s"},
    {"cannot be skipped", ONCE("{let: {a: 2}, if: alive}")},
    {"timeline of its own", "actors.boss.loop=[{let: {a: 5}}, pause]"},
    {"needs a 'timeout'", ONCE("{wait_until: alive, else: ping}")},
    {"multiply it by max_hp", "actors.boss.vulnerable=hp < rage"},
    {"selector over actors", "formulas={far: distance(it), spot: {from: [[1, 0]], highest: far}}"},
    {"did you mean 'startup'", "attacks={a: {statrup: 45, track: 8, target: player}}"},
    {"did you mean 'size'", "actors.boss.body={szie: [1, 2, 1], offset: [0, 1, 0]}"},
};

START_TEST(a_slip_is_one_error_that_names_it) {
    bf_load_options options = bf_load_defaults();
    options.overrides = &slips[_i].change;
    options.override_count = 1;
    bf_diagnostics problems;
    ck_assert_ptr_null(bf_encounter_load_memory(room, strlen(room), NULL, &options, &problems));
    ck_assert_msg(strstr(problems.items[0].message, slips[_i].message), "%s", problems.items[0].message);
    ck_assert_int_eq(problems.count, 1);
    bf_diagnostics_free(&problems);
}
END_TEST

static const struct {
    const char *message, *changes[3]; // the last mends it
} doubts[] = {
    {"'chase' uses `target`",
     {"moves={ping: [], chase: [close_in], close_in: {walk: target}}", "actors.boss.loop=chase",
      "moves.chase={target: player, steps: close_in}"}},
    {"'jab' uses `target`",
     {"attacks={jab: {hits: target, damage: 1}}", "actors.boss.loop=jab",
      "actors.boss.loop={do: jab, target: player}"}},
    {"more HP than the pool",
     {"actors.boss.hp=10", "actors.boss.phases=[{}, {below: 50}]", "actors.boss.phases.1.below=50%"}},
    {"nothing has the tag",
     {"actors.boss.vulnerable=other.tagged(heavy)", "actors.imp.tags=light", "actors.player.tags=heavy"}},
};

START_TEST(what_can_hardly_be_meant_gets_a_warning_until_it_is_mended) {
    bf_load_options options = bf_load_defaults();
    options.overrides = doubts[_i].changes;
    for (options.override_count = 2; options.override_count <= 3; options.override_count++) {
        bf_diagnostics problems;
        bf_encounter_free(bf_encounter_load_memory(room, strlen(room), NULL, &options, &problems));
        ck_assert(problems.error_count == 0 && problems.count == 3 - options.override_count);
        ck_assert(problems.count == 0 || strstr(problems.items[0].message, doubts[_i].message));
        bf_diagnostics_free(&problems);
    }
}
END_TEST

START_TEST(an_error_in_a_folded_expression_is_on_its_own_line) {
    const char *text = "bossfight: 1\nactors:\n  boss:\n    at: [0, 0]\n    idle: >\n      age +\n      nosuch * 2\n";
    bf_diagnostics problems;
    ck_assert_ptr_null(bf_encounter_load_memory(text, strlen(text), NULL, NULL, &problems));
    ck_assert_int_eq(problems.items[0].line, 7);
    ck_assert_int_eq(problems.items[0].column, 7);
    bf_diagnostics_free(&problems);
}
END_TEST

START_TEST(selectors_nested_through_formulas_are_refused_before_the_stack_runs_out) {
    static char text[16384];
    int length = snprintf(text, sizeof text, "bossfight: 1\nformulas:\n  f300: players\n");
    for (int i = 0; i < 300; i++)
        length +=
            snprintf(text + length, sizeof text - (size_t)length, "  f%d: {from: {from: {from: f%d}}}\n", i, i + 1);
    bf_diagnostics problems;
    ck_assert_ptr_null(bf_encounter_load_memory(text, strlen(text), NULL, NULL, &problems));
    ck_assert_ptr_nonnull(strstr(problems.items[0].message, "nest too deeply"));
    bf_diagnostics_free(&problems);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_timeline_means_what_it_says, 0, sizeof cases / sizeof *cases);
    tcase_add_test(tests, an_action_keeps_its_steps_under_new_keys_and_takes_arguments);
    tcase_add_loop_test(tests, a_share_of_health_is_exact_however_it_is_written, 0, 4);
    tcase_add_loop_test(tests, a_slip_is_one_error_that_names_it, 0, sizeof slips / sizeof *slips);
    tcase_add_loop_test(tests, what_can_hardly_be_meant_gets_a_warning_until_it_is_mended, 0, COUNT_OF(doubts));
    tcase_add_test(tests, an_error_in_a_folded_expression_is_on_its_own_line);
    tcase_add_test(tests, selectors_nested_through_formulas_are_refused_before_the_stack_runs_out);
}
