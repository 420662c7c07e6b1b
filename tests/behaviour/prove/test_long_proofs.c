// The arenas that take long to prove, and brute force on many more fights.
#include "proving.h"

static const struct {
    const char *arena;
    bf_verdict verdict;
} arenas[] = {{"swiper", BF_VERDICT_LIKELY_FAIR},
              {"yukiusagi", BF_VERDICT_FAIR},
              {"namahage", BF_VERDICT_FAIR},
              {"duel", BF_VERDICT_FAIR}};

static bf_proof *prove_on_few_samples(const game *g) {
    bf_proof_options options = bf_proof_defaults();
    options.fights = 2;
    return prove_with(g, options);
}

static int32_t answers_to_double_bouncer(const game *g, const bf_proof *proof) {
    bf_situation found;
    find_situation(g, proof, "snow_bouncer", "double_bouncer", &found);
    ck_assert_int_ne(found.standing, BF_STANDING_HARMLESS);
    return found.answer_count;
}

START_TEST(is_at_least_likely_fair) {
    const game *g = START(.arena = arenas[_i].arena);
    bf_proof *proof = prove_on_few_samples(g);
    assert_verdict(proof, arenas[_i].verdict);
    ck_assert_int_eq(bf_proof_findings(proof, NULL, 0), 0);
    if (bf_encounter_name(g->encounter, "double_bouncer") != 0)
        ck_assert_int_gt(answers_to_double_bouncer(g, proof), 0);
    bf_proof_free(proof);
}

// Its dodge is also the quickest way to move, and a bot that uses it for that is hit when a rolled wait ends.
START_TEST(the_sampled_bot_saves_its_dodge) {
    bf_proof *proof = prove(START(.arena = "posture-duel"), 15);
    assert_verdict(proof, BF_VERDICT_LIKELY_FAIR);
    bf_proof_free(proof);
}

static bool has_measured_a_pair(const bf_proof *proof) {
    bf_situation all[64];
    int32_t count = bf_proof_situations(proof, all, COUNT_OF(all));
    return count > 0 && count <= COUNT_OF(all) && all[count - 1].before != 0;
}

static int32_t widest_answer_to_double_bouncer(const char *gap) {
    const game *g = START(.arena = "yukiusagi", .set = {gap});
    bf_proof *proof = bf_proof_create(g->encounter, NULL, NULL);
    while (!has_measured_a_pair(proof))
        ck_assert_int_eq(bf_proof_work(proof, 20000), 1);
    bf_situation found;
    bf_answer answers[16];
    int32_t count = bf_proof_answers(proof, find_situation(g, proof, NULL, "double_bouncer", &found), answers, 16),
            widest = 0;
    for (int32_t i = 0; i < count; i++)
        widest = answers[i].width > widest ? answers[i].width : widest;
    bf_proof_free(proof);
    return widest;
}

START_TEST(bouncers_with_little_gap_have_a_narrower_answer) {
    ck_assert_int_lt(widest_answer_to_double_bouncer("params.gap=15"),
                     widest_answer_to_double_bouncer("params.gap=70"));
}

START_TEST(agrees_with_brute_force) {
    compare_with_brute_force(100, _i == 1 ? 24 : 120, _i == 1);
}

// Neither can be won on the line between the two, and each by a step to the side.
START_TEST(a_loss_on_one_line_is_no_proof) {
    static const char *const changes[][3] = {
        {"actors.boss.faces=null", "actors.boss.vulnerable=angle(other) > 90", "attacks.blow.hitbox={radius: 0.1}"},
        {"actors.boss.vulnerable=true", "actors.boss.hp=6", "attacks.blow.hitbox={at: [-1, 1, 0], size: [6, 4, 8]}"}};
    const game *g =
        START(.yaml = "bossfight: 1\ninclude: [std/duel]\narena: {size: [8, 5, 8]}\n"
                      "attacks: {blow: {startup: 60, recovery: 30, heading: 180, unblockable: true, damage: 1}}\n"
                      "actors:\n"
                      "  player: {extends: duelist, at: [0, -3]}\n"
                      "  boss: {extends: duel_boss, at: [0, 0], facing: 180, hp: 1, reactions: null, loop: [blow]}\n",
              .set = {changes[_i][0], changes[_i][1], changes[_i][2]});
    bf_proof *proof = prove(g, 15);
    assert_verdict(proof, BF_VERDICT_FAIR);
    bf_proof_free(proof);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_loss_on_one_line_is_no_proof, 0, 2);
    tcase_add_test(tests, the_sampled_bot_saves_its_dodge);
    tcase_add_loop_test(tests, is_at_least_likely_fair, 0, COUNT_OF(arenas));
    tcase_add_test(tests, bouncers_with_little_gap_have_a_narrower_answer);
    tcase_add_loop_test(tests, agrees_with_brute_force, 0, 2);
}
