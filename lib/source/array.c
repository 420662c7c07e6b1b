#define STB_DS_IMPLEMENTATION
#include "source/array.h"

// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables)
static _Thread_local region *current;
static _Thread_local void *next_block;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

region *bfi_arrays_use(region *r) {
    region *before = current;
    current = r;
    return before;
}

// stb_ds writes to whatever its allocator returns, so the block is found before it is asked to grow.
void *bfi_array_grown(void *array, size_t item_size) {
    if (array_has_room(array))
        return array;
    size_t capacity = array ? 2 * stbds_arrcap(array) : 4;
    next_block = bfi_region_allocate(current, 1, sizeof(stbds_array_header) + capacity * item_size);
    if (!next_block)
        return array;
    if (array)
        memcpy(next_block, stbds_header(array), sizeof(stbds_array_header) + stbds_arrlenu(array) * item_size);
    return stbds_arrgrowf(array, item_size, 0, capacity);
}

void *bfi_array_next_block(void) {
    return next_block;
}
