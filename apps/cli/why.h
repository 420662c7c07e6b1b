// The answer to --why: each actor's lines, its latest choice, and which of its moves it could use.
#ifndef TOOLS_WHY_H
#define TOOLS_WHY_H

#include "choices.h"
#include "roster.h"
#include "source_lines.h"

// Both tell of the roster's fight as its last step left it, on standard output.
void why_print(const actor_roster *roster, const choice_memory *choices, source_lines *lines);
void why_print_json(const actor_roster *roster, const choice_memory *choices, source_lines *lines);

#endif
