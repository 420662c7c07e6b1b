// Checks a replay's bytes, and plays them.
#include "save/save.h"

#include "base/convert.h"
#include "source/encoding.h"
#include "source/report.h"
#include "source/tree.h"

enum { KEYFRAME_STEPS = 600 };

// What a few bytes of a replay can make it keep is limited, since replays come from strangers.
enum { ENCOUNTERS_BUDGET = 128 << 20, ENCOUNTER_BYTES_A_BYTE = 64, KEYFRAMES_BUDGET = 128 << 20 };

typedef struct place {
    const uint8_t *next;
    int32_t position, encounter;
} place;

// Seeking back starts from the last of these, which are made as the replay plays.
typedef struct keyframe {
    struct keyframe *earlier;
    place place;
    size_t size;
    uint8_t snapshot[];
} keyframe;

struct bf_replay {
    bf_allocator allocator;
    bf_replay_info info;
    bf_fight *fight;
    bf_encounter **encounters;
    int32_t encounter_count, players, spawns;
    byte_reader labels, records; // within the copy of the bytes that follows this struct
    place now;
    keyframe *keyframes;
    uint64_t keyframes_size, encounters_size;
};

typedef struct replay_record {
    record_kind kind;
    uint32_t check;
    byte_reader block;
    host_command command;
    shape shape;
} replay_record;

static void take_command(byte_reader *t, const name_table *names, replay_record *r) {
    host_command *c = &r->command;
    bfi_take_fields(t, REPLAY_VERSION, names, bfi_order_fields, &c->order);
    c->point.x = (coord)bfi_take_signed(t, -FARTHEST, FARTHEST);
    c->point.y = (coord)bfi_take_signed(t, -FARTHEST, FARTHEST);
    c->point.z = (coord)bfi_take_signed(t, -FARTHEST, FARTHEST);
    c->shape = bfi_take_number(t, 1) ? &r->shape : NULL;
    if (c->shape)
        bfi_take_fields(t, REPLAY_VERSION, names, bfi_shape_fields, &r->shape);
    t->failed |= c->order.kind == COMMAND_HITBOX && !c->shape;
}

static void take_record(byte_reader *t, const name_table *names, replay_record *r) {
    r->kind = (record_kind)bfi_take_number(t, RECORD_KIND_END - 1);
    t->failed |= r->kind < RECORD_STEP;
    if (r->kind == RECORD_STEP)
        r->check = (uint32_t)bfi_take_fixed_width(t, STEP_CHECK_SIZE);
    else if (r->kind == RECORD_COMMAND)
        take_command(t, names, r);
    else if (r->kind >= RECORD_SNAPSHOT)
        r->block = bfi_take_block(t);
}

static size_t size_of(byte_reader block) {
    return (size_t)(block.end - block.next);
}

// Makes the replay's fight one of that encounter, in that state.
static bf_error stand_at(bf_replay *r, int32_t encounter, const uint8_t *snapshot, size_t size) {
    if (r->fight && r->fight->encounter == r->encounters[encounter])
        return bfi_restore_exactly(r->fight, snapshot, size);
    pool_sizes room;
    if (!bfi_capacity(r->encounters[encounter], r->players, r->spawns, &room))
        return BF_ERROR_INVALID;
    bf_fight *fresh = bfi_new_fight(r->encounters[encounter], &room, &r->allocator, NULL);
    bf_error error = fresh ? bfi_restore_exactly(fresh, snapshot, size) : BF_ERROR_MEMORY;
    if (error == BF_OK && !r->fight) {
        r->fight = fresh;
        return BF_OK;
    }
    if (error == BF_OK)
        bfi_swap_fights(r->fight, fresh);
    bf_fight_free(fresh);
    return error;
}

