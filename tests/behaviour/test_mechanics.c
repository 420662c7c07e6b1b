// Staples of boss design: charms, dispels, soaks, sight, riding parts, beams seen from the side, and variants.
#include "support.h"

#define INTRO "actors.boss.intro="

static const char raid[] = "bossfight: 1\n"
                           "arena: {size: [60, 10, 60]}\n"
                           "attacks:\n"
                           "  swing: {hitbox: {radius: 20}, damage: 1}\n"
                           "  bolt: {target: nearest(players), hits: target, startup: 10, damage: 7}\n"
                           "  meteor: {startup: 10, damage: 12, split: true, hitbox: {at: [0, 6], radius: 3}}\n"
                           "defences: {parry: {windows: {outcome: perfect, for: 30}}}\n"
                           "statuses:\n"
                           "  charmed: {team: bosses}\n"
                           "  mad: {team: loners}\n"
                           "  hex: {tags: [curse]}\n"
                           "  doom: {tags: [curse, magic]}\n"
                           "  venom: {tags: [poison]}\n"
                           "  blessing: {amount: 2}\n"
                           "actors:\n"
                           "  player: {role: player, hp: 100, at: [[0, 5], [1, 6], [-1, 6]], body: {radius: 0.5},\n"
                           "           actions: {swing: swing, parry: parry}}\n"
                           "  boss: {role: boss, hp: 100, at: [0, 0], body: {radius: 0.5}, speed: 6}\n";

#define RAID(...) START(.yaml = raid, __VA_ARGS__)

static const char *team_after(game *g, int32_t tick) {
    return text_of(g, info_of(run_to(g, tick), "player").team);
}

START_TEST(a_charmed_player_fights_for_the_boss_until_the_charm_ends) {
    game *g = run_to(RAID(.set = {INTRO "[{apply: charmed, to: nearest(players), for: 20}, {wait: 7}, swing]"},
                          .script = "5 player press swing\n25 player press swing"),
                     30);
    ck_assert_str_eq(TICKS(g, BF_EVENT_DAMAGE, .actor = "player", .target = "player.2"), "5");
    ck_assert_str_eq(TICKS(g, BF_EVENT_DAMAGE, .actor = "player", .target = "boss"), "25");
    ck_assert_str_eq(TICKS(g, BF_EVENT_DAMAGE, .actor = "boss"), "7 7");
    ck_assert_double_eq(info_of(g, "player").hp, 100);
}
END_TEST

START_TEST(of_two_charms_the_newer_holds_then_the_one_that_is_left_then_neither) {
    game *g = RAID(.set = {_i ? "actors.player.intro=[{apply: charmed, for: 30}, {wait: 5}, {apply: mad, for: 10}]"
                              : "actors.player.intro=[{apply: charmed, for: 15}, {wait: 5}, {apply: mad, for: 25}]"});
    ck_assert_str_eq(team_after(g, 4), "bosses");
    ck_assert_str_eq(team_after(g, 5), "loners");
    ck_assert_str_eq(team_after(g, 15), _i ? "bosses" : "loners");
    ck_assert_str_eq(team_after(g, 29), _i ? "bosses" : "loners");
    ck_assert_str_eq(team_after(g, 30), "players");
}
END_TEST

static const struct {
    const char *step;
    bool ends[4]; // hex, doom, venom, blessing
} dispels[] = {
    {INTRO "[{wait: 5}, {clear: all, tags: curse, from: players}]", {true, true, false, false}},
    {INTRO "[{wait: 5}, {clear: all, tags: [magic, poison], from: players}]", {false, true, true, false}},
    {INTRO "[{wait: 5}, {clear: all, from: players}]", {true, true, true, true}},
    {INTRO "[{wait: 5}, {clear: all}]", {false, false, false, false}},
};

