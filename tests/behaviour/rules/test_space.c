// Shots go where they are aimed, shapes are as drawn, and nobody ends up where no actor can be.
#include "stage.h"

#define BOLT "projectiles.bolt={radius: 0.2, speed: 15, damage: 1}"

static const char *const heights[][3] = {
    {"actors.boss.at=[3, 12, 6]", BOSS_DOES("{fire: bolt, toward: nearest(players)}")},
    {"actors.player.at=[0, 12, 0]", BOSS_DOES("{fire: bolt, toward: nearest(players)}")},
    {"actors.boss.at=[9, 0, 18]", BOSS_DOES("{fire: bolt, offset: [1, 2.5, 0], toward: nearest(players)}")},
    {"actors.boss.at=[0, 12, 0]", BOSS_DOES("{fire: bolt, toward: nearest(players)}")},
    {"actors.boss.at=[9, 9, 15]", BOSS_DOES("{fire: bolt, heading: 180}"), "projectiles.bolt.homing=240"},
};

START_TEST(an_aimed_or_homing_shot_hits_from_any_height_to_any_height) {
    ck_assert_double_eq(hp_of(PLAY(200, "", BOLT, heights[_i][0], heights[_i][1], heights[_i][2]), "player"), 99);
}
END_TEST

START_TEST(a_front_shield_stops_only_a_swing_from_the_front) {
    game *g = PLAY(9, "", "actors.player.hurtboxes=[{name: back}, {guard: true, radius: 0.9, arc: 100, height: 2}]",
                   BOSS_DOES("{hitbox: {radius: 5.7, arc: 90, height: 2, damage: 1}}"),
                   _i ? "actors.player.facing=180" : NULL);
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_HIT)->outcome, _i ? BF_OUTCOME_HIT : BF_OUTCOME_BLOCKED);
}
END_TEST

static const char *const toward_nobody[] = {
    BOSS_DOES("{follow: nearest(imp)}"),
    BOSS_DOES("{go: nearest(imp)}"),
    BOSS_DOES("{go: nearest(imp).ahead(2), for: 9}"),
    BOSS_DOES("{walk: nearest(imp), speed: 9}"),
    BOSS_DOES("{orbit: nearest(imp), for: 40}"),
    BOSS_DOES("{go: \"toward(nearest(imp), 3)\"}"),
};

START_TEST(motion_toward_nobody_goes_nowhere) {
    game *g = PLAY(20, "", "actors.imp={hp: 1}", toward_nobody[_i]);
    assert_at(g, "boss", 0, 0, 6);
}
END_TEST

START_TEST(a_victim_stays_where_it_was_held_when_its_grabber_dies) {
    game *g = PLAY(40, "20 claw damage 1", "statuses.held={during: {follow: other.ahead(2)}}",
                   "actors.claw={at: [9, 9], hp: 1, intro: [{apply: held, to: players}]}");
    assert_at(g, "player", 9, 0, 11);
}
END_TEST

START_TEST(nobody_is_neither_near_nor_far) {
    game *g = PLAY(5, "", "actors.imp={hp: 1}",
                   BOSS_DOES("{cue: ping, if: distance(nearest(imp)) < 99}, {cue: ping, if: distance(nearest(imp)) > "
                             "1}, {wait: 1}, {cue: ping, if: not exists(imp)}"));
    ck_assert_str_eq(PINGS(g), "1");
}
END_TEST

START_TEST(a_spawn_and_a_go_end_at_the_nearest_free_place) {
    game *g = PLAY(20, "", "arena.solids={from: [4, 0, -9], to: [12, 9, 9]}",
                   "actors.imp={body: {radius: 0.5, height: 1}}", "actors.wisp={ghost: true}",
                   BOSS_DOES("{spawn: imp, offset: [30, 0]}, {spawn: wisp, at: [5, 0]}, {go: [5, 3], for: 9}"));
    assert_at(g, "imp", -19.5, 0, 6);
    assert_at(g, "wisp", 5, 0, 0);
    assert_at(g, "boss", 3, 0, 3);
}
END_TEST