static bf_error add_keyframe(bf_replay *r) {
    size_t size = bfi_snapshot_size(r->fight, NULL);
    keyframe *k = r->fight->mid_tick ? NULL : bfi_allocate(&r->allocator, sizeof *k + size);
    if (!k)
        return BF_ERROR_MEMORY;
    *k = (keyframe){r->keyframes, r->now, size};
    bfi_put_snapshot(&(byte_writer){.bytes = k->snapshot, .capacity = k->size}, r->fight, NULL);
    r->keyframes = k;
    r->keyframes_size += k->size;
    return BF_OK;
}

static bf_error take_head(bf_replay *r, byte_reader *t) {
    r->info.rules_version = (int32_t)bfi_take_number(t, INT32_MAX);
    r->players = (int32_t)bfi_take_number(t, INT32_MAX);
    r->spawns = (int32_t)bfi_take_number(t, MOST_ACTORS);
    r->labels = *t;
    while (bfi_take_number(t, UINT32_MAX) != 0) {
        byte_reader text = bfi_take_block(t);
        size_t length = size_of(text) - 1;
        t->failed |=
            size_of(text) == 0 || text.end[-1] != 0 || bfi_valid_utf8((const char *)text.next, length) != length;
    }
    r->records = *t;
    return t->failed ? BF_ERROR_INVALID : BF_OK;
}

static bool is_the_hosts_doing(const replay_record *r) {
    if (r->kind != RECORD_COMMAND)
        return r->kind >= RECORD_SNAPSHOT;
    int32_t kind = r->command.order.kind;
    return kind != COMMAND_PRESS && kind != COMMAND_STAMPED && kind != COMMAND_RELEASE && kind != COMMAND_MOVE &&
           kind != COMMAND_JOIN;
}

// Sees that the records are whole and in an order that can be played, and counts them.
static bf_error survey(bf_replay *r) {
    replay_record record;
    bool mid_tick = false;
    int32_t index = 0;
    for (byte_reader t = r->records; t.next < t.end; index += index < 2) {
        take_record(&t, &(const name_table){0}, &record);
        bool in_order = index >= 2 ? !mid_tick || record.kind == RECORD_STEP || record.kind == RECORD_COMMAND
                                   : record.kind == (index == 0 ? RECORD_ENCOUNTER : RECORD_SNAPSHOT);
        if (t.failed || !in_order)
            return BF_ERROR_INVALID;
        mid_tick = record.kind == RECORD_ADVANCE || (mid_tick && record.kind != RECORD_STEP);
        r->info.length += record.kind == RECORD_STEP;
        r->info.host_commands += index == 2 && is_the_hosts_doing(&record);
        r->encounter_count += record.kind == RECORD_ENCOUNTER;
    }
    return index == 2 && r->encounter_count <= MOST_RELOADS ? BF_OK : BF_ERROR_INVALID;
}

// A recorder writes includes and `extends` out, so a block that stands for more values than it has bytes is forged.
// Each encounter also keeps the words of all before it.
static bf_error weigh(bf_replay *r, const bf_encounter *encounter, byte_reader block) {
    r->encounters_size += encounter->memory.total;
    if ((size_t)encounter->source->weight > size_of(block))
        return BF_ERROR_INVALID;
    uint64_t budget = ENCOUNTERS_BUDGET + (uint64_t)size_of(r->records) * ENCOUNTER_BYTES_A_BYTE;
    return r->encounters_size <= budget ? BF_OK : BF_ERROR_FULL;
}

