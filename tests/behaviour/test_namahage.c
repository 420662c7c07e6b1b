// Namahage: three leaps, then a knife throw that bares its face.
// What a scenario can say is in namahage.test.yaml, beside the arena.
#include "support.h"

#include <math.h>

#define ARENA .arena = "namahage"
#define IMMORTAL "0 player immortal\n"

// Keeps Namahage on its starting spot, at X = 72 and facing left.
#define NO_LEAPS "params.leaps=0"

enum { LEAP_PERIOD = 101, KNIFE_TIME = 90, STUN = 40 };

static int32_t await_state(game *g, const char *actor, const char *state) {
    return AWAIT(g, BF_EVENT_STATE, .actor = actor, .name = state)->tick;
}

// Fires at the boss from close by, with the player's feet at height `y`, and returns the hit.
static const bf_event *shoot_from(game *g, float dx, float y) {
    place(g, "player", info_of(g, "namahage").position.x + dx, y, 0);
    bf_actor_face(g->fight, actor_named(g, "player"), dx < 0 ? 90 : 270);
    press(g, "player", "shoot");
    return AWAIT(g, BF_EVENT_HIT, .actor = "player");
}

START_TEST(it_leaps_three_times_and_then_throws_over_and_over) {
    game *g = START(ARENA, .script = IMMORTAL);
    for (int32_t cycle = 1; cycle <= 3; cycle++) {
        await_state(g, "namahage", "throw_knives");
        ck_assert_int_eq(COUNT(g, BF_EVENT_ATTACK_START, .attack = "leap"), 3 * (intmax_t)cycle);
    }
    assert_starts_have_ends(g);
}
END_TEST

START_TEST(two_knives_circle_close_by_on_either_side_and_return_to_the_hands) {
    game *g = START(ARENA, .set = {NO_LEAPS, "actors.namahage.at=[0, 0]"});
    int32_t thrown = await_state(g, "namahage", "throw_knives");
    ck_assert_int_eq(COUNT(g, BF_EVENT_SPAWN, .name = "knife"), 2);
    float off_circle = 0, off_mirror = 0, reach = 0, top = 0;
    bf_vec3 left = {0};
    while (bf_fight_tick(g->fight) < thrown + KNIFE_TIME) {
        step(g);
        left = info_of(g, "knife").position;
        bf_vec3 right = info_of(g, "knife.2").position;
        off_circle = fmaxf(off_circle, fabsf(hypotf(left.x + 32, left.y - 30) - 12));
        off_mirror = fmaxf(off_mirror, hypotf(left.x + right.x, left.y - right.y));
        reach = fmaxf(reach, right.x);
        top = fmaxf(top, right.y);
    }
    ck_assert_float_lt(off_circle, 0.1F);
    ck_assert_float_lt(off_mirror, 0.1F);
    ck_assert_float_eq_tol(reach, 44, 0.1F);
    ck_assert_float_eq_tol(top, 42, 0.1F);
    ck_assert_float_lt(hypotf(left.x + 20, left.y - 30), 0.1F);
    step(g);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DESPAWN, .name = "knife"), 2);
}
END_TEST

START_TEST(a_thrown_knife_hurts) {
    game *g = START(ARENA, .script = "0 player place 36 0 0\n", .set = {NO_LEAPS});
    const bf_event *hurt = AWAIT(g, BF_EVENT_DAMAGE, .target = "player");
    ck_assert_str_eq(text_of(g, hurt->attack), "knife");
    ck_assert_double_eq(hurt->amount, 3);
}
END_TEST

START_TEST(held_knives_block_a_shot_at_the_face_from_either_side) {
    game *g = START(ARENA);
    const bf_event *hit = shoot_from(g, _i == 0 ? -32 : 32, 20);
    ck_assert_int_eq(hit->outcome, BF_OUTCOME_BLOCKED);
    ck_assert_str_eq(text_of(g, hit->detail), "knives");
    ck_assert_double_eq(info_of(run_to(g, 30), "namahage").hp, 28);
}
END_TEST

START_TEST(a_shot_that_touches_both_knives_and_face_is_blocked) {
    game *g = START(ARENA, .set = {"projectiles.pellet.radius=12"});
    ck_assert_int_eq(shoot_from(g, -30, 22)->outcome, BF_OUTCOME_BLOCKED);
}
END_TEST

