#include "bundled.h"

#include "locations.h"
#include "suggest.h"
#include "text.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

static char *path_of_program(const char *started_as) {
    char *path = path_resolve("/proc/self/exe");
    if (path)
        return path;
    return strchr(started_as, '/') ? path_resolve(started_as) : search_for_program(started_as);
}

static int compare_names(const void *first, const void *second) {
    return strcmp(*(char *const *)first, *(char *const *)second);
}

// The sorted stems of the files that end in `extension`, but for those of tests.
static name_list folder_list(const char *folder, const char *extension) {
    name_list list = {0};
    DIR *entries = opendir(folder);
    if (!entries)
        return list;
    for (const struct dirent *entry = readdir(entries); entry; entry = readdir(entries)) {
        const char *dot = strrchr(entry->d_name, '.');
        char *tested = arena_of_test_file(entry->d_name);
        bool holds_tests = tested != NULL;
        free(tested);
        if (entry->d_name[0] == '.' || !dot || strcmp(dot, extension) != 0 || holds_tests)
            continue;
        list.items = heap_grow(list.items, list.count, sizeof *list.items);
        list.items[list.count++] = path_stem(entry->d_name);
    }
    closedir(entries);
    if (list.count > 0)
        qsort(list.items, list.count, sizeof *list.items, compare_names);
    return list;
}

// The build leaves a note beside the program that points into the sources. It is never installed.
static char *folder_in_sources(const char *program) {
    char *note = path_beside(program, ARENAS_NOTE);
    char *folder = text_read_file(note, NULL);
    free(note);
    if (folder)
        folder[strcspn(folder, "\r\n")] = '\0';
    return folder;
}

static char *folder_in_prefix(const char *program) {
    char *path = path_beside(program, ARENAS_FROM_PROGRAM);
    char *folder = path_resolve(path);
    free(path);
    return folder;
}

static char *bundled_folder(const char *started_as) {
    char *program = path_of_program(started_as);
    char *folder = program ? folder_in_sources(program) : NULL;
    if (program && !folder)
        folder = folder_in_prefix(program);
    free(program);
    return folder ? folder : heap_format("%s", ARENAS_AS_CONFIGURED);
}

name_list bundled_names(const char *program) {
    char *folder = bundled_folder(program);
    name_list names = folder_list(folder, ".yaml");
    free(folder);
    return names;
}

char *bundled_path(const char *program, const char *name) {
    char *folder = bundled_folder(program);
    char *path = heap_format("%s/%s.yaml", folder, name);
    free(folder);
    if (!strchr(name, '/') && path_exists(path))
        return path;
    free(path);
    return NULL;
}

char *bundled_locate(const char *program, const char *name) {
    bool is_file = path_exists(name) && !path_is_folder(name);
    char *bundled = is_file ? NULL : bundled_path(program, name);
    return bundled ? bundled : heap_format("%s", name);
}

char *bundled_error_text(const char *program, const char *name) {
    char *stem = path_stem(name);
    name_list names = bundled_names(program);
    suggestion search = suggest_for(stem);
    for (size_t i = 0; i < names.count; i++)
        suggest_offer(&search, names.items[i]);
    char *advice = suggest_finish(&search, "bundled arenas");
    char *message = heap_format("'%s' is neither a file nor a bundled arena%s", name, advice);
    free(advice);
    name_list_free(&names);
    free(stem);
    return message;
}

void bundled_look_for_sources(source_lines *lines, const char *program, const char *path) {
    char *folder = bundled_folder(program);
    heap_append(&folder, "/");
    source_lines_look_beside(lines, path);
    source_lines_look_beside(lines, folder);
    free(folder);
}
