// Clocks, timers, cooldowns, statuses and meters, and the flow of a timeline.
#include "pings.h"

// The boss runs `main` once, from tick 0. The player's jab lands at once and stops both clocks for 6 ticks.
static const char room[] = "bossfight: 1\n"
                           "include: [std/signals]\n"
                           "attacks:\n"
                           "  jab: {hitbox: {radius: 5}, damage: 1, hitstop: 6}\n"
                           "  slam: {startup: 20, active: 2, telegraph: marker, damage: 1, hitbox: {radius: 3}}\n"
                           "moves: {main: {steps: [{wait: 1}]}}\n"
                           "statuses: {quick: {haste: 2}, slow: {haste: 0.5}, frozen: {haste: 0}, mark: {for: 10}}\n"
                           "actors:\n"
                           "  player: {role: player, hp: 100, at: [0, 2], actions: {jab: jab}}\n"
                           "  boss: {role: boss, hp: 100, at: [0, 0], vars: {n: 0}, loop: [[main, {wait: forever}]]}\n";

#define PLAY(...) run_to(START(.yaml = room, __VA_ARGS__), 100)
#define STEPS "moves.main.steps="
#define REACTIONS "actors.boss.reactions="

static void assert_timing(const timing *row) {
    assert_timing_in(room, 100, row);
}

START_TEST(a_wait_lasts_exactly_its_ticks) {
    game *g = START(.yaml = "bossfight: 1\n"
                            "actors: {boss: {at: [0, 0], loop: [[{cue: ping}, {wait: 10}]]}}\n");
    ck_assert_str_eq(PINGS(run_to(g, 25)), "0 10 20");
}
END_TEST

static const timing flows[] = {
    {"0", .set = {STEPS "[{wait: 0}, " PING "]"}},
    {"30 75 78", .set = {STEPS "[{wait: 0.5s}, " PING ", {wait: 750ms}, " PING ", {wait: 3f}, " PING "]"}},
    {"1", .set = {STEPS "[{wait: 1ms}, " PING "]"}},
    {"0 5 10", .set = {STEPS "{repeat: 3, do: [" PING ", {wait: 5}]}"}},
    {"", .set = {STEPS "{repeat: n, do: " PING "}"}},
    {"0 1 3", .set = {STEPS "{repeat: 3, as: i, do: [{wait: i}, " PING "]}"}},
    {"0 4 8", .set = {STEPS "{repeat: forever, while: time < 12, do: [" PING ", {wait: 4}]}"}},
    {"2 2 4 4", .set = {STEPS "{repeat: 2, do: [{wait: 2}, {repeat: 2, do: " PING "}]}"}},
    {"9", .set = {STEPS "[{parallel: [{wait: 9}, {wait: 4}]}, " PING "]"}},
    {"4", .set = {STEPS "[{race: [[{wait: 9}, " PING "], {wait: 4}]}, " PING "]"}},
    {"0", .set = {STEPS "[{race: [{wait: 0}, [{wait: 9}, " PING "]]}, " PING "]"}},
    {"13", .set = {STEPS "[{parallel: [{wait: 0}, {wait: 3}]}, {race: [{wait: 10}, {wait: 20}]}, " PING "]"}},
    {"13", .set = {STEPS "[{race: [{wait: 3}, {wait: 3}]}, {race: [{wait: 10}, {wait: 20}]}, " PING "]"}},
    {"3 5 8 8", .set = {STEPS "[{for_each: [8, 3, 5], do: [{wait: each}, " PING "]}, " PING "]"}},
    {"17", .set = {STEPS "[{wait_until: time >= 17}, " PING "]"}},
    {"6", .set = {STEPS "{wait_until: n > 0, timeout: 6, else: " PING "}"}},
    {"", .set = {STEPS "{wait_until: time == 6, timeout: 6, else: " PING "}"}},
    {"12", .set = {STEPS "[{wait_until: time >= 7, timeout: 50}, {wait: 5}, " PING "]"}},
    {"23", .set = {STEPS "[{wait_for: go}, {wait: 3}, " PING "]"}, "20 boss send go"},
    {"20 30", .set = {STEPS "[{wait_for: go}, " PING ", {wait_for: go}, " PING "]"},
     "20 boss send go\n30 boss send go"},
    {"15", .set = {STEPS "[{wait: 5}, {wait_for: go, timeout: 10, else: " PING "}]"}, "2 boss send go"},
    {"0", .set = {STEPS "[" PING ", {stop: true, if: n == 0}, " PING "]"}},
    {"7", .set = {STEPS "[{if: n > 0, then: {wait: 3}, else: {wait: 7}}, " PING "]"}},
    {"0", .set = {STEPS "[{cue: ping, chance: 100%}, {cue: ping, chance: 0%}]"}},
    {"4 13", .set = {STEPS "[pause, {do: pause, with: {ticks: 9}}]",
                     "moves.pause={args: {ticks: 4}, steps: [{wait: ticks}, " PING "]}"}},
    {"10", .set = {STEPS "[{wait: 5}, {let: {then_it_was: time}}, {wait: 0}, {wait: then_it_was}, " PING "]"}},
    {"8", .set = {STEPS "[glow, " PING "]", "moves.glow=[{telegraph: hazard, for: 8}]"}},
    {"0 3 23 25", .set = {STEPS "slam", "attacks.slam={startup: 20, active: 2, before: [" PING
                                        ", {wait: 3}], start: " PING ", impact: " PING ", then: " PING "}"}},
};

