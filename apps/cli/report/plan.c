#include "report/plan.h"

#include "number.h"
#include "report/html.h"
#include "report/terrain.h"

#include <math.h>

enum { ARC_STEPS = 24, MOST_CORNERS = 2 * (ARC_STEPS + 1), SECTOR_COPIES = 12, MOST_TERRAIN_SHAPES = 2000 };

typedef struct outline {
    plan_point corners[MOST_CORNERS];
    int count;
} outline;

// Clockwise.
static plan_point turned(plan_point point, double degrees) {
    double angle = degrees * M_PI / 180;
    return (plan_point){point.x * cos(angle) + point.y * sin(angle), point.y * cos(angle) - point.x * sin(angle)};
}

static plan_point sum(plan_point a, plan_point b, double times) {
    return (plan_point){a.x + b.x * times, a.y + b.y * times};
}

static plan_point flatten(const plan *view, bf_vec3 point) {
    return view->from_side ? (plan_point){point.x, point.y} : turned((plan_point){point.x, point.z}, -view->turn);
}

static void add_arc(outline *shape, double ahead, double radius, double from, double to) {
    for (int i = 0; i <= ARC_STEPS; i++)
        shape->corners[shape->count++] =
            sum((plan_point){0, ahead}, turned((plan_point){0, radius}, from + (to - from) * i / ARC_STEPS), 1);
}

static outline rectangle(double width, double length) {
    return (outline){
        {{-width / 2, -length / 2}, {-width / 2, length / 2}, {width / 2, length / 2}, {width / 2, -length / 2}}, 4};
}

// In the shape's own axes, where it faces up.
static outline footprint(const bf_shape *shape) {
    outline drawn = {0};
    if (shape->kind == BF_SHAPE_BOX)
        return rectangle(shape->size.x, shape->size.z);
    if (shape->kind == BF_SHAPE_SECTOR) {
        add_arc(&drawn, 0, shape->radius, shape->arc_from, shape->arc_to);
        add_arc(&drawn, 0, shape->inner_radius, shape->arc_to, shape->arc_from);
        return drawn;
    }
    double reach = shape->kind == BF_SHAPE_CAPSULE ? fmax(0, shape->size.z / 2 - shape->radius) : 0;
    add_arc(&drawn, reach, shape->radius, -90, 90);
    add_arc(&drawn, -reach, shape->radius, 90, 270);
    return drawn;
}

// What stands upright on its footprint is a rectangle from the side.
static outline elevation(const outline *base, double height) {
    double left = 0;
    double right = 0;
    for (int i = 0; i < base->count; i++) {
        left = fmin(left, base->corners[i].x);
        right = fmax(right, base->corners[i].x);
    }
    outline side = rectangle(right - left, height);
    for (int i = 0; i < side.count; i++)
        side.corners[i].x += (left + right) / 2;
    return side;
}

static outline outline_of(const plan *view, const bf_shape *shape) {
    outline drawn = footprint(shape);
    for (int i = 0; i < drawn.count; i++)
        drawn.corners[i] = turned(drawn.corners[i], shape->facing - (view->from_side ? 0 : view->turn));
    if (view->from_side && !shape->upright && shape->kind != BF_SHAPE_SPHERE && shape->kind != BF_SHAPE_CAPSULE)
        drawn = elevation(&drawn, shape->size.y);
    for (int i = 0; i < drawn.count; i++)
        drawn.corners[i] = sum(drawn.corners[i], flatten(view, shape->center), 1);
    return drawn;
}

static void fit(plan *view, plan_point point) {
    if (!view->has_bounds)
        view->low = view->high = point;
    view->low = (plan_point){fmin(view->low.x, point.x), fmin(view->low.y, point.y)};
    view->high = (plan_point){fmax(view->high.x, point.x), fmax(view->high.y, point.y)};
    view->has_bounds = true;
}

void plan_fit_point(plan *view, bf_vec3 point, double radius) {
    fit(view, sum(flatten(view, point), (plan_point){1, 1}, radius));
    fit(view, sum(flatten(view, point), (plan_point){1, 1}, -radius));
}

void plan_fit_shape(plan *view, const bf_shape *shape) {
    outline drawn = outline_of(view, shape);
    for (int i = 0; i < drawn.count; i++) {
        fit(view, drawn.corners[i]);
        fit(view, sum(drawn.corners[i], flatten(view, shape->travel), 1));
    }
}

