// Most ticks of a duel are quiet: every timeline is waiting, and at most someone walks across open floor while a boss
// turns to follow. A whole tick works out how long that will last, and until then a step does only those few things.
// It must leave the state exactly as a whole tick would.
#include "sim/sim.h"

// The tick on which a task's clock will reach `time`.
static int64_t tick_for(const bf_fight *f, const actor *a, slot owner, fixed time) {
    return f->world->tick + ((time - now_for(f, a, task_at(f, owner)) + ONE - 1) >> 16);
}

// Those that are worked out on each tick of an open hitbox may roll, or raise a fault.
static bool has_fixed_hurtboxes(const actor_def *def) {
    for (const hurtbox_def *box = def->hurtboxes; box < def->hurtboxes + def->hurtbox_count; box++) {
        if (box->condition || !(box->shape.given ? box->shape.constant : def->body.constant))
            return false;
    }
    return true;
}

// An open hitbox has nothing more to do once it has touched all that it can.
static bool is_spent(const bf_fight *f, const actor *a, const hitbox *box) {
    int32_t hits = f->encounter->hitboxes[box->def]->hit.hits;
    FOR_EACH_ACTOR (f, other) {
        bool wanted = other == a ? hits == HITS_TARGET : hits != HITS_FOES || other->team != a->team;
        if ((wanted && !has_touched(box, other)) || !has_fixed_hurtboxes(def_of(f, other)))
            return false;
    }
    return box->every == 0 && !has_flag(box->flags, HITBOX_FRESH);
}

static bool stays_put(const bf_fight *f, const actor *a, const hitbox *box) {
    return !is_beam(box) &&
           (has_flag(box->flags, HITBOX_LOCKED) ||
            (!f->encounter->hitboxes[box->def]->at && box->facing == a->facing && vec_equal(box->anchor, a->position)));
}

// The first tick on which one of the actor's hitboxes or attachments will open, close or move.
static int64_t next_change_of_shape(const bf_fight *f, const actor *a) {
    int64_t next = COORD_MAX;
    FOR_EACH_HITBOX (f, a, box) {
        bool open = has_flag(box->flags, HITBOX_OPEN);
        if (!stays_put(f, a, box) || box->from >= box->until || (open && !is_spent(f, a, box)))
            return 0;
        next = min64(next, tick_for(f, a, box->task, open ? box->until : box->from));
    }
    FOR_EACH_ATTACHMENT (f, a, s) {
        bool warns = s->kind == ATTACHMENT_WARNING;
        int64_t end = tick_for(f, a, s->task, s->until);
        if (s->kind == ATTACHMENT_CHILD || (warns && s->open && s->impact_tick != end))
            return 0;
        next = min64(next, warns && !s->open ? min64(end, tick_for(f, a, s->task, s->from)) : end);
    }
    return next;
}

static bool is_only_waiting(const bf_fight *f, const actor *a) {
    FOR_EACH_TASK (f, a, tk) {
        if (tk->wait == WAIT_READY || (has_flag(tk->flags, TASK_MOVED) && a->attachments != NONE) ||
            (has_flag(tk->flags, TASK_ATTACKING) && routine_of(f, tk)->ability->attack.track))
            return false;
    }
    return !has_a_move_to_start(f, a);
}

static bool is_undisturbed(const bf_fight *f, const actor *a) {
    const uint32_t stirring = ACTOR_NEW | ACTOR_DEAD | ACTOR_LEAVING | ACTOR_GONE | ACTOR_THROWN | ACTOR_STATE_STALE |
                              ACTOR_HAS_STATUS | ACTOR_BUTTONS_BUSY;
    return def_of(f, a)->can_be_quiet && !has_flag(a->flags, stirring) &&
           (a->hitstop | a->push_ticks | a->pending_damage | a->host | a->host_flags | a->velocity.y | a->fall_speed |
            a->thrown_ticks | a->was_scripted) == 0 &&
           a->rate == ONE;
}

