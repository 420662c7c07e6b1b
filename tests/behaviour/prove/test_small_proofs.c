// Fights small enough that the right verdict can be worked out by hand, or by brute force.
#include "proving.h"

#include <string.h>

// The jump is in the air for 30 ticks, and clears the quake from its first.
static const char *const quake_and_gaze =
    "bossfight: 1\n"
    "arena: {view: side, size: [40, 80]}\n"
    "params: {gap: 10}\n"
    "attacks:\n"
    "  quake: {startup: 5, active: 1, damage: 1, hitbox: {at: [0, 1], size: [40, 2], if: other.grounded}}\n"
    "  gaze: {startup: 1, active: 20, damage: 1, hitbox: {at: [0, 40], size: [40, 80], if: other.moving}}\n"
    "actors:\n"
    "  player:\n"
    "    {role: player, hp: 1, at: [-10, 0], body: {size: [2, 4]}, speed: 240, gravity: 960,\n"
    "     actions: {jump: {do: {launch: 240}, if: grounded, alongside: true}}}\n"
    "  boss: {role: boss, hp: 1, at: [10, 0], loop: [[quake, {wait: gap}, gaze, {end: victory}]]}\n";

static const char *const parrying =
    "bossfight: 1\n"
    "include: [std/signals]\n"
    "limits: {spawned: 0}\n"
    "vars: {mood: 0}\n"
    "attacks:\n"
    "  jab: {startup: 1, active: 1, damage: 1, hitbox: {size: [20, 4, 20]}}\n"
    "  fast: {startup: 2, active: 1, recovery: 6, damage: 1, hitbox: {size: [20, 4, 20]}}\n"
    "  slow: {extends: fast, startup: 6}\n"
    "  doom: {extends: slow, unblockable: true}\n"
    "moves: {rest: [{wait: 8}]}\n"
    "defences:\n"
    "  parry: {single: true, windows: [{outcome: perfect, for: 2, stagger: 8}], recovery: 6}\n"
    "actors:\n"
    "  player: {role: player, hp: 1, at: [0, 0], actions: {jab: {do: jab}, parry: {do: parry}}}\n"
    "  boss: {role: boss, hp: 2, at: [0, 3], vulnerable: staggered, idle: 8, loop: [slow]}\n";

START_TEST(agrees_with_brute_force) {
    compare_with_brute_force(1, 8, false);
}

START_TEST(two_attacks_that_are_fair_alone_can_be_unfair_together) {
    const game *g = START(.yaml = quake_and_gaze);
    bf_proof *proof = prove(g, 15);
    assert_verdict(proof, BF_VERDICT_UNFAIR);
    bf_situation found;
    find_situation(g, proof, NULL, "quake", &found);
    ck_assert_int_eq(found.standing, BF_STANDING_ANSWERED);
    find_situation(g, proof, NULL, "gaze", &found);
    ck_assert_int_eq(found.standing, BF_STANDING_HARMLESS);
    find_situation(g, proof, "quake", "gaze", &found);
    ck_assert_int_eq(found.standing, BF_STANDING_NO_ANSWER);
    ck_assert_ptr_nonnull(strstr(proof_info(proof).summary, "is hit by gaze on tick 17, after quake."));
    viewing seen = watch_witness(proof);
    ck_assert_str_eq(seen.hit_by, "gaze");
    bf_proof_free(proof);
}

START_TEST(a_longer_gap_makes_them_fair) {
    const game *g = START(.yaml = quake_and_gaze, .set = {"params.gap=40"});
    bf_proof *proof = prove(g, 15);
    assert_verdict(proof, BF_VERDICT_FAIR);
    bf_situation found;
    find_situation(g, proof, "quake", "gaze", &found);
    ck_assert_int_eq(found.standing, BF_STANDING_ANSWERED);
    bf_proof_free(proof);
}

