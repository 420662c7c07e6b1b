// What the tests of snapshots, reloads and replays share.
#ifndef TESTS_TRAVEL_H
#define TESTS_TRAVEL_H

#include "chaos.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>

// Check writes to a file for every assertion that passes, so this one speaks up only when it fails.
#define REQUIRE(condition, ...) ((condition) ? (void)0 : (void)ck_abort_msg(__VA_ARGS__))

// The bundled arenas, and last one that uses what none of them does.
int arena_count(void);
const char *arena_file(int index);
bf_encounter *load_arena(int index);

// How many times over a test runs its rounds: $BOSSFIGHT_ROUNDS, or 1.
int rounds(void);

// A fight with room for what chaos does.
bf_fight *new_fight(const bf_encounter *encounter, uint64_t seed);

// In a block of their exact size, so that a sanitizer sees any read past the end. The caller frees `data`.
typedef struct bytes {
    uint8_t *data;
    size_t size;
} bytes;

bytes copy_of(const uint8_t *data, size_t size);
bytes snapshot_of(const bf_fight *fight);
bytes replay_of(const bf_recorder *recorder);

// Gives the bytes the size and the checksum that docs/bytes.md asks for.
void seal(bytes b);

// What has started and not ended.
typedef struct open_things {
    bf_event items[1024];
    int32_t count;
    int32_t reloaded; // how many ends gave that reason
} open_things;

// The first fails the test at a start or an end too many, and the second if the fight no longer shows what is open.
void pair_events(open_things *open, bf_events events);
void require_shown(const open_things *open, const bf_fight *fight);

// Both, as a watcher for chaos.
void watch_pairs(void *user, const bf_fight *fight);

enum { LONGEST_EDIT = 256 };

// An override: it walks down the file at random, and deletes what it comes to or changes its number. The result need
// not load.
void invent_edit(const bf_encounter *encounter, uint64_t *stream, char edit[LONGEST_EDIT]);

// An allocator that fails once, after `left` allocations.
typedef struct ration {
    int32_t left, live;
    bool failed;
} ration;

bf_allocator rationed(ration *r);

#endif
