#include "arena.h"

#include "fight_options.h"
#include "files.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>

bf_load_options arena_load_options(const command_line *line) {
    bf_load_options options = bf_load_defaults();
    options.root = option_text(line, OPTION_ROOT);
    options.overrides = line->values[OPTION_SET].items;
    options.override_count = (int32_t)line->values[OPTION_SET].count;
    return options;
}

bf_encounter *arena_load_with(const char *path, const command_line *line, const char *const *changes, int32_t count,
                              bf_diagnostics *diagnostics) {
    const word_list *sets = &line->values[OPTION_SET];
    const char **overrides = heap_array(sets->count + (size_t)count, sizeof *overrides);
    for (size_t i = 0; i < sets->count + (size_t)count; i++)
        overrides[i] = i < sets->count ? sets->items[i] : changes[i - sets->count];
    bf_load_options options = arena_load_options(line);
    options.overrides = overrides;
    options.override_count += count;
    bf_encounter *encounter = bf_encounter_load_file(path, &options, diagnostics);
    free(overrides);
    return encounter;
}

bool arena_open_changed(loaded_arena *arena, const command_line *line, const char *name, const char *change) {
    *arena = (loaded_arena){.path = bundled_locate(line->program, name)};
    const char *root = option_text(line, OPTION_ROOT);
    if (root && !path_is_folder(root))
        return command_refuse("--root takes a folder, and '%s' is not one", root);
    arena->encounter = arena_load_with(arena->path, line, &change, change != NULL, &arena->diagnostics);
    if (!arena->encounter && !strpbrk(arena->path, PATH_SEPARATORS) && !path_exists(arena->path)) {
        char *message = bundled_error_text(line->program, name);
        command_error("%s", message);
        free(message);
        return false;
    }
    if (!arena->encounter && file_is_replay(arena->path))
        return command_refuse("'%s' is a replay, not an arena; 'bossfight replay' plays it", name);
    for (int32_t i = 0; i < arena->diagnostics.count; i++)
        text_print_diagnostic(stderr, &arena->diagnostics.items[i]);
    if (!arena->encounter)
        return false;

    arena->params = heap_array(line->values[OPTION_PARAM].count, sizeof *arena->params);
    return fight_options_read(&arena->fight_options, arena->params, line, arena->encounter);
}

bool arena_open(loaded_arena *arena, const command_line *line, const char *name) {
    return arena_open_changed(arena, line, name, NULL);
}

bool arena_is_playable(const loaded_arena *arena) {
    char *tested = bf_encounter_count(arena->encounter, "actors") == 0 ? arena_of_test_file(arena->path) : NULL;
    bool is_playable = !tested || command_refuse("'%s' holds tests; their arena is '%s'", arena->path, tested);
    free(tested);
    return is_playable;
}

const char *arena_title(const loaded_arena *arena) {
    const char *title = bf_encounter_lookup(arena->encounter, "title");
    return title && *title ? title : path_file_name(arena->path);
}

bool arena_allows_output(const loaded_arena *arena, const command_line *line, option_id option, output_kind kind) {
    const char *path = option_text(line, option), *script = option_text(line, OPTION_INPUT);
    if (!path || strcmp(path, "-") == 0)
        return true;
    struct file_watch sources = {0};
    if (arena->path)
        file_watch_start(&sources, arena->path, arena_load_options(line));
    const char *problem = script && paths_are_one_file(path, strcmp(script, "-") == 0 ? STANDARD_INPUT : script)
                              ? "it is the script itself"
                              : output_problem(path, kind, &sources);
    file_watch_free(&sources);
    return !problem || command_refuse("cannot write '%s': %s", path, problem);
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
