// Bots, checks, tallies and proofs when allocations fail. A failure must never change a result.
#include "alloc_failure.h"

#include <string.h>

// Its signal breaks a promise, so that there are findings.
static const char *const small_fight =
    "bossfight: 1\n"
    "attacks:\n"
    "  jab: {startup: 1, active: 1, damage: 1, hitbox: {size: [20, 4, 20]}}\n"
    "  swing: {extends: jab, startup: 18, telegraph: {signal: calm, lead: 4}}\n"
    "signals: {calm: {promise: harmless}}\n"
    "defences: {parry: {single: true, windows: [{outcome: perfect, for: 2, stagger: 8}], recovery: 6}}\n"
    "actors:\n"
    "  player: {role: player, hp: 2, at: [0, 0], actions: {jab: {do: jab}, parry: {do: parry}}}\n"
    "  boss: {role: boss, hp: 1, at: [0, 3], vulnerable: staggered, idle: 1..2, loop: [swing]}\n"
    "expect: {win_rate: {bot: human, at_least: 100%}}\n";

static bf_encounter *encounter;
static bf_bot_kind kind;

static void load(const char *yaml, const char *edit) {
    bf_load_options options = bf_load_defaults();
    bf_diagnostics problems;
    options.allocator = failing_allocator();
    options.overrides = &edit;
    options.override_count = edit != NULL;
    bf_encounter_free(encounter);
    encounter = bf_encounter_load_memory(yaml, strlen(yaml), NULL, &options, &problems);
    assert_string_equal(encounter ? "" : problems.items[0].message, "");
    bf_diagnostics_free(&problems);
}

static void use(const char *edit) {
    load(small_fight, edit);
}

static int free_encounter(void **state) {
    (void)state;
    bf_encounter_free(encounter);
    return 0;
}

static bf_fight *new_fight(void) {
    bf_fight_options options = bf_fight_defaults();
    options.allocator = failing_allocator();
    bf_fight *fight = NULL;
    while (is_missing(fight = bf_fight_create(encounter, &options)))
        continue;
    return fight;
}

static uint64_t let_a_bot_play(void) {
    bf_bot_options options = bf_bot_defaults();
    options.kind = kind;
    options.allocator = failing_allocator();
    bf_fight *fight = new_fight();
    bf_bot *bot = NULL;
    uint64_t digest = 0;
    while (is_missing(bot = bf_bot_create(encounter, &options)))
        continue;
    while (bf_fight_result(fight) == BF_RUNNING && bf_fight_tick(fight) < 100) {
        while (ran_out(bf_bot_play(bot, fight, bf_fight_actor(fight, "player"))))
            continue;
        bf_fight_step(fight);
        digest = digest_events(digest, fight);
    }
    bf_bot_free(bot);
    bf_fight_free(fight);
    return digest;
}

TEST(bots) {
    use(NULL);
    kind = BF_BOT_HUMAN;
    sweep("human bot", let_a_bot_play, FROM_HOST);
    kind = BF_BOT_PERFECT;
    sweep("perfect bot", let_a_bot_play, FROM_HOST);
}

static uint64_t check(void) {
    bf_check_options options = bf_check_defaults();
    bf_diagnostics findings;
    options.allocator = failing_allocator();
    while (ran_out(bf_check((const bf_encounter *[]){encounter, encounter}, 2, &options, &findings)))
        REQUIRE(findings.count == 0);
    REQUIRE(findings.count > 0);
    return digest_diagnostics(0, &findings);
}

static bool audit_a_fight(bf_audit *audit, bf_fight *fight, int32_t *breaches) {
    REQUIRE(bf_fight_reset(fight, NULL) == BF_OK && bf_audit_reset(audit) == BF_OK);
    for (*breaches = 0; bf_fight_result(fight) == BF_RUNNING;) {
        bf_fight_step(fight);
        int32_t found = bf_audit_step(audit, fight, NULL, 0);
        if (ran_out(found))
            return false;
        *breaches += found;
    }
    return true;
}

