// What became of scenarios, and the forms in which that is told.
#ifndef TOOLS_TEST_RESULT_H
#define TOOLS_TEST_RESULT_H

#include "heap.h"

#include <bossfight/bossfight.h>

#include <stdio.h>

// The highest of a scenario's problems is its status, and the highest of those sets the exit status. A failure ranks
// above a fight that ended too soon, because it is usually the reason for that.
typedef enum test_status { TEST_PASSED, TEST_CUT_SHORT, TEST_FAILED, TEST_WRONG } test_status;

// It owns its strings.
typedef struct test_problem {
    char *file, *source_line, *message;
    int32_t line, column;
    char *expected, *got; // NULL unless an expectation was missed
} test_problem;

typedef struct test_result {
    char *name, *file;
    int32_t line;
    int32_t ticks; // that ran
    test_status status;
    test_problem *problems;
    size_t problem_count;
} test_result;

// The scenarios of one ARENA. A file that cannot be used counts as one that is wrong.
typedef struct test_suite {
    const char *arena;
    test_result *results;
    size_t count;
} test_suite;

// The result lasts until the next is added.
test_result *suite_add(test_suite *suite, const char *name, const char *file, int32_t line);

// Copies the diagnostic. The problem lasts until the next is added.
test_problem *result_add(test_result *result, test_status status, const bf_diagnostic *what);

typedef struct test_counts {
    size_t passed, failed, errors;
} test_counts;

test_counts suite_count(const test_suite *suite);

void problem_print(FILE *out, const test_problem *problem);

void suite_print_json(const test_suite *suite);

// A new string: a JUnit XML file.
char *junit_text(const test_suite *suites, size_t count);

void suite_free(test_suite *suite);

#endif
