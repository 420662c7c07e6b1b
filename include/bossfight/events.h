// What a tick reports. Every start is followed by exactly one end with the same `id`, before BF_EVENT_FIGHT_END.
#ifndef BOSSFIGHT_EVENTS_H
#define BOSSFIGHT_EVENTS_H

#include "shape.h"

// Beside each type stand the fields that it sets. `actor` acts, on `target`. `position` is the target's for a hit,
// damage, a death or a status, and otherwise the actor's.
typedef enum bf_event_type {
    BF_EVENT_SPAWN,        // actor, name (its kind), target (its owner), hp; also for those there from the start
    BF_EVENT_DESPAWN,      // actor, name (its kind), reason
    BF_EVENT_STATE,        // actor, name: "intro", "idle", "staggered", "defeated" or the running move
    BF_EVENT_PHASE,        // actor, phase, name, hp
    BF_EVENT_ACTION,       // actor, name: a press has started its action; on a network client, id is the press's number
    BF_EVENT_REJECTED,     // actor, name (the action, or a move that came due), reason
    BF_EVENT_ATTACK_START, // actor, attack, id, target, impact_tick
    BF_EVENT_ATTACK_END,   // actor, attack, id, reason
    BF_EVENT_TELEGRAPH_START,  // actor, name (the signal), id; of an attack also attack, impact_tick and shapes
    BF_EVENT_TELEGRAPH_UPDATE, // the same, when hitstop, haste or tracking has moved the tick or the shapes
    BF_EVENT_TELEGRAPH_END,    // actor, name, attack, id, reason
    BF_EVENT_HITBOX_START,     // actor, attack, id, shapes (one: all that it will cover)
    BF_EVENT_HITBOX_END,       // actor, attack, id, reason
    BF_EVENT_FIRE,   // actor, attack (the kind of projectile), amount (how many); also for one that it reflects
    BF_EVENT_VANISH, // actor, amount, reason: that many of its projectiles are gone; target, if that one struck it
    BF_EVENT_HIT,    // actor, target, attack, outcome, reason, timing, detail (the hurtbox), position (target's)
    BF_EVENT_LATE,   // actor, name (the action), attack, timing: a defence pressed just after that hit
    BF_EVENT_DAMAGE, // actor (0 for the host), target, attack, amount (HP really lost), hp
    BF_EVENT_HEAL,   // actor, target, amount, hp; regeneration is silent
    BF_EVENT_DEATH,  // target; if a hit killed also actor, attack, name (for people), detail (the response), timing
    BF_EVENT_STATUS_START, // actor (the source), target, name, id, amount
    BF_EVENT_STATUS_END,   // actor, target, name, id, reason
    BF_EVENT_CUE,          // actor, name, values, position (where the file puts it)
    BF_EVENT_CUE_START,    // the same with an id, for a cue that lasts
    BF_EVENT_CUE_END,      // actor, name, id, reason
    BF_EVENT_MESSAGE,      // actor, name, amount: a message sent to the host
    BF_EVENT_FAULT,        // actor, reason, detail (the file), line, name (the limit to raise, if one is full)
    BF_EVENT_FIGHT_END,    // result, name (the file's word for this ending, or 0), target (who fell last, or 0)
    // Only for actors that are partly the host's: see host.h.
    BF_EVENT_MOVE,     // actor, position and facing: the pose that it wants at the end of this tick
    BF_EVENT_TELEPORT, // the same, but with no way between; the library takes it to be there already
    BF_EVENT_INCOMING  // actor, target, attack, id, amount, detail (the hurtbox); a `damage` or `heal` (below 0) step
                       // has no id
} bf_event_type;

typedef enum bf_outcome {
    BF_OUTCOME_NONE,
    BF_OUTCOME_HIT,
    BF_OUTCOME_PERFECT,
    BF_OUTCOME_STANDARD,
    BF_OUTCOME_BLOCKED,
    BF_OUTCOME_DODGED,
    BF_OUTCOME_IGNORED
} bf_outcome;

typedef enum bf_result { BF_RUNNING, BF_VICTORY, BF_DEFEAT } bf_result;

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
    BF_REASON_DIVISION_BY_ZERO, // the result is 0
    BF_REASON_POOL_FULL,        // what did not fit is not made
    BF_REASON_MESSAGE_STORM,    // the chain of reactions is cut
    BF_REASON_RUNAWAY_LOOP,     // the timeline is cancelled
    // Why an option was not picked; also BF_REASON_COOLDOWN, _CONDITION, _NO_RESOURCE and _OUTRANKED.
    BF_REASON_REPEATED,
    BF_REASON_NOT_ROLLED
} bf_reason;

// `timing` when the target had not tried to defend.
#define BF_NO_DEFENCE (-1)

typedef struct bf_event {
    int64_t seq; // rises by 1 over the whole fight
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
    int32_t first, count; // this event's part of bf_events.shapes or, for a cue, of bf_events.values
    bf_vec3 position;
    float facing;
    uint32_t reserved[3];
} bf_event;

typedef struct bf_value {
    bf_name name;
    double value;
} bf_value;

typedef struct bf_events {
    int32_t count;
    const bf_event *items;
    const bf_shape *shapes;
    const bf_value *values;
} bf_events;

// The events of the last step, or half of one, in the order in which they happened. They last until the fight is next
// stepped, copied into, reloaded or freed. Empty for NULL.
BF_API bf_events bf_fight_events(const bf_fight *fight);

// The constant's name in lower case, such as "attack_start". Never NULL; static.
BF_API const char *bf_event_type_text(bf_event_type type);

// The constant's name in lower case, such as "perfect". Never NULL; static.
BF_API const char *bf_outcome_text(bf_outcome outcome);

// The constant's name in lower case, such as "target_lost". Never NULL; static.
BF_API const char *bf_reason_text(bf_reason reason);

// "running", "victory" or "defeat". Never NULL; static.
BF_API const char *bf_result_text(bf_result result);

#endif
