#include "base/geometry.h"

// The floor plan of a shape's inner box.
typedef struct rectangle {
    vec3 center;
    rotation turned;
    coord half_x, half_z;
} rectangle;

shape bfi_shape_place(const shape *local, vec3 position, coord facing, fixed scale) {
    shape s = *local;
    if (scale != ONE) {
        s.center = vec_scale(s.center, scale, ONE);
        s.half = vec_scale(s.half, scale, ONE);
        s.radius = to_coord(fixed_mul(s.radius, scale));
        s.inner_radius = to_coord(fixed_mul(s.inner_radius, scale));
    }
    if (s.center.x != 0 || s.center.z != 0)
        s.center = vec_rotate(s.center, bfi_rotation(facing));
    s.center = vec_add(s.center, position);
    // Seen from the side, turning round is a mirror.
    if (s.upright && facing > DEGREES(180)) {
        s.facing = -s.facing;
        s.arc_from = -s.arc_from;
        s.arc_to = -s.arc_to;
    }
    s.facing = wrap_degrees((fixed)s.facing + facing);
    return s;
}

static bool is_point(const shape *s) {
    return s->half.x == 0 && s->half.z == 0;
}

shape bfi_shape_aim(const shape *s, vec3 motion, bool side_view) {
    shape local = *s;
    if (is_point(s) && s->kind != BF_SHAPE_SECTOR)
        return local;
    local.center = (vec3){0};
    local.upright = s->upright || (side_view && s->kind == BF_SHAPE_CAPSULE);
    return bfi_shape_place(&local, s->center, bfi_heading(motion.x, local.upright ? motion.y : motion.z), ONE);
}

static rectangle floor_plan(const shape *s) {
    return (rectangle){s->center, bfi_rotation(is_point(s) ? 0 : s->facing), s->half.x, s->half.z};
}

static vec3 rectangle_extent(const rectangle *r) {
    ratio sin = (ratio)abs64(r->turned.sin), cos = (ratio)abs64(r->turned.cos);
    return (vec3){to_coord(coord_scale(r->half_x, cos) + coord_scale(r->half_z, sin)), 0,
                  to_coord(coord_scale(r->half_x, sin) + coord_scale(r->half_z, cos))};
}

vec3 bfi_shape_extent(const shape *s) {
    vec3 padding = {s->radius, shape_half_height(s), s->radius};
    if (s->upright)
        return (vec3){padding.y, padding.y, padding.y};
    if (is_point(s))
        return padding;
    rectangle plan = floor_plan(s);
    return vec_add(rectangle_extent(&plan), padding);
}

vec3 bfi_tight_extent(const shape *s) {
    if (!s->upright)
        return bfi_shape_extent(s);
    rectangle plan = floor_plan(s);
    vec3 half = vec_add(rectangle_extent(&plan), (vec3){s->radius, 0, s->radius});
    return (vec3){half.x, half.z, shape_half_height(s)};
}

static vec3 corner(const rectangle *r, int index) {
    vec3 local = {index & 1 ? r->half_x : -r->half_x, 0, index & 2 ? r->half_z : -r->half_z};
    return vec_add(r->center, vec_rotate(local, r->turned));
}

static fixed rectangle_to_point(const rectangle *r, vec3 point) {
    vec3 local = vec_unrotate(vec_sub(point, r->center), r->turned);
    return length_of(max64(abs64(local.x) - r->half_x, 0), max64(abs64(local.z) - r->half_z, 0));
}

static bool an_edge_separates(const rectangle *edges, const rectangle *other) {
    vec3 across = vec_unrotate((vec3){other->turned.sin / 2, 0, other->turned.cos / 2}, edges->turned);
    rectangle seen = {vec_unrotate(vec_sub(other->center, edges->center), edges->turned),
                      {across.x * 2, across.z * 2},
                      other->half_x,
                      other->half_z};
    vec3 extent = rectangle_extent(&seen);
    return abs64(seen.center.x) > edges->half_x + extent.x || abs64(seen.center.z) > edges->half_z + extent.z;
}

static fixed rectangle_to_rectangle(const rectangle *a, const rectangle *b) {
    if (b->half_x == 0 && b->half_z == 0)
        return rectangle_to_point(a, b->center);
    if (a->half_x == 0 && a->half_z == 0)
        return rectangle_to_point(b, a->center);
    if (!an_edge_separates(a, b) && !an_edge_separates(b, a))
        return 0;
    fixed nearest = FIXED_MAX;
    for (int i = 0; i < 4; i++)
        nearest = min64(nearest, min64(rectangle_to_point(a, corner(b, i)), rectangle_to_point(b, corner(a, i))));
    return nearest;
}

