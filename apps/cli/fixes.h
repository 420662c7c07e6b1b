// The smallest changes of one value that make a fight fair. Each is found by proving the changed file.
#ifndef TOOLS_FIXES_H
#define TOOLS_FIXES_H

#include "proof.h"

enum { MOST_FIXES = 4 };

typedef struct fix {
    char *set;         // PATH=VALUE
    char *also;        // another that goes with it, or NULL
    char *text;        // such as "attacks.slam.startup 38, not 30"
    bf_location place; // its file lasts as long as the arena
    double size;       // of the change, as a share of the value
} fix;

typedef struct fix_list {
    fix items[MOST_FIXES];
    int32_t count;
} fix_list;

// The smallest comes first. `given` is an override that the proof already has, or NULL.
fix_list fixes_find(const command_line *line, const loaded_arena *arena, const timed_proof *failed, const char *given);

void fixes_free(fix_list *list);

#endif
