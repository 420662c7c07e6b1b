// A fight's logical state as a run of numbers: by names and sites, oldest first, and with nothing of the pools' sizes
// or free slots. A snapshot stores the run and the state hash hashes it. docs/bytes.md specifies it.
#ifndef BF_RECORD_H
#define BF_RECORD_H

#include "base/bytes.h"
#include "sim/sim.h"

typedef enum member_type {
    MEMBER_END,
    MEMBER_BOOL,
    MEMBER_U8,
    MEMBER_I16,
    MEMBER_U16,
    MEMBER_I32,
    MEMBER_U32,
    MEMBER_I64,
    MEMBER_WORD, // 64 bits, written whole
    MEMBER_NAME  // as the hash of its text
} member_type;

// The plain members of a struct, in the order in which they are written, with the values that a reader accepts.
typedef struct member {
    member_type type;
    int32_t offset;
    int64_t least, most;
} member;

extern const member bfi_world_members[], bfi_actor_members[], bfi_button_members[], bfi_frame_members[],
    bfi_focus_members[], bfi_hitbox_members[], bfi_shape_members[], bfi_sign_members[], bfi_order_members[],
    bfi_held_members[];

// The columns of a projectile that are plain numbers; `offset` is the column.
extern const member bfi_shot_members[];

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

void bfi_put_members(byte_writer *s, const name_table *names, const member *members, const void *from);
void bfi_take_members(byte_reader *t, const name_table *names, const member *members, void *into);

void bfi_record_fight(byte_writer *s, const bf_fight *f);

#endif
