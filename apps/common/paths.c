#include "paths.h"

#include "heap.h"

#include <stdlib.h>
#include <string.h>

bool path_exists(const char *path) {
    return path_kind_of(path, NULL) != PATH_NOTHING;
}

bool path_is_folder(const char *path) {
    return path_kind_of(path, NULL) == PATH_FOLDER;
}

bool path_is_plain_file(const char *path) {
    return path_kind_of(path, NULL) == PATH_FILE;
}

bool path_is_within(const char *path, const char *folder) {
    char *inner = path_resolve(path);
    char *outer = path_resolve(folder);
    size_t length = outer ? strlen(outer) : 0;
    length -= length > 0 && outer[length - 1] == '/'; // as a root does
    bool within = inner && outer && strncmp(inner, outer, length) == 0 && inner[length] == '/';
    free(inner);
    free(outer);
    return within;
}

const char *path_file_name(const char *path) {
    while (strpbrk(path, PATH_SEPARATORS))
        path = strpbrk(path, PATH_SEPARATORS) + 1;
    return path;
}

char *path_stem(const char *path) {
    const char *name = path_file_name(path);
    const char *dot = strrchr(name, '.');
    return heap_format("%.*s", (int)(dot ? (size_t)(dot - name) : strlen(name)), name);
}

char *path_beside(const char *path, const char *name) {
    return heap_format("%.*s%s", (int)(path_file_name(path) - path), path, name);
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
