// Tiles, shapes, moving solids and routes.
#include "support.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Twelve tiles wide, so X runs from -96 to 96.
#define SIDE(rows)                                                                                                     \
    "bossfight: 1\narena:\n  view: side\n  tiles:\n    size: 16\n"                                                     \
    "    legend: {D: {tags: [door]}, '~': {tags: [ice]}, w: {kind: region, tags: [water]}}\n"                          \
    "    rows: [" rows "]\n"                                                                                           \
    "projectiles: {shot: {radius: 2, speed: 300, reactions: [{when: wall, steps: {cue: wall}}, {when: land, steps: "   \
    "{cue: land}}]}}\n"                                                                                                \
    "actors:\n"                                                                                                        \
    "  player: {role: player, hp: 9, at: [-70, 16], speed: 120, gravity: 900, body: {size: [12, 20]},\n"               \
    "           actions: {jump: {launch: 330}, down: {drop: true}},\n"                                                 \
    "           reactions: [{when: land, steps: {cue: land}}, {when: wall, steps: {cue: wall}}]}\n"

#define AIR "'............', "
#define FLOOR "'############'"
#define HILL SIDE(AIR AIR "'..../##\\....', '.../####\\...', " FLOOR)
#define DOOR SIDE(AIR AIR "'......D.....', '......D.....', " FLOOR)
#define PIT SIDE(AIR AIR AIR AIR "'#####..#####'")
#define SHELF SIDE(AIR AIR "'.===........', " AIR FLOOR)
#define TROLL "actors.troll={at: [70, 16], speed: 120, gravity: 900, body: {size: [12, 20]}, "

#define ROOM(arena)                                                                                                    \
    "bossfight: 1\narena: " arena "\n"                                                                                 \
    "actors:\n  player: {role: player, hp: 9, at: [0, -5], speed: 6, body: {radius: 0.5, height: 2}}\n"

static void assert_near(const game *g, const char *who, float x, float y, float z) {
    bf_vec3 at = info_of(g, who).position;
    ck_assert_msg(fabsf(at.x - x) < 0.02F && fabsf(at.y - y) < 0.02F && fabsf(at.z - z) < 0.02F, "%s is at %g, %g, %g",
                  who, at.x, at.y, at.z);
}

START_TEST(a_grid_takes_the_place_of_a_kits_size) {
    game *g = START(.yaml = "include: [std/platformer]\n" HILL);
    bf_encounter_info info;
    ck_assert_int_eq(bf_encounter_get(g->encounter, &info), BF_OK);
    ck_assert(info.arena_size.x == 192 && info.arena_size.y == 80);
    bf_terrain_piece pieces[4];
    ck_assert_int_eq(bf_encounter_terrain(g->encounter, (bf_vec3){-47, 17, 0}, (bf_vec3){-33, 31, 0}, pieces, 4), 1);
    ck_assert(pieces[0].corner_count == 3 && pieces[0].a.x == -48 && pieces[0].a.y == 16 && pieces[0].c.y == 32);
    ck_assert_int_eq(bf_encounter_terrain(g->encounter, (bf_vec3){-1e9F, -1e9F, 0}, (bf_vec3){1e9F, 1e9F, 0}, NULL, 0),
                     22);
}
END_TEST

START_TEST(it_crosses_a_hill_at_full_speed_and_never_leaves_the_ground) {
    static const int speeds[] = {30, 120, 500, 1500};
    char speed[64];
    (void)snprintf(speed, sizeof speed, "actors.player.speed=%d", speeds[_i]);
    game *g = START(.yaml = HILL, .script = "0 player move 1 0", .set = {speed});
    float highest = 0;
    for (int32_t tick = 1; - 70 + tick * speeds[_i] / 60 <= 85; tick++) {
        step(g);
        bf_actor_info now = info_of(g, "player");
        ck_assert_msg(now.grounded, "in the air on tick %d", tick);
        ck_assert_float_eq_tol(now.position.x, -70 + (float)(tick * speeds[_i]) / 60, 0.01F);
        highest = fmaxf(highest, now.position.y);
    }
    ck_assert_float_eq_tol(highest, 48, 0.01F);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE), 0);
}
END_TEST

START_TEST(an_actor_that_is_placed_in_a_slope_stands_on_it) {
    assert_near(run_to(START(.yaml = HILL, .script = "0 player place -40 24 0"), 9), "player", -40, 30, 0);
}
END_TEST

