// What a designer is told about a file with a mistake in it.
#include "support.h"

#include <string.h>

// In `yaml`, a ^ stands before the character that the diagnostic must point at. It is taken out before the load.
typedef struct bad_file {
    bf_problem problem;
    const char *says;
    const char *yaml;
} bad_file;

#define VERSION "bossfight: 1\n"
#define ARENA VERSION "actors: {boss: {at: [0, 0], hp: 10}}\n"
#define BOSS VERSION "actors:\n  boss:\n    at: [0, 0]\n    hp: 10\n"
#define ATTACK VERSION "include: [std/signals]\nactors: {boss: {at: [0, 0], loop: [slam]}}\nattacks:\n  slam:\n"
#define STEP BOSS "    loop:\n      - {wait: 1}\n      - "

static const bad_file bad_files[] = {
    // YAML itself.
    {BF_PROBLEM_SYNTAX, "tab", BOSS "^\tidle: 1s\n"},
    {BF_PROBLEM_SYNTAX, "quote", BOSS "    name: Oni^: the demon\n"},
    {BF_PROBLEM_SYNTAX, "Markdown fence", "^```yaml\n" ARENA},
    {BF_PROBLEM_SYNTAX, "no-break space",
     "bossfight:^\xc2\xa0"
     "1\ntitle: Pasted\n"},
    {BF_PROBLEM_SYNTAX, "second document", ARENA "^---\ntitle: Again\n"},
    {BF_PROBLEM_SYNTAX, "control characters", ARENA "title: a^\x01\n"},
    {BF_PROBLEM_DUPLICATE, "'hp'; it is already on line 5", BOSS "    ^hp: 20\n"},
    {BF_PROBLEM_DUPLICATE, "'radius'", BOSS "    body: {radius: 1, ^radius: 2}\n"},
    {BF_PROBLEM_DUPLICATE, "the host's own data", ARENA "attacks: {^meta: {startup: 5}}\n"},
    {BF_PROBLEM_DUPLICATE, "the host's own data", ARENA "vars: {^meta: 5}\n"},
    {BF_PROBLEM_UNKNOWN_NAME, "anchor", BOSS "    body: ^*round\n"},

    // The file as a whole.
    {BF_PROBLEM_TYPE, "bossfight: 1", "^- one\n- two\n"},
    {BF_PROBLEM_MISSING_KEY, "add `bossfight: 1`", "^actors: {boss: {at: [0, 0]}}\n"},
    {BF_PROBLEM_VERSION, "format 1, not '2'", "bossfight: ^2\nsomething_new: 3\n"},
    {BF_PROBLEM_FILE, "did you mean 'std/duel'?", ARENA "include: [^std/dual]\n"},

    // Keys.
    {BF_PROBLEM_UNKNOWN_KEY, "did you mean 'title'?", ARENA "^titel: Oni\n"},
    {BF_PROBLEM_UNKNOWN_KEY, "did you mean 'startup'?", ATTACK "    recovery: 5\n    ^startpu: 45\n"},
    {BF_PROBLEM_UNKNOWN_KEY, "did you mean 'defences'?", ARENA "^defenses: {}\n"},
    {BF_PROBLEM_UNKNOWN_KEY, "did you mean 'radius'?", BOSS "    body: {^raduis: 1}\n"},
    {BF_PROBLEM_UNKNOWN_KEY, "'zzzzzz'", BOSS "    ^zzzzzz: 1\n"},
    {BF_PROBLEM_UNKNOWN_KEY, "did you mean 'wait'?", STEP "{^wiat: 10}\n"},
    {BF_PROBLEM_UNKNOWN_KEY, "did you mean 'speed'?", STEP "{go: [1, 1], ^sped: 3}\n"},
    {BF_PROBLEM_UNKNOWN_KEY, "'height'", STEP "{do: hop, with: {^height: 3}}\nmoves: {hop: [{wait: 1}]}\n"},
    {BF_PROBLEM_UNKNOWN_KEY, "'hpp'", BOSS "    phases: [{name: \"鬼の怒り\", ^hpp: 3}]\n"},
    {BF_PROBLEM_MISSING_KEY, "'max'", BOSS "    meters: {rage: ^{rate: 1}}\n"},
    {BF_PROBLEM_MISSING_KEY, "'steps'", BOSS "    reactions: [^{when: hurt}]\n"},

    // Kinds of value.
    {BF_PROBLEM_TYPE, "true or false", BOSS "    ghost: ^maybe\n"},
    {BF_PROBLEM_TYPE, "a mapping", BOSS "    body: ^3\n"},
    {BF_PROBLEM_TYPE, "whole number", ARENA "tick_rate: ^fast\n"},
    {BF_PROBLEM_TYPE, "2 or 3 numbers", BOSS "    body: {size: ^[1, 2, 3, 4]}\n"},
    {BF_PROBLEM_TYPE, "needs quotes", BOSS "    name:^ #1 demon\n"},

    // Impossible values.
    {BF_PROBLEM_VALUE, "negative", ATTACK "    recovery: 5\n    startup: ^-5\n"},
    {BF_PROBLEM_VALUE, "add an s", ATTACK "    startup: ^0.75\n"},
    {BF_PROBLEM_VALUE, "'lead' (12 ticks) is longer than 'startup' (10 ticks)",
     ATTACK "    startup: 10\n    telegraph: {signal: marker, lead: ^12}\n    hitbox: {radius: 1}\n"},
    {BF_PROBLEM_VALUE, "at least 1 tick", ATTACK "    startup: 5\n    active: ^0\n    hitbox: {radius: 1}\n"},
    {BF_PROBLEM_VALUE, "1 to 1000", ARENA "tick_rate: ^0\n"},
    {BF_PROBLEM_VALUE, "add a %", STEP "{cue: roar, chance: ^25}\n"},
    {BF_PROBLEM_VALUE, "lower number", BOSS "    idle: 3s^..1s\n"},
    {BF_PROBLEM_VALUE, "outside the arena", VERSION "actors: {boss: {at: ^[100, 0]}}\n"},
    {BF_PROBLEM_VALUE, "100%", BOSS "    phases: [{name: One}, {name: Two, below: ^150%}]\n"},
    {BF_PROBLEM_VALUE, "when: hurt", BOSS "    reactions: [{when: hurt, ^every: 1s, steps: {cue: ouch}}]\n"},

    // Names that nothing defines, or two things do.
    {BF_PROBLEM_UNKNOWN_NAME, "did you mean 'slam'?", STEP "^slma\nattacks: {slam: {startup: 5}}\n"},
    {BF_PROBLEM_UNKNOWN_NAME, "did you mean 'hazard'?", ATTACK "    startup: 5\n    telegraph: ^hazzard\n"},
    {BF_PROBLEM_UNKNOWN_NAME, "did you mean 'deflect'?", ATTACK "    startup: 5\n    response: ^deflcet\n"},
    {BF_PROBLEM_UNKNOWN_NAME, "did you mean 'duel_boss'?", BOSS "    extends: ^duel_bos\ninclude: [std/duel]\n"},
    {BF_PROBLEM_UNKNOWN_NAME, "did you mean 'hurt'?", BOSS "    reactions: [{when: ^hurts, steps: {cue: ouch}}]\n"},
    {BF_PROBLEM_UNKNOWN_NAME, "'arrow'", STEP "{fire: ^arrow}\n"},
    {BF_PROBLEM_UNKNOWN_NAME, "'imp'", STEP "{spawn: ^imp}\n"},
    {BF_PROBLEM_UNKNOWN_NAME, "'burning'", STEP "{apply: ^burning}\n"},
    {BF_PROBLEM_UNKNOWN_NAME, "did you mean 'Rage'?",
     BOSS "    phases: [{name: Calm, next: ^Rag}, {name: Rage, below: 5}]\n"},
    {BF_PROBLEM_DUPLICATE, "phase 1", BOSS "    phases: [{name: Calm}, {name: ^Calm, below: 5}]\n"},
    {BF_PROBLEM_DUPLICATE, "'slam' is already", ARENA "moves: {slam: [{wait: 1}]}\nattacks: {^slam: {}}\n"},
    {BF_PROBLEM_DUPLICATE, "'players' already means", ARENA "params: {^players: 3}\n"},

    // Things that would never end.
    {BF_PROBLEM_TIMELESS_LOOP, "add a `wait`", BOSS "    loop: [^{cue: roar}]\n"},
    {BF_PROBLEM_TIMELESS_LOOP, "add a `wait`", STEP "^{repeat: forever, do: {cue: roar}}\n"},
    {BF_PROBLEM_CYCLE, "'spin' calls itself", STEP "spin\nmoves: {spin: [{wait: 1}, ^spin]}\n"},
    {BF_PROBLEM_CYCLE, "'boss' extends itself", BOSS "    extends: ^boss\n"},
    {BF_PROBLEM_CYCLE, "'reach'", STEP "{wait: reach}\nformulas: {reach: 1 + ^reach}\n"},

    // Expressions: the column is inside the text, quoted or not.
    {BF_PROBLEM_UNKNOWN_NAME, "did you mean 'max_hp'?", BOSS "    vulnerable: hp < ^maxhp / 2\n"},
    {BF_PROBLEM_UNKNOWN_NAME, "did you mean 'max_hp'?", BOSS "    vulnerable: \"hp < ^maxhp / 2\"\n"},
    {BF_PROBLEM_UNKNOWN_NAME, "did you mean 'max_hp'?", BOSS "    vulnerable: 'hp < other.^maxhp'\n"},
    {BF_PROBLEM_UNKNOWN_NAME, "did you mean 'nearest'?", BOSS "    faces: ^neerest(players)\n"},
    {BF_PROBLEM_TYPE, "expected a number", BOSS "    regen: 1 + ^staggered\n"},
    {BF_PROBLEM_TYPE, "expected a condition", BOSS "    vulnerable: staggered and ^hp\n"},
    {BF_PROBLEM_TYPE, "expected a number", STEP "{wait: \"max(1, ^players)\"}\n"},
    {BF_PROBLEM_TYPE, "clamp(n, low, high)", BOSS "    regen: 2 * ^clamp(hp, 1)\n"},
    {BF_PROBLEM_TYPE, "max_hp", BOSS "    vulnerable: hp < ^50%\n"},
    {BF_PROBLEM_TYPE, "`damage` or `heal`", STEP "{set: {^hp: 3}}\n"},
    {BF_PROBLEM_SYNTAX, "expected", BOSS "    regen: 1 + ^* 2\n"},
    {BF_PROBLEM_SYNTAX, "bracket is not closed", BOSS "    regen: (1 + 2^\n"},
    {BF_PROBLEM_SYNTAX, "==", BOSS "    vulnerable: hp ^= 3\n"},
    {BF_PROBLEM_VALUE, "zero", BOSS "    regen: 1 ^/ 0\n"},

    // Odd values, at the top of the file and in actors.
    {BF_PROBLEM_SYNTAX, "NUL", ARENA "title: ^\"a\\0b\"\n"},
    {BF_PROBLEM_TYPE, "'<<' takes a mapping", ARENA "meta: {<<: ^5}\n"},
    {BF_PROBLEM_TYPE, "a key must be a word", ARENA "meta: {^{a: 1}: 2}\n"},
    {BF_PROBLEM_TYPE, "a file's name", ARENA "include: [^[a]]\n"},
    {BF_PROBLEM_VALUE, "above 0", ARENA "arena: {size: ^[0, 5, 5]}\n"},
    {BF_PROBLEM_VALUE, "counts from 1", ARENA "difficulty: ^0\n"},
    {BF_PROBLEM_VALUE, "which is 4", ARENA "party: ^0\n"},
    {BF_PROBLEM_TYPE, "an id to extend", BOSS "    extends: [^[imp]]\n"},
    {BF_PROBLEM_VALUE, "add a %", BOSS "    resist: {fire: ^50}\n"},
    {BF_PROBLEM_TYPE, "depend on an actor", VERSION "actors: {boss: {at: ^self}}\n"},

    // Shapes, attacks and projectiles that contradict themselves.
    {BF_PROBLEM_VALUE, "not both", ATTACK "    hitbox: ^{size: [1, 1, 1], radius: 1}\n"},
    {BF_PROBLEM_MISSING_KEY, "a 'size' or a 'radius'", ATTACK "    hitbox: ^{offset: [0, 1]}\n"},
    {BF_PROBLEM_VALUE, "a capsule has only", ATTACK "    hitbox: ^{radius: 1, length: 4, arc: 90}\n"},
    {BF_PROBLEM_VALUE, "`radius: 0`", ATTACK "    hitbox: {size: ^[0, 0, 0]}\n"},
    {BF_PROBLEM_VALUE, "larger than 'radius'", ATTACK "    hitbox: {radius: 1, inner_radius: ^2}\n"},
    {BF_PROBLEM_VALUE, "at most 16000", ATTACK "    hitbox: {radius: ^20000}\n"},
    {BF_PROBLEM_TYPE, "[from, to]", ATTACK "    hitbox: {radius: 1, sweep: ^[0, 1, 2]}\n"},
    {BF_PROBLEM_VALUE, "can grow", ATTACK "    hitbox: {size: [1, 1, 1], grow: ^2}\n"},
    {BF_PROBLEM_MISSING_KEY, "needs a 'for'", BOSS "    hitboxes: [^{radius: 1, grow: 2}]\n"},
    {BF_PROBLEM_VALUE, "longer than 'startup'",
     ATTACK "    startup: 5\n    telegraph: {signal: hazard, lead: ^9}\n    hitbox: {radius: 1}\n"},
    {BF_PROBLEM_VALUE, "after the active ticks", ATTACK "    active: 5\n    hitbox: {radius: 1, delay: ^9}\n"},
    {BF_PROBLEM_VALUE, "the `fire` step", ARENA "projectiles: {dart: {radius: 1, offset: ^[0, 1]}}\n"},
    {BF_PROBLEM_VALUE, "'hop' decides",
     ARENA "projectiles: {dart: {radius: 1, gravity: 2, hop: ^{height: 1, period: 9}}}\n"},
    {BF_PROBLEM_VALUE, "has no target", ARENA "projectiles: {dart: {radius: 1, hits: ^target}}\n"},

    // Phases and reactions that could never act.
    {BF_PROBLEM_VALUE, "above 0", BOSS "    phases: [{hp: ^0}]\n"},
    {BF_PROBLEM_VALUE, "can return", BOSS "    phases: [{returns: ^true}]\n"},
    {BF_PROBLEM_VALUE, "only a projectile", BOSS "    reactions: [{when: ^expire, steps: {cue: pop}}]\n"},
    {BF_PROBLEM_VALUE, "on the actor",
     ARENA "moves: {rest: {steps: {wait: 5}, reactions: {when: ^death, steps: {cue: pop}}}}\n"},

    // Expressions and selectors in steps.
    {BF_PROBLEM_SYNTAX, "`and`", STEP "{wait_until: hp > 1 ^& hp < 5}\n"},
    {BF_PROBLEM_SYNTAX, "`or`", STEP "{wait_until: hp > 1 ^| hp < 5}\n"},
    {BF_PROBLEM_SYNTAX, "do not chain", STEP "{wait_until: 1 < hp ^< 5}\n"},
    {BF_PROBLEM_SYNTAX, "',' or ')'", STEP "{wait: \"min(1 ^2)\"}\n"},
    {BF_PROBLEM_SYNTAX, "expected a name", STEP "{wait: self.^}\n"},
    {BF_PROBLEM_TYPE, "an empty list", STEP "{wait: ^[]}\n"},
    {BF_PROBLEM_VALUE, "at most 16000", STEP "{go: ^[20000, 0]}\n"},
    {BF_PROBLEM_VALUE, "from 1 to 64", STEP "^{choose: []}\n"},
    {BF_PROBLEM_TYPE, "threat(other)", BOSS "    pair_vars: [threat]\n    idle: ^threat\n"},
    {BF_PROBLEM_MISSING_KEY, "needs a 'radius'", STEP "{go: ^{around: self}}\n"},
    {BF_PROBLEM_VALUE, "use 'within'", STEP "{go: ^{from: players, radius: 5}}\n"},
    {BF_PROBLEM_VALUE, "not both", STEP "{go: ^{from: players, highest: hp, lowest: hp}}\n"},
    {BF_PROBLEM_TYPE, "no distance", STEP "{face: ^{headings: 8, within: 5}}\n"},
    {BF_PROBLEM_LIMIT, "3600 headings", STEP "{face: ^{headings: 9000}}\n"},
    {BF_PROBLEM_VALUE, "not both", STEP "{go: [1, 1], ^for: 5, speed: 2}\n"},
    {BF_PROBLEM_UNKNOWN_KEY, "did you mean 'size'?",
     VERSION "actors:\n  imp: {params: {size: 1}}\n  boss: {at: [0, 0], loop: [[{wait: 1}, {spawn: imp, with: {^sise: "
             "2}}]]}\n"},
};