static uint64_t audit(void) {
    bf_allocator allocator = failing_allocator();
    bf_fight *fight = new_fight();
    bf_audit *auditor = NULL;
    int32_t breaches = 0;
    while (is_missing(auditor = bf_audit_create(encounter, &allocator)))
        continue;
    while (!audit_a_fight(auditor, fight, &breaches))
        continue;
    REQUIRE(breaches > 0);
    bf_audit_free(auditor);
    bf_fight_free(fight);
    return (uint64_t)breaches;
}

TEST(a_check_and_an_audit) {
    use(NULL);
    sweep("check", check, FROM_CALLERS);
    sweep("audit", audit, FROM_CALLERS);
}

static bf_tally *new_tally(void) {
    bf_allocator allocator = failing_allocator();
    bf_tally *tally = NULL;
    while (is_missing(tally = bf_tally_create(&allocator)))
        continue;
    return tally;
}

static uint64_t digest_tally(const bf_tally *tally) {
    bf_tally_row rows[64];
    int32_t count = bf_tally_rows(tally, rows, COUNT_OF(rows));
    uint64_t digest = 0;
    REQUIRE(count <= COUNT_OF(rows));
    for (const bf_tally_row *row = rows; row < rows + count; row++)
        digest = digest_text(digest_text(digest + (uint64_t)row->value, row->name) + row->figure, row->detail);
    return digest;
}

static bf_error count_a_fight(bf_tally *tally, bf_fight *fight) {
    bf_fight_reset(fight, NULL);
    bf_error error = bf_tally_begin(tally, fight, 1);
    while (error == BF_OK && bf_fight_result(fight) == BF_RUNNING) {
        bf_fight_step(fight);
        error = bf_tally_watch(tally, fight);
    }
    return error == BF_OK ? bf_tally_end(tally) : error;
}

static uint64_t keep_tallies(void) {
    bf_fight *fight = new_fight();
    bf_tally *tally = new_tally(), *other = new_tally();
    bf_diagnostics findings;
    while (ran_out(bf_tally_add(tally, &(bf_tally_row){.value = 1, .figure = BF_FIGURE_DEATHS, .name = "fall"})))
        REQUIRE(digest_tally(tally) == 0);
    while (ran_out(count_a_fight(other, fight)))
        REQUIRE(digest_tally(other) == 0);
    uint64_t before = digest_tally(tally);
    while (ran_out(bf_tally_merge(tally, other)))
        REQUIRE(digest_tally(tally) == before);
    while (ran_out(bf_tally_check(tally, encounter, &findings)))
        REQUIRE(findings.count == 0);
    REQUIRE(findings.count > 0);
    uint64_t digest = digest_diagnostics(digest_tally(tally), &findings);
    bf_tally_free(other);
    bf_tally_free(tally);
    bf_fight_free(fight);
    return digest;
}

static uint64_t simulate(void) {
    bf_simulate_options options = bf_simulate_defaults();
    options.bot = kind;
    options.ticks = 100;
    options.allocator = failing_allocator();
    bf_tally *tally = new_tally();
    bf_diagnostics problems;
    bf_error error = bf_simulate(encounter, &options, 1, 2, tally, &problems);
    REQUIRE(error == BF_OK || digest_tally(tally) == 0);
    uint64_t digest = digest_diagnostics(digest_tally(tally), &problems);
    bf_tally_free(tally);
    return error != BF_ERROR_MISMATCH && ran_out(error) ? GAVE_UP : digest;
}

TEST(tallies_and_simulations) {
    use(NULL);
    sweep("tallies", keep_tallies, FROM_REGIONS);
    kind = BF_BOT_HUMAN;
    sweep("simulation", simulate, FROM_HOST);
    use("actors.player=null");
    sweep("simulation with no player", simulate, FROM_HOST);
}