START_TEST(a_platform_is_jumped_through_stood_on_and_dropped_through) {
    game *g =
        run_to(START(.yaml = SHELF, .script = "1 player press jump\n60 player press down\n120 player press down"), 59);
    assert_near(g, "player", -70, 48, 0);
    assert_near(run_to(g, 119), "player", -70, 16, 0);
    assert_near(run_to(g, 150), "player", -70, 16, 0);
}
END_TEST

START_TEST(a_pit_kills_unless_a_reaction_brings_the_actor_back) {
    game *g = run_to(START(.yaml = PIT, .script = "0 player place 0 16 0",
                           .set = {_i ? "actors.player.reactions={when: fall, steps: {go: [50, 16]}}" : NULL}),
                     90);
    ck_assert_int_eq(bf_fight_result(g->fight), _i ? BF_RUNNING : BF_DEFEAT);
    if (_i)
        assert_near(g, "player", 50, 16, 0);
}
END_TEST

START_TEST(nothing_is_fast_enough_to_pass_through_a_wall) {
    game *g =
        START(.yaml = DOOR, .script = "0 player move 1 0",
              .set = {"actors.player.speed=900000", "actors.gun={at: [-50, 40], intro: {fire: shot, speed: 900000}}"});
    assert_near(run_to(g, 5), "player", -6, 16, 0);
    ck_assert_float_eq_tol(EVENT(g, 0, BF_EVENT_CUE, .actor = "gun", .name = "wall")->position.x, -2, 0.01F);
}
END_TEST

START_TEST(a_shot_lands_on_a_slope_and_a_marker_lies_on_it) {
    game *g = run_to(
        START(.yaml = HILL,
              .set =
                  {"projectiles.shot.gravity=500",
                   "actors.gun={at: [-40, 70], intro: [{fire: shot, speed: 0}, {cue: mark, at: ground(position)}]}"}),
        60);
    ck_assert_float_eq_tol(EVENT(g, 0, BF_EVENT_CUE, .name = "mark")->position.y, 24, 0.01F);
    ck_assert_float_eq_tol(EVENT(g, 0, BF_EVENT_CUE, .actor = "gun", .name = "land")->position.y, 26, 0.01F);
}
END_TEST

START_TEST(a_door_is_switched_by_a_step_or_the_host_and_is_saved) {
    game *g =
        run_to(START(.yaml = DOOR, .script = "0 player move 1 0",
                     .set = {"actors.lever={at: [50, 16], intro: [{wait: 50}, {terrain: door, present: false}]}"}),
               49);
    assert_near(g, "player", -6, 16, 0);
    uint64_t door = bf_encounter_terrain_tag(g->encounter, name_of(g, "door"));
    ck_assert(door != 0 && bf_fight_terrain_off(run_to(g, 55)->fight) == door);
    static uint8_t bytes[1 << 16];
    bf_fight *twin = bf_fight_create(g->encounter, NULL);
    ck_assert_int_eq(bf_fight_restore(twin, bytes, (size_t)bf_fight_save(g->fight, bytes, sizeof bytes)), BF_OK);
    ck_assert(bf_fight_terrain_off(twin) == door && bf_fight_hash(twin) == bf_fight_hash(g->fight));
    bf_fight_free(twin);
    ck_assert_int_eq(bf_fight_set_terrain(g->fight, name_of(g, "lever"), 1), BF_ERROR_NAME);
    ck_assert_int_eq(bf_fight_set_terrain(g->fight, name_of(g, "door"), 1), BF_OK);
    ck_assert_str_eq(TICKS(run_to(g, 60), BF_EVENT_TERRAIN), "50 56");
    ck_assert_str_eq(TICKS(g, BF_EVENT_CRUSH, .target = "player"), "56");
    assert_near(g, "player", -6, 16, 0);
}
END_TEST

static const struct {
    const char *question;
    bool holds;
} questions[] = {
    {"touching(ice)", true},
    {"touching(door)", false},
    {"touching(water)", true},
    {"tagged_at([8, 20], door)", true},
    {"tagged_at([-8, 20], door)", false},
    {"wall_ahead(70)", true},
    {"wall_ahead(60)", false},
    {"ledge_ahead(30)", true},
    {"ledge_ahead(10)", false},
    {"sees([50, 26])", false},
    {"sees([-10, 26])", true},
    {"free_place([3, 16]).x == -6", true},
};

