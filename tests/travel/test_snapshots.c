// Snapshots: a restored fight goes on as the saved one does, and bad bytes change nothing.
#include "travel.h"

enum { TICKS = 1500, WRONG_TICKS = 8, VERSION_AT = 8, SIZE_AT = 12, BODY_AT = 16 };

static void restore(bf_fight *fight, bytes saved) {
    bf_error error = bf_fight_restore(fight, saved.data, saved.size);
    REQUIRE(error == BF_OK, "%s", bf_error_text(error));
}

static void require_same(const chaos *a, const bf_fight *first, const chaos *b, const bf_fight *second, int arena) {
    REQUIRE(bf_fight_hash(first) == bf_fight_hash(second) && a->digest == b->digest, "%s: the %s differ at tick %d",
            arena_file(arena), a->digest == b->digest ? "states" : "events", bf_fight_tick(first));
}

// The twin has its own load of the file and another seed; commands are waiting when it is restored.
START_TEST(a_fresh_fight_goes_on_from_a_snapshot) {
    bf_encounter *encounter = load_arena(_i), *again = load_arena(_i);
    chaos host = {.seed = (uint64_t)_i, .meddles = _i >= arena_count()}, twins_host = host;
    bf_fight *fight = new_fight(encounter, host.seed), *twin = NULL;
    for (int32_t tick = 0; tick < TICKS; tick++) {
        chaos_command(&host, fight);
        if (tick % 13 == 0) {
            bytes saved = snapshot_of(fight);
            bf_fight_free(twin);
            twin = new_fight(again, 99);
            restore(twin, saved);
            bytes resaved = snapshot_of(twin);
            REQUIRE(saved.size == resaved.size && memcmp(saved.data, resaved.data, saved.size) == 0,
                    "%s: tick %d is saved differently the second time", arena_file(_i), tick);
            free(saved.data);
            free(resaved.data);
        } else {
            chaos_command(&twins_host, twin);
        }
        chaos_step(&host, fight);
        chaos_step(&twins_host, twin);
        require_same(&host, fight, &twins_host, twin, _i);
    }
    bf_fight_free(fight);
    bf_fight_free(twin);
    bf_encounter_free(encounter);
    bf_encounter_free(again);
}
END_TEST

START_TEST(wrong_input_on_every_tick_leaves_no_trace) {
    bf_encounter *encounter = load_arena(_i);
    chaos host = {.seed = (uint64_t)_i + 100, .meddles = true}, straight_host = host;
    chaos wrong = {.seed = 7, .meddles = true};
    bf_fight *fight = new_fight(encounter, 1), *straight = new_fight(encounter, 1);
    for (int32_t tick = 0; tick < TICKS / 4; tick++, wrong.seed++) {
        bytes saved = snapshot_of(fight);
        chaos_play(&wrong, fight, WRONG_TICKS);
        restore(fight, saved);
        free(saved.data);
        REQUIRE(bf_fight_events(fight).count == 0, "a restore leaves events");
        chaos_play(&host, fight, 1);
        chaos_play(&straight_host, straight, 1);
        require_same(&host, fight, &straight_host, straight, _i);
    }
    bf_fight_free(fight);
    bf_fight_free(straight);
    bf_encounter_free(encounter);
}
END_TEST

START_TEST(a_fight_with_more_room_takes_it_and_one_with_too_little_does_not) {
    game *g = START(.arena = "oni", .players = 3);
    bf_actor joined = 0;
    ck_assert_int_eq(bf_fight_join(g->fight, &joined), BF_OK);
    ck_assert_int_eq(bf_actor_set_host_id(g->fight, joined, UINT64_MAX), BF_OK);
    bytes saved = snapshot_of(run_to(g, 160)->fight);
    bf_fight *roomy = START(.arena = "oni", .players = 8)->fight, *cramped = START(.arena = "oni", .players = 1)->fight;
    restore(roomy, saved);
    ck_assert_uint_eq(bf_fight_hash(roomy), bf_fight_hash(g->fight));
    bf_actor_info info;
    ck_assert_int_eq(bf_actor_get(roomy, joined, &info), BF_OK);
    ck_assert_uint_eq(info.host_id, UINT64_MAX);
    ck_assert_int_eq(bf_fight_restore(cramped, saved.data, saved.size), BF_ERROR_FULL);
    ck_assert_int_eq(bf_fight_tick(cramped), 0);
    free(saved.data);
}
END_TEST