static bf_verdict verdict;

static uint64_t read_proof(bf_proof *proof) {
    uint8_t cells[4] = {0}, later = 0;
    const bf_fight *scene = NULL;
    bf_proof_info info;
    while (ran_out(bf_proof_escapes(proof, 0, 2, 2, cells)))
        continue;
    while (ran_out(bf_proof_escapes_at(proof, 0, 1, 1, 1, &later)))
        continue;
    while (is_missing(scene = bf_proof_scene(proof, 0, 1)))
        continue;
    uint64_t seen = bf_fight_hash(scene) + later;
    REQUIRE(bf_proof_get(proof, &info) == BF_OK && info.verdict == verdict);
    int32_t sum = bf_proof_witness(proof, NULL, 0) + bf_proof_findings(proof, NULL, 0) +
                  bf_proof_answers(proof, 0, NULL, 0) + info.hitless_fights + cells[0] + cells[3];
    return digest_text(seen + (uint64_t)sum, info.summary);
}

static uint64_t prove(void) {
    bf_proof_options options = bf_proof_defaults();
    options.fights = 1;
    options.allocator = failing_allocator();
    bf_diagnostics problems;
    bf_proof_info info;
    bf_proof *proof = bf_proof_create(encounter, &options, &problems);
    if (says_it_ran_out(proof, &problems))
        return GAVE_UP;
    bool gives_up = ran_out(bf_proof_work(proof, INT32_MAX));
    REQUIRE(!gives_up || (bf_proof_work(proof, 1) == BF_ERROR_MEMORY && bf_proof_get(proof, &info) == BF_OK &&
                          info.verdict == BF_VERDICT_UNDECIDED && bf_proof_witness(proof, NULL, 0) == 0));
    uint64_t digest = gives_up ? GAVE_UP : read_proof(proof);
    bf_proof_free(proof);
    return digest;
}

TEST(proofs) {
    use(NULL);
    verdict = BF_VERDICT_FAIR;
    sweep("fair proof", prove, FROM_HOST);
    use("attacks.swing.unblockable=true");
    verdict = BF_VERDICT_UNFAIR;
    sweep("unfair proof", prove, FROM_HOST);
    use("actors.boss.intro={cue: mood, with: {level: 0.5..1.5}}");
    verdict = BF_VERDICT_LIKELY_FAIR;
    sweep("sampled proof", prove, FROM_HOST);
}

// These take the planner, and then the sets of safe places.
TEST(proofs_with_motion) {
    static const char *const fight =
        "bossfight: 1\ntick_rate: 10\narena: {view: side, size: [12, 4]}\n"
        "attacks:\n"
        "  jab: {startup: 1, active: 1, damage: 1, hitbox: {size: [30, 12]}}\n"
        "  left: {startup: 12, recovery: 5, punishable: true, damage: 1, hitbox: {at: [-2, 1], size: [8, 2]}}\n"
        "  right: {extends: left, hitbox: {at: [2, 1]}}\n"
        "actors:\n"
        "  player: {role: player, hp: 1, at: [0, 0], speed: 5, body: {size: [1, 2]}, actions: {jab: jab}}\n"
        "  boss: {role: boss, hp: 1, at: [0, 3], vulnerable: punishable, loop: [{choose: [left, right]}]}\n";
    load(fight, NULL);
    verdict = BF_VERDICT_FAIR;
    sweep("planned proof", prove, FROM_HOST);
    load(fight, "attacks.left.startup=5");
    verdict = BF_VERDICT_UNFAIR;
    sweep("proof of no way out", prove, FROM_HOST);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bots),   cmocka_unit_test(a_check_and_an_audit), cmocka_unit_test(tallies_and_simulations),
        cmocka_unit_test(proofs), cmocka_unit_test(proofs_with_motion),
    };
    return cmocka_run_group_tests(tests, NULL, free_encounter);
}
