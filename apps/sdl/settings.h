// What the command line says about the window and the pictures.
#ifndef ARENA_SETTINGS_H
#define ARENA_SETTINGS_H

#include "command.h"

// From `first` to `last`, and both are shown.
struct tick_range {
    int first, last, step;
};

struct settings {
    const char *program;
    int width, height;
    const char *keys; // their names, with spaces between
    bool calm, mute, software, log, bare;

    const char *shot;
    struct tick_range *shot_ticks;
    int shot_tick_count;
    int benchmark; // in frames
};

// Returns false after saying what is wrong. Free them either way.
bool settings_read(struct settings *settings, const command_line *line);

void settings_free(struct settings *settings);

#endif
