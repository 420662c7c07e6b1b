// Selectors, aiming and tracking, and players who come and go.
#include "support.h"

#include <math.h>

// The boss winds up on tick 0 at the nearest player, who is to its right, and hits on tick 20.
static const char hunt[] =
    "bossfight: 1\n"
    "include: [std/signals]\n"
    "attacks:\n"
    "  stab: {target: nearest(players), startup: 20, recovery: 9, damage: 1, telegraph: marker,\n"
    "         hitbox: {offset: [0, 0, 4], radius: 1}}\n"
    "actors:\n"
    "  player: {role: player, hp: 10, at: [4, 0]}\n"
    "  boss: {role: boss, hp: 10, at: [0, 0], loop: [{choose: [stab]}]}\n";

#define PARTY "0 near join\n0 near place 0 0 2\n0 far join\n0 far place -9 0 0\n0 far damage 3\n"

static float boss_facing(game *g, int32_t tick) {
    return info_of(run_to(g, tick), "boss").facing;
}

START_TEST(a_lost_target_is_kept_dropped_or_replaced_but_never_confused_with_a_newcomer) {
    static const char *const policies[] = {"attacks.stab.if_lost=keep", "attacks.stab.if_lost=cancel",
                                           "attacks.stab.if_lost=retarget"};
    int policy = _i % 3;
    bool dies = _i / 3 % 2, tracks = _i / 6;
    for (int32_t tick = 1; tick < 19; tick++) {
        char script[256];
        (void)snprintf(
            script, sizeof script,
            "0 friend join\n0 friend place -4.5 0 0\n%d player %s\n%d newcomer join\n%d newcomer place 0 0 4.75", tick,
            dies ? "damage 10" : "leave", tick + 1, tick + 1);
        game *g = run_to(
            START(.yaml = hunt, .script = script, .set = {policies[policy], tracks ? "attacks.stab.track=20" : NULL}),
            20);
        ck_assert_int_eq(COUNT(g, BF_EVENT_ATTACK_END, .reason = BF_REASON_TARGET_LOST, .to = tick), policy == 1);
        ck_assert_int_eq(COUNT(g, BF_EVENT_HITBOX_START), policy != 1);
        ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), policy == 2);
        ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .target = "friend"), policy == 2);
        if (policy != 1) {
            float x = policy == 0 ? 4 : -4;
            const record *promise =
                policy == 0 ? RECORD(g, 0, BF_EVENT_TELEGRAPH_START) : RECORD(g, 0, BF_EVENT_TELEGRAPH_UPDATE);
            ck_assert_float_eq_tol(promise->shapes[0].center.x, x, 0.01F);
            ck_assert_float_eq_tol(RECORD(g, 0, BF_EVENT_HITBOX_START)->shapes[0].center.x, x, 0.01F);
        }
        bf_actor next = EVENT(run_to(g, 31), 1, BF_EVENT_ATTACK_START)->target;
        ck_assert_uint_eq(next, actor_named(g, "friend"));
        assert_starts_have_ends(g);
    }
}
END_TEST

START_TEST(a_target_that_leaves_on_the_tick_of_impact_is_not_hit) {
    game *g = run_to(START(.yaml = hunt, .script = "20 player leave", .set = {"attacks.stab.if_lost=cancel"}), 60);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HITBOX_START), 0);
    ck_assert_str_eq(TICKS(g, BF_EVENT_ATTACK_END), "20");
}
END_TEST

START_TEST(tracking_updates_the_telegraph_until_the_lock_tick) {
    game *g = START(.yaml = hunt, .set = {"attacks.stab.track=10"},
                    .script = "5 player place 0 0 4\n9 player place -4 0 0\n10 player place 0 0 -4");
    ck_assert_float_eq(boss_facing(g, 20), 270);
    ck_assert_str_eq(TICKS(g, BF_EVENT_TELEGRAPH_UPDATE), "5 9");
    ck_assert_float_eq_tol(RECORD(g, 1, BF_EVENT_TELEGRAPH_UPDATE)->shapes[0].center.x, -4, 0.01F);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), 0);
}
END_TEST