START_TEST(an_expression_can_ask_about_the_level) {
    char set[160];
    (void)snprintf(set, sizeof set, "actors.player.intro={cue: yes, if: '%s'}", questions[_i].question);
    game *g = run_to(START(.yaml = SIDE(AIR "'......D.....', '.w....D.....', '#~#.########'"), .set = {set}), 1);
    ck_assert_msg(COUNT(g, BF_EVENT_CUE, .name = "yes") == questions[_i].holds, "%s", questions[_i].question);
}
END_TEST

START_TEST(a_walker_jumps_a_pit_or_stops_at_its_edge) {
    game *g = run_to(START(.yaml = PIT, .set = {_i ? TROLL "jump: 330, intro: {walk: player, stop_at: 20}}"
                                                   : TROLL "intro: {walk: player, stop_at: 20}}"}),
                     200);
    ck_assert_int_eq(COUNT(g, BF_EVENT_REJECTED, .reason = BF_REASON_NO_ROUTE), !_i);
    ck_assert_float_eq_tol(info_of(g, "troll").position.x, _i ? -50 : 23, _i ? 0.02F : 2);
    ck_assert_float_eq(info_of(g, "troll").position.y, 16);
}
END_TEST

START_TEST(a_walker_climbs_a_platform_and_drops_from_it) {
    game *g = START(.yaml = SHELF,
                    .set = {TROLL "jump: 330, intro: [{walk: [-56, 48]}, {cue: up}, {walk: [-56, 16]}, {cue: down}]}"});
    ck_assert_float_eq(AWAIT(g, BF_EVENT_CUE, .name = "up")->position.y, 48);
    AWAIT(g, BF_EVENT_CUE, .name = "down");
    assert_near(g, "troll", -56, 16, 0);
}
END_TEST

// The gap in the middle is 1.5 wide, and the way round the end 4.
START_TEST(a_route_fits_the_walker) {
    game *g =
        START(.yaml = ROOM("{size: [24, 24], solids: [{from: [-12, 0], to: [0, 1]}, {from: [1.5, 0], to: [8, 1]}]}"),
              .set = {"actors.ogre={at: [-3, 6], speed: 6, intro: [{walk: player, stop_at: 2}, {cue: there}]}",
                      _i ? "actors.ogre.body={radius: 1}" : "actors.ogre.body={radius: 0.4}"});
    float farthest = 0;
    while (COUNT(g, BF_EVENT_CUE) == 0 && bf_fight_tick(g->fight) < 900) {
        step(g);
        farthest = fmaxf(farthest, info_of(g, "ogre").position.x);
    }
    bf_vec3 at = info_of(g, "ogre").position;
    ck_assert_float_eq_tol(hypotf(at.x, at.z + 5), 2, 0.02F);
    ck_assert(_i ? farthest >= 9 : farthest < 1.5F);
}
END_TEST

START_TEST(a_round_room_holds_actors_in_and_bounces_shots) {
    game *g = START(.yaml = ROOM("{radius: 10}") "projectiles: {ball: {speed: 37, walls: bounce, lifetime: 20s}}\n",
                    .script = "0 player move 1 0.2",
                    .set = {"actors.player.intro={fire: ball, heading: 70}",
                            "actors.player.reactions={when: timer, after: 1, interrupt: []}"});
    for (int tick = 0; tick < 600; tick++) {
        bf_projectile ball;
        step(g);
        ck_assert_int_eq(bf_fight_projectiles(g->fight, &ball, 1), 1);
        ck_assert_float_le(hypotf(ball.position.x, ball.position.z), 10.01F);
    }
    bf_vec3 at = info_of(g, "player").position;
    ck_assert_float_eq_tol(hypotf(at.x, at.z), 9.5F, 0.01F);
    ck_assert_float_eq_tol(at.z / at.x, 0.2F, 0.03F);
}
END_TEST

