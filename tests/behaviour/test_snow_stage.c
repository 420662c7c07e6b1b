// The snow stage: its three enemies, its terrain and its weather.
// What a scenario can say is in snow-stage.test.yaml, beside the arena.
#include "support.h"

#include <math.h>

#define ARENA .arena = "snow-stage"
#define NO_GHOSTS "actors.haunt.at=[760, 0]"

// The first rabbit is at X = -596, the first hatless Jizo at -448, and the first snow block of the climb at -256.
#define NEAR_RABBIT "0 player place -620 0 0\n"
#define ON_SNOW "0 player place -256 56 0\n"

static bf_vec3 where(const game *g, const char *label) {
    return info_of(g, label).position;
}

static bool has_status(const game *g, const char *label, const char *status) {
    bf_status items[8];
    int32_t count = bf_actor_statuses(g->fight, actor_named(g, label), items, 8);
    for (int32_t i = 0; i < count; i++) {
        if (items[i].id == name_of(g, status))
            return true;
    }
    return false;
}

static bf_vec3 first_projectile(const game *g) {
    bf_projectile shot = {0};
    bf_fight_projectiles(g->fight, &shot, 1);
    return shot.position;
}

START_TEST(a_rabbit_stays_buried_until_it_is_approached) {
    game *g = START(ARENA, .script = "0 player place -625 0 0\n60 player place -624 0 0\n");
    ck_assert(has_status(run_to(g, 59), "snow_rabbit", "buried"));
    ck_assert_float_eq_tol(info_of(g, "snow_rabbit").body.size.y, 4.8F, 0.01F);
    ck_assert(!has_status(run_to(g, 60), "snow_rabbit", "buried"));
    ck_assert_str_eq(TICKS(g, BF_EVENT_STATE, .actor = "snow_rabbit", .name = "spring"), "60");
}
END_TEST

START_TEST(a_rabbit_rises_fast_hangs_and_falls) {
    game *g = START(ARENA, .script = NEAR_RABBIT);
    int32_t sprang = AWAIT(g, BF_EVENT_STATE, .name = "spring")->tick;
    ck_assert_float_eq(where(run_to(g, sprang + 7), "snow_rabbit").y, 56);
    ck_assert_float_eq(where(run_to(g, sprang + 35), "snow_rabbit").y, 56);
    ck_assert_float_lt(where(run_to(g, sprang + 45), "snow_rabbit").y, 50);
}
END_TEST

START_TEST(a_rabbit_springs_again_at_once_only_while_the_player_is_near) {
    game *g = START(ARENA, .script = NEAR_RABBIT "70 player place -700 0 0\n");
    run_to(g, 40);
    while (where(g, "snow_rabbit").y > 0 && bf_fight_tick(g->fight) < 70)
        step(g);
    step(g);
    ck_assert_float_eq(where(g, "snow_rabbit").y, 7);
    ck_assert(has_status(run_to(g, 130), "snow_rabbit", "buried"));
    ck_assert_float_eq(where(run_to(g, 200), "snow_rabbit").y, 0);
}
END_TEST

START_TEST(a_springing_rabbit_hurts) {
    game *g = run_to(START(ARENA, .script = "0 player place -596 0 0\n"), 5);
    ck_assert_double_eq(EVENT(g, 0, BF_EVENT_DAMAGE, .actor = "snow_rabbit", .target = "player")->amount, 3);
}
END_TEST

START_TEST(a_shot_at_the_height_of_its_ears_hurts_a_buried_rabbit) {
    game *g = START(ARENA, .script = "0 player place -630 0 0\n1 player press shoot\n",
                    .set = {"projectiles.pellet.radius=9"});
    ck_assert_double_eq(info_of(run_to(g, 20), "snow_rabbit").hp, 2);
}
END_TEST

START_TEST(three_low_shots_kill_a_buried_rabbit_for_good) {
    game *g = START(ARENA, .script = "0 player place -630 0 0\n"
                                     "10 player press low_shot\n40 player press low_shot\n70 player press low_shot\n"
                                     "100 player place 250 192 0\n200 player place -596 0 0\n");
    ck_assert_double_eq(info_of(run_to(g, 69), "snow_rabbit").hp, 1);
    run_to(g, 300);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DEATH, .target = "snow_rabbit"), 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_SPAWN, .name = "snow_rabbit", .from = 1), 0);
    ck_assert_double_eq(info_of(g, "player").hp, 28);
}
END_TEST

START_TEST(five_hatted_jizo_ignore_walkers_and_shots) {
    game *g = START(ARENA, .script = "0 player move 1 0\n5 player press shoot\n90 player move 0 0\n");
    ck_assert_float_gt(where(run_to(g, 130), "player").x, where(g, "jizo.5").x);
    ck_assert_int_eq(COUNT(g, BF_EVENT_ATTACK_START), 0);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), 0);
}
END_TEST

