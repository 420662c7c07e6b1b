#define STB_DS_IMPLEMENTATION
#include "source/array.h"

static _Thread_local region *current; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

region *bfi_arrays_use(region *r) {
    region *before = current;
    current = r;
    return before;
}

void *bfi_array_resize(void *old, size_t size) {
    uint64_t *block = bfi_region_allocate(current, 1, sizeof *block + size);
    block[0] = size;
    if (old) {
        size_t old_size = (size_t)((const uint64_t *)old)[-1];
        memcpy(block + 1, old, old_size < size ? old_size : size);
    }
    return block + 1;
}
