// Stops a moving actor at the floor, the walls and solids, and lets it slide along them.
#include "sim/physics/physics.h"

// A game that moves actors itself, and states no walls, has its own.
void bfi_look_for_walls(bf_fight *f) {
    uint8_t parts = 0;
    FOR_EACH_ACTOR (f, a)
        parts |= a->host;
    f->world->has_no_walls = !f->encounter->states_walls && has_flag(parts, BF_HOST_POSITION);
}

// Where solids are before anyone moves, so that the order of moving makes no difference.
void bfi_gather_solids(bf_fight *f) {
    if (f->solid_count != NONE)
        return;
    f->solid_count = 0;
    for (int32_t i = 0; i < f->encounter->solid_count; i++)
        f->solids[f->solid_count++] = (solid){f->encounter->solids[i], NULL};
    list_actors(f);
    for (int32_t i = 0; i < f->solid_actor_count; i++) {
        actor *a = actor_at(f, f->solid_actors[i]);
        if (!bfi_is_solid(f, a))
            continue;
        shape body = bfi_placed(f, a, &def_of(f, a)->body);
        if (body.kind == BF_SHAPE_BOX)
            body = (shape){.kind = BF_SHAPE_BOX, .center = body.center, .half = bfi_shape_extent(&body)};
        f->solids[f->solid_count++] = (solid){body, a};
    }
}

// A body, as the upright box around it.
typedef struct mover {
    actor *actor;
    vec3 center, half;
    const solid *blocker; // what stopped the last slide, unless that was the arena
} mover;

static fixed gap_on(mover *m, shape box, int axis) {
    return abs64(*axis_of(&box.center, axis) - *axis_of(&m->center, axis)) - *axis_of(&box.half, axis) -
           *axis_of(&m->half, axis);
}

// Across its way. A body with no height is level with a solid that stands where it does.
static bool meets_on(mover *m, shape box, int axis) {
    fixed gap = gap_on(m, box, axis);
    return gap < 0 || (gap == 0 && axis == 1 && m->half.y == 0 && m->center.y < box.center.y);
}

// How much of `wanted` the mover can go along one axis. A box that it is already inside does not hold it.
static coord slide(const bf_fight *f, mover *m, int axis, coord wanted) {
    vec3 arena = walls_of(f);
    fixed from = *axis_of(&m->center, axis), way = wanted < 0 ? -1 : 1;
    fixed edge = axis != 1 ? *axis_of(&arena, axis) / 2 : wanted < 0 ? 0 : COORD_MAX;
    fixed free = min64(abs64(wanted), max64(edge - way * from - *axis_of(&m->half, axis), 0));
    m->blocker = NULL;
    for (const solid *s = f->solids; wanted != 0 && s < f->solids + f->solid_count; s++) {
        shape box = s->shape;
        // Something round is as flat as a box at its top and bottom.
        if (box.kind != BF_SHAPE_BOX && axis == 1 && bfi_overlaps_from_above(&box, m->center, m->half))
            box = (shape){
                .kind = BF_SHAPE_BOX, .center = box.center, .half = {COORD_MAX, shape_half_height(&box), COORD_MAX}};
        if (box.kind != BF_SHAPE_BOX || s->actor == m->actor || way * (*axis_of(&box.center, axis) - from) <= 0)
            continue;
        fixed gap = gap_on(m, box, axis);
        if (gap >= 0 && gap < free && meets_on(m, box, (axis + 1) % 3) && meets_on(m, box, (axis + 2) % 3)) {
            free = gap;
            m->blocker = s;
        }
    }
    return (coord)(way * free);
}

// Where a body that starts at `start`, measured from a round solid's axis, ends up. It can slide round, but not in.
static vec3 kept_outside(vec3 start, vec3 motion, fixed touching) {
    fixed least = min64(touching, vec_length(start));
    // A long step could come out on the other side, so it stops where it first touches.
    if (vec_length(motion) > least / 2 && (int64_t)start.x * motion.x + (int64_t)start.z * motion.z < 0) {
        int32_t time = bfi_shape_sweep(&(shape){.kind = BF_SHAPE_SPHERE, .center = start}, motion,
                                       &(shape){.kind = BF_SHAPE_SPHERE, .radius = to_coord(least)});
        motion = time == SWEEP_MISS ? motion : vec_scale(motion, time, ONE);
    }
    vec3 end = vec_add(start, motion);
    return vec_length(end) < least ? vec_with_length(end, least) : end;
}

