// Firing, redirecting and taking away projectiles.
#include "sim/physics/physics.h"

static ratio lost_each_tick(const context *ctx, const expr *half_life, fixed rate) {
    return half_life ? (ratio)(RATIO_ONE - bfi_decay_per_tick(fixed_div(fixed_or(ctx, half_life, 0), rate))) : 0;
}

// A hop's arc has this length in ticks. Under haste it is the same arc, sooner.
fixed bfi_hop_ticks(const context *ctx, const projectile_def *def, fixed rate) {
    return max64(fixed_div(ticks_or(ctx, def->hop_period, 1) * ONE, rate), ONE);
}

// What acts on a projectile in a tick, with FINE_BITS more.
typedef struct forces {
    fixed gravity, thrust;
} forces;

static fixed gravity_of(const context *ctx, const projectile_def *def, fixed rate) {
    if (!def->hop_period)
        return fine_force(ctx->fight, fixed_or(ctx, def->gravity, 0), rate, rate);
    fixed ticks = bfi_hop_ticks(ctx, def, rate);
    return fixed_div(fixed_div(fixed_mul(fixed_or(ctx, def->hop_height, 0), 8 * ONE * FINE_ONE), ticks), ticks);
}

// The upward speed that brings a projectile to `rise` above where it is after `ticks`.
fixed bfi_lob_speed(fixed gravity, fixed rise, fixed ticks) {
    return fixed_add(fixed_mul(gravity, ticks / 2), fixed_div(rise, ticks));
}

// Rounding a slow velocity on every tick would add up, and a gentle force would be lost altogether. `fastest` is the
// most that it will start with, as a distance in a tick. Returns what its velocity must be multiplied by.
static int32_t set_forces(const bf_fight *f, int32_t shot, forces acting, fixed fastest, bool eases) {
    if (!f->encounter->steers)
        return 1;
    const projectile_def *def = shot_kind(f, shot);
    bool is_rounded_often =
        eases || def->half_life || (def->steered && (!def->curves || def->homing) && fastest < ONE / 16);
    bool fine = fastest < ONE && (is_rounded_often || is_gentle(acting.gravity) || is_gentle(acting.thrust)) &&
                max64(abs64(acting.gravity), abs64(acting.thrust)) < ONE * FINE_ONE / 2;
    int32_t *flags = &column_of(f, COLUMN_FLAGS)[shot], over = fine ? 1 : FINE_ONE;
    *flags = fine ? *flags | SHOT_FINE : *flags & ~SHOT_FINE;
    set_shot_vector(f, COLUMN_AX, shot, (vec3){0, to_coord(-divide_rounded(acting.gravity, over)), 0});
    column_of(f, COLUMN_THRUST)[shot] = to_coord(divide_rounded(acting.thrust, over));
    return fine ? FINE_ONE : 1;
}

// Every projectile ends. One with no `lifetime` that might meet no wall gets long enough to cross the arena twice.
static int32_t default_life(const bf_fight *f, int32_t shot) {
    const projectile_def *def = shot_kind(f, shot);
    vec3 velocity = shot_velocity(f, shot), size = f->encounter->arena_size;
    bool lands = def->gravity && !def->bounce && !def->homing && column_of(f, COLUMN_AY)[shot] < 0;
    bool flies_out = !(column_of(f, COLUMN_FLAGS)[shot] & (SHOT_STEERED | SHOT_CURVING)) && !vec_is_zero(velocity);
    if ((lands || (flies_out && def->walls != WALLS_BOUNCE)) && !f->world->has_no_walls && !def->script)
        return COORD_MAX;
    fixed across = length_of(size.x, is_side_view(f) ? size.y : size.z), speed = vec_length(velocity);
    int64_t shortest = (int64_t)DEFAULT_LIFETIME * f->encounter->tick_rate;
    return (int32_t)clamp64(speed > 0 ? 2 * across / speed : 0, shortest, 10 * shortest);
}

static void limit_life(const bf_fight *f, int32_t first, int32_t count) {
    int32_t *ends = column_of(f, COLUMN_ENDS);
    if (shot_kind(f, first)->lifetime || ends[first] < COORD_MAX)
        return;
    for (int32_t shot = first, life = default_life(f, first); life < COORD_MAX && shot < first + count; shot++)
        ends[shot] = flights_of(f) + life;
}

