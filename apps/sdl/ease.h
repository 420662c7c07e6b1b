// Maths helpers for drawing.
#ifndef ARENA_EASE_H
#define ARENA_EASE_H

#include <math.h>
#include <stdint.h>

// Unlike fminf and fmaxf these are one instruction. Each gives `b` if `a` is not a number.
static inline float lesser(float a, float b) {
    return a < b ? a : b;
}

static inline float greater(float a, float b) {
    return a > b ? a : b;
}

static inline float clamp(float value, float least, float most) {
    return lesser(greater(value, least), most);
}

static inline float clamp01(float value) {
    return clamp(value, 0, 1);
}

static inline float mix(float from, float to, float share) {
    return from + (to - from) * share;
}

// Fast at first, and slow toward 1.
static inline float ease_out(float share) {
    float rest = 1 - clamp01(share);
    return 1 - rest * rest * rest;
}

// From 0 to 1, and always the same for the same two numbers.
static inline float noise(int a, int b) {
    uint32_t bits = (uint32_t)a * 0x9e3779b1U ^ ((uint32_t)b + 0x632be5abU) * 0x85ebca77U;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    bits = (bits ^ bits >> 13) * 0x297a2d39U;
    return (float)(bits >> 8) / (1 << 24);
}

static inline float fraction_of(float value) {
    return value - floorf(value);
}

#endif
