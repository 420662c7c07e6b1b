// Fights, recorders, observers and servers when allocations fail. A failed call is repeated with enough memory, and
// must then give its usual result.
#include "alloc_failure.h"

#include <string.h>

static bf_encounter *medley, *edited;

static int load_encounters(void **state) {
    (void)state;
    bf_load_options options = bf_load_defaults();
    options.overrides = (const char *const[]){"actors.totem=null", "params.pace=30", "attacks.whirl.hitbox.radius=5"};
    options.override_count = 3;
    options.previous = medley = bf_encounter_load_file(SOURCE_ROOT "/tests/travel/medley.yaml", NULL, NULL);
    edited = bf_encounter_load_file(SOURCE_ROOT "/tests/travel/medley.yaml", &options, NULL);
    return medley && edited ? 0 : 1;
}

static int free_encounters(void **state) {
    (void)state;
    bf_encounter_free(medley);
    bf_encounter_free(edited);
    return 0;
}

static bf_fight *new_fight(const bf_fight *shares) {
    bf_fight_options options = chaos_options(1);
    options.allocator = failing_allocator();
    options.shares = shares;
    bf_fight *fight = NULL;
    while (is_missing(fight = bf_fight_create(medley, &options)))
        continue;
    return fight;
}

static uint64_t state_and_events(const bf_fight *fight) {
    return digest_events(bf_fight_hash(fight), fight);
}

static uint64_t make_fights(void) {
    static uint8_t saved[1 << 16];
    chaos host = {.meddles = true};
    bf_fight *fight = new_fight(NULL), *neighbour = new_fight(fight), *clone = NULL;
    while (ran_out(bf_fight_explain(fight)))
        continue;
    while (bf_fight_candidates(fight, NULL, 0) == 0)
        chaos_play(&host, fight, 1);
    chaos_play(&host, fight, 60);
    int32_t size = bf_fight_save(fight, saved, sizeof saved);
    chaos_play(&host, fight, 60);
    uint64_t before = state_and_events(fight);
    while (is_missing(clone = bf_fight_clone(fight)))
        continue;
    while (ran_out(bf_fight_restore(fight, saved, (size_t)size)))
        REQUIRE(state_and_events(fight) == before);
    before = state_and_events(fight);
    while (ran_out(bf_fight_reload(fight, edited)))
        REQUIRE(state_and_events(fight) == before && bf_fight_encounter(fight) == medley);
    bf_fight *all[3] = {fight, neighbour, clone};
    for (int i = 0; i < 3; i++) {
        chaos_play(&host, all[i], 20);
        bf_fight_free(all[i]);
    }
    return host.digest;
}

TEST(a_fight) {
    sweep("create, share, explain, clone, restore and reload", make_fights, FROM_HOST);
}

// A crowd that the patch takes away raises more events than a fight of the new file has room for.
static bf_encounter *crowded, *emptied;

static bf_encounter *load_crowd(const char *intro) {
    static const char text[] =
        "bossfight: 1\n"
        "limits: {spawned: 100}\n"
        "actors:\n"
        "  imp: {intro: [&glow {cue: glow, hold: true}, *glow, *glow, *glow, *glow, {wait: forever}]}\n"
        "  boss: {role: boss, at: [0, 0], hp: 1}\n";
    bf_load_options options = bf_load_defaults();
    options.overrides = &intro;
    options.override_count = 1;
    return bf_encounter_load_memory(text, strlen(text), "crowd.yaml", &options, NULL);
}

static bf_fight *new_fight_of(const bf_encounter *encounter) {
    bf_fight_options options = bf_fight_defaults();
    options.allocator = failing_allocator();
    bf_fight *fight = NULL;
    while (is_missing(fight = bf_fight_create(encounter, &options)))
        continue;
    bf_fight_step(fight);
    return fight;
}

static void restore_until_done(bf_fight *fight, const bf_fight *from) {
    static uint8_t saved[1 << 16];
    int32_t size = bf_fight_save(from, saved, sizeof saved);
    uint64_t before = state_and_events(fight);
    while (ran_out(bf_fight_restore(fight, saved, (size_t)size)))
        REQUIRE(state_and_events(fight) == before);
}

