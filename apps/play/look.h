// How things look, from the file's `meta`, with a fallback for whatever it leaves out.
// Text that is left out is "", and a glyph 0. All text lasts as long as the encounter.
#ifndef COMMON_LOOK_H
#define COMMON_LOOK_H

#include "color.h"
#include "phrase.h"

#include <bossfight/bossfight.h>

#include <stdbool.h>

struct actor_look {
    uint32_t glyph;
    rgb color, phase_color;
    const char *title, *lore, *phase_icon, *weapon;
    const char *shape, *wears; // for frontends that draw more than a glyph
    const char *standing;      // one of its `pair_vars`
    const char *resisted;      // what to tell a player whose hit it resists
    float weapon_length;       // 0 draws none
};

// Of a projectile, a status or an attack.
struct token_look {
    uint32_t glyph;
    rgb color;
    const char *symbol; // the glyph, as text
    const char *icon, *lore, *shape;
};

enum signal_style { SIGNAL_FLASH, SIGNAL_GLOW, SIGNAL_SHIMMER, SIGNAL_MARKER, SIGNAL_RUMBLE, SIGNAL_STYLE_COUNT };

enum { SIGNAL_PROMISE_COUNT = 7 };

struct signal_look {
    enum signal_style style;
    rgb color;
    struct phrase label;
};

enum cue_effect {
    CUE_PLAIN,
    CUE_SHAKE,
    CUE_FLASH,
    CUE_CRACK,
    CUE_BURST,
    CUE_THROW,
    CUE_SHREDS,
    CUE_TRAIL,
    CUE_DRAIN,
    CUE_FADE,
    CUE_EFFECT_COUNT
};

enum cue_pose { POSE_NONE, POSE_ROAR, POSE_KNEEL, POSE_BOW, POSE_COUNT };

struct cue_look {
    enum cue_effect effect;
    enum cue_pose pose;
    rgb color; // 0 if the file gives none
    const char *caption;
};

// The text at a path of the file, or "".
const char *look_text(const bf_encounter *encounter, const char *path);

// The place of `text` among the words, or `fallback`.
int look_choice(const char *text, const char *const *words, int count, int fallback);

// The length at a path of the file, or 0 unless it is a number above 0.
float look_length(const bf_encounter *encounter, const char *path);

// The number at a path of the file, or `fallback` if there is none that an arena could hold.
float look_number(const bf_encounter *encounter, const char *path, float fallback);

// The path of an entry of the list or mapping at `path`.
struct phrase look_entry(const bf_encounter *encounter, const char *path, int index);

// The path of a key of the actor's `meta`: its phase's if that has the key, and else its own.
struct phrase look_actor_path(const bf_encounter *encounter, const bf_actor_info *actor, const char *key);

struct actor_look look_of_actor(const bf_encounter *encounter, const bf_actor_info *actor, rgb fallback);

// `section` is a top-level key, such as "projectiles".
struct token_look look_of_token(const bf_encounter *encounter, const char *section, bf_name id, rgb fallback);

struct signal_look look_of_signal(const bf_encounter *encounter, bf_name signal);

struct cue_look look_of_cue(const bf_encounter *encounter, bf_name cue);

// The name for people of an attack, move, defence or status.
struct phrase look_name(const bf_encounter *encounter, const char *section, bf_name id);

// The same for an attack, move, defence or projectile, whichever it is.
struct phrase look_move_name(const bf_encounter *encounter, bf_name id);

// A number from 0 that no other signal of the encounter has. The first signal with each `promise` gets the same number
// in every encounter, below SIGNAL_PROMISE_COUNT, so that it can look and sound the same.
int look_signal_number(const bf_encounter *encounter, bf_name signal);

#endif
