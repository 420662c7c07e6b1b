#include "model/terrain.h"

enum { BOX_FACES = 6, MOST_FACES = BOX_FACES + MOST_CORNERS + 1 };

static const vec3 box_normals[BOX_FACES] = {{-NORMAL_ONE, 0, 0}, {NORMAL_ONE, 0, 0},  {0, 0, -NORMAL_ONE},
                                            {0, 0, NORMAL_ONE},  {0, -NORMAL_ONE, 0}, {0, NORMAL_ONE, 0}};

vec3 bfi_unit_normal(wide_vec way) {
    return narrow(wide_along(direction_of(way), NORMAL_ONE));
}

void bfi_box_piece(const shape *box, form *into, piece *made) {
    vec3 half = bfi_shape_extent(box);
    *into = (form){.size = {2 * half.x, 2 * half.y, 2 * half.z}};
    *made = (piece){vec_sub(box->center, half), into};
    for (int32_t side = 0; !box->upright && box->facing % DEGREES(90) != 0 && side < MOST_CORNERS; side++) {
        vec3 normal = vec_along((fixed)box->facing + (fixed)side * DEGREES(90), NORMAL_ONE);
        into->planes[into->plane_count++] =
            (plane){normal, along_normal(normal, widen(half)) + (side % 2 == 0 ? box->half.z : box->half.x)};
    }
}

static vec3 normal_of(const form *f, int32_t face) {
    return face < BOX_FACES ? box_normals[face] : f->planes[face - BOX_FACES].normal;
}

// How far the body is in front of each face. A point is given a hair's width, or it would slip along every seam.
static int32_t measure_gaps(const piece *p, const probe *body, fixed gaps[MOST_FACES]) {
    const form *f = p->form;
    wide_vec at = wide_sub(widen(body->center), widen(p->low));
    vec3 half = {max32(body->half.x, 1), body->half.y, max32(body->half.z, 1)};
    gaps[0] = -at.x - half.x;
    gaps[1] = at.x - f->size.x - half.x;
    gaps[2] = -at.z - half.z;
    gaps[3] = at.z - f->size.z - half.z;
    gaps[4] = -at.y - max32(half.y, 1);
    gaps[5] = at.y - f->size.y - half.y;
    for (int32_t i = 0; i < f->plane_count; i++) {
        vec3 n = f->planes[i].normal;
        int64_t across =
            body->is_round ? length_of(n.x, n.z) * max32(half.x, half.z) : abs64(n.x) * half.x + abs64(n.z) * half.z;
        gaps[BOX_FACES + i] =
            along_normal(n, at) - f->planes[i].offset - divide_rounded(across + abs64(n.y) * half.y, NORMAL_ONE);
    }
    return BOX_FACES + f->plane_count;
}

bool bfi_meet_piece(const piece *p, const probe *body, vec3 motion, touch *first) {
    fixed gaps[MOST_FACES];
    const fixed box_changes[BOX_FACES] = {-motion.x, motion.x, -motion.z, motion.z, -motion.y, motion.y};
    touch enters = {0}, ranked = {0}, leaves = {0};
    for (int32_t face = 0, count = measure_gaps(p, body, gaps); face < count; face++) {
        bool is_slanted = face >= BOX_FACES;
        fixed before = gaps[face], skin = is_slanted ? SKIN : 0;
        fixed after = before + (is_slanted ? along_normal(normal_of(p->form, face), widen(motion)) : box_changes[face]);
        if (before >= 0 && after >= min64(before, skin / 2))
            return false;
        // Where a slope meets its box, it is the slope that is met.
        if (before >= 0 && !(ranked.whole != 0 && comes_sooner(before + skin, before - after, &ranked))) {
            ranked = (touch){.part = before + skin, .whole = before - after};
            enters = (touch){max64(before - skin, 0), before - after, normal_of(p->form, face), is_slanted, false};
        } else if (before < 0 && after >= 0 && comes_sooner(-before, after - before, &leaves)) {
            leaves = (touch){.part = -before, .whole = after - before};
        }
    }
    enters.is_platform = p->form->kind == BF_TERRAIN_PLATFORM;
    if (enters.whole == 0 || !comes_sooner(enters.part, enters.whole, &leaves) ||
        (enters.is_platform && enters.normal.y <= 0) || !comes_sooner(enters.part, enters.whole, first))
        return false;
    *first = enters;
    return true;
}

