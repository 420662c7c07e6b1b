#include "net/buffer.h"

enum { SMALLEST = 1024, LARGEST = 1 << 27, LONGEST_NUMBER = 10 };

// It asks for twice the need, so that a connection soon stops allocating.
static bool make_room(byte_buffer *p, size_t size) {
    any_array bytes = {p->bytes, (int32_t)p->size, (int32_t)p->capacity};
    if (size > LARGEST - p->size ||
        !bfi_array_reserve(p->allocator, &bytes, (int64_t)(p->size + size) * 2 + SMALLEST, 1))
        return false;
    p->bytes = bytes.items;
    p->capacity = bytes.capacity < LARGEST ? (size_t)bytes.capacity : LARGEST;
    return true;
}

void *bfi_buffer_grow(byte_buffer *p, size_t size) {
    p->failed = p->failed || ((!p->bytes || size > p->capacity - p->size) && !make_room(p, size));
    if (p->failed)
        return NULL;
    p->size += size;
    return p->bytes + p->size - size;
}

void bfi_buffer_add(byte_buffer *p, const void *bytes, size_t size) {
    void *room = size > 0 ? bfi_buffer_grow(p, size) : NULL;
    if (room)
        memcpy(room, bytes, size);
}

void bfi_buffer_number(byte_buffer *p, uint64_t value) {
    uint8_t bytes[LONGEST_NUMBER];
    byte_writer s = {.bytes = bytes, .capacity = sizeof bytes};
    bfi_put_varint(&s, value);
    bfi_buffer_add(p, bytes, s.size);
}

void bfi_buffer_drop_front(byte_buffer *p, size_t size) {
    p->size -= size;
    if (size > 0)
        memmove(p->bytes, p->bytes + size, p->size);
}

void bfi_buffer_free(byte_buffer *p) {
    bfi_release(p->allocator, p->bytes);
    *p = (byte_buffer){.allocator = p->allocator};
}
