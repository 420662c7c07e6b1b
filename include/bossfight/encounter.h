// An encounter is a compiled file. It never changes, and must outlive the fights made from it.
#ifndef BOSSFIGHT_ENCOUNTER_H
#define BOSSFIGHT_ENCOUNTER_H

#include "diagnostics.h"

// How a load reads files, for hosts that keep theirs in packs. `read` gets an include's path, already joined to the
// folder of the file that names it, with forward slashes. It returns 1 and sets `bytes` and `size`, or returns 0 if
// there is no such file. The bytes need only last until the next `read`, or the end of the load.
typedef struct bf_reader {
    int32_t (*read)(void *user, const char *path, const void **bytes, size_t *size);
    void *user;
} bf_reader;

typedef struct bf_load_options {
    uint32_t size; // set by bf_load_defaults
    int32_t override_count;
    const char *const *overrides; // each is "PATH=VALUE", such as "attacks.slam.startup=30"; VALUE is YAML
    bf_reader reader;             // unset: bf_encounter_load_file reads the disk, and other loads only bundled kits
    bf_allocator allocator;
    // For a reload: each of this encounter's words keeps its bf_name. It is needed only during the load.
    const bf_encounter *previous;
    // The folder that includes cannot leave, by "..", an absolute path or a link; NULL is that of the loaded file.
    // With a reader only the paths are compared, so spell it as the file's name is spelt.
    const char *root;
    uint64_t reserved[8];
} bf_load_options;

// The options that NULL stands for.
BF_API bf_load_options bf_load_defaults(void);

// Loads YAML or a packed encounter. On failure it returns NULL, with at least one error in `diagnostics`.
// `options` and `diagnostics` may be NULL.
BF_API bf_encounter *bf_encounter_load_file(const char *path, const bf_load_options *options,
                                            bf_diagnostics *diagnostics);

// The same from bytes, which are not kept. `name` stands for the file in diagnostics and includes; it may be NULL.
BF_API bf_encounter *bf_encounter_load_memory(const void *bytes, size_t size, const char *name,
                                              const bf_load_options *options, bf_diagnostics *diagnostics);

// The encounter as it plays with no game around it, for bots and analysis: nothing is the host's, and an actor with a
// `stand_in` extends that kind. NULL, with an error, if a player is the host's and names none.
BF_API bf_encounter *bf_encounter_stand_alone(const bf_encounter *encounter, bf_diagnostics *diagnostics);

// Frees the encounter and all text that was read from it. Harmless on NULL.
BF_API void bf_encounter_free(bf_encounter *encounter);

// Writes the encounter, with its includes, kits and overrides resolved, as bytes that load without libyaml.
// Returns their size, and writes nothing if that is more than `capacity`.
BF_API int32_t bf_encounter_pack(const bf_encounter *encounter, void *bytes, int32_t capacity);

// Sets `name` to the number for a word. BF_ERROR_NAME if the encounter does not have that word. Even on an error it
// sets `name`, to a number that every command refuses and no event has, so a misspelt word never passes for "none".
BF_API bf_error bf_encounter_find(const bf_encounter *encounter, const char *text, bf_name *name);

// The number for a word that the encounter may lack, or else 0. Where 0 means "none", use bf_encounter_find.
BF_API bf_name bf_encounter_name(const bf_encounter *encounter, const char *text);

// The word for a number; "" for 0 or an unknown one. It lasts as long as the encounter.
BF_API const char *bf_encounter_text(const bf_encounter *encounter, bf_name name);

// The plane in which the fight is played.
typedef enum bf_view {
    BF_VIEW_TOP, // the fight is on the X-Z floor
    BF_VIEW_SIDE // the fight is in the X-Y plane, and actors face 90 or 270
} bf_view;

// What holds for a whole encounter.
typedef struct bf_encounter_info {
    bf_name title;
    int32_t tick_rate; // ticks a second
    bf_view view;
    bf_vec3 arena_size;   // centred on the origin in X and Z, with its floor at Y = 0
    int32_t party;        // how many players it is meant for
    uint64_t fingerprint; // a hash of its content but `meta`, `expect` and `tests`, the same on any machine
    float tile_size;      // 0 if the arena has no grid
    uint32_t reserved[7];
} bf_encounter_info;

// Fills `info` with what holds for the whole encounter.
BF_API bf_error bf_encounter_get(const bf_encounter *encounter, bf_encounter_info *info);

// The least and the most that a value can be over all levels and rolls, with parameters at their defaults.
typedef struct bf_span {
    int32_t known; // 0 if it depends on the running fight, or is not given
    double least, most;
} bf_span;

// An attack's frame data.
typedef struct bf_attack_info {
    bf_name id;
    bf_name name;     // for people; the id if the file gives none
    bf_name response; // "deflect", "block", "dodge", "jump", "reposition" or 0
    bf_name signal;   // of its first telegraph, or 0
    bf_name file;     // where it is defined
    int32_t line;
    int32_t unblockable;
    int32_t hitbox_count;
    bf_span startup, active, recovery, lead, cooldown; // in ticks
    bf_span damage;
    uint32_t reserved[8];
} bf_attack_info;

// The frame data of every attack, in the order of their ids.
BF_API int32_t bf_encounter_attacks(const bf_encounter *encounter, bf_attack_info *items, int32_t capacity);

// Reads the file as it stands after includes, overrides and `extends`; this is how a host gets at `meta`.
// A path is keys and list positions (from 0) joined by dots: "actors.knight.phases.0.meta.color".
// Returns the text there, which lasts as long as the encounter, or NULL if there is none or it is a list or mapping.
BF_API const char *bf_encounter_lookup(const bf_encounter *encounter, const char *path);

// How many entries the list or mapping at `path` has; 0 for anything else. The path "" is the whole file.
BF_API int32_t bf_encounter_count(const bf_encounter *encounter, const char *path);

// The key of entry `index` of the mapping at `path`, in sorted order, or NULL if there is none.
BF_API const char *bf_encounter_key(const bf_encounter *encounter, const char *path, int32_t index);

// A place in one of an encounter's files.
typedef struct bf_place {
    const char *file;     // it lasts as long as the encounter
    int32_t line, column; // from 1
} bf_place;

// Finds where the value at `path` was written. BF_ERROR_NAME if there is none.
BF_API bf_error bf_encounter_place(const bf_encounter *encounter, const char *path, bf_place *place);

// The name of bundled kit `index`, such as "std/duel", or NULL past the last. Static.
BF_API const char *bf_kit_name(int32_t index);

// The YAML of a bundled kit, or NULL if there is no such kit. Static.
BF_API const char *bf_kit_text(const char *name);

// Writes the file format as a JSON Schema, made from the table that the compiler checks files against.
BF_API int32_t bf_schema(char *text, int32_t capacity);

#endif
