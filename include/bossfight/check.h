// Finds where a fight breaks its word: in its file, and while it runs. docs/fairness.md lists every rule.
#ifndef BOSSFIGHT_CHECK_H
#define BOSSFIGHT_CHECK_H

#include "diagnostics.h"

typedef struct bf_check_options {
    uint32_t size;    // set by bf_check_defaults
    int32_t reaction; // a wind-up of fewer ticks gets a warning; below 0, a quarter of a second in each encounter
    bf_allocator allocator;
    uint64_t reserved[4];
} bf_check_options;

// The options that NULL stands for.
BF_API bf_check_options bf_check_defaults(void);

// Checks each encounter without running it, and that they all agree on what each signal means. BF_OK says that the
// check ran: what it found is in `findings`, which is filled whatever it held before, and is empty after an error.
// An encounter does not keep its file's text, so each `source_line` is "".
BF_API bf_error bf_check(const bf_encounter *const *encounters, int32_t count, const bf_check_options *options,
                         bf_diagnostics *findings);

typedef enum bf_breach_kind {
    BF_BREACH_EARLY,         // an attack hit before the tick that it announced, or before its telegraph showed
    BF_BREACH_OUTSIDE,       // it hit someone who was outside the shapes that it announced
    BF_BREACH_NO_IMPACT,     // a signal that times a deflect ended, and nothing struck
    BF_BREACH_UNDEFLECTABLE, // a hit that no deflect stops, under a signal that promised one would
    BF_BREACH_DEFLECTED,     // a hit was deflected or blocked, under a signal that promised it could not be
    BF_BREACH_HURT,          // something hurt, under a signal that promised it was harmless
    BF_BREACH_INVULNERABLE,  // an actor could not be hurt, under a signal that promised it could
    BF_BREACH_UNPUNISHED     // an attack went unanswered, under a signal that promised it would be punished
} bf_breach_kind;

typedef struct bf_breach {
    bf_breach_kind kind;
    int32_t tick;
    bf_actor actor;  // who showed the signal
    bf_actor target; // who was misled by it, or 0
    bf_name attack;  // the attack that showed the signal; if none did, what hit, or 0
    bf_name signal;
    uint32_t reserved[2];
} bf_breach;

// Holds what a fight's events announce against what they then report. Feints are exempt.
typedef struct bf_audit bf_audit;

// An audit of one fight at a time. The encounter must outlive it; `allocator` may be NULL. NULL if memory runs out.
BF_API bf_audit *bf_audit_create(const bf_encounter *encounter, const bf_allocator *allocator);

// Harmless on NULL.
BF_API void bf_audit_free(bf_audit *audit);

// Makes it forget the fight so far, for a new one or after a rewind. What was announced before is not judged.
BF_API bf_error bf_audit_reset(bf_audit *audit);

// Reads the events of the last step, and lists the breaches among them. Call it once after each step, or half of one.
// It allocates only when more is going on at once than it has ever seen; after BF_ERROR_MEMORY it needs a reset.
// BF_ERROR_MISMATCH for a fight of another encounter.
BF_API int32_t bf_audit_step(bf_audit *audit, const bf_fight *fight, bf_breach *items, int32_t capacity);

// Writes a sentence that names the attack and the signal. It does not depend on the tick or the actors.
BF_API int32_t bf_breach_describe(const bf_encounter *encounter, const bf_breach *breach, char *text, int32_t capacity);

// The constant's name in lower case, such as "outside". Never NULL; static.
BF_API const char *bf_breach_kind_text(bf_breach_kind kind);

#endif
