// Moves an actor among the walls, the terrain and solid actors, and tells it what it has met.
#include "sim/physics/physics.h"

// A game that moves actors itself, and states no walls, has its own.
void bfi_look_for_walls(bf_fight *f) {
    uint8_t parts = 0;
    FOR_EACH_ACTOR (f, a)
        parts |= a->host;
    bool has_no_walls = !f->encounter->states_walls && has_flag(parts, BF_HOST_POSITION);
    if (has_no_walls != f->world->has_no_walls)
        memset(column_of(f, COLUMN_CLEAR_UNTIL), 0, (size_t)f->world->projectile_count * sizeof(int32_t));
    f->world->has_no_walls = has_no_walls;
}

// Where solids are before anyone moves, so that the order of moving makes no difference.
void bfi_gather_solids(bf_fight *f) {
    if (f->solid_count != NONE)
        return;
    f->solid_count = 0;
    f->has_slants = terrain_of(f)->has_slants;
    list_actors(f);
    for (int32_t i = 0; i < f->solid_actor_count; i++) {
        actor *a = actor_at(f, f->solid_actors[i]);
        if (!bfi_is_solid(f, a))
            continue;
        solid *s = &f->solids[f->solid_count++];
        s->shape = bfi_placed(f, a, &def_of(f, a)->body);
        s->actor = a;
        if (s->shape.kind != BF_SHAPE_BOX)
            continue;
        bfi_box_piece(&s->shape, &s->form, &s->piece);
        f->has_slants |= s->form.plane_count > 0;
    }
    if (f->solid_count <= FEW_SOLIDS)
        return;
    box_index *index = f->solid_index;
    for (index->count = 0; index->count < f->solid_count; index->count++)
        index->boxes[index->count] = box_of_shape(f, &f->solids[index->count].shape, CLEARANCE);
    bfi_sort_boxes(index);
}

// Where a body that starts at `start`, measured from a round solid's axis, ends up. It can slide round, but not in.
static vec3 kept_outside(vec3 start, vec3 motion, fixed touching) {
    bool starts_outside = vec_length_squared(start) >= (uint64_t)(touching * touching);
    fixed least = starts_outside ? touching : vec_length(start), long_step = least / 2 + 1;
    // A long step could come out on the other side, so it stops where it first touches.
    if (vec_length_squared(motion) >= (uint64_t)(long_step * long_step) &&
        (int64_t)start.x * motion.x + (int64_t)start.z * motion.z < 0) {
        int32_t time = bfi_shape_sweep(&(shape){.kind = BF_SHAPE_SPHERE, .center = start}, motion,
                                       &(shape){.kind = BF_SHAPE_SPHERE, .radius = to_coord(least)});
        motion = time == SWEEP_MISS ? motion : vec_scale(motion, time, ONE);
    }
    vec3 end = vec_add(start, motion);
    // Rounding lets a long slide creep inward, so it is put back before it would count as being inside.
    bool has_crept = touching - least == SLACK - 1 || touching - least == SLACK;
    return vec_length_squared(end) < (uint64_t)(least * least) ? vec_with_length(end, has_crept ? touching : least)
                                                               : end;
}

