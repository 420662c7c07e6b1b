// Writes down all that is done to a fight.
#include "save/save.h"

#include "base/text.h"
#include "source/encoding.h"

enum { DEFAULT_CAPACITY = 16 << 20, LARGEST_CAPACITY = 1 << 30, LONGEST_LABEL = 255 };

// Commands keep SPARE_ROOM free in a recorder that grows, so that steps find their room already there.
enum { SPARE_ROOM = DEFAULT_CAPACITY / 2, RECORD_ROOM = 256 };

// A state that the fight has been in between steps, with the log's `size` and `whole` at that time.
typedef struct mark {
    uint64_t hash;
    uint32_t size, whole;
} mark;

typedef struct label {
    struct label *next;
    bf_actor who;
    char text[];
} label;

struct bf_recorder {
    journal journal;
    bf_allocator allocator;
    bf_fight *fight; // NULL once it is freed
    int32_t players, spawns, encounter_count;
    label *labels;
    // The log grows up from the start of the block, and the marks down from its end.
    byte_writer log;
    mark *marks, *marks_end;
    size_t whole; // how much of the log is whole ticks
    bool grows, full;
};

static void set_marks(bf_recorder *r, mark *newest) {
    r->marks = newest;
    r->log.capacity = (size_t)((uint8_t *)newest - r->log.bytes);
}

static size_t block_size(const bf_recorder *r) {
    return (size_t)((uint8_t *)r->marks_end - r->log.bytes);
}

static bool move_to_block(bf_recorder *r, size_t size) {
    uint8_t *block = bfi_allocate(&r->allocator, size);
    if (!block)
        return false;
    mark *end = (mark *)(void *)(block + size), *newest = end;
    if (r->log.bytes) {
        newest -= r->marks_end - r->marks;
        memcpy(block, r->log.bytes, r->log.size);
        memcpy(newest, r->marks, (size_t)(end - newest) * sizeof *newest);
        bfi_release(&r->allocator, r->log.bytes);
    }
    r->log.bytes = block;
    r->marks_end = end;
    set_marks(r, newest);
    return true;
}

static bool has_room(const bf_recorder *r, size_t size) {
    return r->log.size + size <= r->log.capacity;
}

static void grow_for(bf_recorder *r, size_t size) {
    while (r->grows && !r->full && !has_room(r, size))
        r->grows = block_size(r) < LARGEST_CAPACITY && move_to_block(r, 2 * block_size(r));
}

// Old marks go before the log stops or a step allocates. Going back that far is then recorded as a jump.
static void make_room(bf_recorder *r, size_t size) {
    enum { FEWEST_MARKS = 1024 };
    while (!has_room(r, size) && r->marks_end - r->marks > FEWEST_MARKS) {
        size_t kept = (size_t)(r->marks_end - r->marks) / 2;
        set_marks(r, memmove(r->marks_end - kept, r->marks, kept * sizeof(mark)));
    }
    grow_for(r, size);
}

static void add_mark(bf_recorder *r, uint64_t hash, bool ends_tick) {
    r->full |= !has_room(r, sizeof(mark));
    if (r->full)
        return;
    r->whole = ends_tick ? r->log.size : r->whole;
    set_marks(r, r->marks - 1);
    *r->marks = (mark){hash, (uint32_t)r->log.size, (uint32_t)r->whole};
}

// The byte_writer for a block of this size, which counts as written.
static byte_writer begin_block(bf_recorder *r, record_kind kind, size_t size) {
    grow_for(r, size + SPARE_ROOM);
    make_room(r, size + RECORD_ROOM);
    put_number(&r->log, kind);
    put_number(&r->log, size);
    r->log.size += size;
    r->full |= r->log.size > r->log.capacity;
    return r->full ? (byte_writer){0} : (byte_writer){.bytes = r->log.bytes + r->log.size - size, .capacity = size};
}

