// The snow stage: each enemy and obstacle alone in a small yard, and then the shape of the whole level.
// What a scenario can say is in snow-stage.test.yaml, beside the arena.
#include "support.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define RUNS "0 player move 1 0\n"
#define AIR "'........................................', "

// The first of a yard's things stands at FIRST. A player reacts after REACTION ticks, and may be SLACK ticks later.
enum { FLOOR = 16, FIRST = 8, TILE = 16, REACTION = 15, SLACK = 6, MOST_ACTORS = 512 };

// The level's rules on a flat map. `floor` replaces the tiles under `things`, and the player starts `gap` before them.
static game *yard(const char *things, const char *floor, int gap, const char *script) {
    static const char air[] = "....................", rock[] = "####################";
    char rows[512], start[64];
    (void)snprintf(rows, sizeof rows, "arena.tiles.rows=[" AIR AIR AIR AIR AIR AIR "'%s%s%s', '%s%s%s']", air, things,
                   air + strlen(things), rock, floor, rock + strlen(floor));
    (void)snprintf(start, sizeof start, "params.trailhead=point(%d, %d)", FIRST - gap, FLOOR);
    return START(.arena = "snow-stage", .script = script, .set = {rows, start});
}

static bf_vec3 where(const game *g, const char *label) {
    return info_of(g, label).position;
}

static game *run_for(game *g, int32_t ticks) {
    return run_to(g, bf_fight_tick(g->fight) + ticks - 1);
}

static void hold(game *g, float stick) {
    bf_actor_move(g->fight, actor_named(g, "player"), stick, 0);
}

static int32_t wounds(const game *g, const char *attack) {
    return COUNT(g, BF_EVENT_DAMAGE, .target = "player", .attack = attack);
}

static bf_vec3 first_projectile(const game *g) {
    bf_projectile shot = {0};
    bf_fight_projectiles(g->fight, &shot, 1);
    return shot.position;
}

START_TEST(a_rabbit_shows_only_its_ears_until_it_is_approached) {
    game *g = yard("R", "", 47, "60 player move 1 0\n61 player move 0 0\n");
    ck_assert_int_eq(info_of(run_to(g, 59), "snow_rabbit").phase, 1);
    ck_assert_str_eq(bf_encounter_lookup(g->encounter, "actors.snow_rabbit.phases.0.meta.shape"), "ears");
    ck_assert_int_eq(info_of(run_to(g, 60), "snow_rabbit").phase, 2);
}
END_TEST

START_TEST(a_rabbit_rises_fast_hangs_and_springs_again_while_the_player_is_near) {
    game *g = yard("R", "", 30, "60 player place -200 16 0\n");
    int32_t sprang = AWAIT(g, BF_EVENT_MOVE_START, .name = "pop_up")->tick;
    ck_assert_float_eq(where(run_to(g, sprang + 7), "snow_rabbit").y, FLOOR + 56);
    ck_assert_float_eq(where(run_to(g, sprang + 21), "snow_rabbit").y, FLOOR + 56);
    ck_assert_int_lt(AWAIT(g, BF_EVENT_MOVE_START, .name = "pop_up")->tick, sprang + 46);
    ck_assert_int_eq(COUNT(run_to(g, 200), BF_EVENT_MOVE_START, .name = "pop_up"), 2);
    ck_assert_int_eq(info_of(g, "snow_rabbit").phase, 1);
}
END_TEST

START_TEST(a_rabbit_comes_down_on_a_player_who_only_runs) {
    for (int gap = 47; gap < 60; gap++)
        ck_assert_msg(wounds(run_to(yard("R", "", gap, RUNS), 90), "snow_rabbit") == 1, "from %d", gap);
}
END_TEST

START_TEST(a_player_who_stops_and_waits_for_the_next_leap_passes_under_a_rabbit) {
    game *g = yard("R", "", 80, RUNS);
    AWAIT(g, BF_EVENT_MOVE_START, .name = "pop_up");
    hold(run_for(g, REACTION + _i % 2 * SLACK), 0);
    AWAIT(g, BF_EVENT_MOVE_START, .name = "pop_up");
    hold(run_for(g, _i / 2 * SLACK), 1);
    ck_assert_float_gt(where(run_for(g, 60), "player").x, FIRST + 40);
    ck_assert_int_eq(wounds(g, NULL), 0);
}
END_TEST

