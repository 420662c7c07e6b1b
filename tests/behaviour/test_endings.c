// What runs when a move ends, grabs, clashes, timed scripts and resets.
#include "rooms.h"

#include <string.h>

#define SLAM                                                                                                           \
    "attacks: {slam: {args: {force: 0}, startup: 10, active: 5, recovery: 5, finally: [\n"                             \
    "  {cue: over, with: {force: force}}, {if: ended(finished), then: {cue: whole}, else: {cue: cut}},\n"              \
    "  {if: ended(death) and stage(startup), then: [{wait: 3}, {cue: last}]}]}}"

#define HUG                                                                                                            \
    "moves: {hug: {grab: player, offset: [0, 1, 2], presses: 3, else: {cue: lost}, do: [{go: [5, 0], for: 20}, "       \
    "{damage: 7, to: target}, {wait: 10}]}}"
#define MASHER "actors.player.actions={jab: {cue: jab}}"

#define SWORDS                                                                                                         \
    "attacks: {cut: {startup: 5, active: 4, damage: 1, clashes: true, hitbox: {offset: [0, 1, 5], size: [2, 2, "       \
    "12]},\n"                                                                                                          \
    "                reactions: {when: clash, steps: {cue: sparks}}},\n"                                               \
    "          poke: {extends: cut, clashes: false, reactions: null}}"

#define RAID                                                                                                           \
    "attacks: {swing: {startup: 20, recovery: 20}, slam: {startup: 30, active: 1, recovery: 29}, meteor: {startup: "   \
    "2s}}"

#define GO_HOME                                                                                                        \
    "vars: {rage: 0}\nprojectiles: {orb: {radius: 1}}\nmoves: {go_home: [{walk: home, speed: 0.5}, {reset: true}]}"
#define RESTLESS                                                                                                       \
    "vars: {own: 1}, intro: [{add: {rage: 1, own: 1}}, {spawn: pot}, {fire: orb}, {go: [6, 0]}], reactions: "

START_TEST(finally_runs_before_the_next_move_with_its_own_arguments) {
    game *g = START(.yaml = TOP_ROOM(SLAM, "intro: [{do: slam, with: {force: 3}}, {cue: next}]"));
    run_to(g, 30);
    ck_assert_double_eq(RECORD(g, 0, BF_EVENT_CUE, .name = "over")->values[0].value, 3);
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE), "20 20 20");
    ck_assert_str_eq(text_of(g, EVENT(g, 1, BF_EVENT_CUE)->name), "whole");
    ck_assert_str_eq(text_of(g, EVENT(g, 2, BF_EVENT_CUE)->name), "next");
}
END_TEST

START_TEST(finally_runs_to_its_end_after_a_death) {
    game *g = START(.yaml = TOP_ROOM(SLAM, "intro: slam"), .script = "4 boss damage 100",
                    .set = {"actors.twin={role: boss, hp: 1, at: [9, 9]}"});
    run_to(g, 30);
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE, .name = "cut"), "4");
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE, .name = "last"), "8");
}
END_TEST

START_TEST(a_boss_is_staggerable_only_in_its_wind_up) {
    game *g = START(.yaml = TOP_ROOM(SLAM, "staggerable: stage(startup), loop: [[slam, {wait: 99}]], reactions: {when: "
                                           "message, steps: {stagger: 50}}"));
    bf_actor_send(run_to(g, _i ? 8 : 10)->fight, actor_named(g, "boss"), name_of(g, "cut"), 0);
    ck_assert_int_eq(COUNT(run_to(g, 30), BF_EVENT_CUE, .name = "cut"), _i);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE, .name = "over"), 1);
}
END_TEST

START_TEST(a_grab_holds_carries_and_lets_go) {
    game *g = START(.yaml = TOP_ROOM(HUG, "intro: hug"),
                    .script = "0 player move 1 0\n3 player press jab\n5 player press jab", .set = {MASHER});
    ASSERT_NEAR(place_after(g, 25, "player"), 5, 1, 2, 0.01F);
    ck_assert_int_eq(COUNT(g, BF_EVENT_REJECTED, .reason = BF_REASON_STUNNED), 2);
    ck_assert_double_eq(info_of(g, "player").hp, 93);
    ck_assert_str_eq(TICKS(run_to(g, 60), BF_EVENT_GRAB_END, .reason = BF_REASON_FINISHED), "30");
    ck_assert(info_of(g, "player").grounded && info_of(g, "player").position.x > 7);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE), 0);
}
END_TEST