enum { TEXT_SIZE = 1024, MOST_MARKS = 8 };

typedef struct mark {
    int32_t line, column;
    const char *line_start;
} mark;

typedef struct refusal {
    char yaml[TEXT_SIZE];
    mark marks[MOST_MARKS];
    int32_t mark_count;
    bf_diagnostics problems;
    char report[TEXT_SIZE * 2];
} refusal;

static void take_marks_out(refusal *r, const char *marked) {
    mark here = {1, 1, r->yaml};
    for (char *out = r->yaml; *marked; marked++) {
        if (*marked == '^') {
            r->marks[r->mark_count++] = here;
            continue;
        }
        *out++ = *marked;
        bool starts_character = ((unsigned char)*marked & 0xc0) != 0x80;
        here.column += starts_character;
        if (*marked == '\n')
            here = (mark){here.line + 1, 1, out};
    }
}

// A quoted line is safe to print, and keeps its columns: a tab is a space, and any other control character a '?'.
static bool quotes_line(const char *quoted, const char *line) {
    for (; *line != '\n'; line++, quoted++) {
        int hidden = *line == '\t' ? ' ' : '?';
        if (*quoted != ((unsigned char)*line < ' ' ? hidden : *line))
            return false;
    }
    return *quoted == '\0';
}

// Fails unless the file is refused with one error at each mark, in order, and nothing else.
static void refuse(refusal *r, const char *marked) {
    ck_assert_uint_lt(strlen(marked), TEXT_SIZE);
    *r = (refusal){0};
    take_marks_out(r, marked);
    bf_encounter *loaded = bf_encounter_load_memory(r->yaml, strlen(r->yaml), "boss.yaml", NULL, &r->problems);
    for (int32_t i = 0; i < r->problems.count; i++) {
        size_t used = strlen(r->report);
        bf_diagnostic_format(&r->problems.items[i], r->report + used, (int32_t)(sizeof r->report - used));
    }
    ck_assert_msg(!loaded, "this loads:\n%s", marked);
    ck_assert_msg(r->problems.count == r->mark_count && r->problems.error_count == r->mark_count,
                  "expected %d errors, but got:\n%s", r->mark_count, r->report);
    for (int32_t i = 0; i < r->mark_count; i++) {
        const bf_diagnostic *d = &r->problems.items[i];
        const mark *m = &r->marks[i];
        ck_assert_str_eq(d->file, "boss.yaml");
        ck_assert_msg(d->line == m->line && d->column == m->column, "expected %d:%d, but got:\n%s", m->line, m->column,
                      r->report);
        ck_assert_msg(quotes_line(d->source_line, m->line_start), "the source line is wrong:\n%s", r->report);
    }
}