START_TEST(from_above_it_walks_up_a_ramp_and_drops_off_a_ledge) {
    game *g = START(.yaml = ROOM("{size: [30, 30], solids: [{from: [-2, -3], to: [2, 0], height: 1, ramp: 0}, {from: "
                                 "[-2, 0], to: [2, 4], height: 1}]}"),
                    .script = "0 player move 0 1\n150 player move 0 -1");
    assert_near(run_to(g, 69), "player", 0, 1, 2);
    assert_near(run_to(g, 149), "player", 0, 0, 10);
    assert_near(run_to(g, 300), "player", 0, 0, 4.5F);
}
END_TEST

START_TEST(it_slides_along_a_turned_wall) {
    game *g = run_to(
        START(.yaml = _i ? ROOM("{size: [30, 30], solids: {line: [[-9, -9], [9, 9]]}}") : ROOM("{size: [30, 30]}"),
              .script = "0 player move 0 1",
              .set = {_i ? NULL : "actors.wall={at: [0, 0], facing: 45, solid: true, body: {size: [0.001, 3, 26]}}"}),
        99);
    assert_near(g, "player", 2.854F, 0, 2.146F);
}
END_TEST

START_TEST(a_solid_carries_its_rider_and_crushes_it_against_the_ceiling) {
    game *g = START(.yaml = SIDE(FLOOR ", " AIR AIR AIR FLOOR),
                    .set = {"actors.player.at=[-70, 24]",
                            "actors.lift={at: [-70, 16], solid: true, body: {size: [30, 8]}, intro: [{wait: 2}, {go: "
                            "[-30, 30], for: 20}, {go: [-30, 16], for: 10}, {go: [-30, 46], for: 20}]}"});
    assert_near(run_to(g, 21), "player", -30, 38, 0);
    assert_near(run_to(g, 31), "player", -30, 24, 0);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE, .name = "land"), 0);
    ck_assert_int_eq(AWAIT(g, BF_EVENT_CRUSH, .actor = "lift", .target = "player")->tick, 45);
}
END_TEST

// A game's controller, with a wall at X = 3 and a floor at Y = 1 that the fight does not know.
static void play_as_host(game *g, int32_t ticks) {
    for (int32_t tick = 0; tick < ticks; tick++) {
        int32_t seen = g->count;
        step(g);
        for (; seen < g->count; seen++) {
            const bf_event *e = &g->log[seen].event;
            if (e->type == BF_EVENT_MOVE)
                bf_actor_pose(g->fight, e->actor,
                              (bf_vec3){fminf(e->position.x, 3), fmaxf(e->position.y, 1), e->position.z}, e->facing);
        }
    }
}

START_TEST(a_move_that_the_game_refuses_is_a_wall_or_a_floor) {
    game *g = START(.yaml = ROOM("{size: [30, 30]}"),
                    .set = {"actors.ogre={at: [0, 2, 0], host: [position], speed: 6, gravity: 50, intro: [{walk: [9, "
                            "0]}, {cue: stopped}],"
                            " reactions: [{when: wall, steps: {cue: wall}}, {when: land, steps: {cue: land}}]}"});
    play_as_host(g, 60);
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE, .name = "land"), "15");
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE, .name = "wall"), "33");
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE, .name = "stopped"), "33");
}
END_TEST

START_TEST(a_walker_jumps_round_the_lip_of_a_floating_ledge) {
    char troll[256];
    (void)snprintf(troll, sizeof troll,
                   "actors.troll={at: [80, 32], body: {size: [%d, 19]}, speed: %d, gravity: 900, jump: 520, "
                   "intro: [{walk: player, stop_at: 20}, {cue: arrived}]}",
                   _i % 2 ? 19 : 40, 60 << _i / 2);
    const char *ledge = "bossfight: 1\n"
                        "arena: {view: side, tiles: {size: 32, rows: ['........', '........', '........', '####....',\n"
                        "  '........', '........', '........', '########']}}\n"
                        "actors: {player: {role: player, hp: 1, body: {size: [19, 19]}, at: [-80, 160]}}\n";
    game *g = run_to(START(.yaml = ledge, .set = {troll}), 400);
    ck_assert_float_eq_tol(EVENT(g, 0, BF_EVENT_CUE, .name = "arrived")->position.y, 160, 0.01F);
}
END_TEST