START_TEST(a_grab_ends_on_any_interruption_or_death) {
    static const struct {
        const char *script, *change;
        bf_reason reason;
    } ways[] = {
        {"3 player press jab\n4 player press jab\n5 player press jab", NULL, BF_REASON_BROKE_FREE},
        {"5 boss damage 1", "moves.hug.until=hp < 100", BF_REASON_BROKE_FREE},
        {"5 boss damage 100", NULL, BF_REASON_DEATH},
        {"5 player damage 100", NULL, BF_REASON_DEATH},
        {"",
         "actors.boss.reactions=[{when: timer, after: 1, steps: hug}, {when: timer, after: 5, steps: {stagger: 9}}]",
         BF_REASON_STAGGERED},
        {"5 boss damage 60", "actors.boss.phases=[{}, {below: 50%}]", BF_REASON_PHASE_CHANGE},
    };
    game *g = START(.yaml = TOP_ROOM(HUG, "loop: [[{wait: 2}, {if: time < 4, then: hug}, {wait: 99}]]"),
                    .script = ways[_i].script,
                    .set = {MASHER, "actors.twin={role: boss, hp: 1, at: [9, 9]}",
                            "actors.ally={role: player, hp: 1, at: [-9, 9]}", ways[_i].change});
    ck_assert_int_eq(EVENT(run_to(g, 6), 0, BF_EVENT_GRAB_END, .reason = ways[_i].reason)->tick, 5);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE, .name = "lost"), ways[_i].reason == BF_REASON_BROKE_FREE);
    ck_assert_int_eq(COUNT(run_to(g, 60), BF_EVENT_DAMAGE, .actor = "boss"), 0);
}
END_TEST

START_TEST(a_grab_takes_nobody_through_a_wall_and_can_throw) {
    game *g =
        START(.yaml = SIDE_ROOM("", "intro: [{go: [-80, 0]}, {face: 270}, {grab: player, offset: [60, 30], do: [{wait: "
                                    "5}, {throw: target, speed: 120, heading: 90}, {wait: 50}]}, {cue: done}]"));
    ASSERT_NEAR(place_after(g, 4, "player"), -95, 30, 0, 0.01F);
    ASSERT_NEAR(place_after(g, 60, "player"), -57, 0, 0, 1);
    ck_assert_str_eq(TICKS(g, BF_EVENT_GRAB_END), "5");
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE), "55");
}
END_TEST

START_TEST(attacks_that_meet_clash) {
    static const char *const changes[] = {NULL, "attacks.poke.priority=1", "attacks.poke.unblockable=true",
                                          "attacks.cut.clashes=false"};
    game *g =
        run_to(START(.yaml = TOP_ROOM(SWORDS, "intro: cut"), .set = {"actors.player.intro=poke", changes[_i]}), 20);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CLASH), _i < 2);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE, .actor = "boss"), _i < 2);
    ck_assert_double_eq(info_of(g, "boss").hp, _i == 0 ? 100 : 99);
    ck_assert_double_eq(info_of(g, "player").hp, _i < 2 ? 100 : 99);
}
END_TEST

START_TEST(damage_falls_off_with_distance) {
    static const char *const places[] = {"actors.player.at=[0, 2]", "actors.player.at=[0, 6.5]",
                                         "actors.player.at=[0, 12]"};
    game *g = START(.yaml = TOP_ROOM(
                        "attacks: {blast: {damage: 40, falloff: {from: 2, to: 10, least: 25%}, hitbox: {radius: 15}}}",
                        "intro: blast"),
                    .set = {places[_i]});
    ck_assert_double_eq(AWAIT(g, BF_EVENT_DAMAGE)->amount, 40 - 15 * _i);
}
END_TEST

START_TEST(a_script_keeps_its_times_when_a_move_runs_late) {
    game *g = START(.yaml = TOP_ROOM(RAID, "loop: [swing], script: [{at: 0:01, do: slam}, {at: 0:01.5, do: slam},"
                                           "{lands: 0:05.5, do: meteor}, {at: 0:04, alongside: true, do: {cue: horn}}, "
                                           "{at: 1:00, repeat_from: 0:04.5}]"));
    run_to(g, 7200);
    ck_assert_str_eq(TICKS(g, BF_EVENT_ATTACK_START, .attack = "slam"), "60 120");
    ck_assert_str_eq(TICKS(g, BF_EVENT_ATTACK_END, .attack = "swing", .reason = BF_REASON_INTERRUPTED, .to = 300),
                     "60 210");
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE), "240");
    for (int32_t lap = 0; lap < 3; lap++)
        ck_assert_int_eq(EVENT(g, lap, BF_EVENT_ATTACK_START, .attack = "meteor")->impact_tick, 330 + 3330 * lap);
}
END_TEST