START_TEST(a_dispel_ends_the_statuses_with_its_tags_and_no_others) {
    static const char *const statuses[] = {"hex", "doom", "venom", "blessing"};
    game *g = run_to(RAID(.set = {dispels[_i].step, "actors.player.statuses=[hex, doom, venom, blessing]"}), 10);
    for (int i = 0; i < COUNT_OF(statuses); i++)
        ck_assert_str_eq(TICKS(g, BF_EVENT_STATUS_END, .name = statuses[i]), dispels[_i].ends[i] ? "5 5 5" : "");
}
END_TEST

START_TEST(a_spell_with_no_hitbox_lands_on_its_target_alone_wherever_that_goes) {
    static const char *const escapes[] = {"", "5 player place 25 0 -25\n5 player.2 place 0 0 5",
                                          "10 player place 25 8 -25"};
    game *g = run_to(RAID(.set = {INTRO "[bolt]"}, .script = escapes[_i]), 30);
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT), "10");
    ck_assert_double_eq(info_of(g, "player").hp, 93);
}
END_TEST

START_TEST(a_spell_with_no_hitbox_can_be_deflected) {
    game *g = run_to(RAID(.set = {INTRO "[bolt]"}, .script = "5 player press parry"), 30);
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT, .outcome = BF_OUTCOME_PERFECT), "10");
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE), 0);
}
END_TEST

START_TEST(a_spell_with_no_hitbox_hits_nobody_once_its_target_has_left) {
    game *g = run_to(RAID(.set = {INTRO "[bolt]"}, .script = "5 player leave\n5 player.2 place 0 0 5"), 30);
    ck_assert_str_eq(TICKS(g, BF_EVENT_ATTACK_START), "0");
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), 0);
}
END_TEST

static const struct {
    double lost[3];
    const char *set, *script;
} soaks[] = {
    {{4, 4, 4}, NULL, ""},
    {{0, 6, 6}, NULL, "9 player place 20 0 0"},
    {{0, 0, 12}, NULL, "9 player place 20 0 0\n9 player.2 place 20 0 0"},
    {{12, 12, 12}, "attacks.meteor.split=false", ""},
    {{2, 2, 2}, "actors.player.resist={others: 50%}", ""},
    // Heads are counted, not the shapes that touch.
    {{4, 4, 4}, "actors.player.hurtboxes=[{radius: 0.2}, {radius: 0.4}]", ""},
    {{4, 4, 4}, "attacks.meteor.hitbox=[{at: [0, 6], radius: 3}, {at: [0, 5], radius: 0.2}]", ""},
    // A latecomer is alone on its tick.
    {{12, 6, 6}, "attacks.meteor.active=5", "0 player place 20 0 0\n12 player place 0 0 5"},
};

START_TEST(split_damage_is_shared_among_those_touched_on_the_tick) {
    static const char *const players[] = {"player", "player.2", "player.3"};
    game *g = run_to(RAID(.set = {INTRO "[meteor]", soaks[_i].set}, .script = soaks[_i].script), 30);
    for (int i = 0; i < COUNT_OF(players); i++)
        ck_assert_double_eq(100 - info_of(g, players[i]).hp, soaks[_i].lost[i]);
}
END_TEST

START_TEST(an_aura_hits_each_again_counting_from_that_ones_last_hit) {
    game *g = RAID(.set = {"actors.boss.hitboxes={radius: 10, every: 20, damage: 1}"},
                   .script = "0 player place 20 0 0\n17 player place 0 0 5\n"
                             "5 player.3 place 20 0 0\n10 player.3 place 0 0 5\n"
                             "25 player.3 place 20 0 0\n45 player.3 place 0 0 5");
    ck_assert_str_eq(TICKS(run_to(g, 70), BF_EVENT_HIT, .target = "player"), "17 37 57");
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT, .target = "player.2"), "0 20 40 60");
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT, .target = "player.3"), "0 20 45 65");
}
END_TEST

