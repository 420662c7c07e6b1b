// The pictures and sounds that a file's `meta` names. Each is found by the path of the key that names it.
#ifndef ARENA_ART_H
#define ARENA_ART_H

#include "paint.h"
#include "play/source.h"

enum { SAMPLE_RATE = 44100 };

// In one channel, at SAMPLE_RATE.
struct recording {
    float *samples;
    int count;
};

// Starts zeroed.
struct art {
    struct art_file *files;
    struct art_use *uses;
    size_t file_count, use_count;
    char *warnings; // a line for each file that could not be used, or NULL
};

// Fills an empty one with every file that the source's encounter names. A server's arena has none.
void art_load(struct art *art, const struct source_state *source_state);

void art_free(struct art *art);

// Each is NULL if the key names no file, or one that could not be used. `art` may be NULL.
const struct image *art_image(const struct art *art, const char *key);
const struct recording *art_recording(const struct art *art, const char *key);

#endif
