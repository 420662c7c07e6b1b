// Most ticks of a duel are quiet: every timeline is waiting, and at most someone walks across the floor while a boss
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

static bool may_touch(const bf_fight *f, const actor *a, const hitbox *box, const actor *other) {
    int32_t hits = f->encounter->hitboxes[box->def]->hit.hits;
    bool wanted = other == a ? hits == HITS_TARGET : hits != HITS_FOES || other->team != a->team;
    return wanted && !has_touched(box, other);
}

// An open hitbox has nothing to do if it has touched all that it can, or keeps its shape and is far from the rest.
static bool can_stand_open(const bf_fight *f, const actor *a, const hitbox *box) {
    bool changes = !vec_is_zero(box->travel) || box->grow != 0 || box->blade != NONE ||
                   has_flag(box->flags, HITBOX_POSED) || f->world->pose_count > 0 || f->encounter->clashes;
    FOR_EACH_ACTOR (f, other) {
        if (!has_fixed_hurtboxes(def_of(f, other)) || (box->every > 0 && has_touched(box, other)) ||
            (changes && may_touch(f, a, box, other)))
            return false;
    }
    return !has_flag(box->flags, HITBOX_FRESH);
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
        if (!stays_put(f, a, box) || box->from >= box->until || (open && !can_stand_open(f, a, box)))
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
        // A long body could swing into someone who stands by.
        bool sweeps = def_of(f, a)->solid && !def_of(f, a)->is_round && w->actor_count > 2;
        if (a->turns && (a->hitboxes != NONE || sweeps))
            return;
    }
    w->quiet_until = (int32_t)max64(until, 0);
    w->motion = MOTION_NEW_STICKS;
}

static bool is_walking(const actor *a) {
    return (a->stick_x | a->stick_z | a->velocity.x | a->velocity.z) != 0;
}

static bool is_on_the_floor(const actor *a) {
    return a->position.y == 0 && has_flag(a->flags, ACTOR_GROUNDED);
}

// Works out each actor's pace into its intent. False if one needs more than a plain walk.
static bool read_sticks(bf_fight *f) {
    FOR_EACH_ACTOR (f, a) {
        if (!is_walking(a))
            continue;
        intent *asked = intent_of(f, a);
        if (!def_of(f, a)->walks_plainly || def_of(f, a)->solid)
            return false;
        asked->steer = bfi_stick_pace(f, a, &asked->facing);
        if (a->hitboxes != NONE && (!vec_is_zero(asked->steer) || asked->facing != a->facing))
            return false;
    }
    return true;
}

static vec3 pace_of(const bf_fight *f, const actor *a) {
    return f->world->motion == MOTION_NEW_STICKS && is_walking(a) ? intent_of(f, a)->steer : a->velocity;
}

// A step is counted twice, since sliding round a body can lengthen it.
static int32_t steps_clear_of(bf_fight *f, const shape *area, actor *a) {
    const actor_def *def = def_of(f, a);
    int64_t stride = 2 * (abs64(pace_of(f, a).x) + abs64(pace_of(f, a).z)), steps = INT16_MAX;
    for (const hurtbox_def *box = def->hurtboxes; box < def->hurtboxes + def->hurtbox_count; box++) {
        shape hurt = bfi_placed(f, a, &box->shape);
        bool is_round = is_circular(&hurt) && hurt.center.x == a->position.x && hurt.center.z == a->position.z;
        fixed room = is_round || !(a->turns || is_walking(a)) ? bfi_shape_gap(area, &hurt) - CLEARANCE : 0;
        steps = min64(steps, room <= 0 ? 0 : stride == 0 ? steps : room / stride);
    }
    return (int32_t)steps;
}

static int32_t steps_clear_of_hitboxes(bf_fight *f) {
    int32_t steps = INT16_MAX;
    FOR_EACH_ACTOR (f, a) {
        FOR_EACH_HITBOX (f, a, box) {
            for (int32_t i = 0; has_flag(box->flags, HITBOX_OPEN) && i < f->world->actor_count; i++) {
                actor *other = actor_at(f, f->order[i]);
                if (!may_touch(f, a, box, other))
                    continue;
                shape area = bfi_shape_place(&box->local, box->anchor, box->facing, ONE);
                steps = min32(steps, steps_clear_of(f, &area, other));
            }
        }
    }
    return steps;
}

