// Keeps a scene's link to its YAML file.
//
// The script editor opens the file as a TextFile, which takes the encounter's path and its place in the resource cache.
// A scene that was saved then would embed the encounter, and one that was opened then would be given the text.
#include "nodes.h"

static value load(value path, int cache_mode) {
    return CALL(singleton("ResourceLoader"), "load", path, of_text("BossEncounter"), of_int(cache_mode));
}

enum { CACHE_MODE_IGNORE, CACHE_MODE_REUSE };

void link_replace_text(void *self) {
    value given = property(self, ENCOUNTER);
    if (is_a(given, "TextFile"))
        value_keep(&((instance *)self)->properties[ENCOUNTER], load(CALL0(given, "get_path"), CACHE_MODE_IGNORE));
}

void link_before_save(fight_node *f) {
    const encounter *resource = resource_of(f);
    if (!resource || !resource->is_file || *as_text(CALL0(object_of(resource), "get_path")))
        return;
    if (as_bool(CALL(singleton("ResourceLoader"), "has_cached", resource->file)))
        value_keep(&f->displaced, load(resource->file, CACHE_MODE_REUSE));
    CALL(object_of(resource), "take_over_path", resource->file);
}

// The script editor saves its text to that path.
void link_after_save(fight_node *f) {
    const encounter *resource = resource_of(f);
    if (resource)
        CALL(f->displaced, "take_over_path", resource->file);
    value_keep(&f->displaced, NIL);
}
