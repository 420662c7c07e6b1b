// The frost spell, and the shooter's kit that it is played with.
// What a scenario can say is in frost-spell.test.yaml, beside the arena.
#include "support.h"

#include <math.h>

#define ARENA "frost-spell"

enum { MOST = 1024, SCATTER = 40, FREEZE = 120, DRIFT = 180, STREAM = 250, THAW = 370, CYCLE = 450 };

typedef struct flock {
    int32_t count;
    bf_projectile items[MOST];
} flock;

// A fight in which the player cannot be touched.
static game *watch(void) {
    return START(.arena = ARENA, .set = {"actors.player.hurtboxes=[{if: false}]"});
}

// The same in a room so large that no ball leaves it.
static game *watch_in_the_open(void) {
    return START(.arena = ARENA, .set = {"actors.player.hurtboxes=[{if: false}]", "arena.size=[8000, 32, 8000]"});
}

static flock flock_of(const game *g, const char *kind) {
    flock all;
    bf_name wanted = name_of(g, kind);
    int32_t total = bf_fight_projectiles(g->fight, all.items, MOST);
    all.count = 0;
    for (int32_t i = 0; i < total; i++) {
        if (all.items[i].kind == wanted)
            all.items[all.count++] = all.items[i];
    }
    return all;
}

static bf_vec3 motion_of(bf_projectile shot) {
    return (bf_vec3){shot.position.x - shot.previous_position.x, 0, shot.position.z - shot.previous_position.z};
}

static float speed_of(bf_projectile shot) {
    return hypotf(motion_of(shot).x, motion_of(shot).z);
}

static int quadrant_of(bf_projectile shot) {
    return (motion_of(shot).x > 0) + 2 * (motion_of(shot).z > 0);
}

// The speeds reach almost to both bounds, and the directions go all round.
static void assert_scattered(const flock *balls, float slowest, float fastest) {
    float low = INFINITY, high = 0, slack = (fastest - slowest) / 10 + 0.01F;
    int quadrants[4] = {0};
    for (int32_t i = 0; i < balls->count; i++) {
        low = fminf(low, speed_of(balls->items[i]));
        high = fmaxf(high, speed_of(balls->items[i]));
        quadrants[quadrant_of(balls->items[i])]++;
    }
    ck_assert_msg(low > slowest - 0.02F && low < slowest + slack, "the slowest is %g", (double)low);
    ck_assert_msg(high < fastest + 0.02F && high > fastest - slack, "the fastest is %g", (double)high);
    for (int i = 0; i < 4; i++)
        ck_assert_int_gt(quadrants[i], balls->count / 8);
}

START_TEST(after_the_charge_four_balls_a_tick_fly_for_sixty_ticks) {
    game *g = run_to(watch_in_the_open(), FREEZE - 1);
    ck_assert_str_eq(TICKS(g, BF_EVENT_TELEGRAPH_END), "40");
    ck_assert_int_eq(COUNT(g, BF_EVENT_FIRE), 60);
    for (int32_t i = 0; i < 60; i++) {
        const bf_event *e = EVENT(g, i, BF_EVENT_FIRE, .attack = "ball");
        ck_assert(e->tick == SCATTER + i && e->amount == 4);
    }
    flock balls = flock_of(g, "ball");
    ck_assert_int_eq(balls.count, 240);
    assert_scattered(&balls, 1, 5.5F);
}
END_TEST

START_TEST(twenty_ticks_later_the_survivors_freeze) {
    game *g = run_to(watch(), FREEZE - 1);
    int32_t survivors = flock_of(g, "ball").count;
    ck_assert(survivors > 100 && survivors < 240);
    ck_assert_int_eq(flock_of(g, "frozen_ball").count, 0);
    step(g);
    ck_assert_int_eq(flock_of(g, "ball").count, 0);
    ck_assert_double_eq_tol(flock_of(g, "frozen_ball").count, survivors - 2, 3);
}
END_TEST

