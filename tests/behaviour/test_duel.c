// The duel with Temperance: power-ups, charged attacks and the three ways to win a power-up back.
// What a scenario can say is in duel.test.yaml, beside the arena.
#include "support.h"

// Temperance stands at x = 80 and never attacks.
#define STILL "actors.temperance.idle=100000"
#define UNARMED "actors.player.statuses=[]"
#define BOTH_POWERS "actors.player.statuses=[astral_palm, ninja_star]"

// Real inputs only. It runs into a hit in every phase, and fetches what that cost.
static const char reckless_win[] = "0 player press palm\n75 player move 1 0\n150 player release palm\n"
                                   "210 player move 0 0\n210 player press jump\n285 player press palm\n"
                                   "330 player move -1 0\n390 player move 0 0\n405 player release palm\n"
                                   "420 player press palm\n480 player press jump\n540 player release palm\n"
                                   "600 player move 1 0\n615 player move 0 0\n615 player press jump\n"
                                   "630 player press star\n735 player move -1 0\n750 player release star\n"
                                   "765 player press star\n840 player move 1 0\n1065 player move -1 0\n"
                                   "1170 player move 1 0\n1200 player press jump\n1215 player move 0 0\n"
                                   "1335 player release star\n1350 player press star\n1365 player move -1 0\n"
                                   "1455 player move 1 0\n1470 player release star\n1485 player move 0 0\n"
                                   "1485 player press star\n1515 player release star\n"
                                   "1605 player move 1 0\n1635 player move 0 0\n"
                                   "1770 player move 1 0\n1785 player press palm\n1800 player move 0 0\n"
                                   "1905 player release palm\n1920 player press palm\n1950 player move 1 0\n"
                                   "1965 player press jump\n2040 player move -1 0\n2085 player release palm\n"
                                   "2100 player press palm\n2130 player move 1 0\n2205 player move -1 0\n"
                                   "2235 player release palm\n";

static bool has(const game *g, const char *status) {
    bf_status items[8];
    int32_t count = bf_actor_statuses(g->fight, actor_named(g, "player"), items, 8);
    for (int32_t i = 0; i < count; i++) {
        if (items[i].id == name_of(g, status))
            return true;
    }
    return false;
}

static int32_t wounds(const game *g) {
    return COUNT(g, BF_EVENT_DAMAGE, .target = "temperance");
}

static int32_t hits_taken(const game *g) {
    return COUNT(g, BF_EVENT_HIT, .target = "player", .outcome = BF_OUTCOME_HIT);
}

static void wait_ticks(game *g, int32_t ticks) {
    run_to(g, bf_fight_tick(g->fight) + ticks - 1);
}

// Holds the button, lets it go, and waits for what that sends to arrive.
static void hold(game *g, const char *action, int32_t ticks) {
    press(g, "player", action);
    wait_ticks(g, ticks);
    ck_assert_int_eq(bf_actor_release(g->fight, actor_named(g, "player"), name_of(g, action)), BF_OK);
    wait_ticks(g, 45);
}

START_TEST(a_flawless_run_wins_with_three_hits_in_each_of_three_phases) {
    game *g = run_to(START(.arena = "duel", .script_file = "duel"), 6000);
    ck_assert_int_eq(bf_fight_result(g->fight), BF_VICTORY);
    ck_assert_int_eq(hits_taken(g), 0);
    ck_assert_int_eq(wounds(g), 9);
    static const char *const weapons[] = {"charged_palm", "charged_star", "toll"};
    for (int32_t i = 0; i < 9; i++) {
        const bf_event *wound = EVENT(g, i, BF_EVENT_DAMAGE, .target = "temperance");
        ck_assert_str_eq(text_of(g, wound->attack), weapons[i / 3]);
        ck_assert_double_eq(wound->amount, 1);
        ck_assert_double_eq(wound->hp, 2 - i % 3);
    }
    ck_assert_int_eq(COUNT(g, BF_EVENT_PHASE), 3);
    for (int32_t i = 0; i < 3; i++)
        ck_assert_int_eq(EVENT(g, i, BF_EVENT_PHASE)->phase, i + 1);
    assert_starts_have_ends(g);
}
END_TEST

START_TEST(a_reckless_run_wins_by_refetching_in_every_phase) {
    game *g = run_to(START(.arena = "duel", .script = reckless_win), 6000);
    ck_assert_int_eq(bf_fight_result(g->fight), BF_VICTORY);
    ck_assert_int_eq(wounds(g), 9); // no hit on the player undid any
    for (int32_t i = 0; i < 3; i++) {
        const char *needed = i == 1 ? "ninja_star" : "astral_palm";
        int32_t began = EVENT(g, i, BF_EVENT_PHASE)->tick, ended = i < 2 ? EVENT(g, i + 1, BF_EVENT_PHASE)->tick : 0;
        int32_t lost = EVENT(g, 0, BF_EVENT_STATUS_END, .name = needed, .from = began, .to = ended)->tick;
        ck_assert_int_ge(COUNT(g, BF_EVENT_STATUS_START, .name = needed, .from = lost, .to = ended), 1);
    }
    assert_starts_have_ends(g);
}
END_TEST

