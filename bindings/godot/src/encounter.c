// BossEncounter. What it saves is the packed encounter, which needs none of the files that it came from.
#include "addon.h"

#include <string.h>

enum { PACKED };

#define PROJECT "res://"

static bool in_project(const char *path) {
    return strncmp(path, PROJECT, strlen(PROJECT)) == 0;
}

// The library normalises include paths as disk paths, so project paths are passed without their scheme.
static const char *with_scheme(const char *scheme, const char *path) {
    return strncmp(path, "std/", 4) == 0 && bf_kit_text(path) ? path : formatted("%s%s", scheme, path);
}

static int32_t read_source(void *sources, const char *path, const void **bytes, size_t *size) {
    value content = read_file(with_scheme(PROJECT, path));
    set(*(value *)sources, with_scheme(PROJECT, path), content);
    *bytes = as_bytes(content, size);
    return type_of(content) != GD_NIL;
}

static void report(encounter *self, const char *scheme, bf_diagnostics *found) {
    value errors = empty(GD_STRINGS);
    for (int32_t i = 0; i < found->count; i++) {
        const bf_diagnostic *d = &found->items[i];
        const char *file = with_scheme(scheme, d->file);
        const char *place = d->line > 0 ? formatted("%s:%d:%d", file, (int)d->line, (int)d->column) : file;
        const char *text = formatted("%s: %s", place, d->message);
        print_problem(d->severity, file, d->line, text);
        if (d->severity == BF_SEVERITY_ERROR)
            CALL(errors, "append", of_text(text));
    }
    value_keep(&self->errors, errors);
    bf_diagnostics_free(found);
}

static bool take(encounter *self, bf_encounter *fresh) {
    int32_t size = fresh ? bf_encounter_pack(fresh, NULL, 0) : 0;
    void *packed = size > 0 ? temporary((size_t)size) : NULL;
    if (!packed) {
        bf_encounter_free(fresh);
        return false;
    }
    bf_encounter_pack(fresh, packed, size);
    value_keep(&self->base.properties[PACKED], of_packed(GD_BYTES, packed, (size_t)size));
    bf_encounter_free(self->compiled);
    self->compiled = fresh;
    self->revision++;
    CALL0(object_of(self), "emit_changed");
    return true;
}

// These can include only bundled kits.
static bool compile_bytes(encounter *self, const char *name, const void *bytes, size_t size) {
    bf_diagnostics found = {0};
    bf_encounter *fresh = bf_encounter_load_memory(bytes, size, name, NULL, &found);
    report(self, "", &found);
    return take(self, fresh);
}

static const char *on_disk(const char *path) {
    return as_text(CALL(singleton("ProjectSettings"), "globalize_path", of_text(path)));
}

// Project files may be in a pack, so Godot reads them. The library reads other files itself, so that it can check where
// links lead.
bool encounter_read(encounter *self, const char *path, const char *root) {
    value sources = empty(GD_DICTIONARY);
    bf_load_options options = bf_load_defaults();
    if (in_project(path)) {
        options.reader = (bf_reader){read_source, &sources};
        options.root = formatted("./%s", *root ? root + strlen(PROJECT) : "");
    } else {
        set(sources, path, read_file(path));
        options.root = *root ? on_disk(root) : NULL;
    }
    bf_diagnostics found = {0};
    bf_encounter *fresh =
        bf_encounter_load_file(in_project(path) ? path + strlen(PROJECT) : on_disk(path), &options, &found);
    value_keep(&self->file, of_text(path));
    value_keep(&self->root, of_text(root));
    value_keep(&self->sources, sources);
    report(self, in_project(path) ? PROJECT : "", &found);
    return take(self, fresh);
}

static bool read_again(encounter *self) {
    return encounter_read(self, as_text(self->file), as_text(self->root));
}

static bool has_changed(const char *path, value before) {
    size_t old_size = 0, size = 0;
    const uint8_t *old = as_bytes(before, &old_size), *bytes = as_bytes(read_file(path), &size);
    return size != old_size || memcmp(old, bytes, size) != 0;
}

