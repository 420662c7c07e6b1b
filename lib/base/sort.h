// Heapsort, because the C library's qsort may allocate. It is not stable, so `before` must be a total order.
#ifndef BF_SORT_H
#define BF_SORT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

void bfi_sort(void *items, int32_t count, size_t size, bool (*before)(const void *a, const void *b));

// Into rising order. It is quickest when they are nearly so.
void bfi_sort_numbers(int32_t *numbers, int32_t count);

#endif
