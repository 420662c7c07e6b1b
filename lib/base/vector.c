#include "base/vector.h"

#define PI_RATIO INT64_C(3373259426)

// The Taylor series of sine (divided by x) when `odd` is 1, and of cosine when it is 0. x is at most an eighth turn.
static int64_t series(int64_t x, int64_t odd) {
    int64_t square = x * x / RATIO_ONE;
    int64_t sum = RATIO_ONE;
    for (int64_t n = 10 + odd; n > 1; n -= 2)
        sum = RATIO_ONE - divide_rounded(sum * square / RATIO_ONE, n * (n - 1));
    return sum;
}

static rotation first_octant(coord degrees) {
    if (degrees == 0)
        return (rotation){0, RATIO_ONE};
    int64_t radians = divide_rounded(degrees * PI_RATIO, DEGREES(180));
    return (rotation){(ratio)divide_rounded(series(radians, 1) * radians, RATIO_ONE), (ratio)series(radians, 0)};
}

rotation bfi_rotation(fixed degrees) {
    coord wrapped = wrap_degrees(degrees);
    coord rest = wrapped % DEGREES(90);
    rotation r = first_octant(min32(rest, DEGREES(90) - rest));
    if (rest > DEGREES(45))
        r = (rotation){r.cos, r.sin};
    for (coord quarter = wrapped / DEGREES(90); quarter > 0; quarter--)
        r = (rotation){r.cos, -r.sin};
    return r;
}

// The arc tangent of rise / run, for a slope of at most 0.42 either way, where the series is quick.
static coord small_arc_tangent(int64_t rise, int64_t run) {
    int64_t slope = rise * RATIO_ONE / run;
    int64_t square = slope * slope / RATIO_ONE;
    int64_t sum = 0;
    for (int64_t n = 15; n > 0; n -= 2)
        sum = RATIO_ONE / n - sum * square / RATIO_ONE;
    return (coord)divide_rounded(sum * slope / RATIO_ONE * DEGREES(180), PI_RATIO);
}

static coord octant_angle(int64_t rise, int64_t run) {
    if (rise == 0)
        return 0;
    if (rise * 12 <= run * 5)
        return small_arc_tangent(rise, run);
    return DEGREES(45) + small_arc_tangent(rise - run, rise + run);
}

coord bfi_heading(int64_t x, int64_t z) {
    int64_t across = abs64(x), along = abs64(z);
    coord angle = across <= along ? octant_angle(across, along) : DEGREES(90) - octant_angle(along, across);
    if (z < 0)
        angle = DEGREES(180) - angle;
    return wrap_degrees(x < 0 ? -angle : angle);
}
