// The fight and actor nodes, each of which has a 2D and a 3D form.
#ifndef GODOT_NODES_H
#define GODOT_NODES_H

#include "addon.h"

enum { ENCOUNTER, PLAYER, AUTOSTART, RANDOM_SEED, DIFFICULTY, START_PHASE, PARAMS, MAX_PLAYERS, EXTRA_SPAWNED };
enum { SHARES = EXTRA_SPAWNED + 1, SCENES, UNIT_SCALE, SPEED, MANUAL_STEP, AUTO_RELOAD, DEBUG_DRAW };
enum { KIND, FIGHT_PATH, MOTION, ROTATES, OWN_CONTACTS, OWN_HEALTH, STARTS_HERE, MODEL, MODEL_REVERSED };

enum { MOTION_FOLLOW, MOTION_LEAD, MOTION_STEER };

#define FIGHT_GROUP "_bossfight_fights"
#define ACTOR_GROUP "_bossfight_actors"

// Nodes are known by their ids, since a script may free one at any time.
typedef struct seat {
    bf_actor actor;
    uint64_t node;
} seat;

typedef struct fight_node {
    instance base;
    bf_encounter *encounter; // a copy; NULL while it is stopped, as `fight` and `clock` are
    int *encounter_users;    // how many nodes have that copy, through `shares`; NULL if only this one ever had
    bf_fight *fight;
    bf_clock *clock;
    bf_encounter_info about;
    bf_axes axes;       // to the node's local space
    uint64_t source;    // the resource that was copied
    int revision;       // and its version then
    unsigned run;       // counts starts, stops and restores, which end the signals of the tick before
    double now;         // the sum of its physics steps
    double since_check; // of the files, in seconds
    float fraction;     // how far between two ticks this frame is drawn
    bool stepping;
    bool restoring;
    bool needs_seating; // an actor node has entered the tree since actors were last seated
    seat *seats;
    int32_t seat_count;
    uint64_t canvas;        // the node that shows the debug drawing
    native *buffers;        // what fill_multimeshes writes to, or NULL
    const void *set_buffer; // MultiMesh's method, once it has been found
    value level;            // the overrides of set_level, or NIL
    bool level_changed;
    value news;      // the signals that the debugger has yet to get, or NIL if there is no debugger
    value displaced; // what had the encounter's path before the scene was saved
} fight_node;

// Signals that wait to be emitted. They last as long as a value does.
typedef struct queued_signal {
    struct queued_signal *next;
    int count;
    value items[MOST_PARAMETERS + 1]; // its name, and then its arguments
} queued_signal;

typedef struct signal_queue {
    queued_signal *first, *last;
} signal_queue;

// How a game has been seen to make its sprite look left.
typedef enum flip { FLIP_UNSEEN, FLIP_FLAG, FLIP_SCALE } flip;

typedef struct actor_node {
    instance base;
    uint64_t fight;
    bf_actor actor;  // or 0
    bool made;       // by the fight, and so freed with its actor
    uint64_t body;   // the fight's `player`, if this node was made to stand for it
    uint64_t sprite; // the first under a body that leads
    flip flips;
    bool has_home;
    bf_vec3 home;    // where the scene had its feet, in the space of the fight that first took it
    bool unsmoothed; // the fight has turned its physics interpolation off
    bf_vec3 stride;  // how far a steered body went on the last tick, in the world
    bool has_moved;  // on this tick
    bf_vec3 lag;     // how far behind its actor that body is shown
} actor_node;

// A word from a table of an enum's, or "" for a value beyond it.
#define NAME_IN(table, index) of_name((size_t)(index) < sizeof(table) / sizeof *(table) ? (table)[index] : "")

#define HALF_TURN 180

