// The steps that give an actor a velocity, and not a place: `steer`, `flee`, `dash` and `throw`.
#include "sim/physics/physics.h"

// The fastest that it may go, as a distance in a tick, and still stop within this distance.
fixed bfi_pace_to_stop_in(const runner *r, fixed pace, fixed distance) {
    const expr *acceleration = def_of(r->fight, r->actor)->acceleration;
    pace = min64(pace, fixed_div(distance, max32(r->actor->rate, 1)));
    if (!acceleration)
        return pace;
    fixed braking = max64(fine_force(r->fight, fixed_or(&r->ctx, acceleration, 0), ONE, ONE), 0);
    // With an eighth in hand, since it brakes in whole ticks.
    return min64(pace, bfi_root((uint64_t)bfi_mul_div(braking, 2 * distance, FINE_ONE)) * 7 / 8);
}

void bfi_drive(runner *r, vec3 velocity) {
    actor *a = r->actor;
    velocity = a->push_ticks > 0 || a->thrown_ticks > 0 ? (vec3){0} : velocity;
    if (!def_of(r->fight, a)->acceleration) {
        bfi_steer(r, vec_scale(velocity, a->rate, ONE), false);
        return;
    }
    intent_of(r->fight, a)->drive = velocity;
    intent_of(r->fight, a)->is_driven = true;
    bfi_steer(r, (vec3){0}, false);
}

static bool has_arrived(const runner *r, const step *s, fixed distance, fixed gap, fixed pace) {
    if (s->distance)
        return s->flees ? distance >= fixed_or(&r->ctx, s->distance, 0) : distance <= fixed_or(&r->ctx, s->distance, 0);
    bool brakes = s->keep || s->offset || !def_of(r->fight, r->actor)->acceleration;
    return !(s->length || s->condition || s->circle || s->flees) && abs64(gap) <= (brakes ? ONE / 256 : pace);
}

static bool is_at_limit_of_height(bf_fight *f, actor *a, coord rise) {
    mover m = bfi_mover(f, a);
    return !def_of(f, a)->ghost && (rise > 0 ? bfi_headroom(&m) <= HAIR : has_flag(a->flags, ACTOR_GROUNDED));
}

// It has no goal at which to stop rising.
static vec3 under_ceiling(const runner *r, vec3 velocity) {
    mover m = bfi_mover(r->fight, r->actor);
    if (velocity.y > 0 && !def_of(r->fight, r->actor)->ghost)
        velocity.y = to_coord(bfi_pace_to_stop_in(r, velocity.y, bfi_headroom(&m)));
    return velocity;
}

// With nothing else to end the step, a wall that it cannot slide along does. `gap` is negative while it backs off.
static detour meet_wall(const runner *r, const step *s, vec3 way, fixed gap, fixed pace) {
    actor *a = r->actor;
    if (s->length || s->condition || s->circle)
        return (detour){0};
    detour round = !s->flees && gap > 0 && may_need_detour(a, way) ? bfi_detour(r, s, way) : (detour){0};
    bool is_held_up = was_held_up(r->fight, a) || (s->flees && way.y != 0 && !intent_of(r->fight, a)->was_paused &&
                                                   is_at_limit_of_height(r->fight, a, -way.y));
    round.is_over |=
        round.left == 0 && is_held_up && 16 * vec_length(vec_sub(a->position, a->previous)) < fixed_mul(pace, a->rate);
    return round;
}

