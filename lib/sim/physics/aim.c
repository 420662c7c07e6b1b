// Which way a projectile goes: when it is fired, sent back, or homes in.
#include "sim/physics/physics.h"

static shape mark_of(bf_fight *f, actor *a) {
    const actor_def *def = def_of(f, a);
    bool has_body = def->body.given || def->hurtbox_count == 0;
    return bfi_placed(f, a, has_body ? &def->body : &def->hurtboxes[0].shape);
}

// How far above or below the mark's middle a level shot still hits. What has no height lies on the floor, where a
// projectile at its resting height touches it.
static fixed level_reach(const bf_fight *f, int32_t kind, const shape *mark) {
    bool is_flat_sided = mark->kind == BF_SHAPE_BOX || mark->kind == BF_SHAPE_CYLINDER || mark->kind == BF_SHAPE_SECTOR;
    return max64(is_flat_sided ? shape_half_height(mark) : mark->half.y, resting_height(f, kind));
}

// To the middle of an actor whose feet are at `feet`. From the top it stays level, if it can hit that way.
vec3 bfi_way_to_hit(bf_fight *f, int32_t kind, vec3 from, actor *to, vec3 feet) {
    shape mark = mark_of(f, to);
    vec3 way = vec_sub(vec_add(mark.center, vec_sub(feet, to->position)), from);
    if (!is_side_view(f) && abs64(way.y) <= level_reach(f, kind, &mark))
        way.y = 0;
    return way;
}

static vec3 way_toward(runner *r, const step *s, vec3 from) {
    bf_fight *f = r->fight;
    const actor *found = NULL;
    f->met_nobody = false;
    vec3 point = bfi_point_of(&r->ctx, s->toward, &found), way = vec_sub(point, from);
    if (f->met_nobody)
        return (vec3){0};
    if (found)
        return bfi_way_to_hit(f, s->projectile->index, from, actor_at(f, actor_slot(found)),
                              s->toward->op == EXPR_AIM ? point : found->position);
    // What is fired along the floor at a place on that floor stays there.
    fixed floor = r->actor->position.y, resting = resting_height(f, s->projectile->index);
    bool skims = !is_side_view(f) && from.y <= floor + resting && point.y >= floor && point.y <= floor + resting;
    way.y = skims || (s->toward->op == EXPR_AIM && !r->ctx.focus->has_aim) ? 0 : way.y;
    return way;
}

// The velocity that a `fire` or `redirect` step asks for, before its `turn`. `way` is the direction if it gives none.
vec3 bfi_aimed_velocity(runner *r, const step *s, vec3 from, vec3 way, fixed speed) {
    const context *ctx = &r->ctx;
    way = s->toward && s->projectile ? way_toward(r, s, from) : way;
    vec3 velocity = s->heading || vec_is_zero(way) ? vec_along(fixed_or(ctx, s->heading, facing_in(ctx)), speed)
                                                   : vec_with_length(way, speed);
    if (s->pitch) {
        fixed level = length_of(velocity.x, velocity.z);
        vec3 raised = vec_rotate((vec3){velocity.y, 0, to_coord(level)}, bfi_rotation(fixed_or(ctx, s->pitch, 0)));
        velocity = vec_along(heading_between((vec3){0}, velocity, facing_in(ctx)), raised.z);
        velocity.y = raised.x;
    }
    return velocity;
}

static fixed most_homing(const context *ctx, int32_t shot) {
    const bf_fight *f = ctx->fight;
    return max64(per_tick(f, fixed_or(ctx, shot_kind(f, shot)->homing, 0), column_of(f, COLUMN_RATE)[shot]), 0);
}

rotation bfi_homing_turn(bf_fight *f, int32_t shot) {
    focus about;
    context ctx = shot_context(f, shot, &about);
    return bfi_rotation(min64(most_homing(&ctx, shot), DEGREES(180)));
}

void bfi_renew_homing_goal(bf_fight *f, int32_t shot, homing_goal *goal) {
    const actor *last = goal->foe;
    goal->foe = bfi_nearest_foe(f, shot_owner(f, shot), shot_vector(f, COLUMN_X, shot), &goal->is_only_foe);
    if (!goal->foe || goal->foe == last)
        return;
    shape mark = mark_of(f, goal->foe);
    fixed reach = is_side_view(f) ? 2 * COORD_MAX : level_reach(f, column_of(f, COLUMN_KIND)[shot], &mark);
    goal->u = mark.center.x;
    goal->w = is_side_view(f) ? mark.center.y : mark.center.z;
    goal->least_y = to_coord(mark.center.y - reach);
    goal->most_y = to_coord(mark.center.y + reach);
}

homing_goal bfi_homing_goal(bf_fight *f, int32_t shot, rotation most) {
    homing_goal goal = {0};
    if (most.sin != 0 || most.cos < 0)
        bfi_renew_homing_goal(f, shot, &goal);
    return goal;
}

static vec3 pitched_toward(vec3 velocity, vec3 way, fixed most) {
    fixed level = length_of(velocity.x, velocity.z);
    fixed turn = turn_between(bfi_heading(velocity.y, level), bfi_heading(way.y, length_of(way.x, way.z)));
    vec3 raised = vec_rotate((vec3){velocity.y, 0, to_coord(level)}, bfi_rotation(clamp64(turn, -most, most)));
    velocity = level > 0 ? vec_scale(velocity, raised.z, level) : vec_with_length(vec_flat(way), raised.z);
    velocity.y = raised.x;
    return velocity;
}

// The velocity after a tick of homing and of its own `turn`, for one that is not on a plain curve.
vec3 bfi_home_in(const context *ctx, int32_t shot, vec3 velocity, fixed turn) {
    bf_fight *f = ctx->fight;
    const projectile_def *def = shot_kind(f, shot);
    vec3 from = shot_vector(f, COLUMN_X, shot);
    actor *foe = bfi_nearest_foe(f, ctx->self, from, &(bool){false});
    if (!foe)
        return bfi_turn_in_view(f, velocity, turn);
    vec3 way = bfi_way_to_hit(f, def->index, from, foe, foe->position);
    fixed most = most_homing(ctx, shot);
    turn += clamp64(turn_between(bfi_heading_in_view(f, velocity), bfi_heading_in_view(f, way)), -most, most);
    velocity = bfi_turn_in_view(f, velocity, turn);
    bool pitches = !is_side_view(f) && (way.y | velocity.y) != 0 && column_of(f, COLUMN_AY)[shot] == 0;
    return pitches ? pitched_toward(velocity, way, most) : velocity;
}
