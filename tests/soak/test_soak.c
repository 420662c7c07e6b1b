// Fight after fight in every arena, with random commands, rollbacks and reloads. The arenas share $SOAK_TICKS
// evenly; ticks that are run again after a rollback come on top. Each arena has a process of its own,
// and $SOAK_ARENA picks those with that in their name.
#include "../counting_allocator.h"
#include "witness.h"

#include <stdio.h>
#include <unistd.h>

enum { USUAL_TICKS = 36000, LONGEST_FIGHT = 20000, LONGEST_ROLLBACK = 24, CALM_PACE = 10, RESIDENT_SLACK = 1 << 20 };

typedef struct soak {
    int arena;
    uint64_t stream;
    memory_count heap;
    bf_encounter *original, *edited; // the fight runs the second, if there is one
    bf_fight *fight, *spare;
    chaos host;
    int32_t pace; // the host has a turn on one tick in so many
    witness witness, earlier;
    int64_t ticks, reruns, events, fights, rollbacks, reloads;
} soak;

// 0 where the system does not say, and where a sanitizer holds freed memory back.
static long resident_bytes(void) {
    char text[128] = "", *after_size = NULL;
#ifndef __SANITIZE_ADDRESS__
    FILE *file = fopen("/proc/self/statm", "r");
    if (file) {
        text[fread(text, 1, sizeof text - 1, file)] = '\0';
        fclose(file);
    }
#endif
    return strtol(text, &after_size, 10) > 0 ? strtol(after_size, NULL, 10) * sysconf(_SC_PAGESIZE) : 0;
}

static bf_encounter *load(soak *s, int arena, const char *edit, const bf_encounter *previous) {
    bf_load_options options = bf_load_defaults();
    options.allocator = counting_allocator(&s->heap);
    options.overrides = &edit;
    options.override_count = edit != NULL;
    options.previous = previous;
    return bf_encounter_load_file(arena_file(arena), &options, NULL);
}

static void play(soak *s, int32_t ticks) {
    size_t calls = s->heap.calls;
    int32_t until = bf_fight_tick(s->fight) + ticks;
    for (int32_t tick = until - ticks; tick < until; tick++) {
        if (tick % s->pace == 0) {
            chaos_play(&s->host, s->fight, 1);
        } else {
            bf_fight_step(s->fight);
            s->host.digest = digest_events(s->host.digest, s->fight);
            follow_events(&s->witness, s->fight);
        }
    }
    REQUIRE(bf_fight_tick(s->fight) == until && s->heap.calls == calls, "before tick %d a step failed or allocated",
            until);
}

static void go_back(soak *s, bytes saved, uint64_t digest) {
    bf_error error =
        saved.data ? bf_fight_restore(s->fight, saved.data, saved.size) : bf_fight_copy(s->fight, s->spare);
    REQUIRE(error == BF_OK, "tick %d: %s", bf_fight_tick(s->fight), bf_error_text(error));
    copy_witness(&s->witness, &s->earlier);
    s->host.digest = digest;
}

// It plays some ticks, then as many with other commands, and then the first again.
static void roll_back(soak *s) {
    int32_t ticks = 1 + draw(&s->stream, LONGEST_ROLLBACK);
    bytes saved = draw(&s->stream, 2) ? snapshot_of(s->fight) : (bytes){0};
    uint64_t digest_before = s->host.digest;
    bf_fight_copy(s->spare, s->fight);
    copy_witness(&s->earlier, &s->witness);
    play(s, ticks);
    uint64_t hash = bf_fight_hash(s->fight), digest = s->host.digest;
    for (int pass = 0; pass < 2; pass++) {
        go_back(s, saved, digest_before);
        s->host.seed = ~s->host.seed;
        play(s, ticks);
    }
    REQUIRE(bf_fight_hash(s->fight) == hash && s->host.digest == digest,
            "the %d ticks before %d go otherwise from a %s", ticks, bf_fight_tick(s->fight),
            saved.data ? "snapshot" : "copy");
    free(saved.data);
    s->rollbacks++;
    s->reruns += 2 * (int64_t)ticks;
}

static void note_reloaded(soak *s, bf_encounter *edited) {
    bf_fight_free(s->spare);
    bf_encounter_free(s->edited);
    s->edited = edited;
    s->spare = bf_fight_clone(s->fight);
}

// The edit need not load, and the fight need not take it.
static void reload(soak *s) {
    char edit[LONGEST_EDIT];
    invent_edit(s->original, &s->stream, edit);
    bf_encounter *edited = load(s, s->arena, edit, draw(&s->stream, 2) ? bf_fight_encounter(s->fight) : NULL);
    chaos_command(&s->host, s->fight);
    uint64_t hash = bf_fight_hash(s->fight);
    bf_error error = edited ? bf_fight_reload(s->fight, edited) : BF_ERROR_FULL;
    REQUIRE(error == BF_OK || (error == BF_ERROR_FULL && bf_fight_hash(s->fight) == hash), "tick %d: %s: %s",
            bf_fight_tick(s->fight), edit, bf_error_text(error));
    if (error == BF_OK)
        note_reloaded(s, edited);
    else
        bf_encounter_free(edited);
    s->reloads += error == BF_OK;
    chaos_step(&s->host, s->fight);
}

