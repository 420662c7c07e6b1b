#include "net/pile.h"

enum { SMALLEST = 1024, LARGEST = 1 << 27, LONGEST_NUMBER = 10 };

static bool make_room(pile *p, size_t size) {
    size_t capacity = (p->size + size) * 2 + SMALLEST;
    uint8_t *bytes = size <= LARGEST - p->size ? bfi_allocate(p->allocator, capacity) : NULL;
    if (!bytes)
        return false;
    if (p->bytes)
        memcpy(bytes, p->bytes, p->size);
    bfi_release(p->allocator, p->bytes);
    p->bytes = bytes;
    p->capacity = capacity < LARGEST ? capacity : LARGEST;
    return true;
}

void *bfi_pile_grow(pile *p, size_t size) {
    p->failed = p->failed || ((!p->bytes || size > p->capacity - p->size) && !make_room(p, size));
    if (p->failed)
        return NULL;
    p->size += size;
    return p->bytes + p->size - size;
}

void bfi_pile_add(pile *p, const void *bytes, size_t size) {
    void *room = size > 0 ? bfi_pile_grow(p, size) : NULL;
    if (room)
        memcpy(room, bytes, size);
}

void bfi_pile_number(pile *p, uint64_t value) {
    uint8_t bytes[LONGEST_NUMBER];
    byte_writer s = {.bytes = bytes, .capacity = sizeof bytes};
    bfi_put_varint(&s, value);
    bfi_pile_add(p, bytes, s.size);
}

void bfi_pile_drop_front(pile *p, size_t size) {
    p->size -= size;
    if (size > 0)
        memmove(p->bytes, p->bytes + size, p->size);
}

void bfi_pile_free(pile *p) {
    bfi_release(p->allocator, p->bytes);
    *p = (pile){.allocator = p->allocator};
}