START_TEST(tracking_obeys_the_turn_rate) {
    game *g = START(.yaml = hunt, .set = {"attacks.stab.track=10", "actors.boss.turn_rate=120"});
    ck_assert_float_eq_tol(boss_facing(g, 20), 20, 0.01F);
}
END_TEST

START_TEST(a_marker_on_the_ground_stays_where_the_target_was) {
    game *g = START(.yaml = hunt, .set = {"attacks.stab.hitbox=[{radius: 1, at: target}]"},
                    .script = "5 player place 9 0 9\n15 friend join");
    ck_assert_str_eq(TICKS(run_to(g, 25), BF_EVENT_HIT, .target = "friend"), "20");
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), 1);
}
END_TEST

// Whoever moves the attacker, the last shape that was announced is the one that hits.
START_TEST(a_pushed_attacker_keeps_its_promise) {
    game *g = START(.yaml = hunt, .set = {"actors.boss.reactions=[{when: timer, after: 12, steps: {knockback: 3, to: "
                                          "self, heading: 0, for: 12}}]"});
    const record *promise = NULL;
    run_to(g, 20);
    for (const record *r = g->log; r < g->log + g->count; r++) {
        if (r->event.type == BF_EVENT_TELEGRAPH_START || r->event.type == BF_EVENT_TELEGRAPH_UPDATE)
            promise = r;
    }
    ck_assert_ptr_nonnull(promise);
    ck_assert_float_eq(promise->shapes[0].center.z, RECORD(g, 0, BF_EVENT_HITBOX_START)->shapes[0].center.z);
}
END_TEST

START_TEST(an_attack_can_hit_its_target_alone) {
    game *g = run_to(START(.yaml = hunt, .set = {"attacks.stab.hits=target"}, .script = "5 friend join"), 25);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .target = "player"), 1);
}
END_TEST

static const char *const selectors[][2] = {
    {"nearest(players)", "near"},
    {"farthest(foes)", "far"},
    {"players", "player"},
    {"{from: players, pick: farthest, within: 4}", "player"},
    {"{from: players, pick: nearest, beyond: 4}", "player"},
    {"{from: players, lowest: it.hp}", "far"},
    {"{from: players, highest: it.hp}", "near"},
    {"{from: players, where: it.x > 1}", "player"},
    {"{from: players, pick: nearest, skip: 1}", "player"},
    {"{from: {from: players, pick: nearest, take: 2}, pick: farthest}", "player"},
    {"{from: players, lowest: angle(it)}", "near"},
    {"{from: players, within: 1}", ""},
};

START_TEST(a_selector_filters_ranks_and_takes) {
    char target[128];
    (void)snprintf(target, sizeof target, "attacks.stab.target=%s", selectors[_i][0]);
    game *g = run_to(START(.yaml = hunt, .script = PARTY, .set = {target}), 0);
    ck_assert_int_eq(COUNT(g, BF_EVENT_ATTACK_START), *selectors[_i][1] != '\0');
    ck_assert_int_eq(COUNT(g, BF_EVENT_ATTACK_START, .target = selectors[_i][1]), *selectors[_i][1] != '\0');
}
END_TEST

START_TEST(a_tie_goes_to_the_oldest_even_in_a_later_slot) {
    game *g = START(.yaml = hunt, .script = "1 second join\n2 player leave\n5 third join");
    bf_actor next = EVENT(run_to(g, 30), 1, BF_EVENT_ATTACK_START)->target;
    ck_assert_uint_eq(next, actor_named(g, "second"));
}
END_TEST

START_TEST(a_random_target_is_any_living_player) {
    game *g = run_to(START(.yaml = hunt, .script = PARTY "0 near damage 10",
                           .set = {"attacks.stab.target={one_of: players}", "attacks.stab.damage=0"}),
                     3000);
    ck_assert_int_eq(COUNT(g, BF_EVENT_ATTACK_START, .target = "near", .from = 1), 0);
    ck_assert_int_gt(COUNT(g, BF_EVENT_ATTACK_START, .target = "far"), 30);
    ck_assert_int_gt(COUNT(g, BF_EVENT_ATTACK_START, .target = "player"), 30);
}
END_TEST

