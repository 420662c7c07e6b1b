#include "arena.h"

#include "fight_options.h"
#include "locations.h"
#include "suggest.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>

// The build leaves a note beside the program that points into the sources. It is never installed.
static char *folder_in_sources(const char *program) {
    char *note = path_beside(program, ARENAS_NOTE);
    const char *why = NULL;
    char *folder = text_read_file(note, &why);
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

static char *bundled_folder(const command_line *line) {
    char *program = path_of_program(line->program);
    char *folder = program ? folder_in_sources(program) : NULL;
    if (program && !folder)
        folder = folder_in_prefix(program);
    free(program);
    return folder ? folder : heap_format("%s", ARENAS_AS_CONFIGURED);
}

name_list arena_names(const command_line *line) {
    char *folder = bundled_folder(line);
    name_list names = folder_list(folder, ".yaml");
    free(folder);
    return names;
}

char *arena_bundled_path(const command_line *line, const char *name) {
    char *folder = bundled_folder(line);
    char *path = heap_format("%s/%s.yaml", folder, name);
    free(folder);
    if (!strchr(name, '/') && path_exists(path))
        return path;
    free(path);
    return NULL;
}

static char *locate(const command_line *line, const char *name) {
    bool is_file = path_exists(name) && !path_is_folder(name);
    char *bundled = is_file ? NULL : arena_bundled_path(line, name);
    return bundled ? bundled : heap_format("%s", name);
}

static void suggest_bundled(const command_line *line, const char *name) {
    char *stem = path_stem(name);
    name_list names = arena_names(line);
    suggestion search = suggest_for(stem);
    for (size_t i = 0; i < names.count; i++)
        suggest_offer(&search, names.items[i]);
    char *advice = suggest_finish(&search, "bundled arenas");
    command_error("'%s' is neither a file nor a bundled arena%s", name, advice);
    free(advice);
    name_list_free(&names);
    free(stem);
}

bool arena_open(loaded_arena *arena, const command_line *line, const char *name) {
    *arena = (loaded_arena){.path = locate(line, name)};
    bf_load_options options = bf_load_defaults();
    options.overrides = line->values[OPTION_SET].items;
    options.override_count = (int32_t)line->values[OPTION_SET].count;
    arena->encounter = bf_encounter_load_file(arena->path, &options, &arena->diagnostics);

    if (!arena->encounter && !strchr(arena->path, '/') && !path_exists(arena->path)) {
        suggest_bundled(line, name);
        return false;
    }
    for (int32_t i = 0; i < arena->diagnostics.count; i++)
        text_print_diagnostic(stderr, &arena->diagnostics.items[i]);
    if (!arena->encounter)
        return false;

    arena->params = heap_array(line->values[OPTION_PARAM].count, sizeof *arena->params);
    return fight_options_read(&arena->fight_options, arena->params, line, arena->encounter);
}

void arena_close(loaded_arena *arena) {
    free(arena->params);
    bf_diagnostics_free(&arena->diagnostics);
    bf_encounter_free(arena->encounter);
    free(arena->path);
}

int with_arena(const command_line *line, int (*run)(const command_line *line, const loaded_arena *arena)) {
    loaded_arena arena;
    int status = arena_open(&arena, line, line->operands.items[0]) ? run(line, &arena) : EXIT_BAD_INPUT;
    arena_close(&arena);
    return status;
}
