// A polygon's edges add up the area that they leave to their right in each pixel; a pass along each row then sums that
// into coverage.
#include "paint.h"

#include "ease.h"
#include "heap.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { FULL = 256 }; // opacity, as a whole number
enum { BLOCK = 4 };  // compilers turn a loop over this many pixels into vector instructions

static const struct extent EMPTY = {INT_MAX, -1};

// An ink at one height.
struct dab {
    rgb color;
    float opacity; // from 0 to FULL
    bool glowing;
};

struct ink ink_clear(rgb color, float alpha) {
    return (struct ink){.color = color, .alpha = clamp01(alpha)};
}

struct ink ink_solid(rgb color) {
    return ink_clear(color, 1);
}

struct ink ink_light(rgb color, float strength) {
    return (struct ink){.color = color, .alpha = clamp01(strength), .glowing = true};
}

struct ink ink_blend(struct ink upper, float top, struct ink lower, float bottom) {
    return (struct ink){upper.color, lower.color, upper.alpha, lower.alpha, top, bottom, upper.glowing};
}

static struct dab dab_at(const struct ink *ink, int y) {
    if (ink->bottom == ink->top)
        return (struct dab){ink->color, FULL * ink->alpha, ink->glowing};
    float share = clamp01(((float)y - ink->top) / (ink->bottom - ink->top));
    return (struct dab){rgb_mix(ink->color, ink->bottom_color, share), FULL * mix(ink->alpha, ink->bottom_alpha, share),
                        ink->glowing};
}

// Red and blue share one multiplication.
static inline rgb scaled(rgb color, uint32_t opacity) {
    return ((color & 0xff00ff) * opacity >> 8 & 0xff00ff) | ((color & 0xff00) * opacity >> 8 & 0xff00);
}

static inline rgb covered(rgb under, rgb color, uint32_t opacity) {
    uint32_t outer = (under & 0xff00ff) * (FULL - opacity) + (color & 0xff00ff) * opacity;
    uint32_t green = (under & 0xff00) * (FULL - opacity) + (color & 0xff00) * opacity;
    return (outer >> 8 & 0xff00ff) | (green >> 8 & 0xff00);
}

// Each channel's carry becomes a mask that fills it.
static inline rgb lit(rgb under, rgb light) {
    uint32_t outer = (under & 0xff00ff) + (light & 0xff00ff);
    uint32_t green = (under & 0xff00) + (light & 0xff00);
    uint32_t carries = (outer & 0x1000100) | (green & 0x10000);
    return (outer & 0xff00ff) | (green & 0xff00) | (carries - (carries >> 8));
}

static inline void put(rgb *pixel, struct dab dab, float coverage) {
    uint32_t opacity = (uint32_t)(int)(dab.opacity * coverage + 0.5F);
    *pixel = dab.glowing ? lit(*pixel, scaled(dab.color, opacity)) : covered(*pixel, dab.color, opacity);
}

static inline void put_evenly(rgb *pixels, int count, struct dab dab, uint32_t opacity) {
    rgb light = scaled(dab.color, opacity);
    if (dab.glowing)
        for (int i = 0; i < count; i++)
            pixels[i] = lit(pixels[i], light);
    else if (opacity == FULL)
        for (int i = 0; i < count; i++)
            pixels[i] = dab.color;
    else
        for (int i = 0; i < count; i++)
            pixels[i] = covered(pixels[i], dab.color, opacity);
}

static inline void put_run(rgb *pixels, int count, struct dab dab, float coverage) {
    uint32_t opacity = (uint32_t)(int)(dab.opacity * coverage + 0.5F);
    if (opacity == 0)
        return;
    for (; count >= BLOCK; count -= BLOCK, pixels += BLOCK)
        put_evenly(pixels, BLOCK, dab, opacity);
    put_evenly(pixels, count, dab, opacity);
}

static rgb *row_of(const struct picture *picture, int y) {
    return picture->pixels + (size_t)y * (size_t)picture->width;
}

static float *changes_of(const struct picture *picture, int y) {
    return picture->changes + (size_t)y * (size_t)(picture->width + 2);
}