START_TEST(only_low_shots_reach_a_buried_rabbit_and_three_kill_it_for_good) {
    game *g = yard("R", "", 60,
                   "1 player press shoot\n70 player release shoot\n110 player press low_shot\n"
                   "140 player press low_shot\n170 player press low_shot\n200 player place -310 16 0\n"
                   "250 player place 8 16 0\n");
    ck_assert_int_eq(COUNT(run_to(g, 109), BF_EVENT_FIRE), 2);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), 0);
    ck_assert_double_eq(info_of(run_to(g, 169), "snow_rabbit").hp, 1);
    ck_assert_int_eq(COUNT(run_to(g, 300), BF_EVENT_DEATH, .target = "snow_rabbit"), 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_SPAWN, .name = "snow_rabbit", .from = 1), 0);
}
END_TEST

START_TEST(five_hatted_jizo_ignore_walkers_and_shots) {
    game *g = run_to(yard("JJJJJ", "", 40, RUNS "5 player press shoot\n"), 130);
    ck_assert_float_gt(where(g, "player").x, where(g, "jizo.5").x);
    ck_assert_int_eq(COUNT(g, BF_EVENT_ATTACK_START), 0);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), 0);
}
END_TEST

START_TEST(a_hatless_jizo_fires_one_fast_bullet_at_whoever_walks_past) {
    game *g = _i == 0 ? yard("j", "", 22, RUNS) : yard("j", "", -22, "0 player move -1 0\n");
    ck_assert_int_eq(AWAIT(g, BF_EVENT_CUE_START, .actor = "bare_jizo", .name = "eyes_open")->tick, 17);
    AWAIT(g, BF_EVENT_FIRE, .actor = "bare_jizo");
    float from = first_projectile(g).x;
    step(g);
    ck_assert_float_eq_tol(first_projectile(g).x - from, _i == 0 ? 7 : -7, 0.01F);
    ck_assert_int_eq(COUNT(run_to(g, 100), BF_EVENT_FIRE), 1);
    ck_assert_int_eq(wounds(g, "jizo_bullet"), 1);
}
END_TEST

START_TEST(a_jump_after_its_eyes_open_clears_the_bullet) {
    game *g = yard("j", "", 22, RUNS);
    AWAIT(g, BF_EVENT_CUE_START, .name = "eyes_open");
    hold(g, _i < 2 ? 0.0F : 1.0F);
    press(run_for(g, REACTION + _i % 2 * SLACK), "player", "jump");
    ck_assert_int_eq(COUNT(run_for(g, 60), BF_EVENT_FIRE), 1);
    ck_assert_int_eq(wounds(g, NULL), 0);
}
END_TEST

START_TEST(a_jizo_rearms_after_its_cooldown) {
    game *g = yard("j", "", 22, "10 player place 30 16 0\n100 player place -30 16 0\n140 player place 30 16 0\n");
    ck_assert_str_eq(TICKS(run_to(g, 200), BF_EVENT_ATTACK_START), "10 140");
}
END_TEST

START_TEST(three_shots_stun_a_hatless_jizo_for_three_seconds_and_never_kill_it) {
    game *g = yard("j", "", 42,
                   "10 player press shoot\n20 player press shoot\n30 player press shoot\n"
                   "100 player place 30 16 0\n230 player place -30 16 0\n");
    int32_t stunned = AWAIT(g, BF_EVENT_STATE, .actor = "bare_jizo", .name = "staggered")->tick;
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT, .target = "bare_jizo"), 3);
    ck_assert_str_eq(text_of(g, info_of(run_to(g, stunned + 179), "bare_jizo").state), "staggered");
    ck_assert_str_ne(text_of(g, info_of(run_to(g, stunned + 180), "bare_jizo").state), "staggered");
    ck_assert_str_eq(TICKS(run_to(g, 240), BF_EVENT_ATTACK_START, .actor = "bare_jizo"), "230");
}
END_TEST

START_TEST(a_gust_takes_the_hats_on_screen_and_the_group_turns_on_a_runner) {
    game *g = run_to(yard("JJJJJ>.............J", "", 120, RUNS), 100);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE, .name = "hat_flies"), 5);
    ck_assert_int_eq(info_of(g, "jizo.6").phase, 1);
    ck_assert_int_eq(COUNT(run_to(g, 200), BF_EVENT_FIRE, .attack = "jizo_bullet"), 5);
    ck_assert_int_gt(wounds(g, "jizo_bullet"), 0);
}
END_TEST