bool encounter_refresh(encounter *self) {
    value moved = CALL0(object_of(self), "get_path");
    if (self->is_file && *as_text(moved) && strcmp(as_text(moved), as_text(self->file)) != 0)
        value_keep(&self->file, moved);
    // Moving a file does not make it invalid.
    if (type_of(self->sources) == GD_NIL || type_of(read_file(as_text(self->file))) == GD_NIL)
        return false;
    value paths = CALL0(self->sources, "keys");
    for (int64_t i = 0; i < size_of(paths); i++) {
        value path = item_at(paths, of_int(i));
        if (has_changed(as_text(path), item_at(self->sources, path))) {
            read_again(self);
            return true;
        }
    }
    return false;
}

value encounter_bytes(const encounter *self) {
    return property(self, PACKED);
}

bf_encounter *encounter_copy(const encounter *self, const bf_encounter *previous, value overrides) {
    bf_load_options options = bf_load_defaults();
    options.previous = previous;
    options.override_count = (int32_t)size_of(overrides);
    const char **lines = temporary((size_t)options.override_count * sizeof *lines);
    int32_t size = bf_encounter_pack(self->compiled, NULL, 0);
    void *packed = size > 0 ? temporary((size_t)size) : NULL;
    if (!lines || !packed || bf_encounter_pack(self->compiled, packed, size) != size)
        return NULL;
    for (int32_t i = 0; i < options.override_count; i++)
        lines[i] = as_text(item_at(overrides, of_int(i)));
    options.overrides = lines;
    bf_diagnostics found = {0};
    bf_encounter *copy = bf_encounter_load_memory(packed, (size_t)size, NULL, &options, &found);
    for (int32_t i = 0; !copy && i < found.count; i++)
        complain(self, ERR_INVALID_DATA, formatted("with its level: %s", found.items[i].message));
    bf_diagnostics_free(&found);
    return copy;
}

// The editor also calls this when the file changes, with no bytes if the file has errors.
static void packed_changed(void *self) {
    size_t size = 0;
    const uint8_t *bytes = as_bytes(property(self, PACKED), &size);
    if (size > 0)
        compile_bytes(self, "packed encounter", bytes, size);
}

static value load_file(void *self, const value *arguments) {
    const char *path = as_text(arguments[0]), *root = as_text(arguments[1]);
    if (*root && in_project(root) != in_project(path))
        return complain(self, ERR_INVALID_PARAMETER,
                        "load_file: of the file and its root, only one is in " PROJECT ".");
    ((encounter *)self)->is_file = false;
    return of_int(encounter_read(self, path, root) ? OK : ERR_PARSE_ERROR);
}

static value reload(void *self, const value *arguments) {
    (void)arguments;
    if (type_of(((encounter *)self)->sources) == GD_NIL)
        return complain(self, ERR_UNCONFIGURED, "it was not loaded from an encounter file.");
    return of_int(read_again(self) ? OK : ERR_PARSE_ERROR);
}

static value parse(void *self, const value *arguments) {
    const char *text = as_text(arguments[0]);
    value_keep(&((encounter *)self)->sources, NIL);
    return of_int(compile_bytes(self, "text", text, strlen(text)) ? OK : ERR_PARSE_ERROR);
}

static value is_valid(void *self, const value *arguments) {
    (void)arguments;
    return of_bool(((encounter *)self)->compiled != NULL);
}

static value get_errors(void *self, const value *arguments) {
    (void)arguments;
    return CALL0(((encounter *)self)->errors, "duplicate");
}

static bf_encounter_info info_of(const encounter *self) {
    bf_encounter_info info = {0};
    bf_encounter_get(self->compiled, &info);
    return info;
}

static value get_tick_rate(void *self, const value *arguments) {
    (void)arguments;
    return of_int(info_of(self).tick_rate);
}

static value get_arena_size(void *self, const value *arguments) {
    (void)arguments;
    return of_vector(3, info_of(self).arena_size);
}

static value is_side_view(void *self, const value *arguments) {
    (void)arguments;
    return of_bool(info_of(self).view == BF_VIEW_SIDE);
}

