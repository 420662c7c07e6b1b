// Creates, steps and commands a fight. A command belongs to the next step, which also reports its events.
#ifndef BOSSFIGHT_FIGHT_H
#define BOSSFIGHT_FIGHT_H

#include "events.h"

typedef struct bf_fight_options {
    uint32_t size;         // set by bf_fight_defaults
    int32_t phase;         // the bosses' starting phase, from 1; a boss with fewer phases starts in its last
    uint64_t seed;         // the same seed and commands give the same fight
    int32_t difficulty;    // from 1; 0 keeps the file's
    int32_t players;       // the most players at once; 0 keeps the file's `limits.players`
    int32_t extra_spawned; // the most actors from bf_fight_spawn at once, on top of `limits.spawned`
    int32_t param_count;
    const bf_value *params; // new values for numbers under the file's top-level `params`
    bf_allocator allocator;
    // Another fight whose scratch memory this fight will share, which saves most of its memory. Both must have the same
    // encounter, `players` and `extra_spawned`. Use fights that share from one thread at a time. Stepping any of them
    // invalidates the events of the others. Free them in any order.
    const bf_fight *shares;
    uint64_t reserved[8];
} bf_fight_options;

// Returns the default options. Passing NULL for options means the same.
BF_API bf_fight_options bf_fight_defaults(void);

// Returns the reason why bf_fight_create would refuse these options, or BF_OK.
BF_API bf_error bf_fight_check_options(const bf_encounter *encounter, const bf_fight_options *options);

// Creates a fight, and allocates all the memory that stepping needs. The encounter must outlive the fight. Returns NULL
// for bad options or if memory runs out.
BF_API bf_fight *bf_fight_create(const bf_encounter *encounter, const bf_fight_options *options);

// Creates a fight with the same options, capacities and current state. Returns NULL in mid-tick or if memory runs out.
BF_API bf_fight *bf_fight_clone(const bf_fight *fight);

// Restarts the fight without allocating, and clears everything that commands have set. NULL keeps the previous options.
// New options must not change the fight's capacities, or the result is BF_ERROR_MISMATCH. Their `allocator` and
// `shares` are ignored.
BF_API bf_error bf_fight_reset(bf_fight *fight, const bf_fight_options *options);

// Returns the encounter that the fight is running, or NULL for NULL.
BF_API const bf_encounter *bf_fight_encounter(const bf_fight *fight);

// Frees the fight. Accepts NULL.
BF_API void bf_fight_free(bf_fight *fight);

// Runs one tick. Never allocates. After the fight ends, a step only counts the tick and answers presses, so a death
// screen can still learn how late a deflect was. Returns BF_ERROR_FULL after 2^30 ticks.
BF_API bf_error bf_fight_step(bf_fight *fight);

// Returns the tick that the next step will run, or 0 for a new fight or NULL.
BF_API int32_t bf_fight_tick(const bf_fight *fight);

// Returns the result. A victory or defeat is final. Returns BF_DEFEAT for NULL, so that a game loop ends.
BF_API bf_result bf_fight_result(const bf_fight *fight);

// Copies the state of `from` into `to`, including pending commands, and clears the events of `to`. Both fights must
// have the same encounter, `players` and `extra_spawned`. Allocates only if `from` has pending events from a reload.
BF_API bf_error bf_fight_copy(bf_fight *to, const bf_fight *from);

// Returns a hash of all state that affects the rest of the fight, or 0 for NULL. Use it to detect desyncs. The hash
// does not depend on the machine or on limits, but may change between releases.
BF_API uint64_t bf_fight_hash(const bf_fight *fight);

// Returns the size in bytes of the fight's state, which is one block without pointers. Events, scratch memory and the
// queue of `limits.commands` are not counted.
BF_API size_t bf_fight_state_size(const bf_fight *fight);

// Returns the oldest actor of a kind (its key under `actors`), or 0 if there is none.
BF_API bf_actor bf_fight_actor(const bf_fight *fight, const char *kind);

// Adds a player, a copy of the file's `player`, and sets `joined` to its id. The id is valid immediately. A player who
// joins before the first step is part of the starting party. A later join triggers `when: join`.
BF_API bf_error bf_fight_join(bf_fight *fight, bf_actor *joined);

// Removes an actor and ends everything that it had started. Its id is stale after the next step.
BF_API bf_error bf_actor_leave(bf_fight *fight, bf_actor who);

// Presses the button for one of the actor's actions. The action starts, waits in the input buffer, or raises
// BF_EVENT_REJECTED.
BF_API bf_error bf_actor_press(bf_fight *fight, bf_actor who, bf_name action);

// Presses a button and aims at a point, which the action reads as `aim`.
BF_API bf_error bf_actor_press_at(bf_fight *fight, bf_actor who, bf_name action, bf_vec3 aim);

// Presses a button and selects an actor, which the action reads as `target`.
BF_API bf_error bf_actor_press_on(bf_fight *fight, bf_actor who, bf_name action, bf_actor whom);

// Releases a button. Only held actions need it, for example a guard, a charge or a variable-height jump. If the press
// was rejected or cancelled, the release does not trigger `when: release`.
BF_API bf_error bf_actor_release(bf_fight *fight, bf_actor who, bf_name action);

// Sets the stick, which stays there until the next call. A length of 1 is full speed, and longer vectors are clamped.
BF_API bf_error bf_actor_move(bf_fight *fight, bf_actor who, float x, float z);

// Teleports the actor's feet to `position`, with no collisions on the way. Returns BF_ERROR_VALUE beyond 16,000 units.
BF_API bf_error bf_actor_place(bf_fight *fight, bf_actor who, bf_vec3 position);

// Sets the actor's facing immediately.
BF_API bf_error bf_actor_face(bf_fight *fight, bf_actor who, float degrees);

// Takes HP directly, ignoring all defences. This can change the phase or kill, but triggers no reaction to being hurt.
BF_API bf_error bf_actor_damage(bf_fight *fight, bf_actor who, double amount);

// Makes the actor immortal, or mortal again with 0. An immortal actor takes hits but never falls below 1 HP.
BF_API bf_error bf_actor_set_immortal(bf_fight *fight, bf_actor who, int32_t immortal);

// Sends a message to the actor's reactions and `wait_for` steps. `amount` is the message's value.
BF_API bf_error bf_actor_send(bf_fight *fight, bf_actor who, bf_name message, double amount);

#endif
