// For a game that keeps its own character controller, physics, animation or health. docs/embedding.md has examples.
//
// These functions are commands, like those in fight.h. A command belongs to the next step or, in mid-tick, to the
// second half of the current step. Queued commands count against `limits.commands`, and give BF_ERROR_FULL beyond it.
#ifndef BOSSFIGHT_HOST_H
#define BOSSFIGHT_HOST_H

#include "events.h"

// The parts of an actor that the game can take over. The file's `host` key sets the initial value.
typedef enum bf_host_part {
    // The game moves the actor. BF_EVENT_MOVE says where the actor wants to go, and you report where it is with
    // bf_actor_pose. A move that the game refuses for three ticks in a row counts as a wall, a floor or a ceiling.
    // While the game moves any actor, a file without `arena.size` has no walls.
    BF_HOST_POSITION = 1,
    // The game detects hits by and on the actor, including its projectiles, and reports them with bf_fight_contact.
    BF_HOST_CONTACT = 2,
    // The game keeps the actor's health. Hits arrive as BF_EVENT_INCOMING, and you answer with bf_fight_decide. Within
    // a health pool, only the game changes the HP.
    BF_HOST_HEALTH = 4
} bf_host_part;

// Sets which parts of the actor the game owns. `parts` is a mask of bf_host_part, and 0 gives all back to the library.
BF_API bf_error bf_actor_set_host(bf_fight *fight, bf_actor who, uint32_t parts);

// Attaches your own id to the actor, which its events and queries then carry. Snapshots keep the id. Hashes and replays
// leave it out, so it may differ between machines.
BF_API bf_error bf_actor_set_host_id(bf_fight *fight, bf_actor who, uint64_t host_id);

// Runs the first half of bf_fight_step: commands, timelines, movement, and the opening and closing of hitboxes. Until
// bf_fight_resolve, stepping, copying from, saving or reloading the fight gives BF_ERROR_MID_TICK.
BF_API bf_error bf_fight_advance(bf_fight *fight);

// Runs the second half of the step: contacts, damage, deaths and phases. Poses, contacts and hits reported since
// bf_fight_advance count on this tick.
BF_API bf_error bf_fight_resolve(bf_fight *fight);

// Reports the position of an actor with BF_HOST_POSITION. Hits are swept along its path, unlike with bf_actor_place.
BF_API bf_error bf_actor_pose(bf_fight *fight, bf_actor who, bf_vec3 position, float facing);

// Stops a projectile at `point`, where it hit a wall that only the game knows. The projectile's `wall` reactions run.
// Returns BF_ERROR_STALE if the projectile is no longer in flight.
BF_API bf_error bf_projectile_stop(bf_fight *fight, uint32_t id, bf_vec3 point);

// Bounces a projectile off a wall at `point`, where bf_projectile_stop would end it. `normal` points out of the wall.
BF_API bf_error bf_projectile_bounce(bf_fight *fight, uint32_t id, bf_vec3 point, bf_vec3 normal);

// Sets a value that only the game knows, for the file's conditions. `fact` is one of:
// - "grounded", for an actor with BF_HOST_POSITION;
// - "in_sight": while this is 0, `in_sight` is false to and from the actor;
// - a number or condition in the `vars` or meters of the actor or the file.
BF_API bf_error bf_actor_set_fact(bf_fight *fight, bf_actor who, bf_name fact, double value);

// Sets one of the `pair_vars` that `who` keeps for `other`.
BF_API bf_error bf_actor_set_pair_fact(bf_fight *fight, bf_actor who, bf_actor other, bf_name fact, double value);

// Reports that the open hitbox or projectile `id` overlaps the hurtbox `part` of `whom`. A `part` of 0 is the first
// hurtbox. Repeat contacts, allies and hitboxes whose condition fails are ignored. A report between whole steps is
// graded as if on the last tick, and its events come in the next step.
// Returns BF_ERROR_STALE for an unknown id, and BF_ERROR_OWNER if neither actor has BF_HOST_CONTACT.
BF_API bf_error bf_fight_contact(bf_fight *fight, uint32_t id, bf_actor whom, bf_name part);

