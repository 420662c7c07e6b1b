// Snapshots. An input is the arena's number, the host's seed, a file that may be empty, and a state; the fingerprint
// and the envelope are added.
#include "fuzz.h"

enum { SEEDS_EACH = 6, TICKS = 8, LONGER_TICKS = 60 };

static void go_on(bf_fight *fight, int index, uint8_t seed) {
    chaos host = {.seed = seed, .meddles = seed % 2};
    check_queries(fight);
    if (seed % 8 >= 6) {
        uint64_t hash = bf_fight_hash(fight);
        bf_error error = bf_fight_reload(fight, arena_at(seed % 8 == 6 ? index : index ^ 1)->encounter);
        REQUIRE(error == BF_OK || bf_fight_hash(fight) == hash);
    }
    check_round_trip(fight, &host, 1);
    chaos_play(&host, fight, seed % 16 == 1 ? LONGER_TICKS : TICKS);
    check_queries(fight);
}

// Most are refused, and under ASan a new fight costs more than that. So one that was left as it was is used again.
static bool run(byte_reader input) {
    static bf_fight *untouched[MOST_ARENAS];
    int index = take_byte(&input) % arena_count();
    uint8_t seed = take_byte(&input);
    bf_fight *fight = untouched[index] ? untouched[index] : new_fight(arena_at(index)->encounter);
    uint64_t hash = bf_fight_hash(fight);
    byte_reader snapshot = sealed_state(arena_at(index)->encounter, input);
    bf_error error = bf_fight_restore(fight, snapshot.next, bytes_left(snapshot));
    free_copy(snapshot);
    untouched[index] = error == BF_OK ? NULL : fight;
    if (error != BF_OK) {
        REQUIRE((error == BF_ERROR_INVALID || error == BF_ERROR_FULL) && bf_fight_hash(fight) == hash);
        return false;
    }
    go_on(fight, index, seed);
    bf_fight_free(fight);
    return true;
}

// The file is most of a snapshot and is only passed over here, so few seeds have one.
static void add_snapshot(byte_buffer *seed, const bf_fight *fight, bool with_file) {
    if (with_file) {
        byte_reader saved = snapshot_copy(fight);
        add_bytes(seed, body_of(saved, sizeof(uint64_t)));
        free_copy(saved);
    } else {
        add_byte(seed, 0);
        add_state(seed, fight);
    }
}

static void sow(seed_keeper *keep, void *user) {
    for (int index = 0; index < arena_count(); index++) {
        bf_fight *fight = new_fight(arena_at(index)->encounter);
        chaos host = {.seed = (uint64_t)index, .meddles = true};
        for (int i = 0; i < (index < 2 ? 3 * SEEDS_EACH : SEEDS_EACH); i++) {
            chaos_play(&host, fight, 47);
            chaos_command(&host, fight);
            byte_buffer seed = new_buffer();
            add_byte(&seed, index);
            add_byte(&seed, index + i);
            add_snapshot(&seed, fight, i == 0);
            keep_seed(keep, user, &seed);
        }
        bf_fight_free(fight);
    }
}

const fuzz_target snapshot_target = {"snapshot", run, sow, mutate_numbers};