START_TEST(a_shot_passes_a_thrown_knife_and_hurts_the_face) {
    game *g = START(ARENA, .set = {NO_LEAPS});
    int32_t thrown = await_state(g, "namahage", "throw_knives");
    run_to(g, thrown + KNIFE_TIME / 2 - 2); // the knife is level with the face, at its farthest
    const bf_event *hit = shoot_from(g, -72, 24);
    ck_assert_int_eq(hit->outcome, BF_OUTCOME_HIT);
    ck_assert_str_eq(text_of(g, hit->detail), "face");
    ck_assert_double_eq(info_of(g, "namahage").hp, 27);
}
END_TEST

START_TEST(the_stump_cannot_be_hurt_even_while_the_knives_fly) {
    game *g = START(ARENA, .set = {NO_LEAPS});
    await_state(g, "namahage", "throw_knives");
    const bf_event *hit = shoot_from(g, -72, 0);
    ck_assert_int_eq(hit->outcome, BF_OUTCOME_BLOCKED);
    ck_assert_str_eq(text_of(g, hit->detail), "stump");
}
END_TEST

static bool knives_guard(const game *g) {
    bf_area areas[16];
    int32_t count = bf_fight_areas(g->fight, areas, 16);
    for (int32_t i = 0; i < count; i++) {
        if (areas[i].role == BF_AREA_GUARD && areas[i].name == name_of(g, "knives"))
            return true;
    }
    return false;
}

START_TEST(the_face_is_open_and_signalled_from_the_release_to_the_catch) {
    game *g = START(ARENA, .set = {NO_LEAPS});
    ck_assert(knives_guard(run_to(g, 99)));
    ck_assert(!knives_guard(run_to(g, 100)));
    ck_assert(!knives_guard(run_to(g, 189)));
    ck_assert(knives_guard(run_to(g, 190)));
    ck_assert_str_eq(TICKS(g, BF_EVENT_SPAWN, .name = "knife"), "100 100");
    ck_assert_str_eq(TICKS(g, BF_EVENT_DESPAWN, .name = "knife"), "190 190");
    ck_assert_str_eq(TICKS(g, BF_EVENT_TELEGRAPH_START, .name = "opening"), "100");
    ck_assert_str_eq(TICKS(g, BF_EVENT_TELEGRAPH_END, .name = "opening"), "190");
}
END_TEST

static int32_t leap_period(const game *g, int32_t n) {
    return EVENT(g, n + 1, BF_EVENT_CUE, .name = "shake")->tick - EVENT(g, n, BF_EVENT_CUE, .name = "shake")->tick;
}

START_TEST(it_is_faster_from_the_cycle_after_half_health_and_so_are_its_knives) {
    game *g = START(ARENA, .script = IMMORTAL "100 namahage damage 14\n");
    await_state(g, "namahage", "throw_knives");
    ck_assert_int_eq(leap_period(g, 1), LEAP_PERIOD);
    int32_t thrown = await_state(g, "namahage", "throw_knives");
    ck_assert_double_eq_tol(leap_period(g, 3), LEAP_PERIOD / 1.25, 1);
    ck_assert_int_gt(leap_period(g, 3), STUN);
    run_to(g, thrown + 71);
    bf_vec3 body = info_of(g, "namahage").position, knife = info_of(g, "knife.3").position;
    ck_assert_float_lt(hypotf(fabsf(knife.x - body.x) - 20, knife.y - 30), 2);
    ck_assert_int_eq(AWAIT(g, BF_EVENT_DESPAWN, .name = "knife")->tick, thrown + 72);
}
END_TEST

START_TEST(the_kept_script_wins_unhurt) {
    game *g = run_to(START(ARENA, .script_file = "namahage"), 7200);
    ck_assert_int_eq(bf_fight_result(g->fight), BF_VICTORY);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE, .target = "player"), 0);
    assert_starts_have_ends(g);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, it_leaps_three_times_and_then_throws_over_and_over);
    tcase_add_test(tests, two_knives_circle_close_by_on_either_side_and_return_to_the_hands);
    tcase_add_test(tests, a_thrown_knife_hurts);
    tcase_add_loop_test(tests, held_knives_block_a_shot_at_the_face_from_either_side, 0, 2);
    tcase_add_test(tests, a_shot_that_touches_both_knives_and_face_is_blocked);
    tcase_add_test(tests, a_shot_passes_a_thrown_knife_and_hurts_the_face);
    tcase_add_test(tests, the_stump_cannot_be_hurt_even_while_the_knives_fly);
    tcase_add_test(tests, the_face_is_open_and_signalled_from_the_release_to_the_catch);
    tcase_add_test(tests, it_is_faster_from_the_cycle_after_half_health_and_so_are_its_knives);
    tcase_add_test(tests, the_kept_script_wins_unhurt);
}
