// Walking, leaping, dashing, falling and being pushed.
#include "support.h"

// The boss runs its intro from tick 0, at the origin and facing +Z. Both walk one unit in ten ticks.
static const char field[] =
    "bossfight: 1\n"
    "include: [std/signals]\n"
    "arena: {size: [40, 20, 40]}\n"
    "attacks: {rush: {startup: 5, dash: {distance: 10, speed: 60}, telegraph: marker, damage: 1, hitbox: {}}}\n"
    "actors:\n"
    "  player: {role: player, hp: 10, at: [10, 0], speed: 6, body: {radius: 0.5, height: 2}}\n"
    "  boss: {role: boss, hp: 10, at: [0, 0], speed: 6, body: {radius: 1, height: 2}}\n";

// From the side, a jump rises 2 units and takes 40 ticks.
static const char stage[] = "bossfight: 1\n"
                            "arena: {size: [40, 20, 2], view: side}\n"
                            "actors:\n"
                            "  player:\n"
                            "    {role: player, hp: 10, at: [0, 0], speed: 6, gravity: 36, body: {size: [1, 2]},\n"
                            "     actions: {jump: {do: {launch: 12}, if: grounded}},\n"
                            "     reactions: [{when: land, steps: {cue: land}}, {when: wall, steps: {cue: wall}}]}\n";

#define INTRO "actors.boss.intro="
#define DONE ", {cue: done}]"

static void assert_at(const game *g, const char *label, bf_vec3 wanted) {
    bf_vec3 at = info_of(g, label).position;
    ck_assert_float_eq_tol(at.x, wanted.x, 0.02F);
    ck_assert_float_eq_tol(at.y, wanted.y, 0.02F);
    ck_assert_float_eq_tol(at.z, wanted.z, 0.02F);
}

// When the step is done, and the pose in which it leaves the boss.
static const struct {
    const char *set[2], *done;
    bf_vec3 at;
    float facing;
} trips[] = {
    {{INTRO "[{walk: [3, 0]}" DONE}, "30", {3, 0, 0}, 90},
    {{INTRO "[{walk: [3, 0], speed: 60, strafe: true}" DONE}, "3", {3, 0, 0}, 0},
    {{INTRO "[{walk: player, stop_at: 6}" DONE}, "40", {4, 0, 0}, 90},
    {{INTRO "[{walk: player, stop_at: 12}" DONE}, "0", {0, 0, 0}, 0},
    {{INTRO "[{walk: player, for: 20}" DONE}, "20", {2, 0, 0}, 90},
    {{INTRO "[{walk: [1, 0], for: 50}" DONE}, "50", {1, 0, 0}, 90},
    {{INTRO "[{walk: [0, 3, 4]}" DONE, "actors.boss.flies=true"}, "50", {0, 3, 4}, 0},
    {{INTRO "[{apply: slow}, {walk: [3, 0]}" DONE, "statuses={slow: {speed_scale: 50%}}"}, "60", {3, 0, 0}, 90},
    {{INTRO "[{go: [-5, 7]}" DONE}, "0", {-5, 0, 7}, 0},
    {{INTRO "[{go: [-6, 8], speed: 30}" DONE}, "20", {-6, 0, 8}, 0},
    {{INTRO "[{go: [-5, 7], for: 13, height: 3}" DONE}, "13", {-5, 0, 7}, 0},
    {{INTRO "[{go: [-99, 0]}" DONE}, "0", {-19, 0, 0}, 0},
    {{INTRO "[{go: [-99, 0]}" DONE, "actors.boss.ghost=true"}, "0", {-99, 0, 0}, 0},
    {{INTRO "[{orbit: [0, 5], for: 30, turn: 90}" DONE}, "30", {-5, 0, 5}, 0},
    {{INTRO "[{orbit: player, for: 30, turn: 90, from: 0, radius: 3}" DONE}, "30", {13, 0, 0}, 0},
    {{INTRO "[{face: player}" DONE}, "0", {0, 0, 0}, 90},
    {{INTRO "[{face: 270, rate: 180}" DONE}, "30", {0, 0, 0}, 270},
    {{INTRO "[{face: player, rate: 60, for: 20}" DONE}, "20", {0, 0, 0}, 20},
    {{INTRO "[rush" DONE}, "15", {0, 0, 10}, 0},
    {{INTRO "[rush" DONE, "attacks.rush.dash.distance=99"}, "24", {0, 0, 19}, 0},
    {{INTRO "[{do: rush, target: player}" DONE, "attacks.rush.dash={speed: 120}"}, "10", {10, 0, 0}, 90},
    {{INTRO "[{launch: 12, forward: 6}, {wait_until: grounded}" DONE, "actors.boss.gravity=36"}, "40", {0, 0, 4}, 0},
    {{INTRO "[{race: [{go: [0, 10], for: 10}, {wait: 4}]}" DONE}, "4", {0, 0, 4}, 0},
    {{INTRO "[{race: [{wait: 4}, {go: [0, 10], for: 10}]}" DONE}, "4", {0, 0, 4}, 0},
    {{INTRO "[{apply: quick}, {wait: 1}, rush" DONE, "statuses={quick: {haste: 1.7}}"}, "10", {0, 0, 10}, 0},
    {{INTRO "[{apply: quick}, {wait: 1}, {go: [3, 4], for: 20}" DONE, "statuses={quick: {haste: 3}}"},
     "8",
     {3, 0, 4},
     0},
    {{INTRO "[{do: rush, target: player}" DONE, "attacks.rush.hitstop=4"}, "19", {10, 0, 0}, 90},
};

