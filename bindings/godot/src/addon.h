// The add-on's classes, and what they all use.
#ifndef GODOT_ADDON_H
#define GODOT_ADDON_H

#include "classes.h"

#include <bossfight/bossfight.h>

extern const behaviour encounter_behaviour, loader_behaviour, exporter_behaviour, plugin_behaviour;
extern const behaviour fight_behaviour, actor_behaviour, enums_behaviour, proof_behaviour;

// The classes that a game sees. The editor has two more.
extern class_def scene_classes[];
extern const int scene_class_count;

// Values of Godot's own Error.
enum {
    OK = 0,
    ERR_UNAVAILABLE = 2,
    ERR_UNCONFIGURED = 3,
    ERR_OUT_OF_MEMORY = 6,
    ERR_FILE_UNRECOGNIZED = 15,
    ERR_INVALID_DATA = 30,
    ERR_INVALID_PARAMETER = 31,
    ERR_PARSE_ERROR = 43,
    ERR_BUSY = 44
};

enum {
    NOTIFICATION_ENTER_TREE = 10,
    NOTIFICATION_EXIT_TREE = 11,
    NOTIFICATION_INTERNAL_PROCESS = 25,
    NOTIFICATION_INTERNAL_PHYSICS_PROCESS = 26,
    NOTIFICATION_POST_ENTER_TREE = 27,
    NOTIFICATION_EDITOR_PRE_SAVE = 9001,
    NOTIFICATION_EDITOR_POST_SAVE = 9002
};

// Declares `name` and `name_count`, filled by one of the library's array functions for as long as a value lasts.
#define LIST(type, name, function, ...)                                                                                \
    int32_t name##_count = function(__VA_ARGS__, NULL, 0);                                                             \
    type *name = name##_count > 0 ? temporary((size_t)name##_count * sizeof(type)) : NULL; /* NOLINT */                \
    name##_count = name ? function(__VA_ARGS__, name, name##_count) : 0

// Prints an error that names the object, and gives `code` as a value.
value complain(const void *self, int code, const char *message);
bool in_editor(void);

// Prints a diagnostic to Godot's output, at its file and line.
void print_problem(bf_severity severity, const char *file, int32_t line, const char *message);

typedef struct encounter {
    instance base;
    bf_encounter *compiled; // NULL until a version has loaded
    int revision;           // counts the versions that have loaded
    bool is_file;           // Godot loaded it from `file`, so that is its resource path
    value errors;           // of the last attempt
    value file, root;       // as encounter_read last got them
    value sources;          // from the path of each file that it read or missed, to its bytes
} encounter;

// Reads a file and its includes. On failure only the encounter's errors change. With "" as the root, a project file can
// include any project file, and an outside file only files in its own folder.
bool encounter_read(encounter *self, const char *path, const char *root);
// Reads the file again if it or one of its includes has changed, and says whether one had.
bool encounter_refresh(encounter *self);
value encounter_bytes(const encounter *self);
// A copy for the caller to free, or NULL. `previous` and `overrides` (a PackedStringArray or NIL) are as in
// bf_load_options. What is wrong with the overrides is printed.
bf_encounter *encounter_copy(const encounter *self, const bf_encounter *previous, value overrides);

// proof.c
method_handler encounter_check;
// preview.c
method_handler encounter_preview;

#endif