// The pixels that the stretch touches, among `count`.
static struct extent touched(float from, float to, int count) {
    if (!(from < to && from < (float)count && to > 0))
        return EMPTY;
    return (struct extent){(int)greater(from, 0), (int)lesser(to, (float)count - 0.5F)};
}

void picture_free(struct picture *picture) {
    free(picture->pixels);
    free(picture->changes);
    free(picture->rows);
    *picture = (struct picture){0};
}

void picture_resize(struct picture *picture, int width, int height) {
    if (picture->width == width && picture->height == height)
        return;
    picture_free(picture);
    *picture = (struct picture){.width = width, .height = height, .traced_rows = EMPTY};
    picture->pixels = heap_array((size_t)width * (size_t)height, sizeof(rgb));
    picture->changes = heap_array((size_t)(width + 2) * (size_t)height, sizeof(float));
    picture->rows = heap_array((size_t)height, sizeof(struct extent));
    for (int y = 0; y < height; y++)
        picture->rows[y] = EMPTY;
}

void picture_shift(struct picture *picture, int right, int down) {
    int width = picture->width - abs(right);
    int height = picture->height - abs(down);
    for (int i = 0; i < height && width > 0 && (right || down); i++) {
        int y = down > 0 ? picture->height - 1 - i : i;
        memmove(row_of(picture, y) + (right > 0 ? right : 0), row_of(picture, y - down) + (right < 0 ? -right : 0),
                (size_t)width * sizeof(rgb));
    }
}

static void widen(struct extent *extent, int first, int last) {
    extent->first = first < extent->first ? first : extent->first;
    extent->last = last > extent->last ? last : extent->last;
}

// A piece of an edge that falls `drop` within one row, between two places across it.
static void trace_piece(struct picture *picture, int y, float from, float to, float drop) {
    float width = (float)picture->width;
    float left = clamp(lesser(from, to), 0, width);
    float right = clamp(greater(from, to), 0, width);
    float *changes = changes_of(picture, y);
    float length = fabsf(to - from);
    float hidden = length > 0 ? drop * clamp01(-lesser(from, to) / length) : 0; // left of the picture
    changes[0] += hidden;
    float rest = drop - hidden;
    for (int x = (int)left; x <= (int)right; x++) {
        float enters = greater(left, (float)x);
        float leaves = lesser(right, (float)x + 1);
        float share = x == (int)right ? rest : drop * (leaves - enters) / length;
        float inside = (enters + leaves) / 2 - (float)x;
        changes[x] += share * (1 - inside);
        changes[x + 1] += share * inside;
        rest -= share;
    }
    widen(&picture->rows[y], (int)left, (int)right + 1);
}

static void trace_edge(struct picture *picture, struct point from, struct point to) {
    float sign = from.y < to.y ? 1.0F : -1.0F;
    struct point top = sign > 0 ? from : to;
    struct point bottom = sign > 0 ? to : from;
    struct extent rows = touched(top.y, bottom.y, picture->height);
    float slope = (bottom.x - top.x) / (bottom.y - top.y);
    if (!isfinite(slope))
        return;
    for (int y = rows.first; y <= rows.last; y++) {
        float enters = greater(top.y, (float)y);
        float leaves = lesser(bottom.y, (float)y + 1);
        trace_piece(picture, y, top.x + (enters - top.y) * slope, top.x + (leaves - top.y) * slope,
                    sign * (leaves - enters));
    }
    widen(&picture->traced_rows, rows.first, rows.last);
}

void paint_trace(struct picture *picture, const struct point *corners, int count) {
    for (int i = 0; i < count; i++)
        trace_edge(picture, corners[i], corners[(i + 1) % count]);
}

static void fill_row(struct picture *picture, int y, struct dab dab) {
    struct extent extent = picture->rows[y];
    float *changes = changes_of(picture, y);
    float sum = 0;
    for (int x = extent.first; x <= extent.last;) {
        sum += changes[x];
        changes[x] = 0;
        int end = x + 1;
        while (end <= extent.last && changes[end] == 0)
            end++;
        put_run(row_of(picture, y) + (x < picture->width ? x : 0), (end < picture->width ? end : picture->width) - x,
                dab, lesser(fabsf(sum), 1));
        x = end;
    }
    picture->rows[y] = EMPTY;
}