START_TEST(a_motion_step_takes_its_time_and_ends_in_its_pose) {
    game *g = run_to(START(.yaml = field, .set = {trips[_i].set[0], trips[_i].set[1]}), 99);
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE), trips[_i].done);
    assert_at(g, "boss", trips[_i].at);
    ck_assert_float_eq_tol(info_of(g, "boss").facing, trips[_i].facing, 0.01F);
}
END_TEST

START_TEST(a_walk_that_cannot_get_there_ends_at_the_wall) {
    game *g = run_to(START(.yaml = field, .set = {INTRO "[{walk: [0, 19.5], speed: 60}" DONE}), 99);
    assert_at(g, "boss", (bf_vec3){0, 0, 19});
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE), 1);
}
END_TEST

START_TEST(a_leap_is_at_its_arc_halfway) {
    game *g =
        run_to(START(.yaml = field, .set = {INTRO "[{go: [0, 8], for: 20, height: 3}]", "actors.boss.gravity=99"}), 9);
    assert_at(g, "boss", (bf_vec3){0, 3, 4});
    ck_assert(!info_of(g, "boss").grounded);
}
END_TEST

START_TEST(a_stagger_stops_a_dash_on_the_spot) {
    game *g = START(.yaml = field,
                    .set = {INTRO "[rush]", "actors.boss.reactions=[{when: timer, after: 9, steps: {stagger: 9}}]"});
    assert_at(run_to(g, 30), "boss", (bf_vec3){0, 0, 4});
}
END_TEST

// The marker is compared with what really happens to players on a grid.
START_TEST(a_dash_hits_exactly_those_in_the_path_that_it_showed) {
    for (int i = 0; i < 35; i++) {
        int column = i % 5, row = i / 5;
        bf_vec3 at = {(float)column * 0.7F - 1.4F, 0, (float)row * 2.2F - 1.9F};
        game *g =
            START(.yaml = field, .set = {INTRO "[rush]", "actors.player.body=null", "attacks.rush.dash.speed=300"});
        place(g, "player", at.x, at.y, at.z);
        const bf_shape *path = &RECORD(run_to(g, 20), 0, BF_EVENT_TELEGRAPH_START)->shapes[0];
        ck_assert_float_eq_tol(path->travel.z, 10, 0.01F);
        ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), bf_shape_touches(path, at, 0));
    }
}
END_TEST

