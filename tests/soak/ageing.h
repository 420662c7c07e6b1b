// Winds a fight's counters forward, through the private headers.
#ifndef TESTS_AGEING_H
#define TESTS_AGEING_H

#include <bossfight/bossfight.h>

enum { TICK_LIMIT = (1 << 30) - 1, IDS_BEFORE_REPEATING = 1 << 20 };

// For a fight that has not been stepped.
void begin_at(bf_fight *fight, int32_t tick, int64_t seq);

// The actor has given out this many ids.
void set_ids_given(bf_fight *fight, bf_actor who, uint32_t count);

// The next in the slot of an actor that is gone has the last generation, and is the last birth. Returns its id.
bf_actor wear_out_slot(bf_fight *fight, bf_actor gone);

// The owner's first hitbox, which has hit `victim`, opened so many ticks earlier.
void age_hitbox(bf_fight *fight, bf_actor owner, bf_actor victim, uint32_t ticks);

#endif
