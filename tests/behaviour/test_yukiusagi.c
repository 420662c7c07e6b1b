// Yukiusagi Woman. The tests are of relations between her numbers, so that she can be retuned.
// What a scenario can say is in yukiusagi.test.yaml, beside the arena.
#include "support.h"

#include <math.h>
#include <string.h>

#define BOSS "yukiusagi"

enum { WALL = 112, EDGE = 96, MOST = 16 };

static const float LANE = 2.0F * WALL / 3;

// A fight in which nothing touches the player, who floats above it until `stand` is called.
static game *watch(int32_t phase, uint64_t seed) {
    return START(.arena = BOSS, .phase = phase, .seed = seed, .script = "0 player place -72 300 0\n",
                 .set = {"actors.player.gravity=null", "arena.size=[224, 400]"});
}

static void stand(game *g, float x, float facing) {
    place(g, "player", x, 0, 0);
    bf_actor_face(g->fight, actor_named(g, "player"), facing);
    step(g);
}

static int32_t now(const game *g) {
    return bf_fight_tick(g->fight);
}

static void run_for(game *g, int32_t ticks) {
    run_to(g, now(g) + ticks - 1);
}

static bf_vec3 her_place(const game *g) {
    return info_of(g, BOSS).position;
}

static int32_t await_move(game *g, const char *move) {
    return AWAIT(g, BF_EVENT_STATE, .actor = BOSS, .name = move)->tick;
}

static int32_t await_attack(game *g, const char *attack) {
    return AWAIT(g, BF_EVENT_ATTACK_START, .attack = attack)->tick;
}

// The projectiles of one kind, oldest first.
static int32_t shots_of(const game *g, const char *kind, bf_projectile *found) {
    bf_projectile all[MOST];
    int32_t total = bf_fight_projectiles(g->fight, all, MOST), count = 0;
    for (int32_t i = 0; i < total; i++) {
        if (all[i].kind != bf_encounter_name(g->encounter, kind))
            continue;
        int32_t at = count++;
        for (; at > 0 && found[at - 1].id > all[i].id; at--)
            found[at] = found[at - 1];
        found[at] = all[i];
    }
    return count;
}

static bool is_on_the_floor(bf_projectile shot) {
    return shot.position.y < shot.radius + 0.01F;
}

// Runs until the three pairs of ears are up, and returns where hers are.
static float await_three_ears(game *g) {
    AWAIT(g, BF_EVENT_SPAWN, .name = "sculpture");
    return info_of(g, "ears").position.x;
}

// Fires from just beside `x`, on the side of the room's middle.
static void fire_at(game *g, float x, const char *weapon) {
    stand(g, x > 0 ? x - 30 : x + 30, x > 0 ? 90 : 270);
    press(g, "player", weapon);
}

static void assert_restarts_from(game *g, float x) {
    await_attack(g, "snow_bouncer");
    ck_assert_float_eq(her_place(g).x, x);
    ck_assert_float_eq(her_place(g).y, 0);
}

START_TEST(three_attacks_repeat_in_order_from_alternate_sides) {
    game *g = watch(1, 1);
    bf_encounter_info about;
    bf_encounter_get(g->encounter, &about);
    ck_assert_int_eq(about.view, BF_VIEW_SIDE);
    static const char *const moves[] = {"snow_bouncer", "double_bouncer", "burrow"};
    step(g);
    for (int cycle = 0; cycle < 4; cycle++) {
        for (int i = 0; i < 3; i++) {
            const bf_event *e = AWAIT(g, BF_EVENT_STATE, .actor = BOSS);
            ck_assert_str_eq(text_of(g, e->name), moves[i]);
            ck_assert_float_eq(e->position.x, cycle % 2 ? -EDGE : EDGE);
        }
    }
    assert_starts_have_ends(g);
}
END_TEST

