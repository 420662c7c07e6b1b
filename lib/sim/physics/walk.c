// The `walk` step: straight to its goal where it can, and otherwise along a route, one leg at a time.
#include "sim/physics/physics.h"

static vec3 weave(runner *r, const wave_def *wave) {
    actor *a = r->actor;
    coord from = a->wave;
    fixed period = max32(ticks_or(&r->ctx, wave->period, 1), 1) * ONE;
    a->wave = wrap_degrees(from + bfi_mul_div(DEGREES(360), a->rate, period));
    coord across = bfi_wave_step(fixed_or(&r->ctx, wave->size, 0), from, a->wave);
    return is_side_view(r->fight) ? (vec3){0, across, 0} : vec_along((fixed)a->facing + DEGREES(90), across);
}

// Where it heads on this tick, and how far it may go that way.
typedef struct course {
    vec3 way;
    fixed left;
    leg leg;
} course;

static route_query query_for(runner *r, vec3 goal, fixed near_enough, fixed speed) {
    bf_fight *f = r->fight;
    const actor_def *def = def_of(f, r->actor);
    route_query q = {bfi_mover(f, r->actor), goal, near_enough, .is_on_foot = is_side_view(f) && !def->flies};
    q.walker.ignores_actors = true;
    q.pace = per_tick(f, speed, ONE);
    q.gravity = fine_force(f, fixed_or(&r->ctx, def->gravity, 0), ONE, ONE);
    q.jump = q.gravity > 0 ? per_tick(f, fixed_or(&r->ctx, def->jump, 0), ONE) : 0;
    return q;
}

// A jump keeps clear of the ledge that it is for until it is above it, or it would rise into its underside.
static fixed room_below_ledge(mover m, vec3 way) {
    m.ignores_actors = true;
    m.body.center.y = to_coord((fixed)m.body.center.y + way.y / 2);
    m.body.half.y = to_coord((fixed)m.body.half.y + way.y / 2);
    obstacle lip = bfi_first_obstacle(&m, vec_flat(way));
    return vec_length(motion_until(vec_flat(way), &lip.touch));
}

static bool has_landed_at(const mover *m, vec3 place) {
    vec3 off = vec_sub(place, feet_of(m));
    return abs64(off.y) <= max64(m->body.half.x, ONE / 64) &&
           abs64(off.x) <= max64(2 * (fixed)m->body.half.x, ONE / 64);
}

// Flies a jump of this speed through, as the walk would.
static bool would_land_at(const route_query *q, vec3 place, fixed speed) {
    enum { LONGEST_FLIGHT = 1000 };
    mover m = q->walker;
    fixed rising = speed * FINE_ONE;
    for (int32_t tick = 0; tick < LONGEST_FLIGHT && feet_of(&m).y >= min32(place.y, feet_of(&q->walker).y); tick++) {
        vec3 way = vec_sub(place, feet_of(&m));
        fixed room = way.y > 0 && rising > 0 ? room_below_ledge(m, way) : abs64(way.x);
        bfi_slide_level(&m, vec_with_length(vec_flat(way), min64(q->pace, room)), &(bool){false});
        bool is_stopped = is_met(bfi_slide_upright(&m, to_coord((rising - q->gravity / 2) / FINE_ONE)));
        if (is_stopped && rising < q->gravity)
            return has_landed_at(&m, place) && abs64(place.x - feet_of(&m).x) <= q->pace;
        rising = is_stopped ? 0 : rising - q->gravity;
    }
    return false;
}

// A little more than the least that will do.
static fixed speed_of_jump(const route_query *q, vec3 place) {
    enum { NOTCHES = 10 };
    for (int32_t notch = 2; notch < NOTCHES - 1; notch++) {
        if (would_land_at(q, place, q->jump * notch / NOTCHES) &&
            would_land_at(q, place, q->jump * (notch + 1) / NOTCHES))
            return q->jump * (notch + 1) / NOTCHES;
    }
    return q->jump;
}