START_TEST(a_leap_that_is_cut_short_comes_down_unless_the_actor_flies) {
    game *g = PLAY(200, "", BOSS_DOES("{go: [8, 6], for: 40, height: 5}"),
                   "actors.player.intro=[{wait: 20}, {stagger: 5, to: bosses}]", _i ? "actors.boss.flies=true" : NULL);
    ck_assert_float_eq_tol(info_of(g, "boss").position.y, _i ? 5 : 0, 0.05F);
}
END_TEST

START_TEST(a_launch_with_no_gravity_comes_down) {
    game *g = PLAY(5, "", BOSS_DOES("{launch: 6}"), "actors.boss.reactions={when: land, steps: {cue: ping}}");
    ck_assert_float_gt(info_of(g, "boss").position.y, 0);
    AWAIT(g, BF_EVENT_CUE);
    assert_at(g, "boss", 0, 0, 6);
}
END_TEST

static const char *const endless[] = {
    "projectiles.bolt={radius: 0.1, speed: 9, homing: 60}",
    "projectiles.bolt={radius: 0.1, speed: 2, turn_rate: 180}",
    "projectiles.bolt={radius: 0.1, speed: 9, walls: bounce}",
    "projectiles.bolt={radius: 0.1, speed: 2, half_life: 9}",
    "projectiles.bolt={radius: 0.1, speed: 0}",
    "projectiles.bolt={radius: 0.1, speed: 0, gravity: 9, bounce: 100%}",
    "projectiles.bolt={radius: 0.1, speed: 0, hop: {height: 1, period: 30}}",
};

START_TEST(every_projectile_ends) {
    game *g =
        PLAY(600, "", endless[_i], "actors.player.hurtboxes={if: time < 0}", BOSS_DOES("{fire: bolt, heading: 90}"));
    ck_assert_int_eq(shots_in_flight(g), 1);
    ck_assert_int_eq(shots_in_flight(run_to(g, 5 * 60 * 60)), 0);
}
END_TEST

START_TEST(a_slow_straight_shot_lives_until_it_arrives) {
    ck_assert_double_eq(hp_of(PLAY(4000, "", BOLT, "projectiles.bolt.speed=0.1", BOSS_DOES("{fire: bolt}")), "player"),
                        99);
}
END_TEST

START_TEST(an_attack_outranks_its_owners_touch) {
    game *g = PLAY(40, "", "actors.player.mercy=60", "actors.boss.hitboxes={damage: 2}",
                   "attacks.rush={dash: {distance: 12, speed: 30}, damage: 9, hitbox: {}}", BOSS_DOES("rush"));
    ck_assert_double_eq(hp_of(g, "player"), 91);
}
END_TEST

START_TEST(a_flyers_dash_goes_to_its_aim_and_lands) {
    game *g = PLAY(90, "", "actors.boss.at=[0, 8, 6]", "actors.boss.flies=true",
                   "attacks.dive={target: nearest(players), dash: {speed: 20}, damage: 1, hitbox: {}}",
                   BOSS_DOES("dive"), "actors.boss.reactions={when: land, steps: {cue: ping}}");
    assert_at(g, "boss", 0, 0, 0);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE), 1);
    ck_assert_double_eq(hp_of(g, "player"), 99);
}
END_TEST

START_TEST(a_dash_into_a_wall_raises_wall) {
    game *g = PLAY(90, "", "attacks.rush={heading: 90, dash: {speed: 30, distance: 50}}", BOSS_DOES("rush"),
                   "actors.boss.reactions={when: wall, steps: " PING "}");
    assert_at(g, "boss", 19, 0, 6);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE), 1);
}
END_TEST

START_TEST(a_tracking_dash_is_measured_again) {
    game *g = PLAY(
        120, "10 player place 12 0 -10",
        "attacks.rush={target: nearest(players), startup: 30, track: 20, dash: {speed: 30}, damage: 1, hitbox: {}}",
        BOSS_DOES("rush"));
    assert_at(g, "boss", 12, 0, -10);
}
END_TEST