// A capsule or a part of a ring: it goes as far along each axis as it can.
static vec3 kept_clear(const mover *m, const shape *solid_shape, vec3 motion) {
    shape body = {.kind = BF_SHAPE_CYLINDER,
                  .center = m->body.center,
                  .half.y = m->body.half.y,
                  .radius = max32(m->body.half.x, m->body.half.z)};
    // Its top is taken as flat, so its sides are upright.
    body.center.y = solid_shape->center.y;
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
    vec3 start = vec_flat(vec_sub(m->body.center, s->center));
    fixed own = max32(m->body.half.x, m->body.half.z), touching = (fixed)s->radius + own;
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

// A body with no height is level with a solid that stands where it does.
static bool is_level_with(const mover *m, const solid *s) {
    fixed gap = abs64(s->shape.center.y - m->body.center.y) - shape_half_height(&s->shape) - m->body.half.y;
    return s->shape.kind != BF_SHAPE_BOX && s->actor != m->actor && s->actor != m->ignored &&
           (gap < 0 || (gap == 0 && m->body.half.y == 0 && m->body.center.y < s->shape.center.y));
}

// Returns the last that turned the motion aside, or NULL.
static actor *go_round_solids(const mover *m, vec3 *motion) {
    actor *blocker = NULL;
    // Going round one can swing the motion wide, toward the next.
    int32_t near = find_solids(m->fight, m->body.center, reach_of(&m->body, *motion) + 3 * wide_reach(widen(*motion)));
    for (int32_t i = 0; i < near; i++) {
        const solid *s = found_solid(m->fight, i);
        vec3 allowed = is_level_with(m, s) ? allowed_by(m, &s->shape, *motion) : *motion;
        blocker = vec_equal(allowed, *motion) ? blocker : s->actor;
        *motion = allowed;
    }
    return blocker;
}

// Sliding round one solid can lead into the next, in a gap that is too narrow.
static bool has_entered_round_solid(const mover *m, vec3 start) {
    for (int32_t i = 0, near = find_solids(m->fight, m->body.center, reach_of(&m->body, (vec3){0})); i < near; i++) {
        const solid *s = found_solid(m->fight, i);
        if (is_level_with(m, s) && bfi_overlaps_from_above(&s->shape, m->body.center, m->body.half) &&
            !bfi_overlaps_from_above(&s->shape, start, m->body.half))
            return true;
    }
    return false;
}

void bfi_note_contact(bf_fight *f, actor *a, trigger_kind when, actor *with) {
    bool own = when == WHEN_LAND || when == WHEN_WALL;
    if (own || with)
        bfi_raise(f, (trigger){.when = when,
                               .actor = own ? a : with,
                               .other = own ? (with ? with->id : 0) : a->id,
                               .here = a->position});
}

static void lose_speed_to(actor *a, const touch *wall) {
    vec3 normal = wall->normal.y == 0 ? wall->normal : bfi_unit_normal(widen(vec_flat(wall->normal)));
    fixed into = along_normal(normal, widen(a->velocity));
    if (into < 0 || !wall->is_slanted)
        a->velocity = vec_sub(a->velocity, vec_scale(normal, into, NORMAL_ONE));
}

// Whether there is nothing but round solids for it to meet.
static bool is_in_the_open(const mover *m, vec3 motion) {
    const bf_fight *f = m->fight;
    vec3 walls = walls_of(f);
    bool is_open = !terrain_of(f)->has_pieces && f->solid_count <= FEW_SOLIDS && motion.y == 0 &&
                   abs64(m->body.center.x) + abs64(motion.x) + m->body.half.x <= walls.x / 2 &&
                   abs64(m->body.center.z) + abs64(motion.z) + m->body.half.z <= walls.z / 2;
    for (int32_t i = 0; is_open && i < f->solid_count; i++)
        is_open = f->solids[i].shape.kind != BF_SHAPE_BOX;
    return is_open;
}

// Returns the first wall. Among boxes alone it goes one axis at a time, which is exact.
static obstacle move_level(mover *m, vec3 motion, bool *met_slope) {
    vec3 start = m->body.center;
    obstacle wall = {.actor = go_round_solids(m, &motion)};
    wall.touch.whole = wall.actor != NULL;
    if (is_in_the_open(m, motion)) {
        m->body.center = vec_add(m->body.center, motion);
        motion = (vec3){0};
    }
    const vec3 parts[] = {m->fight->has_slants ? motion : (vec3){motion.x, 0, 0},
                          {0, 0, m->fight->has_slants ? 0 : motion.z}};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if ((parts[i].x | parts[i].z) == 0)
            continue;
        obstacle met = bfi_slide_level(m, parts[i], met_slope);
        if (is_met(met) && !m->ignored)
            lose_speed_to(m->actor, &met.touch);
        wall = is_met(wall) ? wall : met;
    }
    if (is_met(wall) && has_entered_round_solid(m, start))
        m->body.center = start;
    return wall;
}

static void move_solidly(mover *m, vec3 motion) {
    bf_fight *f = m->fight;
    actor *a = m->actor;
    bool keeps_to_floor = f->has_slants && has_flag(a->flags, ACTOR_GROUNDED) && motion.y <= 0 && !def_of(f, a)->flies;
    bool on_slope = keeps_to_floor && bfi_footing(m).touch.is_slanted;
    obstacle wall = move_level(m, vec_flat(motion), &on_slope);
    a->position = feet_of(m);
    if (is_met(wall) && !has_flag(a->flags, ACTOR_AT_WALL))
        bfi_note_contact(f, a, WHEN_WALL, wall.actor);
    set_flag(&a->flags, ACTOR_AT_WALL, is_met(wall));
    if (keeps_to_floor)
        bfi_keep_to_slope(m, vec_length(vec_flat(motion)), on_slope);
    obstacle end = motion.y == 0 ? (obstacle){0} : bfi_slide_upright(m, motion.y);
    a->position = feet_of(m);
    a->velocity.y = is_met(end) ? 0 : a->velocity.y;
    if (is_met(end) && motion.y > 0)
        bfi_note_contact(f, a, WHEN_BUMPED, end.actor);
}

// As far as it can go, with no word of what it meets.
void bfi_push(mover *m, vec3 motion) {
    if (motion.y > 0)
        bfi_slide_upright(m, motion.y);
    move_level(m, vec_flat(motion), &(bool){false});
    vec3 fall = {0, min32(motion.y, 0), 0};
    obstacle below = bfi_first_obstacle(m, fall);
    m->body.center = vec_add(m->body.center, motion_until(fall, &below.touch));
    m->actor->position = feet_of(m);
}