static const struct {
    bool sheltered;
    const char *cover;
} covers[] = {
    {true, "arena.solids=[{from: [-1, 0, 2], to: [1, 5, 3]}]"},
    {true, "actors.ice={at: [0, 3], solid: true, body: {size: [2, 5, 1]}}"},
    {true, "actors.ice={at: [0, 3], solid: true, body: {radius: 1, height: 5}}"},
    {false, "actors.ice={at: [0, 3], body: {size: [2, 5, 1]}}"},
    {false, "arena.solids=[{from: [-1, 0, 7], to: [1, 5, 8]}]"},
    {false, "arena.solids=[{from: [-1, 0, 2], to: [1, 0.2, 3]}]"},
    {false, "actors.boss.solid=true"},
    {false, "actors.player.solid=true"},
};

START_TEST(a_blast_that_needs_sight_spares_only_those_behind_a_solid) {
    game *g =
        RAID(.set = {covers[_i].cover, "actors.boss.intro=[swing]", "attacks.swing.hitbox.if=sees(other)",
                     "actors.player.at=[[0, 5], [8, 0]]", "actors.player.body.height=2", "actors.boss.body.height=2"});
    ck_assert_int_eq(COUNT(run_to(g, 5), BF_EVENT_HIT, .target = "player"), !covers[_i].sheltered);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .target = "player.2"), 1);
}
END_TEST

#define HORN "actors.horn={hp: 5, attached: true}"
#define HORNED(steps) INTRO "[{spawn: horn, offset: [1, 2]}, " steps "]"

static void assert_pose(const game *g, const char *label, float x, float z, float facing) {
    bf_actor_info info = info_of(g, label);
    ck_assert_float_eq_tol(info.position.x, x, 0.01F);
    ck_assert_float_eq_tol(info.position.z, z, 0.01F);
    ck_assert_float_eq_tol(info.facing, facing, 0.01F);
}

// The horn is 1 to the right of its owner and 2 ahead.
static const struct {
    const char *intro, *script;
    int32_t tick;
    float x, z, facing;
} rides[] = {
    {HORNED("{walk: [0, -20], strafe: true}"), "", 0, 1, 1.9F, 0},
    {HORNED("{wait: 5}, {walk: [0, -20], strafe: true}"), "", 34, 1, -1, 0},
    {HORNED("{wait: 5}, {walk: [20, 0]}"), "", 34, 5, -1, 90},
    {HORNED("{wait: 5}, {face: 180}"), "", 5, -1, -2, 180},
    {HORNED("{wait: 5}, {face: 170, rate: 60}"), "", 94, 2, -1, 90},
    {HORNED("{repeat: 360, do: [{wait: 1}, {face: facing + 7}]}, {face: 90}"), "", 400, 2, -1, 90},
    {HORNED("{wait: 5}, {go: [-10, 10]}"), "", 5, -9, 12, 0},
    {HORNED("{wait: 5}, {go: [-10, 10]}, {face: 90}"), "", 5, -8, 9, 90},
    {HORNED("{wait: 5}, {go: [0, 29]}"), "", 9, 1, 31, 0},
    {HORNED("{wait: 5}"), "5 boss place -10 0 10\n5 boss face 90", 5, -8, 9, 90},
};

START_TEST(an_attached_part_keeps_its_place_as_its_owner_walks_turns_and_blinks) {
    game *g = run_to(RAID(.set = {HORN, rides[_i].intro}, .script = rides[_i].script), rides[_i].tick);
    assert_pose(g, "horn", rides[_i].x, rides[_i].z, rides[_i].facing);
}
END_TEST

START_TEST(an_attached_part_adds_its_own_motion) {
    game *g = RAID(.set = {HORN, HORNED("{wait: 5}, {walk: [0, -20], strafe: true}"), "actors.horn.speed=6"},
                   .script = "5 horn move 1 0");
    ck_assert_float_eq_tol(info_of(run_to(g, 34), "horn").position.x, 4, 0.01F);
    ck_assert_float_eq_tol(info_of(g, "horn").position.z, -1, 0.01F);
}
END_TEST

START_TEST(an_attached_part_touches_nothing_on_the_way_of_a_blink) {
    game *g = RAID(.set = {HORN, HORNED("{wait: 5}, {go: [0, 20]}, {wait: 5}, {go: [0, 4]}"),
                           "actors.horn.hitboxes={radius: 0.3, damage: 1}"});
    ck_assert_str_eq(TICKS(run_to(g, 10), BF_EVENT_HIT), "10");
}
END_TEST

