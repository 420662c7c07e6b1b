// Where the parts of a tick meet: late messages, deaths and phases, haste through calls, rival motions and pool sizes.
#include "pings.h"

#include <string.h>

static const char room[] = "bossfight: 1\n"
                           "arena: {size: [40, 10, 40]}\n"
                           "moves: {beat: [{wait: 1}]}\n"
                           "statuses: {quick: {haste: 2}}\n"
                           "actors:\n"
                           "  player: {role: player, hp: 100, at: [0, -3], body: {radius: 0.5}}\n"
                           "  boss: {role: boss, hp: 5, at: [0, 0]}\n";

#define PLAY(...) run_to(START(.yaml = room, __VA_ARGS__), 200)
#define INTRO "actors.boss.intro="
#define REACTIONS "actors.boss.reactions="

static void assert_timing(const timing *row) {
    assert_timing_in(room, 200, row);
}

static void assert_at(bf_vec3 position, float x, float z) {
    ck_assert_float_eq_tol(position.x, x, 0.01F);
    ck_assert_float_eq_tol(position.z, z, 0.01F);
}

START_TEST(a_boss_sent_to_its_last_phase_with_an_empty_pool_dies) {
    game *g = PLAY(.set = {"actors.boss.hp=null", "actors.boss.phases=[{hp: 5}, {hp: 5}, {name: flee}]",
                           REACTIONS "[{when: hurt, steps: {phase: flee}}]",
                           "actors.player.intro=[{wait: 10}, {damage: 5, to: boss}]"});
    ck_assert_str_eq(TICKS(g, BF_EVENT_DEATH, .target = "boss"), "10");
    ck_assert_int_eq(bf_fight_result(g->fight), BF_VICTORY);
}
END_TEST

#define TWIN_ENTERS(steps) "actors.twin={role: boss, hp: 5, at: [5, 0], phases: [{}, {below: 3, enter: " steps "}]}"

START_TEST(a_phase_step_set_off_by_anothers_phase_is_taken_on_that_tick) {
    static const char *const causes[][2] = {
        {TWIN_ENTERS("{send: rage, to: boss}")},
        {TWIN_ENTERS("{kill: imp}"),
         "actors.imp={hp: 1, at: [9, 0], reactions: {when: death, steps: {send: rage, to: boss}}}"}};
    game *g =
        PLAY(.script = "5 twin damage 3", .set = {"actors.boss.phases=[{name: calm}, {name: angry}]",
                                                  REACTIONS "[{when: message, message: rage, steps: {phase: angry}}]",
                                                  causes[_i][0], causes[_i][1]});
    ck_assert_str_eq(TICKS(g, BF_EVENT_PHASE, .actor = "boss", .name = "angry"), "5");
}
END_TEST

#define IMPS_DIE_ON_5(places)                                                                                          \
    "actors.imp={hp: 1, at: " places ", intro: [{wait: 5}, {kill: self}],"                                             \
    " reactions: {when: death, steps: {send: down, to: boss}}}"

static const timing messages[] = {
    // Sent before the timelines run.
    {"10", .set = {INTRO "[{wait_for: go}, " PING "]", "actors.boss.meters={rage: {max: 10, rate: 60}}",
                   REACTIONS "[{when: meter_full, steps: {send: go}}]"}},
    {"7",
     .set = {INTRO "[{wait: 2}, {wait_for: go}, " PING "]",
             "actors.player.reactions=[{when: start, steps: {send: go, to: boss}}]"},
     "7 guest join"},
    // Sent after they have run.
    {"5 5", .set = {INTRO "[{repeat: 2, do: [{wait_for: down}, " PING "]}]", IMPS_DIE_ON_5("[[1, 1], [2, 2]]")}},
    // A timeout that begins so late has its tick 0 on the next tick.
    {"16", .set = {INTRO "[{wait_for: down}, {wait_for: down, timeout: 10, else: " PING "}]", IMPS_DIE_ON_5("[1, 1]")}},
};

START_TEST(a_wait_hears_a_message_from_any_part_of_the_tick) {
    assert_timing(&messages[_i]);
}
END_TEST

START_TEST(a_newcomer_reacts_to_a_message_sent_as_a_death_spawns_it) {
    game *g = PLAY(.script = "5 egg damage 1",
                   .set = {"actors.imp={reactions: {when: message, message: go, steps: " PING "}}",
                           "actors.egg={hp: 1, at: [5, 5],"
                           " reactions: {when: death, steps: [{spawn: imp}, {send: go, to: imp}]}}"});
    ck_assert_str_eq(PINGS(g), "5");
}
END_TEST

