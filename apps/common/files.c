#include "files.h"

#include "heap.h"
#include "paths.h"

#include <bossfight/replay.h>

#include <errno.h>
#include <fcntl.h>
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

static bool write_and_close(FILE *file, const void *bytes, size_t size) {
    // Pipes and devices cannot be synced, and say so with EINVAL.
    bool written =
        fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && (fsync(fileno(file)) == 0 || errno == EINVAL);
    return fclose(file) == 0 && written;
}

// A rename would put a plain file in the place of a pipe, a device or a link that leads to no file yet.
static bool is_written_in_place(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && !path_is_plain_file(path);
}

// A rename ignores the old file's permissions, so they are checked here and handed on.
static FILE *open_temporary(const char *temporary, const char *path) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT || !*path)
        return NULL;
    int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL, exists ? 0600 : 0666);
    if (file < 0)
        return NULL;
    // Only root can keep another user's file theirs, and some file systems have neither owners nor modes.
    if (exists && fchown(file, old.st_uid, old.st_gid) != 0 && fchown(file, (uid_t)-1, old.st_gid) != 0)
        old.st_mode &= ~(mode_t)(S_ISUID | S_ISGID);
    if (exists)
        fchmod(file, old.st_mode & 07777);
    return heap_require(fdopen(file, "wb"));
}

// With no `bytes` it does all but the rename.
static bool write_then_rename(const char *path, const void *bytes, size_t size) {
    char *real = path_resolve(path), *name = heap_format(".bossfight-%ld.tmp", (long)getpid());
    path = real ? real : path;
    char *temporary = path_beside(path, name);
    FILE *file = open_temporary(temporary, path);
    bool done =
        file && (bytes ? write_and_close(file, bytes, size) && rename(temporary, path) == 0 : fclose(file) == 0);
    int cause = errno;
    if (file && !(done && bytes))
        remove(temporary);
    free(temporary);
    free(name);
    free(real);
    errno = cause;
    return done;
}

bool file_can_replace(const char *path) {
    if (!is_written_in_place(path))
        return write_then_rename(path, NULL, 0);
    if (path_exists(path)) {
        errno = EISDIR;
        return !path_is_folder(path) && access(path, W_OK) == 0;
    }
    FILE *file = fopen(path, "ab");
    char *made = file && fclose(file) == 0 ? path_resolve(path) : NULL;
    bool can = made && remove(made) == 0;
    free(made);
    return can;
}

bool file_replace(const char *path, const void *bytes, size_t size) {
    if (!is_written_in_place(path))
        return write_then_rename(path, bytes, size);
    FILE *file = fopen(path, "wb");
    return file && write_and_close(file, bytes, size);
}