// A capsule or a part of a ring: it goes as far along each axis as it can.
static vec3 kept_clear(const mover *m, const shape *solid_shape, vec3 motion) {
    shape body = {
        .kind = BF_SHAPE_CYLINDER, .center = m->center, .half.y = m->half.y, .radius = max32(m->half.x, m->half.z)};
    for (int axis = 0; axis < 3 && bfi_shape_gap(&body, solid_shape) > 0; axis += 2) {
        vec3 part = axis == 0 ? (vec3){motion.x, 0, 0} : (vec3){0, 0, motion.z};
        shape padded = body;
        padded.radius += CLEARANCE / 2;
        int32_t time = bfi_shape_sweep(&padded, part, solid_shape);
        if (time == 0 && bfi_shape_sweep(&body, part, solid_shape) == SWEEP_MISS)
            time = SWEEP_MISS;
        part = time == SWEEP_MISS ? part : vec_scale(part, time, ONE);
        *axis_of(&motion, axis) = *axis_of(&part, axis);
        body.center = vec_add(body.center, part);
    }
    return vec_flat(motion);
}

static vec3 allowed_by(const mover *m, const shape *s, vec3 motion) {
    vec3 start = vec_flat(vec_sub(m->center, s->center));
    fixed own = max32(m->half.x, m->half.z), touching = (fixed)s->radius + own;
    fixed reach = touching + s->half.x + s->half.z;
    if (abs64(start.x) >= reach + abs64(motion.x) || abs64(start.z) >= reach + abs64(motion.z))
        return motion;
    if (!is_circular(s))
        return kept_clear(m, s, motion);
    if (s->inner_radius == 0 || 2 * vec_length(start) >= (fixed)s->inner_radius + s->radius)
        return vec_sub(kept_outside(start, motion, touching), start);
    fixed most = max64(s->inner_radius - own, vec_length(start));
    vec3 end = vec_add(start, motion);
    // Rounding must not let it creep outward, so it is put back a hair further.
    return vec_length(end) > most ? vec_sub(vec_with_length(end, max64(most - 1, 0)), start) : motion;
}

static vec3 around_round_solids(const bf_fight *f, mover *m, vec3 motion) {
    for (const solid *s = f->solids; s < f->solids + f->solid_count; s++) {
        shape pillar = {.center = s->shape.center, .half.y = shape_half_height(&s->shape)};
        if (s->shape.kind == BF_SHAPE_BOX || s->actor == m->actor || !meets_on(m, pillar, 1))
            continue;
        vec3 allowed = allowed_by(m, &s->shape, vec_flat(motion));
        m->blocker = vec_equal(allowed, vec_flat(motion)) ? m->blocker : s;
        motion = (vec3){allowed.x, motion.y, allowed.z};
    }
    return motion;
}

void bfi_note_contact(bf_fight *f, actor *a, trigger_kind when, actor *with) {
    bool own = when == WHEN_LAND || when == WHEN_WALL;
    if (own || with)
        bfi_raise(f, (trigger){.when = when,
                               .actor = own ? a : with,
                               .other = own ? (with ? with->id : 0) : a->id,
                               .here = a->position});
}

static void move_solidly(bf_fight *f, mover *m, vec3 motion) {
    static const int axes[] = {0, 2, 1};
    actor *a = m->actor;
    motion = around_round_solids(f, m, motion);
    bool at_wall = m->blocker != NULL;
    if (at_wall && !has_flag(a->flags, ACTOR_AT_WALL))
        bfi_note_contact(f, a, WHEN_WALL, m->blocker->actor);
    for (int i = 0; i < COUNT_OF(axes); i++) {
        int axis = axes[i];
        // A fall reaches a little further than it goes, so that rounding does not put its landing off by a tick.
        coord wanted = *axis_of(&motion, axis),
              reach = axis == 1 && wanted < 0 ? to_coord((fixed)wanted + wanted / 16) : wanted;
        coord gone = reach == 0 ? 0 : slide(f, m, axis, reach);
        bool stopped = gone != reach;
        gone = stopped ? gone : wanted;
        *axis_of(&m->center, axis) = to_coord((fixed)*axis_of(&m->center, axis) + gone);
        *axis_of(&a->position, axis) = to_coord((fixed)*axis_of(&a->position, axis) + gone);
        if (!stopped)
            continue;
        *axis_of(&a->velocity, axis) = 0;
        actor *blocker = m->blocker ? m->blocker->actor : NULL;
        if (axis != 1 && !at_wall && !has_flag(a->flags, ACTOR_AT_WALL))
            bfi_note_contact(f, a, WHEN_WALL, blocker);
        if (axis == 1 && wanted > 0)
            bfi_note_contact(f, a, WHEN_BUMPED, blocker);
        at_wall = at_wall || axis != 1;
    }
    set_flag(&a->flags, ACTOR_AT_WALL, at_wall);
}

