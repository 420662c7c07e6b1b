// Acceleration, steering, paths, dashes, throws and chains.
#include "rooms.h"

START_TEST(acceleration_and_drag_cover_the_same_ground_at_any_rate) {
    static const char *const rates[] = {"tick_rate=30", "tick_rate=60", "tick_rate=240"};
    static const int32_t second[] = {30, 60, 240};
    game *g = START(.yaml = TOP_ROOM("", "speed: 8, acceleration: 8, drag: 4, intro: {flee: [0, 1], for: 1s}"),
                    .set = {rates[_i]});
    ASSERT_NEAR(place_after(g, second[_i] - 1, "boss"), 0, 0, -4, 0.14F);
    ASSERT_NEAR(place_after(g, 4 * second[_i], "boss"), 0, 0, -12, 0.03F);
}
END_TEST

START_TEST(the_stick_accelerates_too) {
    game *g = START(.yaml = TOP_ROOM("", ""), .script = "0 player move 1 0\n60 player move 0 0",
                    .set = {"actors.player.acceleration=6"});
    ASSERT_NEAR(place_after(g, 59, "player"), 3, 0, 10, 0.06F);
    ASSERT_NEAR(place_after(g, 200, "player"), 6, 0, 10, 0.01F);
}
END_TEST

START_TEST(a_walk_with_acceleration_brakes_and_arrives) {
    game *g = START(.yaml = TOP_ROOM("", "speed: 8, acceleration: 16, intro: [{walk: [8, 0]}, {cue: there}]"));
    ck_assert_int_eq(AWAIT(g, BF_EVENT_CUE)->tick / 10, 9); // a second, and half of the two half seconds
    ASSERT_NEAR(place_after(g, 200, "boss"), 8, 0, 0, 0.02F);
}
END_TEST

START_TEST(a_chaser_overshoots_and_comes_back) {
    game *g = START(.yaml = TOP_ROOM("", "speed: 10, acceleration: 10, intro: {steer: player, for: 9s}"));
    float farthest = 0;
    for (int tick = 0; tick < 200; tick++)
        farthest = fmaxf(farthest, place_after(g, tick, "boss").z);
    ck_assert_float_eq_tol(farthest, 15, 0.3F);
    ck_assert_float_lt(place_after(g, 240, "boss").z, 10);
}
END_TEST

START_TEST(a_flyer_hovers_over_a_moving_target) {
    game *g =
        START(.yaml = SIDE_ROOM(
                  "", "flies: true, speed: 120, acceleration: 400, intro: {steer: player, offset: [0, 60], for: 9s}"),
              .script = "120 player move -1 0\n180 player move 0 0");
    ASSERT_NEAR(place_after(g, 110, "boss"), 80, 60, 0, 0.1F);
    ASSERT_NEAR(place_after(g, 300, "boss"), 20, 60, 0, 0.1F);
}
END_TEST

START_TEST(it_keeps_its_distance_both_ways) {
    game *g = START(.yaml = TOP_ROOM("", "speed: 8, intro: {steer: player, keep: 4, until: player.hp < 100}"),
                    .script = "60 player move 0 -1\n120 player move 0 0\n130 player damage 1\n132 player place 9 0 9");
    ASSERT_NEAR(place_after(g, 59, "boss"), 0, 0, 6, 0.01F);
    ASSERT_NEAR(place_after(g, 125, "boss"), 0, 0, 0, 0.01F);
    ck_assert_float_eq(info_of(g, "boss").facing, 0);
    ASSERT_NEAR(place_after(g, 200, "boss"), 0, 0, 0, 0.01F);
}
END_TEST

START_TEST(it_strafes_round_clockwise) {
    game *g = START(.yaml = TOP_ROOM("", "speed: 8, intro: {steer: player, keep: 10, circle: 15.708}"));
    ASSERT_NEAR(place_after(g, 59, "boss"), -10, 0, 10, 0.05F);
    ck_assert_float_eq_tol(info_of(g, "boss").facing, 90, 2);
}
END_TEST