START_TEST(an_attached_part_goes_when_its_owner_dies) {
    game *g = RAID(.set = {HORN, HORNED("{wait: 5}, {kill: self}"), "actors.twin={role: boss, hp: 1, at: [9, 9]}"});
    ck_assert_str_eq(TICKS(run_to(g, 10), BF_EVENT_DESPAWN, .actor = "horn"), "5");
}
END_TEST

static const char sky[] = "bossfight: 1\n"
                          "arena: {size: [40, 30, 10], view: side}\n"
                          "attacks: {beam: {active: 18, damage: 1}}\n"
                          "actors:\n"
                          "  player: {role: player, hp: 100, at: [19, 0]}\n"
                          "  boss: {role: boss, hp: 100, at: [0, 10], intro: [beam]}\n";

#define BEAM "attacks.beam.hitbox="

// Points are forward and up from the boss's feet. A tick of -1 is a miss.
static const struct {
    const char *hitbox;
    float forward, up;
    int32_t tick;
} beams[] = {
    {BEAM "{radius: 6, arc: 90}", 4, 3, 0},
    {BEAM "{radius: 6, arc: 90}", 4, -3, 0},
    {BEAM "{radius: 6, arc: 90}", 3, 4, -1},
    {BEAM "{radius: 6, arc: 90}", -4, 0, -1},
    {BEAM "{radius: 6, arc: 90}", 5, 4, -1},
    {BEAM "{radius: 6, arc: 90, offset: [2, 5]}", 7, 5, 0},
    {BEAM "{radius: 6, arc: 90, offset: [2, 5]}", 4, 0, -1},
    {BEAM "{radius: 6, inner_radius: 4}", 0, 5, 0},
    {BEAM "{radius: 6, inner_radius: 4}", 0, 3, -1},
    // Ten degrees a tick, from overhead to underfoot or back.
    {BEAM "{radius: 6, sweep: [-90, 90]}", 3, 3, 4},
    {BEAM "{radius: 6, sweep: [-90, 90]}", 3, -3, 13},
    {BEAM "{radius: 6, sweep: [-90, 90]}", -3, 3, -1},
    {BEAM "{radius: 6, sweep: [90, -90]}", 3, 3, 13},
    {BEAM "{radius: 6, sweep: [0, 180]}", -3, -3, 13},
    {BEAM "{radius: 6, sweep: [0, 180]}", 3, 3, -1},
    // An angle turns the same way as a sweep.
    {BEAM "{radius: 6, arc: 20, angle: 45}", 3, -3, 0},
    {BEAM "{radius: 6, arc: 20, angle: 45}", 3, 3, -1},
    {BEAM "{size: [12, 1], angle: -45}", 3, 3, 0},
    {BEAM "{size: [12, 1], angle: -45}", -3, -3, 0},
    {BEAM "{size: [12, 1], angle: -45}", 3, -3, -1},
    {BEAM "{size: [12, 1], angle: -45}", 3, 0, -1},
    {BEAM "{radius: 0.5, length: 12, angle: 45}", 3, -3, 0},
    {BEAM "{radius: 0.5, length: 12, angle: 45}", 3, 3, -1},
};

START_TEST(from_the_side_a_shape_turns_in_the_view_and_hits_what_it_shows_facing_either_way) {
    int row = _i / 2;
    bool left = _i % 2;
    bf_vec3 at = {left ? -beams[row].forward : beams[row].forward, 10 + beams[row].up, 0};
    game *g = START(.yaml = sky, .set = {beams[row].hitbox, left ? "actors.boss.facing=270" : "actors.boss.facing=90"});
    place(g, "player", at.x, at.y, at.z);
    int32_t tick = COUNT(run_to(g, 20), BF_EVENT_HIT) > 0 ? EVENT(g, 0, BF_EVENT_HIT)->tick : -1;
    ck_assert_int_eq(tick, beams[row].tick);
    const bf_shape *shown = &RECORD(g, 0, BF_EVENT_HITBOX_START)->shapes[0];
    ck_assert(shown->upright);
    ck_assert_int_eq(bf_shape_touches(shown, at, 0), tick >= 0);
}
END_TEST

