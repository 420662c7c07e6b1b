// Common shapes, made of those in paint.h.
#ifndef ARENA_SHAPES_H
#define ARENA_SHAPES_H

#include "ease.h"
#include "paint.h"

// `angle` is in radians, clockwise from straight up.
struct point point_around(struct point center, float angle, float distance);

struct point point_mix(struct point from, struct point to, float share);

struct box box_inset(struct box box, float margin);
struct point box_middle(struct box box);
bool box_contains(struct box box, struct point point);

void paint_line(struct picture *picture, struct point from, struct point to, float width, struct ink ink);
void paint_triangle(struct picture *picture, struct point a, struct point b, struct point c, struct ink ink);
void paint_ellipse(struct picture *picture, struct point center, struct point radii, struct ink ink);
void paint_ring(struct picture *picture, struct point center, struct point radii, float width, struct ink ink);
void paint_rounded(struct picture *picture, struct box box, float radius, struct ink ink);

// Two discs and all between them. With `squash` below 1 the discs are that flat, which makes a cone.
struct limb {
    struct point from, to;
    float from_radius, to_radius, squash;
};

void paint_limb(struct picture *picture, struct limb limb, struct ink ink);

// `waist` is the inner corners' share of the radius: 1 makes a plain polygon of twice as many corners.
struct star {
    struct point center;
    float radius, waist, angle;
    int points;
};

void paint_star(struct picture *picture, struct star star, struct ink ink);

#endif
