// A progress bar on standard error, if that is a terminal.
#ifndef TOOLS_PROGRESS_H
#define TOOLS_PROGRESS_H

#include "system.h"

typedef struct progress_bar {
    const char *label;
    bool enabled, drawn;
    double drawn_at;
} progress_bar;

progress_bar progress_begin(const char *label);

// `share` is from 0 to 1. It draws ten times a second at most, however often it is called.
void progress_show(progress_bar *bar, double share);

// Wipes the bar.
void progress_end(progress_bar *bar);

#endif