START_TEST(the_second_cycle_mirrors_the_first) {
    game *g = watch(1, 1);
    bf_projectile shots[2][MOST];
    for (int cycle = 0; cycle < 2; cycle++) {
        await_move(g, "burrow");
        ck_assert_int_eq(shots_of(g, "bouncer", shots[cycle]), 3);
    }
    for (int i = 0; i < 3; i++) {
        ck_assert_float_eq_tol(shots[0][i].position.x, -shots[1][i].position.x, 0.05F);
        ck_assert_float_eq_tol(shots[0][i].position.y, shots[1][i].position.y, 0.05F);
    }
}
END_TEST

START_TEST(above_ground_she_can_be_shot_and_hurts_on_touch) {
    game *g = watch(1, 1);
    step(g);
    fire_at(g, EDGE, "shoot");
    ck_assert_str_eq(text_of(g, AWAIT(g, BF_EVENT_HIT, .target = BOSS)->detail), "body");
    ck_assert_double_eq(info_of(g, BOSS).hp, 27);
    stand(g, EDGE - 10, 90);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE, .target = "player", .attack = BOSS), 1);
}
END_TEST

START_TEST(the_first_attack_is_one_bouncer_and_two_in_the_second_half) {
    game *g = watch(_i, 1);
    await_attack(g, "double_bouncer");
    bf_projectile shots[MOST];
    ck_assert_int_eq(shots_of(g, "bouncer", shots), _i);
    bf_vec3 from = EVENT(g, _i - 1, BF_EVENT_FIRE)->position;
    ck_assert(from.x == EDGE && from.y == 0);
    AWAIT(g, BF_EVENT_SPAWN, .name = "ears");
    ck_assert_int_eq(COUNT(g, BF_EVENT_FIRE, .attack = "bouncer"), _i + 2);
}
END_TEST

START_TEST(every_bouncer_crosses_in_equal_short_arcs) {
    game *g = watch(1, 1);
    AWAIT(g, BF_EVENT_FIRE);
    bf_projectile shots[MOST];
    shots_of(g, "bouncer", shots);
    uint32_t first = shots[0].id, ids[3] = {first};
    float landed_at[3] = {EDGE - 12, NAN, NAN}, top = 0;
    int arcs = 0;
    for (int32_t count = 1; count > 0; count = shots_of(g, "bouncer", shots)) {
        for (int32_t i = 0; i < count; i++) {
            ids[i] = ids[i] ? ids[i] : shots[i].id;
            int which = shots[i].id == ids[2] ? 2 : shots[i].id == ids[1] ? 1 : 0;
            if (!isnan(landed_at[which]))
                top = fmaxf(top, shots[i].position.y);
            if (!is_on_the_floor(shots[i]))
                continue;
            if (!isnan(landed_at[which])) {
                ck_assert_float_eq_tol(landed_at[which] - shots[i].position.x, 60, 0.1F);
                arcs++;
            }
            landed_at[which] = shots[i].position.x;
        }
        step(g);
    }
    ck_assert_int_ge(arcs, 5);
    ck_assert_float_eq_tol(top, 40, 0.1F);
    ck_assert_int_eq(COUNT(g, BF_EVENT_SPAWN, .name = "blast"), 3);
}
END_TEST

START_TEST(a_blast_at_the_wall_lingers_and_then_is_gone) {
    game *g = watch(1, 1);
    const bf_event *blast = AWAIT(g, BF_EVENT_SPAWN, .name = "blast");
    ck_assert_float_eq(blast->position.x, -WALL);
    int32_t began = blast->tick;
    run_for(g, 10);
    stand(g, -100, 90);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE, .target = "player", .attack = "blast"), 1);
    int32_t lasted = AWAIT(g, BF_EVENT_DESPAWN, .actor = "blast")->tick - began;
    ck_assert(lasted > 70 && lasted < 92);
}
END_TEST