START_TEST(a_solid_ring_holds_an_actor_in) {
    game *g = PLAY(200, "0 player move -1 0", "actors.player.speed=9",
                   "actors.fence={at: [0, 0], solid: true, body: {radius: 9, inner_radius: 8, height: 2}}");
    assert_at(g, "player", -7.5, 0, 0);
}
END_TEST

START_TEST(an_actor_with_no_body_is_stopped_by_a_solid) {
    game *g = PLAY(200, "", "arena.solids={from: [4, 0, -99], to: [5, 3, 99]}",
                   "actors.gnat={at: [0, 2], speed: 9, intro: [{walk: [9, 2]}]}");
    assert_at(g, "gnat", 4, 0, 2);
}
END_TEST

START_TEST(a_game_that_states_no_walls_gets_none) {
    game *g = PLAY(60, "0 player place 500 0 0\n0 boss place 500 0 6", "arena=null", "actors.player.host=[position]",
                   "actors.boss.host=[position]", BOLT, BOSS_DOES("{wait: 2}, {fire: bolt, toward: nearest(players)}"));
    ck_assert_double_eq(hp_of(g, "player"), 99);
}
END_TEST

START_TEST(a_game_that_poses_an_actor_beyond_stated_walls_is_told) {
    game *g = run_to(START(.yaml = stage, .set = {"actors.player.host=[position]"}, .expects_faults = true), 1);
    ck_assert_int_eq(bf_actor_pose(g->fight, actor_named(g, "player"), (bf_vec3){19, 0, 0}, 0), BF_OK);
    ck_assert_int_eq(COUNT(run_to(g, 4), BF_EVENT_FAULT), 0);
    ck_assert_int_eq(bf_actor_pose(g->fight, actor_named(g, "player"), (bf_vec3){90, 0, 0}, 0), BF_OK);
    ck_assert_int_eq(COUNT(run_to(g, 9), BF_EVENT_FAULT, .actor = "player", .reason = BF_REASON_OUTSIDE_ARENA), 1);
}
END_TEST

START_TEST(nobody_has_no_figures_to_compare_and_is_not_in_sight) {
    ck_assert_str_eq(
        PINGS(PLAY(5, "", "actors.imp={hp: 1}",
                   BOSS_DOES("{cue: ping, if: nearest(imp).hp < 5}, {cue: ping, if: sees(nearest(imp))}"))),
        "");
}
END_TEST

START_TEST(an_actor_that_is_placed_inside_a_solid_starts_beside_it) {
    game *g = PLAY(0, "",
                   _i ? "arena.solids={from: [-5, 0, 2], to: [5, 4, 7]}"
                      : "actors.tower={at: [0, 5], solid: true, body: {radius: 2, height: 4}}");
    assert_at(g, "boss", 0, 0, 8);
}
END_TEST

START_TEST(a_solid_capsule_stops_a_walk_and_a_spawn) {
    game *g = PLAY(120, "0 player move 1 0", "actors.player.speed=6",
                   "actors.log={at: [6, 0], solid: true, body: {radius: 1, length: 8}}",
                   "actors.imp={body: {radius: 0.5, height: 2}}", BOSS_DOES("{spawn: imp, at: [6.4, 0]}"));
    assert_at(g, "player", 4.5, 0, 0);
    assert_at(g, "imp", 7.5, 0, 0);
}
END_TEST

START_TEST(an_actor_does_not_fit_through_a_gap_narrower_than_its_body) {
    game *g = PLAY(200, "0 player move 1 0", "actors.player.speed=6",
                   "actors.post={at: [[5, -2.2], [5, 2.4]], solid: true, body: {radius: 2, height: 4}}");
    ck_assert_float_lt(info_of(g, "player").position.x, 5);
}
END_TEST

START_TEST(a_solid_actor_that_lands_on_another_pushes_it_out) {
    game *g = PLAY(60, "", "actors.boss.solid=true", BOSS_DOES("{go: [0, 0.2], for: 20, height: 3}"));
    ck_assert_float_ge(info_of(g, "boss").position.z - info_of(g, "player").position.z, 1.49F);
}
END_TEST

