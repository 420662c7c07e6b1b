// How actors and projectiles move, and what stops them.
#ifndef BF_SIM_PHYSICS_H
#define BF_SIM_PHYSICS_H

#include "sim/timeline/timeline.h"

// An acceleration in a second, as what a velocity gains in a tick, with FINE_BITS more. The rates are those of the
// velocity's clock and of the tick.
static inline fixed fine_force(const bf_fight *f, fixed per_second, fixed rate, fixed tick_rate) {
    fixed second = f->encounter->tick_rate * ONE;
    return bfi_mul_div(per_second, rate * tick_rate, second * second / FINE_ONE);
}

// Whether rounding a fine force would put it out by more than a thousandth.
static inline bool is_gentle(fixed force) {
    return abs64(force) < 500 * (fixed)FINE_ONE &&
           abs64(force - divide_rounded(force, FINE_ONE) * FINE_ONE) * 1000 > abs64(force);
}

// motion.c
static inline fixed time_left(const runner *r) {
    return r->task->time - now_for(r->fight, r->actor, r->task);
}

coord bfi_wave_step(fixed size, fixed from, fixed to);

// steering.c
fixed bfi_pace_to_stop_in(const runner *r, fixed pace, fixed distance);
void bfi_drive(runner *r, vec3 velocity); // asks for this velocity, and polls

// paths.c
fixed bfi_eased(int32_t how, fixed share);
vec3 bfi_along_path(const runner *r, const step *s, vec3 start, vec3 end, fixed *distance);

// grabs.c
void bfi_carry_the_held(bf_fight *f);

// scripts.c
void bfi_start_script(const runner *r, const step *s, int32_t shot);
vec3 bfi_scripted_velocity(const bf_fight *f, int32_t shot, vec3 velocity);
vec3 bfi_way_in_view(const bf_fight *f, fixed heading, fixed length);
void bfi_veer(runner *r, const step *s);
void bfi_run_scripts(bf_fight *f);

static inline bool is_changing_course(const script_row *row) {
    return (row->speed_ticks | row->turn_ticks | row->drift_ticks) != 0;
}

// collide.c
// An actor's body on its way, or a trial of where it could go.
typedef struct mover {
    bf_fight *fight;
    actor *actor;
    probe body;
    vec3 offset;          // from its feet to its middle
    const actor *ignored; // a solid that is carrying or pushing it
    bool ignores_actors;
} mover;

// What stopped a mover; `actor` is NULL for the arena and its terrain.
typedef struct obstacle {
    touch touch;
    actor *actor;
} obstacle;

static inline bool may_be_scaled(const bf_fight *f, const actor *a) {
    return f->encounter->scales_bodies && has_flag(a->flags, ACTOR_HAS_STATUS);
}

mover bfi_mover(bf_fight *f, actor *a);
obstacle bfi_first_obstacle(const mover *m, vec3 motion);
obstacle bfi_slide_level(mover *m, vec3 motion, bool *met_slope); // returns the first wall
obstacle bfi_slide_upright(mover *m, coord motion);
obstacle bfi_footing(const mover *m);
bool bfi_keep_to_slope(mover *m, fixed stride, bool was_on_slope);

static inline bool is_met(obstacle o) {
    return o.touch.whole != 0;
}

static inline vec3 feet_of(const mover *m) {
    return vec_sub(m->body.center, m->offset);
}

// walls.c
enum { HAIR = 4 }; // the last stride's rounding can leave a walker this short

// The way along a wall to the place that is nearest a goal. `left` is 0 if there is no such way to take.
typedef struct detour {
    vec3 way;
    fixed left;
    bool is_over; // it can get no nearer
} detour;

detour bfi_detour(const runner *r, const step *s, vec3 way);
fixed bfi_headroom(const mover *m);

// Whether a wall, or for a flyer the floor, may be in its way. A game that moves an actor has its own walls.
static inline bool may_need_detour(const actor *a, vec3 way) {
    return (has_flag(a->flags, ACTOR_AT_WALL) || (way.y < 0 && has_flag(a->flags, ACTOR_GROUNDED))) &&
           !is_hosts(a, BF_HOST_POSITION);
}

// riders.c
void bfi_carry_and_push(bf_fight *f);
void bfi_squeeze_out(bf_fight *f, actor *a, actor *by);

// chains.c
void bfi_trail(bf_fight *f, actor *a);

// level.c
void bfi_switch_terrain(bf_fight *f, bf_name tag, bool present);
bool bfi_has_ledge_ahead(const mover *m, vec3 way);
void bfi_check_for_fall(bf_fight *f, actor *a);

// routes.c and walk.c
typedef enum leg { LEG_STRAIGHT, LEG_WALK, LEG_JUMP, LEG_DROP, LEG_FLIGHT, LEG_LOST } leg;

typedef struct route_query {
    mover walker;
    vec3 goal;
    fixed near_enough;
    fixed pace, jump, gravity; // in a tick, for one who walks in a side view; the last is fine
    bool is_on_foot;           // in a side view
} route_query;