START_TEST(a_bouncer_bursts_on_the_player_and_never_hurts_twice) {
    game *g = watch(1, 1);
    step(g);
    stand(g, 24, 90);
    int32_t hit = AWAIT(g, BF_EVENT_DAMAGE, .attack = "bouncer")->tick;
    ck_assert_int_eq(EVENT(g, 0, BF_EVENT_SPAWN, .name = "blast")->tick, hit);
    bf_vec3 blast = info_of(g, "blast").position;
    while (COUNT(g, BF_EVENT_DESPAWN, .name = "blast") == 0) {
        bf_actor_place(g->fight, bf_fight_actor(g->fight, "player"), (bf_vec3){blast.x, 0, 0});
        step(g);
    }
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE), 1);
    ck_assert(!info_of(g, "player").vulnerable);
    run_for(g, 15);
    ck_assert(info_of(g, "player").vulnerable || COUNT(g, BF_EVENT_DAMAGE) == 2);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE, .attack = "blast"), 0);
}
END_TEST

START_TEST(she_pauses_then_hangs_far_above_the_players_jump) {
    game *g = START(.arena = BOSS, .script = "1 player press jump\n");
    float jump = 0;
    for (step(g); now(g) < 60; step(g)) {
        float y = info_of(g, "player").position.y;
        jump = y > jump ? y : jump;
    }
    ck_assert_float_gt(jump, 40);
    AWAIT(g, BF_EVENT_FIRE);
    run_for(g, 15);
    ck_assert_float_eq(her_place(g).y, 0);
    float height = AWAIT(g, BF_EVENT_FIRE)->position.y;
    ck_assert_float_gt(height, 2 * jump);
    run_for(g, 20);
    ck_assert_float_eq(her_place(g).y, height);
}
END_TEST

START_TEST(the_air_shots_land_around_the_first_as_it_tops_its_second_arc) {
    game *g = watch(_i, 1);
    int32_t fired = AWAIT(g, BF_EVENT_FIRE)->tick;
    bf_projectile shots[MOST];
    while (shots_of(g, "bouncer", shots) < _i + 2 || !is_on_the_floor(shots[_i]))
        step(g);
    bf_projectile first = shots[0], ahead = shots[_i], behind = shots[_i + 1];
    ck_assert_int_eq(now(g) - fired, _i == 1 ? 72 : 60);
    ck_assert(is_on_the_floor(behind));
    ck_assert_float_eq_tol(first.position.y, 40, 0.1F);
    ck_assert_float_lt(ahead.position.x, first.position.x - 40);
    ck_assert_float_gt(behind.position.x, shots[_i - 1].position.x + 40);

    // Half an arc later they have swapped heights, and kept their distances.
    run_for(g, _i == 1 ? 24 : 20);
    shots_of(g, "bouncer", shots);
    ck_assert(is_on_the_floor(shots[0]));
    for (int i = _i; i < _i + 2; i++)
        ck_assert_float_eq_tol(shots[i].position.y, 40, 0.1F);
    ck_assert_float_eq_tol(shots[_i].position.x - shots[0].position.x, ahead.position.x - first.position.x, 0.1F);
}
END_TEST

START_TEST(there_is_a_way_through_the_bouncers) {
    static const char *const ways[] = {
        "168 player move -1 0\n192 player move 1 0\n264 player move -1 0\n",
        "144 player move -1 0\n168 player move 1 0\n240 player move -1 0\n",
    };
    game *g = START(.arena = BOSS, .phase = _i, .script = ways[_i - 1]);
    float nearest = -WALL;
    while (COUNT(g, BF_EVENT_SPAWN, .name = "blast") < _i + 2) {
        step(g);
        float x = info_of(g, "player").position.x;
        nearest = x > nearest ? x : nearest;
    }
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE), 0);
    ck_assert_float_le(nearest, 0);
}
END_TEST