static inline bf_vec3 plus(bf_vec3 a, bf_vec3 b) {
    return (bf_vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline bf_vec3 minus(bf_vec3 a, bf_vec3 b) {
    return (bf_vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline bf_vec3 times(bf_vec3 a, float factor) {
    return (bf_vec3){a.x * factor, a.y * factor, a.z * factor};
}

// start.c
value fight_start(fight_node *f);
void fight_stop(fight_node *f);
// Frees the fight, and leaves its nodes alone.
void fight_release(fight_node *f);
// Reloads a new version of the running resource. A different resource takes effect at the next start.
void fight_follow_resource(fight_node *f);
encounter *resource_of(const fight_node *f);

// link.c: the script editor takes over the path of a file that it opens.
void link_replace_text(void *self);
void link_before_save(fight_node *f);
void link_after_save(fight_node *f);

// fight.c
value fight_step(fight_node *f);
void fight_restart_clock(fight_node *f);
// The time on the fight's clock for an input that comes now.
double fight_input_time(const fight_node *f);
// Converts a library error to Godot's, and prints it unless it only says that the fight is over.
value answer(const void *self, const char *what, bf_error error);
value word(const fight_node *f, bf_name name);
extern const method_def fight_methods[];

// space.c: between the fight's space and Godot's global one. Angles on Godot's side are in radians.
void space_prepare(fight_node *f);
value point_to_world(const fight_node *f, bf_vec3 point);
// These three give NaN for what cannot be converted, which the library refuses.
bf_vec3 point_to_fight(const fight_node *f, value point);
bf_vec3 direction_to_fight(const fight_node *f, value direction);
float facing_of_node(const fight_node *f, value node);
double facing_to_world(const fight_node *f, float facing);
void turn_node(const fight_node *f, value node, float facing);
value shape_to_world(const fight_node *f, const bf_shape *area);
// Converts the points in place, and gives them as a packed array in the space of the axes.
value packed_points(const bf_axes *axes, bf_vec3 *points, int32_t count);
// The same in the global space, with one call into the engine for all of them.
value points_to_world(const fight_node *f, bf_vec3 *points, int32_t count);
value role_name(bf_area_role role);
value stage_name(bf_stage stage);

// seats.c
// The node of an actor, which is found or made if the actor is in the fight; otherwise NIL.
value node_of(fight_node *f, bf_actor actor);
// Seats every actor, and lets go of the nodes of those that are gone.
void seats_settle(fight_node *f);
void seats_clear(fight_node *f);
actor_node *seated(const fight_node *f, int32_t index);
bool belongs_to(const actor_node *a, const fight_node *f);

// bodies.c
// The node whose origin is the actor's feet, and the node that is moved to put them somewhere.
value feet_of(const actor_node *a);
value body_of(const actor_node *a);
// The `motion` that holds: a node with no body to steer follows.
int64_t motion_of(const actor_node *a);
bf_vec3 global_position(value node);
void body_take_seat(fight_node *f, actor_node *a);
void body_leave_seat(actor_node *a);
void body_report(fight_node *f, actor_node *a);
void body_teleport(fight_node *f, actor_node *a, bf_vec3 position, float facing);
// Acts on a `move`, `teleport` or `reset` event. A `move` of a body that leads then counts from where that body is.
void body_hear(fight_node *f, bf_event *event);
bf_vec3 between(bf_vec3 from, bf_vec3 to, float fraction);
// Puts the nodes that follow their actors this far between the last tick and this.
void bodies_show(fight_node *f, float fraction);

// facing.c
void facing_find_sprite(actor_node *a);
float facing_read(const fight_node *f, actor_node *a);
void facing_show(const fight_node *f, const actor_node *a, float facing);

// steering.c
// Call these before and after the ticks of a physics frame. `behind` is the share of a tick by which bodies are shown
// late.
void steering_begin(fight_node *f);
void steering_end(fight_node *f, float behind);
void steering_move(actor_node *a, bf_vec3 way);
// Tells the fight whether the body stands on something, if that is known.
void steering_report_floor(fight_node *f, const actor_node *a, bool was_grounded);

// views.c
method_handler get_projectile_ids, get_projectile_positions, get_projectile_radii;
method_handler get_footprints, get_telegraphs, find_hurtboxes;

// multimesh.c
method_handler get_projectile_batches, fill_multimeshes;
void multimesh_free_buffers(fight_node *f);

// level.c
method_handler set_level, get_level, set_terrain, get_terrain;
// The pieces that are there now. They last as long as a value does.
bf_terrain_piece *level_pieces(const fight_node *f, int32_t *count);

// warnings.c
method_handler fight_warnings, actor_warnings;

// debugger.c
void debugger_start(fight_node *f);
void debugger_tell_of_reload(fight_node *f);
void debugger_tell(fight_node *f, const signal_queue *queue);

// signals.c
void declare_fight_signals(class_def *def);
void declare_actor_signals(class_def *def);
// Adds a signal with no arguments yet. NULL if memory runs out.
queued_signal *signal_add(signal_queue *queue, const char *name);
// Adds the signals of the last half step to two queues, which may be one: those that ask for motion, and the rest.
void signals_collect(fight_node *f, signal_queue *moves, signal_queue *queue);
// Returns false if a handler freed the node, or ended this run of its fight.
bool signals_emit(fight_node *f, const signal_queue *queue);

// drawing.c
void draw_fight(fight_node *f, float fraction);

#endif
