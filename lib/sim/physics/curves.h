// The arithmetic of flight that flight.c and flight_lanes.c share, so that they agree to the bit. It has no division
// and no branch that a compiler cannot turn into a mask.
#ifndef BF_SIM_CURVES_H
#define BF_SIM_CURVES_H

#include "sim/state/fight.h"

// (a * b + c * d) / RATIO_ONE, rounded. SSE2 multiplies only unsigned numbers, so the signs are put right afterwards.
LOOP int32_t ratio_sum(int32_t a, int32_t b, int32_t c, int32_t d) {
    uint64_t sum = (uint64_t)(uint32_t)a * (uint32_t)b + (uint64_t)(uint32_t)c * (uint32_t)d + RATIO_ONE / 2;
    uint32_t signs =
        (uint32_t)(-(a < 0) & b) + (uint32_t)(-(b < 0) & a) + (uint32_t)(-(c < 0) & d) + (uint32_t)(-(d < 0) & c);
    return (int32_t)((uint32_t)(sum >> 30) - (signs << 2));
}

typedef struct sides {
    uint32_t u, w;
} sides;

LOOP sides doubled_while_short(sides s, int times) {
    bool is_short = (int32_t)(s.u | s.w) < 1 << (30 - times);
    return (sides){is_short ? s.u << times : s.u, is_short ? s.w << times : s.w};
}

LOOP sides halved_if(sides s, bool is_long) {
    return (sides){is_long ? s.u >> 1 : s.u, is_long ? s.w >> 1 : s.w};
}

LOOP uint32_t rough_square(sides s) {
    return ((s.u >> 15) * (s.u >> 15) + (s.w >> 15) * (s.w >> 15)) >> 14;
}

// A step of Newton's method toward 1 over the root of `square`. That has 14 bits of fraction, and `guess` has 15.
LOOP uint32_t closer_to_inverse_root(uint32_t square, uint32_t guess) {
    return guess * (((3U << 29) - square * (guess * guess >> 15)) >> 15) >> 15;
}

// The sizes of (u, w), scaled so that its length is from 2^29 up to 2^30.
LOOP sides scaled_sides(int32_t u, int32_t w) {
    sides s = {magnitude(u), magnitude(w)};
    s = halved_if(s, (int32_t)(s.u | s.w) >> 30 != 0);
    s = doubled_while_short(doubled_while_short(s, 16), 8);
    s = doubled_while_short(doubled_while_short(doubled_while_short(s, 4), 2), 1);
    return halved_if(s, (int32_t)rough_square(s) >= 1 << 16);
}

// The direction of (u, w), to within 0.002 degrees, with a length that is right to one part in two million. Along an
// axis it is exact, and with no offset it is along W.
LOOP rotation way_along(int32_t u, int32_t w) {
    sides s = scaled_sides(u, w);
    uint32_t square = rough_square(s), guess = 34930 - (square * 4981 >> 14);
    guess = closer_to_inverse_root(square, closer_to_inverse_root(square, closer_to_inverse_root(square, guess)));
    // A little short, so that the last step, which has all the bits, only adds.
    guess -= 6;
    s = (sides){(s.u >> 14) * guess, (s.w >> 14) * guess};
    uint32_t lack = ((uint32_t)RATIO_ONE - (uint32_t)(((uint64_t)s.u * s.u + (uint64_t)s.w * s.w) >> 30)) >> 1;
    int32_t sin = (int32_t)(s.u + ((s.u >> 18) * lack >> 12)), cos = (int32_t)(s.w + ((s.w >> 18) * lack >> 12));
    cos = u == 0 ? (int32_t)RATIO_ONE : cos;
    sin = either(-(w == 0) & -(u != 0), (int32_t)RATIO_ONE, sin);
    return (rotation){negated_where(-(u < 0), sin), negated_where(-(w < 0), cos)};
}

LOOP rotation turned_by(rotation way, rotation turn) {
    return (rotation){ratio_sum(way.sin, turn.cos, way.cos, turn.sin),
                      ratio_sum(way.cos, turn.cos, way.sin, wrapping_sub(0, turn.sin))};
}

// The product of two ratios, to 15 bits.
LOOP int32_t rough_product(ratio a, ratio b) {
    return (int32_t)((uint32_t)(a / 32768) * (uint32_t)(b / 32768));
}

// Which way a projectile points, and how it will turn on this tick.
typedef struct bearing {
    rotation way, turn;
} bearing;

