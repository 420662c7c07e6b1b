// A fight: views of its state, the working space of one tick, and what an expression is evaluated in.
#ifndef BF_SIM_FIGHT_H
#define BF_SIM_FIGHT_H

#include "model/ghost.h"
#include "sim/state/block.h"
#include "sim/state/lanes.h"

// How many steps and candidates one timeline may go through before it waits.
enum { FUEL = 250000 };

// How many steps, and looks at a timeline, one tick may take in all. A crowd gets this much more for each pair.
enum { WORK_IN_A_TICK = 8000000, WORK_FOR_A_PAIR = 16 };

// How deep timelines and expressions may nest on the C stack.
enum { DEEPEST_RUN = 160 };

// What has been asked of an actor on this tick.
typedef struct intent {
    vec3 steer;
    vec3 drive;              // the velocity that it accelerates toward, if it `is_driven`
    bf_actor last_link;      // of its chain, that has moved
    coord facing;            // that it had before its timelines ran
    uint32_t steerer;        // the task that asked last
    int32_t stagger, flinch; // ticks, plus 1; the second is a stagger that it has given itself
    int32_t next_phase;      // plus 1
    int32_t entries;         // of its loop, started so far
    uint8_t removal;         // a bf_reason
    bool scripted;           // the steering takes no notice of gravity or solids
    bool has_jumped;         // to another place, by a `go` that takes no time
    bool frozen;             // by hitstop
    bool was_paused;         // its clock stood still on the last tick
    bool is_driven;
    bool floats; // it is dashing through the air
    bool ready, has_pending_close, killed;
} intent;

typedef struct trigger {
    trigger_kind when;
    actor *actor;
    bf_actor other;
    bf_name name, part;
    bf_outcome outcome;
    uint64_t tags;
    decimal amount, power;
    vec3 here;
    reactions only; // if there are any, nothing else hears it
    uint32_t scope; // the id of the task whose locals they start with
    int32_t level, depth;
    coord blow;      // as in a focus
    bf_actor caster; // of a reflected projectile
    origin at;       // of the step that raised it, if one did
} trigger;

// A hurtbox, where it is at the end of the tick's motion.
typedef struct target {
    shape shape;
    vec3 motion, extent;
    actor *actor;
    const hurtbox_def *def;
    int32_t rank; // its actor's place in the order of spawning
} target;

// What statuses make of a hit as it touches. Those that the victim gave itself count at the verdict, as its defences
// do.
typedef struct boost {
    decimal factor;
    bf_name type;
    bool is_shielded;
} boost;

typedef struct contact {
    actor *attacker, *victim;
    hitbox *box; // NULL unless one is touching now
    task *scope; // whose focus and locals the hit's expressions read; may be NULL
    const hurtbox_def *part;
    const hit_def *hit;
    decimal priority, multiplier;
    fixed distance, range; // the second, for a falloff
    decimal damage, power; // what it carries, once `measured`
    boost boost;           // likewise
    decimal amount;        // what gets through
    vec3 from, here;       // where it came from, and where it touched
    coord blow;            // as in a focus
    bf_actor caster;       // of a reflected projectile
    int32_t shot, level;
    int32_t time, rank, victim_rank;
    bf_outcome outcome; // once it has been reported
    bool by_shot;       // though the projectile may be gone
    bool continuing;    // they were already touching
    bool repeats;       // it would touch again on a later tick
    bool measured, landed, staggered;
    bool is_not_reflected; // the defence that stopped it lacks the tags for that
} contact;

// What caused some damage.
typedef struct damage_source {
    bf_actor by;
    uint16_t hit; // its definition, plus 1; 0 for direct damage
    int16_t timing;
} damage_source;

typedef struct solid {
    shape shape;
    actor *actor;
    piece piece; // of a box
    form form;
    bool has_company; // someone may be in it or on it
} solid;

// A place that a search for a route has come to.
typedef struct route_node {
    vec3 feet;
    fixed cost, guess; // the second, of the whole way through it
    int16_t parent;
    uint8_t leg; // how it is reached from there
    bool is_done;
} route_node;

enum { MOST_ROUTE_NODES = 8192, ROUTE_BUCKETS = 2 * MOST_ROUTE_NODES, ROUTE_QUEUE = 2 * MOST_ROUTE_NODES };

typedef struct route_space {
    route_node nodes[MOST_ROUTE_NODES];
    int16_t buckets[ROUTE_BUCKETS]; // a node plus 1, by its place
    int64_t queue[ROUTE_QUEUE];     // a heap of guesses, each above its node
} route_space;

typedef struct candidate {
    datum value;
    decimal score;
    fixed distance;
    int32_t rank;
} candidate;

typedef enum group_kind { GROUP_ALL, GROUP_ROLE, GROUP_TEAM, GROUP_OTHER_TEAMS, GROUP_KIND, GROUP_SOLIDS } group_kind;