// After a jump that fell short it jumps as high as it can, and after a few it looks for a way with none.
static void start_leg(runner *r, route_query *q, fixed *route) {
    enum { MOST_MISSES = 3 };
    if (route[ROUTE_LEG] == LEG_FLIGHT) {
        bool missed = !has_landed_at(&q->walker, point_in(bfi_load_slots(route + ROUTE_NEXT, TYPE_POINT)));
        route[ROUTE_MISSES] = missed ? min64(route[ROUTE_MISSES], MOST_MISSES) + 1 : 0;
    }
    q->jump = route[ROUTE_MISSES] < MOST_MISSES ? q->jump : 0;
    vec3 next = r->actor->position;
    leg kind = bfi_is_way_clear(q) ? LEG_STRAIGHT : bfi_can_search(r->fight) ? bfi_find_route(q, &next) : LEG_WALK;
    if (kind == LEG_JUMP) {
        r->actor->velocity.y = to_coord(route[ROUTE_MISSES] == 0 ? speed_of_jump(q, next) : q->jump);
        set_flag(&r->actor->flags, ACTOR_GROUNDED, false);
    } else if (kind == LEG_DROP) {
        bfi_step_drop(r, NULL);
    }
    bfi_store(route + ROUTE_NEXT, TYPE_POINT, point_value(next));
    route[ROUTE_LEG] = kind == LEG_JUMP || kind == LEG_DROP ? LEG_FLIGHT : kind;
    // Its goal may move, so it looks again twice a second, and more often while that is cheap.
    route[ROUTE_TICKS] = r->fight->encounter->tick_rate / (kind == LEG_STRAIGHT ? 10 : 2);
}

static course follow_route(runner *r, const step *s, course straight, vec3 goal, fixed near_enough, fixed speed) {
    bf_fight *f = r->fight;
    actor *a = r->actor;
    const actor_def *def = def_of(f, a);
    fixed *route = locals_of(r->task) + s->slot;
    vec3 way = vec_sub(point_in(bfi_load_slots(route + ROUTE_NEXT, TYPE_POINT)), a->position);
    bool is_falling = !def->flies && !has_flag(a->flags, ACTOR_GROUNDED) && (def->gravity || a->fall_speed != 0);
    bool has_arrived = vec_length(def->flies && is_side_view(f) ? way : vec_flat(way)) <= HAIR;
    bool is_over = --route[ROUTE_TICKS] < 0 || route[ROUTE_LEG] == LEG_FLIGHT ||
                   (route[ROUTE_LEG] == LEG_WALK && has_arrived) ||
                   (route[ROUTE_LEG] == LEG_STRAIGHT && straight.left <= HAIR);
    if (is_over && !is_falling) {
        route_query q = query_for(r, goal, near_enough, speed);
        start_leg(r, &q, route);
        way = vec_sub(point_in(bfi_load_slots(route + ROUTE_NEXT, TYPE_POINT)), a->position);
    }
    straight.leg = (leg)clamp64(route[ROUTE_LEG], LEG_STRAIGHT, LEG_LOST);
    if (straight.leg == LEG_STRAIGHT || straight.leg == LEG_LOST)
        return straight;
    if (straight.leg == LEG_FLIGHT && way.y > 0 && a->velocity.y > 0)
        return (course){vec_flat(way), room_below_ledge(bfi_mover(f, a), way), LEG_FLIGHT};
    way = def->flies && is_side_view(f) ? way : vec_flat(way);
    return (course){way, vec_length(way), straight.leg};
}

// With no way to its goal, it goes straight for it as far as a wall or a ledge.
static bool would_fall(runner *r, vec3 motion) {
    bf_fight *f = r->fight;
    if (def_of(f, r->actor)->flies || !has_flag(r->actor->flags, ACTOR_GROUNDED))
        return false;
    refresh_solids(f);
    mover m = bfi_mover(f, r->actor);
    return bfi_has_ledge_ahead(&m, motion);
}

