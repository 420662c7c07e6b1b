// The Slag Golem: threat, the spiteful strike, frenzy and the berserk timer.
// What a scenario can say is in raid-golem.test.yaml, beside the arena.
#include "support.h"

enum { BERSERK = 360 * 60 };

#define NO_HIRELINGS "actors.banner.at=null"
#define STILL "actors.golem.speed=0"
// Threat is the golem's own, so the tests have him say it: on `report`, one cue for each foe, at that foe's feet.
#define REPORTS                                                                                                        \
    "actors.golem.phases=[{name: Only, reactions: [{when: message, message: report, steps: {for_each: foes, do: "      \
    "{cue: tally, at: each, with: {threat: threat(each)}}}}]}]"
// A jab takes no time and reaches anywhere. Armour leaves 10,000 of it.
#define JAB "actors.player.actions.jab.do={damage: 16000, to: golem, damage_type: physical}"

// The golem starts at (0, 300).
#define AT(who, x, z) "0 " who " immortal\n0 " who " place " #x " 0 " #z "\n"
#define JOIN(who, x, z) "0 " who " join\n" AT(who, x, z)
#define GOLEM(...) START(.arena = "raid-golem", __VA_ARGS__)
#define SMALL_RAID(...) GOLEM(.set = {NO_HIRELINGS, STILL, REPORTS, JAB}, __VA_ARGS__)

static void jab(game *g, const char *who, int32_t times) {
    for (int32_t i = 0; i < times; i++) {
        press(g, who, "jab");
        step(g);
    }
}

// In order of threat: player, far, second, third, fourth. All but `far` are in melee range.
static game *party(int32_t difficulty) {
    game *g =
        SMALL_RAID(.difficulty = difficulty, .script = AT("player", 0, 150) JOIN("fourth", 0, 450)
                                                 JOIN("third", -150, 300) JOIN("second", 220, 300) JOIN("far", 0, 521));
    jab(g, "player", 5);
    jab(g, "far", 4);
    jab(g, "second", 3);
    jab(g, "third", 2);
    jab(g, "fourth", 1);
    return g;
}

static void assert_threat(game *g, const char *who, double wanted) {
    ck_assert_int_eq(bf_actor_send(g->fight, actor_named(g, "golem"), name_of(g, "report"), 0), BF_OK);
    int32_t first = g->count;
    step(g);
    bf_vec3 feet = info_of(g, who).position;
    for (const record *r = g->log + first; r < g->log + g->count; r++) {
        if (r->event.type == BF_EVENT_CUE && r->event.position.x == feet.x && r->event.position.z == feet.z) {
            ck_assert_double_eq_tol(r->values[0].value, wanted, 10);
            return;
        }
    }
    ck_abort_msg("no threat was reported for %s", who);
}

static int32_t spites_on(const game *g, const char *who) {
    return COUNT(g, BF_EVENT_HIT, .attack = "spiteful_strike", .target = who);
}

START_TEST(twenty_five_players_leave_no_room_for_hirelings) {
    game *g = GOLEM(.difficulty = 2);
    bf_actor joined = 0;
    for (int32_t i = 1; i < 25; i++)
        ck_assert_int_eq(bf_fight_join(g->fight, &joined), BF_OK);
    ck_assert_int_eq(bf_fight_result(run_to(g, BERSERK)->fight), BF_DEFEAT);
    ck_assert_int_eq(COUNT(g, BF_EVENT_SPAWN, .name = "archer") + COUNT(g, BF_EVENT_SPAWN, .name = "shieldbearer"), 0);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DEATH), 25);
}
END_TEST

START_TEST(each_player_earns_threat_by_its_own_damage) {
    game *g = party(1);
    assert_threat(g, "player", 50000);
    assert_threat(g, "far", 40000);
    assert_threat(g, "fourth", 10000);
}
END_TEST

START_TEST(he_swings_at_whoever_has_the_most_threat_and_hits_nobody_else) {
    game *g = run_to(party(1), 200);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .attack = "swing", .target = "player"), 3);
    jab(g, "third", 4);
    run_to(g, 400);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .attack = "swing", .target = "third"), 3);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .attack = "swing"), 6);
}
END_TEST

START_TEST(he_chases_a_tank_who_is_out_of_reach) {
    game *g =
        GOLEM(.script = AT("player", 0, 150) JOIN("far", 700, 300) "1 far press jab\n", .set = {NO_HIRELINGS, JAB});
    const bf_event *swing = AWAIT(g, BF_EVENT_ATTACK_START, .attack = "swing", .from = 1);
    ck_assert_uint_eq(swing->target, actor_named(g, "far"));
    ck_assert_float_ge(swing->position.x, 480);
}
END_TEST

START_TEST(the_next_in_threat_is_the_tank_once_the_tank_is_gone) {
    game *g = party(1);
    ck_assert_int_eq(bf_actor_leave(g->fight, actor_named(g, "player")), BF_OK);
    place(g, "far", 0, 0, 500);
    ck_assert_uint_eq(AWAIT(g, BF_EVENT_ATTACK_START, .attack = "swing")->target, actor_named(g, "far"));
}
END_TEST