void plan_open(plan *view, FILE *out, plan_point size, double margin, const char *label) {
    plan_point extent = sum(view->high, view->low, -1);
    view->scale = fmin((size.x - 2 * margin) / fmax(extent.x, 1e-2), (size.y - 2 * margin) / fmax(extent.y, 1e-2));
    view->size = size;
    plan_point middle = sum(view->low, extent, 0.5);
    view->origin = (plan_point){size.x / 2 - middle.x * view->scale, size.y / 2 + middle.y * view->scale};
    fprintf(out, "<svg class='plan' viewBox='0 0 %.0f %.0f' role='img'", size.x, size.y);
    html(out, " aria-label='{}'>", label);
}

static plan_point on_paper(const plan *view, plan_point point) {
    return (plan_point){view->origin.x + point.x * view->scale, view->origin.y - point.y * view->scale};
}

plan_point plan_place(const plan *view, bf_vec3 point) {
    return on_paper(view, flatten(view, point));
}

static void write_corner(const plan *view, FILE *out, plan_point corner) {
    plan_point placed = on_paper(view, corner);
    fprintf(out, "%.1f,%.1f ", placed.x, placed.y);
}

// A convex shape on its travel is its trailing edges at the start, joined to its leading ones at the end.
static void draw_swept(const plan *view, FILE *out, const outline *drawn, plan_point travel) {
    fputs("<polygon points='", out);
    for (int i = 0; i < drawn->count; i++) {
        plan_point from = drawn->corners[i];
        plan_point to = drawn->corners[(i + 1) % drawn->count];
        plan_point edge = sum(to, from, -1);
        double leads = edge.x * travel.y - edge.y * travel.x > 0; // the corners run clockwise
        if (hypot(edge.x, edge.y) * view->scale < 0.05)
            continue;
        write_corner(view, out, sum(from, travel, leads));
        if (travel.x != 0 || travel.y != 0)
            write_corner(view, out, sum(to, travel, leads));
    }
    fputs("'/>", out);
}

void plan_draw_shape(const plan *view, FILE *out, const bf_shape *shape) {
    plan_point travel = flatten(view, shape->travel);
    if (shape->kind != BF_SHAPE_SECTOR) {
        outline drawn = outline_of(view, shape);
        draw_swept(view, out, &drawn, travel);
        return;
    }
    int copies = (int)fmin(SECTOR_COPIES, ceil(hypot(travel.x, travel.y) * view->scale));
    for (int copy = 0; copy <= copies; copy++) {
        outline drawn = outline_of(view, shape);
        for (int i = 0; i < drawn.count && copy > 0; i++)
            drawn.corners[i] = sum(drawn.corners[i], travel, (double)copy / copies);
        draw_swept(view, out, &drawn, (plan_point){0});
    }
}

void plan_draw_scale(const plan *view, FILE *out) {
    enum { LEAST_LENGTH = 24, INSET = 8 };
    double units = round_size(LEAST_LENGTH / view->scale);
    number_text text = number_format(units);
    fprintf(out, "<path class='ruler' d='M%d %.0fv4h%.1fv-4'/><text class='faint' x='%.1f' y='%.0f'>%s</text>", INSET,
            view->size.y - INSET - 4, units * view->scale, INSET + 5 + units * view->scale, view->size.y - INSET + 1,
            text.text);
}

static void open_world(const plan *view, FILE *out) {
    fprintf(out, "<g transform='translate(%.2f %.2f) scale(%.8g %.8g) rotate(%.8g)'>", view->origin.x, view->origin.y,
            view->scale, -view->scale, view->from_side ? 0 : view->turn);
}

void plan_draw_terrain(const plan *view, FILE *out, const struct level *level) {
    bool is_turned = !view->from_side && view->turn != 0;
    plan_point middle = {(view->size.x / 2 - view->origin.x) / view->scale,
                         (view->origin.y - view->size.y / 2) / view->scale};
    middle = turned(middle, is_turned ? view->turn : 0);
    double across = hypot(view->size.x, view->size.y);
    plan_point reach = sum((plan_point){0}, is_turned ? (plan_point){across, across} : view->size, 0.5 / view->scale);
    open_world(view, out);
    terrain_write(out, level,
                  (terrain_window){{(float)(middle.x - reach.x), (float)(middle.y - reach.y)},
                                   {(float)(middle.x + reach.x), (float)(middle.y + reach.y)},
                                   1 / view->scale,
                                   MOST_TERRAIN_SHAPES});
    fputs("</g>", out);
}
