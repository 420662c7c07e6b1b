// One scenario, while it is read and played. Its parts name places in its file by the paths of bf_encounter_lookup.
#ifndef TOOLS_TEST_SCENARIO_H
#define TOOLS_TEST_SCENARIO_H

#include "arena.h"
#include "party.h"
#include "result.h"
#include "script.h"
#include "source_lines.h"

// A file with `tests`: the arena's own, or the one beside it.
typedef struct test_file {
    const command_line *line;
    const loaded_arena *arena;
    const bf_encounter *tree;
    source_lines lines;
} test_file;

typedef struct scenario {
    test_file *file;
    const char *path; // such as "tests.3"
    test_result *result;

    const bf_encounter *encounter; // the arena's, or `changed`
    bf_encounter *changed;         // by `set`, or for bots
    int32_t tick_rate, tick_limit;
    char *input_path; // of `input_file`
    input_script *script;
    bf_fight *fight;
    bot_party party;
} scenario;

// A value in the scenario's file. `key` is NULL for the one at `path` itself.
typedef struct spot {
    const char *path, *key;
} spot;

// Both ends are included. An open end is infinite.
typedef struct span {
    double least, most;
} span;

// scenario_values.c

// NULL if there is no single value there.
const char *spot_text(const scenario *s, spot at);

bool spot_is_given(const scenario *s, spot at);

// The paths of a list's items, or of the one that stands for a list.
name_list spot_items(const scenario *s, spot at);

bf_location spot_place(const scenario *s, spot at);

test_problem *scenario_report(scenario *s, spot at, test_status status, const char *format, ...) PRINTF_LIKE(4, 5);

// Reports a mistake in the scenario, and returns false.
bool scenario_refuse(scenario *s, spot at, const char *format, ...) PRINTF_LIKE(3, 4);

// What a number counts. Counts and ticks are whole and not negative, and ticks may be written as a time, such as
// `1.5s`.
typedef enum number_kind { ANY_NUMBER, A_COUNT, A_TICK } number_kind;

// Each leaves its result alone if the value is not given, and returns false after reporting one that is wrong.
bool read_number(scenario *s, spot at, number_kind kind, double *value);
bool read_span(scenario *s, spot at, number_kind kind, span *value); // `3`, `3..5`, `3..` or `..5`

static inline bool span_holds(span s, double value) {
    return value >= s.least && value <= s.most;
}

// scenario_inputs.c

// Fills `script` from `input_file` and `inputs`, after `joiners` further players have joined.
bool scenario_read_inputs(scenario *s, int32_t joiners);

// scenario.c

// Reads, plays and judges the scenario at `path`, and adds its result.
void scenario_run(test_file *file, const char *path, test_suite *suite);

#endif