static int changes_reported(bf_fight *fight) {
    ck_assert_int_eq(bf_fight_step(fight), BF_OK);
    bf_events events = bf_fight_events(fight);
    int count = 0;
    for (int32_t i = 0; i < events.count; i++) {
        count += events.items[i].type == BF_EVENT_FILE_CHANGED;
        ck_assert(i == 0 || events.items[i].seq == events.items[i - 1].seq + 1);
    }
    return count;
}

START_TEST(meta_is_no_change_to_the_file) {
    bytes saved = snapshot_of(run_to(START(.arena = "oni"), 160)->fight);
    bf_fight *dressed = START(.arena = "oni", .set = {"meta.note=new"})->fight;
    restore(dressed, saved);
    ck_assert_int_eq(changes_reported(dressed), 0);
    free(saved.data);
}
END_TEST

#define OGRE(attack)                                                                                                   \
    "bossfight: 1\ninclude: [std/duel]\nparams: {rest: 20}\n"                                                          \
    "attacks: {" attack ": {startup: 30, damage: 1, hitbox: {radius: 1}}, kick: {startup: 9, hitbox: {radius: 1}}}\n"  \
    "actors:\n  player: {extends: duelist, at: [0, 0]}\n"                                                              \
    "  boss: {extends: duel_boss, at: [0, 9], hp: 10, intro: 5, idle: rest, loop: [" attack "]}\n"

static const char *const patches[] = {
    "attacks.kick.startup=12", "attacks.slam.damage=2",          "params.rest=3",
    "actors.boss.hp=30",       "actors.imp={at: [3, 3], hp: 1}", "actors.boss.loop=[kick, [{wait: 3}, slam]]"};

START_TEST(a_save_opens_after_a_patch_as_if_reloaded) {
    for (int tick = 1; tick < 90; tick += 11) {
        bf_fight *old = run_to(START(.yaml = OGRE("slam")), tick)->fight;
        game *patched = START(.yaml = OGRE("slam"), .set = {patches[_i]});
        bytes saved = snapshot_of(old);
        restore(patched->fight, saved);
        free(saved.data);
        ck_assert_int_eq(bf_fight_tick(patched->fight), bf_fight_tick(old));
        bf_fight *reloaded = bf_fight_clone(old);
        ck_assert_int_eq(bf_fight_reload(reloaded, patched->encounter), BF_OK);
        for (int step = 0; step < 100; step++) {
            ck_assert_int_eq(changes_reported(patched->fight), step == 0);
            ck_assert_int_eq(changes_reported(reloaded), 0);
            ck_assert_uint_eq(bf_fight_hash(patched->fight), bf_fight_hash(reloaded));
        }
        bf_fight_free(reloaded);
    }
}
END_TEST

#define CROWD                                                                                                          \
    "bossfight: 1\nlimits: {spawned: 100}\nactors:\n"                                                                  \
    "  imp: {intro: [&glow {cue: glow, hold: true}, *glow, *glow, *glow, *glow, {wait: forever}]}\n"                   \
    "  boss: {role: boss, at: [0, 0], hp: 1, intro: [{spawn: imp, count: 100}]}\n"

static void require_end_of_crowd(bf_fight *fight) {
    ck_assert_int_eq(changes_reported(fight), 1);
    bf_events events = bf_fight_events(fight);
    int32_t ends = 0;
    for (int32_t i = 0; i < events.count; i++)
        ends += events.items[i].reason == BF_REASON_RELOADED;
    // One for each imp, and one for each of its cues.
    ck_assert_int_eq(ends, 600);
    ck_assert_int_ge((int32_t)events.items[0].amount, ends);
}

// The new file's fights have room for far fewer events than the patch raises.
START_TEST(a_patch_that_takes_a_crowd_away_loses_no_event) {
    bytes saved = snapshot_of(run_to(START(.yaml = CROWD), 5)->fight);
    game *patched = START(.yaml = CROWD, .set = {"actors.imp=null", "actors.boss.intro=null"});
    bf_fight_options sharing = bf_fight_defaults();
    sharing.shares = patched->fight;
    bf_fight *copy = bf_fight_create(patched->encounter, &sharing),
             *restored = bf_fight_create(patched->encounter, &sharing);
    restore(patched->fight, saved);
    bytes resaved = snapshot_of(patched->fight);
    restore(restored, resaved);
    ck_assert_int_eq(bf_fight_copy(copy, patched->fight), BF_OK);
    require_end_of_crowd(patched->fight);
    require_end_of_crowd(copy);
    require_end_of_crowd(restored);
    bf_fight_free(copy);
    bf_fight_free(restored);
    free(saved.data);
    free(resaved.data);
}
END_TEST