START_TEST(what_a_minion_fires_and_spawns_as_it_dies_outlasts_it) {
    game *g =
        START(.yaml = room, .set = {"projectiles={shard: {radius: 0.3, speed: 10, damage: 1}}",
                                    "actors.ember={hp: 1, dies_with_owner: true}",
                                    "actors.bomb={hp: 1, at: [0, 0], intro: [{wait: 5}, {kill: self}], reactions:"
                                    " {when: death, steps: [{fire: shard, count: 8, spread: 360}, {spawn: ember}]}}"});
    ck_assert_str_eq(TICKS(run_to(g, 10), BF_EVENT_DESPAWN, .actor = "bomb"), "5");
    ck_assert_int_eq(bf_fight_projectiles(g->fight, NULL, 0), 8);
    ck_assert(info_of(g, "ember").alive);
    ck_assert_int_eq(COUNT(run_to(g, 60), BF_EVENT_DAMAGE, .target = "player", .attack = "shard"), 1);
}
END_TEST

#define PILLAR "[{hitbox: {radius: 1, for: 1s}}, {wait: 3}]"

static const struct {
    int32_t opened;
    const char *set[2];
} crowds[] = {
    {12, {INTRO "[{repeat: 12, do: " PILLAR "}]"}},
    {20, {INTRO "[{repeat: 4, do: {repeat: 5, do: " PILLAR "}}]"}},
    {67, {INTRO "[{repeat: forever, do: " PILLAR "}]"}},
    {24,
     {INTRO "[{fire: bomb, count: 24, spread: 360, pitch: 45}]",
      "projectiles={bomb: {radius: 0.3, gravity: 20, speed: 5,"
      " reactions: {when: land, steps: {hitbox: {at: here, radius: 1, for: 10}}}}}"}},
    {24,
     {INTRO "[{for_each: {around: players, radius: 3, points: 8}, do: {hitbox: {at: each, radius: 1, for: 10}}}]",
      "actors.player.at=[[1, 0], [2, 0], [3, 0]]"}},
};

START_TEST(a_fight_has_room_for_the_hitboxes_that_its_file_plainly_opens) {
    game *g = PLAY(.set = {crowds[_i].set[0], crowds[_i].set[1]});
    ck_assert_int_eq(COUNT(g, BF_EVENT_HITBOX_START), crowds[_i].opened);
}
END_TEST

#define HIT_ON_5_APPLIES(status)                                                                                       \
    INTRO "[touch]", "attacks={touch: {startup: 5, hitbox: {radius: 9}, effects: {apply: " status ", to: other}}}"

START_TEST(a_freeze_from_a_hit_costs_exactly_its_time) {
    game *g = PLAY(.set = {HIT_ON_5_APPLIES("frozen"), "statuses.frozen={haste: 0, for: 10}",
                           "actors.player.intro=[{wait: 30}, " PING "]"});
    ck_assert_str_eq(PINGS(g), "40");
}
END_TEST

#define POISON "statuses.poison={for: 3s, reactions: {when: timer, every: 1s, steps: {damage: 1}}}"

START_TEST(a_timer_that_is_due_as_its_status_ends_still_comes) {
    game *applied = PLAY(.set = {POISON, INTRO "[{apply: poison, to: player}]"});
    ck_assert_str_eq(TICKS(applied, BF_EVENT_DAMAGE), "60 120 180");
    ck_assert_str_eq(TICKS(applied, BF_EVENT_STATUS_END), "180");
    game *hit = PLAY(.set = {POISON, HIT_ON_5_APPLIES("poison")});
    ck_assert_str_eq(TICKS(hit, BF_EVENT_DAMAGE), "66 126 186");
}
END_TEST

#define CHANT(steps, when)                                                                                             \
    "bossfight: 1\n"                                                                                                   \
    "actors: {boss: {at: [0, 0], intro: [chant]}}\n"                                                                   \
    "moves:\n"                                                                                                         \
    "  chant: {steps: " steps ", reactions: {when: " when ", steps: {cue: heard}}}\n"

