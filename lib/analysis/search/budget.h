// Arrays and a hash table that share a capped memory budget.
//
// A failure is noted in the budget and lasts until it is cleared. Meanwhile no array grows and no fight steps, so the
// piece of work in hand soon ends, and its results are thrown away. Code checks only where it would read what is not
// there.
#ifndef BF_BUDGET_H
#define BF_BUDGET_H

#include "base/array.h"
#include "base/fixed.h"

typedef enum abort_reason { ABORT_NONE, ABORT_CAP, ABORT_MEMORY, ABORT_ROLLS } abort_reason;

typedef struct memory_budget {
    bf_allocator allocator;
    uint64_t left; // in bytes
    abort_reason why;
} memory_budget;

static inline bool has_failed(const memory_budget *p) {
    return p->why != ABORT_NONE;
}

// The first reason stands. Returns false.
static inline bool abort_work(memory_budget *p, abort_reason why) {
    p->why = has_failed(p) ? p->why : why;
    return false;
}

bool bfi_budget_reserve(memory_budget *p, any_array *a, int64_t needed, size_t size);
void bfi_budget_release(memory_budget *p, any_array *a, size_t size);

// RESERVE gives false if there is no room. PUSH gives the new item's index, or NONE.
#define RESERVE(p, a, more)                                                                                            \
    ((int64_t)(a).count + (more) <= (a).capacity ||                                                                    \
     bfi_budget_reserve(p, &(a).any, (int64_t)(a).count + (more), sizeof *(a).items))
#define PUSH(p, a, ...) (RESERVE(p, a, 1) ? ((void)((a).items[(a).count] = (__VA_ARGS__)), (a).count++) : NONE)
#define RELEASE(p, a) bfi_budget_release(p, &(a).any, sizeof *(a).items)

typedef ARRAY(int32_t) int_list;
typedef ARRAY(char) byte_list;

typedef struct hash_entry {
    uint32_t low, high;
    int32_t value; // plus 1
} hash_entry;

typedef ARRAY(hash_entry) hash_table;

// The value that the table has for this hash. If it has none, it takes `fresh`, if there is room.
int32_t bfi_intern_hash(memory_budget *p, hash_table *table, uint64_t hash, int32_t fresh);

void bfi_clear_table(hash_table *table);

#endif
