// Projectiles with steps of their own, beams and grazes.
#include "rooms.h"

#include <string.h>

#define SHOT(keys) "projectiles: {shot: {radius: 0.25, " keys "}, plain: {radius: 0.25, speed: 6}}"

#define RAY(keys) "signals: {red: {}}\nattacks: {ray: {startup: 10, active: 4, damage: 1, telegraph: red, " keys "}}"

static bf_vec3 shot_after(game *g, int32_t tick, int32_t index) {
    bf_projectile shots[8];
    ck_assert_int_gt(bf_fight_projectiles(run_to(g, tick)->fight, shots, COUNT_OF(shots)), index);
    return shots[index].position;
}

START_TEST(each_projectile_waits_stops_aims_and_vanishes_in_its_own_time) {
    game *g = START(.yaml = TOP_ROOM(SHOT("speed: 6, steps: [{wait: 30}, {redirect: self, speed: 0}, {wait: 30},"
                                          "{redirect: self, toward: [3, 10], speed: 12}, {wait: 20}, {vanish: self}]"),
                                     "intro: [{fire: shot, heading: 90}, {wait: 10}, {fire: shot, heading: 270}]"));
    ASSERT_NEAR(shot_after(g, 35, 1), -2.6F, 0.25F, 0, 0.001F);
    ASSERT_NEAR(shot_after(g, 59, 0), 3, 0.25F, 0, 0.001F);
    ASSERT_NEAR(shot_after(g, 79, 0), 3, 0.25F, 4, 0.001F);
    ck_assert_int_eq(bf_fight_projectiles(run_to(g, 80)->fight, NULL, 0), 1);
}
END_TEST

START_TEST(changes_take_their_time_and_keep_the_heading_through_a_standstill) {
    game *g = START(.yaml = TOP_ROOM(SHOT("speed: 6, steps: [{redirect: self, speed: -6, over: 60}, {wait: 60},"
                                          "{cue: back, with: {a: flight_heading, b: flight_speed}}, {redirect: self, "
                                          "turn: 720, over: 80}, {redirect: self, drift: [0, 3]}]"),
                                     "intro: {fire: shot, heading: 90}"));
    ASSERT_NEAR(shot_after(g, 29, 0), 1.55F, 0.25F, 0, 0.001F);
    ASSERT_NEAR(shot_after(g, 139, 0), 0.1F, 0.25F, 4, 0.002F);
    const record *cue = RECORD(g, 0, BF_EVENT_CUE);
    ck_assert(cue->values[0].value == 90 && cue->values[1].value == -6);
    ASSERT_NEAR(cue->event.position, 0.1F, 0.25F, 0, 0.001F);
}
END_TEST

#define PAIR(first, second)                                                                                            \
    TOP_ROOM("projectiles: {led: {radius: 0.25, speed: 0, steps: {wait: 99}}, plain: {radius: 0.25, speed: 0},"        \
             "leader: {radius: 0.25, speed: 0, steps: [{wait: 5}, {redirect: led, speed: 6, turn: 90, over: 1},"       \
             "{redirect: self, speed: 6, turn: 90, over: 1}]}}",                                                       \
             "facing: 0, intro: [{fire: " first "}, {fire: " second "}]")

START_TEST(one_steers_another_kind_alike_whichever_was_fired_first) {
    game *g = START(.yaml = _i ? PAIR("led", "leader") : PAIR("leader", "led"));
    for (int32_t index = 0; index < 2; index++)
        ASSERT_NEAR(shot_after(g, 15, index), 1, 0.25F, 0, 0.001F);
}
END_TEST

START_TEST(a_gradual_change_needs_steps_on_both_sides) {
    static const char *const mistakes[] = {
        "projectiles.leader.steps={redirect: plain, speed: 1, over: 2}",
        "projectiles.leader.steps={redirect: leader, speed: 1, over: 2}",
        "projectiles.leader.steps={redirect: led, toward: [1, 1], over: 2}",
        "actors.boss.intro={redirect: led, speed: 1, over: 2}",
    };
    const char *text = PAIR("led", "leader");
    bf_load_options options = bf_load_defaults();
    options.overrides = &mistakes[_i];
    options.override_count = 1;
    bf_diagnostics problems;
    ck_assert_ptr_null(bf_encounter_load_memory(text, strlen(text), NULL, &options, &problems));
    ck_assert_ptr_nonnull(strstr(problems.items[0].message, "'over'"));
    bf_diagnostics_free(&problems);
}
END_TEST

