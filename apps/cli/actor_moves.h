// Finds which attacks, moves and defences a kind of actor has.
#ifndef TOOLS_ACTOR_MOVES_H
#define TOOLS_ACTOR_MOVES_H

#include "command_line.h"

#include <bossfight/bossfight.h>

// "attacks", "moves" or "defences"; NULL if the id is none of those.
const char *heading_of_move(const bf_encounter *encounter, const char *id);

// The ids that the kind's steps name, and those that these name in turn. Free the list's `items`.
word_list actor_moves(const bf_encounter *encounter, const char *kind);

#endif