START_TEST(steps_take_the_time_that_they_say) {
    assert_timing(&flows[_i]);
}
END_TEST

static const timing clocks[] = {
    {"16", .set = {STEPS "[{wait: 10}, " PING "]"}, "2 player press jab"},
    {"10", .set = {STEPS "[{wait: 10}, " PING "]", "moves.main.clock=world"}, "2 player press jab"},
    {"16", .set = {STEPS "[{wait: 10}, " PING "]"}, "9 player press jab"},
    {"10", .set = {STEPS "[{wait: 10}, " PING "]"}, "10 player press jab"},
    {"10", .set = {REACTIONS "[{when: timer, after: 10, steps: " PING "}]"}, "2 player press jab"},
    {"5", .set = {REACTIONS "[{when: timer, after: 5, steps: " PING "}]"}, "2 player press jab"},
    {"10", .set = {STEPS "[{wait: 20}, " PING "]", "actors.boss.statuses=[quick]"}},
    {"40", .set = {STEPS "[{wait: 20}, " PING "]", "actors.boss.statuses=[slow]"}},
    {"20", .set = {STEPS "[{wait: 20}, " PING "]", "actors.boss.statuses=[slow, quick]"}},
    {"10", .set = {STEPS "[{repeat: 20, do: {wait: 1}}, " PING "]", "actors.boss.statuses=[quick]"}},
    {"30", .set = {STEPS "[{wait: 5}, {apply: frozen, for: 10}, {wait: 15}, " PING "]"}},
    {"20", .set = {STEPS "[{wait: 5}, {apply: quick, for: 5}, {wait: 20}, " PING "]"}},
    {"21", .set = {STEPS "[{wait: 10}, beat, " PING "]", "moves.beat={clock: world, steps: {wait: 5}}"},
     "2 player press jab"},
    {"15", .set = {STEPS "[beat, {wait: 5}, " PING "]", "moves.beat={clock: world, steps: {wait: 10}}"},
     "2 player press jab"},
};

START_TEST(hitstop_and_haste_move_the_actors_clock_and_not_the_worlds) {
    assert_timing(&clocks[_i]);
}
END_TEST

