// Compiled timelines: flat tables of steps, and the reactions that start them.
#ifndef BF_TIMELINE_H
#define BF_TIMELINE_H

#include "model/expression.h"

enum { MOST_LOCALS = 64, MOST_OPTIONS = 64, MOST_ASSIGNMENTS = 16, NO_SLOT = -1 };

typedef struct ability ability;
typedef struct actor_def actor_def;
typedef struct hitbox_def hitbox_def;
typedef struct projectile_def projectile_def;
typedef struct reaction reaction;
typedef struct routine routine;

// A hash of a place in the file. See compile/sites.c.
typedef uint64_t site_id;

typedef enum cell_kind {
    CELL_NUMBER, // a decimal
    CELL_PLAIN,  // a part of a point, or what a step keeps for itself
    CELL_NAME,
    CELL_ACTOR,
    CELL_TICK // the tick from which something is ready again
} cell_kind;

// What one slot of a fight's variables, an actor's fields or a task's locals holds.
typedef struct cell_def {
    site_id site;
    int32_t slot;
    cell_kind kind;
    const struct cell_def *next;
} cell_def;

typedef struct cell_list {
    const cell_def *first;
} cell_list;

typedef struct named_expr {
    bf_name name;
    const expr *value;
} named_expr;

// `place` is a variable, a meter, a pair variable, an argument, `max_hp` or `level`.
typedef struct assignment {
    const expr *place, *value;
} assignment;

typedef struct assignments {
    const assignment *items;
    int32_t count;
} assignments;

static inline bool assigns(assignments list, const expr *place) {
    for (int32_t i = 0; i < list.count; i++) {
        if (list.items[i].place == place)
            return true;
    }
    return false;
}

typedef struct option {
    const expr *condition, *weight, *priority, *cooldown;
    int32_t max_repeats;
    int32_t cooldown_slot;
    int32_t start; // its first step
    bool is_call;  // it is that one call, whose ability must be usable too
} option;

typedef struct wave_def {
    const expr *size, *period;
} wave_def;

typedef enum step_op {
#define STEP(op, ...) op,
#include "model/steps.inc"
} step_op;

// How long a step takes.
typedef enum step_time {
    TIME_NONE,
    TIME_LENGTH,          // its `length`
    TIME_LENGTH_OR_SPEED, // its `length`, or as long as its `speed` makes it; with neither, no time
    TIME_LENGTH_OR_OPEN,  // its `length`, or until something happens
    TIME_OPEN,            // until something happens
    TIME_OF_PARTS         // as long as the stage, the call or the branches that it stands for
} step_time;

// A step is "timed" if it has a `length` or a `speed`.
typedef enum step_trait {
    STEP_DEFERRED = 1 << 0, // if it is reached after a tick's contacts, it waits for the next tick
    STEP_DEFERRED_IF_TIMED = 1 << 1,
    STEP_OPENS = 1 << 2, // something that its timeline holds open
    STEP_OPENS_IF_TIMED = 1 << 3,
    STEP_OPENS_HITBOX = 1 << 4,
    STEP_ON_EACH = 1 << 5,    // its handler runs for each actor of `who`, which is the actor itself by default
    STEP_NEEDS_WHOM = 1 << 6, // among a hit's effects, `who` has no default
    STEP_AT_HERE = 1 << 7,    // in a projectile's reaction, `point` is the projectile's place by default
    STEP_HARMS = 1 << 8,      // with no contact
    STEP_LEAVES = 1 << 9,     // it may take an actor out of its loop
    STEP_MOVES = 1 << 10,     // its own actor
    STEP_TURNS = 1 << 11,     // its own actor, and does not move it
    STEP_TAKES_OUT = 1 << 12, // it kills or removes `who`
    STEP_BRANCHES = 1 << 13,  // it goes on at the next step or at `jump`
    STEP_SETS_UP = 1 << 14    // what it changes outlasts its timeline, unless it has `hold`
} step_trait;

typedef struct step_info {
    const char *role; // its word in a site
    step_time time;
    uint32_t traits;
} step_info;

extern const step_info bfi_step_infos[];

// One row serves every verb; each reads the fields that its keys fill.
typedef struct step {
    step_op op;
    site_id site;
    origin at;
    int32_t column;
    bool deferred; // see STEP_DEFERRED
    bool joined;   // a fork that the next join or race waits for
    bool trying;   // a call that is skipped if its ability is not usable
    bool hold;     // what it makes ends with the timeline
    bool endless;  // the jump that closes a loop with no way out
    bool rearms;   // a watcher's wait for its condition to fail again
    bool strafe;   // a walk that does not turn
    bool flees, bounces, curved;
    bool is_own_shot; // it is about the projectile that runs it
    int32_t jump;     // a step of the same routine
    int32_t slot;     // the first of the locals that it works in
    int32_t choice; // a stage, a window of a defence, an ending, a reason to remove, an easing, or whether a message is
                    // for the host
    bf_name name;
    uint64_t tags;

    const expr *condition, *amount, *length, *count, *switched;
    const expr *who, *point, *offset, *toward, *land_at;
    const expr *heading, *pitch, *spread, *turn, *speed, *distance, *arc, *up, *forward, *half_life;
    const expr *keep, *circle, *drift;
    const expr *const *through; // constants or locals
    wave_def wave;

    assignments assign;
    const named_expr *values;
    const option *options;
    int32_t value_count, option_count, through_count;
    const routine *routine;
    const reaction *reaction;
    const ability *ability;
    const hitbox_def *hitbox;
    const actor_def *actor;
    const projectile_def *projectile, *become;
} step;