void paint_traced(struct picture *picture, struct ink ink) {
    for (int y = picture->traced_rows.first; y <= picture->traced_rows.last; y++)
        fill_row(picture, y, dab_at(&ink, y));
    picture->traced_rows = EMPTY;
}

static bool is_beside_picture(const struct picture *picture, const struct point *corners, int count) {
    bool left = true;
    bool right = true;
    for (int i = 0; i < count; i++) {
        left = left && corners[i].x <= 0;
        right = right && corners[i].x >= (float)picture->width;
    }
    return left || right;
}

void paint_polygon(struct picture *picture, const struct point *corners, int count, struct ink ink) {
    if (is_beside_picture(picture, corners, count))
        return;
    paint_trace(picture, corners, count);
    paint_traced(picture, ink);
}

// It runs on a little past both ends, which closes the gaps at a path's corners.
static void trace_stroke(struct picture *picture, struct point from, struct point to, float width) {
    float length = hypotf(to.x - from.x, to.y - from.y);
    if (!(length > 0))
        return;
    struct point side = {(from.y - to.y) / length * width / 2, (to.x - from.x) / length * width / 2};
    struct point past = {side.y * 0.4F, -side.x * 0.4F};
    struct point corners[] = {{from.x - past.x + side.x, from.y - past.y + side.y},
                              {to.x + past.x + side.x, to.y + past.y + side.y},
                              {to.x + past.x - side.x, to.y + past.y - side.y},
                              {from.x - past.x - side.x, from.y - past.y - side.y}};
    paint_trace(picture, corners, 4);
}

void paint_path(struct picture *picture, const struct point *points, int count, float width, struct ink ink) {
    for (int i = 0; i + 1 < count; i++)
        trace_stroke(picture, points[i], points[i + 1], width);
    paint_traced(picture, ink);
}

void paint_loop(struct picture *picture, const struct point *points, int count, float width, struct ink ink) {
    if (count > 2)
        trace_stroke(picture, points[count - 1], points[0], width);
    paint_path(picture, points, count, width, ink);
}

void paint_box(struct picture *picture, struct box box, struct ink ink) {
    struct extent rows = touched(roundf(box.y), roundf(box.y + box.height) - 0.5F, picture->height);
    struct extent columns = touched(roundf(box.x), roundf(box.x + box.width) - 0.5F, picture->width);
    for (int y = rows.first; y <= rows.last && columns.last >= 0; y++)
        put_run(row_of(picture, y) + columns.first, columns.last - columns.first + 1, dab_at(&ink, y), 1);
}

void paint_disc(struct picture *picture, struct point center, float radius, struct ink ink) {
    float outer = radius + 0.5F;
    float solid = greater(radius - 0.5F, 0) * greater(radius - 0.5F, 0);
    struct extent rows = touched(center.y - outer, center.y + outer, picture->height);
    for (int y = rows.first; y <= rows.last; y++) {
        float down = (float)y + 0.5F - center.y;
        float half = sqrtf(greater(outer * outer - down * down, 0));
        struct extent columns = touched(center.x - half, center.x + half, picture->width);
        struct dab dab = dab_at(&ink, y);
        rgb *row = row_of(picture, y);
        for (int x = columns.first; x <= columns.last; x++) {
            float across = (float)x + 0.5F - center.x;
            float square = across * across + down * down;
            put(&row[x], dab, square < solid ? 1 : clamp01(outer - sqrtf(square)));
        }
    }
}

void paint_haze(struct picture *picture, struct point center, struct point radii, struct ink ink) {
    struct extent rows = touched(center.y - radii.y, center.y + radii.y, picture->height);
    struct dab dab = dab_at(&ink, 0);
    float shrink = 1 / radii.x;
    // A wide one changes so slowly that a block of pixels can share one level.
    int step = radii.x > 1.5F * dab.opacity && radii.x > 60 ? BLOCK : 1;
    for (int y = rows.first; y <= rows.last; y++) {
        float down = ((float)y + 0.5F - center.y) / radii.y;
        float room = 1 - down * down;
        float half = radii.x * sqrtf(greater(room, 0));
        struct extent columns = touched(center.x - half, center.x + half, picture->width);
        rgb *row = row_of(picture, y);
        for (int x = columns.first; x <= columns.last; x += step) {
            float across = ((float)x + (float)step / 2 - center.x) * shrink;
            float level = greater(room - across * across, 0);
            if (step == 1)
                put(&row[x], dab, level * level * level);
            else
                put_run(&row[x], x + BLOCK > columns.last ? columns.last + 1 - x : BLOCK, dab, level * level * level);
        }
    }
}

