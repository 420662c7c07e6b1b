#include "art.h"

#include "files.h"
#include "plain_png.h"
#include "play/assets.h"
#include "sheet.h"

#include <SDL_image.h>

#include <stdlib.h>
#include <string.h>

enum { LONGEST_SOUND = 30 };
enum art_kind { ART_SPRITE, ART_IMAGE, ART_SOUND };

struct art_file {
    char *path;
    bool is_sound;
    struct image image;
    struct recording recording;
    struct phrase problem; // "" if it was read
};

struct art_use {
    struct phrase key;
    size_t file;
};

// A star stands for every entry of a list or a mapping.
static const struct {
    const char *keys;
    enum art_kind kind;
} PLACES[] = {
    {"actors.*.meta.sprite", ART_SPRITE},
    {"actors.*.phases.*.meta.sprite", ART_SPRITE},
    {"projectiles.*.meta.sprite", ART_SPRITE},
    {"meta.props.*.sprite", ART_SPRITE},
    {"meta.stage.image", ART_IMAGE},
    {"meta.sections.*.stage.image", ART_IMAGE},
    {"attacks.*.meta.sound", ART_SOUND},
    {"projectiles.*.meta.sound", ART_SOUND},
    {"signals.*.meta.sound", ART_SOUND},
    {"meta.cues.*.sound", ART_SOUND},
    {"meta.sounds.*", ART_SOUND},
};

static struct phrase decode_image(struct image *image, void *bytes, size_t size) {
    struct phrase problem = plain_png_make(bytes, &size);
    if (*problem.text)
        return problem;
    SDL_RWops *stream = SDL_RWFromConstMem(bytes, (int)size);
    SDL_Surface *read = IMG_LoadPNG_RW(stream);
    SDL_FreeRW(stream);
    SDL_Surface *plain = read ? SDL_ConvertSurfaceFormat(read, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    if (plain) {
        *image = (struct image){plain->w, plain->h, heap_array((size_t)plain->w * (size_t)plain->h, sizeof(uint32_t))};
        SDL_PremultiplyAlpha(plain->w, plain->h, SDL_PIXELFORMAT_ARGB8888, plain->pixels, plain->pitch,
                             SDL_PIXELFORMAT_ARGB8888, image->pixels, plain->w * (int)sizeof(uint32_t));
    } else {
        problem = phrase_format("it is damaged (%s)", IMG_GetError());
    }
    SDL_FreeSurface(plain);
    SDL_FreeSurface(read);
    return problem;
}

// SDL_AudioStream would drop the end of the sound.
static bool convert_sound(struct recording *recording, const SDL_AudioSpec *spec, const Uint8 *bytes, Uint32 size) {
    SDL_AudioCVT plan;
    if (SDL_BuildAudioCVT(&plan, spec->format, spec->channels, spec->freq, AUDIO_F32SYS, 1, SAMPLE_RATE) < 0)
        return false;
    recording->samples = heap_array(size, (size_t)plan.len_mult);
    plan.buf = memcpy(recording->samples, bytes, size);
    plan.len = (int)size;
    if (SDL_ConvertAudio(&plan) != 0)
        return false;
    recording->count = plan.len_cvt / (int)sizeof(float);
    return true;
}

static struct phrase decode_sound(struct recording *recording, const void *file, size_t file_size) {
    SDL_AudioSpec spec;
    Uint8 *samples = NULL;
    Uint32 size = 0;
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(file, (int)file_size), 1, &spec, &samples, &size))
        return phrase_format("it is damaged, or is not a WAV file (%s)", SDL_GetError());
    struct phrase problem = {""};
    if (size == 0)
        problem = phrase_format("it has no samples");
    else if (8.0 * size / SDL_AUDIO_BITSIZE(spec.format) / spec.channels / spec.freq > LONGEST_SOUND)
        problem = phrase_format("a sound can last at most %d seconds", LONGEST_SOUND);
    else if (!convert_sound(recording, &spec, samples, size))
        problem = phrase_format("its format cannot be played (%s)", SDL_GetError());
    SDL_FreeWAV(samples);
    return problem;
}

