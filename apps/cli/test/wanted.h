// A value that a scenario wants, of an expression or of an event's field, and whether the fight's is that.
#ifndef TOOLS_TEST_WANTED_H
#define TOOLS_TEST_WANTED_H

#include "scenario.h"

#include <bossfight/watch.h>

// What a value is, which says how to read it and how to catch a slip in it.
typedef enum value_kind {
    VALUE_NUMBER,
    VALUE_CONDITION,
    VALUE_POINT,
    VALUE_ACTOR,
    VALUE_NAME,
    VALUE_OUTCOME,
    VALUE_REASON,
    VALUE_RESULT
} value_kind;

typedef struct found_value {
    bf_reading reading; // for a number, a condition or a point
    const char *word;   // for the rest
    bool is_none;
} found_value;

typedef struct wanted_value {
    value_kind kind;
    span range;
    double point[3], tolerance;
    const char *word;
    bool is_kind; // the word is a kind of actor, and stands for all of that kind
    bool is_none;
    char *text; // for messages
} wanted_value;

// Reads the value under `at`, and the `tolerance` beside it. `event` is the type whose field it is, or NULL.
// Returns false after reporting a mistake. Free `text` either way.
bool wanted_read(scenario *s, spot at, value_kind kind, const char *event, wanted_value *wanted);

bool wanted_matches(const wanted_value *wanted, const found_value *found);

found_value found_in_reading(const scenario *s, bf_reading reading);

// A new string.
char *found_text(const scenario *s, const found_value *found);

// Finds a word among those that `text_of` gives for 0, 1, 2... Returns -1 after reporting that it is none of them.
int read_listed_word(scenario *s, spot at, const char *(*text_of)(int), const char *singular, const char *plural);

#endif
