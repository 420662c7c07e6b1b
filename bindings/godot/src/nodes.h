// The fight and actor nodes, each of which has a 2D and a 3D form.
#ifndef GODOT_NODES_H
#define GODOT_NODES_H

#include "addon.h"

enum { ENCOUNTER, PLAYER, AUTOSTART, RANDOM_SEED, DIFFICULTY, START_PHASE, PARAMS, MAX_PLAYERS, EXTRA_SPAWNED };
enum { SHARES = EXTRA_SPAWNED + 1, SCENES, UNIT_SCALE, SPEED, MANUAL_STEP, AUTO_RELOAD, DEBUG_DRAW };
enum { KIND, FIGHT_PATH, MOTION, ROTATES, OWN_CONTACTS, OWN_HEALTH };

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
    uint64_t canvas; // the node that shows the debug drawing
} fight_node;

typedef struct actor_node {
    instance base;
    uint64_t fight;
    bf_actor actor; // or 0
    bool made;      // by the fight, and so freed with its actor
    uint64_t body;  // the fight's `player`, if this node was made to stand for it
} actor_node;

// Declares `name` and `name_count`, filled by one of the library's array functions for as long as a value lasts.
#define LIST(type, name, function, ...)                                                                                \
    int32_t name##_count = function(__VA_ARGS__, NULL, 0);                                                             \
    type *name = name##_count > 0 ? temporary((size_t)name##_count * sizeof(type)) : NULL; /* NOLINT */                \
    name##_count = name ? function(__VA_ARGS__, name, name##_count) : 0

// A word from a table of an enum's, or "" for a value beyond it.
#define NAME_IN(table, index) of_name((size_t)(index) < sizeof(table) / sizeof *(table) ? (table)[index] : "")

// start.c
value fight_start(fight_node *f);
void fight_stop(fight_node *f);
// Frees the fight, and leaves its nodes alone.
void fight_release(fight_node *f);
// Reloads a new version of the running resource. A different resource takes effect at the next start.
void fight_follow_resource(fight_node *f);
encounter *resource_of(const fight_node *f);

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

// seats.c
// The node of an actor, which is found or made if the actor is in the fight; otherwise NIL.
value node_of(fight_node *f, bf_actor actor);
// Seats every actor, and lets go of the nodes of those that are gone.
void seats_settle(fight_node *f);
void seats_clear(fight_node *f);
actor_node *seated(const fight_node *f, int32_t index);

// bodies.c
void body_take_seat(fight_node *f, actor_node *a);
void body_report(fight_node *f, actor_node *a);
void body_steer(fight_node *f, const bf_event *event);
void body_put(fight_node *f, actor_node *a, bf_vec3 position, float facing);
bf_vec3 between(bf_vec3 from, bf_vec3 to, float fraction);
// Puts the nodes that follow their actors this far between the last tick and this.
void bodies_show(fight_node *f, float fraction);

// signals.c
void declare_fight_signals(const class_def *def);
void declare_actor_signals(const class_def *def);
// Adds the signals of the last half step to an Array.
void signals_collect(fight_node *f, value queue);
// Returns false if a handler freed the node, or ended this run of its fight.
bool signals_emit(fight_node *f, value queue);

// drawing.c
void draw_fight(fight_node *f, float fraction);

#endif
