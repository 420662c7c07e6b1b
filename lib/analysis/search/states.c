// Keeps states as the blocks in which they differ from the first one kept, since most of a state is room that is never
// used. A kept state is its number of blocks, then each block that differs after its number, then NONE.
#include "analysis/search/states.h"

#include <string.h>

enum { BLOCK = 128, BLOCKS_AT_ONCE = 16, CACHE_BYTES = 16 << 20, SMALL_STATE = 1024 };

static char *block_of(const byte_list *bytes, int32_t index) {
    return bytes->items + (size_t)index * BLOCK;
}

static void append(state_store *s, byte_list *to, const void *bytes, int32_t size) {
    if (has_failed(s->budget) || !RESERVE(s->budget, *to, size))
        return;
    memcpy(to->items + to->count, bytes, (size_t)size);
    to->count += size;
}

void bfi_mark_state(state_store *s) {
    int32_t size = (int32_t)bfi_packed_state_size(s->fight), padded = (size + BLOCK - 1) / BLOCK * BLOCK;
    s->packed.count = 0;
    if (!RESERVE(s->budget, s->packed, padded))
        return;
    bfi_pack_state(s->fight, s->packed.items);
    memset(s->packed.items + size, 0, (size_t)(padded - size));
    s->packed.count = padded;
}

static bool is_as_at_first(const state_store *s, int32_t index, int32_t count) {
    return index + count <= s->first.count / BLOCK &&
           memcmp(block_of(&s->packed, index), block_of(&s->first, index), (size_t)count * BLOCK) == 0;
}

int32_t bfi_keep_marked_state(state_store *s, byte_list *bytes) {
    if (s->first.count == 0)
        append(s, &s->first, s->packed.items, s->packed.count);
    int32_t at = bytes->count, blocks = s->packed.count / BLOCK, end = NONE;
    append(s, bytes, &blocks, sizeof blocks);
    for (int32_t i = 0; i < blocks; i++) {
        if (i % BLOCKS_AT_ONCE == 0 && is_as_at_first(s, i, min32(BLOCKS_AT_ONCE, blocks - i))) {
            i += BLOCKS_AT_ONCE - 1;
        } else if (!is_as_at_first(s, i, 1)) {
            append(s, bytes, &i, sizeof i);
            append(s, bytes, block_of(&s->packed, i), BLOCK);
        }
    }
    append(s, bytes, &end, sizeof end);
    return at;
}

int32_t bfi_keep_state(state_store *s, byte_list *bytes) {
    bfi_mark_state(s);
    return bfi_keep_marked_state(s, bytes);
}

static int32_t read_number(const char **at) {
    int32_t number = 0;
    memcpy(&number, *at, sizeof number);
    *at += sizeof number;
    return number;
}

// `packed` has had room for this state, and never shrinks.
void bfi_restore_state(state_store *s, const char *kept) {
    if (has_failed(s->budget))
        return;
    s->packed.count = read_number(&kept) * BLOCK;
    memcpy(s->packed.items, s->first.items, (size_t)min32(s->first.count, s->packed.count));
    for (int32_t i = read_number(&kept); i != NONE; kept += BLOCK, i = read_number(&kept))
        memcpy(block_of(&s->packed, i), kept, BLOCK);
    rewind_state(s);
}

bool bfi_start_cache(state_store *s, state_cache *c) {
    int32_t size = (int32_t)clamp64((int64_t)(s->budget->left / 8), SMALL_STATE, CACHE_BYTES) / BLOCK * BLOCK;
    if (c->ring.count == 0 && RESERVE(s->budget, c->ring, size))
        c->ring.count = size;
    c->slots.count = 0;
    for (int32_t i = 0; i < c->ring.count / SMALL_STATE; i++)
        PUSH(s->budget, c->slots, (cached_state){.number = NONE});
    return !has_failed(s->budget);
}

void bfi_free_cache(memory_budget *budget, state_cache *c) {
    RELEASE(budget, c->ring);
    RELEASE(budget, c->slots);
}

void bfi_cache_state(state_store *s, state_cache *c, int32_t number) {
    int64_t size = (int64_t)(bfi_packed_state_size(s->fight) + BLOCK - 1) / BLOCK * BLOCK;
    int64_t to_end = c->ring.count - c->written % c->ring.count;
    if (size > c->ring.count)
        return;
    c->written += size > to_end ? to_end : 0;
    bfi_pack_state(s->fight, c->ring.items + c->written % c->ring.count);
    c->slots.items[number % c->slots.count] = (cached_state){c->written, number};
    c->written += size;
}

bool bfi_load_cached_state(state_store *s, const state_cache *c, int32_t number) {
    cached_state found = c->slots.items[number % c->slots.count];
    if (found.number != number || c->written - found.at > c->ring.count)
        return false;
    bfi_unpack_state(s->fight, c->ring.items + found.at % c->ring.count);
    return true;
}
