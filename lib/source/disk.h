// Reads files by UTF-8 paths, on every system. Functions that return an int return 0 or an errno.
#ifndef BF_DISK_H
#define BF_DISK_H

#include "base/memory.h"

enum { LONGEST_PATH = 4096 };

// Of a file that is larger than `most`, it reads one byte more than that.
int bfi_read_disk(region *r, const char *path, size_t most, const void **bytes, size_t *size);

// The path with its links followed, and forward slashes.
int bfi_real_path(const char *path, char real[LONGEST_PATH]);

// Whether it is a pipe or a terminal, on which a load could wait for ever. This opens it.
bool bfi_can_block(const char *path);

#endif
