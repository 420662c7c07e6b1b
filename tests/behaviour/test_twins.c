// The Twins: two bosses who take turns, and a survivor who is upgraded.
#include "support.h"

#define ARENA .arena = "twins"
#define ANVIL_FALLS "5 anvil damage 2645\n"
#define VANE_FALLS "5 vane damage 1642\n"

START_TEST(both_are_bosses_from_the_start_with_their_own_health) {
    game *g = run_to(START(ARENA), 0);
    ck_assert_int_eq(info_of(g, "vane").role, BF_ROLE_BOSS);
    ck_assert_int_eq(info_of(g, "anvil").role, BF_ROLE_BOSS);
    ck_assert_double_eq(info_of(g, "vane").hp, 1642);
    ck_assert_double_eq(info_of(g, "anvil").hp, 2645);
}
END_TEST

// Of the attacks in three minutes, the percentage that start while the other twin is in one.
static int32_t overlapping_percentage(const char *courtesy) {
    game *g = run_to(START(ARENA, .script = "0 player immortal\n", .set = {courtesy}), 10800);
    int32_t running = 0, starts = 0, overlapping = 0;
    for (int32_t i = 0; i < g->count; i++) {
        bf_event_type type = g->log[i].event.type;
        starts += type == BF_EVENT_ATTACK_START;
        overlapping += type == BF_EVENT_ATTACK_START && running > 0;
        running += (type == BF_EVENT_ATTACK_START) - (type == BF_EVENT_ATTACK_END);
    }
    ck_assert_int_gt(COUNT(g, BF_EVENT_ATTACK_START, .actor = "vane"), 20);
    ck_assert_int_gt(COUNT(g, BF_EVENT_ATTACK_START, .actor = "anvil"), 20);
    return starts > 0 ? 100 * overlapping / starts : 0;
}

START_TEST(they_seldom_attack_at_the_same_moment) {
    int32_t percentage = overlapping_percentage(NULL);
    ck_assert_int_gt(percentage, 0);
    ck_assert_int_lt(percentage, 20);
}
END_TEST

START_TEST(courtesy_is_what_keeps_their_attacks_apart) {
    ck_assert_int_eq(overlapping_percentage("params.courtesy=100%"), 0);
    ck_assert_int_gt(overlapping_percentage("params.courtesy=0"), 40);
}
END_TEST

START_TEST(a_surviving_vane_is_healed_to_a_larger_pool_and_doubles_in_size) {
    game *g = START(ARENA, .script = "1 vane damage 1000\n" ANVIL_FALLS);
    bf_actor_info before = info_of(run_to(g, 4), "vane"), after = info_of(run_to(g, 5), "vane");
    ck_assert_double_eq(after.hp, 2981);
    ck_assert_double_eq(after.max_hp, 2981);
    ck_assert_float_eq_tol(after.body.radius, 2 * before.body.radius, 0.001F);
    ck_assert_float_eq_tol(after.body.size.y, 2 * before.body.size.y, 0.001F);
    ck_assert_int_eq(bf_fight_result(g->fight), BF_RUNNING);
}
END_TEST

static float reach_of_thrust(const char *script) {
    game *g = START(ARENA, .script = script);
    AWAIT(g, BF_EVENT_HITBOX_START, .attack = "thrust");
    return RECORD(g, 0, BF_EVENT_HITBOX_START, .attack = "thrust")->shapes[0].size.z;
}

START_TEST(the_giant_s_spear_is_twice_as_long) {
    ck_assert_float_eq(reach_of_thrust("0 player immortal\n"), 4);
    ck_assert_float_eq(reach_of_thrust("0 player immortal\n" ANVIL_FALLS), 8);
}
END_TEST

START_TEST(a_surviving_anvil_is_healed_to_a_larger_pool_and_keeps_its_size) {
    game *g = START(ARENA, .script = "1 anvil damage 1000\n" VANE_FALLS);
    bf_actor_info before = info_of(run_to(g, 4), "anvil"), after = info_of(run_to(g, 5), "anvil");
    ck_assert_double_eq(after.hp, 4094);
    ck_assert_double_eq(after.max_hp, 4094);
    ck_assert_float_eq(after.body.radius, before.body.radius);
}
END_TEST

static double damage_of_sweep(const char *script) {
    game *g = START(ARENA, .script = script, .set = {"actors.player.hp=100000"});
    return AWAIT(g, BF_EVENT_DAMAGE, .attack = "sweep")->amount;
}

