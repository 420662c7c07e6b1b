// The steps that attacks, defences, statuses and staggers are made of, and how an attack keeps hold of its target.
#include "sim/timeline/timeline.h"

// `rate` is in degrees a second; NULL turns at once.
void bfi_turn_toward(const context *ctx, coord heading, const expr *rate) {
    actor *a = ctx->self;
    if (!rate || is_side_view(ctx->fight)) {
        a->facing = heading;
        return;
    }
    fixed most = max64(per_tick(ctx->fight, fixed_or(ctx, rate, 0), a->rate), 0);
    a->facing = wrap_degrees(a->facing + clamp64(turn_between(a->facing, heading), -most, most));
}

static void take_aim(const context *ctx, task *tk, const ability *used, const expr *turn_rate) {
    const actor *foe = find_actor(ctx->fight, tk->focus.target);
    if (used->aim || is_alive(foe)) {
        tk->focus.aim = used->aim ? point_in(bfi_evaluate(ctx, used->aim)) : foe->position;
        tk->focus.has_aim = true;
    }
    actor *a = ctx->self;
    if (used->heading)
        bfi_turn_toward(ctx, wrap_degrees(fixed_or(ctx, used->heading, 0)), turn_rate);
    else if (tk->focus.has_aim)
        bfi_turn_toward(ctx, heading_between(a->position, tk->focus.aim, a->facing), turn_rate);
}

// With no gravity to stop it, it would go on rising or falling.
void bfi_hang_in_the_air(const context *ctx, const ability *begun) {
    if (begun->gravity_scale && number_or(ctx, begun->gravity_scale, 0) == 0 && ctx->self->thrown_ticks == 0)
        ctx->self->velocity.y = 0;
}

void bfi_step_prepare(runner *r, const step *s) {
    const ability *used = s->ability;
    const context *ctx = &r->ctx;
    task *tk = r->task;
    focus pressed = tk->focus;
    coord facing = r->actor->facing;
    tk->focus.given = false;
    bfi_hang_in_the_air(ctx, used);
    if (used->target && !(pressed.given && pressed.target != 0))
        tk->focus.target = (bf_actor)id_or(ctx, used->target, 0);
    if (pressed.given && pressed.target == 0 && pressed.has_aim && !used->heading)
        bfi_turn_toward(ctx, heading_between(r->actor->position, pressed.aim, r->actor->facing), NULL);
    else if (used->target || used->aim || used->heading || pressed.given)
        take_aim(ctx, tk, used, NULL);
    // One that tracks at a rate does all its turning that way.
    if (used->attack.track && def_of(r->fight, r->actor)->turn_rate)
        r->actor->facing = facing;
    if (used->cooldown)
        fields_of(r->actor)[used->cooldown_slot] = (fixed)r->fight->world->tick + ticks_or(ctx, used->cooldown, 0);
    for (const assignment *cost = used->cost.items; cost < used->cost.items + used->cost.count; cost++) {
        decimal price = number_or(ctx, cost->value, 0);
        bfi_assign(ctx, cost->place, number_value(decimal_add(number_or(ctx, cost->place, 0), -price)));
    }
}

static fixed room_along(coord from, coord direction, coord limit, fixed length) {
    fixed end = (fixed)from + direction;
    if (abs64(end) <= limit)
        return length;
    return clamp64(bfi_mul_div(length, (end > 0 ? limit : -limit) - (fixed)from, direction), 0, length);
}

// A flyer's goes up or down to its aim.
static vec3 wanted_dash(const context *ctx, const attack_def *attack, fixed *length) {
    vec3 way = vec_sub(bfi_aim(ctx), position_in(ctx)), size = ctx->fight->encounter->arena_size;
    bool flies = def_of(ctx->fight, ctx->self)->flies || attack->dash_flies;
    vec3 slope = {0, flies ? way.y : 0, to_coord(vec_length(vec_flat(way)))};
    bool is_aimed = !attack->dash_pitch && !attack->dash_turn;
    *length = to_coord(max64(fixed_or(ctx, attack->dash_distance, vec_length(is_aimed ? slope : size)), 0));
    if (attack->dash_pitch) {
        rotation pitch = bfi_rotation(fixed_or(ctx, attack->dash_pitch, 0));
        slope = (vec3){0, pitch.sin / 2, pitch.cos / 2};
    }
    vec3 path = slope.y == 0 && slope.z >= 0 ? (vec3){0, 0, (coord)*length} : vec_with_length(slope, *length);
    return attack->dash_turn ? vec_rotate(path, bfi_rotation(fixed_or(ctx, attack->dash_turn, 0))) : path;
}