START_TEST(a_frozen_ball_keeps_four_fifths_of_its_speed_each_tick) {
    game *g = run_to(watch_in_the_open(), FREEZE);
    for (int tick = 0; tick < 10; tick++) {
        float before = speed_of(flock_of(g, "frozen_ball").items[tick]);
        step(g);
        ck_assert_float_eq_tol(speed_of(flock_of(g, "frozen_ball").items[tick]) / before, 0.8F, 0.002F);
    }
    ck_assert_float_eq(speed_of(flock_of(run_to(g, THAW - 1), "frozen_ball").items[0]), 0);
}
END_TEST

START_TEST(sixty_ticks_on_the_sprite_drifts_for_seventy) {
    game *g = watch();
    int32_t first = 0, last = 0;
    for (int32_t tick = 0; tick < CYCLE; tick++) {
        bf_actor_info sprite = info_of(run_to(g, tick), "sprite");
        if (sprite.position.x != sprite.previous_position.x) {
            first = first ? first : tick;
            last = tick;
        }
    }
    ck_assert_int_eq(first, DRIFT);
    ck_assert_int_eq(last, STREAM - 1);
}
END_TEST

START_TEST(fifty_pairs_come_four_ticks_apart) {
    game *g = run_to(watch(), CYCLE + SCATTER);
    ck_assert_int_eq(COUNT(g, BF_EVENT_FIRE, .attack = "icicle"), 100);
    for (int32_t i = 0; i < 100; i++)
        ck_assert_int_eq(EVENT(g, i, BF_EVENT_FIRE, .attack = "icicle")->tick, STREAM + 4 * (i / 2));
}
END_TEST

START_TEST(each_pair_is_aimed_from_sixty_pixels_either_side) {
    game *g = run_to(watch(), STREAM - 1);
    for (int32_t pair = 0; pair < 3; pair++) {
        bf_vec3 player = {-150 + 150 * (float)pair, 0, -200};
        place(g, "player", player.x, 0, player.z);
        flock icicles = flock_of(run_to(g, STREAM + 4 * pair), "icicle");
        bf_vec3 sprite = info_of(g, "sprite").position;
        ck_assert_int_eq(icicles.count, 2 * pair + 2);
        for (int side = 0; side < 2; side++) {
            bf_projectile shot = icicles.items[2 * pair + side];
            bf_vec3 from = shot.previous_position;
            ck_assert_float_eq_tol(from.x - sprite.x, side ? 60 : -60, 0.01F);
            ck_assert_float_eq(from.z, sprite.z);
            ck_assert_float_eq_tol(motion_of(shot).x / motion_of(shot).z, (player.x - from.x) / (player.z - from.z),
                                   0.002F);
        }
    }
}
END_TEST

START_TEST(well_into_the_stream_the_balls_thaw_in_new_directions) {
    game *g = watch_in_the_open();
    flock thrown = flock_of(run_to(g, FREEZE - 1), "ball");
    ck_assert_int_eq(flock_of(run_to(g, THAW - 1), "frozen_ball").count, 240);
    ck_assert_int_eq(flock_of(run_to(g, THAW), "thawed_ball").count, 240);
    flock thawed = flock_of(run_to(g, THAW + 10), "thawed_ball");
    int turned = 0;
    for (int32_t i = 0; i < thawed.count; i++)
        turned +=
            thawed.items[i].id == thrown.items[i].id && quadrant_of(thawed.items[i]) != quadrant_of(thrown.items[i]);
    ck_assert_int_gt(turned, 150);
}
END_TEST

