// Finds telegraphs that mislead the player, and other design mistakes. bf_check reads a file without running it, and an
// audit watches a running fight. docs/analysis.md lists every rule.
#ifndef BOSSFIGHT_CHECK_H
#define BOSSFIGHT_CHECK_H

#include "diagnostics.h"

typedef struct bf_check_options {
    uint32_t size;    // set by bf_check_defaults
    int32_t reaction; // warn about wind-ups of fewer ticks; below 0 means 250 ms at each encounter's tick rate
    bf_allocator allocator;
    uint64_t reserved[4];
} bf_check_options;

// Returns the default options. Passing NULL for options means the same.
BF_API bf_check_options bf_check_defaults(void);

// Checks each encounter without running it, and checks that all of them give each signal the same meaning. BF_OK means
// that the check ran: read its results from `findings`, and free them with bf_diagnostics_free. `findings` is
// overwritten, and is empty after an error. Each `source_line` is "", because an encounter does not keep its text.
BF_API bf_error bf_check(const bf_encounter *const *encounters, int32_t count, const bf_check_options *options,
                         bf_diagnostics *findings);

// The ways in which a running fight can break the promise of a telegraph.
typedef enum bf_breach_kind {
    BF_BREACH_EARLY,         // an attack hit before its announced tick, or before its telegraph showed
    BF_BREACH_OUTSIDE,       // an attack hit an actor outside its announced shapes
    BF_BREACH_NO_IMPACT,     // a signal that times a deflect ended, but nothing struck
    BF_BREACH_UNDEFLECTABLE, // the signal promised a deflectable hit, but no deflect stops it
    BF_BREACH_DEFLECTED,     // the signal promised an unblockable hit, but it was deflected or blocked
    BF_BREACH_HURT,          // the signal promised no harm, but something did damage
    BF_BREACH_INVULNERABLE,  // the signal promised an opening, but the actor could not be hurt
    BF_BREACH_UNPUNISHED     // the signal promised a counter, but an attack went unanswered
} bf_breach_kind;

// One broken promise.
typedef struct bf_breach {
    bf_breach_kind kind;
    int32_t tick;
    bf_actor actor;  // who showed the signal
    bf_actor target; // who was misled, or 0
    bf_name attack;  // the attack that showed the signal; otherwise the attack that hit, or 0
    bf_name signal;
    uint32_t reserved[2];
} bf_breach;

// Compares what a fight's telegraphs announce with what then happens. Feints are exempt.
typedef struct bf_audit bf_audit;

// Creates an audit, which follows one fight at a time. The encounter must outlive the audit. `allocator` may be NULL.
// Returns NULL if memory runs out.
BF_API bf_audit *bf_audit_create(const bf_encounter *encounter, const bf_allocator *allocator);

// Frees the audit. Accepts NULL.
BF_API void bf_audit_free(bf_audit *audit);

// Clears the audit's memory of the fight. Call it before a new fight and after a rewind. Telegraphs that are already
// showing are not judged.
BF_API bf_error bf_audit_reset(bf_audit *audit);

// Lists the breaches in the last step's events. Call it once after each step or half step. It allocates only when more
// is happening at once than ever before. After BF_ERROR_MEMORY, reset the audit. Returns BF_ERROR_MISMATCH for a fight
// of another encounter.
BF_API int32_t bf_audit_step(bf_audit *audit, const bf_fight *fight, bf_breach *items, int32_t capacity);

// Writes a sentence about a breach that names the attack and the signal, but not the tick or the actors.
BF_API int32_t bf_breach_describe(const bf_encounter *encounter, const bf_breach *breach, char *text, int32_t capacity);

// Returns the constant's name in lower case, such as "outside", as a static string. Never NULL.
BF_API const char *bf_breach_kind_text(bf_breach_kind kind);

#endif