START_TEST(from_the_side_a_sector_with_a_height_lies_flat) {
    game *g = run_to(START(.yaml = sky, .set = {BEAM "{radius: 6, arc: 90, height: 2}"}), 0);
    const bf_shape *shown = &RECORD(g, 0, BF_EVENT_HITBOX_START)->shapes[0];
    ck_assert(!shown->upright);
    ck_assert_int_eq(bf_shape_touches(shown, (bf_vec3){4, 10, 3}, 0), 1);
    ck_assert_int_eq(bf_shape_touches(shown, (bf_vec3){4, 13, 0}, 0), 0);
}
END_TEST

static const char family[] = "bossfight: 1\n"
                             "attacks:\n"
                             "  chop: {hitbox: {size: [1, 2, 4]}}\n"
                             "  spin: {hitbox: {radius: 3, arc: 90}}\n"
                             "actors:\n"
                             "  beast:\n"
                             "    hp: 10\n"
                             "    body: {size: [1, 2, 3]}\n"
                             "    intro: {cue: roar, for: 5}\n"
                             "    loop: [{wait: 10}, {cue: ping}]\n"
                             "    phases: [{name: calm}, {name: angry, below: 3}]\n"
                             "  cub: {extends: beast, at: [5, 0]}\n"
                             "  boss: {extends: beast, at: [0, 0]}\n";

static const struct {
    const char *variant;
    bf_shape_kind kind;
    float radius;
} variants[] = {
    {"attacks.variant={extends: chop, hitbox: {radius: 5}}", BF_SHAPE_SPHERE, 5},
    {"attacks.variant={extends: chop, hitbox: {radius: 5, arc: 30}}", BF_SHAPE_SECTOR, 5},
    {"attacks.variant={extends: spin, hitbox: {size: [1, 1, 1]}}", BF_SHAPE_BOX, 0},
    {"attacks.variant={extends: spin, hitbox: {radius: 5}}", BF_SHAPE_SECTOR, 5},
};

START_TEST(a_round_hitbox_replaces_an_inherited_box_or_the_reverse_but_merges_with_its_like) {
    game *g = run_to(START(.yaml = family, .set = {variants[_i].variant, INTRO "[variant]"}), 0);
    const bf_shape *shape = &RECORD(g, 0, BF_EVENT_HITBOX_START)->shapes[0];
    ck_assert_int_eq(shape->kind, variants[_i].kind);
    ck_assert_float_eq(shape->radius, variants[_i].radius);
}
END_TEST

START_TEST(a_round_body_replaces_an_inherited_box) {
    game *g = run_to(START(.yaml = family, .set = {"actors.boss.body={radius: 2}"}), 0);
    ck_assert_int_eq(info_of(g, "boss").body.kind, BF_SHAPE_CYLINDER);
    ck_assert_float_eq(info_of(g, "boss").body.radius, 2);
    ck_assert_int_eq(info_of(g, "cub").body.kind, BF_SHAPE_BOX);
}
END_TEST

START_TEST(a_step_with_another_verb_replaces_the_inherited_one_and_with_the_same_merges) {
    game *other = run_to(START(.yaml = family, .set = {INTRO "{wait: 2}"}), 15);
    ck_assert_int_eq(COUNT(other, BF_EVENT_CUE_START, .actor = "boss"), 0);
    ck_assert_str_eq(TICKS(other, BF_EVENT_CUE, .actor = "boss"), "12");
    game *same = run_to(START(.yaml = family, .set = {INTRO "{cue: howl}"}), 15);
    ck_assert_str_eq(TICKS(same, BF_EVENT_CUE_END, .actor = "boss", .name = "howl"), "5");
}
END_TEST

