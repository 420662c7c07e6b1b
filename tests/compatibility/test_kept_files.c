// Stored files must open whole in every later release. format-1/ has what release 1.0 wrote, and format-2/ what the
// first release with snapshots of format 2 wrote. They are never written again.
#include "support.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST = 1 << 20, TICKS_ON = 600 };

// As release 1.0 gave them. unit/test_first_hashes.c holds the states to the hashes.
static const struct {
    const char *name;
    int32_t saved_tick, length;
    uint64_t fingerprint, saved, stepped_on, ended;
} kept[] = {
#include "format-1/figures.inc"
};

// Where a correction of the rules first shows in each replay. Their host gives commands at random.
static const int32_t diverges_at[] = {1, 1, 13, 178, 23};

// Each was saved while the state that format 2 added was in use: a grab and a scripted shot, or a door that is open.
static const struct {
    const char *name;
    int32_t saved_tick;
    const char *in_use;
} kept_2[] = {
    {"medley", 364, "player.grabbed and wyrm.projectiles(hook) > 0"},
    {"cavern", 601, "not tagged_at([104, 40], door)"},
};

static uint8_t bytes[LARGEST];

static const char *path_of(int format, const char *name, const char *ending) {
    char relative[128];
    (void)snprintf(relative, sizeof relative, "tests/compatibility/format-%d/%s.%s", format, name, ending);
    return source_path(relative);
}

static size_t read_kept(int format, const char *name, const char *ending) {
    FILE *file = fopen(path_of(format, name, ending), "rb");
    ck_assert_ptr_nonnull(file);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    ck_assert_int_eq(fclose(file), 0);
    return size;
}

static bf_fight *roomy_fight(const bf_encounter *encounter) {
    bf_fight_options options = bf_fight_defaults();
    options.players = 4;
    options.extra_spawned = 2;
    return bf_fight_create(encounter, &options);
}

START_TEST(the_file_and_its_packed_form_take_the_snapshot_and_play_on) {
    int row = _i / 2;
    bf_diagnostics problems;
    bf_encounter *encounter =
        bf_encounter_load_file(path_of(1, kept[row].name, _i % 2 ? "bfe" : "yaml"), NULL, &problems);
    ck_assert_msg(encounter, "%s", problems.items[0].message);
    bf_diagnostics_free(&problems);
    bf_encounter_info info;
    ck_assert_int_eq(bf_encounter_get(encounter, &info), BF_OK);
    ck_assert_uint_eq(info.fingerprint, kept[row].fingerprint);

    bf_fight *fight = roomy_fight(encounter);
    ck_assert_int_eq(bf_fight_restore(fight, bytes, read_kept(1, kept[row].name, "bfs")), BF_OK);
    ck_assert(bf_fight_tick(fight) == kept[row].saved_tick && bf_fight_result(fight) == BF_RUNNING);
    for (int i = 0; i < TICKS_ON; i++)
        ck_assert_int_eq(bf_fight_step(fight), BF_OK);
    ck_assert_int_eq(bf_fight_tick(fight), kept[row].saved_tick + TICKS_ON);
    bf_fight_free(fight);
    bf_encounter_free(encounter);
}
END_TEST

START_TEST(the_replay_plays_to_its_end_and_says_where_the_rules_differ) {
    bf_replay *replay = bf_replay_load(bytes, read_kept(1, kept[_i].name, "bfr"), NULL, NULL, NULL);
    ck_assert_ptr_nonnull(replay);
    ck_assert_str_eq(bf_replay_label(replay, bf_fight_actor(bf_replay_fight(replay), "player")), "鬼 slayer");
    int32_t steps = 0;
    while (bf_replay_step(replay) == BF_OK)
        steps++;
    bf_replay_info info;
    ck_assert_int_eq(bf_replay_get(replay, &info), BF_OK);
    ck_assert(steps == kept[_i].length && info.rules_version == 1);
    ck_assert_int_eq(info.diverged_tick, diverges_at[_i]);
    bf_replay_free(replay);
}
END_TEST

static bool is_true(const bf_fight *fight, const char *condition) {
    bf_watch *watch = bf_watch_create(bf_fight_encounter(fight), condition, NULL);
    bf_reading reading;
    ck_assert_int_eq(bf_watch_read(watch, fight, 0, &reading), BF_OK);
    bf_watch_free(watch);
    return reading.number != 0;
}

