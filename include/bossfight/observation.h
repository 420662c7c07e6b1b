// All that a player can see of a fight on one tick. Bots play from it, a network client gets the same from its server,
// and a frontend that draws from it serves both. It has no variables, timelines or random state.
#ifndef BOSSFIGHT_OBSERVATION_H
#define BOSSFIGHT_OBSERVATION_H

#include "events.h"
#include "query.h"

// The lists are those of query.h. Statuses, meters and actions are of all actors, in the order of `actors`.
typedef struct bf_observation {
    int32_t tick; // the one that comes next
    bf_result result;
    int32_t actor_count, area_count, telegraph_count, projectile_count, status_count, meter_count, action_count;
    const bf_actor_info *actors;
    const bf_area *areas;
    const bf_telegraph *telegraphs;
    const bf_projectile *projectiles;
    const bf_status *statuses;
    const bf_meter *meters;
    const bf_action *actions;
    uint64_t terrain_off; // see bf_fight_terrain_off
    uint32_t reserved[6];
} bf_observation;

// Keeps one observation. It allocates only when one is larger than any that it has kept.
typedef struct bf_observer bf_observer;

// `allocator` may be NULL. Returns NULL if memory runs out.
BF_API bf_observer *bf_observer_create(const bf_allocator *allocator);

// Harmless on NULL.
BF_API void bf_observer_free(bf_observer *observer);

// Looks at the fight. The result lasts until the observer is next used. NULL for NULL, or if memory runs out.
BF_API const bf_observation *bf_observer_look(bf_observer *observer, const bf_fight *fight);

// The same, but it keeps a copy of another observer's observation.
BF_API const bf_observation *bf_observer_keep(bf_observer *observer, const bf_observation *seen);

// The actor with this id, or NULL.
BF_API const bf_actor_info *bf_observation_actor(const bf_observation *seen, bf_actor who);

#endif