START_TEST(an_override_reaches_into_an_inherited_list_for_that_heir_alone) {
    game *g = START(.yaml = family, .script = "30 boss damage 3\n30 cub damage 3",
                    .set = {"actors.boss.loop.0.wait=4",
                            _i ? "actors.boss.phases.angry.below=8" : "actors.boss.phases.1.below=8"});
    ck_assert_str_eq(TICKS(run_to(g, 15), BF_EVENT_CUE, .actor = "boss"), "9 13");
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE, .actor = "cub"), "15");
    ck_assert_int_eq(info_of(run_to(g, 30), "boss").phase, 2);
    ck_assert_int_eq(info_of(g, "cub").phase, 1);
}
END_TEST

// The ball flies one unit a tick at a player 10 ahead, whose bat reaches 2.
static const char court[] = "bossfight: 1\n"
                            "arena: {size: [60, 10, 60]}\n"
                            "attacks: {bat: {active: 12, hitbox: {radius: 2}}}\n"
                            "defences: {guard: {windows: {outcome: blocked, for: 30}}}\n"
                            "projectiles:\n"
                            "  ball: {radius: 0.25, speed: 60, damage: 3, if_struck: reflect}\n"
                            "  dart: {radius: 0.25, speed: 60}\n"
                            "actors:\n"
                            "  player: {role: player, hp: 100, at: [0, 10], facing: 180, body: {radius: 0.5},\n"
                            "           actions: {bat: bat, guard: guard, throw: {do: {fire: dart}}}}\n"
                            "  boss: {role: boss, hp: 100, at: [0, 0], body: {radius: 0.5}, intro: {fire: ball},\n"
                            "         actions: {bat: bat}}\n";

START_TEST(a_reflected_ball_is_the_batters_and_flies_to_where_its_sender_now_is) {
    game *g = run_to(START(.yaml = court, .script = "0 player press bat\n3 boss place 10 0 0"), 8);
    ck_assert_str_eq(TICKS(g, BF_EVENT_FIRE, .actor = "player", .attack = "ball"), "7");
    bf_projectile ball;
    ck_assert_int_eq(bf_fight_projectiles(g->fight, &ball, 1), 1);
    ck_assert_uint_eq(ball.owner, actor_named(g, "player"));
    ck_assert_str_eq(text_of(g, ball.team), "players");
    ck_assert_double_eq(info_of(run_to(g, 40), "boss").hp, 97);
    ck_assert_double_eq(info_of(g, "player").hp, 100);
}
END_TEST

START_TEST(a_ball_can_be_batted_back_again) {
    game *g = run_to(START(.yaml = court, .script = "0 player press bat\n8 boss press bat"), 40);
    ck_assert_int_eq(COUNT(g, BF_EVENT_FIRE), 3);
    ck_assert_double_eq(info_of(g, "player").hp, 97);
    ck_assert_double_eq(info_of(g, "boss").hp, 100);
}
END_TEST

START_TEST(a_batted_ball_flies_the_way_that_the_batter_faces) {
    game *g = START(.yaml = court, .script = "0 player face 90\n0 player press bat",
                    .set = {"projectiles.ball.if_struck=bat"});
    bf_projectile ball;
    ck_assert_int_eq(bf_fight_projectiles(run_to(g, 10)->fight, &ball, 1), 1);
    ck_assert_uint_eq(ball.owner, actor_named(g, "player"));
    ck_assert_float_eq_tol(ball.position.x - ball.previous_position.x, 1, 0.01F);
    ck_assert_float_eq_tol(ball.position.z, ball.previous_position.z, 0.01F);
    ck_assert_int_eq(COUNT(run_to(g, 60), BF_EVENT_DAMAGE), 0);
}
END_TEST

START_TEST(a_block_does_not_reflect) {
    game *g = START(.yaml = court, .script = "0 player press guard", .set = {"projectiles.ball.reflectable=true"});
    ck_assert_str_eq(TICKS(run_to(g, 40), BF_EVENT_HIT, .outcome = BF_OUTCOME_BLOCKED), "9");
    ck_assert_int_eq(COUNT(g, BF_EVENT_FIRE), 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE), 0);
}
END_TEST