// None of these comes near the player, and only the dud, which is in the air, can hit nobody.
static const char *const far_blows =
    "bossfight: 1\n"
    "arena: {size: [60, 5, 60]}\n"
    "projectiles: {ball: {radius: 2, speed: 30, lifetime: 2s, damage: 1}}\n"
    "attacks:\n"
    "  throw: {startup: 40, impact: {fire: ball, at: [-9, 0, 9], toward: [-30, 0, 9]}, recovery: 3s}\n"
    "  ring: {startup: 40, damage: 1, hitbox: {offset: [20, 0, 0], radius: 4, inner_radius: 3, arc: 360}}\n"
    "  dud: {startup: 40, damage: 1, hitbox: {offset: [0, 40, 0], size: [4, 1, 4]}}\n"
    "  lunge: {start: {go: [20, 0, 20]}, startup: 40, damage: 1, hitbox: {radius: 2}}\n"
    "actors:\n"
    "  player: {role: player, hp: 1, at: [0, 0, -9], speed: 9, body: {radius: 0.5, height: 2}}\n"
    "  boss: {role: boss, hp: 1, at: [0, 0, 0], loop: [[ring, throw, dud, lunge, {end: victory}]]}\n";

START_TEST(a_move_is_harmless_only_if_it_can_hit_nowhere) {
    const game *g = START(.yaml = far_blows);
    bf_proof *proof = prove(g, 15);
    bf_situation found;
    find_situation(g, proof, NULL, "ring", &found);
    ck_assert_int_eq(found.standing, BF_STANDING_ANSWERED);
    ck_assert_int_eq(found.warning, 40);
    find_situation(g, proof, NULL, "throw", &found);
    ck_assert_int_eq(found.standing, BF_STANDING_ANSWERED);
    find_situation(g, proof, NULL, "dud", &found);
    ck_assert_int_eq(found.standing, BF_STANDING_HARMLESS);
    bf_proof_free(proof);
}

START_TEST(a_move_that_opens_with_a_blink_is_placed_after_it) {
    const game *g = START(.yaml = far_blows);
    bf_proof *proof = prove(g, 15);
    bf_situation found;
    find_situation(g, proof, NULL, "lunge", &found);
    ck_assert_float_eq(found.position.x, 20);
    ck_assert_float_eq(found.position.z, 20);
    bf_proof_free(proof);
}

#define LOOP(steps) "actors.boss.loop=[" steps "]"

static const struct {
    const char *set[3];
    int32_t reaction;
    bf_verdict verdict;
    const char *says;
} duels[] = {
    {{LOOP("slow")}, 60, BF_VERDICT_FAIR, "wins without a hit, whatever"},
    {{LOOP("doom")},
     0,
     BF_VERDICT_UNFAIR,
     "the fight forces a hit: the play that gets furthest is hit by doom on tick 14."},
    // The reaction time counts from the tick on which a move starts to the tick of the press.
    {{LOOP("{choose: [fast, slow]}")}, 2, BF_VERDICT_FAIR, "wins"},
    {{LOOP("{choose: [fast, slow]}")}, 3, BF_VERDICT_UNFAIR, "force a hit"},
    // A roll counts however rare it is.
    {{LOOP("{choose: [{do: slow, weight: 10000}, doom]}")}, 0, BF_VERDICT_UNFAIR, "hit by doom"},
    // A rolled wait is not seen until it ends. The parry covers two ticks, and no more.
    {{"actors.boss.idle=8..9"}, 7, BF_VERDICT_FAIR, "wins"},
    {{"actors.boss.idle=8..10"}, 7, BF_VERDICT_UNFAIR, "hit by slow"},
    {{"actors.boss.idle=8..10"}, 6, BF_VERDICT_FAIR, "wins"},
    // A roll before the first tick is covered too. It is hidden, unless a cue gives it away.
    {{"vars.mood=0..1", LOOP("{if: mood == 1, then: fast, else: slow}")}, 4, BF_VERDICT_UNFAIR, "force a hit"},
    {{"vars.mood=0..1", LOOP("{if: mood == 1, then: fast, else: slow}"),
      "actors.boss.intro=[{cue: growl, if: mood == 1}]"},
     4,
     BF_VERDICT_FAIR,
     "wins"},
    // Luck may put a win off, but a loop with no way out is no win.
    {{LOOP("{choose: [rest, slow]}")}, 4, BF_VERDICT_FAIR, "Bad luck can put that off"},
    {{LOOP("rest")},
     4,
     BF_VERDICT_UNFAIR,
     "cannot be beaten without risking a hit: safe play gets no further than 2 HP left, against rest."},
    {{"vars.mood=0..1", LOOP("{if: mood == 1, then: slow, else: rest}")}, 4, BF_VERDICT_UNFAIR, "cannot be beaten"},
    // Attacking during the rest is fatal, and never needed.
    {{LOOP("rest, slow"),
      "moves.rest={steps: [{wait: 8}], reactions: [{when: foe_action, action: jab, interrupt: doom}]}"},
     4,
     BF_VERDICT_FAIR,
     "Traps, which good play avoids or must prepare for: doom."},
};

