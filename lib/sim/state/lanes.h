// Loops over many projectiles at once. Each is plain C that the compiler vectorises, and each only saves work.
//
// They work in the plane of the view, where U is X, and W is Z from the top and Y from the side.
#ifndef BF_LANES_H
#define BF_LANES_H

#include "sim/state/index.h"

#include <string.h>

// They take this many projectiles at a time, so the columns have room for a whole number of blocks.
enum { LANES = 64 };

// For this few, a whole block costs more than it saves.
enum { FEW_FOR_LANES = 3 };

// The linker of zig, which builds the packages for macOS, lacks the means to ask the processor there.
#if defined(__GNUC__) && (defined(__x86_64__) || defined(__i386__)) && !defined(__APPLE__)
#define HAS_AVX2_PATH 1
#define AVX2 __attribute__((target("avx2")))
#else
#define HAS_AVX2_PATH 0
#define AVX2
#endif

// Each loop is written once, and compiled into a baseline function and an AVX2 one.
#ifdef __GNUC__
#define LOOP static inline __attribute__((always_inline))
#else
#define LOOP static inline
#endif

// A compiler cannot know that two columns never overlap. Clang unrolls by itself, and would warn of a target that has
// no vectors.
#if defined(__clang__)
#pragma clang diagnostic ignored "-Wpass-failed"
#define UNROLLED
#define COLUMNS_APART _Pragma("clang loop vectorize(assume_safety)")
#elif defined(__GNUC__)
#define UNROLLED _Pragma("GCC unroll 8")
#define COLUMNS_APART _Pragma("GCC ivdep")
#else
#define UNROLLED
#define COLUMNS_APART
#endif

#define EACH_LANE(i) for (int i = 0; i < LANES; i++) // NOLINT(bugprone-macro-parentheses): it declares its argument

// The first is for tests. It also takes every box that narrows a search to be the whole plane.
typedef enum lane_path { PATH_ONE_BY_ONE, PATH_BASELINE, PATH_AVX2 } lane_path;

// The fastest that this processor has.
lane_path bfi_best_lane_path(void);

// Lists, in order, the projectiles that are inside any of the boxes.
int32_t bfi_find_in_lanes(lane_path path, const int32_t *u, const int32_t *w, int32_t count, const plane_box *boxes,
                          int32_t box_count, int32_t *found);

// A sum in which any one value, and its place, counts. Values of 0 add nothing.
uint32_t bfi_sum_lanes(lane_path path, const int32_t *values, int32_t count);

// Lanes past the last projectile hold leftovers, so sums wrap, and what comes of them is never used.
LOOP int32_t wrapping_add(int32_t a, int32_t b) {
    return (int32_t)((uint32_t)a + (uint32_t)b);
}

LOOP int32_t wrapping_sub(int32_t a, int32_t b) {
    return (int32_t)((uint32_t)a - (uint32_t)b);
}

// A mask has all bits, or none.
LOOP int32_t either(int32_t mask, int32_t if_set, int32_t otherwise) {
    return (mask & if_set) | (~mask & otherwise);
}

LOOP int32_t negated_where(int32_t mask, int32_t value) {
    return wrapping_sub(value ^ mask, mask);
}

LOOP uint32_t magnitude(int32_t value) {
    return value < 0 ? 0U - (uint32_t)value : (uint32_t)value;
}

// A mask. Moved down to the least of all numbers, a range needs only one comparison.
LOOP int32_t is_outside(int32_t value, int32_t least, int32_t most) {
    return -((int32_t)((uint32_t)value - (uint32_t)least + 0x80000000U) >
             (int32_t)((uint32_t)most - (uint32_t)least + 0x80000000U));
}

// Adds to the list each lane of the block at `first` that has a mask. Most blocks have few, so it skips eights with
// none.
LOOP int32_t list_marked(const int32_t *marks, int32_t first, int32_t count, int32_t *list, int32_t listed) {
    for (int32_t i = 0; i < LANES; i += 8) {
        uint64_t pairs[4];
        memcpy(pairs, marks + i, sizeof pairs);
        if ((pairs[0] | pairs[1] | pairs[2] | pairs[3]) == 0)
            continue;
        for (int32_t k = i; k < min32(i + 8, count - first); k++) {
            list[listed] = first + k;
            listed -= marks[k];
        }
    }
    return listed;
}

static inline int32_t list_all(int32_t count, int32_t *list) {
    for (int32_t i = 0; i < count; i++)
        list[i] = i;
    return count;
}

#endif
