// Colours, as 0xRRGGBB.
#ifndef COMMON_COLOR_H
#define COMMON_COLOR_H

#include <stdint.h>

typedef uint32_t rgb;

enum {
    RGB_BLACK = 0x000000,
    RGB_WHITE = 0xffffff,
    RGB_TEXT = 0xd0d0d0,
    RGB_QUIET = 0x8a8a8a,
    RGB_FAINT = 0x4e4e4e,
    RGB_FRIEND = 0x5fd7ff,
    RGB_FOE = 0xff5f5f,
    RGB_WARNING = 0xff8700,
    RGB_THREAT = 0xd7af00,
    RGB_GOLD = 0xffd75f,
    RGB_GOOD = 0x5fd75f
};

// Channel 0 is red, 1 green and 2 blue.
int rgb_channel(rgb color, int channel);

// `from` at 0, `to` at 1.
rgb rgb_mix(rgb from, rgb to, float share);

// Black or white, whichever reads better on `background`.
rgb rgb_contrast(rgb background);

// Reads "#rrggbb". Anything else, NULL included, gives `fallback`.
rgb rgb_parse(const char *text, rgb fallback);

#endif
