// Writes UTF-8 at any size with SDL_ttf. Fontconfig finds the fonts, and another for any letter that they lack.
#ifndef ARENA_FONT_H
#define ARENA_FONT_H

#include "paint.h"

// Keeps the glyphs that it has drawn.
struct font;

enum align { ALIGN_LEFT, ALIGN_MIDDLE, ALIGN_RIGHT };

struct type {
    float size;    // the height of a capital, in pixels
    float spacing; // more room between letters, as a share of the size
    bool bold, outlined;
    enum align align;
    struct ink ink;
    bool serif; // for titles, and always bold
};

// NULL if the machine has no font.
struct font *font_open(void);

// Harmless on NULL.
void font_free(struct font *font);

// Whether any font has the first character of `text`.
bool font_can_show(struct font *font, const char *text);

float font_width(struct font *font, struct type type, const char *text);

// `at` is half way up a capital. Returns the text's width.
float font_write(struct font *font, struct picture *picture, struct point at, struct type type, const char *text);

// Copies the whole words that fit in `width`, up to a newline, and returns the rest.
const char *font_wrap(struct font *font, char *line, int capacity, struct type type, const char *text, float width);

#endif