// Turns it toward the offset (u, w) by no more than `most`, which is up to 180 degrees. With no offset it is as it was.
LOOP bearing homed_in(bearing b, int32_t u, int32_t w, rotation most) {
    rotation wanted = way_along(u, w);
    ratio aside = wrapping_sub(rough_product(wanted.sin, b.way.cos), rough_product(wanted.cos, b.way.sin));
    ratio ahead = wrapping_add(rough_product(wanted.sin, b.way.sin), rough_product(wanted.cos, b.way.cos));
    int32_t homes = -((u | w) != 0);
    int32_t arrives =
        homes & -(rough_product((ratio)magnitude(aside), most.cos) <= rough_product(ahead, max32(most.sin, 32768)));
    return (bearing){{either(arrives, wanted.sin, b.way.sin), either(arrives, wanted.cos, b.way.cos)},
                     {either(homes & ~arrives, negated_where(-(aside < 0), most.sin), b.turn.sin),
                      either(homes & ~arrives, most.cos, b.turn.cos)}};
}

// A projectile that only turns and speeds up keeps its direction and its speed apart, so that a tick needs no root.
typedef struct curve {
    rotation way;
    coord speed, u, w; // the last two are its velocity
} curve;

LOOP curve curve_on(bearing b, coord speed, coord thrust, coord top_speed) {
    curve c = {turned_by(b.way, b.turn), min32(max32(wrapping_add(speed, thrust), 0), top_speed), 0, 0};
    c.u = ratio_sum(c.way.sin, c.speed, 0, 0);
    c.w = ratio_sum(c.way.cos, c.speed, 0, 0);
    return c;
}

// A mask: a curve is about to be too fast for its FINE_BITS.
LOOP int32_t outgrows_fine_curve(coord speed, coord thrust) {
    return -(wrapping_add(speed, thrust) >= (int32_t)FASTEST_CURVE);
}

// Likewise for any other flight, which is then this fast along some axis.
#define FASTEST_FINE (2 * ONE * FINE_ONE)

// How far it goes along an axis: the mean of its old speed and its new, which makes a thrown arc exact. A fine motion
// is rounded up on just so many ticks that its sum comes out right. `is_fine` is a mask.
LOOP uint32_t length_of_step(int32_t is_fine, coord before, coord after, int32_t age) {
    const uint32_t golden = 2654435769U;
    uint32_t mean = magnitude(wrapping_add(before, after)) >> 1;
    return is_fine < 0 ? (mean + ((uint32_t)age * golden >> (32 - FINE_BITS))) >> FINE_BITS : mean;
}

LOOP coord step_between(int32_t is_fine, coord before, coord after, int32_t age) {
    return negated_where(-(wrapping_add(before, after) < 0), (int32_t)length_of_step(is_fine, before, after, age));
}

// Rounded. `share` is below 2 * ONE. Taking `size` in two parts needs no wide product.
LOOP int32_t scaled_by(uint32_t size, uint32_t share) {
    return (int32_t)((size >> 16) * share + (((size & 0xffff) * (share & 0xffff) + (uint32_t)ONE / 2) >> 16) +
                     (size & 0xffff & (0U - (share >> 16))));
}

// Rounds toward zero, so that drag brings a projectile to a full stop.
LOOP coord dragged(coord speed, ratio lost) {
    uint32_t kept = (uint32_t)((uint64_t)magnitude(speed) * ((uint32_t)RATIO_ONE - (uint32_t)lost) >> 30);
    return negated_where(-(speed < 0), (int32_t)kept);
}

// A velocity below this is too coarse to tell a direction by.
enum { CRAWL = ONE / 64 };

// A wave's step from above, which is to the right of the flight.
LOOP vec3 swayed(coord x, coord z, coord across) {
    rotation way = way_along(x, z);
    uint32_t right = (uint32_t)(((uint64_t)magnitude(way.cos) * magnitude(across) + RATIO_ONE / 2) >> 30),
             ahead = (uint32_t)(((uint64_t)magnitude(way.sin) * magnitude(across) + RATIO_ONE / 2) >> 30);
    return (vec3){negated_where(-((way.cos ^ across) < 0), (int32_t)right), 0,
                  negated_where(-((way.sin ^ across) >= 0), (int32_t)ahead)};
}

// The floor is met a little early, so a quarter of the next step must be clear too.
LOOP int32_t leaves_box(plane_box open, int32_t u, int32_t w, int32_t step_w) {
    return is_outside(u, open.least_u, open.most_u) | is_outside(w, open.least_w, open.most_w) |
           -(wrapping_add(w, step_w >> 2) < open.least_w);
}

#endif