START_TEST(standing_still_in_the_far_half_is_not_a_way_through) {
    for (int x = -100; x <= -10; x += 10) {
        game *g = watch(_i, 1);
        step(g);
        stand(g, (float)x, 90);
        const char *cause = text_of(g, AWAIT(g, BF_EVENT_DAMAGE)->attack);
        ck_assert_msg(!strcmp(cause, "bouncer") || !strcmp(cause, "blast"), "at %d it was %s", x, cause);
    }
}
END_TEST

START_TEST(she_dives_and_tunnels_across_with_her_ears_showing) {
    game *g = watch(1, 1);
    await_move(g, "burrow");
    ck_assert_float_gt(her_place(g).y, 100);
    AWAIT(g, BF_EVENT_SPAWN, .name = "ears");
    ck_assert_float_eq(her_place(g).x, EDGE);
    run_for(g, 90);
    bf_actor_info she = info_of(g, BOSS), ears = info_of(g, "ears");
    ck_assert_float_lt(she.position.y + she.body.size.y, 0);
    ck_assert_float_lt(she.position.x, 0);
    ck_assert_float_eq_tol(ears.position.x, she.position.x, 2);
    ck_assert_float_eq(ears.position.y, 0);
}
END_TEST

START_TEST(undisturbed_she_surfaces_at_the_far_side_and_pauses) {
    game *g = watch(1, 1);
    AWAIT(g, BF_EVENT_DESPAWN, .name = "ears");
    run_for(g, 6);
    ck_assert(her_place(g).x == -EDGE && her_place(g).y == 0);
    int32_t surfaced = now(g);
    ck_assert_int_gt(await_attack(g, "snow_bouncer") - surfaced, 30);
    ck_assert_int_eq(COUNT(g, BF_EVENT_FIRE, .attack = "snow_burst"), 0);
}
END_TEST

START_TEST(passing_under_a_grounded_player_she_leaps_out_and_fires_both_ways) {
    game *g = watch(1, 1);
    AWAIT(g, BF_EVENT_SPAWN, .name = "ears");
    stand(g, 50, 90);
    await_attack(g, "ambush");
    float x = her_place(g).x;
    ck_assert_float_eq_tol(x, 50, 12);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE), 0);
    stand(g, x - 40, 90);
    AWAIT(g, BF_EVENT_FIRE, .attack = "snow_burst");
    bf_projectile bursts[MOST];
    ck_assert_int_eq(shots_of(g, "snow_burst", bursts), 2);
    ck_assert_float_lt((bursts[0].position.x - x) * (bursts[1].position.x - x), 0);
    ck_assert_str_eq(text_of(g, AWAIT(g, BF_EVENT_DAMAGE)->attack), "snow_burst");
    ck_assert_float_gt(her_place(g).y, 20);
    await_move(g, "cross_over");
    ck_assert(her_place(g).y < 10 && her_place(g).x > x - 5);
    assert_restarts_from(g, -EDGE);
    ck_assert_int_eq(COUNT(g, BF_EVENT_ATTACK_START, .attack = "ambush"), 1);
}
END_TEST

// The player stands at X = 60 as she comes, and then stays, or jumps away 250 to 400 ms after the snow heaves.
START_TEST(the_bursts_hit_a_player_who_stays_and_miss_one_who_jumps_clear) {
    game *g = START(.arena = BOSS, .script = "165 player place 60 0 0\n");
    await_attack(g, "ambush");
    if (_i > 0) {
        run_for(g, 11 + 3 * _i);
        bf_actor_move(g->fight, actor_named(g, "player"), -1, 0);
        press(g, "player", "jump");
        run_for(g, 12);
        bf_actor_move(g->fight, actor_named(g, "player"), 0, 0);
    }
    await_move(g, "cross_over");
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE), _i == 0);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE, .attack = "snow_burst"), _i == 0);
}
END_TEST