static void assert_refused(const char *yaml, const char *why) {
    bf_diagnostics problems;
    ck_assert_ptr_null(bf_encounter_load_memory(yaml, strlen(yaml), "test.yaml", NULL, &problems));
    ck_assert_int_eq(problems.count, 1);
    ck_assert_int_eq(problems.items[0].line, 4);
    ck_assert_ptr_nonnull(strstr(problems.items[0].message, why));
    bf_diagnostics_free(&problems);
}

START_TEST(a_move_that_takes_no_time_cannot_react_to_its_start) {
    assert_refused(CHANT("{cue: light}", "start"), "takes no time");
}
END_TEST

START_TEST(a_move_cannot_wait_for_the_stagger_that_would_end_it) {
    assert_refused(CHANT("{wait: 20}", "staggered"), "stagger");
}
END_TEST

#define QUICK "actors.boss.statuses=[quick]"
#define SIXTY(step) INTRO "[{repeat: 60, do: " step "}, " PING "]"

static const timing hastes[] = {
    {"30", .set = {QUICK, SIXTY("beat")}},
    {"40", .set = {QUICK, SIXTY("beat"), "statuses.quick.haste=1.5"}},
    {"15", .set = {QUICK, SIXTY("beat"), "statuses.quick.haste=4"}},
    {"30", .set = {QUICK, SIXTY("bar"), "moves.bar=[beat]"}},
    {"30", .set = {QUICK, SIXTY("{parallel: [{wait: 1}, {wait: 0}]}")}},
    {"30", .set = {QUICK, SIXTY("{parallel: [beat, beat]}")}},
    {"30", .set = {QUICK, SIXTY("{race: [{wait: 1}, {wait: 9}]}")}},
    {"30", .set = {QUICK, SIXTY("{for_each: [1, 1, 1], do: {wait: each}}")}},
    {"0 1 1 2 2 3", .set = {QUICK, INTRO "[{repeat: 6, do: [" PING ", beat]}]"}},
};

START_TEST(under_haste_a_call_or_branch_costs_what_its_steps_would) {
    assert_timing(&hastes[_i]);
}
END_TEST

START_TEST(a_knockback_stops_at_a_round_body_that_it_would_cross_in_one_tick) {
    game *g = PLAY(.set = {"actors.boss.solid=true", "actors.boss.body={radius: 1, height: 4}",
                           "actors.player.intro=[{knockback: 6, to: self, heading: 0}]"});
    assert_at(info_of(g, "player").position, 0, -1.5F);
}
END_TEST

static const char *const rival_motions[][2] = {
    {INTRO "[{parallel: [{go: [10, 0], for: 10}, {race: [{walk: [0, 10], speed: 0}, {wait: 9}]}]}]"},
    {INTRO "[{go: [10, 0], for: 10}]", REACTIONS "[{when: timer, after: 5, steps: {go: [10, 0], for: 5}}]"},
};

START_TEST(a_go_arrives_though_another_motion_starts_or_is_cancelled_beside_it) {
    game *g = PLAY(.set = {rival_motions[_i][0], rival_motions[_i][1]});
    assert_at(info_of(g, "boss").position, 10, 0);
}
END_TEST

START_TEST(a_blink_leaves_the_speed_of_a_launch_behind) {
    game *g = PLAY(.set = {"actors.boss.gravity=30", INTRO "[{launch: 5, forward: 6}, {wait: 2}, {go: [5, 5]}]"});
    assert_at(info_of(g, "boss").position, 5, 5);
}
END_TEST

START_TEST(the_fight_is_won_when_one_boss_has_died_and_the_last_flees) {
    game *g =
        PLAY(.script = "5 twin damage 5", .set = {"actors.twin={role: boss, hp: 5, at: [5, 0]}", REACTIONS
                                                  "[{when: ally_death, interrupt: [{wait: 10}, {remove: self}]}]"});
    ck_assert_str_eq(TICKS(g, BF_EVENT_FIGHT_END), "16");
    ck_assert_int_eq(bf_fight_result(g->fight), BF_VICTORY);
}
END_TEST

START_TEST(an_attack_that_ends_during_anothers_flood_of_cues_still_reports_its_end) {
    game *g = PLAY(.expects_faults = true, .set = {"actors.anvil={at: [5, 5], vars: {sparks: 20000},"
                                                   " intro: [{wait: 6}, {repeat: sparks, do: {cue: spark}}]}",
                                                   "attacks={swing: {startup: 5, hitbox: {radius: 1}}}",
                                                   "actors.imp={at: [9, 9], intro: [swing]}"});
    ck_assert_str_eq(TICKS(g, BF_EVENT_FAULT, .name = "events"), "6");
    ck_assert_str_eq(TICKS(g, BF_EVENT_HITBOX_END), "6");
    ck_assert_str_eq(TICKS(g, BF_EVENT_ATTACK_END), "6");
}
END_TEST

