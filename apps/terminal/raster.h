// A picture of square pixels, two to a cell. Where a terminal cannot shade half a cell, a texture stands in.
#ifndef RASTER_H
#define RASTER_H

#include "camera.h"
#include "canvas.h"

enum { TEXTURE_SOLID = '#' };

struct paint {
    rgb fill;
    char texture;
    rgb ink; // of the texture; the same as `fill` hides it wherever the fill shows
};

struct pixel {
    struct paint paint;
    int order; // higher for one painted later
};

struct raster {
    int width, height;
    int painted;
    struct pixel *pixels;
};

// The pixels that a shape covers, as the camera sees it.
struct footprint {
    const struct camera *camera;
    bf_shape shape;
    float margin;       // in world units
    struct rect bounds; // within the picture
};

struct paint paint_solid(rgb color, char texture);

// Fills the raster at that size. Returns false if memory runs out.
bool raster_reset(struct raster *raster, int width, int height, struct paint paint);

void raster_free(struct raster *raster);

// What falls outside is dropped.
void raster_set(struct raster *raster, int x, int y, struct paint paint);

// Black outside.
rgb raster_fill_at(const struct raster *raster, int x, int y);

void raster_cover(struct raster *raster, const struct footprint *footprint, struct paint paint);

// Covers it as a body that may stand on something: a cell that shows one texture keeps that of the ground.
void raster_stand(struct raster *raster, const struct footprint *footprint, struct paint paint);

void raster_outline(struct raster *raster, const struct footprint *footprint, struct paint paint);

void raster_line(struct raster *raster, struct point from, struct point to, struct paint paint);

// Draws the picture with its top at that row of the canvas.
void raster_show(const struct raster *raster, struct canvas *canvas, int top);

// `margin` widens the shape by that many pixels. However thin it is, it covers some.
struct footprint footprint_of(const struct camera *camera, bf_shape shape, float margin);

bool footprint_covers(const struct footprint *footprint, int x, int y);

// The pixel in which a coordinate lies; safe for one that is far out of the picture.
int pixel_index(float coordinate);

#endif
