#include "mixer.h"

#include "ease.h"

#include <stdlib.h>
#include <string.h>

static bool is_sounding(const struct voice *voice) {
    return voice->played < voice->recording.count || (float)voice->played < voice->tone.seconds * SAMPLE_RATE;
}

static void start_voice(struct mixer *mixer, struct voice voice) {
    struct voice *taken = mixer->voices;
    for (struct voice *other = taken + 1; other < mixer->voices + MOST_VOICES && is_sounding(taken); other++)
        if (!is_sounding(other) || other->played > taken->played)
            taken = other;
    free(taken->recording.samples);
    *taken = voice;
}

void mixer_play(struct mixer *mixer, struct tone tone) {
    if (tone.seconds > 0)
        start_voice(mixer, (struct voice){.tone = tone});
}

void mixer_play_recording(struct mixer *mixer, const struct recording *recording) {
    if (recording->count == 0)
        return;
    float *copy = heap_array((size_t)recording->count, sizeof *copy);
    memcpy(copy, recording->samples, (size_t)recording->count * sizeof *copy);
    start_voice(mixer, (struct voice){.recording = {copy, recording->count}});
}

void mixer_free(struct mixer *mixer) {
    for (int i = 0; i < MOST_VOICES; i++)
        free(mixer->voices[i].recording.samples);
    *mixer = (struct mixer){0};
}

static float next_sample(struct voice *voice) {
    static const float ATTACK = 0.003F; // in seconds; a sudden start would click
    const struct tone *tone = &voice->tone;
    float time = (float)voice->played / SAMPLE_RATE;
    float rest = 1 - time / tone->seconds;
    float step = mix(tone->end_pitch, tone->pitch, rest * rest) / SAMPLE_RATE;
    voice->phase = fraction_of(voice->phase + step);
    voice->overtone_phase = fraction_of(voice->overtone_phase + step * tone->overtone);
    // Noise is dulled to about the pitch.
    voice->hiss = mix(voice->hiss, 4 * noise(voice->played++, 0) - 2, lesser(TURN * step + 0.03F, 1));
    float ring = 0.62F * sinf(TURN * voice->phase) + 0.38F * sinf(TURN * voice->overtone_phase);
    float swell = 0.7F + 0.3F * cosf(TURN * tone->tremolo * time);
    return mix(ring, voice->hiss, tone->noise) * tone->volume * swell * rest * rest * lesser(time / ATTACK, 1);
}

void mixer_render(struct mixer *mixer, float *samples, int count) {
    for (int i = 0; i < count; i++) {
        float sum = 0;
        float recorded = 0; // it is not bent as the tones are, which would distort it
        for (struct voice *voice = mixer->voices; voice < mixer->voices + MOST_VOICES; voice++) {
            if (voice->played < voice->recording.count)
                recorded += voice->recording.samples[voice->played++];
            else if (is_sounding(voice))
                sum += next_sample(voice);
        }
        samples[i] = clamp(0.8F * (sum / (1 + fabsf(sum)) + recorded), -1, 1);
    }
}