START_TEST(he_is_invulnerable_only_just_after_a_hit_and_for_under_15_percent_of_a_win) {
    game *g = _i ? START(.arena = "duel", .script = reckless_win) : START(.arena = "duel", .script_file = "duel");
    int32_t immune = 0;
    for (step(g); bf_fight_result(g->fight) == BF_RUNNING && bf_fight_tick(g->fight) < 6000; step(g))
        immune += !info_of(g, "temperance").vulnerable;
    ck_assert_int_eq(bf_fight_result(g->fight), BF_VICTORY);
    ck_assert_int_gt(immune, 0);
    ck_assert_int_le(immune, 8L * 15);
    ck_assert_double_lt((double)immune / bf_fight_tick(g->fight), 0.15);
}
END_TEST

START_TEST(he_can_be_hurt_in_a_wind_up_a_recovery_an_idle_and_a_vault) {
    static const int32_t ticks[] = {125, 150, 180, 310};
    game *g = START(.arena = "duel", .script = "0 player press palm\n205 player place 110 0 0");
    place(run_to(g, ticks[_i]), "player", 110, 0, 0); // behind him
    bf_actor_face(g->fight, actor_named(g, "player"), 270);
    bf_actor_release(g->fight, actor_named(g, "player"), name_of(g, "palm"));
    wait_ticks(g, 5);
    ck_assert_int_eq(wounds(g), 1);
}
END_TEST

START_TEST(a_stomp_bounces_and_hurts_neither) {
    game *g = START(.arena = "duel", .set = {STILL}, .script = "0 player place 80 60 0");
    ck_assert_int_eq(AWAIT(g, BF_EVENT_HIT, .attack = "stomp")->reason, BF_REASON_RESISTED);
    float landed = info_of(g, "player").position.y;
    wait_ticks(g, 15);
    ck_assert_float_gt(info_of(g, "player").position.y, landed + 30);
    run_to(g, 200);
    ck_assert_int_ge(COUNT(g, BF_EVENT_HIT, .attack = "stomp"), 4);
    ck_assert_int_eq(wounds(g) + hits_taken(g), 0);
}
END_TEST

START_TEST(running_into_him_is_no_stomp) {
    game *g = START(.arena = "duel", .set = {STILL}, .script = "0 player move 1 0");
    ck_assert_str_eq(text_of(g, AWAIT(g, BF_EVENT_HIT, .target = "player")->attack), "touch");
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .attack = "stomp"), 0);
}
END_TEST

START_TEST(each_phase_resists_all_but_the_attack_that_it_demands) {
    game *g = START(.arena = "duel", .set = {STILL, BOTH_POWERS}, .phase = _i + 1, .script = "0 player place 55 0 0");
    hold(g, "palm", 125);
    hold(g, "star", 125);
    static const char *const attacks[] = {"charged_palm", "charged_star", "palm", "star"};
    for (int32_t i = 0; i < 4; i++) {
        const bf_event *hit = EVENT(g, 0, BF_EVENT_HIT, .attack = attacks[i], .target = "temperance");
        ck_assert_int_eq(hit->reason, i == _i && i < 2 ? BF_REASON_NONE : BF_REASON_RESISTED);
    }
    ck_assert_int_eq(wounds(g), _i < 2 ? 1 : 0);
}
END_TEST

START_TEST(only_a_charged_palm_rings_the_bell_and_its_toll_hurts_him) {
    game *g = START(.arena = "duel", .set = {STILL, BOTH_POWERS}, .phase = 3, .script = "0 player place -22 0 0");
    hold(run_to(g, 60), "star", 125);
    hold(g, "palm", 10);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .target = "bell", .reason = BF_REASON_RESISTED), 3);
    ck_assert_int_eq(wounds(g), 0);
    hold(g, "palm", 125);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE, .actor = "bell", .target = "temperance", .attack = "toll"), 1);
    ck_assert_int_eq(hits_taken(g), 0);
}
END_TEST

START_TEST(a_charge_takes_two_seconds_and_then_waits_for_the_release) {
    game *g = START(.arena = "duel", .set = {STILL}, .script = "0 player place 45 0 0");
    hold(g, "palm", 119);
    ck_assert_int_eq(wounds(g), 0);
    hold(g, "palm", 120);
    ck_assert_int_eq(wounds(g), 1);
    int32_t release = bf_fight_tick(g->fight) + 500;
    hold(g, "palm", 500);
    ck_assert_int_eq(EVENT(g, 1, BF_EVENT_ATTACK_START, .attack = "charged_palm")->tick, release);
    ck_assert_int_eq(wounds(g), 2);
}
END_TEST