// Without `is_news` it has only just been put there, and has not landed.
void bfi_find_footing(const mover *m, bool is_news) {
    bf_fight *f = m->fight;
    actor *a = m->actor;
    bool passes = def_of(f, a)->ghost, was_grounded = has_flag(a->flags, ACTOR_GROUNDED);
    obstacle below = passes || a->velocity.y > 0 ? (obstacle){0} : bfi_footing(m);
    bool grounded = passes ? a->velocity.y <= 0 && a->position.y <= 0 : is_met(below);
    if (is_news && grounded && !was_grounded)
        bfi_note_contact(f, a, WHEN_LAND, below.actor);
    if (is_news && below.actor && below.actor->id != a->standing_on)
        bfi_note_contact(f, a, WHEN_STOOD_ON, below.actor);
    a->standing_on = below.actor && (is_news || !def_of(f, a)->gravity) ? below.actor->id : 0;
    set_flag(&a->flags, ACTOR_GROUNDED, grounded);
    if (grounded) {
        end_flight(a);
        a->velocity.y = a->lifted_from = a->fall_speed = a->pull_left = 0;
    } else if (is_news && was_grounded && !passes && !intent_of(f, a)->scripted && a->velocity.y == 0) {
        // It has walked off a ledge, or its floor has gone.
        a->lifted_from = bfi_lift(f, a, COORD_MAX) != 0;
        bfi_let_fall(f, a);
    }
}

void bfi_move_among_solids(bf_fight *f, actor *a, vec3 motion) {
    bfi_gather_solids(f);
    mover m = bfi_mover(f, a);
    if (def_of(f, a)->ghost || intent_of(f, a)->scripted) {
        m.body.center = vec_add(m.body.center, motion);
        a->position = vec_add(a->position, motion);
    } else {
        move_solidly(&m, motion);
    }
    bfi_find_footing(&m, true);
    if (terrain_of(f)->has_no_floor && a->position.y < 0)
        bfi_check_for_fall(f, a);
}

// How far a point is from a solid actor, at least. One that has moved on this tick also counts where it was.
static int64_t room_beside(const bf_fight *f, const actor *other, vec3 from) {
    const actor_def *def = def_of(f, other);
    if (!def->body.constant || def->attached || def->trails || has_flag(other->flags, ACTOR_HAS_STATUS))
        return 0;
    int64_t x = abs64(from.x - other->position.x), z = abs64(from.z - other->position.z);
    // An octagon fits a round body better than a square does.
    int64_t apart = max64(max64(x, z), def->walks_plainly ? (x + z) * 45 / 64 : 0);
    return apart - def->extent.x - abs64(other->position.x - other->previous.x) -
           abs64(other->position.z - other->previous.z);
}

// The body is taken a step wider, since a step goes one axis at a time.
static int32_t clear_of_terrain(const bf_fight *f, const actor *a, vec3 motion, int32_t steps) {
    enum { FARTHEST_LOOK = 32 };
    const actor_def *def = def_of(f, a);
    coord wide = to_coord(def->extent.x + abs64(motion.x) + abs64(motion.z) + 2 * (fixed)SKIN);
    probe body = {.center = vec_add(a->position, def->body.folded.center),
                  .half = {wide, def->extent.y, wide},
                  .off = f->world->terrain_off};
    touch first = {0};
    if (bfi_solid_around(terrain_of(f), &body).form)
        return 0;
    steps = min32(steps, f->moving ? 1 : FARTHEST_LOOK);
    bfi_meet_terrain(terrain_of(f), &body, vec_scale(motion, steps, 1), &first);
    return first.whole == 0 ? steps : (int32_t)(steps * first.part / first.whole);
}

// How many such steps an actor that walks plainly can take along the floor, and be sure to meet nothing.
int32_t bfi_clear_steps(bf_fight *f, const actor *a, vec3 motion) {
    const bf_encounter *e = f->encounter;
    if (a->position.y != 0 || !has_flag(a->flags, ACTOR_GROUNDED) || e->terrain.has_no_floor)
        return 0;
    int64_t room = min64(walls_of(f).x / 2 - abs64(a->position.x), walls_of(f).z / 2 - abs64(a->position.z));
    list_actors(f);
    if (f->solid_actor_count > FEW_TO_INDEX)
        return 0;
    for (const slot *next = f->solid_actors; next < f->solid_actors + f->solid_actor_count; next++)
        room = min64(room, room_beside(f, actor_at(f, *next), a->position));
    room -= def_of(f, a)->extent.x + 2;
    uint32_t stride = (uint32_t)(abs64(motion.x) + abs64(motion.z));
    int32_t steps = room <= 0 ? 0 : stride == 0 ? INT16_MAX : (int32_t)min64((uint32_t)room / stride, INT16_MAX);
    return e->terrain.has_pieces && steps > 0 ? clear_of_terrain(f, a, motion, steps) : steps;
}
