#include "files.h"

#include "heap.h"
#include "paths.h"

#include <bossfight/replay.h>

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void *file_read(const char *path, size_t *size) {
    struct stat status;
    *size = 0;
    if (stat(path, &status) != 0)
        return NULL;
    errno = S_ISDIR(status.st_mode) ? EISDIR : status.st_size > LARGEST_FILE ? EFBIG : EINVAL;
    FILE *file = S_ISREG(status.st_mode) && status.st_size <= LARGEST_FILE ? fopen(path, "rb") : NULL;
    if (!file)
        return NULL;
    void *bytes = heap_array((size_t)status.st_size, 1);
    *size = fread(bytes, 1, (size_t)status.st_size, file);
    fclose(file);
    return bytes;
}

bool file_is_replay(const char *path) {
    size_t size = 0;
    void *bytes = file_read(path, &size);
    bool is_replay = bytes && bf_replay_detect(bytes, size);
    free(bytes);
    return is_replay;
}

const char *file_read_problem(void) {
    return errno == EINVAL ? "it is not a plain file" : errno == EFBIG ? "it is larger than 128 MB" : strerror(errno);
}

static bool write_and_close(FILE *file, const void *bytes, size_t size) {
    // Pipes and devices cannot be synced, and say so with EINVAL.
    bool written =
        fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL);
    return fclose(file) == 0 && written;
}

static bool write_then_rename(const char *path, const void *bytes, size_t size) {
    char *temporary = heap_format("%s.%ld.tmp", path, (long)getpid());
    FILE *file = fopen(temporary, "wbx");
    bool replaced = file && write_and_close(file, bytes, size) && rename(temporary, path) == 0;
    int cause = errno;
    if (file && !replaced)
        remove(temporary);
    free(temporary);
    errno = cause;
    return replaced;
}

bool file_replace(const char *path, const void *bytes, size_t size) {
    // A rename would put a plain file in the place of a pipe, a device or a link.
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        FILE *file = fopen(path, "wb");
        return file && write_and_close(file, bytes, size);
    }
    char *linked = path_resolve(path);
    bool replaced = write_then_rename(linked ? linked : path, bytes, size);
    free(linked);
    return replaced;
}
