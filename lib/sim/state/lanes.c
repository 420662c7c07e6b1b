#include "sim/state/lanes.h"

// The linker of zig, which builds the packages for macOS, lacks the means to ask the processor there.
#if defined(__GNUC__) && (defined(__x86_64__) || defined(__i386__)) && !defined(__APPLE__)
#include <immintrin.h>
#define HAS_AVX2_PATH 1
#define AVX2 __attribute__((target("avx2")))
#else
#define HAS_AVX2_PATH 0
#define AVX2
#endif

// Each loop is written once, and compiled into a baseline function and an AVX2 one.
#ifdef __GNUC__
#define LOOP static inline __attribute__((always_inline))
#define UNROLLED _Pragma("GCC unroll 8")
#else
#define LOOP static inline
#define UNROLLED
#endif

lane_path bfi_best_lane_path(void) {
#if HAS_AVX2_PATH
    if (__builtin_cpu_supports("avx2"))
        return PATH_AVX2;
#endif
    return PATH_BASELINE;
}

// Within 1 of the distance, and enough to know its highest bit.
LOOP uint32_t size_of(int32_t distance) {
    return (uint32_t)(distance ^ -(distance < 0));
}

LOOP int32_t either(int32_t mask, int32_t if_set, int32_t otherwise) {
    return (mask & if_set) | (~mask & otherwise);
}

LOOP int32_t fly_straight(int32_t flights, int32_t *restrict u, int32_t *restrict w, const int32_t *restrict vu,
                          const int32_t *restrict vw, const int32_t *restrict wakes, int32_t *restrict left) {
    int32_t any = 0;
    UNROLLED
    for (int i = 0; i < LANES; i++) {
        int32_t stays = -(wakes[i] < flights);
        u[i] = wrapping_add(u[i], vu[i] & ~stays);
        w[i] = wrapping_add(w[i], vw[i] & ~stays);
        any |= left[i] = stays;
    }
    return any;
}

typedef struct curve_block {
    int32_t way_u[LANES], way_w[LANES], speed[LANES], u[LANES], w[LANES];
} curve_block;

typedef void bender(const int32_t *columns, size_t stride, curve_block *next);

static void bend(const int32_t *restrict columns, size_t stride, curve_block *restrict next) {
    for (int i = 0; i < LANES; i++) {
#define OF(which) columns[(size_t)COLUMN_##which * stride + (size_t)i]
        curve c = curve_on(OF(WAY_U), OF(WAY_W), OF(SPEED), (rotation){OF(SIN), OF(COS)}, OF(THRUST), OF(TOP_SPEED));
#undef OF
        next->way_u[i] = c.way_u;
        next->way_w[i] = c.way_w;
        next->speed[i] = c.speed;
        next->u[i] = c.u;
        next->w[i] = c.w;
    }
}

#if HAS_AVX2_PATH
// The one place for intrinsics: compilers shuffle lanes for wide products, where taking evens and odds needs none.
AVX2 static inline __m256i ratio_sums(__m256i a, __m256i b, __m256i c, __m256i d) {
    __m256i half = _mm256_set1_epi64x(RATIO_ONE / 2);
    __m256i evens = _mm256_add_epi64(_mm256_mul_epi32(a, b), half);
    __m256i odds = _mm256_add_epi64(_mm256_mul_epi32(_mm256_srli_epi64(a, 32), _mm256_srli_epi64(b, 32)), half);
    evens = _mm256_add_epi64(evens, _mm256_mul_epi32(c, d));
    odds = _mm256_add_epi64(odds, _mm256_mul_epi32(_mm256_srli_epi64(c, 32), _mm256_srli_epi64(d, 32)));
    return _mm256_blend_epi32(_mm256_srli_epi64(evens, 30), _mm256_slli_epi64(odds, 2), 0xaa);
}

