// The perfect bot wins every bundled boss fight, with the party that its file declares.
#include "team.h"

static const struct {
    const char *arena;
    uint64_t seeds;
} arenas[] = {
    {"duel", 3},         {"frost-spell", 1}, {"namahage", 2}, {"oni", 10},  {"oni-relentless", 10},
    {"posture-duel", 5}, {"raid-golem", 1},  {"swiper", 1},   {"twins", 5}, {"yukiusagi", 3},
};

START_TEST(it_wins_every_arena) {
    for (uint64_t seed = 1; seed <= arenas[_i].seeds; seed++) {
        game *g = START(.arena = arenas[_i].arena, .seed = seed);
        bf_encounter_info info;
        ck_assert_int_eq(bf_encounter_get(g->encounter, &info), BF_OK);
        play_out_from(g, seed, info.party, 10 * 60 * 60);
        ck_assert_msg(bf_fight_result(g->fight) == BF_VICTORY, "%s, seed %d", arenas[_i].arena, (int)seed);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, it_wins_every_arena, 0, COUNT_OF(arenas));
}