START_TEST(yuki_onna_drifts_in_from_the_edge_on_a_tall_slow_wave) {
    game *g = run_to(yard("Y", "", 0, "1 player place 300 16 0\n"), 0);
    ck_assert_float_eq_tol(where(g, "yuki_onna").x, FIRST + 184, 1);
    AWAIT(g, BF_EVENT_ATTACK_END, .attack = "crystal_volley");
    float from = where(g, "yuki_onna").x, low = FLOOR, high = FLOOR;
    for (int i = 0; i < 240; i++) {
        float y = where(run_for(g, 1), "yuki_onna").y;
        low = fminf(low, y);
        high = fmaxf(high, y);
    }
    ck_assert_float_eq_tol(low, FLOOR, 0.5F);
    ck_assert_float_eq_tol(high, FLOOR + 112, 0.5F);
    ck_assert_float_eq_tol(where(g, "yuki_onna").x, from - 120, 1);
}
END_TEST

START_TEST(yuki_onna_fires_at_a_player_ahead_and_never_at_one_behind) {
    game *g = run_to(yard("Y", "", 0, "1 player place 300 16 0\n"), 260);
    place(g, "player", where(g, "yuki_onna").x + (_i ? -100.0F : 30.0F), FLOOR, 0);
    ck_assert_int_eq(COUNT(run_for(g, 130), BF_EVENT_ATTACK_START, .from = 260), _i);
}
END_TEST

START_TEST(yuki_onna_stops_to_fire_three_slow_crystals_on_a_flat_wave) {
    game *g = yard("Y", "", 0, "");
    bf_vec3 stopped = AWAIT(g, BF_EVENT_FIRE, .attack = "ice_crystal")->position, from = first_projectile(g);
    float low = from.y, high = from.y;
    for (int i = 0; i < 60; i++) {
        low = fminf(low, first_projectile(run_for(g, 1)).y);
        high = fmaxf(high, first_projectile(g).y);
    }
    ck_assert_float_eq_tol(high - low, 12, 0.1F);
    ck_assert_float_eq_tol(first_projectile(g).x, from.x - 48, 0.1F);
    ck_assert_int_eq(COUNT(g, BF_EVENT_FIRE), 3);
    ck_assert_float_eq(EVENT(g, 2, BF_EVENT_FIRE)->position.x, stopped.x);
}
END_TEST

START_TEST(her_crystals_hit_a_player_who_stands_or_only_runs) {
    ck_assert_int_eq(wounds(run_to(yard("Y", "", 0, _i ? RUNS : ""), 280), "ice_crystal"), 1);
}
END_TEST

START_TEST(a_player_who_stops_and_shoots_is_rid_of_her_and_her_crystals) {
    game *g = yard("Y", "", 40, RUNS);
    AWAIT(g, BF_EVENT_SPAWN, .name = "yuki_onna");
    hold(run_for(g, REACTION + _i * SLACK), 0);
    for (int i = 0; i < 4; i++) {
        press(g, "player", "shoot");
        run_for(g, 15);
    }
    ck_assert_int_eq(COUNT(run_for(g, 200), BF_EVENT_HIT, .target = "yuki_onna"), 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DEATH, .target = "yuki_onna"), 1);
    ck_assert_int_eq(wounds(g, NULL), 0);
}
END_TEST

START_TEST(the_player_slides_on_ice_and_not_on_the_road) {
    game *g = yard("", _i ? "~~~~~~~~" : "", 0, RUNS "40 player move 0 0\n");
    float let_go = where(run_to(g, 39), "player").x;
    ck_assert_float_eq_tol(where(run_to(g, 90), "player").x - let_go, _i ? 15 : 0, 1);
}
END_TEST

START_TEST(a_snow_block_holds_for_a_moment_even_if_it_is_left_and_returns_only_off_screen) {
    game *g = yard("", "o", 0, "5 player place 60 16 0\n15 player place 8 16 0\n20 player place 60 16 0\n");
    ck_assert(info_of(run_to(g, 30), "snow_block").solid);
    ck_assert_str_eq(TICKS(run_to(g, 300), BF_EVENT_STATUS_START, .name = "collapsed"), "31");
    ck_assert(!info_of(g, "snow_block").solid);
    place(g, "player", FIRST + 193, FLOOR, 0);
    ck_assert(info_of(run_for(g, 1), "snow_block").solid);
}
END_TEST

START_TEST(shots_and_enemies_do_not_collapse_snow) {
    game *g = run_to(yard("R", "o", 30, "5 player press shoot\n15 player press low_shot\n"), 130);
    ck_assert_int_ge(COUNT(g, BF_EVENT_MOVE_START, .name = "pop_up"), 2);
    ck_assert_int_eq(COUNT(g, BF_EVENT_STATE, .name = "crumbling"), 0);
}
END_TEST

