// Preloaded into Godot, it counts each thread's allocations: the engine's, the add-on's and the library's.
//
// A script reads the count and the bytes from the environment, as ALLOCATIONS and ALLOCATED_BYTES. It needs glibc.
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-inconsistent-declaration-*)
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef __GLIBC__
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);

static _Thread_local size_t allocations, bytes;

static void note(size_t size) {
    allocations++;
    bytes += size;
}

void *malloc(size_t size) {
    note(size);
    return __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    note(count * size);
    return __libc_calloc(count, size);
}

void *realloc(void *memory, size_t size) {
    note(size);
    return __libc_realloc(memory, size);
}

char *getenv(const char *name) {
    static _Thread_local char text[32];
    if (strcmp(name, "ALLOCATIONS") == 0 || strcmp(name, "ALLOCATED_BYTES") == 0) {
        snprintf(text, sizeof text, "%020zu", strcmp(name, "ALLOCATIONS") == 0 ? allocations : bytes);
        return text;
    }
    size_t length = strlen(name);
    for (char **each = environ; each && *each; each++) {
        if (strncmp(*each, name, length) == 0 && (*each)[length] == '=')
            return *each + length + 1;
    }
    return NULL;
}

// With RTLD_DEEPBIND, an extension would go straight to the C library's malloc.
void *dlopen(const char *path, int flags) {
    void *(*next)(const char *, int) = NULL;
    void *found = dlsym(RTLD_NEXT, "dlopen");
    memcpy(&next, &found, sizeof next);
    return next(path, flags & ~RTLD_DEEPBIND);
}
#endif
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-inconsistent-declaration-*)
