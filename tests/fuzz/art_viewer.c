#include "art_viewer.h"

#define SDL_MAIN_HANDLED
#include "input.h"
#include "play/local.h"
#include "sound.h"

#include <SDL_image.h>

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { TICKS = 12, TICKS_A_PICTURE = 4, SAMPLES = 64 };

static const char *const file_names[] = {"sheet.png", "beep.wav"};
static char folder[sizeof(struct phrase) - 16];

static struct phrase in_folder(const char *name) {
    return phrase_format("%s/%s", folder, name);
}

static void remove_folder(void) {
    for (size_t i = 0; i < COUNT_OF(file_names); i++)
        remove(in_folder(file_names[i]).text);
    rmdir(folder);
}

static bool make_folder(void) {
    const char *parent = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/bossfight-fuzz-XXXXXX", parent && *parent ? parent : P_tmpdir);
    SDL_Surface *sheet = heap_require(SDL_CreateRGBSurfaceWithFormat(0, 24, 16, 32, SDL_PIXELFORMAT_ARGB8888));
    SDL_FillRect(sheet, NULL, 0x80ff00ff);
    bool made = mkdtemp(folder) && atexit(remove_folder) == 0 && IMG_SavePNG(sheet, in_folder("sheet.png").text) == 0;
    SDL_FreeSurface(sheet);
    return made;
}

// SDL parses the file, so only what sizes our own buffers varies: the rate, the channels and the depth.
static bool write_wave(uint8_t format) {
    static const Uint32 rates[] = {22050, SAMPLE_RATE, 8000, 192000, 96000, 100, 1, INT32_MAX};
    static const Uint32 channel_counts[] = {1, 2, 3, 4, 6, 8, 9, 0};
    Uint32 rate = rates[format % 8], channels = channel_counts[format / 8 % 8], depth = 1U + format / 64U;
    Uint32 block = channels * depth, size = SAMPLES * block;
    const Uint32 fields[] = {16, 1 | channels << 16, rate, rate * block, block | 8 * depth << 16};
    SDL_RWops *file = heap_require(SDL_RWFromFile(in_folder("beep.wav").text, "wb"));
    SDL_RWwrite(file, "RIFF", 4, 1);
    SDL_WriteLE32(file, 36 + size);
    SDL_RWwrite(file, "WAVEfmt ", 8, 1);
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        SDL_WriteLE32(file, fields[i]);
    SDL_RWwrite(file, "data", 4, 1);
    SDL_WriteLE32(file, size);
    for (Uint32 i = 0; i < size; i++)
        SDL_WriteU8(file, (Uint8)(37 * i));
    return SDL_RWclose(file) == 0;
}

static bool sounds_in_range(struct app *app) {
    struct mixer mixer = {0};
    for (const struct entry *entry = app_next_entry(app); entry; entry = app_next_entry(app)) {
        const struct recording *recording = recording_of(&app->art, &app->session->scene, entry);
        if (recording)
            mixer_play_recording(&mixer, recording);
        else
            mixer_play(&mixer, tone_of(&app->session->scene, entry));
    }
    float samples[SAMPLES];
    mixer_render(&mixer, samples, SAMPLES);
    mixer_free(&mixer);
    bool in_range = true;
    for (int i = 0; i < SAMPLES; i++)
        in_range = in_range && fabsf(samples[i]) <= 1;
    return in_range;
}

static bool warnings_are_located(const char *warnings) {
    for (const char *line = warnings; line && *line; line += strcspn(line, "\n") + 1)
        if (!strstr(phrase_format("%.*s", (int)strcspn(line, "\n"), line).text, ": warning: "))
            return false;
    return true;
}

static const char *play(struct app *app) {
    app->screen.started = true;
    for (int tick = 1; tick <= TICKS; tick++) {
        session_step(app->session);
        app_advance(app, app->now + 1.0 / 60);
        if (tick % TICKS_A_PICTURE == 0)
            app_draw(app);
        if (!sounds_in_range(app))
            return "each sample is from -1 to 1";
    }
    return warnings_are_located(app->art.warnings) ? NULL : "each line of the warnings is one warning";
}

bool view_arena(const void *yaml, size_t size, uint8_t sound_format, const char **failure) {
    static const struct settings settings = {.program = "fuzz", .width = 160, .height = 160};
    if (!(*folder || make_folder()) || !write_wave(sound_format)) {
        *failure = "the temporary folder can be written";
        return false;
    }
    struct phrase path = in_folder("arena.yaml"), problem;
    bf_encounter *encounter = bf_encounter_load_memory(yaml, size, path.text, NULL, NULL);
    struct local_options options = local_defaults(encounter, path.text);
    struct source *source = encounter ? local_open(&options, &problem) : NULL;
    if (source) {
        struct app *app = heap_require(app_create(&settings));
        app_show(app, session_create(source));
        *failure = play(app);
        app_free(app);
    }
    bf_encounter_free(encounter);
    return source != NULL;
}