START_TEST(a_dash_that_finds_a_new_target_goes_as_far_as_that_one) {
    game *g = PLAY(30, "", "actors.decoy={team: players, hp: 1, at: [0, 4], lifetime: 5}",
                   "attacks.rush={startup: 10, active: 10, target: nearest(foes), if_lost: retarget, dash: {}}",
                   BOSS_DOES("rush"));
    assert_at(g, "boss", 0, 0, 0);
}
END_TEST

START_TEST(a_tracking_dash_warns_of_its_whole_path) {
    game *g = PLAY(9, "", "signals.beware={promise: none}", BOSS_DOES("rush"),
                   "attacks.rush={startup: 10, active: 10, track: 5, target: nearest(foes), telegraph: beware, "
                   "dash: {distance: 10}, hitbox: {radius: 0.5, delay: 5}}");
    ck_assert_float_eq_tol(RECORD(g, 0, BF_EVENT_TELEGRAPH_START)->shapes[0].travel.z, -10, 0.01F);
}
END_TEST

START_TEST(contact_damage_grows_and_shrinks_with_the_body) {
    game *g = PLAY(20, "", "statuses.big={scale: 7}", BOSS_DOES("{wait: 5}, {apply: big, for: 3}"),
                   "actors.boss.params={girth: 1}",
                   _i ? "actors.boss.hitboxes={damage: 1}" : "actors.boss.hitboxes={damage: 1, radius: girth}");
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT), "5 6 7");
}
END_TEST

START_TEST(a_shot_spawns_at_an_offset_in_its_own_axes) {
    game *g = PLAY(3, "", "actors.imp={hp: 1}", BOSS_DOES("{fire: seed, heading: 90}"),
                   "projectiles.seed={radius: 0.01, speed: 0, steps: {spawn: imp, offset: [0, 2]}}");
    assert_at(g, "imp", 2, 0, 6);
}
END_TEST

#define EASED BOSS_DOES("{fire: bolt}, {redirect: bolt, speed: 12, half_life: 3}")

static const char *const turned_back[][2] = {
    {"projectiles.bolt.if_struck=reflect", "actors.player.intro={hitbox: {radius: 2, for: 30}}"},
    {"arena.solids={from: [-5, 1], to: [5, 2]}"},
    {"actors.player.at=[9, 0]", "arena.size=[40, 20, 16]"},
};

START_TEST(a_shot_that_eases_into_its_speed_can_be_turned_back) {
    game *g = PLAY(160, "", BOLT, EASED, "projectiles.bolt.walls=bounce", "projectiles.bolt.hits=all",
                   "actors.post={team: bosses, hp: 9, at: [0, 7.5], body: {radius: 0.4, height: 2}}",
                   turned_back[_i][0], turned_back[_i][1]);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .attack = "bolt"), 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .attack = "bolt", .target = "player"), 0);
}
END_TEST

START_TEST(a_rider_that_teleports_leaves_its_platform_behind) {
    game *g = PLAY(20, _i ? "5 boss place 0 0 -9" : "", "actors.boss.at=[9, 1, 9]",
                   "actors.lift={at: [9, 0, 9], solid: true, body: {size: [4, 1, 4]}, intro: {go: [-9, 9], speed: 30}}",
                   "arena.solids={from: [-2, -14], to: [2, -11], height: 1}",
                   _i ? NULL : BOSS_DOES("{wait: 5}, {go: [0, 1, -12]}"));
    assert_at(g, "boss", 0, !_i, _i ? -9 : -12);
}
END_TEST

START_TEST(a_hitbox_that_is_switched_off_cuts_no_shot) {
    game *g = PLAY(50, _i ? "0 player damage 60" : "", BOLT, "projectiles.bolt.if_struck=break",
                   BOSS_DOES("{fire: bolt}"), "actors.player.intro={hitbox: {radius: 2, for: 60, if: hp < 50}}");
    ck_assert_int_eq(COUNT(g, BF_EVENT_VANISH), _i);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), !_i);
}
END_TEST

