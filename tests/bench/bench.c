#include "bench.h"

#include "text.h"

#include <stdlib.h>

#ifdef HAVE_CALLGRIND
#include <valgrind/callgrind.h>
#else
#define CALLGRIND_START_INSTRUMENTATION
#define CALLGRIND_STOP_INSTRUMENTATION
#endif

void bench_start(bench *b) {
    CALLGRIND_START_INSTRUMENTATION;
    b->started = clock();
}

void bench_stop(bench *b) {
    b->spent = clock() - b->started;
    CALLGRIND_STOP_INSTRUMENTATION;
}

bf_encounter *bench_loaded(bf_encounter *encounter, bf_diagnostics *problems) {
    for (int32_t i = 0; !encounter && i < problems->count; i++)
        text_print_diagnostic(stderr, &problems->items[i]);
    bf_diagnostics_free(problems);
    bench_require(encounter != NULL, "the encounter to load");
    return encounter;
}

bf_encounter *bench_load(bench *b, const char *path, const char *const *overrides, int32_t override_count) {
    bf_load_options options = bf_load_defaults();
    options.allocator = counting_allocator(&b->memory);
    options.overrides = overrides;
    options.override_count = override_count;
    bf_diagnostics problems;
    bf_encounter *encounter = bench_loaded(bf_encounter_load_file(path, &options, &problems), &problems);
    // What the load needed only for a moment would hide the growth of a small fight.
    b->memory.peak = b->memory.held;
    return encounter;
}

bf_fight *bench_fight(bench *b, const bf_encounter *encounter, bf_fight_options options) {
    options.allocator = counting_allocator(&b->memory);
    bf_fight *fight = bf_fight_create(encounter, &options);
    bench_require(fight != NULL, "the fight to be made");
    return fight;
}

void bench_step(bench *b, bf_fight *fight, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        bf_fight_step(fight);
        bf_events events = bf_fight_events(fight);
        for (const bf_event *e = events.items; e < events.items + events.count; e++) {
            bench_require(e->type != BF_EVENT_FAULT && e->type != BF_EVENT_FIGHT_END, "no fault and no ending");
            if (e->type == BF_EVENT_HIT)
                bench_note(b, e->tick, BF_EVENT_HIT, 0, 0);
        }
    }
}

void bench_print_event(int32_t tick, int32_t type, int32_t word, int32_t number) {
    printf("%d %d %d %d\n", tick, type, word, number);
}