static void read_file(struct art_file *file) {
    size_t size = 0;
    void *bytes = file_read(file->path, &size);
    if (size == 0)
        file->problem = phrase_format("%s", bytes ? "it is empty" : file_read_problem());
    else if (file->is_sound)
        file->problem = decode_sound(&file->recording, bytes, size);
    else
        file->problem = decode_image(&file->image, bytes, size);
    free(bytes);
}

// Takes over the path. Many actors may share one sheet, which is read once.
static size_t file_at(struct art *art, char *path, bool is_sound) {
    for (size_t i = 0; i < art->file_count; i++) {
        if (art->files[i].is_sound == is_sound && strcmp(art->files[i].path, path) == 0) {
            free(path);
            return i;
        }
    }
    art->files = heap_grow(art->files, art->file_count, sizeof *art->files);
    art->files[art->file_count] = (struct art_file){.path = path, .is_sound = is_sound};
    read_file(&art->files[art->file_count]);
    return art->file_count++;
}

// Actors that extend one another would all say the same.
static void warn(struct art *art, struct phrase warning) {
    if (!art->warnings || !strstr(art->warnings, warning.text))
        heap_append(&art->warnings, "%s\n", warning.text);
}

static void load_key(struct art *art, const struct source_state *source_state, const char *key, enum art_kind kind) {
    const bf_encounter *encounter = source_state->encounter;
    bool has_parts = kind == ART_SPRITE && bf_encounter_count(encounter, key) > 0;
    struct phrase named = phrase_format("%s%s", key, has_parts ? ".sheet" : "");
    const char *name = look_text(encounter, named.text);
    if (!*name) {
        if (bf_encounter_count(encounter, key) > 0)
            warn(art, asset_warning(encounter, key,
                                    has_parts ? "a sprite needs `sheet`, the name of its picture"
                                              : "expected the name of a file"));
        return;
    }
    struct phrase problem;
    char *path = asset_locate(source_state, named.text, &problem);
    if (path) {
        struct art_use use = {phrase_format("%s", key), file_at(art, path, kind == ART_SOUND)};
        problem = art->files[use.file].problem;
        if (!*problem.text && kind == ART_SPRITE)
            problem = sheet_problem(encounter, key, &art->files[use.file].image);
        art->uses = heap_grow(art->uses, art->use_count, sizeof *art->uses);
        art->uses[art->use_count] = use;
        art->use_count += !*problem.text;
    }
    if (*problem.text)
        warn(art,
             asset_warning(encounter, named.text, phrase_format("cannot use '%.80s': %s", name, problem.text).text));
}

static void load_keys(struct art *art, const struct source_state *source_state, const char *start, const char *rest,
                      enum art_kind kind) {
    const char *star = strstr(rest, ".*");
    if (!star) {
        load_key(art, source_state, phrase_format("%s%s", start, rest).text, kind);
        return;
    }
    struct phrase parent = phrase_format("%s%.*s", start, (int)(star - rest), rest);
    for (int i = 0; i < bf_encounter_count(source_state->encounter, parent.text); i++)
        load_keys(art, source_state, look_entry(source_state->encounter, parent.text, i).text, star + 2, kind);
}

void art_load(struct art *art, const struct source_state *source_state) {
    for (size_t i = 0; source_state->path && i < COUNT_OF(PLACES); i++)
        load_keys(art, source_state, "", PLACES[i].keys, PLACES[i].kind);
}

void art_free(struct art *art) {
    for (size_t i = 0; i < art->file_count; i++) {
        free(art->files[i].path);
        free(art->files[i].image.pixels);
        free(art->files[i].recording.samples);
    }
    free(art->files);
    free(art->uses);
    free(art->warnings);
    *art = (struct art){0};
}

static const struct art_file *file_for(const struct art *art, const char *key) {
    for (size_t i = 0; art && i < art->use_count; i++)
        if (strcmp(art->uses[i].key.text, key) == 0)
            return &art->files[art->uses[i].file];
    return NULL;
}

const struct image *art_image(const struct art *art, const char *key) {
    const struct art_file *file = file_for(art, key);
    return file ? &file->image : NULL;
}

const struct recording *art_recording(const struct art *art, const char *key) {
    const struct art_file *file = file_for(art, key);
    return file ? &file->recording : NULL;
}
