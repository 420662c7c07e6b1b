#include "arena.h"
#include "commands.h"
#include "table.h"

#include <stdlib.h>

static void add_arena(text_table *table, const char *name, const char *path) {
    bf_encounter *encounter = bf_encounter_load_file(path, NULL, NULL);
    bf_encounter_info info;
    table_add(table, name);
    table_add(table, bf_encounter_get(encounter, &info) == BF_OK ? bf_encounter_text(encounter, info.title)
                                                                 : "(does not load)");
    table_add(table, path);
    bf_encounter_free(encounter);
}

int list_command(const command_line *line) {
    static const table_column columns[] = {{"arena", false}, {"title", false}, {"file", false}};
    name_list names = bundled_names(line->program);
    if (names.count == 0)
        return command_error("found no bundled arenas; they belong in share/bossfight/arenas of this program's prefix");

    text_table table = {.columns = columns, .column_count = COUNT_OF(columns)};
    for (size_t i = 0; i < names.count; i++) {
        char *path = bundled_path(line->program, names.items[i]);
        if (path)
            add_arena(&table, names.items[i], path);
        free(path);
    }
    table_finish(&table);
    name_list_free(&names);
    return EXIT_DONE;
}