START_TEST(a_volley_or_a_series_lands_on_time) {
    static const char *const openings[] = {"actors.boss.script.0.do={for_each: [1, 2], do: slam}",
                                           "actors.boss.script.0.do=[{cue: horn}, {repeat: 2, do: slam}]",
                                           "actors.boss.script.0.do=pair"};
    game *g = START(.yaml = TOP_ROOM(RAID, "script: [{lands: 0:02, do: slam}]"),
                    .set = {"moves.pair={steps: {parallel: [slam, swing]}, finally: meteor}", openings[_i]});
    ck_assert_int_eq(AWAIT(g, BF_EVENT_ATTACK_START)->impact_tick, 120);
}
END_TEST

START_TEST(a_grab_makes_its_prisoner_other_and_grabbed) {
    game *g = START(.yaml = TOP_ROOM("", "intro: [{cue: a, if: player.grabbed}, {grab: player, do: [{wait: 2}, "
                                         "{cue: b, if: other.grabbed}]}, {cue: c, if: player.grabbed}]"));
    ck_assert_int_eq(COUNT(run_to(g, 9), BF_EVENT_CUE), 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE, .name = "b"), 1);
}
END_TEST

START_TEST(of_a_flinch_and_an_interrupt_the_later_holds) {
    static const char *const changes[] = {
        NULL, "actors.boss.reactions=[{when: hurt, interrupt: burst}, {when: hurt, steps: {stagger: 20}}]",
        "actors.player.intro=[{wait: 2}, {damage: 1, to: boss}, {stagger: 20, to: boss}]"};
    game *g = START(.yaml = TOP_ROOM("moves: {burst: [{wait: 5}, {cue: burst}]}",
                                     "reactions: [{when: hurt, steps: {stagger: 20}}, {when: hurt, interrupt: burst}]"),
                    .set = {"actors.player.intro=[{wait: 2}, {damage: 1, to: boss}]", changes[_i]});
    ck_assert_int_eq(COUNT(run_to(g, 40), BF_EVENT_CUE), _i == 0);
}
END_TEST

START_TEST(an_actors_parameters_follow_its_level_unless_they_were_given) {
    game *g =
        START(.yaml = TOP_ROOM("", "params: {bite: [15, 23], twice: 2 * bite}, vars: {first: level}, intro: [{spawn: "
                                   "imp, with: {bite: 7}}, {set: {imp.level: 2}}], phases: [{}, {after: 5, level: 2}]"),
              .set = {"actors.imp={params: {bite: [1, 2]}}"});
    ck_assert_double_eq(value_of(run_to(g, 1), "boss", "bite"), 15);
    ck_assert(value_of(run_to(g, 9), "boss", "bite") == 23 && value_of(g, "boss", "twice") == 46);
    ck_assert(value_of(g, "boss", "first") == 1 && value_of(g, "imp", "bite") == 7);
}
END_TEST

START_TEST(a_phases_script_counts_from_its_start_and_outlasts_a_stagger) {
    game *g = START(.yaml = TOP_ROOM(RAID, "phases: [{script: {at: 100, do: meteor}}, {below: 50%, enter: {stagger: "
                                           "30}, script: [{at: 10, do: swing}, {at: 200, do: slam}]}]"),
                    .script = "50 boss damage 60");
    ck_assert_str_eq(TICKS(run_to(g, 400), BF_EVENT_ATTACK_START), "81 250");
}
END_TEST

