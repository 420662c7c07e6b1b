// Phases, deaths and endings.
#include "support.h"

static const char pools[] = "bossfight: 1\n"
                            "attacks: {smite: {damage: 100, hitbox: {radius: 5}}}\n"
                            "actors:\n"
                            "  player: {role: player, hp: 10, at: [0, 2], actions: {smite: smite}}\n"
                            "  boss:\n"
                            "    role: boss\n"
                            "    at: [0, 0]\n"
                            "    phases:\n"
                            "      - {name: A, hp: 2, exit: {cue: exit_a}}\n"
                            "      - {name: B, hp: 2, enter: {cue: enter_b}, exit: {cue: exit_b}}\n"
                            "      - {name: C, hp: 3, enter: {cue: enter_c}}\n";

// Each phase has its own attack, 20 ticks long, and the first loops over two.
static const char bands[] = "bossfight: 1\n"
                            "attacks: {a: {startup: 20}, a2: {startup: 20}, b: {startup: 20}, c: {startup: 20}}\n"
                            "actors:\n"
                            "  player: {role: player, hp: 10, at: [0, 2]}\n"
                            "  boss:\n"
                            "    role: boss\n"
                            "    hp: 1000\n"
                            "    at: [0, 0]\n"
                            "    reactions: [{when: message, message: mend, steps: {heal: amount}}]\n"
                            "    phases:\n"
                            "      - {name: A, loop: [a, a2]}\n"
                            "      - {name: B, below: 75%, loop: [b]}\n"
                            "      - {name: C, at_most: 50%, loop: [c]}\n";

#define SMITE "5 player press smite\n"
#define PHASE_B "actors.boss.phases.1."

// The names of the phase, cue, death and ending events, in order.
static const char *story(const game *g) {
    static char text[256];
    int length = 0;
    for (const record *r = g->log; r < g->log + g->count && length < 200; r++) {
        bf_event_type type = r->event.type;
        const char *word = type == BF_EVENT_PHASE || type == BF_EVENT_CUE ? text_of(g, r->event.name)
                           : type == BF_EVENT_DEATH                       ? "death"
                           : type == BF_EVENT_FIGHT_END                   ? bf_result_text(r->event.result)
                                                                          : NULL;
        if (word)
            length += snprintf(text + length, 32, "%s%s", length > 0 ? " " : "", word);
    }
    return text;
}

START_TEST(surplus_damage_is_dropped_and_the_next_pool_starts_full) {
    game *g = run_to(START(.yaml = pools, .script = SMITE), 20);
    ck_assert_str_eq(story(g), "A exit_a B enter_b");
    ck_assert_double_eq(EVENT(g, 0, BF_EVENT_DAMAGE)->amount, 2);
    ck_assert_double_eq(info_of(g, "boss").hp, 2);
}
END_TEST

START_TEST(carried_damage_runs_every_exit_and_entry_in_order_and_then_kills) {
    game *g = run_to(
        START(.yaml = pools, .script = _i ? SMITE : "5 boss damage 100", .set = {"actors.boss.overflow=carry"}), 20);
    ck_assert_str_eq(story(g), "A exit_a B enter_b exit_b C enter_c death victory");
    ck_assert_str_eq(TICKS(g, BF_EVENT_DAMAGE), "5 5 5");
    ck_assert_str_eq(TICKS(g, BF_EVENT_DEATH, .actor = _i ? "player" : ""), "5");
}
END_TEST

START_TEST(carried_damage_stops_where_it_runs_out) {
    game *g = run_to(
        START(.yaml = pools, .script = SMITE, .set = {"actors.boss.overflow=carry", "attacks.smite.damage=5"}), 20);
    ck_assert_int_eq(info_of(g, "boss").phase, 3);
    ck_assert_double_eq(info_of(g, "boss").hp, 2);
}
END_TEST

START_TEST(two_blows_on_one_tick_empty_one_pool) {
    game *g = run_to(START(.yaml = pools, .script = SMITE "0 friend join\n5 friend press smite"), 20);
    ck_assert_str_eq(story(g), "A exit_a B enter_b");
    ck_assert_double_eq(info_of(g, "boss").hp, 2);
}
END_TEST

