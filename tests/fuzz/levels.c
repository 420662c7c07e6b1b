// A game's own level, as it hands it over. An input is a byte that gives the columns, then the letters, the cells, and
// polygons: for each, a byte that gives its corners, and two for each corner.
#include "fuzz.h"

#include "base/fixed.h"

enum { CAVERN = 2, MOST_COLUMNS = 40, MOST_CORNERS = 9, MOST_POLYGONS = 12, LONGEST_TEXT = 1 << 16, TICKS = 12 };

static void write_polygons(byte_reader input, char *text) {
    float points[MOST_POLYGONS * MOST_CORNERS * 2], *next = points;
    int32_t corners[MOST_POLYGONS], count = 0;
    for (; bytes_left(input) > 0 && count < MOST_POLYGONS; count++) {
        corners[count] = 2 + take_byte(&input) % (MOST_CORNERS - 1);
        for (int32_t i = 0; i < 2 * corners[count]; i++)
            *next++ = (float)take_byte(&input) * 0.75F - (i % 2 == 0 ? 96.0F : 0.0F);
    }
    int32_t length = bf_override_polygons(points, corners, count, text, LONGEST_TEXT);
    REQUIRE(length > 0 && (size_t)length == strlen(text));
}

static uint64_t fingerprint_or_zero(const bf_encounter *encounter) {
    bf_encounter_info info = {0};
    bf_encounter_get(encounter, &info);
    return info.fingerprint;
}

// The two ways to give tiles must agree.
static bool run(byte_reader input) {
    static char solids[LONGEST_TEXT], tiles[LONGEST_TEXT];
    uint64_t seed = hash_bytes(input.next, bytes_left(input));
    int32_t columns = 1 + take_byte(&input) % MOST_COLUMNS;
    char *letters = text_copy(take_part(&input));
    byte_reader cells = take_part(&input), cavern = arena_at(CAVERN)->packed;
    int32_t rows = (int32_t)bytes_left(cells) / columns;
    write_polygons(take_part(&input), solids);
    int32_t length = bf_override_tiles(cells.next, columns, rows, letters, tiles, LONGEST_TEXT);

    bf_diagnostics problems;
    bf_encounter *copy =
        bf_encounter_with_tiles(arena_at(CAVERN)->encounter, cells.next, columns, rows, letters, &problems);
    uint64_t fingerprint = fingerprint_or_zero(copy);
    check_diagnostics(copy, &problems);
    bf_encounter_free(copy);
    free(letters);
    REQUIRE(length >= 0 || fingerprint == 0);
    if (length < 0 || length >= LONGEST_TEXT)
        return false;

    bf_load_options options = bf_load_defaults();
    options.overrides = (const char *const[]){tiles, solids};
    options.override_count = 1;
    bf_encounter *overridden = bf_encounter_load_memory(cavern.next, bytes_left(cavern), NULL, &options, NULL);
    REQUIRE(fingerprint_or_zero(overridden) == fingerprint);
    bf_encounter_free(overridden);
    options.override_count = 2;
    return check_load(bf_encounter_load_memory(cavern.next, bytes_left(cavern), NULL, &options, &problems), &problems,
                      seed, TICKS);
}

static void sow(seed_keeper *keep, void *user) {
    enum { SEEDS = 12, COLUMNS = 24, ROWS = 8 };
    static const char letters[] = ".#=/\\~D";
    static const uint8_t shapes[] = {0, 10, 90, 60, 100, 3, 100, 20, 140, 20, 120, 30, 140, 60, 100, 60};
    uint64_t stream = 0;
    for (int i = 0; i < SEEDS; i++) {
        byte_buffer seed = new_buffer();
        add_byte(&seed, COLUMNS - 1);
        add_text(&seed, letters);
        add_text(&seed, SEAM);
        for (int cell = 0; cell < COLUMNS * ROWS; cell++) {
            bool is_filled = cell >= COLUMNS * (ROWS - 1) || draw(&stream, SEEDS * 4) < i;
            add_byte(&seed, is_filled ? 1 + draw(&stream, COUNT_OF(letters) - 2) : 0);
        }
        add_text(&seed, SEAM);
        add_bytes(&seed, tap_of(shapes, i % 2 == 0 ? sizeof shapes : 0));
        keep_seed(keep, user, &seed);
    }
}

static void mutate(draft *d) {
    size_t at = (size_t)draw(&d->stream, (int32_t)d->size);
    d->bytes[at] = (uint8_t)draw(&d->stream, d->bytes[at] < 8 ? 8 : 256);
}

const fuzz_target level_target = {"level", run, sow, mutate};
