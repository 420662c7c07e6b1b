#include "system.h"

#include "heap.h"
#include "paths.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { WAIT_FOR_WRITER = 700 /* ms */ };

path_kind path_kind_of(const char *path, uint64_t *size) {
    struct stat status;
    if (stat(path, &status) != 0)
        return PATH_NOTHING;
    if (size)
        *size = (uint64_t)status.st_size;
    if (S_ISREG(status.st_mode))
        return PATH_FILE;
    return S_ISDIR(status.st_mode) ? PATH_FOLDER : PATH_OTHER;
}

bool path_is_absolute(const char *path) {
    return *path == '/';
}

bool paths_are_one_file(const char *first, const char *second) {
    struct stat a;
    struct stat b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

char *path_make_temporary(void) {
    const char *folder = getenv("TMPDIR");
    char *path = heap_format("%s/bossfight-XXXXXX", folder && *folder ? folder : "/tmp");
    int file = mkstemp(path);
    if (file >= 0 && close(file) == 0)
        return path;
    free(path);
    return NULL;
}

char *path_resolve(const char *path) {
    return realpath(path, NULL);
}

static char *search_for_program(const char *name) {
    char *found = NULL;
    for (const char *folders = getenv("PATH"); folders && *folders && !found;) {
        size_t length = strcspn(folders, ":");
        char *candidate = heap_format("%.*s/%s", (int)length, folders, name);
        if (access(candidate, X_OK) == 0 && !path_is_folder(candidate))
            found = path_resolve(candidate);
        free(candidate);
        folders += length + (folders[length] == ':');
    }
    return found;
}

char *path_of_program(const char *started_as) {
    char *path = path_resolve("/proc/self/exe");
    if (path)
        return path;
    return strchr(started_as, '/') ? path_resolve(started_as) : search_for_program(started_as);
}

name_list folder_entries(const char *folder) {
    name_list list = {0};
    DIR *entries = opendir(folder);
    if (!entries)
        return list;
    for (const struct dirent *entry = readdir(entries); entry; entry = readdir(entries)) {
        name_list_add(&list, heap_format("%s", entry->d_name));
    }
    closedir(entries);
    return list;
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
    // In a container every run can have the same process id, and a run that was killed leaves its file behind.
    char *name = heap_format(".bossfight-%ld-%.0f.tmp", (long)getpid(), seconds_now() * 1e9);
    char *real = path_resolve(path);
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

// A pipe that has a writer may take its time.
FILE *file_open_input(const char *path, bool *is_silent) {
    int file = open(path, O_RDONLY | O_NONBLOCK);
    if (file < 0)
        return NULL;
    struct stat status;
    *is_silent = fstat(file, &status) == 0 && S_ISFIFO(status.st_mode) &&
                 poll(&(struct pollfd){.fd = file, .events = POLLIN}, 1, WAIT_FOR_WRITER) == 0;
    fcntl(file, F_SETFL, fcntl(file, F_GETFL) & ~O_NONBLOCK);
    return heap_require(fdopen(file, "rb"));
}

void memory_file_open(memory_file *file) {
    *file = (memory_file){0};
    file->out = heap_require(open_memstream(&file->text, &file->size));
}

void memory_file_close(memory_file *file) {
    bool is_whole = !ferror(file->out);
    heap_require(fclose(file->out) == 0 && is_whole ? file->text : NULL);
}
