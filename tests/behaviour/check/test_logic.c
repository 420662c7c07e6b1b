// Planted faults of logic: conditions that cannot hold, and steps that start themselves again.
#include "planting.h"

typedef struct fault {
    bf_problem problem;
    bf_severity severity;
    const char *words, *text;
} fault;

#define DEAD BF_PROBLEM_DEAD_CONDITION, BF_SEVERITY_ERROR
#define DOUBTFUL BF_PROBLEM_DEAD_CONDITION, BF_SEVERITY_WARNING
#define INERT BF_PROBLEM_UNUSED, BF_SEVERITY_WARNING
#define LATE BF_PROBLEM_VALUE, BF_SEVERITY_WARNING, "ticks late"
#define ENDLESS BF_PROBLEM_TIMELESS_LOOP, BF_SEVERITY_ERROR, "in no time"
#define MULTIPLIES BF_PROBLEM_CYCLE, BF_SEVERITY_ERROR, "multiply"

#define ACT(keys) "attacks: {act: {extends: blow, " keys "}}\n"
#define BOSS(keys) ACT("punishable: true") "actors: {boss: {" keys "}}\n"
#define REACTS(list) BOSS("reactions: [" list "]")
#define CUE "steps: {cue: ouch}"
#define ASKS(condition) BOSS("meters: {heat: {max: 10}}, loop: [act, {cue: hum, if: @" condition "}]")

// clang-format off
static const fault faults[] = {
    {DEAD, "write `interrupted(act)`", REACTS("{when: <staggered|hurt>, if: @doing(act), " CUE "}")},
    {DEAD, "`attacking` is never true", REACTS("{when: <staggered|struck>, if: @hp ~< 2 or attacking, " CUE "}")},
    {DEAD, "`punishable` is never true", REACTS("{when: <death|hurt>, if: @punishable, " CUE "}")},
    {DEAD, "the move has ended", REACTS("{when: staggered, steps: [<|{wait: 90}, >{cue: ouch, if: @doing(act)}]}")},
    {DEAD, "the move has ended", REACTS("{when: staggered, if: @doing(act), " CUE "}, {when: timer, every: 99, <queue|steps>: act}")},
    {DEAD, "the move has ended", REACTS("{when: <death|staggered>, if: @doing(act), " CUE "}, {when: timer, every: 99, steps: act}")},
    {DEAD, "is dead by now", "statuses: {rage: {}}\n" BOSS("intro: {apply: rage}, reactions: [{when: <death|staggered>, if: @has(rage), " CUE "}]")},
    {DEAD, "`staggered` is never true", REACTS("{when: <death|hurt>, if: @staggered, " CUE "}")},
    {DEAD, "the move has ended", ACT("name: Act") "actors:\n  boss:\n    reactions:\n      - when: <staggered|hurt>\n        " CUE "\n        if: @attacking\n"},

    {DEAD, "attack's `finally`", REACTS("{when: <staggered|hurt>, if: @stage(startup), " CUE "}")},

    {INERT, "will not move", BOSS("loop: [act, @{<flee|steer>: player, for: 9<|, speed: 1>}]")},
    {INERT, "will not move", BOSS("<|speed: 1, >loop: [act, @{walk: player}]")},
    {INERT, "never arrive", BOSS("loop: [act, @{go: [1, 1], speed: <0|1>}]")},
    {INERT, "cannot hover", BOSS("speed: 1, flies: <false|true>, loop: [act, @{steer: player, offset: [0, 2, 0], for: 9}]")},
    {INERT, "no 'graze' distance", BOSS("<|graze: 1, >reactions: {when: graze, steps: @{cue: ouch}}")},
    {INERT, "never clashes", ACT("clashes: <false|true>, reactions: {when: clash, steps: @{cue: ouch}}")},
    {INERT, "no owner", ACT("name: Act") "actors: {tail: {@at: [3, 3], <trails|speed>: 1}}"},
    {LATE, BOSS("script: [{at: 0:01, do: act}, @{at: <0:01.1|0:09>, do: act}]")},
    {LATE, BOSS("phases: [{script: [{at: 0:01, do: act}, @{lands: 0:02, do: act<|, alongside: true>}]}]")},

    {DOUBTFUL, "never runs", ASKS("<|player.>doing(strike)")},
    {DOUBTFUL, "never runs", ASKS("doing(blow)") "<|expect: {used_by_host: blow}>"},
    {DOUBTFUL, "never runs", ACT("punishable: <false|true>") "actors: {boss: {reactions: [{when: hurt, if: @punishable, " CUE "}]}}"},
    {DOUBTFUL, "never runs", ACT("name: Act") "moves: {taunt: {steps: {cue: hum, if: @doing(strike)}}}\n"
        "actors: {boss: {loop: [act, taunt]}<|, player: {intro: taunt}>}"},
    {DOUBTFUL, "nothing applies it", "statuses: {rage: {}}\n" ASKS("has(rage)") "<|expect: {used_by_host: rage}>"},
    {DOUBTFUL, "`target.has(burn)`", "statuses: {burn: {}}\n" ACT("effects: {apply: burn, to: other}")
        "actors: {boss: {loop: [act, {cue: hum, if: @<|player.>has(burn)}]}}"},
    {DOUBTFUL, "nothing applies it", "statuses: {burn: {}}\n" ACT("effects: {apply: burn, to: <other|self>}")
        "actors: {boss: {loop: [act, {cue: hum, if: @has(burn)}]}}"},

    {DEAD, "`phase` is never below 1 or above 2", BOSS("phases: [{}, {below: 50%}], reactions: [{when: hurt, if: @phase == <3|2>, " CUE "}]")},
    {DEAD, "never below 1 or above 1", BOSS("phases: [{reactions: [{when: hurt, if: @phase ~>= <2|1>, " CUE "}]}, {below: 50%}]")},
    {DEAD, "`phase` is never", ACT("name: Act") "actors: {player: {reactions: [{when: hurt, if: @boss.phase == <2|1>, " CUE "}]}}"},
    {DEAD, "`hp` is never below 0", REACTS("{when: condition, if: @hp ~<<|=> 0, " CUE "}")},
    {DEAD, "`heat` is never below 0 or above 10", ASKS("heat ~><|=> 10")},
    {DEAD, "`angle` is never below 0 or above 180", ASKS("angle(player) ~> <270|90>")},
    {DEAD, "never both true", ASKS("distance(player) ~> 5 and grounded and distance(player) ~< <3|8>")},
    {DEAD, "never both true", ASKS("moving and not <moving|grounded>")},
    {DEAD, "never both true", ASKS("<heat|(0..9)> ~< 2 and <heat|(0..9)> ~> 7")},
    {DOUBTFUL, "always false", ASKS("2 ~< <1|3>")},
    {DOUBTFUL, "always false", ACT("params: {hits: 1}, then: {cue: hum, if: @<1|hits> ~> 1}")},

    {ENDLESS, REACTS("{when: message, message: go, steps: @{send: go}<|, cooldown: 1>}")},
    {ENDLESS, REACTS("{when: message, message: go, steps: [<|{wait: 1}, >@{send: go}]}")},
    {ENDLESS, REACTS("{when: hurt, <|if: amount ~> 1, >steps: @{damage: 1}}")},
    {ENDLESS, REACTS("{when: staggered, <|once: true, >steps: @{stagger: 60}}")},
    {ENDLESS, "statuses: {mark: {reactions: [{when: hurt, steps: [<|{clear: mark}, >@{damage: 1}]}]}}\n" BOSS("intro: {apply: mark}")},
    {ENDLESS, ACT("reactions: [{when: <start|hit>, interrupt: @act}]")},
    {ENDLESS, ACT("then: {spawn: imp}") "actors: {imp: {hp: 1, intro: @[<|{wait: 60}, >{spawn: imp}]}}"},

    {MULTIPLIES, ACT("hitbox: {every: 2}, reactions: [{when: hit, <steps|interrupt>: @act}]")},
    {MULTIPLIES, ACT("hitbox: {every: 2}, reactions: [{when: hit, steps: @act}]") "actors: {player: {mercy: <1|5>}}"},
    {MULTIPLIES, ACT("hitbox: {every: <2|5>}, reactions: [{when: hit, steps: @act}]")},
    {MULTIPLIES, ACT("active: <forever|5>, reactions: [{when: hit, steps: @act}]")},
    {MULTIPLIES, ACT("hitbox: {every: 1}, ignores_mercy: true") "actors: {boss: {reactions: [{when: hit, <|cooldown: 1s, >steps: @act}]}}"},
    {MULTIPLIES, "moves: {act: {steps: {wait: 60}, reactions: [{when: timer, every: <20|40>, steps: @act}]}}"},
};
// clang-format on

