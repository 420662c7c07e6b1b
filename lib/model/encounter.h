// The compiled encounter: tables that compile/ writes and sim/ reads. An expression that a file leaves out is NULL.
#ifndef BF_MODEL_ENCOUNTER_H
#define BF_MODEL_ENCOUNTER_H

#include "base/geometry.h"
#include "base/memory.h"
#include "model/names.h"
#include "model/terrain.h"
#include "model/timeline.h"

#include <bossfight/bossfight.h>

enum { ALL_HOST_PARTS = BF_HOST_POSITION | BF_HOST_CONTACT | BF_HOST_HEALTH };

enum { MOST_ACTORS = 4095, MOST_ACTIONS = 32, MOST_PHASES = 100 };

typedef struct shape_def {
    bf_shape_kind kind;
    bool given;  // false: the actor's body
    bool stands; // with no offset it stands on the actor's feet, and is not centred on them
    bool upright;
    bool constant; // `folded` is the shape
    const expr *offset, *size, *radius, *inner_radius, *height, *length, *arc, *angle, *sweep_from, *sweep_to;
    shape folded;
} shape_def;

typedef enum hit_filter { HITS_FOES, HITS_ALLIES, HITS_ALL, HITS_TARGET, HITS_NONE } hit_filter;

// What a contact does. Hitboxes and projectiles share it.
typedef struct hit_def {
    int32_t index;
    site_id site;
    bf_name id, name, type, response;
    uint64_t tags;
    int32_t hits; // a hit_filter
    const expr *damage, *power, *priority, *hitstop;
    const expr *falloff_from, *falloff_to, *falloff_share;
    bool unblockable, undodgeable, staggers, ignores_mercy, from_above, split, clashes;
    const reaction *effects;
} hit_def;

struct hitbox_def {
    int32_t index;
    shape_def shape;
    hit_def hit;
    bf_name group;
    bool sensor;
    bool homes;   // it stays on the target, and never locks
    bool lasting; // one of an actor's own, open for as long as it lives
    const expr *condition, *at, *delay, *length, *every, *travel, *grow;
    const expr *beam, *toward;
};

typedef struct hurtbox_def {
    shape_def shape;
    bf_name name;
    bool guard;
    const expr *condition, *multiplier;
} hurtbox_def;

typedef enum promise {
    PROMISE_NONE,
    PROMISE_DEFLECTABLE,
    PROMISE_UNDEFLECTABLE,
    PROMISE_PUNISHES_ATTACK,
    PROMISE_HARMLESS,
    PROMISE_AREA,
    PROMISE_ARENA_WIDE,
    PROMISE_VULNERABLE
} promise;

typedef struct signal_def {
    bf_name id;
    int32_t promise;
} signal_def;

typedef struct telegraph_def {
    const signal_def *signal;
    const expr *lead;
} telegraph_def;

typedef enum loss_policy { LOST_KEEP, LOST_CANCEL, LOST_RETARGET } loss_policy;

typedef struct attack_def {
    const expr *startup, *active, *recovery, *track;
    const expr *dash_distance, *dash_speed, *dash_pitch, *dash_turn;
    bool dashes, dash_flies, punishable;
    int32_t if_lost; // a loss_policy
    int32_t track_slot, dash_slot;
    hit_def hit;
    const hitbox_def *hitboxes;
    const telegraph_def *telegraphs;
    int32_t hitbox_count, telegraph_count;
} attack_def;

typedef struct grade_def {
    int32_t outcome; // counted from BF_OUTCOME_PERFECT
    const expr *length, *condition, *stagger, *damage, *arc;
    uint64_t only, except;
} grade_def;

typedef struct defence_def {
    const grade_def *grades;
    int32_t grade_count;
    const expr *recovery;
    bool single;
} defence_def;

typedef enum stacking { STACK_REFRESH, STACK_EXTEND, STACK_ADD, STACK_IGNORE } stacking;

typedef enum modifier {
    MODIFY_CLOCK,
    MODIFY_SPEED,
    MODIFY_DAMAGE_TAKEN,
    MODIFY_DAMAGE_DEALT,
    MODIFY_SCALE,
    MODIFIER_COUNT
} modifier;

// A status's own locals. From the tick in STATUS_WEAKENS, unless that is 0, its amount is STATUS_LATER_AMOUNT.
enum { STATUS_AMOUNT, STATUS_STACKS, STATUS_DURATION, STATUS_LATER_AMOUNT, STATUS_WEAKENS };

// The locals of a dash: how far it goes along each of its actor's axes.
enum { DASH_AHEAD, DASH_UP, DASH_RIGHT, DASH_SLOTS };

// The locals in which a `finally` finds the bf_reason and the bf_stage at which its move ended.
enum { ENDING_REASON, ENDING_STAGE, ENDING_SLOTS };

