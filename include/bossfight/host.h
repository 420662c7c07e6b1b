// For a game that keeps its own character controller, physics, animation or health. docs/embedding.md shows each use.
//
// These are commands like those of fight.h: they belong to the next step, or to the second half of one that is under
// way. Those that wait for it share the room of `limits.commands`, and give BF_ERROR_FULL beyond it.
#ifndef BOSSFIGHT_HOST_H
#define BOSSFIGHT_HOST_H

#include "events.h"

// What the host can take over from the library, for each actor. The file's `host` key gives the first value.
typedef enum bf_host_part {
    // The library never moves it. BF_EVENT_MOVE says where it wants to go, and bf_actor_pose says where it is.
    // A move that the game refuses for three ticks running is a wall, a floor or a ceiling.
    // While any actor has this, a file that states no `arena.size` has no walls.
    BF_HOST_POSITION = 1,
    // The library tests nothing that it swings or fires, and nothing against it. bf_fight_contact reports overlaps.
    BF_HOST_CONTACT = 2,
    // Hits on it come as BF_EVENT_INCOMING, for bf_fight_decide. Only the host changes its HP within a pool.
    BF_HOST_HEALTH = 4
} bf_host_part;

// `parts` is a sum of bf_host_part; 0 hands everything back.
BF_API bf_error bf_actor_set_host(bf_fight *fight, bf_actor who, uint32_t parts);

// The game's own number for the actor, which its events and queries then carry. Snapshots keep it; hashes and replays
// leave it out, so it may differ between machines.
BF_API bf_error bf_actor_set_host_id(bf_fight *fight, bf_actor who, uint64_t host_id);

// The first half of bf_fight_step: commands, timelines and motion, up to the opening and closing of hitboxes.
// Until bf_fight_resolve the fight cannot be stepped, copied from, saved or reloaded: BF_ERROR_MID_TICK.
BF_API bf_error bf_fight_advance(bf_fight *fight);

// The second half: contacts, damage, deaths and phases. Poses, contacts and hits given since the first count on this
// tick.
BF_API bf_error bf_fight_resolve(bf_fight *fight);

// Where an actor with BF_HOST_POSITION now is. Unlike with bf_actor_place, hits are swept along its way there.
BF_API bf_error bf_actor_pose(bf_fight *fight, bf_actor who, bf_vec3 position, float facing);

// Ends a projectile at `point`, where it has met a wall that only the game knows. Its `wall` reactions run.
// BF_ERROR_STALE if it is no longer in flight.
BF_API bf_error bf_projectile_stop(bf_fight *fight, uint32_t id, bf_vec3 point);

// The same, but it flies on, mirrored in the wall. `normal` points out of that.
BF_API bf_error bf_projectile_bounce(bf_fight *fight, uint32_t id, bf_vec3 point, bf_vec3 normal);

// Tells conditions what only the game knows. `fact` is "grounded" (with BF_HOST_POSITION), "in_sight" (while it is 0,
// `in_sight` fails to and from the actor), or a number or condition among the actor's or the file's `vars` or meters.
BF_API bf_error bf_actor_set_fact(bf_fight *fight, bf_actor who, bf_name fact, double value);

// The same for one of the `pair_vars` that an actor keeps for another.
BF_API bf_error bf_actor_set_pair_fact(bf_fight *fight, bf_actor who, bf_actor other, bf_name fact, double value);

// Reports that the open hitbox or the projectile with this `id` overlaps `whom`, on the hurtbox named `part` (0 for the
// first). Repeats, allies and hitboxes whose condition fails are dropped. BF_ERROR_STALE if there is no such id;
// BF_ERROR_OWNER unless one of the two actors has BF_HOST_CONTACT. A report between whole steps is graded as on the
// last tick, and has its events in the next.
BF_API bf_error bf_fight_contact(bf_fight *fight, uint32_t id, bf_actor whom, bf_name part);

