// Writing and reading the byte formats of docs/bytes.md: numbers, and the envelope that they all have.
#ifndef BF_BYTES_H
#define BF_BYTES_H

#include "base/random.h"

#include <bossfight/base.h>
#include <stdbool.h>

// Counts all that it is given, and stores what fits. One that is `hashing` stores nothing.
typedef struct byte_writer {
    uint8_t *bytes;
    size_t capacity, size;
    bool hashing;
    bool first_format; // of a fight's state, for the checks in a replay that was recorded with it
    uint64_t hash;
} byte_writer;

void bfi_put_bytes(byte_writer *s, const void *bytes, size_t size);
void bfi_put_fixed_width(byte_writer *s, uint64_t value, int width);
void bfi_put_varint(byte_writer *s, uint64_t value);

static inline void put_number(byte_writer *s, uint64_t value) {
    if (s->hashing)
        s->hash = quick_mix(s->hash, value);
    else
        bfi_put_varint(s, value);
}

// Small on either side of 0 is short.
static inline void put_signed(byte_writer *s, int64_t value) {
    put_number(s, (uint64_t)value << 1 ^ (value < 0 ? UINT64_MAX : 0));
}

static inline void put_word(byte_writer *s, uint64_t value) {
    if (s->hashing)
        s->hash = quick_mix(s->hash, value);
    else
        bfi_put_fixed_width(s, value, 8);
}

// A checksum proves nothing about who made the bytes, so every read is checked. After a failure all reads give the
// least value that they allow.
typedef struct byte_reader {
    const uint8_t *next, *end;
    bool failed;
} byte_reader;

uint64_t bfi_take_fixed_width(byte_reader *t, int width);
uint64_t bfi_take_number(byte_reader *t, uint64_t most);
int64_t bfi_take_signed(byte_reader *t, int64_t least, int64_t most);

// A size, and that many bytes.
byte_reader bfi_take_block(byte_reader *t);

static inline uint64_t take_word(byte_reader *t) {
    return bfi_take_fixed_width(t, 8);
}

// A count of things that each take at least a byte.
static inline int32_t take_count(byte_reader *t) {
    size_t left = (size_t)(t->end - t->next);
    return (int32_t)bfi_take_number(t, left < INT32_MAX ? left : INT32_MAX);
}

enum { ENVELOPE_HEAD = 16, ENVELOPE_TAIL = 8 };

// `kind` is the letter that tells the formats apart. A writer that is only counting gets no checksum.
void bfi_begin_envelope(byte_writer *s, char kind, uint32_t version);
void bfi_end_envelope(byte_writer *s);

// A near match is enough, so that damage to the first bytes is reported as damage and not as some other kind of file.
bool bfi_looks_like(const uint8_t *bytes, size_t size, char kind);

// Checks the envelope and gives what is in it. `version` is set whenever the bytes have one.
bf_error bfi_open_envelope(const uint8_t *bytes, size_t size, char kind, uint32_t newest, uint32_t *version,
                           byte_reader *body);

#endif
