#include "font.h"

#include "glyphs.h"
#include "heap.h"
#include "play/phrase.h"
#include "shapes.h"

#include <stdlib.h>
#include <string.h>

enum weight { WEIGHT_PLAIN, WEIGHT_BOLD, WEIGHT_OUTLINE };
enum { MOST_POINTS = 96, CURVE_STEPS = 6, LARGEST = 255, WAYS = 4 };

static const char MISSING[] = "030d6d6303";

// In the glyphs' own units.
static const float GAP = 2.7F, BOLD_GAP = 3.2F, SPACE = 1.6F;
static const float THICKNESS[] = {[WEIGHT_PLAIN] = 1.15F, [WEIGHT_BOLD] = 1.75F, [WEIGHT_OUTLINE] = 4.4F};

struct stroke {
    struct point points[MOST_POINTS];
    int count;
    bool filled;
};

static const char *strokes_of(uint32_t character) {
    const char *strokes = glyph_strokes(character == '\t' ? ' ' : character);
    return strokes ? strokes : MISSING;
}

static float digit(char letter) {
    return (float)(letter <= '9' ? letter - '0' : letter - 'a' + 10);
}

static struct point read_point(const char **text) {
    *text += 2;
    return (struct point){digit((*text)[-2]), digit((*text)[-1])};
}

static const char *read_stroke(const char *text, struct stroke *stroke) {
    stroke->filled = *text == '*';
    text += stroke->filled;
    stroke->points[0] = read_point(&text);
    for (stroke->count = 1; *text && *text != ' ';) {
        if (*text != '~') {
            stroke->points[stroke->count++] = read_point(&text);
            continue;
        }
        text++;
        struct point from = stroke->points[stroke->count - 1];
        struct point pull = read_point(&text);
        struct point to = read_point(&text);
        for (int i = 1; i <= CURVE_STEPS; i++) {
            float share = (float)i / CURVE_STEPS;
            stroke->points[stroke->count++] =
                point_mix(point_mix(from, pull, share), point_mix(pull, to, share), share);
        }
    }
    return text + (*text == ' ');
}

static float glyph_width(const char *strokes) {
    float width = *strokes ? 0 : SPACE;
    while (*strokes) {
        if (strchr("~* ", *strokes))
            strokes++;
        else
            width = greater(width, read_point(&strokes).x);
    }
    return width;
}

// 0 inside a filled one. A lone point counts as a little larger, or it would look lighter than a line.
static float distance_to(const struct stroke *stroke, struct point at) {
    if (stroke->count == 1)
        return hypotf(at.x - stroke->points[0].x, at.y - stroke->points[0].y) - 0.3F;
    float least = INFINITY;
    bool inside = false;
    for (int i = 1; i < stroke->count; i++) {
        struct point from = stroke->points[i - 1];
        struct point way = {stroke->points[i].x - from.x, stroke->points[i].y - from.y};
        struct point off = {at.x - from.x, at.y - from.y};
        float along = clamp01((off.x * way.x + off.y * way.y) / greater(way.x * way.x + way.y * way.y, 1e-6F));
        struct point gap = {off.x - way.x * along, off.y - way.y * along};
        least = lesser(least, gap.x * gap.x + gap.y * gap.y);
        if ((off.y < 0) != (off.y < way.y) && off.x < way.x * off.y / way.y)
            inside = !inside;
    }
    return inside && stroke->filled ? -1 : sqrtf(least);
}

