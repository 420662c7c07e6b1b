// Writes down all that is done to a fight.
#include "save/save.h"

#include "base/text.h"
#include "source/encoding.h"

enum { DEFAULT_CAPACITY = 16 << 20, LARGEST_CAPACITY = 1 << 30, LONGEST_LABEL = 255 };

// A state that the fight has been in between steps, and where the log then ended.
typedef struct mark {
    uint64_t hash;
    size_t size;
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
    int32_t players, spawns;
    label *labels;
    // The log grows up from the start of the block, and the marks down from its end.
    byte_writer log;
    mark *marks, *marks_end;
    size_t whole; // how much of the log is whole ticks
    bool full;
};

static void set_marks(bf_recorder *r, mark *newest) {
    r->marks = newest;
    r->log.capacity = (size_t)((uint8_t *)newest - r->log.bytes);
}

static void add_mark(bf_recorder *r, uint64_t hash) {
    r->full |= r->log.size + sizeof(mark) > r->log.capacity;
    if (r->full)
        return;
    set_marks(r, r->marks - 1);
    *r->marks = (mark){hash, r->log.size};
    r->whole = r->log.size;
}

// The byte_writer for a block of this size, which counts as written.
static byte_writer begin_block(bf_recorder *r, record_kind kind, size_t size) {
    put_number(&r->log, kind);
    put_number(&r->log, size);
    r->log.size += size;
    r->full |= r->log.size > r->log.capacity;
    return r->full ? (byte_writer){0} : (byte_writer){.bytes = r->log.bytes + r->log.size - size, .capacity = size};
}

static void put_encounter(bf_recorder *r) {
    int32_t size = bf_encounter_pack(r->fight->encounter, NULL, 0);
    byte_writer block = begin_block(r, RECORD_ENCOUNTER, size > 0 ? (size_t)size : LARGEST_CAPACITY);
    bf_encounter_pack(r->fight->encounter, block.bytes, (int32_t)block.capacity);
    // No state from before belongs to this encounter.
    set_marks(r, r->marks_end);
}

static void put_state(bf_recorder *r, uint64_t hash) {
    byte_writer measured = {0};
    bfi_put_snapshot(&measured, r->fight);
    byte_writer block = begin_block(r, RECORD_SNAPSHOT, measured.size);
    bfi_put_snapshot(&block, r->fight);
    add_mark(r, hash);
}

// Commands that no step has taken go with the state that had them.
static void put_jump(bf_recorder *r, uint64_t hash) {
    r->log.size = r->whole;
    put_state(r, hash);
}

static void follow_jump(bf_recorder *r) {
    uint64_t hash = bf_fight_hash(r->fight);
    for (mark *m = r->marks; m < r->marks_end; m++) {
        if (m->hash == hash) {
            r->log.size = r->whole = m->size;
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
        put_number(&r->log, RECORD_ADVANCE);
    } else if (note == NOTE_JUMPED) {
        follow_jump(r);
    } else if (note == NOTE_RESET) {
        put_jump(r, bf_fight_hash(r->fight));
    } else if (note == NOTE_RELOADED) {
        put_encounter(r);
        add_mark(r, bf_fight_hash(r->fight));
    } else {
        uint64_t hash = bf_fight_hash(r->fight);
        put_number(&r->log, RECORD_STEP);
        bfi_put_fixed_width(&r->log, hash, STEP_CHECK_SIZE);
        add_mark(r, hash);
    }
}

static void take_command(journal *self, const host_command *c) {
    bf_recorder *r = (bf_recorder *)self;
    if (r->full)
        return;
    const name_table *names = &r->fight->encounter->names;
    put_number(&r->log, RECORD_COMMAND);
    bfi_put_fields(&r->log, names, bfi_order_fields, &c->order);
    put_signed(&r->log, c->point.x);
    put_signed(&r->log, c->point.y);
    put_signed(&r->log, c->point.z);
    put_number(&r->log, c->shape != NULL);
    if (c->shape)
        bfi_put_fields(&r->log, names, bfi_shape_fields, c->shape);
    r->full = r->log.size > r->log.capacity;
}

bf_recorder *bf_recorder_create(bf_fight *fight, size_t capacity) {
    if (!fight || fight->journal || fight->mid_tick)
        return NULL;
    capacity = capacity == 0 ? DEFAULT_CAPACITY : capacity < LARGEST_CAPACITY ? aligned(capacity) : LARGEST_CAPACITY;
    bf_recorder *r = bfi_allocate(&fight->allocator, aligned(sizeof *r) + capacity);
    if (!r)
        return NULL;
    *r = (bf_recorder){{take_command, take_note}, fight->allocator,   fight,
                       fight->room.players,       fight->room.spawns, .log.bytes = (uint8_t *)r + aligned(sizeof *r)};
    r->marks_end = (mark *)(void *)(r->log.bytes + capacity);
    set_marks(r, r->marks_end);
    put_encounter(r);
    put_state(r, bf_fight_hash(fight));
    if (r->full) {
        bfi_release(&fight->allocator, r);
        return NULL;
    }
    fight->journal = &r->journal;
    return r;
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
