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

#define FAST "statuses.fast={haste: 2}"
#define HASTEN_ON_A_HIT(ticks) "{hitbox: {radius: 9, for: 1, effects: {apply: fast, to: self, for: " #ticks "}}}"

static const char *const ten_ticks_of_haste[] = {
    BOSS_DOES("{apply: fast, for: 10}, {wait: 40}, " PING),
    BOSS_DOES("{apply: fast, for: 3}, " HASTEN_ON_A_HIT(10) ", {wait: 40}, " PING),
    BOSS_DOES(HASTEN_ON_A_HIT(3) ", {wait: 1}, {apply: fast, for: 9}, {wait: 39}, " PING),
    BOSS_DOES(HASTEN_ON_A_HIT(9) ", {wait: 1}, {apply: fast, for: 9}, {wait: 39}, " PING),
};

START_TEST(haste_that_is_applied_again_lasts_for_its_time) {
    ck_assert_str_eq(PINGS(PLAY(60, "", FAST, ten_ticks_of_haste[_i])), "30");
}
END_TEST

static const char *const brief_hitboxes[] = {
    "moves.jab=[{wait: 1}, {hitbox: {radius: 9, for: 1}}]",
    "moves.jab=[{wait: 1}, {hitbox: {radius: 9}}, {wait: 1}]",
    "moves.jab=[{hitbox: {radius: 9, delay: 3, for: 1}}]",
    "attacks.jab={active: 4, hitbox: {radius: 9, delay: 3}}",
    "attacks.jab={active: 4, dash: {distance: 1}, hitbox: {radius: 9, delay: 3}}",
};

START_TEST(haste_skips_no_hitbox) {
    game *g = PLAY(9, "", FAST, "actors.boss.statuses=fast", brief_hitboxes[_i], BOSS_DOES("jab, " PING));
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), 1);
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_CUE)->tick, EVENT(g, 0, BF_EVENT_HIT)->tick + 1);
    assert_starts_have_ends(g);
}
END_TEST

static const char *const slowed_by_drag[][2] = {
    {"projectiles.bolt.half_life=10", BOSS_DOES("{fire: bolt}")},
    {NULL, BOSS_DOES("{fire: bolt}, {redirect: bolt, speed: 0, half_life: 10}")},
};

START_TEST(a_hasted_shot_with_drag_keeps_its_path) {
    game *g = PLAY(99, "", FAST, "actors.boss.statuses=fast", "projectiles.bolt={radius: 0.1, speed: 10, hasted: true}",
                   slowed_by_drag[_i][1], slowed_by_drag[_i][0]);
    bf_projectile bolt;
    ck_assert_int_eq(bf_fight_projectiles(g->fight, &bolt, 1), 1);
    // Its speed times its half-life, over ln 2.
    ck_assert_float_eq_tol(6 - bolt.position.z, 10.0F / 6 / 0.6931F, 0.01F);
}
END_TEST

#define HITSTOP_AT_20 "actors.player.intro=[{wait: 20}, {hitbox: {radius: 40, for: 1, hitstop: 15}}]"

START_TEST(hitstop_pauses_a_move_that_a_status_calls) {
    game *g = PLAY(90, "", "moves.pulse={steps: [{wait: 15}, {cue: ping}]}",
                   "statuses.burn={for: 45, during: {repeat: forever, do: pulse}}", "actors.boss.statuses=burn",
                   HITSTOP_AT_20, _i ? "moves.pulse.clock=world" : NULL);
    ck_assert_str_eq(PINGS(g), _i ? "15 30 45 60" : "15 45 60");
}
END_TEST

static const char *const along_the_wall[] = {
    BOSS_DOES("{walk: [21, -10], until: z < 0}, " PING),
    BOSS_DOES("{steer: [21, -10], stop_at: 10}, " PING),
    BOSS_DOES("{dash: 60, speed: 10, heading: 170}, " PING),
};

START_TEST(hitstop_only_delays_a_slide_along_a_wall) {
    game *alone = PLAY(99, "", "actors.boss.at=[18.9, 6]", "actors.boss.speed=6", along_the_wall[_i]);
    game *hit = PLAY(99, "", "actors.boss.at=[18.9, 6]", "actors.boss.speed=6", along_the_wall[_i], HITSTOP_AT_20);
    ck_assert_int_eq(EVENT(hit, 0, BF_EVENT_CUE)->tick, EVENT(alone, 0, BF_EVENT_CUE)->tick + 15);
    ck_assert_float_eq(info_of(hit, "boss").position.z, info_of(alone, "boss").position.z);
}
END_TEST

START_TEST(a_status_has_interrupted_only_if_it_cancelled_something) {
    game *g = PLAY(50, "", SLAM, "moves.spell={steps: {wait: 1}}",
                   _i ? "statuses.mute={forbids: slam}" : "statuses.mute={forbids: spell}",
                   BOSS_DOES("slam, {cue: ping, if: interrupted(slam)}"),
                   "actors.player.intro=[{wait: 2}, {apply: mute, to: boss}]");
    ck_assert_str_eq(PINGS(g), _i ? "2" : "");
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
    tcase_add_loop_test(tests, haste_that_is_applied_again_lasts_for_its_time, 0, COUNT_OF(ten_ticks_of_haste));
    tcase_add_loop_test(tests, haste_skips_no_hitbox, 0, COUNT_OF(brief_hitboxes));
    tcase_add_loop_test(tests, a_hasted_shot_with_drag_keeps_its_path, 0, COUNT_OF(slowed_by_drag));
    tcase_add_loop_test(tests, hitstop_pauses_a_move_that_a_status_calls, 0, 2);
    tcase_add_loop_test(tests, hitstop_only_delays_a_slide_along_a_wall, 0, COUNT_OF(along_the_wall));
    tcase_add_loop_test(tests, a_status_has_interrupted_only_if_it_cancelled_something, 0, 2);
}
