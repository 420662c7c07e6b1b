// Fixed-point numbers. Every operation saturates, and rounds to nearest with ties away from zero, so that a mirrored
// fight gives mirrored results.
#ifndef BF_FIXED_H
#define BF_FIXED_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef int64_t fixed; // Q48.16: times, and lengths on their way to a coord
typedef int32_t coord; // Q16.16: positions, lengths and degrees
typedef int32_t ratio; // Q2.30: sines and other factors that must stay exact over a long reach

#define ONE INT64_C(65536)
#define RATIO_ONE (INT64_C(1) << 30)

// Half of each type's range, so that a sum or difference of two values never overflows.
#define FIXED_MAX ((INT64_C(1) << 62) - 1)
#define COORD_MAX ((INT64_C(1) << 30) - 1)

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

// For an index or a tick that is not there.
enum { NONE = -1 };

static inline bool has_flag(uint32_t flags, uint32_t wanted) {
    return (flags & wanted) != 0;
}

static inline int64_t min64(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t max64(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static inline int64_t clamp64(int64_t value, int64_t low, int64_t high) {
    return max64(low, min64(value, high));
}

static inline int64_t abs64(int64_t value) {
    return value < 0 ? -value : value;
}

static inline int32_t min32(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t max32(int32_t a, int32_t b) {
    return a > b ? a : b;
}

// `divisor` must be above 0.
static inline int64_t divide_rounded(int64_t value, int64_t divisor) {
    return (value < 0 ? value - divisor / 2 : value + divisor / 2) / divisor;
}

static inline coord to_coord(fixed value) {
    return (coord)clamp64(value, -COORD_MAX, COORD_MAX);
}

static inline fixed fixed_add(fixed a, fixed b) {
    return clamp64(a + b, -FIXED_MAX, FIXED_MAX);
}

static inline fixed fixed_round(fixed value) {
    return clamp64(divide_rounded(value, ONE), -FIXED_MAX / ONE, FIXED_MAX / ONE) * ONE;
}

// The nearest whole number, within the range that counts and ticks have.
static inline int32_t fixed_to_int(fixed value) {
    return (int32_t)clamp64(divide_rounded(value, ONE), -COORD_MAX, COORD_MAX);
}

static inline coord coord_scale(int64_t value, ratio factor) {
    return to_coord(divide_rounded(value * factor, RATIO_ONE));
}

// a * b / divisor with a 128-bit product. 0 if `divisor` is 0.
int64_t bfi_wide_mul_div(int64_t a, int64_t b, int64_t divisor);

// The same. Most numbers are small enough to need no such product.
static inline int64_t bfi_mul_div(int64_t a, int64_t b, int64_t divisor) {
    const uint64_t half = UINT64_C(1) << 30;
    bool small = (((uint64_t)a + half) | ((uint64_t)b + half)) <= 2 * half && divisor > 0;
    return small ? divide_rounded(a * b, divisor) : bfi_wide_mul_div(a, b, divisor);
}

static inline fixed fixed_mul(fixed a, fixed b) {
    return b == ONE ? a : bfi_mul_div(a, b, ONE);
}

static inline fixed fixed_div(fixed a, fixed b) {
    return bfi_mul_div(a, ONE, b);
}

// The whole square root, rounded down.
int64_t bfi_root(uint64_t value);

// 0 for a negative value.
fixed bfi_fixed_sqrt(fixed value);

// The share that is left after one tick of decay with this half-life.
ratio bfi_decay_per_tick(fixed half_life);

#endif
