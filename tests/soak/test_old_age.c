// Counters at the ends of their ranges, where even a month does not take them.
#include "ageing.h"
#include "witness.h"

// A cycle is a multiple of each tick rate and period here.
enum { CYCLE = 9000, LATE_START = TICK_LIMIT - 1500 };

typedef struct life {
    bf_fight *fight;
    chaos host;
    witness witness;
    uint64_t story;
} life;

static void tell(void *user, const bf_fight *fight) {
    life *l = user;
    bf_events events = bf_fight_events(fight);
    follow_events(&l->witness, fight);
    for (int32_t i = 0; i < events.count; i++)
        l->story = l->story * 31 + likeness_of(&events, i, l->host.epoch);
}

static void begin_life(life *l, const bf_encounter *encounter, int32_t tick, bool meddles) {
    *l = (life){new_fight(encounter, 1), {.meddles = meddles, .epoch = tick, .watch = tell, .user = l}, {0}, 0};
    l->witness.next_seq = UINT32_MAX - 50;
    begin_at(l->fight, tick, l->witness.next_seq);
}

static uint64_t countdowns(bf_observer *observer, const bf_fight *fight) {
    const bf_observation *seen = bf_observer_look(observer, fight);
    uint64_t all = 0;
    for (int32_t i = 0; i < seen->status_count; i++)
        all = all * 31 + (uint64_t)seen->statuses[i].ticks_left;
    for (int32_t i = 0; i < seen->action_count; i++)
        all = all * 31 + (uint64_t)seen->actions[i].cooldown_left;
    for (int32_t i = 0; i < seen->telegraph_count; i++)
        all = all * 31 + (uint64_t)(seen->telegraphs[i].attack ? seen->telegraphs[i].impact_tick - seen->tick : 0);
    return all;
}

static void require_restorable(bf_fight *fight) {
    bytes saved = snapshot_of(fight);
    uint64_t hash = bf_fight_hash(fight);
    bf_error error = bf_fight_restore(fight, saved.data, saved.size);
    REQUIRE(error == BF_OK && bf_fight_hash(fight) == hash, "tick %d does not restore: %s", bf_fight_tick(fight),
            bf_error_text(error));
    free(saved.data);
}

static void play_out_the_last_ticks(const bf_encounter *encounter, bool meddles) {
    static life young, old;
    bf_observer *observer = bf_observer_create(NULL);
    begin_life(&young, encounter, LATE_START % CYCLE, meddles);
    begin_life(&old, encounter, LATE_START, meddles);
    while (bf_fight_tick(old.fight) < TICK_LIMIT) {
        chaos_play(&young.host, young.fight, 1);
        chaos_play(&old.host, old.fight, 1);
        REQUIRE(old.story == young.story, "tick %d goes otherwise than tick %d", bf_fight_tick(old.fight) - 1,
                bf_fight_tick(young.fight) - 1);
        if (bf_fight_tick(old.fight) % 128 == 127) {
            REQUIRE(countdowns(observer, old.fight) == countdowns(observer, young.fight), "tick %d counts down wrong",
                    bf_fight_tick(old.fight));
            require_restorable(old.fight);
        }
    }
    ck_assert_int_eq(bf_fight_step(old.fight), BF_ERROR_FULL);
    ck_assert_int_eq(bf_fight_advance(old.fight), BF_ERROR_FULL);
    ck_assert(bf_fight_reset(old.fight, NULL) == BF_OK && bf_fight_step(old.fight) == BF_OK);
    bf_observer_free(observer);
    bf_fight_free(young.fight);
    bf_fight_free(old.fight);
}

START_TEST(the_last_ticks_go_as_the_first) {
    bf_encounter *encounter = load_arena(_i);
    play_out_the_last_ticks(encounter, _i % 2);
    bf_encounter_free(encounter);
}
END_TEST

static game *start_mill(const char *edit) {
    return START(.arena = MILL, .set = {edit}, .expects_faults = true);
}

START_TEST(the_last_ticks_go_as_the_first_at_any_tick_rate) {
    play_out_the_last_ticks(start_mill(_i == 0 ? "tick_rate=1000" : _i == 1 ? "tick_rate=1" : NULL)->encounter, true);
}
END_TEST

static void run_inspected(game *g, witness *w, int32_t ticks) {
    for (; ticks > 0; ticks--) {
        bf_fight_step(g->fight);
        follow_events(w, g->fight);
        inspect(w, g->fight);
    }
}

// The miller's hitbox, cue and stone have his first ids, and keep them.
START_TEST(ids_that_come_round_pass_over_those_in_use) {
    static witness w;
    game *g = start_mill(NULL);
    w = (witness){0};
    run_inspected(g, &w, 1);
    uint32_t last = _i % 2 ? UINT32_MAX : IDS_BEFORE_REPEATING - 1;
    set_ids_given(g->fight, actor_named(g, "miller"), last - (uint32_t)_i / 2 * 3);
    run_inspected(g, &w, 200);
    ck_assert_uint_lt(AWAIT(g, BF_EVENT_ATTACK_START)->id, UINT32_MAX / 2);
    require_restorable(g->fight);
}
END_TEST

START_TEST(a_slot_whose_generation_comes_round_still_gives_new_ids) {
    game *g = run_to(start_mill(NULL), 18);
    bf_actor last = wear_out_slot(g->fight, EVENT(g, 0, BF_EVENT_SPAWN, .name = "spark")->actor);
    bf_actor_info info;
    require_restorable(g->fight);
    ck_assert_uint_eq(EVENT(run_to(g, 32), 1, BF_EVENT_SPAWN, .name = "spark")->actor, last);
    ck_assert_int_eq(bf_actor_get(g->fight, last, &info), BF_ERROR_ACTOR);
    ck_assert_int_eq(bf_actor_get(g->fight, EVENT(g, 2, BF_EVENT_SPAWN, .name = "spark")->actor, &info), BF_OK);
    require_restorable(g->fight);
}
END_TEST

// At the fastest haste that takes eight days.
START_TEST(a_hitbox_that_has_been_open_for_32_bits_of_ticks_keeps_its_pace) {
    game *g = run_to(START(.yaml = "{bossfight: 1, actors: {player: {role: player, at: [0, 0], hp: 99},"
                                   " fire: {at: [0, 1], hitboxes: [{radius: 5, damage: 1, every: 10}]}}}"),
                     5);
    age_hitbox(g->fight, actor_named(g, "fire"), actor_named(g, "player"), UINT32_MAX - 25);
    ck_assert_str_eq(TICKS(run_to(g, 55), BF_EVENT_HIT), "0 10 20 30 40 50");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_last_ticks_go_as_the_first, 0, arena_count());
    tcase_add_loop_test(tests, the_last_ticks_go_as_the_first_at_any_tick_rate, 0, 3);
    tcase_add_loop_test(tests, ids_that_come_round_pass_over_those_in_use, 0, 16);
    tcase_add_test(tests, a_slot_whose_generation_comes_round_still_gives_new_ids);
    tcase_add_test(tests, a_hitbox_that_has_been_open_for_32_bits_of_ticks_keeps_its_pace);
}