START_TEST(a_bot_needs_no_memory_for_the_events_of_a_patch) {
    bytes saved = snapshot_of(run_to(START(.yaml = OGRE("slam")), 40)->fight);
    game *g = START(.yaml = OGRE("slam"), .set = {patches[0]});
    ration memory = {.left = -1};
    bf_bot_options options = bf_bot_defaults();
    options.kind = BF_BOT_PERFECT;
    options.allocator = rationed(&memory);
    bf_bot *bot = bf_bot_create(g->encounter, &options);
    bf_actor player = bf_fight_actor(g->fight, "player");
    ck_assert_int_eq(bf_bot_play(bot, g->fight, player), BF_OK);
    restore(g->fight, saved);
    memory.left = 0;
    ck_assert_int_eq(bf_bot_play(bot, g->fight, player), BF_OK);
    ck_assert(!memory.failed);
    bf_bot_free(bot);
    free(saved.data);
}
END_TEST

// A game that grows its buffer only when told to must still get a save that survives a patch.
START_TEST(a_buffer_that_fits_only_the_state_is_too_small) {
    bf_fight *fight = run_to(START(.arena = "oni"), 160)->fight;
    uint8_t saved[1024] = {0};
    ck_assert_int_eq(bf_fight_save(fight, saved, sizeof saved), bf_fight_save(fight, NULL, 0));
    ck_assert_int_eq(saved[0], 0);
}
END_TEST

START_TEST(a_save_of_another_encounter_is_refused) {
    bytes saved = snapshot_of(run_to(START(.yaml = OGRE("slam")), 40)->fight);
    enum { OTHERS = 3 };
    bf_fight *others[OTHERS] = {START(.yaml = OGRE("sting"))->fight, START(.arena = "oni")->fight,
                                START(.yaml = OGRE("slam"), .set = {"tick_rate=30"})->fight};
    for (int i = 0; i < OTHERS; i++) {
        uint64_t before = bf_fight_hash(others[i]);
        ck_assert_int_eq(bf_fight_restore(others[i], saved.data, saved.size), BF_ERROR_MISMATCH);
        ck_assert_uint_eq(bf_fight_hash(others[i]), before);
    }
    free(saved.data);
}
END_TEST

static bf_error reason_for_change_at(size_t at, const uint8_t *changed, const uint8_t *original) {
    if (at >= VERSION_AT && at < SIZE_AT)
        return changed[VERSION_AT] == 0 ? BF_ERROR_DAMAGED : BF_ERROR_VERSION;
    return at >= SIZE_AT && at < BODY_AT && changed[at] > original[at] ? BF_ERROR_TRUNCATED : BF_ERROR_DAMAGED;
}

START_TEST(every_truncation_and_every_flipped_bit_is_refused_with_its_reason) {
    game *g = run_to(START(.arena = "oni"), 190);
    bytes saved = snapshot_of(g->fight), changed = copy_of(saved.data, saved.size);
    uint64_t hash = bf_fight_hash(run_to(g, 195)->fight), events = digest_events(0, g->fight);
    ck_assert_uint_ne(events, 0);
    for (size_t at = 0; at < saved.size; at++) {
        bytes cut = copy_of(saved.data, at);
        REQUIRE(bf_fight_restore(g->fight, cut.data, at) == BF_ERROR_TRUNCATED, "%zu bytes are not cut short", at);
        free(cut.data);
        for (int bit = 0; bit < 8; bit++) {
            changed.data[at] = (uint8_t)(saved.data[at] ^ 1 << bit);
            bf_error error = bf_fight_restore(g->fight, changed.data, changed.size);
            REQUIRE(error == reason_for_change_at(at, changed.data, saved.data), "byte %zu gives %d", at, error);
        }
        changed.data[at] = saved.data[at];
    }
    ck_assert_uint_eq(bf_fight_hash(g->fight), hash);
    ck_assert_uint_eq(digest_events(0, g->fight), events);
    free(saved.data);
    free(changed.data);
}
END_TEST

START_TEST(a_body_that_is_cut_short_under_a_valid_checksum_is_invalid) {
    game *g = run_to(START(.arena = "oni"), 190);
    bytes saved = snapshot_of(g->fight);
    uint64_t hash = bf_fight_hash(run_to(g, 195)->fight), events = digest_events(0, g->fight);
    for (size_t size = BODY_AT + 8; size < saved.size; size++) {
        bytes cut = copy_of(saved.data, size);
        seal(cut);
        REQUIRE(bf_fight_restore(g->fight, cut.data, size) == BF_ERROR_INVALID, "%zu bytes are not invalid", size);
        free(cut.data);
    }
    ck_assert_uint_eq(bf_fight_hash(g->fight), hash);
    ck_assert_uint_eq(digest_events(0, g->fight), events);
    free(saved.data);
}
END_TEST

