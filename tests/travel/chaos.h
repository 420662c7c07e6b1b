// A host that plays at random. What it does follows from its seed and the fight's state alone, so it does the same
// again after a restore, in another process or on another machine. It needs only the public header and libc.
#ifndef TESTS_CHAOS_H
#define TESTS_CHAOS_H

#include <bossfight/bossfight.h>
#include <stdbool.h>

typedef struct chaos {
    uint64_t seed;
    bool meddles;                                     // it also does all that host.h offers, half steps included
    uint64_t digest;                                  // of every event that it has seen
    void (*watch)(void *user, const bf_fight *fight); // called after each step or half of one; may be NULL
    void *user;
    int32_t epoch; // the tick that it takes for the first
} chaos;

// Room for the players and spawns that it adds.
bf_fight_options chaos_options(uint64_t seed);

// Gives the commands for the next step.
void chaos_command(const chaos *c, bf_fight *fight);

// Steps once, whole or in halves.
void chaos_step(chaos *c, bf_fight *fight);

// Both, so many times.
void chaos_play(chaos *c, bf_fight *fight, int32_t ticks);

// Adds the fight's events to a digest: words by their text, and all else but host ids as it is.
uint64_t digest_events(uint64_t digest, const bf_fight *fight);

// From 0 up to, but without, `count`.
int32_t draw(uint64_t *stream, int32_t count);

#endif
