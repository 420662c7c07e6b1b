// Converts between the fight's space and an engine's. The arithmetic uses integers, so every compiler rounds alike.
#include "base/convert.h"
#include "base/memory.h"

#include <bossfight/axes.h>
#include <bossfight/encounter.h>

// Q24.28: finer than a coord, since a scale may be small, and still exact as a double.
#define FINER 4096
#define UNIT (ONE * FINER)
#define LARGEST (16000000 * UNIT)

enum { X, Y, Z };

// For each of the host's axes, which of the fight's it is and its sign.
typedef struct mapping {
    int axis[3], sign[3];
} mapping;

// The host's angle is `sense` times the facing, plus `offset`.
typedef struct turning {
    mapping size; // of a shape, from its width, height and length
    int sense, offset;
} turning;

typedef struct convention {
    mapping space;
    turning level, upright;
} convention;

static const convention conventions[] = {
    [BF_AXES_UNITY] = {{{X, Y, Z}, {1, 1, 1}}, {{{X, Y, Z}, {1, 1, 1}}, 1, 0}, {{{X, Z, Y}, {1, 1, 1}}, -1, 0}},
    [BF_AXES_GODOT_3D] = {{{X, Y, Z}, {1, 1, -1}}, {{{X, Y, Z}, {1, 1, 1}}, -1, 0}, {{{X, Z, Y}, {1, 1, 1}}, -1, 0}},
    [BF_AXES_2D_TOP] = {.space = {{X, Z, Y}, {1, -1, 1}}, .level = {{{Z, X, Y}, {1, 1, 1}}, 1, -90}},
    [BF_AXES_2D_SIDE] = {{{X, Y, Z}, {1, -1, 1}}, {{{Z, Y, X}, {1, 1, 1}}, 1, -90}, {{{Z, X, Y}, {1, 1, 1}}, 1, -90}},
};

// The state of one conversion. A bad number clears `valid` and counts as 0, so one check at the end is enough.
typedef struct converter {
    const convention *rules;
    bool to_host, valid;
    int64_t scale, origin[3];
} converter;

static int64_t take(converter *c, float value) {
    fixed exact = 0;
    bool fits = quantise((double)value * FINER, LARGEST, &exact);
    c->valid = c->valid && fits;
    return fits ? exact : 0;
}

static float give(converter *c, int64_t value) {
    c->valid = c->valid && abs64(value) <= LARGEST;
    return (float)((double)value / (double)UNIT);
}

static bf_error prepare(converter *c, const bf_axes *axes, bf_way way, const void *result) {
    if (!axes || !result)
        return BF_ERROR_NULL;
    if (!IS_FROM_DEFAULTS(axes))
        return BF_ERROR_OPTIONS;
    if ((uint32_t)axes->kind > BF_AXES_2D_SIDE || (uint32_t)way > BF_TO_FIGHT)
        return BF_ERROR_VALUE;
    *c = (converter){.rules = &conventions[axes->kind], .to_host = way == BF_TO_HOST, .valid = true};
    c->scale = take(c, axes->scale);
    c->origin[X] = take(c, axes->origin.x);
    c->origin[Y] = take(c, axes->origin.y);
    c->origin[Z] = take(c, axes->origin.z);
    return c->valid && c->scale >= UNIT / 1000 && c->scale <= 10000 * UNIT ? BF_OK : BF_ERROR_VALUE;
}

static int64_t scaled(const converter *c, int64_t length) {
    return c->to_host ? bfi_mul_div(length, c->scale, UNIT) : bfi_mul_div(length, UNIT, c->scale);
}

typedef enum quantity { POINT, OFFSET, DIRECTION, SIZE } quantity;

static bf_vec3 convert(converter *c, const mapping *m, quantity what, bf_vec3 v) {
    const int64_t from[3] = {take(c, v.x), take(c, v.y), take(c, v.z)};
    float to[3] = {0};
    for (int host = X; host <= Z; host++) {
        int64_t origin = what == POINT ? c->origin[host] : 0;
        int64_t value = (c->to_host ? from[m->axis[host]] : from[host] - origin) * m->sign[host];
        value = what == DIRECTION ? value : scaled(c, value);
        value = what == SIZE ? abs64(value) : value;
        to[c->to_host ? host : m->axis[host]] = give(c, c->to_host ? value + origin : value);
    }
    return (bf_vec3){to[X], to[Y], to[Z]};
}

static fixed take_degrees(converter *c, float degrees) {
    return divide_rounded(take(c, degrees), FINER);
}

static float convert_facing(converter *c, const turning *t, float degrees) {
    fixed from = take_degrees(c, degrees), offset = t->offset * ONE;
    fixed to = wrap_degrees(c->to_host ? from * t->sense + offset : (from - offset) * t->sense);
    if (c->to_host)
        return public_coord(to > DEGREES(180) ? to - DEGREES(360) : to);
    // A float would round the last step below 360 up to it.
    return public_coord(to == DEGREES(360) - 1 ? 0 : to);
}

