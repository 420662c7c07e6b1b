// Polygons are made and trimmed on the plane of the fight, with Y forward or up, and projected last.
#include "outline.h"

enum { ROUND_STEPS = 48 };

static void add(struct outline *outline, struct point point) {
    if (outline->count < OUTLINE_POINTS)
        outline->points[outline->count++] = point;
}

static void add_arc(struct outline *outline, float ahead, float radius, float from, float to) {
    int steps = 1 + (int)(ROUND_STEPS * lesser(fabsf(to - from) / 360, 1));
    for (int i = 0; i <= steps; i++) {
        bf_vec3 way = way_of(mix(from, to, (float)i / (float)steps));
        add(outline, (struct point){way.x * radius, ahead + way.z * radius});
    }
}

static void add_rectangle(struct outline *outline, struct point from, struct point to) {
    add(outline, from);
    add(outline, (struct point){from.x, to.y});
    add(outline, to);
    add(outline, (struct point){to.x, from.y});
}

// Clockwise, around the origin and facing along Y.
static void add_footprint(struct outline *outline, const bf_shape *shape) {
    struct point half = {shape->size.x / 2, shape->size.z / 2};
    if (shape->kind == BF_SHAPE_BOX) {
        add_rectangle(outline, (struct point){-half.x, -half.y}, half);
    } else if (shape->kind == BF_SHAPE_CAPSULE) {
        add_arc(outline, half.y - shape->radius, shape->radius, -90, 90);
        add_arc(outline, shape->radius - half.y, shape->radius, 90, 270);
    } else if (shape->kind != BF_SHAPE_SECTOR ||
               (fabsf(shape->arc_to - shape->arc_from) >= 360 && shape->inner_radius <= 0)) {
        add_arc(outline, 0, shape->radius, 0, 360);
    } else {
        add_arc(outline, 0, shape->radius, shape->arc_from, shape->arc_to);
        add_arc(outline, 0, shape->inner_radius, shape->arc_to, shape->arc_from);
    }
}

static void add_silhouette(struct outline *outline, const bf_shape *shape) {
    bf_vec3 way = way_of(shape->facing);
    struct point half = {(fabsf(way.x) * shape->size.z + fabsf(way.z) * shape->size.x) / 2, shape->size.y / 2};
    if (shape->kind == BF_SHAPE_SPHERE)
        add_arc(outline, 0, shape->radius, 0, 360);
    else
        add_rectangle(outline, (struct point){-half.x, -half.y}, half);
}

// The edges that face the travel move with it.
static struct outline swept(const struct outline *outline, struct point travel) {
    struct outline result = {0};
    bool leading[OUTLINE_POINTS];
    for (int i = 0; i < outline->count; i++) {
        struct point from = outline->points[i];
        struct point to = outline->points[(i + 1) % outline->count];
        leading[i] = (from.y - to.y) * travel.x + (to.x - from.x) * travel.y > 0;
    }
    for (int i = 0; i < outline->count; i++) {
        struct point at = outline->points[i];
        struct point moved = {at.x + travel.x, at.y + travel.y};
        bool came_leading = leading[(i + outline->count - 1) % outline->count];
        add(&result, came_leading ? moved : at);
        if (came_leading != leading[i])
            add(&result, leading[i] ? moved : at);
    }
    return result;
}

// Keeps the part that lies no farther than `limit` along `way`.
static void trim(struct outline *outline, struct point way, float limit) {
    struct outline kept = {0};
    for (int i = 0; i < outline->count; i++) {
        struct point from = outline->points[i];
        struct point to = outline->points[(i + 1) % outline->count];
        float from_beyond = from.x * way.x + from.y * way.y - limit;
        float to_beyond = to.x * way.x + to.y * way.y - limit;
        if (from_beyond <= 0)
            add(&kept, from);
        if ((from_beyond <= 0) != (to_beyond <= 0))
            add(&kept, point_mix(from, to, from_beyond / (from_beyond - to_beyond)));
    }
    *outline = kept;
}

static void project(const struct frame *frame, struct outline *outline, float height) {
    const struct view *view = frame->view;
    bf_vec3 size = frame->scene->info.arena_size;
    trim(outline, (struct point){1, 0}, size.x / 2);
    trim(outline, (struct point){-1, 0}, size.x / 2);
    if (view->kind != VIEW_SIDE) {
        trim(outline, (struct point){0, 1}, size.z / 2);
        trim(outline, (struct point){0, -1},
             view->kind == VIEW_PERSPECTIVE ? lesser(size.z / 2, -view->lens.eye.z) : size.z / 2);
    }
    for (int i = 0; i < outline->count; i++) {
        struct point at = outline->points[i];
        outline->points[i] =
            view->kind == VIEW_SIDE ? view_point(view, at.x, at.y, 0) : view_point(view, at.x, height, at.y);
    }
}

struct outline outline_of(const struct frame *frame, const bf_shape *shape, float height) {
    bool side = frame->view->kind == VIEW_SIDE;
    bool turns = !side || shape->upright;
    struct outline outline = {0};
    if (turns)
        add_footprint(&outline, shape);
    else
        add_silhouette(&outline, shape);
    bf_vec3 way = way_of(turns ? shape->facing : 0);
    struct point center = {shape->center.x, side ? shape->center.y : shape->center.z};
    for (int i = 0; i < outline.count; i++) {
        struct point at = outline.points[i];
        outline.points[i] =
            (struct point){center.x + at.x * way.z + at.y * way.x, center.y + at.y * way.z - at.x * way.x};
    }
    struct point travel = {shape->travel.x, side ? shape->travel.y : shape->travel.z};
    if (travel.x != 0 || travel.y != 0)
        outline = swept(&outline, travel);
    project(frame, &outline, height);
    return outline;
}

struct outline outline_of_floor(const struct frame *frame, struct point from, struct point to) {
    struct outline outline = {0};
    add_rectangle(&outline, from, to);
    project(frame, &outline, 0);
    return outline;
}

struct outline outline_of_corners(const struct frame *frame, const bf_vec3 *corners, int count) {
    const struct view *view = frame->view;
    float nearest = view->kind == VIEW_PERSPECTIVE ? view->lens.eye.z : -INFINITY;
    struct outline outline = {0};
    for (int i = 0; i < count; i++) {
        bf_vec3 from = corners[i];
        bf_vec3 to = corners[(i + 1) % count];
        if (from.z >= nearest)
            add(&outline, view_project(view, from).at);
        if ((from.z >= nearest) != (to.z >= nearest))
            add(&outline, view_project(view, vec3_mix(from, to, (nearest - from.z) / (to.z - from.z))).at);
    }
    return outline;
}

void outline_fill(const struct frame *frame, const struct outline *outline, struct ink ink) {
    paint_polygon(frame->picture, outline->points, outline->count, ink);
}

void outline_stroke(const struct frame *frame, const struct outline *outline, float width, struct ink ink) {
    paint_loop(frame->picture, outline->points, outline->count, width * frame->unit, ink);
}