START_TEST(a_hatless_jizo_fires_one_fast_bullet_at_whoever_walks_past) {
    game *g = _i == 0 ? START(ARENA, .script = "0 player place -470 0 0\n30 player move 1 0\n")
                      : START(ARENA, .script = "0 player place -426 0 0\n30 player move -1 0\n");
    int32_t woke = AWAIT(g, BF_EVENT_CUE_START, .actor = "bare_jizo", .name = "eyes_open")->tick;
    ck_assert_int_eq(woke, 47);
    AWAIT(g, BF_EVENT_FIRE, .actor = "bare_jizo");
    float from = first_projectile(g).x;
    step(g);
    ck_assert_float_eq_tol(first_projectile(g).x - from, _i == 0 ? 7 : -7, 0.01F);
    run_to(g, 100);
    ck_assert_int_eq(COUNT(g, BF_EVENT_FIRE), 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE, .target = "player", .attack = "jizo_bullet"), 1);
}
END_TEST

START_TEST(three_shots_stun_a_hatless_jizo_for_three_seconds_and_never_kill_it) {
    game *g = START(ARENA, .script = "0 player place -490 0 0\n"
                                     "10 player press shoot\n20 player press shoot\n30 player press shoot\n"
                                     "100 player place -430 0 0\n230 player place -470 0 0\n");
    int32_t stunned = AWAIT(g, BF_EVENT_STATE, .actor = "bare_jizo", .name = "staggered")->tick;
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .target = "bare_jizo"), 3);
    ck_assert_str_eq(text_of(g, info_of(run_to(g, stunned + 179), "bare_jizo").state), "staggered");
    ck_assert_str_ne(text_of(g, info_of(run_to(g, stunned + 180), "bare_jizo").state), "staggered");
    ck_assert_str_eq(TICKS(run_to(g, 240), BF_EVENT_ATTACK_START, .actor = "bare_jizo"), "230");
}
END_TEST

START_TEST(wind_takes_the_hat_of_a_jizo_on_screen_for_good) {
    game *g = START(ARENA, .script = "0 player place -40 112 0\n185 player place -40 112 0\n", .set = {NO_GHOSTS});
    ck_assert_int_eq(info_of(run_to(g, 179), "jizo.10").phase, 1);
    ck_assert_int_eq(info_of(run_to(g, 180), "jizo.10").phase, 2);
    ck_assert_int_eq(info_of(g, "jizo").phase, 1);
    AWAIT(g, BF_EVENT_FIRE, .actor = "jizo.10"); // the gust has pushed the player past it
    ck_assert_int_eq(info_of(run_to(g, 300), "jizo.10").phase, 2);
}
END_TEST

// The player calls up a Yuki-Onna, which starts at (-192, 72) on tick 0, and then goes where `script` says.
#define HAUNTED(script_text) START(ARENA, .script = "0 player place -320 32 0\n" script_text)
#define FAR_AWAY "1 player place -744 0 0\n"

START_TEST(yuki_onna_drifts_in_from_the_edge_on_a_tall_slow_wave) {
    game *g = run_to(HAUNTED(FAR_AWAY), 0);
    ck_assert_float_eq_tol(where(g, "yuki_onna").x, -320 + 128, 1);
    float low = 72, high = 72;
    for (int32_t tick = 1; tick <= 300; tick++) {
        float y = where(run_to(g, tick), "yuki_onna").y;
        low = fminf(low, y);
        high = fmaxf(high, y);
    }
    ck_assert_float_eq_tol(high - low, 144, 0.5F);
    ck_assert_float_eq_tol(where(g, "yuki_onna").x, -192 - 150, 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_FIRE), 0);
}
END_TEST

START_TEST(yuki_onna_stops_to_fire_three_crystals_at_a_player_in_her_eyeline) {
    game *g = HAUNTED("");
    int32_t stopped = AWAIT(g, BF_EVENT_STATE, .name = "crystal_volley")->tick;
    bf_vec3 at = where(g, "yuki_onna");
    ck_assert_float_eq_tol(at.y, 32 + 10, 2);
    ck_assert_float_eq(where(run_to(g, stopped + 70), "yuki_onna").x, at.x);
    ck_assert_float_eq(where(g, "yuki_onna").y, at.y);
    run_to(g, stopped + 76);
    ck_assert_int_eq(COUNT(g, BF_EVENT_FIRE, .attack = "ice_crystal"), 3);
    ck_assert_int_eq(EVENT(g, 2, BF_EVENT_FIRE)->tick - EVENT(g, 0, BF_EVENT_FIRE)->tick, 48);
    // She was on her way down, and goes on that way. She is still in line, but on cooldown.
    ck_assert_float_lt(where(g, "yuki_onna").y, at.y);
    ck_assert_float_gt(where(g, "yuki_onna").y, at.y - 8);
    ck_assert_int_eq(COUNT(run_to(g, stopped + 200), BF_EVENT_FIRE), 3);
}
END_TEST

