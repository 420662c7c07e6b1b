#include "raster.h"

#include <math.h>
#include <stdlib.h>

static const float FAR_OUTSIDE = 10000;

struct paint paint_solid(rgb color, char texture) {
    return (struct paint){color, texture, color};
}

int pixel_index(float coordinate) {
    return (int)floorf(fminf(fmaxf(coordinate, -FAR_OUTSIDE), FAR_OUTSIDE));
}

bool raster_reset(struct raster *raster, int width, int height, struct paint paint) {
    if (!raster->pixels || width != raster->width || height != raster->height) {
        free(raster->pixels);
        raster->pixels = calloc((size_t)width * (size_t)height, sizeof *raster->pixels);
        if (!raster->pixels)
            return false;
        raster->width = width;
        raster->height = height;
    }
    raster->painted = 0;
    for (int i = 0; i < width * height; i++)
        raster->pixels[i] = (struct pixel){paint, 0};
    return true;
}

void raster_free(struct raster *raster) {
    free(raster->pixels);
    raster->pixels = NULL;
}

static bool contains(const struct raster *raster, int x, int y) {
    return x >= 0 && y >= 0 && x < raster->width && y < raster->height;
}

void raster_set(struct raster *raster, int x, int y, struct paint paint) {
    if (contains(raster, x, y))
        raster->pixels[y * raster->width + x] = (struct pixel){paint, ++raster->painted};
}

rgb raster_fill_at(const struct raster *raster, int x, int y) {
    return contains(raster, x, y) ? raster->pixels[y * raster->width + x].paint.fill : RGB_BLACK;
}

void raster_cover(struct raster *raster, const struct footprint *footprint, struct paint paint) {
    struct rect bounds = footprint->bounds;
    for (int y = bounds.y; y < bounds.y + bounds.height; y++)
        for (int x = bounds.x; x < bounds.x + bounds.width; x++)
            if (footprint_covers(footprint, x, y))
                raster_set(raster, x, y, paint);
}

void raster_stand(struct raster *raster, const struct footprint *footprint, struct paint paint) {
    raster_cover(raster, footprint, paint);
    struct rect bounds = footprint->bounds;
    for (int y = bounds.y; y <= bounds.y + bounds.height; y++) {
        for (int x = bounds.x; x < bounds.x + bounds.width; x++) {
            if (contains(raster, x, y) && raster->pixels[y * raster->width + x].paint.texture == TEXTURE_SOLID)
                raster->pixels[y * raster->width + x].order = ++raster->painted;
        }
    }
}

static bool is_surrounded(const struct footprint *footprint, int x, int y) {
    return footprint_covers(footprint, x - 1, y) && footprint_covers(footprint, x + 1, y) &&
           footprint_covers(footprint, x, y - 1) && footprint_covers(footprint, x, y + 1);
}

void raster_outline(struct raster *raster, const struct footprint *footprint, struct paint paint) {
    struct rect bounds = footprint->bounds;
    for (int y = bounds.y; y < bounds.y + bounds.height; y++)
        for (int x = bounds.x; x < bounds.x + bounds.width; x++)
            if (footprint_covers(footprint, x, y) && !is_surrounded(footprint, x, y))
                raster_set(raster, x, y, paint);
}

void raster_line(struct raster *raster, struct point from, struct point to, struct paint paint) {
    int steps = pixel_index(fmaxf(fabsf(to.x - from.x), fabsf(to.y - from.y))) + 1;
    for (int i = 0; i <= steps; i++) {
        float share = (float)i / (float)steps;
        raster_set(raster, pixel_index(from.x + (to.x - from.x) * share), pixel_index(from.y + (to.y - from.y) * share),
                   paint);
    }
}

static struct cell join_pixels(const struct canvas *canvas, struct pixel upper, struct pixel lower) {
    if (canvas->shaded && canvas->unicode && upper.paint.fill != lower.paint.fill)
        return (struct cell){U'▄', {.ink = lower.paint.fill, .paper = upper.paint.fill}};
    struct paint paint = upper.order > lower.order ? upper.paint : lower.paint;
    return (struct cell){(uint32_t)paint.texture, {.ink = paint.ink, .paper = paint.fill}};
}

void raster_show(const struct raster *raster, struct canvas *canvas, int top) {
    for (int y = 0; y + 1 < raster->height; y += 2) {
        for (int x = 0; x < raster->width; x++) {
            const struct pixel *upper = &raster->pixels[y * raster->width + x];
            struct cell cell = join_pixels(canvas, upper[0], upper[raster->width]);
            canvas_put(canvas, x, top + y / 2, cell.glyph, cell.style);
        }
    }
}

// Half the size, along the world's axes, of a box around the shape where it starts.
static bf_vec3 half_extent(const bf_shape *shape) {
    float across = fabsf(cosf(shape->facing * RADIANS_PER_DEGREE));
    float along = fabsf(sinf(shape->facing * RADIANS_PER_DEGREE));
    return (bf_vec3){(across * shape->size.x + along * shape->size.z) / 2, shape->size.y / 2,
                     (along * shape->size.x + across * shape->size.z) / 2};
}

static struct rect pixel_bounds(const struct camera *camera, const bf_shape *shape, float margin) {
    struct point half = camera_flatten(camera, half_extent(shape));
    struct point travel = camera_flatten(camera, shape->travel);
    struct point start = camera_flatten(camera, shape->center);
    struct point middle = camera_to_pixel(camera, (struct point){start.x + travel.x / 2, start.y + travel.y / 2});
    float wide = (half.x + fabsf(travel.x) / 2 + margin) * camera->scale;
    float tall = (half.y + fabsf(travel.y) / 2 + margin) * camera->scale;
    int left = pixel_index(fmaxf(middle.x - wide, 0));
    int top = pixel_index(fmaxf(middle.y - tall, 0));
    int right = pixel_index(fminf(middle.x + wide, camera->size.x - 1));
    int bottom = pixel_index(fminf(middle.y + tall, camera->size.y - 1));
    return (struct rect){left, top, right - left + 1, bottom - top + 1};
}

struct footprint footprint_of(const struct camera *camera, bf_shape shape, float margin) {
    // It is cut through its middle, so it must not travel out of that plane.
    if (camera->view == BF_VIEW_SIDE)
        shape.travel.z = 0;
    else
        shape.travel.y = 0;
    float thickness = fminf(shape.size.x, shape.size.z);
    if (camera->view == BF_VIEW_SIDE)
        thickness = fminf(2 * half_extent(&shape).x, shape.size.y);
    if (shape.inner_radius > 0)
        thickness = fminf(thickness, shape.radius - shape.inner_radius);
    margin = margin / camera->scale + fmaxf(0, 1 / camera->scale - thickness) / 2;
    return (struct footprint){camera, shape, margin, pixel_bounds(camera, &shape, margin)};
}

bool footprint_covers(const struct footprint *footprint, int x, int y) {
    struct point at = camera_to_plane(footprint->camera, (struct point){(float)x + 0.5F, (float)y + 0.5F});
    bf_vec3 center = footprint->shape.center;
    bool side = footprint->camera->view == BF_VIEW_SIDE;
    bf_vec3 point = side ? (bf_vec3){at.x, at.y, center.z} : (bf_vec3){at.x, center.y, at.y};
    return bf_shape_touches(&footprint->shape, point, footprint->margin) == 1;
}
