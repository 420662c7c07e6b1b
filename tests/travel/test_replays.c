// Recording, and playing back.
#include "travel.h"

enum { MOST_STEPS = 2000, ROOM = 1 << 20, VERSION_AT = 8, SIZE_AT = 12, CHECKSUM_SIZE = 8, STEP_SIZE = 5 };

// A recorded fight, and what it was like after each step.
typedef struct take {
    bf_encounter *encounter;
    bf_fight *fight;
    bf_recorder *recorder;
    bf_replay *replay;
    chaos host;
    int32_t steps;
    uint64_t hashes[MOST_STEPS + 1], events[MOST_STEPS + 1];
} take;

static take t;

static void begin(int arena, int32_t ticks_before, size_t capacity) {
    t.encounter = load_arena(arena);
    t.fight = new_fight(t.encounter, 5);
    t.host = (chaos){.seed = (uint64_t)arena, .meddles = true};
    chaos_play(&t.host, t.fight, ticks_before);
    t.recorder = bf_recorder_create(t.fight, capacity);
    ck_assert_ptr_nonnull(t.recorder);
    t.hashes[0] = bf_fight_hash(t.fight);
}

static void free_take(void) {
    bf_replay_free(t.replay);
    bf_fight_free(t.fight);
    bf_recorder_free(t.recorder);
    bf_encounter_free(t.encounter);
    memset(&t, 0, sizeof t);
}

static void note_hash(void *user, const bf_fight *fight) {
    *(uint64_t *)user = bf_fight_hash(fight);
}

static void record_steps(int32_t count) {
    for (t.host.watch = note_hash; count > 0; count--) {
        t.host.digest = 0;
        t.host.user = &t.hashes[++t.steps];
        chaos_play(&t.host, t.fight, 1);
        t.events[t.steps] = t.host.digest;
    }
}

static bf_replay_info info_now(void) {
    bf_replay_info info;
    bf_replay_get(t.replay, &info);
    return info;
}

static void load_replay(void) {
    bytes saved = replay_of(t.recorder);
    ck_assert_int_eq(bf_replay_detect(saved.data, saved.size), 1);
    bf_replay_free(t.replay);
    t.replay = bf_replay_load(saved.data, saved.size, NULL, NULL, NULL);
    free(saved.data);
    ck_assert_ptr_nonnull(t.replay);
}

static void require_as_recorded(int32_t position) {
    const bf_fight *fight = bf_replay_fight(t.replay);
    REQUIRE(info_now().position == position && bf_fight_hash(fight) == t.hashes[position] &&
                digest_events(0, fight) == t.events[position],
            "step %d is not as it was recorded", position);
}

static void assert_it_plays_back(int32_t steps) {
    load_replay();
    ck_assert_int_eq(info_now().length, steps);
    require_as_recorded(0);
    for (int32_t position = 1; bf_replay_step(t.replay) == BF_OK; position++)
        require_as_recorded(position);
    ck_assert_int_eq(info_now().position, steps);
    ck_assert_int_eq(info_now().diverged_tick, -1);
    ck_assert_int_eq(info_now().rules_version, BF_RULES_VERSION);
    ck_assert_int_eq(bf_replay_step(t.replay), BF_ERROR_END);
}

START_TEST(a_replay_has_every_state_and_event) {
    begin(_i, _i % 2 * 100, ROOM);
    record_steps(700);
    assert_it_plays_back(700);
}
END_TEST

START_TEST(going_back_drops_what_came_after) {
    begin(_i, 0, ROOM);
    bf_fight *kept = bf_fight_clone(t.fight);
    for (int round = 0; round < 40; round++) {
        bytes saved = snapshot_of(t.fight);
        bf_fight_copy(kept, t.fight);
        chaos_play(&(chaos){.seed = 77, .meddles = true}, t.fight, 1 + round % 8);
        if (round % 3 == 0)
            bf_fight_advance(t.fight);
        ck_assert_int_eq(round % 2 ? bf_fight_copy(t.fight, kept) : bf_fight_restore(t.fight, saved.data, saved.size),
                         0);
        free(saved.data);
        t.host.meddles = false;
        record_steps(5);
    }
    bf_fight_free(kept);
    assert_it_plays_back(200);
}
END_TEST

