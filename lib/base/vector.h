// Points, and angles in degrees. A heading of 0 looks along +Z and one of 90 along +X.
#ifndef BF_VECTOR_H
#define BF_VECTOR_H

#include "base/fixed.h"

#define DEGREES(whole) ((coord)((whole)*ONE))

typedef struct vec3 {
    coord x, y, z;
} vec3;

// A vector with no limit but that of `fixed`.
typedef struct wide_vec {
    fixed x, y, z;
} wide_vec;

typedef struct rotation {
    ratio sin, cos;
} rotation;

// Exact at every quarter turn, and within 3 parts in a billion elsewhere.
rotation bfi_rotation(fixed degrees);

// The heading of the offset (x, z), from 0 up to 360; 0 for no offset.
coord bfi_heading(int64_t x, int64_t z);

// The same angle, from 0 up to 360.
static inline coord wrap_degrees(fixed degrees) {
    if (degrees >= 0 && degrees < DEGREES(360))
        return (coord)degrees;
    fixed wrapped = degrees % DEGREES(360);
    return (coord)(wrapped < 0 ? wrapped + DEGREES(360) : wrapped);
}

// The shortest turn from one heading to another, above -180 and up to 180.
static inline coord turn_between(coord from, coord to) {
    coord turn = wrap_degrees((fixed)to - from);
    return turn > DEGREES(180) ? turn - DEGREES(360) : turn;
}

static inline vec3 vec_add(vec3 a, vec3 b) {
    return (vec3){to_coord(a.x + b.x), to_coord(a.y + b.y), to_coord(a.z + b.z)};
}

static inline vec3 vec_sub(vec3 a, vec3 b) {
    return (vec3){to_coord(a.x - b.x), to_coord(a.y - b.y), to_coord(a.z - b.z)};
}

static inline bool vec_equal(vec3 a, vec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static inline bool vec_is_zero(vec3 v) {
    return (v.x | v.y | v.z) == 0;
}

static inline vec3 vec_flat(vec3 v) {
    return (vec3){v.x, 0, v.z};
}

// v * times / over, or zero if `over` is 0.
static inline vec3 vec_scale(vec3 v, int64_t times, int64_t over) {
    if (times == over && over != 0)
        return v;
    return (vec3){to_coord(bfi_mul_div(v.x, times, over)), to_coord(bfi_mul_div(v.y, times, over)),
                  to_coord(bfi_mul_div(v.z, times, over))};
}

static inline fixed length_of(int64_t x, int64_t y) {
    if (x == 0 || y == 0)
        return abs64(x + y);
    return bfi_root((uint64_t)(x * x) + (uint64_t)(y * y));
}

static inline uint64_t vec_length_squared(vec3 v) {
    return (uint64_t)((int64_t)v.x * v.x + (int64_t)v.y * v.y + (int64_t)v.z * v.z);
}

static inline fixed vec_length(vec3 v) {
    return bfi_root(vec_length_squared(v));
}

// Of two squared lengths: whether the first length, rounded down, is less. Only a close call needs the roots.
static inline bool is_shorter(uint64_t square, uint64_t other) {
    uint64_t gain = other - square;
    return square < other && (gain >> 32 != 0 || gain * gain / 4 > other || bfi_root(square) < bfi_root(other));
}

static inline vec3 vec_with_length(vec3 v, fixed length) {
    return vec_scale(v, length, vec_length(v));
}

// From the axes of something that faces this way (right, up, forward) into the world's.
static inline vec3 vec_rotate(vec3 v, rotation r) {
    return (vec3){to_coord(divide_rounded((int64_t)v.x * r.cos + (int64_t)v.z * r.sin, RATIO_ONE)), v.y,
                  to_coord(divide_rounded((int64_t)v.z * r.cos - (int64_t)v.x * r.sin, RATIO_ONE))};
}

static inline vec3 vec_unrotate(vec3 v, rotation r) {
    return vec_rotate(v, (rotation){-r.sin, r.cos});
}

static inline vec3 vec_along(fixed heading, fixed length) {
    return vec_rotate((vec3){0, 0, to_coord(length)}, bfi_rotation(heading));
}

// The heading from one point to another, or `otherwise` if one is straight above the other.
static inline coord heading_between(vec3 from, vec3 to, coord otherwise) {
    return from.x == to.x && from.z == to.z ? otherwise : bfi_heading(to.x - from.x, to.z - from.z);
}

static inline wide_vec widen(vec3 v) {
    return (wide_vec){v.x, v.y, v.z};
}

static inline vec3 narrow(wide_vec v) {
    return (vec3){to_coord(v.x), to_coord(v.y), to_coord(v.z)};
}

static inline wide_vec wide_add(wide_vec a, wide_vec b) {
    return (wide_vec){fixed_add(a.x, b.x), fixed_add(a.y, b.y), fixed_add(a.z, b.z)};
}

static inline wide_vec wide_sub(wide_vec a, wide_vec b) {
    return wide_add(a, (wide_vec){-b.x, -b.y, -b.z});
}

static inline wide_vec wide_scale(wide_vec v, int64_t times, int64_t over) {
    return (wide_vec){bfi_mul_div(v.x, times, over), bfi_mul_div(v.y, times, over), bfi_mul_div(v.z, times, over)};
}

static inline fixed wide_reach(wide_vec v) {
    return max64(abs64(v.x), max64(abs64(v.y), abs64(v.z)));
}

// The same direction, in a coord's range.
static inline vec3 direction_of(wide_vec v) {
    return narrow(wide_reach(v) > COORD_MAX ? wide_scale(v, COORD_MAX, wide_reach(v)) : v);
}

static inline fixed wide_length(wide_vec v) {
    fixed length = vec_length(direction_of(v));
    return wide_reach(v) > COORD_MAX ? bfi_mul_div(length, wide_reach(v), COORD_MAX) : length;
}

// A vector of this length along `way`, which can be short.
static inline wide_vec wide_along(vec3 way, fixed length) {
    vec3 longer = narrow(wide_scale(widen(way), COORD_MAX / 2, wide_reach(widen(way))));
    return wide_scale(widen(longer), length, vec_length(longer));
}

#endif
