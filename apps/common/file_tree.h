// Walks an encounter's file by the paths of bf_encounter_lookup.
#ifndef TOOLS_FILE_TREE_H
#define TOOLS_FILE_TREE_H

#include "heap.h"
#include "name_list.h"

#include <bossfight/bossfight.h>

#include <stdbool.h>

bool tree_has(const bf_encounter *encounter, const char *path);

// The flag at `path`, or `fallback` if there is none.
bool tree_flag(const bf_encounter *encounter, const char *path, bool fallback);

// Whether the mapping at `heading`, such as "attacks", has this key.
bool tree_defines(const bf_encounter *encounter, const char *heading, const char *id);

// The paths of the items of a list. A single value or a mapping stands for a list of one.
name_list tree_items(const bf_encounter *encounter, const char *path);

// Gets each path below the first, with its last key: NULL for an item of a list. Returns whether to go into it.
typedef bool tree_visitor(void *user, const char *path, const char *key);

void tree_walk(const bf_encounter *encounter, const char *path, tree_visitor *visit, void *user);

#endif
