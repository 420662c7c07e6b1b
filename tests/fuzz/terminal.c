// An input is a byte that picks what the terminal can show, the keys, a seam and an arena, which `bossfight play`
// draws. Among the keys, a byte from 128 up picks a size and draws the screen, and '_' waits for a while.
#include "fuzz.h"

#include "draw.h"
#include "palette.h"
#include "play/local.h"
#include "system.h"

#include <locale.h>

enum { MOST_KEYS = 32, MOST_PICTURES = 3, FIRST_SIZE = 128, WAIT = 8 };

static void check_row(const struct canvas *canvas, const struct cell *row) {
    for (int x = 0; x < canvas->width;) {
        uint32_t glyph = row[x].glyph;
        int width = system_glyph_width(glyph);
        REQUIRE(glyph >= ' ' && (canvas->unicode || glyph <= '~') && width > 0 && x + width <= canvas->width);
        REQUIRE(width == 1 || row[x + 1].glyph == 0);
        REQUIRE((unsigned)palette_of_256(row[x].style.ink) < 256 && (unsigned)palette_of_256(row[x].style.paper) < 256);
        x += width;
    }
}

static void draw_at_size(struct canvas *canvas, struct raster *raster, struct game *game, int choice) {
    static const int sizes[][2] = {{40, 14}, {41, 15}, {1, 1}, {39, 14}, {40, 13}, {2, 90}, {LINE_CAPACITY + 3, 14},
                                   {43, 41}};
    const int *size = sizes[(size_t)choice % COUNT_OF(sizes)];
    REQUIRE(canvas_reset(canvas, size[0], size[1]) && draw_game(canvas, raster, game));
    for (int y = 0; y < canvas->height; y++)
        check_row(canvas, &canvas->cells[(ptrdiff_t)y * canvas->width]);
}

static void play(struct session *session, uint8_t abilities, byte_reader keys) {
    struct canvas canvas = {.unicode = abilities & 1, .shaded = abilities & 2};
    struct raster raster = {0};
    struct keyboard keyboard = {0};
    struct game game;
    game_init(&game, session);
    for (int i = 0, tick = 0, pictures = 0; i < MOST_KEYS && pictures < MOST_PICTURES && bytes_left(keys) > 0; i++) {
        uint8_t byte = take_byte(&keys);
        struct input input;
        if (byte >= FIRST_SIZE) {
            draw_at_size(&canvas, &raster, &game, byte - FIRST_SIZE);
            pictures++;
        } else if (keyboard_feed(&keyboard, byte, &input) && input.kind <= INPUT_RELEASE) {
            game_take(&game, input);
        }
        for (int left = byte == '_' ? WAIT : 1; left > 0; left--)
            game_advance(&game, (double)tick++ / session->scene.info.tick_rate);
    }
    raster_free(&raster);
    canvas_free(&canvas);
}

static bf_encounter *load(byte_reader yaml) {
    return bf_encounter_load_memory(yaml.next, bytes_left(yaml), "terminal.yaml", NULL, NULL);
}

static bool run(byte_reader input) {
    REQUIRE(setlocale(LC_CTYPE, "C.UTF-8") || setlocale(LC_CTYPE, "en_US.UTF-8"));
    uint8_t abilities = take_byte(&input);
    byte_reader keys = take_part(&input);
    bf_encounter *encounter = load(input);
    struct phrase problem;
    bool plays = false;
    if (encounter) {
        struct local_options options = local_defaults(encounter, NULL);
        struct session *session = session_create(local_open(&options, &problem));
        plays = session != NULL;
        if (plays)
            play(session, abilities, keys);
        session_free(session);
    }
    bf_encounter_free(encounter);
    return plays;
}

static const char *const KEY_SCRIPTS[] = {"\x80xdddd\x81",       "xh\tjddd.\x80",    "t\x80sss\x81?\x86?q\x82",
                                          "xk..\x87r\x80q\x81",  "xa.....,\x83\x80", "xj_j_j_______\x81",
                                          "xa\033[C________\x80"};
static const char *const ARENAS[] = {
    "{size: [224, 192], view: top, solids: [{from: [-90, -20], to: [-70, 20], height: 9, ramp: 90}]}",
    "{view: side, tiles: {size: 32, rows: ['#.==..', '#....|', '#..../', '####.#'], legend: {'|': {kind: region}}}}",
    "{radius: 90}", "{size: [224, 192], view: side, solids: [{from: [-99, 0], to: [99, 32]}]}"};

enum { SEEDS = COUNT_OF(KEY_SCRIPTS) * COUNT_OF(ARENAS) };

static byte_buffer seed_at(size_t index) {
    byte_reader text = file_copy(SOURCE_ROOT "/tests/fuzz/terminal.yaml");
    byte_buffer seed = new_buffer();
    add_byte(&seed, (int)(3 - index / 5 % 4));
    add_text(&seed, KEY_SCRIPTS[index % COUNT_OF(KEY_SCRIPTS)]);
    add_text(&seed, SEAM);
    add_bytes(&seed, text);
    add_text(&seed, "arena: ");
    add_text(&seed, ARENAS[index % COUNT_OF(ARENAS)]);
    free_copy(text);
    return seed;
}

static void sow(seed_keeper *keep, void *user) {
    for (size_t i = 0; i < SEEDS; i++) {
        byte_buffer seed = seed_at(i);
        keep_seed(keep, user, &seed);
    }
}

// Puts something that is hard to draw at the start or the end of a quoted text.
static void add_awkward_letters(draft *d) {
    static const char *const letters[] = {"\\e[2J",      "\\x9b",   "\\x7f",   "\\n\\n",  "\\t",
                                          "\\u0301",     "\\u200b", "\\u202e", "\\u9b3c", "\\U0001f479",
                                          "\\U0010ffff", "{cut}",   "{",       "%s%n",    "   "};
    size_t from = (size_t)draw(&d->stream, (int32_t)d->size);
    const uint8_t *quote = memchr(d->bytes + from, '"', d->size - from);
    if (!quote)
        return;
    byte_buffer with = new_buffer();
    const char *letter = letters[draw(&d->stream, COUNT_OF(letters))];
    for (int32_t count = draw(&d->stream, 2) ? 1 : draw(&d->stream, 150); count > 0; count--)
        add_text(&with, letter);
    replace(d, (size_t)(quote - d->bytes) + (quote > d->bytes && quote[-1] == ' '), 0, contents(with));
    bfi_buffer_free(&with);
}

// The loader has a target of its own, so an input that the loader refuses starts again from a seed.
static void mutate(draft *d) {
    byte_reader yaml = tap_of(d->bytes, d->size);
    size_t script = bytes_left(take_part(&yaml));
    bf_encounter *encounter = load(yaml);
    int32_t how = draw(&d->stream, 4);
    if (!encounter) {
        byte_buffer seed = seed_at((size_t)draw(&d->stream, SEEDS));
        replace(d, 0, d->size, contents(seed));
        bfi_buffer_free(&seed);
    }
    if (encounter && how == 0 && script > 0)
        d->bytes[draw(&d->stream, (int32_t)script)] = (uint8_t)draw(&d->stream, 256);
    else if (how == 1)
        add_awkward_letters(d);
    else
        mutate_text(d);
    bf_encounter_free(encounter);
}

const fuzz_target terminal_target = {"terminal", run, sow, mutate};
