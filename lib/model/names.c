#include "model/names.h"

#include "base/random.h"
#include "base/text.h"

// With no `text`, the hash alone decides.
static bf_name *bucket_for(const name_table *table, uint64_t hash, const char *text) {
    for (uint32_t index = (uint32_t)hash;; index++) {
        bf_name *bucket = &table->buckets[index & (table->bucket_count - 1)];
        if (*bucket == 0 || (table->hashes[*bucket] == hash && (!text || same_text(table->texts[*bucket], text))))
            return bucket;
    }
}

bf_name bfi_name_find(const name_table *table, const char *text) {
    return table->count > 0 ? *bucket_for(table, hash_bytes(text, strlen(text)), text) : 0;
}

bf_name bfi_name_with_hash(const name_table *table, uint64_t hash) {
    bf_name name = table->count > 0 ? *bucket_for(table, hash, NULL) : 0;
    return name != 0 && table->own[name] ? name : 0;
}

static bool grow(name_table *table, region *memory) {
    name_table old = *table;
    uint32_t buckets = old.bucket_count > 0 ? old.bucket_count * 2 : 256;
    *table = (name_table){.texts = NEW(memory, const char *, buckets / 2),
                          .hashes = NEW(memory, uint64_t, buckets / 2),
                          .own = NEW(memory, bool, buckets / 2),
                          .buckets = NEW(memory, bf_name, buckets),
                          .count = old.count,
                          .bucket_count = buckets};
    if (!table->texts || !table->hashes || !table->own || !table->buckets) {
        *table = old;
        return false;
    }
    for (bf_name name = 1; name <= old.count; name++) {
        table->texts[name] = old.texts[name];
        table->hashes[name] = old.hashes[name];
        table->own[name] = old.own[name];
        *bucket_for(table, old.hashes[name], old.texts[name]) = name;
    }
    return true;
}

bf_name bfi_name_add(name_table *table, region *memory, const char *text) {
    if (table->count + 1 >= table->bucket_count / 2 && !grow(table, memory))
        return 0;
    size_t length = strlen(text);
    uint64_t hash = hash_bytes(text, length);
    bf_name *bucket = bucket_for(table, hash, text);
    if (*bucket == 0) {
        table->texts[table->count + 1] = bfi_region_text(memory, text, length);
        if (!table->texts[table->count + 1])
            return 0;
        table->hashes[table->count + 1] = hash;
        *bucket = ++table->count;
    }
    table->own[*bucket] = true;
    return *bucket;
}
