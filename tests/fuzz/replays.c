// Replays. Each part of an input starts with a letter, so that the blocks within get envelopes of their own:
//   E and a number: that arena, packed    S and a state: a snapshot of the last arena    any other: bytes as they are
#include "fuzz.h"

#include "base/fixed.h"
#include "save/save.h"

enum { MOST_STEPS = 700, MOST_ENCOUNTERS = 4, RECORDED_TICKS = 12, LONG_RECORDING = 620 };

static void add_block(byte_buffer *body, record_kind kind, byte_reader bytes) {
    bfi_buffer_number(body, kind);
    bfi_buffer_number(body, bytes_left(bytes));
    add_bytes(body, bytes);
}

static byte_reader replay_from(byte_reader input) {
    byte_buffer body = new_buffer();
    const arena *last = arena_at(0);
    for (int encounters = 0; bytes_left(input) > 0;) {
        byte_reader part = take_part(&input);
        uint8_t letter = take_byte(&part);
        if (letter == 'E' && encounters++ < MOST_ENCOUNTERS) {
            last = arena_at(take_byte(&part));
            add_block(&body, RECORD_ENCOUNTER, last->packed);
        } else if (letter == 'S') {
            byte_reader snapshot = sealed_state(last->encounter, part);
            add_block(&body, RECORD_SNAPSHOT, snapshot);
            free_copy(snapshot);
        } else if (letter != 'E') {
            add_bytes(&body, part);
        }
    }
    return sealed('R', &body);
}

// However a position is reached, the fight there is the same.
static void play_and_seek(bf_replay *replay) {
    const bf_fight *fight = bf_replay_fight(replay);
    bf_replay_info info;
    bf_replay_get(replay, &info);
    int32_t last = min32(info.length, MOST_STEPS), earlier = max32(last - 5, 0);
    uint64_t first_hash = bf_fight_hash(fight), earlier_hash = first_hash;
    for (int32_t position = 1; position <= last; position++) {
        REQUIRE(bf_replay_step(replay) == BF_OK);
        check_events(bf_fight_events(fight));
        earlier_hash = position == earlier ? bf_fight_hash(fight) : earlier_hash;
    }
    check_queries(fight);
    uint64_t last_hash = bf_fight_hash(fight);
    REQUIRE(last < info.length || bf_replay_step(replay) == BF_ERROR_END);
    REQUIRE(bf_replay_seek(replay, earlier) == BF_OK && bf_fight_hash(fight) == earlier_hash);
    REQUIRE(bf_replay_seek(replay, last) == BF_OK && bf_fight_hash(fight) == last_hash);
    REQUIRE(bf_replay_seek(replay, 0) == BF_OK && bf_fight_hash(fight) == first_hash);
}

static bool run(byte_reader input) {
    byte_reader bytes = replay_from(input);
    bf_diagnostics problems;
    bf_replay *replay = bf_replay_load(bytes.next, bytes_left(bytes), NULL, NULL, &problems);
    free_copy(bytes);
    check_diagnostics(replay, &problems);
    if (!replay)
        return false;
    const char *label = bf_replay_label(replay, 1);
    REQUIRE(!label || strlen(label) < bytes_left(bytes));
    play_and_seek(replay);
    bf_replay_free(replay);
    return true;
}

static size_t size_of_number(uint64_t number) {
    byte_writer counted = {0};
    put_number(&counted, number);
    return counted.size;
}

// `arenas` are those of the recording, in turn.
static void add_recording(byte_buffer *seed, const bf_recorder *recorder, const int *arenas) {
    byte_buffer saved = new_buffer();
    int32_t size = bf_recorder_save(recorder, NULL, 0);
    bf_recorder_save(recorder, bfi_buffer_grow(&saved, (size_t)size), size);
    add_byte(seed, 'b');
    for (byte_reader t = body_of(contents(saved), 0); bytes_left(t) > 0;) {
        if (bytes_left(t) < ENVELOPE_HEAD || memcmp(t.next, saved.bytes, 3) != 0) {
            add_byte(seed, take_byte(&t));
            continue;
        }
        byte_reader declared = {t.next + ENVELOPE_HEAD - 4, t.end, false}, block = t;
        t.next = block.end = t.next + bfi_take_fixed_width(&declared, 4);
        seed->size -= 1 + size_of_number(bytes_left(block));
        add_text(seed, block.next[3] == 'E' ? SEAM "E" : SEAM "S");
        if (block.next[3] == 'E')
            add_byte(seed, *arenas++);
        else
            add_bytes(seed, body_of(block, sizeof(uint64_t)));
        add_text(seed, SEAM "b");
    }
    bfi_buffer_free(&saved);
}

static void record(byte_buffer *seed, int index, int variant) {
    const int arenas[] = {index, index ^ 1};
    bf_fight *fight = new_fight(arena_at(index)->encounter);
    chaos host = {.seed = (uint64_t)(index * 8 + variant), .meddles = variant < 7};
    chaos_play(&host, fight, 50 + 70 * variant);
    bf_recorder *recorder = bf_recorder_create(fight, 1 << 20);
    REQUIRE(recorder && bf_recorder_set_label(recorder, 1, "first") == BF_OK);
    chaos_play(&host, fight, variant == 7 ? LONG_RECORDING : RECORDED_TICKS);
    if (variant % 3 == 1)
        bf_fight_reload(fight, arena_at(arenas[1])->encounter);
    if (variant == 2)
        bf_fight_reset(fight, NULL);
    chaos_play(&host, fight, RECORDED_TICKS);
    add_recording(seed, recorder, arenas);
    bf_recorder_free(recorder);
    bf_fight_free(fight);
}

static void sow(seed_keeper *keep, void *user) {
    for (int index = 0; index < arena_count(); index++) {
        for (int variant = 0; variant < (index == 0 ? 8 : index == 1 ? 7 : 2); variant++) {
            byte_buffer seed = new_buffer();
            record(&seed, index, variant);
            keep_seed(keep, user, &seed);
        }
    }
}

// Commands of every kind, with names and ids that the fight has, which chance would not put together.
static void add_command(draft *d) {
    byte_reader first = tap_of(d->bytes, d->size);
    take_part(&first);
    take_byte(&first);
    const name_table *names = &arena_at(take_byte(&first))->encounter->names;
    host_order order = {.kind = 1 + draw(&d->stream, COMMAND_KIND_END - 1)};
    order.who = (bf_actor)draw(&d->stream, 5);
    order.other = (bf_actor)draw(&d->stream, 5);
    order.name = (bf_name)draw(&d->stream, (int32_t)names->count + 1);
    order.number = draw(&d->stream, 4);
    order.amount = draw(&d->stream, 3) * ONE;
    uint8_t bytes[128];
    byte_writer s = {.bytes = bytes, .capacity = sizeof bytes};
    put_number(&s, RECORD_COMMAND);
    bfi_put_fields(&s, names, bfi_order_fields, &order);
    bfi_put_fixed_width(&s, 0, 4); // the point, and no shape
    for (int i = 0; i < 2; i++) {
        put_number(&s, RECORD_STEP);
        bfi_put_fixed_width(&s, 0, STEP_CHECK_SIZE);
    }
    replace(d, d->size, 0, tap_of(bytes, s.size));
}

static void mutate(draft *d) {
    if (draw(&d->stream, 4) == 0)
        add_command(d);
    else
        mutate_numbers(d);
}

const fuzz_target replay_target = {"replay", run, sow, mutate};
