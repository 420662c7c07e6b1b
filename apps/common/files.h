// Reads and writes whole files.
#ifndef TOOLS_FILES_H
#define TOOLS_FILES_H

#include <stdbool.h>
#include <stddef.h>

enum { LARGEST_FILE = 1 << 30 }; // as much as a recorder holds

// The bytes of a plain file, in new memory. NULL for anything else: reading a pipe would empty it.
void *file_read(const char *path, size_t *size);

// Why file_read has just failed.
const char *file_read_problem(void);

// Whether it is a plain file that starts as a replay does, damaged or not.
bool file_is_replay(const char *path);

// Writes the whole file, with the old one's mode, or leaves the old one as it was. On failure it returns false and
// sets errno.
bool file_replace(const char *path, const void *bytes, size_t size);

// Tries whether file_replace would work, and changes nothing. If not, it sets errno.
bool file_can_replace(const char *path);

#endif