START_TEST(with_ten_he_strikes_the_next_in_threat_within_melee_range_every_second) {
    game *g = run_to(party(1), 180);
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT, .attack = "spiteful_strike"), "60 120 180");
    ck_assert_int_eq(spites_on(g, "second"), 3);
    assert_threat(g, "player", 53000);
    assert_threat(g, "second", 33000);
    assert_threat(g, "third", 20000);
    assert_threat(g, "far", 40000);
}
END_TEST

START_TEST(with_twenty_five_he_strikes_the_healthier_of_the_next_two) {
    game *g = party(2);
    ck_assert_int_eq(bf_actor_damage(g->fight, actor_named(g, "second"), 2000), BF_OK);
    ck_assert_int_eq(bf_actor_damage(g->fight, actor_named(g, "third"), 1000), BF_OK);
    run_to(g, 180);
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT, .attack = "spiteful_strike", .target = "third"), "60 180");
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT, .attack = "spiteful_strike", .target = "second"), "120");
    assert_threat(g, "player", 53000);
    assert_threat(g, "second", 33000);
    assert_threat(g, "third", 23000);
    assert_threat(g, "fourth", 10000);
}
END_TEST

START_TEST(with_nobody_else_in_melee_range_he_strikes_the_tank) {
    game *g = SMALL_RAID(.difficulty = _i, .script = AT("player", 0, 150) JOIN("far", 0, 521));
    jab(g, "player", 1);
    ck_assert_int_eq(spites_on(run_to(g, 120), "player"), 2);
    ck_assert_int_eq(spites_on(g, "far"), 0);
    assert_threat(g, "player", 12000);
}
END_TEST

START_TEST(a_player_is_warned_before_its_threat_draws_his_blows) {
    game *g = run_to(GOLEM(.set = {JAB}), 1200);
    jab(g, "player", 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_STATUS_START, .name = "watched"), 0);
    place(g, "player", -150, 0, 300);
    while (spites_on(g, "player") == 0 && bf_fight_tick(g->fight) < 6000) {
        jab(g, "player", 1);
        run_to(g, bf_fight_tick(g->fight) + 34);
    }
    ck_assert_int_lt(EVENT(g, 0, BF_EVENT_STATUS_START, .name = "watched", .target = "player")->tick + 120,
                     EVENT(g, 0, BF_EVENT_HIT, .target = "player")->tick);
}
END_TEST

START_TEST(frenzy_hastens_his_swings_but_not_his_strikes) {
    game *g = run_to(SMALL_RAID(.script = AT("player", 0, 150) "0 golem damage 4200000\n"), 360);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .attack = "swing"), 7);
    ck_assert_double_eq(EVENT(g, 0, BF_EVENT_DAMAGE, .attack = "swing")->amount, 5000);
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT, .attack = "spiteful_strike"), "60 120 180 240 300 360");
}
END_TEST

START_TEST(berserk_comes_at_six_minutes_with_a_bolt_every_two_seconds_while_the_strikes_go_on) {
    game *g = run_to(SMALL_RAID(.script = AT("player", 0, 150) JOIN("far", -770, -770)), BERSERK + 360);
    ck_assert_str_eq(TICKS(g, BF_EVENT_STATUS_START, .name = "berserk"), "21600");
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT, .attack = "slag_bolt", .target = "far"), "21720 21840 21960");
    ck_assert_str_eq(TICKS(g, BF_EVENT_HIT, .attack = "spiteful_strike", .from = BERSERK),
                     "21600 21660 21720 21780 21840 21900 21960");
}
END_TEST

START_TEST(the_kept_script_wins) {
    game *g = run_to(GOLEM(.script_file = "raid-golem"), BERSERK);
    ck_assert_int_eq(bf_fight_result(g->fight), BF_VICTORY);
    assert_starts_have_ends(g);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, twenty_five_players_leave_no_room_for_hirelings);
    tcase_add_test(tests, each_player_earns_threat_by_its_own_damage);
    tcase_add_test(tests, he_swings_at_whoever_has_the_most_threat_and_hits_nobody_else);
    tcase_add_test(tests, he_chases_a_tank_who_is_out_of_reach);
    tcase_add_test(tests, the_next_in_threat_is_the_tank_once_the_tank_is_gone);
    tcase_add_test(tests, with_ten_he_strikes_the_next_in_threat_within_melee_range_every_second);
    tcase_add_test(tests, with_twenty_five_he_strikes_the_healthier_of_the_next_two);
    tcase_add_loop_test(tests, with_nobody_else_in_melee_range_he_strikes_the_tank, 1, 3);
    tcase_add_test(tests, a_player_is_warned_before_its_threat_draws_his_blows);
    tcase_add_test(tests, frenzy_hastens_his_swings_but_not_his_strikes);
    tcase_add_test(tests, berserk_comes_at_six_minutes_with_a_bolt_every_two_seconds_while_the_strikes_go_on);
    tcase_add_test(tests, the_kept_script_wins);
}
