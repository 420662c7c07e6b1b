// A growable array of bytes. A failure sticks, so that a writer need only check once, at its end.
#ifndef BF_NET_BUFFER_H
#define BF_NET_BUFFER_H

#include "base/array.h"
#include "base/bytes.h"

typedef struct byte_buffer {
    const bf_allocator *allocator;
    uint8_t *bytes;
    size_t size, capacity;
    bool failed;
} byte_buffer;

#define BUFFER_ITEMS(p, type) ((type *)(void *)(p).bytes)
#define BUFFER_COUNT(p, type) ((int32_t)((p).size / sizeof(type)))

// Adds `size` bytes of any value and returns them, or NULL. Earlier pointers into the buffer may then be stale.
void *bfi_buffer_grow(byte_buffer *p, size_t size);
void bfi_buffer_add(byte_buffer *p, const void *bytes, size_t size);
void bfi_buffer_number(byte_buffer *p, uint64_t value);
void bfi_buffer_drop_front(byte_buffer *p, size_t size);
void bfi_buffer_free(byte_buffer *p);

static inline uint64_t folded(int64_t value) {
    return (uint64_t)value << 1 ^ (value < 0 ? UINT64_MAX : 0);
}

static inline int64_t unfolded(uint64_t value) {
    return value & 1 ? -(int64_t)(value >> 1) - 1 : (int64_t)(value >> 1);
}

static inline void buffer_clear(byte_buffer *p) {
    p->size = 0;
    p->failed = false;
}

// Adds the other's bytes as bfi_take_block reads them.
static inline void buffer_block(byte_buffer *p, const byte_buffer *block) {
    p->failed |= block->failed;
    bfi_buffer_number(p, block->size);
    bfi_buffer_add(p, block->bytes, block->size);
}

#endif
