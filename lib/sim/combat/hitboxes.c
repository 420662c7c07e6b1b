// Hitboxes: where each is, and when it opens and closes.
#include "sim/combat/combat.h"

static shape at_actors_scale(const context *ctx, const shape *local) {
    return bfi_shape_place(local, (vec3){0}, 0, bfi_status_factor(ctx->fight, ctx->self, MODIFY_SCALE));
}

// Works out all that is fixed when the hitbox is made.
void bfi_shape_hitbox(const context *ctx, const hitbox_def *def, hitbox *box) {
    shape local = bfi_local_shape(ctx, &def->shape);
    box->local = at_actors_scale(ctx, &local);
    box->travel = point_or(ctx, def->travel, (vec3){0});
    box->grow = to_coord(max64(fixed_or(ctx, def->grow, 0), 0));
    box->blade = NONE;
    if (def->shape.sweep_from)
        box->blade = (coord)clamp64(fixed_or(ctx, def->shape.arc, 0), 0, abs64((fixed)local.arc_to - local.arc_from));
    if (def->beam)
        bfi_shape_beam(ctx, def, box);
}

void bfi_add_hitbox(runner *r, const hitbox_def *def, origin at, fixed from, fixed until) {
    bf_fight *f = r->fight;
    slot index = take_hitbox_slot(f);
    hitbox *box = hitbox_at(f, index);
    if (!box) {
        bfi_fault(f, r->actor, BF_REASON_POOL_FULL, at, f->encounter->known.limit_shapes);
        return;
    }

    memset(box, 0, f->hitbox_stride);
    bfi_shape_hitbox(&r->ctx, def, box);
    box->id = next_id(f, r->actor);
    box->def = (uint16_t)def->index;
    box->task = task_slot(f, r->task);
    box->next = NONE;
    box->from = later_by(from, ticks_or(&r->ctx, def->delay, 0));
    box->until = def->length ? min64(later_by(box->from, max32(ticks_or(&r->ctx, def->length, 0), 1)), until) : until;
    box->every = def->every ? max32(ticks_or(&r->ctx, def->every, 0), 1) : 0;
    const ability *used = routine_of(f, r->task)->ability;
    if (until != NEVER && used && used->attack.dashes) {
        box->flags |= HITBOX_CARRIED;
        box->travel = vec_scale(dash_of(r->task, &used->attack), box->until - from, until - from);
    }
    slot *link = &r->actor->hitboxes;
    while (*link != NONE)
        link = &hitbox_at(f, *link)->next;
    *link = index;
}

void bfi_step_hitbox(runner *r, const step *s) {
    bfi_add_hitbox(r, s->hitbox, s->at, r->task->time, NEVER);
}

static bf_event *hitbox_event(bf_fight *f, bf_event_type type, const actor *a, const hitbox *box) {
    bf_event *e = bfi_event(f, type, a);
    e->attack = f->encounter->hitboxes[box->def]->hit.id;
    e->id = box->id;
    return e;
}

static void close_at(bf_fight *f, const actor *a, slot *link, bf_reason reason) {
    slot index = *link;
    hitbox *box = hitbox_at(f, index);
    if (has_flag(box->flags, HITBOX_OPEN))
        hitbox_event(f, BF_EVENT_HITBOX_END, a, box)->reason = reason;
    *link = box->next;
    box->next = f->world->hitboxes.free;
    f->world->hitboxes.free = index;
}

void bfi_close_hitboxes(bf_fight *f, actor *a, slot owner, bf_reason reason) {
    for (slot *link = &a->hitboxes; *link != NONE;) {
        if (hitbox_at(f, *link)->task == owner)
            close_at(f, a, link, reason);
        else
            link = &hitbox_at(f, *link)->next;
    }
}

// All that it will cover, from opening to closing.
shape bfi_whole_area(const hitbox *box, vec3 *travel) {
    shape s = is_beam(box) ? bfi_swept_by_beam(box) : bfi_shape_place(&box->local, box->anchor, box->facing, ONE);
    s.radius = to_coord((fixed)s.radius + box->grow);
    *travel = vec_is_zero(box->travel) ? box->travel : vec_rotate(box->travel, bfi_rotation(box->facing));
    return s;
}

