// The pieces that panels are made of. All places and sizes here are in points of the layout, not in pixels.
#ifndef ARENA_WIDGETS_H
#define ARENA_WIDGETS_H

#include "frame.h"

enum { RGB_PANEL = 0x110e14, RGB_EDGE = 0x4a434e };

// The whole picture.
struct box layout_of(const struct frame *frame);

struct point in_pixels(const struct frame *frame, struct point point);

struct type plain_type(float size, rgb color);
struct type bold_type(float size, rgb color);
struct type title_type(float size, rgb color); // bold, wide and centred
struct type aligned(struct type type, enum align align);
struct type outlined(struct type type);

float text_span(const struct frame *frame, struct type type, const char *text);

// Returns the width.
float put_text(const struct frame *frame, float x, float y, struct type type, const char *text);

// The same, cut short to `width`.
float put_within(const struct frame *frame, float x, float y, float width, struct type type, const char *text);

// Wraps the text to `width`, from a top at `y`, and returns its height. With a `y` that is NAN it only measures.
float put_paragraph(const struct frame *frame, float x, float y, float width, struct type type, const char *text);

void put_box(const struct frame *frame, struct box box, struct ink ink);
void put_rounded(const struct frame *frame, struct box box, float radius, struct ink ink);
void put_panel(const struct frame *frame, struct box box, rgb edge);

// Filled to `share`, with a pale stretch on to `ghost` for what was just lost.
void put_bar(const struct frame *frame, struct box box, float share, float ghost, rgb color);

// What the player's keyboard has printed on keys that are named by their places, with spaces between them.
struct phrase key_label(const struct frame *frame, const char *keys);

// A key and what it does, on one row. Returns the width; with a `y` that is NAN it only measures.
float put_key(const struct frame *frame, float x, float y, const char *key, const char *meaning);

// A row of them, as pairs that end with NULL, centred on `x`.
void put_keys(const struct frame *frame, float x, float y, const char *const *pairs);

#endif
