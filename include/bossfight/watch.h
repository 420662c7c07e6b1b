// For finding out why a fight goes as it does: the value of any expression, and what each actor is running.
// Nothing here changes a fight. See also bf_fight_candidates.
#ifndef BOSSFIGHT_WATCH_H
#define BOSSFIGHT_WATCH_H

#include "diagnostics.h"
#include "events.h"

// An expression that was compiled for the fights of one encounter.
typedef struct bf_watch bf_watch;

// Compiles an expression, such as "oni.hp" or "distance(player) < 3". It takes about as long as a load. Returns NULL,
// with an error, if it is wrong. `diagnostics` may be NULL.
BF_API bf_watch *bf_watch_create(const bf_encounter *encounter, const char *expression, bf_diagnostics *diagnostics);

// Frees the watch. Harmless on NULL.
BF_API void bf_watch_free(bf_watch *watch);

// The type of an expression's value. A selection stands for its first.
typedef enum bf_reading_type {
    BF_READING_NUMBER,
    BF_READING_CONDITION,
    BF_READING_POINT,
    BF_READING_ACTOR,
    BF_READING_NAME
} bf_reading_type;

// The value of a watch. Its type says which field is set.
typedef struct bf_reading {
    double number; // 0 or 1 for a condition
    bf_reading_type type;
    bf_vec3 point;
    bf_actor actor; // 0 for nobody
    bf_name name;
    uint32_t reserved[4];
} bf_reading;

// Works the expression out as it stands now, with `who` as `self`; 0 is the oldest boss, or else the oldest actor.
// A roll gives its lowest result. BF_ERROR_MISMATCH if the fight runs another file, as after a reload.
BF_API bf_error bf_watch_read(const bf_watch *watch, const bf_fight *fight, bf_actor who, bf_reading *reading);

// A timeline that an actor is running, and the step that it is on.
typedef struct bf_timeline {
    bf_name file;
    int32_t line, column;
    bf_name move;    // the attack, move, defence or status that it is, or is a branch of; or 0
    int32_t depth;   // how many calls and branches it lies under
    int32_t is_main; // it is part of what the actor is doing, and does not run beside that
    uint32_t reserved[4];
} bf_timeline;

// Lists an actor's running timelines, oldest first. Those that only wait for a timer or a condition are left out.
BF_API int32_t bf_actor_timelines(const bf_fight *fight, bf_actor who, bf_timeline *items, int32_t capacity);

// Says why a `choose` or a `try` would pass over an attack, move or defence now: BF_REASON_COOLDOWN, _STUNNED,
// _NO_RESOURCE, or _CONDITION for its `if` or its target. BF_REASON_NONE if it is usable.
BF_API bf_error bf_actor_refusal(const bf_fight *fight, bf_actor who, bf_name move, bf_reason *reason);

#endif
