// A motion keeps to its speed, and comes to an end where it can go no further.
#include "stage.h"

#define BY_THE_WALL "actors.boss.at=[18.9, 6]"
#define FLIES "actors.boss.flies=true"
#define INERTIA "actors.boss.acceleration=20"
#define FENCE(width) "actors.fence={solid: true, at: [0, 2], body: {size: [" #width ", 3, 1]}}"
#define THEN_PING(step) BOSS_DOES(step ", " PING)

// The boss goes one unit in ten ticks, and its middle can reach 19. `ticks` is the length of the way at that speed.
static const struct {
    const char *set[3];
    int32_t ticks;
    bf_vec3 end;
} blocked[] = {
    {{THEN_PING("{walk: [25, -10]}"), BY_THE_WALL}, 160, {19, 0, -10}},
    {{THEN_PING("{walk: [100, -10]}"), BY_THE_WALL}, 160, {19, 0, -10}},
    {{THEN_PING("{walk: [100, -10], until: hp < 1}"), BY_THE_WALL}, 160, {19, 0, -10}},
    {{THEN_PING("{walk: [100, -10]}"), BY_THE_WALL, INERTIA}, 175, {19, 0, -10}},
    {{THEN_PING("{walk: [100, -30]}"), BY_THE_WALL}, 250, {19, 0, -19}},
    {{THEN_PING("{walk: [25, -10], stop_at: 10}"), BY_THE_WALL}, 80, {19, 0, -2}},
    {{THEN_PING("{face: 80}, {walk: ahead(1000)}")}, 193, {19, 0, 9.35F}},
    {{THEN_PING("{walk: [3, -6]}"), FENCE(20)}, 50, {3, 0, 3.5F}},
    {{THEN_PING("{walk: [8, -6]}"), FENCE(4)}, 150, {8, 0, -6}},
    {{THEN_PING("{walk: [25, 10, 6]}"), BY_THE_WALL, FLIES}, 100, {19, 10, 6}},
    {{THEN_PING("{walk: [5, -3, 6]}"), FLIES}, 50, {5, 0, 6}},
    {{THEN_PING("{walk: [25, -30, -10]}"), BY_THE_WALL, FLIES}, 160, {19, 0, -10}},
    {{THEN_PING("{steer: [100, -10]}"), BY_THE_WALL}, 160, {19, 0, -10}},
    {{THEN_PING("{steer: [100, -10]}"), BY_THE_WALL, INERTIA}, 175, {19, 0, -10}},
    {{THEN_PING("{steer: [5, -3, 6]}"), FLIES}, 50, {5, 0, 6}},
    {{THEN_PING("{flee: player}"), "actors.boss.at=[0, 5, 0]", FLIES}, 120, {0, 17, 0}},
    {{THEN_PING("{flee: [0, 9, 0]}"), "actors.boss.at=[0, 5, 0]", FLIES}, 50, {0, 0, 0}},
};

START_TEST(a_blocked_walker_keeps_its_speed_and_ends_at_the_nearest_place) {
    game *g = PLAY(0, "", "actors.boss.speed=6", blocked[_i].set[0], blocked[_i].set[1], blocked[_i].set[2]);
    int32_t ended = AWAIT(g, BF_EVENT_CUE)->tick;
    ck_assert_int_ge(ended, blocked[_i].ticks - 2);
    ck_assert_int_le(ended, blocked[_i].ticks + 10);
    assert_at(g, "boss", blocked[_i].end.x, blocked[_i].end.y, blocked[_i].end.z);
}
END_TEST

START_TEST(a_walk_along_a_wall_meets_it_once) {
    game *g = PLAY(200, "", "actors.boss.speed=6", BY_THE_WALL, BOSS_DOES("{walk: [100, -10]}"),
                   "actors.boss.reactions={when: wall, steps: " PING "}");
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE), 1);
    assert_at(g, "boss", 19, 0, -10);
}
END_TEST

// A round wall is many flat ones, with a hollow at each join.
START_TEST(a_walk_out_of_a_round_room_ends_in_any_direction) {
    const char *loop = "actors.boss.loop=[[{walk: 'point(40 * sin(turn), 0, 40 * cos(turn))'}, {cue: ping},"
                       " {add: {turn: 37}}, {wait: 1}]]";
    game *g = PLAY(0, "", "arena={radius: 15}", "actors.boss.speed=6", _i % 2 ? INERTIA : "actors.boss.drag=20",
                   "actors.boss.vars={turn: 0}", loop);
    for (int32_t walks = 0, began = 0; walks < 20; walks++) {
        int32_t ended = AWAIT(g, BF_EVENT_CUE)->tick;
        ck_assert_int_gt(ended - began, 70);
        ck_assert_int_lt(ended - began, 130);
        began = ended;
    }
}
END_TEST

