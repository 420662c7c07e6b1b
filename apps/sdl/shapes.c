#include "shapes.h"

enum { MOST_SIDES = 64 };

struct point point_around(struct point center, float angle, float distance) {
    return (struct point){center.x + sinf(angle) * distance, center.y - cosf(angle) * distance};
}

struct point point_mix(struct point from, struct point to, float share) {
    return (struct point){mix(from.x, to.x, share), mix(from.y, to.y, share)};
}

struct box box_inset(struct box box, float margin) {
    return (struct box){box.x + margin, box.y + margin, box.width - 2 * margin, box.height - 2 * margin};
}

struct point box_middle(struct box box) {
    return (struct point){box.x + box.width / 2, box.y + box.height / 2};
}

bool box_contains(struct box box, struct point point) {
    return point.x >= box.x && point.y >= box.y && point.x < box.x + box.width && point.y < box.y + box.height;
}

// Enough that no corner shows.
static int sides_for(float radius) {
    return 4 * (int)clamp(1.5F + sqrtf(greater(radius, 0)) * 1.2F, 2, MOST_SIDES / 4.0F);
}

void paint_line(struct picture *picture, struct point from, struct point to, float width, struct ink ink) {
    paint_path(picture, (struct point[]){from, to}, 2, width, ink);
}

void paint_triangle(struct picture *picture, struct point a, struct point b, struct point c, struct ink ink) {
    paint_polygon(picture, (struct point[]){a, b, c}, 3, ink);
}

static int trace_ellipse(struct point *corners, struct point center, struct point radii) {
    int sides = sides_for(greater(radii.x, radii.y));
    for (int i = 0; i < sides; i++) {
        float angle = TURN * (float)i / (float)sides;
        corners[i] = (struct point){center.x + sinf(angle) * radii.x, center.y - cosf(angle) * radii.y};
    }
    return sides;
}

void paint_ellipse(struct picture *picture, struct point center, struct point radii, struct ink ink) {
    struct point corners[MOST_SIDES];
    paint_polygon(picture, corners, trace_ellipse(corners, center, radii), ink);
}

void paint_ring(struct picture *picture, struct point center, struct point radii, float width, struct ink ink) {
    struct point corners[MOST_SIDES];
    paint_loop(picture, corners, trace_ellipse(corners, center, radii), width, ink);
}

void paint_rounded(struct picture *picture, struct box box, float radius, struct ink ink) {
    enum { STEPS = 5 };
    struct point corners[4 * STEPS];
    radius = lesser(radius, lesser(box.width, box.height) / 2);
    struct box core = box_inset(box, radius);
    for (int corner = 0; corner < 4; corner++) {
        struct point center = {core.x + (corner < 2 ? core.width : 0), core.y + (corner % 3 ? core.height : 0)};
        for (int i = 0; i < STEPS; i++)
            corners[corner * STEPS + i] =
                point_around(center, TURN / 4 * ((float)corner + (float)i / (STEPS - 1)), radius);
    }
    if (box.width > 0 && box.height > 0)
        paint_polygon(picture, corners, 4 * STEPS, ink);
}

// It is worked out with round discs, and squashed afterwards.
void paint_limb(struct picture *picture, struct limb limb, struct ink ink) {
    struct point to = {limb.to.x - limb.from.x, (limb.to.y - limb.from.y) / limb.squash};
    float heading = atan2f(to.x, -to.y);
    // How far around the far disc the outline runs, to each side of the heading.
    float spread = acosf(clamp((limb.from_radius - limb.to_radius) / greater(hypotf(to.x, to.y), 1e-3F), -1, 1));
    int steps = sides_for(greater(limb.from_radius, limb.to_radius)) / 2;
    struct point corners[MOST_SIDES + 2];
    int count = 0;
    for (int i = 0; i <= steps && spread > 0; i++)
        corners[count++] = point_around(to, heading + mix(-spread, spread, (float)i / (float)steps), limb.to_radius);
    for (int i = 0; i <= steps && spread < TURN / 2 - 1e-3F; i++) {
        float angle = heading + mix(spread, TURN - spread, (float)i / (float)steps);
        corners[count++] = point_around((struct point){0, 0}, angle, limb.from_radius);
    }
    for (int i = 0; i < count; i++)
        corners[i] = (struct point){limb.from.x + corners[i].x, limb.from.y + corners[i].y * limb.squash};
    paint_polygon(picture, corners, count, ink);
}

void paint_star(struct picture *picture, struct star star, struct ink ink) {
    struct point corners[MOST_SIDES];
    int count = 2 * star.points < MOST_SIDES ? 2 * star.points : MOST_SIDES;
    for (int i = 0; i < count; i++)
        corners[i] = point_around(star.center, star.angle + TURN * (float)i / (float)count,
                                  star.radius * (i % 2 ? star.waist : 1));
    paint_polygon(picture, corners, count, ink);
}
