// What the test bench shows of a fight's insides: the values of --watch, and the line that each actor is on.
#ifndef COMMON_INSPECTOR_H
#define COMMON_INSPECTOR_H

#include "scene.h"
#include "source_lines.h"
#include "watch_list.h"

enum { INSPECTOR_ROWS = 32 };

struct inspector_row {
    struct phrase name;  // an expression, or an actor
    struct phrase value; // its value, or FILE:LINE
    struct phrase text;  // why the expression has no value, or what that line says; it may be ""
};

// Starts zeroed.
struct inspector {
    watch_list watches;
    source_lines lines;
    struct inspector_row rows[INSPECTOR_ROWS]; // the watches, then the actors: bosses first
    int watch_count, row_count;
};

// Fills the rows from the fight as it stands. With no fight, as on a server's client, there are none.
void inspector_look(struct inspector *inspector, const struct scene *scene, const bf_fight *fight);

void inspector_free(struct inspector *inspector);

#endif
