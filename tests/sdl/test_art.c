// Sprite sheets and sounds, which the tests make for themselves.
#include "files.h"
#include "sound.h"
#include "viewing.h"

#include <SDL_image.h>
#include <zlib.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { SIDE = 8, FRAMES = 6, FRONT = 0xffffff, SAMPLES = 2205 };

static const rgb COLORS[FRAMES] = {0xff00ff, 0x00ff00, 0xffff00, 0x0000ff, 0x00ffff, 0xff0000};
static const char *const MADE[] = {"game/art/sheet.png",
                                   "game/art/beep.wav",
                                   "game/art/bad.png",
                                   "game/art/huge.png",
                                   "game/art/huge.svg",
                                   "game/art/late.png",
                                   "game/art/overfull.png",
                                   "game/art/cut.png",
                                   "game/art/noted.png",
                                   "game/art/hero.yaml",
                                   "game/fight.yaml",
                                   "outside.png",
                                   "game/art",
                                   "game",
                                   ""};

static char folder[] = "/tmp/bossfight-art-XXXXXX";

static struct phrase in_folder(const char *name) {
    return phrase_format("%s/%s", folder, name);
}

static void write_text(const char *name, const char *text) {
    assert_true(file_replace(in_folder(name).text, text, strlen(text)));
}

// Three frames to a row. Each has a colour of its own, a white front, and a clear top.
static void write_sheet(const char *name, int first_color) {
    SDL_Surface *sheet = SDL_CreateRGBSurfaceWithFormat(0, 3 * SIDE, 2 * SIDE, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int i = 0; i < FRAMES; i++) {
        SDL_Rect body = {i % 3 * SIDE, i / 3 * SIDE + 2, SIDE, SIDE - 2};
        SDL_FillRect(sheet, &body, 0xff000000 | COLORS[(first_color + i) % FRAMES]);
        SDL_FillRect(sheet, &(SDL_Rect){body.x + SIDE - 2, body.y, 2, body.h}, 0xff000000 | FRONT);
    }
    assert_int_equal(IMG_SavePNG(sheet, in_folder(name).text), 0);
    SDL_FreeSurface(sheet);
}

static void write_chunk(SDL_RWops *file, const char *type, const void *data, size_t size) {
    SDL_WriteBE32(file, (Uint32)size);
    SDL_RWwrite(file, type, 4, 1);
    SDL_RWwrite(file, data, 1, size);
    SDL_WriteBE32(file, (Uint32)crc32(crc32(0, (const Bytef *)type, 4), data, (uInt)size));
}

// A grey square, whose pixels take SIDE * (SIDE + 1) bytes. `extra` is the type of one more chunk, or NULL.
static void write_square(const char *name, size_t unpacked, size_t cut_off, const char *extra) {
    static const Bytef zeros[1 << 16];
    Bytef packed[256];
    uLongf size = sizeof packed;
    assert_int_equal(compress(packed, &size, zeros, unpacked), Z_OK);
    SDL_RWops *file = SDL_RWFromFile(in_folder(name).text, "wb");
    SDL_RWwrite(file, "\x89PNG\r\n\x1a\n", 8, 1);
    write_chunk(file, "IHDR", (Uint8[13]){[3] = SIDE, [7] = SIDE, 8}, 13);
    if (extra)
        write_chunk(file, extra, "note", 4);
    write_chunk(file, "IDAT", packed, 3);
    write_chunk(file, "IDAT", packed + 3, size - 3 - cut_off);
    write_chunk(file, "IEND", "", 0);
    assert_int_equal(SDL_RWclose(file), 0);
}

// A tenth of a second at half of full scale, in stereo at 22,050 Hz.
static void write_wave(const char *name) {
    const Uint32 format[] = {16, 1 | 2 << 16, 22050, 4 * 22050, 4 | 16 << 16};
    SDL_RWops *file = SDL_RWFromFile(in_folder(name).text, "wb");
    SDL_RWwrite(file, "RIFF", 4, 1);
    SDL_WriteLE32(file, 36 + 4 * SAMPLES);
    SDL_RWwrite(file, "WAVEfmt ", 8, 1);
    for (size_t i = 0; i < COUNT_OF(format); i++)
        SDL_WriteLE32(file, format[i]);
    SDL_RWwrite(file, "data", 4, 1);
    SDL_WriteLE32(file, 4 * SAMPLES);
    for (int i = 0; i < 2 * SAMPLES; i++)
        SDL_WriteLE16(file, 1 << 14);
    assert_int_equal(SDL_RWclose(file), 0);
}

