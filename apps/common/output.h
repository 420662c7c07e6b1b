// Decides whether a file may be written, before the work that fills it.
#ifndef APPS_OUTPUT_H
#define APPS_OUTPUT_H

#include "file_watch.h"

typedef enum output_kind { OUTPUT_REPLAY, OUTPUT_PACKED, OUTPUT_OTHER } output_kind;

// Returns why `path` must not or cannot be written, or NULL. Files that people write are never replaced, and a replay
// or a packed encounter only by another. `sources` has the files of the arena in use, and may be NULL.
const char *output_problem(const char *path, output_kind kind, const struct file_watch *sources);

#endif