bool bfi_can_search(const bf_fight *f);
bool bfi_is_way_clear(const route_query *q);
leg bfi_find_route(const route_query *q, vec3 *next);

// solids.c and places.c
enum { FEW_SOLIDS = 2 }; // up to this many need no index
enum { SLACK = 4 };      // less than this is the rounding of a motion that stopped at a round solid
enum { CLEARANCE = 64 }; // from a solid that is neither a box nor a circle, for the rounding of its distances

static inline coord *axis_of(vec3 *v, int axis) {
    return axis == 0 ? &v->x : axis == 1 ? &v->y : &v->z;
}

// Seen from above it is a disc or a whole ring.
static inline bool is_circular(const shape *s) {
    if (s->kind == BF_SHAPE_SECTOR)
        return !s->upright && abs64((fixed)s->arc_to - s->arc_from) >= DEGREES(360);
    return s->kind != BF_SHAPE_BOX && (s->half.x | s->half.z) == 0;
}

bool bfi_overlaps_from_above(const shape *s, vec3 center, vec3 half);
vec3 bfi_free_place(bf_fight *f, actor *a, vec3 wanted);
bool bfi_is_inside_solid(const solid *s, const probe *body);
vec3 bfi_way_out_of_solid(const solid *s, const probe *body, vec3 way);
void bfi_find_footing(const mover *m, bool is_news);
void bfi_push(mover *m, vec3 motion);
void bfi_step_out_of_solids(bf_fight *f, actor *a);
void bfi_look_for_walls(bf_fight *f);
void bfi_gather_solids(bf_fight *f);
void bfi_note_contact(bf_fight *f, actor *a, trigger_kind when, actor *with);
void bfi_move_among_solids(bf_fight *f, actor *a, vec3 motion);
int32_t bfi_clear_steps(bf_fight *f, const actor *a, vec3 motion);

// Solids are gathered once for a tick's motion. At any other time they may have moved since.
static inline void refresh_solids(bf_fight *f) {
    if (!f->moving)
        f->solid_count = NONE;
    bfi_gather_solids(f);
}

// hosted.c
void bfi_ask_host_to_move(bf_fight *f, actor *a);
void bfi_hear_of_refusals(bf_fight *f, actor *a);
bf_error bfi_host_stops_shot(bf_fight *f, uint32_t id, vec3 point, const vec3 *normal);

// movement.c
static inline void end_flight(actor *a) {
    set_flag(&a->flags, ACTOR_THROWN, false);
    a->thrown_ticks = a->thrown_ticks == COORD_MAX ? 0 : a->thrown_ticks;
}

// Whether a wall cut its last motion short. After a pause it has not moved at all, which is not the wall's doing.
static inline bool was_held_up(const bf_fight *f, const actor *a) {
    return has_flag(a->flags, ACTOR_AT_WALL) && !intent_of(f, a)->was_paused;
}

static inline bool is_at_rest(const bf_fight *f, const actor *a) {
    return (a->stick_x | a->stick_z | a->push_ticks | a->fall_speed) == 0 && vec_is_zero(a->velocity) &&
           !def_of(f, a)->gravity && !has_flag(a->flags, ACTOR_HAS_STATUS) && vec_is_zero(intent_of(f, a)->steer) &&
           !intent_of(f, a)->is_driven && a->thrown_ticks == 0;
}

// It has inertia in height too, so its `drag` or `acceleration` ends a rise.
static inline bool brakes_in_the_air(const actor_def *def) {
    return def->flies && !def->gravity && (def->acceleration || def->drag);
}

// Nothing pulls it down, so once it is in the air it will never land.
static inline bool is_weightless(bf_fight *f, actor *a) {
    context ctx = bfi_actor_context(f, a, NULL);
    return a->fall_speed == 0 && fixed_or(&ctx, def_of(f, a)->gravity, 0) == 0;
}

// How long a `launch` or `throw` carries an actor that will not land.
static inline int32_t weightless_ticks(const bf_fight *f) {
    return max32(fixed_to_int(f->encounter->tick_rate * FALL_TIME), 1);
}

vec3 bfi_motion_of(bf_fight *f, actor *a);
void bfi_leave_the_floor(const bf_fight *f, actor *a);
void bfi_move_actors(bf_fight *f);
int32_t bfi_lift(const bf_fight *f, const actor *a, coord height);
bool bfi_is_mobile(const bf_fight *f, const actor *a);
bool bfi_turns_idly(const bf_fight *f, const actor *a);
void bfi_face_nearest_player(bf_fight *f, actor *a);
void bfi_turn_idle(bf_fight *f, actor *a);
vec3 bfi_stick_pace(bf_fight *f, actor *a, coord *facing);

// aim.c
vec3 bfi_way_to_hit(bf_fight *f, int32_t kind, vec3 from, actor *to, vec3 feet);
vec3 bfi_aimed_velocity(runner *r, const step *s, vec3 from, vec3 way, fixed speed);
// Where a curving projectile homes to, in the plane of the view, while its height is within the range.
typedef struct homing_goal {
    actor *foe; // NULL if it has none, or cannot turn
    bool is_only_foe;
    coord u, w, least_y, most_y;
} homing_goal;