static void find_footing(bf_fight *f, mover *m, bool ghost) {
    actor *a = m->actor;
    bool grounded = a->velocity.y <= 0 && (ghost ? a->position.y <= 0 : slide(f, m, 1, -1) == 0);
    actor *under = grounded && !ghost && m->blocker ? m->blocker->actor : NULL;
    if (grounded && !has_flag(a->flags, ACTOR_GROUNDED))
        bfi_note_contact(f, a, WHEN_LAND, under);
    if (under && under->id != a->standing_on)
        bfi_note_contact(f, a, WHEN_STOOD_ON, under);
    a->standing_on = under ? under->id : 0;
    set_flag(&a->flags, ACTOR_GROUNDED, grounded);
    if (grounded) {
        set_flag(&a->flags, ACTOR_THROWN, false);
        a->velocity.y = a->lifted_from = a->fall_speed = a->pull_left = 0;
    }
}

void bfi_move_among_solids(bf_fight *f, actor *a, vec3 motion) {
    const actor_def *def = def_of(f, a);
    bfi_gather_solids(f);
    shape body = bfi_placed(f, a, &def->body);
    mover m = {a, body.center, bfi_shape_extent(&body), NULL};
    if (def->ghost || intent_of(f, a)->scripted) {
        m.center = vec_add(m.center, motion);
        a->position = vec_add(a->position, motion);
    } else {
        move_solidly(f, &m, motion);
    }
    find_footing(f, &m, def->ghost);
}

// How far a point is from a solid actor, at least. One that has moved on this tick also counts where it was.
static int64_t room_beside(const bf_fight *f, const actor *other, vec3 from) {
    const actor_def *def = def_of(f, other);
    if (!def->body.constant || def->attached || has_flag(other->flags, ACTOR_HAS_STATUS))
        return 0;
    int64_t x = abs64(from.x - other->position.x), z = abs64(from.z - other->position.z);
    // An octagon fits a round body better than a square does.
    int64_t apart = max64(max64(x, z), def->walks_plainly ? (x + z) * 45 / 64 : 0);
    return apart - def->extent.x - abs64(other->position.x - other->previous.x) -
           abs64(other->position.z - other->previous.z);
}

// How many such steps an actor that walks plainly can take along the floor, and be sure to meet nothing.
int32_t bfi_clear_steps(bf_fight *f, const actor *a, vec3 motion) {
    const bf_encounter *e = f->encounter;
    if (a->position.y != 0 || !has_flag(a->flags, ACTOR_GROUNDED))
        return 0;
    int64_t room = min64(walls_of(f).x / 2 - abs64(a->position.x), walls_of(f).z / 2 - abs64(a->position.z));
    for (const shape *box = e->solids; box < e->solids + e->solid_count; box++)
        room = min64(room, max64(abs64(a->position.x - box->center.x) - box->half.x,
                                 abs64(a->position.z - box->center.z) - box->half.z));
    list_actors(f);
    for (const slot *next = f->solid_actors; next < f->solid_actors + f->solid_actor_count; next++)
        room = min64(room, room_beside(f, actor_at(f, *next), a->position));
    room -= def_of(f, a)->extent.x + 2;
    uint32_t stride = (uint32_t)(abs64(motion.x) + abs64(motion.z));
    return room <= 0 ? 0 : stride == 0 ? INT16_MAX : (int32_t)min64((uint32_t)room / stride, INT16_MAX);
}
