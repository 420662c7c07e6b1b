// Timers, statuses, stuns and moves begin and end when the file says.
#include "stage.h"

#include <string.h>

#define SLAM "attacks.slam={startup: 30, recovery: 10, damage: 1, hitbox: {radius: 9}}"
#define STUN "statuses.stun={forbids: all}"
#define BOW "moves.draw=[{wait: 5}]", "actors.player.reactions={when: release, action: bow, steps: {cue: ping}}"

START_TEST(a_phases_timers_agree_with_phase_time_on_every_lap) {
    game *g = PLAY(130, "",
                   "actors.boss.phases=[{name: Day, after: 40, reactions: {when: timer, after: 7, steps: {cue: ping, "
                   "with: {at: phase_time}}}}, {name: Night, after: 40, next: Day, reactions: {when: timer, after: 7, "
                   "steps: {cue: ping, with: {at: phase_time}}}}]");
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE), 4);
    for (int i = 0; i < 4; i++)
        ck_assert_double_eq(cued(g, i), 7);
}
END_TEST

START_TEST(an_attack_that_a_phases_reaction_started_ends_with_the_phase) {
    game *g = PLAY(
        90, "20 boss damage 60", SLAM,
        "actors.boss.phases=[{name: One, reactions: {when: timer, after: 5, steps: slam}}, {name: Two, at_most: 50%}]");
    ck_assert_str_eq(TICKS(g, BF_EVENT_ATTACK_END, .reason = BF_REASON_PHASE_CHANGE), "20");
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), 0);
}
END_TEST

START_TEST(a_condition_that_mends_its_own_cause_fires_each_time) {
    game *g = PLAY(40, "10 boss damage 5\n11 boss damage 5\n30 boss damage 5",
                   "actors.boss.reactions={when: condition, if: hp < 100, steps: [" PING ", {heal: 5}]}");
    ck_assert_str_eq(PINGS(g), "10 11 30");
}
END_TEST

static const struct {
    const char *pings, *script, *action, *boss;
} releases[] = {
    {"9", "0 player press bow\n9 player release bow", "actors.player.actions={bow: draw}", NULL},
    {"", "5 player press bow\n30 player release bow", "actors.player.actions={bow: draw}",
     BOSS_DOES("{apply: stun, to: players, for: 20}")},
    {"", "0 player press bow\n30 player release bow", "actors.player.actions={bow: draw}",
     BOSS_DOES("{wait: 2}, {apply: stun, to: players, for: 5}")},
    {"", "0 player press bow\n2 player press hop\n9 player release bow",
     "actors.player.actions={bow: draw, hop: {do: {wait: 1}, cancels: bow}}", NULL},
    {"20", "0 player press rest\n5 player press bow\n8 player release bow",
     "actors.player.actions={bow: {do: draw, buffer: 30}, rest: {do: {wait: 20}}}", NULL},
    {"", "0 player press rest\n5 player press bow\n8 player release bow",
     "actors.player.actions={bow: {do: draw, buffer: 9}, rest: {do: {wait: 20}}}", NULL},
};

START_TEST(a_release_is_heard_only_after_a_press_that_ran) {
    ck_assert_str_eq(PINGS(PLAY(60, releases[_i].script, STUN, BOW, releases[_i].action, releases[_i].boss)),
                     releases[_i].pings);
}
END_TEST

static const struct {
    const char *status, *applies;
    double distance;
} slows[] = {
    {"statuses.slow={speed_scale: 1 - amount}",
     BOSS_DOES("{apply: slow, amount: 0.75, for: 2s}, {apply: slow, amount: 0.25, for: 1s}, {walk: [19, 6]}"), 2},
    {"statuses.slow={speed_scale: 1 - amount}",
     BOSS_DOES("{apply: slow, amount: 0.25, for: 2s}, {apply: slow, amount: 0.75, for: 1s}, {walk: [19, 6]}"), 4},
    {"statuses.slow={speed_scale: 1 - amount}",
     BOSS_DOES("{apply: slow, amount: 0.75, for: 1s}, {apply: slow, amount: 0.25, for: 2s}, {walk: [19, 6]}"), 4},
    {"statuses.slow={speed_scale: amount}",
     BOSS_DOES("{apply: slow, amount: 0.25, for: 2s}, {apply: slow, amount: 0.75, for: 1s}, {walk: [19, 6]}"), 2},
    {"statuses.slow={speed_scale: amount}",
     BOSS_DOES("{apply: slow, amount: 0.75, for: 2s}, {apply: slow, amount: 0.25, for: 1s}, {walk: [19, 6]}"), 4},
    {"statuses.slow={speed_scale: 0.5}", BOSS_DOES("{apply: slow, for: 9s}, {go: [19, 6], speed: 4}"), 4},
};

