// Finds the files that `meta` names: pictures, sounds and the next arena.
#ifndef COMMON_ASSETS_H
#define COMMON_ASSETS_H

#include "source.h"

// A new string: the file named at `key`, beside the file that names it. Like an include, it must be within the
// arena's root. NULL, with the reason in `problem`, if it is not there or is outside.
char *asset_locate(const struct source_state *source_state, const char *key, struct phrase *problem);

// "FILE:LINE:COLUMN: warning: MESSAGE", about the value at `key`.
struct phrase asset_warning(const bf_encounter *encounter, const char *key, const char *message);

#endif
