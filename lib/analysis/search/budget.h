// Arrays and a hash table that share a capped memory budget. Like a region, they never report a failure: they jump.
#ifndef BF_BUDGET_H
#define BF_BUDGET_H

#include "base/array.h"

typedef enum abort_reason { ABORT_NONE, ABORT_CAP, ABORT_MEMORY, ABORT_ROLLS } abort_reason;

typedef struct memory_budget {
    bf_allocator allocator;
    uint64_t left; // in bytes
    jmp_buf *on_abort;
    abort_reason why;
} memory_budget;

_Noreturn void bfi_abort_work(memory_budget *p, abort_reason why);
void bfi_budget_reserve(memory_budget *p, any_array *a, int64_t needed, size_t size);
void bfi_budget_release(memory_budget *p, any_array *a, size_t size);

#define RESERVE(p, a, more)                                                                                            \
    ((int64_t)(a).count + (more) > (a).capacity                                                                        \
         ? bfi_budget_reserve(p, &(a).any, (int64_t)(a).count + (more), sizeof *(a).items)                             \
         : (void)0)
#define PUSH(p, a, ...) (RESERVE(p, a, 1), (void)((a).items[(a).count] = (__VA_ARGS__)), (a).count++)
#define RELEASE(p, a) bfi_budget_release(p, &(a).any, sizeof *(a).items)

typedef ARRAY(int32_t) int_list;
typedef ARRAY(char) byte_list;

typedef struct hash_entry {
    uint32_t low, high;
    int32_t value; // plus 1
} hash_entry;

typedef ARRAY(hash_entry) hash_table;

// The value that the table has for this hash. If it has none, it takes `fresh`.
int32_t bfi_intern_hash(memory_budget *p, hash_table *table, uint64_t hash, int32_t fresh);

void bfi_clear_table(hash_table *table);

#endif
