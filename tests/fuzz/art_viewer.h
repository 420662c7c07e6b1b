// The window's side of the `art` target. Its headers and the library's private ones use the same names.
#ifndef TESTS_FUZZ_ART_VIEWER_H
#define TESTS_FUZZ_ART_VIEWER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Plays, draws and sounds a few ticks, in a folder that has sheet.png and beep.wav. Returns false if the arena does not
// load. Sets `failure` to what does not hold, if anything.
bool view_arena(const void *yaml, size_t size, uint8_t sound_format, const char **failure);

#endif
