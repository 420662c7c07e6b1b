// The posture duel: a guard that deflects and then blocks, posture on both sides, and deathblows.
// What a scenario can say is in posture-duel.test.yaml, beside the arena.
#include "support.h"

// The player stands in reach, and the general has one attack, which starts on tick 100.
#define SPAR(attack)                                                                                                   \
    "actors.player.at=[0, 0, 2.5]", "actors.general.intro=0", "actors.general.idle=100",                               \
        "actors.general.phases=[{hp: 100, loop: [" attack "]}, {hp: 100, loop: [" attack "]}]"
#define STILL "actors.player.at=[0, 0, 2.5]", "actors.general.idle=100000"
#define NO_RECOVERY "actors.swordsman.meters.posture.rate=0"

enum { SLASH_LANDS = 132, PERIL_LANDS = 145 };

static void tap(game *g, int32_t tick, const char *action) {
    press(run_to(g, tick - 1), "player", action);
    ck_assert_int_eq(bf_actor_release(g->fight, actor_named(g, "player"), name_of(g, action)), BF_OK);
}

static bf_outcome next_outcome(game *g) {
    return AWAIT(g, BF_EVENT_HIT, .target = "player")->outcome;
}

static double posture(const game *g, const char *who) {
    return value_of(g, who, "posture");
}

START_TEST(the_kept_script_wins_with_two_deathblows) {
    game *g = run_to(START(.arena = "posture-duel", .script_file = "posture-duel"), 6000);
    ck_assert_int_eq(bf_fight_result(g->fight), BF_VICTORY);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE, .attack = "deathblow"), 2);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE), 2);
    ck_assert_int_eq(COUNT(g, BF_EVENT_PHASE), 2);
    assert_starts_have_ends(g);
}
END_TEST

static const struct {
    int32_t age;
    bf_outcome tapped, held;
} presses[] = {
    {0, BF_OUTCOME_PERFECT, BF_OUTCOME_PERFECT},
    {11, BF_OUTCOME_PERFECT, BF_OUTCOME_PERFECT},
    {12, BF_OUTCOME_HIT, BF_OUTCOME_BLOCKED},
    {120, BF_OUTCOME_HIT, BF_OUTCOME_BLOCKED},
};

START_TEST(a_guard_deflects_for_12_ticks_and_then_blocks_while_held) {
    game *g = START(.arena = "posture-duel", .set = {SPAR("slash")});
    tap(g, SLASH_LANDS - presses[_i].age, "guard");
    ck_assert_int_eq(next_outcome(g), presses[_i].tapped);
    g = START(.arena = "posture-duel", .set = {SPAR("slash")});
    press(run_to(g, SLASH_LANDS - presses[_i].age - 1), "player", "guard");
    ck_assert_int_eq(next_outcome(g), presses[_i].held);
}
END_TEST

// What becomes of the slash when the last press is `age` ticks old, and `earlier` presses came `gap` ticks apart.
static bf_outcome after_presses(int32_t earlier, int32_t gap, int32_t age) {
    game *g = START(.arena = "posture-duel", .set = {SPAR("slash")});
    for (int32_t i = earlier; i >= 0; i--)
        tap(g, SLASH_LANDS - age - i * gap, "guard");
    return next_outcome(g);
}

START_TEST(recent_presses_shrink_the_window_down_to_4) {
    static const int32_t windows[] = {12, 10, 8, 6, 4, 4, 4};
    ck_assert_int_eq(after_presses(_i, 8, windows[_i] - 1), BF_OUTCOME_PERFECT);
    ck_assert_int_eq(after_presses(_i, 8, windows[_i]), BF_OUTCOME_HIT);
}
END_TEST

START_TEST(the_penalty_clears_30_ticks_after_the_last_press) {
    ck_assert_int_eq(after_presses(1, 29, 11), BF_OUTCOME_HIT);
    ck_assert_int_eq(after_presses(1, 30, 11), BF_OUTCOME_PERFECT);
}
END_TEST

START_TEST(the_penalty_clears_on_a_deflect) {
    game *g = START(.arena = "posture-duel",
                    .set = {SPAR("[slash, backslash]"), "attacks.slash.recovery=0", "attacks.backslash.startup=15"});
    for (int32_t i = 4; i >= 0; i--)
        tap(g, SLASH_LANDS - i * 8, "guard");
    ck_assert_int_eq(next_outcome(g), BF_OUTCOME_PERFECT);
    int32_t lands = AWAIT(g, BF_EVENT_ATTACK_START, .attack = "backslash")->impact_tick;
    ck_assert_int_lt(lands - 11, SLASH_LANDS + 30);
    tap(g, lands - 11, "guard");
    ck_assert_int_eq(next_outcome(g), BF_OUTCOME_PERFECT);
}
END_TEST

