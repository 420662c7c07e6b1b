// A fight's state: one block with no pointers, so that copying it is all that rollback and search need.
// fields.h has the fields. The values of the flags and kinds are part of the snapshot format.
#ifndef BF_SIM_BLOCK_H
#define BF_SIM_BLOCK_H

#include "base/invariant.h"
#include "model/capacity.h"
#include "sim/state/command.h"

// Pools are linked by index.
typedef int16_t slot;

enum { SLOT_BITS = 12, PIERCED_BITS = 31 };

// A game's physics may answer a tick or two late, so a move is refused only once it has been for this many.
enum { REFUSALS = 3 };

// A gentle force changes a velocity by less than its last bit in a tick, so forces are worked out with this many more.
enum { FINE_BITS = 12, FINE_ONE = 1 << FINE_BITS };

// With this much to spare, rounding cannot carry a velocity past the range of a coordinate.
#define FASTEST_CURVE (COORD_MAX / 4)

#define NEVER (INT64_C(1) << 60)
#define LONG_AGO (-COORD_MAX)
#define FASTEST_CLOCK (100 * ONE)

// The share of a second in which an actor with no gravity falls, from any height, since a file's units are its own.
#define FALL_TIME (2 * ONE / 5)

// Whom and where a timeline is about.
typedef struct focus {
    FOCUS_FIELDS(DECLARE_FIELD)
} focus;

typedef enum wait_kind {
    WAIT_NONE, // it is running
    WAIT_READY,
    WAIT_TIME,
    WAIT_TICK, // until the next one, whatever the clock does
    WAIT_POLL, // its step runs again each tick
    WAIT_ALL,  // for the children that it joined
    WAIT_FIRST,
    WAIT_TURN, // to become the actor's main timeline
    WAIT_END   // until something closes it
} wait_kind;

enum {
    TASK_MAIN = 1 << 0, // part of what the actor is doing, as opposed to what runs beside that
    TASK_WORLD_CLOCK = 1 << 1,
    TASK_JOINED = 1 << 2,     // its parent waits for it
    TASK_CHILD_DONE = 1 << 3, // one of those that it waits for has ended
    TASK_ARMED = 1 << 4,      // its step has begun, and is being polled
    TASK_HEARD = 1 << 5,
    TASK_HELD_OVER = 1 << 6, // started in the second half of a tick; its time starts with the next
    TASK_NAMES_STATE = 1 << 7,

    TASK_MOVED = 1 << 8,         // a hitbox that it has announced is no longer where it was
    TASK_ATTACKING = 1 << 9,     // between attack_start and attack_end
    TASK_OVER = 1 << 10,         // an attack that is only running its `then`
    TASK_APPLIED_LATE = 1 << 11, // a status
    TASK_TO_HEAR = 1 << 12,      // only while a trigger is being heard
    TASK_RESTARTED = 1 << 13     // by a reload, so `when: start` has already happened; or a stagger, by another
};

// A running routine. Tasks form a tree, and closing one closes all that it called or opened. Its locals follow it.
typedef struct task {
    TASK_FIELDS(DECLARE_FIELD)
} task;

enum {
    HITBOX_OPEN = 1 << 0,
    HITBOX_FRESH = 1 << 1,
    HITBOX_LOCKED = 1 << 2,
    HITBOX_CARRIED = 1 << 3,
    HITBOX_POSED = 1 << 4, // by the host
    HITBOX_SWEPT = 1 << 5  // its `travel` leads back to its last pose, for this tick only
};

// It exists from the start of its attack, so telegraphs show the very values that will hit.
typedef struct hitbox {
    HITBOX_FIELDS(DECLARE_FIELD)
    uint32_t touched[]; // a bit for each actor and then, if any hitbox repeats slowly, when it may hit each again
} hitbox;

typedef enum attachment_kind {
    ATTACHMENT_TELEGRAPH,
    ATTACHMENT_WARNING,
    ATTACHMENT_CUE,
    ATTACHMENT_CHILD,
    ATTACHMENT_STATUS
} attachment_kind;

// Anything else that a task holds open. A warning is the telegraph of an attack.
typedef struct attachment {
    ATTACHMENT_FIELDS(DECLARE_FIELD)
} attachment;

// One button of one actor.
typedef struct button {
    BUTTON_FIELDS(DECLARE_FIELD)
} button;