static forces take_kind(const context *ctx, int32_t shot, const projectile_def *def) {
    bf_fight *f = ctx->fight;
    fixed rate = column_of(f, COLUMN_RATE)[shot];
    int32_t *flags = &column_of(f, COLUMN_FLAGS)[shot];
    forces acting = {0};
    if (f->encounter->steers) {
        acting.gravity = gravity_of(ctx, def, rate);
        column_of(f, COLUMN_DRAG)[shot] = lost_each_tick(ctx, def->half_life, rate);
        column_of(f, COLUMN_TURN)[shot] = to_coord(per_tick(f, fixed_or(ctx, def->turn, 0), rate));
        acting.thrust = fine_force(f, fixed_or(ctx, def->acceleration, 0), rate, rate);
    }
    int32_t life = def->lifetime ? fixed_to_int(fixed_div(ticks_or(ctx, def->lifetime, 0) * ONE, rate)) : COORD_MAX;
    column_of(f, COLUMN_KIND)[shot] = def->index;
    column_of(f, COLUMN_BORN)[shot] = flights_of(f);
    column_of(f, COLUMN_ENDS)[shot] = flights_of(f) + life;
    *flags = def->walls == WALLS_PASS ? *flags & ~SHOT_STOPPABLE : *flags | SHOT_STOPPABLE;
    return acting;
}

// What the projectiles of one fan have in common.
typedef struct launch {
    vec3 velocity;
    fixed turn;
    coord rise;        // with `hops`, the speed upward whichever way it goes
    fixed speed, pace; // of one with steps, which keeps its heading apart: in a second, and as its velocity has it
    bool still, lobbed, hops, is_scripted;
} launch;

static launch plan_aim(runner *r, const step *s, int32_t shot, vec3 way, fixed speed) {
    launch l = {.still = speed == 0};
    l.velocity =
        bfi_aimed_velocity(r, s, shot_vector(r->fight, COLUMN_X, shot), way, speed != 0 ? speed : COORD_MAX / 2);
    l.turn = fixed_or(&r->ctx, s->turn, 0);
    return l;
}

// A velocity of 0 has no direction, so that is kept beside it.
static vec3 aim_shot(bf_fight *f, const launch *l, int32_t shot, fixed fan) {
    vec3 velocity = l->lobbed ? l->velocity : bfi_turn_in_view(f, l->velocity, fixed_add(l->turn, fan));
    if (l->is_scripted) {
        script_row *row = row_of(f, shot);
        row->heading = column_of(f, COLUMN_HEADING)[shot] = bfi_heading_in_view(f, velocity);
        bool is_in_view = (is_side_view(f) ? velocity.z : velocity.y) == 0;
        fixed in_view = length_of(velocity.x, is_side_view(f) ? velocity.y : velocity.z);
        row->speed = is_in_view ? l->speed : bfi_mul_div(l->speed, in_view, vec_length(velocity));
        velocity = bfi_scripted_velocity(f, shot, vec_with_length(velocity, l->pace));
    } else if (l->still) {
        column_of(f, COLUMN_HEADING)[shot] = bfi_heading_in_view(f, velocity);
        column_of(f, COLUMN_FLAGS)[shot] &= ~SHOT_CURVING;
        velocity = (vec3){0};
    }
    velocity.y = l->hops ? l->rise : velocity.y;
    return velocity;
}

static vec3 muzzle(runner *r, const step *s) {
    bf_fight *f = r->fight;
    actor *a = r->actor;
    vec3 from = point_or(&r->ctx, s->point, a->position);
    coord resting = resting_height(f, s->projectile->index);
    if (s->offset)
        from = vec_add(from, vec_rotate(point_or(&r->ctx, s->offset, from), bfi_rotation(facing_in(&r->ctx))));
    else if (!s->point && is_side_view(f))
        from = bfi_placed(f, a, &def_of(f, a)->body).center;
    else if (!s->point)
        from.y = to_coord((fixed)from.y + resting);
    from.y = a->position.y < 0 && f->world->has_no_walls ? from.y : max32(from.y, resting);
    return from;
}

static fixed fan_angle(fixed spread, int32_t index, int32_t count) {
    if (abs64(spread) >= DEGREES(360))
        return bfi_mul_div(spread, index, count);
    return count > 1 ? bfi_mul_div(spread, 2 * (int64_t)index - (count - 1), 2 * (int64_t)(count - 1)) : 0;
}

static launch plan_lob(runner *r, const step *s, int32_t shot, forces acting) {
    bf_fight *f = r->fight;
    vec3 from = shot_vector(f, COLUMN_X, shot), way = vec_sub(point_or(&r->ctx, s->land_at, from), from);
    fixed ticks = max64(fixed_div(ticks_or(&r->ctx, s->length, 1) * ONE, column_of(f, COLUMN_RATE)[shot]), ONE);
    fixed rise = (fixed)way.y + resting_height(f, s->projectile->index);
    fixed fastest = abs64(bfi_lob_speed(acting.gravity / FINE_ONE, rise, ticks)) + fixed_div(vec_length(way), ticks);
    int32_t fineness = set_forces(f, shot, acting, fastest, false);
    coord gravity = s->projectile->steered ? -column_of(f, COLUMN_AY)[shot] : 0;
    launch l = {.velocity = vec_scale(way, ONE * fineness, ticks), .lobbed = true};
    l.velocity.y = to_coord(bfi_lob_speed(gravity, rise * fineness, ticks));
    return l;
}

