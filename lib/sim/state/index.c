#include "sim/state/index.h"

#include "base/sort.h"

#include <string.h>

void bfi_carve_index(box_index *index, carver *c, int32_t room) {
    int32_t sorted = room > FEW_TO_INDEX ? room : 0;
    index->boxes = carve(c, room, sizeof(plane_box));
    index->found = carve(c, room, sizeof(int32_t));
    index->sorted = carve(c, sorted, sizeof(int32_t));
    index->starts = carve(c, sorted > 0 ? sorted + 3 : 0, sizeof(int32_t));
}

static int32_t longer_side(const plane_box *b) {
    return max32(b->most_u - b->least_u, b->most_w - b->least_w);
}

static int32_t square_along(const box_index *index, int64_t from_least, int32_t count) {
    return (int32_t)min64(max64(from_least, 0) >> index->side_bits, count - 1);
}

static int32_t square_for(const box_index *index, const plane_box *b) {
    if (longer_side(b) >> index->side_bits > 0)
        return index->columns * index->rows;
    return ((b->least_w - index->bounds.least_w) >> index->side_bits) * index->columns +
           ((b->least_u - index->bounds.least_u) >> index->side_bits);
}

// No more squares than boxes, and large enough for seven boxes in eight.
static void choose_squares(box_index *index) {
    const plane_box all = index->bounds;
    for (index->side_bits = 8;; index->side_bits++) {
        index->columns = (int32_t)(((int64_t)all.most_u - all.least_u) >> index->side_bits) + 1;
        index->rows = (int32_t)(((int64_t)all.most_w - all.least_w) >> index->side_bits) + 1;
        if ((int64_t)index->columns * index->rows > index->count)
            continue;
        int32_t large = 0;
        for (const plane_box *b = index->boxes; b < index->boxes + index->count; b++)
            large += longer_side(b) >> index->side_bits > 0;
        if (large <= index->count / 8 || index->columns * index->rows <= 4)
            return;
    }
}

void bfi_sort_boxes(box_index *index) {
    index->columns = 0;
    index->bounds = index->count > 0 ? index->boxes[0] : (plane_box){0};
    for (int32_t i = 1; i < index->count; i++)
        index->bounds = box_of_both(index->bounds, index->boxes[i]);
    if (index->count <= FEW_TO_INDEX)
        return;
    choose_squares(index);
    int32_t squares = index->columns * index->rows + 1, *starts = index->starts, *square_of_box = index->found;
    memset(starts, 0, (size_t)(squares + 2) * sizeof *starts);
    for (int32_t i = 0; i < index->count; i++) {
        square_of_box[i] = square_for(index, &index->boxes[i]);
        starts[square_of_box[i] + 2]++;
    }
    for (int32_t square = 2; square < squares + 2; square++)
        starts[square] += starts[square - 1];
    for (int32_t i = 0; i < index->count; i++)
        index->sorted[starts[square_of_box[i] + 1]++] = i;
}

static int32_t look_at_all(const box_index *index, const plane_box *wanted) {
    int32_t count = 0;
    for (int32_t i = 0; i < index->count; i++) {
        if (boxes_overlap(&index->boxes[i], wanted))
            index->found[count++] = i;
    }
    return count;
}

static inline int32_t look_in_squares(const box_index *index, const plane_box *wanted, int32_t first, int32_t last,
                                      int32_t count) {
    for (const int32_t *i = index->sorted + index->starts[first], *end = index->sorted + index->starts[last + 1];
         i < end; i++) {
        if (boxes_overlap(&index->boxes[*i], wanted))
            index->found[count++] = *i;
    }
    return count;
}

int32_t bfi_find_boxes(const box_index *index, plane_box wanted) {
    if (index->columns == 0)
        return look_at_all(index, &wanted);
    const plane_box *all = &index->bounds;
    if (!boxes_overlap(all, &wanted))
        return 0;
    int64_t side = INT64_C(1) << index->side_bits;
    int32_t first_u = square_along(index, wanted.least_u - side - all->least_u, index->columns),
            last_u = square_along(index, wanted.most_u - all->least_u, index->columns),
            first_w = square_along(index, wanted.least_w - side - all->least_w, index->rows),
            last_w = square_along(index, wanted.most_w - all->least_w, index->rows);
    int32_t squares = index->columns * index->rows;
    if (4 * (last_u - first_u + 1) * (last_w - first_w + 1) > squares)
        return look_at_all(index, &wanted);
    int32_t count = look_in_squares(index, &wanted, squares, squares, 0);
    for (int32_t row = first_w * index->columns; row <= last_w * index->columns; row += index->columns)
        count = look_in_squares(index, &wanted, row + first_u, row + last_u, count);
    if (count > index->count / 8 + FEW_TO_INDEX)
        return look_at_all(index, &wanted);
    if (count > 1)
        bfi_sort_numbers(index->found, count);
    return count;
}
