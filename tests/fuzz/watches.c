// An input is an expression to watch in stage.yaml.
#include "fuzz.h"
#include "invent.h"

#include <math.h>

enum { TICKS = 24, SEEDS = 40, MOST_ASKED = 4 };

static void read_for_everyone(const bf_watch *watch, const bf_fight *fight) {
    uint64_t hash = bf_fight_hash(fight);
    bf_actor_info actors[MOST_ASKED];
    int32_t count = min32(bf_fight_actors(fight, actors, MOST_ASKED), MOST_ASKED);
    for (int32_t i = 0; i < count; i++) {
        bf_reading r;
        REQUIRE(bf_watch_read(watch, fight, actors[i].id, &r) == BF_OK && r.type <= BF_READING_NAME);
        REQUIRE(isfinite(r.number + r.point.x + r.point.y + r.point.z));
    }
    REQUIRE(bf_fight_hash(fight) == hash);
}

// A fight that is watched goes as one that is not.
static bool run(byte_reader input) {
    char *text = text_copy(input);
    bf_diagnostics problems;
    bf_watch *watch = bf_watch_create(the_stage()->encounter, text, &problems);
    free(text);
    check_diagnostics(watch, &problems);
    if (!watch)
        return false;
    bf_fight *fight = new_fight(the_stage()->encounter), *twin = new_fight(the_stage()->encounter);
    chaos host = {.seed = hash_bytes(input.next, bytes_left(input)), .meddles = true}, twin_host = host;
    for (int tick = 0; tick < TICKS; tick += 4) {
        read_for_everyone(watch, fight);
        chaos_play(&host, fight, 4);
    }
    chaos_play(&twin_host, twin, TICKS);
    REQUIRE(host.digest == twin_host.digest);
    bf_fight_free(fight);
    bf_fight_free(twin);
    bf_watch_free(watch);
    return true;
}

static void sow(seed_keeper *keep, void *user) {
    static const value_type types[] = {TYPE_NUMBER, TYPE_CONDITION, TYPE_POINT, TYPE_ACTOR, TYPE_ACTORS};
    uint64_t stream = 0;
    for (int i = 0; i < SEEDS; i++) {
        byte_buffer seed = new_buffer();
        invent_expression(&seed, types[i % COUNT_OF(types)], &stream);
        keep_seed(keep, user, &seed);
    }
}

const fuzz_target watch_target = {"watch", run, sow, mutate_text};
