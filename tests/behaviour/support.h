// What every behaviour test shares: it loads an arena, plays a script and keeps the events to ask questions of.
// The tests see only the public header, and are linked to the shared library.
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include "script.h"

#include <check.h>
#include <stdbool.h>

#define COUNT_OF(rows) (int)(sizeof(rows) / sizeof *(rows))

// What to play. Give `arena` (a bundled one's name) or `yaml`; the rest may be left out.
typedef struct setup {
    const char *arena, *yaml;
    const char *script;      // commands, one a line
    const char *script_file; // or the name of one in examples/arenas/clears
    const char *set[8];      // overrides, "PATH=VALUE"
    uint64_t seed;
    int32_t phase, difficulty, players;
    bool expects_faults; // otherwise a fault event fails the test
} setup;

typedef struct record {
    bf_event event;
    bf_shape shapes[4];
    bf_value values[4];
} record;

typedef struct game {
    bf_encounter *encounter;
    bf_fight *fight;
    input_script *script;
    record *log; // every event so far
    int32_t count, capacity;
    bool expects_faults;
} game;

// Starts a game, which is freed when the test ends. A file that does not load cleanly fails the test.
game *start_game(setup how);
#define START(...) start_game((setup){__VA_ARGS__})

// Runs one tick, even after the fight has ended.
void step(game *g);

// Runs every tick up to and including `tick`, or until the fight ends. Returns `g`.
game *run_to(game *g, int32_t tick);

// Which events are meant. A field that is left out matches anything; actors are named by their script labels.
typedef struct filter {
    bf_event_type type;
    const char *actor, *target, *attack, *name;
    bf_outcome outcome;
    bf_reason reason;
    int32_t from, to; // ticks, both included; a `to` of 0 is no limit
} filter;

int32_t count_events(const game *g, filter wanted);
#define COUNT(g, ...) count_events(g, (filter){.type = __VA_ARGS__})

// The nth match, from 0; it fails the test if there is none. Good until the next step.
const record *nth_record(const game *g, int32_t n, filter wanted);
#define RECORD(g, n, ...) nth_record(g, n, (filter){.type = __VA_ARGS__})
#define EVENT(g, n, ...) (&RECORD(g, n, __VA_ARGS__)->event)

// The ticks of the matches, as text such as "150 302". Good until the next call.
const char *ticks_text(const game *g, filter wanted);
#define TICKS(g, ...) ticks_text(g, (filter){.type = __VA_ARGS__})

// Steps until the next match and returns it; it fails the test if the fight ends or ten minutes pass first.
const bf_event *await_event(game *g, filter wanted);
#define AWAIT(g, ...) await_event(g, (filter){.type = __VA_ARGS__})

// Each of these fails the test if there is no such actor, word or value.
bf_actor actor_named(const game *g, const char *label);
bf_actor_info info_of(const game *g, const char *label);
bf_name name_of(const game *g, const char *word);
double value_of(const game *g, const char *label, const char *variable);
void press(game *g, const char *label, const char *action);
void place(game *g, const char *label, float x, float y, float z);

const char *text_of(const game *g, bf_name name);

// Fails the test unless every start in the log has exactly one end, but for what is open in a fight that still runs.
void assert_starts_have_ends(const game *g);

// The path of a file in the source tree, such as "examples/arenas/oni.yaml". Good until the next call.
const char *source_path(const char *relative);

// Each test file defines this, and adds its tests to `tests`.
void add_tests(TCase *tests);

#endif
