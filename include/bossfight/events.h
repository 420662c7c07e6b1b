// The events that a step reports. Every start event gets exactly one end event with the same `id`, before
// BF_EVENT_FIGHT_END.
#ifndef BOSSFIGHT_EVENTS_H
#define BOSSFIGHT_EVENTS_H

#include "shape.h"

// What happened. `actor` acts on `target`. `position` is the target's for a hit, damage, a death or a status, and
// otherwise the actor's. host.h explains the events for actors that the game partly owns.
typedef enum bf_event_type {
    // Generated from lib/model/events.ini by `tools/dev generate`. Do not edit.
    // An actor appears, at the start of the fight or later.
    // Sets actor, name (its kind), target (its owner), hp, position.
    BF_EVENT_SPAWN = 0,
    // An actor is gone, and its id is stale.
    // Sets actor, name (its kind), reason.
    BF_EVENT_DESPAWN = 1,
    // An actor starts a move, or becomes `intro`, `idle`, `staggered` or `defeated`.
    // Sets actor, name (that word, or the move's id).
    BF_EVENT_STATE = 2,
    // An actor enters a phase, including its first.
    // Sets actor, phase (from 1), name, hp.
    BF_EVENT_PHASE = 3,
    // A press starts its action. On a network client, `id` is the number of the press.
    // Sets actor, name (the action).
    BF_EVENT_ACTION = 4,
    // A press cannot start, a move that came due is dropped, or a `walk` finds no route.
    // Sets actor, name (the action or move), reason.
    BF_EVENT_REJECTED = 5,
    // An attack starts its wind-up.
    // Sets actor, attack, id, target, impact_tick.
    BF_EVENT_ATTACK_START = 6,
    // An attack finishes or is cut short.
    // Sets actor, attack, id, reason.
    BF_EVENT_ATTACK_END = 7,
    // A signal starts to show.
    // Sets actor, name (the signal), id, attack, impact_tick, shapes.
    BF_EVENT_TELEGRAPH_START = 8,
    // Hitstop, haste or tracking has changed a telegraph's impact tick or shapes.
    // Sets actor, name (the signal), id, attack, impact_tick, shapes.
    BF_EVENT_TELEGRAPH_UPDATE = 9,
    // A signal stops showing.
    // Sets actor, name (the signal), id, attack, reason.
    BF_EVENT_TELEGRAPH_END = 10,
    // A hitbox or sensor opens.
    // Sets actor, attack, id, shapes (one: all that it will cover).
    BF_EVENT_HITBOX_START = 11,
    // A hitbox or sensor closes.
    // Sets actor, attack, id, reason.
    BF_EVENT_HITBOX_END = 12,
    // An actor fires projectiles, or reflects a projectile.
    // Sets actor, attack (the kind of projectile), amount (how many).
    BF_EVENT_FIRE = 13,
    // An actor's projectiles are removed together, or a projectile is struck down.
    // Sets actor, target (who struck it), amount (how many), reason.
    BF_EVENT_VANISH = 14,
    // A contact is resolved, as `hit`, `perfect`, `standard`, `blocked`, `dodged` or `ignored`.
    // Sets actor, target, attack, outcome, timing (how many ticks before the hit the defence began), reason, detail
    // (the hurtbox), position (the target's).
    BF_EVENT_HIT = 15,
    // A defence is pressed just too late for a hit.
    // Sets actor, name (the action), attack, timing (how many ticks after the hit).
    BF_EVENT_LATE = 16,
    // An actor loses HP.
    // Sets actor (0 for the host), target, attack, amount (HP really lost), hp (what is left).
    BF_EVENT_DAMAGE = 17,
    // A `heal` step or the host gives HP back. Regeneration has no event.
    // Sets actor (0 for the host), target, amount, hp.
    BF_EVENT_HEAL = 18,
    // The target dies. The other fields are set if a hit killed it.
    // Sets actor, target, attack, name (the attack's name for people), detail (the attack's response), timing.
    BF_EVENT_DEATH = 19,
    // A status is applied. Refreshing a status has no event.
    // Sets actor (the source), target, name (the status), id, amount.
    BF_EVENT_STATUS_START = 20,
    // A status ends.
    // Sets actor (the source), target, name (the status), id, reason.
    BF_EVENT_STATUS_END = 21,
    // A `cue` step runs, for animation, sound or UI.
    // Sets actor, name (the cue), values, position (where the file puts it).
    BF_EVENT_CUE = 22,
    // A `cue` step with `for` or `hold` starts.
    // Sets actor, name (the cue), id, values, position (where the file puts it).
    BF_EVENT_CUE_START = 23,
    // A lasting cue ends.
    // Sets actor, name (the cue), id, reason.
    BF_EVENT_CUE_END = 24,
    // The file sends a message to `host`.
    // Sets actor, name (the message), amount.
    BF_EVENT_MESSAGE = 25,
    // A line of the file failed while running. The fight goes on.
    // Sets actor, reason, detail (the file), line, name (the limit to raise, if one is full).
    BF_EVENT_FAULT = 26,
    // The fight is over. This comes once.
    // Sets result, name (the word of an `end` step), target (who fell last, or the youngest of several).
    BF_EVENT_FIGHT_END = 27,
    // An actor that the host moves wants this pose at the end of the tick.
    // Sets actor, position, facing.
    BF_EVENT_MOVE = 28,
    // An actor that the host moves jumps to this pose. The library treats the actor as already there.
    // Sets actor, position, facing.
    BF_EVENT_TELEPORT = 29,
    // A hit, or a `damage` or `heal` step, reaches an actor whose health the host keeps.
    // Sets actor, target, attack, id (0 for direct damage, for example from poison), amount (below 0 to heal), detail
    // (the hurtbox).
    BF_EVENT_INCOMING = 30,
    // A named move or a defence starts, whoever called it.
    // Sets actor, name (its id), id.
    BF_EVENT_MOVE_START = 31,
    // A named move or a defence finishes or is cut short.
    // Sets actor, name (its id), id, reason.
    BF_EVENT_MOVE_END = 32,
    // The terrain with a tag is switched on or off.
    // Sets name (the tag), amount (1 if it is there, and 0 if not).
    BF_EVENT_TERRAIN = 33,
    // A solid has pushed an actor against something that does not give way.
    // Sets actor (the solid, or 0 for terrain), target, position.
    BF_EVENT_CRUSH = 34,
    // The snapshot that was just restored had been saved under another version of the file.
    // Sets amount (how many of the events after it come from the change).
    BF_EVENT_FILE_CHANGED = 35,
    // An actor takes hold of another.
    // Sets actor, target, id.
    BF_EVENT_GRAB_START = 36,
    // An actor lets go, or its victim breaks free.
    // Sets actor, target, id, reason.
    BF_EVENT_GRAB_END = 37,
    // Two attacks meet.
    // Sets actor, target, attack, name (the target's attack), position (between them).
    BF_EVENT_CLASH = 38,
    // A projectile comes within the target's `graze` distance.
    // Sets actor, target, attack, position (the projectile's).
    BF_EVENT_GRAZE = 39,
    // A `reset` step has put the fight back to its start.
    // Sets actor (who ran the step), amount (1 if no player was alive, and 0 if one was).
    BF_EVENT_RESET = 40
    // End of the generated part.
} bf_event_type;