// So that whatever is still open has to end.
static void send_everyone_away(soak *s) {
    bf_actor_info a;
    for (int tries = 0; bf_fight_result(s->fight) == BF_RUNNING && bf_fight_actors(s->fight, &a, 1) > 0; tries++) {
        REQUIRE(tries < 1000, "tick %d: the actors do not leave", bf_fight_tick(s->fight));
        bf_actor_leave(s->fight, a.id);
        bf_fight_step(s->fight);
        follow_events(&s->witness, s->fight);
    }
    inspect(&s->witness, s->fight);
    REQUIRE(bf_fight_result(s->fight) != BF_RUNNING || s->witness.open.count == 0, "the %s of tick %d has had no end",
            bf_event_type_text(s->witness.open.items[0].type), s->witness.open.items[0].tick);
}

static void play_a_fight(soak *s, int64_t most_ticks) {
    bf_fight_options options = chaos_options(s->stream);
    int32_t length = 1 + draw(&s->stream, LONGEST_FIGHT);
    REQUIRE(bf_fight_reset(s->fight, &options) == BF_OK, "the fight cannot be reset");
    s->host = (chaos){.seed = s->stream, .meddles = s->fights % 2 == 0, .watch = follow_events, .user = &s->witness};
    s->witness = (witness){0};
    s->pace = s->fights % 8 < 2 ? 1 : CALM_PACE;
    while (bf_fight_result(s->fight) == BF_RUNNING && bf_fight_tick(s->fight) < length &&
           bf_fight_tick(s->fight) < most_ticks) {
        play(s, 1 + draw(&s->stream, 400));
        inspect(&s->witness, s->fight);
        if (draw(&s->stream, 8) == 0)
            reload(s);
        else
            roll_back(s);
    }
    send_everyone_away(s);
    s->ticks += bf_fight_tick(s->fight);
    s->events += s->witness.next_seq;
    s->fights++;
}

// Twice, since a reload takes room for events by the file that it leaves.
static void return_to_the_original(soak *s) {
    for (int times = 0; times < 2; times++) {
        bf_fight_reset(s->fight, NULL);
        bf_error error = bf_fight_reload(s->fight, s->original);
        REQUIRE(error == BF_OK, "after fight %lld: %s", (long long)s->fights, bf_error_text(error));
    }
    note_reloaded(s, NULL);
}

START_TEST(the_invariants_hold_and_memory_is_flat) {
    static soak the_soak;
    soak *s = &the_soak;
    *s = (soak){.arena = _i, .stream = (uint64_t)_i};
    int64_t share = (ticks_wanted("SOAK_TICKS", USUAL_TICKS) + arena_count() - 1) / arena_count();
    bf_fight_options options = chaos_options(1);
    options.allocator = counting_allocator(&s->heap);
    s->original = load(s, s->arena, NULL, NULL);
    s->fight = bf_fight_create(s->original, &options);
    return_to_the_original(s);
    size_t live = s->heap.held;
    long warm = 0;
    while (s->ticks < share) {
        bool warming = s->ticks <= share / 10;
        play_a_fight(s, share - s->ticks);
        return_to_the_original(s);
        REQUIRE(s->heap.held == live, "after fight %lld it holds %zu bytes, not %zu", (long long)s->fights,
                s->heap.held, live);
        warm = warming ? resident_bytes() : warm;
    }
    printf("%-20s %lld ticks, %lld events, %lld fights, %lld reloads, %lld rollbacks of %lld more ticks; "
           "%zu kB held, %ld kB resident, then %ld\n",
           strrchr(arena_file(_i), '/') + 1, (long long)s->ticks, (long long)s->events, (long long)s->fights,
           (long long)s->reloads, (long long)s->rollbacks, (long long)s->reruns, live / 1000, warm / 1000,
           resident_bytes() / 1000);
    fflush(stdout);
    // Room that is held becomes resident only as it is touched, and a reload holds it twice for a moment.
    ck_assert_int_le(resident_bytes(), warm + 2 * (long)live + RESIDENT_SLACK);
    bf_fight_free(s->spare);
    bf_fight_free(s->fight);
    bf_encounter_free(s->original);
    ck_assert_uint_eq(s->heap.held, 0);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_set_timeout(tests, 0);
    const char *only = getenv("SOAK_ARENA");
    for (int arena = 0; arena < arena_count(); arena++) {
        if (!only || strstr(strrchr(arena_file(arena), '/'), only))
            tcase_add_loop_test(tests, the_invariants_hold_and_memory_is_flat, arena, arena + 1);
    }
}