START_TEST(one_mistake_gives_one_error_at_its_place) {
    const bad_file *bad = &bad_files[_i];
    refusal r;
    refuse(&r, bad->yaml);
    const bf_diagnostic *d = &r.problems.items[0];
    ck_assert_msg(d->problem == bad->problem, "expected problem %d, but got %d:\n%s", bad->problem, d->problem,
                  r.report);
    ck_assert_msg(strstr(d->message, bad->says), "expected \"%s\" in:\n%s", bad->says, r.report);
    bf_diagnostics_free(&r.problems);
}
END_TEST

START_TEST(all_errors_come_in_one_run_in_the_order_of_the_file) {
    refusal r;
    refuse(&r, VERSION "actors:\n"
                       "  boss:\n"
                       "    at: [0, 0]\n"
                       "    ghost: ^maybe\n"
                       "    loop: [slam, ^kick]\n"
                       "    vulnerable: not ^hp\n"
                       "attacks:\n"
                       "  slam: {^startpu: 5, active: 1, recovery: ^-1}\n"
                       "title: One\n"
                       "^title: Two\n");
    const bf_problem expected[] = {BF_PROBLEM_TYPE,        BF_PROBLEM_UNKNOWN_NAME, BF_PROBLEM_TYPE,
                                   BF_PROBLEM_UNKNOWN_KEY, BF_PROBLEM_VALUE,        BF_PROBLEM_DUPLICATE};
    for (int32_t i = 0; i < r.problems.count; i++)
        ck_assert_int_eq(r.problems.items[i].problem, expected[i]);
    bf_diagnostics_free(&r.problems);
}
END_TEST