START_TEST(gusts_are_announced_and_periodic_and_blow_their_screens_way) {
    game *g = yard(_i ? ">" : "<", "", 0, "");
    ck_assert_float_eq(where(run_to(g, 29), "player").x, FIRST);
    ck_assert_float_eq_tol(where(run_to(g, 200), "player").x, FIRST + (_i ? 48 : -48), 1);
    ck_assert_str_eq(TICKS(run_to(g, 400), BF_EVENT_CUE, .name = "wind_rises"), "0 270");
    ck_assert_str_eq(TICKS(g, BF_EVENT_CUE_START, .name = "wind"), "30 300");
}
END_TEST

START_TEST(the_tunnel_blows_forward_without_a_break) {
    game *g = run_to(yard("W", "", 300, ""), 480);
    ck_assert_float_eq_tol(where(g, "player").x, FIRST - 300 + 480, 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_STATUS_END, .name = "windblown"), 0);
}
END_TEST

START_TEST(spikes_take_a_life_even_from_a_player_who_is_still_invulnerable) {
    game *g = run_to(yard("R.......^", "", 0, "20 player place 136 16 0\n"), 20);
    ck_assert_int_eq(wounds(g, "snow_rabbit"), 1);
    ck_assert_double_eq(EVENT(g, 0, BF_EVENT_DAMAGE, .attack = "spikes")->amount, 25);
    ck_assert_double_eq(value_of(run_for(g, 2), "player", "lives"), 2);
}
END_TEST

START_TEST(a_lost_life_goes_on_from_the_last_flag_and_the_third_ends_the_game) {
    game *g = yard("F....^", "", 100, RUNS);
    for (int lost = 1; lost <= 2; lost++) {
        AWAIT(g, BF_EVENT_STATUS_END, .name = "fallen");
        ck_assert_float_eq_tol(where(g, "player").x, FIRST, 2);
        ck_assert_double_eq(info_of(g, "player").hp, 28);
        ck_assert_double_eq(value_of(g, "player", "lives"), 3 - lost);
    }
    ck_assert_int_eq(bf_fight_result(run_for(g, 100)->fight), BF_DEFEAT);
}
END_TEST

// The whole level.

static void go_to(game *g, const char *label) {
    bf_vec3 there = where(g, label);
    place(g, "player", there.x, there.y, 0);
    run_for(g, 3);
}

static const char *const rooms[][3] = {{"flag.3", "cave_mouth", "namahage"}, {"flag.6", "shrine", "yukiusagi"}};

START_TEST(a_boss_comes_when_its_room_is_entered_and_starts_anew_after_a_lost_life) {
    const char *flag = rooms[_i][0], *room = rooms[_i][1], *boss = rooms[_i][2];
    game *g = run_to(START(.arena = "snow-stage"), 0);
    go_to(g, flag);
    ck_assert_int_eq(COUNT(g, BF_EVENT_SPAWN, .name = boss), 0);
    hold(g, 1);
    AWAIT(g, BF_EVENT_SPAWN, .name = boss);
    hold(g, -1);
    ck_assert_float_eq_tol(where(run_for(g, 50), "player").x, where(g, room).x - 98, 0.1F); // against the door
    bf_actor_damage(g->fight, actor_named(g, boss), 20);
    bf_actor_damage(g->fight, actor_named(g, "player"), 28);
    hold(g, 0);
    AWAIT(g, BF_EVENT_DESPAWN, .name = boss);
    ck_assert_float_eq(where(g, "player").x, where(g, flag).x);
    hold(g, 1);
    ck_assert_double_eq(AWAIT(g, BF_EVENT_SPAWN, .name = boss)->hp, 28);
}
END_TEST

START_TEST(the_cave_is_shut_until_namahage_falls) {
    game *g = run_to(START(.arena = "snow-stage", .script = "0 player immortal\n", .set = {"params.leaps=0"}), 0);
    go_to(g, "cave_mouth");
    hold(g, 1);
    ck_assert_float_lt(where(run_for(g, 400), "player").x, where(g, "cave_mouth").x + 120);
    bf_actor_damage(g->fight, actor_named(g, "namahage"), 28);
    AWAIT(g, BF_EVENT_CUE, .actor = "flag.4", .name = "checkpoint");
    ck_assert_int_eq(bf_fight_result(g->fight), BF_RUNNING);
}
END_TEST

