// The expressions of --watch, and their values as a fight goes on.
#ifndef TOOLS_WATCH_LIST_H
#define TOOLS_WATCH_LIST_H

#include "command_line.h"
#include "json.h"
#include "roster.h"

#include <bossfight/watch.h>

typedef struct watched_value {
    const char *expression;
    bf_watch *watch;
    char *problem; // why it does not compile, after a reload; or NULL
    bf_reading reading;
    bool is_known; // false with a problem, or with no actor left to be `self`
    bool has_changed;
} watched_value;

// Starts zeroed.
typedef struct watch_list {
    watched_value *items;
    size_t count;
    uint64_t fingerprint; // of the encounter that they were compiled for
    bool has_been_read;
} watch_list;

// Compiles the expressions, which must outlive the list. Returns false after printing every error.
// Free the list either way.
bool watch_list_open(watch_list *list, const word_list *expressions, const bf_encounter *encounter);

// Reads them all, and compiles them again first if the fight has been reloaded. Returns whether any has changed, as
// all have on the first call.
bool watch_list_read(watch_list *list, const bf_fight *fight);

void watch_list_free(watch_list *list);

// A new string, such as "2.5", "true", "[0, 0, 8]", "imp.2" or "nobody".
char *reading_text(const bf_reading *reading, const actor_roster *roster);

void reading_write_json(json_writer *json, const char *key, const bf_reading *reading, const actor_roster *roster);

#endif