START_TEST(it_fires_others_along_its_own_way_with_arguments) {
    game *g = START(.yaml = TOP_ROOM(
                        SHOT("speed: 6, damage: 1, args: {left: 0}, steps: [{wait: 10}, {add: {left: -1}},"
                             "{if: left >= 0, fire: shot, turn: 90, with: {left: left}}, {redirect: self, speed: 0}]"),
                        "intro: {fire: shot, heading: 90, with: {left: 2}}"),
                    .set = {"limits.projectiles=9"});
    ASSERT_NEAR(shot_after(g, 50, 1), 1, 0.25F, -1, 0.001F);
    ASSERT_NEAR(shot_after(g, 50, 2), 0, 0.25F, -1, 0.001F);
    ck_assert_int_eq(bf_fight_projectiles(g->fight, NULL, 0), 3);
}
END_TEST

START_TEST(the_room_for_what_it_fires_is_worked_out) {
    game *g = START(.yaml = TOP_ROOM(SHOT("hits: none, speed: 6, steps: {repeat: 40, do: [{fire: plain, count: 50, "
                                          "spread: 360}, {wait: 1}]}"),
                                     "intro: {fire: shot}"));
    ck_assert_int_eq(bf_fight_projectiles(run_to(g, 40)->fight, NULL, 0), 2001);
    ck_assert_int_eq(COUNT(run_to(g, 150), BF_EVENT_HIT, .attack = "shot"), 0);
}
END_TEST

START_TEST(a_boomerang_hits_both_ways_and_finds_its_moving_owner) {
    game *g = START(.yaml = TOP_ROOM(SHOT("speed: 12, damage: 1, pierces: true, steps: [{wait: 60}, {return: 12}, "
                                          "{cue: caught, with: {gap: distance(owner)}}]"),
                                     "speed: 1, intro: [{fire: shot}, {walk: [0, -9]}]"));
    ck_assert_int_eq(AWAIT(g, BF_EVENT_CUE)->tick, 130);
    ck_assert_double_eq_tol(RECORD(g, 0, BF_EVENT_CUE)->values[0].value, 0.3, 0.06);
    ck_assert(info_of(g, "player").hp == 98 && bf_fight_projectiles(g->fight, NULL, 0) == 0);
}
END_TEST

START_TEST(it_becomes_a_kind_with_steps_of_its_own) {
    game *g = START(.yaml = TOP_ROOM(SHOT("steps: [{wait: 5}, {redirect: self, become: plain}, {cue: never}]"),
                                     "intro: {fire: shot}"),
                    .set = {"projectiles.plain.steps=[{wait: 3}, {cue: hatched}]"});
    ck_assert_str_eq(TICKS(run_to(g, 20), BF_EVENT_CUE), "8");
}
END_TEST

START_TEST(in_a_side_view_it_turns_in_the_plane_of_the_screen) {
    game *g = START(.yaml = SIDE_ROOM(SHOT("speed: 60, steps: [{wait: 20}, {redirect: self, turn: -90}, {wait: 20}, "
                                           "{fire: plain, turn: -90, speed: 60}]"),
                                      "intro: {fire: shot}"));
    ASSERT_NEAR(shot_after(g, 49, 0), 20, 40, 0, 0.001F);
    ASSERT_NEAR(shot_after(g, 49, 1), 10, 30, 0, 0.001F);
}
END_TEST

START_TEST(a_projectiles_damage_falls_off_from_where_it_was_fired) {
    game *g = START(.yaml = TOP_ROOM(SHOT("speed: 30, damage: 10, falloff: {to: 18.5}"),
                                     "intro: [{fire: shot}, {go: [0, 9]}]"));
    ck_assert_double_eq_tol(AWAIT(g, BF_EVENT_DAMAGE)->amount, 5, 0.01);
}
END_TEST

START_TEST(only_the_named_weapon_reflects) {
    static const char *const answers[] = {"actors.player.intro=bat", "actors.player.intro=parry"};
    game *g = START(.yaml = TOP_ROOM(SHOT("speed: 30, damage: 1, if_struck: reflect, reflectable: true, struck_by: "
                                          "holy") "\nattacks: {bat: {active: 30, hitbox: {radius: 2}}, relic: {tags: "
                                                  "holy}}\ndefences: {parry: {windows: {outcome: perfect, for: 30}}}",
                                     "intro: {fire: shot}"),
                    .set = {answers[_i % 2], _i >= 2 ? "attacks.bat.tags=holy" : NULL,
                            _i >= 2 ? "defences.parry.tags=holy" : NULL});
    ck_assert_double_eq(info_of(run_to(g, 60), "boss").hp, _i >= 2 ? 99 : 100);
}
END_TEST