// Gives the tick's input from command `first` up to `last`. The stick often stays where it was.
static void give_input(int first, int last) {
    bf_actor player = bf_fight_actor(t.fight, "player");
    int32_t tick = bf_fight_tick(t.fight);
    if (first <= 0 && last > 0)
        bf_actor_move(t.fight, player, (float)(tick / 7 % 2), 0);
    if (first <= 1 && last > 1 && tick % 10 == 0)
        bf_actor_press(t.fight, player, bf_encounter_name(t.encounter, "strike"));
}

START_TEST(input_before_or_after_a_rollbacks_save_records_the_same) {
    bytes recorded[2];
    for (int rolls_back = 0; rolls_back < 2; rolls_back++) {
        free_take();
        begin(arena_count() - 1, 0, ROOM);
        bf_fight *kept = bf_fight_clone(t.fight);
        for (int tick = 0; tick < 60; tick++) {
            give_input(0, _i);
            bf_fight_copy(kept, t.fight);
            bytes saved = snapshot_of(t.fight);
            if (rolls_back) {
                chaos_play(&(chaos){.seed = 3}, t.fight, 1 + tick % 4);
                ck_assert(
                    !(tick % 2 ? bf_fight_copy(t.fight, kept) : bf_fight_restore(t.fight, saved.data, saved.size)));
            }
            free(saved.data);
            give_input(_i, 2);
            bf_fight_step(t.fight);
        }
        bf_fight_free(kept);
        recorded[rolls_back] = replay_of(t.recorder);
    }
    ck_assert_uint_eq(recorded[1].size, recorded[0].size);
    ck_assert_mem_eq(recorded[1].data, recorded[0].data, recorded[0].size);
    load_replay();
    ck_assert(info_now().length == 60 && info_now().host_commands == 0);
    ck_assert(bf_replay_seek(t.replay, 60) == BF_OK && info_now().diverged_tick == -1);
    free(recorded[0].data);
    free(recorded[1].data);
}
END_TEST

START_TEST(the_default_recorder_grows_and_not_in_a_step) {
    enum { TICKS = 12000, POSES = 100, FIRST_BLOCK = 16 << 20 };
    ration memory = {.left = INT32_MAX};
    bf_fight_options options = bf_fight_defaults();
    options.allocator = rationed(&memory);
    const char *yaml = "{bossfight: 1, actors: {player: {at: [0, 0], role: player, host: position}}}";
    bf_fight *fight = bf_fight_create(START(.yaml = yaml)->encounter, &options);
    bf_actor player = bf_fight_actor(fight, "player");
    t.recorder = bf_recorder_create(fight, 0);
    for (int tick = 0; tick < TICKS; tick++) {
        for (int i = 0; i < POSES; i++)
            bf_actor_pose(fight, player, (bf_vec3){(float)i / 10, 1, (float)(tick % 9)}, 90);
        int32_t left = memory.left;
        bf_fight_step(fight);
        REQUIRE(memory.left == left, "step %d allocates", tick);
    }
    ck_assert_int_eq(bf_recorder_status(t.recorder), BF_OK);
    ck_assert_int_gt(bf_recorder_save(t.recorder, NULL, 0), FIRST_BLOCK);
    load_replay();
    ck_assert_int_eq(bf_replay_seek(t.replay, TICKS), BF_OK);
    ck_assert_uint_eq(bf_fight_hash(bf_replay_fight(t.replay)), bf_fight_hash(fight));
    bf_fight_free(fight);
    free_take();
    ck_assert_int_eq(memory.live, 0);
}
END_TEST

START_TEST(a_recorder_follows_a_new_fight_with_another_tick_rate_and_more_players) {
    begin(0, 0, ROOM);
    record_steps(30);
    bf_load_options load = bf_load_defaults();
    load.overrides = (const char *[]){"tick_rate=30"};
    load.override_count = 1;
    bf_encounter *slower = bf_encounter_load_file(arena_file(0), &load, NULL);
    bf_fight_options options = chaos_options(2);
    options.players = 20;
    bf_fight *next = bf_fight_create(slower, &options);
    ck_assert_int_eq(bf_recorder_follow(t.recorder, t.fight), BF_ERROR_MISMATCH);
    ck_assert_int_eq(bf_recorder_follow(t.recorder, NULL), BF_ERROR_NULL);
    ck_assert_int_eq(bf_recorder_follow(t.recorder, next), BF_OK);
    bf_fight_step(t.fight);
    bf_fight_free(t.fight);
    bf_encounter_free(t.encounter);
    t.fight = next;
    t.encounter = slower;
    bf_actor joined = 0;
    for (int i = 0; i < 15; i++)
        ck_assert_int_eq(bf_fight_join(next, &joined), BF_OK);
    record_steps(30);
    assert_it_plays_back(60);
    ck_assert_int_eq(bf_replay_seek(t.replay, 10), BF_OK);
    require_as_recorded(10);
}
END_TEST

