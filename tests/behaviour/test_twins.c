// The Twins: two bosses who take turns, and a survivor who is upgraded.
// What a scenario can say is in twins.test.yaml, beside the arena.
#include "support.h"

#define ARENA .arena = "twins"
#define ANVIL_FALLS "5 anvil damage 2645\n"
#define VANE_FALLS "5 vane damage 1642\n"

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

START_TEST(the_upgrade_cuts_the_survivor_s_attack_short) {
    game *g = START(ARENA, .script = "0 player immortal\n");
    AWAIT(g, BF_EVENT_ATTACK_START, .actor = "anvil");
    bf_actor_damage(g->fight, actor_named(g, "vane"), 1642);
    step(g);
    ck_assert_int_eq(COUNT(g, BF_EVENT_ATTACK_END, .actor = "anvil", .reason = BF_REASON_INTERRUPTED), 1);
    assert_starts_have_ends(g);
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
    tcase_add_test(tests, they_seldom_attack_at_the_same_moment);
    tcase_add_test(tests, courtesy_is_what_keeps_their_attacks_apart);
    tcase_add_test(tests, a_surviving_vane_is_healed_to_a_larger_pool_and_doubles_in_size);
    tcase_add_test(tests, the_giant_s_spear_is_twice_as_long);
    tcase_add_test(tests, a_surviving_anvil_is_healed_to_a_larger_pool_and_keeps_its_size);
    tcase_add_test(tests, the_upgrade_cuts_the_survivor_s_attack_short);
    tcase_add_test(tests, the_kept_script_wins);
}
