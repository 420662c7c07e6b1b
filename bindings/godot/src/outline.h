// A shape as a wire frame, in the fight's space. Seen along an axis, it is the shape's outline in 2D.
#ifndef GODOT_OUTLINE_H
#define GODOT_OUTLINE_H

#include <bossfight/shape.h>
#include <stdbool.h>

#define RADIANS_PER_DEGREE 0.017453293F

enum { MOST_OUTLINE_POINTS = 512 };

// Writes the two ends of each line, and returns how many points that is.
int outline_of(const bf_shape *area, bf_vec3 points[MOST_OUTLINE_POINTS]);

enum { MOST_FOOTPRINT_POINTS = 768 };

// What a shape and its travel cover in the plane of the view. The third coordinate of each point is 0.
typedef struct footprint {
    bf_vec3 triangles[MOST_FOOTPRINT_POINTS], lines[MOST_FOOTPRINT_POINTS];
    int triangle_points, line_points;
} footprint;

void footprint_of(const bf_shape *area, bool is_side_view, footprint *result);

#endif
