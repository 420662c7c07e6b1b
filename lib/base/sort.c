#include "base/sort.h"

#include <string.h>

static void swap(char *a, char *b, size_t size) {
    size_t done = 0;
    for (uint64_t held = 0; done + sizeof held <= size; done += sizeof held) {
        memcpy(&held, a + done, sizeof held);
        memcpy(a + done, b + done, sizeof held);
        memcpy(b + done, &held, sizeof held);
    }
    for (; done < size; done++) {
        char held = a[done];
        a[done] = b[done];
        b[done] = held;
    }
}

static void sift_down(char *items, size_t root, size_t count, size_t size, bool (*before)(const void *, const void *)) {
    for (size_t child = 2 * root + 1; child < count; root = child, child = 2 * root + 1) {
        if (child + 1 < count && before(items + child * size, items + (child + 1) * size))
            child++;
        if (!before(items + root * size, items + child * size))
            return;
        swap(items + root * size, items + child * size, size);
    }
}

void bfi_sort(void *items, int32_t count, size_t size, bool (*before)(const void *a, const void *b)) {
    for (int32_t root = count / 2 - 1; root >= 0; root--)
        sift_down(items, (size_t)root, (size_t)count, size, before);
    for (int32_t last = count - 1; last > 0; last--) {
        swap(items, (char *)items + (size_t)last * size, size);
        sift_down(items, 0, (size_t)last, size, before);
    }
}

static bool is_lower(const void *left, const void *right) {
    return *(const int32_t *)left < *(const int32_t *)right;
}

void bfi_sort_numbers(int32_t *numbers, int32_t count) {
    enum { MOVES_FOR_EACH = 32 };
    int64_t moves_left = (int64_t)MOVES_FOR_EACH * count;
    for (int32_t i = 1; i < count; i++) {
        int32_t number = numbers[i], place = i;
        if (numbers[i - 1] <= number)
            continue;
        for (; place > 0 && numbers[place - 1] > number; place--)
            numbers[place] = numbers[place - 1];
        numbers[place] = number;
        moves_left -= i - place;
        if (moves_left < 0) {
            bfi_sort(numbers, count, sizeof *numbers, is_lower);
            return;
        }
    }
}