START_TEST(the_game_stops_or_bounces_a_projectile) {
    game *g = run_to(START(.yaml = PIT, .set = {"actors.gun={at: [-50, 40], intro: {fire: shot}}"}), 3);
    bf_projectile shot;
    bf_shape drawn;
    bf_vec3 wall = {-31, 40, 0};
    ck_assert_int_eq(bf_fight_projectiles(g->fight, &shot, 1), 1);
    ck_assert_int_eq(_i ? bf_projectile_bounce(g->fight, shot.id, wall, (bf_vec3){-1, 0, 0})
                        : bf_projectile_stop(g->fight, shot.id, wall),
                     BF_OK);
    ck_assert_float_eq(EVENT(run_to(g, 6), 0, BF_EVENT_CUE, .actor = "gun", .name = "wall")->position.x, -31);
    ck_assert_int_eq(bf_fight_projectile_shapes(g->fight, &drawn, 1), _i);
    if (_i)
        ck_assert(drawn.center.x == -46 && drawn.travel.x == -5 && drawn.radius == 2);
    else
        ck_assert_int_eq(bf_projectile_stop(g->fight, shot.id, wall), BF_ERROR_STALE);
}
END_TEST

START_TEST(an_animator_gets_the_velocity_and_the_innermost_move) {
    game *g =
        run_to(START(.yaml = ROOM("{size: [30, 30]}") "moves: {rush: [{wait: 4}, stride], stride: {walk: [9, -5]}}\n",
                     .set = {"actors.player.intro=rush"}),
               9);
    bf_animation now;
    ck_assert_int_eq(bf_actor_animation(g->fight, actor_named(g, "player"), &now), BF_OK);
    ck_assert(now.move == name_of(g, "stride") && now.move_ticks == 6 && now.clock_rate == 1 && now.hitstop == 0);
    ck_assert_float_eq_tol(now.velocity.x, 6, 0.01F);
    bf_vec3 low, high;
    bf_shape swing = {.kind = BF_SHAPE_BOX, .center = {1, 2, 0}, .facing = 90, .size = {2, 4, 6}, .travel = {-5, 0, 0}};
    ck_assert_int_eq(bf_shape_bounds(&swing, &low, &high), BF_OK);
    ck_assert(low.x == -7 && high.x == 4 && low.y == 0 && high.y == 4 && low.z == -1);
}
END_TEST

START_TEST(a_games_own_level_costs_a_copy_nothing) {
    enum { WIDE = 1000 };
    static uint8_t cells[WIDE * WIDE];
    static char tiles[WIDE * WIDE + 8 * WIDE];
    char polygons[128];
    memset(cells + (size_t)(WIDE - 1) * WIDE, 7, WIDE);
    ck_assert_int_lt(bf_override_tiles(cells, WIDE, WIDE, ".#", tiles, sizeof tiles), sizeof tiles);
    ck_assert_int_gt(bf_override_polygons((const float[]){0, 16, 10.5F, 16, 0, 60}, (const int32_t[]){3}, 1, polygons,
                                          sizeof polygons),
                     0);
    game *g = START(.yaml = PIT, .script = "0 player move 1 0", .set = {tiles, polygons});
    assert_near(run_to(g, 60), "player", -6, 16, 0);
    ck_assert_uint_eq(bf_fight_state_size(g->fight), bf_fight_state_size(START(.yaml = PIT)->fight));
}
END_TEST

static void set_in_tiles(game *g, const uint8_t *cells) {
    bf_encounter *level = bf_encounter_with_tiles(g->encounter, cells, 12, 3, ".#", NULL);
    ck_assert_int_eq(bf_fight_reload(g->fight, level), BF_OK);
    bf_encounter_free(g->encounter);
    g->encounter = level;
}

START_TEST(a_game_gives_its_tiles_and_then_changes_one) {
    uint8_t cells[3 * 12] = {[12 + 6] = 1};
    memset(cells + 24, 1, 12);
    game *g = START(.yaml = SIDE(FLOOR), .script = "0 player move 1 0", .set = {"arena.tiles.rows=host"});
    set_in_tiles(g, cells);
    assert_near(run_to(g, 60), "player", -6, 16, 0);
    cells[12 + 6] = 0;
    set_in_tiles(g, cells);
    assert_near(run_to(g, 70), "player", 14, 16, 0);
    cells[12 + 6] = cells[12 + 7] = 1;
    set_in_tiles(g, cells);
    assert_near(g, "player", 14, 32, 0);

    bf_diagnostics problems;
    char text[200], cut[20];
    ck_assert_ptr_null(bf_encounter_with_tiles(START(.yaml = ROOM("{}"))->encounter, cells, 12, 3, ".#", &problems));
    ck_assert_int_eq(bf_diagnostics_format(&problems, cut, sizeof cut),
                     bf_diagnostics_format(&problems, text, sizeof text));
    ck_assert_msg(strstr(text, ":2:8: error: to take a game's tiles") && strlen(cut) == 19, "%s", text);
    bf_diagnostics_free(&problems);
}
END_TEST