// With no inertia it is carried for 0.4 s. With it, it brakes over speed squared by twice the acceleration.
static const struct {
    const char *set[3];
    bf_vec3 end;
} weightless[] = {
    {{BOSS_DOES("{launch: 10}"), FLIES}, {0, 4, 6}},
    {{BOSS_DOES("{launch: 10}"), FLIES, "tick_rate=30"}, {0, 4, 6}},
    {{BOSS_DOES("{launch: 10, forward: 5}"), FLIES}, {0, 4, 4}},
    {{BOSS_DOES("{launch: -5}"), FLIES, "actors.boss.at=[0, 15, 6]"}, {0, 13, 6}},
    {{BOSS_DOES("{launch: 10}"), FLIES, "actors.boss.actions={rest: {wait: 1}}"}, {0, 4, 6}},
    {{BOSS_DOES("{launch: 8, forward: 6}"), FLIES, INERTIA}, {0, 1.93F, 4.55F}},
    {{BOSS_DOES("{launch: 10}"), "actors.boss.gravity=0"}, {0, 4, 6}},
    {{BOSS_DOES("{launch: 0, forward: 5}"), "actors.boss.at=[0, 5, 6]"}, {0, 5, 4}},
    {{BOSS_DOES("{launch: 10}, {wait: 10}, {launch: 0}")}, {0, 0, 6}},
    {{BOSS_DOES("{throw: self, speed: 10, pitch: 90}"), "actors.boss.gravity=0", FLIES}, {0, 4, 6}},
    {{BOSS_DOES("{launch: 100}"), FLIES}, {0, 17, 6}},
    {{BOSS_DOES("{launch: 100}"), FLIES, INERTIA}, {0, 17, 6}},
    {{BOSS_DOES("{throw: self, speed: 100, pitch: 90}"), FLIES}, {0, 17, 6}},
};

START_TEST(a_flight_with_no_gravity_comes_to_rest_under_the_ceiling) {
    game *g = PLAY(60, "", weightless[_i].set[0], weightless[_i].set[1], weightless[_i].set[2]);
    assert_at(g, "boss", weightless[_i].end.x, weightless[_i].end.y, weightless[_i].end.z);
    assert_at(run_to(g, 200), "boss", weightless[_i].end.x, weightless[_i].end.y, weightless[_i].end.z);
}
END_TEST

START_TEST(a_go_with_no_speed_waits_until_it_has_one) {
    game *g = PLAY(19, "", _i ? "actors.boss.vars={pace: -1}" : "actors.boss.vars={pace: 0}",
                   THEN_PING("{go: [6, 6], speed: pace}"),
                   "actors.boss.reactions={when: timer, after: 20, steps: {set: {pace: 6}}}");
    assert_at(g, "boss", 0, 0, 6);
    assert_at(run_to(g, 99), "boss", 6, 0, 6);
    ck_assert_int_ge(EVENT(g, 0, BF_EVENT_CUE)->tick, 80);
}
END_TEST

START_TEST(a_charge_with_no_speed_goes_nowhere_and_ends) {
    game *g = PLAY(20, "", "actors.boss.vars={pace: 0}", THEN_PING("charge"),
                   "attacks.charge={startup: 5, dash: {distance: 10, speed: pace}, damage: 1, hitbox: {}}");
    assert_at(g, "boss", 0, 0, 6);
    ck_assert_double_eq(hp_of(g, "player"), 100);
    ck_assert_str_eq(PINGS(g), "6");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_blocked_walker_keeps_its_speed_and_ends_at_the_nearest_place, 0, COUNT_OF(blocked));
    tcase_add_test(tests, a_walk_along_a_wall_meets_it_once);
    tcase_add_loop_test(tests, a_walk_out_of_a_round_room_ends_in_any_direction, 0, 2);
    tcase_add_loop_test(tests, a_flight_with_no_gravity_comes_to_rest_under_the_ceiling, 0, COUNT_OF(weightless));
    tcase_add_loop_test(tests, a_go_with_no_speed_waits_until_it_has_one, 0, 2);
    tcase_add_test(tests, a_charge_with_no_speed_goes_nowhere_and_ends);
}
