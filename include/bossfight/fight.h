// A running fight, and the commands that drive it. Commands belong to the next step and raise their events in it.
#ifndef BOSSFIGHT_FIGHT_H
#define BOSSFIGHT_FIGHT_H

#include "events.h"

typedef struct bf_fight_options {
    uint32_t size;         // set by bf_fight_defaults
    int32_t phase;         // the phase in which bosses start, from 1; one with fewer phases starts in its last
    uint64_t seed;         // the same seed and commands give the same fight
    int32_t difficulty;    // from 1; 0 keeps the file's
    int32_t players;       // room for this many at once; 0 keeps the file's `limits.players`
    int32_t extra_spawned; // room for this many from bf_fight_spawn at once, on top of `limits.spawned`
    int32_t param_count;
    const bf_value *params; // new values for numbers under the file's top-level `params`
    bf_allocator allocator;
    // A fight of the same encounter, `players` and `extra_spawned` whose working space this one uses too, which saves
    // most of a fight's memory. All that share one belong to one thread at a time, and a step of any ends the others'
    // events. They can be freed in any order.
    const bf_fight *shares;
    uint64_t reserved[8];
} bf_fight_options;

// The options that NULL stands for.
BF_API bf_fight_options bf_fight_defaults(void);

// Says why bf_fight_create would refuse these options, or BF_OK.
BF_API bf_error bf_fight_check_options(const bf_encounter *encounter, const bf_fight_options *options);

// Makes a fight, with all the memory that stepping will need. Returns NULL for bad options or if memory runs out.
BF_API bf_fight *bf_fight_create(const bf_encounter *encounter, const bf_fight_options *options);

// Makes a fight like this one: its options, its room and its state now. NULL in mid-tick, or if memory runs out.
BF_API bf_fight *bf_fight_clone(const bf_fight *fight);

// Makes the fight a new one, without allocating: what commands have set is forgotten too. With NULL it starts as it did
// before. Other options must leave its room as it is, or it gives BF_ERROR_MISMATCH; their `allocator` and `shares` are
// not used.
BF_API bf_error bf_fight_reset(bf_fight *fight, const bf_fight_options *options);

// The encounter that it runs now; NULL for NULL.
BF_API const bf_encounter *bf_fight_encounter(const bf_fight *fight);

// Frees the fight. Harmless on NULL.
BF_API void bf_fight_free(bf_fight *fight);

// Runs one tick. It never allocates. Once the fight is over it only counts ticks and answers presses, so a frontend
// that steps on through its death screen learns how late a deflect was. BF_ERROR_FULL after 2^30 ticks.
BF_API bf_error bf_fight_step(bf_fight *fight);

// The tick that the next step will run; 0 for a new fight or NULL.
BF_API int32_t bf_fight_tick(const bf_fight *fight);

// The outcome, which never changes once there is one. BF_DEFEAT for NULL, so that a loop on it ends.
BF_API bf_result bf_fight_result(const bf_fight *fight);

// Makes `to` the same as `from`, commands not yet stepped included, and clears its events. Both must come from one
// encounter with the same `players` and `extra_spawned`. It allocates only if `from` holds the events of a reload.
BF_API bf_error bf_fight_copy(bf_fight *to, const bf_fight *from);

// A hash of everything that decides how the fight goes on. It does not depend on the machine or on limits, but may
// change between releases. 0 for NULL.
BF_API uint64_t bf_fight_hash(const bf_fight *fight);

// The size in bytes of the fight's state: one block with no pointers. Events, working space and the room of
// `limits.commands` come on top.
BF_API size_t bf_fight_state_size(const bf_fight *fight);

// The oldest actor of this kind (its key under `actors`), or 0 if there is none.
BF_API bf_actor bf_fight_actor(const bf_fight *fight, const char *kind);

// Adds a copy of `player` as the file defines it, and sets `joined` to its id, which can be used at once. One who
// joins before the first step counts as starting party; a later one raises `when: join`.
BF_API bf_error bf_fight_join(bf_fight *fight, bf_actor *joined);

// Takes the actor out of the fight, and closes whatever it had open. Its id is stale after the next step.
BF_API bf_error bf_actor_leave(bf_fight *fight, bf_actor who);

// Presses the button of one of the actor's actions. The action starts, waits in its buffer, or is rejected by an event.
BF_API bf_error bf_actor_press(bf_fight *fight, bf_actor who, bf_name action);

// A press that aims at a point, which the action reads as `aim`.
BF_API bf_error bf_actor_press_at(bf_fight *fight, bf_actor who, bf_name action, bf_vec3 aim);

// A press that names an actor, which the action reads as `target`.
BF_API bf_error bf_actor_press_on(bf_fight *fight, bf_actor who, bf_name action, bf_actor whom);

// Lets the button go. Only actions that are held (a guard, a charge, a jump that can be cut short) need it.
// After a press that was rejected or cancelled, it raises no `when: release`.
BF_API bf_error bf_actor_release(bf_fight *fight, bf_actor who, bf_name action);

// Holds the stick until the next call. A length of 1 is full speed, and a longer one counts as 1.
BF_API bf_error bf_actor_move(bf_fight *fight, bf_actor who, float x, float z);

// Puts the actor's feet at `position` at once, touching nothing on the way. BF_ERROR_VALUE beyond 16,000 units.
BF_API bf_error bf_actor_place(bf_fight *fight, bf_actor who, bf_vec3 position);

// Turns the actor at once.
BF_API bf_error bf_actor_face(bf_fight *fight, bf_actor who, float degrees);

// Takes HP past all defences. Phases and death follow from it, but no reaction to being hurt does.
BF_API bf_error bf_actor_damage(bf_fight *fight, bf_actor who, double amount);

// While `immortal` is not 0 the actor still takes hits, but never falls below 1 HP.
BF_API bf_error bf_actor_set_immortal(bf_fight *fight, bf_actor who, int32_t immortal);

// Sends the actor a message, which its reactions and `wait_for` steps hear, with `amount` as its value.
BF_API bf_error bf_actor_send(bf_fight *fight, bf_actor who, bf_name message, double amount);

#endif