#define WALL SIDE(AIR AIR "'......#.....', '......#.....', " FLOOR)

// The wall's face is at X = 16. The second ball starts sunk into the floor.
START_TEST(a_projectile_meets_a_wall_with_its_front) {
    static const struct {
        const char *shape;
        float stops_at;
    } kinds[] = {{"radius: 8", 24}, {"radius: 30", 46}, {"radius: 2, length: 30", 31}, {"size: [12, 4]", 22}};
    char shot[200];
    (void)snprintf(shot, sizeof shot,
                   "projectiles.ball={%s, speed: 200, damage: 1, reactions: {when: wall, steps: {cue: wall}}}",
                   kinds[_i].shape);
    game *g =
        START(.yaml = WALL, .set = {shot, "actors.player.at=[-6, 16]", TROLL "facing: 270, intro: {fire: ball}}"});
    ck_assert_float_eq_tol(EVENT(run_to(g, 60), 0, BF_EVENT_CUE, .actor = "troll")->position.x, kinds[_i].stops_at,
                           0.01F);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), 0);
}
END_TEST

START_TEST(a_walker_jumps_little_higher_than_it_must) {
    game *g = START(.yaml = SIDE(AIR AIR AIR "'######......', " FLOOR),
                    .set = {"actors.player.at=[-70, 32]", TROLL "jump: 600, intro: {walk: player, stop_at: 20}}"});
    float highest = 0;
    for (int tick = 0; tick < 120; tick++)
        highest = fmaxf(highest, info_of(run_to(g, tick), "troll").position.y);
    assert_near(g, "troll", -50, 32, 0);
    ck_assert_float_lt(highest, 16 + 40); // at its best it would rise by 200
}
END_TEST

START_TEST(a_walker_whose_jumps_keep_failing_gives_up) {
    game *g = START(.yaml = SIDE(AIR AIR "'######......', '######......', " FLOOR),
                    .set = {"actors.player.at=[-70, 48]", "statuses.gale={push: [200, 0]}",
                            TROLL "jump: 330, intro: {walk: player}, reactions: {when: timer, every: 1, if: not "
                                  "grounded, steps: {apply: gale, for: 2}}}"});
    ck_assert_int_eq(COUNT(run_to(g, 900), BF_EVENT_REJECTED, .reason = BF_REASON_NO_ROUTE), 1);
}
END_TEST

START_TEST(a_tile_places_an_actor_after_those_of_its_own_list) {
    game *g = START(.yaml = SIDE(AIR "'.m..........', '.........i..', '##B#########'") "  imp: {at: [5, 70]}\n",
                    .set = {"arena.tiles.legend={i: {actor: imp}, m: {actor: imp}, B: {actor: imp, kind: solid}}"});
    run_to(g, 0);
    ck_assert_int_eq(COUNT(g, BF_EVENT_SPAWN, .name = "imp"), 4);
    assert_near(g, "imp", 5, 70, 0);
    assert_near(g, "imp.2", -72, 32, 0);
    assert_near(g, "imp.3", -56, 16, 0);
    assert_near(g, "imp.4", 56, 16, 0);
    bf_actor_move(g->fight, actor_named(g, "player"), 1, 0);
    assert_near(run_to(g, 120), "player", 90, 16, 0); // over the solid tile, and through the empty one
}
END_TEST

START_TEST(from_above_a_placed_actor_is_in_the_middle_of_its_tile) {
    game *g =
        START(.yaml = ROOM(
                  "{tiles: {size: 4, rows: ['..i', '...', '...'], legend: {i: {actor: imp}}}}") "  imp: {hp: 1}\n");
    assert_near(run_to(g, 0), "imp", 4, 0, 4);
}
END_TEST

#define TIMES_16(text) text text text text text text text text text text text text text text text text

