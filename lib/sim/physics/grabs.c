// Grabs. The grip is a task of its own, which races the steps that run meanwhile, so whatever closes it lets go.
#include "sim/physics/physics.h"

static fixed *notes_of(const bf_fight *f, const task *grip) {
    return locals_of(grip) + routine_of(f, grip)->steps[0].slot;
}

static task *grip_on(const bf_fight *f, const actor *held) {
    const actor *holder = find_even_if_gone(f, held->held_by);
    for (task *tk = holder ? task_at(f, holder->tasks) : NULL; tk; tk = task_at(f, tk->next)) {
        if (routine_of(f, tk)->grips && tk->focus.target == held->id && !notes_of(f, tk)[GRIP_IS_OVER])
            return tk;
    }
    return NULL;
}

static bf_event *grab_event(bf_fight *f, bf_event_type type, const actor *holder, const task *grip) {
    bf_event *e = bfi_event(f, type, holder);
    e->target = grip->focus.target;
    e->id = grip->id;
    return e;
}

void bfi_let_go(bf_fight *f, actor *held, bf_reason reason) {
    task *grip = held->held_by != 0 ? grip_on(f, held) : NULL;
    if (grip) {
        notes_of(f, grip)[GRIP_IS_OVER] = true;
        grab_event(f, BF_EVENT_GRAB_END, find_even_if_gone(f, held->held_by), grip)->reason = reason;
        // It may be inside its holder.
        held->was_scripted = !def_of(f, held)->ghost;
        bfi_let_fall(f, held);
    }
    held->held_by = 0;
}

// The grip's task is closing. If it has only lost its race, the grab has finished.
void bfi_loosen_grip(bf_fight *f, actor *holder, task *grip, bf_reason reason) {
    actor *held = find_actor(f, grip->focus.target);
    bool has_lost = grip->parent != NONE && has_flag(task_at(f, grip->parent)->flags, TASK_CHILD_DONE);
    if (held && held->held_by == holder->id && !notes_of(f, grip)[GRIP_IS_OVER])
        bfi_let_go(f, held, has_lost ? BF_REASON_FINISHED : reason);
}

void bfi_step_seize(runner *r, const step *s) {
    actor *held = find_actor(r->fight, (bf_actor)id_or(&r->ctx, s->who, 0));
    if (!is_alive(held) || held == r->actor || held->held_by != 0 || !is_alive(r->actor) || r->actor->held_by != 0) {
        r->task->pc = (uint16_t)s->jump;
        return;
    }
    r->task->focus.target = r->task->focus.other = held->id;
    r->task->focus.has_aim = false;
    memset(locals_of(r->task) + s->slot, 0, GRIP_SLOTS * sizeof(fixed));
}

static void take_hold(runner *r, actor *held) {
    static const status_def stun = {.forbids_all = true};
    held->held_by = r->actor->id;
    held->velocity = (vec3){0};
    held->push_ticks = held->thrown_ticks = held->fall_speed = 0;
    grab_event(r->fight, BF_EVENT_GRAB_START, r->actor, r->task);
    r->subject = held;
    bfi_cancel_forbidden(r, &stun);
}

void bfi_step_grip(runner *r, const step *s) {
    bf_fight *f = r->fight;
    actor *held = find_actor(f, r->task->focus.target);
    fixed *notes = notes_of(f, r->task);
    if (bfi_arm(r, NULL) && is_alive(held))
        take_hold(r, held);
    // Once it is thrown, the steps go on to their end. If it dies in the grip, they do not.
    if (notes[GRIP_IS_OVER] && is_alive(held)) {
        bfi_poll(r);
        r->task->wait = WAIT_END;
        return;
    }
    for (int32_t i = 0; is_alive(held) && i < def_of(f, held)->action_count; i++)
        notes[GRIP_PRESSES] += buttons_of(f, held)[i].pressed_at == f->world->tick && notes[GRIP_PRESSES] < COORD_MAX;
    bool breaks_free =
        is_alive(held) && ((s->count && notes[GRIP_PRESSES] >= max32(ticks_or(&r->ctx, s->count, 0), 1)) ||
                           (s->condition && holds(&r->ctx, s->condition)));
    if (is_alive(held) && !breaks_free) {
        bfi_poll(r);
        return;
    }
    if (breaks_free && r->task->parent != NONE) {
        locals_of(task_at(f, r->task->parent))[s->slot + GRIP_BROKEN] = DECIMAL_ONE;
        bfi_let_go(f, held, BF_REASON_BROKE_FREE);
    }
    bfi_disarm(r);
}

// It is pushed out from its holder as far as the walls allow, so a grab takes nobody through one.
static void carry(bf_fight *f, actor *held, actor *holder, const task *grip) {
    context ctx = task_context(f, holder, grip);
    mover m = bfi_mover(f, held);
    vec3 in_front = {0, 0, to_coord((fixed)bfi_mover(f, holder).body.half.x + m.body.half.x)};
    vec3 arm = vec_rotate(point_or(&ctx, routine_of(f, grip)->steps[0].offset, in_front), bfi_rotation(holder->facing));
    m.ignores_actors = true;
    m.body.center = vec_add(holder->position, m.offset);
    const vec3 parts[] = {{0, arm.y, 0}, vec_flat(arm)};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        obstacle wall = def_of(f, held)->ghost ? (obstacle){0} : bfi_first_obstacle(&m, parts[i]);
        m.body.center = vec_add(m.body.center, motion_until(parts[i], &wall.touch));
    }
    held->lifted_from = bfi_lift(f, held, feet_of(&m).y);
    held->previous = held->position;
    held->position = feet_of(&m);
    forget_groups(f);
    held->facing = heading_between(held->position, holder->position, held->facing);
    held->standing_on = 0;
    set_flag(&held->flags, ACTOR_GROUNDED, is_met(bfi_footing(&m)));
    if (is_hosts(held, BF_HOST_POSITION) && !vec_equal(held->position, held->previous))
        bfi_event(f, BF_EVENT_TELEPORT, held);
}

// Once all others have moved.
void bfi_carry_the_held(bf_fight *f) {
    FOR_EACH_ACTOR (f, a) {
        const task *grip = a->held_by != 0 ? grip_on(f, a) : NULL;
        if (!grip) {
            a->held_by = 0;
            continue;
        }
        bfi_gather_solids(f);
        carry(f, a, find_even_if_gone(f, a->held_by), grip);
    }
}