START_TEST(a_mistake_that_many_inherit_is_reported_once) {
    refusal r;
    refuse(&r, VERSION "actors:\n"
                       "  imp: {^sped: 3}\n"
                       "  red: {extends: imp, at: [0, 0]}\n"
                       "  blue: {extends: imp, at: [1, 0]}\n");
    bf_diagnostics_free(&r.problems);
}
END_TEST

START_TEST(a_word_that_is_like_no_key_gets_no_guess) {
    refusal r;
    refuse(&r, BOSS "    ^zzzzzz: 1\n");
    ck_assert_ptr_null(strstr(r.report, "did you mean"));
    bf_diagnostics_free(&r.problems);
}
END_TEST

START_TEST(the_formatted_error_has_the_line_and_a_caret) {
    refusal r;
    refuse(&r, BOSS "    ghost: ^maybe\n");
    ck_assert_str_eq(r.report, "boss.yaml:6:12: error: expected true or false, but found 'maybe'\n"
                               "        ghost: maybe\n"
                               "               ^\n");
    bf_diagnostics_free(&r.problems);
}
END_TEST

START_TEST(a_warning_does_not_stop_the_load) {
    const char *yaml = ATTACK "    startup: 5\n    damage: 1\n";
    bf_diagnostics problems;
    bf_encounter *loaded = bf_encounter_load_memory(yaml, strlen(yaml), NULL, NULL, &problems);
    ck_assert_ptr_nonnull(loaded);
    ck_assert(problems.count == 1 && problems.error_count == 0);
    ck_assert_int_eq(problems.items[0].severity, BF_SEVERITY_WARNING);
    ck_assert_int_eq(problems.items[0].line, 7);
    ck_assert_ptr_nonnull(strstr(problems.items[0].message, "no 'hitbox'"));
    bf_diagnostics_free(&problems);
    bf_encounter_free(loaded);
}
END_TEST