// Lands a hit from the game's own weapon, which deflects, guards, resistances and reactions meet like any other.
// `attack` names an attack or projectile of the file, for its damage type, tags, flags and effects; 0 is a plain hit.
// A negative `damage` takes the file's. Look `attack` and `part` up with bf_encounter_find.
BF_API bf_error bf_actor_hit(bf_fight *fight, bf_actor who, bf_actor whom, bf_name attack, bf_name part, double damage);

// Answers the BF_EVENT_INCOMING with this `id`: its outcome, the HP that it takes, and for how many ticks it staggers
// the attacker. It takes effect at the start of the next step. A hit that gets no answer before that step (or, with a
// verdict delay, that many later) becomes a `hit` that takes no HP, and its id gives BF_ERROR_STALE.
// An event whose `id` is 0 is a `damage` or `heal` step, such as a poison's, and has no outcome to decide: take its
// `amount` with bf_actor_damage, or give one below 0 with bf_actor_heal.
BF_API bf_error bf_fight_decide(bf_fight *fight, uint32_t id, bf_outcome outcome, double damage, int32_t stagger);

// Sets the current pool's HP, as damage or healing by the difference. Phases and death follow from it.
BF_API bf_error bf_actor_set_hp(bf_fight *fight, bf_actor who, double hp);

// Gives HP back, up to the pool's size. The dead stay dead.
BF_API bf_error bf_actor_heal(bf_fight *fight, bf_actor who, double amount);

// Applies a status for `ticks`, or with 0 for its own time. With a `source` of 0 the bearer is its own source.
BF_API bf_error bf_actor_apply_status(bf_fight *fight, bf_actor who, bf_name status, bf_actor source, int32_t ticks);

// Ends a status, if the actor has it. A step takes these before those that apply one, whatever their order.
BF_API bf_error bf_actor_clear_status(bf_fight *fight, bf_actor who, bf_name status);

// Ends all of the actor's statuses.
BF_API bf_error bf_actor_clear_statuses(bf_fight *fight, bf_actor who);

// Adds an actor of a kind that the file defines, and sets `spawned` to its id, which can be used at once. `owner` may
// be 0. It needs room: see `extra_spawned` in bf_fight_options. bf_actor_leave removes it. Inside a wall or a
// solid, it appears at the nearest free place.
BF_API bf_error bf_fight_spawn(bf_fight *fight, bf_name kind, bf_actor owner, bf_vec3 position, float facing,
                               bf_actor *spawned);

// Gives a coming or open hitbox (bf_area.id) this shape, in the world, until it is posed again. One with no `travel` is
// swept from its last pose. A sphere with `travel` is a blade at any tilt. BF_ERROR_STALE if there is no such id.
BF_API bf_error bf_fight_pose_hitbox(bf_fight *fight, uint32_t id, const bf_shape *area);

// Gives the hurtbox named `part` (0 for the first) this shape, in the world. It then moves and turns with the actor
// until it is posed again. NULL brings back the file's shape.
BF_API bf_error bf_actor_pose_hurtbox(bf_fight *fight, bf_actor who, bf_name part, const bf_shape *area);

#define BF_MAX_VERDICT_DELAY 120

// Holds every hit on the actor for this many ticks before it meets the actor's defences, so that a press that comes
// that late is graded as if it were on time. A projectile that would end on the hit stands still meanwhile. The
// file's `verdict_delay` gives the first value; the default is 0.
BF_API bf_error bf_actor_set_verdict_delay(bf_fight *fight, bf_actor who, int32_t ticks);

// A press that was made when the player's screen stood at `tick` (bf_fight_tick, as it was there). A defence starts on
// that tick plus the verdict delay, or now if that has passed, so its grade does not depend on how long the press took
// to come. Any other action starts now.
BF_API bf_error bf_actor_press_stamped(bf_fight *fight, bf_actor who, bf_name action, int32_t tick);

// Cuts short whatever the actor is doing and starts this attack, move or defence, usable or not. `whom` may be 0.
BF_API bf_error bf_actor_force(bf_fight *fight, bf_actor who, bf_name move, bf_actor whom);

// Enters a phase, from 1, with the health that a fight started there would have.
BF_API bf_error bf_actor_set_phase(bf_fight *fight, bf_actor who, int32_t phase);

#endif