START_TEST(a_hit_spoils_the_charge) {
    game *g = START(.arena = "duel", .set = {BOTH_POWERS}, .script = "0 player press palm");
    ck_assert_double_eq(value_of(run_to(g, 130), "player", "palm_charge"), 1);
    AWAIT(g, BF_EVENT_HIT, .target = "player");
    ck_assert(has(g, "astral_palm"));
    ck_assert_double_eq(value_of(g, "player", "palm_charge"), 0);
}
END_TEST

START_TEST(without_a_power_up_there_is_no_attack_to_charge) {
    game *g = START(.arena = "duel", .set = {STILL, UNARMED}, .script = "0 player place 55 0 0");
    hold(g, "palm", 125);
    hold(g, "star", 125);
    ck_assert_int_eq(COUNT(g, BF_EVENT_REJECTED, .reason = BF_REASON_CONDITION), 2);
    ck_assert_int_eq(COUNT(g, BF_EVENT_ATTACK_START) + COUNT(g, BF_EVENT_FIRE), 0);
}
END_TEST

START_TEST(each_hit_costs_one_power_up_and_a_hit_with_none_kills) {
    game *g = START(.arena = "duel", .set = {BOTH_POWERS}, .script = "5 temperance damage 1");
    AWAIT(g, BF_EVENT_HIT, .target = "player");
    ck_assert(has(g, "astral_palm") && !has(g, "ninja_star"));
    AWAIT(g, BF_EVENT_HIT, .target = "player");
    ck_assert(!has(g, "astral_palm") && info_of(g, "player").alive);
    ck_assert_double_eq(info_of(g, "temperance").hp, 2); // the phase does not start again
    AWAIT(g, BF_EVENT_HIT, .target = "player");
    ck_assert_int_eq(bf_fight_result(g->fight), BF_DEFEAT);
}
END_TEST

START_TEST(stomping_the_golden_bead_yields_a_palm) {
    game *g = START(.arena = "duel", .set = {UNARMED}, .script = "0 player immortal");
    bf_vec3 bead = AWAIT(g, BF_EVENT_SPAWN, .name = "golden_bead")->position;
    place(g, "player", bead.x - 12, 25, 0);
    bf_vec3 pickup = AWAIT(g, BF_EVENT_SPAWN, .name = "palm_pickup")->position;
    ck_assert_int_eq(COUNT(g, BF_EVENT_DEATH, .target = "golden_bead", .attack = "stomp"), 1);
    place(g, "player", pickup.x, 0, 0);
    wait_ticks(g, 2);
    ck_assert(has(g, "astral_palm"));
    ck_assert_int_eq(COUNT(g, BF_EVENT_DESPAWN, .name = "palm_pickup"), 1);
}
END_TEST

// Jumps at each of the three blocks from below, or drops on it, and counts the stars that come out.
static int32_t try_blocks(game *g, bool from_below) {
    int32_t before = COUNT(g, BF_EVENT_SPAWN, .name = "star_pickup");
    for (int32_t x = -48; x <= 48; x += 48) {
        place(g, "player", (float)x, from_below ? 0 : 40, 0);
        wait_ticks(g, 2);
        if (from_below)
            press(g, "player", "jump");
        wait_ticks(g, 10);
    }
    return COUNT(g, BF_EVENT_SPAWN, .name = "star_pickup") - before;
}

START_TEST(one_block_yields_one_star_from_the_side_that_the_file_chooses) {
    bool from_below = _i == 0;
    game *g = START(.arena = "duel", .phase = 2, .script = "0 player immortal",
                    .set = {from_below ? NULL : "params.open_blocks_from_below=false"});
    AWAIT(g, BF_EVENT_SPAWN, .name = "block");
    ck_assert_int_eq(try_blocks(g, !from_below), 0);
    ck_assert_int_eq(try_blocks(g, from_below), 1);
    ck_assert_int_eq(try_blocks(g, from_below), 0);
}
END_TEST

// The shrine stands at x = -40. Each script's last disturbance is over by `still_from`.
static const struct {
    const char *script;
    int32_t still_from;
} prayers[] = {
    {"100 player place -60 0 0", 100},
    {"100 player place -60 0 0\n150 player move 1 0\n152 player move 0 0", 153},
    {"100 player place -60 0 0\n150 player face 270\n160 player face 90", 160},
    {"100 player place -60 0 0\n100 player face 270\n400 player face 90", 400},
};

