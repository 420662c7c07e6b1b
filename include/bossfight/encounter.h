// Loads and reads encounters. An encounter is a compiled file. It is immutable, and must outlive its fights.
#ifndef BOSSFIGHT_ENCOUNTER_H
#define BOSSFIGHT_ENCOUNTER_H

#include "diagnostics.h"

// A callback that reads files, for games that keep theirs in archives. `read` gets the path of an include, with forward
// slashes, already joined to the folder of the including file. It must set `bytes` and `size` and return 1, or return 0
// if the file does not exist. The bytes must stay valid until the next `read` or the end of the load.
typedef struct bf_reader {
    int32_t (*read)(void *user, const char *path, const void **bytes, size_t *size);
    void *user;
} bf_reader;

typedef struct bf_load_options {
    uint32_t size; // set by bf_load_defaults
    int32_t override_count;
    const char *const *overrides; // each is "PATH=VALUE", such as "attacks.slam.startup=30"; VALUE is YAML
    bf_reader reader; // if unset, bf_encounter_load_file reads the disk and other loads read only bundled kits
    bf_allocator allocator;
    // For a hot reload: every name in this encounter keeps its bf_name. Used only during the load.
    const bf_encounter *previous;
    // The folder that includes cannot leave, whether by "..", an absolute path or a link. NULL means the folder of the
    // loaded file. With a reader, paths are compared as text, so spell `root` as you spell the file's path.
    const char *root;
    uint64_t reserved[8];
} bf_load_options;

// Returns the default options. Passing NULL for options means the same.
BF_API bf_load_options bf_load_defaults(void);

// Loads a YAML file or a packed encounter. On failure, returns NULL with at least one error in `diagnostics`. `options`
// and `diagnostics` may be NULL.
BF_API bf_encounter *bf_encounter_load_file(const char *path, const bf_load_options *options,
                                            bf_diagnostics *diagnostics);

// Loads an encounter from bytes, which you can free afterwards. `name` is the file name for diagnostics and includes,
// and may be NULL. Fails as bf_encounter_load_file does.
BF_API bf_encounter *bf_encounter_load_memory(const void *bytes, size_t size, const char *name,
                                              const bf_load_options *options, bf_diagnostics *diagnostics);

// Creates a copy of the encounter that runs without a game, for bots and analysis. The host owns no part of any actor,
// and an actor with a `stand_in` extends that kind. Returns NULL with an error if the host owns a player that has no
// `stand_in`. Free the copy with bf_encounter_free.
BF_API bf_encounter *bf_encounter_stand_alone(const bf_encounter *encounter, bf_diagnostics *diagnostics);

// Frees the encounter and every string that it returned. Accepts NULL.
BF_API void bf_encounter_free(bf_encounter *encounter);

// Writes the encounter as bytes that load without libyaml, with its includes, kits and overrides resolved. Returns the
// size needed, and writes nothing if that exceeds `capacity`.
BF_API int32_t bf_encounter_pack(const bf_encounter *encounter, void *bytes, int32_t capacity);

// Looks up the bf_name for `text`. Returns BF_ERROR_NAME if the encounter has no such name. On an error, `name` gets a
// value that every command refuses and no event has, so a typo is never mistaken for "none".
BF_API bf_error bf_encounter_find(const bf_encounter *encounter, const char *text, bf_name *name);

// Returns the bf_name for `text`, or 0 if the encounter has no such name. Use it for optional names. For an argument
// where 0 means "none", use bf_encounter_find.
BF_API bf_name bf_encounter_name(const bf_encounter *encounter, const char *text);

// Returns the text of a name, or "" for 0 or an unknown name. The string lasts as long as the encounter.
BF_API const char *bf_encounter_text(const bf_encounter *encounter, bf_name name);

// The plane in which the fight is played.
typedef enum bf_view {
    BF_VIEW_TOP, // the fight is on the X-Z floor
    BF_VIEW_SIDE // the fight is in the X-Y plane, and actors face 90 or 270
} bf_view;

// The settings of an encounter.
typedef struct bf_encounter_info {
    bf_name title;
    int32_t tick_rate; // ticks per second
    bf_view view;
    bf_vec3 arena_size;   // centred on the origin in X and Z, with its floor at Y = 0
    int32_t party;        // how many players the fight is designed for
    uint64_t fingerprint; // a hash of all content except `meta`, `expect` and `tests`; the same on every machine
    float tile_size;      // 0 if the arena has no grid
    uint32_t reserved[7];
} bf_encounter_info;

// Gets the encounter's settings.
BF_API bf_error bf_encounter_get(const bf_encounter *encounter, bf_encounter_info *info);

// The range of a value over all levels and rolls, with parameters at their defaults.
typedef struct bf_span {
    int32_t known; // 0 if the value depends on the running fight, or the file does not give it
    double least, most;
} bf_span;

// An attack's frame data.
typedef struct bf_attack_info {
    bf_name id;
    bf_name name;     // the display name, or the id if the file gives none
    bf_name response; // "deflect", "block", "dodge", "jump", "reposition" or 0
    bf_name signal;   // of its first telegraph, or 0
    bf_name file;     // the file that defines the attack
    int32_t line;
    int32_t unblockable;
    int32_t hitbox_count;
    bf_span startup, active, recovery, lead, cooldown; // in ticks
    bf_span damage;
    uint32_t reserved[8];
} bf_attack_info;

// Lists the frame data of every attack, sorted by id.
BF_API int32_t bf_encounter_attacks(const bf_encounter *encounter, bf_attack_info *items, int32_t capacity);

// Reads a scalar from the file, after includes, overrides and `extends`. Use it to read `meta`. A path is keys and list
// indices (from 0) joined by dots, for example "actors.knight.phases.0.meta.color". Returns NULL if there is no scalar
// at `path`. The string lasts as long as the encounter.
BF_API const char *bf_encounter_lookup(const bf_encounter *encounter, const char *path);

// Returns the number of entries in the list or mapping at `path`, or 0 for anything else. "" is the top level.
BF_API int32_t bf_encounter_count(const bf_encounter *encounter, const char *path);

// Returns key number `index` of the mapping at `path`, in sorted order, or NULL if there is none.
BF_API const char *bf_encounter_key(const bf_encounter *encounter, const char *path, int32_t index);

// A location in one of an encounter's source files.
typedef struct bf_location {
    const char *file;     // lasts as long as the encounter
    int32_t line, column; // from 1
} bf_location;

// Finds where the value at `path` was written. Returns BF_ERROR_NAME if there is no such value.
BF_API bf_error bf_encounter_locate(const bf_encounter *encounter, const char *path, bf_location *where);

// Returns the name of bundled kit `index`, such as "std/duel", as a static string. Returns NULL past the last kit.
BF_API const char *bf_kit_name(int32_t index);

// Returns the YAML of a bundled kit as a static string, or NULL if there is no such kit.
BF_API const char *bf_kit_text(const char *name);

// Writes the JSON Schema of the file format, for editors.
BF_API int32_t bf_schema(char *text, int32_t capacity);

#endif
