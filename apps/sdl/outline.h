// The library's shapes as polygons in the picture.
#ifndef ARENA_OUTLINE_H
#define ARENA_OUTLINE_H

#include "frame.h"

enum { OUTLINE_POINTS = 160 };

struct outline {
    int count;
    struct point points[OUTLINE_POINTS];
};

// All that the shape covers on its travel, as far as it is in the arena. Seen from the side, that is its silhouette;
// otherwise it is its footprint, lifted to `height`.
struct outline outline_of(const struct frame *frame, const bf_shape *shape, float height);

// A rectangle on the floor, between two corners in X and Z.
struct outline outline_of_floor(const struct frame *frame, struct point from, struct point to);

// A convex polygon or a line anywhere in the world, as far as it is in front of the camera.
struct outline outline_of_corners(const struct frame *frame, const bf_vec3 *corners, int count);

void outline_fill(const struct frame *frame, const struct outline *outline, struct ink ink);

// `width` is in points of the layout.
void outline_stroke(const struct frame *frame, const struct outline *outline, float width, struct ink ink);

#endif
