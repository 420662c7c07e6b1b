// A fight as lines of JSON on standard output.
#ifndef TOOLS_EVENT_JSON_H
#define TOOLS_EVENT_JSON_H

#include "roster.h"

// Every event of the last step.
void event_json_print(const bf_fight *fight, const actor_roster *roster);

void event_json_print_summary(const bf_fight *fight);

#endif
