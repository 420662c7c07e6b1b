// A fight as sentences on standard output.
#ifndef TOOLS_EVENT_LOG_H
#define TOOLS_EVENT_LOG_H

#include "roster.h"

typedef struct event_log {
    const bf_encounter *encounter;
    const actor_roster *roster;
    const bf_fight *fight;
    int32_t tick_rate;
    bf_attack_info *attacks;
    int32_t attack_count;
    int32_t last_tick; // of the last line
} event_log;

// Prints the heading: the title, and then `origin`.
event_log event_log_begin(const bf_fight *fight, const actor_roster *roster, const char *origin);

// Tells the events of the fight's last step that a person would notice.
void event_log_print(event_log *log);

// Adds a line that is not an event.
void event_log_say(event_log *log, int32_t tick, const char *text);

// Prints the summary, and frees the log.
void event_log_end(event_log *log, int32_t ticks, uint64_t hash);

#endif
