// Writes UTF-8 at any size with the strokes of glyphs.h. A character that the font lacks shows as a box.
#ifndef ARENA_FONT_H
#define ARENA_FONT_H

#include "paint.h"

enum { FONT_SLOTS = 2048 };

// Keeps the glyphs that it has drawn. Starts zeroed.
struct font {
    struct font_slot {
        uint32_t key;
        int width, height, margin, rise;
        unsigned char *mask;
    } slots[FONT_SLOTS];
};

enum align { ALIGN_LEFT, ALIGN_MIDDLE, ALIGN_RIGHT };

struct type {
    float size;    // the height of a capital, in pixels
    float spacing; // more room between letters, as a share of the size
    bool bold, outlined;
    enum align align;
    struct ink ink;
};

void font_free(struct font *font);

// Whether it has the first character of `text`.
bool font_can_show(const char *text);

float font_width(struct type type, const char *text);

// `at` is half way up a capital. Returns the text's width.
float font_write(struct font *font, struct picture *picture, struct point at, struct type type, const char *text);

// Copies the whole words that fit in `width`, up to a newline, and returns the rest.
const char *font_wrap(char *line, int capacity, struct type type, const char *text, float width);

#endif
