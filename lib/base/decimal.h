// The numbers of a file: health, damage, variables and all that expressions work out. They behave as decimals do on
// paper, so ten hits of 0.1 take exactly 1 HP. Space and time are binary: see fixed.h.
//
// Up to 500 million a decimal counts DECIMAL_ONEths, in which eight places, thirds, sevenths and ninths are exact.
// Beyond that it goes on in 60,000ths, to about 70 trillion. Its order is that of the integer, so decimals can be
// compared and negated directly; all other arithmetic is here, and saturates.
#ifndef BF_DECIMAL_H
#define BF_DECIMAL_H

#include "base/fixed.h"

typedef int64_t decimal;

#define DECIMAL_ONE INT64_C(6300000000)
#define COARSE_ONE INT64_C(60000)
#define FINE_LIMIT (500000000 * DECIMAL_ONE)
#define DECIMAL_MAX (FINE_LIMIT + (FIXED_MAX / ONE - 500000000) * COARSE_ONE)

// Less than this is what rounding left over from a division, and not an amount that a file can mean.
#define DECIMAL_DUST (DECIMAL_ONE / 100000000)

static inline bool is_fine(decimal value) {
    return (uint64_t)value + FINE_LIMIT < 2 * (uint64_t)FINE_LIMIT;
}

// `over` must not be 0.
decimal bfi_decimal_ratio(int64_t value, int64_t over);

// a * b / over, rounded once. 0 if `over` is 0.
decimal bfi_decimal_scale(decimal a, decimal b, decimal over);

decimal bfi_decimal_coarse_add(decimal a, decimal b);

// What is left of `a` after whole `b`s, with the sign of `b`. 0 if `b` is 0.
decimal bfi_decimal_modulo(decimal a, decimal b);

// value * unit, rounded to a whole number.
int64_t bfi_decimal_times(decimal value, int64_t unit);

// Takes a binary number for the decimal of at most four places that rounds to it, if there is one. So 0.1 from a host,
// or a place at x = 0.1, is 0.1.
decimal bfi_decimal_from_fixed(fixed value);

// Reads digits with an optional fraction and exponent, in any locale. Returns how many bytes it took: 0 if the text
// does not start with a number. `scale` multiplies the number before it is rounded, and `divisor` divides it.
size_t bfi_parse_decimal(const char *text, int64_t scale, int64_t divisor, decimal *value);

enum { NUMBER_TEXT_SIZE = 32 };

// Writes the value with at most `places` (0 to 8) digits after the point, and no trailing zeros.
void bfi_format_decimal(decimal value, int places, char text[NUMBER_TEXT_SIZE]);

static inline void format_fixed(fixed value, int places, char text[NUMBER_TEXT_SIZE]) {
    bfi_format_decimal(bfi_decimal_from_fixed(value), places, text);
}

static inline decimal decimal_from_int(int64_t whole) {
    return abs64(whole) < FINE_LIMIT / DECIMAL_ONE ? whole * DECIMAL_ONE : bfi_decimal_ratio(whole, 1);
}

static inline fixed decimal_to_fixed(decimal value) {
    const int64_t common = 256; // of ONE and DECIMAL_ONE
    bool small = (uint64_t)value + (UINT64_C(1) << 53) < UINT64_C(1) << 54;
    return small ? divide_rounded(value * (ONE / common), DECIMAL_ONE / common) : bfi_decimal_times(value, ONE);
}

// The nearest whole number, within the range that counts and ticks have.
static inline int32_t decimal_to_int(decimal value) {
    int64_t whole = is_fine(value) ? divide_rounded(value, DECIMAL_ONE) : bfi_decimal_times(value, 1);
    return (int32_t)clamp64(whole, -COORD_MAX, COORD_MAX);
}

static inline decimal decimal_add(decimal a, decimal b) {
    return is_fine(a) && is_fine(b) && is_fine(a + b) ? a + b : bfi_decimal_coarse_add(a, b);
}

static inline decimal decimal_mul(decimal a, decimal b) {
    return b == DECIMAL_ONE ? a : bfi_decimal_scale(a, b, DECIMAL_ONE);
}

static inline decimal decimal_div(decimal a, decimal b) {
    return bfi_decimal_scale(a, DECIMAL_ONE, b);
}

static inline bool is_whole(decimal value) {
    return bfi_decimal_modulo(value, DECIMAL_ONE) == 0;
}

#endif
