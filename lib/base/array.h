// The growable array. It takes its memory from the host's allocator, and keeps its room when `count` is set back to 0.
//
// An array starts as zeros. Adding an item can move the others. A macro may evaluate its array more than once.
#ifndef BF_BASE_ARRAY_H
#define BF_BASE_ARRAY_H

#include "base/memory.h"

typedef struct any_array {
    void *items;
    int32_t count, capacity;
} any_array;

// NOLINTBEGIN(bugprone-macro-parentheses): these take a type
#define ARRAY(type)                                                                                                    \
    union {                                                                                                            \
        struct {                                                                                                       \
            type *items;                                                                                               \
            int32_t count, capacity;                                                                                   \
        };                                                                                                             \
        any_array any;                                                                                                 \
    }
#define ARRAY_EACH(type, item, a) for (type *item = (a).items; (a).count > 0 && item < (a).items + (a).count; item++)
// NOLINTEND(bugprone-macro-parentheses)

// These two return false, and change nothing, if memory runs out.
#define ARRAY_INSERT(allocator, a, index, ...)                                                                         \
    (bfi_array_open_gap(allocator, &(a).any, index, sizeof *(a).items) && ((a).items[index] = (__VA_ARGS__), true))
#define ARRAY_ADD(allocator, a, ...)                                                                                   \
    (bfi_array_open_gap(allocator, &(a).any, (a).count, sizeof *(a).items) &&                                          \
     ((a).items[(a).count - 1] = (__VA_ARGS__), true))

#define ARRAY_REMOVE(a, index) bfi_array_remove(&(a).any, index, sizeof *(a).items)
#define ARRAY_FREE(allocator, a) bfi_array_free(allocator, &(a).any)

// Returns the capacity that bfi_array_reserve grows an array to.
static inline int64_t next_capacity(const any_array *a, int64_t needed) {
    int64_t usual = (int64_t)a->capacity + a->capacity / 2 + 16;
    return needed > usual ? needed : usual;
}

// Makes room for `needed` items in all. Returns false, and changes nothing, if memory runs out or they exceed 2 GB.
bool bfi_array_reserve(const bf_allocator *allocator, any_array *a, int64_t needed, size_t size);

bool bfi_array_open_gap(const bf_allocator *allocator, any_array *a, int32_t index, size_t size);
void bfi_array_remove(any_array *a, int32_t index, size_t size);
void bfi_array_free(const bf_allocator *allocator, any_array *a);

#endif
