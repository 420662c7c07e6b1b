// Smooth shapes on a picture in memory. Every SDL renderer, and a run with no display, thus shows the same pixels.
// Whatever falls outside the picture is dropped, and so is a shape with a coordinate that is not a number.
#ifndef ARENA_PAINT_H
#define ARENA_PAINT_H

#include "play/color.h"

#include <stdbool.h>

#define TURN 6.2831853F
#define DEGREE (TURN / 360)

// In pixels, with Y down.
struct point {
    float x, y;
};

struct box {
    float x, y, width, height;
};

// Starts zeroed.
struct picture {
    int width, height;
    rgb *pixels;

    // The shape that is being traced: how its coverage changes at each pixel, and where in each row it does.
    float *changes;
    struct extent {
        int first, last;
    } * rows, traced_rows;
};

// One colour, or a blend from one at `top` to another at `bottom`.
struct ink {
    rgb color, bottom_color;
    float alpha, bottom_alpha;
    float top, bottom;
    bool glowing; // adds light, and covers nothing
};

struct ink ink_solid(rgb color);
struct ink ink_clear(rgb color, float alpha);
struct ink ink_light(rgb color, float strength);
struct ink ink_blend(struct ink upper, float top, struct ink lower, float bottom);

// Its pixels are then undefined.
void picture_resize(struct picture *picture, int width, int height);
void picture_free(struct picture *picture);

// Moves all pixels. Those at the edge stay as they were.
void picture_shift(struct picture *picture, int right, int down);

// Its edges snap to whole pixels.
void paint_box(struct picture *picture, struct box box, struct ink ink);
void paint_polygon(struct picture *picture, const struct point *corners, int count, struct ink ink);
void paint_path(struct picture *picture, const struct point *points, int count, float width, struct ink ink);
void paint_loop(struct picture *picture, const struct point *points, int count, float width, struct ink ink);
void paint_disc(struct picture *picture, struct point center, float radius, struct ink ink);

// Adds a polygon to a shape of many, which paint_traced then fills with no seams. All must wind the same way.
void paint_trace(struct picture *picture, const struct point *corners, int count);
void paint_traced(struct picture *picture, struct ink ink);

// An ellipse that fades from `ink` in the middle to nothing: a light, or a shadow.
void paint_haze(struct picture *picture, struct point center, struct point radii, struct ink ink);

// Darkens the picture toward its corners.
void paint_vignette(struct picture *picture, float strength);

// `mask` holds one byte of coverage for each pixel of `box`.
void paint_mask(struct picture *picture, struct box box, const unsigned char *mask, struct ink ink);

// Its pixels are 0xAARRGGBB, with the colours already multiplied by the alpha.
struct image {
    int width, height;
    uint32_t *pixels;
};

// A part of an image, which must lie within it.
struct cutout {
    const struct image *image;
    struct box part;
    bool mirrored;
    rgb tint;
    float tint_share;
};

// Stretches the cutout over `box`. Enlarged pixels stay square.
void paint_image(struct picture *picture, struct box box, struct cutout cutout);

// Lays `over`, which has the same size, on the picture.
void paint_picture(struct picture *picture, const struct picture *over, float alpha);

#endif