START_TEST(the_shrine_yields_a_palm_after_90_unbroken_ticks_of_facing_it) {
    game *g = START(.arena = "duel", .phase = 3, .set = {STILL, UNARMED}, .script = prayers[_i].script);
    ck_assert_int_eq(AWAIT(g, BF_EVENT_SPAWN, .name = "palm_pickup")->tick, prayers[_i].still_from + 90);
    bf_actor_move(g->fight, actor_named(g, "player"), 1, 0);
    wait_ticks(g, 15);
    ck_assert(has(g, "astral_palm"));
}
END_TEST

START_TEST(a_hit_starts_the_prayer_again) {
    game *g = START(.arena = "duel", .phase = 3, .script = "0 player immortal\n150 player place -50 0 0");
    int32_t hit = AWAIT(g, BF_EVENT_HIT, .target = "player")->tick;
    ck_assert_int_lt(hit, 150 + 90);
    ck_assert_int_gt(AWAIT(g, BF_EVENT_SPAWN, .name = "palm_pickup")->tick, hit + 90);
}
END_TEST

START_TEST(every_pass_of_the_first_phase_rolls_a_golden_bead) {
    game *g = START(.arena = "duel", .seed = (uint64_t)_i + 1, .script = "0 player immortal");
    for (int32_t pass = 1; pass <= 4; pass++) {
        AWAIT(g, BF_EVENT_STATE, .name = "change_sides");
        ck_assert_int_eq(COUNT(g, BF_EVENT_SPAWN, .name = "golden_bead"), pass);
    }
}
END_TEST

START_TEST(every_pass_of_the_second_phase_hides_a_star) {
    game *g = START(.arena = "duel", .seed = (uint64_t)_i + 1, .phase = 2, .script = "0 player immortal");
    for (int32_t pass = 0; pass < 4; pass++) {
        AWAIT(g, BF_EVENT_SPAWN, .name = "block");
        ck_assert_int_eq(try_blocks(g, true), 1);
        AWAIT(g, BF_EVENT_STATE, .name = "change_sides");
    }
}
END_TEST

START_TEST(every_pass_of_the_third_phase_leaves_time_for_the_shrine) {
    game *g = START(.arena = "duel", .seed = (uint64_t)_i + 1, .phase = 3, .script = "0 player immortal");
    for (int32_t pass = 0; pass < 4; pass++) {
        place(g, "player", 110, 0, 0);
        int32_t began = AWAIT(g, BF_EVENT_STATE, .name = "meditate")->tick;
        place(g, "player", -60, 0, 0);
        bf_actor_face(g->fight, actor_named(g, "player"), 90);
        AWAIT(g, BF_EVENT_ATTACK_START, .actor = "temperance");
        ck_assert_int_ge(COUNT(g, BF_EVENT_SPAWN, .name = "palm_pickup", .from = began), 1);
        ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .target = "player", .from = began + 1), 0);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_flawless_run_wins_with_three_hits_in_each_of_three_phases);
    tcase_add_test(tests, a_reckless_run_wins_by_refetching_in_every_phase);
    tcase_add_loop_test(tests, he_is_invulnerable_only_just_after_a_hit_and_for_under_15_percent_of_a_win, 0, 2);
    tcase_add_loop_test(tests, he_can_be_hurt_in_a_wind_up_a_recovery_an_idle_and_a_vault, 0, 4);
    tcase_add_test(tests, a_stomp_bounces_and_hurts_neither);
    tcase_add_test(tests, running_into_him_is_no_stomp);
    tcase_add_loop_test(tests, each_phase_resists_all_but_the_attack_that_it_demands, 0, 3);
    tcase_add_test(tests, only_a_charged_palm_rings_the_bell_and_its_toll_hurts_him);
    tcase_add_test(tests, a_charge_takes_two_seconds_and_then_waits_for_the_release);
    tcase_add_test(tests, a_hit_spoils_the_charge);
    tcase_add_test(tests, without_a_power_up_there_is_no_attack_to_charge);
    tcase_add_test(tests, each_hit_costs_one_power_up_and_a_hit_with_none_kills);
    tcase_add_test(tests, stomping_the_golden_bead_yields_a_palm);
    tcase_add_loop_test(tests, one_block_yields_one_star_from_the_side_that_the_file_chooses, 0, 2);
    tcase_add_loop_test(tests, the_shrine_yields_a_palm_after_90_unbroken_ticks_of_facing_it, 0, 4);
    tcase_add_test(tests, a_hit_starts_the_prayer_again);
    tcase_add_loop_test(tests, every_pass_of_the_first_phase_rolls_a_golden_bead, 0, 3);
    tcase_add_loop_test(tests, every_pass_of_the_second_phase_hides_a_star, 0, 3);
    tcase_add_loop_test(tests, every_pass_of_the_third_phase_leaves_time_for_the_shrine, 0, 3);
}
