// Follows a fight's events, and fails the test when something that must always hold does not.
#ifndef TESTS_WITNESS_H
#define TESTS_WITNESS_H

#include "travel.h"

// For START.
#define MILL "../../tests/soak/mill"

typedef struct witness {
    int64_t next_seq;
    bf_result result;
    open_things open;
} witness;

// A watcher for chaos. No start or end is one too many, `seq` rises by 1, no two open things have one id, no HP is
// below 0, and an ended fight stays so.
void follow_events(void *user, const bf_fight *fight);

// Holds the whole fight against what the events said, which is too slow for every tick. What is open is still there,
// HP is within its pool, and no projectile has the id of another or of anything that is open.
void inspect(const witness *w, const bf_fight *fight);

// For a rollback. It leaves out the room that is not in use.
void copy_witness(witness *to, const witness *from);

// A hash of an event that leaves out `seq` and ids, and counts ticks from `start`.
uint64_t likeness_of(const bf_events *events, int32_t index, int32_t start);

// The number of ticks that an environment variable asks for, or else `usual`.
int32_t ticks_wanted(const char *variable, int32_t usual);

#endif