START_TEST(poison_in_a_transition_is_survived_or_cuts_it_short) {
    game *g = START(.yaml = bands, .script = "5 boss damage 999",
                    .set = {"statuses={warded: {immortal: true}, poisoned: {for: 80, during: {repeat: forever, do: "
                            "[{wait: 30}, {damage: 5}]}}}",
                            "actors.boss.statuses=[poisoned]",
                            _i ? "actors.boss.phases.2.enter=[{apply: warded, hold: true}, {wait: 90}, {cue: reborn}]"
                               : "actors.boss.phases.2.enter=[{wait: 90}, {cue: reborn}]",
                            "actors.twin={role: boss, hp: 1, at: [5, 5]}"});
    run_to(g, 200);
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE, .name = "reborn"), _i ? "96" : "");
    ck_assert_str_eq(TICKS(g, BF_EVENT_DEATH), _i ? "" : "30");
    ck_assert_double_eq(info_of(g, "boss").hp, _i);
    assert_starts_have_ends(g);
}
END_TEST

// A twin keeps the fight going, so that things can still be done to the fallen boss.
START_TEST(the_dead_are_past_hits_heals_and_statuses) {
    const char *meddle = "actors.player.actions.meddle=[{heal: 5, to: victim}, {apply: mark, to: victim},"
                         " {damage: 1, to: victim}, {stagger: 5, to: victim}, {kill: victim}]";
    game *g = START(.yaml = pools, .phase = 3, .script = SMITE "10 player press smite\n11 player press meddle",
                    .set = {"statuses={mark: {for: 9}}", "actors.player.vars={victim: nobody}", "actors.boss.regen=60",
                            meddle, "attacks.smite.effects={set: {victim: other}}",
                            _i ? "actors.twin={role: boss, hp: 1, at: [9, 9]}" : NULL});
    for (int i = 0; i < 60; i++)
        step(g);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DEATH), 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_FIGHT_END), !_i);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT) + COUNT(g, BF_EVENT_DAMAGE), 2);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HEAL) + COUNT(g, BF_EVENT_STATUS_START), 0);
    ck_assert_int_eq(COUNT(g, BF_EVENT_STATE, .actor = "boss", .from = 6), 0);
    ck_assert_double_eq(info_of(g, "boss").hp, 0);
}
END_TEST

START_TEST(a_double_kill_has_one_outcome_which_the_file_chooses) {
    game *g = START(.yaml = pools, .phase = 3, .script = SMITE,
                    .set = {"actors.boss.loop=[[{wait: 5}, smite]]", _i ? "double_kill=victory" : NULL});
    for (int i = 0; i < 60; i++)
        step(g);
    ck_assert_str_eq(TICKS(g, BF_EVENT_DEATH), "5 5");
    ck_assert_str_eq(TICKS(g, BF_EVENT_FIGHT_END), "5");
    ck_assert_int_eq(bf_fight_result(g->fight), _i ? BF_VICTORY : BF_DEFEAT);
    assert_starts_have_ends(g);
}
END_TEST

START_TEST(bands_are_compared_exactly) {
    static const char *const wounds[] = {"5 boss damage 250", "5 boss damage 250.001", "5 boss damage 499.999",
                                         "5 boss damage 500"};
    static const char *const stories[] = {"A", "A B", "A B", "A B C"};
    ck_assert_str_eq(story(run_to(START(.yaml = bands, .script = wounds[_i]), 5)), stories[_i]);
}
END_TEST

START_TEST(a_killing_blow_enters_no_band) {
    ck_assert_str_eq(story(run_to(START(.yaml = bands, .script = "5 boss damage 1000"), 9)), "A death victory");
}
END_TEST

START_TEST(a_band_is_one_way_unless_it_returns) {
    game *g = START(.yaml = bands, .script = "5 boss damage 600\n10 boss send mend 600",
                    .set = {_i ? PHASE_B "returns=true" : NULL, "actors.boss.phases.2.returns=true"});
    ck_assert_str_eq(story(run_to(g, 20)), _i ? "A B C B A" : "A B C");
}
END_TEST

START_TEST(a_phase_takes_over_when_it_says_but_its_event_never_waits) {
    static const char *const switches[] = {PHASE_B "switch=at_once", PHASE_B "switch=next_move",
                                           PHASE_B "switch=next_loop"};
    static const int32_t starts[] = {6, 20, 40};
    game *g = run_to(START(.yaml = bands, .script = "5 boss damage 300", .set = {switches[_i]}), 60);
    ck_assert_str_eq(TICKS(g, BF_EVENT_PHASE, .name = "B"), "5");
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_ATTACK_START, .attack = "b")->tick, starts[_i]);
    ck_assert_int_eq(COUNT(g, BF_EVENT_ATTACK_END, .reason = BF_REASON_PHASE_CHANGE), _i == 0);
}
END_TEST