// Some of a crowd, oldest first, and all alive. It holds until an actor comes, dies, goes, moves or changes its team.
typedef struct actor_group {
    group_kind kind;
    int32_t key; // the role, team or kind of actor
    int32_t count;
    slot *members;
    box_index places; // empty until someone searches it
} actor_group;

enum { MOST_GROUPS = 8 };

// How a fight was created, for a reset.
typedef struct start_options {
    uint64_t seed;
    int32_t phase, difficulty, param_count;
} start_options;

typedef struct given_param {
    fixed value;
    bf_name name;
} given_param;

// The start of the working space, which fights can share.
typedef struct workspace {
    bf_allocator allocator;
    const bf_fight *last_user;
    int32_t users;
} workspace;

struct bf_fight {
    const bf_encounter *encounter;
    bf_allocator allocator;
    pool_sizes room;
    start_options start;
    given_param *params;
    journal *journal;
    const dice *dice; // these three are NULL but in analysis
    ghost *ghost;
    companion *companion;

    // Views of the state.
    void *block; // as it was allocated
    world *world;
    size_t state_size, fixed_size; // the second leaves out the projectiles
    size_t actor_stride, task_stride, hitbox_stride;
    char *actors, *tasks, *hitboxes;
    attachment *attachments;
    slot *order; // of the actors, oldest first
    fixed *globals, *pairs;
    host_order *orders;
    char *held_hits;
    hurtbox_pose *poses;
    shape *projectile_shapes;
    int32_t *columns;
    char *script_rows;
    size_t column_stride, script_stride; // the second is 0 if no projectile has a row
    column column_count, named_columns;  // those between are for PIERCED
    lane_path lanes;
    int32_t carried_capacity;
    bf_event *carried; // a block of its own, and NULL until a reload has raised events

    // Working space. Nothing in it outlasts a step, but for the events.
    workspace *workspace;
    bf_event *events; // one more than there is room for, in which those that do not fit are lost
    bf_roll *rolls;
    bf_candidate *explained; // NULL unless the host has asked
    bf_shape *event_shapes;
    bf_value *event_values;
    intent *intents;
    slot *players, *solid_actors; // of those kinds, oldest first, once `listed`
    int32_t player_count, solid_actor_count;
    trigger *triggers;
    target *targets;
    const target **foes; // the targets that are not of the team of the last that looked
    contact *contacts;
    solid *solids;
    box_index *target_index, *solid_index, *striker_index;
    int32_t *strikers; // for each box of that index: a projectile, or NONE less a hitbox's slot
    plane_box *boxes;
    actor_group *groups;          // NULL if there can be no crowd
    int32_t groups_made;          // since they were last forgotten
    int32_t main_reserve;         // no more tasks than this must be kept free for main timelines
    route_space *routes;          // NULL unless the encounter needs it
    int32_t route_work;           // how many places searches have looked at on this tick
    int32_t *shot_list, *endings; // the second, of those that have ended on this tick or may
    int32_t ending_count;
    uint32_t longest_flight; // no projectile moved farther along either axis of the view
    candidate *candidates;
    int32_t event_count, shape_count, value_count, first_trigger, trigger_count, contact_count, solid_count,
        candidate_count;
    int32_t first_event, roll_count, forced_rolls, explained_count;
    int32_t behind; // 1 while contacts of the last tick are being resolved
    int32_t fuel, runaways, depth, evaluating, trigger_depth;
    int64_t work;             // what is left of the tick's allowance
    const reaction *reacting; // the last that started, for a fault to point at
    bf_actor resetter;        // who has run a `reset` step on this tick
    bool stepping, mid_tick;
    bool late;            // contacts have been collected, so a new timeline's tick 0 is the next tick
    bool unsettled;       // something waits for bfi_settle
    bool actors_wait;     // and it is an intent or a new actor, not only a trigger
    bool unwinding;       // an expression went too deep, so the rest of it is 0
    bool met_nobody;      // an expression has asked for the place of someone who is not there
    bool has_asked_place; // see `asks_place` in an expression
    bool muted, wounded, phase_requested, events_lost, reporting_loss, roster_changed;
    bool listed;
    bool dynamic_solids; // once `listed`: one of them is carried, or works out its body or whether it is solid
    bool never_quiet;    // for tests
    bool has_slants;     // in the terrain, or among `solids`
    bool moving;         // actors are, so `solids` is where those were before
    bool flown;          // projectiles have moved on this tick
};

// What an expression is evaluated in.
typedef struct context {
    bf_fight *fight;
    actor *self; // NULL for the fight's own values
    const focus *focus;
    const fixed *locals;
    datum it;
    vec3 position; // with `posed`, where a selector supposes that the actor stands
    coord facing;
    bool posed;
    bool preview; // for a query: nothing is rolled or reported
} context;

#endif