START_TEST(jumping_over_her_avoids_the_ambush) {
    game *g = START(.arena = BOSS, .script = "165 player place 60 0 0\n240 player press jump\n");
    await_move(g, "burrow");
    assert_restarts_from(g, -EDGE);
    ck_assert_int_eq(COUNT(g, BF_EVENT_ATTACK_START, .attack = "ambush"), 0);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE), 0);
}
END_TEST

START_TEST(buried_she_is_harmless_and_below_plain_and_charged_shots) {
    game *g = watch(1, 1);
    step(g);
    press(g, "player", "shoot");
    AWAIT(g, BF_EVENT_SPAWN, .name = "ears");
    stand(g, EDGE - 30, 90);
    bf_actor_release(g->fight, actor_named(g, "player"), name_of(g, "shoot"));
    step(g);
    press(g, "player", "shoot");
    run_for(g, 12);
    stand(g, EDGE, 90);
    run_for(g, 8);
    ck_assert_int_eq(COUNT(g, BF_EVENT_FIRE, .attack = "charged_shot"), 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_FIRE, .attack = "pellet"), 2);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), 0);
}
END_TEST

START_TEST(a_low_shot_brings_her_up_at_once_with_no_burst) {
    game *g = watch(1, 1);
    AWAIT(g, BF_EVENT_SPAWN, .name = "ears");
    run_for(g, 30);
    stand(g, 30, 90);
    press(g, "player", "low_shot");
    ck_assert_str_eq(text_of(g, AWAIT(g, BF_EVENT_HIT, .target = BOSS)->detail), "ears");
    ck_assert_double_eq(info_of(g, BOSS).hp, 27);
    run_for(g, 6);
    ck_assert_float_eq(her_place(g).y, 0);
    run_for(g, 24);
    ck_assert_float_gt(her_place(g).y, 60);
    assert_restarts_from(g, -EDGE);
    ck_assert_int_eq(COUNT(g, BF_EVENT_FIRE, .attack = "snow_burst"), 0);
}
END_TEST

START_TEST(half_health_is_announced_at_once_and_changes_the_next_cycle) {
    game *g = watch(1, 1);
    await_attack(g, "snow_bouncer");
    bf_actor_damage(g->fight, actor_named(g, BOSS), 13);
    step(g);
    ck_assert_int_eq(info_of(g, BOSS).phase, 1);
    bf_actor_damage(g->fight, actor_named(g, BOSS), 1);
    step(g);
    ck_assert_int_eq(EVENT(g, 1, BF_EVENT_PHASE)->tick, now(g) - 1);
    await_move(g, "burrow");
    ck_assert_int_eq(COUNT(g, BF_EVENT_FIRE), 3);
    await_move(g, "three_ears");
    ck_assert_int_eq(COUNT(g, BF_EVENT_FIRE), 3 + 4);
    await_move(g, "three_ears");
    ck_assert_int_eq(COUNT(g, BF_EVENT_STATE, .name = "burrow"), 1);
}
END_TEST

START_TEST(only_the_first_two_attacks_are_faster_in_the_second_half) {
    int32_t bouncers[2], dive[2];
    for (int half = 0; half < 2; half++) {
        game *g = watch(half + 1, 1);
        int32_t began = await_attack(g, "snow_bouncer"), dived = await_move(g, half ? "three_ears" : "burrow");
        while (her_place(g).y > 0)
            step(g);
        bouncers[half] = dived - began;
        dive[half] = now(g) - dived;
    }
    ck_assert_double_eq_tol((double)bouncers[0] / bouncers[1], 1.2, 0.03);
    ck_assert_int_eq(dive[0], dive[1]);
}
END_TEST