static void cut_wedge(shape *s, coord blade, fixed begun, fixed done) {
    fixed half = s->arc_to < s->arc_from ? -blade / 2 : blade / 2;
    fixed first = s->arc_from + half, span = s->arc_to - half - first;
    s->arc_from = to_coord(first + fixed_mul(span, begun) - half);
    s->arc_to = to_coord(first + fixed_mul(span, done) + half);
}

// What it covers on the tick that starts at `now`. The shape is where it ends, and `travel` is how it got there.
shape bfi_area_now(const hitbox *box, fixed now, fixed rate, vec3 *travel) {
    shape s = bfi_shape_place(&box->local, box->anchor, box->facing, ONE);
    *travel = (vec3){0};
    if (has_flag(box->flags, HITBOX_POSED)) {
        s.center = vec_add(s.center, has_flag(box->flags, HITBOX_SWEPT) ? (vec3){0} : box->travel);
        *travel = has_flag(box->flags, HITBOX_SWEPT) ? vec_sub((vec3){0}, box->travel) : box->travel;
        return s;
    }
    if (is_beam(box))
        return bfi_beam_at(box, share_open(box, now + rate), box->local.half.z);
    bool travels = !vec_is_zero(box->travel) && !has_flag(box->flags, HITBOX_CARRIED);
    if (!travels && box->grow == 0 && box->blade == NONE)
        return s;
    fixed begun = has_flag(box->flags, HITBOX_FRESH) ? 0 : share_open(box, now), done = share_open(box, now + rate);
    if (box->blade != NONE)
        cut_wedge(&s, box->blade, begun, done);
    s.inner_radius = s.inner_radius > 0 ? to_coord(s.inner_radius + fixed_mul(box->grow, begun)) : 0;
    s.radius = to_coord(s.radius + fixed_mul(box->grow, done));
    if (travels) {
        vec3 path = vec_rotate(box->travel, bfi_rotation(box->facing));
        s.center = vec_add(s.center, vec_scale(path, done, ONE));
        *travel = vec_scale(path, done - begun, ONE);
    }
    return s;
}

// True if it has moved.
static bool follow(bf_fight *f, actor *a, const task *tk, hitbox *box) {
    if (has_flag(box->flags, HITBOX_LOCKED))
        return false;
    const hitbox_def *def = f->encounter->hitboxes[box->def];
    context ctx = task_context(f, a, tk);
    vec3 anchor = point_or(&ctx, def->at, a->position);
    bool moved = !vec_equal(anchor, box->anchor) || a->facing != box->facing;
    box->anchor = anchor;
    box->facing = a->facing;
    moved |= def->toward && bfi_point_beam(&ctx, def, box);
    bool declares_lock = has_flag(tk->flags, TASK_ATTACKING) && routine_of(f, tk)->ability->attack.track;
    bool locks =
        declares_lock ? !bfi_is_tracking(f, a, tk) && !has_flag(box->flags, HITBOX_CARRIED) : def->at || def->toward;
    if (locks && !def->homes)
        box->flags |= HITBOX_LOCKED;
    return moved;
}

// True if its warning is no longer right.
static bool measure_beam(bf_fight *f, hitbox *box, fixed time) {
    coord before = box->local.half.z;
    box->local.half.z = bfi_beam_reach(f, box, share_open(box, time));
    return box->local.half.z != before && box->local.arc_from == box->local.arc_to;
}

static void open_hitbox(bf_fight *f, const actor *a, hitbox *box) {
    box->flags |= HITBOX_OPEN | HITBOX_FRESH;
    vec3 travel;
    shape whole = bfi_whole_area(box, &travel);
    // A dash has already made its first step.
    if (has_flag(box->flags, HITBOX_CARRIED))
        whole.center = vec_add(whole.center, vec_sub(a->previous, a->position));
    bfi_event_shape(f, hitbox_event(f, BF_EVENT_HITBOX_START, a, box), &whole, travel);
}

static void forget_old_touches(const bf_fight *f, hitbox *box, fixed now) {
    if (box->every == 1) {
        memset(touched_by(box), 0, (size_t)touch_words(f) * sizeof(uint32_t));
        return;
    }
    FOR_EACH_ACTOR (f, a) {
        if (has_touched(box, a) && (uint32_t)((now - box->from) / ONE) - *next_hit_of(f, box, a) <= INT32_MAX)
            forget_touch(box, a);
    }
}

static bool is_rolled(const shape_def *def) {
    const expr *parts[SHAPE_PARTS];
    bool rolls = false;
    bfi_shape_parts(def, parts);
    for (int i = 0; i < SHAPE_PARTS; i++)
        rolls |= parts[i] && parts[i]->rolls;
    return rolls;
}

