// An input is one scenario of `bossfight test`, for stage.yaml.
#include "fuzz.h"

#include "scenario.h"

// A scenario that is not wrong has played, and one that did not pass says why.
static bool judge(const test_suite *suite) {
    const test_result *result = suite->results;
    REQUIRE(suite->count == 1 && (result->status == TEST_PASSED) == (result->problem_count == 0));
    REQUIRE(result->status == TEST_WRONG || result->ticks > 0);
    char *xml = junit_text(suite, 1);
    for (const char *next = xml; *next; next++)
        REQUIRE((unsigned char)*next >= ' ' || strchr("\t\r\n", *next));
    free(xml);
    return result->status != TEST_WRONG;
}

static bool run(byte_reader input) {
    byte_buffer text = new_buffer();
    add_text(&text, "bossfight: 1\ntests:\n- ");
    add_bytes(&text, input);
    bf_load_options options = bf_load_defaults();
    // A bot, or a fight of the usual length, would take most of the time.
    options.overrides = (const char *const[]){"tests.0.ticks=30", "tests.0.bot=null"};
    options.override_count = 2;
    bf_encounter *tree = bf_encounter_load_memory(text.bytes, text.size, "stage.test.yaml", &options, NULL);
    bfi_buffer_free(&text);
    if (!tree)
        return false;
    loaded_arena stage = {.path = (char *)the_stage()->path, .encounter = the_stage()->encounter};
    test_file file = {.line = &(command_line){0}, .arena = &stage, .tree = tree};
    test_suite suite = {.arena = "stage"};
    scenario_run(&file, "tests.0", &suite);
    bool has_played = judge(&suite);
    suite_free(&suite);
    source_lines_free(&file.lines);
    bf_encounter_free(tree);
    return has_played;
}

static void sow(seed_keeper *keep, void *user) {
    static const char *const scenarios[] = {
        "name: events\n  seed: 7\n  expect:\n  - {event: attack_start, attack: slam, actor: ogre, at: 0..0.2s}\n"
        "  - {event: phase, only_at: [0]}\n  - {never: death, target: player}\n  - {event: hit, times: 1..}\n",
        "name: order\n  phase: 2\n  expect:\n  - in_order: [{event: fire}, {event: damage, amount: 1..3, at: ..29}]\n",
        "name: values\n  set: params.pace=2\n  expect:\n  - {value: ogre.hp, is: 30, tolerance: 0.5, at: 3}\n"
        "  - {value: player.position, is: [0, 0, -2]}\n  - {that: not alarm, at: 1..9}\n"
        "  - {value: nearest(players), is: player}\n",
        "name: \"a <party> & \\e\"\n  players: 2\n  inputs: |\n    1 player.2 press hit\n    5 ogre damage 30\n"
        "  result: victory\n",
        "name: a miss\n  inputs: [0 player immortal, 4 player press block]\n  result: defeat\n"
        "  expect: {event: hit, outcome: perfect, times: 9}\n",
    };
    for (size_t i = 0; i < COUNT_OF(scenarios); i++)
        keep(user, tap_of(scenarios[i], strlen(scenarios[i])));
}

const fuzz_target scenario_target = {"scenario", run, sow, mutate_text};