START_TEST(a_ball_that_is_cut_or_shot_down_tells_its_owner) {
    game *g = START(.yaml = court, .script = _i ? "0 player press throw" : "0 player press bat",
                    .set = {"projectiles.ball.if_struck=break",
                            "projectiles.ball.reactions={when: struck, steps: {cue: pop, at: here}}"});
    const char *tick = _i ? "4" : "7";
    ck_assert_str_eq(TICKS(run_to(g, 40), BF_EVENT_VANISH, .actor = "boss", .target = "player"), tick);
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE, .actor = "boss"), tick);
    ck_assert_float_eq_tol(EVENT(g, 0, BF_EVENT_CUE)->position.z, _i ? 5 : 8, 0.3F);
    ck_assert_double_eq(info_of(g, "player").hp, 100);
}
END_TEST

START_TEST(its_owners_swing_does_nothing_to_a_ball) {
    game *g = START(.yaml = court, .script = "1 boss press bat", .set = {"projectiles.ball.if_struck=break"});
    ck_assert_str_eq(TICKS(run_to(g, 40), BF_EVENT_HITBOX_START), "1");
    ck_assert_str_eq(TICKS(g, BF_EVENT_DAMAGE, .target = "player"), "9");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_charmed_player_fights_for_the_boss_until_the_charm_ends);
    tcase_add_loop_test(tests, of_two_charms_the_newer_holds_then_the_one_that_is_left_then_neither, 0, 2);
    tcase_add_loop_test(tests, a_dispel_ends_the_statuses_with_its_tags_and_no_others, 0, COUNT_OF(dispels));
    tcase_add_loop_test(tests, a_spell_with_no_hitbox_lands_on_its_target_alone_wherever_that_goes, 0, 3);
    tcase_add_test(tests, a_spell_with_no_hitbox_can_be_deflected);
    tcase_add_test(tests, a_spell_with_no_hitbox_hits_nobody_once_its_target_has_left);
    tcase_add_loop_test(tests, split_damage_is_shared_among_those_touched_on_the_tick, 0, COUNT_OF(soaks));
    tcase_add_test(tests, an_aura_hits_each_again_counting_from_that_ones_last_hit);
    tcase_add_loop_test(tests, a_blast_that_needs_sight_spares_only_those_behind_a_solid, 0, COUNT_OF(covers));
    tcase_add_loop_test(tests, an_attached_part_keeps_its_place_as_its_owner_walks_turns_and_blinks, 0,
                        COUNT_OF(rides));
    tcase_add_test(tests, an_attached_part_adds_its_own_motion);
    tcase_add_test(tests, an_attached_part_touches_nothing_on_the_way_of_a_blink);
    tcase_add_test(tests, an_attached_part_goes_when_its_owner_dies);
    tcase_add_loop_test(tests, from_the_side_a_shape_turns_in_the_view_and_hits_what_it_shows_facing_either_way, 0,
                        2 * COUNT_OF(beams));
    tcase_add_test(tests, from_the_side_a_sector_with_a_height_lies_flat);
    tcase_add_loop_test(tests, a_round_hitbox_replaces_an_inherited_box_or_the_reverse_but_merges_with_its_like, 0,
                        COUNT_OF(variants));
    tcase_add_test(tests, a_round_body_replaces_an_inherited_box);
    tcase_add_test(tests, a_step_with_another_verb_replaces_the_inherited_one_and_with_the_same_merges);
    tcase_add_loop_test(tests, an_override_reaches_into_an_inherited_list_for_that_heir_alone, 0, 2);
    tcase_add_test(tests, a_reflected_ball_is_the_batters_and_flies_to_where_its_sender_now_is);
    tcase_add_test(tests, a_ball_can_be_batted_back_again);
    tcase_add_test(tests, a_batted_ball_flies_the_way_that_the_batter_faces);
    tcase_add_test(tests, a_block_does_not_reflect);
    tcase_add_loop_test(tests, a_ball_that_is_cut_or_shot_down_tells_its_owner, 0, 2);
    tcase_add_test(tests, its_owners_swing_does_nothing_to_a_ball);
}