// An attack's hitboxes have been promised as they are, but an actor's own grow and shrink with its body.
static void rescale_own_hitboxes(bf_fight *f, actor *a) {
    FOR_EACH_HITBOX (f, a, box) {
        const hitbox_def *def = f->encounter->hitboxes[box->def];
        if (!def->lasting || def->beam || has_flag(box->flags, HITBOX_POSED) ||
            is_rolled(def->shape.given ? &def->shape : &def_of(f, a)->body))
            continue;
        context ctx = task_context(f, a, task_at(f, box->task));
        shape local = bfi_local_shape(&ctx, &def->shape);
        box->local = at_actors_scale(&ctx, &local);
    }
}

void bfi_rescale_hitboxes(bf_fight *f) {
    FOR_EACH_ACTOR (f, a) {
        if (may_be_scaled(f, a))
            rescale_own_hitboxes(f, a);
    }
}

// Follows the tick's motion. A task whose coming hitboxes have moved is marked, for its telegraphs to say so.
void bfi_update_hitboxes(bf_fight *f, actor *a) {
    for (slot *link = &a->hitboxes; *link != NONE;) {
        hitbox *box = hitbox_at(f, *link);
        task *tk = task_at(f, box->task);
        fixed now = now_for(f, a, tk);
        bool open = has_flag(box->flags, HITBOX_OPEN), running = rate_for(a, tk) > 0;
        if (box->from >= box->until || (open && running && now >= box->until)) {
            close_at(f, a, link, BF_REASON_FINISHED);
            continue;
        }
        set_flag(&box->flags, HITBOX_FRESH, false);
        bool moved = follow(f, a, tk, box);
        if (is_beam(box))
            moved |= measure_beam(f, box, now + rate_for(a, tk));
        if (moved && !open)
            tk->flags |= TASK_MOVED;
        if (!open && running && now >= box->from)
            open_hitbox(f, a, box);
        if (box->every > 0 && running)
            forget_old_touches(f, box, now);
        link = &box->next;
    }
}

// A condition about whom it touches says nothing of whether it is there.
bool bfi_is_switched_on(bf_fight *f, actor *a, const hitbox *box) {
    const expr *condition = f->encounter->hitboxes[box->def]->condition;
    context ctx = task_context(f, a, task_at(f, box->task));
    return !condition || condition->uses_other || holds(&ctx, condition);
}

// After the host has posed the actor in mid-tick.
void bfi_follow_pose(bf_fight *f, actor *a) {
    FOR_EACH_HITBOX (f, a, box) {
        task *tk = task_at(f, box->task);
        if (follow(f, a, tk, box) && !has_flag(box->flags, HITBOX_OPEN))
            tk->flags |= TASK_MOVED;
    }
}

int32_t bfi_count_covered(const context *ctx, const ability *used) {
    bf_fight *f = ctx->fight;
    focus about = *ctx->focus;
    fixed locals[MOST_LOCALS] = {0};
    bfi_bind_arguments(ctx, used, NULL, &about, locals);
    context trial = *ctx;
    trial.focus = &about;
    trial.locals = locals;
    actor_set found = {{0}};
    int32_t covered = 0;
    for (int32_t i = 0; i < used->attack.hitbox_count; i++) {
        const hitbox_def *def = &used->attack.hitboxes[i];
        hitbox box = {.anchor = point_or(&trial, def->at, position_in(ctx)), .facing = facing_in(ctx)};
        bfi_shape_hitbox(&trial, def, &box);
        if (def->toward)
            bfi_point_beam(&trial, def, &box);
        if (def->beam)
            box.local.half.z = bfi_beam_reach(f, &box, 0);
        vec3 travel;
        box.travel = used->attack.dashes ? bfi_dash_path(&trial, &used->attack, &(fixed){0}) : box.travel;
        shape area = bfi_whole_area(&box, &travel);
        FOR_EACH_ACTOR (f, a) {
            if (!is_alive(a) || a->team == ctx->self->team || !def_of(f, a)->has_health)
                continue;
            shape body = bfi_placed(f, a, &def_of(f, a)->body);
            covered += bfi_shape_sweep(&area, travel, &body) != SWEEP_MISS && add_to_set(&found, a);
        }
    }
    return covered;
}
