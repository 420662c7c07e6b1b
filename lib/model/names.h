// Every word of an encounter, numbered from 1. Looking one up writes nothing, so threads can share the table.
#ifndef BF_NAMES_H
#define BF_NAMES_H

#include "base/memory.h"

typedef struct name_table {
    const char **texts; // by name; half as many as there are buckets
    uint64_t *hashes;   // of the texts
    bool *own;          // by name; false for a word that is only there to keep its number from `previous`
    bf_name *buckets;
    uint32_t count, bucket_count;
} name_table;

bf_name bfi_name_find(const name_table *table, const char *text);

// 0 if none of the file's own words has this hash.
bf_name bfi_name_with_hash(const name_table *table, uint64_t hash);

// The same, but a new word is copied in. 0 if the region fails.
bf_name bfi_name_add(name_table *table, region *memory, const char *text);

static inline const char *name_text(const name_table *table, bf_name name) {
    return name > 0 && name <= table->count ? table->texts[name] : "";
}

// What stands for a word in bytes and hashes, since its number depends on the load.
static inline uint64_t name_hash(const name_table *table, bf_name name) {
    return name > 0 && name <= table->count ? table->hashes[name] : 0;
}

#endif
