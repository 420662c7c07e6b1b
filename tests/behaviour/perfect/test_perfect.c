// The perfect bot: what it finds out for itself, and what it must not know.
#include "dummy.h"
#include "team.h"

#define DUMMY(...) START(.yaml = DUMMY_ARENA, .set = {__VA_ARGS__})

enum { MINUTE = 60 * 60 };

static void assert_won(const game *g) {
    ck_assert_int_eq(bf_fight_result(g->fight), BF_VICTORY);
}

START_TEST(it_beats_oni_at_any_tick_rate) {
    static const char *const rates[] = {"tick_rate=30", "tick_rate=60", "tick_rate=120"};
    assert_won(play_out(START(.arena = "oni", .set = {rates[_i]}), 1, 2 * MINUTE));
}
END_TEST

// Each tick each of the twins gets new dice. They must be played alike until a roll has come out differently.
START_TEST(future_rolls_do_not_change_its_input) {
    static const setup fights[] = {
        {.arena = "oni", .phase = 2},
        {.yaml = DUMMY_ARENA, .set = {"actors.boss.loop=[[{wait: 150}, {go: 'point(random(-7, 7), random(-7, 7))'}]]"}},
    };
    game *twins[] = {start_game(fights[_i]), start_game(fights[_i])};
    bf_bot *bots[] = {perfect_bot(twins[0], 7), perfect_bot(twins[1], 7)};
    bf_actor player = actor_named(twins[0], "player");
    bool parted = false;
    for (uint64_t tick = 0; !parted && tick < 1000; tick++) {
        for (int i = 0; i < 2; i++) {
            bf_fight_reseed(twins[i]->fight, tick + 5000 * (uint64_t)i);
            ck_assert_int_eq(bf_bot_play(bots[i], twins[i]->fight, player), BF_OK);
        }
        ck_assert_uint_eq(bf_fight_key(twins[0]->fight), bf_fight_key(twins[1]->fight));
        step(twins[0]);
        step(twins[1]);
        parted = bf_fight_key(twins[0]->fight) != bf_fight_key(twins[1]->fight);
    }
    ck_assert(parted);
    bf_bot_free(bots[0]);
    bf_bot_free(bots[1]);
}
END_TEST

// One half of the floor burns on the first tick, by the toss of a coin, and either half is one step away. The host
// forces the toss before the bot plays.
START_TEST(it_cannot_call_a_coin) {
    enum { TOSSES = 2 };
    int32_t hits = 0;
    float first_step = 0;
    for (int toss = 0; toss < TOSSES; toss++) {
        game *g = DUMMY("actors.player.speed=120", "actors.boss.loop=[{choose: [left, right]}]",
                        "attacks.left={active: 1, recovery: 9s, damage: 1, hitbox: {at: [-4, 1, 0], size: [8, 2, 16]}}",
                        "attacks.left.unblockable=true", "attacks.right={extends: left, hitbox: {at: [4, 1, 0]}}");
        bf_bot *bot = perfect_bot(g, 1);
        ck_assert_int_eq(bf_fight_force_roll(g->fight, toss % 2), BF_OK);
        ck_assert_int_eq(bf_bot_play(bot, g->fight, actor_named(g, "player")), BF_OK);
        step(g);
        first_step = toss == 0 ? info_of(g, "player").position.x : first_step;
        ck_assert_float_eq(info_of(g, "player").position.x, first_step);
        hits += hits_taken(g);
        bf_bot_free(bot);
    }
    ck_assert_int_eq(hits, 1);
}
END_TEST

START_TEST(it_fights_on_through_hits_that_nothing_avoids) {
    game *g = DUMMY("attacks.blaze={startup: 40, damage: 4, unblockable: true, hitbox: {radius: 30}}",
                    "actors.boss.loop=[blaze]");
    assert_won(play_out(g, 1, MINUTE));
    ck_assert_int_gt(hits_taken(g), 0);
}
END_TEST

START_TEST(it_pays_for_a_win_that_cannot_be_had_for_nothing) {
    game *g = DUMMY(THORNS);
    assert_won(play_out(g, 1, 2 * MINUTE));
    ck_assert_double_ge(info_of(g, "player").hp, 75);
}
END_TEST

START_TEST(it_breaks_what_shields_the_boss) {
    game *g = DUMMY("actors.totem={at: [[-7, 0, -7], [7, 0, 0]], hp: 2, body: {radius: 0.5, height: 2}}",
                    "actors.boss.vulnerable=not exists(totem)");
    assert_won(play_out(g, 1, MINUTE));
}
END_TEST

