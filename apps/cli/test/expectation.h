// What a scenario expects: expectation_read.c reads it, and expectation_judge.c holds the fight to it.
#ifndef TOOLS_TEST_EXPECTATION_H
#define TOOLS_TEST_EXPECTATION_H

#include "event_filter.h"

typedef enum expectation_kind {
    EXPECT_EVENT, // also `never`
    EXPECT_TICKS, // an event with `only_at`
    EXPECT_ORDER,
    EXPECT_STEP, // an item of `in_order`; they follow their EXPECT_ORDER in the list
    EXPECT_VALUE // also `that`
} expectation_kind;

typedef struct expectation {
    expectation_kind kind;
    char *path;
    bool has_ticks;
    span ticks; // from `at`; all of them without it

    event_filter filter;
    span times;
    int32_t *only_at;
    size_t only_at_count;
    size_t step_count;

    const char *expression;
    const bf_watch *watch;
    wanted_value wanted;
    char *wrong_value; // the first that was not as wanted, with its tick; or NULL
} expectation;

// Each takes as much time and memory as a load of the arena, so expectations share them.
enum { MOST_EXPRESSIONS = 100 };

typedef struct compiled_expression {
    const char *text;
    bf_watch *watch; // NULL if it is wrong
} compiled_expression;

// Starts zeroed.
typedef struct expectation_list {
    expectation *items;
    size_t count;
    compiled_expression expressions[MOST_EXPRESSIONS];
    size_t expression_count;
    bool has_too_many;
    int64_t events_seen;
    bool allows_faults; // one of the items is about them, or one has been reported
} expectation_list;

// The scenario's fight must exist. Returns false after reporting every mistake. Free the list either way.
bool expectations_read(scenario *s, expectation_list *list);

// Call it after every step.
void expectations_observe(scenario *s, expectation_list *list);

// Reports each that the finished run has missed.
void expectations_judge(scenario *s, expectation_list *list);

void expectations_free(expectation_list *list);

#endif
