// What the fuzz targets share. None of it needs libFuzzer: libfuzzer.c and plain.c are the two ways to run them.
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include "chaos.h"
#include "net/buffer.h"

#include <stdlib.h>

#define REQUIRE(condition) ((condition) ? (void)0 : give_up(__FILE__, __LINE__, #condition))
_Noreturn void give_up(const char *file, int line, const char *condition);

// An input that is being changed in place.
typedef struct draft {
    uint8_t *bytes;
    size_t size, capacity;
    uint64_t stream; // for draw
} draft;

typedef void seed_keeper(void *user, byte_reader seed);

typedef struct fuzz_target {
    const char *name;
    bool (*run)(byte_reader input); // true if the library took the input, so that more than a refusal was tested
    void (*sow)(seed_keeper *keep, void *user);
    void (*mutate)(draft *d); // knows the format, as libFuzzer's own mutations do not
} fuzz_target;

extern const fuzz_target loader_target, expression_target, snapshot_target, patch_target, replay_target, packed_target,
    network_target, level_target, watch_target, import_target, script_target, scenario_target, merge_target,
    keys_target, terminal_target, art_target;

extern const fuzz_target *const all_targets[]; // ends with NULL

// NULL if there is none of that name.
const fuzz_target *find_target(const char *name);

// --- inputs.c

// An input with several parts has this between them, so that a part can change its size and leave the others whole.
#define SEAM "\n%%\n"

// The bytes up to the next seam, which is passed.
byte_reader take_part(byte_reader *input);

// 0 at the end.
uint8_t take_byte(byte_reader *input);

static inline size_t bytes_left(byte_reader t) {
    return (size_t)(t.end - t.next);
}

static inline byte_reader tap_of(const void *bytes, size_t size) {
    return (byte_reader){bytes, size > 0 ? (const uint8_t *)bytes + size : bytes, false};
}

static inline byte_reader contents(byte_buffer p) {
    return tap_of(p.bytes, p.size);
}

byte_buffer new_buffer(void);
void add_byte(byte_buffer *p, int byte);
void add_bytes(byte_buffer *p, byte_reader bytes);
void add_text(byte_buffer *p, const char *text);

// As Windows saves "Unicode". The text must be ASCII.
void add_utf16(byte_buffer *p, const char *text);

// Gives the buffer to `keep`, and frees it.
void keep_seed(seed_keeper *keep, void *user, byte_buffer *seed);

// A copy in a block of its exact size, so that a sanitizer sees any read past its end. The buffer is freed.
byte_reader exact_copy(byte_buffer *p);
void free_copy(byte_reader copy);

// A new string, which ends at the first zero if the bytes have one.
char *text_copy(byte_reader bytes);

// The same, within an envelope of this kind that has the right size and checksum.
byte_reader sealed(char kind, byte_buffer *body);

// A snapshot of this encounter that has this state.
byte_reader sealed_state(const bf_encounter *encounter, byte_reader state);

// What is within an envelope, from `skipped` bytes on.
byte_reader body_of(byte_reader envelope, size_t skipped);

// Puts `with` in the place of `size` bytes, if there is room. It may be a part of the draft.
void replace(draft *d, size_t at, size_t size, byte_reader with);

// Changes one LEB128 number, or copies one stretch over another.
void mutate_numbers(draft *d);

// --- arenas.c

enum { MOST_ARENAS = 64 };

typedef struct arena {
    const char *path;
    bf_encounter *encounter;
    byte_reader text, packed;
} arena;

// The bundled ones and the tests' own. Any index will do; they last as long as the process.
int arena_count(void);
const arena *arena_at(int index);

// stage.yaml, which is small enough to load for each input.
const arena *the_stage(void);

// A third version of the first two arenas, which lacks one of their actors.
const arena *the_cut_medley(void);

// The caller frees these with free_copy.
byte_reader file_copy(const char *path);
byte_reader packed_copy(const bf_encounter *encounter);
byte_reader snapshot_copy(const bf_fight *fight);

// Adds what the fight's snapshot holds after its file.
void add_state(byte_buffer *p, const bf_fight *fight);

// A fight with room for what chaos does.
bf_fight *new_fight(const bf_encounter *encounter);

// --- promises.c. Each gives up where the library breaks its word.

// Makes every query. Numbers must be finite, and enums in range.
void check_queries(const bf_fight *fight);
void check_view(const bf_observation *view);
void check_events(bf_events events);

// Its snapshot gives another fight the same hash and the same bytes, and the two go on alike for `ticks`.
void check_round_trip(bf_fight *fight, chaos *host, int32_t ticks);

// A refusal has an error and a success has none. The diagnostics are freed.
void check_diagnostics(bool succeeded, bf_diagnostics *problems);

// All of these, for what a load gave. An encounter must also pack and load back, pass through bf_check, and play so
// that every start has one end. It frees both, and says whether there was an encounter.
bool check_load(bf_encounter *encounter, bf_diagnostics *problems, uint64_t seed, int32_t ticks);

// --- invent_text.c

// Changes one word or number of a text, or moves a line.
void mutate_text(draft *d);

// A number as a file would have it, from the ends of the ranges.
const char *awkward_text(uint64_t *stream);

#endif