// Each way in which the events of a patch can come to a fight.
static uint64_t open_after_patch(void) {
    bf_fight *old = new_fight_of(crowded), *patched = new_fight_of(emptied), *copy = new_fight_of(emptied),
             *restored = new_fight_of(emptied), *clone = NULL;
    restore_until_done(patched, old);
    restore_until_done(restored, patched);
    uint64_t before = state_and_events(copy), digest = 0;
    while (ran_out(bf_fight_copy(copy, patched)))
        REQUIRE(state_and_events(copy) == before);
    while (is_missing(clone = bf_fight_clone(patched)))
        continue;
    while (ran_out(bf_fight_reload(old, emptied)))
        REQUIRE(bf_fight_encounter(old) == crowded);
    bf_fight *all[5] = {old, patched, copy, restored, clone};
    for (int i = 0; i < 5; i++) {
        REQUIRE(bf_fight_step(all[i]) == BF_OK && bf_fight_events(all[i]).count >= 600);
        digest = digest_events(digest, all[i]);
        bf_fight_free(all[i]);
    }
    return digest;
}

TEST(a_save_under_a_patched_file) {
    crowded = load_crowd("actors.boss.intro=[{spawn: imp, count: 100}]");
    emptied = load_crowd("actors.imp=null");
    assert_true(crowded && emptied);
    sweep("restore under a patched file", open_after_patch, FROM_HOST);
    sweep("the load within that restore", open_after_patch, FROM_REGIONS);
    bf_encounter_free(crowded);
    bf_encounter_free(emptied);
}

static struct {
    uint8_t bytes[1 << 17];
    size_t size;
} recording;

// It is long enough for the replay to keep a second state to seek from.
enum { RECORDED_STEPS = 640 };

static uint64_t record(void) {
    bf_fight *fight = new_fight(NULL);
    bf_recorder *recorder = NULL;
    chaos host = {0};
    while (is_missing(recorder = bf_recorder_create(fight, sizeof recording.bytes)))
        continue;
    for (int times = 0; times < 2; times++) {
        while (ran_out(bf_recorder_set_label(recorder, bf_fight_actor(fight, "player"), times ? "second" : "first")))
            continue;
    }
    chaos_play(&host, fight, 20);
    while (ran_out(bf_fight_reload(fight, edited)))
        continue;
    chaos_play(&host, fight, 20);
    bf_fight_reset(fight, NULL);
    chaos_play(&host, fight, RECORDED_STEPS - 40);
    recording.size = (size_t)bf_recorder_save(recorder, recording.bytes, sizeof recording.bytes);
    REQUIRE(recording.size <= sizeof recording.bytes && bf_recorder_status(recorder) == BF_OK);
    bf_recorder_free(recorder);
    bf_fight_free(fight);
    uint64_t checksum = 0;
    memcpy(&checksum, recording.bytes + recording.size - sizeof checksum, sizeof checksum);
    return checksum;
}

static uint64_t watch_replay(void) {
    static const int32_t stops[] = {RECORDED_STEPS, 10, 610, 30};
    bf_allocator allocator = failing_allocator();
    bf_diagnostics problems;
    bf_replay *replay = bf_replay_load(recording.bytes, recording.size, NULL, &allocator, &problems);
    if (says_it_ran_out(replay, &problems))
        return GAVE_UP;
    uint64_t digest = digest_diagnostics(0, &problems);
    for (int step = 0; replay && step < 50; step++) {
        while (ran_out(bf_replay_step(replay)))
            continue;
        digest = digest_events(digest, bf_replay_fight(replay));
    }
    for (int i = 0; replay && i < COUNT_OF(stops); i++) {
        while (ran_out(bf_replay_seek(replay, stops[i])))
            continue;
        bf_replay_info info;
        REQUIRE(bf_replay_get(replay, &info) == BF_OK && info.diverged_tick == -1 && info.position == stops[i]);
        digest += state_and_events(bf_replay_fight(replay));
    }
    bf_replay_free(replay);
    return digest;
}

TEST(a_recorder_and_its_replay) {
    sweep("recorder", record, FROM_HOST);
    sweep("replay", watch_replay, FROM_HOST);
    recording.size--;
    sweep("replay that is cut", watch_replay, FROM_REGIONS);
}

static uint64_t observe(void) {
    bf_allocator allocator = failing_allocator();
    bf_fight *fight = new_fight(NULL);
    bf_observer *looker = NULL, *keeper = NULL;
    chaos host = {0};
    while (is_missing(looker = bf_observer_create(&allocator)))
        continue;
    while (is_missing(keeper = bf_observer_create(&allocator)))
        continue;
    for (int tick = 0; tick < 300; tick++) {
        const bf_observation *seen = NULL, *kept = NULL;
        chaos_play(&host, fight, 1);
        while (is_missing(seen = bf_observer_look(looker, fight)))
            continue;
        while (is_missing(kept = bf_observer_keep(keeper, seen)))
            continue;
        host.digest += (uint64_t)kept->actors[kept->actor_count - 1].id + (uint64_t)kept->projectile_count;
    }
    bf_observer_free(keeper);
    bf_observer_free(looker);
    bf_fight_free(fight);
    return host.digest;
}

