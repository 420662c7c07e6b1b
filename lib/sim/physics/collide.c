// Moves a body until it meets a wall, the terrain or a solid box, and lets it slide. Nothing here changes the fight.
#include "sim/physics/physics.h"

enum { MOST_SLIDES = 8 };

mover bfi_mover(bf_fight *f, actor *a) {
    const actor_def *def = def_of(f, a);
    if (def->is_round && !may_be_scaled(f, a))
        return (mover){.fight = f,
                       .actor = a,
                       .body = {vec_add(a->position, def->body.folded.center), def->extent,
                                is_circular(&def->body.folded), .off = f->world->terrain_off},
                       .offset = def->body.folded.center};
    shape body = bfi_placed(f, a, &def->body);
    return (mover){.fight = f,
                   .actor = a,
                   .body = {body.center, bfi_shape_extent(&body), is_circular(&body), .off = f->world->terrain_off},
                   .offset = vec_sub(body.center, a->position)};
}

static inline void meet_edge(coord place, coord half, fixed wanted, fixed edge, vec3 axis, touch *first) {
    coord way = wanted < 0 ? -1 : 1, facing = -way * NORMAL_ONE;
    fixed room = max64(edge - (fixed)way * place - half, 0);
    if (room < abs64(wanted) && comes_sooner(room, abs64(wanted), first))
        *first = (touch){room, abs64(wanted), .normal = {axis.x * facing, axis.y * facing, axis.z * facing}};
}

// Something round is as flat as a box at its top and bottom. Its sides are solids.c's.
static bool meet_solid(const solid *s, const probe *body, vec3 motion, touch *first) {
    if (s->shape.kind == BF_SHAPE_BOX)
        return bfi_meet_piece(&s->piece, body, motion, first);
    if ((motion.x | motion.z) != 0 || !bfi_overlaps_from_above(&s->shape, body->center, body->half))
        return false;
    coord half = shape_half_height(&s->shape);
    form slab = {.size = {2 * COORD_MAX, 2 * half, 2 * COORD_MAX}};
    return bfi_meet_piece(&(piece){{-COORD_MAX, to_coord((fixed)s->shape.center.y - half), -COORD_MAX}, &slab}, body,
                          motion, first);
}

obstacle bfi_first_obstacle(const mover *m, vec3 motion) {
    const bf_fight *f = m->fight;
    obstacle first = {0};
    if (motion.x != 0)
        meet_edge(m->body.center.x, m->body.half.x, motion.x, walls_of(f).x / 2, (vec3){1, 0, 0}, &first.touch);
    if (motion.z != 0)
        meet_edge(m->body.center.z, m->body.half.z, motion.z, walls_of(f).z / 2, (vec3){0, 0, 1}, &first.touch);
    if (motion.y < 0 && !terrain_of(f)->has_no_floor)
        meet_edge(m->body.center.y, m->body.half.y, motion.y, 0, (vec3){0, 1, 0}, &first.touch);
    if (is_met(first) && first.touch.part == 0)
        return first;
    if (terrain_of(f)->has_pieces)
        bfi_meet_terrain(terrain_of(f), &m->body, motion, &first.touch);
    int32_t near = m->ignores_actors ? 0 : find_solids(f, m->body.center, reach_of(&m->body, motion));
    for (int32_t i = 0; i < near; i++) {
        const solid *s = found_solid(f, i);
        if (s->actor != m->actor && s->actor != m->ignored && meet_solid(s, &m->body, motion, &first.touch))
            first.actor = s->actor;
    }
    return first;
}

// Leaves in `motion` what is left of it.
static obstacle advance(mover *m, vec3 *motion) {
    obstacle met = bfi_first_obstacle(m, *motion);
    vec3 gone = motion_until(*motion, &met.touch);
    m->body.center = vec_add(m->body.center, gone);
    *motion = vec_sub(*motion, gone);
    return met;
}

// A hair away from a slanted face, so that it does not meet it again at once.
static vec3 along_face(vec3 motion, vec3 normal, bool is_slanted) {
    return vec_sub(motion, vec_scale(normal, along_normal(normal, widen(motion)) - (is_slanted ? 2 : 0), NORMAL_ONE));
}

// It keeps its speed across the floor on a slope, and slides along a wall.
obstacle bfi_slide_level(mover *m, vec3 motion, bool *met_slope) {
    obstacle wall = {0};
    vec3 left = motion;
    for (int slides = 0; slides < MOST_SLIDES && !vec_is_zero(vec_flat(left)); slides++) {
        obstacle met = advance(m, &left);
        vec3 normal = met.touch.normal;
        if (!is_met(met))
            break;
        if (is_walkable(normal)) {
            *met_slope = true;
            left.y = to_coord(2 - bfi_mul_div(along_normal(normal, widen(vec_flat(left))), NORMAL_ONE, normal.y));
            continue;
        }
        wall = is_met(wall) ? wall : met;
        if (vec_is_zero(vec_flat(normal)) || (normal.y != 0 && is_side_view(m->fight)))
            break;
        left = along_face(vec_flat(left), normal.y == 0 ? normal : bfi_unit_normal(widen(vec_flat(normal))),
                          met.touch.is_slanted);
        if ((int64_t)left.x * motion.x + (int64_t)left.z * motion.z <= 0)
            break;
    }
    return wall;
}

// Returns what stopped it. It slides down what is too steep to stand on.
obstacle bfi_slide_upright(mover *m, coord motion) {
    // A fall reaches a little further than it goes, so that rounding does not put its landing off by a tick.
    vec3 left = {0, motion < 0 ? to_coord((fixed)motion + motion / 16) : motion, 0};
    obstacle met = motion == 0 ? (obstacle){0} : bfi_first_obstacle(m, left);
    vec3 gone = is_met(met) ? motion_until(left, &met.touch) : (vec3){0, motion, 0};
    m->body.center = vec_add(m->body.center, gone);
    if (!is_met(met) || motion > 0 || is_walkable(met.touch.normal))
        return met;
    left = along_face(vec_sub(left, gone), met.touch.normal, true);
    return advance(m, &left);
}

obstacle bfi_footing(const mover *m) {
    obstacle below = bfi_first_obstacle(m, (vec3){0, m->fight->has_slants ? -4 * SKIN : -1, 0});
    bool stands = is_walkable(below.touch.normal) && (below.touch.part == 0 || below.touch.is_slanted);
    return stands ? below : (obstacle){0};
}

// After a step of this length, it follows a slope down and does not leave it. True if it has moved.
bool bfi_keep_to_slope(mover *m, fixed stride, bool was_on_slope) {
    vec3 fall = {0, to_coord(-stride - stride * 9 / 16 - 4 * (fixed)SKIN), 0};
    obstacle below = bfi_first_obstacle(m, fall);
    if (!is_walkable(below.touch.normal) || !(was_on_slope || below.touch.is_slanted))
        return false;
    m->body.center = vec_add(m->body.center, motion_until(fall, &below.touch));
    return true;
}
