// The human bot in every bundled boss fight, and as a party that sees the fight over a slow network.
#include "seat.h"

static const char *const arenas[] = {"duel",       "frost-spell", "namahage", "oni-relentless", "posture-duel",
                                     "raid-golem", "swiper",      "twins",    "yukiusagi"};

START_TEST(mostly_wins_at_full_skill) {
    tally master = tally_fights(arenas[_i], 1, 8);
    ck_assert_msg(master.wins >= 6, "%s: won %d of 8", arenas[_i], master.wins);
}
END_TEST

enum { PARTY = 4, LAG = 6, UPDATE_EVERY = 3, KEPT = LAG + UPDATE_EVERY, FIVE_MINUTES = 18000 };

START_TEST(a_party_beats_swiper_from_late_and_sparse_observations) {
    game *g = START(.arena = "swiper", .seed = (uint64_t)_i + 1);
    bf_actor players[PARTY] = {actor_named(g, "player")};
    bf_bot *bots[PARTY];
    bf_observer *observers[KEPT];
    const bf_observation *past[KEPT];
    for (int i = 0; i < PARTY; i++) {
        bots[i] = human_for(g, 1, (uint64_t)_i * PARTY + (uint64_t)i);
        ck_assert(i == 0 || bf_fight_join(g->fight, &players[i]) == BF_OK);
    }
    for (int i = 0; i < KEPT; i++)
        observers[i] = bf_observer_create(NULL);
    for (int32_t tick = 0; tick < FIVE_MINUTES && bf_fight_result(g->fight) == BF_RUNNING; tick++) {
        past[tick % KEPT] = bf_observer_look(observers[tick % KEPT], g->fight);
        for (int i = 0; tick >= LAG && i < PARTY; i++) {
            bf_input input;
            if (bf_bot_decide(bots[i], past[(tick - LAG) / UPDATE_EVERY * UPDATE_EVERY % KEPT], players[i], &input) ==
                BF_OK)
                bf_actor_input(g->fight, players[i], input);
        }
        step(g);
    }
    ck_assert_int_eq(bf_fight_result(g->fight), BF_VICTORY);
    // Over three minutes one of the four may fall, since such a bot misjudges some rushes.
    ck_assert_int_le(COUNT(g, BF_EVENT_DEATH) - COUNT(g, BF_EVENT_DEATH, .target = "swiper"), 1);
    for (int i = 0; i < KEPT; i++)
        bf_observer_free(observers[i]);
    for (int i = 0; i < PARTY; i++)
        bf_bot_free(bots[i]);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, mostly_wins_at_full_skill, 0, COUNT_OF(arenas));
    tcase_add_loop_test(tests, a_party_beats_swiper_from_late_and_sparse_observations, 0, 3);
}