START_TEST(it_finds_the_way_round_a_wall) {
    assert_won(play_out(DUMMY("arena.solids=[{from: [-8, 0, -2], to: [6, 4, -1]}]"), 1, MINUTE));
}
END_TEST

START_TEST(it_reaches_the_end_of_a_stage) {
    static const char stage[] =
        "bossfight: 1\n"
        "include: [std/platformer]\n"
        "arena: {size: [640, 160], solids: [{from: [-120, 0], to: [-90, 32]}]}\n"
        "actors:\n"
        "  player: {extends: jumper, at: [0, 0]}\n"
        "  spikes: {at: [-200, 0], body: {size: [20, 8]}, hitboxes: [{damage: 1}]}\n"
        "  door: {at: [-300, 0], body: {size: [16, 32]}, hitboxes: [{sensor: true, effects: {end: victory}}]}\n";
    game *g = play_out(START(.yaml = stage), 1, MINUTE / 6);
    assert_won(g);
    ck_assert_int_eq(hits_taken(g), 0);
}
END_TEST

START_TEST(each_of_a_party_does_its_share) {
    game *g = play_out(DUMMY("actors.boss.hp=20"), 2, MINUTE);
    assert_won(g);
    ck_assert_int_ge(COUNT(g, BF_EVENT_DAMAGE, .actor = "player"), 5);
    ck_assert_int_le(COUNT(g, BF_EVENT_DAMAGE, .actor = "player"), 15);
}
END_TEST

START_TEST(a_player_that_can_do_nothing_waits) {
    game *g = DUMMY("actors.player.speed=0", "actors.player.actions={strike: null, deflect: null}");
    ck_assert_int_eq(bf_fight_tick(play_out(g, 1, 200)->fight), 200);
}
END_TEST

// It is told of none of this: a move to the boss's feet, a rewind, and a fight with other room.
START_TEST(it_keeps_up_with_a_host_that_meddles) {
    game *g = START(.arena = "oni");
    bf_bot *bot = perfect_bot(g, 1);
    bf_actor player = actor_named(g, "player");
    bf_fight_options options = bf_fight_defaults();
    options.players = 1;
    bf_fight *start = bf_fight_clone(g->fight), *smaller = bf_fight_create(g->encounter, &options);
    for (int i = 0; i < 2 * MINUTE && bf_fight_result(g->fight) == BF_RUNNING; i++) {
        if (i == 50)
            ck_assert_int_eq(bf_bot_play(bot, smaller, player), BF_OK);
        if (i == 100)
            bf_fight_copy(g->fight, start);
        if (i == 220)
            bf_actor_place(g->fight, player, (bf_vec3){0, 0, 8});
        ck_assert_int_eq(bf_bot_play(bot, g->fight, player), BF_OK);
        bf_fight_step(g->fight);
    }
    assert_won(g);
    bf_fight_free(start);
    bf_fight_free(smaller);
    bf_bot_free(bot);
}
END_TEST

// The numbers change with any change to the search, but must be the same for every compiler and processor.
START_TEST(it_plays_the_same_on_every_machine) {
    game *g = DUMMY("attacks.slam={startup: 30, recovery: 20..40, damage: 1, unblockable: true, hitbox: {radius: 3}}",
                    "actors.boss.loop=[slam, {go: 'point(random(-6, 6), random(-6, 6))', for: 30}]");
    assert_won(play_out(g, 1, MINUTE));
    ck_assert_str_eq(TICKS(g, BF_EVENT_DAMAGE), "152 233 338 506 691");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, it_beats_oni_at_any_tick_rate, 0, 3);
    tcase_add_loop_test(tests, future_rolls_do_not_change_its_input, 0, 2);
    tcase_add_test(tests, it_cannot_call_a_coin);
    tcase_add_test(tests, it_fights_on_through_hits_that_nothing_avoids);
    tcase_add_test(tests, it_pays_for_a_win_that_cannot_be_had_for_nothing);
    tcase_add_test(tests, it_breaks_what_shields_the_boss);
    tcase_add_test(tests, it_finds_the_way_round_a_wall);
    tcase_add_test(tests, it_reaches_the_end_of_a_stage);
    tcase_add_test(tests, each_of_a_party_does_its_share);
    tcase_add_test(tests, a_player_that_can_do_nothing_waits);
    tcase_add_test(tests, it_keeps_up_with_a_host_that_meddles);
    tcase_add_test(tests, it_plays_the_same_on_every_machine);
}