START_TEST(a_hitbox_that_is_switched_off_does_not_clash) {
    game *g = PLAY(9, _i ? "0 player damage 60" : "", BOSS_DOES("{hitbox: {radius: 7, for: 5, clashes: true}}"),
                   "actors.player.intro={hitbox: {radius: 2, for: 60, if: hp < 50}}");
    ck_assert_int_eq(COUNT(g, BF_EVENT_CLASH), _i);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), !_i);
}
END_TEST

static const char *const chosen_by_nobody[] = {
    BOSS_DOES("{go: 'if(nearest(imp).hp == 0, point(5, 0, 5), point(9, 0, 9))'}"),
    BOSS_DOES("{go: {from: [[5, 5]], lowest: distance(nearest(imp))}}"),
};

START_TEST(a_place_that_was_chosen_by_asking_about_nobody_is_still_a_place) {
    game *g = PLAY(1, "", "actors.imp={hp: 1}", chosen_by_nobody[_i]);
    assert_at(g, "boss", 5, 0, 5);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, an_aimed_or_homing_shot_hits_from_any_height_to_any_height, 0, COUNT_OF(heights));
    tcase_add_loop_test(tests, a_front_shield_stops_only_a_swing_from_the_front, 0, 2);
    tcase_add_loop_test(tests, motion_toward_nobody_goes_nowhere, 0, COUNT_OF(toward_nobody));
    tcase_add_test(tests, a_victim_stays_where_it_was_held_when_its_grabber_dies);
    tcase_add_test(tests, nobody_is_neither_near_nor_far);
    tcase_add_test(tests, a_spawn_and_a_go_end_at_the_nearest_free_place);
    tcase_add_loop_test(tests, a_leap_that_is_cut_short_comes_down_unless_the_actor_flies, 0, 2);
    tcase_add_test(tests, a_launch_with_no_gravity_comes_down);
    tcase_add_loop_test(tests, every_projectile_ends, 0, COUNT_OF(endless));
    tcase_add_test(tests, a_slow_straight_shot_lives_until_it_arrives);
    tcase_add_test(tests, an_attack_outranks_its_owners_touch);
    tcase_add_test(tests, a_flyers_dash_goes_to_its_aim_and_lands);
    tcase_add_test(tests, a_dash_into_a_wall_raises_wall);
    tcase_add_test(tests, a_tracking_dash_is_measured_again);
    tcase_add_test(tests, a_solid_ring_holds_an_actor_in);
    tcase_add_test(tests, an_actor_with_no_body_is_stopped_by_a_solid);
    tcase_add_test(tests, a_game_that_states_no_walls_gets_none);
    tcase_add_test(tests, a_game_that_poses_an_actor_beyond_stated_walls_is_told);
    tcase_add_test(tests, nobody_has_no_figures_to_compare_and_is_not_in_sight);
    tcase_add_loop_test(tests, an_actor_that_is_placed_inside_a_solid_starts_beside_it, 0, 2);
    tcase_add_test(tests, a_solid_capsule_stops_a_walk_and_a_spawn);
    tcase_add_test(tests, an_actor_does_not_fit_through_a_gap_narrower_than_its_body);
    tcase_add_test(tests, a_solid_actor_that_lands_on_another_pushes_it_out);
    tcase_add_test(tests, a_dash_that_finds_a_new_target_goes_as_far_as_that_one);
    tcase_add_test(tests, a_tracking_dash_warns_of_its_whole_path);
    tcase_add_loop_test(tests, contact_damage_grows_and_shrinks_with_the_body, 0, 2);
    tcase_add_test(tests, a_shot_spawns_at_an_offset_in_its_own_axes);
    tcase_add_loop_test(tests, a_shot_that_eases_into_its_speed_can_be_turned_back, 0, COUNT_OF(turned_back));
    tcase_add_loop_test(tests, a_rider_that_teleports_leaves_its_platform_behind, 0, 2);
    tcase_add_loop_test(tests, a_hitbox_that_is_switched_off_cuts_no_shot, 0, 2);
    tcase_add_loop_test(tests, a_hitbox_that_is_switched_off_does_not_clash, 0, 2);
    tcase_add_loop_test(tests, a_place_that_was_chosen_by_asking_about_nobody_is_still_a_place, 0,
                        COUNT_OF(chosen_by_nobody));
}