// In a side view, a turn about the vertical axis does not rotate anything on the screen.
static void turn_to_the_side(converter *c, bf_shape *s) {
    coord facing = wrap_degrees(take_degrees(c, s->facing));
    if (facing == DEGREES(90) || facing == DEGREES(270))
        return;
    s->facing = 90;
    if (s->kind == BF_SHAPE_SECTOR) {
        s->arc_from = public_coord(take_degrees(c, s->arc_from) + facing - DEGREES(90));
        s->arc_to = public_coord(take_degrees(c, s->arc_to) + facing - DEGREES(90));
    } else if (s->kind == BF_SHAPE_BOX || s->kind == BF_SHAPE_CAPSULE) {
        int64_t sine = abs64(bfi_rotation(facing).sin), cosine = abs64(bfi_rotation(facing).cos);
        int64_t padding = 2 * take(c, s->radius);
        int64_t width = take(c, s->size.x) - padding, length = take(c, s->size.z) - padding;
        s->size.x = give(c, bfi_mul_div(width, sine, RATIO_ONE) + bfi_mul_div(length, cosine, RATIO_ONE) + padding);
        s->size.z = give(c, bfi_mul_div(width, cosine, RATIO_ONE) + bfi_mul_div(length, sine, RATIO_ONE) + padding);
        s->kind = BF_SHAPE_BOX;
        s->radius = 0;
    }
}

bf_axes bf_axes_defaults(bf_axes_kind kind) {
    return (bf_axes){.size = sizeof(bf_axes), .kind = kind, .scale = 1};
}

bf_axes bf_axes_from_corner(const bf_encounter *encounter) {
    bf_encounter_info info = {0};
    bf_encounter_get(encounter, &info);
    bf_axes axes = bf_axes_defaults(info.view == BF_VIEW_SIDE ? BF_AXES_2D_SIDE : BF_AXES_2D_TOP);
    axes.origin.x = info.arena_size.x / 2;
    axes.origin.y = info.view == BF_VIEW_SIDE ? info.arena_size.y : info.arena_size.z / 2;
    return axes;
}

static bf_error convert_vector(const bf_axes *axes, bf_way way, quantity what, bf_vec3 v, bf_vec3 *result) {
    converter c;
    bf_error error = prepare(&c, axes, way, result);
    if (error != BF_OK)
        return error;
    v = convert(&c, &c.rules->space, what, v);
    if (c.valid)
        *result = v;
    return c.valid ? BF_OK : BF_ERROR_VALUE;
}

bf_error bf_axes_point(const bf_axes *axes, bf_way way, bf_vec3 point, bf_vec3 *result) {
    return convert_vector(axes, way, POINT, point, result);
}

bf_error bf_axes_direction(const bf_axes *axes, bf_way way, bf_vec3 direction, bf_vec3 *result) {
    return convert_vector(axes, way, DIRECTION, direction, result);
}

bf_error bf_axes_size(const bf_axes *axes, bf_way way, bf_vec3 size, bf_vec3 *result) {
    return convert_vector(axes, way, SIZE, size, result);
}

bf_error bf_axes_facing(const bf_axes *axes, bf_way way, float degrees, float *result) {
    converter c;
    bf_error error = prepare(&c, axes, way, result);
    if (error != BF_OK)
        return error;
    degrees = convert_facing(&c, &c.rules->level, degrees);
    if (c.valid)
        *result = degrees;
    return c.valid ? BF_OK : BF_ERROR_VALUE;
}

bf_error bf_axes_shape(const bf_axes *axes, bf_way way, const bf_shape *area, bf_shape *result) {
    converter c;
    bf_error error = area ? prepare(&c, axes, way, result) : BF_ERROR_NULL;
    if (error != BF_OK)
        return error;
    bf_shape s = *area;
    if ((uint32_t)s.kind > BF_SHAPE_SECTOR || (s.upright && axes->kind == BF_AXES_2D_TOP))
        return BF_ERROR_VALUE;
    if (c.to_host && axes->kind == BF_AXES_2D_SIDE && !s.upright)
        turn_to_the_side(&c, &s);
    const turning *t = s.upright ? &c.rules->upright : &c.rules->level;
    s.center = convert(&c, &c.rules->space, POINT, s.center);
    s.travel = convert(&c, &c.rules->space, OFFSET, s.travel);
    s.size = convert(&c, &t->size, SIZE, s.size);
    s.facing = convert_facing(&c, t, s.facing);
    s.radius = give(&c, scaled(&c, take(&c, s.radius)));
    s.inner_radius = give(&c, scaled(&c, take(&c, s.inner_radius)));
    s.arc_from = give(&c, take(&c, s.arc_from) * t->sense);
    s.arc_to = give(&c, take(&c, s.arc_to) * t->sense);
    if (c.valid)
        *result = s;
    return c.valid ? BF_OK : BF_ERROR_VALUE;
}
