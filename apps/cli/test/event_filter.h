// The events that an expectation is about, and the ticks on which they came.
#ifndef TOOLS_TEST_EVENT_FILTER_H
#define TOOLS_TEST_EVENT_FILTER_H

#include "wanted.h"

typedef struct event_match {
    int32_t tick;
    int64_t order; // rises with each event of the fight
} event_match;

// Starts zeroed.
typedef struct event_filter {
    bf_event_type type;
    struct wanted_field *fields;
    size_t field_count;

    event_match *matches;
    size_t match_count;
    char *nearest; // describes the event of this type that came closest to a match; or NULL
    size_t nearest_misses;
    double nearest_distance;
} event_filter;

// The type is the value at `at`. The keys beside it are its fields, or else among `other_keys`, which ends with NULL.
// Returns false after reporting a mistake. Free the filter either way.
bool filter_read(scenario *s, spot at, const char *const *other_keys, event_filter *filter);

// Notes the events of the last step. Of those that do not match, it prefers to describe one within `ticks`.
void filter_observe(const scenario *s, event_filter *filter, span ticks, int64_t events_before);

// A new string, such as "hit (attack: slam, outcome: perfect)".
char *filter_text(const event_filter *filter);

void filter_free(event_filter *filter);

#endif
