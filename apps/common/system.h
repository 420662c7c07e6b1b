// All that the programs ask of the operating system beyond C's own library, but for the screen. system/ has it once for
// POSIX and once for Windows. Paths are UTF-8, and a function that fails sets errno.
#ifndef TOOLS_SYSTEM_H
#define TOOLS_SYSTEM_H

#include "name_list.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#ifdef _WIN32
#define PATH_SEPARATORS "/\\"
#define SHELL_QUOTE "\""
#else
#define PATH_SEPARATORS "/"
#define SHELL_QUOTE "'"
#endif

// Call it first. From then on the standard streams carry UTF-8, byte for byte.
void system_start(void);

// Files

typedef enum path_kind { PATH_NOTHING, PATH_FILE, PATH_FOLDER, PATH_OTHER } path_kind;

// Follows links. `size` may be NULL.
path_kind path_kind_of(const char *path, uint64_t *size);

// A path for whatever standard input comes from, to compare with others. On Windows it cannot be opened.
#define STANDARD_INPUT "/dev/stdin"

bool path_is_absolute(const char *path);
bool paths_are_one_file(const char *first, const char *second);

// A new string: the absolute path, with links resolved and forward slashes, or NULL if nothing is there.
char *path_resolve(const char *path);

// The same for the running program, which was started by this name.
char *path_of_program(const char *started_as);

// A new string: the path of an empty file that it has made in the system's folder for those, or NULL.
char *path_make_temporary(void);

// The names in a folder, in no order.
name_list folder_entries(const char *folder);

// Writes the whole file, with the old one's permissions, or leaves the old one as it was.
bool file_replace(const char *path, const void *bytes, size_t size);

// Tries whether file_replace would work, and changes nothing.
bool file_can_replace(const char *path);

// Opens a file or a pipe for reading, without waiting for ever for the pipe's writer. `is_silent` says that none came.
FILE *file_open_input(const char *path, bool *is_silent);

// Collects what is written to `out`. It must stay where it is while it is open.
typedef struct memory_file {
    FILE *out;
    char *text;
    size_t size;
} memory_file;

void memory_file_open(memory_file *file);

// Leaves a new string in `text`.
void memory_file_close(memory_file *file);

// The process

// On a clock that never goes back.
double seconds_now(void);

bool system_is_terminal(FILE *stream);

// Makes each line of the standard output appear as soon as it is written, even in a pipe.
void system_write_by_lines(void);

// How many cells of a terminal the character takes: 0 if it joins its neighbour, and -1 if it cannot be shown.
int system_glyph_width(uint32_t character);

// From now on, writing to a pipe that nothing reads is an error like any other.
void system_survive_broken_pipes(void);

// From now on, Ctrl-C, a closed terminal or a request to end only makes system_must_stop true.
void system_catch_stop(void);
bool system_must_stop(void);

// Threads

int32_t system_core_count(void);

// Runs the job on this many threads, the caller's among them, and waits for all. Fewer run if some cannot start.
void system_run_threads(int32_t count, void (*job)(void *shared), void *shared);

// The one lock that the process has.
void system_lock(void);
void system_unlock(void);

#endif