static inline bool has_trait(const step *s, uint32_t traits) {
    return (bfi_step_infos[s->op].traits & traits) != 0;
}

static inline bool opens_attachment(const step *s) {
    return s->hold || has_trait(s, s->length ? STEP_OPENS | STEP_OPENS_IF_TIMED : STEP_OPENS);
}

typedef enum easing { EASE_NONE, EASE_IN, EASE_OUT, EASE_IN_OUT } easing;

// The locals of steps that last, counted from `slot`.
enum { COUNT_INDEX, COUNT_LIMIT, COUNT_SLOTS };
enum { STREAK_OPTION, STREAK_LENGTH, STREAK_SLOTS }; // a choice keeps these among the actor's fields
enum { GO_START, GO_END = 3, GO_ARC = 6, GO_LENGTH, GO_SLOTS };
enum { ROUTE_NEXT, ROUTE_LEG = 3, ROUTE_TICKS, ROUTE_MISSES, ROUTE_SLOTS }; // ROUTE_TICKS counts down to a new search
enum { GRIP_PRESSES, GRIP_IS_OVER, GRIP_BROKEN, GRIP_SLOTS };
enum { ORBIT_RADIUS, ORBIT_FROM, ORBIT_TURN, ORBIT_LENGTH, ORBIT_SLOTS };

// What a running routine can hold at once, counting all that it calls.
typedef struct needs {
    int32_t tasks, hitboxes, attachments;
} needs;

typedef enum clock_kind { CLOCK_INHERITED, CLOCK_ACTOR, CLOCK_WORLD } clock_kind;

// The kinds of step that can be waited for.
typedef enum duty {
    DUTY_NONE,
    DUTY_RESULT, // they end the fight, or bring in a boss or a player
    DUTY_HARM,   // those, and all that can hurt
    DUTY_SET_UP, // see STEP_SETS_UP
    DUTY_ALL,    // all but waits
    DUTY_COUNT
} duty;

struct routine {
    int32_t index;
    site_id site;
    const cell_list *locals; // shared with its branches
    const step *steps;
    int32_t step_count;
    int32_t clock; // a clock_kind
    bool is_watcher, is_idle, is_loop_entry, is_finally, has_loops;
    bool grips;        // it is the one step that holds an actor
    bool answers_wipe; // the result waits for it, however long it takes
    bool of_phase;     // a phase's reaction, or what watches for one
    bool
        is_involuntary; // it goes on whatever its actor is forbidden: a status, a hit's effects or a projectile's doing
    // After a death the result waits for these steps. An `intro` or `enter` finishes them, even if it is interrupted.
    duty duty;
    int32_t duty_ends[DUTY_COUNT]; // one past the last such step, counting those of what it calls; 0 for none
    const ability *ability;        // set on the routine that is the ability, not on its branches
    origin at;
};

typedef enum trigger_kind {
    WHEN_START,
    WHEN_TIMER,
    WHEN_CONDITION, // these three are timelines that watch; the rest are events
    WHEN_ACTION,
    WHEN_RELEASE,
    WHEN_FOE_ACTION,
    WHEN_HIT,
    WHEN_STRUCK,
    WHEN_HURT,
    WHEN_SENSED,
    WHEN_STAGGERED,
    WHEN_DEATH,
    WHEN_ALLY_DEATH,
    WHEN_FOE_DEATH,
    WHEN_MESSAGE,
    WHEN_METER_FULL,
    WHEN_METER_EMPTY,
    WHEN_LAND,
    WHEN_WALL,
    WHEN_STOOD_ON,
    WHEN_BUMPED,
    WHEN_EXPIRE,
    WHEN_JOIN,
    WHEN_LEAVE,
    WHEN_FALL,
    WHEN_CRUSHED,
    WHEN_CLASH,
    WHEN_GRAZE,
    WHEN_WIPE,
    WHEN_DESERTED // the compiler makes it a WHEN_CONDITION
} trigger_kind;

// RUN_SCRIPTED cuts short a move of the loop, and queues behind anything else.
typedef enum reaction_mode { RUN_ALONGSIDE, RUN_INTERRUPT, RUN_QUEUED, RUN_IF_FREE, RUN_SCRIPTED } reaction_mode;

struct reaction {
    int32_t when; // a trigger_kind
    bf_name name; // the action, attack, message or meter that it is for; 0 for any
    bf_name part;
    uint64_t tags;
    uint32_t outcomes; // a bit for each bf_outcome
    const expr *condition, *cooldown;
    int32_t ready_slot; // the actor's field, for `once` and `cooldown`
    int32_t spent_slot; // for `once` inside an ability: a local of that ability
    bool once;
    bool is_scripted; // it is an entry of a `script`, and so in no list of reactions
    reaction_mode mode;
    bf_name label; // names it when it is dropped
    const routine *routine;
    int32_t amount_slot, power_slot, here_slot;
    origin at;
};

typedef struct reactions {
    const reaction *items;
    int32_t count;
} reactions;

#endif