START_TEST(thawed_balls_approach_speed_four_with_half_lives_of_sixty_to_eighty) {
    game *g = watch_in_the_open();
    // The second of these is past the next freeze, which must leave them alone.
    static const int32_t ages[] = {70, 400};
    for (int i = 0; i < 2; i++) {
        flock balls = flock_of(run_to(g, THAW + ages[i]), "thawed_ball");
        float age = (float)ages[i] + 0.5F;
        ck_assert_int_eq(balls.count, 240);
        assert_scattered(&balls, 4 * (1 - exp2f(-age / 80)), 4 * (1 - exp2f(-age / 60)));
    }
    ck_assert_int_eq(flock_of(g, "frozen_ball").count, 240);
}
END_TEST

START_TEST(the_spell_repeats_until_it_is_outlasted_at_fifty_seconds) {
    game *g = run_to(watch(), 4000);
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE, .name = "freeze"), "120 570 1020 1470 1920 2370 2820");
    const bf_event *end = EVENT(g, 0, BF_EVENT_FIGHT_END);
    ck_assert_int_eq(end->tick, 3000);
    ck_assert_int_eq(end->result, BF_VICTORY);
    ck_assert_str_eq(text_of(g, end->name), "outlasted");
    ck_assert_double_eq_tol(value_of(g, "sprite", "seconds_left"), 0, 0.05);
    ck_assert_int_eq(bf_fight_projectiles(g->fight, NULL, 0), 0);
    assert_starts_have_ends(g);
}
END_TEST

START_TEST(the_pilot_fires_up_the_screen_while_the_button_is_held) {
    game *g = START(.arena = ARENA, .script = "0 player move 1 0\n1 player press shoot\n14 player release shoot\n");
    ck_assert_str_eq(TICKS(run_to(g, 25), BF_EVENT_FIRE, .attack = "needle"), "1 6 11");
    bf_vec3 motion = motion_of(flock_of(g, "needle").items[0]);
    ck_assert(motion.x == 0 && motion.z > 0);
}
END_TEST

START_TEST(focus_slows_the_pilot_while_it_is_held) {
    game *g = START(.arena = ARENA, .script = "0 player move 1 0\n10 player press focus\n20 player release focus\n");
    static const float speeds[] = {4.5F, 1.8F, 4.5F};
    for (int i = 0; i < 3; i++) {
        bf_actor_info pilot = info_of(run_to(g, 10 * i + 5), "player");
        ck_assert_float_eq_tol(pilot.position.x - pilot.previous_position.x, speeds[i], 0.01F);
    }
}
END_TEST

START_TEST(each_of_two_bombs_clears_the_screen) {
    game *g = START(.arena = ARENA, .script = "130 player press bomb\n300 player press bomb\n380 player press bomb\n");
    ck_assert_int_eq(bf_fight_projectiles(run_to(g, 130)->fight, NULL, 0), 0);
    ck_assert_str_eq(TICKS(run_to(g, 390), BF_EVENT_VANISH), "130 300");
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_REJECTED)->reason, BF_REASON_NO_RESOURCE);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, after_the_charge_four_balls_a_tick_fly_for_sixty_ticks);
    tcase_add_test(tests, twenty_ticks_later_the_survivors_freeze);
    tcase_add_test(tests, a_frozen_ball_keeps_four_fifths_of_its_speed_each_tick);
    tcase_add_test(tests, sixty_ticks_on_the_sprite_drifts_for_seventy);
    tcase_add_test(tests, fifty_pairs_come_four_ticks_apart);
    tcase_add_test(tests, each_pair_is_aimed_from_sixty_pixels_either_side);
    tcase_add_test(tests, well_into_the_stream_the_balls_thaw_in_new_directions);
    tcase_add_test(tests, thawed_balls_approach_speed_four_with_half_lives_of_sixty_to_eighty);
    tcase_add_test(tests, the_spell_repeats_until_it_is_outlasted_at_fifty_seconds);
    tcase_add_test(tests, the_pilot_fires_up_the_screen_while_the_button_is_held);
    tcase_add_test(tests, focus_slows_the_pilot_while_it_is_held);
    tcase_add_test(tests, each_of_two_bombs_clears_the_screen);
}
