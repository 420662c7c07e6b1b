// The run-time audit: what was announced, against what then happened.
#include "../host/hosting.h"
#include "planting.h"

#include <string.h>

typedef struct outcome {
    bf_breach first;
    int32_t breaches, hits;
    char sentence[256];
} outcome;

static outcome play(const bf_encounter *encounter, input_script *script, int32_t ticks) {
    bf_fight *fight = script_create_fight(script, NULL);
    bf_audit *audit = bf_audit_create(encounter, NULL);
    outcome seen = {0};
    while (bf_fight_tick(fight) < ticks && bf_fight_result(fight) == BF_RUNNING) {
        (void)script_step(script);
        seen.breaches += bf_audit_step(audit, fight, &seen.first, seen.breaches == 0);
        bf_events events = bf_fight_events(fight);
        for (int32_t i = 0; i < events.count; i++)
            seen.hits += events.items[i].type == BF_EVENT_HIT;
    }
    (void)bf_breach_describe(encounter, &seen.first, seen.sentence, sizeof seen.sentence);
    bf_audit_free(audit);
    bf_fight_free(fight);
    script_free(script);
    return seen;
}

static outcome play_planted(const char *text, bool faulty, const char *commands) {
    planted file = plant(text, faulty);
    outcome seen = play(file.encounter, script_from_text(commands, file.encounter, stderr), 100);
    bf_encounter_free(file.encounter);
    return seen;
}

#define ACT "attacks: {act: {extends: blow, "
#define FLASH "telegraph: {signal: perfect_deflect_window, lead: 8}"
#define STRIKE "20 player press strike"

// clang-format off
static const struct {
    bf_breach_kind kind;
    int32_t tick;
    const char *script, *text;
} lies[] = {
    {BF_BREACH_EARLY, 10, "", ACT FLASH ", <start|impact>: {hitbox: {radius: 3, damage: 1}}}}"},
    {BF_BREACH_EARLY, 39, "", ACT "telegraph: marker, start: [{wait: <29|30>}, {damage: 1, to: players}]}}"},
    {BF_BREACH_EARLY, 10, "", ACT FLASH ", start: {hitbox: {radius: 3, damage: 1}}<|, feint: true>}}"},
    {BF_BREACH_OUTSIDE, 40, "0 player place 0 0 -6", ACT "telegraph: marker, <impact|start>: {go: \"point(0, -8)\"}}}"},
    {BF_BREACH_OUTSIDE, 44, "0 player place 0 0 8.5", ACT "telegraph: marker, <impact: {go: ahead(5), for: 5}|dash: {distance: 5}>}}"},
    {BF_BREACH_NO_IMPACT, 40, "", ACT FLASH ", hitbox: {delay: <2|0>}}}"},
    {BF_BREACH_UNDEFLECTABLE, 40, "", ACT FLASH ", unblockable: <true|false>}}"},
    {BF_BREACH_UNDEFLECTABLE, 40, "38 player press deflect", ACT FLASH ", tags: <low|high>}}\n"
        "defences: {deflect: {tags: low, windows: {outcome: perfect, for: 9, except: low}}}"},
    {BF_BREACH_UNDEFLECTABLE, 75, "0 player place 0 0 7.9", ACT FLASH ", impact: {fire: dart}}}\nprojectiles: {dart: {unblockable: <true|false>}}"},
    {BF_BREACH_UNDEFLECTABLE, 41, "", ACT FLASH ", <impact: {fire: dart}|name: Act>}}\nprojectiles: {dart: {speed: 60, unblockable: true}}\n"
        "actors: {boss: {reactions: [<|{when: timer, every: 5, steps: {fire: dart}}>]}}"},
    {BF_BREACH_DEFLECTED, 40, "38 player press deflect", ACT "telegraph: unblockable, unblockable: <false|true>}}"},
    {BF_BREACH_HURT, 40, "", ACT "telegraph: illusion, damage: <1|0>}}"},
    {BF_BREACH_HURT, 60, "", "moves: {act: [mirage, {wait: 200}], mirage: {telegraph: illusion, steps: [{spawn: decoy}, {wait: 5}]<|, feint: true>}}\n"
        "actors: {decoy: {intro: [{wait: 20}, {spawn: imp}]}, imp: {intro: blow}}"},
    {BF_BREACH_HURT, 16, "", "moves: {act: [<mirage, {wait: 99}|{fire: dart}, mirage>], mirage: {telegraph: illusion, steps: <[{fire: dart}, {wait: 1}]|{wait: 99}>}}"},
    {BF_BREACH_INVULNERABLE, 28, STRIKE, "moves: {act: {telegraph: opening, steps: {wait: 60}}}\nactors: {boss: {vulnerable: time != <28|29>}}"},
    {BF_BREACH_INVULNERABLE, 70, "", "moves: {act: {telegraph: opening, steps: {wait: 60}}}\nactors: {boss: {vulnerable: time == <5|50>}}"},
    {BF_BREACH_INVULNERABLE, 28, STRIKE "\n45 player press strike", "moves: {act: {telegraph: opening, steps: {wait: 60}}}\n"
        "actors: {boss: {mercy: 40<, vulnerable: time == 12|>}}"},
    {BF_BREACH_UNPUNISHED, 70, STRIKE, "moves: {act: {telegraph: hazard, steps: {wait: 60}, reactions: {when: foe_action, action: <deflect|strike>, queue: blow}}}"},
};
// clang-format on