START_TEST(the_general_blocks_between_attacks_and_is_cut_during_them) {
    game *g = START(.arena = "posture-duel", .set = {SPAR("slash")},
                    .script = "10 player press strike\n100 player press strike");
    ck_assert_int_eq(AWAIT(g, BF_EVENT_HIT)->outcome, BF_OUTCOME_BLOCKED);
    ck_assert_double_eq(posture(g, "general"), 6);
    ck_assert_double_eq(posture(g, "player"), 0);
    ck_assert_double_eq(AWAIT(g, BF_EVENT_DAMAGE, .target = "general")->hp, 95);
    ck_assert_int_eq(next_outcome(g), BF_OUTCOME_HIT); // he swings on
}
END_TEST

#define NEARLY_FULL "actors.player.meters={posture: {start: 99}}"

START_TEST(a_deflect_can_fill_the_defenders_posture_but_never_break_it) {
    game *g = START(.arena = "posture-duel", .set = {SPAR("slash"), NO_RECOVERY, NEARLY_FULL});
    for (int32_t i = 0; i < 2; i++) {
        tap(g, AWAIT(g, BF_EVENT_ATTACK_START)->impact_tick, "guard");
        ck_assert_int_eq(next_outcome(g), BF_OUTCOME_PERFECT);
        ck_assert_double_eq(posture(g, "player"), 100);
    }
    ck_assert_int_eq(COUNT(run_to(g, 350), BF_EVENT_STATE, .name = "staggered"), 0);
    press(g, "player", "guard");
    ck_assert_int_eq(next_outcome(g), BF_OUTCOME_BLOCKED);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE, .name = "guard_broken"), 1);
}
END_TEST

START_TEST(the_block_that_fills_posture_breaks_the_guard) {
    game *g = START(.arena = "posture-duel", .set = {SPAR("overhead"), NO_RECOVERY}, .script = "0 player press guard");
    AWAIT(g, BF_EVENT_STATE, .actor = "player", .name = "staggered");
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .outcome = BF_OUTCOME_BLOCKED), 4); // of 30 each
    press(g, "player", "guard");
    ck_assert_int_eq(AWAIT(g, BF_EVENT_REJECTED)->reason, BF_REASON_STUNNED);
}
END_TEST

#define HALF_FULL "actors.general.meters={posture: {start: 50}}"

static double recovered_in_a_second(game *g) {
    double before = posture(run_to(g, 10), "general");
    return before - posture(run_to(g, 70), "general");
}

START_TEST(posture_recovers_more_slowly_at_low_health) {
    game *healthy = START(.arena = "posture-duel", .set = {STILL, HALF_FULL});
    ck_assert_double_eq_tol(recovered_in_a_second(healthy), 10, 0.01);
    game *hurt = START(.arena = "posture-duel", .set = {STILL, HALF_FULL}, .script = "0 general damage 75");
    ck_assert_double_eq_tol(recovered_in_a_second(hurt), 4, 0.01);
}
END_TEST

START_TEST(posture_does_not_recover_while_attacking) {
    game *g = START(.arena = "posture-duel", .set = {SPAR("slash"), HALF_FULL}, .script = "0 player place 0 0 -9");
    double before = posture(run_to(g, 100), "general");
    ck_assert_double_eq(posture(run_to(g, 149), "general"), before);
    ck_assert_double_lt(posture(run_to(g, 155), "general"), before);
}
END_TEST

// Returns once a deflect has filled the general's posture.
static game *break_posture(void) {
    game *g = START(.arena = "posture-duel", .set = {SPAR("slash"), "attacks.slash.power=100"});
    tap(g, SLASH_LANDS, "guard");
    AWAIT(g, BF_EVENT_STATE, .name = "reeling");
    return g;
}

START_TEST(full_posture_opens_a_deathblow_that_takes_one_whole_bar) {
    game *g = break_posture();
    tap(g, SLASH_LANDS + 170, "strike");
    ck_assert_double_eq(AWAIT(g, BF_EVENT_DAMAGE, .attack = "deathblow")->amount, 100);
    run_to(g, 400);
    ck_assert_int_eq(info_of(g, "general").phase, 2);
    ck_assert_double_eq(info_of(g, "general").hp, 100);
}
END_TEST