START_TEST(a_phase_can_come_by_time_condition_or_step) {
    static const char *const ways[] = {
        "actors.boss.phases=[{name: A}, {name: B, after: 30}]",
        "actors.boss.phases=[{name: A}, {name: B, if: phase_time >= 30}]",
        "actors.boss.phases=[{name: A, during: [{wait: 30}, {phase: B}]}, {name: B, if: hp < 0}]"};
    ck_assert_str_eq(TICKS(run_to(START(.yaml = bands, .set = {ways[_i]}), 99), BF_EVENT_PHASE), "0 30");
}
END_TEST

START_TEST(phases_can_branch_and_go_round) {
    game *g = START(.yaml = bands, .script = "25 boss damage 1",
                    .set = {"actors.boss.phases=[{name: A, after: 10, next: [C, B]}, {name: B, after: 10, next: [A]}, "
                            "{name: C, below: 1000}]"});
    ck_assert_str_eq(story(run_to(g, 99)), "A B A C");
    ck_assert_str_eq(TICKS(g, BF_EVENT_PHASE), "0 10 20 25");
}
END_TEST

START_TEST(what_a_phase_holds_and_hears_ends_with_it) {
    game *g = START(.yaml = bands, .script = "5 boss damage 300\n30 boss damage 300",
                    .set = {PHASE_B "during={cue: aura, hold: true}",
                            PHASE_B "reactions=[{when: timer, every: 10, steps: {cue: pulse}}]"});
    ck_assert_str_eq(TICKS(run_to(g, 99), BF_EVENT_CUE_END, .reason = BF_REASON_PHASE_CHANGE), "30");
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE), "15 25");
}
END_TEST

START_TEST(a_running_move_keeps_its_level) {
    game *g = START(.yaml = bands, .script = "5 boss damage 300",
                    .set = {PHASE_B "switch=next_move", PHASE_B "level=2", PHASE_B "loop=[a]",
                            "attacks.a.damage=[1, 2]", "attacks.a.hitbox={radius: 5}"});
    run_to(g, 50);
    ck_assert_double_eq(EVENT(g, 0, BF_EVENT_DAMAGE, .target = "player")->amount, 1);
    ck_assert_double_eq(EVENT(g, 1, BF_EVENT_DAMAGE, .target = "player")->amount, 2);
}
END_TEST

START_TEST(a_fight_can_start_in_a_later_band) {
    game *g = run_to(START(.yaml = bands, .phase = 3), 5);
    ck_assert_str_eq(story(g), "C");
    ck_assert_double_eq(info_of(g, "boss").hp, 500);
}
END_TEST

START_TEST(a_stagger_on_the_tick_of_a_phase_change_does_not_lose_the_entry) {
    game *g = START(.yaml = pools, .script = SMITE,
                    .set = {"attacks.smite.effects={stagger: 10, to: other}",
                            PHASE_B "enter=[{wait: 3}, {cue: enter_b}]", _i ? PHASE_B "switch=next_move" : NULL});
    ck_assert_str_eq(TICKS(run_to(g, 50), BF_EVENT_CUE, .name = "enter_b"), _i ? "19" : "9");
}
END_TEST

START_TEST(an_empty_pool_cannot_be_healed_back) {
    game *g = START(.yaml = pools, .phase = 3, .script = SMITE,
                    .set = {"actors.boss.reactions=[{when: hurt, steps: {heal: 3}}]"});
    ck_assert_int_eq(bf_fight_result(run_to(g, 9)->fight), BF_VICTORY);
}
END_TEST

START_TEST(the_fight_is_won_when_the_last_boss_dies) {
    game *g = START(.yaml = bands, .script = "5 boss damage 1000\n9 boss.2 damage 1000",
                    .set = {"actors.boss.at=[[0, 0], [5, 0]]",
                            "actors.boss.reactions=[{when: ally_death, steps: {cue: grief}}]"});
    ck_assert_str_eq(TICKS(run_to(g, 20), BF_EVENT_FIGHT_END, .target = "boss.2"), "9");
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE), "5");
}
END_TEST