START_TEST(a_lie_is_caught_on_its_tick_and_its_honest_twin_is_not) {
    outcome lie = play_planted(lies[_i].text, true, lies[_i].script);
    ck_assert_msg(lie.breaches > 0 && lie.first.kind == lies[_i].kind && lie.first.tick == lies[_i].tick,
                  "%d breaches, the first on tick %d: %s", lie.breaches, lie.first.tick, lie.sentence);
    outcome truth = play_planted(lies[_i].text, false, lies[_i].script);
    ck_assert_msg(truth.breaches == 0, "tick %d: %s", truth.first.tick, truth.sentence);
}
END_TEST

START_TEST(a_hit_that_was_held_over_is_not_judged_by_where_its_target_has_gone) {
    outcome seen =
        play_planted(ACT "telegraph: marker}}\nactors: {player: {verdict_delay: 6}}", true, "42 player place 9 0 9");
    ck_assert_int_eq(seen.hits, 1);
    ck_assert_int_eq(seen.breaches, 0);
}
END_TEST

START_TEST(a_breach_names_its_attack_and_signal) {
    outcome lie = play_planted(ACT FLASH ", unblockable: true}}", true, "");
    ck_assert_str_eq(lie.sentence, "the signal 'perfect_deflect_window' broke its promise in 'act': a hit came that no "
                                   "deflect could stop");
    ck_assert_str_eq(bf_breach_kind_text(lie.first.kind), "undeflectable");
    ck_assert(lie.first.actor != 0 && lie.first.target != 0 && lie.first.actor != lie.first.target);
}
END_TEST

// Eighty players stand on a grid around the boss; the attack starts on tick 10.
static outcome play_on_grid(const bf_encounter *encounter) {
    static char commands[8192];
    size_t length = 0;
    for (int i = 0; i < 81; i++) {
        int x = 3 * (i % 9 - 4), z = 3 * (i / 9 - 4);
        if (x != 0 || z != 0)
            length += (size_t)snprintf(commands + length, sizeof commands - length, "0 p%d join\n0 p%d place %g 0 %g\n",
                                       i, i, x / 2.0, z / 2.0);
    }
    return play(encounter, script_from_text(commands, encounter, stderr), 60);
}

START_TEST(on_a_grid_of_players_an_honest_attack_hits_only_where_and_when_it_said) {
    static const char *const attacks[] = {
        ACT "telegraph: marker, heading: 30}}",
        ACT "telegraph: marker, hitbox: {radius: 5, sweep: [90, -120]}}}",
        ACT "telegraph: marker, hitbox: {radius: 2, inner_radius: 1, grow: 4}}}",
        ACT "telegraph: marker, hitbox: {radius: 1, length: 5, travel: [4, 0, 0]}}}",
        ACT "telegraph: marker, heading: 200, dash: {distance: 5}}}",
        ACT "telegraph: marker, target: nearest(players), track: 20, start: {go: \"point(2, -2)\", for: 25}}}",
        ACT FLASH ", start: [{wait: 24}, {apply: fast}]}}\nstatuses: {fast: {haste: 3, scale: 2}}",
        ACT "telegraph: marker, args: {way: 0}, hitbox: {at: \"point(way, 0)\"}}}\n"
            "actors: {boss: {loop: [{for_each: [-4, 4], do: {do: act, with: {way: each}}}]}}",
    };
    for (int i = 0; i < COUNT_OF(attacks); i++) {
        planted file = plant(attacks[i], true);
        outcome seen = play_on_grid(file.encounter);
        ck_assert_msg(seen.breaches == 0 && seen.hits > 3 && seen.hits < 80, "%d: %d hits; %s", i, seen.hits,
                      seen.sentence);
        bf_encounter_free(file.encounter);
    }
}
END_TEST

START_TEST(on_a_grid_data_that_hits_elsewhere_or_sooner_fails_both_checks_unless_it_is_a_feint) {
    const char *text = _i / 2 ? ACT "telegraph: marker, start: {hitbox: {radius: 4, damage: 1}}<|, feint: true>}}"
                              : ACT "telegraph: marker, impact: {face: 180}<|, feint: true>}}";
    bool faulty = _i % 2;
    planted file = plant(text, faulty);
    outcome seen = play_on_grid(file.encounter);
    bf_diagnostics findings;
    ck_assert_int_eq(bf_check((const bf_encounter *const *)&file.encounter, 1, NULL, &findings), BF_OK);
    ck_assert_int_gt(seen.hits, 3);
    ck_assert_int_eq(findings.error_count, faulty);
    ck_assert(faulty ? seen.breaches > 3 && seen.first.kind == (_i / 2 ? BF_BREACH_EARLY : BF_BREACH_OUTSIDE)
                     : !seen.breaches);
    bf_diagnostics_free(&findings);
    bf_encounter_free(file.encounter);
}
END_TEST