// From above, one that turns slowly goes the way that it faces. To arrive, it slows until it can turn tightly enough.
static vec3 as_it_faces(const runner *r, const step *s, vec3 velocity, fixed distance) {
    const expr *turn_rate = def_of(r->fight, r->actor)->turn_rate;
    if (!turn_rate || s->strafe || s->keep || s->offset || is_side_view(r->fight))
        return velocity;
    fixed pace = vec_length(vec_flat(velocity)), turn = per_tick(r->fight, fixed_or(&r->ctx, turn_rate, 0), ONE);
    fixed off = abs64(turn_between(r->actor->facing, heading_between((vec3){0}, velocity, r->actor->facing)));
    // The circle through the goal has a radius of distance / (2 sin off). Two radians are 115 degrees.
    if (!(s->length || s->condition || s->flees) && off > 0)
        pace = min64(pace, bfi_mul_div(bfi_mul_div(distance, max64(turn, 0), DEGREES(130)), RATIO_ONE,
                                       max32(bfi_rotation(min64(off, DEGREES(90))).sin, 1)));
    return vec_add(vec_along(r->actor->facing, pace), (vec3){0, velocity.y, 0});
}

void bfi_step_steer(runner *r, const step *s) {
    bf_fight *f = r->fight;
    actor *a = r->actor;
    const actor_def *def = def_of(f, a);
    bool first = bfi_arm(r, s->length);
    vec3 mark = a->position;
    bool is_there = find_point(&r->ctx, s->point, &mark);
    vec3 way = vec_sub(vec_add(mark, point_or(&r->ctx, s->offset, (vec3){0})), a->position);
    way = def->flies ? way : vec_flat(way);
    fixed speed_scale = bfi_status_factor(f, a, MODIFY_SPEED), distance = vec_length(way);
    fixed pace = per_tick(f, fixed_or(&r->ctx, s->speed ? s->speed : def->speed, 0), speed_scale);
    fixed gap = distance - fixed_or(&r->ctx, s->keep, 0);
    bool is_over = is_there ? has_arrived(r, s, distance, gap, pace) : !s->length && !s->condition;
    detour wall = first ? (detour){0} : meet_wall(r, s, way, gap, pace);
    if (is_over || wall.is_over || time_left(r) <= 0 || (s->condition && holds(&r->ctx, s->condition))) {
        bfi_disarm(r);
        return;
    }
    if (!is_there) {
        bfi_poll(r);
        return;
    }
    if (!s->strafe)
        bfi_turn_toward(&r->ctx,
                        heading_between(s->flees ? mark : a->position, s->flees ? a->position : mark, a->facing),
                        def->turn_rate);
    if (wall.left > 0) {
        bfi_drive(r, vec_with_length(wall.way, bfi_pace_to_stop_in(r, pace, min64(wall.left, gap))));
        return;
    }
    way = vec_is_zero(way) ? vec_along(a->facing, ONE) : way;
    if (!s->flees && (s->keep || s->offset || !def->acceleration))
        pace = bfi_pace_to_stop_in(r, pace, abs64(gap));
    vec3 velocity = as_it_faces(r, s, vec_with_length(way, s->flees || gap < 0 ? -pace : pace), distance);
    vec3 round = bfi_turn_in_view(f, is_side_view(f) ? way : vec_flat(way), DEGREES(-90));
    velocity = vec_add(velocity, vec_with_length(round, per_tick(f, fixed_or(&r->ctx, s->circle, 0), speed_scale)));
    bfi_drive(r, !def->flies ? vec_flat(velocity) : s->flees ? under_ceiling(r, velocity) : velocity);
}

// A distance in a tick.
static vec3 asked_velocity(runner *r, const step *s, vec3 from) {
    vec3 goal = from;
    find_point(&r->ctx, s->toward, &goal);
    vec3 velocity =
        bfi_aimed_velocity(r, s, from, vec_sub(goal, from), per_tick(r->fight, fixed_or(&r->ctx, s->speed, 0), ONE));
    return vec_rotate(velocity, bfi_rotation(fixed_or(&r->ctx, s->turn, 0)));
}

// The arena's height is no obstacle to other motion. A dash along the floor follows slopes.
static obstacle obstacle_to_dash(const mover *m, vec3 motion) {
    obstacle first = bfi_first_obstacle(m, motion);
    fixed room = bfi_headroom(m);
    if (room < motion.y && comes_sooner(room, motion.y, &first.touch))
        return (obstacle){.touch = {.part = room, .whole = motion.y, .normal.y = -NORMAL_ONE}};
    return motion.y == 0 && is_walkable(first.touch.normal) ? (obstacle){0} : first;
}

