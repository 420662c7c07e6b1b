// Names what a Tiled map says that the import has no use for.
#include "tiled.h"

#include <string.h>

static void note_properties(source *s, const json_t *holder, bool has_kind) {
    json_t *properties = json_object_get(holder, "properties"), *property = NULL;
    const char *name = NULL;
    FOR_EACH_ITEM (s, property, properties) {
        if (!has_kind || !tiled_property_gives_kind(s, property))
            source_pass_over(s, property, "", source_text(property, "name"));
    }
    // Before Tiled 1.2, JSON had them by name.
    json_object_foreach (properties, name, property)
        source_pass_over(s, holder, "", name);
}

// `member` is the key that the node, or its list, is under.
static void find_properties(source *s, json_t *node, const char *member) {
    const char *key = NULL;
    json_t *child = NULL;
    note_properties(s, node,
                    strcmp(member, "layers") == 0 || strcmp(member, "tiles") == 0 || strcmp(member, "objects") == 0 ||
                        strcmp(member, "object") == 0);
    FOR_EACH_ITEM (s, child, node)
        find_properties(s, child, member);
    json_object_foreach (node, key, child) {
        if (strcmp(key, "properties") != 0 && strcmp(key, "data") != 0)
            find_properties(s, child, key);
    }
}

static void note_animations(source *s, const json_t *set) {
    const json_t *tile = NULL;
    FOR_EACH_ITEM (s, tile, json_object_get(set, "tiles")) {
        if (json_object_get(tile, "animation"))
            source_pass_over(s, tile, "", source_text(set, "name"));
    }
}

void tiled_name_unread(source *s) {
    const json_t *set = NULL;
    for (size_t i = 0; i < s->file_count && !s->failed; i++)
        find_properties(s, s->files[i].root, "");
    source_warn_unread(s, "these custom properties");
    for (size_t i = 0; i < s->file_count; i++) {
        note_animations(s, s->files[i].root);
        FOR_EACH_ITEM (s, set, json_object_get(s->files[i].root, "tilesets"))
            note_animations(s, set);
    }
    source_warn_unread(s, "the animations of these tilesets");
}
