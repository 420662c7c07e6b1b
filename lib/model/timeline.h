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
    CELL_NUMBER,
    CELL_NAME,
    CELL_ACTOR,
    CELL_TICK // the tick from which something is ready again
} cell_kind;

// What one slot of a fight's variables, an actor's fields or a frame's locals holds.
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
    // Flow.
    STEP_WAIT,
    STEP_WAIT_UNTIL,
    STEP_WAIT_FOR,
    STEP_LINGER,
    STEP_JUMP,
    STEP_JUMP_UNLESS,
    STEP_COUNT,
    STEP_CHOOSE,
    STEP_CALL,
    STEP_FORK,
    STEP_FOR_EACH,
    STEP_JOIN,
    STEP_RACE,
    STEP_STOP,
    STEP_TRIGGER,
    // The parts that attacks, defences, statuses and staggers are made of.
    STEP_PREPARE,
    STEP_ATTACK_START,
    STEP_STAGE,
    STEP_DASH,
    STEP_ATTACK_END,
    STEP_DEFEND,
    STEP_STATUS_HOLD,
    STEP_REEL,
    // Motion.
    STEP_FACE,
    STEP_WALK,
    STEP_GO,
    STEP_ORBIT,
    STEP_FOLLOW,
    STEP_LAUNCH,
    STEP_KNOCKBACK,
    // Effects.
    STEP_SET,
    STEP_ADD,
    STEP_STATE,
    STEP_HITBOX,
    STEP_TELEGRAPH,
    STEP_CUE,
    STEP_SEND,
    STEP_SPAWN,
    STEP_REMOVE,
    STEP_KILL,
    STEP_FIRE,
    STEP_REDIRECT,
    STEP_VANISH,
    STEP_APPLY,
    STEP_CLEAR,
    STEP_DAMAGE,
    STEP_HEAL,
    STEP_STAGGER,
    STEP_PHASE,
    STEP_END
} step_op;

// One row serves every verb; each reads the fields that its keys fill.
typedef struct step {
    step_op op;
    site_id site;
    origin at;
    int32_t column;
    bool timed;   // it takes time or opens something, so it never runs in the second half of a tick
    bool joined;  // a fork that the next join or race waits for
    bool trying;  // a call that is skipped if its ability is not usable
    bool hold;    // what it makes ends with the timeline
    bool endless; // the jump that closes a loop with no way out
    bool strafe;  // a walk that does not turn
    int32_t jump; // a step of the same routine
    int32_t slot; // the first of the locals that it works in
    int32_t
        choice; // a stage, a window of a defence, an ending, a reason to remove, or whether a message is for the host
    bf_name name;
    uint64_t tags;

    const expr *condition, *amount, *length, *count;
    const expr *who, *point, *offset, *toward, *land_at;
    const expr *heading, *pitch, *spread, *turn, *speed, *distance, *arc, *up, *forward, *half_life;
    wave_def wave;

    assignments assign;
    const named_expr *values;
    const option *options;
    int32_t value_count, option_count;
    const routine *routine;
    const reaction *reaction;
    const ability *ability;
    const hitbox_def *hitbox;
    const actor_def *actor;
    const projectile_def *projectile, *become;
} step;

// The locals of steps that last, counted from `slot`.
enum { COUNT_INDEX, COUNT_LIMIT, COUNT_SLOTS };
enum { STREAK_OPTION, STREAK_LENGTH, STREAK_SLOTS }; // a choice keeps these among the actor's fields
enum { GO_START, GO_END = 3, GO_ARC = 6, GO_LENGTH, GO_SLOTS };
enum { ORBIT_RADIUS, ORBIT_FROM, ORBIT_TURN, ORBIT_LENGTH, ORBIT_SLOTS };

// What a running routine can hold at once, counting all that it calls.
typedef struct needs {
    int32_t frames, hitboxes, signs;
} needs;

typedef enum clock_kind { CLOCK_INHERITED, CLOCK_ACTOR, CLOCK_WORLD } clock_kind;

struct routine {
    int32_t index;
    site_id site;
    const cell_list *locals; // shared with its branches
    const step *steps;
    int32_t step_count;
    int32_t clock; // a clock_kind
    bool is_watcher, is_idle;
    const ability *ability; // set on the routine that is the ability, not on its branches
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
    WHEN_EXPIRE
} trigger_kind;

typedef enum reaction_mode { RUN_ALONGSIDE, RUN_INTERRUPT, RUN_QUEUED, RUN_IF_FREE } reaction_mode;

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