static bf_diagnostics findings_in(const planted *file) {
    bf_diagnostics findings;
    ck_assert_int_eq(bf_check((const bf_encounter *const *)&file->encounter, 1, NULL, &findings), BF_OK);
    bf_encounter_free(file->encounter);
    return findings;
}

START_TEST(a_planted_fault_is_found_where_it_is) {
    const fault *f = &faults[_i];
    planted file = plant(f->text, true);
    bf_diagnostics findings = findings_in(&file);
    int32_t errors = findings.error_count;
    assert_one_finding(&findings, &file, f->problem, f->words);
    ck_assert_int_eq(errors, f->severity == BF_SEVERITY_ERROR);
}
END_TEST

START_TEST(its_repaired_twin_passes) {
    planted file = plant(faults[_i].text, false);
    bf_diagnostics findings = findings_in(&file);
    assert_no_finding(&findings);
}
END_TEST

START_TEST(thorns_on_both_sides_are_found_on_both) {
    planted file =
        plant(ACT("name: Act") "actors:\n"
                               "  boss: {reactions: [{when: hurt, steps: {damage: 1, to: other}}]}\n"
                               "  player: {reactions: [{when: <hurt|struck>, steps: {damage: 1, to: other}}]}\n",
              _i);
    bf_diagnostics findings = findings_in(&file);
    ck_assert_int_eq(findings.count, _i ? 2 : 0);
    for (int32_t i = 0; i < findings.count; i++)
        ck_assert_int_eq(findings.items[i].problem, BF_PROBLEM_TIMELESS_LOOP);
    bf_diagnostics_free(&findings);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_planted_fault_is_found_where_it_is, 0, COUNT_OF(faults));
    tcase_add_loop_test(tests, its_repaired_twin_passes, 0, COUNT_OF(faults));
    tcase_add_loop_test(tests, thorns_on_both_sides_are_found_on_both, 0, 2);
}
