#include "files.h"

#include "heap.h"
#include "paths.h"

#include <bossfight/replay.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *file_read(const char *path, size_t *size) {
    uint64_t stated = 0;
    path_kind kind = path_kind_of(path, &stated);
    *size = 0;
    if (kind == PATH_NOTHING)
        return NULL;
    errno = kind == PATH_FOLDER ? EISDIR : stated > LARGEST_FILE ? EFBIG : EINVAL;
    FILE *file = kind == PATH_FILE && stated <= LARGEST_FILE ? fopen(path, "rb") : NULL;
    if (!file)
        return NULL;
    void *bytes = heap_array((size_t)stated, 1);
    *size = fread(bytes, 1, (size_t)stated, file);
    fclose(file);
    return bytes;
}

bool file_is_replay(const char *path) {
    char start[64];
    FILE *file = path_is_plain_file(path) ? fopen(path, "rb") : NULL;
    if (!file)
        return false;
    size_t size = fread(start, 1, sizeof start, file);
    fclose(file);
    return bf_replay_detect(start, size);
}

const char *file_read_problem(void) {
    return errno == EINVAL ? "it is not a plain file" : errno == EFBIG ? "it is larger than 1 GB" : strerror(errno);
}