static const timing reactions[] = {
    {"30 60 90", .set = {REACTIONS "[{when: timer, every: 30, steps: " PING "}]"}},
    {"5 45 85", .set = {REACTIONS "[{when: timer, after: 5, every: 40, steps: " PING "}]"}},
    {"20 80", .set = {REACTIONS "[{when: timer, every: 20, cooldown: 41, steps: " PING "}]"}},
    {"20", .set = {REACTIONS "[{when: timer, every: 20, once: true, steps: " PING "}]"}},
    {"10 20", .set = {STEPS "{wait: 25}", "moves.main.reactions=[{when: timer, every: 10, steps: " PING "}]"}},
    {"0", .set = {REACTIONS "[{when: start, steps: " PING "}]"}},
    {"10 50 90", .set = {REACTIONS "[{when: condition, if: 'mod(time, 40) >= 10', steps: " PING "}]"}},
    {"4", .set = {REACTIONS "[{when: condition, if: hp < 100, steps: " PING "}]"}, "4 player press jab"},
    {"4 8", .set = {REACTIONS "[{when: hurt, steps: [" PING ", {wait: 3}, " PING "]}]", "attacks.jab.hitstop=0"},
     "4 player press jab"},
    {"4 7", .set = {REACTIONS "[{when: foe_action, steps: [" PING ", {wait: 3}, " PING "]}]", "attacks.jab.hitstop=0"},
     "4 player press jab"},
    {"12", .set = {"actors.player.reactions=[{when: release, action: jab, if: amount == 8, steps: " PING "}]"},
     "4 player press jab\n12 player release jab"},
    {"9", .set = {REACTIONS "[{when: message, message: go, if: amount > 1, steps: " PING "}]"},
     "4 boss send go 1\n9 boss send go 2"},
    {"3", .set = {"actors.boss.intro=[{wait: 3}, {stagger: 20}]",
                  REACTIONS "[{when: staggered, if: amount == 20, steps: " PING "}]"}},
};

START_TEST(reactions_come_on_their_tick) {
    assert_timing(&reactions[_i]);
}
END_TEST

START_TEST(an_enrage_comes_on_time_during_a_channel) {
    game *g = START(.yaml = room, .set = {STEPS "[{wait: 500}, channel, " PING "]",
                                          "moves.channel={clock: world, steps: [{wait: 200}]}",
                                          REACTIONS "[{when: timer, after: 600, steps: {apply: mark}}]"});
    ck_assert_str_eq(TICKS(run_to(g, 800), BF_EVENT_STATUS_START), "600");
    ck_assert_str_eq(PINGS(g), "700");
}
END_TEST

START_TEST(a_move_that_comes_due_during_another_waits_or_is_reported_dropped) {
    static const char *const policies[] = {REACTIONS "[{when: timer, after: 100, queue: slam}]",
                                           REACTIONS "[{when: timer, after: 100, if_free: slam}]",
                                           REACTIONS "[{when: timer, after: 100, interrupt: slam}]"};
    static const char *const starts[] = {"130", "", "100"};
    game *g = START(.yaml = room,
                    .set = {policies[_i], STEPS "{wait: 40}", "actors.boss.idle=90", "actors.boss.loop=[main]"});
    ck_assert_str_eq(TICKS(run_to(g, 400), BF_EVENT_ATTACK_START), starts[_i]);
    ck_assert_str_eq(TICKS(g, BF_EVENT_REJECTED, .name = "slam"), _i == 1 ? "100" : "");
}
END_TEST

START_TEST(a_move_that_comes_due_as_another_ends_finds_the_actor_free) {
    game *g = PLAY(.set = {REACTIONS "[{when: timer, after: 40, if_free: slam}]", STEPS "{wait: 40}",
                           "actors.boss.loop=[main]"});
    ck_assert_str_eq(TICKS(g, BF_EVENT_ATTACK_START), "40");
}
END_TEST

START_TEST(a_queued_move_outlasts_a_stagger) {
    game *g =
        PLAY(.set = {REACTIONS "[{when: timer, after: 5, queue: slam}, {when: timer, after: 10, steps: {stagger: 20}}]",
                     STEPS "{wait: 40}"});
    ck_assert_str_eq(TICKS(g, BF_EVENT_ATTACK_START), "30");
}
END_TEST

