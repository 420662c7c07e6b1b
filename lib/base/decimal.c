#include "base/decimal.h"

#include "base/text.h"

#include <inttypes.h>
#include <stdio.h>

#define FINE_PER_COARSE (DECIMAL_ONE / COARSE_ONE)
#define COARSE_LIMIT (FINE_LIMIT / FINE_PER_COARSE)

static int64_t coarse_count(decimal value) {
    if (is_fine(value))
        return divide_rounded(value, FINE_PER_COARSE);
    return value < 0 ? value + (FINE_LIMIT - COARSE_LIMIT) : value - (FINE_LIMIT - COARSE_LIMIT);
}

static decimal from_coarse_count(int64_t count) {
    if (abs64(count) < COARSE_LIMIT)
        return count * FINE_PER_COARSE;
    decimal size = min64(abs64(count), coarse_count(DECIMAL_MAX)) + (FINE_LIMIT - COARSE_LIMIT);
    return count < 0 ? -size : size;
}

// A decimal is its count over its unit.
static int64_t count_of(decimal value) {
    return is_fine(value) ? value : coarse_count(value);
}

static int64_t unit_of(decimal value) {
    return is_fine(value) ? DECIMAL_ONE : COARSE_ONE;
}

static decimal scaled_ratio(int64_t value, int64_t times, int64_t over) {
    int64_t fine = bfi_wide_mul_div(value, times * DECIMAL_ONE, over);
    return is_fine(fine) ? fine : from_coarse_count(bfi_wide_mul_div(value, times * COARSE_ONE, over));
}

decimal bfi_decimal_ratio(int64_t value, int64_t over) {
    return scaled_ratio(value, 1, over);
}

// Two of the three counts must have one unit, so that the result has the third's.
decimal bfi_decimal_scale(decimal a, decimal b, decimal over) {
    int64_t large = abs64(a) > abs64(b) ? a : b, small = abs64(a) > abs64(b) ? b : a;
    bool fine_pair = is_fine(large) && is_fine(over);
    int64_t fine = fine_pair ? bfi_wide_mul_div(small, large, over) : FINE_LIMIT;
    if (!is_fine(over) && is_fine(small))
        fine = bfi_wide_mul_div(small, coarse_count(large), coarse_count(over));
    if (is_fine(fine))
        return fine;
    if (!is_fine(small) || !is_fine(over))
        return from_coarse_count(bfi_wide_mul_div(coarse_count(large), coarse_count(small), coarse_count(over)));
    return from_coarse_count(bfi_wide_mul_div(coarse_count(large), small, over));
}

decimal bfi_decimal_coarse_add(decimal a, decimal b) {
    return from_coarse_count(coarse_count(a) + coarse_count(b));
}

decimal bfi_decimal_modulo(decimal a, decimal b) {
    bool fine = is_fine(a) && is_fine(b);
    int64_t whole = fine ? b : coarse_count(b), rest = whole == 0 ? 0 : (fine ? a : coarse_count(a)) % whole;
    rest += rest != 0 && (rest < 0) != (whole < 0) ? whole : 0;
    return fine ? rest : from_coarse_count(rest);
}

int64_t bfi_decimal_times(decimal value, int64_t unit) {
    return bfi_wide_mul_div(count_of(value), unit, unit_of(value));
}

decimal bfi_decimal_from_fixed(fixed value) {
    const int64_t places = 10000, common = 256;
    int64_t part = value % ONE, digits = divide_rounded(part * places, ONE);
    bool is_short = divide_rounded(digits * ONE, places) == part;
    return decimal_add(decimal_from_int(value / ONE),
                       is_short ? digits * (DECIMAL_ONE / places)
                                : divide_rounded(part * (DECIMAL_ONE / common), ONE / common));
}

static size_t parse_exponent(const char *text, int *exponent) {
    if (text[0] != 'e' && text[0] != 'E')
        return 0;
    size_t length = text[1] == '-' || text[1] == '+' ? 2 : 1;
    if (!is_digit(text[length]))
        return 0;
    int size = 0;
    for (; is_digit(text[length]); length++)
        size = min32(size * 10 + (text[length] - '0'), 1000);
    *exponent += text[1] == '-' ? -size : size;
    return length;
}

size_t bfi_parse_decimal(const char *text, int64_t scale, int64_t divisor, decimal *value) {
    const int64_t room = INT64_C(100000000000000000);
    if (!is_digit(text[0]) && !(text[0] == '.' && is_digit(text[1])))
        return 0;
    int64_t digits = 0;
    int exponent = 0;
    size_t length = 0;
    for (bool fraction = false;; length++) {
        char c = text[length];
        if (c == '.' && !fraction && is_digit(text[length + 1])) {
            fraction = true;
        } else if (is_digit(c) && digits < room) {
            digits = digits * 10 + (c - '0');
            exponent -= fraction;
        } else if (is_digit(c)) {
            exponent += !fraction;
        } else if (c != '_' || !is_digit(text[length + 1])) {
            break;
        }
    }
    length += parse_exponent(text + length, &exponent);
    for (; exponent > 0; exponent--)
        digits = bfi_mul_div(digits, 10, 1);
    for (; exponent < 0 && divisor < room; exponent++)
        divisor *= 10;
    for (; exponent < 0; exponent++)
        digits /= 10;
    *value = scaled_ratio(digits, scale, divisor);
    return length;
}

void bfi_format_decimal(decimal value, int places, char text[NUMBER_TEXT_SIZE]) {
    int64_t unit = 1, count = abs64(count_of(value));
    for (int i = 0; i < places; i++)
        unit *= 10;
    int64_t fraction = divide_rounded(count % unit_of(value) * unit, unit_of(value));
    int64_t whole = count / unit_of(value) + fraction / unit;
    fraction %= unit;
    for (; places > 0 && fraction % 10 == 0; places--)
        fraction /= 10;
    const char *sign = value < 0 && (whole != 0 || fraction != 0) ? "-" : "";
    if (places == 0)
        (void)snprintf(text, NUMBER_TEXT_SIZE, "%s%" PRId64, sign, whole);
    else
        (void)snprintf(text, NUMBER_TEXT_SIZE, "%s%" PRId64 ".%0*d", sign, whole, min32(places, 8), (int)fraction);
}