// It runs when the tick has been counted, so `tick` is the next.
void bfi_plan_quiet(bf_fight *f) {
    world *w = f->world;
    int64_t until = COORD_MAX;
    w->quiet_until = 0;
    if ((w->projectile_count | w->order_count | w->held_count | w->result | w->decided_at) != 0 ||
        f->encounter->watches || f->never_quiet)
        return;
    list_actors(f);
    if (f->dynamic_solids)
        return;
    FOR_EACH_ACTOR (f, a) {
        if (!is_undisturbed(f, a) || a->wake_tick <= w->tick || a->wake_clock <= a->clock || !is_only_waiting(f, a))
            return;
        until = min64(until, min64(a->wake_tick, w->tick + ((a->wake_clock - a->clock + ONE - 1) >> 16)));
        if (a->hitboxes != NONE || a->attachments != NONE)
            until = min64(until, next_change_of_shape(f, a));
        a->turns = def_of(f, a)->faces && bfi_turns_idly(f, a);
        if (a->turns && a->hitboxes != NONE)
            return;
    }
    w->quiet_until = (int32_t)max64(until, 0);
    w->motion = MOTION_NEW_STICKS;
}

static bool is_walking(const actor *a) {
    return (a->stick_x | a->stick_z | a->velocity.x | a->velocity.z) != 0;
}

// Works out each actor's pace into its intent, and returns for how many steps that is clear.
static int32_t read_sticks(bf_fight *f) {
    int32_t steps = INT16_MAX;
    FOR_EACH_ACTOR (f, a) {
        if (!is_walking(a))
            continue;
        intent *asked = intent_of(f, a);
        if (!def_of(f, a)->walks_plainly || def_of(f, a)->solid)
            return 0;
        asked->steer = bfi_stick_pace(f, a, &asked->facing);
        bool stirs = !vec_is_zero(asked->steer) || asked->facing != a->facing;
        steps = min32(steps, stirs && a->hitboxes != NONE ? 0 : bfi_clear_steps(f, a, asked->steer));
    }
    return steps;
}

static bool take_pace(const bf_fight *f, actor *a) {
    if (!is_walking(a))
        return false;
    a->velocity = intent_of(f, a)->steer;
    a->facing = def_of(f, a)->faces ? a->facing : intent_of(f, a)->facing;
    a->standing_on = 0;
    set_flag(&a->flags, ACTOR_AT_WALL, false);
    return true;
}

static int32_t look_ahead(bf_fight *f) {
    int32_t steps = INT16_MAX;
    FOR_EACH_ACTOR (f, a) {
        if ((a->velocity.x | a->velocity.z) != 0)
            steps = min32(steps, bfi_clear_steps(f, a, a->velocity));
    }
    return steps;
}

// False, with nothing changed, if someone may be about to meet a wall or a solid.
bool bfi_quiet_walk(bf_fight *f) {
    world *w = f->world;
    bool new_pace = w->motion == MOTION_NEW_STICKS, moved = false;
    if (new_pace || w->clear_steps == 0) {
        w->clear_steps = (int16_t)(new_pace ? read_sticks(f) : look_ahead(f));
        if (w->clear_steps == 0)
            return false;
    }
    w->clear_steps--;
    FOR_EACH_ACTOR (f, a) {
        a->previous_facing = a->facing;
        if (a->turns)
            bfi_face_nearest_player(f, a);
    }
    FOR_EACH_ACTOR (f, a) {
        moved |= new_pace && take_pace(f, a);
        a->clock += ONE;
        a->previous = a->position;
        a->position.x += a->velocity.x;
        a->position.z += a->velocity.z;
        moved |= (a->velocity.x | a->velocity.z) != 0 || a->facing != a->previous_facing;
    }
    w->motion = moved ? MOTION_STEADY : MOTION_NONE;
    return true;
}