START_TEST(a_cooldown_is_ready_on_its_tick_however_often_the_boss_thinks) {
    static const char *const loops[] = {
        "actors.boss.loop=[{choose: [slam]}]", "actors.boss.loop=[{try: slam, else: {wait: 1}}]",
        "actors.boss.loop=[{try: slam, else: {wait: 19}}]", "actors.boss.loop=[[{wait_until: ready(slam)}, slam]]"};
    game *g = START(.yaml = room, .set = {loops[_i], "attacks.slam.cooldown=60"});
    ck_assert_str_eq(TICKS(run_to(g, 200), BF_EVENT_ATTACK_START), "0 60 120 180");
}
END_TEST

START_TEST(an_action_says_why_it_is_rejected) {
    static const char *const causes[][2] = {
        {"actors.player.actions.jab={do: jab, cooldown: 60}"},
        {"attacks.jab.recovery=60"},
        {"actors.player.meters={mana: {max: 9, start: 9}}", "attacks.jab.cost={mana: 5}"},
        {"actors.player.actions.jab={do: jab, if: time < 10}"},
        {STEPS "[{wait: 10}, {apply: mark, for: 50, to: players}]", "statuses.mark.forbids=[jab]"}};
    static const bf_reason reasons[] = {BF_REASON_COOLDOWN, BF_REASON_BUSY, BF_REASON_NO_RESOURCE, BF_REASON_CONDITION,
                                        BF_REASON_STUNNED};
    game *g = PLAY(.set = {causes[_i][0], causes[_i][1]}, .script = "0 player press jab\n30 player press jab");
    ck_assert_str_eq(TICKS(g, BF_EVENT_ACTION), "0");
    ck_assert_str_eq(TICKS(g, BF_EVENT_REJECTED, .reason = reasons[_i]), "30");
}
END_TEST

START_TEST(a_held_button_repeats_and_an_action_can_run_alongside) {
    game *g = PLAY(.set = {"actors.player.actions={rest: {do: {wait: 99}}, tap: {do: " PING
                           ", repeats: true, cooldown: 10, alongside: true}}"},
                   .script = "0 player press rest\n5 player press tap\n30 player release tap");
    ck_assert_str_eq(PINGS(g), "5 15 25");
}
END_TEST

START_TEST(a_press_and_release_within_one_tick_acts_once) {
    ck_assert_str_eq(TICKS(PLAY(.script = "5 player press jab\n5 player release jab"), BF_EVENT_ACTION), "5");
}
END_TEST

// Haste counts from the tick after the one on which it is applied.
START_TEST(a_telegraph_follows_its_impact_through_hitstop_and_haste) {
    static const char *const haste[] = {NULL, REACTIONS "[{when: timer, after: 10, steps: {apply: quick}}]",
                                        REACTIONS "[{when: timer, after: 10, steps: {apply: slow, for: 10}}]"};
    game *g = PLAY(.set = {STEPS "slam", haste[_i]}, .script = _i == 0 ? "5 player press jab" : "");
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_TELEGRAPH_START)->impact_tick, 20);
    int32_t hit = EVENT(g, 0, BF_EVENT_HIT, .actor = "boss")->tick;
    const bf_event *last = EVENT(g, COUNT(g, BF_EVENT_TELEGRAPH_UPDATE) - 1, BF_EVENT_TELEGRAPH_UPDATE);
    ck_assert_int_eq(hit, _i == 0 ? 26 : _i == 1 ? 16 : 25);
    ck_assert_int_eq(last->impact_tick, hit);
    ck_assert_int_lt(last->tick, hit);
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_TELEGRAPH_END)->tick, hit);
}
END_TEST

START_TEST(no_haste_skips_a_hitbox) {
    game *g = PLAY(.set = {STEPS "slam", "statuses.quick.haste=50", "actors.boss.statuses=[quick]"});
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), 1);
    assert_starts_have_ends(g);
}
END_TEST