// The result of a contact between an attack and its target.
typedef enum bf_outcome {
    BF_OUTCOME_NONE,
    BF_OUTCOME_HIT,
    BF_OUTCOME_PERFECT,
    BF_OUTCOME_STANDARD,
    BF_OUTCOME_BLOCKED,
    BF_OUTCOME_DODGED,
    BF_OUTCOME_IGNORED
} bf_outcome;

// Whether the fight is over, and who won.
typedef enum bf_result { BF_RUNNING, BF_VICTORY, BF_DEFEAT } bf_result;

// Why something ended, was rejected or went wrong.
typedef enum bf_reason {
    BF_REASON_NONE,
    // Why something ended.
    BF_REASON_FINISHED,
    BF_REASON_INTERRUPTED,
    BF_REASON_STAGGERED,
    BF_REASON_PHASE_CHANGE,
    BF_REASON_DEATH,
    BF_REASON_LEFT,
    BF_REASON_REMOVED,
    BF_REASON_EXPIRED,
    BF_REASON_TARGET_LOST,
    BF_REASON_FIGHT_OVER,
    BF_REASON_RELOADED,
    // Why a press was rejected; also BF_REASON_FIGHT_OVER.
    BF_REASON_BUSY,
    BF_REASON_COOLDOWN,
    BF_REASON_DEAD,
    BF_REASON_STUNNED,
    BF_REASON_NO_RESOURCE,
    BF_REASON_CONDITION,
    // Why a hit was ignored, or went through a defence that was up.
    BF_REASON_INVULNERABLE,
    BF_REASON_RESISTED,
    BF_REASON_OUTRANKED,
    BF_REASON_UNBLOCKABLE,
    // Faults in the file that show only while it runs. The fight goes on.
    BF_REASON_DIVISION_BY_ZERO, // the division gives 0
    BF_REASON_POOL_FULL,        // what does not fit is not created
    BF_REASON_MESSAGE_STORM,    // the chain of reactions is cut short
    BF_REASON_RUNAWAY_LOOP,     // the timeline is cancelled
    // Why an option was not picked; also BF_REASON_COOLDOWN, _CONDITION, _NO_RESOURCE and _OUTRANKED.
    BF_REASON_REPEATED,
    BF_REASON_NOT_ROLLED,
    // Another fault.
    BF_REASON_OUTSIDE_ARENA, // the game has put an actor outside the file's walls
    // Why a `walk` is rejected.
    BF_REASON_NO_ROUTE,

    // More reasons why something ended.
    BF_REASON_BROKE_FREE, // the target escaped from a grab
    BF_REASON_RESET
} bf_reason;

