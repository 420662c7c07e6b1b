// The steps that move an actor. Each says on every tick where it wants to go, and movement.c takes it there.
#include "sim/physics/physics.h"

void bfi_step_face(runner *r, const step *s) {
    actor *a = r->actor;
    bfi_arm(r, s->length);
    if (time_left(r) <= 0) {
        bfi_disarm(r);
        return;
    }
    coord heading = s->heading ? wrap_degrees(fixed_or(&r->ctx, s->heading, 0))
                               : heading_between(a->position, point_or(&r->ctx, s->point, a->position), a->facing);
    bool there = a->facing == heading;
    bfi_turn_toward(&r->ctx, heading, s->speed);
    if (s->length || (s->speed && !there))
        bfi_poll(r);
    else
        bfi_disarm(r);
}

// How far a wave moves across its path between two angles.
coord bfi_wave_step(fixed size, fixed from, fixed to) {
    coord swing = to_coord(size);
    return to_coord((fixed)coord_scale(swing, bfi_rotation(to).sin) - coord_scale(swing, bfi_rotation(from).sin));
}

// How much of a motion that ends at the task's deadline will be done by the end of this tick.
static fixed share_done(const runner *r, fixed length) {
    return clamp64(fixed_div(length - time_left(r) + rate_for(r->actor, r->task), length), 0, ONE);
}

// False if it has a way to go and no speed.
static bool plan_go(runner *r, const step *s, fixed *plan) {
    actor *a = r->actor;
    vec3 end = a->position;
    find_point(&r->ctx, s->point, &end);
    end = bfi_free_place(r->fight, a, end);
    int32_t ticks = ticks_or(&r->ctx, s->length, 0);
    if (s->speed) {
        fixed distance = FIXED_MAX;
        bfi_along_path(r, s, a->position, end, &distance);
        fixed speed = fixed_mul(fixed_or(&r->ctx, s->speed, 0), bfi_status_factor(r->fight, a, MODIFY_SPEED));
        if (speed <= 0 && distance > 0)
            return false;
        ticks = max32(fixed_to_int(bfi_mul_div(distance, r->fight->encounter->tick_rate * ONE, speed)), 1);
    }
    bfi_store(plan + GO_START, TYPE_POINT, point_value(a->position));
    bfi_store(plan + GO_END, TYPE_POINT, point_value(end));
    plan[GO_ARC] = to_coord(fixed_or(&r->ctx, s->arc, 0));
    plan[GO_LENGTH] = ticks * ONE;
    r->task->flags |= TASK_ARMED;
    r->task->time += plan[GO_LENGTH];
    return true;
}

void bfi_step_go(runner *r, const step *s) {
    fixed *plan = locals_of(r->task) + s->slot;
    bool first = !has_flag(r->task->flags, TASK_ARMED);
    if (first && !plan_go(r, s, plan)) {
        r->task->time = now_for(r->fight, r->actor, r->task) + rate_for(r->actor, r->task);
        bfi_poll(r);
        return;
    }
    vec3 start = point_in(bfi_load_slots(plan + GO_START, TYPE_POINT)),
         end = point_in(bfi_load_slots(plan + GO_END, TYPE_POINT));
    // A leap ends where the game has put it, once it is on its way down.
    bool is_refused =
        r->actor->refused_upright == REFUSALS || (r->actor->refused_across == REFUSALS && r->actor->asked.y == 0);
    if (time_left(r) <= 0 || (!first && is_refused && r->actor->asked.y <= 0)) {
        if (first) {
            int32_t lifted_from = bfi_lift(r->fight, r->actor, end.y);
            bfi_teleport(r->fight, r->actor, end);
            r->actor->lifted_from = lifted_from;
            intent_of(r->fight, r->actor)->has_jumped = true;
            r->actor->velocity = (vec3){0};
            if (is_hosts(r->actor, BF_HOST_POSITION))
                bfi_event(r->fight, BF_EVENT_TELEPORT, r->actor);
        }
        bfi_disarm(r);
        return;
    }
    fixed share = bfi_eased(s->choice, share_done(r, plan[GO_LENGTH])), distance = FIXED_MAX;
    vec3 next = vec_add(start, vec_scale(vec_sub(end, start), share, ONE));
    if (s->through_count > 0 && share < ONE) {
        bfi_along_path(r, s, start, end, &distance);
        distance = fixed_mul(distance, share);
        next = bfi_along_path(r, s, start, end, &distance);
    }
    next.y = to_coord(next.y + bfi_mul_div(4 * (fixed)to_coord(plan[GO_ARC]), share * (ONE - share), ONE * ONE));
    bfi_steer(r, vec_sub(next, r->actor->position), true);
}

static void plan_orbit(runner *r, const step *s, vec3 centre, fixed *plan) {
    vec3 arm = vec_sub(r->actor->position, centre);
    coord along = is_side_view(r->fight) ? arm.y : arm.z;
    plan[ORBIT_RADIUS] = fixed_or(&r->ctx, s->distance, length_of(arm.x, along));
    plan[ORBIT_FROM] = wrap_degrees(fixed_or(&r->ctx, s->heading, bfi_heading(arm.x, along)));
    plan[ORBIT_TURN] = fixed_or(&r->ctx, s->turn, DEGREES(360));
    plan[ORBIT_LENGTH] = ticks_or(&r->ctx, s->length, 0) * ONE;
    r->task->flags |= TASK_ARMED;
    r->task->time += plan[ORBIT_LENGTH];
}

