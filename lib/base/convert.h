// The door between the host's floating point and the simulation's integers.
#ifndef BF_CONVERT_H
#define BF_CONVERT_H

#include "base/decimal.h"
#include "base/geometry.h"

#include <string.h>

// The farthest that a host may put anything from the origin.
#define FARTHEST (16000 * ONE)

// Works on the bits, since -ffast-math lets a compiler assume that there is no NaN, and x87 rounds in its own way.
// False for NaN, infinity and whatever is larger than `limit`.
static inline bool quantise(double value, fixed limit, fixed *result) {
    uint64_t bits = 0;
    memcpy(&bits, &value, sizeof bits);
    int shift = 1075 - 16 - (int)(bits >> 52 & 0x7ff);
    if (shift < -9)
        return false;
    uint64_t digits = (bits & ((UINT64_C(1) << 52) - 1)) | UINT64_C(1) << 52;
    if (shift > 0)
        digits = shift > 53 ? 0 : (digits + (UINT64_C(1) << (shift - 1))) >> shift;
    else
        digits <<= -shift;
    *result = bits >> 63 ? -(fixed)digits : (fixed)digits;
    return digits <= (uint64_t)limit;
}

static inline bool quantise_coord(float value, coord *result) {
    fixed wide = 0;
    bool valid = quantise(value, FARTHEST, &wide);
    *result = to_coord(wide);
    return valid;
}

static inline bool quantise_point(bf_vec3 point, vec3 *result) {
    return quantise_coord(point.x, &result->x) && quantise_coord(point.y, &result->y) &&
           quantise_coord(point.z, &result->z);
}

// It leaves out the shape's `travel`.
bool bfi_quantise_shape(const bf_shape *from, shape *to);

static inline double public_value(fixed value) {
    return (double)value / 65536.0;
}

// The nearest double, worked out in integers so that no compiler's rounding shows.
static inline double public_decimal(decimal value) {
    if (is_fine(value) && value % DECIMAL_ONE == 0)
        return (double)(value / DECIMAL_ONE); // NOLINT(bugprone-integer-division)
    // The largest power of two by which it still fits a double's 53 bits.
    int64_t power = INT64_C(1) << 61;
    for (int64_t size = bfi_decimal_times(abs64(value), 1 << 16) >> 8; size > 0; size >>= 1)
        power >>= 1;
    return (double)bfi_decimal_times(value, power) / (double)power;
}

static inline float public_coord(fixed value) {
    return (float)public_value(value);
}

static inline bf_vec3 public_point(vec3 v) {
    return (bf_vec3){public_coord(v.x), public_coord(v.y), public_coord(v.z)};
}

static inline bf_shape public_shape(const shape *s, vec3 travel) {
    return (bf_shape){
        .kind = (bf_shape_kind)s->kind,
        .center = public_point(s->center),
        .facing = public_coord(s->facing),
        .size = {public_coord(2 * ((fixed)s->half.x + s->radius)),
                 public_coord(2 * (fixed)(s->upright ? s->half.y : shape_half_height(s))),
                 public_coord(2 * ((fixed)s->half.z + s->radius))},
        .radius = public_coord(s->radius),
        .inner_radius = public_coord(s->inner_radius),
        .arc_from = public_coord(s->arc_from),
        .arc_to = public_coord(s->arc_to),
        .travel = public_point(travel),
        .upright = s->upright,
    };
}

#endif
