// Bytes that were altered and then given a valid checksum are refused, or else give a fight that can be used.
// It is the sanitizers and the time limit that judge; BOSSFIGHT_ROUNDS=100 makes it a longer hunt.
#include "travel.h"

enum { HEAD = 16, TAIL = 8, LONGEST_NUMBER = 10, SNAPSHOTS = 6, FORGERIES = 60, TICKS_AFTER = 12, MOST_SEEN = 16 };

static size_t put_number(uint8_t *at, uint64_t value) {
    size_t size = 0;
    for (; value >= 0x80; value >>= 7)
        at[size++] = (uint8_t)(value | 0x80);
    at[size] = (uint8_t)value;
    return size + 1;
}

// Small ones, and those on either side of a power of two, which is where ranges end.
static uint64_t awkward_number(uint64_t *stream) {
    static const int powers[] = {8, 9, 16, 17, 30, 31, 31, 31, 32, 32, 60, 61, 62, 63, 63};
    if (draw(stream, 3) == 0)
        return (uint64_t)draw(stream, 16);
    uint64_t power = UINT64_C(1) << powers[draw(stream, COUNT_OF(powers))];
    return power - (uint64_t)draw(stream, 6);
}

// Changes one thing between `from` and the checksum. There is room for the bytes to grow by a number.
static size_t alter(uint8_t *data, size_t size, size_t from, uint64_t *stream) {
    size_t end = size - TAIL, at = from + (size_t)draw(stream, (int32_t)(end - from));
    size_t other = from + (size_t)draw(stream, (int32_t)(end - from));
    int32_t how = draw(stream, 8);
    if (how < 3) {
        data[at] ^= (uint8_t)(1 << draw(stream, 7));
    } else if (how == 3) {
        memmove(data + at, data + other, 8);
    } else {
        uint8_t number[LONGEST_NUMBER];
        size_t length = put_number(number, awkward_number(stream)), after = at;
        while (after < end - 1 && data[after] >= 0x80)
            after++;
        memmove(data + at + length, data + after + 1, size - after - 1);
        memcpy(data + at, number, length);
        size += at + length - after - 1;
    }
    return size;
}

static bytes forge(bytes original, size_t from, uint64_t *stream) {
    int32_t changes = 1 + draw(stream, 3);
    uint8_t *data = malloc(original.size + (size_t)changes * LONGEST_NUMBER);
    if (!data)
        abort();
    size_t size = original.size;
    for (memcpy(data, original.data, size); changes > 0; changes--)
        size = alter(data, size, from, stream);
    bytes forged = copy_of(data, size);
    free(data);
    seal(forged);
    return forged;
}

static void read_everything(const bf_fight *fight) {
    bf_actor_info actors[MOST_SEEN];
    bf_area areas[4 * MOST_SEEN];
    bf_telegraph telegraphs[MOST_SEEN];
    bf_projectile projectiles[4 * MOST_SEEN];
    bf_status statuses[MOST_SEEN];
    bf_meter meters[MOST_SEEN];
    bf_action actions[MOST_SEEN];
    int32_t count = bf_fight_actors(fight, actors, MOST_SEEN);
    for (int32_t i = 0; i < count && i < MOST_SEEN; i++) {
        bf_actor_statuses(fight, actors[i].id, statuses, MOST_SEEN);
        bf_actor_meters(fight, actors[i].id, meters, MOST_SEEN);
        bf_actor_actions(fight, actors[i].id, actions, MOST_SEEN);
    }
    bf_fight_areas(fight, areas, COUNT_OF(areas));
    bf_fight_telegraphs(fight, telegraphs, MOST_SEEN);
    bf_fight_projectiles(fight, projectiles, COUNT_OF(projectiles));
    bf_fight_key(fight);
}

static bool try_snapshot(bf_fight *fight, bytes forged, uint64_t *stream) {
    uint64_t hash = bf_fight_hash(fight);
    bf_error error = bf_fight_restore(fight, forged.data, forged.size);
    free(forged.data);
    if (error != BF_OK) {
        REQUIRE((error == BF_ERROR_INVALID || error == BF_ERROR_FULL) && bf_fight_hash(fight) == hash, "error %d",
                error);
        return false;
    }
    read_everything(fight);
    if (draw(stream, 16) == 0)
        bf_fight_reload(fight, bf_fight_encounter(fight));
    chaos host = {.seed = *stream, .meddles = true};
    chaos_play(&host, fight, draw(stream, 8) == 0 ? 10 * TICKS_AFTER : TICKS_AFTER);
    read_everything(fight);
    return true;
}

static int arena_for(int round) {
    return round % 2 ? arena_count() - 1 : round / 2 % arena_count();
}

START_TEST(forged_snapshots_do_no_harm) {
    bf_encounter *encounter = load_arena(arena_for(_i));
    bf_fight *fight = new_fight(encounter, 1), *victim = new_fight(encounter, 1);
    uint64_t stream = (uint64_t)_i;
    chaos host = {.seed = stream, .meddles = true};
    int32_t taken = 0;
    for (int i = 0; i < SNAPSHOTS; i++) {
        chaos_play(&host, fight, draw(&stream, 200));
        chaos_command(&host, fight);
        bytes saved = snapshot_of(fight);
        for (int k = 0; k < FORGERIES; k++)
            taken += try_snapshot(victim, forge(saved, HEAD + 8, &stream), &stream);
        free(saved.data);
    }
    ck_assert_msg(taken > 0 && taken < SNAPSHOTS * FORGERIES, "%d were taken", taken);
    bf_fight_free(fight);
    bf_fight_free(victim);
    bf_encounter_free(encounter);
}
END_TEST