enum {
    ACTOR_USED = 1 << 0,
    ACTOR_NEW = 1 << 1, // its timelines have not started
    ACTOR_SPAWNED = 1 << 2,
    ACTOR_DEAD = 1 << 3,
    ACTOR_LEAVING = 1 << 4,
    ACTOR_GONE = 1 << 5, // kept only for what it set going
    ACTOR_IMMORTAL = 1 << 6,
    ACTOR_GROUNDED = 1 << 7,
    ACTOR_AT_WALL = 1 << 8,
    ACTOR_THROWN = 1 << 9, // launched forward, until it lands
    ACTOR_RESTED = 1 << 10,
    ACTOR_ENTER_DUE = 1 << 11,
    ACTOR_STATE_STALE = 1 << 12,
    ACTOR_HAS_STATUS = 1 << 13, // it may have; this only saves looking
    ACTOR_BUTTONS_BUSY = 1 << 14,
    ACTOR_LATE_REPORTED = 1 << 15
};

// What the host has said of an actor.
enum {
    HOST_POSED = 1 << 0,  // for this tick
    HOST_LANDED = 1 << 1, // and its reactions have not heard yet
    HOST_HIDDEN = 1 << 2,
    HOST_ADDED = 1 << 3,    // the host added it, and no event has said so yet
    HOST_RELOADED = 1 << 4, // so timelines that should always run may need to start again
    ALL_HOST_FLAGS = 2 * HOST_RELOADED - 1
};

// Its fields, and then its buttons, follow it.
typedef struct actor {
    ACTOR_FIELDS(DECLARE_FIELD)
} actor;

// A hit that waits for its verdict. The locals of its scope follow it.
typedef struct held_hit {
    HELD_FIELDS(DECLARE_FIELD)
} held_hit;

// A hurtbox that the host has posed: around the actor's feet, as it was when the actor faced that way.
typedef struct hurtbox_pose {
    POSE_FIELDS(DECLARE_FIELD)
} hurtbox_pose;

// The locals of its scope follow it.
typedef struct script_row {
    SCRIPT_FIELDS(DECLARE_FIELD)
} script_row;

// Projectiles are kept a column at a time, so that the loops over them touch only what they need.
#define DECLARE_COLUMN(type, name, ...) COLUMN_##name,
typedef enum column { SHOT_FIELDS(DECLARE_COLUMN) COLUMN_COUNT } column;

enum {
    SHOT_STEERED = 1 << 0,   // anything but a straight line at one speed, or a plain curve
    SHOT_CURVING = 1 << 1,   // it only turns, homes and speeds up, in the plane of the view
    SHOT_OFF_PLANE = 1 << 2, // it is not flying within that plane, or curves and has only just come into it
    SHOT_STOPPABLE = 1 << 3, // by solids
    SHOT_HAS_FROM = 1 << 4,  // its last step was not just its velocity
    SHOT_TURNED = 1 << 5,    // reflected on this tick, so it has no path yet
    SHOT_HELD = 1 << 6,      // it stands still until its hit has a verdict
    SHOT_FINE = 1 << 7,      // its velocity and forces have FINE_BITS more
    SHOT_FADING = 1 << 8,    // it has been taken away, and only flies the ticks for which it stood still
    SHOT_STOPPED = 1 << 9,   // by the host, at a wall
    SHOT_BOUNCED = 1 << 10,  // likewise
    // The rest do not outlast a tick.
    SHOT_LISTED = 1 << 11, // among the fight's `endings`
    SHOT_ENDED = 1 << 12,
    SHOT_LANDED = 1 << 13, // these three wait for their reactions
    SHOT_AT_WALL = 1 << 14,
    SHOT_EXPIRED = 1 << 15,
    SHOT_SPENT = 1 << 16, // it ends on this tick, but can still hit on its way
    SHOT_ENDINGS = SHOT_LANDED | SHOT_AT_WALL | SHOT_EXPIRED | SHOT_SPENT
};

typedef enum quiet_motion { MOTION_NONE, MOTION_STEADY, MOTION_NEW_STICKS } quiet_motion;

typedef struct pool {
    slot used; // how many have ever been given out
    slot free; // the first of those that were given back
} pool;

// The start of the block.
typedef struct world {
    WORLD_FIELDS(DECLARE_FIELD)
} world;

#endif
