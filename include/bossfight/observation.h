// Everything that a player can see of a fight on one tick, without variables, timelines or random state. Bots play from
// an observation, and a network client receives one. So code that draws an observation works locally and online.
#ifndef BOSSFIGHT_OBSERVATION_H
#define BOSSFIGHT_OBSERVATION_H

#include "events.h"
#include "query.h"

// The lists of query.h, for one tick. Statuses, meters and actions cover all actors, in the order of `actors`.
typedef struct bf_observation {
    int32_t tick; // the tick that the next step will run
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

// Storage for one observation. It allocates only when an observation is larger than all earlier ones.
typedef struct bf_observer bf_observer;

// Creates an observer. `allocator` may be NULL. Returns NULL if memory runs out.
BF_API bf_observer *bf_observer_create(const bf_allocator *allocator);

// Frees the observer. Accepts NULL.
BF_API void bf_observer_free(bf_observer *observer);

// Observes the fight. The result is valid until the observer is next used. Returns NULL for a NULL argument or if
// memory runs out.
BF_API const bf_observation *bf_observer_look(bf_observer *observer, const bf_fight *fight);

// Copies another observer's observation into this observer. The result is as for bf_observer_look.
BF_API const bf_observation *bf_observer_keep(bf_observer *observer, const bf_observation *seen);

// Returns the actor with this id, or NULL.
BF_API const bf_actor_info *bf_observation_actor(const bf_observation *seen, bf_actor who);

#endif