START_TEST(decides_small_duels) {
    const game *g = START(.yaml = parrying, .set = {duels[_i].set[0], duels[_i].set[1], duels[_i].set[2]});
    bf_proof *proof = prove(g, duels[_i].reaction);
    assert_verdict(proof, duels[_i].verdict);
    ck_assert_msg(strstr(proof_info(proof).summary, duels[_i].says), "%s", proof_info(proof).summary);
    bf_proof_free(proof);
}

// The player never learns the mood. In one the boss attacks now and then, and in the other never.
START_TEST(a_win_that_only_some_hidden_states_can_reach_is_none) {
    const game *g = START(.yaml = parrying, .set = {"vars.mood=0..1", "actors.boss.hp=1",
                                                    LOOP("{if: mood == 1, then: {choose: [rest, slow]}, else: rest}")});
    bf_proof_options options = bf_proof_defaults();
    options.reaction = 4;
    bf_proof *proof = prove_with(g, options);
    ck_assert_int_ne(proof_info(proof).verdict, BF_VERDICT_FAIR);
    ck_assert_int_ne(proof_info(proof).verdict, BF_VERDICT_LIKELY_FAIR);
    bf_proof_free(proof);
}

START_TEST(rolls_with_too_many_results_are_sampled) {
    const game *g = START(.yaml = parrying, .set = {"actors.boss.intro=[{set: {mood: 0.5..1.5}}]"});
    bf_proof *proof = prove(g, 4);
    assert_verdict(proof, BF_VERDICT_LIKELY_FAIR);
    bf_proof_roll roll;
    ck_assert_int_eq(bf_proof_rolls(proof, &roll, 1), 1);
    ck_assert_int_eq(roll.ways, 65537);
    ck_assert_int_eq(roll.enumerated, 0);
    ck_assert_int_eq(proof_info(proof).hitless_fights, bf_proof_defaults().fights);
    bf_proof_free(proof);
}

// The samples miss the first, and the second cannot be answered without knowing the length of its wait.
START_TEST(samples_do_not_excuse_what_has_no_answer) {
    static const char *const faults[] = {LOOP("{choose: [{do: slow, weight: 10000}, doom]}"),
                                         "actors.boss.idle=20..40"};
    static const char *const reasons[] = {"No answer was found to doom.", "the bot is hit by slow"};
    const game *g = START(.yaml = parrying, .set = {"actors.boss.intro=[{set: {mood: 0.5..1.5}}]", faults[_i]});
    bf_proof_options options = bf_proof_defaults();
    options.reaction = 10;
    options.fights = 1;
    bf_proof *proof = prove_with(g, options);
    assert_verdict(proof, BF_VERDICT_UNDECIDED);
    ck_assert_msg(strstr(proof_info(proof).summary, reasons[_i]), "%s", proof_info(proof).summary);
    bf_proof_free(proof);
}

// The first is won by the search, the second only by samples, and the third faults on a rare roll that no sample makes.
START_TEST(a_fight_with_a_fault_is_never_called_fair) {
    static const char *const intros[] = {
        "actors.boss.intro=[{set: {mood: 1 / mood}}]", "actors.boss.intro=[{set: {mood: 1 / mood + (0.5..1.5)}}]",
        "actors.boss.intro=[{choose: [{do: rest, weight: 10000}, {do: {set: {mood: 1 / mood}}}]}]"};
    bool faults = _i % 2 == 1;
    const game *g = START(.yaml = parrying, .set = {intros[_i / 2], faults ? "vars.mood=0" : "vars.mood=1",
                                                    "defences.parry.windows.0.for=3"});
    bf_proof *proof = prove(g, 4);
    bf_diagnostic finding;
    ck_assert_int_eq(bf_proof_findings(proof, &finding, 1), faults);
    if (faults) {
        assert_verdict(proof, BF_VERDICT_UNDECIDED);
        ck_assert_int_eq(finding.problem, BF_PROBLEM_FAULT);
        ck_assert_ptr_nonnull(strstr(proof_info(proof).summary, "raised the fault division_by_zero"));
    } else {
        assert_verdict(proof, _i / 2 == 1 ? BF_VERDICT_LIKELY_FAIR : BF_VERDICT_FAIR);
    }
    bf_proof_free(proof);
}

