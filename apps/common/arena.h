// Turns ARENA and the options around it into an encounter and the options for its fights.
#ifndef TOOLS_ARENA_H
#define TOOLS_ARENA_H

#include "bundled.h"
#include "command.h"
#include "output.h"

#include <bossfight/bossfight.h>

typedef struct loaded_arena {
    char *path;
    bf_encounter *encounter; // NULL if it did not load
    bf_diagnostics diagnostics;
    bf_fight_options fight_options;
    bf_value *params;
} loaded_arena;

// Builds load options from --set and --root. They point into `line`.
bf_load_options arena_load_options(const command_line *line);

// Loads with more overrides after those of --set, and prints nothing. `diagnostics` may be NULL.
bf_encounter *arena_load_with(const char *path, const command_line *line, const char *const *changes, int32_t count,
                              bf_diagnostics *diagnostics);

// Loads a file or else a bundled arena, and prints whatever is wrong with it or with the options. Returns whether a
// fight can start. Close the arena either way.
bool arena_open(loaded_arena *arena, const command_line *line, const char *name);

// The same with one more PATH=VALUE, or NULL, after those of --set.
bool arena_open_changed(loaded_arena *arena, const command_line *line, const char *name, const char *change);

// Refuses a file of tests, which loads but holds no fight.
bool arena_is_playable(const loaded_arena *arena);

// The file's `title`, or else its name.
const char *arena_title(const loaded_arena *arena);

// Checks the file that an option names with output_problem, and says why it cannot be written. True if the option is
// not given. The arena may be zeroed.
bool arena_allows_output(const loaded_arena *arena, const command_line *line, option_id option, output_kind kind);

void arena_close(loaded_arena *arena);

// Runs a command on the arena that its line names, if that opens.
int with_arena(const command_line *line, int (*run)(const command_line *line, const loaded_arena *arena));

#endif
