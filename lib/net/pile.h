// An array that grows and never shrinks. A failure sticks, so that a writer need only look once, at its end.
#ifndef BF_NET_PILE_H
#define BF_NET_PILE_H

#include "base/bytes.h"
#include "base/memory.h"

typedef struct pile {
    const bf_allocator *allocator;
    uint8_t *bytes;
    size_t size, capacity;
    bool failed;
} pile;

#define PILE_ITEMS(p, type) ((type *)(void *)(p).bytes)
#define PILE_COUNT(p, type) ((int32_t)((p).size / sizeof(type)))

// Adds `size` bytes of any value and returns them, or NULL. Earlier pointers into the pile may then be stale.
void *bfi_pile_grow(pile *p, size_t size);
void bfi_pile_add(pile *p, const void *bytes, size_t size);
void bfi_pile_number(pile *p, uint64_t value);
void bfi_pile_drop_front(pile *p, size_t size);
void bfi_pile_free(pile *p);

static inline uint64_t folded(int64_t value) {
    return (uint64_t)value << 1 ^ (value < 0 ? UINT64_MAX : 0);
}

static inline int64_t unfolded(uint64_t value) {
    return value & 1 ? -(int64_t)(value >> 1) - 1 : (int64_t)(value >> 1);
}

static inline void pile_clear(pile *p) {
    p->size = 0;
    p->failed = false;
}

// Adds the other's bytes as bfi_take_block reads them.
static inline void pile_block(pile *p, const pile *block) {
    p->failed |= block->failed;
    bfi_pile_number(p, block->size);
    bfi_pile_add(p, block->bytes, block->size);
}

#endif
