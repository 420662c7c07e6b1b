#include "base/bytes.h"

enum { MAGIC_SIZE = 8, KIND_AT = 3 };

// No text starts with this byte, and the line ends show up a transfer in text mode.
static const uint8_t magic[MAGIC_SIZE] = {0x89, 'B', 'F', 0, '\r', '\n', 0x1a, '\n'};

static const uint8_t kinds[] = {'E', 'S', 'R'};

void bfi_put_bytes(byte_writer *s, const void *bytes, size_t size) {
    if (size > 0 && s->size <= s->capacity && size <= s->capacity - s->size)
        memcpy(s->bytes + s->size, bytes, size);
    s->size += size;
}

void bfi_put_fixed_width(byte_writer *s, uint64_t value, int width) {
    for (int i = 0; i < width; i++, s->size++) {
        if (s->size < s->capacity)
            s->bytes[s->size] = (uint8_t)(value >> 8 * i);
    }
}

void bfi_put_varint(byte_writer *s, uint64_t value) {
    for (; value >= 0x80; value >>= 7)
        bfi_put_fixed_width(s, value | 0x80, 1);
    bfi_put_fixed_width(s, value, 1);
}

uint64_t bfi_take_fixed_width(byte_reader *t, int width) {
    uint64_t value = 0;
    t->failed |= t->end - t->next < width;
    for (int i = 0; i < width && !t->failed; i++)
        value |= (uint64_t)*t->next++ << 8 * i;
    return value;
}

uint64_t bfi_take_number(byte_reader *t, uint64_t most) {
    uint64_t value = 0;
    for (int shift = 0; shift < 64 && !t->failed && t->next < t->end; shift += 7) {
        uint8_t byte = *t->next++;
        value |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80 && value <= most)
            return value;
        if (byte < 0x80)
            break;
    }
    t->failed = true;
    return 0;
}

int64_t bfi_take_signed(byte_reader *t, int64_t least, int64_t most) {
    uint64_t folded = bfi_take_number(t, UINT64_MAX);
    int64_t value = folded & 1 ? -(int64_t)(folded >> 1) - 1 : (int64_t)(folded >> 1);
    t->failed |= value < least || value > most;
    return t->failed ? least : value;
}

byte_reader bfi_take_block(byte_reader *t) {
    int32_t size = take_count(t);
    t->failed |= size > t->end - t->next;
    byte_reader block = {t->next, t->failed ? t->next : t->next + size, t->failed};
    t->next = block.end;
    return block;
}

void bfi_begin_envelope(byte_writer *s, char kind, uint32_t version) {
    for (int i = 0; i < MAGIC_SIZE; i++)
        bfi_put_fixed_width(s, i == KIND_AT ? (uint8_t)kind : magic[i], 1);
    bfi_put_fixed_width(s, version, 4);
    bfi_put_fixed_width(s, 0, 4);
}

void bfi_end_envelope(byte_writer *s) {
    bool stored = s->size + ENVELOPE_TAIL <= s->capacity;
    if (stored)
        bfi_put_fixed_width(&(byte_writer){.bytes = s->bytes + ENVELOPE_HEAD - 4, .capacity = 4},
                            s->size + ENVELOPE_TAIL, 4);
    bfi_put_fixed_width(s, stored ? hash_bytes(s->bytes, s->size) : 0, ENVELOPE_TAIL);
}

static size_t count_matches(const uint8_t *bytes, size_t size, char kind) {
    size_t matches = 0;
    for (size_t i = 0; i < size && i < MAGIC_SIZE; i++)
        matches += bytes[i] == (i == KIND_AT ? (uint8_t)kind : magic[i]);
    return matches;
}

bool bfi_looks_like(const uint8_t *bytes, size_t size, char kind) {
    bool is_another = size > KIND_AT && bytes[KIND_AT] != (uint8_t)kind && memchr(kinds, bytes[KIND_AT], sizeof kinds);
    return size > 0 && !is_another && (bytes[0] == magic[0] || count_matches(bytes, size, kind) == MAGIC_SIZE - 1);
}

bf_error bfi_open_envelope(const uint8_t *bytes, size_t size, char kind, uint32_t newest, uint32_t *version,
                           byte_reader *body) {
    *version = 0;
    if (count_matches(bytes, size, kind) < (size < MAGIC_SIZE ? size : MAGIC_SIZE))
        return BF_ERROR_DAMAGED;
    if (size < ENVELOPE_HEAD + ENVELOPE_TAIL)
        return BF_ERROR_TRUNCATED;
    byte_reader head = {bytes + MAGIC_SIZE, bytes + size, false},
                tail = {bytes + size - ENVELOPE_TAIL, bytes + size, false};
    *body = (byte_reader){bytes + ENVELOPE_HEAD, tail.next, false};
    *version = (uint32_t)bfi_take_fixed_width(&head, 4);
    uint64_t declared = bfi_take_fixed_width(&head, 4);
    if (*version > newest)
        return BF_ERROR_VERSION;
    if (size < declared)
        return BF_ERROR_TRUNCATED;
    bool sound = *version > 0 && size == declared && take_word(&tail) == hash_bytes(bytes, size - ENVELOPE_TAIL);
    return sound ? BF_OK : BF_ERROR_DAMAGED;
}
