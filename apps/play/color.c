#include "color.h"

#include <stdlib.h>
#include <string.h>

int rgb_channel(rgb color, int channel) {
    return (int)(color >> (16 - 8 * channel) & 0xff);
}

rgb rgb_mix(rgb from, rgb to, float share) {
    rgb mixed = 0;
    for (int channel = 0; channel < 3; channel++) {
        float level = (float)rgb_channel(from, channel) * (1 - share) + (float)rgb_channel(to, channel) * share;
        mixed = mixed << 8 | (rgb)level;
    }
    return mixed;
}

rgb rgb_contrast(rgb background) {
    int luma = (3 * rgb_channel(background, 0) + 6 * rgb_channel(background, 1) + rgb_channel(background, 2)) / 10;
    return luma > 140 ? RGB_BLACK : RGB_WHITE;
}

rgb rgb_parse(const char *text, rgb fallback) {
    if (!text || text[0] != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != 6 || text[7] != '\0')
        return fallback;
    return (rgb)strtoul(text + 1, NULL, 16);
}
