#include "file_tree.h"

#include "text.h"

#include <stdlib.h>
#include <string.h>

bool tree_has(const bf_encounter *encounter, const char *path) {
    bf_location place;
    return bf_encounter_locate(encounter, path, &place) == BF_OK;
}

bool tree_flag(const bf_encounter *encounter, const char *path, bool fallback) {
    const char *text = bf_encounter_lookup(encounter, path);
    bool flag = false;
    return text && text_parse_flag(text, &flag) ? flag : fallback;
}

bool tree_defines(const bf_encounter *encounter, const char *heading, const char *id) {
    char *path = heap_format("%s.%s", heading, id);
    bool is_there = *id && !strchr(id, '.') && tree_has(encounter, path);
    free(path);
    return is_there;
}

name_list tree_items(const bf_encounter *encounter, const char *path) {
    bool is_single = bf_encounter_lookup(encounter, path) || bf_encounter_key(encounter, path, 0);
    name_list paths = {.count = is_single ? 1 : (size_t)bf_encounter_count(encounter, path)};
    paths.items = heap_array(paths.count, sizeof *paths.items);
    for (size_t i = 0; i < paths.count; i++)
        paths.items[i] = is_single ? heap_format("%s", path) : heap_format("%s.%zu", path, i);
    return paths;
}

void tree_walk(const bf_encounter *encounter, const char *path, tree_visitor *visit, void *user) {
    int32_t count = bf_encounter_count(encounter, path);
    for (int32_t i = 0; i < count; i++) {
        const char *key = bf_encounter_key(encounter, path, i);
        // No path leads to such a key.
        if (key && (!*key || strchr(key, '.')))
            continue;
        char *below = key ? heap_format("%s%s%s", path, *path ? "." : "", key) : heap_format("%s.%d", path, (int)i);
        if (visit(user, below, key))
            tree_walk(encounter, below, visit, user);
        free(below);
    }
}