START_TEST(a_status_applied_again_follows_its_stacking_rule) {
    static const char *const rules[] = {"statuses.mark.stacking=refresh", "statuses.mark.stacking=extend",
                                        "statuses.mark.stacking=stack", "statuses.mark.stacking=ignore"};
    static const char *const ends[] = {"16", "30", "16", "10"};
    game *g =
        START(.yaml = room, .set = {rules[_i], _i == 2 ? "statuses.mark.max_stacks=2" : "statuses.mark.max_stacks=null",
                                    STEPS "{repeat: 3, do: [{apply: mark}, {wait: 3}]}"});
    bf_status status;
    ck_assert_int_eq(bf_actor_statuses(g->fight, actor_named(run_to(g, 7), "boss"), &status, 1), 1);
    ck_assert_int_eq(status.stacks, _i == 2 ? 2 : 1);
    ck_assert_str_eq(TICKS(run_to(g, 50), BF_EVENT_STATUS_END), ends[_i]);
}
END_TEST

START_TEST(a_status_ends_when_cleared_resisted_or_let_go) {
    static const char *const ways[][2] = {{STEPS "[{apply: mark}, {wait: 4}, {clear: mark}]"},
                                          {STEPS "{apply: mark, to: players}", "actors.player.status_resist=60%"},
                                          {STEPS "[{apply: mark, hold: true}, {wait: 4}]"},
                                          {STEPS "{wait: 4}", "moves.main.statuses=[mark]"}};
    ck_assert_str_eq(TICKS(PLAY(.set = {ways[_i][0], ways[_i][1]}), BF_EVENT_STATUS_END), "4");
}
END_TEST

START_TEST(a_status_cleared_and_applied_at_once_is_there) {
    game *g = PLAY(.set = {STEPS "[{apply: mark}, {wait: 4}, {clear: mark}, {apply: mark}]"});
    ck_assert_int_eq(EVENT(g, COUNT(g, BF_EVENT_STATUS_END) - 1, BF_EVENT_STATUS_END)->tick, 14);
}
END_TEST

START_TEST(a_status_lasts_for_its_time_and_for_all_who_hold_it) {
    static const char *const ways[][2] = {
        {STEPS "[{apply: mark, for: 50}, brace]", "statuses.mark.for=null"},
        {STEPS "[{apply: mark, for: 20}, {wait: 10}, brace]", "statuses.mark.for=null"},
        {STEPS "[{wait: 10}, brace]", "statuses.mark.for=10"},
        {STEPS "{parallel: [brace, [{wait: 10}, brace]]}", "statuses.mark.for=null"}};
    game *g = PLAY(.set = {ways[_i][0], ways[_i][1], "moves.brace={statuses: [mark], steps: {wait: 40}}"});
    ck_assert_str_eq(TICKS(g, BF_EVENT_STATUS_END), "50");
}
END_TEST

START_TEST(poison_ticks_until_it_ends_and_is_the_poisoners_doing) {
    game *g = PLAY(.set = {STEPS "{apply: mark, to: players, for: 35, amount: 3}",
                           "statuses.mark.during={repeat: forever, do: [{wait: 10}, {damage: amount}]}"});
    ck_assert_str_eq(TICKS(g, BF_EVENT_DAMAGE, .actor = "boss", .target = "player"), "10 20 30");
    ck_assert_double_eq(info_of(g, "player").hp, 91);
}
END_TEST

START_TEST(a_meter_fills_pauses_and_reports_its_ends) {
    game *g = START(.yaml = room, .set = {"actors.boss.meters={rage: {max: 10, start: 10, rate: 60, delay: 20}}",
                                          STEPS "[{wait: 5}, {add: {rage: -50}}]",
                                          REACTIONS "[{when: meter_full, steps: " PING
                                                    "}, {when: meter_empty, steps: {cue: spent}}]"});
    ck_assert_double_eq(value_of(run_to(g, 24), "boss", "rage"), 0);
    ck_assert_double_eq(value_of(run_to(g, 25), "boss", "rage"), 1);
    ck_assert_str_eq(PINGS(run_to(g, 60)), "34");
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE, .name = "spent"), "5");
}
END_TEST

START_TEST(regeneration_is_exact_over_a_second_and_stops_at_full) {
    game *g = START(.yaml = room, .set = {"actors.boss.regen=7"}, .script = "0 boss damage 10");
    ck_assert_double_eq(info_of(run_to(g, 60), "boss").hp, 97);
    ck_assert_double_eq(info_of(run_to(g, 200), "boss").hp, 100);
}
END_TEST