static fixed span_of(const shape *sector) {
    return abs64((fixed)sector->arc_to - sector->arc_from);
}

static bool within_arc(const shape *sector, vec3 point) {
    fixed span = span_of(sector), first_edge = (fixed)sector->facing + min32(sector->arc_from, sector->arc_to);
    return span >= DEGREES(360) ||
           wrap_degrees(heading_between(sector->center, point, wrap_degrees(first_edge)) - first_edge) <= span;
}

static rectangle straight_edge(const shape *sector, coord arc) {
    rotation turned = bfi_rotation((fixed)sector->facing + arc);
    vec3 middle = vec_rotate((vec3){0, 0, (sector->radius + sector->inner_radius) / 2}, turned);
    return (rectangle){vec_add(sector->center, middle), turned, 0, (sector->radius - sector->inner_radius) / 2};
}

static vec3 nearest_point(const rectangle *r, vec3 point) {
    vec3 local = vec_unrotate(vec_sub(point, r->center), r->turned);
    local = (vec3){(coord)clamp64(local.x, -r->half_x, r->half_x), 0, (coord)clamp64(local.z, -r->half_z, r->half_z)};
    return vec_add(r->center, vec_rotate(local, r->turned));
}

// It is empty while `least` is above `most`.
typedef struct range {
    fixed least, most;
} range;

static range widened(range r, fixed least, fixed most) {
    return least > most ? r : (range){min64(r.least, least), max64(r.most, most)};
}

// Cuts a ray down to the part that is within `half` of 0 on one axis. `way` is scaled by half of RATIO_ONE.
static range clip_ray(range ray, coord start, coord way, coord half) {
    if (way == 0)
        return abs64(start) > half ? (range){0, -1} : ray;
    fixed a = bfi_mul_div(-(fixed)half - start, RATIO_ONE / 2, way),
          b = bfi_mul_div((fixed)half - start, RATIO_ONE / 2, way);
    return (range){max64(ray.least, min64(a, b)), min64(ray.most, max64(a, b))};
}

// Adds the distances from the sector's centre at which the line of one straight edge is inside the rectangle.
static range add_crossing(range found, const shape *sector, coord arc, const rectangle *r) {
    rotation edge = bfi_rotation((fixed)sector->facing + arc);
    vec3 start = vec_unrotate(vec_sub(sector->center, r->center), r->turned);
    vec3 way = vec_unrotate((vec3){edge.sin / 2, 0, edge.cos / 2}, r->turned);
    range inside = clip_ray(clip_ray((range){0, FIXED_MAX}, start.x, way.x, r->half_x), start.z, way.z, r->half_z);
    return widened(found, inside.least, inside.most);
}

// A rectangle is nearest to a sector at one of the sector's straight edges, or else along a radius. So what matters
// is how near to the centre, and how far from it, the rectangle's part within the arc comes.
static fixed sector_to_rectangle(const shape *sector, const rectangle *r) {
    int points = r->half_x == 0 && r->half_z == 0 ? 1 : 5;
    bool can_pass_the_edges = points > 1 && sector->inner_radius > 0 && span_of(sector) < DEGREES(360);
    if (can_pass_the_edges && span_of(sector) > DEGREES(180)) {
        // The part within so wide an arc can be two pieces, one in the hole and one outside.
        shape first = *sector, second = *sector;
        first.arc_to = second.arc_from = (coord)(((fixed)sector->arc_from + sector->arc_to) / 2);
        return min64(sector_to_rectangle(&first, r), sector_to_rectangle(&second, r));
    }
    range distances = {FIXED_MAX, -1};
    for (int i = 0; i < points; i++) {
        vec3 point = i == 4 ? nearest_point(r, sector->center) : corner(r, i);
        if (within_arc(sector, point)) {
            fixed distance = vec_length(vec_flat(vec_sub(point, sector->center)));
            distances = widened(distances, distance, distance);
        }
    }
    if (can_pass_the_edges)
        distances = add_crossing(add_crossing(distances, sector, sector->arc_from, r), sector, sector->arc_to, r);
    fixed gap = max64(max64(distances.least - sector->radius, sector->inner_radius - distances.most), 0);
    if (gap == 0)
        return 0;
    rectangle first = straight_edge(sector, sector->arc_from), last = straight_edge(sector, sector->arc_to);
    return min64(gap, min64(rectangle_to_rectangle(&first, r), rectangle_to_rectangle(&last, r)));
}