START_TEST(she_vanishes_and_then_three_pairs_of_ears_fill_the_three_lanes) {
    unsigned hers_seen = 0;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        game *g = watch(2, seed);
        await_move(g, "three_ears");
        run_for(g, 40);
        ck_assert(her_place(g).y < -28 && !info_of(g, BOSS).vulnerable);
        ck_assert_int_eq(COUNT(g, BF_EVENT_SPAWN, .name = "ears"), 0);
        float lanes[] = {await_three_ears(g), info_of(g, "sculpture").position.x, info_of(g, "sculpture.2").position.x};
        ck_assert_int_eq(COUNT(g, BF_EVENT_SPAWN, .from = now(g) - 1) -
                             COUNT(g, BF_EVENT_SPAWN, .name = "blast", .from = now(g) - 1),
                         3);
        ck_assert_float_eq(her_place(g).x, lanes[0]);
        unsigned filled = 0;
        for (int i = 0; i < 3; i++)
            filled |= 1U << (int)(lanes[i] / LANE + 1.5F);
        ck_assert_uint_eq(filled, 7);
        hers_seen |= 1U << (int)(lanes[0] / LANE + 1.5F);
    }
    ck_assert_uint_eq(hers_seen, 7);
}
END_TEST

START_TEST(a_host_can_tell_her_ears_from_the_false_ones_before_the_reveal) {
    game *g = watch(2, 1);
    await_three_ears(g);
    bf_actor_info real = info_of(g, "ears"), fake = info_of(g, "sculpture");
    ck_assert_uint_ne(real.kind, fake.kind);
    ck_assert(real.body.size.y == fake.body.size.y && real.body.size.z == fake.body.size.z);
}
END_TEST

START_TEST(all_three_surface_together_and_the_sculptures_fill_two_thirds) {
    game *g = watch(2, 1);
    await_three_ears(g);
    int32_t shown = now(g), reveal = await_attack(g, "spring");
    ck_assert_int_gt(reveal - shown, 60);
    ck_assert_int_eq(COUNT(g, BF_EVENT_ATTACK_START, .attack = "avalanche", .from = reveal), 2);
    ck_assert_float_lt(info_of(g, "snow_hare").position.y, -20);
    run_for(g, 15);
    ck_assert(info_of(g, "snow_hare").position.y == 0 && info_of(g, "snow_hare.2").position.y == 0);
    ck_assert_float_gt(info_of(g, "snow_hare").body.size.y, info_of(g, "player").body.size.y);
    AWAIT(g, BF_EVENT_SPAWN, .name = "snow_cloud");
    bf_shape one = info_of(g, "snow_cloud").body, other = info_of(g, "snow_cloud.2").body;
    assert_restarts_from(g, -EDGE);
    int covered = 0;
    for (int x = -WALL; x < WALL; x++) {
        bf_vec3 point = {(float)x + 0.5F, 10, 0};
        covered += bf_shape_touches(&one, point, 0) || bf_shape_touches(&other, point, 0);
    }
    ck_assert_double_eq_tol(covered, 2 * LANE, 1.5);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DESPAWN, .name = "snow_hare"), 2);
    ck_assert_int_eq(COUNT(g, BF_EVENT_FIRE, .attack = "snow_burst"), 0);
    assert_starts_have_ends(g);
}
END_TEST

START_TEST(her_leap_hurts_a_player_who_is_close_and_a_sculpture_one_in_its_lane) {
    game *g = watch(2, 1);
    float hers = await_three_ears(g);
    run_for(g, 100);
    stand(g, _i ? info_of(g, "sculpture").position.x + 20 : hers + 18, 90);
    ck_assert_str_eq(text_of(g, AWAIT(g, BF_EVENT_DAMAGE)->attack), _i ? "snow_cloud" : "spring");
}
END_TEST

START_TEST(beside_her_is_safe_and_she_can_be_shot_from_there) {
    game *g = watch(2, (uint64_t)_i / 2 + 1);
    float hers = await_three_ears(g);
    run_for(g, 100);
    stand(g, hers + (_i % 2 ? 25.0F : -25.0F), _i % 2 ? 270 : 90);
    AWAIT(g, BF_EVENT_DESPAWN, .name = "snow_cloud");
    press(g, "player", "shoot");
    AWAIT(g, BF_EVENT_ATTACK_END, .attack = "spring");
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE, .target = "player"), 0);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE, .target = BOSS), 1);
}
END_TEST