START_TEST(seconds_and_speeds_mean_the_same_at_any_tick_rate) {
    static const int32_t rates[] = {1, 20, 50, 144, 240, 1000};
    int32_t rate = rates[_i];
    char set[32];
    (void)snprintf(set, sizeof set, "tick_rate=%d", rate);
    game *g = START(.yaml = room, .script = "0 player move 1 0",
                    .set = {set, "actors.player.speed=5", STEPS "[{wait: 1s}, {wait: 60f}, {wait: 3}, " PING "]"});
    ck_assert_float_eq_tol(info_of(run_to(g, 2 * rate - 1), "player").position.x, 10, 0.02F);
    ck_assert_int_eq(EVENT(run_to(g, 2 * rate + 3), 0, BF_EVENT_CUE)->tick, 2 * rate + 3);
}
END_TEST

START_TEST(the_duel_kits_windows_keep_their_length_at_twice_the_rate) {
    static const int32_t ages[] = {7, 8, 19, 20};
    static const bf_outcome outcomes[] = {BF_OUTCOME_PERFECT, BF_OUTCOME_STANDARD, BF_OUTCOME_STANDARD, BF_OUTCOME_HIT};
    game *g = START(.arena = "oni", .set = {"tick_rate=120"}, .script = "0 player place 0 0 8");
    press(run_to(g, 345 - ages[_i] - 1), "player", "deflect");
    ck_assert_str_eq(TICKS(run_to(g, 350), BF_EVENT_HIT, .outcome = outcomes[_i]), "345");
}
END_TEST

START_TEST(a_status_cancels_the_action_that_it_forbids) {
    game *g = PLAY(.script = "0 player press slam",
                   .set = {_i ? "actors.player.actions={slam: {do: slam, alongside: true}}"
                              : "actors.player.actions={slam: slam}",
                           "statuses.mark.forbids=all", STEPS "[{wait: 5}, {apply: mark, to: players}]"});
    ck_assert_str_eq(TICKS(g, BF_EVENT_ATTACK_END, .reason = BF_REASON_STUNNED), "5");
}
END_TEST

START_TEST(a_short_stagger_does_not_cut_a_long_one_short) {
    game *g =
        PLAY(.set = {"actors.boss.loop=null", REACTIONS
                     "[{when: timer, after: 5, steps: {stagger: 60}}, {when: timer, after: 10, steps: {stagger: 5}}]"});
    ck_assert_str_eq(TICKS(g, BF_EVENT_STATE, .actor = "boss", .name = "idle", .from = 1), "65");
}
END_TEST

START_TEST(a_status_that_comes_from_a_hit_has_its_whole_time) {
    game *g = PLAY(.script = "5 player press jab", .set = {"attacks.jab.effects={apply: mark, to: other}"});
    ck_assert_str_eq(TICKS(g, BF_EVENT_STATUS_START, .actor = "player", .target = "boss"), "5");
    ck_assert_str_eq(TICKS(g, BF_EVENT_STATUS_END), "22"); // its 10 ticks, after the jab's 6 of hitstop
}
END_TEST

START_TEST(a_timeline_can_name_its_own_states) {
    game *g = PLAY(.set = {STEPS "[{wait: 2}, {state: hidden}, {wait: 5}]"});
    ck_assert_str_eq(TICKS(g, BF_EVENT_STATE, .name = "hidden"), "2");
    ck_assert_str_eq(TICKS(g, BF_EVENT_STATE, .actor = "boss", .name = "idle"), "7");
}
END_TEST

