#include "analysis/bots/human/outline.h"

#include "base/convert.h"

static vec3 extent_of(const outline *o) {
    vec3 side = vec_rotate((vec3){o->half.x, 0, 0}, o->turned), ahead = vec_rotate((vec3){0, 0, o->half.z}, o->turned);
    coord x = to_coord(abs64(side.x) + abs64(ahead.x) + o->radius);
    coord z = to_coord(abs64(side.z) + abs64(ahead.z) + o->radius);
    return o->upright ? (vec3){x, z, COORD_MAX} : (vec3){x, o->half.y, z};
}

// Makes it the box that lies along its path.
static void stretch(outline *o, coord facing, vec3 travel) {
    vec3 along = o->upright ? (vec3){travel.x, 0, travel.y} : vec_flat(travel);
    coord heading = heading_between((vec3){0}, along, facing);
    outline across = {.half = o->half, .radius = o->radius, .turned = bfi_rotation((fixed)facing - heading)};
    vec3 size = {0, to_coord(abs64(travel.y) / 2), to_coord(vec_length(along) / 2)};
    *o = (outline){.center = vec_add(o->center, vec_scale(travel, 1, 2)),
                   .half = vec_add(extent_of(&across), size),
                   .turned = bfi_rotation(heading),
                   .upright = o->upright};
}

bool bfi_outline_of(const bf_shape *from, outline *to) {
    vec3 size, travel;
    coord facing = 0, first = 0, last = 0;
    *to = (outline){.upright = from->upright != 0};
    if (!quantise_point(from->center, &to->center) || !quantise_point(from->size, &size) ||
        !quantise_point(from->travel, &travel) || !quantise_coord(from->radius, &to->radius) ||
        !quantise_coord(from->inner_radius, &to->inner_radius) || !quantise_coord(from->facing, &facing) ||
        !quantise_coord(from->arc_from, &first) || !quantise_coord(from->arc_to, &last) || to->radius < 0)
        return false;
    to->half = (vec3){max32(size.x / 2 - to->radius, 0), max32(size.y / 2, 0), max32(size.z / 2 - to->radius, 0)};
    to->is_wedge = from->kind == BF_SHAPE_SECTOR && abs64(last - first) < DEGREES(360);
    to->turned = bfi_rotation((fixed)facing + (first + last) / 2);
    if (to->is_wedge)
        to->half_arc = bfi_rotation(abs64(last - first) / 2);
    if (!vec_is_zero(travel))
        stretch(to, facing, travel);
    to->extent = extent_of(to);
    return true;
}

static fixed flat_gap(const outline *o, vec3 offset) {
    vec3 local = vec_unrotate(offset, o->turned);
    fixed side = abs64(local.x) - o->half.x, ahead = abs64(local.z) - o->half.z;
    fixed distance = side > 0 && ahead > 0 ? rough_length(side, ahead) : max64(side, ahead);
    fixed gap = distance - o->radius;
    if (o->inner_radius > 0)
        gap = max64(gap, o->inner_radius - distance);
    if (o->is_wedge)
        gap = max64(gap, (abs64(local.x) * o->half_arc.cos - (fixed)local.z * o->half_arc.sin) / RATIO_ONE);
    return gap;
}

fixed bfi_outline_gap(const outline *o, vec3 offset, vec3 half) {
    if (o->upright)
        return flat_gap(o, (vec3){offset.x, 0, offset.y}) - max32(half.x, half.y);
    return max64(flat_gap(o, offset) - half.x, abs64(offset.y) - o->half.y - half.y);
}
