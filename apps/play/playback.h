// A replay, as a source.
#ifndef COMMON_PLAYBACK_H
#define COMMON_PLAYBACK_H

#include "source.h"

// NULL, with the reason in `problem`, if the file does not open.
struct source *playback_open(const char *path, struct phrase *problem);

#endif
