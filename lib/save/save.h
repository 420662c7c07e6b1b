// What snapshots, reloads and replays share.
#ifndef BF_SAVE_H
#define BF_SAVE_H

#include "sim/sim.h"
#include "sim/state/record.h"

// read_state.c. It reads what bfi_record_fight wrote in that format into a fight whose state is not set. With
// `loosely`, variables, buttons and commands that the fight's encounter does not have are passed over.
bf_error bfi_read_state(bf_fight *f, byte_reader *t, uint32_t format, bool loosely);

// 0 unless the new file itself has the word: how a fight goes on must not depend on whether `previous` was given.
static inline bf_name name_in(const bf_encounter *to, const bf_encounter *from, bf_name name) {
    return name != 0 ? bfi_name_with_hash(&to->names, name_hash(&from->names, name)) : 0;
}

// Each gives NULL if the encounter has none with that site.
const routine *bfi_routine_at(const bf_encounter *e, site_id site);
const hitbox_def *bfi_hitbox_at(const bf_encounter *e, site_id site);
const hit_def *bfi_hit_at(const bf_encounter *e, site_id site);

// The phase of that name or, failing that, the nearest to that number.
uint8_t bfi_phase_like(const actor_def *def, int32_t index, bf_name name);

// retune.c. `old` is the same fight under the old file.
bf_error bfi_retune(bf_fight *f, bf_fight *old);

typedef struct snapshot_parts {
    uint32_t format;
    uint64_t fingerprint;
    byte_reader file, state;
} snapshot_parts;

// snapshot.c. A replay holds its files once, so its snapshots have a `file` of NULL and open under no other.
void bfi_put_snapshot(byte_writer *s, const bf_fight *f, const bf_encounter *file);
size_t bfi_snapshot_size(const bf_fight *f, const bf_encounter *file);
bf_error bfi_restore_exactly(bf_fight *fight, const void *bytes, size_t size);

// patch.c
bf_error bfi_restore_after_patch(bf_fight *fight, snapshot_parts parts);

// The records of a replay. These numbers are part of its format.
typedef enum record_kind {
    RECORD_STEP = 1,    // 4 bytes of the hash after it
    RECORD_ADVANCE = 2, // the first half of the step that follows
    RECORD_COMMAND = 3,
    RECORD_SNAPSHOT = 4,  // a block
    RECORD_ENCOUNTER = 5, // a block; all but the first are reloads
    RECORD_KIND_END
} record_kind;

enum { REPLAY_VERSION = 1, STEP_CHECK_SIZE = 4, MOST_RELOADS = 4096 };

#endif
