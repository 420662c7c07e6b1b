// --seed, --phase, --difficulty and --param, checked against an encounter.
#ifndef TOOLS_FIGHT_OPTIONS_H
#define TOOLS_FIGHT_OPTIONS_H

#include "command.h"

#include <bossfight/bossfight.h>

// Of any actor; at least 1.
int32_t most_phases(const bf_encounter *encounter);

// `params` has room for every --param, and `options` points to it. Returns false after saying what is wrong.
bool fight_options_read(bf_fight_options *options, bf_value *params, const command_line *line,
                        const bf_encounter *encounter);

#endif