static const struct {
    const char *set[3], *script;
    bf_vec3 at;
} walks[] = {
    {{NULL}, "0 player move 0 0.5", {10, 0, 3}},
    {{NULL}, "0 player move 30 40", {13.6F, 0, 4.8F}},
    {{"actors.player.at=[19, 0]"}, "0 player move 3 4", {19.5F, 0, 4.8F}},
    {{"arena.solids=[{from: [12, -9], to: [13, 9]}]"}, "0 player move 3 4", {11.5F, 0, 4.8F}},
    {{"arena.solids=[{from: [12, 0, -9], to: [12.1, 5, 9]}]", "actors.player.speed=900"},
     "0 player move 1 0",
     {11.5F, 0, 0}},
    {{"actors.boss.solid=true", "actors.player.speed=900"}, "0 player move -1 0", {1.5F, 0, 0}},
    {{"actors.boss.solid=true", "actors.player.speed=12", "actors.player.ghost=true"},
     "0 player move -1 0",
     {-2, 0, 0}},
    {{INTRO "[{knockback: 4, to: players, for: 20}]"}, "0 player move 0 1", {14, 0, 4}},
    {{INTRO "[{knockback: 40, to: players}]"}, "", {19.5F, 0, 0}},
    {{INTRO "[{knockback: 4, to: players, heading: 180}]"}, "", {10, 0, -4}},
    {{INTRO "[{stagger: 30, to: players}]"}, "0 player move 0 1", {10, 0, 3}},
    {{"statuses={wind: {push: [-2, 0]}}", "actors.player.statuses=[wind]"}, "0 player move 0 1", {8, 0, 6}},
    {{"statuses={ice: {traction: 6}}", "actors.player.statuses=[ice]"}, "0 player move 0 1", {10, 0, 3.05F}},
    {{"moves={cast: {steps: {wait: 30}}}", "actors.player.actions={cast: cast}"},
     "0 player move 0 1\n0 player press cast",
     {10, 0, 3}},
    {{"moves={cast: {mobile: true, steps: {wait: 30}}}", "actors.player.actions={cast: cast}"},
     "0 player move 0 1\n0 player press cast",
     {10, 0, 6}},
    {{"attacks.slap={hitstop: 10, hitbox: {radius: 15}}", INTRO "[slap]"}, "0 player move 0 1", {10, 0, 5}},
    {{"attacks.rush.effects={knockback: 3}", INTRO "[rush]"}, "0 player place 0.5 0 5", {3.5F, 0, 5}},
};

START_TEST(a_second_of_walking_ends_where_walls_statuses_and_pushes_put_it) {
    game *g =
        START(.yaml = field, .script = walks[_i].script, .set = {walks[_i].set[0], walks[_i].set[1], walks[_i].set[2]});
    assert_at(run_to(g, 59), "player", walks[_i].at);
}
END_TEST

START_TEST(an_idle_actor_turns_at_its_rate) {
    game *g = START(.yaml = field, .set = {"actors.boss.faces=nearest(players)", "actors.boss.turn_rate=60"});
    ck_assert_float_eq_tol(info_of(run_to(g, 29), "boss").facing, 30, 0.01F);
    ck_assert_float_eq_tol(info_of(run_to(g, 200), "boss").facing, 90, 0.01F);
}
END_TEST

START_TEST(a_jump_has_the_height_and_time_of_its_parabola) {
    game *g = START(.yaml = stage, .script = "0 player press jump\n9 player press jump");
    assert_at(run_to(g, 19), "player", (bf_vec3){0, 2, 0});
    ck_assert_str_eq(TICKS(run_to(g, 99), BF_EVENT_CUE, .name = "land"), "39");
    ck_assert_str_eq(TICKS(g, BF_EVENT_REJECTED), "9");
}
END_TEST

START_TEST(a_fall_is_no_faster_than_its_limit) {
    game *g = START(.yaml = stage, .script = "0 player place 0 18 0", .set = {"actors.player.max_fall=6"});
    float height = info_of(run_to(g, 30), "player").position.y;
    assert_at(run_to(g, 90), "player", (bf_vec3){0, height - 6, 0});
}
END_TEST

START_TEST(a_platform_stops_bears_and_drops_a_walker) {
    game *g = START(.yaml = stage, .script = "0 player move 1 0\n30 player press jump",
                    .set = {"arena.solids=[{from: [2, 0], to: [8, 1]}]"});
    assert_at(run_to(g, 29), "player", (bf_vec3){1.5F, 0, 0});
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE, .name = "wall"), 1);
    bf_actor_info on_top = info_of(run_to(g, 80), "player");
    ck_assert(on_top.position.y == 1 && on_top.grounded);
    ck_assert_float_eq(info_of(run_to(g, 150), "player").position.y, 0);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE, .name = "land"), 2);
}
END_TEST

START_TEST(a_block_knows_when_it_is_bumped_and_stood_on) {
    game *g =
        START(.yaml = stage, .script = "0 player press jump\n50 player place 0 6 0",
              .set = {"actors.block={at: [0, 3], solid: true, body: {size: [1, 1]},"
                      " reactions: [{when: bumped, steps: {cue: bumped}}, {when: stood_on, steps: {cue: stood_on}}]}"});
    assert_at(run_to(g, 99), "player", (bf_vec3){0, 4, 0});
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE, .name = "bumped", .to = 20), 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE, .name = "stood_on"), 1);
}
END_TEST