// The value of `timing` when the target did not try to defend.
#define BF_NO_DEFENCE (-1)

// One thing that happened. bf_event_type lists the fields that each type sets.
typedef struct bf_event {
    int64_t seq; // rises by 1 with each event of the fight
    double amount, hp;
    uint64_t host_actor, host_target; // see bf_actor_set_host_id
    int32_t tick;
    bf_event_type type;
    bf_actor actor, target;
    bf_name attack, name, detail;
    uint32_t id;
    bf_outcome outcome;
    bf_reason reason;
    bf_result result;
    int32_t impact_tick; // the first tick on which the attack can hit
    int32_t timing;      // how many ticks before the hit the defence began; for BF_EVENT_LATE, how many after
    int32_t phase;       // from 1
    int32_t line;
    int32_t first, count; // this event's range in bf_events.shapes or, for a cue, in bf_events.values
    bf_vec3 position;
    float facing;
    uint32_t reserved[3];
} bf_event;

// A named number.
typedef struct bf_value {
    bf_name name;
    double value;
} bf_value;

// A list of events, and the arrays that their `first` and `count` refer to.
typedef struct bf_events {
    int32_t count;
    const bf_event *items;
    const bf_shape *shapes;
    const bf_value *values;
} bf_events;

// Returns the events of the last step or half step, in the order in which they happened. They are valid until the fight
// is next stepped, copied into, reloaded or freed. The list is empty for NULL.
BF_API bf_events bf_fight_events(const bf_fight *fight);

// Returns the constant's name in lower case, such as "attack_start", as a static string. Never NULL.
BF_API const char *bf_event_type_text(bf_event_type type);

// Returns the constant's name in lower case, such as "perfect", as a static string. Never NULL.
BF_API const char *bf_outcome_text(bf_outcome outcome);

// Returns the constant's name in lower case, such as "target_lost", as a static string. Never NULL.
BF_API const char *bf_reason_text(bf_reason reason);

// Returns "running", "victory" or "defeat", as a static string. Never NULL.
BF_API const char *bf_result_text(bf_result result);

#endif
