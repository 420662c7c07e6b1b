// How a proof is made, worked on in slices, and read; and what it does when arguments or memory fail it.
#include "proving.h"

#include <stdlib.h>
#include <string.h>

static const char *const sparring =
    "bossfight: 1\n"
    "attacks:\n"
    "  jab: {startup: 1, active: 1, damage: 1, hitbox: {size: [20, 4, 20]}}\n"
    "  swing: {startup: 16, active: 1, damage: 1, hitbox: {size: [20, 4, 20]}}\n"
    "defences: {parry: {single: true, windows: [{outcome: perfect, for: 2, stagger: 8}], recovery: 6}}\n"
    "actors:\n"
    "  player: {role: player, hp: 1, at: [0, 0], actions: {jab: {do: jab}, parry: {do: parry}}}\n"
    "  boss: {role: boss, hp: 1, at: [0, 3], vulnerable: staggered, idle: 1..3, loop: [swing]}\n";

static void assert_refused(const bf_encounter *encounter, const bf_proof_options *options, const char *says) {
    bf_diagnostics problems;
    ck_assert_ptr_null(bf_proof_create(encounter, options, &problems));
    ck_assert_int_eq(problems.error_count, 1);
    ck_assert_msg(strstr(problems.items[0].message, says), "%s", problems.items[0].message);
    bf_diagnostics_free(&problems);
}

START_TEST(refuses_what_it_cannot_prove) {
    const bf_encounter *encounter = START(.yaml = sparring)->encounter;
    bf_proof_options bad[5] = {{0}, bf_proof_defaults(), bf_proof_defaults(), bf_proof_defaults(), bf_proof_defaults()};
    bad[1].reaction = BF_DEFAULT_REACTION - 1;
    bad[2].reaction = BF_MAX_REACTION + 1;
    bad[3].fights = 0;
    bad[4].megabytes = 0;
    for (int i = 0; i < COUNT_OF(bad); i++)
        assert_refused(encounter, &bad[i], "options");
    assert_refused(NULL, NULL, "NULL");
    assert_refused(START(.yaml = "bossfight: 1\nactors: {boss: {role: boss, hp: 1, at: [0, 0]}}\n")->encounter, NULL,
                   "'player'");
}

START_TEST(refuses_bad_arguments) {
    bf_proof *proof = prove(START(.yaml = sparring), 15);
    uint8_t cell = 0;
    ck_assert_int_eq(bf_proof_work(NULL, 1), BF_ERROR_NULL);
    ck_assert_int_eq(bf_proof_work(proof, 0), BF_ERROR_VALUE);
    ck_assert_int_eq(bf_proof_work(proof, 1), 0);
    ck_assert_int_eq(bf_proof_get(proof, NULL), BF_ERROR_NULL);
    ck_assert_int_eq(bf_proof_rolls(proof, NULL, 1), BF_ERROR_NULL);
    ck_assert_int_eq(bf_proof_situations(NULL, NULL, 0), BF_ERROR_NULL);
    ck_assert_int_eq(bf_proof_findings(NULL, NULL, 0), BF_ERROR_NULL);
    ck_assert_int_eq(bf_proof_answers(proof, -1, NULL, 0), BF_ERROR_VALUE);
    ck_assert_int_eq(bf_proof_answers(proof, bf_proof_situations(proof, NULL, 0), NULL, 0), BF_ERROR_VALUE);
    ck_assert_int_eq(bf_proof_escapes(proof, 0, 0, 1, &cell), BF_ERROR_VALUE);
    ck_assert_int_eq(bf_proof_escapes(proof, 0, 1, 257, &cell), BF_ERROR_VALUE);
    ck_assert_int_eq(bf_proof_escapes(proof, 0, 1, 1, NULL), BF_ERROR_NULL);
    ck_assert_int_gt(bf_proof_witness(proof, &cell, 1), 1);
    ck_assert_int_eq(cell, 0);
    ck_assert_str_eq(bf_verdict_text(BF_VERDICT_LIKELY_FAIR), "likely_fair");
    ck_assert_str_eq(bf_verdict_text((bf_verdict)9), "undecided");
    bf_proof_free(proof);
    bf_proof_free(NULL);
}

