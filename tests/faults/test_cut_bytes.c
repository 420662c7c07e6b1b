// Packed encounters, snapshots and replays of every arena, cut at each byte: as they are, and with the size and the
// checksum mended, so that the reader of the body meets the end.
#include "sampling.h"
#include "travel.h"

enum { ENVELOPE_SIZE = 24 };

typedef void digest_load(bytes cut, bool sealed, void *user);

// Frees the uncut bytes.
static void cut_everywhere(bytes whole, digest_load *attempt, void *user) {
    for (size_t size = 1, stride = sample_step(whole.size); size < whole.size; size += size < 32 ? 1 : stride) {
        bytes cut = copy_of(whole.data, size);
        attempt(cut, false, user);
        if (size >= ENVELOPE_SIZE) {
            seal(cut);
            attempt(cut, true, user);
        }
        free(cut.data);
    }
    free(whole.data);
}

static void require_damaged(bf_diagnostics *problems, size_t size, bool sealed) {
    REQUIRE(problems->count == 1 && problems->items[0].problem == BF_PROBLEM_DAMAGED &&
                strstr(problems->items[0].message, sealed ? "malformed" : "cut short"),
            "%zu bytes: %s", size, problems->count > 0 ? problems->items[0].message : "no error");
    bf_diagnostics_free(problems);
}

static void try_packed(bytes cut, bool sealed, void *user) {
    (void)user;
    bf_diagnostics problems;
    REQUIRE(!bf_encounter_load_memory(cut.data, cut.size, NULL, NULL, &problems), "%zu bytes load", cut.size);
    require_damaged(&problems, cut.size, sealed);
}

START_TEST(a_packed_encounter) {
    bf_encounter *encounter = load_arena(_i);
    int32_t size = bf_encounter_pack(encounter, NULL, 0);
    bytes packed = {malloc((size_t)size), (size_t)size};
    ck_assert_int_eq(bf_encounter_pack(encounter, packed.data, size), size);
    cut_everywhere(packed, try_packed, NULL);
    bf_encounter_free(encounter);
}
END_TEST

static void try_snapshot(bytes cut, bool sealed, void *fight) {
    bf_error error = bf_fight_restore(fight, cut.data, cut.size);
    REQUIRE(error == (sealed ? BF_ERROR_INVALID : BF_ERROR_TRUNCATED), "%zu bytes: %s", cut.size, bf_error_text(error));
}

START_TEST(a_snapshot) {
    bf_encounter *encounter = load_arena(_i);
    bf_fight *fight = new_fight(encounter, 1);
    chaos host = {.meddles = true};
    chaos_play(&host, fight, 400);
    chaos_command(&host, fight);
    bytes saved = snapshot_of(fight);
    chaos_step(&host, fight);
    uint64_t before = digest_events(bf_fight_hash(fight), fight);
    cut_everywhere(saved, try_snapshot, fight);
    ck_assert_uint_eq(digest_events(bf_fight_hash(fight), fight), before);
    bf_fight_free(fight);
    bf_encounter_free(encounter);
}
END_TEST

// With a correct checksum, a cut between two entries gives a valid shorter replay.
static void try_replay(bytes cut, bool sealed, void *longest) {
    bf_diagnostics problems;
    bf_replay *replay = bf_replay_load(cut.data, cut.size, NULL, NULL, &problems);
    if (!replay) {
        require_damaged(&problems, cut.size, sealed);
        return;
    }
    bf_replay_info info;
    bf_error error = BF_OK;
    while (error == BF_OK)
        error = bf_replay_step(replay);
    bf_replay_get(replay, &info);
    REQUIRE(sealed && error == BF_ERROR_END && info.diverged_tick == -1 && info.length >= *(int32_t *)longest,
            "%zu bytes play %d steps, and diverge on %d", cut.size, info.position, info.diverged_tick);
    *(int32_t *)longest = info.length;
    bf_replay_free(replay);
    bf_diagnostics_free(&problems);
}

START_TEST(a_replay) {
    bf_encounter *encounter = load_arena(_i);
    bf_fight *fight = new_fight(encounter, 1);
    bf_recorder *recorder = bf_recorder_create(fight, 1 << 20);
    chaos host = {.meddles = true};
    int32_t longest = 0;
    bf_recorder_set_label(recorder, bf_fight_actor(fight, "player"), "Momotarō");
    chaos_play(&host, fight, 30);
    ck_assert_int_eq(bf_fight_reload(fight, encounter), BF_OK);
    chaos_play(&host, fight, 10);
    bf_fight_reset(fight, NULL);
    chaos_play(&host, fight, 10);
    cut_everywhere(replay_of(recorder), try_replay, &longest);
    bf_recorder_free(recorder);
    bf_fight_free(fight);
    bf_encounter_free(encounter);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_set_timeout(tests, 0);
    tcase_add_loop_test(tests, a_packed_encounter, 0, arena_count());
    tcase_add_loop_test(tests, a_snapshot, 0, arena_count());
    tcase_add_loop_test(tests, a_replay, 0, arena_count());
}