static launch plan_launch(runner *r, const step *s, int32_t shot, forces acting) {
    if (s->land_at)
        return plan_lob(r, s, shot, acting);
    bf_fight *f = r->fight;
    const projectile_def *def = s->projectile;
    fixed rate = column_of(f, COLUMN_RATE)[shot], speed = fixed_or(&r->ctx, s->speed ? s->speed : def->speed, 0);
    fixed drop = (fixed)resting_height(f, def->index) - column_of(f, COLUMN_Y)[shot];
    if (def->hop_period && terrain_of(f)->has_pieces)
        drop += bfi_floor_under(terrain_of(f), f->world->terrain_off, shot_vector(f, COLUMN_X, shot));
    fixed hop = def->hop_period ? bfi_hop_ticks(&r->ctx, def, rate) : 0;
    fixed fastest = abs64(per_tick(f, speed, rate)) + abs64(bfi_lob_speed(acting.gravity / FINE_ONE, drop, hop));
    int32_t fineness = set_forces(f, shot, acting, fastest, false);
    fixed pace = per_tick(f, speed, rate * fineness);
    launch l = plan_aim(r, s, shot, r->row ? bfi_way_in_view(f, r->row->heading, COORD_MAX / 2) : (vec3){0},
                        def->script ? 0 : pace);
    l.is_scripted = def->script != NULL;
    l.speed = speed;
    l.pace = pace;
    l.hops = def->hop_period != NULL;
    l.rise = l.hops ? to_coord(bfi_lob_speed(-column_of(f, COLUMN_AY)[shot], drop * fineness, hop)) : 0;
    return l;
}

// Makes a projectile that lacks only its id and its velocity.
static launch load_shot(runner *r, const step *s, int32_t rate) {
    bf_fight *f = r->fight;
    vec3 from = muzzle(r, s);
    const actor *caster = r->ctx.focus->is_reflected ? find_even_if_gone(f, r->ctx.focus->source) : NULL;
    int32_t shot = f->world->projectile_count++;
    r->actor->shots++;
    for (column c = 0; c < f->column_count; c++)
        column_of(f, c)[shot] = 0;
    set_shot_vector(f, COLUMN_X, shot, from);
    column_of(f, COLUMN_RATE)[shot] = rate;
    column_of(f, COLUMN_OWNER)[shot] = actor_slot(r->actor);
    column_of(f, COLUMN_LEVEL)[shot] = level_in(&r->ctx);
    column_of(f, COLUMN_CASTER)[shot] = caster ? actor_slot(caster) + 1 : 0;
    forces acting = take_kind(&r->ctx, shot, s->projectile);
    if (s->projectile->has_script_row)
        bfi_start_script(r, s, shot);
    return plan_launch(r, s, shot, acting);
}

static void repeat_last_shot(runner *r, int32_t copies) {
    bf_fight *f = r->fight;
    for (column c = 0; c < f->column_count; c++) {
        int32_t *next = column_of(f, c) + f->world->projectile_count, value = next[-1];
        // In eights, which the compiler stores at once. The columns have that much room to spare.
        for (int32_t done = 0; done < copies; done += 8) {
            for (int i = 0; i < 8; i++)
                next[done + i] = value;
        }
    }
    for (int32_t last = f->world->projectile_count - 1, i = 1; shot_kind(f, last)->has_script_row && i <= copies; i++)
        memcpy(row_of(f, last + i), row_of(f, last), f->script_stride);
    f->world->projectile_count += copies;
    r->actor->shots += copies;
}

// The rest of a fan whose projectiles differ only in their headings.
static void turn_copies(runner *r, const launch *l, fixed spread, int32_t index, int32_t wanted, int32_t oldest) {
    bf_fight *f = r->fight;
    int32_t *ids = column_of(f, COLUMN_ID), *flags = column_of(f, COLUMN_FLAGS), *vu = column_of(f, COLUMN_VX),
            *vw = column_of(f, COLUMN_VX + (column)w_axis(f));
    column across = COLUMN_VX + (column)(3 - w_axis(f));
    int32_t *out_of_plane = column_of(f, across), end = f->world->projectile_count;
    vec3 flat = {l->velocity.x, 0, is_side_view(f) ? l->velocity.y : l->velocity.z};
    for (int32_t shot = oldest + 1; shot < end; shot++) {
        vec3 turned = vec_rotate(flat, bfi_rotation(fixed_add(l->turn, fan_angle(spread, ++index, wanted))));
        ids[shot] = (int32_t)next_id(f, r->actor);
        vu[shot] = turned.x;
        vw[shot] = turned.z;
        out_of_plane[shot] = out_of_plane[oldest];
        flags[shot] = flags[oldest];
    }
}

