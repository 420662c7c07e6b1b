#include "outline.h"

#include <math.h>

enum { SEGMENTS = 16 };

typedef struct pen {
    const bf_shape *area;
    bf_vec3 *points;
    int count;
} pen;

// From the shape's own right, up and forward.
static void add_point(pen *p, bf_vec3 own) {
    const bf_shape *s = p->area;
    float sine = sinf(s->facing * RADIANS_PER_DEGREE), cosine = cosf(s->facing * RADIANS_PER_DEGREE);
    float right = own.x * cosine + own.z * sine, ahead = own.z * cosine - own.x * sine;
    bf_vec3 offset = s->upright ? (bf_vec3){right, ahead, 0} : (bf_vec3){right, own.y, ahead};
    p->points[p->count++] = (bf_vec3){s->center.x + offset.x, s->center.y + offset.y, s->center.z + offset.z};
}

static void line(pen *p, bf_vec3 from, bf_vec3 to) {
    add_point(p, from);
    add_point(p, to);
}

// On the circle whose 0 degrees are at `center + first`, and whose 90 are at `center + second`.
static bf_vec3 around(bf_vec3 center, bf_vec3 first, bf_vec3 second, float degrees) {
    float a = cosf(degrees * RADIANS_PER_DEGREE), b = sinf(degrees * RADIANS_PER_DEGREE);
    return (bf_vec3){center.x + first.x * a + second.x * b, center.y + first.y * a + second.y * b,
                     center.z + first.z * a + second.z * b};
}

static void arc(pen *p, bf_vec3 center, bf_vec3 first, bf_vec3 second, float from, float to) {
    float step = (to - from) / SEGMENTS;
    for (int i = 0; i < SEGMENTS; i++)
        line(p, around(center, first, second, from + step * (float)i),
             around(center, first, second, from + step * (float)(i + 1)));
}

static void box(pen *p, bf_vec3 half) {
    for (int corner = 0; corner < 4; corner++) {
        float a = corner & 1 ? 1 : -1, b = corner & 2 ? 1 : -1;
        line(p, (bf_vec3){-half.x, a * half.y, b * half.z}, (bf_vec3){half.x, a * half.y, b * half.z});
        line(p, (bf_vec3){a * half.x, -half.y, b * half.z}, (bf_vec3){a * half.x, half.y, b * half.z});
        line(p, (bf_vec3){a * half.x, b * half.y, -half.z}, (bf_vec3){a * half.x, b * half.y, half.z});
    }
}

// A sphere is a capsule with no reach.
static void capsule(pen *p, float radius, float reach) {
    const bf_vec3 right = {radius, 0, 0}, up = {0, radius, 0}, ahead = {0, 0, radius};
    const bf_vec3 front = {0, 0, reach}, back = {0, 0, -reach};
    arc(p, front, right, ahead, 0, 180);
    arc(p, back, right, ahead, 180, 360);
    arc(p, front, up, ahead, 0, 180);
    arc(p, back, up, ahead, 180, 360);
    arc(p, (bf_vec3){0}, right, up, 0, 360);
    for (int side = 0; reach > 0 && side < 4; side++)
        line(p, around(front, right, up, 90 * (float)side), around(back, right, up, 90 * (float)side));
}

static bf_vec3 on_rim(float radius, float height, float degrees) {
    return around((bf_vec3){0, height, 0}, (bf_vec3){0, 0, radius}, (bf_vec3){radius, 0, 0}, degrees);
}

// A cylinder is a whole sector with no hole.
static void sector(pen *p, float inner, float from, float to) {
    float outer = p->area->radius, half = p->area->size.y / 2;
    for (int end = -1; end <= 1; end += 2) {
        bf_vec3 center = {0, (float)end * half, 0};
        arc(p, center, (bf_vec3){0, 0, outer}, (bf_vec3){outer, 0, 0}, from, to);
        if (inner > 0)
            arc(p, center, (bf_vec3){0, 0, inner}, (bf_vec3){inner, 0, 0}, from, to);
        if (fabsf(to - from) < 360) {
            line(p, on_rim(inner, center.y, from), on_rim(outer, center.y, from));
            line(p, on_rim(inner, center.y, to), on_rim(outer, center.y, to));
        }
    }
    for (int post = 0; post <= 4; post++) {
        float degrees = from + (to - from) * (float)post / 4;
        line(p, on_rim(outer, -half, degrees), on_rim(outer, half, degrees));
    }
}

static void trace(pen *p) {
    const bf_shape *s = p->area;
    switch (s->kind) {
    case BF_SHAPE_BOX: box(p, (bf_vec3){s->size.x / 2, s->size.y / 2, s->size.z / 2}); break;
    case BF_SHAPE_SPHERE: capsule(p, s->radius, 0); break;
    case BF_SHAPE_CAPSULE: capsule(p, s->radius, fmaxf(s->size.z / 2 - s->radius, 0)); break;
    case BF_SHAPE_CYLINDER: sector(p, 0, 0, 360); break;
    case BF_SHAPE_SECTOR: sector(p, s->inner_radius, s->arc_from, s->arc_to); break;
    }
}

int outline_of(const bf_shape *area, bf_vec3 points[MOST_OUTLINE_POINTS]) {
    pen p = {area, points, 0};
    trace(&p);
    bf_vec3 way = area->travel;
    if (way.x == 0 && way.y == 0 && way.z == 0)
        return p.count;
    bf_shape end = *area;
    end.center = (bf_vec3){area->center.x + way.x, area->center.y + way.y, area->center.z + way.z};
    p.area = &end;
    trace(&p);
    points[p.count++] = area->center;
    points[p.count++] = end.center;
    return p.count;
}
