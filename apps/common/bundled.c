#include "bundled.h"

#include "locations.h"
#include "suggest.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>

static int compare_names(const void *first, const void *second) {
    return strcmp(*(char *const *)first, *(char *const *)second);
}

// The sorted stems of the files that end in `extension`, but for those of tests.
static name_list folder_list(const char *folder, const char *extension) {
    name_list list = {0};
    name_list entries = folder_entries(folder);
    for (size_t i = 0; i < entries.count; i++) {
        const char *name = entries.items[i], *dot = strrchr(name, '.');
        char *tested = arena_of_test_file(name);
        bool holds_tests = tested != NULL;
        free(tested);
        if (name[0] == '.' || !dot || strcmp(dot, extension) != 0 || holds_tests)
            continue;
        name_list_add(&list, path_stem(name));
    }
    name_list_free(&entries);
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

// In a build's own folder it stands beside the program, and otherwise beside the folder of arenas.
char *bundled_player(const char *program) {
    char *path = path_of_program(program);
    char *sources = path ? folder_in_sources(path) : NULL;
    char *folder = bundled_folder(program);
    char *page = path_beside(sources ? path : folder, "player.html");
    free(folder);
    free(sources);
    free(path);
    return page;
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
    if (!strpbrk(name, PATH_SEPARATORS) && path_exists(path))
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