START_TEST(the_opening_closes_after_three_seconds) {
    game *g = break_posture();
    int32_t closed = AWAIT(g, BF_EVENT_TELEGRAPH_END, .name = "opening")->tick;
    ck_assert_int_eq(closed, SLASH_LANDS + 1 + 5 + 180); // the deflect's hitstop comes first
    ck_assert_double_eq(posture(g, "general"), 50);
    tap(g, closed + 1, "strike");
    ck_assert_str_eq(text_of(g, AWAIT(g, BF_EVENT_ATTACK_START, .actor = "player")->attack), "strike");
}
END_TEST

START_TEST(a_deathblow_that_lands_after_the_opening_misses) {
    game *g = break_posture();
    tap(g, SLASH_LANDS + 182, "strike");
    ck_assert_int_eq(COUNT(run_to(g, 400), BF_EVENT_ATTACK_START, .attack = "deathblow"), 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE), 0);
}
END_TEST

static const struct {
    const char *action;
    int32_t early;
    bool beats_sweep, beats_thrust;
} answers[] = {
    {"guard", 3, false, false}, {"guard", 40, false, false}, {"jump", 15, true, false}, {"dodge", 5, false, true}};

START_TEST(marked_attacks_need_a_jump_or_a_dodge) {
    game *sweep = START(.arena = "posture-duel", .set = {SPAR("sweep")});
    game *thrust = START(.arena = "posture-duel", .set = {SPAR("thrust")});
    game *games[] = {sweep, thrust};
    for (int32_t i = 0; i < 2; i++) {
        press(run_to(games[i], PERIL_LANDS - answers[_i].early - 1), "player", answers[_i].action);
        ck_assert_str_eq(TICKS(run_to(games[i], 200), BF_EVENT_TELEGRAPH_START, .name = "unblockable"), "100");
    }
    ck_assert_int_eq(COUNT(sweep, BF_EVENT_DAMAGE), !answers[_i].beats_sweep);
    ck_assert_int_eq(COUNT(thrust, BF_EVENT_DAMAGE), !answers[_i].beats_thrust);
}
END_TEST

START_TEST(a_hit_stops_both_fighters_for_a_moment) {
    game *missed = START(.arena = "posture-duel", .set = {SPAR("slash")}, .script = "0 player place 0 0 -9");
    game *g = START(.arena = "posture-duel", .set = {SPAR("slash")}, .script = "133 player move 0 -1");
    ck_assert_float_eq(info_of(run_to(g, SLASH_LANDS + 5), "player").position.z, 2.5F);
    ck_assert_float_lt(info_of(run_to(g, SLASH_LANDS + 6), "player").position.z, 2.5F);
    int32_t unstopped = AWAIT(missed, BF_EVENT_ATTACK_END)->tick;
    ck_assert_int_eq(AWAIT(g, BF_EVENT_ATTACK_END)->tick, unstopped + 5);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_kept_script_wins_with_two_deathblows);
    tcase_add_loop_test(tests, a_guard_deflects_for_12_ticks_and_then_blocks_while_held, 0, 4);
    tcase_add_loop_test(tests, recent_presses_shrink_the_window_down_to_4, 0, 7);
    tcase_add_test(tests, the_penalty_clears_30_ticks_after_the_last_press);
    tcase_add_test(tests, the_penalty_clears_on_a_deflect);
    tcase_add_test(tests, the_general_blocks_between_attacks_and_is_cut_during_them);
    tcase_add_test(tests, a_deflect_can_fill_the_defenders_posture_but_never_break_it);
    tcase_add_test(tests, the_block_that_fills_posture_breaks_the_guard);
    tcase_add_test(tests, posture_recovers_more_slowly_at_low_health);
    tcase_add_test(tests, posture_does_not_recover_while_attacking);
    tcase_add_test(tests, full_posture_opens_a_deathblow_that_takes_one_whole_bar);
    tcase_add_test(tests, the_opening_closes_after_three_seconds);
    tcase_add_test(tests, a_deathblow_that_lands_after_the_opening_misses);
    tcase_add_loop_test(tests, marked_attacks_need_a_jump_or_a_dodge, 0, 4);
    tcase_add_test(tests, a_hit_stops_both_fighters_for_a_moment);
}
