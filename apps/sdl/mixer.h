// Plays recordings, and tones that are made from a few numbers each.
#ifndef ARENA_MIXER_H
#define ARENA_MIXER_H

#include "art.h"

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
};

// When all voices are busy, the oldest gives way.
void mixer_play(struct mixer *mixer, struct tone tone);
void mixer_play_recording(struct mixer *mixer, const struct recording *recording);

void mixer_free(struct mixer *mixer);

// Writes the next samples, each from -1 to 1.
void mixer_render(struct mixer *mixer, float *samples, int count);

#endif