static void put_encounter(bf_recorder *r) {
    int32_t size = bf_encounter_pack(r->fight->encounter, NULL, 0);
    r->full |= size <= 0 || ++r->encounter_count > MOST_RELOADS;
    byte_writer block = begin_block(r, RECORD_ENCOUNTER, size > 0 ? (size_t)size : 0);
    bf_encounter_pack(r->fight->encounter, block.bytes, (int32_t)block.capacity);
    // No state from before belongs to this encounter.
    set_marks(r, r->marks_end);
}

static void put_state(bf_recorder *r, uint64_t hash) {
    byte_writer block = begin_block(r, RECORD_SNAPSHOT, bfi_snapshot_size(r->fight, NULL));
    bfi_put_snapshot(&block, r->fight, NULL);
    add_mark(r, hash, true);
}

// Commands that no step has taken go with the state that had them.
static void drop_waiting_commands(bf_recorder *r) {
    r->log.size = r->whole;
    while (r->marks < r->marks_end && r->marks->size > r->whole)
        set_marks(r, r->marks + 1);
}

static void put_jump(bf_recorder *r, uint64_t hash) {
    drop_waiting_commands(r);
    put_state(r, hash);
}

static void follow_jump(bf_recorder *r) {
    uint64_t hash = bf_fight_hash(r->fight);
    for (mark *m = r->marks; m < r->marks_end; m++) {
        if (m->hash == hash) {
            r->log.size = m->size;
            r->whole = m->whole;
            set_marks(r, m);
            return;
        }
    }
    put_jump(r, hash);
}

static void take_note(journal *self, journal_note note) {
    bf_recorder *r = (bf_recorder *)self;
    if (note == NOTE_FREED) {
        r->fight = NULL;
    } else if (r->full) {
        return;
    } else if (note == NOTE_ADVANCED) {
        make_room(r, RECORD_ROOM);
        put_number(&r->log, RECORD_ADVANCE);
        r->full = !has_room(r, 0);
    } else if (note == NOTE_SAVED) {
        // A rollback game may save its fight after giving input.
        if (r->marks->size != r->log.size)
            add_mark(r, bf_fight_hash(r->fight), false);
    } else if (note == NOTE_JUMPED) {
        follow_jump(r);
    } else if (note == NOTE_RESET) {
        put_jump(r, bf_fight_hash(r->fight));
    } else if (note == NOTE_RELOADED) {
        put_encounter(r);
        add_mark(r, bf_fight_hash(r->fight), true);
    } else {
        uint64_t hash = bf_fight_hash(r->fight);
        make_room(r, RECORD_ROOM);
        put_number(&r->log, RECORD_STEP);
        bfi_put_fixed_width(&r->log, hash, STEP_CHECK_SIZE);
        add_mark(r, hash, true);
    }
}

static void take_command(journal *self, const host_command *c) {
    bf_recorder *r = (bf_recorder *)self;
    if (r->full)
        return;
    grow_for(r, SPARE_ROOM);
    make_room(r, RECORD_ROOM);
    const name_table *names = &r->fight->encounter->names;
    put_number(&r->log, RECORD_COMMAND);
    bfi_put_fields(&r->log, names, bfi_order_fields, &c->order);
    put_signed(&r->log, c->point.x);
    put_signed(&r->log, c->point.y);
    put_signed(&r->log, c->point.z);
    put_number(&r->log, c->shape != NULL);
    if (c->shape)
        bfi_put_fields(&r->log, names, bfi_shape_fields, c->shape);
    r->full = !has_room(r, 0);
}

static void attach(bf_recorder *r, bf_fight *fight) {
    if (r->fight)
        r->fight->journal = NULL;
    r->fight = fight;
    fight->journal = &r->journal;
    if (r->full)
        return;
    r->players = max32(r->players, fight->room.players);
    r->spawns = max32(r->spawns, fight->room.spawns);
    drop_waiting_commands(r);
    put_encounter(r);
    put_state(r, bf_fight_hash(fight));
}

