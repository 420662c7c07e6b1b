// Taking inputs apart, putting them together and changing them.
#include "fuzz.h"

#include "sim/state/record.h"

#include <stdio.h>

enum { SEAM_SIZE = sizeof SEAM - 1, FORMAT_VERSION = 1, LONGEST_NUMBER = 10 };

void give_up(const char *file, int line, const char *condition) {
    fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, condition);
    abort();
}

const fuzz_target *const all_targets[] = {&loader_target,
                                          &expression_target,
                                          &snapshot_target,
                                          &patch_target,
                                          &replay_target,
                                          &packed_target,
                                          &network_target,
                                          &level_target,
                                          &watch_target,
#ifdef HAVE_PROGRAMS
                                          &script_target,
                                          &scenario_target,
                                          &merge_target,
#endif
#ifdef HAVE_TERMINAL
                                          &keys_target,
                                          &terminal_target,
#endif
#ifdef HAVE_SDL
                                          &art_target,
#endif
#ifdef HAVE_IMPORT
                                          &import_target,
#endif
                                          NULL};

const fuzz_target *find_target(const char *name) {
    const fuzz_target *const *each = all_targets;
    while (*each && strcmp((*each)->name, name) != 0)
        each++;
    return *each;
}

byte_reader take_part(byte_reader *input) {
    byte_reader part = *input;
    input->next = input->end;
    for (const uint8_t *at = part.next; part.end - at >= SEAM_SIZE; at++) {
        at = memchr(at, SEAM[1], (size_t)(part.end - at));
        if (!at)
            break;
        if (at > part.next && part.end - at >= SEAM_SIZE - 1 && memcmp(at - 1, SEAM, SEAM_SIZE) == 0) {
            input->next = at - 1 + SEAM_SIZE;
            return (byte_reader){part.next, at - 1, false};
        }
    }
    return part;
}

uint8_t take_byte(byte_reader *input) {
    return input->next < input->end ? *input->next++ : 0;
}

byte_buffer new_buffer(void) {
    static const bf_allocator from_libc;
    return (byte_buffer){.allocator = &from_libc};
}

void add_byte(byte_buffer *p, int byte) {
    bfi_buffer_add(p, &(uint8_t){(uint8_t)byte}, 1);
}

void add_bytes(byte_buffer *p, byte_reader bytes) {
    bfi_buffer_add(p, bytes.next, bytes_left(bytes));
}

void add_text(byte_buffer *p, const char *text) {
    bfi_buffer_add(p, text, strlen(text));
}

void add_utf16(byte_buffer *p, const char *text) {
    add_text(p, "\xff\xfe");
    for (; *text; text++)
        bfi_buffer_add(p, (char[]){*text, 0}, 2);
}

void keep_seed(seed_keeper *keep, void *user, byte_buffer *seed) {
    keep(user, contents(*seed));
    bfi_buffer_free(seed);
}

byte_reader exact_copy(byte_buffer *p) {
    size_t size = p->size;
    uint8_t *copy = malloc(size > 0 ? size : 1);
    REQUIRE(copy && !p->failed);
    if (size > 0)
        memcpy(copy, p->bytes, size);
    bfi_buffer_free(p);
    return tap_of(copy, size);
}

void free_copy(byte_reader copy) {
    free((void *)copy.next);
}

char *text_copy(byte_reader bytes) {
    byte_buffer text = new_buffer();
    add_bytes(&text, bytes);
    add_byte(&text, 0);
    return (char *)exact_copy(&text).next;
}

byte_reader sealed(char kind, byte_buffer *body) {
    size_t size = ENVELOPE_HEAD + body->size + ENVELOPE_TAIL;
    byte_writer s = {.bytes = malloc(size), .capacity = size};
    REQUIRE(s.bytes && !body->failed);
    bfi_begin_envelope(&s, kind, kind == 'S' ? STATE_FORMAT : FORMAT_VERSION);
    bfi_put_bytes(&s, body->bytes, body->size);
    bfi_end_envelope(&s);
    bfi_buffer_free(body);
    return tap_of(s.bytes, size);
}

byte_reader sealed_state(const bf_encounter *encounter, byte_reader state) {
    bf_encounter_info info;
    bf_encounter_get(encounter, &info);
    byte_buffer body = new_buffer();
    put_word(&(byte_writer){.bytes = bfi_buffer_grow(&body, sizeof(uint64_t)), .capacity = sizeof(uint64_t)},
             info.fingerprint);
    add_bytes(&body, state);
    return sealed('S', &body);
}

byte_reader body_of(byte_reader envelope, size_t skipped) {
    return (byte_reader){envelope.next + ENVELOPE_HEAD + skipped, envelope.end - ENVELOPE_TAIL, false};
}

void replace(draft *d, size_t at, size_t size, byte_reader with) {
    size_t length = bytes_left(with);
    if (d->size - size + length > d->capacity)
        return;
    byte_buffer rest = new_buffer();
    add_bytes(&rest, with);
    bfi_buffer_add(&rest, d->bytes + at + size, d->size - at - size);
    if (rest.size > 0)
        memcpy(d->bytes + at, rest.bytes, rest.size);
    d->size = at + rest.size;
    bfi_buffer_free(&rest);
}

// Ranges end near powers of two, and a signed number is written as twice itself.
static uint64_t number_near_an_end(uint64_t *stream, uint64_t old) {
    static const int powers[] = {3, 5, 8, 9, 13, 16, 17, 25, 30, 31, 31, 31, 32, 32, 33, 48, 59, 60, 61, 62, 63, 64};
    int32_t how = draw(stream, 4), power = powers[draw(stream, COUNT_OF(powers))];
    uint64_t little = (uint64_t)draw(stream, 7);
    if (how < 2)
        return how == 0 ? old ^ UINT64_C(1) << draw(stream, 18) : little;
    return (power < 64 ? UINT64_C(1) << power : 0) + 2 - little;
}

void mutate_numbers(draft *d) {
    size_t at = (size_t)draw(&d->stream, (int32_t)d->size), other = (size_t)draw(&d->stream, (int32_t)d->size);
    if (draw(&d->stream, 8) == 0 && at + 8 <= d->size && other + 8 <= d->size) {
        memmove(d->bytes + at, d->bytes + other, 8);
        return;
    }
    while (at > 0 && d->bytes[at - 1] >= 0x80)
        at--;
    byte_reader old = tap_of(d->bytes + at, d->size - at);
    uint8_t number[LONGEST_NUMBER];
    byte_writer s = {.bytes = number, .capacity = sizeof number};
    bfi_put_varint(&s, number_near_an_end(&d->stream, bfi_take_number(&old, UINT64_MAX)));
    replace(d, at, (size_t)(old.next - d->bytes) - at, tap_of(number, s.size));
}