// Loads every encounter and tries every snapshot, so that nothing is found wrong in mid-play. The fight ends at the
// first.
static bf_error load_blocks(bf_replay *r, const char *name, bf_diagnostics *diagnostics) {
    bf_load_options options = bf_load_defaults();
    options.allocator = r->allocator;
    replay_record record;
    bf_error error = BF_OK;
    int32_t loaded = 0;
    for (byte_reader t = r->records; t.next < t.end && error == BF_OK;) {
        take_record(&t, &(const name_table){0}, &record);
        if (record.kind == RECORD_SNAPSHOT) {
            error = stand_at(r, loaded - 1, record.block.next, size_of(record.block));
            error = error == BF_OK || error == BF_ERROR_MEMORY ? error : BF_ERROR_INVALID;
            r->now.next = t.next;
            error = error == BF_OK && !r->keyframes ? add_keyframe(r) : error;
        } else if (record.kind == RECORD_ENCOUNTER && bfi_looks_like(record.block.next, size_of(record.block), 'E')) {
            bf_diagnostics_free(diagnostics);
            options.previous = r->encounters[loaded++] =
                bf_encounter_load_memory(record.block.next, size_of(record.block), name, &options, diagnostics);
            error = options.previous ? weigh(r, options.previous, record.block) : BF_ERROR_NAME;
        } else if (record.kind == RECORD_ENCOUNTER) {
            error = BF_ERROR_INVALID;
        }
    }
    return error;
}

static bf_error go_to(bf_replay *r, const keyframe *k) {
    bf_error error = stand_at(r, k->place.encounter, k->snapshot, k->size);
    r->now = error == BF_OK ? k->place : r->now;
    return error;
}

// BF_ERROR_NAME stands for an encounter that does not load, whose own errors are then in `diagnostics`.
static bf_error prepare(bf_replay *r, byte_reader body, const char *name, bf_diagnostics *diagnostics) {
    bf_error error = take_head(r, &body);
    error = error == BF_OK ? survey(r) : error;
    if (error != BF_OK)
        return error;
    size_t size = (size_t)r->encounter_count * sizeof(bf_encounter *);
    r->encounters = bfi_allocate(&r->allocator, size);
    if (!r->encounters)
        return BF_ERROR_MEMORY;
    memset(r->encounters, 0, size);
    error = load_blocks(r, name, diagnostics);
    return error == BF_OK ? go_to(r, r->keyframes) : error;
}

int32_t bf_replay_detect(const void *bytes, size_t size) {
    return bytes && bfi_looks_like(bytes, size, 'R');
}

bf_replay *bf_replay_load(const void *bytes, size_t size, const char *name, const bf_allocator *allocator,
                          bf_diagnostics *diagnostics) {
    bf_allocator chosen = allocator ? *allocator : (bf_allocator){0};
    bf_diagnostics found = {0};
    uint32_t version = 0;
    byte_reader body;
    name = name ? name : "<memory>";
    bf_error error = (!bytes && size > 0) || !allocator_is_valid(&chosen)
                         ? BF_ERROR_NULL
                         : bfi_open_envelope(bytes, size, 'R', REPLAY_VERSION, &version, &body);
    bf_replay *r = error == BF_OK ? bfi_allocate(&chosen, sizeof *r + size_of(body)) : NULL;
    if (r) {
        *r = (bf_replay){.allocator = chosen, .info.diverged_tick = NONE};
        const uint8_t *copy = memcpy(r + 1, body.next, size_of(body));
        error = prepare(r, (byte_reader){copy, copy + size_of(body), false}, name, &found);
    }
    error = error == BF_OK && !r ? BF_ERROR_MEMORY : error;
    if (error != BF_ERROR_NAME)
        bf_diagnostics_free(&found);
    if (error != BF_OK && error != BF_ERROR_NAME)
        bfi_refuse_bytes(&chosen, name,
                         &(refusal){"replay", error, version, REPLAY_VERSION, size, bf_replay_detect(bytes, size)},
                         &found);
    if (diagnostics)
        *diagnostics = found;
    else
        bf_diagnostics_free(&found);
    if (error == BF_OK)
        return r;
    bf_replay_free(r);
    return NULL;
}

