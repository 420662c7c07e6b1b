// Reads the state of a fight, for drawing, animation and UI. No function here changes the fight.
#ifndef BOSSFIGHT_QUERY_H
#define BOSSFIGHT_QUERY_H

#include "shape.h"

// How an actor counts toward victory and defeat.
typedef enum bf_role { BF_ROLE_NONE, BF_ROLE_PLAYER, BF_ROLE_BOSS } bf_role;

// The part of an attack that is running.
typedef enum bf_stage { BF_STAGE_NONE, BF_STAGE_STARTUP, BF_STAGE_ACTIVE, BF_STAGE_RECOVERY } bf_stage;

// The current state of one actor.
typedef struct bf_actor_info {
    double hp, max_hp; // of the current health pool; both are 0 for an actor without health
    uint64_t host_id;
    bf_actor id, owner;
    bf_name kind; // its key under `actors`
    bf_name name; // the display name, or the kind if the file gives none
    bf_name team;
    bf_role role;
    bf_vec3 position;          // of its feet
    bf_vec3 previous_position; // one tick earlier, for interpolation
    float facing, previous_facing;
    bf_shape body;
    int32_t alive, grounded, solid;
    int32_t vulnerable;         // a hit could hurt the actor now
    int32_t phase, phase_count; // from 1; both 0 without phases
    bf_name phase_name;
    int32_t level;
    bf_name state;
    bf_name attack; // the running attack, or 0
    bf_stage stage;
    float progress;                    // through that stage, from 0 to 1
    bf_name defence;                   // the running defence, or 0
    int32_t guarding;                  // that defence is in an open window, not in its recovery
    int32_t startup, active, recovery; // the lengths of the running attack's stages, in ticks
    uint32_t host;                     // a mask of the bf_host_part that the game owns
    int32_t verdict_delay;
    uint32_t reserved[7];
} bf_actor_info;

// Gets the state of one actor.
BF_API bf_error bf_actor_get(const bf_fight *fight, bf_actor who, bf_actor_info *info);

// The state that drives an actor's animation, in addition to bf_actor_info.
typedef struct bf_animation {
    bf_vec3 velocity;   // its movement on the last tick from any cause, in units per second
    float clock_rate;   // the playback speed of its moves: its haste, or 0 in hitstop
    int32_t hitstop;    // ticks left
    bf_name move;       // the innermost running attack, move or defence, or 0
    int32_t move_ticks; // ticks into that move, on the actor's own clock; wraps at 65,536
    uint32_t reserved[8];
} bf_animation;

// Gets the animation state of one actor.
BF_API bf_error bf_actor_animation(const bf_fight *fight, bf_actor who, bf_animation *animation);

// Lists all actors, oldest first.
BF_API int32_t bf_fight_actors(const bf_fight *fight, bf_actor_info *items, int32_t capacity);

// What an area is for.
typedef enum bf_area_role {
    BF_AREA_COMING, // everything that a hitbox will cover, from the start of its attack until it opens
    BF_AREA_HIT,    // what an open hitbox covers on this tick
    BF_AREA_SENSOR,
    BF_AREA_HURT,
    BF_AREA_GUARD,
    BF_AREA_SOLID // one of the arena's own boxes
} bf_area_role;

// A hitbox, hurtbox or other collider.
typedef struct bf_area {
    bf_area_role role;
    bf_shape shape;
    uint32_t id; // of a hitbox
    bf_actor actor;
    bf_actor only;       // the only actor that it can hit, or 0
    bf_name name;        // the attack, or the hurtbox's name
    int32_t lasting;     // one of the actor's own `hitboxes`, such as a body that hurts on touch
    int32_t impact_tick; // of a coming hitbox
    float progress;      // from 0 to 1: toward impact while coming, and through the active ticks while open
    uint32_t reserved[2];
} bf_area;

// Lists every collider in the fight except projectiles.
BF_API int32_t bf_fight_areas(const bf_fight *fight, bf_area *items, int32_t capacity);

// A signal that is showing.
typedef struct bf_telegraph {
    uint32_t id;
    bf_actor actor;
    bf_name signal;
    bf_name attack;      // or 0
    int32_t impact_tick; // with an attack
    uint32_t reserved[3];
} bf_telegraph;

// Lists the telegraphs that are showing.
BF_API int32_t bf_fight_telegraphs(const bf_fight *fight, bf_telegraph *items, int32_t capacity);

// A projectile in flight.
typedef struct bf_projectile {
    uint32_t id;
    bf_name kind;
    bf_actor owner;
    bf_name team;
    bf_vec3 position; // of its centre
    bf_vec3 previous_position;
    float radius;
    uint32_t reserved[3];
} bf_projectile;

// Lists every projectile in flight.
BF_API int32_t bf_fight_projectiles(const bf_fight *fight, bf_projectile *items, int32_t capacity);

// Lists the projectiles' world-space shapes, in the order of bf_fight_projectiles. Each shape faces along its flight,
// and `travel` is its movement on the next tick.
BF_API int32_t bf_fight_projectile_shapes(const bf_fight *fight, bf_shape *items, int32_t capacity);

// A status on an actor.
typedef struct bf_status {
    double amount;
    bf_name id;
    bf_name name; // the display name
    bf_actor source;
    int32_t stacks;
    int32_t ticks_left; // -1 if the status has no duration
    bf_actor actor;     // who has it
    uint32_t reserved[2];
} bf_status;

// Lists an actor's statuses, oldest first.
BF_API int32_t bf_actor_statuses(const bf_fight *fight, bf_actor who, bf_status *items, int32_t capacity);

// One of an actor's meters.
typedef struct bf_meter {
    double value, min, max;
    bf_name id;
    bf_actor actor;
    uint32_t reserved[2];
} bf_meter;

// Lists an actor's meters, sorted by id.
BF_API int32_t bf_actor_meters(const bf_fight *fight, bf_actor who, bf_meter *items, int32_t capacity);

// One of an actor's buttons.
typedef struct bf_action {
    bf_name id;
    int32_t held;
    int32_t wants_release; // the action depends on how long the button is held
    int32_t cooldown_left; // in ticks
    bf_actor actor;
    int32_t defends; // the action starts a defence
    uint32_t reserved[2];
} bf_action;

// Lists an actor's actions, sorted by priority (highest first) and then by id.
BF_API int32_t bf_actor_actions(const bf_fight *fight, bf_actor who, bf_action *items, int32_t capacity);

// Reads a number, or a condition as 0 or 1. With a `scope` of 0, `name` is a parameter, variable or meter of the actor,
// or else of the fight. If `scope` is an attack, move, defence or status, `name` is one of its `params`, at the actor's
// level.
BF_API bf_error bf_actor_value(const bf_fight *fight, bf_actor who, bf_name scope, bf_name name, double *value);

// Reads one of the `pair_vars` that `who` keeps for `other`, for example threat.
BF_API bf_error bf_actor_pair_value(const bf_fight *fight, bf_actor who, bf_actor other, bf_name name, double *value);

// Writes the `description` of an attack, move, defence or status, filled in with its current values for this actor.
BF_API int32_t bf_actor_describe(const bf_fight *fight, bf_actor who, bf_name what, char *text, int32_t capacity);

#endif