START_TEST(a_recorder_stops_before_it_has_more_reloads_than_a_replay_can_hold) {
    const game *g = START(.yaml = "{bossfight: 1, actors: {player: {at: [0, 0], role: player}}}");
    t.recorder = bf_recorder_create(g->fight, 0);
    for (int i = 0; i < 4100; i++)
        REQUIRE(bf_fight_step(g->fight) == BF_OK && bf_fight_reload(g->fight, g->encounter) == BF_OK, "reload %d", i);
    ck_assert_int_eq(bf_recorder_status(t.recorder), BF_ERROR_FULL);
    load_replay();
    ck_assert_int_eq(info_now().length, 4096);
}
END_TEST

START_TEST(a_reset_keeps_the_attempt_before_it) {
    begin(0, 0, ROOM);
    record_steps(50);
    bf_fight_reset(t.fight, NULL);
    record_steps(30);
    bf_fight_options other = chaos_options(6);
    bf_fight_reset(t.fight, &other);
    record_steps(20);
    assert_it_plays_back(100);
    ck_assert_int_eq(bf_fight_tick(bf_replay_fight(t.replay)), 20);
}
END_TEST

START_TEST(a_jump_to_a_state_from_elsewhere_is_kept) {
    begin(0, 0, ROOM);
    record_steps(20);
    bf_fight *other = new_fight(t.encounter, 9);
    chaos_play(&(chaos){0}, other, 300);
    bf_fight_copy(t.fight, other);
    bf_fight_free(other);
    record_steps(20);
    assert_it_plays_back(40);
}
END_TEST

static void reload_with(const char *edit) {
    bf_load_options options = bf_load_defaults();
    options.overrides = &edit;
    options.override_count = 1;
    options.previous = t.encounter;
    bf_encounter *fresh = bf_encounter_load_file(arena_file(arena_count() - 1), &options, NULL);
    ck_assert_int_eq(bf_fight_reload(t.fight, fresh), BF_OK);
    bf_encounter_free(t.encounter);
    t.encounter = fresh;
}

START_TEST(seeking_goes_through_reloads_and_resets_both_ways) {
    begin(arena_count() - 1, 0, 0);
    record_steps(600);
    reload_with("moves.dance=[{wait: 30}]");
    record_steps(700);
    bf_fight_reset(t.fight, NULL);
    reload_with("actors.totem=null");
    record_steps(100);
    load_replay();
    const bf_fight *fight = bf_replay_fight(t.replay);
    bf_name slam = bf_encounter_name(bf_fight_encounter(fight), "slam");
    static const int32_t positions[] = {1400, 1301, 600, 601, 0, 1201, 1200, 1200, 599, 1300, 1};
    for (int i = 0; i < COUNT_OF(positions); i++) {
        ck_assert_int_eq(bf_replay_seek(t.replay, positions[i]), BF_OK);
        require_as_recorded(positions[i]);
        ck_assert_str_eq(bf_encounter_text(bf_fight_encounter(fight), slam), "slam");
    }
    ck_assert_ptr_eq(bf_replay_fight(t.replay), fight);
    ck_assert_int_eq(bf_replay_seek(t.replay, -1), BF_ERROR_VALUE);
    ck_assert_int_eq(bf_replay_seek(t.replay, 1401), BF_ERROR_VALUE);
    ck_assert_int_eq(info_now().diverged_tick, -1);
}
END_TEST

// The sizes make it fill up in different kinds of record.
START_TEST(a_full_recorder_keeps_the_whole_ticks_before) {
    begin(arena_count() - 1, 0, ROOM);
    size_t start = (size_t)bf_recorder_save(t.recorder, NULL, 0);
    bf_recorder_free(t.recorder);
    ck_assert_ptr_null(bf_recorder_create(t.fight, start / 2));
    t.recorder = bf_recorder_create(t.fight, start + 100 + (size_t)_i * 700);
    ck_assert_int_eq(bf_recorder_status(t.recorder), BF_OK);
    record_steps(40);
    reload_with("title=Other");
    record_steps(400);
    ck_assert_int_eq(bf_recorder_status(t.recorder), BF_ERROR_FULL);
    load_replay();
    ck_assert(info_now().length > 0 && info_now().length < t.steps);
    assert_it_plays_back(info_now().length);
}
END_TEST

