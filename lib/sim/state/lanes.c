#include "sim/state/lanes.h"

lane_path bfi_best_lane_path(void) {
#if HAS_AVX2_PATH
    if (__builtin_cpu_supports("avx2"))
        return PATH_AVX2;
#endif
    return PATH_BASELINE;
}

LOOP int32_t is_outside_box(plane_box box, int32_t u, int32_t w) {
    return is_outside(u, box.least_u, box.most_u) | is_outside(w, box.least_w, box.most_w);
}

LOOP int32_t find(const int32_t *restrict u, const int32_t *restrict w, int32_t count, const plane_box *boxes,
                  int32_t box_count, int32_t *restrict found) {
    const plane_box first_box = boxes[0];
    int32_t listed = 0;
    for (int32_t first = 0; first < count; first += LANES, u += LANES, w += LANES) {
        int32_t all_outside = -1, marks[LANES];
        UNROLLED
        EACH_LANE (i)
            all_outside &= is_outside_box(first_box, u[i], w[i]);
        for (int32_t k = 1; k < box_count && all_outside; k++) {
            UNROLLED
            EACH_LANE (i)
                all_outside &= is_outside_box(boxes[k], u[i], w[i]);
        }
        if (all_outside)
            continue;
        memset(marks, 0, sizeof marks);
        for (int32_t k = 0; k < box_count; k++) {
            EACH_LANE (i)
                marks[i] |= ~is_outside_box(boxes[k], u[i], w[i]);
        }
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

AVX2 static int32_t find_avx2(const int32_t *u, const int32_t *w, int32_t count, const plane_box *boxes,
                              int32_t box_count, int32_t *found) {
    return find(u, w, count, boxes, box_count, found);
}

AVX2 static uint32_t sum_avx2(const int32_t *values, int32_t count) {
    return sum(values, count);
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
    if (path != PATH_ONE_BY_ONE && count > FEW_FOR_LANES)
        return path == PATH_AVX2 ? sum_avx2(values, count) : sum(values, count);
    for (int32_t i = 0; i < count; i++)
        total += term(values[i], i);
    return total;
}
