// Small fights with a fault planted in them. Each is written once, with its repaired twin: in `<bad|good>` the faulty
// file has the first text and the twin the second, and `@` stands before the place that a finding should give. `~<`
// and `~>` are the plain signs.
//
// The text is laid over a yard where a duelist stands in front of a boss with 5 HP, who can always be hurt and runs
// `act` after each 10 ticks of idle. Its `blow` is an attack to extend, which lands 30 ticks after it starts.
#ifndef TESTS_PLANTING_H
#define TESTS_PLANTING_H

#include "support.h"

typedef struct planted {
    bf_encounter *encounter;
    int32_t line, column;
} planted;

// The caller frees the encounter.
planted plant(const char *text, bool faulty);

// Fails the test unless there is just this finding, at the planted place and with these words. Frees the findings.
void assert_one_finding(bf_diagnostics *findings, const planted *file, bf_problem problem, const char *words);

void assert_no_finding(bf_diagnostics *findings);

// All bundled arenas, by name.
extern const char *const arenas[];
extern const int arena_count;

#endif
