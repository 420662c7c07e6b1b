// Lists the arenas of a folder, for tests that go through them all.
#ifndef TESTS_ARENA_FILES_H
#define TESTS_ARENA_FILES_H

#include <glob.h>
#include <stdlib.h>
#include <string.h>

// Like glob, but it leaves out the files of scenarios, such as oni.test.yaml. Free the list with globfree.
static inline int glob_arenas(const char *pattern, glob_t *found) {
    int error = glob(pattern, 0, NULL, found);
    size_t kept = 0;
    for (size_t i = 0; error == 0 && i < found->gl_pathc; i++) {
        char *path = found->gl_pathv[i];
        found->gl_pathv[i] = NULL;
        if (strstr(path, ".test.yaml"))
            free(path);
        else
            found->gl_pathv[kept++] = path;
    }
    found->gl_pathc = kept;
    return error;
}

#endif
