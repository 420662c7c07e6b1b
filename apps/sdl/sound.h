// What each event sounds like: the file's recording, or else a tone.
#ifndef ARENA_SOUND_H
#define ARENA_SOUND_H

#include "mixer.h"
#include "play/journal.h"

// What an event sounds like. Each signal has a tone of its own.
struct tone tone_of(const struct scene *scene, const struct entry *entry);

// The file's own sound for an event, or NULL.
const struct recording *recording_of(const struct art *art, const struct scene *scene, const struct entry *entry);

#endif