START_TEST(audits_what_it_plays) {
    const game *g = START(.yaml = parrying, .set = {"attacks.slow.telegraph=illusion"});
    bf_proof *proof = prove(g, 4);
    assert_verdict(proof, BF_VERDICT_FAIR);
    bf_diagnostic finding;
    ck_assert_int_ge(bf_proof_findings(proof, &finding, 1), 1);
    ck_assert_int_eq(finding.problem, BF_PROBLEM_BROKEN_PROMISE);
    ck_assert_str_eq(finding.file, "test.yaml");
    ck_assert_int_eq(finding.line, 8);
    ck_assert_ptr_nonnull(strstr(finding.message, "illusion"));
    bf_proof_free(proof);
}

static const char *const tells[][2] = {
    {"actors.boss.intro=[{cue: growl, with: {pitch: mood}}]"},
    {"actors.boss.intro=[{apply: rage, to: self, amount: 1 + mood}]", "statuses.rage={}"},
    {"actors.boss.intro=[{set: {heat: mood}}]", "actors.boss.meters.heat={max: 1}"},
    {"actors.boss.intro=[{fire: spark, at: \"point(9 + mood, 1, 9)\"}]",
     "projectiles.spark={radius: 1, speed: 0, lifetime: 3}"},
};

// With no tell, the duels above find this unfair.
START_TEST(whatever_can_be_seen_gives_a_roll_away) {
    const game *g = START(.yaml = parrying, .set = {"vars.mood=0..1", LOOP("{if: mood == 1, then: fast, else: slow}"),
                                                    tells[_i][0], tells[_i][1]});
    bf_proof *proof = prove(g, 4);
    assert_verdict(proof, BF_VERDICT_FAIR);
    bf_proof_free(proof);
}
END_TEST

static const struct {
    const char *set[3];
    bf_problem problem; // or 0
    const char *says;
} machine_fights[] = {
    {{LOOP("slow, slow, doom")}, BF_PROBLEM_NO_ANSWER, "asks too much of a person"},
    {{LOOP("slow, slow, doom"), "expect.on_purpose=doom"}, 0, "this hard on purpose: doom."},
    {{"actors.boss.reactions={when: timer, after: 10 min, interrupt: doom}"}, BF_PROBLEM_NO_ANSWER, "doom"},
    // A parry of the first blow cuts the combo short.
    {{LOOP("[slow, doom]")}, 0, "Traps"},
    {{LOOP("[slow, fast, doom]")}, 0, "Traps"},
    {{"defences.parry.windows.0.for=2"}, BF_PROBLEM_TIGHT_WINDOW, "asks too much of a person"},
    {{"defences.parry.windows.0.for=2", "expect.on_purpose=slow"}, 0, "on purpose: slow."},
    {{"tick_rate=120"}, BF_PROBLEM_TIGHT_WINDOW, "asks too much of a person"},
};

START_TEST(what_only_a_machine_wins_is_an_error_unless_it_is_meant) {
    const char *const *set = machine_fights[_i].set;
    const game *g = START(.yaml = parrying, .set = {"defences.parry.windows.0.for=3", set[0], set[1]});
    bf_proof *proof = prove(g, 0);
    bf_diagnostic finding = {0};
    ck_assert_int_eq(proof_info(proof).verdict, BF_VERDICT_FAIR);
    ck_assert_int_eq(bf_proof_findings(proof, &finding, 1), machine_fights[_i].problem != 0);
    ck_assert_int_eq(finding.problem, machine_fights[_i].problem);
    ck_assert_msg(strstr(proof_info(proof).summary, machine_fights[_i].says), "%s", proof_info(proof).summary);
    bf_proof_free(proof);
}