START_TEST(after_a_wipe_the_boss_goes_home_and_all_is_as_it_was) {
    game *g = START(.yaml = TOP_ROOM(GO_HOME, RESTLESS "{when: wipe, interrupt: go_home}"),
                    .script = "0 player move 1 0\n5 boss damage 40\n5 pot damage 1\n10 player damage 100",
                    .set = {"actors.pot={hp: 1, at: [9, 9]}"});
    bf_actor boss = actor_named(g, "boss");
    ck_assert_double_eq(AWAIT(g, BF_EVENT_RESET)->amount, 1);
    ck_assert_int_eq(bf_fight_tick(g->fight) / 10, 73); // longer than a result waits for anything else
    ck_assert(bf_fight_result(g->fight) == BF_RUNNING && bf_fight_actor(g->fight, "boss") == boss);
    ck_assert(info_of(g, "boss").hp == 100 && info_of(g, "player").hp == 100 && info_of(g, "player").alive);
    ASSERT_NEAR(info_of(g, "player").position, 0, 0, 10, 0);
    ck_assert(bf_fight_actors(g->fight, NULL, 0) == 3 && bf_fight_projectiles(g->fight, NULL, 0) == 0);
    ck_assert(value_of(g, "boss", "rage") == 0 && value_of(g, "boss", "own") == 1);
    step(g);
    ck_assert(value_of(g, "boss", "rage") == 1 && bf_fight_actors(g->fight, NULL, 0) == 4);
    assert_starts_have_ends(g);

    bf_simulate_options options = bf_simulate_defaults();
    g = START(.yaml = TOP_ROOM(GO_HOME, "intro: {kill: player}, reactions: {when: wipe, steps: {reset: true}}"));
    bf_tally *tally = bf_tally_create(NULL);
    ck_assert_int_eq(bf_simulate(g->encounter, &options, 1, 2, tally, NULL), BF_OK);
    bf_tally_info summary;
    ck_assert(bf_tally_get(tally, &summary) == BF_OK && summary.fights == 2 && summary.defeats == 2);
    bf_tally_free(tally);
}
END_TEST

START_TEST(a_wipe_that_nothing_resets_is_a_defeat) {
    game *g =
        START(.yaml = TOP_ROOM("", "reactions: {when: wipe, steps: {cue: laugh}}"), .script = "10 player damage 100");
    ck_assert_str_eq(TICKS(run_to(g, 20), BF_EVENT_CUE), "10");
    ck_assert_str_eq(TICKS(g, BF_EVENT_FIGHT_END), "10");
}
END_TEST

START_TEST(a_room_is_deserted_once_for_each_visit) {
    game *g =
        START(.yaml = TOP_ROOM("", ""), .script = "20 player place 0 0 4\n30 boss damage 9\n40 player place 9 0 9",
              .set = {"arena.solids={from: [-5, -5], to: [5, 5], kind: region, tags: lair}",
                      _i ? "actors.boss.reactions={when: deserted, room: lair, steps: {reset: true}}"
                         : "actors.boss.reactions={when: deserted, beyond: 6, steps: {reset: true}}"});
    ck_assert_str_eq(TICKS(run_to(g, 200), BF_EVENT_RESET), "40");
    ck_assert_double_eq(info_of(g, "boss").hp, 100);
    ASSERT_NEAR(info_of(g, "player").position, 9, 0, 9, 0);
}
END_TEST

static const struct {
    const char *yaml, *message;
} mistakes[] = {
    {TOP_ROOM("", "staggerable: ended(finished)"), "belongs in a move's `finally`"},
    {TOP_ROOM("", "staggerable: stage(windup)"), "startup, active or recovery"},
    {TOP_ROOM("moves: {a: {steps: {wait: 1}, finally: a}}", ""), "'a' calls itself"},
    {TOP_ROOM(RAID, "script: {lands: 0:01, do: meteor}"), "start before the script does"},
    {TOP_ROOM(RAID, "script: {lands: 0:09, do: {wait: 1}}"), "must begin with an attack"},
    {TOP_ROOM(RAID, "script: [{at: 0:09, do: slam}, {at: 0:08, repeat_from: 0:01}]"), "would never run"},
    {TOP_ROOM(RAID, "script: [{at: 1, do: slam}, {at: 99, repeat_from: 0, if: hp > 5}]"), "'repeat_from' or 'if'"},
    {TOP_ROOM("", "hitboxes: {beam: 5}"), "a beam needs a 'radius'"},
    {TOP_ROOM(RAID, "script: {at: 0:9, do: slam}"), "two digits of seconds"},
    {TOP_ROOM("", "reactions: {when: deserted, steps: []}"), "'beyond' or 'room'"},
    {TOP_ROOM("", "intro: {steer: player, circle: 3}"), "needs a distance to 'keep'"},
    {TOP_ROOM("", "intro: {go: player, through: [[1, 1]]}"), "needs a 'speed' or a 'for'"},
    {TOP_ROOM("", "intro: {dash: {distance: 5, speed: 9}}"), "as a step it takes a time"},
    {TOP_ROOM("projectiles: {axe: {}}", "intro: {throw: axe, speed: 1}"), "write {fire: axe}"},
    {TOP_ROOM("", "reactions: {when: wipe, steps: reset}"), "write {reset: true}"},
    {TOP_ROOM("", "intro: {grab: player, do: {damage: 3}}"), "in a grab, say whom"},
    {TOP_ROOM("projectiles: {p: {steps: {remove: self}}}", ""), "write `vanish: self`"},
    {TOP_ROOM("", "intro: {return: 5}"), "belongs in a projectile's `steps`"},
    {TOP_ROOM("projectiles: {p: {steps: {walk: player}}}", ""), "write `redirect: self`"},
    {TOP_ROOM(RAID "\nprojectiles: {p: {steps: slam}}", ""), "cannot call a move"},
    {TOP_ROOM("projectiles: {p: {steps: {repeat: forever, do: {cue: a}}}}", ""), "takes no time"},
    {TOP_ROOM("projectiles: {p: {args: {n: 1}, steps: []}}", "intro: {fire: p, with: {m: 1}}"), "unknown argument"},
    {TOP_ROOM("", "intro: {hitbox: {beam: 9, size: [1, 1]}}"), "'beam' or 'size'"},
};