TEST(observers) {
    sweep("observers", observe, FROM_HOST);
}

static uint64_t use_clock_and_ledger(void) {
    bf_clock_options timing = bf_clock_defaults();
    bf_ledger_options books = bf_ledger_defaults();
    timing.allocator = books.allocator = failing_allocator();
    bf_fight *fight = new_fight(NULL);
    bf_clock *clock = NULL;
    bf_ledger *ledger = NULL;
    while (is_missing(clock = bf_clock_create(&timing)))
        continue;
    while (is_missing(ledger = bf_ledger_create(&books)))
        continue;
    REQUIRE(bf_clock_update(clock, 0) == 0 && bf_clock_update(clock, 0.26) == 15);
    while (bf_clock_next(clock))
        REQUIRE(bf_fight_step(fight) == BF_OK && bf_ledger_record(ledger, fight) == BF_OK);
    REQUIRE(bf_ledger_settle(ledger, 10) == BF_OK);
    int32_t notices = bf_ledger_notices(ledger).count;
    bf_ledger_free(ledger);
    bf_clock_free(clock);
    bf_fight_free(fight);
    return (uint64_t)notices;
}

TEST(a_clock_and_a_ledger) {
    sweep("clock and ledger", use_clock_and_ledger, FROM_HOST);
}

typedef struct link {
    bf_fight *fight;
    bf_server *server;
    bf_client *client;
    bf_seat seat;
    int32_t actions_seen;
} link;

// A client that could not take a welcome or a packet refuses what follows, until it has come again.
static void tolerate(int32_t result, bool may_fail) {
    REQUIRE(result >= 0 || (may_fail && (result == BF_ERROR_MEMORY || result == BF_ERROR_INVALID)));
}

static void exchange(link *l, bool may_fail) {
    uint8_t packet[BF_MAX_PACKET_SIZE];
    tolerate(bf_server_deliver(l->server), may_fail);
    bf_fight_step(l->fight);
    tolerate(bf_server_publish(l->server), may_fail);
    int32_t size = 0;
    while ((size = bf_server_packet(l->server, l->seat, packet, sizeof packet)) > 0)
        tolerate(bf_client_receive(l->client, packet, (size_t)size), may_fail);
    tolerate(size, may_fail);
    tolerate(bf_client_step(l->client), may_fail);
    bf_events events = bf_client_events(l->client);
    for (int32_t i = 0; i < events.count; i++)
        l->actions_seen += events.items[i].type == BF_EVENT_ACTION;
    size = bf_client_packet(l->client, packet, sizeof packet);
    tolerate(size > 0 ? bf_server_receive(l->server, l->seat, packet, (size_t)size) : size, may_fail);
}

static void connect_to_a_new_fight(link *l) {
    bf_server_options serving = bf_server_defaults();
    bf_client_options watching = bf_client_defaults();
    serving.allocator = watching.allocator = failing_allocator();
    l->fight = new_fight(NULL);
    while (is_missing(l->server = bf_server_create(l->fight, &serving)))
        continue;
    while (is_missing(l->client = bf_client_create(&watching)))
        continue;
    while (ran_out(bf_server_admit(l->server, &l->seat)))
        continue;
    while (ran_out(bf_server_assign(l->server, l->seat, bf_fight_actor(l->fight, "player"))))
        continue;
}

// Here allocations keep failing after an error, for two seconds.
static uint64_t serve(void) {
    link l = {0};
    connect_to_a_new_fight(&l);
    for (int tick = 0; tick < 200; tick++) {
        if (tick == 120)
            stop_refusing();
        exchange(&l, tick < 160);
    }
    REQUIRE(bf_client_press(l.client, bf_encounter_name(bf_client_encounter(l.client), "deflect")) > 0);
    for (int tick = 0; tick < 40; tick++)
        exchange(&l, false);
    const bf_observation *view = bf_client_observation(l.client);
    REQUIRE(l.actions_seen == 1 && view->tick > bf_fight_tick(l.fight) - 15);
    REQUIRE(bf_observation_actor(view, bf_fight_actor(l.fight, "witch"))->hp == 200);
    bf_client_free(l.client);
    bf_server_free(l.server);
    bf_fight_free(l.fight);
    return 0;
}

TEST(a_server_and_a_client) {
    sweep("server and client", serve, FROM_HOST);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fight),
        cmocka_unit_test(a_save_under_a_patched_file),
        cmocka_unit_test(a_recorder_and_its_replay),
        cmocka_unit_test(observers),
        cmocka_unit_test(a_clock_and_a_ledger),
        cmocka_unit_test(a_server_and_a_client),
    };
    return cmocka_run_group_tests(tests, load_encounters, free_encounters);
}