START_TEST(a_beam_warns_then_burns_and_stops_at_terrain) {
    game *g = START(.yaml = TOP_ROOM(RAY("hitbox: {beam: 30, radius: 0.5}"), "intro: ray"),
                    .set = {_i ? "arena.solids={from: [-3, 6], to: [3, 7]}" : NULL});
    ck_assert_str_eq(TICKS(run_to(g, 20), BF_EVENT_HIT), _i ? "" : "10");
    const bf_shape *warned = RECORD(g, 0, BF_EVENT_TELEGRAPH_START)->shapes;
    ck_assert_float_eq_tol(warned->size.z, _i ? 6 : 20, 0.001F);
    ck_assert_float_eq_tol(warned->center.z, _i ? 3 : 10, 0.001F);
    ck_assert_float_eq(warned->size.x, 1);
}
END_TEST

START_TEST(a_fast_sweep_skips_nobody_but_those_behind_cover) {
    static const char *const changes[] = {"actors.player.at=[2, 15]", "arena.solids={from: [-2, 6], to: [2, 7]}",
                                          "actors.player.at=[-9, -2]"};
    game *g = run_to(START(.yaml = TOP_ROOM(RAY("hitbox: {beam: 30, radius: 0.1, sweep: [-80, 80]}"), "intro: ray"),
                           .set = {changes[_i]}),
                     20);
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT), _i == 0 ? "12" : "");
    const bf_shape *warned = RECORD(g, 0, BF_EVENT_TELEGRAPH_START)->shapes;
    ck_assert_int_eq(bf_shape_touches(warned, info_of(g, "player").position, 0.5F), _i < 2);
    ck_assert_int_eq(bf_shape_touches(warned, (bf_vec3){9.83F, 1, 1.65F}, 0), 1); // on the edge of its last position
}
END_TEST

START_TEST(a_beam_points_at_its_target_from_either_side) {
    game *g = START(.yaml = SIDE_ROOM(RAY("target: player, track: 5, hitbox: {beam: 300, radius: 1, toward: aim}"),
                                      "flies: true, intro: [{go: [0, 70]}, ray]"),
                    .script = _i ? "2 player place -60 0 0" : "7 player place 20 0 0");
    ck_assert_int_eq(COUNT(run_to(g, 20), BF_EVENT_HIT), _i);
    const bf_shape *burnt = RECORD(g, 0, BF_EVENT_HITBOX_START)->shapes;
    ck_assert_int_eq(bf_shape_touches(burnt, (bf_vec3){_i ? -30 : 40, 45, 0}, 0), 1);
    bf_vec3 low, high;
    bf_shape_bounds(burnt, &low, &high);
    ck_assert(fabsf(low.y) < 1 && fabsf(high.y - 80) < 1);
}
END_TEST

START_TEST(a_near_miss_grazes_once) {
    game *g =
        START(.yaml = TOP_ROOM(SHOT("speed: 6, damage: 1"), "intro: [{fire: shot, at: [1.5, 0]}, {fire: shot, at: "
                                                            "[-1.7, 0], speed: 600}, {fire: shot, at: [1.8, 0]}]"),
              .set = {"actors.player.graze=1",
                      "actors.player.reactions={when: graze, attack: shot, steps: {cue: close}}"});
    ck_assert_str_eq(TICKS(run_to(g, 200), BF_EVENT_GRAZE), "0 90");
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE), "0 90");
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, each_projectile_waits_stops_aims_and_vanishes_in_its_own_time);
    tcase_add_test(tests, changes_take_their_time_and_keep_the_heading_through_a_standstill);
    tcase_add_loop_test(tests, one_steers_another_kind_alike_whichever_was_fired_first, 0, 2);
    tcase_add_loop_test(tests, a_gradual_change_needs_steps_on_both_sides, 0, 4);
    tcase_add_test(tests, it_fires_others_along_its_own_way_with_arguments);
    tcase_add_test(tests, the_room_for_what_it_fires_is_worked_out);
    tcase_add_test(tests, a_boomerang_hits_both_ways_and_finds_its_moving_owner);
    tcase_add_test(tests, it_becomes_a_kind_with_steps_of_its_own);
    tcase_add_test(tests, in_a_side_view_it_turns_in_the_plane_of_the_screen);
    tcase_add_test(tests, a_projectiles_damage_falls_off_from_where_it_was_fired);
    tcase_add_loop_test(tests, only_the_named_weapon_reflects, 0, 4);
    tcase_add_loop_test(tests, a_beam_warns_then_burns_and_stops_at_terrain, 0, 2);
    tcase_add_loop_test(tests, a_fast_sweep_skips_nobody_but_those_behind_cover, 0, 3);
    tcase_add_loop_test(tests, a_beam_points_at_its_target_from_either_side, 0, 2);
    tcase_add_test(tests, a_near_miss_grazes_once);
}
