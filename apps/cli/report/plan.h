// Draws the world flat, as SVG: from above, or from the side if that is the encounter's view.
#ifndef TOOLS_REPORT_PLAN_H
#define TOOLS_REPORT_PLAN_H

#include "play/level.h"

#include <bossfight/bossfight.h>

#include <stdbool.h>
#include <stdio.h>

typedef struct plan_point {
    double x, y; // right and up
} plan_point;

typedef struct plan {
    bool from_side;
    double turn;          // the facing that points up, from above
    plan_point low, high; // what has to fit
    bool has_bounds;
    double scale; // the rest is set by plan_open
    plan_point origin, size;
} plan;

void plan_fit_point(plan *view, bf_vec3 point, double radius);
void plan_fit_shape(plan *view, const bf_shape *shape);

// Opens an <svg> of this size that shows all that was fitted. `label` describes it to those who cannot see it.
void plan_open(plan *view, FILE *out, plan_point size, double margin, const char *label);

// Where a point of the world is in the picture.
plan_point plan_place(const plan *view, bf_vec3 point);

// All that the shape covers on its travel. It takes its style from the group around it.
void plan_draw_shape(const plan *view, FILE *out, const bf_shape *shape);

// Draws a ruler in the bottom left corner.
void plan_draw_scale(const plan *view, FILE *out);

// Draws the terrain that is in the picture.
void plan_draw_terrain(const plan *view, FILE *out, const struct level *level);

#endif