START_TEST(plain_shots_pass_over_every_pair_of_ears) {
    game *g = watch(2, 1);
    await_three_ears(g);
    run_for(g, 70);
    stand(g, -106, 90);
    press(g, "player", "shoot");
    run_for(g, 45);
    ck_assert_int_eq(COUNT(g, BF_EVENT_FIRE, .attack = "pellet"), 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_HIT), 0);
}
END_TEST

START_TEST(hitting_her_ears_leaves_her_open_and_the_fakes_vanish) {
    game *g = watch(2, 1);
    for (int cycle = 0; cycle < 2; cycle++) {
        AWAIT(g, BF_EVENT_SPAWN, .name = "sculpture");
        run_for(g, 70);
        fire_at(g, her_place(g).x, "low_shot");
        int32_t hit = AWAIT(g, BF_EVENT_DAMAGE, .target = BOSS)->tick;
        run_for(g, 60);
        ck_assert_int_eq(COUNT(g, BF_EVENT_DESPAWN, .name = "sculpture", .from = hit, .to = hit + 1), 2);
        press(g, "player", "shoot");
        run_for(g, 60);
        ck_assert_float_eq(her_place(g).y, 0);
        ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE, .target = BOSS, .from = hit), 2);
        ck_assert_int_eq(COUNT(g, BF_EVENT_ATTACK_START, .from = hit), 0);
        place(g, "player", 0, 300, 0);
        assert_restarts_from(g, cycle ? EDGE : -EDGE);
    }
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE, .target = "player"), 0);
}
END_TEST

START_TEST(hitting_a_fake_sets_it_off_and_she_laughs) {
    static const char *const fakes[] = {"sculpture", "sculpture.2"};
    game *g = watch(2, 1);
    await_three_ears(g);
    run_for(g, 70);
    fire_at(g, info_of(g, fakes[_i]).position.x, "low_shot");
    AWAIT(g, BF_EVENT_CUE, .name = "laugh");
    bf_actor_info she = info_of(g, BOSS);
    ck_assert(she.position.y < 0 && she.position.y + she.body.size.y > 0);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DESPAWN, .actor = fakes[1 - _i]), 1);
    assert_restarts_from(g, -EDGE);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE, .attack = "snow_cloud"), 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_ATTACK_START, .attack = "avalanche"), 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_ATTACK_START, .attack = "spring"), 0);
}
END_TEST

START_TEST(a_fake_hurts_whoever_shot_it_from_outside_its_lane) {
    game *g = watch(2, (uint64_t)_i + 1);
    await_three_ears(g);
    run_for(g, 70);
    float fake = info_of(g, "sculpture").position.x;
    stand(g, fake > 0 ? fake - 50 : fake + 50, fake > 0 ? 90 : 270);
    press(g, "player", "low_shot");
    ck_assert_str_eq(text_of(g, AWAIT(g, BF_EVENT_DAMAGE, .target = "player")->attack), "snow_burst");
}
END_TEST

START_TEST(her_ears_win_when_a_fake_is_hit_on_the_same_tick) {
    game *g = START(.arena = BOSS, .phase = 2, .script = "0 player immortal\n",
                    .set = {"actors.player.actions.quake=[{hitbox: {size: [448, 4], damage: 1}}, {wait: 1}]"});
    await_three_ears(g);
    run_for(g, 100);
    press(g, "player", "quake");
    int32_t hit = AWAIT(g, BF_EVENT_DAMAGE, .target = BOSS)->tick;
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE, .actor = "player", .from = hit), 3);
    assert_restarts_from(g, -EDGE);
    ck_assert_int_eq(COUNT(g, BF_EVENT_STATE, .name = "found_out"), 1);
    ck_assert_int_eq(COUNT(g, BF_EVENT_CUE, .name = "laugh"), 0);
    ck_assert_int_eq(COUNT(g, BF_EVENT_SPAWN, .name = "snow_hare"), 0);
}
END_TEST

