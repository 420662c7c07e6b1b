// Makes pieces of terrain from outlines in the plane of the view.
#include "compile/compiler.h"

enum { MOST_POLYGON_CORNERS = 1000 };

// Above 0 if the way from `a` through `b` to `c` turns anticlockwise.
static int turn_of(corner a, corner b, corner c) {
    int64_t left = ((int64_t)b.u - a.u) * ((int64_t)c.w - a.w), right = ((int64_t)b.w - a.w) * ((int64_t)c.u - a.u);
    return (left > right) - (left < right);
}

static bool is_same_corner(corner a, corner b) {
    return a.u == b.u && a.w == b.w;
}

// A corner that is given twice running counts once.
corner *bfi_read_corners(compiler *c, const node *list, int32_t least) {
    corner *corners = NULL;
    int32_t errors = c->shop->report.attempts;
    if (!bfi_expect(c, list, NODE_LIST, "a list of points, such as [[0, 0], [4, 0], [4, 2]]"))
        return NULL;
    for (int32_t i = 0; i < list->count; i++) {
        const node *n = item_at(list, i);
        if (n->kind != NODE_LIST || n->count != 2)
            FAIL(c, BF_PROBLEM_TYPE, n->at, "expected a point of two numbers");
        vec3 point = n->kind == NODE_LIST && n->count == 2 ? bfi_read_fixed_point(c, n, KEY_POINT) : (vec3){0};
        corner next = {point.x, c->out->view == BF_VIEW_SIDE ? point.y : point.z};
        if (LENGTH(corners) == 0 || !is_same_corner(next, corners[LENGTH(corners) - 1]))
            PUSH(corners, next);
    }
    if (least > 2 && LENGTH(corners) > 1 && is_same_corner(corners[0], corners[LENGTH(corners) - 1]))
        (void)stbds_arrpop(corners);
    if (LENGTH(corners) < least && c->shop->report.attempts == errors)
        FAIL(c, BF_PROBLEM_VALUE, list->at, "this needs at least %d different points", least);
    return c->shop->report.attempts == errors && !has_ended(c->shop) ? corners : NULL;
}

bool bfi_is_convex(const corner *corners, int32_t count) {
    int least = 0, most = 0;
    for (int32_t i = 0; i < count; i++) {
        int turn = turn_of(corners[i], corners[(i + 1) % count], corners[(i + 2) % count]);
        least = min32(least, turn);
        most = max32(most, turn);
    }
    return most - least == 1;
}

void bfi_check_piece(compiler *c, const node *n, const piece_def *def) {
    fixed height = bfi_fixed_number(c, node_get(n, "height"), def->height),
          low = bfi_fixed_number(c, node_get(n, "low"), def->low);
    bfi_fixed_number(c, node_get(n, "ramp"), def->ramp);
    if (c->out->view == BF_VIEW_SIDE && (def->height || def->ramp || def->low))
        FAIL(c, BF_PROBLEM_VALUE, n->at,
             "'height', 'ramp' and 'low' are for the view from above; from the side, draw the outline");
    else if ((def->ramp && !def->height) || (def->low && !def->ramp))
        FAIL(c, BF_PROBLEM_MISSING_KEY, n->at, "a ramp needs 'ramp' and 'height', and only a ramp has a 'low'");
    else if (def->height && (height <= low || height > 16000 * ONE))
        FAIL(c, BF_PROBLEM_VALUE, node_get(n, "height")->at, "'height' must be above %s, and at most 16000",
             def->low ? "'low'" : "0");
}

static vec3 in_view(const compiler *c, corner at) {
    return c->out->view == BF_VIEW_SIDE ? (vec3){at.u, at.w, 0} : (vec3){at.u, 0, at.w};
}