// Lands a hit from the game's own weapon. Deflects, guards, resistances and reactions apply as usual. `attack` is an
// attack or projectile in the file, which gives the damage type, tags, flags and effects; 0 is a plain hit. A negative
// `damage` uses the file's damage. Look up `attack` and `part` with bf_encounter_find.
BF_API bf_error bf_actor_hit(bf_fight *fight, bf_actor who, bf_actor whom, bf_name attack, bf_name part, double damage);

// Answers the BF_EVENT_INCOMING `id` with an outcome, the HP lost, and the ticks for which the attacker staggers. The
// answer applies at the start of the next step, and must come before that step; a verdict delay extends the deadline by
// its length. An unanswered hit becomes a `hit` for 0 HP, and its id then gives BF_ERROR_STALE.
//
// An id of 0 means direct damage or healing, for example from poison, and needs no answer. Apply a positive `amount`
// with bf_actor_damage. A negative `amount` is healing, for bf_actor_heal.
BF_API bf_error bf_fight_decide(bf_fight *fight, uint32_t id, bf_outcome outcome, double damage, int32_t stagger);

// Sets the HP of the current pool. The difference counts as damage or healing, so it can change the phase or kill.
BF_API bf_error bf_actor_set_hp(bf_fight *fight, bf_actor who, double hp);

// Restores HP, up to the size of the current pool. Does not revive a dead actor.
BF_API bf_error bf_actor_heal(bf_fight *fight, bf_actor who, double amount);

// Applies a status for `ticks`, or for the status's own duration with 0. A `source` of 0 means the actor itself.
BF_API bf_error bf_actor_apply_status(bf_fight *fight, bf_actor who, bf_name status, bf_actor source, int32_t ticks);

// Ends a status, if the actor has it. Within a step, statuses are always cleared before any are applied.
BF_API bf_error bf_actor_clear_status(bf_fight *fight, bf_actor who, bf_name status);

// Ends all of the actor's statuses.
BF_API bf_error bf_actor_clear_statuses(bf_fight *fight, bf_actor who);

// Adds an actor of a kind that the file defines, and sets `spawned` to its id. The id is valid immediately. `owner` may
// be 0. A position inside a wall or solid moves to the nearest free place. Reserve capacity with `extra_spawned` in
// bf_fight_options, and remove the actor with bf_actor_leave.
BF_API bf_error bf_fight_spawn(bf_fight *fight, bf_name kind, bf_actor owner, bf_vec3 position, float facing,
                               bf_actor *spawned);

// Sets the world-space shape of a coming or open hitbox (bf_area.id) until the next call. A shape without `travel` is
// swept from its last pose. Use a sphere with `travel` for a blade at any angle. Returns BF_ERROR_STALE for an unknown
// id.
BF_API bf_error bf_fight_pose_hitbox(bf_fight *fight, uint32_t id, const bf_shape *area);

// Sets the world-space shape of the hurtbox `part`, where 0 is the first. The hurtbox then moves and turns with the
// actor until the next call. NULL restores the file's shape.
BF_API bf_error bf_actor_pose_hurtbox(bf_fight *fight, bf_actor who, bf_name part, const bf_shape *area);

#define BF_MAX_VERDICT_DELAY 120

// Delays every hit on the actor by `ticks` before it is tested against defences. This compensates for lag: a press that
// arrives that late is graded as on time. A projectile that the hit would destroy stands still meanwhile. The file's
// `verdict_delay` sets the initial value, which defaults to 0.
BF_API bf_error bf_actor_set_verdict_delay(bf_fight *fight, bf_actor who, int32_t ticks);

// Presses a button with a timestamp: `tick` is the bf_fight_tick that the player's screen showed. A defence starts on
// that tick plus the verdict delay, or now if that has passed, so latency does not change its grade. Any other action
// starts now.
BF_API bf_error bf_actor_press_stamped(bf_fight *fight, bf_actor who, bf_name action, int32_t tick);

// Interrupts the actor and starts an attack, move or defence, even if it is not usable. `whom` is the target, or 0.
BF_API bf_error bf_actor_force(bf_fight *fight, bf_actor who, bf_name move, bf_actor whom);

// Puts the actor in a phase, counted from 1, with the health that it would have in a fight that started there.
BF_API bf_error bf_actor_set_phase(bf_fight *fight, bf_actor who, int32_t phase);

#endif