bf_recorder *bf_recorder_create(bf_fight *fight, size_t capacity) {
    bf_recorder *r = fight && !fight->journal && !fight->mid_tick ? bfi_allocate(&fight->allocator, sizeof *r) : NULL;
    if (!r)
        return NULL;
    *r = (bf_recorder){.journal = {take_command, take_note}, .allocator = fight->allocator, .grows = capacity == 0};
    capacity = capacity < LARGEST_CAPACITY ? aligned(capacity) : LARGEST_CAPACITY;
    if (move_to_block(r, r->grows ? DEFAULT_CAPACITY : capacity))
        attach(r, fight);
    if (r->fight && !r->full)
        return r;
    bf_recorder_free(r);
    return NULL;
}

bf_error bf_recorder_follow(bf_recorder *recorder, bf_fight *fight) {
    if (!recorder || !fight)
        return BF_ERROR_NULL;
    if (fight->journal || fight->mid_tick)
        return fight->journal ? BF_ERROR_MISMATCH : BF_ERROR_MID_TICK;
    attach(recorder, fight);
    return BF_OK;
}

void bf_recorder_free(bf_recorder *recorder) {
    if (!recorder)
        return;
    bf_allocator allocator = recorder->allocator;
    if (recorder->fight)
        recorder->fight->journal = NULL;
    for (label *l = recorder->labels, *next = NULL; l; l = next) {
        next = l->next;
        bfi_release(&allocator, l);
    }
    bfi_release(&allocator, recorder->log.bytes);
    bfi_release(&allocator, recorder);
}

bf_error bf_recorder_set_label(bf_recorder *recorder, bf_actor who, const char *text) {
    if (!recorder || !text)
        return BF_ERROR_NULL;
    size_t length = strlen(text);
    if (who == 0 || length > LONGEST_LABEL || bfi_valid_utf8(text, length) != length)
        return who == 0 ? BF_ERROR_ACTOR : BF_ERROR_VALUE;
    label *fresh = bfi_allocate(&recorder->allocator, sizeof *fresh + length + 1), **link = &recorder->labels;
    if (!fresh)
        return BF_ERROR_MEMORY;
    while (*link && (*link)->who != who)
        link = &(*link)->next;
    fresh->next = *link ? (*link)->next : NULL;
    fresh->who = who;
    memcpy(fresh->text, text, length + 1);
    bfi_release(&recorder->allocator, *link);
    *link = fresh;
    return BF_OK;
}

bf_error bf_recorder_status(const bf_recorder *recorder) {
    return !recorder ? BF_ERROR_NULL : recorder->full ? BF_ERROR_FULL : BF_OK;
}

static size_t put_replay(byte_writer s, const bf_recorder *r) {
    bfi_begin_envelope(&s, 'R', REPLAY_VERSION);
    put_number(&s, BF_RULES_VERSION);
    put_number(&s, (uint64_t)r->players);
    put_number(&s, (uint64_t)r->spawns);
    for (const label *l = r->labels; l; l = l->next) {
        put_number(&s, l->who);
        put_number(&s, strlen(l->text) + 1);
        bfi_put_bytes(&s, l->text, strlen(l->text) + 1);
    }
    put_number(&s, 0);
    bfi_put_bytes(&s, r->log.bytes, r->whole);
    bfi_end_envelope(&s);
    return s.size;
}

int32_t bf_recorder_save(const bf_recorder *recorder, void *bytes, int32_t capacity) {
    if (!recorder || !buffer_is_valid(bytes, capacity))
        return BF_ERROR_NULL;
    size_t size = put_replay((byte_writer){0}, recorder);
    if (size <= (size_t)capacity)
        put_replay((byte_writer){.bytes = bytes, .capacity = size}, recorder);
    return (int32_t)size;
}
