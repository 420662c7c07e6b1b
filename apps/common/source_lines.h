// The text of the lines that an encounter was compiled from, which the encounter does not keep.
#ifndef TOOLS_SOURCE_LINES_H
#define TOOLS_SOURCE_LINES_H

#include "heap.h"
#include "name_list.h"

#include <bossfight/bossfight.h>

// Starts zeroed.
typedef struct source_lines {
    name_list folders; // where else to look, since replays and packed files name theirs without folders
    const bf_encounter *encounter;
    struct source_text *files;
    size_t file_count;
} source_lines;

// A file as messages name it: without its folders, or as `std/duel` for a kit.
const char *source_name(const char *file);

// Also looks for files in the folder that `path` is in.
void source_lines_look_beside(source_lines *lines, const char *path);

// Returns a line, counting from 1, or "" if the file is not found or no longer says what the encounter does.
// It lasts until a call with another encounter.
const char *source_line(source_lines *lines, const bf_encounter *encounter, const char *file, int32_t line);

// The same without its indentation.
const char *source_line_trimmed(source_lines *lines, const bf_encounter *encounter, const char *file, int32_t line);

// Reads the files anew from now on. Call it after a reload, whose encounter may have the address of an older one.
void source_lines_forget(source_lines *lines);

void source_lines_free(source_lines *lines);

#endif
