// The file format as tables. The compiler reads files by them, and the JSON Schema and the reference are made from
// them.
#ifndef BF_FORMAT_H
#define BF_FORMAT_H

#include "model/encounter.h"

typedef enum key_kind {
    // Expressions; stored as `const expr *`.
    KEY_NUMBER,
    KEY_AMOUNT,   // a number that is not negative
    KEY_DURATION, // whole ticks, not negative
    KEY_CONDITION,
    KEY_POINT,  // in the world; an actor stands for its feet
    KEY_AIM,    // the same, but an actor stands for the middle of its body
    KEY_OFFSET, // in the actor's own axes
    KEY_SIZE,
    KEY_ACTOR,
    KEY_ACTORS,
    // Known at load.
    KEY_FLAG,   // bool
    KEY_COUNT,  // int32_t, not negative
    KEY_WORD,   // bf_name
    KEY_TEXT,   // bf_name
    KEY_CHOICE, // int32_t: a position in `choices`
    KEY_TAGS,   // uint64_t
    // Never stored by the table: the part of the compiler that owns the section reads these.
    KEY_WORDS,
    KEY_VALUE,  // an expression of any type
    KEY_VALUES, // a mapping of them
    KEY_STEPS,
    KEY_PAUSE, // a duration, or steps
    KEY_SECTION,
    KEY_SECTIONS,    // one, or a list
    KEY_DEFINITIONS, // a mapping of ids to sections
    KEY_ANY
} key_kind;

enum { BY_HAND = -1 };

// The keys of a solid or a tile, before they become pieces.
typedef struct piece_def {
    int32_t kind; // a bf_terrain_kind, or one of these
    uint64_t tags;
    const expr *height, *ramp, *low;
} piece_def;

enum { TILE_EMPTY = BF_TERRAIN_REGION + 1, TILE_SLOPE_UP, TILE_SLOPE_DOWN };

typedef struct section section;

typedef struct key_def {
    const char *name;
    key_kind kind;
    int32_t offset; // in the section's struct, or BY_HAND
    const char *doc;
    const section *section;
    const char *const *choices; // ends with NULL
    bool required;
} key_def;

// Keys that several sections share, and where their struct lies in this one's.
typedef struct key_group {
    const key_def *keys; // ends with a key that has no name
    int32_t offset;
} key_group;

enum { MOST_GROUPS = 5 };

struct section {
    const char *name;
    const char *doc;
    key_group groups[MOST_GROUPS];
    key_kind shorthand; // what may stand in place of the mapping: KEY_STEPS, KEY_WORD, or 0 for nothing
};

// A step's first key is its verb.
typedef struct verb {
    step_op op;
    section section;
} verb;

// For writing the tables. PROSE goes before each `doc`, and leaves it out of all but the schema's copy of them.
#ifdef BFI_WITH_PROSE
#define PROSE
#else
#define PROSE true ? NULL: // NOLINT(bugprone-macro-parentheses)
#endif
#define AT(type, field) ((int32_t)offsetof(type, field))
#define CHOICES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define KEYS(...) ((const key_def[]){__VA_ARGS__, {0}})
// Designated, so that a key may leave out the fields that it has no use for.
#define KEY(key_name, key_kind, key_offset, ...)                                                                       \
    { .name = key_name, .kind = key_kind, .offset = key_offset, .doc = PROSE __VA_ARGS__ }

extern const section bfi_file_section, bfi_arena_section, bfi_solid_section, bfi_tile_section, bfi_tiles_section,
    bfi_limits_section, bfi_signal_section, bfi_attack_section, bfi_dash_section, bfi_move_section, bfi_defence_section,
    bfi_grade_section, bfi_status_section, bfi_projectile_section, bfi_hop_section, bfi_wave_section, bfi_actor_section,
    bfi_body_section, bfi_hitbox_section, bfi_hurtbox_section, bfi_telegraph_section, bfi_meter_section,
    bfi_action_section, bfi_phase_section, bfi_reaction_section, bfi_option_section, bfi_selector_section,
    bfi_script_section, bfi_advice_section, bfi_falloff_section, bfi_expect_section, bfi_bound_section;

extern const section bfi_scenario_section;

extern const verb bfi_verbs[];
extern const int32_t bfi_verb_count;
extern const key_def bfi_guard_keys[];

// NULL if the section has no such key. `offset`, if given, is set to where the key's group lies.
const key_def *bfi_find_key(const section *s, const char *name, int32_t *offset);

// What an expression can name, besides the file's own words.
typedef struct builtin {
    const char *name;
    // A letter for each argument, or NULL for a value that takes no brackets: Number, Condition, Point, Middle, Offset,
    // Actor, Selection, any Value; or a name: of an aBility, an attacK, a sTatus, an actIon, a proJectile, a taG, an
    // actor's kinD, a statE or a move that was cancelled (X); or a word: a stage (Y) or a Reason.
    const char *arguments;
    value_type type;
    expr_op op;
    const char *usage;
    const char *doc;
} builtin;

extern const builtin bfi_builtins[];
extern const int32_t bfi_builtin_count;

// The tables in which no `doc` is NULL.
typedef struct described_format {
    const section *file, *selector, *reaction;
    const verb *verbs;
    const builtin *builtins;
} described_format;

extern const described_format bfi_described;

#endif
