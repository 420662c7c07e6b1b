// The nearest place at which an actor is inside no wall and no solid.
#include "sim/physics/physics.h"

// That one body can be sunk into at once.
enum { MOST_FLOORS = 16 };

// For a solid that is not a box, and a body with this middle and half size.
bool bfi_overlaps_from_above(const shape *s, vec3 center, vec3 half) {
    vec3 apart = vec_flat(vec_sub(center, s->center));
    fixed own = max32(half.x, half.z), touching = max64(s->radius + own - SLACK, 0);
    if (is_circular(s))
        return vec_length_squared(apart) < (uint64_t)(touching * touching) &&
               (s->inner_radius == 0 || vec_length(apart) > s->inner_radius - own + SLACK);
    center.y = s->center.y;
    return bfi_shape_gap(&(shape){.kind = BF_SHAPE_CYLINDER, .center = center, .half.y = half.y, .radius = (coord)own},
                         s) == 0;
}

bool bfi_is_inside_solid(const solid *s, const probe *body) {
    if (s->shape.kind == BF_SHAPE_BOX)
        return bfi_is_inside_piece(&s->piece, body);
    fixed above = (fixed)body->center.y - s->shape.center.y,
          gap = abs64(above) - shape_half_height(&s->shape) - body->half.y;
    return (gap < 0 || (gap == 0 && body->half.y == 0 && above < 0)) &&
           bfi_overlaps_from_above(&s->shape, body->center, body->half);
}

static bool is_inside_after(const solid *s, probe body, vec3 way, fixed distance) {
    body.center = vec_add(body.center, vec_scale(way, distance, NORMAL_ONE));
    return bfi_is_inside_solid(s, &body);
}

// The motion along a normal that takes a body out of a solid that it is in.
vec3 bfi_way_out_of_solid(const solid *s, const probe *body, vec3 way) {
    if (s->shape.kind == BF_SHAPE_BOX)
        return vec_scale(way, bfi_way_out_of_piece(&s->piece, body, way), NORMAL_ONE);
    fixed free = 4 * (wide_reach(widen(bfi_shape_extent(&s->shape))) + wide_reach(widen(body->half))) + 1;
    fixed blocked = 0, stride = max64(free / 64, 1);
    // In strides first, since a ring has room inside it too.
    while (blocked + stride < free && is_inside_after(s, *body, way, blocked + stride))
        blocked += stride;
    for (free = min64(free, blocked + stride); free - blocked > 1;) {
        fixed middle = blocked + (free - blocked) / 2;
        *(is_inside_after(s, *body, way, middle) ? &blocked : &free) = middle;
    }
    return vec_scale(way, way.y != 0 ? free : free + (is_circular(&s->shape) ? SLACK : CLEARANCE), NORMAL_ONE);
}

// What a body is inside: a solid actor, or else a piece of terrain.
typedef struct blockage {
    const solid *solid;
    piece piece;
} blockage;

static bool is_blocked(const mover *m, blockage *by) {
    const bf_fight *f = m->fight;
    *by = (blockage){.piece = bfi_solid_around(terrain_of(f), &m->body)};
    int32_t near = by->piece.form ? 0 : find_solids(f, m->body.center, reach_of(&m->body, (vec3){0}));
    for (int32_t i = 0; i < near && !by->solid; i++) {
        const solid *s = found_solid(f, i);
        bool is_going = f->stepping && (intent_of(f, s->actor)->removal || intent_of(f, s->actor)->killed);
        by->solid = s->actor != m->actor && !is_going && bfi_is_inside_solid(s, &m->body) ? s : NULL;
    }
    return by->solid || by->piece.form;
}

static vec3 within_walls(const mover *m, vec3 feet) {
    return vec_sub(bfi_inside(m->fight, vec_add(feet, vec_flat(m->offset)), m->body.half), vec_flat(m->offset));
}