// The lead is on the actor's clock too, and a start that comes under haste already has the true tick.
START_TEST(a_telegraph_under_steady_haste_needs_no_update) {
    static const char *const hastes[] = {"statuses.quick.haste=0.3", "statuses.quick.haste=1.2",
                                         "statuses.quick.haste=1.75", "statuses.quick.haste=3"};
    game *g = PLAY(.set = {STEPS "[{apply: quick}, {wait: 3}, slam]", hastes[_i],
                           "attacks.slam.telegraph={signal: marker, lead: 8}"});
    int32_t hit = EVENT(g, 0, BF_EVENT_HIT)->tick;
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_ATTACK_START)->impact_tick, hit);
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_TELEGRAPH_START)->impact_tick, hit);
    ck_assert_int_eq(COUNT(g, BF_EVENT_TELEGRAPH_UPDATE), 0);
}
END_TEST

START_TEST(a_cleanse_ends_every_status_or_those_with_a_tag) {
    game *g = PLAY(.set = {"statuses.mark.tags=[curse]", "actors.boss.statuses=[mark, ward]", "statuses.ward={for: 50}",
                           _i ? STEPS "[{wait: 4}, {clear: all, tags: curse}]" : STEPS "[{wait: 4}, {clear: all}]"});
    ck_assert_str_eq(TICKS(g, BF_EVENT_STATUS_END), _i ? "4 50" : "4 4");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_wait_lasts_exactly_its_ticks);
    tcase_add_loop_test(tests, steps_take_the_time_that_they_say, 0, COUNT_OF(flows));
    tcase_add_loop_test(tests, hitstop_and_haste_move_the_actors_clock_and_not_the_worlds, 0, COUNT_OF(clocks));
    tcase_add_loop_test(tests, reactions_come_on_their_tick, 0, COUNT_OF(reactions));
    tcase_add_test(tests, an_enrage_comes_on_time_during_a_channel);
    tcase_add_loop_test(tests, a_move_that_comes_due_during_another_waits_or_is_reported_dropped, 0, 3);
    tcase_add_test(tests, a_move_that_comes_due_as_another_ends_finds_the_actor_free);
    tcase_add_test(tests, a_queued_move_outlasts_a_stagger);
    tcase_add_loop_test(tests, a_cooldown_is_ready_on_its_tick_however_often_the_boss_thinks, 0, 4);
    tcase_add_loop_test(tests, an_action_says_why_it_is_rejected, 0, 5);
    tcase_add_test(tests, a_held_button_repeats_and_an_action_can_run_alongside);
    tcase_add_test(tests, a_press_and_release_within_one_tick_acts_once);
    tcase_add_loop_test(tests, a_telegraph_follows_its_impact_through_hitstop_and_haste, 0, 3);
    tcase_add_test(tests, no_haste_skips_a_hitbox);
    tcase_add_loop_test(tests, a_status_applied_again_follows_its_stacking_rule, 0, 4);
    tcase_add_loop_test(tests, a_status_ends_when_cleared_resisted_or_let_go, 0, 4);
    tcase_add_test(tests, a_status_cleared_and_applied_at_once_is_there);
    tcase_add_loop_test(tests, a_status_lasts_for_its_time_and_for_all_who_hold_it, 0, 4);
    tcase_add_test(tests, poison_ticks_until_it_ends_and_is_the_poisoners_doing);
    tcase_add_test(tests, a_meter_fills_pauses_and_reports_its_ends);
    tcase_add_test(tests, regeneration_is_exact_over_a_second_and_stops_at_full);
    tcase_add_loop_test(tests, seconds_and_speeds_mean_the_same_at_any_tick_rate, 0, 6);
    tcase_add_loop_test(tests, the_duel_kits_windows_keep_their_length_at_twice_the_rate, 0, 4);
    tcase_add_loop_test(tests, a_status_cancels_the_action_that_it_forbids, 0, 2);
    tcase_add_test(tests, a_short_stagger_does_not_cut_a_long_one_short);
    tcase_add_test(tests, a_status_that_comes_from_a_hit_has_its_whole_time);
    tcase_add_test(tests, a_timeline_can_name_its_own_states);
    tcase_add_loop_test(tests, a_telegraph_under_steady_haste_needs_no_update, 0, 4);
    tcase_add_loop_test(tests, a_cleanse_ends_every_status_or_those_with_a_tag, 0, 2);
}