void bf_replay_free(bf_replay *replay) {
    if (!replay)
        return;
    bf_allocator allocator = replay->allocator;
    bf_fight_free(replay->fight);
    for (int32_t i = 0; replay->encounters && i < replay->encounter_count; i++)
        bf_encounter_free(replay->encounters[i]);
    for (keyframe *k = replay->keyframes, *earlier = NULL; k; k = earlier) {
        earlier = k->earlier;
        bfi_release(&allocator, k);
    }
    bfi_release(&allocator, replay->encounters);
    bfi_release(&allocator, replay);
}

const bf_fight *bf_replay_fight(const bf_replay *replay) {
    return replay ? replay->fight : NULL;
}

static void end_step(bf_replay *r, uint32_t check) {
    bf_fight *f = r->fight;
    int32_t tick = f->world->tick;
    (void)(f->mid_tick ? bf_fight_resolve(f) : bf_fight_step(f));
    f->first_event = 0;
    if (r->info.diverged_tick == NONE && (uint32_t)bfi_state_hash(f, r->info.rules_version == 1) != check)
        r->info.diverged_tick = tick;
    r->now.position++;
}

// A command or reload that the fight now refuses shows as a divergence.
static bf_error play_record(bf_replay *r, const replay_record *record) {
    switch (record->kind) {
    case RECORD_STEP: end_step(r, record->check); return BF_OK;
    case RECORD_ADVANCE: return bf_fight_advance(r->fight);
    case RECORD_COMMAND: return bfi_command(r->fight, &record->command);
    case RECORD_SNAPSHOT: return stand_at(r, r->now.encounter, record->block.next, size_of(record->block));
    default: {
        bf_error error = bf_fight_reload(r->fight, r->encounters[r->now.encounter + 1]);
        r->now.encounter += error != BF_ERROR_MEMORY;
        return error;
    }
    }
}

bf_error bf_replay_step(bf_replay *replay) {
    if (!replay || replay->now.position == replay->info.length)
        return replay ? BF_ERROR_END : BF_ERROR_NULL;
    replay_record record = {0};
    while (record.kind != RECORD_STEP) {
        byte_reader t = {replay->now.next, replay->records.end, false};
        take_record(&t, &replay->fight->encounter->names, &record);
        if (play_record(replay, &record) == BF_ERROR_MEMORY)
            return BF_ERROR_MEMORY;
        replay->now.next = t.next;
    }
    // Without one, seeking only takes longer.
    if (replay->now.position >= replay->keyframes->place.position + KEYFRAME_STEPS &&
        replay->keyframes_size < KEYFRAMES_BUDGET &&
        replay->fight->encounter == replay->encounters[replay->now.encounter])
        add_keyframe(replay);
    return BF_OK;
}

bf_error bf_replay_seek(bf_replay *replay, int32_t position) {
    if (!replay || position < 0 || position > replay->info.length)
        return replay ? BF_ERROR_VALUE : BF_ERROR_NULL;
    // It starts from before the position, so that the last step's events are there to read.
    const keyframe *k = replay->keyframes;
    while (k->earlier && k->place.position >= position)
        k = k->earlier;
    bool is_nearer = position < replay->now.position || k->place.position > replay->now.position;
    bf_error error = is_nearer ? go_to(replay, k) : BF_OK;
    while (error == BF_OK && replay->now.position < position)
        error = bf_replay_step(replay);
    return error;
}

bf_error bf_replay_get(const bf_replay *replay, bf_replay_info *info) {
    if (!replay || !info)
        return BF_ERROR_NULL;
    *info = replay->info;
    info->position = replay->now.position;
    return BF_OK;
}

const char *bf_replay_label(const bf_replay *replay, bf_actor who) {
    byte_reader t = replay ? replay->labels : (byte_reader){.failed = true};
    for (uint64_t id = bfi_take_number(&t, UINT32_MAX); id != 0; id = bfi_take_number(&t, UINT32_MAX)) {
        byte_reader text = bfi_take_block(&t);
        if (id == who)
            return (const char *)text.next;
    }
    return NULL;
}