typedef struct status_def {
    const expr *duration, *amount, *max_stacks;
    int32_t stacking;
    const expr *factors[MODIFIER_COUNT];
    const expr *push, *traction;
    bf_name damage_type, team;
    const bf_name *forbids;
    int32_t forbid_count;
    bool forbids_all, immortal;
} status_def;

typedef struct text_part {
    const char *text;
    const expr *value; // follows the text
} text_part;

typedef enum ability_kind { ABILITY_MOVE, ABILITY_ATTACK, ABILITY_DEFENCE, ABILITY_STATUS } ability_kind;

// Whatever has a name and a timeline of its own.
struct ability {
    ability_kind kind;
    bf_name id, name;
    uint64_t tags;
    const routine *routine;
    cell_list locals;
    assignments args; // each with its default
    const named_expr *params;
    const text_part *description;
    int32_t param_count, part_count;
    const expr *condition, *cooldown, *target, *aim, *heading, *gravity_scale;
    const routine *finally;
    int32_t ending_slot;
    int32_t cooldown_slot;
    int32_t interrupted_slot; // a field, if anything asks
    assignments cost;
    bool mobile, turns, feint, provoked;
    bool reads_target;
    bool is_called, is_asked; // by some step; and something asks whether it is usable
    int32_t clock;            // a clock_kind
    reactions reactions;
    attack_def attack;
    defence_def defence;
    status_def status;
    origin at;
};

// What a call, a fork or a for_each runs; NULL for any other step.
static inline const routine *routine_under(const step *s) {
    return s->op == STEP_CALL ? s->ability->routine : s->routine;
}

typedef enum wall_policy { WALLS_STOP, WALLS_BOUNCE, WALLS_PASS } wall_policy;

typedef enum struck_policy { STRUCK_PASS, STRUCK_BREAK, STRUCK_REFLECT, STRUCK_BAT } struck_policy;

// In seconds, for a projectile that states none and might never meet a wall.
enum { DEFAULT_LIFETIME = 30 };

struct projectile_def {
    int32_t index;
    shape_def shape;
    hit_def hit;
    const expr *speed, *lifetime, *gravity, *acceleration, *max_speed, *half_life, *turn, *homing, *bounce;
    const expr *hop_height, *hop_period;
    wave_def wave;
    int32_t walls;     // a wall_policy
    int32_t if_struck; // a struck_policy
    bool steered;
    bool curves;             // all its steering is a turn or homing, an acceleration and a top speed
    bool only_falls;         // none of it is
    bool flight_reads_owner; // something that it works out on every tick can differ between two of its kind
    bool flight_rolls;       // or rolls
    bool reflects, pierces, outlives_owner, hasted;
    uint64_t struck_by;
    const routine *script; // its `steps`
    cell_list locals;
    assignments args;                             // each with its default
    int32_t speed_slot, heading_slot, drift_slot; // locals for `flight_speed` and the like, if the steps read them
    bool has_script_row;                          // for those steps, or for a falloff
    reactions reactions;
};

typedef struct meter_def {
    bf_name id;
    int32_t slot; // its value; the next holds the tick on which its delay ends
    const expr *min, *max, *start, *rate, *delay;
} meter_def;

typedef struct action_def {
    bf_name id;
    const routine *routine;
    const step *call; // if the action is one call, that ability must be usable too
    const expr *condition, *cooldown, *buffer;
    int32_t priority;
    uint32_t cancels; // a bit for each of the actor's actions
    bool alongside, repeats, defends, wants_release;
    bool is_asked, times_hold; // an expression asks whether it is down; something reads for how long
} action_def;

typedef enum phase_switch { SWITCH_AT_ONCE, SWITCH_NEXT_MOVE, SWITCH_NEXT_LOOP } phase_switch;

typedef struct phase_def {
    bf_name name;
    const expr *hp, *below, *at_most, *after, *condition, *level;
    bool returns;
    int32_t switches; // a phase_switch
    const int32_t *next;
    int32_t next_count;
    int32_t before; // where `returns` leads
    const routine *idle, *enter, *exit, *during;
    const routine *const *loop;
    int32_t loop_count;
    reactions reactions;
} phase_def;

// What a file tells bots that they could not find out by trying.
typedef struct advice_def {
    const expr *condition, *stand, *within, *attack;
    uint32_t spared; // a bit for each of the actor's actions
} advice_def;

typedef enum overflow_policy { OVERFLOW_DROP, OVERFLOW_CARRY } overflow_policy;

