// A fight's logical state as a run of numbers: by names and sites, oldest first, and with nothing of the pools' sizes
// or free slots. A snapshot stores the run and the state hash hashes it. docs/bytes.md specifies it.
#ifndef BF_RECORD_H
#define BF_RECORD_H

#include "base/bytes.h"
#include "sim/state/state.h"

// The format that snapshots are written in.
enum { STATE_FORMAT = 2 };

typedef enum saved_type {
    SAVED_AS_BOOL,
    SAVED_AS_U8,
    SAVED_AS_I16,
    SAVED_AS_U16,
    SAVED_AS_I32,
    SAVED_AS_U32,
    SAVED_AS_I64,
    SAVED_AS_DECIMAL,
    SAVED_AS_POINT,
    SAVED_AS_WORD, // 64 bits, written whole
    SAVED_AS_NAME  // as the hash of its text
} saved_type;

// A row of fields.h that is saved in its turn.
typedef struct saved_field {
    uint32_t since; // the format that added it; 0 ends a list
    saved_type type;
    int32_t offset; // for a projectile, the column
    int64_t least, most;
} saved_field;

extern const saved_field bfi_world_fields[], bfi_actor_fields[], bfi_button_fields[], bfi_task_fields[],
    bfi_focus_fields[], bfi_hitbox_fields[], bfi_shape_fields[], bfi_attachment_fields[], bfi_order_fields[],
    bfi_held_fields[], bfi_shot_fields[], bfi_script_fields[], bfi_event_fields[];

// Format 1 held a file's numbers in binary.
static inline decimal decimal_in_format(int64_t saved, uint32_t format) {
    return format == 1 ? bfi_decimal_from_fixed(clamp64(saved, -FIXED_MAX, FIXED_MAX)) : saved;
}

static inline int64_t decimal_to_write(const byte_writer *s, decimal value) {
    return s->first_format ? decimal_to_fixed(value) : value;
}

static inline bool is_written(const byte_writer *s, const saved_field *field) {
    return field->since == 1 || !s->first_format;
}

// No word is one byte, and any other a byte and its hash.
static inline void put_name(byte_writer *s, const name_table *names, bf_name name) {
    uint64_t hash = name_hash(names, name);
    put_number(s, hash != 0);
    if (hash != 0)
        put_word(s, hash);
}

// 0 for a word that the encounter does not have.
static inline bf_name take_name(byte_reader *t, const name_table *names) {
    return bfi_take_number(t, 1) ? bfi_name_with_hash(names, take_word(t)) : 0;
}

void bfi_put_fields(byte_writer *s, const name_table *names, const saved_field *fields, const void *from);

// Reads what that wrote in this format. A field that came later is left as it is.
void bfi_take_fields(byte_reader *t, uint32_t format, const name_table *names, const saved_field *fields, void *into);

void bfi_record_fight(byte_writer *s, const bf_fight *f);
uint64_t bfi_state_hash(const bf_fight *f, bool first_format);

#endif