// A route's turns and jumps are planned for one who can stop and start at once.
static void take_stride(runner *r, const step *s, const course *c, vec3 motion, fixed speed) {
    actor *a = r->actor;
    const actor_def *def = def_of(r->fight, a);
    if (def->acceleration && c->leg == LEG_STRAIGHT && !s->wave.size) {
        bfi_drive(r,
                  vec_with_length(c->way, bfi_pace_to_stop_in(r, per_tick(r->fight, speed, ONE), max64(c->left, 0))));
        return;
    }
    if (def->acceleration && a->thrown_ticks == 0)
        a->velocity = (vec3){0, def->flies ? 0 : a->velocity.y, 0};
    if (s->wave.size)
        motion = vec_add(motion, weave(r, &s->wave));
    bfi_steer(r, a->push_ticks > 0 || a->thrown_ticks > 0 ? (vec3){0} : motion, false);
}

static bool is_stuck(const bf_fight *f, const actor *a) {
    vec3 moved = vec_sub(a->position, a->previous);
    return was_held_up(f, a) &&
           (is_hosts(a, BF_HOST_POSITION) || vec_length(def_of(f, a)->flies ? moved : vec_flat(moved)) <= HAIR);
}

static bool is_straight(leg kind) {
    return kind == LEG_STRAIGHT || kind == LEG_LOST;
}

// Returns false if it can get no nearer.
static bool keep_to_wall(const runner *r, const step *s, course *c) {
    detour round = bfi_detour(r, s, c->way);
    if (round.left > 0) {
        c->way = round.way;
        c->left = min64(c->left, round.left);
    }
    return !round.is_over;
}

void bfi_step_walk(runner *r, const step *s) {
    bf_fight *f = r->fight;
    actor *a = r->actor;
    const actor_def *def = def_of(f, a);
    bool first = bfi_arm(r, s->length), has_route = s->slot != NO_SLOT && !def->ghost;
    bool stuck = !first && is_stuck(f, a);
    vec3 goal = a->position;
    find_point(&r->ctx, s->point, &goal);
    fixed near_enough = fixed_or(&r->ctx, s->distance, 0);
    course c = {def->flies ? vec_sub(goal, a->position) : vec_flat(vec_sub(goal, a->position)), 0, LEG_STRAIGHT};
    c.left = vec_length(c.way) - near_enough;
    bool is_done = time_left(r) <= 0 || (s->condition && holds(&r->ctx, s->condition)) ||
                   (!has_route && (c.left <= HAIR || stuck) && !s->length);
    fixed speed = is_done ? 0
                          : fixed_mul(fixed_or(&r->ctx, s->speed ? s->speed : def->speed, 0),
                                      bfi_status_factor(f, a, MODIFY_SPEED));
    if (has_route && first)
        memset(locals_of(r->task) + s->slot, 0, ROUTE_SLOTS * sizeof(fixed));
    if (has_route && !is_done)
        c = follow_route(r, s, c, goal, near_enough, speed);
    vec3 to_face = c.way;
    if (!first && !is_done && !s->length && is_straight(c.leg) && may_need_detour(a, c.way))
        stuck |= !keep_to_wall(r, s, &c);
    vec3 motion = vec_with_length(c.way, clamp64(per_tick(f, speed, a->rate), 0, max64(c.left, 0)));
    bool at_ledge = c.leg == LEG_LOST && would_fall(r, motion);
    bool is_stopped = (stuck && c.leg != LEG_FLIGHT) || at_ledge || (c.left <= HAIR && is_straight(c.leg));
    if (is_done || (is_stopped && !s->length)) {
        if (c.leg == LEG_LOST)
            bfi_event(f, BF_EVENT_REJECTED, a)->reason = BF_REASON_NO_ROUTE;
        bfi_disarm(r);
        return;
    }
    if (!s->strafe)
        bfi_turn_toward(&r->ctx, heading_between((vec3){0}, to_face, a->facing), def->turn_rate);
    take_stride(r, s, &c, at_ledge ? (vec3){0} : motion, speed);
}