START_TEST(slices_and_maps_make_no_difference) {
    const game *g = START(.yaml = sparring);
    bf_proof *whole = prove(g, 15), *sliced = bf_proof_create(g->encounter, NULL, NULL);
    assert_verdict(sliced, BF_VERDICT_UNDECIDED);
    ck_assert_str_eq(proof_info(sliced).summary, "The work stopped while measuring the moves.");
    uint8_t cells[4];
    while (bf_proof_work(sliced, 1) > 0)
        bf_proof_escapes(sliced, 0, 2, 2, cells);
    assert_verdict(sliced, BF_VERDICT_FAIR);
    ck_assert_int_eq(proof_info(sliced).states, proof_info(whole).states);
    static char bytes[2][16384];
    int32_t size = bf_proof_witness(whole, bytes[0], sizeof bytes[0]);
    ck_assert_int_le(size, sizeof bytes[0]);
    ck_assert_int_eq(bf_proof_witness(sliced, bytes[1], sizeof bytes[1]), size);
    ck_assert_mem_eq(bytes[0], bytes[1], (size_t)size);
    bf_proof_free(whole);
    bf_proof_free(sliced);
}

typedef struct ledger {
    int64_t left, live;
} ledger;

static void *take(void *user, size_t size) {
    ledger *l = user;
    l->live += l->left > 0;
    return l->left-- > 0 ? malloc(size) : NULL;
}

static void give_back(void *user, void *memory) {
    ((ledger *)user)->live--;
    free(memory);
}

START_TEST(survives_each_failed_allocation) {
    const game *g = START(.yaml = sparring);
    bf_verdict verdict = BF_VERDICT_UNDECIDED;
    for (int64_t allowed = 0; verdict == BF_VERDICT_UNDECIDED; allowed++) {
        ledger l = {allowed, 0};
        bf_proof_options options = bf_proof_defaults();
        options.allocator = (bf_allocator){take, give_back, &l};
        bf_proof *proof = bf_proof_create(g->encounter, &options, NULL);
        if (proof) {
            int32_t result = bf_proof_work(proof, INT32_MAX);
            verdict = proof_info(proof).verdict;
            ck_assert_int_eq(result, l.left < 0 ? BF_ERROR_MEMORY : 0);
            ck_assert_int_eq(verdict, l.left < 0 ? BF_VERDICT_UNDECIDED : BF_VERDICT_FAIR);
        }
        bf_proof_free(proof);
        ck_assert_int_eq(l.live, 0);
    }
}

// With room, the search shows that this is unfair.
START_TEST(a_search_that_meets_its_cap_decides_nothing) {
    bf_proof_options options = bf_proof_defaults();
    options.fights = 1;
    for (int32_t megabytes = 1; megabytes <= 64; megabytes *= 64) {
        options.megabytes = megabytes;
        const game *g = START(.yaml = sparring, .set = {"actors.boss.idle=600", "attacks.swing.unblockable=true"});
        bf_proof *proof = prove_with(g, options);
        assert_verdict(proof, megabytes == 1 ? BF_VERDICT_UNDECIDED : BF_VERDICT_UNFAIR);
        bf_proof_free(proof);
    }
}

START_TEST(only_walls_leave_no_room_in_a_map_of_escapes) {
    const char *tiles = "arena={tiles: {size: 2, legend: {o: {height: 1.5}, r: {height: 1.5, ramp: 90}}, "
                        "rows: ['#.ro', '....', '....', '....']}}";
    bf_proof *proof = prove(START(.yaml = sparring, .set = {tiles}), 15);
    uint8_t cells[16];
    int blocked = 0;
    ck_assert_int_ge(bf_proof_escapes(proof, 0, 4, 4, cells), 0);
    for (int i = 0; i < COUNT_OF(cells); i++)
        blocked += cells[i] == BF_ESCAPE_BLOCKED;
    ck_assert_int_eq(blocked, 1);
    bf_proof_free(proof);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, only_walls_leave_no_room_in_a_map_of_escapes);
    tcase_add_test(tests, refuses_what_it_cannot_prove);
    tcase_add_test(tests, refuses_bad_arguments);
    tcase_add_test(tests, slices_and_maps_make_no_difference);
    tcase_add_test(tests, survives_each_failed_allocation);
    tcase_add_test(tests, a_search_that_meets_its_cap_decides_nothing);
}