struct actor_def {
    int32_t index;
    bf_name id, name, team;
    int32_t role; // a bf_role
    uint64_t tags;
    const expr *const *places;
    int32_t place_count;
    const expr *facing, *hp, *regen, *level, *lifetime;
    const expr *vulnerable, *staggerable, *mercy, *status_resist, *pickup;
    const expr *speed, *gravity, *max_fall, *turn_rate, *faces, *solid, *jump;
    const expr *acceleration, *drag, *trails, *graze;
    uint32_t host; // a sum of bf_host_part
    const expr *verdict_delay;
    int32_t carrier_slot; // of an attached actor: where its owner was, and its facing
    bool attached, ghost, flies, reports_position, dies_with_owner, shares_health, has_pairs, has_phases, has_health;
    int32_t overflow;         // an overflow_policy
    bool starts_by_listening; // with a `wait_for`
    bool is_spawned;          // by some step
    bool is_counted;          // something asks how many there are, or takes them away
    bool polls_phases;        // something other than an empty pool or a step can change its phase
    bool faces_nearest_player, is_round, walks_plainly, can_be_quiet; // see compile/shortcuts.c
    vec3 extent;      // of a constant body, whichever way it faces, from its feet
    coord hurt_reach; // of its hurtboxes likewise, along any axis, unless the encounter's `hurtboxes_vary`
    shape_def body;
    assignments fields; // its parameters, then its variables
    const meter_def *meters;
    const hurtbox_def *hurtboxes;
    const named_expr *resists; // the name 0 stands for every other type
    const action_def *actions;
    const advice_def *advice;
    const phase_def *phases; // at least one: an actor without phases keeps its loop in the first
    int32_t meter_count, hurtbox_count, resist_count, action_count, advice_count, phase_count;
    const routine *intro, *background;
    reactions reactions;
    needs needs;
    int32_t shots;      // how many projectiles one can have in flight
    int32_t main_tasks; // the part of them that its main timeline can take
    origin at;
};

// A parameter or variable, of the fight or of actors.
typedef struct variable {
    bf_name name;
    const expr *place, *start; // `start` only for the fight's own
    bool is_param;
} variable;

// `projectiles` is for each side, or NONE for what the compiler has worked out.
typedef struct limits {
    int32_t players, spawned, projectiles, timelines, shapes, events, commands;
} limits;

// Each has its own room for projectiles, so that neither can use up the other's.
typedef enum camp { CAMP_OTHERS, CAMP_PLAYERS, CAMP_COUNT } camp;

// The largest of each thing that any one part of the fight can ask for; a fight is sized from these.
typedef struct sizes {
    int32_t locals, script_locals, fields, globals, pairs, actions, hurtboxes, cue_values;
    int32_t selectors, spokes, candidates;
    int32_t placed, placed_players, placed_on_players_side, pair_rows;
    bool spawns_have_pairs;
    bool repeats_hits;
    bool times_hits; // some hitbox must remember when it hit each target
    needs placed_needs, spawned_needs, passing_needs;
    needs largest_needs; // of any kind of actor, for the host's spawns
    needs host_needs;    // what the statuses that only a host applies add to each actor
    int32_t number_params;
    // From compile/crowds.c.
    int32_t shots[CAMP_COUNT];                  // in flight, of the actors that the file places
    int32_t most_shots;                         // of any one actor
    int32_t kit_shots;                          // a kit's limit, which is only where the count starts
    int32_t side_runs;                          // of reactions that last, at once
    int32_t step_events;                        // that the steps of all actors can raise on one tick
    int32_t hit_events;                         // that the steps which answer one hit can
    bool hits_any_side;                         // it is not just the players against the rest
    const step *unknown_shots, *unknown_spawns; // one that makes more than can be counted, if no limit is stated
} sizes;

typedef enum statistic {
    STAT_WIN_RATE,
    STAT_LENGTH,
    STAT_HITS_TO_WIN,
    STAT_INVULNERABLE,
    STAT_PICKUP_WAIT,
    STAT_STUNNED,
    STAT_COUNT
} statistic;

typedef enum comparison { BOUND_AT_LEAST, BOUND_AT_MOST, BOUND_BELOW } comparison;

typedef struct expectation {
    statistic of;
    comparison comparison;
    int32_t bot; // a bf_bot_kind plus 1, or 0 for any
    fixed limit;
    const struct node *source;
} expectation;

typedef struct expectations {
    const expectation *items;
    int32_t count;
    fixed unavoidable_damage;
    bool pickup_every_loop, telegraphs, survivable;
} expectations;

// Words that the simulation itself uses.
typedef struct known_names {
    bf_name intro, idle, staggered, defeated, players, bosses, grounded, in_sight, arena;
    bf_name limit_spawned, limit_projectiles, limit_timelines, limit_shapes, limit_events, limit_commands;
} known_names;

