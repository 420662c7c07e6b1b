// An allocator that counts what the library takes from it.
#ifndef TESTS_COUNTING_ALLOCATOR_H
#define TESTS_COUNTING_ALLOCATOR_H

#include <bossfight/base.h>
#include <stdlib.h>

typedef struct memory_count {
    size_t held, peak; // in bytes
    size_t calls;
} memory_count;

typedef union counted_header {
    size_t size;
    max_align_t alignment;
} counted_header;

static inline void *counted_allocate(void *user, size_t size) {
    memory_count *count = (memory_count *)user;
    counted_header *block = (counted_header *)malloc(sizeof *block + size);
    if (!block)
        abort();
    block->size = size;
    count->held += size;
    count->calls++;
    if (count->held > count->peak)
        count->peak = count->held;
    return block + 1;
}

static inline void counted_release(void *user, void *memory) {
    counted_header *block = (counted_header *)memory - 1;
    ((memory_count *)user)->held -= block->size;
    free(block);
}

static inline bf_allocator counting_allocator(memory_count *count) {
    bf_allocator allocator = {counted_allocate, counted_release, count};
    return allocator;
}

#endif