static bool try_replay(bytes forged) {
    bf_diagnostics problems;
    bf_replay *replay = bf_replay_load(forged.data, forged.size, NULL, NULL, &problems);
    free(forged.data);
    REQUIRE(replay || problems.error_count > 0, "a replay is refused without a reason");
    bf_diagnostics_free(&problems);
    if (!replay)
        return false;
    bf_replay_label(replay, 1);
    while (bf_replay_step(replay) == BF_OK)
        digest_events(0, bf_replay_fight(replay));
    read_everything(bf_replay_fight(replay));
    REQUIRE(bf_replay_seek(replay, 0) == BF_OK, "a replay does not go back");
    bf_replay_free(replay);
    return true;
}

// Blocks have checksums of their own, so most changes are aimed at the commands and steps that follow them.
START_TEST(forged_replays_do_no_harm) {
    bf_encounter *encounter = load_arena(arena_for(_i));
    bf_fight *fight = new_fight(encounter, 1);
    uint64_t stream = (uint64_t)_i;
    chaos host = {.seed = stream, .meddles = true};
    chaos_play(&host, fight, 200);
    bf_recorder *recorder = bf_recorder_create(fight, 1 << 20);
    bf_recorder_set_label(recorder, 1, "first");
    size_t start = (size_t)bf_recorder_save(recorder, NULL, 0) - TAIL;
    chaos_play(&host, fight, 80);
    bytes saved = replay_of(recorder);
    int32_t taken = 0;
    // Most changes break the order of the records, so it may take more than the usual number to find one that does not.
    for (int k = 0; k < FORGERIES / 3 || (taken == 0 && k < 20 * FORGERIES); k++)
        taken += try_replay(forge(saved, start, &stream));
    ck_assert_int_gt(taken, 0);
    for (size_t at = HEAD; at < HEAD + 16; at++) {
        bytes forged = copy_of(saved.data, saved.size);
        forged.data[at] = (uint8_t)awkward_number(&stream);
        seal(forged);
        try_replay(forged);
    }
    free(saved.data);
    bf_recorder_free(recorder);
    bf_fight_free(fight);
    bf_encounter_free(encounter);
}
END_TEST

enum { LOADS = -1 };

static void append(bytes *b, const void *data, size_t size) {
    b->data = realloc(b->data, b->size + size);
    if (!b->data)
        abort();
    memcpy(b->data + b->size, data, size);
    b->size += size;
}

// Loads a replay of the file, to which so many reloads of a packed encounter with this body are added.
static int problem_with_reloads(const char *file, const char *body, size_t body_size, int count) {
    bf_encounter *encounter = bf_encounter_load_memory(file, strlen(file), NULL, NULL, NULL);
    bf_fight *fight = new_fight(encounter, 1);
    bf_recorder *recorder = bf_recorder_create(fight, 0);
    bytes replay = replay_of(recorder), packed = copy_of(replay.data, HEAD);
    packed.data[3] = 'E';
    append(&packed, body, body_size);
    append(&packed, replay.data, TAIL);
    seal(packed);
    replay.size -= TAIL;
    for (int i = 0; i < count; i++) {
        uint8_t head[1 + LONGEST_NUMBER] = {5};
        append(&replay, head, 1 + put_number(head + 1, packed.size));
        append(&replay, packed.data, packed.size);
    }
    append(&replay, packed.data, TAIL);
    seal(replay);
    bf_diagnostics problems;
    bf_replay *loaded = bf_replay_load(replay.data, replay.size, NULL, NULL, &problems);
    int problem = loaded ? LOADS : (int)problems.items[0].problem;
    bf_diagnostics_free(&problems);
    bf_replay_free(loaded);
    free(packed.data);
    free(replay.data);
    bf_recorder_free(recorder);
    bf_fight_free(fight);
    bf_encounter_free(encounter);
    return problem;
}

START_TEST(small_reloads_cannot_make_a_replay_dear_to_load) {
#define ONE_FILE_AND_A_MAPPING "\1\1f\3\0\1\1"
#define TEXT "\1\0\1\1"
#define VERSION TEXT "\11bossfight" TEXT "\0011"
    static const char least[] = ONE_FILE_AND_A_MAPPING "\1" VERSION;
    static const char including[] = ONE_FILE_AND_A_MAPPING "\2" VERSION TEXT "\7include" TEXT "\10std/raid";
    static char wordy[1 << 20] = "bossfight: 1\ntitle: ";
    memset(wordy + strlen(wordy), 'w', sizeof wordy - strlen(wordy) - 1);
    ck_assert_int_eq(problem_with_reloads(wordy, least, sizeof least - 1, 10), LOADS);
    ck_assert_int_eq(problem_with_reloads(wordy, least, sizeof least - 1, 4000), BF_PROBLEM_LIMIT);
    ck_assert_int_eq(problem_with_reloads("bossfight: 1", including, sizeof including - 1, 1), BF_PROBLEM_DAMAGED);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, forged_snapshots_do_no_harm, 0, 2 * arena_count() * rounds());
    tcase_add_loop_test(tests, forged_replays_do_no_harm, 0, arena_count() * rounds());
    tcase_add_test(tests, small_reloads_cannot_make_a_replay_dear_to_load);
}
