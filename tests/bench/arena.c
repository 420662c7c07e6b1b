// Any arena under overrides, with its worst tick; and Oni with a player who only stands or walks.
#include "bench.h"

#include "heap.h"

#include <math.h>

// Long enough for the first bullets to have expired.
enum { WARM_UP = 110 };

static void step_and_time(bench *b, bf_fight *fight) {
    clock_t before = clock();
    bench_step(b, fight, 1);
    clock_t spent = clock() - before;
    b->worst = spent > b->worst ? spent : b->worst;
}

void arena_crowd(bench *b) {
    bf_encounter *encounter = bench_load(b, ARENA_FILE("crowd.yaml"), b->overrides, b->override_count);
    bf_fight *fight = bench_fight(b, encounter, bf_fight_defaults());
    bench_step(b, fight, WARM_UP);
    bench_start(b);
    for (b->units = 0; b->units < b->length; b->units++)
        step_and_time(b, fight);
    bench_stop(b);
    bf_fight_free(fight);
    bf_encounter_free(encounter);
}

// `aside` is how far off his middle the stick points, in degrees; NAN leaves the stick alone.
static void face_oni(bench *b, float aside) {
    enum { TICKS_BETWEEN_GLANCES = 15 };
    bf_encounter *encounter = bench_load(b, ONI_FILE, NULL, 0);
    bf_fight *fight = bench_fight(b, encounter, bf_fight_defaults());
    bf_actor_info player = {.id = bf_fight_actor(fight, "player")}, oni = {.id = bf_fight_actor(fight, "oni")};
    bf_actor_set_immortal(fight, player.id, 1);
    bench_start(b);
    for (b->units = 0; b->units < b->length; b->units += TICKS_BETWEEN_GLANCES) {
        bf_actor_get(fight, player.id, &player);
        bf_actor_get(fight, oni.id, &oni);
        float way = atan2f(oni.position.x - player.position.x, oni.position.z - player.position.z) + aside / 57.29578F;
        if (!isnan(aside) && (aside != 0 || b->units == 0))
            bf_actor_move(fight, player.id, sinf(way), cosf(way));
        bench_step(b, fight, TICKS_BETWEEN_GLANCES);
    }
    bench_stop(b);
    bf_fight_free(fight);
    bf_encounter_free(encounter);
}

void oni_still(bench *b) {
    face_oni(b, NAN);
}

void oni_pressed(bench *b) {
    face_oni(b, 0);
}

void oni_circled(bench *b) {
    face_oni(b, 15);
}