START_TEST(a_life_that_is_lost_after_her_fall_does_not_lock_the_player_out) {
    game *g = run_to(START(.arena = "snow-stage"), 0);
    go_to(g, "flag.6");
    hold(g, 1);
    AWAIT(g, BF_EVENT_SPAWN, .name = "yukiusagi");
    bf_actor_damage(g->fight, actor_named(g, "yukiusagi"), 28);
    bf_actor_damage(g->fight, actor_named(g, "player"), 28);
    ck_assert_int_eq(bf_fight_result(run_for(g, 300)->fight), BF_VICTORY);
    ck_assert_double_eq(value_of(g, "player", "lives"), 2);
}
END_TEST

// Those that can hurt, for each screen between two places.
static float density(const game *g, float from, float to) {
    static const char *const kinds[] = {"snow_rabbit", "bare_jizo", "haunt", "spikes", "snow_block"};
    static bf_actor_info actors[MOST_ACTORS];
    int32_t total = bf_fight_actors(g->fight, actors, MOST_ACTORS), count = 0;
    for (const bf_actor_info *a = actors; a < actors + total; a++) {
        for (int i = 0; i < COUNT_OF(kinds); i++)
            count += a->kind == name_of(g, kinds[i]) && a->position.x >= from && a->position.x < to;
    }
    return (float)count * 16 * TILE / (to - from);
}

START_TEST(the_way_grows_more_crowded) {
    game *g = run_to(START(.arena = "snow-stage"), 0);
    float start = where(g, "player").x, cliff = where(g, "flag").x, third = (cliff - start) / 3;
    ck_assert_float_lt(density(g, start, start + third), density(g, start + third, cliff - third));
    ck_assert_float_lt(density(g, start + third, cliff - third), density(g, cliff - third, cliff));
    ck_assert_float_lt(density(g, cliff - third, cliff), density(g, where(g, "flag.4").x, where(g, "flag.6").x));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_rabbit_shows_only_its_ears_until_it_is_approached);
    tcase_add_test(tests, a_rabbit_rises_fast_hangs_and_springs_again_while_the_player_is_near);
    tcase_add_test(tests, a_rabbit_comes_down_on_a_player_who_only_runs);
    tcase_add_loop_test(tests, a_player_who_stops_and_waits_for_the_next_leap_passes_under_a_rabbit, 0, 4);
    tcase_add_test(tests, only_low_shots_reach_a_buried_rabbit_and_three_kill_it_for_good);
    tcase_add_test(tests, five_hatted_jizo_ignore_walkers_and_shots);
    tcase_add_loop_test(tests, a_hatless_jizo_fires_one_fast_bullet_at_whoever_walks_past, 0, 2);
    tcase_add_loop_test(tests, a_jump_after_its_eyes_open_clears_the_bullet, 0, 4);
    tcase_add_test(tests, a_jizo_rearms_after_its_cooldown);
    tcase_add_test(tests, three_shots_stun_a_hatless_jizo_for_three_seconds_and_never_kill_it);
    tcase_add_test(tests, a_gust_takes_the_hats_on_screen_and_the_group_turns_on_a_runner);
    tcase_add_test(tests, yuki_onna_drifts_in_from_the_edge_on_a_tall_slow_wave);
    tcase_add_loop_test(tests, yuki_onna_fires_at_a_player_ahead_and_never_at_one_behind, 0, 2);
    tcase_add_test(tests, yuki_onna_stops_to_fire_three_slow_crystals_on_a_flat_wave);
    tcase_add_loop_test(tests, her_crystals_hit_a_player_who_stands_or_only_runs, 0, 2);
    tcase_add_loop_test(tests, a_player_who_stops_and_shoots_is_rid_of_her_and_her_crystals, 0, 2);
    tcase_add_loop_test(tests, the_player_slides_on_ice_and_not_on_the_road, 0, 2);
    tcase_add_test(tests, a_snow_block_holds_for_a_moment_even_if_it_is_left_and_returns_only_off_screen);
    tcase_add_test(tests, shots_and_enemies_do_not_collapse_snow);
    tcase_add_loop_test(tests, gusts_are_announced_and_periodic_and_blow_their_screens_way, 0, 2);
    tcase_add_test(tests, the_tunnel_blows_forward_without_a_break);
    tcase_add_test(tests, spikes_take_a_life_even_from_a_player_who_is_still_invulnerable);
    tcase_add_test(tests, a_lost_life_goes_on_from_the_last_flag_and_the_third_ends_the_game);
    tcase_add_loop_test(tests, a_boss_comes_when_its_room_is_entered_and_starts_anew_after_a_lost_life, 0, 2);
    tcase_add_test(tests, the_cave_is_shut_until_namahage_falls);
    tcase_add_test(tests, a_life_that_is_lost_after_her_fall_does_not_lock_the_player_out);
    tcase_add_test(tests, the_way_grows_more_crowded);
}