START_TEST(from_the_side_an_actor_faces_left_or_right_and_its_offsets_follow) {
    game *g =
        START(.yaml = stage, .script = "0 player move -1 1\n10 player press poke",
              .set = {"attacks={poke: {hitbox: {offset: [2, 1], size: [3, 1]}}}", "actors.player.actions.poke=poke"});
    const record *box = RECORD(run_to(g, 10), 0, BF_EVENT_HITBOX_START);
    bf_actor_info player = info_of(g, "player");
    ck_assert(player.facing == 270 && player.position.z == 0);
    ck_assert_float_eq_tol(box->shapes[0].center.x, player.position.x - 2, 0.01F);
    ck_assert(box->shapes[0].center.y == 1 && box->shapes[0].size.z == 3);
}
END_TEST

START_TEST(a_stomp_counts_only_from_above) {
    game *g = START(.yaml = stage, .script = _i ? "0 player place 3 5 0" : "0 player move 1 0",
                    .set = {"actors.player.hitboxes=[{from_above: true, damage: 1}]",
                            "actors.crab={hp: 1, at: [3, 0], body: {size: [1, 1]}}"});
    ck_assert_int_eq(COUNT(run_to(g, 60), BF_EVENT_DEATH), _i);
}
END_TEST

START_TEST(a_follower_is_one_tick_behind) {
    game *g = START(.yaml = field, .script = "0 player move 0 1", .set = {INTRO "[{follow: player}]"});
    assert_at(run_to(g, 29), "boss", (bf_vec3){10, 0, 2.9F});
}
END_TEST

// The stick points between the boss and the way round him, so half of each step is left to slide with.
START_TEST(one_who_slides_round_a_solid_never_sticks_to_it) {
    game *g = START(.yaml = field, .set = {"actors.boss.solid=true", "actors.player.at=[1.5, 0]"});
    for (int32_t tick = 0; tick < 4000; tick++) {
        bf_vec3 was = info_of(g, "player").position;
        bf_actor_move(g->fight, actor_named(g, "player"), was.z * 0.577F - was.x, -was.x * 0.577F - was.z);
        step(g);
        bf_vec3 now = info_of(g, "player").position;
        ck_assert_float_gt((now.x - was.x) * was.z - (now.z - was.z) * was.x, 0.04F);
        ck_assert_float_eq_tol(now.x * now.x + now.z * now.z, 2.25F, 0.001F);
    }
}
END_TEST

START_TEST(velocity_is_read_in_units_a_second) {
    game *g = START(.yaml = field, .script = "0 player move 0 0.5",
                    .set = {INTRO "[{wait: 5}, {cue: probe, with: {v: player.velocity.z}}]"});
    ck_assert_double_eq_tol(RECORD(run_to(g, 5), 0, BF_EVENT_CUE)->values[0].value, 3, 0.01);
}
END_TEST

START_TEST(an_attached_part_moves_and_turns_with_its_owner) {
    game *g = START(.yaml = field, .set = {"actors.arm={attached: true}",
                                           INTRO "[{spawn: arm, offset: [0, 0, 2]}, {wait: 1}, {walk: [9, 0]}]"});
    assert_at(run_to(g, 30), "arm", (bf_vec3){5, 0, 0});
    ck_assert_float_eq(info_of(g, "arm").facing, 90);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_motion_step_takes_its_time_and_ends_in_its_pose, 0, COUNT_OF(trips));
    tcase_add_test(tests, a_walk_that_cannot_get_there_ends_at_the_wall);
    tcase_add_test(tests, a_leap_is_at_its_arc_halfway);
    tcase_add_test(tests, a_stagger_stops_a_dash_on_the_spot);
    tcase_add_test(tests, a_dash_hits_exactly_those_in_the_path_that_it_showed);
    tcase_add_loop_test(tests, a_second_of_walking_ends_where_walls_statuses_and_pushes_put_it, 0, COUNT_OF(walks));
    tcase_add_test(tests, an_idle_actor_turns_at_its_rate);
    tcase_add_test(tests, a_jump_has_the_height_and_time_of_its_parabola);
    tcase_add_test(tests, a_fall_is_no_faster_than_its_limit);
    tcase_add_test(tests, a_platform_stops_bears_and_drops_a_walker);
    tcase_add_test(tests, a_block_knows_when_it_is_bumped_and_stood_on);
    tcase_add_test(tests, from_the_side_an_actor_faces_left_or_right_and_its_offsets_follow);
    tcase_add_loop_test(tests, a_stomp_counts_only_from_above, 0, 2);
    tcase_add_test(tests, a_follower_is_one_tick_behind);
    tcase_add_test(tests, one_who_slides_round_a_solid_never_sticks_to_it);
    tcase_add_test(tests, velocity_is_read_in_units_a_second);
    tcase_add_test(tests, an_attached_part_moves_and_turns_with_its_owner);
}
