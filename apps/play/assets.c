#include "assets.h"

#include "look.h"
#include "paths.h"

#include <stdlib.h>
#include <string.h>

// A value from a replay, a kit or --set has no folder of its own, and takes the arena's.
static const char *file_that_names(const struct source_state *source_state, const char *key) {
    bf_location place;
    bool has_folder = bf_encounter_locate(source_state->encounter, key, &place) == BF_OK &&
                      strpbrk(place.file, PATH_SEPARATORS) && path_is_plain_file(place.file);
    return has_folder ? place.file : source_state->path;
}

char *asset_locate(const struct source_state *source_state, const char *key, struct phrase *problem) {
    *problem = phrase_format("the arena has no folder on this machine");
    if (!source_state->path)
        return NULL;
    char *name = heap_format("%s", look_text(source_state->encounter, key));
    for (char *slash = strchr(name, '\\'); slash; slash = strchr(slash, '\\'))
        *slash = '/';
    char *path =
        path_is_absolute(name) ? heap_format("%s", name) : path_beside(file_that_names(source_state, key), name);
    char *folder = path_beside(source_state->path, ".");
    bool found = path_is_within(path, source_state->root ? source_state->root : folder);
    *problem = phrase_format(path_exists(path) ? "it is outside the arena's folder; --root widens that"
                                               : "there is no such file");
    free(folder);
    free(name);
    if (found)
        return path;
    free(path);
    return NULL;
}

struct phrase asset_warning(const bf_encounter *encounter, const char *key, const char *message) {
    bf_location place = {"", 0, 0};
    bf_encounter_locate(encounter, key, &place);
    return phrase_format("%s:%d:%d: warning: %s", path_file_name(place.file), place.line, place.column, message);
}