START_TEST(it_flees_until_it_is_far_enough) {
    game *g = START(.yaml = TOP_ROOM("", "speed: 6, intro: [{flee: player, stop_at: 16}, {cue: safe}]"));
    ck_assert_int_eq(AWAIT(g, BF_EVENT_CUE)->tick, 60);
    ck_assert_float_eq(info_of(g, "boss").facing, 180);
}
END_TEST

START_TEST(a_throw_flies_until_it_lands_whatever_the_stick_says) {
    game *g = START(.yaml = SIDE_ROOM("", "intro: {throw: player, speed: 200, heading: 270, pitch: 30}"),
                    .script = "0 player move 1 0", .set = {_i ? "actors.player.gravity=null" : NULL, NULL});
    int32_t flight = _i ? 48 : 20;
    ck_assert(!info_of(run_to(g, flight - 3), "player").grounded);
    ASSERT_NEAR(place_after(g, flight - 1, "player"), 80 - 173.2F * (float)flight / 60, 0, 0, 0.2F);
    float landed = info_of(g, "player").position.x;
    ck_assert_float_eq_tol(place_after(g, flight + 9, "player").x, landed + 10, 4);
}
END_TEST

START_TEST(a_thrown_flyer_stops_when_its_time_is_up) {
    game *g = START(.yaml = SIDE_ROOM("", "flies: true, intro: {throw: self, speed: 60, pitch: 90, for: 30}"));
    ASSERT_NEAR(place_after(g, 100, "boss"), 0, 30, 0, 0.01F);
}
END_TEST

START_TEST(a_move_hangs_in_the_air_and_a_status_scales_gravity) {
    game *g =
        START(.yaml = SIDE_ROOM(
                  "moves: {hang: {gravity_scale: 0, steps: {wait: 30}}}\nstatuses: {feather: {gravity_scale: 25%}}",
                  "gravity: 400, intro: [{launch: 200}, {wait: 15}, hang, {apply: feather}]"));
    ASSERT_NEAR(place_after(g, 14, "boss"), 0, 37.5F, 0, 0.01F);
    ASSERT_NEAR(place_after(g, 44, "boss"), 0, 37.5F, 0, 0.01F);
    ASSERT_NEAR(place_after(g, 74, "boss"), 0, 25, 0, 0.01F);
}
END_TEST

START_TEST(a_path_has_one_speed_and_fixes_its_points_at_the_start) {
    game *g = START(.yaml = TOP_ROOM("", "intro: [{go: [-5, 10], through: [player], speed: 6}, {cue: there}]"),
                    .script = "1 player move 1 0");
    ASSERT_NEAR(place_after(g, 49, "boss"), 0, 0, 5, 0.01F);
    ASSERT_NEAR(place_after(g, 119, "boss"), -2, 0, 10, 0.01F);
    ck_assert_int_eq(AWAIT(g, BF_EVENT_CUE)->tick, 150);
}
END_TEST

START_TEST(a_curve_passes_its_points_with_no_corner) {
    game *g =
        START(.yaml = TOP_ROOM("", "intro: {go: [10, 0], through: [[5, 5]], curved: true, ease: in_out, for: 100}"));
    ASSERT_NEAR(place_after(g, 0, "boss"), 0, 0, 0, 0.01F);
    bf_vec3 before = place_after(g, 48, "boss"), top = place_after(g, 49, "boss");
    ASSERT_NEAR(top, 5, 0, 5, 0.01F);
    ck_assert(top.x - before.x > 0.2F && top.z - before.z < 0.04F);
    ASSERT_NEAR(place_after(g, 99, "boss"), 10, 0, 0, 0.001F);
}
END_TEST

START_TEST(an_orbit_eases) {
    game *g = START(.yaml = TOP_ROOM("", "intro: {orbit: player, turn: 360, for: 100, ease: in}"));
    ASSERT_NEAR(place_after(g, 49, "boss"), -10, 0, 10, 0.01F);
}
END_TEST