// What some expression or rule looks at. What nothing does can be left out of a search's key.
enum {
    READS_TIME = 1 << 0,
    READS_AGE = 1 << 1,
    READS_PHASE_TIME = 1 << 2,
    READS_MOTION = 1 << 3, // the last tick's, or a velocity
    READS_PART_OF_SECOND = 1 << 4,
    READS_SHOTS = 1 << 5,
    READS_INTERRUPTIONS = 1 << 6,
    READS_HOLD_TIME = 1 << 7,
    READS_STICK = 1 << 8,
    READS_AIM = 1 << 9 // with its height, and not only as a way to face or go
};

enum { MOST_ACTOR_FIELDS = 256, TRAIL_MARKS = 5 };

struct bf_encounter {
    region memory;
    const struct node *source;
    const struct source_file *newest_file;
    name_table names;
    known_names known;

    bf_name title;
    uint64_t fingerprint;
    int32_t tick_rate, difficulty, party;
    int32_t view;        // a bf_view
    int32_t double_kill; // 0 for defeat, 1 for victory
    int32_t won_by;      // 0 for the bosses' deaths, 1 for an `end` step alone
    vec3 arena_size;
    bool states_walls;
    limits limits;
    sizes sizes;
    expectations expected;
    uint32_t listens; // a bit for each trigger_kind that something reacts to
    uint32_t reads;
    bool steers, curves;          // some projectile does
    bool curves_vary, shots_wave; // the first, if a curve homes or works out its top speed
    bool drags, hastes_shots;
    bool hurtboxes_vary;                // in shape, or by a roll
    bool scales_bodies, loses_targets;  // the second, if some attack does not just go on when its target is gone
    bool has_dependants;                // some kind of actor dies with its owner
    bool shots_hit_allies, stops_shots; // the second, if it can have a solid actor that does
    bool parries, pierces, tracks, watches;
    bool has_script_rows, shares_health, grabs, clashes, grazes, scales_gravity;
    int32_t trail_slot; // the fields in which a link keeps its leader's track: a count, and TRAIL_MARKS points
    int32_t home_slot;  // the fields that hold where an actor started, if anything asks
    bool has_duties_after_death, has_solid_actors;
    bool finds_routes; // something walks among terrain
    origin at;

    cell_list globals, fields, pairs;
    terrain terrain;
    const shape *solids; // those of the terrain that are plain boxes, which bf_fight_areas lists
    const variable *variables;
    const ability *abilities;
    const actor_def *actors;
    const projectile_def *projectiles;
    const routine *const *routines;
    const hitbox_def *const *hitboxes;
    const hit_def *const *hits;
    const bf_attack_info *attack_infos;
    int32_t solid_count, variable_count, ability_count, actor_count, projectile_count, attack_count, routine_count;
    int32_t hitbox_count, hit_count;
    const hit_def *plain_hit; // for a host that names no attack
    const actor_def *player;
    const routine *stagger;
    const expr *watched; // in a bf_watch
};

// `team` is the actor's own, whatever a status makes it.
static inline camp camp_of(const bf_encounter *e, const actor_def *def, bf_name team) {
    return def->role == BF_ROLE_PLAYER || team == e->known.players ? CAMP_PLAYERS : CAMP_OTHERS;
}

// The attack, move or defence of this name or, if `or_status`, perhaps the status; NULL if there is none.
const ability *bfi_find_ability(const bf_encounter *encounter, bf_name id, bool or_status);

// Each of these gives NULL if there is none. For a hit, 0 is the plain one; for a hurtbox, the first.
const variable *bfi_find_variable(const bf_encounter *encounter, bf_name name);
const ability *bfi_find_status_def(const bf_encounter *encounter, bf_name id);
const actor_def *bfi_find_kind(const bf_encounter *encounter, bf_name id);
const projectile_def *bfi_find_projectile(const bf_encounter *encounter, bf_name id);
const hit_def *bfi_find_hit(const bf_encounter *encounter, bf_name id);
const hurtbox_def *bfi_find_hurtbox(const actor_def *def, bf_name name);
const meter_def *bfi_find_meter(const actor_def *def, const expr *place);

// Its place among the actor's actions, or -1.
int32_t bfi_action_index(const actor_def *def, bf_name action);

// The keys of a shape, so that the compiler and the simulation can each work them out in their own way.
enum {
    PART_OFFSET,
    PART_SIZE,
    PART_RADIUS,
    PART_INNER_RADIUS,
    PART_HEIGHT,
    PART_LENGTH,
    PART_ARC,
    PART_ANGLE,
    PART_SWEEP_FROM,
    PART_SWEEP_TO,
    SHAPE_PARTS
};

void bfi_shape_parts(const shape_def *def, const expr *parts[SHAPE_PARTS]);

// The shape in its actor's own axes. A key that is left out has the value 0.
shape bfi_make_shape(const shape_def *def, const datum parts[SHAPE_PARTS]);

#endif
