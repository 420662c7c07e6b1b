// Saving a fight, and restoring one.
#include "save/save.h"

#include "base/text.h"

void bfi_put_snapshot(byte_writer *s, const bf_fight *f) {
    bfi_begin_envelope(s, 'S', STATE_FORMAT);
    put_word(s, f->encounter->fingerprint);
    bfi_record_fight(s, f);
    bfi_end_envelope(s);
}

int32_t bf_fight_save(const bf_fight *fight, void *bytes, int32_t capacity) {
    if (!fight || !buffer_is_valid(bytes, capacity))
        return BF_ERROR_NULL;
    if (fight->mid_tick)
        return BF_ERROR_MID_TICK;
    byte_writer measured = {0};
    bfi_put_snapshot(&measured, fight);
    if (measured.size > INT32_MAX)
        return BF_ERROR_FULL;
    if (measured.size <= (size_t)capacity)
        bfi_put_snapshot(&(byte_writer){.bytes = bytes, .capacity = measured.size}, fight);
    if (fight->journal)
        fight->journal->take_note(fight->journal, NOTE_SAVED);
    return (int32_t)measured.size;
}

// The bytes are read into a spare fight, so that the host's is untouched until all of them have passed.
bf_error bf_fight_restore(bf_fight *fight, const void *bytes, size_t size) {
    if (!fight || (!bytes && size > 0))
        return BF_ERROR_NULL;
    byte_reader body;
    uint32_t version = 0;
    bf_error error = bfi_open_envelope(bytes, size, 'S', STATE_FORMAT, &version, &body);
    if (error != BF_OK)
        return error;
    if (take_word(&body) != fight->encounter->fingerprint)
        return body.failed ? BF_ERROR_INVALID : BF_ERROR_MISMATCH;
    bf_fight *spare = bfi_new_fight(fight->encounter, &fight->room, &fight->allocator, fight);
    if (!spare)
        return BF_ERROR_MEMORY;
    error = bfi_read_state(spare, &body, version, false);
    if (error == BF_OK)
        bf_fight_copy(fight, spare);
    bfi_free_fight(spare);
    return error;
}