AVX2 static void bend_avx2(const int32_t *columns, size_t stride, curve_block *next) {
    const __m256i zero = _mm256_setzero_si256();
    for (int i = 0; i < LANES; i += 8) {
#define OF(which) _mm256_loadu_si256((const void *)(columns + (size_t)COLUMN_##which * stride + i))
        __m256i way_u = ratio_sums(OF(WAY_U), OF(COS), OF(WAY_W), OF(SIN));
        __m256i way_w = ratio_sums(OF(WAY_W), OF(COS), OF(WAY_U), _mm256_sub_epi32(zero, OF(SIN)));
        __m256i speed =
            _mm256_min_epi32(_mm256_max_epi32(_mm256_add_epi32(OF(SPEED), OF(THRUST)), zero), OF(TOP_SPEED));
#undef OF
        _mm256_storeu_si256((void *)&next->way_u[i], way_u);
        _mm256_storeu_si256((void *)&next->way_w[i], way_w);
        _mm256_storeu_si256((void *)&next->speed[i], speed);
        _mm256_storeu_si256((void *)&next->u[i], ratio_sums(way_u, speed, zero, zero));
        _mm256_storeu_si256((void *)&next->w[i], ratio_sums(way_w, speed, zero, zero));
    }
}
#else
#define bend_avx2 bend
#endif

// It takes the curving ones off `left`, and sets `moved` for them.
LOOP int32_t fly_curved(const flight_pass *p, int32_t *restrict u, int32_t *restrict w, int32_t *restrict from_u,
                        int32_t *restrict from_w, const int32_t *restrict vu, const int32_t *restrict vw,
                        const int32_t *restrict ends, const int32_t *restrict flags, const curve_block *restrict next,
                        int32_t *restrict left, int32_t *restrict moved, uint32_t *longest) {
    const plane_box open = p->open;
    const int32_t flights = p->flights, mask = p->flag_mask;
    int32_t any = 0;
    uint32_t steps = 0;
    for (int i = 0; i < LANES; i++) {
        int32_t step_u = wrapping_add(vu[i], next->u[i]) / 2, step_w = wrapping_add(vw[i], next->w[i]) / 2;
        int32_t goes = ~(leaves_box(open, wrapping_add(u[i], step_u), wrapping_add(w[i], step_w), next->w[i]) |
                         -(ends[i] <= flights)) &
                       -((flags[i] & mask) == (SHOT_CURVING | SHOT_HAS_FROM));
        from_u[i] = either(goes, u[i], from_u[i]);
        from_w[i] = either(goes, w[i], from_w[i]);
        u[i] = wrapping_add(u[i], step_u & goes);
        w[i] = wrapping_add(w[i], step_w & goes);
        steps |= size_of(step_u & goes) | size_of(step_w & goes);
        moved[i] = goes;
        any |= left[i] &= ~goes;
    }
    *longest |= steps;
    return any;
}

LOOP void take_where(const int32_t *restrict mask, const int32_t *restrict values, int32_t *restrict column_part) {
    UNROLLED
    for (int i = 0; i < LANES; i++)
        column_part[i] = either(mask[i], values[i], column_part[i]);
}

LOOP int32_t list_marked(const int32_t *marks, int32_t first, int32_t count, int32_t *list, int32_t listed) {
    for (int32_t i = 0; i < min32(LANES, count - first); i++) {
        list[listed] = first + i;
        listed -= marks[i];
    }
    return listed;
}

LOOP int32_t fly(bender *bend_block, const flight_pass *pass, int32_t *left, uint32_t *longest) {
    const flight_pass p = *pass;
    int32_t listed = 0, marks[LANES], moved[LANES];
    curve_block next;
    for (int32_t first = 0; first < p.count; first += LANES) {
#define AT(which) (p.columns + (size_t)(which)*p.stride + first)
        int32_t *u = AT(COLUMN_X), *w = AT(COLUMN_X + p.w_axis), *vu = AT(COLUMN_VX), *vw = AT(COLUMN_VX + p.w_axis);
        int32_t any = fly_straight(p.flights, u, w, vu, vw, AT(COLUMN_CLEAR_UNTIL), marks);
        if (any && p.curves) {
            bend_block(AT(0), p.stride, &next);
            any = fly_curved(&p, u, w, AT(COLUMN_FROM_X), AT(COLUMN_FROM_X + p.w_axis), vu, vw, AT(COLUMN_ENDS),
                             AT(COLUMN_FLAGS), &next, marks, moved, longest);
            take_where(moved, next.way_u, AT(COLUMN_WAY_U));
            take_where(moved, next.way_w, AT(COLUMN_WAY_W));
            take_where(moved, next.speed, AT(COLUMN_SPEED));
            take_where(moved, next.u, vu);
            take_where(moved, next.w, vw);
        }
#undef AT
        if (any)
            listed = list_marked(marks, first, p.count, left, listed);
    }
    return listed;
}

