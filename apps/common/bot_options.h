// --bot, --skill and --players, checked against an encounter.
#ifndef TOOLS_BOT_OPTIONS_H
#define TOOLS_BOT_OPTIONS_H

#include "arena.h"

typedef struct bot_choice {
    bf_bot_options bot; // a human unless the line says otherwise, with the fight's seed
    int32_t players;
} bot_choice;

// Returns false after saying what is wrong.
bool bot_options_read(bot_choice *choice, const command_line *line, const loaded_arena *arena);

// --skill alone, in the same way.
bool bot_skill_read(bf_bot_options *bot, const command_line *line);

const char *bot_name(bf_bot_kind kind);

#endif
