// Saves that are opened under a patched file. An input is the numbers of two versions of the medley, the host's seed,
// and a state under the first version; that version's file, its fingerprint and the envelope are added.
#include "fuzz.h"

enum { VERSIONS = 3, SEEDS_EACH = 8, TICKS = 8 };

static const arena *version_at(int index) {
    return index % VERSIONS < 2 ? arena_at(index % VERSIONS) : the_cut_medley();
}

static bf_error restore_with_file(bf_fight *fight, const arena *saved_with, byte_reader state) {
    uint8_t size[10];
    byte_writer s = {.bytes = size, .capacity = sizeof size};
    put_number(&s, bytes_left(saved_with->packed));
    byte_buffer body = new_buffer();
    add_bytes(&body, tap_of(size, s.size));
    add_bytes(&body, saved_with->packed);
    add_bytes(&body, state);
    byte_reader snapshot = sealed_state(saved_with->encounter, contents(body));
    bf_error error = bf_fight_restore(fight, snapshot.next, bytes_left(snapshot));
    free_copy(snapshot);
    bfi_buffer_free(&body);
    return error;
}

// The patched fight has one event more than the reloaded one, which says that the file changed.
static void check_first_step(bf_fight *patched, bf_fight *reloaded) {
    REQUIRE(bf_fight_hash(patched) == bf_fight_hash(reloaded));
    bf_error error = bf_fight_step(patched);
    REQUIRE(error == bf_fight_step(reloaded) && bf_fight_hash(patched) == bf_fight_hash(reloaded));
    if (error != BF_OK)
        return;
    bf_events events = bf_fight_events(patched), usual = bf_fight_events(reloaded);
    REQUIRE(events.count == usual.count + 1 && events.items[0].type == BF_EVENT_FILE_CHANGED);
    for (int32_t i = 0; i < usual.count; i++)
        REQUIRE(events.items[i + 1].type == usual.items[i].type && events.items[i + 1].id == usual.items[i].id);
}

// It must do just what a restore under the old file and then a reload do.
static bool run(byte_reader input) {
    int from = take_byte(&input), to = from + 1 + take_byte(&input) % (VERSIONS - 1);
    chaos host = {.seed = take_byte(&input), .meddles = true};
    bf_fight *patched = new_fight(version_at(to)->encounter), *reloaded = new_fight(version_at(from)->encounter);
    uint64_t hash = bf_fight_hash(patched);
    bf_error error = restore_with_file(reloaded, version_at(from), input);
    error = error == BF_OK ? bf_fight_reload(reloaded, version_at(to)->encounter) : error;
    REQUIRE(restore_with_file(patched, version_at(from), input) == error);
    if (error == BF_OK) {
        check_queries(patched);
        check_round_trip(patched, &host, 0);
        check_first_step(patched, reloaded);
        chaos_play(&host, patched, TICKS);
        check_queries(patched);
    } else {
        REQUIRE((error == BF_ERROR_INVALID || error == BF_ERROR_FULL) && bf_fight_hash(patched) == hash);
    }
    bf_fight_free(patched);
    bf_fight_free(reloaded);
    return error == BF_OK;
}

static void sow(seed_keeper *keep, void *user) {
    for (int from = 0; from < VERSIONS; from++) {
        bf_fight *fight = new_fight(version_at(from)->encounter);
        chaos host = {.seed = (uint64_t)from, .meddles = true};
        for (int i = 0; i < SEEDS_EACH; i++) {
            chaos_play(&host, fight, 47);
            chaos_command(&host, fight);
            byte_buffer seed = new_buffer();
            add_byte(&seed, from);
            add_byte(&seed, i);
            add_byte(&seed, from + i);
            add_state(&seed, fight);
            keep_seed(keep, user, &seed);
        }
        bf_fight_free(fight);
    }
}

const fuzz_target patch_target = {"patch", run, sow, mutate_numbers};
