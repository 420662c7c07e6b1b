// What every piece of work shares: its arguments, its stopwatch, and the tally by which contenders are compared.
#ifndef BENCH_H
#define BENCH_H

#include "../counting_allocator.h"

#include <bossfight/bossfight.h>

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define ONI_FILE SOURCE_ROOT "/examples/arenas/oni.yaml"
#define ARENA_FILE(name) SOURCE_ROOT "/tests/bench/arenas/" name

typedef struct bench {
    int32_t length; // how many times the work is repeated
    int32_t size;   // how many bullets, players, fights... there are
    bool trace;
    const char *const *overrides;
    int32_t override_count;

    int64_t units; // what time and instructions are divided by
    int64_t events;
    uint32_t digest;
    clock_t started, spent, worst; // the last is of one tick, where the work times each
    memory_count memory;
} bench;

// Under `valgrind --tool=callgrind --instr-atstart=no`, these also bound what is profiled.
void bench_start(bench *b);
void bench_stop(bench *b);

// Ends the program unless `holds`.
static inline void bench_require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "bench: error: expected %s\n", what);
        exit(1);
    }
}

// Both count into `memory`, and neither returns NULL.
bf_encounter *bench_load(bench *b, const char *path, const char *const *overrides, int32_t override_count);
bf_fight *bench_fight(bench *b, const bf_encounter *encounter, bf_fight_options options);

// Ends the program, with the diagnostics, if a load failed.
bf_encounter *bench_loaded(bf_encounter *encounter, bf_diagnostics *problems);

// Steps the fight and notes its hits. A fault ends the program, as some of the work would have been left out.
void bench_step(bench *b, bf_fight *fight, int32_t ticks);

void bench_print_event(int32_t tick, int32_t type, int32_t word, int32_t number);

// Adds an event to the tally; the order within a tick makes no difference. lua/tally.lua does the same.
static inline void bench_note(bench *b, int32_t tick, int32_t type, int32_t word, int32_t number) {
    uint32_t key = (uint32_t)(((tick % 4096 * 32 + type) * 16 + word) * 8 + number);
    b->digest += key * key;
    b->events++;
    if (b->trace)
        bench_print_event(tick, type, word, number);
}

// The pieces of work, which main.c describes.
void oni_library(bench *b);
void oni_switch(bench *b);
void oni_print_script(bench *b);
void oni_many(bench *b);
void oni_still(bench *b);
void oni_pressed(bench *b);
void oni_circled(bench *b);
void arena_crowd(bench *b);
void straight_library(bench *b);
void straight_plain(bench *b);
void straight_bulletml(bench *b);
void turning_library(bench *b);
void turning_plain(bench *b);
void turning_bulletml(bench *b);
void copy_oni(bench *b);
void copy_oni_memcpy(bench *b);
void copy_bullets(bench *b);
void copy_bullets_roomy(bench *b);
void copy_bullets_memcpy(bench *b);
void rollback(bench *b);
void crowd_players(bench *b);
void crowd_aiming(bench *b);
void crowd_minions(bench *b);
void crowd_bots(bench *b);
void load_oni(bench *b);
void load_oni_libyaml(bench *b);
void load_generated(bench *b);

#endif
