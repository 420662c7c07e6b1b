#include "paths.h"

#include "heap.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool path_exists(const char *path) {
    struct stat status;
    return stat(path, &status) == 0;
}

bool path_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool path_is_plain_file(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool paths_are_one_file(const char *first, const char *second) {
    struct stat a;
    struct stat b;
    return stat(first, &a) == 0 && stat(second, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

bool path_is_within(const char *path, const char *folder) {
    char *inner = path_resolve(path);
    char *outer = path_resolve(folder);
    size_t length = outer && strcmp(outer, "/") != 0 ? strlen(outer) : 0;
    bool within = inner && outer && strncmp(inner, outer, length) == 0 && inner[length] == '/';
    free(inner);
    free(outer);
    return within;
}

const char *path_file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *path_stem(const char *path) {
    const char *name = path_file_name(path);
    const char *dot = strrchr(name, '.');
    return heap_format("%.*s", (int)(dot ? (size_t)(dot - name) : strlen(name)), name);
}

char *path_beside(const char *path, const char *name) {
    return heap_format("%.*s%s", (int)(path_file_name(path) - path), path, name);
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

static const char *extension_of(const char *path) {
    const char *dot = strrchr(path_file_name(path), '.');
    return dot ? dot : path + strlen(path);
}

char *test_file_beside(const char *arena) {
    const char *extension = extension_of(arena);
    return heap_format("%.*s.test%s", (int)(extension - arena), arena,
                       strcmp(extension, ".yml") == 0 ? ".yml" : ".yaml");
}

char *arena_of_test_file(const char *path) {
    const char *extension = extension_of(path);
    size_t mark = strlen(".test");
    if ((strcmp(extension, ".yaml") != 0 && strcmp(extension, ".yml") != 0) ||
        (size_t)(extension - path_file_name(path)) <= mark || strncmp(extension - mark, ".test", mark) != 0)
        return NULL;
    return heap_format("%.*s%s", (int)(extension - mark - path), path, extension);
}
