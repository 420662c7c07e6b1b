#include "palette.h"

enum { CUBE_START = 16, GREY_START = 232, GREY_COUNT = 24 };

// The cube jumps from 0 to 95. Rounding that gap downward keeps a red from turning orange.
static int cube_step(int level) {
    if (level < 64)
        return 0;
    return level < 115 ? 1 : (level - 35) / 40;
}

static int cube_level(int step) {
    return step == 0 ? 0 : 55 + 40 * step;
}

static int square(int value) {
    return value * value;
}

int palette_of_256(rgb color) {
    int mean = (rgb_channel(color, 0) + rgb_channel(color, 1) + rgb_channel(color, 2)) / 3;
    int grey = mean > 238 ? GREY_COUNT - 1 : (mean - 3) / 10;
    int cube = 0;
    int cube_error = 0;
    int grey_error = 0;
    for (int channel = 0; channel < 3; channel++) {
        int level = rgb_channel(color, channel);
        cube = 6 * cube + cube_step(level);
        cube_error += square(level - cube_level(cube_step(level)));
        grey_error += square(level - (8 + 10 * grey));
    }
    return grey_error < cube_error ? GREY_START + grey : CUBE_START + cube;
}

int palette_of_8(rgb color) {
    int brightest = 0;
    for (int channel = 0; channel < 3; channel++)
        if (rgb_channel(color, channel) > brightest)
            brightest = rgb_channel(color, channel);

    int index = 0;
    for (int channel = 0; channel < 3; channel++)
        if (2 * rgb_channel(color, channel) > brightest)
            index |= 1 << channel;
    return index;
}