START_TEST(a_script_that_lands_an_unknown_move_does_not_load) {
    const char *yaml = TOP_ROOM("", "script: {lands: 0:09, do: nothing}");
    ck_assert_ptr_null(bf_encounter_load_memory(yaml, strlen(yaml), "a.yaml", NULL, NULL));
}
END_TEST

START_TEST(a_mistake_is_named) {
    bf_diagnostics problems;
    ck_assert_ptr_null(
        bf_encounter_load_memory(mistakes[_i].yaml, strlen(mistakes[_i].yaml), "a.yaml", NULL, &problems));
    ck_assert_msg(problems.error_count == 1 && problems.items[0].line > 2 &&
                      strstr(problems.items[0].message, mistakes[_i].message),
                  "%s", problems.items[0].message);
    bf_diagnostics_free(&problems);
}
END_TEST

START_TEST(a_level_that_is_won_by_its_end_goes_on_after_its_boss) {
    game *g = START(.yaml = TOP_ROOM("won_by: end", "speed: 0"), .script = "5 boss damage 100",
                    .set = {"actors.goal={at: [9, 9], intro: [{wait: 50}, {end: victory}]}"});
    if (_i == 1)
        bf_actor_damage(run_to(g, 20)->fight, actor_named(g, "player"), 100);
    ck_assert_str_eq(TICKS(run_to(g, 60), BF_EVENT_FIGHT_END), _i == 0 ? "50" : "21");
    ck_assert_int_eq(bf_fight_result(g->fight), _i == 0 ? BF_VICTORY : BF_DEFEAT);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_level_that_is_won_by_its_end_goes_on_after_its_boss, 0, 2);
    tcase_add_test(tests, a_script_that_lands_an_unknown_move_does_not_load);
    tcase_add_loop_test(tests, a_volley_or_a_series_lands_on_time, 0, 3);
    tcase_add_test(tests, a_grab_makes_its_prisoner_other_and_grabbed);
    tcase_add_loop_test(tests, of_a_flinch_and_an_interrupt_the_later_holds, 0, 3);
    tcase_add_test(tests, an_actors_parameters_follow_its_level_unless_they_were_given);
    tcase_add_test(tests, finally_runs_before_the_next_move_with_its_own_arguments);
    tcase_add_test(tests, finally_runs_to_its_end_after_a_death);
    tcase_add_loop_test(tests, a_boss_is_staggerable_only_in_its_wind_up, 0, 2);
    tcase_add_test(tests, a_grab_holds_carries_and_lets_go);
    tcase_add_loop_test(tests, a_grab_ends_on_any_interruption_or_death, 0, 6);
    tcase_add_test(tests, a_grab_takes_nobody_through_a_wall_and_can_throw);
    tcase_add_loop_test(tests, attacks_that_meet_clash, 0, 4);
    tcase_add_loop_test(tests, damage_falls_off_with_distance, 0, 3);
    tcase_add_test(tests, a_script_keeps_its_times_when_a_move_runs_late);
    tcase_add_test(tests, a_phases_script_counts_from_its_start_and_outlasts_a_stagger);
    tcase_add_test(tests, after_a_wipe_the_boss_goes_home_and_all_is_as_it_was);
    tcase_add_test(tests, a_wipe_that_nothing_resets_is_a_defeat);
    tcase_add_loop_test(tests, a_room_is_deserted_once_for_each_visit, 0, 2);
    tcase_add_loop_test(tests, a_mistake_is_named, 0, COUNT_OF(mistakes));
}