START_TEST(the_usual_reaction_is_a_quarter_of_a_second_at_any_rate) {
    const game *g = START(.yaml = parrying, .set = {_i ? "tick_rate=240" : "tick_rate=20"});
    bf_proof *proof = bf_proof_create(g->encounter, NULL, NULL);
    ck_assert_int_eq(proof_info(proof).reaction, _i ? 60 : 5);
    bf_proof_free(proof);
}

START_TEST(a_variable_that_no_step_sets_is_an_assumption) {
    const game *g = START(.yaml = parrying, .set = {"actors.boss.vars={lit: false, seen: 0, luck: 0..1}",
                                                    "actors.boss.intro={add: {seen: 1}}", "expect.unchanged=mood"});
    bf_proof *proof = prove(g, 4);
    bf_assumption found[3];
    ck_assert_int_eq(bf_proof_assumptions(proof, found, 3), 2);
    const bf_assumption *lit = &found[!found[0].condition], *mood = &found[found[0].condition];
    ck_assert_str_eq(lit->path, "actors.boss.vars.lit");
    ck_assert_str_eq(mood->path, "vars.mood");
    ck_assert(lit->condition && !lit->stated && lit->value == 0 && mood->stated);
    ck_assert_ptr_nonnull(strstr(proof_info(proof).summary, "assumes that the game never changes"));
    bf_proof_free(proof);
}

START_TEST(a_move_is_not_blamed_for_the_last_ones_shot) {
    const game *g = START(.yaml = "bossfight: 1\ninclude: [std/platformer]\n"
                                  "projectiles: {pea: {radius: 4, speed: 100, damage: 1}}\n"
                                  "attacks:\n"
                                  "  spit: {startup: 20, recovery: 20, impact: {fire: pea, offset: [0, 8]}}\n"
                                  "  stomp: {startup: 100, damage: 1, hitbox: {offset: [30, 10], size: [40, 20]}}\n"
                                  "actors:\n"
                                  "  player: {extends: gunner, at: [-60, 0]}\n"
                                  "  boss: {extends: platformer_boss, at: [60, 0], hp: 1, loop: [spit, stomp]}\n");
    bf_proof *proof = prove(g, 15);
    bf_situation found;
    find_situation(g, proof, NULL, "stomp", &found);
    ck_assert_int_eq(found.warning, 100);
    find_situation(g, proof, "spit", "stomp", &found);
    ck_assert(found.warning == 100 || found.warning == -1);
    bf_proof_free(proof);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, what_only_a_machine_wins_is_an_error_unless_it_is_meant, 0, COUNT_OF(machine_fights));
    tcase_add_loop_test(tests, the_usual_reaction_is_a_quarter_of_a_second_at_any_rate, 0, 2);
    tcase_add_test(tests, a_variable_that_no_step_sets_is_an_assumption);
    tcase_add_test(tests, a_move_is_not_blamed_for_the_last_ones_shot);
    tcase_add_test(tests, agrees_with_brute_force);
    tcase_add_test(tests, two_attacks_that_are_fair_alone_can_be_unfair_together);
    tcase_add_test(tests, a_longer_gap_makes_them_fair);
    tcase_add_test(tests, a_move_is_harmless_only_if_it_can_hit_nowhere);
    tcase_add_test(tests, a_move_that_opens_with_a_blink_is_placed_after_it);
    tcase_add_loop_test(tests, decides_small_duels, 0, COUNT_OF(duels));
    tcase_add_test(tests, a_win_that_only_some_hidden_states_can_reach_is_none);
    tcase_add_test(tests, rolls_with_too_many_results_are_sampled);
    tcase_add_loop_test(tests, samples_do_not_excuse_what_has_no_answer, 0, 2);
    tcase_add_loop_test(tests, a_fight_with_a_fault_is_never_called_fair, 0, 6);
    tcase_add_test(tests, audits_what_it_plays);
    tcase_add_loop_test(tests, whatever_can_be_seen_gives_a_roll_away, 0, COUNT_OF(tells));
}