// The file, its packed form, and a patched file, for which the snapshot's own copy of the encounter is read.
START_TEST(a_snapshot_of_format_2_opens_whole) {
    int row = _i / 3;
    bool is_patched = _i % 3 == 2;
    bf_load_options options = bf_load_defaults();
    options.overrides = (const char *[]){"title=Patched"};
    options.override_count = is_patched;
    bf_encounter *encounter =
        bf_encounter_load_file(path_of(2, kept_2[row].name, _i % 3 == 1 ? "bfe" : "yaml"), &options, NULL);
    bf_fight *fight = roomy_fight(encounter);
    size_t size = read_kept(2, kept_2[row].name, "bfs");
    ck_assert_int_eq(bytes[8], 2);
    ck_assert_int_eq(bf_fight_restore(fight, bytes, size), BF_OK);
    ck_assert_int_eq(bf_fight_tick(fight), kept_2[row].saved_tick);
    ck_assert(is_true(fight, kept_2[row].in_use));
    if (_i % 3 == 1) {
        static uint8_t again[LARGEST];
        ck_assert_int_eq(bf_fight_save(fight, again, sizeof again), (int32_t)size);
        ck_assert_mem_eq(again, bytes, size);
    }
    ck_assert_int_eq(bf_fight_step(fight), BF_OK);
    bf_events events = bf_fight_events(fight);
    ck_assert_int_eq(events.count > 0 && events.items[0].type == BF_EVENT_FILE_CHANGED, is_patched);
    bf_fight_free(fight);
    bf_encounter_free(encounter);
}
END_TEST

START_TEST(a_replay_of_rules_2_plays_as_it_was_recorded) {
    bf_replay *replay = bf_replay_load(bytes, read_kept(2, kept_2[_i].name, "bfr"), NULL, NULL, NULL);
    int32_t steps = 0;
    while (bf_replay_step(replay) == BF_OK)
        steps++;
    bf_replay_info info;
    ck_assert_int_eq(bf_replay_get(replay, &info), BF_OK);
    ck_assert(steps == TICKS_ON && info.rules_version == 2);
    ck_assert_int_eq(info.diverged_tick, -1);
    bf_replay_free(replay);
}
END_TEST

START_TEST(options_from_a_later_release_are_refused_and_not_misread) {
    game *g = START(.arena = "oni");
    bf_fight_options fight = bf_fight_defaults();
    bf_load_options load = bf_load_defaults();
    bf_bot_options bot = bf_bot_defaults();
    bf_clock_options clock = bf_clock_defaults();
    bf_ledger_options ledger = bf_ledger_defaults();
    bf_server_options server = bf_server_defaults();
    bf_client_options client = bf_client_defaults();
    bf_proof_options proof = bf_proof_defaults();
    bf_check_options check = bf_check_defaults();
    bf_simulate_options simulate = bf_simulate_defaults();
    bf_axes axes = bf_axes_defaults(BF_AXES_UNITY);
    fight.reserved[7] = load.reserved[0] = bot.reserved[3] = clock.reserved[0] = ledger.reserved[0] = 1;
    server.reserved[0] = client.reserved[0] = check.reserved[0] = simulate.reserved[0] = 1;
    axes.reserved[1] = proof.reserved[0] = 1;
    ck_assert_int_eq(bf_fight_check_options(g->encounter, &fight), BF_ERROR_OPTIONS);
    ck_assert(!bf_encounter_load_file(source_path("examples/arenas/oni.yaml"), &load, NULL));
    ck_assert(!bf_bot_create(g->encounter, &bot) && !bf_clock_create(&clock) && !bf_ledger_create(&ledger));
    ck_assert(!bf_server_create(g->fight, &server) && !bf_client_create(&client));
    ck_assert(!bf_proof_create(g->encounter, &proof, NULL));
    bf_diagnostics findings;
    ck_assert_int_eq(bf_check((const bf_encounter *[]){g->encounter}, 1, &check, &findings), BF_ERROR_OPTIONS);
    bf_tally *tally = bf_tally_create(NULL);
    ck_assert_int_eq(bf_simulate(g->encounter, &simulate, 1, 1, tally, NULL), BF_ERROR_OPTIONS);
    bf_tally_free(tally);
    ck_assert_int_eq(bf_axes_facing(&axes, BF_TO_HOST, 0, &(float){0}), BF_ERROR_OPTIONS);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_file_and_its_packed_form_take_the_snapshot_and_play_on, 0, 2 * COUNT_OF(kept));
    tcase_add_loop_test(tests, the_replay_plays_to_its_end_and_says_where_the_rules_differ, 0, COUNT_OF(kept));
    tcase_add_loop_test(tests, a_snapshot_of_format_2_opens_whole, 0, 3 * COUNT_OF(kept_2));
    tcase_add_loop_test(tests, a_replay_of_rules_2_plays_as_it_was_recorded, 0, COUNT_OF(kept_2));
    tcase_add_test(tests, options_from_a_later_release_are_refused_and_not_misread);
}