START_TEST(spawned_bosses_that_die_make_room_for_more) {
    game *g = PLAY(.set = {"actors.clone={role: boss, hp: 1, intro: [{wait: 1}, {kill: self}]}",
                           INTRO "[{repeat: 50, do: [{spawn: clone}, {wait: 3}]}]"});
    ck_assert_int_eq(COUNT(g, BF_EVENT_DEATH), 50);
    ck_assert_int_eq(bf_fight_actors(g->fight, NULL, 0), 2);
    ck_assert_int_eq(bf_fight_result(g->fight), BF_RUNNING);
}
END_TEST

START_TEST(a_spawned_actor_starts_its_loop_once_and_moves_on_that_tick) {
    game *g = START(.yaml = room,
                    .set = {"actors.boss.loop=[[{wait: 5}, {spawn: orb}, {wait: forever}]]",
                            "actors.orb={loop: [[" PING ", {go: [9, 0], for: 3}, " PING ", {wait: forever}]]}"});
    assert_at(info_of(run_to(g, 5), "orb").position, 3, 0);
    ck_assert_str_eq(PINGS(run_to(g, 20)), "5 8");
    assert_at(info_of(g, "orb").position, 9, 0);
}
END_TEST

START_TEST(a_moves_reaction_that_comes_once_does_so_in_each_use) {
    game *g = START(.yaml = "bossfight: 1\n"
                            "moves:\n"
                            "  chant:\n"
                            "    steps: {repeat: 3, do: [{send: beat, to: self}, {wait: 10}]}\n"
                            "    reactions: [{when: message, message: beat, once: true, steps: {cue: flash}}]\n"
                            "actors: {boss: {at: [0, 0], loop: [chant]}}\n");
    ck_assert_str_eq(TICKS(run_to(g, 80), BF_EVENT_CUE), "0 30 60");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_boss_sent_to_its_last_phase_with_an_empty_pool_dies);
    tcase_add_loop_test(tests, a_phase_step_set_off_by_anothers_phase_is_taken_on_that_tick, 0, 2);
    tcase_add_loop_test(tests, a_wait_hears_a_message_from_any_part_of_the_tick, 0, COUNT_OF(messages));
    tcase_add_test(tests, a_newcomer_reacts_to_a_message_sent_as_a_death_spawns_it);
    tcase_add_test(tests, what_a_minion_fires_and_spawns_as_it_dies_outlasts_it);
    tcase_add_loop_test(tests, a_fight_has_room_for_the_hitboxes_that_its_file_plainly_opens, 0, COUNT_OF(crowds));
    tcase_add_test(tests, a_freeze_from_a_hit_costs_exactly_its_time);
    tcase_add_test(tests, a_timer_that_is_due_as_its_status_ends_still_comes);
    tcase_add_test(tests, a_move_that_takes_no_time_cannot_react_to_its_start);
    tcase_add_test(tests, a_move_cannot_wait_for_the_stagger_that_would_end_it);
    tcase_add_loop_test(tests, under_haste_a_call_or_branch_costs_what_its_steps_would, 0, COUNT_OF(hastes));
    tcase_add_test(tests, a_knockback_stops_at_a_round_body_that_it_would_cross_in_one_tick);
    tcase_add_loop_test(tests, a_go_arrives_though_another_motion_starts_or_is_cancelled_beside_it, 0,
                        COUNT_OF(rival_motions));
    tcase_add_test(tests, a_blink_leaves_the_speed_of_a_launch_behind);
    tcase_add_test(tests, the_fight_is_won_when_one_boss_has_died_and_the_last_flees);
    tcase_add_test(tests, an_attack_that_ends_during_anothers_flood_of_cues_still_reports_its_end);
    tcase_add_test(tests, spawned_bosses_that_die_make_room_for_more);
    tcase_add_test(tests, a_spawned_actor_starts_its_loop_once_and_moves_on_that_tick);
    tcase_add_test(tests, a_moves_reaction_that_comes_once_does_so_in_each_use);
}
