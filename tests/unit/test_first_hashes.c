// A snapshot of release 1.0 has opened whole if the state, hashed as that release hashed it, is the one that was saved.
#include "unit.h"

#include "sim/state/record.h"

#include <stdio.h>

static const struct {
    const char *name;
    int32_t saved_tick, length;
    uint64_t fingerprint, saved, stepped_on, ended;
} kept[] = {
#include "../compatibility/format-1/figures.inc"
};

// Whether no correction of the rules touches the ticks that follow.
static const bool goes_on_alike[] = {false, false, true, true, false};

enum { TICKS_ON = 600 };

static uint8_t bytes[1 << 20];

static size_t read_kept(const char *name, const char *ending) {
    char path[1024];
    (void)snprintf(path, sizeof path, "%s../../tests/compatibility/format-1/%s.%s", ARENAS, name, ending);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    assert_int_equal(fclose(file), 0);
    return size;
}

TEST(a_snapshot_opens_whole_and_stays_so_in_the_new_format) {
    for (int i = 0; i < COUNT_OF(kept); i++) {
        bf_encounter *encounter = bf_encounter_load_memory(bytes, read_kept(kept[i].name, "bfe"), NULL, NULL, NULL);
        bf_fight_options options = bf_fight_defaults();
        options.players = 4;
        options.extra_spawned = 2;
        bf_fight *fight = bf_fight_create(encounter, &options);
        assert_int_equal(bf_fight_restore(fight, bytes, read_kept(kept[i].name, "bfs")), BF_OK);
        assert_int_equal(bfi_state_hash(fight, true), kept[i].saved);
        int32_t size = bf_fight_save(fight, bytes, sizeof bytes);
        assert_int_equal(bf_fight_reset(fight, NULL), BF_OK);
        assert_int_equal(bf_fight_restore(fight, bytes, (size_t)size), BF_OK);
        assert_int_equal(bfi_state_hash(fight, true), kept[i].saved);
        for (int tick = 0; tick < TICKS_ON; tick++)
            bf_fight_step(fight);
        assert_int_equal(bfi_state_hash(fight, true) == kept[i].stepped_on, goes_on_alike[i]);
        bf_fight_free(fight);
        bf_encounter_free(encounter);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_snapshot_opens_whole_and_stays_so_in_the_new_format)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