START_TEST(half_a_tick_is_left_out) {
    begin(0, 0, ROOM);
    record_steps(10);
    bf_fight_advance(t.fight);
    assert_it_plays_back(10);
}
END_TEST

START_TEST(what_no_player_could_do_is_counted) {
    begin(arena_count() - 1, 0, ROOM);
    bf_actor player = bf_fight_actor(t.fight, "player");
    ck_assert_int_eq(bf_actor_press(t.fight, player, bf_encounter_name(t.encounter, "strike")), BF_OK);
    bf_actor_move(t.fight, player, 1, 0);
    bf_fight_step(t.fight);
    load_replay();
    ck_assert_int_eq(info_now().host_commands, 0);
    bf_actor_leave(t.fight, bf_fight_actor(t.fight, "witch"));
    reload_with("title=Other");
    bf_fight_step(t.fight);
    load_replay();
    ck_assert_int_eq(info_now().host_commands, 2);
}
END_TEST

START_TEST(labels_are_kept) {
    begin(0, 0, ROOM);
    ck_assert_int_eq(bf_recorder_set_label(t.recorder, 1, "first"), BF_OK);
    ck_assert_int_eq(bf_recorder_set_label(t.recorder, 2, ""), BF_OK);
    ck_assert_int_eq(bf_recorder_set_label(t.recorder, 1, "鬼"), BF_OK);
    ck_assert_int_eq(bf_recorder_set_label(t.recorder, 0, "nobody"), BF_ERROR_ACTOR);
    ck_assert_int_eq(bf_recorder_set_label(t.recorder, 3, "\xff"), BF_ERROR_VALUE);
    ck_assert_int_eq(bf_recorder_set_label(t.recorder, 3, NULL), BF_ERROR_NULL);
    load_replay();
    ck_assert_str_eq(bf_replay_label(t.replay, 1), "鬼");
    ck_assert_str_eq(bf_replay_label(t.replay, 2), "");
    ck_assert_ptr_null(bf_replay_label(t.replay, 3));
    ck_assert_ptr_null(bf_replay_label(NULL, 1));
}
END_TEST

// With no commands, the replay ends in one record for each step.
START_TEST(the_first_tick_that_diverges_is_named) {
    begin(0, 30, ROOM);
    for (int i = 0; i < 20; i++)
        bf_fight_step(t.fight);
    bytes saved = replay_of(t.recorder);
    saved.data[saved.size - CHECKSUM_SIZE - 1] ^= 1;
    saved.data[saved.size - CHECKSUM_SIZE - 1 - (size_t)7 * STEP_SIZE] ^= 1;
    seal(saved);
    t.replay = bf_replay_load(saved.data, saved.size, NULL, NULL, NULL);
    free(saved.data);
    ck_assert_int_eq(bf_replay_seek(t.replay, 12), BF_OK);
    ck_assert_int_eq(info_now().diverged_tick, -1);
    ck_assert_int_eq(bf_replay_seek(t.replay, 20), BF_OK);
    ck_assert_int_eq(info_now().diverged_tick, 42);
}
END_TEST

static bool is_refused(const uint8_t *data, size_t size, bf_problem problem, const char *says) {
    bf_diagnostics problems;
    bf_replay *replay = bf_replay_load(data, size, "run.bfr", NULL, &problems);
    bool refused = !replay && problems.count == 1 && problems.items[0].problem == problem &&
                   strstr(problems.items[0].message, says) && strcmp(problems.items[0].file, "run.bfr") == 0;
    bf_replay_free(replay);
    bf_diagnostics_free(&problems);
    return refused;
}

START_TEST(every_truncation_and_every_altered_byte_is_refused_with_its_reason) {
    bf_fight *fight = START(.yaml = "{bossfight: 1, actors: {player: {at: [0, 0], role: player}}}")->fight;
    t.recorder = bf_recorder_create(fight, ROOM);
    chaos_play(&(chaos){0}, fight, 30);
    bytes saved = replay_of(t.recorder);
    for (size_t at = 0; at < saved.size; at++) {
        bytes cut = copy_of(saved.data, at);
        REQUIRE(at == 0 || is_refused(cut.data, at, BF_PROBLEM_DAMAGED, "cut short"), "%zu bytes pass", at);
        free(cut.data);
        saved.data[at] ^= 2;
        bool newer = at >= VERSION_AT && at < SIZE_AT;
        REQUIRE(is_refused(saved.data, saved.size, newer ? BF_PROBLEM_VERSION : BF_PROBLEM_DAMAGED, "replay") &&
                    bf_replay_detect(saved.data, saved.size),
                "a change to byte %zu passes", at);
        saved.data[at] ^= 2;
    }
    free(saved.data);
    saved = snapshot_of(fight);
    ck_assert(!bf_replay_detect(saved.data, saved.size) &&
              is_refused(saved.data, saved.size, BF_PROBLEM_DAMAGED, "replay"));
    ck_assert(is_refused(NULL, 0, BF_PROBLEM_DAMAGED, "replay"));
    free(saved.data);
}
END_TEST

