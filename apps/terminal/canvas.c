#include "canvas.h"

#include "play/phrase.h"
#include "system.h"

#include <math.h>
#include <stdlib.h>

struct style style_plain(rgb ink) {
    return (struct style){.ink = ink};
}

struct style style_bold(rgb ink) {
    return (struct style){.ink = ink, .bold = true};
}

struct style style_badge(rgb color) {
    return (struct style){.ink = color, .paper = rgb_contrast(color), .bold = true, .inverse = true};
}

bool canvas_reset(struct canvas *canvas, int width, int height) {
    if (!canvas->cells || width != canvas->width || height != canvas->height) {
        free(canvas->cells);
        canvas->cells = calloc((size_t)width * (size_t)height, sizeof *canvas->cells);
        if (!canvas->cells)
            return false;
        canvas->width = width;
        canvas->height = height;
    }
    for (int i = 0; i < width * height; i++)
        canvas->cells[i] = (struct cell){' ', style_plain(RGB_TEXT)};
    return true;
}

void canvas_free(struct canvas *canvas) {
    free(canvas->cells);
    canvas->cells = NULL;
}

// In cells: 0 for a mark that joins its neighbour, and -1 for a control code or what the terminal lacks.
static int glyph_width(const struct canvas *canvas, uint32_t glyph) {
    if (glyph >= ' ' && glyph <= '~')
        return 1;
    return canvas->unicode && glyph >= 0xa0 ? system_glyph_width(glyph) : -1;
}

uint32_t canvas_glyph(const struct canvas *canvas, uint32_t wanted, char fallback) {
    return glyph_width(canvas, wanted) > 0 ? wanted : (uint32_t)fallback;
}

bool canvas_can_show(const struct canvas *canvas, const char *text) {
    return glyph_width(canvas, text_next(&text)) > 0;
}

// Half of a wide glyph cannot be shown, so overwriting either half blanks the other.
static void blank_wide_glyph(struct cell *row, int x, int width) {
    if (x > 0 && row[x].glyph == 0)
        row[x - 1].glyph = ' ';
    if (x + 1 < width && row[x + 1].glyph == 0)
        row[x + 1].glyph = ' ';
}

void canvas_put(struct canvas *canvas, int x, int y, uint32_t glyph, struct style style) {
    int width = glyph_width(canvas, glyph);
    if (width < 1 || x < 0 || y < 0 || x + width > canvas->width || y >= canvas->height)
        return;
    struct cell *row = canvas->cells + (size_t)y * (size_t)canvas->width;
    for (int i = 0; i < width; i++)
        blank_wide_glyph(row, x + i, canvas->width);
    for (int i = 0; i < width; i++)
        row[x + i] = (struct cell){i == 0 ? glyph : 0, style};
}

// 0 for the first of `count`, 2 for the last and 1 between.
static int third(int index, int count) {
    return (index > 0) + (index == count - 1);
}

void canvas_box(struct canvas *canvas, struct rect box, rgb color) {
    static const uint32_t drawn[3][3] = {{U'╭', U'─', U'╮'}, {U'│', ' ', U'│'}, {U'╰', U'─', U'╯'}};
    static const char typed[3][4] = {"+-+", "| |", "+-+"};
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            int row = third(y, box.height);
            int column = third(x, box.width);
            uint32_t glyph = canvas_glyph(canvas, drawn[row][column], typed[row][column]);
            canvas_put(canvas, box.x + x, box.y + y, glyph, style_plain(color));
        }
    }
}

static void write_within(struct canvas *canvas, int x, int y, const struct line *line, int width) {
    for (int i = 0; i < line->width && i < width; i++)
        canvas_put(canvas, x + i, y, line->cells[i].glyph, line->cells[i].style);
}

void canvas_write(struct canvas *canvas, int x, int y, const struct line *line) {
    write_within(canvas, x, y, line, line->width);
}

void canvas_center(struct canvas *canvas, struct rect room, const struct line *line) {
    int indent = line->width < room.width ? (room.width - line->width) / 2 : 0;
    write_within(canvas, room.x + indent, room.y, line, room.width);
}

void line_repeat(struct line *line, struct style style, uint32_t glyph, int count) {
    int width = glyph_width(line->canvas, glyph);
    for (; count > 0 && line->width + width <= LINE_CAPACITY; count--)
        for (int i = 0; i < width; i++)
            line->cells[line->width++] = (struct cell){i == 0 ? glyph : 0, style};
}

static void add_character(struct line *line, struct style style, uint32_t character) {
    if (character == '\n' || character == '\t')
        character = ' ';
    line_repeat(line, style, glyph_width(line->canvas, character) < 0 ? '?' : character, 1);
}

void line_add(struct line *line, struct style style, const char *text) {
    while (*text)
        add_character(line, style, text_next(&text));
}

const char *line_add_wrapped(struct line *line, struct style style, const char *text, int width) {
    const char *after_space = NULL;
    int width_at_space = 0;
    // The line must be able to overflow by a wide glyph, or the rest of the text would be dropped.
    width = width < LINE_CAPACITY - 2 ? width : LINE_CAPACITY - 2;
    while (*text && *text != '\n') {
        const char *start = text;
        int width_before = line->width;
        if (*text == ' ') {
            after_space = text + 1;
            width_at_space = line->width;
        }
        add_character(line, style, text_next(&text));
        if (line->width > width && width_before > 0) {
            line->width = after_space ? width_at_space : width_before;
            return after_space ? after_space : start;
        }
    }
    return *text ? text + 1 : text;
}

void line_add_bar(struct line *line, rgb color, double share, int width) {
    int filled = (int)ceil(fmin(fmax(share, 0), 1) * width);
    line_repeat(line, style_plain(color), canvas_glyph(line->canvas, U'█', '#'), filled);
    line_repeat(line, style_plain(RGB_FAINT), canvas_glyph(line->canvas, U'░', '-'), width - filled);
}