// An edge that lies along an axis is a face of the box already.
static void add_edges(const compiler *c, form *f, const corner *corners, corner least) {
    int32_t count = f->corner_count;
    int way = 0;
    for (int32_t i = 0; i < count && way == 0; i++)
        way = turn_of(corners[i], corners[(i + 1) % count], corners[(i + 2) % count]);
    for (int32_t i = 0; i < count; i++) {
        corner from = corners[i], to = corners[(i + 1) % count];
        vec3 out =
            in_view(c, way < 0 ? (corner){from.w - to.w, to.u - from.u} : (corner){to.w - from.w, from.u - to.u});
        if (from.u == to.u || from.w == to.w)
            continue;
        vec3 normal = bfi_unit_normal(widen(out));
        f->planes[f->plane_count++] =
            (plane){normal, along_normal(normal, widen(in_view(c, (corner){from.u - least.u, from.w - least.w})))};
    }
}

// The ramp runs over the whole outline, of which this piece may be a part.
static void add_ramp(const piece_def *def, const piece *made, form *f, const corner *whole, int32_t whole_count) {
    vec3 way = vec_along(fixed_in(def->ramp->constant), NORMAL_ONE);
    fixed first = FIXED_MAX, last = -FIXED_MAX, low = def->low ? fixed_in(def->low->constant) : 0,
          rise = f->size.y - low;
    for (int32_t i = 0; i < whole_count; i++) {
        fixed along =
            along_normal(way, (wide_vec){(fixed)whole[i].u - made->low.x, 0, (fixed)whole[i].w - made->low.z});
        first = min64(first, along);
        last = max64(last, along);
    }
    vec3 slope = bfi_unit_normal((wide_vec){0, max64(last - first, 1), -rise});
    vec3 normal = {(coord)bfi_mul_div(way.x, slope.z, NORMAL_ONE), slope.y,
                   (coord)bfi_mul_div(way.z, slope.z, NORMAL_ONE)};
    f->planes[f->plane_count++] = (plane){normal, along_normal(slope, (wide_vec){0, low, first})};
    for (vec3 *top = f->corners; top < f->corners + f->corner_count; top++)
        top->y = to_coord(low + bfi_mul_div(rise, along_normal(way, widen(*top)) - first, last - first));
}

// From two to four corners of a convex outline.
piece bfi_make_piece(compiler *c, const piece_def *def, const corner *corners, int32_t count, const corner *whole,
                     int32_t whole_count) {
    terrain *t = &c->out->terrain;
    corner least = corners[0], most = corners[0];
    for (int32_t i = 1; i < count; i++) {
        least = (corner){min32(least.u, corners[i].u), min32(least.w, corners[i].w)};
        most = (corner){max32(most.u, corners[i].u), max32(most.w, corners[i].w)};
    }
    form *f = KEEP(c, form, 1);
    piece made = {in_view(c, least), f};
    if (!f)
        return made;
    *f = (form){.size = in_view(c, (corner){most.u - least.u, most.w - least.w}),
                .kind = def->kind <= BF_TERRAIN_REGION ? (bf_terrain_kind)def->kind : BF_TERRAIN_SOLID,
                .is_floor = def->height != NULL,
                .corner_count = count,
                .tags = def->tags};
    if (t->is_side_view) {
        made.low.z = -COORD_MAX;
        f->size.z = 2 * COORD_MAX;
    } else {
        f->size.y = def->height ? to_coord(fixed_in(def->height->constant)) : c->out->arena_size.y;
    }
    for (int32_t i = 0; i < count; i++) {
        f->corners[i] = in_view(c, (corner){corners[i].u - least.u, corners[i].w - least.w});
        f->corners[i].y = t->is_side_view ? f->corners[i].y : f->size.y;
    }
    add_edges(c, f, corners, least);
    if (def->ramp && !t->is_side_view)
        add_ramp(def, &made, f, whole, whole_count);
    t->has_slants |= f->plane_count > 0 && f->kind != BF_TERRAIN_REGION;
    t->tags |= f->tags;
    return made;
}

static bool is_between(corner a, corner b, corner p) {
    return p.u >= min32(a.u, b.u) && p.u <= max32(a.u, b.u) && p.w >= min32(a.w, b.w) && p.w <= max32(a.w, b.w);
}

