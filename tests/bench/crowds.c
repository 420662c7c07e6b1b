// Many players and many minions in one fight, to see how a tick grows with them.
#include "bench.h"

#include "heap.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { WARM_UP = 60, TICKS_BETWEEN_INPUTS = 30 };

#define GOLDEN_ANGLE 2.399963F

typedef struct crowd {
    bf_encounter *encounter;
    bf_fight *fight;
    bf_actor *players;
} crowd;

// They stand evenly over one disc, however many they are.
static crowd gather(bench *b, const char *path) {
    crowd c = {.encounter = bench_load(b, path, NULL, 0), .players = heap_array((size_t)b->size, sizeof(bf_actor))};
    bf_fight_options options = bf_fight_defaults();
    options.players = b->size;
    c.fight = bench_fight(b, c.encounter, options);
    c.players[0] = bf_fight_actor(c.fight, "player");
    for (int32_t i = 0; i < b->size; i++) {
        bench_require(i == 0 || bf_fight_join(c.fight, &c.players[i]) == BF_OK, "the player to join");
        float angle = (float)i * GOLDEN_ANGLE, radius = 20 + 100 * sqrtf((float)i / (float)b->size);
        bf_actor_place(c.fight, c.players[i], (bf_vec3){radius * sinf(angle), 0, radius * cosf(angle)});
    }
    return c;
}

static void disperse(bench *b, crowd c) {
    bench_require(b->events > 0, "someone to be hit");
    b->units = b->length;
    free(c.players);
    bf_fight_free(c.fight);
    bf_encounter_free(c.encounter);
}

// Each player in turn strikes, and takes the next side of a square.
static void play(bench *b, const crowd *c, int32_t ticks) {
    static const float sides[][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    bf_name slash = bf_encounter_name(c->encounter, "slash");
    for (int32_t tick = bf_fight_tick(c->fight), end = tick + ticks; tick < end; tick++) {
        for (int32_t i = tick % TICKS_BETWEEN_INPUTS; i < b->size; i += TICKS_BETWEEN_INPUTS) {
            int32_t turn = tick / TICKS_BETWEEN_INPUTS + i;
            const float *side = sides[turn / 2 % 4];
            if (turn % 2 == 0)
                bf_actor_press(c->fight, c->players[i], slash);
            else
                bf_actor_move(c->fight, c->players[i], side[0], side[1]);
        }
        bench_step(b, c->fight, 1);
    }
}

void crowd_players(bench *b) {
    crowd c = gather(b, ARENA_FILE("players.yaml"));
    play(b, &c, WARM_UP);
    bench_start(b);
    play(b, &c, b->length);
    bench_stop(b);
    disperse(b, c);
}

void crowd_bots(bench *b) {
    crowd c = gather(b, ARENA_FILE("players.yaml"));
    bf_bot **bots = heap_array((size_t)b->size, sizeof(bf_bot *));
    bf_bot_options options = bf_bot_defaults();
    options.allocator = counting_allocator(&b->memory);
    for (int32_t i = 0; i < b->size; i++, options.seed++)
        bots[i] = bf_bot_create(c.encounter, &options);
    bench_start(b);
    for (b->units = 0; b->units < b->length; b->units++) {
        for (int32_t i = 0; i < b->size; i++)
            bench_require(bf_bot_play(bots[i], c.fight, c.players[i]) == BF_OK, "the bot to play");
        bench_step(b, c.fight, 1);
    }
    bench_stop(b);
    for (int32_t i = 0; i < b->size; i++)
        bf_bot_free(bots[i]);
    free(bots);
    free(c.players);
    bf_fight_free(c.fight);
    bf_encounter_free(c.encounter);
}

static void run_unattended(bench *b, crowd c, int32_t warm_up) {
    bench_step(b, c.fight, warm_up);
    bench_start(b);
    bench_step(b, c.fight, b->length);
    bench_stop(b);
    disperse(b, c);
}

void crowd_aiming(bench *b) {
    run_unattended(b, gather(b, ARENA_FILE("aiming.yaml")), 1);
}

void crowd_minions(bench *b) {
    char count[64], limit[64];
    snprintf(count, sizeof count, "params.minions=%d", b->size);
    snprintf(limit, sizeof limit, "limits.spawned=%d", b->size);
    crowd c = {.encounter = bench_load(b, ARENA_FILE("minions.yaml"), (const char *[]){count, limit}, 2)};
    c.fight = bench_fight(b, c.encounter, bf_fight_defaults());
    run_unattended(b, c, WARM_UP);
}