bool bfi_is_inside_piece(const piece *p, const probe *body) {
    fixed gaps[MOST_FACES];
    for (int32_t face = 0, count = measure_gaps(p, body, gaps); face < count; face++) {
        if (gaps[face] >= 0)
            return false;
    }
    return true;
}

fixed bfi_way_out_of_piece(const piece *p, const probe *body, vec3 way) {
    fixed gaps[MOST_FACES], shortest = 2 * (fixed)COORD_MAX;
    for (int32_t face = 0, count = measure_gaps(p, body, gaps); face < count; face++) {
        fixed rate = along_normal(normal_of(p->form, face), widen(way));
        fixed spare = face >= BOX_FACES || rate != NORMAL_ONE ? SKIN : 0;
        if (rate > NORMAL_ONE / 1024)
            shortest = min64(shortest, bfi_mul_div(spare - gaps[face], NORMAL_ONE, rate));
    }
    return shortest;
}

vec3 bfi_nearest_face(const piece *p, const probe *body) {
    fixed gaps[MOST_FACES];
    int32_t nearest = 0;
    for (int32_t face = 1, count = measure_gaps(p, body, gaps); face < count; face++)
        nearest = gaps[face] > gaps[nearest] ? face : nearest;
    return normal_of(p->form, nearest);
}

typedef struct square_range {
    int32_t first_u, last_u, first_w, last_w;
} square_range;

static square_range squares_in(const terrain *t, const lattice *l, vec3 low, vec3 high) {
    fixed low_w = t->is_side_view ? low.y : low.z, high_w = t->is_side_view ? high.y : high.z;
    return (square_range){square_of((fixed)low.x - l->least_u, l->side, l->columns),
                          square_of((fixed)high.x - l->least_u, l->side, l->columns),
                          square_of(low_w - l->least_w, l->side, l->rows),
                          square_of(high_w - l->least_w, l->side, l->rows)};
}

static bool visit_tiles(const terrain *t, vec3 low, vec3 high, piece_visitor *visit, void *user) {
    const lattice *g = &t->grid;
    square_range r = squares_in(t, g, low, high);
    for (int32_t row = r.first_w; row <= r.last_w; row++) {
        for (int32_t column = r.first_u; column <= r.last_u; column++) {
            const form *f = t->legend[t->tiles[(size_t)row * (size_t)g->columns + (size_t)column]];
            coord u = g->least_u + column * g->side, w = g->least_w + row * g->side;
            if (f && !visit(&(piece){vec_add(t->is_side_view ? (vec3){u, w, 0} : (vec3){u, 0, w}, f->inset), f}, user))
                return false;
        }
    }
    return true;
}

void bfi_visit_terrain(const terrain *t, vec3 low, vec3 high, piece_visitor *visit, void *user) {
    if ((t->tiles && !visit_tiles(t, low, high, visit, user)) || t->shape_count == 0)
        return;
    square_range r = squares_in(t, &t->index, low, high);
    for (int32_t row = r.first_w; row <= r.last_w; row++) {
        const int32_t *starts = t->starts + (size_t)row * (size_t)t->index.columns;
        for (int32_t i = starts[r.first_u]; i < starts[r.last_u + 1]; i++) {
            if (!visit(&t->shapes[t->listed[i]], user))
                return;
        }
    }
}

typedef struct inquiry {
    const probe *body;
    vec3 motion;
    touch *first;
    piece found;
    uint64_t tags;
    fixed gap;
} inquiry;

static void visit_around(const terrain *t, inquiry *q, vec3 from, vec3 to, piece_visitor *visit) {
    vec3 margin = vec_add(q->body->half, (vec3){2 * SKIN, 2 * SKIN, 2 * SKIN});
    vec3 low = {min32(from.x, to.x), min32(from.y, to.y), min32(from.z, to.z)};
    vec3 high = {max32(from.x, to.x), max32(from.y, to.y), max32(from.z, to.z)};
    bfi_visit_terrain(t, vec_sub(low, margin), vec_add(high, margin), visit, q);
}

