// The planner's reaction time, its refusal of hits, and its memory. With an argument it plays the bundled arenas.
#include "dummy.h"
#include "unit.h"

#include "analysis/bots/player.h"

#include <bossfight/bossfight.h>
#include <bossfight/bot.h>
#include <string.h>

enum { REACTION = 15 };

typedef struct bout {
    bf_fight *fight;
    player *bot;
    bf_actor player;
    int hits;
    bf_name hit_by;
} bout;

static bf_encounter *dummy_with(const char *const *overrides, int32_t count) {
    bf_load_options options = bf_load_defaults();
    options.overrides = overrides;
    options.override_count = count;
    bf_encounter *e = bf_encounter_load_memory(DUMMY_ARENA, strlen(DUMMY_ARENA), "dummy.yaml", &options, NULL);
    assert_non_null(e);
    return e;
}

static bout start(const bf_encounter *e, uint64_t seed, int32_t delay, bool is_hitless) {
    player_options options = {delay, .patience = 6, .effort = 60000, .horizon = 210, .limit.is_hitless = is_hitless};
    bf_fight_options how = bf_fight_defaults();
    how.seed = seed;
    bout b = {.fight = bf_fight_create(e, &how), .bot = bfi_player_create(e, &options)};
    assert_true(b.fight && b.bot);
    bfi_player_reset(b.bot, seed);
    b.player = bf_fight_actor(b.fight, "player");
    return b;
}

static control play_tick(bout *b) {
    control input;
    assert_int_equal(bfi_player_decide(b->bot, b->fight, b->player, &input), BF_OK);
    assert_int_equal(bfi_give_input(b->fight, b->player, input), BF_OK);
    bf_fight_step(b->fight);
    bf_events events = bf_fight_events(b->fight);
    for (const bf_event *e = events.items; e < events.items + events.count; e++) {
        bool is_hit = e->target == b->player && (e->type == BF_EVENT_DAMAGE || e->outcome == BF_OUTCOME_HIT);
        b->hits += is_hit;
        b->hit_by = is_hit ? e->attack : b->hit_by;
    }
    return input;
}

static bf_result finish(bout *b, int32_t last_tick) {
    while (bf_fight_result(b->fight) == BF_RUNNING && bf_fight_tick(b->fight) < last_tick)
        play_tick(b);
    bf_result result = bf_fight_result(b->fight);
    bfi_player_free(b->bot);
    bf_fight_free(b->fight);
    return result;
}

static bool play_alike(bout *a, bout *b) {
    control first = play_tick(a), second = play_tick(b);
    return first.x == second.x && first.z == second.z && first.press == second.press && first.release == second.release;
}

// The blow that one of the twins is sent lands just too soon for anything but an answer on the first tick allowed.
TEST(it_answers_after_its_reaction_time_and_no_sooner) {
    static const char *const ambush[] = {
        "actors.player.speed=0", "defences.deflect.windows=[{outcome: perfect, for: 1}]",
        "actors.boss.vulnerable=false", "attacks.blow={startup: 15, active: 1, damage: 1, hitbox: {radius: 30}}"};
    bf_encounter *e = dummy_with(ambush, 4);
    bout calm = start(e, 1, REACTION, true), ambushed = start(e, 1, REACTION, true);
    for (int tick = 0; tick < 40; tick++)
        assert_true(play_alike(&calm, &ambushed));
    bf_actor_force(ambushed.fight, bf_fight_actor(ambushed.fight, "boss"), bf_encounter_name(e, "blow"), 0);
    for (int tick = 0; tick < REACTION; tick++)
        assert_true(play_alike(&calm, &ambushed));
    assert_false(play_alike(&calm, &ambushed));
    finish(&calm, 0);
    finish(&ambushed, 80);
    assert_int_equal(ambushed.hits, 0);
    bf_encounter_free(e);
}