static const struct {
    const char *yaml, *message;
    int32_t line;
} mistakes[] = {
    {SIDE(AIR "\n      '###########'"), "this row has 11 tiles, but the first has 12", 8},
    {SIDE(AIR "\n      '#####?######'"), "tile 6 of this row, '?', is not in the legend", 8},
    {SIDE(AIR "'.#..........', " FLOOR), "inside a wall; the surface above it is at a height of 32", 10},
    {ROOM("{solids: {polygon: [[0, 0], [4, 4], [4, 0], [0, 4]]}}"), "this polygon crosses itself", 2},
    {ROOM("{solids: {polygon: [[0, 0], [1, 1], [2, 2]]}}"), "has no inside", 2},
    {ROOM("{tiles: {size: 9000, rows: ['..']}}"), "is too large", 2},
    {ROOM("{tiles: {size: 9, rows: ['.=']}}"), "needs `view: side`", 2},
    {ROOM("{tiles: {size: 20, rows: ['.'], legend: {p: {actor: playr}}}}"), "did you mean 'player'", 2},
    {ROOM("{tiles: {size: 20, rows: ['p'], legend: {p: {actor: [player]}}}}"), "found a list", 2},
    {ROOM("{tiles: {size: 1, legend: {p: {actor: player}}, rows: [&r " TIMES_16(TIMES_16("p")) TIMES_16(", *r") "]}}"),
     "more than 4095 actors", 2},
    {ROOM("{radius: 9}") "won_by: end\n", "no step is `end: victory`", 5},
    {ROOM("{radius: 4}"), "outside the", 4},
    {DOOR "  lever: {intro: {terrain: dor, present: false}}\n", "did you mean 'door'", 13},
};

START_TEST(bad_terrain_gets_a_located_error) {
    bf_diagnostics problems;
    ck_assert_ptr_null(
        bf_encounter_load_memory(mistakes[_i].yaml, strlen(mistakes[_i].yaml), "test.yaml", NULL, &problems));
    ck_assert_msg(strstr(problems.items[0].message, mistakes[_i].message), "%s", problems.items[0].message);
    ck_assert_int_eq(problems.items[0].line, mistakes[_i].line);
    bf_diagnostics_free(&problems);
}
END_TEST

static uint32_t draw(uint32_t *stream, uint32_t count) {
    *stream = *stream * 1664525U + 1013904223U;
    return (*stream >> 16) % count;
}

// Whether a point is in a solid tile or under a slope, by plain arithmetic.
static bool is_in_rock(const char *cells, int side, float u, float w) {
    int column = (int)floorf(u / 16), row = (int)floorf(w / 16);
    float across = u - (float)column * 16, up = w - (float)row * 16;
    char tile = cells[(side - 1 - row) * side + column];
    return tile == '#' || (tile == '/' && up < across) || (tile == '\\' && up < 16 - across);
}

START_TEST(in_any_cave_nobody_is_ever_inside_the_rock) {
    enum { SIZE = 12 };
    uint32_t stream = (uint32_t)_i + 1;
    char cells[SIZE * SIZE], tiles[512], speed[64];
    uint8_t indices[SIZE * SIZE];
    static const char letters[] = "#......./\\=";
    for (int i = 0; i < SIZE * SIZE; i++) {
        bool is_edge = i < SIZE || i >= SIZE * (SIZE - 1) || i % SIZE == 0 || i % SIZE == SIZE - 1;
        indices[i] = (uint8_t)(is_edge ? 0 : i % SIZE == 1 ? 1 : draw(&stream, sizeof letters - 1));
        cells[i] = letters[indices[i]];
    }
    ck_assert_int_gt(bf_override_tiles(indices, SIZE, SIZE, letters, tiles, sizeof tiles), 0);
    (void)snprintf(speed, sizeof speed, "actors.player.speed=%u", 40 << draw(&stream, 6));
    const char *troll = "actors.troll={at: [-72, 16], speed: 120, gravity: 900, jump: 330, body: {size: [10, 12]}, "
                        "loop: [[{walk: player}, {wait: 9}]]}";
    game *g = START(.yaml = PIT,
                    .set = {tiles, speed, "actors.player.at=[-72, 16]", "actors.player.body={size: [10, 12]}", troll});
    for (int tick = 0; tick < 600; tick++) {
        if (draw(&stream, 20) == 0)
            bf_actor_move(g->fight, actor_named(g, "player"), (float)draw(&stream, 3) - 1, 0);
        if (draw(&stream, 15) == 0)
            press(g, "player", draw(&stream, 4) ? "jump" : "down");
        step(g);
        for (int i = 0; i < 8; i++) {
            bf_vec3 at = info_of(g, i < 4 ? "player" : "troll").position;
            ck_assert_msg(
                !is_in_rock(cells, SIZE, at.x + 96 + (i % 2 ? 4.99F : -4.99F), at.y + (i / 2 % 2 ? 11.99F : 0.01F)),
                "tick %d: %g, %g in %s", tick, at.x, at.y, tiles);
        }
    }
}
END_TEST

