#include "base/fixed.h"

#ifdef __SIZEOF_INT128__
__extension__ typedef unsigned __int128 wide;

static uint64_t rounded_quotient(uint64_t a, uint64_t b, uint64_t divisor) {
    wide value = (wide)a * b + divisor / 2;
    return value >> 64 >= divisor ? UINT64_MAX : (uint64_t)(value / divisor);
}
#else
typedef struct wide {
    uint64_t high, low;
} wide;

// By halves, because i686 and MSVC have no 128-bit integer.
static wide wide_product(uint64_t a, uint64_t b) {
    const uint64_t half = 0xffffffff;
    uint64_t low = (a & half) * (b & half);
    uint64_t middle = (a >> 32) * (b & half) + (low >> 32);
    uint64_t other_middle = (a & half) * (b >> 32) + (middle & half);
    return (wide){(a >> 32) * (b >> 32) + (middle >> 32) + (other_middle >> 32), other_middle << 32 | (low & half)};
}

static uint64_t wide_quotient(wide value, uint64_t divisor) {
    if (value.high == 0)
        return value.low / divisor;
    if (value.high >= divisor)
        return UINT64_MAX;
    for (int bit = 0; bit < 64; bit++) {
        value.high = value.high << 1 | value.low >> 63;
        value.low <<= 1;
        if (value.high >= divisor) {
            value.high -= divisor;
            value.low |= 1;
        }
    }
    return value.low;
}

static uint64_t rounded_quotient(uint64_t a, uint64_t b, uint64_t divisor) {
    wide product = wide_product(a, b);
    product.low += divisor / 2;
    product.high += product.low < divisor / 2;
    return wide_quotient(product, divisor);
}
#endif

int64_t bfi_wide_mul_div(int64_t a, int64_t b, int64_t divisor) {
    if (divisor == 0)
        return 0;
    uint64_t quotient = rounded_quotient((uint64_t)abs64(a), (uint64_t)abs64(b), (uint64_t)abs64(divisor));
    int64_t size = quotient > (uint64_t)FIXED_MAX ? FIXED_MAX : (int64_t)quotient;
    return ((a < 0) != (b < 0)) != (divisor < 0) ? -size : size;
}

// The place of the highest bit of a value that is not 0.
static int highest_bit(uint64_t value) {
#ifdef __GNUC__
    return 63 - __builtin_clzll(value);
#else
    int bit = 0;
    for (int step = 32; step > 0; step /= 2)
        bit += value >> (bit + step) != 0 ? step : 0;
    return bit;
#endif
}

int64_t bfi_root(uint64_t value) {
    if (value < 2)
        return (int64_t)value;
    // The first step of Newton's method, from a power of two, needs no division. From there it falls steadily.
    int half = (highest_bit(value) + 1) / 2;
    uint64_t root = ((UINT64_C(1) << half) + (value >> half)) / 2;
    for (uint64_t next = (root + value / root) / 2; next < root; next = (root + value / root) / 2)
        root = next;
    return (int64_t)root;
}

fixed bfi_fixed_sqrt(fixed value) {
    if (value <= 0)
        return 0;
    return value < INT64_C(1) << 47 ? bfi_root((uint64_t)value << 16) : bfi_root((uint64_t)value) << 8;
}

ratio bfi_decay_per_tick(fixed half_life) {
    const int64_t ln2 = 744261118;
    if (half_life < ONE / 30)
        return 0;
    int64_t halvings = bfi_mul_div(RATIO_ONE, ONE, half_life);
    int64_t power = (halvings % RATIO_ONE) * ln2 / RATIO_ONE;
    int64_t sum = RATIO_ONE;
    for (int term = 12; term > 0; term--)
        sum = RATIO_ONE - sum * power / RATIO_ONE / term;
    return (ratio)(sum >> (halvings / RATIO_ONE));
}
