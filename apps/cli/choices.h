// Remembers each actor's latest `choose`, since a fight reports one only for its own tick.
#ifndef TOOLS_CHOICES_H
#define TOOLS_CHOICES_H

#include <bossfight/bossfight.h>
#include <bossfight/search.h>

// The options of every `choose` that an actor made on one tick: one option can lead to another `choose`.
typedef struct actor_choice {
    bf_actor actor;
    int32_t tick;
    bf_candidate *options;
    size_t option_count;
} actor_choice;

// Starts zeroed.
typedef struct choice_memory {
    actor_choice *items;
    size_t count;
} choice_memory;

// Call it after every step of a fight that had bf_fight_explain.
void choices_note(choice_memory *memory, const bf_fight *fight);

// NULL if the actor has made none.
const actor_choice *choices_latest(const choice_memory *memory, bf_actor actor);

// Empties the memory, which can then be used again.
void choices_free(choice_memory *memory);

#endif
