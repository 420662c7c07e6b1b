// Writes terrain as SVG, in few enough shapes that a page with a large level stays small.
#ifndef TOOLS_REPORT_TERRAIN_H
#define TOOLS_REPORT_TERRAIN_H

#include "play/level.h"

#include <stdio.h>

typedef struct terrain_window {
    struct place low, high;
    double pixel;    // the length of one, in the world
    int most_shapes; // beyond this many, detail is given up
} terrain_window;

// Writes the pieces that reach into the window, in the world's units. It writes nothing if there are none.
void terrain_write(FILE *out, const struct level *level, terrain_window window);

#endif