// Whether a circle round `a` and a circle round `b` cross at a point that is within both arcs.
static bool arcs_cross(const shape *a, fixed radius_a, const shape *b, fixed radius_b) {
    vec3 apart = vec_flat(vec_sub(b->center, a->center));
    fixed distance = vec_length(apart);
    if (distance == 0 || distance > radius_a + radius_b || distance < abs64(radius_a - radius_b))
        return false;
    fixed along = divide_rounded(distance * distance + radius_a * radius_a - radius_b * radius_b, 2 * distance);
    fixed aside = bfi_root((uint64_t)max64(radius_a * radius_a - along * along, 0));
    vec3 middle = vec_add(a->center, vec_scale(apart, along, distance));
    vec3 offset = vec_scale((vec3){apart.z, 0, -apart.x}, aside, distance);
    vec3 left = vec_sub(middle, offset), right = vec_add(middle, offset);
    return (within_arc(a, left) && within_arc(b, left)) || (within_arc(a, right) && within_arc(b, right));
}

// Away from its ends, an arc of `a` either crosses an arc of `b`, or is nearest on the line through both centres.
static fixed arc_to_sector(const shape *a, coord radius, const shape *b) {
    if (arcs_cross(a, radius, b, b->radius) || arcs_cross(a, radius, b, b->inner_radius))
        return 0;
    fixed gap = FIXED_MAX;
    for (int side = -1; side <= 1; side += 2) {
        vec3 offset = vec_with_length(vec_flat(vec_sub(b->center, a->center)), (fixed)side * radius);
        rectangle point = {vec_add(a->center, offset), bfi_rotation(0), 0, 0};
        if (!vec_is_zero(offset) && within_arc(a, point.center))
            gap = min64(gap, sector_to_rectangle(b, &point));
    }
    return gap;
}

static fixed edges_to_sector(const shape *a, const shape *b) {
    rectangle first = straight_edge(a, a->arc_from), last = straight_edge(a, a->arc_to);
    return min64(sector_to_rectangle(b, &first), sector_to_rectangle(b, &last));
}

// A ring has straight edges too, as a seam, so this also finds one sector that lies wholly inside the other.
static fixed sector_to_sector(const shape *a, const shape *b) {
    fixed gap = min64(arc_to_sector(a, a->radius, b), arc_to_sector(a, a->inner_radius, b));
    return gap == 0 ? 0 : min64(gap, min64(edges_to_sector(a, b), edges_to_sector(b, a)));
}

static coord all_round_padding(const shape *s) {
    return shape_half_height(s) - s->half.y;
}

static coord sideways_padding(const shape *s) {
    return s->radius - all_round_padding(s);
}

// The least and the most X that a sector covers, from its centre.
static range sector_width(const shape *s) {
    range x = {FIXED_MAX, -FIXED_MAX};
    for (int i = 0; i < 4; i++) {
        fixed at =
            vec_along((fixed)s->facing + (i & 1 ? s->arc_from : s->arc_to), i & 2 ? s->radius : s->inner_radius).x;
        x = widened(x, at, at);
    }
    x.least = within_arc(s, vec_add(s->center, (vec3){-ONE, 0, 0})) ? -s->radius : x.least;
    x.most = within_arc(s, vec_add(s->center, (vec3){ONE, 0, 0})) ? s->radius : x.most;
    return x;
}

// The shape's outline from the side, tipped over onto the floor and measured from `origin`.
static shape laid_flat(const shape *s, vec3 origin) {
    shape flat = *s;
    flat.upright = false;
    flat.center = (vec3){to_coord(s->center.x - origin.x), 0, to_coord(s->center.y - origin.y)};
    if (s->upright || s->kind == BF_SHAPE_SPHERE)
        return flat;
    vec3 extent = bfi_shape_extent(s);
    if (s->kind == BF_SHAPE_CAPSULE) {
        flat.facing = DEGREES(90);
        flat.half.z = extent.x - s->radius;
        return flat;
    }
    range x = s->kind == BF_SHAPE_SECTOR ? sector_width(s) : (range){-extent.x, extent.x};
    flat.center.x = to_coord(flat.center.x + (x.least + x.most) / 2);
    return (shape){.kind = BF_SHAPE_BOX, .center = flat.center, .half = {(coord)((x.most - x.least) / 2), 0, extent.y}};
}