// Gives the last `count` projectiles their places in the fan, from `first` on.
static void fan_out(runner *r, const launch *l, fixed spread, int32_t first, int32_t count, int32_t wanted) {
    bf_fight *f = r->fight;
    int32_t oldest = f->world->projectile_count - count, *flags = column_of(f, COLUMN_FLAGS);
    bool alike = !shot_kind(f, oldest)->curves;
    bool only_turned = alike && !(l->lobbed || l->is_scripted || l->still || l->hops);
    for (int32_t shot = oldest; shot < oldest + (only_turned ? 1 : count); shot++) {
        column_of(f, COLUMN_ID)[shot] = (int32_t)next_id(f, r->actor);
        set_shot_vector(f, COLUMN_VX, shot, aim_shot(f, l, shot, fan_angle(spread, first + shot - oldest, wanted)));
        if (shot == oldest || !alike)
            bfi_classify_shot(f, shot);
        else
            flags[shot] = flags[oldest];
    }
    if (only_turned && count > 1)
        turn_copies(r, l, spread, first, wanted, oldest);
    limit_life(f, oldest, count);
    plane_box open = bfi_open_space(f);
    bfi_look_ahead(f, &open, oldest, count);
}

// How many more the actor's side has room for.
static int32_t room_to_fire(const bf_fight *f, const actor *a) {
    camp own = camp_of(f->encounter, def_of(f, a), a->own_team);
    int32_t room = f->room.shots[own], total = f->room.projectiles - f->world->projectile_count;
    if (room == 0 || f->room.shots[!own] == 0)
        return total;
    FOR_EACH_ACTOR (f, other)
        room -= camp_of(f->encounter, def_of(f, other), other->own_team) == own ? other->shots : 0;
    return min32(max32(room, 0), total);
}

void bfi_step_fire(runner *r, const step *s) {
    bf_fight *f = r->fight;
    int32_t wanted = ticks_or(&r->ctx, s->count, 1);
    int32_t count = min32(wanted, room_to_fire(f, r->actor));
    if (count < wanted)
        bfi_fault(f, r->actor, BF_REASON_POOL_FULL, s->at, f->encounter->known.limit_projectiles);
    fixed spread = fixed_or(&r->ctx, s->spread, 0);
    int32_t rate = s->projectile->hasted ? max32(bfi_haste(f, r->actor), ONE / 100) : ONE;
    for (int32_t done = 0, batch = 0; done < count; done += batch) {
        int32_t rolls = f->roll_count;
        launch l = load_shot(r, s, rate);
        // If this one rolled nothing, and nothing counts projectiles, the rest would come out the same.
        batch = rolls == f->roll_count && !has_flag(f->encounter->reads, READS_SHOTS) ? count - done : 1;
        if (batch > 1)
            repeat_last_shot(r, batch - 1);
        fan_out(r, &l, spread, done, batch, wanted);
    }
    if (count > 0) {
        bf_event *e = bfi_event(f, BF_EVENT_FIRE, r->actor);
        e->attack = s->projectile->hit.id;
        bfi_event_amounts(e, decimal_from_int(count), 0);
    }
}

// Makes one that is already in flight, between steps.
void bfi_put_shot(bf_fight *f, actor *owner, const projectile_def *def, vec3 place, vec3 velocity) {
    if (room_to_fire(f, owner) == 0 || def->has_script_row)
        return;
    runner r = {.ctx = bfi_actor_context(f, owner, NULL), .fight = f, .actor = owner};
    expr from = {.op = EXPR_CONSTANT, .constant = point_value(place)};
    load_shot(&r, &(step){.projectile = def, .point = &from}, ONE);
    launch l = {.velocity = vec_scale(velocity, shot_fineness(f, f->world->projectile_count - 1), 1), .lobbed = true};
    fan_out(&r, &l, 0, 0, 1, 1);
}

