// Makes encounter files resources, with no import step. An export holds each one packed, under the path of its YAML.
#include "addon.h"

#include <string.h>

static const char *const extensions[] = {"yaml", "yml", "bfe"};

static bool holds(const uint8_t *bytes, size_t size, const char *text, size_t length) {
    for (size_t i = 0; i + length <= size; i++) {
        if (memcmp(bytes + i, text, length) == 0)
            return true;
    }
    return false;
}

// A project may have YAML of other kinds, for other loaders. A packed encounter has this key as plain text too.
static bool is_encounter_file(value path) {
    const char *extension = as_text(CALL0(CALL0(path, "get_extension"), "to_lower"));
    bool known = false;
    for (int i = 0; i < COUNT_OF(extensions); i++)
        known = known || strcmp(extension, extensions[i]) == 0;
    size_t size = 0;
    const uint8_t *bytes = as_bytes(known ? read_file(as_text(path)) : NIL, &size);
    // The second is UTF-16, in either byte order.
    static const char narrow[] = "bossfight", wide[] = "b\0o\0s\0s\0f\0i\0g\0h\0t";
    return holds(bytes, size, narrow, sizeof narrow - 1) || holds(bytes, size, wide, sizeof wide - 1);
}

static value get_extensions(void *self, const value *arguments) {
    (void)self, (void)arguments;
    value list = empty(GD_STRINGS);
    for (int i = 0; i < COUNT_OF(extensions); i++)
        CALL(list, "append", of_text(extensions[i]));
    return list;
}

static value handles_type(void *self, const value *arguments) {
    (void)self;
    return of_bool(strcmp(as_text(arguments[0]), "BossEncounter") == 0 ||
                   strcmp(as_text(arguments[0]), "Resource") == 0);
}

static value get_resource_type(void *self, const value *arguments) {
    (void)self;
    return of_text(is_encounter_file(arguments[0]) ? "BossEncounter" : "");
}

// A file with errors still gives a resource. Otherwise a scene that uses it would not open, or would lose it.
static value load(void *self, const value *arguments) {
    (void)self;
    if (!is_encounter_file(arguments[0]))
        return of_int(ERR_FILE_UNRECOGNIZED);
    value resource = new_object("BossEncounter");
    encounter *loaded = instance_of(resource, &encounter_behaviour);
    if (!loaded)
        return of_int(ERR_OUT_OF_MEMORY);
    loaded->is_file = true;
    encounter_read(loaded, as_text(arguments[0]), "");
    // See editor/link_keeper.gd. A load may be on any thread.
    value keeper = CALL(singleton("Engine"), "get_meta", of_name("_bossfight_link_keeper"), of_bool(false));
    if (as_object(keeper))
        CALL(keeper, "call_deferred", of_name("watch"), of_int((int64_t)loaded->base.id), arguments[0]);
    return resource;
}

static const method_def loader_methods[] = {
    {"virtual _get_recognized_extensions() -> PackedStringArray", get_extensions, NULL},
    {"virtual _handles_type(type: StringName) -> bool", handles_type, NULL},
    {"virtual _get_resource_type(path: String) -> String", get_resource_type, NULL},
    {"virtual _load(path: String) -> Variant", load, NULL},
    {0},
};

const behaviour loader_behaviour = {sizeof(instance), .methods = loader_methods};

static value get_name(void *self, const value *arguments) {
    (void)self, (void)arguments;
    return of_text("Bossfight");
}

// A file that does not load is exported unchanged. Other files may include it, and otherwise the game reports its
// errors.
static value export_file(void *self, const value *arguments) {
    if (strcmp(as_text(arguments[1]), "BossEncounter") != 0)
        return NIL;
    encounter *loaded = instance_of(load(self, arguments), &encounter_behaviour);
    if (loaded && loaded->compiled) {
        CALL(object_of(self), "add_file", arguments[0], encounter_bytes(loaded), of_bool(false));
        CALL0(object_of(self), "skip");
    }
    return NIL;
}

static const method_def exporter_methods[] = {
    {"virtual _get_name() -> String", get_name, NULL},
    {"virtual _export_file(path: String, type: String)", export_file, NULL},
    {0},
};

const behaviour exporter_behaviour = {sizeof(instance), .methods = exporter_methods};

typedef struct plugin {
    instance base;
    value exporter;
} plugin;

// The inspector's buttons and the debugger's panel are scripts, which need Godot 4.4.
static void add_tools(value editor_plugin) {
    value version = get(CALL0(singleton("Engine"), "get_version_info"), "hex");
    if (as_int(version) < 0x040400)
        return;
    value script = CALL(singleton("ResourceLoader"), "load", of_text("res://addons/bossfight/editor/tools.gd"));
    if (as_object(script))
        CALL(editor_plugin, "add_child", CALL0(script, "new"));
}

static void notify_plugin(void *self, int32_t what) {
    plugin *p = self;
    if (what == NOTIFICATION_ENTER_TREE) {
        value_keep(&p->exporter, new_object("BossEncounterExporter"));
        CALL(object_of(self), "add_export_plugin", p->exporter);
        add_tools(object_of(self));
    } else if (what == NOTIFICATION_EXIT_TREE) {
        CALL(object_of(self), "remove_export_plugin", p->exporter);
        value_keep(&p->exporter, NIL);
    }
}

const behaviour plugin_behaviour = {sizeof(plugin), .notify = notify_plugin};