START_TEST(the_strongest_slow_holds_and_a_weaker_one_resumes) {
    game *g = PLAY(119, "", "actors.boss.speed=4", slows[_i].status, slows[_i].applies);
    ck_assert_double_eq_tol(info_of(g, "boss").position.x, slows[_i].distance, 0.07);
}
END_TEST

static const char *const interruptions[] = {
    "actors.boss.reactions=[{when: timer, after: 9, steps: {stagger: 5}}, {when: staggered, if: interrupted(slam) and "
    "not interrupted(rest), steps: " PING "}]",
    "actors.boss.reactions=[{when: timer, after: 8, steps: [{apply: stun, for: 5}, {wait: 1}, {cue: ping, if: "
    "interrupted(slam) and not interrupted(rest)}]}]",
    "actors.boss.reactions=[{when: timer, after: 9, steps: {kill: self}}, {when: death, if: interrupted(slam) and not "
    "interrupted(rest), steps: " PING "}]",
};

START_TEST(interrupted_names_what_a_stagger_stun_or_death_cut_short) {
    ck_assert_str_eq(
        PINGS(PLAY(20, "", SLAM, STUN, "moves.rest=[{wait: 2}]", BOSS_DOES("rest, slam"), interruptions[_i])), "9");
}
END_TEST

START_TEST(check_finds_a_condition_that_cannot_hold) {
    game *g =
        START(.yaml = "bossfight: 1\n"
                      "moves: {chant: [{wait: 30}]}\n"
                      "actors:\n"
                      "  boss: {at: [0, 0], loop: [chant], reactions: {when: staggered, if: doing(chant), steps: " PING
                      "}}\n");
    const bf_encounter *encounter = g->encounter;
    bf_diagnostics findings;
    ck_assert_int_eq(bf_check(&encounter, 1, NULL, &findings), BF_OK);
    int32_t found = 0;
    for (const bf_diagnostic *d = findings.items; d < findings.items + findings.count; d++)
        found += d->problem == BF_PROBLEM_DEAD_CONDITION && strstr(d->message, "interrupted");
    bf_diagnostics_free(&findings);
    ck_assert_int_eq(found, 1);
}
END_TEST

START_TEST(nested_moves_and_defences_report_a_start_and_an_end) {
    game *g = PLAY(40, "", "defences.duck={windows: [{outcome: dodged, for: 6}]}",
                   "moves={inner: [{wait: 4}, duck], outer: [{wait: 3}, inner, {wait: 2}]}", BOSS_DOES("outer"),
                   _i ? "actors.boss.reactions={when: timer, after: 9, steps: {stagger: 5}}" : NULL);
    ck_assert_str_eq(TICKS(g, BF_EVENT_MOVE_START), "0 3 7");
    ck_assert_str_eq(TICKS(g, BF_EVENT_MOVE_END, .reason = _i ? BF_REASON_STAGGERED : BF_REASON_FINISHED),
                     _i ? "9 9 9" : "13 13 15");
    ck_assert_str_eq(text_of(g, EVENT(g, 2, BF_EVENT_MOVE_START)->name), "duck");
    assert_starts_have_ends(g);
}
END_TEST

START_TEST(a_condition_that_comes_to_hold_in_a_cooldown_fires_after_it) {
    game *g = PLAY(90, "0 boss damage 5\n10 boss damage 5",
                   "actors.boss.reactions={when: condition, if: hp < 100, cooldown: 30, steps: [" PING ", {heal: 5}]}");
    ck_assert_str_eq(PINGS(g), "0 30");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_phases_timers_agree_with_phase_time_on_every_lap);
    tcase_add_test(tests, an_attack_that_a_phases_reaction_started_ends_with_the_phase);
    tcase_add_test(tests, a_condition_that_mends_its_own_cause_fires_each_time);
    tcase_add_loop_test(tests, a_release_is_heard_only_after_a_press_that_ran, 0, COUNT_OF(releases));
    tcase_add_loop_test(tests, the_strongest_slow_holds_and_a_weaker_one_resumes, 0, COUNT_OF(slows));
    tcase_add_loop_test(tests, interrupted_names_what_a_stagger_stun_or_death_cut_short, 0, COUNT_OF(interruptions));
    tcase_add_test(tests, check_finds_a_condition_that_cannot_hold);
    tcase_add_loop_test(tests, nested_moves_and_defences_report_a_start_and_an_end, 0, 2);
    tcase_add_test(tests, a_condition_that_comes_to_hold_in_a_cooldown_fires_after_it);
}