START_TEST(crystals_are_slow_and_follow_a_flat_wave) {
    game *g = HAUNTED("");
    AWAIT(g, BF_EVENT_FIRE, .attack = "ice_crystal");
    place(g, "player", -744, 0, 0);
    bf_vec3 from = first_projectile(g);
    float low = from.y, high = from.y;
    for (int i = 0; i < 60; i++) {
        step(g);
        low = fminf(low, first_projectile(g).y);
        high = fmaxf(high, first_projectile(g).y);
    }
    ck_assert_float_eq_tol(high - low, 16, 0.1F);
    ck_assert_float_eq_tol(first_projectile(g).x, from.x - 48, 0.1F);
}
END_TEST

START_TEST(yuki_onna_never_fires_at_a_player_behind_her) {
    game *g = run_to(HAUNTED(FAR_AWAY "120 player place -200 80 0\n"), 130);
    // She has just passed, and is about to sink through the player's height.
    ck_assert_float_eq_tol(where(g, "yuki_onna").x, -257, 1);
    ck_assert_float_gt(where(g, "yuki_onna").y, where(g, "player").y + 10);
    ck_assert_float_lt(where(run_to(g, 170), "yuki_onna").y, where(g, "player").y - 10);
    ck_assert_int_eq(COUNT(g, BF_EVENT_STATE, .name = "crystal_volley"), 0);
}
END_TEST

START_TEST(one_shot_kills_yuki_onna) {
    game *g = HAUNTED("");
    AWAIT(g, BF_EVENT_STATE, .name = "crystal_volley");
    press(g, "player", "shoot");
    AWAIT(g, BF_EVENT_DEATH, .target = "yuki_onna");
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .target = "yuki_onna"), 1);
}
END_TEST

START_TEST(the_player_slides_on_ice_and_not_on_the_road) {
    game *ice = START(ARENA, .script = "0 player place -556 16 0\n5 player move 1 0\n35 player move 0 0\n");
    float let_go = where(run_to(ice, 34), "player").x;
    ck_assert(has_status(ice, "player", "sliding"));
    ck_assert_float_eq_tol(where(run_to(ice, 80), "player").x - let_go, 11, 0.5F);

    game *road = START(ARENA, .script = "5 player move 1 0\n35 player move 0 0\n");
    let_go = where(run_to(road, 34), "player").x;
    ck_assert_float_eq(where(run_to(road, 80), "player").x, let_go);
}
END_TEST

START_TEST(a_snow_block_holds_for_a_moment_and_tells_the_host_when_it_falls) {
    game *g = START(ARENA, .script = ON_SNOW, .set = {NO_GHOSTS});
    ck_assert_float_eq(where(run_to(g, 30), "player").y, 56);
    ck_assert(info_of(g, "snow_block.2").solid);
    run_to(g, 60);
    ck_assert_str_eq(TICKS(g, BF_EVENT_STATUS_START, .target = "snow_block.2", .name = "collapsed"), "31");
    ck_assert(!info_of(g, "snow_block.2").solid);
    ck_assert_float_eq(where(g, "player").y, 0);
}
END_TEST

START_TEST(shots_and_enemies_do_not_collapse_snow) {
    game *g = START(ARENA, .script = "0 player place -402 0 0\n5 player press shoot\n15 player press low_shot\n");
    run_to(g, 130);
    ck_assert_int_ge(COUNT(g, BF_EVENT_STATE, .actor = "snow_rabbit.2", .name = "spring"), 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_STATE, .name = "crumbling"), 0);
    ck_assert(info_of(g, "snow_block").solid);
}
END_TEST

START_TEST(a_rabbit_falls_when_its_block_collapses) {
    game *g = START(ARENA, .script = "0 player place -396 16 0\n3 player place -430 0 0\n");
    ck_assert_float_eq(where(run_to(g, 100), "snow_rabbit.2").y, 0);
    ck_assert(has_status(g, "snow_rabbit.2", "buried"));
}
END_TEST