static bool edges_meet(corner a, corner b, corner p, corner q) {
    int p_side = turn_of(a, b, p), q_side = turn_of(a, b, q), a_side = turn_of(p, q, a), b_side = turn_of(p, q, b);
    return (p_side * q_side < 0 && a_side * b_side < 0) || (p_side == 0 && is_between(a, b, p)) ||
           (q_side == 0 && is_between(a, b, q)) || (a_side == 0 && is_between(p, q, a)) ||
           (b_side == 0 && is_between(p, q, b));
}

static bool crosses_itself(compiler *c, const node *n, const corner *corners, int32_t count) {
    for (int32_t i = 0; i < count && bfi_spend(c->shop, count / 16); i++) {
        for (int32_t k = i + 2; k < count - (i == 0); k++) {
            if (!edges_meet(corners[i], corners[i + 1], corners[k], corners[(k + 1) % count]))
                continue;
            FAIL(c, BF_PROBLEM_VALUE, item_at(n, i)->at,
                 "this polygon crosses itself: the edge from this corner meets the one from corner %d", k + 1);
            return true;
        }
    }
    return false;
}

static bool is_ear(const corner *corners, int32_t count, int32_t tip, int way) {
    corner a = corners[(tip + count - 1) % count], b = corners[tip], c = corners[(tip + 1) % count];
    bool is_clear = turn_of(a, b, c) != -way;
    for (int32_t i = 2; i < count - 1 && is_clear && turn_of(a, b, c) != 0; i++) {
        corner p = corners[(tip + i) % count];
        is_clear = turn_of(a, b, p) == -way || turn_of(b, c, p) == -way || turn_of(c, a, p) == -way;
    }
    return is_clear;
}

// The lowest of its leftmost corners turns the way that the whole outline goes round.
static int way_round(const corner *corners, int32_t count) {
    int32_t first = 0;
    for (int32_t i = 1; i < count; i++) {
        if (corners[i].u < corners[first].u || (corners[i].u == corners[first].u && corners[i].w < corners[first].w))
            first = i;
    }
    return turn_of(corners[(first + count - 1) % count], corners[first], corners[(first + 1) % count]);
}

// Cuts triangles off it, one corner at a time.
void bfi_cut_polygon(compiler *c, const node *n, const piece_def *def, piece **into) {
    const corner *whole = bfi_read_corners(c, n, 3);
    int32_t count = LENGTH(whole);
    if (count > MOST_POLYGON_CORNERS)
        FAIL(c, BF_PROBLEM_LIMIT, n->at, "a polygon can have at most %d corners; split it", MOST_POLYGON_CORNERS);
    if (!whole || count > MOST_POLYGON_CORNERS || crosses_itself(c, n, whole, count))
        return;
    int way = way_round(whole, count);
    corner *left = bfi_region_copy(&c->shop->scratch, whole, (size_t)count, sizeof *whole);
    if (!left)
        return;
    for (int32_t tip = 0, tried = 0; way != 0 && tried < count && (count > MOST_CORNERS || !bfi_is_convex(left, count));
         tip = tip < count ? tip : 0) {
        if (!bfi_spend(c->shop, count / 16))
            return;
        if (!is_ear(left, count, tip, way)) {
            tip++, tried++;
            continue;
        }
        const corner ear[] = {left[(tip + count - 1) % count], left[tip], left[(tip + 1) % count]};
        if (turn_of(ear[0], ear[1], ear[2]) != 0)
            PUSH(*into, bfi_make_piece(c, def, ear, COUNT_OF(ear), whole, LENGTH(whole)));
        memmove(left + tip, left + tip + 1, (size_t)(--count - tip) * sizeof *left);
        tried = count < 3 ? count : 0;
    }
    if (way == 0 || count > MOST_CORNERS)
        FAIL(c, BF_PROBLEM_VALUE, n->at, "this polygon has no inside; for a wall with no thickness, write a 'line'");
    else if (count >= 3)
        PUSH(*into, bfi_make_piece(c, def, left, count, whole, LENGTH(whole)));
}
