#include "font.h"

#include "ease.h"
#include "faces.h"
#include "heap.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>

enum { SLOTS = 2048, WAYS = 4, MOST_FACES = 16, LARGEST = 255 };

static const float CAPITAL = 0.73F; // of the em, in most fonts

struct glyph {
    uint32_t key;
    int width, height, left, rise, advance;
    unsigned char *mask;
    bool is_missing;
};

struct font {
    struct faces *installed;
    TTF_Font *faces[MOST_FACES]; // one for each style, and then those that had some other letter
    int face_count;
    struct glyph glyphs[SLOTS];
};

struct font *font_open(void) {
    if (TTF_Init() != 0)
        return NULL;
    struct font *font = heap_array(1, sizeof *font);
    font->installed = faces_open();
    while (font->installed && font->face_count < STYLE_COUNT &&
           (font->faces[font->face_count] = faces_find(font->installed, (enum face_style)font->face_count, 'A')))
        font->face_count++;
    if (font->face_count == STYLE_COUNT)
        return font;
    font_free(font);
    return NULL;
}

void font_free(struct font *font) {
    if (!font)
        return;
    for (int i = 0; i < SLOTS; i++)
        free(font->glyphs[i].mask);
    for (int i = 0; i < font->face_count; i++)
        TTF_CloseFont(font->faces[i]);
    faces_free(font->installed);
    free(font);
    TTF_Quit();
}

static TTF_Font *face_with(struct font *font, enum face_style style, uint32_t character) {
    if (TTF_GlyphIsProvided32(font->faces[style], character))
        return font->faces[style];
    for (int i = 0; i < font->face_count; i++)
        if (TTF_GlyphIsProvided32(font->faces[i], character))
            return font->faces[i];
    TTF_Font *face = font->face_count < MOST_FACES ? faces_find(font->installed, style, character) : NULL;
    if (face)
        font->faces[font->face_count++] = face;
    return face;
}

static void draw_glyph(struct glyph *glyph, TTF_Font *face, uint32_t character, int size, bool outline) {
    int edge = outline ? 1 + size / 9 : 0;
    int bearing = 0;
    TTF_SetFontHinting(face, TTF_HINTING_LIGHT);
    TTF_SetFontOutline(face, 0);
    TTF_SetFontSize(face, (int)roundf((float)size / CAPITAL));
    TTF_GlyphMetrics32(face, character, &bearing, NULL, NULL, NULL, &glyph->advance);
    glyph->left = SDL_min(bearing, 0) - edge;
    glyph->rise = TTF_FontAscent(face) + edge;
    TTF_SetFontOutline(face, edge);
    SDL_Surface *drawn = TTF_RenderGlyph32_Blended(face, character, (SDL_Color){255, 255, 255, 255});
    glyph->width = drawn ? drawn->w : 0;
    glyph->height = drawn ? drawn->h : 0;
    glyph->mask = heap_array((size_t)glyph->width * (size_t)glyph->height, 1);
    for (int y = 0; drawn && y < glyph->height; y++) {
        const uint32_t *row = (const uint32_t *)drawn->pixels + (size_t)y * (size_t)drawn->pitch / sizeof *row;
        for (int x = 0; x < glyph->width; x++)
            glyph->mask[y * glyph->width + x] = (unsigned char)(row[x] >> 24);
    }
    SDL_FreeSurface(drawn);
}

static float whole_size(struct type type) {
    return roundf(clamp(type.size, 4, LARGEST));
}

static bool is_control(uint32_t character) {
    return character < ' ' || (character >= 0x7f && character < 0xa0);
}

static uint32_t printable(uint32_t character) {
    if (character == '\t' || character == '\n')
        return ' ';
    return is_control(character) ? '?' : character;
}

// It lasts until the next call.
static const struct glyph *find_glyph(struct font *font, uint32_t character, struct type type, bool outline) {
    enum face_style style = type.serif ? STYLE_SERIF : (enum face_style)type.bold;
    character = printable(character);
    uint32_t key = character << 11 | (uint32_t)whole_size(type) << 3 | (uint32_t)style << 1 | outline;
    struct glyph *glyph = &font->glyphs[(key * 0x9e3779b1U >> 16) % (SLOTS - WAYS)];
    for (int way = 1; way < WAYS && glyph->key && glyph->key != key; way++)
        glyph++;
    if (glyph->key != key) {
        TTF_Font *face = face_with(font, style, character);
        free(glyph->mask);
        *glyph = (struct glyph){.key = key, .is_missing = !face};
        draw_glyph(glyph, face ? face : font->faces[style], character, (int)whole_size(type), outline);
    }
    return glyph;
}

bool font_can_show(struct font *font, const char *text) {
    uint32_t character = text_next(&text);
    return !is_control(character) && !find_glyph(font, character, (struct type){0}, false)->is_missing;
}

static float gap_of(struct type type) {
    return roundf(whole_size(type) * type.spacing);
}

static float advance(struct font *font, struct type type, uint32_t character) {
    return (float)find_glyph(font, character, type, false)->advance + gap_of(type);
}

float font_width(struct font *font, struct type type, const char *text) {
    float width = *text ? -gap_of(type) : 0;
    while (*text)
        width += advance(font, type, text_next(&text));
    return width;
}

static void write_run(struct font *font, struct picture *picture, struct point pen, struct type type, const char *text,
                      bool outline) {
    struct ink ink = outline ? ink_clear(0x0a080c, 0.85F * type.ink.alpha) : type.ink;
    while (*text && pen.x < (float)picture->width) {
        const struct glyph *glyph = find_glyph(font, text_next(&text), type, outline);
        struct box box = {pen.x + (float)glyph->left, pen.y - (float)glyph->rise, (float)glyph->width,
                          (float)glyph->height};
        paint_mask(picture, box, glyph->mask, ink);
        pen.x += (float)glyph->advance + gap_of(type);
    }
}

float font_write(struct font *font, struct picture *picture, struct point at, struct type type, const char *text) {
    float width = font_width(font, type, text);
    struct point pen = {roundf(at.x - width * (float)type.align / 2), roundf(at.y + whole_size(type) / 2)};
    if (type.outlined)
        write_run(font, picture, pen, type, text, true);
    write_run(font, picture, pen, type, text, false);
    return width;
}

const char *font_wrap(struct font *font, char *line, int capacity, struct type type, const char *text, float width) {
    const char *end = text;
    const char *last_space = NULL;
    for (float used = -gap_of(type); *end && *end != '\n';) {
        const char *next = end;
        last_space = *end == ' ' ? end : last_space;
        used += advance(font, type, text_next(&next));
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