// The file's room for spawns is the host's too, but none of that is for `pair_vars`.
START_TEST(nobody_goes_without_room_for_its_pair_vars) {
    bf_encounter *raid = START(.arena = "raid-golem")->encounter;
    bf_fight *roomy = new_fight(raid, 1), *plain = bf_fight_create(raid, NULL);
    bf_actor added = 0;
    for (int i = 0; i < 3; i++) {
        bf_error error = bf_fight_spawn(roomy, bf_encounter_name(raid, "golem"), 0, (bf_vec3){0}, 0, &added);
        ck_assert_int_eq(error, i < chaos_options(1).extra_spawned ? BF_OK : BF_ERROR_FULL);
    }
    bytes saved = snapshot_of(roomy);
    ck_assert_int_eq(bf_fight_restore(plain, saved.data, saved.size), BF_ERROR_FULL);
    free(saved.data);
    bf_fight_free(plain);
    bf_fight_free(roomy);
}
END_TEST

START_TEST(misuse_gives_errors) {
    bf_fight *fight = START(.arena = "oni")->fight;
    uint8_t small[64] = {0}, untouched[64] = {0};
    ck_assert_int_gt(bf_fight_save(fight, small, sizeof small), sizeof small);
    ck_assert_mem_eq(small, untouched, sizeof small);
    ck_assert_int_eq(bf_fight_save(NULL, small, sizeof small), BF_ERROR_NULL);
    ck_assert_int_eq(bf_fight_save(fight, NULL, 1), BF_ERROR_NULL);
    ck_assert_int_eq(bf_fight_restore(NULL, small, sizeof small), BF_ERROR_NULL);
    ck_assert_int_eq(bf_fight_restore(fight, NULL, 1), BF_ERROR_NULL);
    ck_assert_int_eq(bf_fight_restore(fight, NULL, 0), BF_ERROR_TRUNCATED);
    bytes saved = snapshot_of(fight);
    bf_fight_advance(fight);
    ck_assert_int_eq(bf_fight_save(fight, NULL, 0), BF_ERROR_MID_TICK);
    restore(fight, saved);
    ck_assert_int_eq(bf_fight_step(fight), BF_OK);
    free(saved.data);
}
END_TEST

START_TEST(a_restore_survives_each_allocation_failing) {
    game *g = run_to(START(.arena = "oni"), 190);
    bytes saved = snapshot_of(g->fight);
    ration memory = {.left = -1};
    bf_fight_options options = bf_fight_defaults();
    options.allocator = rationed(&memory);
    bf_fight *fight = bf_fight_create(g->encounter, &options);
    uint64_t before = bf_fight_hash(fight);
    int32_t allowed = 0;
    for (memory.left = 0; bf_fight_restore(fight, saved.data, saved.size) == BF_ERROR_MEMORY; memory.left = ++allowed)
        ck_assert_uint_eq(bf_fight_hash(fight), before);
    ck_assert_int_gt(allowed, 0);
    ck_assert_uint_eq(bf_fight_hash(fight), bf_fight_hash(g->fight));
    bf_fight_free(fight);
    ck_assert_int_eq(memory.live, 0);
    free(saved.data);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_fresh_fight_goes_on_from_a_snapshot, 0, arena_count() * (1 + rounds()));
    tcase_add_loop_test(tests, wrong_input_on_every_tick_leaves_no_trace, 0, arena_count() * rounds());
    tcase_add_test(tests, a_fight_with_more_room_takes_it_and_one_with_too_little_does_not);
    tcase_add_test(tests, a_buffer_that_fits_only_the_state_is_too_small);
    tcase_add_test(tests, meta_is_no_change_to_the_file);
    tcase_add_loop_test(tests, a_save_opens_after_a_patch_as_if_reloaded, 0, COUNT_OF(patches));
    tcase_add_test(tests, a_patch_that_takes_a_crowd_away_loses_no_event);
    tcase_add_test(tests, a_bot_needs_no_memory_for_the_events_of_a_patch);
    tcase_add_test(tests, a_save_of_another_encounter_is_refused);
    tcase_add_test(tests, every_truncation_and_every_flipped_bit_is_refused_with_its_reason);
    tcase_add_test(tests, a_body_that_is_cut_short_under_a_valid_checksum_is_invalid);
    tcase_add_test(tests, nobody_goes_without_room_for_its_pair_vars);
    tcase_add_test(tests, misuse_gives_errors);
    tcase_add_test(tests, a_restore_survives_each_allocation_failing);
}