START_TEST(each_kept_clear_is_free_of_breaches) {
    char path[64];
    (void)snprintf(path, sizeof path, "examples/arenas/clears/%s.txt", arenas[_i]);
    const bf_encounter *encounter = START(.arena = arenas[_i])->encounter;
    outcome seen = play(encounter, script_from_file(source_path(path), encounter, stderr), 6000);
    ck_assert_msg(seen.breaches == 0, "tick %d: %s", seen.first.tick, seen.sentence);
}
END_TEST

static int32_t run_until(bf_audit *audit, game *g, int32_t tick) {
    int32_t found = 0;
    while (bf_fight_tick(g->fight) < tick && found >= 0) {
        step(g);
        int32_t more = bf_audit_step(audit, g->fight, NULL, 0);
        found = more < 0 ? more : found + more;
    }
    return found;
}

#define LYING_ONI                                                                                                      \
    .arena = "oni", .set = {"attacks.oni_heavy_strike.unblockable=true"},                                              \
    .script = "0 player place 0 0 7\n0 player immortal"

START_TEST(a_reset_forgets_what_was_announced_and_later_ticks_allocate_nothing) {
    game *g = START(LYING_ONI);
    heap h = {.allowed = 1000};
    bf_allocator allocator = allocator_of(&h);
    bf_audit *audit = bf_audit_create(g->encounter, &allocator);
    ck_assert_int_eq(run_until(audit, g, 340), 1);
    h.allowed = h.calls;
    ck_assert_int_eq(bf_audit_reset(audit), BF_OK);
    ck_assert_int_eq(run_until(audit, g, 400), 0);
    ck_assert_int_eq(run_until(audit, g, 400 + 10 * 152), 10);
    bf_audit_free(audit);
    ck_assert_int_eq(h.live, 0);
}
END_TEST

START_TEST(running_out_of_memory_is_reported_and_leaks_nothing) {
    int32_t found = BF_ERROR_MEMORY;
    for (int32_t allowed = 0; found == BF_ERROR_MEMORY; allowed++) {
        game *g = START(LYING_ONI);
        heap h = {.allowed = allowed};
        bf_allocator allocator = allocator_of(&h);
        bf_audit *audit = bf_audit_create(g->encounter, &allocator);
        found = audit ? run_until(audit, g, 200) : BF_ERROR_MEMORY;
        bf_audit_free(audit);
        ck_assert_int_eq(h.live, 0);
    }
    ck_assert_int_eq(found, 1);
}
END_TEST

START_TEST(bad_calls_are_refused) {
    game *g = START(.arena = "oni");
    bf_audit *audit = bf_audit_create(g->encounter, NULL);
    ck_assert_ptr_null(bf_audit_create(NULL, NULL));
    ck_assert_int_eq(bf_audit_step(NULL, g->fight, NULL, 0), BF_ERROR_NULL);
    ck_assert_int_eq(bf_audit_step(audit, NULL, NULL, 0), BF_ERROR_NULL);
    ck_assert_int_eq(bf_audit_step(audit, g->fight, NULL, 1), BF_ERROR_NULL);
    ck_assert_int_eq(bf_audit_step(audit, START(.arena = "oni")->fight, NULL, 0), BF_ERROR_MISMATCH);
    ck_assert_int_eq(bf_audit_reset(NULL), BF_ERROR_NULL);
    ck_assert_int_eq(bf_breach_describe(g->encounter, NULL, NULL, 0), BF_ERROR_NULL);
    ck_assert_str_eq(bf_breach_kind_text((bf_breach_kind)99), "unknown");
    bf_audit_free(audit);
    bf_audit_free(NULL);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_lie_is_caught_on_its_tick_and_its_honest_twin_is_not, 0, COUNT_OF(lies));
    tcase_add_test(tests, a_hit_that_was_held_over_is_not_judged_by_where_its_target_has_gone);
    tcase_add_test(tests, a_breach_names_its_attack_and_signal);
    tcase_add_test(tests, on_a_grid_of_players_an_honest_attack_hits_only_where_and_when_it_said);
    tcase_add_loop_test(tests, on_a_grid_data_that_hits_elsewhere_or_sooner_fails_both_checks_unless_it_is_a_feint, 0,
                        4);
    tcase_add_loop_test(tests, each_kept_clear_is_free_of_breaches, 0, arena_count);
    tcase_add_test(tests, a_reset_forgets_what_was_announced_and_later_ticks_allocate_nothing);
    tcase_add_test(tests, running_out_of_memory_is_reported_and_leaks_nothing);
    tcase_add_test(tests, bad_calls_are_refused);
}
