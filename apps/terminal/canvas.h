// A grid of characters to draw on. All text reaches it through line_add or canvas_glyph, which let through only what
// is printable, so nothing in a file can send the terminal a control code.
#ifndef CANVAS_H
#define CANVAS_H

#include "play/color.h"

#include <stdbool.h>

enum { LINE_CAPACITY = 200 };

struct style {
    rgb ink, paper;
    bool bold;
    bool inverse; // swaps the two, and shows without colour too
};

struct cell {
    uint32_t glyph; // 0 for the right half of a wide one
    struct style style;
};

struct canvas {
    int width, height;
    bool unicode;
    bool shaded; // there are enough colours to paint backgrounds
    struct cell *cells;
};

struct rect {
    int x, y, width, height;
};

// Text of several styles, put together before it is placed.
struct line {
    const struct canvas *canvas;
    int width;
    struct cell cells[LINE_CAPACITY];
};

struct style style_plain(rgb ink);
struct style style_bold(rgb ink);
struct style style_badge(rgb color);

// Blanks the canvas at that size. Returns false if memory runs out.
bool canvas_reset(struct canvas *canvas, int width, int height);

void canvas_free(struct canvas *canvas);

// `wanted` if the terminal can show it, or else `fallback`.
uint32_t canvas_glyph(const struct canvas *canvas, uint32_t wanted, char fallback);

// Whether the terminal can show the first character of `text`.
bool canvas_can_show(const struct canvas *canvas, const char *text);

// Takes a glyph that is ASCII or has passed canvas_glyph. What falls outside the canvas is dropped.
void canvas_put(struct canvas *canvas, int x, int y, uint32_t glyph, struct style style);

// Blanks the rectangle and draws a border just inside it.
void canvas_box(struct canvas *canvas, struct rect box, rgb color);

void canvas_write(struct canvas *canvas, int x, int y, const struct line *line);

// Centres the line in the top row of `room`, and cuts off what does not fit.
void canvas_center(struct canvas *canvas, struct rect room, const struct line *line);

void line_add(struct line *line, struct style style, const char *text);

// Adds the whole words that keep the line within `width`, up to a newline, and returns the rest.
const char *line_add_wrapped(struct line *line, struct style style, const char *text, int width);

void line_repeat(struct line *line, struct style style, uint32_t glyph, int count);

// A bar of `width` cells, with `share` of it filled.
void line_add_bar(struct line *line, rgb color, double share, int width);

#endif
