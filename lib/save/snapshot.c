// Saving a fight, and restoring one.
#include "save/save.h"

#include "base/text.h"

static void put_file(byte_writer *s, const bf_encounter *file) {
    int32_t size = file ? max32(bf_encounter_pack(file, NULL, 0), 0) : 0;
    put_number(s, (uint64_t)size);
    if (size > 0 && s->size + (size_t)size <= s->capacity)
        bf_encounter_pack(file, s->bytes + s->size, size);
    s->size += (size_t)size;
}

void bfi_put_snapshot(byte_writer *s, const bf_fight *f, const bf_encounter *file) {
    bfi_begin_envelope(s, 'S', STATE_FORMAT);
    put_word(s, f->encounter->fingerprint);
    put_file(s, file);
    bfi_record_fight(s, f);
    bfi_end_envelope(s);
}

size_t bfi_snapshot_size(const bf_fight *f, const bf_encounter *file) {
    byte_writer measured = {0};
    bfi_put_snapshot(&measured, f, file);
    return measured.size;
}

int32_t bf_fight_save(const bf_fight *fight, void *bytes, int32_t capacity) {
    if (!fight || !buffer_is_valid(bytes, capacity))
        return BF_ERROR_NULL;
    if (fight->mid_tick)
        return BF_ERROR_MID_TICK;
    size_t size = bfi_snapshot_size(fight, fight->encounter);
    if (size > INT32_MAX)
        return BF_ERROR_FULL;
    if (size <= (size_t)capacity)
        bfi_put_snapshot(&(byte_writer){.bytes = bytes, .capacity = size}, fight, fight->encounter);
    if (fight->journal)
        fight->journal->take_note(fight->journal, NOTE_SAVED);
    return (int32_t)size;
}

static bf_error open_snapshot(const void *bytes, size_t size, snapshot_parts *parts) {
    *parts = (snapshot_parts){0};
    bf_error error = bfi_open_envelope(bytes, size, 'S', STATE_FORMAT, &parts->format, &parts->state);
    if (error != BF_OK)
        return error;
    parts->fingerprint = take_word(&parts->state);
    if (parts->format > 1)
        parts->file = bfi_take_block(&parts->state);
    return parts->state.failed ? BF_ERROR_INVALID : BF_OK;
}

// The bytes are read into a spare fight, so that the host's is untouched until all of them have passed.
static bf_error restore_state(bf_fight *fight, snapshot_parts parts) {
    bf_fight *spare = bfi_new_fight(fight->encounter, &fight->room, &fight->allocator, fight);
    if (!spare)
        return BF_ERROR_MEMORY;
    bf_error error = bfi_read_state(spare, &parts.state, parts.format, false);
    if (error == BF_OK)
        error = bf_fight_copy(fight, spare);
    bfi_free_fight(spare);
    return error;
}

static bf_error restore(bf_fight *fight, const void *bytes, size_t size, bool allows_patch) {
    snapshot_parts parts;
    bf_error error = open_snapshot(bytes, size, &parts);
    if (error != BF_OK)
        return error;
    if (parts.fingerprint == fight->encounter->fingerprint)
        return restore_state(fight, parts);
    return allows_patch && parts.file.next != parts.file.end ? bfi_restore_after_patch(fight, parts)
                                                             : BF_ERROR_MISMATCH;
}

bf_error bfi_restore_exactly(bf_fight *fight, const void *bytes, size_t size) {
    return restore(fight, bytes, size, false);
}

bf_error bf_fight_restore(bf_fight *fight, const void *bytes, size_t size) {
    return fight && (bytes || size == 0) ? restore(fight, bytes, size, true) : BF_ERROR_NULL;
}