// Goes on along `way` until it is clear of everything. False if it meets a wall or the floor, or passes `most`.
static bool march(mover *m, vec3 way, fixed *most) {
    enum { MOST_PASSED = 256 };
    fixed gone = 0;
    blockage by;
    for (int32_t passed = 0; is_blocked(m, &by); passed++) {
        vec3 out = by.solid ? bfi_way_out_of_solid(by.solid, &m->body, way)
                            : vec_scale(way, bfi_way_out_of_piece(&by.piece, &m->body, way), NORMAL_ONE);
        m->body.center = vec_add(m->body.center, out);
        gone += vec_length(out);
        if (gone >= *most || passed == MOST_PASSED || !vec_equal(feet_of(m), within_walls(m, feet_of(m))))
            return false;
    }
    *most = gone;
    return true;
}

// From the very middle of something round, it comes out ahead.
static vec3 outward(const mover *m, const blockage *by) {
    if (!by->solid || by->solid->shape.kind == BF_SHAPE_BOX)
        return bfi_nearest_face(by->solid ? &by->solid->piece : &by->piece, &m->body);
    vec3 out = vec_flat(vec_sub(m->body.center, by->solid->shape.center));
    return vec_is_zero(out) ? vec_along(m->actor->facing, NORMAL_ONE) : bfi_unit_normal(widen(out));
}

static vec3 nearest_way_out(const mover *m, const blockage *first) {
    bool is_side = is_side_view(m->fight), climbs = is_side || def_of(m->fight, m->actor)->gravity;
    vec3 out = outward(m, first), best = feet_of(m);
    // Onto a slope it goes straight up, and from above nothing is put on top of a wall.
    out = (is_side ? is_walkable(out) || out.z != 0 : out.y != 0) ? (vec3){0} : out;
    coord across = out.x < 0 ? -NORMAL_ONE : NORMAL_ONE, deep = is_side ? 0 : out.z < 0 ? -NORMAL_ONE : NORMAL_ONE;
    const vec3 ways[] = {{0, climbs ? NORMAL_ONE : 0, 0},
                         out,
                         vec_scale(out, -1, 1),
                         {across, 0, 0},
                         {-across, 0, 0},
                         {0, 0, deep},
                         {0, 0, -deep},
                         {0, is_side ? -NORMAL_ONE : 0, 0}};
    fixed shortest = FIXED_MAX;
    for (int i = 0; i < COUNT_OF(ways); i++) {
        mover trial = *m;
        if (!vec_is_zero(ways[i]) && march(&trial, ways[i], &shortest))
            best = feet_of(&trial);
        // What is sunk into a slope belongs on it, though the way out at its side is shorter.
        if (i == 0 && shortest <= 2 * (fixed)m->body.half.x && first->piece.form && first->piece.form->plane_count > 0)
            break;
    }
    return best;
}

// Where there is no free place at all, it only keeps within the walls.
vec3 bfi_free_place(bf_fight *f, actor *a, vec3 wanted) {
    if (def_of(f, a)->ghost)
        return wanted;
    mover m = bfi_mover(f, a);
    m.body.center = vec_add(within_walls(&m, wanted), m.offset);
    if (is_hosts(a, BF_HOST_POSITION) && !terrain_of(f)->has_pieces)
        return feet_of(&m);
    refresh_solids(f);
    blockage first;
    for (int floors = 0;
         floors < MOST_FLOORS && is_blocked(&m, &first) && first.piece.form && first.piece.form->is_floor; floors++)
        m.body.center.y =
            to_coord(m.body.center.y + bfi_way_out_of_piece(&first.piece, &m.body, (vec3){0, NORMAL_ONE, 0}));
    return is_blocked(&m, &first) ? nearest_way_out(&m, &first) : feet_of(&m);
}

void bfi_put_in_free_place(bf_fight *f, actor *a, vec3 wanted) {
    bfi_teleport(f, a, bfi_free_place(f, a, wanted));
    if (def_of(f, a)->ghost || (a->position.y <= 0 && !terrain_of(f)->has_no_floor) || is_hosts(a, BF_HOST_POSITION))
        return;
    mover m = bfi_mover(f, a);
    bfi_find_footing(&m, false);
}

// For an actor that the file places. Solids with no role are scenery, which may be meant to overlap.
void bfi_step_out_of_solids(bf_fight *f, actor *a) {
    const actor_def *def = def_of(f, a);
    if (!is_hosts(a, BF_HOST_POSITION) && (!def->solid || def->role != BF_ROLE_NONE))
        bfi_put_in_free_place(f, a, a->position);
}