// The gap between the floor plans, without any padding that goes all round. It is measured from the centre of `a`, so
// that no corner is cut off at the end of the range of coordinates.
static fixed floor_gap(const shape *a, const shape *b) {
    rectangle plan_b = floor_plan(b);
    plan_b.center = vec_sub(b->center, a->center);
    if (a->kind != BF_SHAPE_SECTOR) {
        rectangle plan_a = floor_plan(a);
        plan_a.center = (vec3){0};
        return rectangle_to_rectangle(&plan_a, &plan_b) - sideways_padding(a) - sideways_padding(b);
    }
    shape sector = *a;
    sector.center = (vec3){0};
    if (b->kind != BF_SHAPE_SECTOR)
        return sector_to_rectangle(&sector, &plan_b) - sideways_padding(b);
    shape other = *b;
    other.center = plan_b.center;
    return sector_to_sector(&sector, &other);
}

fixed bfi_shape_gap(const shape *a, const shape *b) {
    if (a->upright || b->upright) {
        shape flat_a = laid_flat(a, a->center), flat_b = laid_flat(b, a->center);
        return bfi_shape_gap(&flat_a, &flat_b);
    }
    fixed across = max64(b->kind == BF_SHAPE_SECTOR ? floor_gap(b, a) : floor_gap(a, b), 0);
    fixed up = max64(abs64(a->center.y - b->center.y) - a->half.y - b->half.y, 0);
    return max64(length_of(across, up) - all_round_padding(a) - all_round_padding(b), 0);
}

// Cheaper than the true extent, since it needs no sine.
static int64_t rough_reach(const shape *s) {
    return (int64_t)s->half.x + s->half.z + s->radius;
}

static bool apart_on_axis(int64_t start, int64_t motion, int64_t reach) {
    return min64(start, start + motion) > reach || max64(start, start + motion) < -reach;
}

static bool clearly_apart(const shape *moving, vec3 motion, const shape *still) {
    int64_t reach = rough_reach(moving) + rough_reach(still);
    int64_t height = (int64_t)shape_half_height(moving) + shape_half_height(still);
    return apart_on_axis(moving->center.x - still->center.x, motion.x, reach) ||
           (!moving->upright && !still->upright &&
            apart_on_axis(moving->center.z - still->center.z, motion.z, reach)) ||
           apart_on_axis(moving->center.y - still->center.y, motion.y, height);
}

static fixed gap_at(const shape *moving, vec3 motion, fixed time, const shape *still) {
    shape now = *moving;
    now.center = vec_add(moving->center, vec_scale(motion, time, ONE));
    return bfi_shape_gap(&now, still);
}

// Goes through part of a sweep in steps that are sure to be free. To bound the work, a gap of less than 1/4096 of the
// motion counts as a touch.
static int32_t creep(const shape *moving, vec3 motion, const shape *still, range times) {
    fixed speed = vec_length(motion) + 1;
    for (fixed time = times.least, advance = 0; time < times.most; time += advance) {
        advance = fixed_div(gap_at(moving, motion, time, still), speed);
        if (advance < ONE / 4096)
            return (int32_t)time;
    }
    return SWEEP_MISS;
}

// Advances by as much as is sure to be free. Between convex shapes the gap is a convex function of time, so the line
// through the last two samples never passes the first touch, and a gap that has stopped shrinking never will again.
// A sector takes steps of at least 1/128, and goes back over any in which the gaps at both ends leave room for a touch.
int32_t bfi_shape_sweep(const shape *moving, vec3 motion, const shape *still) {
    if (clearly_apart(moving, motion, still))
        return SWEEP_MISS;
    bool convex = moving->kind != BF_SHAPE_SECTOR && still->kind != BF_SHAPE_SECTOR;
    fixed speed = vec_length(motion) + 1;
    fixed time = 0, gap = bfi_shape_gap(moving, still);
    fixed advance = fixed_div(gap, speed);
    while (gap > 0) {
        if (time == ONE || vec_is_zero(motion))
            return SWEEP_MISS;
        advance = min64(max64(advance, convex ? 1 : ONE / 128), ONE - time);
        time += advance;
        fixed before = gap;
        gap = gap_at(moving, motion, time, still);
        if (gap * ONE < speed)
            break;
        if (convex && gap > before + 2)
            return SWEEP_MISS;
        if (!convex && (before + gap) * ONE <= speed * advance + 4 * ONE) {
            int32_t touch = creep(moving, motion, still, (range){time - advance, time});
            if (touch != SWEEP_MISS)
                return touch;
        }
        // The 3 covers the rounding in both gaps, which would otherwise make the line too shallow.
        advance =
            convex ? max64(bfi_mul_div(gap, advance, before - gap + 3), fixed_div(gap, speed)) : fixed_div(gap, speed);
    }
    return (int32_t)time;
}