rotation bfi_homing_turn(bf_fight *f, int32_t shot); // the most in a tick
homing_goal bfi_homing_goal(bf_fight *f, int32_t shot, rotation most);
void bfi_renew_homing_goal(bf_fight *f, int32_t shot, homing_goal *goal); // from that of another of its kind and team
vec3 bfi_home_in(const context *ctx, int32_t shot, vec3 velocity, fixed turn);

// courses.c
vec3 bfi_turn_in_view(const bf_fight *f, vec3 v, fixed degrees);
coord bfi_heading_in_view(const bf_fight *f, vec3 v);
vec3 bfi_shot_way(const bf_fight *f, int32_t shot, vec3 velocity);
shape bfi_shot_shape(const bf_fight *f, int32_t shot);
void bfi_leave_curve(const bf_fight *f, int32_t shot);
void bfi_classify_shot(bf_fight *f, int32_t shot);
void bfi_set_shot_velocity(bf_fight *f, int32_t shot, vec3 velocity); // fine, if the projectile is
void bfi_bounce_shot(bf_fight *f, int32_t shot, vec3 normal);
void bfi_send_shot_along(bf_fight *f, int32_t shot, vec3 way); // at the speed that it has
void bfi_reset_shot_age(const bf_fight *f, int32_t shot);
void bfi_coarsen_shot(const bf_fight *f, int32_t shot);

// projectiles.c
fixed bfi_hop_ticks(const context *ctx, const projectile_def *def, fixed rate);
fixed bfi_lob_speed(fixed gravity, fixed rise, fixed ticks);
void bfi_put_shot(bf_fight *f, actor *owner, const projectile_def *def, vec3 place, vec3 velocity);

// The height of a projectile's centre when it rests on the floor.
static inline coord resting_height(const bf_fight *f, int32_t kind) {
    return shape_half_height(&f->projectile_shapes[kind]);
}

static inline context shot_context(bf_fight *f, int32_t shot, focus *about) {
    *about = focus_with(column_of(f, COLUMN_LEVEL)[shot], caster_id(f, shot));
    return bfi_actor_context(f, shot_owner(f, shot), about);
}

// forces.c
vec3 bfi_fly_one(bf_fight *f, int32_t shot); // changes its velocity, and returns this tick's motion
coord bfi_sway(bf_fight *f, int32_t shot);
void bfi_renew_top_speed(bf_fight *f, int32_t shot);

// flight_lanes.c
typedef struct flight_pass {
    int32_t flights;      // how many ticks have moved projectiles, this one included
    int32_t longest_step; // a shorter one is sure to meet no solid actor
    plane_box open;       // where nothing can happen to one that keeps to the plane of the view
    vec3 walls;           // for any other: how far out those are, and the ceiling
    coord lowest;
    bool has_several_teams;
} flight_pass;

// Moves those that only fly on, and lists the rest in `shot_list`, in order. It returns how many those are.
int32_t bfi_fly_lanes(bf_fight *f, const flight_pass *pass);

// clearance.c
typedef struct bulk {
    probe body;
    fixed nose;   // how much further along its flight it reaches
    bool is_sunk; // `body` is in the terrain already, as a large ball's is when it is fired low
} bulk;

bulk bfi_bulk_of_shot(const bf_fight *f, int32_t shot, column from);
plane_box bfi_open_space(const bf_fight *f);
void bfi_look_ahead(bf_fight *f, const plane_box *open, int32_t first, int32_t count);
void bfi_wake_shots_near_solids(bf_fight *f);

// A solid that can be hit takes the projectile as a hit instead.
static inline bool stops_shots(const bf_fight *f, const solid *s) {
    return def_of(f, s->actor)->hurtbox_count == 0;
}

// flight.c
int32_t bfi_plain_bounce(bf_fight *f, int32_t shot);
vec3 bfi_bounced(vec3 velocity, vec3 normal, fixed share);
void bfi_move_projectiles(bf_fight *f);
void bfi_finish_projectiles(bf_fight *f);
void bfi_sweep_projectiles(bf_fight *f);

// Once solids are gathered: how many may be within `reach` of a point. found_solid gives them, oldest first.
static inline int32_t find_solids(const bf_fight *f, vec3 point, int64_t reach) {
    return f->solid_count <= FEW_SOLIDS ? f->solid_count : bfi_find_boxes(f->solid_index, box_at(f, point, reach + 4));
}

static inline solid *found_solid(const bf_fight *f, int32_t index) {
    return &f->solids[f->solid_count <= FEW_SOLIDS ? index : f->solid_index->found[index]];
}

static inline int64_t reach_of(const probe *body, vec3 motion) {
    return (int64_t)max32(body->half.y, max32(body->half.x, body->half.z)) + wide_reach(widen(motion)) +
           4 * (fixed)SKIN;
}

#endif