START_TEST(the_kept_script_wins_without_a_scratch) {
    game *g = run_to(START(.arena = BOSS, .script_file = "yukiusagi"), 6000);
    ck_assert_int_eq(bf_fight_result(g->fight), BF_VICTORY);
    ck_assert_int_eq(COUNT(g, BF_EVENT_DAMAGE, .target = "player"), 0);
    ck_assert_int_gt(COUNT(g, BF_EVENT_STATE, .name = "three_ears"), 0);
    assert_starts_have_ends(g);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, three_attacks_repeat_in_order_from_alternate_sides);
    tcase_add_test(tests, the_second_cycle_mirrors_the_first);
    tcase_add_test(tests, above_ground_she_can_be_shot_and_hurts_on_touch);
    tcase_add_loop_test(tests, the_first_attack_is_one_bouncer_and_two_in_the_second_half, 1, 3);
    tcase_add_test(tests, every_bouncer_crosses_in_equal_short_arcs);
    tcase_add_test(tests, a_blast_at_the_wall_lingers_and_then_is_gone);
    tcase_add_test(tests, a_bouncer_bursts_on_the_player_and_never_hurts_twice);
    tcase_add_test(tests, she_pauses_then_hangs_far_above_the_players_jump);
    tcase_add_loop_test(tests, the_air_shots_land_around_the_first_as_it_tops_its_second_arc, 1, 3);
    tcase_add_loop_test(tests, there_is_a_way_through_the_bouncers, 1, 3);
    tcase_add_loop_test(tests, standing_still_in_the_far_half_is_not_a_way_through, 1, 3);
    tcase_add_test(tests, she_dives_and_tunnels_across_with_her_ears_showing);
    tcase_add_test(tests, undisturbed_she_surfaces_at_the_far_side_and_pauses);
    tcase_add_test(tests, passing_under_a_grounded_player_she_leaps_out_and_fires_both_ways);
    tcase_add_test(tests, jumping_over_her_avoids_the_ambush);
    tcase_add_test(tests, buried_she_is_harmless_and_below_plain_and_charged_shots);
    tcase_add_test(tests, a_low_shot_brings_her_up_at_once_with_no_burst);
    tcase_add_test(tests, half_health_is_announced_at_once_and_changes_the_next_cycle);
    tcase_add_test(tests, only_the_first_two_attacks_are_faster_in_the_second_half);
    tcase_add_test(tests, she_vanishes_and_then_three_pairs_of_ears_fill_the_three_lanes);
    tcase_add_test(tests, a_host_can_tell_her_ears_from_the_false_ones_before_the_reveal);
    tcase_add_test(tests, all_three_surface_together_and_the_sculptures_fill_two_thirds);
    tcase_add_loop_test(tests, her_leap_hurts_a_player_who_is_close_and_a_sculpture_one_in_its_lane, 0, 2);
    tcase_add_loop_test(tests, beside_her_is_safe_and_she_can_be_shot_from_there, 0, 6);
    tcase_add_test(tests, plain_shots_pass_over_every_pair_of_ears);
    tcase_add_test(tests, hitting_her_ears_leaves_her_open_and_the_fakes_vanish);
    tcase_add_loop_test(tests, hitting_a_fake_sets_it_off_and_she_laughs, 0, 2);
    tcase_add_loop_test(tests, a_fake_hurts_whoever_shot_it_from_outside_its_lane, 0, 4);
    tcase_add_loop_test(tests, the_bursts_hit_a_player_who_stays_and_miss_one_who_jumps_clear, 0, 5);
    tcase_add_test(tests, her_ears_win_when_a_fake_is_hit_on_the_same_tick);
    tcase_add_test(tests, the_kept_script_wins_without_a_scratch);
}
