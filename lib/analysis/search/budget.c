#include "analysis/search/budget.h"

#include <string.h>

// The old items and the new exist together for a moment, so the budget must cover both.
bool bfi_budget_reserve(memory_budget *p, any_array *a, int64_t needed, size_t size) {
    uint64_t old_bytes = (uint64_t)a->capacity * size, bytes = (uint64_t)next_capacity(a, needed) * size;
    if (has_failed(p) || bytes > p->left || bytes > INT32_MAX)
        return abort_work(p, ABORT_CAP);
    if (!bfi_array_reserve(&p->allocator, a, needed, size))
        return abort_work(p, ABORT_MEMORY);
    p->left -= bytes - old_bytes;
    return true;
}

void bfi_budget_release(memory_budget *p, any_array *a, size_t size) {
    p->left += (uint64_t)a->capacity * size;
    bfi_array_free(&p->allocator, a);
}

static hash_entry *place_of(const hash_table *table, uint32_t low, uint32_t high) {
    uint32_t mask = (uint32_t)table->capacity - 1;
    for (uint32_t i = low & mask;; i = (i + 1) & mask) {
        hash_entry *entry = &table->items[i];
        if (entry->value == 0 || (entry->low == low && entry->high == high))
            return entry;
    }
}

void bfi_clear_table(hash_table *table) {
    if (table->capacity > 0)
        memset(table->items, 0, (size_t)table->capacity * sizeof *table->items);
    table->count = 0;
}

static bool double_table(memory_budget *p, hash_table *table) {
    hash_table grown = {.any = {0}};
    if (!RESERVE(p, grown, max64(2 * (int64_t)table->capacity, 256)))
        return false;
    bfi_clear_table(&grown);
    for (int32_t i = 0; i < table->capacity; i++) {
        if (table->items[i].value != 0)
            *place_of(&grown, table->items[i].low, table->items[i].high) = table->items[i];
    }
    grown.count = table->count;
    RELEASE(p, *table);
    *table = grown;
    return true;
}

int32_t bfi_intern_hash(memory_budget *p, hash_table *table, uint64_t hash, int32_t fresh) {
    if (table->count >= table->capacity / 4 * 3 && !double_table(p, table))
        return fresh;
    hash_entry *entry = place_of(table, (uint32_t)hash, (uint32_t)(hash >> 32));
    if (entry->value == 0) {
        *entry = (hash_entry){(uint32_t)hash, (uint32_t)(hash >> 32), fresh + 1};
        table->count++;
    }
    return entry->value - 1;
}
