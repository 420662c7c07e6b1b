// Oni as it is bundled: its verdict, its windows and where its attacks can be escaped.
#include "proving.h"

static void assert_windows(const game *g, const bf_proof *proof) {
    static const struct {
        const char *attack;
        int32_t startup;
    } attacks[] = {{"oni_heavy_strike", 45},
                   {"oni_counter_strike", 10},
                   {"oni_combo_1", 20},
                   {"oni_combo_2", 15},
                   {"oni_combo_3", 30}};
    for (int i = 0; i < COUNT_OF(attacks); i++) {
        bf_situation found;
        bf_answer deflect = find_answer(proof, find_situation(g, proof, NULL, attacks[i].attack, &found), "deflect");
        ck_assert_int_eq(found.warning, attacks[i].startup);
        ck_assert_int_eq(deflect.action, name_of(g, "deflect"));
        ck_assert_int_eq(deflect.to, attacks[i].startup);
        ck_assert_int_eq(deflect.width, 10);
    }
}

static void assert_successions(const game *g, const bf_proof *proof) {
    bf_situation found;
    // Three units at five a second take 36 of the 45 ticks.
    bf_answer walk = find_answer(proof, find_situation(g, proof, NULL, "oni_heavy_strike", &found), "walk left");
    ck_assert_int_eq(walk.to, 9);
    int32_t pair = find_situation(g, proof, "oni_combo_1", "oni_combo_2", &found);
    bf_answer first_only = find_answer(proof, pair, "deflect for oni_combo_1, and nothing more");
    ck_assert_int_eq(first_only.from, 11);
    ck_assert_int_eq(first_only.to, 20);
    pair = find_situation(g, proof, "counter_stance", "oni_counter_strike", &found);
    ck_assert_int_eq(find_answer(proof, pair, "deflect").width, 10);
    pair = find_situation(g, proof, "oni_heavy_strike", "oni_heavy_strike", &found);
    ck_assert_int_eq(find_answer(proof, pair, "deflect, after deflect for oni_heavy_strike").from, 36);
    find_situation(g, proof, "counter_stance", "counter_stance", &found);
    ck_assert_int_eq(found.standing, BF_STANDING_HARMLESS);
}

// Cells are two units wide. The blow covers 2.5 to each side, and from 0.5 to 5.5 in front of Oni, who is at 10.
static void assert_escapes(const game *g, bf_proof *proof) {
    enum { ACROSS = 15, MIDDLE = 7 };
    uint8_t cells[ACROSS][ACROSS];
    bf_situation found;
    int32_t heavy = find_situation(g, proof, NULL, "oni_heavy_strike", &found);
    ck_assert_int_eq(bf_proof_escapes(proof, heavy, ACROSS, ACROSS, &cells[0][0]), BF_OK);
    ck_assert_int_eq(cells[MIDDLE + 5][MIDDLE], BF_ESCAPE_BLOCKED);
    ck_assert_int_eq(cells[MIDDLE + 4][MIDDLE], BF_ESCAPE_PRESS);
    ck_assert_int_eq(cells[MIDDLE + 4][MIDDLE + 1], BF_ESCAPE_WALK);
    ck_assert_int_eq(cells[MIDDLE + 4][MIDDLE + 2], BF_ESCAPE_STAND);
    ck_assert_int_eq(cells[MIDDLE + 6][MIDDLE], BF_ESCAPE_STAND);
    // The counter lands before anyone could react to it.
    int32_t counter = find_situation(g, proof, NULL, "oni_counter_strike", &found);
    ck_assert_int_eq(bf_proof_escapes(proof, counter, ACROSS, ACROSS, &cells[0][0]), BF_OK);
    ck_assert_int_eq(cells[MIDDLE + 4][MIDDLE], BF_ESCAPE_NONE);
}

START_TEST(oni_is_fair) {
    const game *g = START(.arena = "oni");
    bf_proof *proof = prove(g, 15);
    assert_verdict(proof, BF_VERDICT_FAIR);
    ck_assert_str_eq(proof_info(proof).summary, "One way of playing wins without a hit, whatever the boss rolls.");
    bf_proof_roll roll;
    ck_assert_int_eq(bf_proof_rolls(proof, &roll, 1), 1);
    ck_assert_int_eq(roll.ways, 2);
    ck_assert_int_eq(roll.enumerated, 1);
    ck_assert_int_eq(bf_proof_findings(proof, NULL, 0), 0);
    assert_windows(g, proof);
    assert_successions(g, proof);
    assert_escapes(g, proof);
    bf_proof_free(proof);
}

START_TEST(escapes_in_a_side_view_stand_on_the_tiles) {
    const game *g =
        START(.yaml = "bossfight: 1\ninclude: [std/platformer]\n"
                      "arena: {tiles: {size: 32, rows: ['......', '......', '......', './####', '######']}}\n"
                      "attacks: {swat: {startup: 60, damage: 1, hitbox: {offset: [32, 8], size: [16, 16]}}}\n"
                      "actors: {player: {extends: gunner, at: [48, 64]},\n"
                      "  boss: {role: boss, hp: 1, at: [80, 64], facing: 270, loop: [swat]}}\n");
    bf_proof *proof = prove(g, 15);
    uint8_t cells[6];
    bf_situation found;
    ck_assert_int_eq(bf_proof_escapes(proof, find_situation(g, proof, NULL, "swat", &found), 6, 1, cells), BF_OK);
    ck_assert(cells[0] == BF_ESCAPE_STAND && cells[1] == BF_ESCAPE_STAND && cells[4] == BF_ESCAPE_WALK);
    bf_proof_free(proof);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, escapes_in_a_side_view_stand_on_the_tiles);
    tcase_add_test(tests, oni_is_fair);
}