// The jab is too quick to react to, so it must be out of reach at every toss, and strike in between.
TEST(it_hedges_against_a_roll_that_it_could_not_answer) {
    static const char *const jabber[] = {
        "attacks.jab={startup: 4, active: 2, unblockable: true, damage: 1, hitbox: {radius: 4}}",
        "actors.boss.loop=[[{wait: 100}, {choose: [jab, {wait: 6}]}]]"};
    bf_encounter *e = dummy_with(jabber, 2);
    for (uint64_t seed = 1; seed <= 2; seed++) {
        bout b = start(e, seed, REACTION, true);
        assert_int_equal(finish(&b, 7200), BF_VICTORY);
        assert_int_equal(b.hits, 0);
    }
    bf_encounter_free(e);
}

TEST(hitless_it_never_trades_a_hit_for_a_win) {
    bf_encounter *e = dummy_with((const char *[]){THORNS}, 1);
    bout careful = start(e, 0, 0, true), willing = start(e, 0, 0, false);
    assert_int_equal(finish(&willing, 2400), BF_VICTORY);
    assert_int_equal(finish(&careful, 2400), BF_RUNNING);
    assert_int_equal(careful.hits, 0);
    bf_encounter_free(e);
}

static void *allocate_while_allowed(void *user, size_t size) {
    int *allowed = user;
    return (*allowed)-- > 0 ? test_malloc(size) : NULL;
}

static void release_checked(void *user, void *memory) {
    (void)user;
    test_free(memory);
}

// cmocka fails the test if a block is left behind.
TEST(a_bot_survives_the_failure_of_each_allocation_and_makes_none_later) {
    bf_encounter *e = dummy_with(NULL, 0);
    bf_fight *fight = bf_fight_create(e, NULL);
    bf_actor who = bf_fight_actor(fight, "player");
    int left = 0, failures = 0;
    bf_bot_options options = bf_bot_defaults();
    options.kind = BF_BOT_PERFECT;
    options.allocator = (bf_allocator){allocate_while_allowed, release_checked, &left};
    bf_bot *bot = NULL;
    for (bf_error error = BF_ERROR_MEMORY; error != BF_OK; failures++) {
        assert_int_equal(error, BF_ERROR_MEMORY);
        bf_bot_free(bot);
        left = failures;
        bot = bf_bot_create(e, &options);
        error = bot ? bf_bot_play(bot, fight, who) : BF_ERROR_MEMORY;
    }
    assert_true(failures > 3);
    while (bf_fight_step(fight) == BF_OK && bf_fight_tick(fight) < 300)
        assert_int_equal(bf_bot_play(bot, fight, who), BF_OK);
    assert_int_equal(left, 0);
    bf_bot_free(bot);
    bf_fight_free(fight);
    bf_encounter_free(e);
}

TEST(it_wins_the_bundled_duels_unhurt_with_a_persons_reaction) {
    static const char *const paths[] = {ARENAS "oni.yaml", ARENAS "yukiusagi.yaml", ARENAS "namahage.yaml",
                                        ARENAS "swiper.yaml", ARENAS "duel.yaml"};
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
        bf_encounter *e = bf_encounter_load_file(paths[i], NULL, NULL);
        for (uint64_t seed = 1; seed <= 3; seed++) {
            bout b = start(e, seed, REACTION, true);
            if (finish(&b, 5 * 60 * 60) != BF_VICTORY || b.hits > 0)
                fail_msg("%s, seed %d: %d hits, the last by %s", paths[i], (int)seed, b.hits,
                         bf_encounter_text(e, b.hit_by));
        }
        bf_encounter_free(e);
    }
}

int main(int argc, char **argv) {
    (void)argv;
    const struct CMUnitTest arenas[] = {cmocka_unit_test(it_wins_the_bundled_duels_unhurt_with_a_persons_reaction)};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_answers_after_its_reaction_time_and_no_sooner),
        cmocka_unit_test(it_hedges_against_a_roll_that_it_could_not_answer),
        cmocka_unit_test(hitless_it_never_trades_a_hit_for_a_win),
        cmocka_unit_test(a_bot_survives_the_failure_of_each_allocation_and_makes_none_later),
    };
    return argc > 1 ? cmocka_run_group_tests(arenas, NULL, NULL) : cmocka_run_group_tests(tests, NULL, NULL);
}