START_TEST(a_dash_bounces_off_wall_ceiling_and_floor) {
    game *g = START(.yaml = SIDE_ROOM("", "gravity: 900, reactions: {when: wall, steps: {cue: bump}},"
                                          "intro: {dash: 230, speed: 84.853, pitch: 45, bounces: true}"));
    ASSERT_NEAR(place_after(g, 119, "boss"), 60, 80, 0, 0.05F);
    ck_assert_float_eq(info_of(g, "boss").facing, 270);
    ASSERT_NEAR(place_after(g, 229, "boss"), -50, 30, 0, 0.05F);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE), 3);
    ASSERT_NEAR(place_after(g, 300, "boss"), -50, 0, 0, 0.05F);
}
END_TEST

START_TEST(a_dash_ends_at_what_it_runs_into) {
    game *g =
        START(.yaml = SIDE_ROOM("", "intro: [{go: [0, 60]}, {dash: 9s, speed: 100, toward: player}, {cue: down}]"));
    ck_assert_int_eq(AWAIT(g, BF_EVENT_CUE)->tick / 2, 30);
    ASSERT_NEAR(info_of(g, "boss").position, 80, 0, 0, 0.05F);
}
END_TEST

START_TEST(an_attack_dashes_any_way_and_promises_it) {
    static const struct {
        const char *dash;
        float x, y;
    } ways[] = {{"attacks.rush.dash={pitch: 90, speed: 200}", 0, 100},
                {"attacks.rush.dash={turn: 180, distance: 40, speed: 80}", -40, 0},
                {"attacks.rush.dash={flies: true, speed: 100}", 40, 30}};
    game *g = START(.yaml = SIDE_ROOM(
                        "signals: {red: {}}\nattacks: {rush: {startup: 5, aim: [40, 30], telegraph: red, hitbox: {}}}",
                        "gravity: 900, intro: rush"),
                    .set = {ways[_i].dash});
    ASSERT_NEAR(place_after(g, 34, "boss"), ways[_i].x, ways[_i].y, 0, 0.01F);
    ASSERT_NEAR(RECORD(g, 0, BF_EVENT_TELEGRAPH_START)->shapes[0].travel, ways[_i].x, ways[_i].y, 0, 0.01F);
    ck_assert(info_of(run_to(g, 99), "boss").grounded);
}
END_TEST

START_TEST(a_chain_follows_its_head_and_shares_its_health) {
    game *g = START(.yaml = TOP_ROOM("", "speed: 6, intro: [{spawn: link, count: 3}, {walk: [12, 0]}]"),
                    .set = {"actors.link={trails: 2, shares_health: true, body: {radius: 1}}"});
    ASSERT_NEAR(place_after(g, 130, "link"), 10, 0, 0, 0.01F);
    ASSERT_NEAR(info_of(g, "link.3").position, 6, 0, 0, 0.01F);
    ck_assert_float_eq(info_of(g, "link.3").facing, 90);
    bf_actor_hit(g->fight, actor_named(g, "player"), actor_named(g, "link.3"), 0, 0, 30);
    bf_actor_leave(g->fight, actor_named(g, "link"));
    ASSERT_NEAR(place_after(g, 131, "link.3"), 8, 0, 0, 0.01F);
    ck_assert(info_of(g, "boss").hp == 70 && info_of(g, "link.3").alive);
}
END_TEST

START_TEST(a_tail_keeps_to_the_circle_that_its_head_goes_round) {
    game *g = START(.yaml = TOP_ROOM("", "intro: [{spawn: link, count: 6}, {orbit: [0, 2], turn: 3600, for: 20s}]"),
                    .set = {"actors.link={trails: 1.2, body: {radius: 0.5}}"});
    bf_vec3 before = place_after(g, 599, "link.6");
    for (int32_t tick = 600; tick < 720; tick++) {
        bf_vec3 tail = place_after(g, tick, "link.6");
        ck_assert_float_eq_tol(hypotf(tail.x, tail.z - 2), 2, 0.1F);
        ck_assert_float_eq_tol(hypotf(tail.x - before.x, tail.z - before.z), 0.105F, 0.01F);
        before = tail;
    }
}
END_TEST