START_TEST(a_step_can_end_the_fight_under_a_name) {
    game *g = START(.yaml = bands,
                    .set = {"actors.boss.reactions=[{when: timer, after: 30, steps: {end: victory, name: spared}}]"});
    ck_assert_str_eq(TICKS(run_to(g, 99), BF_EVENT_FIGHT_END, .name = "spared"), "30");
    ck_assert_int_eq(bf_fight_result(g->fight), BF_VICTORY);
    assert_starts_have_ends(g);
}
END_TEST

START_TEST(children_go_with_their_time_their_timeline_or_their_owner) {
    static const char *const ways[][2] = {
        {"actors.imp={lifetime: 10}", "actors.boss.intro=[{spawn: imp}]"},
        {"actors.imp={}", "actors.boss.intro=[{spawn: imp, hold: true}, {wait: 10}]"},
        {"actors.imp={}", "actors.boss.intro=[{spawn: imp}, {wait: 10}, {remove: children}]"},
        {"actors.imp={dies_with_owner: true}", "actors.boss.intro=[{spawn: imp}, {wait: 10}, {kill: self}]"},
        {"actors.imp={reactions: [{when: death, steps: {wait: 4}}]}",
         "actors.boss.intro=[{spawn: imp}, {wait: 5}, {kill: imp}]"}};
    game *g = run_to(START(.yaml = bands, .set = {ways[_i][0], ways[_i][1]}), 30);
    ck_assert_str_eq(TICKS(g, BF_EVENT_SPAWN, .actor = "imp", .target = "boss"), "0");
    ck_assert_str_eq(TICKS(g, BF_EVENT_DESPAWN, .actor = "imp"), "10");
}
END_TEST

START_TEST(an_idle_for_each_level_can_start_with_an_expression) {
    const char *yaml = "bossfight: 1\nparams: {pace: 4}\n"
                       "actors: {boss: {at: [0, 0], idle: [pace * 2, pace], loop: {cue: beat}}}\n";
    ck_assert_str_eq(TICKS(run_to(START(.yaml = yaml), 17), BF_EVENT_CUE), "8 16");
    game *g = START(.yaml = yaml, .set = {"actors.boss.idle=[forever, pace]", "actors.boss.level=2"});
    ck_assert_str_eq(TICKS(run_to(g, 9), BF_EVENT_CUE), "4 8");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, surplus_damage_is_dropped_and_the_next_pool_starts_full);
    tcase_add_loop_test(tests, carried_damage_runs_every_exit_and_entry_in_order_and_then_kills, 0, 2);
    tcase_add_test(tests, carried_damage_stops_where_it_runs_out);
    tcase_add_test(tests, two_blows_on_one_tick_empty_one_pool);
    tcase_add_loop_test(tests, poison_in_a_transition_is_survived_or_cuts_it_short, 0, 2);
    tcase_add_loop_test(tests, the_dead_are_past_hits_heals_and_statuses, 0, 2);
    tcase_add_loop_test(tests, a_double_kill_has_one_outcome_which_the_file_chooses, 0, 2);
    tcase_add_loop_test(tests, bands_are_compared_exactly, 0, 4);
    tcase_add_test(tests, a_killing_blow_enters_no_band);
    tcase_add_loop_test(tests, a_band_is_one_way_unless_it_returns, 0, 2);
    tcase_add_loop_test(tests, a_phase_takes_over_when_it_says_but_its_event_never_waits, 0, 3);
    tcase_add_loop_test(tests, a_phase_can_come_by_time_condition_or_step, 0, 3);
    tcase_add_test(tests, phases_can_branch_and_go_round);
    tcase_add_test(tests, what_a_phase_holds_and_hears_ends_with_it);
    tcase_add_test(tests, a_running_move_keeps_its_level);
    tcase_add_test(tests, a_fight_can_start_in_a_later_band);
    tcase_add_loop_test(tests, a_stagger_on_the_tick_of_a_phase_change_does_not_lose_the_entry, 0, 2);
    tcase_add_test(tests, an_empty_pool_cannot_be_healed_back);
    tcase_add_test(tests, the_fight_is_won_when_the_last_boss_dies);
    tcase_add_test(tests, a_step_can_end_the_fight_under_a_name);
    tcase_add_loop_test(tests, children_go_with_their_time_their_timeline_or_their_owner, 0, 5);
    tcase_add_test(tests, an_idle_for_each_level_can_start_with_an_expression);
}
