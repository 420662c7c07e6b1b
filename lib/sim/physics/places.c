// The nearest place at which an actor is inside no wall and no solid.
#include "sim/physics/physics.h"

// A body, as solids.c sees it: the upright box around it.
typedef struct seeker {
    bf_fight *fight;
    const actor *actor;
    vec3 offset, half; // the first is from its feet to its middle
} seeker;

// Less than this is the rounding of a motion that stopped at the solid.
enum { SLACK = 4 };

// For a solid that is not a box, and a body with this middle and half size.
bool bfi_overlaps_from_above(const shape *s, vec3 center, vec3 half) {
    fixed distance = vec_length(vec_flat(vec_sub(center, s->center))), own = max32(half.x, half.z);
    if (is_circular(s))
        return distance < s->radius + own - SLACK && (s->inner_radius == 0 || distance > s->inner_radius - own + SLACK);
    center.y = s->center.y;
    return bfi_shape_gap(&(shape){.kind = BF_SHAPE_CYLINDER, .center = center, .half.y = half.y, .radius = (coord)own},
                         s) == 0;
}

static bool overlaps(const seeker *k, const shape *s, vec3 feet) {
    vec3 center = vec_add(feet, k->offset), apart = vec_sub(center, s->center), half = bfi_shape_extent(s);
    fixed gap_y = abs64(apart.y) - half.y - k->half.y;
    if (gap_y > 0 || (gap_y == 0 && (k->half.y > 0 || apart.y > 0)))
        return false;
    if (s->kind == BF_SHAPE_BOX)
        return abs64(apart.x) < (fixed)half.x + k->half.x && abs64(apart.z) < (fixed)half.z + k->half.z;
    return bfi_overlaps_from_above(s, center, k->half);
}

static const shape *obstacle_at(const seeker *k, vec3 feet) {
    for (const solid *s = k->fight->solids; s < k->fight->solids + k->fight->solid_count; s++) {
        bool is_going = s->actor && (intent_of(k->fight, s->actor)->removal || intent_of(k->fight, s->actor)->killed);
        if (s->actor != k->actor && !is_going && overlaps(k, &s->shape, feet))
            return &s->shape;
    }
    return NULL;
}

static vec3 within_walls(const seeker *k, vec3 feet) {
    return vec_sub(bfi_inside(k->fight, vec_add(feet, vec_flat(k->offset)), k->half), vec_flat(k->offset));
}

// How far it must go along `way`, a unit vector, to be out of a shape that it is in.
static fixed way_out(const seeker *k, const shape *s, vec3 feet, vec3 way) {
    vec3 half = bfi_shape_extent(s);
    fixed free = 4 * ((fixed)max32(half.x, max32(half.y, half.z)) + max32(k->half.x, max32(k->half.y, k->half.z))) + 1;
    fixed blocked = 0, stride = max64(free / 64, 1);
    // In strides first, since a ring has room inside it too.
    while (blocked + stride < free && overlaps(k, s, vec_add(feet, vec_scale(way, blocked + stride, ONE))))
        blocked += stride;
    for (free = min64(free, blocked + stride); free - blocked > 1;) {
        fixed middle = blocked + (free - blocked) / 2;
        *(overlaps(k, s, vec_add(feet, vec_scale(way, middle, ONE))) ? &blocked : &free) = middle;
    }
    return s->kind == BF_SHAPE_BOX ? free : free + (is_circular(s) ? SLACK : CLEARANCE);
}

// Goes on along `way` until it is clear of every solid. False if it meets a wall or the floor, or passes `most`.
static bool march(const seeker *k, vec3 *feet, vec3 way, fixed *most) {
    vec3 at = *feet;
    fixed gone = 0;
    for (int32_t passed = 0; passed <= 2 * k->fight->solid_count; passed++) {
        const shape *s = obstacle_at(k, at);
        if (!s) {
            *feet = at;
            *most = gone;
            return true;
        }
        fixed out = way_out(k, s, at, way);
        at = vec_add(at, vec_scale(way, out, ONE));
        gone += out;
        if (gone >= *most || !vec_equal(at, within_walls(k, at)))
            break;
    }
    return false;
}

static vec3 nearest_way_out(const seeker *k, vec3 feet, const shape *first) {
    bool is_side = k->fight->encounter->view == BF_VIEW_SIDE, climbs = is_side || def_of(k->fight, k->actor)->gravity;
    vec3 out = vec_flat(vec_sub(vec_add(feet, k->offset), first->center)), best = feet;
    // From the very middle, it comes out in front of what it is in.
    out = vec_is_zero(out) ? vec_along(k->actor->facing, ONE) : narrow(wide_along(out, ONE));
    out = is_side ? (vec3){out.x < 0 ? -ONE : ONE, 0, 0} : out;
    coord sideways = out.x < 0 ? -ONE : ONE, deep = is_side ? 0 : out.z < 0 ? -ONE : ONE;
    const vec3 ways[] = {out,          vec_scale(out, -1, 1), {sideways, 0, 0},         {-sideways, 0, 0},
                         {0, 0, deep}, {0, 0, -deep},         {0, climbs ? ONE : 0, 0}, {0, is_side ? -ONE : 0, 0}};
    fixed shortest = FIXED_MAX;
    for (int i = first->kind == BF_SHAPE_BOX ? 2 : 0; i < COUNT_OF(ways); i++) {
        vec3 found = feet;
        if (!vec_is_zero(ways[i]) && march(k, &found, ways[i], &shortest))
            best = found;
    }
    return best;
}

// Where there is no free place at all, it only keeps within the walls.
vec3 bfi_free_place(bf_fight *f, actor *a, vec3 wanted) {
    if (def_of(f, a)->ghost)
        return wanted;
    shape body = bfi_placed(f, a, &def_of(f, a)->body);
    seeker k = {f, a, vec_sub(body.center, a->position), bfi_shape_extent(&body)};
    vec3 feet = within_walls(&k, wanted);
    if (is_hosts(a, BF_HOST_POSITION))
        return feet;
    // Solids are gathered once for a tick's motion. At any other time they may have moved since.
    if (!f->moving)
        f->solid_count = NONE;
    bfi_gather_solids(f);
    const shape *first = obstacle_at(&k, feet);
    return first ? nearest_way_out(&k, feet, first) : feet;
}

// For an actor that the file places. Solids with no role are scenery, which may be meant to overlap.
void bfi_step_out_of_solids(bf_fight *f, actor *a) {
    const actor_def *def = def_of(f, a);
    if (!is_hosts(a, BF_HOST_POSITION) && (!def->solid || def->role != BF_ROLE_NONE))
        bfi_teleport(a, bfi_free_place(f, a, a->position));
}
