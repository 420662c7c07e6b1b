// Reads a fight, for drawing, animation and UI. Nothing here changes it.
#ifndef BOSSFIGHT_QUERY_H
#define BOSSFIGHT_QUERY_H

#include "shape.h"

// What an actor is to the outcome of the fight.
typedef enum bf_role { BF_ROLE_NONE, BF_ROLE_PLAYER, BF_ROLE_BOSS } bf_role;

// The part of an attack that is running.
typedef enum bf_stage { BF_STAGE_NONE, BF_STAGE_STARTUP, BF_STAGE_ACTIVE, BF_STAGE_RECOVERY } bf_stage;

// One actor, as it is now.
typedef struct bf_actor_info {
    double hp, max_hp; // of the current pool; both 0 for a thing with no health
    uint64_t host_id;
    bf_actor id, owner;
    bf_name kind; // its key under `actors`
    bf_name name; // for people; the kind if the file gives none
    bf_name team;
    bf_role role;
    bf_vec3 position;          // of its feet
    bf_vec3 previous_position; // one tick earlier, for interpolation
    float facing, previous_facing;
    bf_shape body;
    int32_t alive, grounded, solid;
    int32_t vulnerable;         // a hit could hurt it now
    int32_t phase, phase_count; // from 1; both 0 without phases
    bf_name phase_name;
    int32_t level;
    bf_name state;
    bf_name attack; // the running attack, or 0
    bf_stage stage;
    float progress;                    // through that stage, from 0 to 1
    bf_name defence;                   // the running defence, or 0
    int32_t guarding;                  // that defence has a window open, and is not in its recovery
    int32_t startup, active, recovery; // the lengths of the running attack's stages, in ticks
    uint32_t host;                     // the sum of the bf_host_part that are the host's
    int32_t verdict_delay;
    uint32_t reserved[7];
} bf_actor_info;

// Fills `info` for one actor.
BF_API bf_error bf_actor_get(const bf_fight *fight, bf_actor who, bf_actor_info *info);

// What an animator needs of an actor, besides its bf_actor_info.
typedef struct bf_animation {
    bf_vec3 velocity;   // how fast it moved on the last tick, in units a second, whatever moved it
    float clock_rate;   // how fast its moves run: its haste, or 0 in hitstop
    int32_t hitstop;    // ticks left
    bf_name move;       // the innermost attack, move or defence that it is doing, or 0
    int32_t move_ticks; // how far through that it is, on its own clock; it wraps round at 65,536
    uint32_t reserved[8];
} bf_animation;

// Fills `animation` for one actor.
BF_API bf_error bf_actor_animation(const bf_fight *fight, bf_actor who, bf_animation *animation);

// All actors, oldest first.
BF_API int32_t bf_fight_actors(const bf_fight *fight, bf_actor_info *items, int32_t capacity);

// What an area is for.
typedef enum bf_area_role {
    BF_AREA_COMING, // all that a hitbox will cover, from the start of its attack until it opens
    BF_AREA_HIT,    // what an open hitbox covers on this tick
    BF_AREA_SENSOR,
    BF_AREA_HURT,
    BF_AREA_GUARD,
    BF_AREA_SOLID // one of the arena's own boxes
} bf_area_role;

// A shape in the fight.
typedef struct bf_area {
    bf_area_role role;
    bf_shape shape;
    uint32_t id; // of a hitbox
    bf_actor actor;
    bf_actor only;       // the one actor that it can hit, or 0
    bf_name name;        // the attack, or the hurtbox's name
    int32_t lasting;     // one of the actor's own `hitboxes`, such as a body that hurts on touch
    int32_t impact_tick; // of a coming one
    float progress;      // from 0 to 1: toward impact for a coming one, through its active ticks for an open one
    uint32_t reserved[2];
} bf_area;

// Every shape in the fight but those of projectiles.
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

// The telegraphs that are showing.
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

// Every projectile in flight.
BF_API int32_t bf_fight_projectiles(const bf_fight *fight, bf_projectile *items, int32_t capacity);

// Each one's shape, where it is and facing along its flight, in the same order. `travel` is its next tick's motion.
BF_API int32_t bf_fight_projectile_shapes(const bf_fight *fight, bf_shape *items, int32_t capacity);

// A status on an actor.
typedef struct bf_status {
    double amount;
    bf_name id;
    bf_name name; // for people
    bf_actor source;
    int32_t stacks;
    int32_t ticks_left; // -1 if it has no end of its own
    bf_actor actor;     // who has it
    uint32_t reserved[2];
} bf_status;

// The statuses on an actor, oldest first.
BF_API int32_t bf_actor_statuses(const bf_fight *fight, bf_actor who, bf_status *items, int32_t capacity);

// One of an actor's meters.
typedef struct bf_meter {
    double value, min, max;
    bf_name id;
    bf_actor actor;
    uint32_t reserved[2];
} bf_meter;

// An actor's meters, in the order of their ids.
BF_API int32_t bf_actor_meters(const bf_fight *fight, bf_actor who, bf_meter *items, int32_t capacity);

// An action that an actor can be told to press.
typedef struct bf_action {
    bf_name id;
    int32_t held;
    int32_t wants_release; // holding the button matters to it
    int32_t cooldown_left; // in ticks
    bf_actor actor;
    int32_t defends; // it starts a defence
    uint32_t reserved[2];
} bf_action;

// The actions that an actor can be told to press, highest priority first and then in the order of their ids.
BF_API int32_t bf_actor_actions(const bf_fight *fight, bf_actor who, bf_action *items, int32_t capacity);

// Reads a number or a condition (as 0 or 1) by name: the actor's parameter, variable or meter, or else the fight's.
// With `scope` an attack, move, defence or status, it reads one of that one's `params` at the actor's level.
BF_API bf_error bf_actor_value(const bf_fight *fight, bf_actor who, bf_name scope, bf_name name, double *value);

// Reads one of the `pair_vars` that an actor keeps for another, such as threat.
BF_API bf_error bf_actor_pair_value(const bf_fight *fight, bf_actor who, bf_actor other, bf_name name, double *value);

// Writes the `description` of an attack, move, defence or status, with the values that it has for this actor now.
BF_API int32_t bf_actor_describe(const bf_fight *fight, bf_actor who, bf_name what, char *text, int32_t capacity);

#endif