START_TEST(a_replay_survives_each_allocation_failing) {
    begin(arena_count() - 1, 0, ROOM);
    record_steps(10);
    reload_with("actors.totem=null");
    bf_fight_reset(t.fight, NULL);
    record_steps(10);
    bytes saved = replay_of(t.recorder);
    ration memory = {.failed = true};
    bf_allocator allocator = rationed(&memory);
    for (int32_t allowed = 0; memory.failed; allowed++) {
        memory = (ration){.left = allowed};
        bf_diagnostics problems;
        bf_replay *replay = bf_replay_load(saved.data, saved.size, NULL, &allocator, &problems);
        REQUIRE(replay || problems.items[0].problem == BF_PROBLEM_MEMORY, "%s", problems.items[0].message);
        for (int32_t position = 20; replay && position > 0; position -= 15) {
            if (bf_replay_seek(replay, position) == BF_ERROR_MEMORY)
                bf_replay_seek(replay, position);
            REQUIRE(bf_fight_hash(bf_replay_fight(replay)) == t.hashes[position], "failure %d is not mended", allowed);
        }
        bf_replay_free(replay);
        bf_diagnostics_free(&problems);
        REQUIRE(memory.live == 0, "failure %d leaks", allowed);
    }
    free(saved.data);
}
END_TEST

START_TEST(a_recorder_takes_its_memory_at_the_start) {
    ration memory = {.left = -1};
    bf_fight_options options = bf_fight_defaults();
    options.allocator = rationed(&memory);
    bf_fight *fight = bf_fight_create(START(.arena = "oni")->encounter, &options);
    memory.left = 0;
    ck_assert_ptr_null(bf_recorder_create(fight, ROOM));
    bf_recorder *recorder = bf_recorder_create(fight, ROOM);
    ck_assert_ptr_null(bf_recorder_create(fight, ROOM));
    memory.left = 0;
    chaos_play(&(chaos){.meddles = true}, fight, 200);
    ck_assert_int_eq(bf_recorder_set_label(recorder, 1, "first"), BF_ERROR_MEMORY);
    bf_recorder_free(recorder);
    bf_fight_step(fight);
    bf_fight_free(fight);
    ck_assert_int_eq(memory.live, 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, free_take);
    tcase_add_loop_test(tests, a_replay_has_every_state_and_event, 0, arena_count() * rounds());
    tcase_add_loop_test(tests, going_back_drops_what_came_after, 0, arena_count() * rounds());
    tcase_add_loop_test(tests, input_before_or_after_a_rollbacks_save_records_the_same, 0, 3);
    tcase_add_test(tests, the_default_recorder_grows_and_not_in_a_step);
    tcase_add_test(tests, a_recorder_follows_a_new_fight_with_another_tick_rate_and_more_players);
    tcase_add_test(tests, a_recorder_stops_before_it_has_more_reloads_than_a_replay_can_hold);
    tcase_add_test(tests, a_reset_keeps_the_attempt_before_it);
    tcase_add_test(tests, a_jump_to_a_state_from_elsewhere_is_kept);
    tcase_add_test(tests, seeking_goes_through_reloads_and_resets_both_ways);
    tcase_add_loop_test(tests, a_full_recorder_keeps_the_whole_ticks_before, 0, 12);
    tcase_add_test(tests, half_a_tick_is_left_out);
    tcase_add_test(tests, what_no_player_could_do_is_counted);
    tcase_add_test(tests, labels_are_kept);
    tcase_add_test(tests, the_first_tick_that_diverges_is_named);
    tcase_add_test(tests, every_truncation_and_every_altered_byte_is_refused_with_its_reason);
    tcase_add_test(tests, a_replay_survives_each_allocation_failing);
    tcase_add_test(tests, a_recorder_takes_its_memory_at_the_start);
}
