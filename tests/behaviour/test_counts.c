// Each limit on a count: a file with that many loads, and one with one more is refused in words that name the limit.
#include "support.h"

#include <stdio.h>
#include <string.h>

#define BOSS "{bossfight: 1, actors: {boss: {at: [0, 0], hp: 1, "

// An item is its two parts, with its number between them.
static const struct {
    int most;
    const char *says, *opening, *item[2], *closing;
} counts[] = {
    {16, "16 windows", "{bossfight: 1, defences: {guard: {windows: [", {"{outcome: blocked, for: ", "}"}, "]}}}"},
    {64, "64 hurtboxes", BOSS "hurtboxes: [", {"{radius: 1, name: part", "}"}, "]}}}"},
    {32, "32 actions", BOSS "actions: {", {"button", ": {do: {wait: 1}}"}, "}}}}"},
    {100, "100 phases", BOSS "phases: [", {"{hp: ", "}"}, "]}}}"},
    {256, "256 parameters and variables", BOSS "vars: {", {"count", ": 0"}, "}}}}"},
    {64, "64 different tags", BOSS "tags: [", {"tag", ""}, "]}}}"},
    {64, "64 options", BOSS "idle: 1, loop: [{choose: [", {"{do: {wait: ", "}}"}, "]}]}}}"},
    {256, "256 parameters", "{bossfight: 1, moves: {rest: {steps: {wait: 1}, params: {", {"pace", ": 1"}, "}}}}"},
    {2048, "2048 parameters", "{bossfight: 1, vars: {", {"count", ": 0"}, "}}"},
    {1024, "1024 kinds", "{bossfight: 1, actors: {", {"imp", ": {}"}, "}}"},
};

static bf_diagnostics load_with(int row, int count) {
    static char text[1 << 16];
    int length = sprintf(text, "%s", counts[row].opening);
    for (int i = 1; i <= count; i++)
        length += sprintf(text + length, "%s%d%s,\n ", counts[row].item[0], i, counts[row].item[1]);
    length += sprintf(text + length, "%s", counts[row].closing);
    bf_diagnostics problems;
    bf_encounter_free(bf_encounter_load_memory(text, (size_t)length, NULL, NULL, &problems));
    return problems;
}

START_TEST(the_most_loads_and_one_more_does_not) {
    bf_diagnostics problems = load_with(_i, counts[_i].most);
    ck_assert_msg(problems.error_count == 0, "%s", problems.items[0].message);
    bf_diagnostics_free(&problems);
    problems = load_with(_i, counts[_i].most + 1);
    ck_assert_int_eq(problems.error_count, 1);
    ck_assert_msg(strstr(problems.items[0].message, counts[_i].says), "%s", problems.items[0].message);
    bf_diagnostics_free(&problems);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_most_loads_and_one_more_does_not, 0, COUNT_OF(counts));
}