// It ends at the walls and the floor, and with no speed it goes nowhere.
vec3 bfi_dash_path(const context *ctx, const attack_def *attack, fixed *speed) {
    const bf_fight *f = ctx->fight;
    const actor_def *def = def_of(f, ctx->self);
    fixed length = 0;
    vec3 from = position_in(ctx), path = wanted_dash(ctx, attack, &length);
    *speed = fixed_or(ctx, attack->dash_speed, ONE);
    if (*speed <= 0)
        return (vec3){0};
    if (def->ghost)
        return path;
    shape body = bfi_placed(ctx->fight, ctx->self, &def->body);
    vec3 limit = bfi_inside(f, (vec3){COORD_MAX, 0, COORD_MAX}, bfi_shape_extent(&body));
    vec3 level = vec_rotate(vec_flat(path), bfi_rotation(facing_in(ctx)));
    fixed room = min64(room_along(from.x, level.x, limit.x, length), room_along(from.z, level.z, limit.z, length));
    if (terrain_of(f)->has_pieces && !ctx->posed)
        room = min64(room, bfi_room_ahead(ctx->fight, ctx->self, (vec3){level.x, path.y, level.z}));
    if (path.y < 0 && !f->world->has_no_walls && !terrain_of(f)->has_no_floor)
        room = min64(room, bfi_mul_div(length, max32(from.y, 0), -path.y));
    if (path.y > 0 && attack->dash_pitch)
        room =
            min64(room, bfi_mul_div(length, max64((fixed)walls_of(f).y - body.center.y - shape_half_height(&body), 0),
                                    path.y));
    // Only what pushes a little way into a wall or the floor meets it.
    if (room < length && (path.y != 0 || is_listened_for(f, WHEN_WALL)))
        room = min64(room + ONE / 256, length);
    return vec_scale(path, room, length);
}

static void measure_dash(const context *ctx, task *tk, const attack_def *attack) {
    fixed speed = 0;
    vec3 path = bfi_dash_path(ctx, attack, &speed);
    locals_of(tk)[attack->dash_slot + DASH_AHEAD] = path.z;
    locals_of(tk)[attack->dash_slot + DASH_UP] = path.y;
    locals_of(tk)[attack->dash_slot + DASH_RIGHT] = path.x;
    if (attack->dash_speed) {
        fixed ticks = bfi_mul_div(vec_length(path), ctx->fight->encounter->tick_rate * ONE, speed);
        tk->active = max32(fixed_to_int(ticks), 1);
    }
}

static bool is_unrolled(const expr *e) {
    return !e || !e->rolls;
}

// The aim has moved during the startup, so a dash and its hitboxes must go as far as it now is. A roll stands.
static void measure_dash_again(const context *ctx, task *tk, const attack_def *attack) {
    bf_fight *f = ctx->fight;
    if (!attack->dashes || !is_unrolled(attack->dash_distance) || !is_unrolled(attack->dash_speed) ||
        !is_unrolled(attack->dash_pitch) || !is_unrolled(attack->dash_turn))
        return;
    fixed end = later_by(tk->time, tk->active);
    measure_dash(ctx, tk, attack);
    FOR_EACH_HITBOX (f, ctx->self, box) {
        if (box->task != task_slot(f, tk) || !has_flag(box->flags, HITBOX_CARRIED))
            continue;
        vec3 travel = box->travel;
        box->until =
            box->until == end ? later_by(tk->time, tk->active) : min64(box->until, later_by(tk->time, tk->active));
        box->travel = vec_scale(dash_of(tk, attack), box->until - tk->time, tk->active * ONE);
        tk->flags |= vec_equal(travel, box->travel) ? 0 : TASK_MOVED;
    }
}

static void measure_stages(runner *r, const attack_def *attack) {
    task *tk = r->task;
    fixed *locals = locals_of(tk);
    tk->startup = ticks_or(&r->ctx, attack->startup, 0);
    tk->active = max32(ticks_or(&r->ctx, attack->active, 0), attack->hitbox_count > 0 || attack->dashes);
    tk->recovery = ticks_or(&r->ctx, attack->recovery, 0);
    if (attack->track)
        locals[attack->track_slot] = min32(ticks_or(&r->ctx, attack->track, 0), tk->startup) * ONE;
    if (attack->dashes)
        measure_dash(&r->ctx, tk, attack);
}

void bfi_step_attack_start(runner *r, const step *s) {
    const attack_def *attack = &s->ability->attack;
    task *tk = r->task;
    measure_stages(r, attack);
    tk->flags |= TASK_ATTACKING;
    tk->stage = BF_STAGE_STARTUP;
    fixed impact = later_by(tk->time, tk->startup), end = later_by(impact, tk->active);
    bf_event *e = bfi_event(r->fight, BF_EVENT_ATTACK_START, r->actor);
    e->attack = s->ability->id;
    e->id = tk->id;
    e->target = tk->focus.target;
    e->impact_tick = bfi_tick_of(r->fight, r->actor, tk, impact);
    for (int32_t i = 0; i < attack->hitbox_count; i++)
        bfi_add_hitbox(r, &attack->hitboxes[i], s->at, impact, end);
    for (const telegraph_def *t = attack->telegraphs; t < attack->telegraphs + attack->telegraph_count; t++) {
        attachment *warning = bfi_add_attachment(r, ATTACHMENT_WARNING, t->signal->id, s->at);
        if (warning) {
            warning->from = impact - min32(ticks_or(&r->ctx, t->lead, COORD_MAX), tk->startup) * ONE;
            warning->until = impact;
        }
    }
}