// The player takes a quarter more from lightning, which shows the type.
START_TEST(a_surviving_anvil_deals_lightning) {
    ck_assert_double_eq(damage_of_sweep(""), 180);
    ck_assert_double_eq(damage_of_sweep(VANE_FALLS), 225);
}
END_TEST

#define SPARK_AND_STRIKE "0 player place 4 0 5.5\n10 player press spark\n30 player press strike\n"

START_TEST(a_surviving_anvil_resists_lightning_and_nothing_else) {
    game *plain = run_to(START(ARENA, .script = SPARK_AND_STRIKE), 50);
    game *charged = run_to(START(ARENA, .script = VANE_FALLS SPARK_AND_STRIKE), 50);
    ck_assert_double_eq(EVENT(plain, 0, BF_EVENT_DAMAGE, .attack = "spark")->amount, 120);
    ck_assert_double_eq(EVENT(charged, 0, BF_EVENT_DAMAGE, .attack = "spark")->amount, 30);
    ck_assert_double_eq(EVENT(plain, 0, BF_EVENT_DAMAGE, .attack = "strike")->amount, 160);
    ck_assert_double_eq(EVENT(charged, 0, BF_EVENT_DAMAGE, .attack = "strike")->amount, 160);
}
END_TEST

START_TEST(the_upgrade_cuts_the_survivor_s_attack_short) {
    game *g = START(ARENA, .script = "0 player immortal\n");
    AWAIT(g, BF_EVENT_ATTACK_START, .actor = "anvil");
    bf_actor_damage(g->fight, actor_named(g, "vane"), 1642);
    step(g);
    ck_assert_int_eq(COUNT(g, BF_EVENT_ATTACK_END, .actor = "anvil", .reason = BF_REASON_INTERRUPTED), 1);
    assert_starts_have_ends(g);
}
END_TEST

START_TEST(victory_comes_on_the_second_death_and_names_who_fell_last) {
    game *g =
        START(ARENA, .script = _i == 0 ? ANVIL_FALLS "20 vane damage 2981\n" : VANE_FALLS "20 anvil damage 4094\n");
    const bf_event *end = AWAIT(g, BF_EVENT_FIGHT_END);
    ck_assert_int_eq(end->tick, 20);
    ck_assert_int_eq(end->result, BF_VICTORY);
    ck_assert_uint_eq(end->target, actor_named(g, _i == 0 ? "vane" : "anvil"));
}
END_TEST

START_TEST(both_dying_on_one_tick_is_a_victory_that_names_vane_with_no_upgrade) {
    game *g = START(ARENA, .script = _i == 0 ? ANVIL_FALLS VANE_FALLS : VANE_FALLS ANVIL_FALLS);
    const bf_event *end = AWAIT(g, BF_EVENT_FIGHT_END);
    ck_assert_int_eq(end->tick, 5);
    ck_assert_int_eq(end->result, BF_VICTORY);
    ck_assert_uint_eq(end->target, actor_named(g, "vane"));
    ck_assert_int_eq(COUNT(g, BF_EVENT_HEAL), 0);
}
END_TEST

START_TEST(the_kept_script_wins) {
    game *g = run_to(START(ARENA, .script_file = "twins"), 7200);
    ck_assert_int_eq(bf_fight_result(g->fight), BF_VICTORY);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE, .name = "inherit"), 1);
    assert_starts_have_ends(g);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, both_are_bosses_from_the_start_with_their_own_health);
    tcase_add_test(tests, they_seldom_attack_at_the_same_moment);
    tcase_add_test(tests, courtesy_is_what_keeps_their_attacks_apart);
    tcase_add_test(tests, a_surviving_vane_is_healed_to_a_larger_pool_and_doubles_in_size);
    tcase_add_test(tests, the_giant_s_spear_is_twice_as_long);
    tcase_add_test(tests, a_surviving_anvil_is_healed_to_a_larger_pool_and_keeps_its_size);
    tcase_add_test(tests, a_surviving_anvil_deals_lightning);
    tcase_add_test(tests, a_surviving_anvil_resists_lightning_and_nothing_else);
    tcase_add_test(tests, the_upgrade_cuts_the_survivor_s_attack_short);
    tcase_add_loop_test(tests, victory_comes_on_the_second_death_and_names_who_fell_last, 0, 2);
    tcase_add_loop_test(tests, both_dying_on_one_tick_is_a_victory_that_names_vane_with_no_upgrade, 0, 2);
    tcase_add_test(tests, the_kept_script_wins);
}
