// A shape as filled triangles and their border, flat in the plane of the view.
#include "outline.h"

#include <math.h>
#include <stdlib.h>

enum { SEGMENTS = 32, MOST_CORNERS = MOST_FOOTPRINT_POINTS / 3 };

// Here a point's X and Y are the two axes of the view.

static void add_triangle(footprint *f, bf_vec3 a, bf_vec3 b, bf_vec3 c) {
    f->triangles[f->triangle_points++] = a;
    f->triangles[f->triangle_points++] = b;
    f->triangles[f->triangle_points++] = c;
}

static void add_line(footprint *f, bf_vec3 a, bf_vec3 b) {
    f->lines[f->line_points++] = a;
    f->lines[f->line_points++] = b;
}

static bf_vec3 on_rim(bf_vec3 center, float radius, float degrees) {
    float angle = degrees * RADIANS_PER_DEGREE;
    return (bf_vec3){center.x + radius * sinf(angle), center.y + radius * cosf(angle), 0};
}

static void add_sector(footprint *f, const bf_shape *s, bf_vec3 center) {
    float step = (s->arc_to - s->arc_from) / SEGMENTS;
    bool has_ends = fabsf(s->arc_to - s->arc_from) < 360;
    for (int i = 0; i < SEGMENTS; i++) {
        float from = s->facing + s->arc_from + step * (float)i;
        bf_vec3 a = on_rim(center, s->inner_radius, from), b = on_rim(center, s->radius, from);
        bf_vec3 c = on_rim(center, s->radius, from + step), d = on_rim(center, s->inner_radius, from + step);
        add_triangle(f, a, b, c);
        add_line(f, b, c);
        if (s->inner_radius > 0) {
            add_triangle(f, a, c, d);
            add_line(f, a, d);
        }
        if (has_ends && i == 0)
            add_line(f, a, b);
        if (has_ends && i == SEGMENTS - 1)
            add_line(f, c, d);
    }
}

static int compare_points(const void *first, const void *second) {
    const bf_vec3 *a = first, *b = second;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

static bool turns_left(bf_vec3 a, bf_vec3 b, bf_vec3 c) {
    return (b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x);
}

// The convex hull, by a sweep from left to right and one back.
static void add_hull(footprint *f, bf_vec3 *points, int count) {
    bf_vec3 hull[2 * MOST_OUTLINE_POINTS];
    int corners = 0;
    qsort(points, (size_t)count, sizeof *points, compare_points);
    for (int pass = 0; pass < 2; pass++) {
        int first = corners;
        for (int i = 0; i < count; i++) {
            bf_vec3 next = points[pass == 0 ? i : count - 1 - i];
            while (corners >= first + 2 && !turns_left(hull[corners - 2], hull[corners - 1], next))
                corners--;
            hull[corners++] = next;
        }
        corners -= corners > first;
    }
    corners = corners < MOST_CORNERS ? corners : MOST_CORNERS;
    for (int i = 0; i < corners; i++) {
        add_line(f, hull[i], hull[(i + 1) % corners]);
        if (i >= 2)
            add_triangle(f, hull[0], hull[i - 1], hull[i]);
    }
}

static bf_vec3 in_view(bf_vec3 point, bool is_side_view) {
    return (bf_vec3){point.x, is_side_view ? point.y : point.z, 0};
}

static void lay_on_floor(bf_vec3 *points, int count) {
    for (int i = 0; i < count; i++)
        points[i] = (bf_vec3){points[i].x, 0, points[i].y};
}

void footprint_of(const bf_shape *area, bool is_side_view, footprint *result) {
    result->triangle_points = result->line_points = 0;
    bool travels = area->travel.x != 0 || area->travel.y != 0 || area->travel.z != 0;
    if (area->kind == BF_SHAPE_SECTOR && !travels && is_side_view == (area->upright != 0)) {
        add_sector(result, area, in_view(area->center, is_side_view));
    } else {
        bf_vec3 points[MOST_OUTLINE_POINTS];
        int count = outline_of(area, points);
        for (int i = 0; i < count; i++)
            points[i] = in_view(points[i], is_side_view);
        add_hull(result, points, count);
    }
    if (!is_side_view) {
        lay_on_floor(result->triangles, result->triangle_points);
        lay_on_floor(result->lines, result->line_points);
    }
}
