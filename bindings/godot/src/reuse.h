// Memory and names that the main thread uses again, so that a frame allocates nothing.
//
// Other threads keep nothing, because the add-on is not told when they end.
#ifndef GODOT_REUSE_H
#define GODOT_REUSE_H

#include "value.h"

typedef struct kept_word {
    struct kept_word *next;
    native name, string; // the text as a StringName and as a String
    char text[];
} kept_word;

// Call both on the main thread. No kept word may be in use at the end.
void reuse_begin(void);
void reuse_end(void);

// Zeroed memory, or NULL. Give it back with the same size.
void *block_take(size_t size);
void block_give_back(void *block, size_t size);

// NULL if this thread keeps nothing, or there is no room.
kept_word *keep_word(const char *text);

#endif
