// For programs that explore a fight by copying and stepping it, and for tools that show why it went as it did.
#ifndef BOSSFIGHT_SEARCH_H
#define BOSSFIGHT_SEARCH_H

#include "events.h"

// One use of chance: a `choose` among several options, a range, a `chance`, or a random pick.
typedef struct bf_roll {
    int64_t ways; // how many results it can have; at least 2
    // From 0: the option among those that took part, the place in the range, or 1 for a chance that held.
    int64_t result;
    bf_actor actor;
    int32_t line; // in the file
    uint32_t reserved[2];
} bf_roll;

#define BF_MAX_LISTED_ROLLS 16

// The rolls of the last step, in order; before the first, those that set the fight up. Only the first
// BF_MAX_LISTED_ROLLS can be listed, but all are counted.
BF_API int32_t bf_fight_rolls(const bf_fight *fight, bf_roll *items, int32_t capacity);

// A command: the next step's first roll has this result, and a further call forces its second, and so on. A result
// beyond the roll's last counts as that. What the step does not use is dropped.
BF_API bf_error bf_fight_force_roll(bf_fight *fight, int64_t result);

// A command: all rolls from now on come from this seed. It keeps a search on a copy from seeing the real fight's
// future.
BF_API bf_error bf_fight_reseed(bf_fight *fight, uint64_t seed);

// Like bf_fight_hash, but without the random state, ids, or the tick itself: times count from now, and the past is left
// out where nothing can read it. Two fights with one key go the same way under the same commands and rolls, but for
// `timing` and `late` events. It may change between releases. 0 for NULL.
BF_API uint64_t bf_fight_key(const bf_fight *fight);

// What became of one option of a `choose`.
typedef struct bf_candidate {
    int32_t choice; // counts the step's choices from 0; the options of one stand together, in the file's order
    bf_actor actor;
    bf_name move; // the first attack, move or defence that it calls, or 0
    bf_name file;
    int32_t line;
    // BF_REASON_NONE if it was picked; else _COOLDOWN, _CONDITION, _NO_RESOURCE, _REPEATED, _OUTRANKED or _NOT_ROLLED.
    bf_reason reason;
    float chance; // that it had of being picked, from 0 to 1
    uint32_t reserved[3];
} bf_candidate;

// From now on each step keeps its first 256 options for bf_fight_candidates. It changes nothing in the fight, and so
// works on a replay's. BF_ERROR_MEMORY if there is none for them.
BF_API bf_error bf_fight_explain(const bf_fight *fight);

// The options that the last step weighed; none without bf_fight_explain.
BF_API int32_t bf_fight_candidates(const bf_fight *fight, bf_candidate *items, int32_t capacity);

#endif