// However great the haste, a hitbox is there for one tick.
void bfi_step_stage(runner *r, const step *s) {
    task *tk = r->task;
    int32_t length = stage_length(tk, s->choice);
    tk->stage = (uint8_t)s->choice;
    bfi_wait(r, length);
    if (tk->wait == WAIT_NONE && s->choice == BF_STAGE_ACTIVE && length > 0)
        tk->wait = WAIT_TICK;
}

void bfi_step_dash(runner *r, const step *s) {
    task *tk = r->task;
    fixed length = tk->active * ONE;
    bool first = !has_flag(tk->flags, TASK_ARMED);
    tk->stage = BF_STAGE_ACTIVE;
    tk->flags |= TASK_ARMED;
    tk->time += first ? length : 0;
    fixed done = now_for(r->fight, r->actor, tk) - (tk->time - length);
    bool floats = s->ability->attack.dash_pitch || s->ability->attack.dash_flies;
    if (done >= length && !first) {
        if (floats)
            bfi_let_fall(r->fight, r->actor);
        bfi_disarm(r);
        return;
    }
    vec3 path = vec_rotate(dash_of(tk, &s->ability->attack), bfi_rotation(r->actor->facing));
    vec3 next = vec_scale(path, min64(done + rate_for(r->actor, tk), length), length);
    vec3 motion = vec_sub(next, vec_scale(path, first ? 0 : done, length));
    if (floats)
        bfi_float(r->fight, r->actor, motion.y);
    bfi_steer(r, motion, false);
}

void bfi_step_defend(runner *r, const step *s) {
    task *tk = r->task;
    const defence_def *defence = &s->ability->defence;
    if (s->choice == 1 && tk->stage == 0)
        r->actor->defended_at = r->fight->world->tick;
    tk->stage = (uint8_t)s->choice;
    const grade_def *grade = s->choice > 0 ? &defence->grades[s->choice - 1] : NULL;
    if (!grade || !grade->condition) {
        bfi_wait(r, ticks_or(&r->ctx, grade ? grade->length : defence->recovery, 0));
        return;
    }
    bfi_arm(r, grade->length);
    if (now_for(r->fight, r->actor, tk) < tk->time && holds(&r->ctx, grade->condition))
        bfi_poll(r);
    else
        bfi_disarm(r);
}

void bfi_step_attack_end(runner *r, const step *s) {
    (void)s;
    if (bfi_waits_for_hitbox(r)) {
        r->task->pc--;
        return;
    }
    bfi_close_held(r->fight, r->actor, r->task, BF_REASON_FINISHED);
    r->task->flags |= TASK_OVER;
    r->task->stage = BF_STAGE_NONE;
}

static const ability *winding_up(const bf_fight *f, const task *tk) {
    return has_flag(tk->flags, TASK_ATTACKING) && tk->stage == BF_STAGE_STARTUP ? ability_of(f, tk) : NULL;
}

// True until the tick from which the attack's shapes stay where they are.
bool bfi_is_tracking(const bf_fight *f, const actor *a, const task *tk) {
    const ability *used = winding_up(f, tk);
    if (!used || !used->attack.track)
        return false;
    return now_for(f, a, tk) - (tk->time - tk->startup * ONE) < locals_of(tk)[used->attack.track_slot];
}

void bfi_track_targets(bf_fight *f, actor *a) {
    FOR_EACH_TASK (f, a, tk) {
        if (!bfi_is_tracking(f, a, tk) || rate_for(a, tk) == 0)
            continue;
        context ctx = task_context(f, a, tk);
        take_aim(&ctx, tk, ability_of(f, tk), def_of(f, a)->turn_rate);
        measure_dash_again(&ctx, tk, &ability_of(f, tk)->attack);
    }
}

static void retarget(bf_fight *f, actor *a, task *tk, const ability *used) {
    context ctx = task_context(f, a, tk);
    bf_actor next = (bf_actor)id_or(&ctx, used->target, 0);
    // One who has only just come in has seen nothing of the wind-up.
    if (!find_actor(f, next) || find_actor(f, next)->born == f->world->tick ||
        (used->attack.track && !bfi_is_tracking(f, a, tk)))
        return;
    tk->focus.target = next;
    take_aim(&ctx, tk, used, NULL);
    measure_dash_again(&ctx, tk, &used->attack);
    FOR_EACH_HITBOX (f, a, box) {
        if (box->task == task_slot(f, tk))
            set_flag(&box->flags, HITBOX_LOCKED, false);
    }
}

// Called whenever an actor has died or left. Ids are never used twice, so no attack can mistake a newcomer for its
// target.
void bfi_check_targets(bf_fight *f) {
    FOR_EACH_ACTOR (f, a) {
        FOR_EACH_TASK (f, a, tk) {
            const ability *used = winding_up(f, tk);
            if (!used || tk->focus.target == 0 || is_alive(find_actor(f, tk->focus.target)))
                continue;
            if (used->attack.if_lost == LOST_CANCEL)
                bfi_close_later(f, a, tk, BF_REASON_TARGET_LOST);
            else if (used->attack.if_lost == LOST_RETARGET)
                retarget(f, a, tk, used);
        }
    }
}