// A file is at most 64 levels deep.
// NOLINTNEXTLINE(misc-no-recursion)
static value data_at(const bf_encounter *file, const char *path) {
    const char *text = bf_encounter_lookup(file, path);
    int32_t count = bf_encounter_count(file, path);
    if (text || count <= 0)
        return text ? of_text(text) : NIL;
    value result = empty(bf_encounter_key(file, path, 0) ? GD_DICTIONARY : GD_ARRAY);
    for (int32_t i = 0; i < count; i++) {
        const char *key = bf_encounter_key(file, path, i);
        value item = data_at(file, formatted("%s%s%s", path, *path ? "." : "", key ? key : formatted("%d", (int)i)));
        if (key)
            set(result, key, item);
        else
            CALL(result, "append", item);
    }
    return result;
}

static value get_data(void *self, const value *arguments) {
    value data = data_at(((encounter *)self)->compiled, as_text(arguments[0]));
    return type_of(data) == GD_NIL ? arguments[1] : data;
}

static value with_level(void *self, const value *arguments) {
    value copy = new_object("BossEncounter");
    return take(instance_of(copy, &encounter_behaviour), encounter_copy(self, NULL, arguments[0])) ? copy : NIL;
}

static value lookup(void *self, const value *arguments) {
    const char *text = bf_encounter_lookup(((encounter *)self)->compiled, as_text(arguments[0]));
    return text ? of_text(text) : arguments[1];
}

static void create(void *self) {
    value_keep(&((encounter *)self)->errors, empty(GD_STRINGS));
}

static void destroy(void *self) {
    encounter *e = self;
    bf_encounter_free(e->compiled);
    value_keep(&e->errors, NIL);
    value_keep(&e->file, NIL);
    value_keep(&e->root, NIL);
    value_keep(&e->sources, NIL);
}

static const method_def methods[] = {
    {"load_file(path: String, root: String = \"\") -> Error", load_file,
     "Reads a file, whose includes cannot leave [param root]. On an error the last good version stays."},
    {"reload() -> Error", reload, "Reads the file again."},
    {"parse(yaml: String) -> Error", parse, "Compiles a text, which can include only bundled kits."},
    {"is_valid() -> bool", is_valid, "Returns whether a version has loaded."},
    {"get_errors() -> PackedStringArray", get_errors, "Returns the errors of the last load."},
    {"get_tick_rate() -> int", get_tick_rate, "Returns the number of ticks in a second."},
    {"lookup(path: String, fallback: String = \"\") -> String", lookup,
     "Returns the text at a path such as [code]meta.hint[/code]."},
    {"get_data(path: String, fallback: Variant = null) -> Variant", get_data,
     "Returns the part of the file at this path as Dictionaries, Arrays and Strings, or [param fallback] if it is "
     "missing or empty."},
    {"get_arena_size() -> Vector3", get_arena_size,
     "Returns the arena's width, height and depth, in the file's units."},
    {"is_side_view() -> bool", is_side_view, "Returns whether the file has [code]view: side[/code]."},
    {"with_level(overrides: PackedStringArray) -> Encounter", with_level,
     "Returns a copy with these [code]PATH=VALUE[/code] overrides, or null if they are wrong."},
    {"check() -> Array", encounter_check,
     "Returns what [code]bossfight check[/code] finds, as Dictionaries with [code]is_error[/code], [code]file[/code], "
     "[code]line[/code] and [code]message[/code]."},
    {"preview(kind: StringName, attack: StringName, frame: int, dimensions: int) -> Dictionary", encounter_preview,
     "Plays an attack up to this tick, in a fight of its own. Returns [code]stage[/code], [code]frame[/code], "
     "[code]startup[/code], [code]active[/code], [code]recovery[/code] and [code]lines[/code], which maps each role to "
     "outlines round the actor's feet. It is empty if the actor cannot make that attack."},
    {0},
};

static const property_def properties[] = {
    [PACKED] = {"packed: PackedByteArray", .hidden = true, .changed = packed_changed,
                .help = "The compiled file, with its includes."},
    {0},
};

const behaviour encounter_behaviour = {
    sizeof(encounter),
    methods,
    properties,
    .create = create,
    .destroy = destroy,
    .summary = "A boss fight's YAML file, as a resource.",
    .help = "Any .yaml, .yml or .bfe file that holds the word [code]bossfight[/code] loads as one. A file with errors "
            "still loads, as an encounter that cannot start.",
};
