#include "base/sort.h"

static void swap(char *a, char *b, size_t size) {
    for (size_t i = 0; i < size; i++) {
        char held = a[i];
        a[i] = b[i];
        b[i] = held;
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
