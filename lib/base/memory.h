// The host's allocator, and a region that frees everything at once.
#ifndef BF_MEMORY_H
#define BF_MEMORY_H

#include <bossfight/base.h>
#include <stdbool.h>

static inline bool allocator_is_valid(const bf_allocator *allocator) {
    return (allocator->allocate == NULL) == (allocator->release == NULL);
}

static inline bool is_all_zero(const void *bytes, size_t size) {
    const uint8_t *byte = bytes;
    while (size > 0 && byte[size - 1] == 0)
        size--;
    return size == 0;
}

// A `reserved` that is not 0 asks for something that only a later release can do.
#define IS_FROM_DEFAULTS(o) ((o)->size == sizeof *(o) && is_all_zero((o)->reserved, sizeof(o)->reserved))

void *bfi_allocate(const bf_allocator *allocator, size_t size);
void bfi_release(const bf_allocator *allocator, void *memory);

// Cuts one block into arrays. A first pass with no block measures it.
typedef struct carver {
    char *block;
    size_t used;
} carver;

static inline size_t aligned(size_t size) {
    return (size + sizeof(int64_t) - 1) / sizeof(int64_t) * sizeof(int64_t);
}

static inline void *carve(carver *c, int32_t count, size_t size) {
    void *part = c->block ? c->block + c->used : NULL;
    c->used += aligned((size_t)count * size);
    return part;
}

// Once a region has failed it gives only NULL, so one test can follow several requests.
typedef struct region {
    bf_allocator allocator;
    bool *ended; // may be NULL. Regions that share this flag set it when they fail, and all fail while it is set
    struct chunk *newest;
    size_t total;
    bool failed;
    bool over_budget; // why it failed: the region reached REGION_BUDGET, and the allocator did not fail
} region;

#define REGION_BUDGET ((size_t)64 << 20)

// Zeroed. A count of 0 is no failure, and gives a pointer.
void *bfi_region_allocate(region *r, size_t count, size_t size);
void *bfi_region_copy(region *r, const void *items, size_t count, size_t size);
char *bfi_region_text(region *r, const char *text, size_t length);
void bfi_region_free(region *r);

// Marks the region as out of memory. Returns NULL.
void *bfi_region_fail(region *r);

#define NEW(r, type, count) ((type *)bfi_region_allocate(r, (size_t)(count), sizeof(type)))

#endif