START_TEST(fallen_snow_returns_only_off_screen_and_rock_never_falls) {
    game *g =
        START(ARENA, .script = ON_SNOW "60 player place -300 32 0\n400 player place -420 0 0\n", .set = {NO_GHOSTS});
    ck_assert(!info_of(run_to(g, 399), "snow_block.2").solid);
    ck_assert_float_eq(where(g, "player").y, 32);
    ck_assert(info_of(run_to(g, 400), "snow_block.2").solid);
    place(g, "player", -256, 56, 0);
    ck_assert_int_eq(COUNT(run_to(g, 440), BF_EVENT_STATUS_START, .target = "snow_block.2"), 2);
}
END_TEST

START_TEST(gusts_are_periodic_and_their_direction_depends_on_the_screen) {
    game *west = START(ARENA, .script = "0 player place -36 112 0\n", .set = {NO_GHOSTS});
    ck_assert_float_eq(where(run_to(west, 179), "player").x, -36);
    ck_assert_float_eq_tol(where(run_to(west, 190), "player").x, -46, 0.01F);
    ck_assert_double_eq(EVENT(west, 0, BF_EVENT_STATUS_START, .name = "windblown")->amount, -60);
    ck_assert_str_eq(TICKS(run_to(west, 500), BF_EVENT_CUE_START, .actor = "headwind"), "180 420");
    ck_assert_str_eq(TICKS(west, BF_EVENT_CUE_END, .actor = "headwind"), "240 480");

    game *east = START(ARENA, .script = "0 player place 70 152 0\n", .set = {NO_GHOSTS});
    ck_assert_float_eq_tol(where(run_to(east, 190), "player").x, 80, 0.01F);
}
END_TEST

START_TEST(the_tunnel_blows_forward_without_a_break) {
    game *g = START(ARENA, .set = {NO_GHOSTS});
    for (int i = 0; i < 10; i++) {
        place(g, "player", 500, 192, 0);
        run_to(g, 30 * i + 29);
        ck_assert_float_eq_tol(where(g, "player").x, i == 0 ? 529 : 530, 0.01F);
    }
    ck_assert_int_eq(COUNT(g, BF_EVENT_STATUS_END, .name = "windblown"), 0);
}
END_TEST

START_TEST(the_kept_script_reaches_the_shrine_unhurt) {
    game *g = run_to(START(ARENA, .script_file = "snow-stage"), 3600);
    ck_assert_int_eq(bf_fight_result(g->fight), BF_VICTORY);
    ck_assert_str_eq(text_of(g, EVENT(g, 0, BF_EVENT_FIGHT_END)->name), "shrine_reached");
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE, .target = "player"), 0);
    assert_starts_have_ends(g);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_rabbit_stays_buried_until_it_is_approached);
    tcase_add_test(tests, a_rabbit_rises_fast_hangs_and_falls);
    tcase_add_test(tests, a_rabbit_springs_again_at_once_only_while_the_player_is_near);
    tcase_add_test(tests, a_springing_rabbit_hurts);
    tcase_add_test(tests, a_shot_at_the_height_of_its_ears_hurts_a_buried_rabbit);
    tcase_add_test(tests, three_low_shots_kill_a_buried_rabbit_for_good);
    tcase_add_test(tests, five_hatted_jizo_ignore_walkers_and_shots);
    tcase_add_loop_test(tests, a_hatless_jizo_fires_one_fast_bullet_at_whoever_walks_past, 0, 2);
    tcase_add_test(tests, three_shots_stun_a_hatless_jizo_for_three_seconds_and_never_kill_it);
    tcase_add_test(tests, wind_takes_the_hat_of_a_jizo_on_screen_for_good);
    tcase_add_test(tests, yuki_onna_drifts_in_from_the_edge_on_a_tall_slow_wave);
    tcase_add_test(tests, yuki_onna_stops_to_fire_three_crystals_at_a_player_in_her_eyeline);
    tcase_add_test(tests, crystals_are_slow_and_follow_a_flat_wave);
    tcase_add_test(tests, yuki_onna_never_fires_at_a_player_behind_her);
    tcase_add_test(tests, one_shot_kills_yuki_onna);
    tcase_add_test(tests, the_player_slides_on_ice_and_not_on_the_road);
    tcase_add_test(tests, a_snow_block_holds_for_a_moment_and_tells_the_host_when_it_falls);
    tcase_add_test(tests, shots_and_enemies_do_not_collapse_snow);
    tcase_add_test(tests, a_rabbit_falls_when_its_block_collapses);
    tcase_add_test(tests, fallen_snow_returns_only_off_screen_and_rock_never_falls);
    tcase_add_test(tests, gusts_are_periodic_and_their_direction_depends_on_the_screen);
    tcase_add_test(tests, the_tunnel_blows_forward_without_a_break);
    tcase_add_test(tests, the_kept_script_reaches_the_shrine_unhurt);
}
