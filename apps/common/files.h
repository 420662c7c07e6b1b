// Reads whole files.
#ifndef TOOLS_FILES_H
#define TOOLS_FILES_H

#include "system.h"

enum { LARGEST_FILE = 1 << 30 }; // as much as a recorder holds

// The bytes of a plain file, in new memory. NULL for anything else: reading a pipe would empty it.
void *file_read(const char *path, size_t *size);

// Why file_read has just failed.
const char *file_read_problem(void);

// Whether it is a plain file that starts as a replay does, damaged or not.
bool file_is_replay(const char *path);

#endif
