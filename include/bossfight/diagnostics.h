// Errors and warnings about a file, with their locations. The library returns them and never prints.
#ifndef BOSSFIGHT_DIAGNOSTICS_H
#define BOSSFIGHT_DIAGNOSTICS_H

#include "base.h"

// How serious a diagnostic is. An error stops a load, and a warning does not.
typedef enum bf_severity { BF_SEVERITY_ERROR, BF_SEVERITY_WARNING } bf_severity;

// The kind of a diagnostic.
typedef enum bf_problem {
    BF_PROBLEM_USAGE,         // a NULL argument, bad options or a misused builder
    BF_PROBLEM_MEMORY,        // an allocation failed
    BF_PROBLEM_FILE,          // a file or include cannot be read
    BF_PROBLEM_SYNTAX,        // invalid YAML or an invalid expression
    BF_PROBLEM_VERSION,       // a format that this library does not read
    BF_PROBLEM_DAMAGED,       // packed bytes are cut short or corrupt
    BF_PROBLEM_DUPLICATE,     // a key or name appears twice
    BF_PROBLEM_UNKNOWN_KEY,   // a key that has no meaning here
    BF_PROBLEM_MISSING_KEY,   // a required key is missing
    BF_PROBLEM_TYPE,          // the wrong kind of value
    BF_PROBLEM_UNKNOWN_NAME,  // a name that nothing defines
    BF_PROBLEM_VALUE,         // an impossible number, or keys that contradict each other
    BF_PROBLEM_CYCLE,         // something includes, extends or calls itself
    BF_PROBLEM_TIMELESS_LOOP, // a loop that takes no time
    BF_PROBLEM_LIMIT,         // too large, too deep or too many
    // Findings about a file that loads: see check.h and simulate.h.
    BF_PROBLEM_BROKEN_PROMISE, // a signal says one thing, and another happens
    BF_PROBLEM_TWO_MEANINGS,   // a signal makes different promises in two files
    BF_PROBLEM_NO_TELEGRAPH,   // damage has no telegraph, but the file expects telegraphs
    BF_PROBLEM_NO_RESPONSE,    // the player lacks the attack's `response`, or it does not work
    BF_PROBLEM_PHASE,          // a phase cannot be reached, or cannot be left
    BF_PROBLEM_SHORT_WIND_UP,  // a hit comes sooner than a person can react
    BF_PROBLEM_UNUSED,         // a definition that nothing uses
    BF_PROBLEM_EXPECTATION,    // a simulation's result is outside the file's `expect`
    BF_PROBLEM_STUN_LOCK,      // stuns keep a boss from attacking
    BF_PROBLEM_FAULT,          // a simulated fight raised BF_EVENT_FAULT
    BF_PROBLEM_DEAD_CONDITION, // a condition, or part of a condition, can never be true
    BF_PROBLEM_NO_ANSWER,      // a move cannot be avoided, except by beating the boss before it comes
    BF_PROBLEM_TIGHT_WINDOW    // a required press has a window of less than 50 ms
} bf_problem;

// One error or warning. Its strings belong to the list that holds it.
typedef struct bf_diagnostic {
    bf_severity severity;
    bf_problem problem;
    int32_t line, column; // from 1, in characters; 0 means the whole file
    const char *file;
    const char *message;
    const char *source_line; // the text of that line, or ""
    uint32_t reserved[4];
} bf_diagnostic;

// A list of diagnostics, sorted by file and location. A call that takes a list overwrites it without freeing it.
typedef struct bf_diagnostics {
    int32_t count;
    int32_t error_count;
    const bf_diagnostic *items;
    void *storage; // private
} bf_diagnostics;

// Frees the items and empties the list. Needed only if `count` is above 0. Accepts NULL or an empty list.
BF_API void bf_diagnostics_free(bf_diagnostics *diagnostics);

// Writes "FILE:LINE:COLUMN: error: MESSAGE", then the source line and a caret. Every line ends in a newline.
BF_API int32_t bf_diagnostic_format(const bf_diagnostic *diagnostic, char *text, int32_t capacity);

// Writes every diagnostic of the list, as bf_diagnostic_format does.
BF_API int32_t bf_diagnostics_format(const bf_diagnostics *diagnostics, char *text, int32_t capacity);

#endif
