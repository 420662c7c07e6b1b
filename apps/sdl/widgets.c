#include "widgets.h"

#include <string.h>

static const float LINE_HEIGHT = 1.9F;
static const float KEY_GAP = 16;

struct box layout_of(const struct frame *frame) {
    return (struct box){0, 0, (float)frame->picture->width / frame->unit, (float)frame->picture->height / frame->unit};
}

struct point in_pixels(const struct frame *frame, struct point point) {
    return (struct point){point.x * frame->unit, point.y * frame->unit};
}

static struct box box_in_pixels(const struct frame *frame, struct box box) {
    float unit = frame->unit;
    return (struct box){roundf(box.x * unit), roundf(box.y * unit), roundf(box.width * unit),
                        roundf(box.height * unit)};
}

struct type plain_type(float size, rgb color) {
    return (struct type){.size = size, .ink = ink_solid(color)};
}

struct type bold_type(float size, rgb color) {
    return (struct type){.size = size, .bold = true, .ink = ink_solid(color)};
}

struct type title_type(float size, rgb color) {
    return (struct type){.size = size, .spacing = 0.14F, .serif = true, .align = ALIGN_MIDDLE, .ink = ink_solid(color)};
}

struct type aligned(struct type type, enum align align) {
    type.align = align;
    return type;
}

struct type outlined(struct type type) {
    type.outlined = true;
    return type;
}

static struct type type_in_pixels(const struct frame *frame, struct type type) {
    type.size *= frame->unit;
    return type;
}

float text_span(const struct frame *frame, struct type type, const char *text) {
    return font_width(frame->font, type_in_pixels(frame, type), text) / frame->unit;
}

float put_text(const struct frame *frame, float x, float y, struct type type, const char *text) {
    if (!(y > -type.size && y < layout_of(frame).height + type.size))
        return text_span(frame, type, text);
    struct point at = in_pixels(frame, (struct point){x, y});
    return font_write(frame->font, frame->picture, at, type_in_pixels(frame, type), text) / frame->unit;
}

float put_within(const struct frame *frame, float x, float y, float width, struct type type, const char *text) {
    if (text_span(frame, type, text) <= width)
        return put_text(frame, x, y, type, text);
    struct phrase start;
    font_wrap(frame->font, start.text, sizeof start.text - sizeof "…", type_in_pixels(frame, type), text,
              (width - type.size) * frame->unit);
    return put_text(frame, x, y, type, phrase_format("%s…", start.text).text);
}

float put_paragraph(const struct frame *frame, float x, float y, float width, struct type type, const char *text) {
    float height = 0;
    while (*text) {
        struct phrase line;
        text =
            font_wrap(frame->font, line.text, sizeof line.text, type_in_pixels(frame, type), text, width * frame->unit);
        put_text(frame, x, y + height + type.size * LINE_HEIGHT / 2, type, line.text);
        height += type.size * LINE_HEIGHT;
    }
    return height;
}

void put_box(const struct frame *frame, struct box box, struct ink ink) {
    ink.top *= frame->unit;
    ink.bottom *= frame->unit;
    paint_box(frame->picture,
              (struct box){box.x * frame->unit, box.y * frame->unit, greater(box.width * frame->unit, 1),
                           greater(box.height * frame->unit, 1)},
              ink);
}

void put_rounded(const struct frame *frame, struct box box, float radius, struct ink ink) {
    ink.top *= frame->unit;
    ink.bottom *= frame->unit;
    paint_rounded(frame->picture, box_in_pixels(frame, box), radius * frame->unit, ink);
}

// The edge is added in pixels, or rounding would make it uneven.
void put_panel(const struct frame *frame, struct box box, rgb edge) {
    paint_rounded(frame->picture, box_inset(box_in_pixels(frame, box), -greater(roundf(frame->unit), 1)),
                  7 * frame->unit, ink_clear(edge, 0.75F));
    put_rounded(frame, box, 6, ink_solid(RGB_PANEL));
}

void put_bar(const struct frame *frame, struct box box, float share, float ghost, rgb color) {
    put_rounded(frame, box_inset(box, -2), 4, ink_clear(RGB_INK, 0.8F));
    put_rounded(frame, box, 2, ink_clear(color, 0.24F));
    struct box part = box;
    part.width = box.width * clamp01(ghost);
    put_rounded(frame, part, 2, ink_clear(RGB_PAPER, ghost > share ? 0.85F : 0));
    part.width = box.width * clamp01(share);
    put_rounded(
        frame, part, 2,
        ink_blend(ink_solid(lighter(color, 0.22F)), box.y, ink_solid(darker(color, 0.22F)), box.y + box.height));
}

struct phrase key_label(const struct frame *frame, const char *keys) {
    struct phrase label = {""};
    while (*keys) {
        int length = (int)strcspn(keys, " ");
        const char *letter = length == 1 && frame->letters ? frame->letters->of_key[*keys & 127] : "";
        struct phrase word = *letter ? phrase_format("%s", letter) : phrase_format("%.*s", length, keys);
        label = phrase_format("%s%s%s", label.text, *label.text ? " " : "",
                              length == 1 ? phrase_capitals(word.text).text : word.text);
        keys += length + (keys[length] == ' ');
    }
    return label;
}

float put_key(const struct frame *frame, float x, float y, const char *key, const char *meaning) {
    struct type letter = aligned(bold_type(9, RGB_INK), ALIGN_MIDDLE);
    struct phrase cap = key_label(frame, key);
    float width = greater(text_span(frame, letter, cap.text) + 12, 20);
    put_rounded(frame, (struct box){x, y - 9, width, 20}, 4, ink_solid(0x7c7470));
    put_rounded(frame, (struct box){x, y - 10, width, 18}, 4, ink_solid(0xd8d0c4));
    put_text(frame, x + width / 2, y - 1, letter, cap.text);
    return width + (*meaning ? 8 + put_text(frame, x + width + 8, y, outlined(plain_type(10, RGB_PAPER)), meaning) : 0);
}

void put_keys(const struct frame *frame, float x, float y, const char *const *pairs) {
    float width = -KEY_GAP;
    for (int i = 0; pairs[i]; i += 2)
        width += put_key(frame, 0, NAN, pairs[i], pairs[i + 1]) + KEY_GAP;
    x -= width / 2;
    for (int i = 0; pairs[i]; i += 2)
        x += put_key(frame, x, y, pairs[i], pairs[i + 1]) + KEY_GAP;
}
