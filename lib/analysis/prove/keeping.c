// Keeps states as the blocks in which they differ from the first one kept, since most of a state is room that is never
// used. A kept state is its number of blocks, then each block that differs after its number, then NONE.
#include "analysis/prove/rig.h"

enum { BLOCK = 128, BLOCKS_AT_ONCE = 16 };

static char *block_of(const byte_list *bytes, int32_t index) {
    return bytes->items + (size_t)index * BLOCK;
}

static void append(rig *r, byte_list *to, const void *bytes, int32_t size) {
    RESERVE(&r->budget, *to, size);
    memcpy(to->items + to->count, bytes, (size_t)size);
    to->count += size;
}

void bfi_rig_pack(rig *r) {
    int32_t size = (int32_t)bfi_packed_state_size(r->fight), padded = (size + BLOCK - 1) / BLOCK * BLOCK;
    r->packed.count = 0;
    RESERVE(&r->budget, r->packed, padded);
    bfi_pack_state(r->fight, r->packed.items);
    memset(r->packed.items + size, 0, (size_t)(padded - size));
    r->packed.count = padded;
}

static bool is_as_at_first(const rig *r, int32_t index, int32_t count) {
    return index + count <= r->first.count / BLOCK &&
           memcmp(block_of(&r->packed, index), block_of(&r->first, index), (size_t)count * BLOCK) == 0;
}

int32_t bfi_rig_keep_packed(rig *r, byte_list *bytes) {
    if (r->first.count == 0)
        append(r, &r->first, r->packed.items, r->packed.count);
    int32_t at = bytes->count, blocks = r->packed.count / BLOCK, end = NONE;
    append(r, bytes, &blocks, sizeof blocks);
    for (int32_t i = 0; i < blocks; i++) {
        if (i % BLOCKS_AT_ONCE == 0 && is_as_at_first(r, i, min32(BLOCKS_AT_ONCE, blocks - i))) {
            i += BLOCKS_AT_ONCE - 1;
        } else if (!is_as_at_first(r, i, 1)) {
            append(r, bytes, &i, sizeof i);
            append(r, bytes, block_of(&r->packed, i), BLOCK);
        }
    }
    append(r, bytes, &end, sizeof end);
    return at;
}

int32_t bfi_rig_keep(rig *r, byte_list *bytes) {
    bfi_rig_pack(r);
    return bfi_rig_keep_packed(r, bytes);
}

static int32_t read_number(const char **at) {
    int32_t number = 0;
    memcpy(&number, *at, sizeof number);
    *at += sizeof number;
    return number;
}

// `packed` has had room for this state, and never shrinks.
void bfi_rig_restore(rig *r, const char *kept) {
    r->packed.count = read_number(&kept) * BLOCK;
    memcpy(r->packed.items, r->first.items, (size_t)min32(r->first.count, r->packed.count));
    for (int32_t i = read_number(&kept); i != NONE; kept += BLOCK, i = read_number(&kept))
        memcpy(block_of(&r->packed, i), kept, BLOCK);
    bfi_rig_rewind(r);
}
