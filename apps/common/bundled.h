// Finds the arenas that come with the programs. `program` is the name by which this one was started.
#ifndef TOOLS_BUNDLED_H
#define TOOLS_BUNDLED_H

#include "heap.h"
#include "paths.h"
#include "source_lines.h"

name_list bundled_names(const char *program);

// A new string: the file of a bundled arena, or NULL if there is none of that name.
char *bundled_path(const char *program, const char *name);

// A new string: `name` if that is a file, or else the bundled arena's file, or else `name` all the same.
char *bundled_locate(const char *program, const char *name);

// A new string: says that `name` is neither a file nor a bundled arena, and which may have been meant.
char *bundled_error_text(const char *program, const char *name);

// A new string: where the web player's page belongs, whether it is there or not.
char *bundled_player(const char *program);

// Lets `lines` find the sources of a replay or a packed file: beside it, or else among the bundled arenas.
void bundled_look_for_sources(source_lines *lines, const char *program, const char *path);

#endif