static bool meet(const piece *p, void *user) {
    inquiry *q = user;
    bool holds =
        p->form->kind == BF_TERRAIN_SOLID || (p->form->kind == BF_TERRAIN_PLATFORM && !q->body->passes_platforms);
    if (holds && !(p->form->tags & q->body->off))
        bfi_meet_piece(p, q->body, q->motion, q->first);
    return true;
}

// A long motion is taken a stretch at a time, so that it looks only at the squares along its way.
void bfi_meet_terrain(const terrain *t, const probe *body, vec3 motion, touch *first) {
    if (!t->has_pieces)
        return;
    inquiry q = {.body = body, .motion = motion, .first = first};
    fixed side = t->tiles ? t->grid.side : t->index.side,
          stretch = max64(2 * max64(side, max32(body->half.x, body->half.y)), 1);
    int64_t count = max64(abs64(motion.x), abs64(t->is_side_view ? motion.y : motion.z)) / stretch + 1;
    vec3 from = body->center;
    for (int64_t done = 0; done < count && comes_sooner(done, count, first); done++) {
        vec3 to = vec_add(body->center, vec_scale(motion, done + 1, count));
        visit_around(t, &q, from, to, meet);
        from = to;
    }
}

static bool find_solid(const piece *p, void *user) {
    inquiry *q = user;
    if (p->form->kind == BF_TERRAIN_SOLID && !(p->form->tags & q->body->off) && bfi_is_inside_piece(p, q->body))
        q->found = *p;
    return !q->found.form;
}

piece bfi_solid_around(const terrain *t, const probe *body) {
    inquiry q = {.body = body};
    visit_around(t, &q, body->center, body->center, find_solid);
    return q.found;
}

static bool gather_tags(const piece *p, void *user) {
    inquiry *q = user;
    if ((p->form->tags & ~q->tags) && !(p->form->tags & q->body->off) && bfi_is_inside_piece(p, q->body))
        q->tags |= p->form->tags;
    return true;
}

uint64_t bfi_tags_around(const terrain *t, const probe *body) {
    inquiry q = {.body = body};
    visit_around(t, &q, body->center, body->center, gather_tags);
    return q.tags;
}

static bool measure_gap(const piece *p, void *user) {
    inquiry *q = user;
    if ((p->form->kind != BF_TERRAIN_SOLID && p->form->kind != BF_TERRAIN_PLATFORM) || p->form->tags & q->body->off)
        return true;
    fixed x = (fixed)q->body->center.x - p->low.x, y = (fixed)q->body->center.y - p->low.y,
          z = (fixed)q->body->center.z - p->low.z;
    vec3 size = p->form->size;
    q->gap = min64(q->gap, max64(max64(-x, x - size.x), max64(max64(-y, y - size.y), max64(-z, z - size.z))));
    return q->gap > 0;
}

fixed bfi_gap_to_terrain(const terrain *t, uint64_t off, vec3 point, coord most) {
    inquiry q = {.body = &(probe){.center = point, .half = {most, most, most}, .off = off}, .gap = most};
    visit_around(t, &q, point, point, measure_gap);
    return q.gap;
}

coord bfi_floor_under(const terrain *t, uint64_t off, vec3 point) {
    enum { DEEPEST_BURIAL = 64 }; // pieces
    probe p = {.center = {point.x, max32(point.y, 0), point.z}, .off = off};
    for (int32_t passed = 0; passed < DEEPEST_BURIAL; passed++) {
        piece around = bfi_solid_around(t, &p);
        // From above, a wall is no floor.
        if (!around.form || !(t->is_side_view || around.form->is_floor))
            break;
        p.center.y = to_coord(p.center.y + bfi_way_out_of_piece(&around, &p, (vec3){0, NORMAL_ONE, 0}));
    }
    touch below = {0};
    vec3 fall = {0, -p.center.y, 0};
    bfi_meet_terrain(t, &p, fall, &below);
    return p.center.y + motion_until(fall, &below).y;
}
