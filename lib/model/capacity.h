// How many of each thing a fight of an encounter has room for.
#ifndef BF_CAPACITY_H
#define BF_CAPACITY_H

#include "model/encounter.h"

// For one side. A file that could fire more than this states its own limit.
enum { MOST_COUNTED_SHOTS = 1 << 16 };

typedef struct pool_sizes {
    // The state.
    int32_t players, actors, tasks, hitboxes, attachments, projectiles, pair_rows;
    int32_t shots[CAMP_COUNT]; // their sum is `projectiles`
    int32_t spawns;            // the host's
    int32_t orders, held_hits, poses;
    // The working space of one tick.
    int32_t carried;       // the part of `events` that is kept for those of a reload
    int32_t paired_events; // the part of `events` that is kept for starts and ends
    int32_t events, event_shapes, event_values, triggers, contacts, targets, candidates;
} pool_sizes;

// False if the fight would pass the library's limits.
bool bfi_capacity(const bf_encounter *encounter, int32_t players, int32_t spawns, pool_sizes *room);

#endif