START_TEST(a_slow_turner_steers_in_a_curve_and_still_arrives) {
    game *g = START(.yaml = TOP_ROOM("", "speed: 6, turn_rate: 90, intro: [{steer: [0, -6]}, {cue: there}]"));
    ck_assert_float_gt(place_after(g, 30, "boss").z, 1);
    ck_assert_int_lt(AWAIT(g, BF_EVENT_CUE)->tick, 300);
    ASSERT_NEAR(info_of(g, "boss").position, 0, 0, -6, 0.02F);
}
END_TEST

START_TEST(a_flight_ends_with_its_back_to_the_wall) {
    game *g = START(.yaml = TOP_ROOM("", "speed: 6, intro: [{flee: player, stop_at: 900}, {cue: cornered}]"));
    ck_assert_int_lt(AWAIT(g, BF_EVENT_CUE)->tick, 400);
    ck_assert_float_lt(info_of(g, "boss").position.z, -10);
}
END_TEST

START_TEST(an_actor_with_drag_coasts_on_after_a_dash) {
    game *g = START(.yaml = TOP_ROOM("", "intro: {dash: 0.5s, speed: 8, heading: 90}"),
                    .set = {_i ? "actors.boss.drag=8" : NULL});
    ASSERT_NEAR(place_after(g, 120, "boss"), _i ? 8 : 4, 0, 0, 0.1F);
}
END_TEST

START_TEST(size_and_home_give_way_to_a_files_own_names) {
    game *g = START(.yaml = SIDE_ROOM(
                        "params: {height: 7}",
                        "intro: [{go: [5, 0]}, {cue: a, with: {a: height, b: player.width, c: distance(home)}}]"));
    const bf_value *values = RECORD(run_to(g, 1), 0, BF_EVENT_CUE)->values;
    ck_assert(values[0].value == 7 && values[1].value == 10 && values[2].value == 5);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_tail_keeps_to_the_circle_that_its_head_goes_round);
    tcase_add_test(tests, a_slow_turner_steers_in_a_curve_and_still_arrives);
    tcase_add_test(tests, a_flight_ends_with_its_back_to_the_wall);
    tcase_add_loop_test(tests, an_actor_with_drag_coasts_on_after_a_dash, 0, 2);
    tcase_add_loop_test(tests, acceleration_and_drag_cover_the_same_ground_at_any_rate, 0, 3);
    tcase_add_test(tests, the_stick_accelerates_too);
    tcase_add_test(tests, a_walk_with_acceleration_brakes_and_arrives);
    tcase_add_test(tests, a_chaser_overshoots_and_comes_back);
    tcase_add_test(tests, a_flyer_hovers_over_a_moving_target);
    tcase_add_test(tests, it_keeps_its_distance_both_ways);
    tcase_add_test(tests, it_strafes_round_clockwise);
    tcase_add_test(tests, it_flees_until_it_is_far_enough);
    tcase_add_loop_test(tests, a_throw_flies_until_it_lands_whatever_the_stick_says, 0, 2);
    tcase_add_test(tests, a_thrown_flyer_stops_when_its_time_is_up);
    tcase_add_test(tests, a_move_hangs_in_the_air_and_a_status_scales_gravity);
    tcase_add_test(tests, a_path_has_one_speed_and_fixes_its_points_at_the_start);
    tcase_add_test(tests, a_curve_passes_its_points_with_no_corner);
    tcase_add_test(tests, an_orbit_eases);
    tcase_add_test(tests, a_dash_bounces_off_wall_ceiling_and_floor);
    tcase_add_test(tests, a_dash_ends_at_what_it_runs_into);
    tcase_add_loop_test(tests, an_attack_dashes_any_way_and_promises_it, 0, 3);
    tcase_add_test(tests, a_chain_follows_its_head_and_shares_its_health);
    tcase_add_test(tests, size_and_home_give_way_to_a_files_own_names);
}