static void redirect_one(runner *r, const step *s, int32_t shot) {
    bf_fight *f = r->fight;
    int32_t born = column_of(f, COLUMN_BORN)[shot], ends = column_of(f, COLUMN_ENDS)[shot];
    set_shot_from(f, shot, shot_from(f, shot));
    forces acting = take_kind(&r->ctx, shot, s->become ? s->become : s->projectile);
    if (!s->become) {
        column_of(f, COLUMN_BORN)[shot] = born;
        column_of(f, COLUMN_ENDS)[shot] = ends;
    }
    int32_t was = shot_fineness(f, shot);
    fixed rate = column_of(f, COLUMN_RATE)[shot], asked = fixed_or(&r->ctx, s->speed, 0);
    int32_t fineness =
        set_forces(f, shot, acting, max64(abs64(per_tick(f, asked, rate)), vec_length(shot_velocity(f, shot))),
                   s->half_life != NULL);
    vec3 velocity = vec_scale(shot_vector(f, COLUMN_VX, shot), fineness, was);
    set_shot_vector(f, COLUMN_VX, shot, velocity);
    fixed speed = s->speed ? per_tick(f, asked, rate * fineness) : vec_length(velocity);
    launch l = plan_aim(r, s, shot, bfi_shot_way(f, shot, velocity), speed);
    vec3 wanted = aim_shot(f, &l, shot, 0);
    if (!s->half_life) {
        bfi_set_shot_velocity(f, shot, wanted);
        return;
    }
    // Losing a share of the velocity and adding a constant closes in on `wanted`.
    ratio lost = lost_each_tick(&r->ctx, s->half_life, rate);
    column_of(f, COLUMN_DRAG)[shot] = lost;
    set_shot_vector(f, COLUMN_AX, shot, vec_add(shot_vector(f, COLUMN_AX, shot), vec_scale(wanted, lost, RATIO_ONE)));
    bfi_classify_shot(f, shot);
}

void bfi_step_redirect(runner *r, const step *s) {
    bf_fight *f = r->fight;
    if (s->is_own_shot && !s->become && !s->half_life) {
        bfi_veer(r, s);
        return;
    }
    int32_t first = s->is_own_shot ? r->shot : 0, end = s->is_own_shot ? first + 1 : f->world->projectile_count;
    for (int32_t shot = first; shot < end; shot++) {
        if (!is_live_shot_of(f, shot, r->actor) || column_of(f, COLUMN_KIND)[shot] != s->projectile->index)
            continue;
        redirect_one(r, s, shot);
        limit_life(f, shot, 1);
        if (s->become && s->become->has_script_row)
            bfi_start_script(r, s, shot);
        else if (s->become && s->projectile->has_script_row)
            row_of(f, shot)->is_running = false;
    }
    f->fuel -= (end - first) / 16;
}

// With no `kind`, all of them; but if they are `orphaned`, those that outlive their owner are spared.
static void vanish(bf_fight *f, actor *owner, const projectile_def *kind, bf_reason reason, bool orphaned) {
    int32_t count = 0;
    for (int32_t shot = 0; owner->shots > 0 && shot < f->world->projectile_count; shot++) {
        const projectile_def *def = shot_kind(f, shot);
        if (column_of(f, COLUMN_FLAGS)[shot] & SHOT_FADING && (is_final(reason) || reason == BF_REASON_RELOADED))
            column_of(f, COLUMN_FLAGS)[shot] &= ~SHOT_FADING;
        if (!is_live_shot_of(f, shot, owner) || (kind ? def != kind : orphaned && def->outlives_owner))
            continue;
        int32_t late = column_of(f, COLUMN_LATE)[shot], *ends = &column_of(f, COLUMN_ENDS)[shot];
        count++;
        if (late == 0 || is_final(reason) || reason == BF_REASON_RELOADED) {
            mark_shot(f, shot, SHOT_ENDED);
        } else if (flights_of(f) + late < *ends) {
            *ends = flights_of(f) + late;
            column_of(f, COLUMN_FLAGS)[shot] |= SHOT_FADING;
            column_of(f, COLUMN_CLEAR_UNTIL)[shot] = 0;
        }
    }
    if (count == 0)
        return;

    bf_event *e = bfi_event(f, BF_EVENT_VANISH, owner);
    e->reason = reason;
    bfi_event_amounts(e, decimal_from_int(count), 0);
}

void bfi_vanish(bf_fight *f, actor *owner, const projectile_def *kind, bf_reason reason) {
    vanish(f, owner, kind, reason, !is_alive(owner) && !is_final(reason));
}

void bfi_step_vanish(runner *r, const step *s) {
    if (s->is_own_shot)
        mark_shot(r->fight, r->shot, SHOT_ENDED);
    else
        vanish(r->fight, r->actor, s->projectile, BF_REASON_REMOVED, false);
}