// The baseline and the left edge run through the middle of a pixel, which keeps small text sharp.
static void draw_glyph(struct font_slot *slot, const char *strokes, int size, enum weight weight) {
    float unit = (float)size / GLYPH_CAPITAL;
    float reach = greater(THICKNESS[weight] * unit, 1.15F) / 2 + 0.5F;
    slot->margin = (int)reach + 1;
    slot->rise = slot->margin + (int)ceilf((GLYPH_TOP - GLYPH_BASELINE) * unit);
    slot->width = 2 * slot->margin + 1 + (int)ceilf(glyph_width(strokes) * unit);
    slot->height = slot->rise + slot->margin + 1 + (int)ceilf(GLYPH_BASELINE * unit);
    free(slot->mask);
    slot->mask = heap_array((size_t)slot->width * (size_t)slot->height, 1);
    for (struct stroke stroke; *strokes;) {
        strokes = read_stroke(strokes, &stroke);
        unsigned char *level = slot->mask;
        for (int y = 0; y < slot->height; y++) {
            for (int x = 0; x < slot->width; x++, level++) {
                struct point at = {(float)(x - slot->margin) / unit, GLYPH_BASELINE + (float)(slot->rise - y) / unit};
                *level = (unsigned char)greater(*level, 255 * clamp01(reach - distance_to(&stroke, at) * unit));
            }
        }
    }
}

static const struct font_slot *find_glyph(struct font *font, uint32_t character, int size, enum weight weight) {
    uint32_t key = character << 10 | (uint32_t)size << 2 | (uint32_t)weight;
    struct font_slot *slot = &font->slots[(key * 0x9e3779b1U >> 16) % (FONT_SLOTS - WAYS)];
    for (int way = 1; way < WAYS && slot->mask && slot->key != key; way++)
        slot++;
    if (slot->key != key)
        draw_glyph(slot, strokes_of(character), size, weight);
    slot->key = key;
    return slot;
}

void font_free(struct font *font) {
    for (int i = 0; i < FONT_SLOTS; i++)
        free(font->slots[i].mask);
    memset(font, 0, sizeof *font);
}

bool font_can_show(const char *text) {
    return glyph_strokes(text_next(&text)) != NULL;
}

static float whole_size(struct type type) {
    return roundf(clamp(type.size, 4, LARGEST));
}

static float gap_of(struct type type) {
    return whole_size(type) * ((type.bold ? BOLD_GAP : GAP) / GLYPH_CAPITAL + type.spacing);
}

static float advance(struct type type, uint32_t character) {
    return roundf(glyph_width(strokes_of(character)) * whole_size(type) / GLYPH_CAPITAL + gap_of(type));
}

float font_width(struct type type, const char *text) {
    float width = *text ? -gap_of(type) : 0;
    while (*text)
        width += advance(type, text_next(&text));
    return width;
}

static void write_run(struct font *font, struct picture *picture, struct point pen, struct type type, const char *text,
                      enum weight weight) {
    while (*text && pen.x < (float)picture->width) {
        uint32_t character = text_next(&text);
        const struct font_slot *slot = find_glyph(font, character, (int)whole_size(type), weight);
        struct box box = {pen.x - (float)slot->margin, pen.y - (float)slot->rise, (float)slot->width,
                          (float)slot->height};
        paint_mask(picture, box, slot->mask, type.ink);
        pen.x += advance(type, character);
    }
}

float font_write(struct font *font, struct picture *picture, struct point at, struct type type, const char *text) {
    float width = font_width(type, text);
    struct point pen = {roundf(at.x - width * (float)type.align / 2), floorf(at.y + whole_size(type) / 2)};
    if (type.outlined) {
        struct type outline = type;
        outline.ink = ink_clear(0x0a080c, 0.85F * type.ink.alpha);
        write_run(font, picture, pen, outline, text, WEIGHT_OUTLINE);
    }
    write_run(font, picture, pen, type, text, type.bold ? WEIGHT_BOLD : WEIGHT_PLAIN);
    return width;
}

const char *font_wrap(char *line, int capacity, struct type type, const char *text, float width) {
    const char *end = text;
    const char *last_space = NULL;
    for (float used = -gap_of(type); *end && *end != '\n';) {
        const char *next = end;
        last_space = *end == ' ' ? end : last_space;
        used += advance(type, text_next(&next));
        if ((used > width || next - text >= capacity) && end > text) {
            end = last_space ? last_space : end;
            break;
        }
        end = next;
    }
    memcpy(line, text, (size_t)(end - text));
    line[end - text] = '\0';
    return end + (*end == ' ' || *end == '\n');
}
