// Lasers. A beam's `local` is the sector that its middle line sweeps; on each tick it is a box along one heading of
// that. A sector has no use for `half.x` and `half.z`, so they hold half its width and how far it gets on this tick.
#include "sim/combat/combat.h"

// `local` comes in with the beam's half width as its radius.
void bfi_shape_beam(const context *ctx, const hitbox_def *def, hitbox *box) {
    bf_fight *f = ctx->fight;
    shape *s = &box->local;
    s->half.x = max32(s->radius, 1);
    box->blade = NONE;
    s->half.z = s->radius = to_coord(max64(fixed_or(ctx, def->beam, 0), 0));
    if (!def->shape.sweep_from)
        s->arc_from = s->arc_to = 0;
    if (!def->shape.offset && !def->at)
        s->center.y = bfi_placed(f, ctx->self, &def_of(f, ctx->self)->body).center.y - ctx->self->position.y;
}

bool bfi_point_beam(const context *ctx, const hitbox_def *def, hitbox *box) {
    bf_fight *f = ctx->fight;
    const actor *found = NULL;
    vec3 mark = bfi_point_of(ctx, def->toward, &found);
    // `aim` is where the target's feet were.
    if (found && def->toward->op == EXPR_AIM)
        mark = vec_add(mark, bfi_mover(f, actor_at(f, actor_slot(found))).offset);
    vec3 way = vec_sub(mark, bfi_shape_place(&box->local, box->anchor, box->facing, ONE).center);
    fixed turn = vec_is_zero(way) ? 0 : (fixed)bfi_heading_in_view(f, way) - box->facing;
    coord before = box->local.facing;
    box->local.facing = wrap_degrees((box->local.upright && box->facing > DEGREES(180) ? -turn : turn) +
                                     fixed_or(ctx, def->shape.angle, 0));
    return box->local.facing != before;
}

static fixed heading_at(const shape *placed, fixed done) {
    return (fixed)placed->facing + placed->arc_from + fixed_mul((fixed)placed->arc_to - placed->arc_from, done);
}

static vec3 along(const shape *placed, fixed heading, fixed length) {
    vec3 way = vec_along(heading, length);
    return placed->upright ? (vec3){way.x, way.z, 0} : way;
}

static coord reach_along(bf_fight *f, const shape *placed, fixed heading) {
    mover ray = {f, .body = {placed->center, .passes_platforms = true, .off = f->world->terrain_off},
                 .ignores_actors = true};
    obstacle first = bfi_first_obstacle(&ray, along(placed, heading, placed->radius));
    return is_met(first) ? (coord)bfi_mul_div(placed->radius, first.touch.part, first.touch.whole) : placed->radius;
}

static shape box_along(const shape *placed, fixed heading, coord reach) {
    return (shape){BF_SHAPE_BOX, placed->upright, vec_add(placed->center, along(placed, heading, reach / 2)),
                   wrap_degrees(heading),
                   .half = {placed->half.x, placed->upright ? placed->half.x : placed->half.y, reach / 2}};
}

// `done` is the share of its sweep.
coord bfi_beam_reach(bf_fight *f, const hitbox *box, fixed done) {
    shape s = bfi_shape_place(&box->local, box->anchor, box->facing, ONE);
    return reach_along(f, &s, heading_at(&s, done));
}

shape bfi_beam_at(const hitbox *box, fixed done, coord reach) {
    shape s = bfi_shape_place(&box->local, box->anchor, box->facing, ONE);
    return box_along(&s, heading_at(&s, done), reach);
}

// Where it comes nearest to a point during a part of its sweep, so that no sweep is fast enough to skip anyone.
shape bfi_beam_nearest(bf_fight *f, const hitbox *box, fixed begun, fixed done, vec3 point) {
    shape s = bfi_shape_place(&box->local, box->anchor, box->facing, ONE);
    fixed from = heading_at(&s, begun), to = heading_at(&s, done), middle = from + (to - from) / 2,
          half = abs64(to - from) / 2;
    fixed heading =
        middle +
        clamp64(turn_between(wrap_degrees(middle), bfi_heading_in_view(f, vec_sub(point, s.center))), -half, half);
    return box_along(&s, heading, reach_along(f, &s, heading));
}

// All that it can cover. The sector's tip is set back until its edges take in the beam's width.
shape bfi_swept_by_beam(const hitbox *box) {
    shape s = bfi_shape_place(&box->local, box->anchor, box->facing, ONE);
    fixed half = abs64((fixed)s.arc_to - s.arc_from) / 2, back = 0;
    coord half_width = s.half.x;
    if (half == 0)
        return bfi_beam_at(box, 0, s.half.z);
    s.half.x = s.half.z = 0;
    if (half > DEGREES(170)) {
        s.arc_from = -DEGREES(180);
        s.arc_to = DEGREES(180);
    } else {
        back = min64(bfi_mul_div(half_width, RATIO_ONE, max32(bfi_rotation(half).sin, 1)), 4000 * ONE);
        s.center = vec_sub(s.center, along(&s, heading_at(&s, ONE / 2), back));
        s.inner_radius = half < DEGREES(90) ? to_coord(max64(back - half_width, 0)) : 0;
    }
    s.radius = to_coord(s.radius + back + half_width);
    return s;
}
