// Sounds: the file's recordings, or else tones that are made from a few numbers each.
#ifndef ARENA_SOUND_H
#define ARENA_SOUND_H

#include "art.h"
#include "play/journal.h"

enum { MOST_VOICES = 16 };

struct tone {
    float seconds;          // 0 for silence
    float pitch, end_pitch; // in hertz
    float overtone;         // a second partial, as a multiple of the pitch; one that is not whole rings like metal
    float noise;            // its share, from 0 to 1
    float volume;
    float tremolo; // in hertz
};

// Starts zeroed.
struct mixer {
    struct voice {
        struct tone tone;
        struct recording recording; // a copy of its own, which outlasts a reload; it plays in place of the tone
        int played;                 // in samples
        float phase, overtone_phase, hiss;
    } voices[MOST_VOICES];
    int next;
};

// What an event sounds like. Each signal has a tone of its own.
struct tone tone_of(const struct scene *scene, const struct entry *entry);

// The file's own sound for an event, or NULL.
const struct recording *recording_of(const struct art *art, const struct scene *scene, const struct entry *entry);

// When all voices are busy, the oldest gives way.
void mixer_play(struct mixer *mixer, struct tone tone);
void mixer_play_recording(struct mixer *mixer, const struct recording *recording);

void mixer_free(struct mixer *mixer);

// Writes the next samples, each from -1 to 1.
void mixer_render(struct mixer *mixer, float *samples, int count);

#endif
