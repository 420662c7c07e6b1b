// The steps of a level's import, whichever editor made it.
#include "formats.h"
#include "level.h"

static char *import_level(source *s, json_t *root, const command_line *line, void (*read)(level *, json_t *)) {
    level l = {.source = s,
               .wanted_level = option_text(line, OPTION_LEVEL),
               .wanted_layers = line->values[OPTION_LAYER],
               .point_counts = json_object()};
    char *yaml = NULL;
    if (choices_read(&l.choices, s, line, kind_names, KIND_COUNT)) {
        read(&l, root);
        level_check_names(&l);
        level_check_room(&l);
        yaml = s->failed ? NULL : level_write(&l);
    }
    level_free(&l);
    return yaml;
}

char *import_tiled(source *s, json_t *root, const command_line *line) {
    return import_level(s, root, line, tiled_read);
}

char *import_ldtk(source *s, json_t *root, const command_line *line) {
    return import_level(s, root, line, ldtk_read);
}
