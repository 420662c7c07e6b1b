// How a `sprite` in `meta` cuts its picture into frames. `key` is always the path of that sprite.
#ifndef ARENA_SHEET_H
#define ARENA_SHEET_H

#include "paint.h"
#include "play/look.h"

// Frames count from 0, along the rows.
struct box sheet_frame(const bf_encounter *encounter, const char *key, const struct image *image, int frame);

// How many frames the animation at a path has: a number, a range such as 4..7, or a list of numbers. 0 if it is none.
int animation_length(const bf_encounter *encounter, const char *path);

int animation_frame(const bf_encounter *encounter, const char *path, int index);

// Why the sprite does not fit its picture, or "".
struct phrase sheet_problem(const bf_encounter *encounter, const char *key, const struct image *image);

#endif