#define SHOT ARENA "projectiles:\n  ball:\n    radius: 1\n"
#define GRADE ARENA "defences:\n  guard:\n    windows:\n      - outcome: blocked\n        for: 9\n"

// These loaded in release 1.0, so they cannot be errors. With no ^, there is nothing to warn of.
static const char *const shares[] = {
    BOSS "    status_resist: ^50\n",
    BOSS "    status_resist: ^[50%, 75]\n",
    BOSS "    status_resist: ^firm\nparams: {firm: 50}\n",
    BOSS "    resist: {fire: ^[0, 50]}\n",
    BOSS "    vulnerable: alive and ^chance(25)\n",
    BOSS "    vulnerable: ^chance(if(alive, 25, 5%))\n",
    BOSS "    speed: ^lerp(2, 4, 50)\n",
    BOSS "    phases: [{}, {below: ^[50%, 3]}]\n",
    STEP "{cue: roar, chance: ^0..25}\n",
    SHOT "    bounce: ^80\n",
    GRADE "        damage_taken: ^30\n",
    BOSS "    status_resist: [0.5, 1, 100%]\n",
    BOSS "    vulnerable: chance(0.25) or chance(25%) or chance(hp / 20) or chance((0..25) / 25)\n",
    BOSS "    speed: lerp(20, 40, 150%)\n",
    BOSS "    phases: [{}, {below: [50%, 30%]}]\n",
    SHOT "    bounce: lively\nparams: {lively: 120%}\n",
};