static int make_files(void **state) {
    (void)state;
    assert_non_null(mkdtemp(folder));
    assert_int_equal(mkdir(in_folder("game").text, 0700) + mkdir(in_folder("game/art").text, 0700), 0);
    write_sheet("game/art/sheet.png", 0);
    write_sheet("outside.png", 0);
    write_wave("game/art/beep.wav");
    write_square("game/art/overfull.png", 1 << 16, 0, NULL);
    write_square("game/art/cut.png", (size_t)SIDE * (SIDE + 1), 5, NULL);
    write_square("game/art/noted.png", (size_t)SIDE * (SIDE + 1), 0, "CgBI");
    static const char bad[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1 and then nothing";
    static const char huge[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\x20\1";
    // Some of SDL_image's decoders pass over this chunk, and would find the size after it.
    static const char late[] = "\x89PNG\r\n\x1a\n\0\0\0\0CgBI\0\0\0\0\0\0\0\rIHDR\0\0\x4e\x20\0\0\x4e\x20";
    assert_true(file_replace(in_folder("game/art/bad.png").text, bad, sizeof bad));
    assert_true(file_replace(in_folder("game/art/huge.png").text, huge, sizeof huge));
    assert_true(file_replace(in_folder("game/art/late.png").text, late, sizeof late));
    write_text("game/art/huge.svg", "<svg width='9000' height='9000'></svg>");
    write_text("game/art/hero.yaml",
               "bossfight: 1\n"
               "actors:\n"
               "  player:\n"
               "    meta:\n"
               "      sprite:\n"
               "        sheet: sheet.png\n"
               "        frame: [8, 8]\n"
               "        animations: {idle: 0, walk: [1], slash: {startup: 2..3, active: 4, recovery: 5}}\n");
    write_text("game/fight.yaml",
               "bossfight: 1\n"
               "include: [std/platformer, art/hero.yaml]\n"
               "attacks:\n"
               "  slash: {startup: 20, active: 10, recovery: 10, meta: {sound: art/beep.wav}}\n"
               "actors:\n"
               "  player: {extends: gunner, at: [0, 0], facing: 90, actions: {slash: {do: slash}}}\n");
    return 0;
}

static int remove_files(void **state) {
    (void)state;
    int failed = 0;
    for (size_t i = 0; i < COUNT_OF(MADE); i++)
        failed |= remove(in_folder(MADE[i]).text);
    return failed;
}

static struct app *show_fight(struct sitting *sitting, const char *override) {
    return show(sitting, in_folder("game/fight.yaml").text, override);
}

// -1 if the player is no sprite.
static int frame_at(struct app *app, int tick) {
    watch_until(app, tick);
    for (int i = 0; i < FRAMES; i++)
        if (count_near(app, box_of(app, &app->session->scene.player), COLORS[i], 0) > 40)
            return i;
    return -1;
}

static bool front_is_to_the_right(const struct app *app) {
    struct box half = box_inset(box_of(app, &app->session->scene.player), -4);
    half.x += half.width / 2;
    return count_near(app, half, FRONT, 0) > 10;
}

TEST(a_sprite_follows_the_frame_data_and_turns_round) {
    struct sitting fight;
    struct app *app = show_fight(&fight, NULL);
    assert_null(app->screen.errors);
    assert_int_equal(frame_at(app, 10), 0);
    assert_true(front_is_to_the_right(app));
    struct box top = box_of(app, &app->session->scene.player);
    top.height /= 5;
    assert_int_equal(count_near(app, top, RGB_BLACK, 8) + count_near(app, top, COLORS[0], 8), 0);
    press(app->session, "slash");
    for (int stage = 0; stage < 4; stage++)
        assert_int_equal(frame_at(app, 15 + 10 * stage), 2 + stage);
    session_send(app->session, (struct command){.kind = COMMAND_MOVE, .x = -1});
    assert_int_equal(frame_at(app, 60), 1);
    assert_false(front_is_to_the_right(app));
    close_app(app, &fight);
}

TEST(projectiles_props_and_backdrops_take_pictures_too) {
    static const char *const overrides[] = {"projectiles.pellet.meta.sprite={sheet: art/sheet.png, height: 20}",
                                            "meta.props=[{sprite: 'art\\sheet.png', at: [50, 0]}]",
                                            "meta.stage.image=art/sheet.png", NULL};
    for (size_t i = 0; i < COUNT_OF(overrides); i++) {
        struct sitting fight;
        struct app *app = show_fight(&fight, overrides[i]);
        press(app->session, "shoot");
        watch_until(app, 10);
        assert_int_equal(count_near(app, (struct box){0, 0, 320, 180}, COLORS[4], 0) > 10, overrides[i] != NULL);
        close_app(app, &fight);
    }
}

TEST(a_retry_reads_a_saved_picture) {
    struct sitting fight;
    struct app *app = show_fight(&fight, NULL);
    write_sheet("game/art/sheet.png", 3);
    session_order(app->session, (struct order){.kind = ORDER_RETRY});
    int shown = frame_at(app, 1);
    write_sheet("game/art/sheet.png", 0);
    assert_int_equal(shown, 3);
    close_app(app, &fight);
}

TEST(a_file_that_cannot_be_used_is_named_and_a_shape_stands_in) {
    static const char *const cases[][2] = {
        {"sheet=art/absent.png", "cannot use 'art/absent.png': there is no such file"},
        {"sheet=art/bad.png", "it is damaged"},
        {"sheet=art/huge.svg", "it is not a PNG file"},
        {"sheet=art/late.png", "it is not a PNG file"},
        {"sheet=art/huge.png", "a side can be at most 8192 pixels"},
        {"sheet=art/overfull.png", "more pixels than its size"},
        {"sheet=art/cut.png", "its pixels cannot be unpacked"},
        {"sheet=art", "cannot use 'art'"},
        {"sheet=../outside.png", "it is outside the arena's folder"},
        {"sheet=null", "a sprite needs `sheet`"},
        {"frame=[8, 0]",
         "hero.yaml:6:16: warning: cannot use 'sheet.png': `frame` must be a width and a height within its 24x16"},
        {"frame=[25, 8]", "`frame` must be"},
        {"animations.idle=2..6", "`animations.idle` has frame 6, but the last is 5"},
        {"animations.idle=9..2", "`animations.idle` has frame 9, but"},
        {"animations.idle=[0, 7, 1]", "`animations.idle` has frame 7, but"},
        {"animations.slash.active=1-2", "`animations.slash.active` must be a frame's number"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct sitting fight;
        struct phrase override = phrase_format("actors.player.meta.sprite.%s", cases[i][0]);
        struct app *app = show_fight(&fight, override.text);
        if (!app->screen.errors || !strstr(app->screen.errors, cases[i][1]))
            fail_msg("%s gave: %s", cases[i][0], app->screen.errors);
        app->screen.errors = NULL;
        assert_int_equal(frame_at(app, 1), -1);
        assert_true(count_near(app, box_of(app, &app->session->scene.player), RGB_FRIEND, 10) > 5);
        close_app(app, &fight);
    }
}

// This chunk would have one decoder unpack the pixels in another way than they were measured.
TEST(the_decoder_gets_only_the_chunks_that_make_the_picture) {
    struct sitting fight;
    struct app *app = show_fight(&fight, "actors.player.meta.sprite=art/noted.png");
    assert_null(app->screen.errors);
    close_app(app, &fight);
}

static const struct recording *sound_of_slash(struct app *app) {
    press(app->session, "slash");
    step_to(app->session, 2);
    const struct recording *found = NULL;
    for (const struct entry *entry = app_next_entry(app); entry && !found; entry = app_next_entry(app))
        found = recording_of(&app->art, &app->session->scene, entry);
    return found;
}

TEST(a_sound_plays_at_its_own_length_and_outlasts_its_arena) {
    static float heard[3 * SAMPLES];
    struct sitting fight;
    struct app *app = show_fight(&fight, NULL);
    const struct recording *sound = sound_of_slash(app);
    assert_non_null(sound);
    struct mixer mixer = {0};
    mixer_play_recording(&mixer, sound);
    close_app(app, &fight);
    mixer_render(&mixer, heard, 3 * SAMPLES);
    assert_true(fabsf(heard[2 * SAMPLES - 200] - 0.4F) < 0.02F);
    assert_true(fabsf(heard[2 * SAMPLES + 200]) < 0.001F);
    mixer_free(&mixer);

    app = show_fight(&fight, "attacks.slash.meta.sound=art/sheet.png");
    assert_non_null(strstr(app->screen.errors, "is not a WAV file"));
    assert_null(sound_of_slash(app));
    close_app(app, &fight);
}

TEST(a_long_sound_outlasts_many_short_ones) {
    static float level[3 * MOST_VOICES + 1];
    for (size_t i = 0; i < COUNT_OF(level); i++)
        level[i] = 0.5F;
    struct mixer mixer = {0};
    mixer_play_recording(&mixer, &(struct recording){level, COUNT_OF(level)});
    for (size_t i = 0; i < COUNT_OF(level); i++) {
        float heard = 0;
        mixer_play_recording(&mixer, &(struct recording){(float[]){0.25F}, 1});
        mixer_render(&mixer, &heard, 1);
        assert_true(fabsf(heard - 0.6F) < 0.001F);
    }
    mixer_free(&mixer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sprite_follows_the_frame_data_and_turns_round),
        cmocka_unit_test(projectiles_props_and_backdrops_take_pictures_too),
        cmocka_unit_test(a_retry_reads_a_saved_picture),
        cmocka_unit_test(a_file_that_cannot_be_used_is_named_and_a_shape_stands_in),
        cmocka_unit_test(the_decoder_gets_only_the_chunks_that_make_the_picture),
        cmocka_unit_test(a_sound_plays_at_its_own_length_and_outlasts_its_arena),
        cmocka_unit_test(a_long_sound_outlasts_many_short_ones),
    };
    return cmocka_run_group_tests(tests, make_files, remove_files);
}
