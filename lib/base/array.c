#include "base/array.h"

#include <string.h>

bool bfi_array_reserve(const bf_allocator *allocator, any_array *a, int64_t needed, size_t size) {
    if (needed <= a->capacity)
        return true;
    int64_t capacity = next_capacity(a, needed);
    void *items = capacity <= INT32_MAX / (int64_t)size ? bfi_allocate(allocator, (size_t)capacity * size) : NULL;
    if (!items)
        return false;
    if (a->count > 0)
        memcpy(items, a->items, (size_t)a->count * size);
    bfi_release(allocator, a->items);
    a->items = items;
    a->capacity = (int32_t)capacity;
    return true;
}

bool bfi_array_open_gap(const bf_allocator *allocator, any_array *a, int32_t index, size_t size) {
    if (!bfi_array_reserve(allocator, a, (int64_t)a->count + 1, size))
        return false;
    char *item = (char *)a->items + (size_t)index * size;
    memmove(item + size, item, (size_t)(a->count++ - index) * size);
    return true;
}

void bfi_array_remove(any_array *a, int32_t index, size_t size) {
    char *item = (char *)a->items + (size_t)index * size;
    memmove(item, item + size, (size_t)(--a->count - index) * size);
}

void bfi_array_free(const bf_allocator *allocator, any_array *a) {
    bfi_release(allocator, a->items);
    *a = (any_array){0};
}