START_TEST(a_share_with_no_percent_sign_gets_a_warning) {
    refusal r = {0};
    take_marks_out(&r, shares[_i]);
    bf_encounter *loaded = bf_encounter_load_memory(r.yaml, strlen(r.yaml), NULL, NULL, &r.problems);
    const bf_diagnostic *d = r.problems.items;
    ck_assert_msg(loaded && r.problems.count == r.mark_count, "%s%s", r.yaml, r.problems.count ? d->message : "");
    if (r.mark_count > 0) {
        ck_assert_ptr_nonnull(strstr(d->message, "add a %"));
        ck_assert_int_eq(d->line, r.marks[0].line);
        ck_assert_int_eq(d->column, r.marks[0].column);
    }
    bf_diagnostics_free(&r.problems);
    bf_encounter_free(loaded);
}
END_TEST

START_TEST(a_bad_file_is_refused_when_nobody_asks_why) {
    const char *yaml = ARENA "titel: Oni\n";
    ck_assert_ptr_null(bf_encounter_load_memory(yaml, strlen(yaml), NULL, NULL, NULL));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, one_mistake_gives_one_error_at_its_place, 0, sizeof bad_files / sizeof *bad_files);
    tcase_add_test(tests, all_errors_come_in_one_run_in_the_order_of_the_file);
    tcase_add_test(tests, a_mistake_that_many_inherit_is_reported_once);
    tcase_add_test(tests, a_word_that_is_like_no_key_gets_no_guess);
    tcase_add_test(tests, the_formatted_error_has_the_line_and_a_caret);
    tcase_add_test(tests, a_warning_does_not_stop_the_load);
    tcase_add_loop_test(tests, a_share_with_no_percent_sign_gets_a_warning, 0, sizeof shares / sizeof *shares);
    tcase_add_test(tests, a_bad_file_is_refused_when_nobody_asks_why);
}
