// Planted faults: the static check finds each where it is, and nothing in its repaired twin.
#include "planting.h"

typedef struct fault {
    bf_problem problem;
    const char *words, *text;
} fault;

#define FLASH "telegraph: @{signal: perfect_deflect_window, lead: 8}"
#define ACT "attacks: {act: {extends: blow, "
#define PLAIN ACT "name: Act}}\n"
#define TWO_PHASES(first, second) "actors: {boss: {phases: [" first ", " second "]}}\n"

// clang-format off
static const fault faults[] = {
    {BF_PROBLEM_BROKEN_PROMISE, "is unblockable", ACT FLASH ", unblockable: <true|false>}}"},
    {BF_PROBLEM_BROKEN_PROMISE, "say `feint: true`", ACT FLASH ", unblockable: true<|, feint: true>}}"},
    {BF_PROBLEM_BROKEN_PROMISE, "the projectile 'dart'", ACT FLASH ", impact: {fire: dart}}}\nprojectiles: {dart: {unblockable: <true|false>}}"},
    {BF_PROBLEM_BROKEN_PROMISE, "tags that get past", ACT FLASH ", tags: <low|high>}}\ndefences: {deflect: {tags: low, windows: {outcome: perfect, for: 9, except: low}}}"},
    {BF_PROBLEM_BROKEN_PROMISE, "no player who can deflect", ACT FLASH "}}\nactors: {player: {<actions: {deflect: null}|hp: 3>}}"},
    {BF_PROBLEM_BROKEN_PROMISE, "past every defence", ACT FLASH ", <impact|effects>: {damage: 1, to: players}}}"},
    {BF_PROBLEM_BROKEN_PROMISE, "nothing to hit with", ACT FLASH "<, hitbox: null, damage: null|>}}"},
    {BF_PROBLEM_BROKEN_PROMISE, "has a 'delay'", ACT FLASH ", hitbox: {delay: <3|0>}}}"},
    {BF_PROBLEM_BROKEN_PROMISE, "the attack 'grab'", "attacks: {grab: {extends: blow, unblockable: true}}\n"
        "moves: {act: [@{telegraph: perfect_deflect_window, for: 8}, {wait: <8|9>}, grab]}"},
    {BF_PROBLEM_BROKEN_PROMISE, "is not `unblockable`", ACT "telegraph: @unblockable<|, unblockable: true>}}"},

    {BF_PROBLEM_BROKEN_PROMISE, "nothing hurts", ACT "telegraph: @illusion, damage: <1|0>}}"},
    {BF_PROBLEM_BROKEN_PROMISE, "the attack 'blow'", "moves: {inner: [blow], act: [<|inner, >{do: mirage}], mirage: {telegraph: @illusion, steps: <inner|{wait: 9}>}}"},
    {BF_PROBLEM_BROKEN_PROMISE, "a hitbox of 'ember'", "moves: {act: {telegraph: @illusion, steps: [{spawn: decoy}, {wait: 60}]}}\n"
        "projectiles: {dart: {damage: 0, reactions: {when: expire, steps: {spawn: ember}}}}\n"
        "actors: {decoy: {hp: 1, reactions: {when: death, steps: {fire: dart}}}, ember: {hitboxes: {radius: 1, damage: <1|0>}}}"},
    {BF_PROBLEM_BROKEN_PROMISE, "the `damage` step", ACT "telegraph: @illusion, damage: 0, effects: {apply: venom, to: <other|self>}}}\n"
        "statuses: {venom: {for: 60, reactions: {when: timer, every: 20, steps: {damage: 1}}}}"},
    {BF_PROBLEM_BROKEN_PROMISE, "the attack 'blow'", "moves: {act: {telegraph: @illusion, steps: [{send: <go|wave>, to: twin}, {wait: 60}]}}\n"
        "actors: {twin: {at: [3, 0, 0], reactions: {when: message, message: go, interrupt: blow}}}"},
    {BF_PROBLEM_BROKEN_PROMISE, "on touch", PLAIN "actors: {decoy: {at: [3, 0, 0], hitboxes: {radius: 1, <damage: 1|sensor: true>}, loop: [[@{telegraph: illusion}, {wait: 60}]]}}"},
    {BF_PROBLEM_BROKEN_PROMISE, "the attack 'act'", PLAIN TWO_PHASES("{hp: 2}", "{hp: 2, during: @{telegraph: illusion}<|, loop: [{wait: 60}]>}")},
    {BF_PROBLEM_BROKEN_PROMISE, "the `kill` step", "moves: {act: {telegraph: @illusion, steps: [{for_each: <players|children>, do: {kill: each}}, {wait: 9}]}}"},

    {BF_PROBLEM_BROKEN_PROMISE, "nothing reacts", "moves: {act: {telegraph: @hazard, steps: {wait: 60}<|, reactions: {when: foe_action, interrupt: blow}>}}"},
    {BF_PROBLEM_BROKEN_PROMISE, "can be hurt", "moves: {act: {telegraph: @opening, steps: {wait: 60}}}\nactors: {boss: {vulnerable: staggered<| or doing(act)>}}"},
    {BF_PROBLEM_BROKEN_PROMISE, "can be hurt", "moves: {act: {telegraph: @opening, steps: {wait: 60}}}\nactors: {boss: {hurtboxes: {guard: <true|false>}}}"},
    {BF_PROBLEM_BROKEN_PROMISE, "can be hurt", ACT "impact: @{telegraph: opening}, punishable: <false|true>}}\nactors: {boss: {vulnerable: punishable}}"},
    {BF_PROBLEM_BROKEN_PROMISE, "can be hurt", PLAIN "moves: {glow: {telegraph: @opening, steps: {wait: 18}}}\n"
        "actors: {boss: {vulnerable: staggered, reactions: {when: staggered, <queue|steps>: glow}}}"},
    {BF_PROBLEM_BROKEN_PROMISE, "half of the arena", ACT "telegraph: @arena_threat<|, hitbox: {radius: 30}>}}"},
    {BF_PROBLEM_BROKEN_PROMISE, "nothing in the fight", "moves: {rumble: {telegraph: @arena_threat, steps: {wait: 30}}, act: [rumble<|, blow>]}"},
    {BF_PROBLEM_BROKEN_PROMISE, "no 'hitbox' to mark", ACT "telegraph: @marker<, hitbox: null, damage: null|>}}"},
    {BF_PROBLEM_BROKEN_PROMISE, "not among the hitboxes", ACT "telegraph: @marker, start: {hitbox: {radius: 3, <damage: 1|sensor: true>}}}}"},
    {BF_PROBLEM_BROKEN_PROMISE, "not among the hitboxes", ACT "telegraph: @marker, <impact|then>: {fire: dart}}}"},
    {BF_PROBLEM_BROKEN_PROMISE, "moves its open hitbox", ACT "telegraph: @marker, <impact: {go: ahead(5), for: 5}|dash: {distance: 5}>}}"},
    {BF_PROBLEM_BROKEN_PROMISE, "moves its open hitbox", ACT "telegraph: @marker, start: [{wait: 10}, {go: ahead(5), for: <21|20>}]}}"},
    {BF_PROBLEM_BROKEN_PROMISE, "follows the player", ACT "telegraph: @marker, turns: true<|, track: 20>}}\nactors: {boss: {faces: nearest(players)}}"},

    {BF_PROBLEM_NO_TELEGRAPH, "the attack 'act'", "expect: {telegraphs: true}\nattacks: {@act: {extends: blow<|, telegraph: marker>}}"},
    {BF_PROBLEM_NO_TELEGRAPH, "the attack 'act'", "expect: {telegraphs: <true|false>}\nattacks: {@act: {extends: blow}}"},
    {BF_PROBLEM_NO_TELEGRAPH, "the attack 'act'", "expect: {telegraphs: true}\nattacks: {@act: {extends: blow<|, provoked: true>}}"},
    {BF_PROBLEM_NO_TELEGRAPH, "the projectile 'dart'", "expect: {telegraphs: true}\n"
        "moves: {act: [{telegraph: arena_threat<, chance: 50%|>}, {wait: 30}, @{fire: dart}]}"},
    {BF_PROBLEM_NO_TELEGRAPH, "the attack 'jab'", "expect: {telegraphs: true}\n"
        "attacks: {act: {extends: blow, telegraph: marker, then: jab}, @jab: {extends: blow<|, telegraph: marker>}}"},
    {BF_PROBLEM_NO_TELEGRAPH, "the attack 'jab'", "expect: {telegraphs: true}\nattacks: {@jab: {extends: blow}}\n"
        "moves: {warned: {telegraph: arena_threat, steps: jab}, act: {choose: [warned<, jab|>]}}"},

    {BF_PROBLEM_NO_RESPONSE, "no player can jump", ACT "@response: jump}}\nactors: {player: {gravity: 30<|, actions: {jump: {launch: 9}}>}}"},
    {BF_PROBLEM_NO_RESPONSE, "no player has such a defence", ACT "@response: <dodge|deflect>}}"},
    {BF_PROBLEM_NO_RESPONSE, "no player has such a defence", "moves: {act: [{fire: dart}, {wait: 9}]}\nprojectiles: {dart: {@response: block}}\n"
        "actors: {player: {hurtboxes: [{}<|, {guard: true, if: not moving}>]}}"},
    {BF_PROBLEM_NO_RESPONSE, "no player can move", ACT "hitbox: {@response: reposition}}}\nactors: {player: {speed: <0|1>}}"},
    {BF_PROBLEM_NO_RESPONSE, "it is unblockable", ACT "unblockable: true, @response: <deflect|reposition>}}"},
    {BF_PROBLEM_NO_RESPONSE, "follows its target", ACT "target: nearest(players), hits: target<, hitbox: null|>, @response: reposition}}"},
    {BF_PROBLEM_NO_RESPONSE, "no player has such a defence", ACT "@response: dodge}}\nactors: {player: {<hp: 3|host: health>}}"},

    {BF_PROBLEM_PHASE, "cannot be reached", PLAIN TWO_PHASES("{name: A}", "@{name: B<|, below: 50%>}")},
    {BF_PROBLEM_PHASE, "cannot be reached", PLAIN TWO_PHASES("{name: A, loop: [act<|, {phase: B}>]}", "@{name: B}")},
    {BF_PROBLEM_PHASE, "cannot be reached", PLAIN TWO_PHASES("{name: A}", "@{name: B, at_most: <0%|1%>}")},
    {BF_PROBLEM_PHASE, "cannot be reached", PLAIN "actors: {boss: {phases: [{name: A, next: <C|[B, C]>}, @{name: B, after: 9}, {name: C, below: 2}]}}"},
    {BF_PROBLEM_PHASE, "cannot be reached", "statuses: {angry: {}}\n" ACT "then: {<clear|apply>: angry}}}\n" TWO_PHASES("{name: A}", "@{if: has(angry)}")},
    {BF_PROBLEM_PHASE, "cannot be reached", PLAIN TWO_PHASES("{name: A}", "@{name: B}") "<|expect: {used_by_host: B}>"},
    {BF_PROBLEM_PHASE, "nothing that the players have", PLAIN "actors: {player: {actions: null}, boss: {phases: [@{name: A}]<|, host: health>}}"},
    {BF_PROBLEM_PHASE, "lets a player stagger it", ACT "staggers: <false|true>}}\n"
        "actors: {boss: {vulnerable: staggered, phases: [@{hp: 2}, {hp: 2, loop: blow}]}}"},
    {BF_PROBLEM_PHASE, "lets a player stagger it", ACT "unblockable: true<|, punishable: true>}}\n"
        "actors: {boss: {vulnerable: staggered or punishable, phases: [{hp: 2, loop: blow}, @{hp: 2}]}}"},
    {BF_PROBLEM_PHASE, "never hold there", PLAIN "actors: {boss: {vulnerable: phase != 1, phases: [@{name: A}, {<below: 50%|after: 5s>}]}}"},
    {BF_PROBLEM_PHASE, "nothing that the players have", "attacks: {act: {extends: blow, damage_type: fire}, strike: {damage_type: <steel|fire>}}\n"
        "actors: {boss: {resist: {fire: 0, others: \"if(phase == 2, 100%, 0)\"}, phases: [{hp: 2}, @{hp: 2}]}}"},

    {BF_PROBLEM_SHORT_WIND_UP, "can hit 14 ticks", ACT "@startup: <14|15>}}"},
    {BF_PROBLEM_SHORT_WIND_UP, "can hit 10 ticks", ACT "@startup: [30, <10|20>..40]}}"},
    {BF_PROBLEM_SHORT_WIND_UP, "can hit 5 ticks", ACT "@startup: 5<|, provoked: true>}}"},
    {BF_PROBLEM_SHORT_WIND_UP, "can hit 14 ticks", ACT "@startup: 5, before: {wait: <9|10>}}}"},
    {BF_PROBLEM_SHORT_WIND_UP, "can hit 14 ticks", "attacks: {jab: {extends: blow, @startup: 0}}\n"
        "moves: {act: {telegraph: arena_threat, steps: [{wait: <14|15>}, jab]}}"},

    {BF_PROBLEM_UNUSED, "nothing checks this 'cooldown'", "attacks: {spare: {@cooldown: 9s}, act: {extends: blow, then: <spare|{try: spare}>}}"},
    {BF_PROBLEM_UNUSED, "the attack 'spare'", "attacks: {@spare: {extends: blow, name: Spare}, act: {extends: <blow|spare>}}"},
    {BF_PROBLEM_UNUSED, "the attack 'spare'", "attacks: {act: {extends: blow, name: Act}, @spare: {extends: act, name: Spare}}\n<|expect: {used_by_host: spare}>"},
    {BF_PROBLEM_UNUSED, "the attack 'spare'", "attacks: {act: {extends: blow, meta: spare<|, then: spare>}, @spare: {startup: 5}}"},
    {BF_PROBLEM_UNUSED, "the actor 'imp'", PLAIN "actors: {@imp: {hp: 1, loop: [{spawn: imp}, {wait: 9}]<|, at: [5, 0, 5]>}}"},
    {BF_PROBLEM_UNUSED, "the parameter 'pace'", "params: {@pace: 30}\n" ACT "startup: <30|pace-1>}}"},
    {BF_PROBLEM_UNUSED, "the signal 'hum'", "signals: {@hum: {promise: area}}\n" ACT "telegraph: <marker|hum>}}"},
    {BF_PROBLEM_UNKNOWN_NAME, "defines no 'akt'", PLAIN "expect: {used_by_host: [@<akt|act>]}"},
    {BF_PROBLEM_BROKEN_PROMISE, "is unblockable", "attacks: {act: {extends: blow}, spare: {extends: blow, " FLASH ", unblockable: <true|false>}}\n"
        "expect: {used_by_host: spare}"},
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
    bool is_warning = f->problem >= BF_PROBLEM_SHORT_WIND_UP || f->problem == BF_PROBLEM_UNKNOWN_NAME;
    int32_t errors = findings.error_count;
    assert_one_finding(&findings, &file, f->problem, f->words);
    ck_assert_int_eq(errors, !is_warning);
}
END_TEST

START_TEST(its_repaired_twin_passes) {
    planted file = plant(faults[_i].text, false);
    bf_diagnostics findings = findings_in(&file);
    assert_no_finding(&findings);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_planted_fault_is_found_where_it_is, 0, COUNT_OF(faults));
    tcase_add_loop_test(tests, its_repaired_twin_passes, 0, COUNT_OF(faults));
}