START_TEST(a_swipe_turns_to_catch_the_most) {
    game *g = START(.yaml = hunt, .script = "0 a join\n0 a place -4 0 2\n0 b join\n0 b place -4 0 -2",
                    .set = {"attacks.stab.hitbox=[{radius: 6, arc: 90}]",
                            "attacks.stab.heading={headings: 72, highest: covered(stab)}"});
    ck_assert_float_eq(boss_facing(g, 20), 270);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), 2);
}
END_TEST

START_TEST(a_blink_finds_a_spot_from_which_the_attack_reaches) {
    game *g = START(.yaml = hunt, .script = "0 player place 14 0 14",
                    .set = {"attacks.stab.before={go: {around: players, radius: 4, pick: nearest}}"});
    ck_assert_int_eq(COUNT(run_to(g, 25), BF_EVENT_HIT), 1);
    bf_vec3 at = info_of(g, "boss").position;
    ck_assert_float_eq_tol(hypotf(at.x - 14, at.z - 14), 4, 0.01F);
}
END_TEST

START_TEST(threat_is_kept_for_each_player_and_not_handed_to_a_newcomer) {
    game *g = START(.yaml = hunt,
                    .script = PARTY "1 far press taunt\n35 far leave\n40 newcomer join\n40 newcomer place 9 0 9",
                    .set = {"actors.boss.pair_vars=[threat]",
                            "actors.player.actions={taunt: {send: taunt, to: bosses, amount: 5}}",
                            "actors.boss.reactions=[{when: message, steps: {add: {threat(other): amount}}}]",
                            "attacks.stab.target={from: players, highest: threat(it)}"});
    ck_assert_str_eq(TICKS(run_to(g, 61), BF_EVENT_ATTACK_START, .target = "far"), "30");
    ck_assert_str_eq(TICKS(g, BF_EVENT_ATTACK_START, .target = "near"), "0 60");
}
END_TEST

START_TEST(a_press_carries_its_aim_or_target_through_the_buffer) {
    static const char *const scripts[] = {
        "0 player press rest\n2 player press cast at 7 0 -3",
        "0 player press rest\n2 player press cast on boss\n3 boss place 7 0 -3",
        "0 player press rest\n1 player press cast at 1 0 1\n2 player press cast at 7 0 -3"};
    game *g =
        START(.yaml = hunt, .script = scripts[_i],
              .set = {_i == 1 ? "moves={cast: [{cue: bolt, at: target}]}" : "moves={cast: [{cue: bolt, at: aim}]}",
                      "actors.player.actions={rest: {do: {wait: 5}}, cast: {do: cast, buffer: 9}}"});
    const bf_event *bolt = EVENT(run_to(g, 15), 0, BF_EVENT_CUE);
    ck_assert(bolt->tick == 5 && bolt->position.x == 7 && bolt->position.z == -3);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE), 1);
}
END_TEST

START_TEST(a_press_does_not_inherit_the_last_ones_target) {
    game *g = START(.yaml = hunt, .script = "0 player press cast on boss\n5 player press cast",
                    .set = {"actors.player.actions={cast: {do: {cue: bolt, if: exists(target)}}}"});
    ck_assert_str_eq(TICKS(run_to(g, 9), BF_EVENT_CUE), "0");
}
END_TEST

START_TEST(a_newcomer_is_the_player_of_the_file) {
    game *g = run_to(START(.yaml = hunt, .script = "1 player damage 4\n1 player place 9 0 9\n5 friend join"), 5);
    ck_assert(info_of(g, "friend").hp == 10 && info_of(g, "friend").position.x == 4);
    ck_assert_str_eq(TICKS(g, BF_EVENT_SPAWN, .actor = "friend"), "5");
}
END_TEST

START_TEST(an_empty_arena_waits_for_someone_to_join) {
    game *g = run_to(START(.yaml = hunt, .script = "1 player leave\n100 friend join"), 110);
    ck_assert_str_eq(TICKS(g, BF_EVENT_DESPAWN, .reason = BF_REASON_LEFT), "1");
    ck_assert_str_eq(TICKS(g, BF_EVENT_ATTACK_START), "0 100");
}
END_TEST

