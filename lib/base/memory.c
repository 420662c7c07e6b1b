#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 8, CHUNK_SIZE = 32 * 1024 };

typedef struct chunk {
    struct chunk *older;
    size_t used, size;
    uint64_t bytes[];
} chunk;

void *bfi_allocate(const bf_allocator *allocator, size_t size) {
    return allocator->allocate ? allocator->allocate(allocator->user, size) : malloc(size);
}

void bfi_release(const bf_allocator *allocator, void *memory) {
    if (!allocator->release)
        free(memory);
    else if (memory)
        allocator->release(allocator->user, memory);
}

void *bfi_region_fail(region *r) {
    r->failed = true;
    if (r->ended)
        *r->ended = true;
    return NULL;
}

static void *exceed_budget(region *r) {
    r->over_budget = true;
    return bfi_region_fail(r);
}

static chunk *add_chunk(region *r, size_t least) {
    size_t size = least > CHUNK_SIZE ? least : CHUNK_SIZE;
    if (r->total + size > REGION_BUDGET)
        return exceed_budget(r);
    chunk *fresh = bfi_allocate(&r->allocator, sizeof(chunk) + size);
    if (!fresh)
        return bfi_region_fail(r);
    *fresh = (chunk){.older = r->newest, .size = size};
    r->total += size;
    return r->newest = fresh;
}

void *bfi_region_allocate(region *r, size_t count, size_t size) {
    if (r->failed || (r->ended && *r->ended))
        return NULL;
    if (size != 0 && count > REGION_BUDGET / size)
        return exceed_budget(r);
    size_t bytes = (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if ((!r->newest || r->newest->size - r->newest->used < bytes) && !add_chunk(r, bytes))
        return NULL;
    char *memory = (char *)r->newest->bytes + r->newest->used;
    r->newest->used += bytes;
    return memset(memory, 0, bytes);
}

void *bfi_region_copy(region *r, const void *items, size_t count, size_t size) {
    void *copy = bfi_region_allocate(r, count, size);
    return copy && count > 0 ? memcpy(copy, items, count * size) : copy;
}

char *bfi_region_text(region *r, const char *text, size_t length) {
    char *copy = bfi_region_allocate(r, length + 1, 1);
    return copy && length > 0 ? memcpy(copy, text, length) : copy;
}

void bfi_region_free(region *r) {
    while (r->newest) {
        chunk *older = r->newest->older;
        bfi_release(&r->allocator, r->newest);
        r->newest = older;
    }
    r->total = 0;
}
