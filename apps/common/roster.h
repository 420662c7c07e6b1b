// The labels of a fight's actors: `kind` for the first of a kind, then `kind.2`, `kind.3`..., or a name of their own.
#ifndef TOOLS_ROSTER_H
#define TOOLS_ROSTER_H

#include <bossfight/bossfight.h>

typedef struct actor_roster {
    const bf_fight *fight;
    const bf_replay *replay;      // whose labels come first, or NULL
    struct roster_entry *entries; // in the order of their ids
    size_t entry_count;
    struct roster_kind *kinds;
    size_t kind_count;
} actor_roster;

// Labels those who are in a new fight, since commands need them before their spawn events come.
actor_roster roster_create(const bf_fight *fight);

// The same for a replay's fight as it stands, with the labels that were recorded.
actor_roster roster_of_replay(const bf_replay *replay);

void roster_free(actor_roster *roster);

// Names an actor who has just joined. Whoever had the label before can no longer be found by it.
void roster_join(actor_roster *roster, bf_actor actor, const char *label);

// Labels those who spawned in a step.
void roster_observe(actor_roster *roster, bf_events events);

// 0 if nobody has had the label.
bf_actor roster_actor(const actor_roster *roster, const char *label);

// Keeps the labels of all who joined. Returns one that a replay cannot hold, or NULL.
const char *roster_record(const actor_roster *roster, bf_recorder *recorder);

// "" for an unknown actor.
const char *roster_label(const actor_roster *roster, bf_actor actor);

#endif