// Returns this tick's motion, and leaves the velocity mirrored in what it met.
static vec3 bounce_about(mover m, vec3 *velocity, vec3 motion) {
    enum { MOST_BOUNCES = 4 };
    vec3 start = m.body.center;
    for (int bounces = 0; bounces < MOST_BOUNCES && !vec_is_zero(motion); bounces++) {
        obstacle met = obstacle_to_dash(&m, motion);
        vec3 gone = motion_until(motion, &met.touch);
        m.body.center = vec_add(m.body.center, gone);
        motion = bfi_bounced(vec_sub(motion, gone), met.touch.normal, ONE);
        *velocity = bfi_bounced(*velocity, met.touch.normal, ONE);
        if (is_met(met))
            bfi_note_contact(m.fight, m.actor, WHEN_WALL, met.actor);
    }
    return vec_sub(m.body.center, start);
}

// It slides along what it only grazes. At anything else this is its last motion, and goes a hair in so as to meet it.
static vec3 run_into(const mover *m, vec3 *velocity, vec3 motion) {
    obstacle met = obstacle_to_dash(m, motion);
    if (2 * along_normal(met.touch.normal, widen(motion)) >= -vec_length(motion))
        return motion;
    *velocity = (vec3){0};
    return vec_add(motion_until(motion, &met.touch), vec_scale(met.touch.normal, -2 * (fixed)SKIN, NORMAL_ONE));
}

void bfi_step_rush(runner *r, const step *s) {
    bf_fight *f = r->fight;
    actor *a = r->actor;
    fixed *kept = locals_of(r->task) + s->slot;
    bool first = bfi_arm(r, s->length);
    vec3 velocity = first ? asked_velocity(r, s, a->position) : point_in(bfi_load_slots(kept, TYPE_POINT));
    // Of a round solid, or a wall that only the game knows, it hears only once it has been stopped.
    if (!first && was_held_up(f, a) &&
        4 * vec_length(vec_flat(vec_sub(a->position, a->previous))) < vec_length(vec_flat(velocity))) {
        velocity = s->bounces ? (vec3){-velocity.x, velocity.y, -velocity.z} : (vec3){0};
        a->refused_across = 0;
    }
    if (time_left(r) <= 0 || vec_is_zero(velocity) || (s->condition && holds(&r->ctx, s->condition))) {
        const actor_def *def = def_of(f, a);
        if (def->acceleration || def->drag)
            a->velocity = def->flies ? velocity : vec_flat(velocity);
        bfi_let_fall(f, a);
        bfi_disarm(r);
        return;
    }
    vec3 motion = vec_scale(velocity, min64(rate_for(a, r->task), time_left(r)), ONE);
    if (!def_of(f, a)->ghost) {
        refresh_solids(f);
        mover m = bfi_mover(f, a);
        motion = s->bounces ? bounce_about(m, &velocity, motion) : run_into(&m, &velocity, motion);
    }
    a->facing = s->turn ? a->facing : heading_between((vec3){0}, velocity, a->facing);
    bfi_store(kept, TYPE_POINT, point_value(velocity));
    bfi_float(f, a, motion.y);
    bfi_steer(r, motion, false);
}

void bfi_step_throw(runner *r, const step *s) {
    bf_fight *f = r->fight;
    actor *a = r->subject;
    const actor_def *def = def_of(f, a);
    bfi_let_go(f, a, BF_REASON_FINISHED);
    a->velocity = asked_velocity(r, s, a->position);
    if (a->velocity.y > 0)
        bfi_leave_the_floor(f, a);
    bool lands = !has_flag(a->flags, ACTOR_GROUNDED) && !is_weightless(f, a);
    a->thrown_ticks = max32(ticks_or(&r->ctx, s->length, lands ? COORD_MAX : weightless_ticks(f)), 1);
    if (!def->flies && !lands)
        a->velocity.y = 0;
}
