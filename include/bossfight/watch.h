// For debuggers: evaluates any expression in a running fight, and lists what each actor is running. No function here
// changes the fight. See also bf_fight_candidates.
#ifndef BOSSFIGHT_WATCH_H
#define BOSSFIGHT_WATCH_H

#include "diagnostics.h"
#include "events.h"

// An expression compiled for the fights of one encounter.
typedef struct bf_watch bf_watch;

// Compiles an expression, for example "oni.hp" or "distance(player) < 3". This takes about as long as a load. On
// failure, returns NULL with an error in `diagnostics`, which may be NULL.
BF_API bf_watch *bf_watch_create(const bf_encounter *encounter, const char *expression, bf_diagnostics *diagnostics);

// Frees the watch. Accepts NULL.
BF_API void bf_watch_free(bf_watch *watch);

// The type of an expression's value. A selection of actors reads as its first actor.
typedef enum bf_reading_type {
    BF_READING_NUMBER,
    BF_READING_CONDITION,
    BF_READING_POINT,
    BF_READING_ACTOR,
    BF_READING_NAME
} bf_reading_type;

// The value of a watch. `type` says which field is set.
typedef struct bf_reading {
    double number; // 0 or 1 for a condition
    bf_reading_type type;
    bf_vec3 point;
    bf_actor actor; // 0 for nobody
    bf_name name;
    uint32_t reserved[4];
} bf_reading;

// Evaluates the expression with `who` as `self`. A `who` of 0 means the oldest boss, or else the oldest actor. A roll
// gives its lowest result. Returns BF_ERROR_MISMATCH if the fight runs another file, for example after a reload.
BF_API bf_error bf_watch_read(const bf_watch *watch, const bf_fight *fight, bf_actor who, bf_reading *reading);

// A running timeline, and the location of its current step.
typedef struct bf_timeline {
    bf_name file;
    int32_t line, column;
    bf_name move;       // the attack, move, defence or status that it belongs to, or 0
    int32_t depth;      // how deeply it is nested in calls and branches
    int32_t foreground; // it is part of the actor's current activity, and does not run in parallel with it
    uint32_t reserved[4];
} bf_timeline;

// Lists an actor's running timelines, oldest first. Timelines that only wait for a timer or a condition are left out.
BF_API int32_t bf_actor_timelines(const bf_fight *fight, bf_actor who, bf_timeline *items, int32_t capacity);

// Gets the reason why a `choose` or `try` would skip an attack, move or defence now: BF_REASON_COOLDOWN, _STUNNED,
// _NO_RESOURCE, or _CONDITION if its `if` or its target fails. The reason is BF_REASON_NONE if the move is usable.
BF_API bf_error bf_actor_refusal(const bf_fight *fight, bf_actor who, bf_name move, bf_reason *reason);

#endif