START_TEST(an_empty_tile_is_empty_whatever_its_polygon) {
    game *g =
        START(.yaml = "bossfight: 1\narena: {tiles: {size: 2, rows: ['.o.'], "
                      "legend: {o: {polygon: [[0, 0], [2, 0], [2, 2], [0, 2]]}}}}\n"
                      "actors: {boss: {at: [-2, 0], body: {radius: 0.5}, intro: {dash: 1s, speed: 4, heading: 90}}}\n",
              .set = {"arena.tiles.legend.o.kind=empty"});
    ck_assert_float_eq_tol(info_of(run_to(g, 70), "boss").position.x, 2, 0.01F);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_walker_jumps_round_the_lip_of_a_floating_ledge, 0, 6);
    tcase_add_test(tests, a_grid_takes_the_place_of_a_kits_size);
    tcase_add_loop_test(tests, it_crosses_a_hill_at_full_speed_and_never_leaves_the_ground, 0, 4);
    tcase_add_test(tests, an_actor_that_is_placed_in_a_slope_stands_on_it);
    tcase_add_test(tests, a_platform_is_jumped_through_stood_on_and_dropped_through);
    tcase_add_loop_test(tests, a_pit_kills_unless_a_reaction_brings_the_actor_back, 0, 2);
    tcase_add_test(tests, nothing_is_fast_enough_to_pass_through_a_wall);
    tcase_add_test(tests, a_shot_lands_on_a_slope_and_a_marker_lies_on_it);
    tcase_add_test(tests, a_door_is_switched_by_a_step_or_the_host_and_is_saved);
    tcase_add_loop_test(tests, an_expression_can_ask_about_the_level, 0, COUNT_OF(questions));
    tcase_add_loop_test(tests, a_walker_jumps_a_pit_or_stops_at_its_edge, 0, 2);
    tcase_add_test(tests, a_walker_climbs_a_platform_and_drops_from_it);
    tcase_add_loop_test(tests, a_route_fits_the_walker, 0, 2);
    tcase_add_test(tests, a_round_room_holds_actors_in_and_bounces_shots);
    tcase_add_test(tests, from_above_it_walks_up_a_ramp_and_drops_off_a_ledge);
    tcase_add_loop_test(tests, it_slides_along_a_turned_wall, 0, 2);
    tcase_add_test(tests, a_solid_carries_its_rider_and_crushes_it_against_the_ceiling);
    tcase_add_test(tests, a_move_that_the_game_refuses_is_a_wall_or_a_floor);
    tcase_add_loop_test(tests, the_game_stops_or_bounces_a_projectile, 0, 2);
    tcase_add_test(tests, an_animator_gets_the_velocity_and_the_innermost_move);
    tcase_add_test(tests, a_games_own_level_costs_a_copy_nothing);
    tcase_add_test(tests, a_game_gives_its_tiles_and_then_changes_one);
    tcase_add_loop_test(tests, a_projectile_meets_a_wall_with_its_front, 0, 4);
    tcase_add_test(tests, a_walker_jumps_little_higher_than_it_must);
    tcase_add_test(tests, a_walker_whose_jumps_keep_failing_gives_up);
    tcase_add_test(tests, a_tile_places_an_actor_after_those_of_its_own_list);
    tcase_add_test(tests, from_above_a_placed_actor_is_in_the_middle_of_its_tile);
    tcase_add_loop_test(tests, bad_terrain_gets_a_located_error, 0, COUNT_OF(mistakes));
    tcase_add_loop_test(tests, in_any_cave_nobody_is_ever_inside_the_rock, 0, 40);
    tcase_add_test(tests, an_empty_tile_is_empty_whatever_its_polygon);
}
