// The parts of a path, and what it leads to.
#ifndef TOOLS_PATHS_H
#define TOOLS_PATHS_H

#include "system.h"

bool path_exists(const char *path);
bool path_is_folder(const char *path);
bool path_is_plain_file(const char *path);

// Whether the file is in the folder or below it, once links are resolved.
bool path_is_within(const char *path, const char *folder);

// The part of the path after its last slash, or on Windows its last of either kind.
const char *path_file_name(const char *path);

// A new string: the file's name without its extension.
char *path_stem(const char *path);

// A new string: the path with its file name replaced.
char *path_beside(const char *path, const char *name);

// A new string: "oni.test.yaml" for "oni.yaml", and likewise for ".yml". Any other arena gets ".test.yaml".
char *test_file_beside(const char *arena);

// A new string: "oni.yaml" for "oni.test.yaml". NULL if the path is not that of a file of tests.
char *arena_of_test_file(const char *path);

#endif
