// For programs that explore a fight by copying and stepping it, and for tools that explain a boss's choices.
#ifndef BOSSFIGHT_SEARCH_H
#define BOSSFIGHT_SEARCH_H

#include "events.h"

// One use of chance: a `choose` among several options, a range, a `chance`, or a random pick.
typedef struct bf_roll {
    int64_t ways; // the number of possible results; at least 2
    // From 0: the index among the usable options, the offset in the range, or 1 for a `chance` that succeeded.
    int64_t result;
    bf_actor actor;
    int32_t line; // in the file
    uint32_t reserved[2];
} bf_roll;

#define BF_MAX_LISTED_ROLLS 16

// Lists the rolls of the last step, in order. Before the first step, lists the rolls that set the fight up. All rolls
// are counted, but only the first BF_MAX_LISTED_ROLLS are written.
BF_API int32_t bf_fight_rolls(const bf_fight *fight, bf_roll *items, int32_t capacity);

// Forces the result of the next step's first roll. A second call forces the second roll, and so on. A result that is
// too large is clamped, and unused results are dropped. This is a command, so replays record it.
BF_API bf_error bf_fight_force_roll(bf_fight *fight, int64_t result);

// Reseeds all future rolls, so that a search on a copy cannot see the real fight's future. This is a command, so
// replays record it.
BF_API bf_error bf_fight_reseed(bf_fight *fight, uint64_t seed);

// Returns a hash for a transposition table, or 0 for NULL. Unlike bf_fight_hash, it leaves out the random state, ids,
// the current tick, and history that nothing can read. Two fights with the same key behave the same under the same
// commands and rolls, except for `timing` and `late` events. Keys may change between releases.
BF_API uint64_t bf_fight_key(const bf_fight *fight);

// One option of a `choose`, and why it was or was not picked.
typedef struct bf_candidate {
    int32_t choice; // which of the step's choices this is, from 0; its options are adjacent, in file order
    bf_actor actor;
    bf_name move; // the first attack, move or defence that the option calls, or 0
    bf_name file;
    int32_t line;
    // BF_REASON_NONE if picked; otherwise _COOLDOWN, _CONDITION, _NO_RESOURCE, _REPEATED, _OUTRANKED or _NOT_ROLLED.
    bf_reason reason;
    float chance; // the probability of being picked, from 0 to 1
    uint32_t reserved[3];
} bf_candidate;

// Makes each later step keep its first 256 options for bf_fight_candidates. This does not affect the fight, so it also
// works on a replay's fight. Allocates, and can return BF_ERROR_MEMORY.
BF_API bf_error bf_fight_explain(const bf_fight *fight);

// Lists the options that the last step considered. The list is empty unless you have called bf_fight_explain.
BF_API int32_t bf_fight_candidates(const bf_fight *fight, bf_candidate *items, int32_t capacity);

#endif