void paint_vignette(struct picture *picture, float strength) {
    float step = 2 / (float)picture->width;
    for (int y = 0; y < picture->height; y++) {
        float down = 2 * (float)y / (float)picture->height - 1;
        rgb *row = row_of(picture, y);
        for (int x = 0; x < picture->width; x += 2 * BLOCK) {
            float across = (float)x * step - 1;
            int count = x + 2 * BLOCK > picture->width ? picture->width - x : 2 * BLOCK;
            put_run(&row[x], count, (struct dab){RGB_BLACK, FULL * strength / 2, false}, across * across + down * down);
        }
    }
}

void paint_mask(struct picture *picture, struct box box, const unsigned char *mask, struct ink ink) {
    struct extent rows = touched(box.y, box.y + box.height - 0.5F, picture->height);
    struct extent columns = touched(box.x, box.x + box.width - 0.5F, picture->width);
    for (int y = rows.first; y <= rows.last; y++) {
        struct dab dab = dab_at(&ink, y);
        for (int x = columns.first; x <= columns.last; x++) {
            unsigned char level = mask[(y - (int)box.y) * (int)box.width + x - (int)box.x];
            if (level)
                put(row_of(picture, y) + x, dab, (float)level / 255);
        }
    }
}

// The image's row or column under a place in the picture.
static size_t texel(float share, float first, float length) {
    return (size_t)(first + clamp(share * length, 0, length - 0.5F));
}

static inline uint32_t mean(uint32_t a, uint32_t b) {
    return (a & b) + ((a ^ b) >> 1 & 0x7f7f7f7f);
}

// Four samples for each pixel keep the edges smooth at any scale near the image's own.
void paint_image(struct picture *picture, struct box box, struct cutout cutout) {
    struct extent rows = touched(roundf(box.y), roundf(box.y + box.height) - 0.5F, picture->height);
    struct extent columns = touched(roundf(box.x), roundf(box.x + box.width) - 0.5F, picture->width);
    const struct box part = cutout.part;
    uint32_t tinted = (uint32_t)(FULL * clamp01(cutout.tint_share));
    float edge = cutout.mirrored ? box.x + box.width : box.x;
    float step = (cutout.mirrored ? -1.0F : 1.0F) / box.width;
    for (int y = rows.first; y <= rows.last; y++) {
        size_t pitch = (size_t)cutout.image->width;
        const uint32_t *upper =
            cutout.image->pixels + pitch * texel(((float)y + 0.25F - box.y) / box.height, part.y, part.height);
        const uint32_t *lower =
            cutout.image->pixels + pitch * texel(((float)y + 0.75F - box.y) / box.height, part.y, part.height);
        rgb *row = row_of(picture, y);
        for (int x = columns.first; x <= columns.last; x++) {
            size_t left = texel(((float)x + 0.25F - edge) * step, part.x, part.width);
            size_t right = texel(((float)x + 0.75F - edge) * step, part.x, part.width);
            uint32_t over = mean(mean(upper[left], upper[right]), mean(lower[left], lower[right]));
            uint32_t opacity = (over >> 24) + (over >> 31);
            row[x] = lit(scaled(row[x], FULL - opacity), covered(over, scaled(cutout.tint, opacity), tinted));
        }
    }
}

void paint_picture(struct picture *picture, const struct picture *over, float alpha) {
    uint32_t opacity = (uint32_t)(FULL * clamp01(alpha));
    for (size_t i = 0; i < (size_t)picture->width * (size_t)picture->height; i++)
        picture->pixels[i] = covered(picture->pixels[i], over->pixels[i], opacity);
}