START_TEST(the_fight_is_lost_when_nobody_is_left_standing) {
    game *g = START(.yaml = hunt, .script = _i ? "0 friend join\n3 player damage 10\n9 friend damage 10"
                                               : "0 friend join\n3 player damage 10\n9 friend leave");
    ck_assert_str_eq(TICKS(run_to(g, 30), BF_EVENT_FIGHT_END), "9");
    ck_assert_int_eq(bf_fight_result(g->fight), BF_DEFEAT);
}
END_TEST

START_TEST(a_player_who_leaves_closes_what_it_had_open) {
    game *g = START(.yaml = hunt, .script = "0 player press stab\n5 player leave",
                    .set = {"actors.player.actions={stab: stab}"});
    ck_assert_str_eq(TICKS(run_to(g, 9), BF_EVENT_ATTACK_END, .reason = BF_REASON_LEFT), "5");
    ck_assert_str_eq(TICKS(g, BF_EVENT_TELEGRAPH_END, .reason = BF_REASON_LEFT), "5");
}
END_TEST

START_TEST(messages_reach_children_owners_and_the_host) {
    game *g = START(.yaml = hunt, .set = {"actors.imp={params: {worth: 0}, reactions: [{when: message, message: "
                                          "report, steps: {send: count, to: owner, amount: worth}}]}",
                                          "actors.boss.intro=[{repeat: 2, as: i, do: {spawn: imp, with: {worth: i + "
                                          "3}}}, {send: report, to: children}]",
                                          "actors.boss.reactions=[{when: message, message: count, steps: {send: tally, "
                                          "to: host, amount: amount * 10}}]"});
    ck_assert_str_eq(TICKS(run_to(g, 5), BF_EVENT_MESSAGE, .name = "tally"), "0 0");
    ck_assert_double_eq(EVENT(g, 0, BF_EVENT_MESSAGE)->amount, 30);
    ck_assert_double_eq(EVENT(g, 1, BF_EVENT_MESSAGE)->amount, 40);
}
END_TEST

START_TEST(a_player_behind_a_pillar_is_out_of_sight) {
    game *g = START(.yaml = hunt, .script = PARTY,
                    .set = {"arena={solids: [{from: [-1, -1, 1], to: [1, 5, 1.5]}]}",
                            "attacks.stab.target={from: players, where: sees(it), pick: nearest}"});
    ck_assert_int_eq(COUNT(run_to(g, 0), BF_EVENT_ATTACK_START, .target = "player"), 1);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_lost_target_is_kept_dropped_or_replaced_but_never_confused_with_a_newcomer, 0, 12);
    tcase_add_test(tests, a_target_that_leaves_on_the_tick_of_impact_is_not_hit);
    tcase_add_test(tests, tracking_updates_the_telegraph_until_the_lock_tick);
    tcase_add_test(tests, tracking_obeys_the_turn_rate);
    tcase_add_test(tests, a_marker_on_the_ground_stays_where_the_target_was);
    tcase_add_test(tests, a_pushed_attacker_keeps_its_promise);
    tcase_add_test(tests, an_attack_can_hit_its_target_alone);
    tcase_add_loop_test(tests, a_selector_filters_ranks_and_takes, 0, (int)(sizeof selectors / sizeof *selectors));
    tcase_add_test(tests, a_tie_goes_to_the_oldest_even_in_a_later_slot);
    tcase_add_test(tests, a_random_target_is_any_living_player);
    tcase_add_test(tests, a_swipe_turns_to_catch_the_most);
    tcase_add_test(tests, a_blink_finds_a_spot_from_which_the_attack_reaches);
    tcase_add_test(tests, threat_is_kept_for_each_player_and_not_handed_to_a_newcomer);
    tcase_add_loop_test(tests, a_press_carries_its_aim_or_target_through_the_buffer, 0, 3);
    tcase_add_test(tests, a_press_does_not_inherit_the_last_ones_target);
    tcase_add_test(tests, a_newcomer_is_the_player_of_the_file);
    tcase_add_test(tests, an_empty_arena_waits_for_someone_to_join);
    tcase_add_loop_test(tests, the_fight_is_lost_when_nobody_is_left_standing, 0, 2);
    tcase_add_test(tests, a_player_who_leaves_closes_what_it_had_open);
    tcase_add_test(tests, messages_reach_children_owners_and_the_host);
    tcase_add_test(tests, a_player_behind_a_pillar_is_out_of_sight);
}