// One who is pressing on something is taken to go on doing so, which spares the look.
static int32_t steps_clear_of_solids(bf_fight *f) {
    int32_t steps = INT16_MAX;
    FOR_EACH_ACTOR (f, a) {
        if (is_walking(a))
            steps = has_flag(a->flags, ACTOR_AT_WALL) ? 0 : min32(steps, bfi_clear_steps(f, a, pace_of(f, a)));
    }
    return steps;
}

// Whether meeting a wall or a solid would do nothing but turn a walker aside. A solid that turns can push someone, who
// must then have no hitbox to meet or to carry.
static bool can_bump_quietly(const bf_fight *f) {
    const uint32_t meetings =
        1U << WHEN_WALL | 1U << WHEN_LAND | 1U << WHEN_STOOD_ON | 1U << WHEN_BUMPED | 1U << WHEN_CRUSHED;
    bool any_turns = false, any_hitbox = false;
    FOR_EACH_ACTOR (f, a) {
        if (is_walking(a) && !(is_on_the_floor(a) && a->hitboxes == NONE))
            return false;
        any_turns |= a->turns;
        any_hitbox |= a->hitboxes != NONE;
    }
    return !(any_turns && any_hitbox) && !has_flag(f->encounter->listens, meetings) && !terrain_of(f)->has_no_floor &&
           !f->ghost;
}

// Returns what the next tick must do. A wall takes away some of the velocity, so the stick must then be read again.
static quiet_motion walk(bf_fight *f, actor *a, bool bumps) {
    vec3 pace = a->velocity = pace_of(f, a);
    if (f->world->motion == MOTION_NEW_STICKS && !def_of(f, a)->faces)
        a->facing = intent_of(f, a)->facing;
    *intent_of(f, a) = (intent){0};
    if (bumps) {
        bfi_move_among_solids(f, a, pace);
    } else {
        a->position.x += pace.x;
        a->position.z += pace.z;
        a->standing_on = 0;
        set_flag(&a->flags, ACTOR_AT_WALL, false);
    }
    return vec_equal(a->velocity, pace) ? MOTION_STEADY : MOTION_NEW_STICKS;
}

static inline void turn_to_players(bf_fight *f) {
    FOR_EACH_ACTOR (f, a) {
        a->previous_facing = a->facing;
        if (a->turns)
            bfi_face_nearest_player(f, a);
    }
}

static bool change_pace(bf_fight *f) {
    world *w = f->world;
    if (w->motion == MOTION_NEW_STICKS && !read_sticks(f))
        return false;
    int32_t unhit = steps_clear_of_hitboxes(f), steps = unhit > 0 ? steps_clear_of_solids(f) : 0;
    if (unhit == 0 || (steps == 0 && !can_bump_quietly(f)))
        return false;
    w->clear_steps = (int16_t)max32(min32(steps, unhit) - 1, 0);
    turn_to_players(f);
    f->solid_count = NONE;
    quiet_motion next = MOTION_STEADY;
    FOR_EACH_ACTOR (f, a) {
        a->clock += ONE;
        a->previous = a->position;
        if (!is_walking(a))
            *intent_of(f, a) = (intent){0};
        else if (walk(f, a, steps == 0) == MOTION_NEW_STICKS)
            next = MOTION_NEW_STICKS;
    }
    if (steps == 0)
        bfi_carry_and_push(f);
    bool moved = false;
    FOR_EACH_ACTOR (f, a) {
        bool has_moved = !vec_equal(a->position, a->previous);
        moved |= has_moved || a->facing != a->previous_facing;
        w->quiet_until = has_moved && !is_on_the_floor(a) ? 0 : w->quiet_until;
    }
    // One who is crushed is put elsewhere, with no motion to show for it.
    if (f->event_count > 0) {
        w->quiet_until = 0;
        bfi_add_host_ids(f);
    }
    w->motion = (uint8_t)(moved ? next : MOTION_NONE);
    return true;
}

// False, with nothing changed, if this tick needs more.
bool bfi_quiet_walk(bf_fight *f) {
    world *w = f->world;
    if (w->motion == MOTION_NEW_STICKS || w->clear_steps == 0)
        return change_pace(f);
    w->clear_steps--;
    turn_to_players(f);
    int32_t changes = 0;
    FOR_EACH_ACTOR (f, a) {
        a->clock += ONE;
        a->previous = a->position;
        a->position.x += a->velocity.x;
        a->position.z += a->velocity.z;
        changes |= a->velocity.x | a->velocity.z | (a->facing ^ a->previous_facing);
    }
    w->motion = changes != 0 ? MOTION_STEADY : MOTION_NONE;
    return true;
}
