// The one symbol that the extension exports.
#include "addon.h"
#include "reuse.h"

#include <stdio.h>
#include <string.h>

#ifdef _WIN32
#define ENTRY_POINT __declspec(dllexport)
#else
#define ENTRY_POINT __attribute__((visibility("default")))
#endif

gd_interface gd;

class_def scene_classes[] = {
    {"BossFight", "Object", .is = &enums_behaviour},
    {"BossEncounter", "Resource", .is = &encounter_behaviour},
    {"BossEncounterLoader", "ResourceFormatLoader", .is = &loader_behaviour},
    {"BossProof", "RefCounted", .is = &proof_behaviour},
    {"BossActor2D", "Node2D", &actor_behaviour, .dimensions = 2},
    {"BossActor3D", "Node3D", &actor_behaviour, .dimensions = 3},
    {"BossFight2D", "Node2D", &fight_behaviour, .dimensions = 2},
    {"BossFight3D", "Node3D", &fight_behaviour, .dimensions = 3},
};
const int scene_class_count = COUNT_OF(scene_classes);

static class_def editor_classes[] = {
    {"BossEncounterExporter", "EditorExportPlugin", .is = &exporter_behaviour},
    {"BossEditorPlugin", "EditorPlugin", .is = &plugin_behaviour},
};

static value loader;

value complain(const void *self, int code, const char *message) {
    value object = object_of(self);
    const char *name = as_text(CALL0(object, is_a(object, "Node") ? "get_name" : "get_path"));
    const char *class_name = ((const instance *)self)->def->name;
    gd.print_error(formatted("%s \"%s\": %s", class_name, name, message), class_name, "bossfight", 0, 0);
    return of_int(code);
}

void print_problem(bf_severity severity, const char *file, int32_t line, const char *message) {
    (severity == BF_SEVERITY_ERROR ? gd.print_error : gd.print_warning)(message, "BossEncounter", file, line, 1);
}

bool in_editor(void) {
    return as_bool(CALL0(singleton("Engine"), "is_editor_hint"));
}

static void enter(void *user, gd_level level) {
    (void)user;
    size_t mark = values_mark();
    if (level == GD_LEVEL_SCENE) {
        reuse_begin();
        for (int i = 0; i < COUNT_OF(scene_classes); i++)
            register_class(&scene_classes[i]);
        value_keep(&loader, new_object("BossEncounterLoader"));
        CALL(singleton("ResourceLoader"), "add_resource_format_loader", loader);
    } else if (level == GD_LEVEL_EDITOR) {
        for (int i = 0; i < COUNT_OF(editor_classes); i++)
            register_class(&editor_classes[i]);
        for (int i = 0; gd.load_help && i < COUNT_OF(scene_classes); i++)
            publish_help(&scene_classes[i]);
        gd.editor_add_plugin(native_name("BossEditorPlugin"));
    }
    values_drop(mark);
}

static void leave(void *user, gd_level level) {
    (void)user;
    size_t mark = values_mark();
    if (level == GD_LEVEL_EDITOR) {
        gd.editor_remove_plugin(native_name("BossEditorPlugin"));
        for (int i = COUNT_OF(editor_classes) - 1; i >= 0; i--)
            unregister_class(&editor_classes[i]);
    } else if (level == GD_LEVEL_SCENE) {
        CALL(singleton("ResourceLoader"), "remove_resource_format_loader", loader);
        value_keep(&loader, NIL);
        for (int i = COUNT_OF(scene_classes) - 1; i >= 0; i--)
            unregister_class(&scene_classes[i]);
    }
    values_drop(mark);
    if (level == GD_LEVEL_SCENE)
        reuse_end();
}

#define NAME_AND_PLACE(result, name, parameters) {#name, &gd.name},

// Returns the name of a function that this Godot lacks, or NULL.
static const char *look_up_functions(gd_lookup lookup) {
    static const struct {
        const char *name;
        void *place;
    } functions[] = {GD_FUNCTIONS(NAME_AND_PLACE)};
    for (int i = 0; i < COUNT_OF(functions); i++) {
        gd_function found = lookup(functions[i].name);
        memcpy(functions[i].place, &found, sizeof found);
        if (!found)
            return functions[i].name;
    }
    gd.load_help = (void (*)(const char *))lookup("editor_help_load_xml_from_utf8_chars");
    return values_prepare() ? NULL : "is_instance_valid";
}

static bool has_single_precision(void) {
    size_t mark = values_mark();
    const float probe[4] = {1, 2};
    bool single = as_float(get(from_native(GD_VECTOR2, probe), "y")) == 2;
    values_drop(mark);
    return single;
}

ENTRY_POINT uint8_t bossfight_godot_entry(gd_lookup lookup, void *library, gd_startup *startup);

uint8_t bossfight_godot_entry(gd_lookup lookup, void *library, gd_startup *startup) {
    char refusal[128] = "Bossfight needs a single-precision build of Godot.";
    gd.library = library;
    const char *missing = look_up_functions(lookup);
    if (missing)
        snprintf(refusal, sizeof refusal, "Bossfight needs Godot 4.2 or later: this one has no %s.", missing);
    if (missing || !has_single_precision()) {
        if (gd.print_error)
            gd.print_error(refusal, __func__, "bossfight", 0, 1);
        return 0;
    }
    *startup = (gd_startup){GD_LEVEL_SCENE, NULL, enter, leave};
    return 1;
}
