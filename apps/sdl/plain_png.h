// Makes sure that a PNG file takes no more memory to decode than a picture of its size needs.
#ifndef ARENA_PLAIN_PNG_H
#define ARENA_PLAIN_PNG_H

#include "play/phrase.h"

#include <stddef.h>
#include <stdint.h>

// Drops the chunks that do not make the picture, in place. Returns why the file must not be decoded, or "".
struct phrase plain_png_make(uint8_t *bytes, size_t *size);

#endif