LOOP int32_t is_inside(plane_box box, int32_t u, int32_t w) {
    return ~(is_outside(u, box.least_u, box.most_u) | is_outside(w, box.least_w, box.most_w));
}

LOOP int32_t find(const int32_t *restrict u, const int32_t *restrict w, int32_t count, const plane_box *boxes,
                  int32_t box_count, int32_t *restrict found) {
    int32_t listed = 0;
    for (int32_t first = 0; first < count; first += LANES, u += LANES, w += LANES) {
        int32_t any = 0, marks[LANES];
        UNROLLED
        for (int i = 0; i < LANES; i++)
            any |= marks[i] = is_inside(boxes[0], u[i], w[i]);
        for (int32_t k = 1; k < box_count; k++) {
            for (int i = 0; i < LANES; i++)
                any |= marks[i] |= is_inside(boxes[k], u[i], w[i]);
        }
        if (any)
            listed = list_marked(marks, first, count, found, listed);
    }
    return listed;
}

LOOP uint32_t term(int32_t value, int32_t place) {
    uint32_t mixed = (uint32_t)value * (2U * (uint32_t)place * 0x9e3779b1U + 0x85ebca6bU);
    return mixed ^ mixed >> 15;
}

LOOP uint32_t sum(const int32_t *values, int32_t count) {
    uint32_t total = 0;
    int32_t whole = count & -LANES;
    for (int32_t i = 0; i < whole; i++)
        total += term(values[i], i);
    for (int32_t i = 0; whole < count && i < LANES; i++)
        total += term(values[whole + i] & -(whole + i < count), whole + i);
    return total;
}

AVX2 static int32_t fly_avx2(const flight_pass *pass, int32_t *left, uint32_t *longest) {
    return fly(bend_avx2, pass, left, longest);
}

AVX2 static int32_t find_avx2(const int32_t *u, const int32_t *w, int32_t count, const plane_box *boxes,
                              int32_t box_count, int32_t *found) {
    return find(u, w, count, boxes, box_count, found);
}

AVX2 static uint32_t sum_avx2(const int32_t *values, int32_t count) {
    return sum(values, count);
}

static int32_t list_all(int32_t count, int32_t *list) {
    for (int32_t i = 0; i < count; i++)
        list[i] = i;
    return count;
}

// For a few, a whole block costs more than it saves.
enum { FEW = 3 };

int32_t bfi_fly_lanes(lane_path path, const flight_pass *pass, int32_t *left, uint32_t *longest) {
    if (path == PATH_ONE_BY_ONE || pass->count <= FEW)
        return list_all(pass->count, left);
    return path == PATH_AVX2 ? fly_avx2(pass, left, longest) : fly(bend, pass, left, longest);
}

int32_t bfi_find_in_lanes(lane_path path, const int32_t *u, const int32_t *w, int32_t count, const plane_box *boxes,
                          int32_t box_count, int32_t *found) {
    if (path == PATH_ONE_BY_ONE || box_count == 0)
        return list_all(path == PATH_ONE_BY_ONE ? count : 0, found);
    return path == PATH_AVX2 ? find_avx2(u, w, count, boxes, box_count, found)
                             : find(u, w, count, boxes, box_count, found);
}

uint32_t bfi_sum_lanes(lane_path path, const int32_t *values, int32_t count) {
    uint32_t total = 0;
    if (path != PATH_ONE_BY_ONE && count > FEW)
        return path == PATH_AVX2 ? sum_avx2(values, count) : sum(values, count);
    for (int32_t i = 0; i < count; i++)
        total += term(values[i], i);
    return total;
}