void bfi_step_orbit(runner *r, const step *s) {
    fixed *plan = locals_of(r->task) + s->slot;
    vec3 centre = r->actor->position;
    bool has_centre = find_point(&r->ctx, s->point, &centre);
    if (!has_flag(r->task->flags, TASK_ARMED))
        plan_orbit(r, s, centre, plan);
    if (time_left(r) <= 0) {
        bfi_disarm(r);
        return;
    }
    if (!has_centre) {
        bfi_poll(r);
        return;
    }
    fixed done = min64(plan[ORBIT_LENGTH] - time_left(r) + rate_for(r->actor, r->task), plan[ORBIT_LENGTH]);
    if (s->choice != EASE_NONE)
        done = fixed_mul(plan[ORBIT_LENGTH], bfi_eased(s->choice, fixed_div(done, plan[ORBIT_LENGTH])));
    vec3 arm =
        vec_along(plan[ORBIT_FROM] + bfi_mul_div(plan[ORBIT_TURN], done, plan[ORBIT_LENGTH]), plan[ORBIT_RADIUS]);
    arm = is_side_view(r->fight) ? (vec3){arm.x, arm.z, 0} : arm;
    bfi_steer(r, vec_sub(vec_add(centre, arm), r->actor->position), true);
}

// With nobody to follow it is let go where it is.
void bfi_step_follow(runner *r, const step *s) {
    vec3 goal = r->actor->position;
    bfi_arm(r, s->length);
    if (time_left(r) > 0 && find_point(&r->ctx, s->point, &goal)) {
        bfi_steer(r, vec_sub(goal, r->actor->position), true);
        return;
    }
    bfi_let_fall(r->fight, r->actor);
    if (time_left(r) > 0)
        bfi_poll(r);
    else
        bfi_disarm(r);
}

void bfi_step_launch(runner *r, const step *s) {
    actor *a = r->actor;
    const actor_def *def = def_of(r->fight, a);
    if (s->forward)
        a->velocity = vec_along(a->facing, per_tick(r->fight, fixed_or(&r->ctx, s->forward, 0), ONE));
    a->velocity.y = to_coord(per_tick(r->fight, fixed_or(&r->ctx, s->up, 0), ONE));
    bfi_leave_the_floor(r->fight, a);
    bool comes_down = !def->flies && (a->velocity.y < 0 || has_flag(a->flags, ACTOR_GROUNDED));
    if (comes_down || !is_weightless(r->fight, a)) {
        a->flags |= s->forward ? ACTOR_THROWN : 0;
    } else if (!brakes_in_the_air(def) && (a->velocity.y != 0 || (s->forward && !vec_is_zero(a->velocity)))) {
        // No landing will end this flight.
        a->thrown_ticks = weightless_ticks(r->fight);
    }
}

static bool is_dashing(const bf_fight *f, const actor *a) {
    FOR_EACH_TASK (f, a, tk) {
        if (tk->stage == BF_STAGE_ACTIVE && ability_of(f, tk) && ability_of(f, tk)->attack.dashes)
            return true;
    }
    return false;
}

static coord away_from(runner *r, const step *s, const actor *pushed) {
    const actor *a = r->actor;
    const focus *about = &r->task->focus;
    // A blow that this actor dealt goes on to `other`, and one that it took came from there.
    if (about->blow != 0 && (about->blow > 0 ? pushed->id == about->other : pushed == a))
        return (coord)abs64(about->blow) - 1;
    if (s->point && pushed != a) {
        vec3 here = point_or(&r->ctx, s->point, a->position);
        return heading_between(here, pushed->position, heading_between(a->position, here, a->facing));
    }
    if (pushed == a) {
        const actor *cause = find_actor(r->fight, r->task->focus.other);
        coord backward = wrap_degrees((fixed)a->facing + DEGREES(180));
        return cause ? heading_between(cause->position, a->position, backward) : backward;
    }
    coord heading = heading_between(a->position, pushed->position, a->facing);
    if (is_side_view(r->fight) || !is_dashing(r->fight, a))
        return heading;
    return wrap_degrees((fixed)a->facing + (turn_between(a->facing, heading) > 0 ? DEGREES(90) : DEGREES(-90)));
}

void bfi_step_knockback(runner *r, const step *s) {
    selection pushed = bfi_select_or(&r->ctx, s->who, r->task->focus.other);
    for (int32_t i = 0; i < pushed.count; i++) {
        actor *a = find_actor(r->fight, (bf_actor)pushed.items[i].value.id);
        a->push_ticks = max32(ticks_or(&r->ctx, s->length, 1), 1);
        fixed heading = fixed_or(&r->ctx, s->heading, away_from(r, s, a));
        vec3 push = vec_along(heading, divide_rounded(fixed_or(&r->ctx, s->distance, 0), a->push_ticks));
        a->push_x = push.x;
        a->push_z = push.z;
    }
    drop_selection(r->fight, pushed);
}
