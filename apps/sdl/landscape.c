// The scenery of a fight that is seen from the side, the plain boxes of any arena, and the weather.
#include "outline.h"
#include "stage.h"

enum { RIDGE_POINTS = 96, STARS = 70, FLAKES = 110 };

static struct box whole(const struct frame *frame) {
    return (struct box){0, 0, (float)frame->picture->width, (float)frame->picture->height};
}

// How far a layer has moved, if it moves at that share of the camera's speed.
static struct point drift(const struct frame *frame, float share) {
    const struct lens *lens = &frame->view->lens;
    float rise = view_point(frame->view, 0, 0, 0).y - 0.85F * lens->room.height;
    return (struct point){lens->eye.x * lens->zoom * share, rise * share * 0.5F};
}

static void draw_ridge(const struct frame *frame, int layer, rgb color, rgb mist) {
    struct box picture = whole(frame);
    struct point moved = drift(frame, 0.06F + 0.08F * (float)layer);
    float step = greater((110 - 30 * (float)layer) * frame->unit, picture.width / (RIDGE_POINTS - 6));
    float base = picture.height * (0.6F + 0.1F * (float)layer) + moved.y;
    float height = picture.height * (0.26F - 0.08F * (float)layer);
    struct point corners[RIDGE_POINTS] = {{picture.width + 2 * step, picture.height}, {-step, picture.height}};
    int count = 2;
    for (int i = (int)floorf(moved.x / step); count < RIDGE_POINTS && (float)(i - 1) * step < moved.x + picture.width;
         i++) {
        float peak = 0.55F * (0.5F + 0.5F * sinf((float)i * 1.1F + (float)layer * 2)) + 0.45F * noise(i, layer);
        corners[count++] = (struct point){(float)i * step - moved.x, base - height * peak};
    }
    paint_polygon(frame->picture, corners, count,
                  ink_blend(ink_solid(color), base - height, ink_solid(mist), base + height / 2));
}

static void draw_pines(const struct frame *frame, rgb color) {
    struct box picture = whole(frame);
    struct point moved = drift(frame, 0.35F);
    float step = 46 * frame->unit;
    float base = 0.86F * picture.height + moved.y;
    for (int i = (int)floorf(moved.x / step) - 1; (float)(i - 1) * step < moved.x + picture.width; i++) {
        float x = ((float)i + noise(i, 7)) * step - moved.x;
        float height = mix(50, 135, noise(i, 8) * noise(i / 3, 9)) * frame->unit;
        for (int tier = 0; tier < 3; tier++) {
            float bottom = base - height * 0.25F * (float)tier;
            float half = height * (0.3F - 0.07F * (float)tier);
            paint_triangle(frame->picture, (struct point){x - half, bottom}, (struct point){x + half, bottom},
                           (struct point){x, bottom - height / 2}, ink_solid(color));
        }
    }
    paint_box(frame->picture, (struct box){0, base - 1, picture.width, picture.height}, ink_solid(color));
}

void draw_landscape(const struct frame *frame) {
    const struct theme *theme = &frame->theme;
    struct box picture = whole(frame);
    rgb horizon = rgb_mix(theme->sky, theme->lamps, 0.42F);
    paint_box(frame->picture, picture,
              ink_blend(ink_solid(darker(theme->sky, 0.35F)), 0, ink_solid(horizon), 0.7F * picture.height));
    for (int i = 0; i < STARS; i++) {
        struct point at = {noise(i, 1) * picture.width, noise(i, 2) * 0.5F * picture.height};
        paint_disc(frame->picture, at, frame->unit, ink_clear(RGB_WHITE, 0.4F * noise(i, 3)));
    }
    struct point moon = {frame->view->lens.room.x + 0.7F * frame->view->lens.room.width, 0.3F * picture.height};
    paint_haze(frame->picture, moon, (struct point){210 * frame->unit, 210 * frame->unit},
               ink_light(lighter(theme->lamps, 0.5F), 0.16F));
    paint_disc(frame->picture, moon, 44 * frame->unit, ink_solid(lighter(horizon, 0.42F)));
    for (int layer = 0; layer < 2; layer++) {
        rgb rock = rgb_mix(horizon, darker(theme->sky, 0.1F), 0.45F + 0.3F * (float)layer);
        draw_ridge(frame, layer, rock, rgb_mix(rock, horizon, 0.6F));
    }
    draw_pines(frame, darker(rgb_mix(theme->sky, horizon, 0.25F), 0.2F));
}

void draw_masonry(const struct frame *frame, struct box box, rgb color) {
    struct point origin = view_point(frame->view, 0, 0, 0);
    float course = greater(0.5F * frame->scene->player.body.size.y * frame->view->lens.zoom, 14 * frame->unit);
    float left = greater(box.x, 0);
    float right = lesser(box.x + box.width, (float)frame->picture->width);
    float top = greater(box.y, 0);
    float bottom = lesser(box.y + box.height, (float)frame->picture->height);
    paint_box(frame->picture, box, ink_solid(darker(color, 0.35F)));
    for (int row = (int)floorf((top - origin.y) / course); left < right && origin.y + (float)row * course < bottom;
         row++) {
        float start = origin.x + (float)(row & 1) * course;
        for (int i = (int)floorf((left - start) / (2 * course)); start + (float)i * 2 * course < right; i++) {
            struct point from = {greater(start + (float)i * 2 * course + frame->unit, left),
                                 greater(origin.y + (float)row * course + frame->unit, top)};
            struct point to = {lesser(start + (float)(i + 1) * 2 * course - frame->unit, right),
                               lesser(origin.y + (float)(row + 1) * course - frame->unit, bottom)};
            paint_box(frame->picture, (struct box){from.x, from.y, to.x - from.x, to.y - from.y},
                      ink_solid(darker(color, 0.22F * noise(i, row))));
        }
    }
}

static void draw_ledge(const struct frame *frame, struct box box) {
    rgb cap = theme_light(&frame->theme, frame->theme.ground);
    float depth = lesser(0.2F * frame->scene->player.body.size.y * frame->view->lens.zoom, box.height / 2);
    draw_masonry(frame, box, frame->theme.wall);
    paint_box(frame->picture, (struct box){box.x, box.y + depth, box.width, depth / 2}, ink_clear(RGB_BLACK, 0.3F));
    paint_box(frame->picture, (struct box){box.x, box.y, box.width, depth},
              ink_blend(ink_solid(lighter(cap, 0.25F)), box.y, ink_solid(rgb_mix(cap, frame->theme.wall, 0.3F)),
                        box.y + depth));
}

static void draw_solid(const struct frame *frame, const bf_shape *shape) {
    if (frame->view->kind == VIEW_SIDE) {
        float width = fabsf(way_of(shape->facing).x) > 0.5F ? shape->size.z : shape->size.x;
        struct spot corner =
            view_project(frame->view, (bf_vec3){shape->center.x - width / 2, shape->center.y + shape->size.y / 2, 0});
        draw_ledge(frame, (struct box){corner.at.x, corner.at.y, width * corner.scale, shape->size.y * corner.scale});
        return;
    }
    struct outline foot = outline_of(frame, shape, shape->center.y - shape->size.y / 2);
    struct outline top = outline_of(frame, shape, shape->center.y + shape->size.y / 2);
    // It is see-through, since whoever stands behind it is drawn already.
    for (int i = 0; i < top.count && top.count == foot.count; i++) {
        int next = (i + 1) % top.count;
        struct point side[] = {foot.points[i], foot.points[next], top.points[next], top.points[i]};
        paint_polygon(frame->picture, side, 4, ink_clear(frame->theme.wall, 0.6F));
    }
    outline_fill(frame, &top, ink_clear(lighter(frame->theme.wall, 0.15F), 0.8F));
    outline_stroke(frame, &top, 1.5F, ink_solid(lighter(frame->theme.wall, 0.35F)));
}

void draw_depths(const struct frame *frame) {
    struct box below = whole(frame);
    below.y = view_point(frame->view, 0, 0, 0).y + 16 * frame->unit;
    paint_box(frame->picture, below,
              ink_blend(ink_clear(RGB_INK, 0), below.y, ink_clear(RGB_INK, 0.85F), below.y + 70 * frame->unit));
}

// The ground and the walls hide whatever is beyond them.
static void draw_bounds(const struct frame *frame) {
    struct box picture = whole(frame);
    bf_vec3 size = frame->scene->info.arena_size;
    struct point left = view_point(frame->view, -size.x / 2, 0, size.z / 2);
    struct point right = view_point(frame->view, size.x / 2, 0, -size.z / 2);
    if (frame->view->kind == VIEW_SIDE) {
        rgb stone = darker(rgb_mix(frame->theme.wall, frame->theme.sky, 0.5F), 0.25F);
        draw_masonry(frame, (struct box){0, 0, left.x, left.y}, stone);
        draw_masonry(frame, (struct box){right.x, 0, picture.width - right.x, left.y}, stone);
        draw_ledge(frame, (struct box){0, left.y, picture.width, picture.height});
        draw_depths(frame);
        return;
    }
    const struct box margins[] = {{0, 0, left.x, picture.height},
                                  {right.x, 0, picture.width, picture.height},
                                  {left.x, 0, right.x - left.x, left.y},
                                  {left.x, right.y, right.x - left.x, picture.height}};
    for (int i = 0; i < 4; i++)
        paint_box(frame->picture, margins[i], ink_solid(frame->theme.sky));
    struct point rim[] = {left, {right.x, left.y}, right, {left.x, right.y}};
    for (int i = 0; i < 4; i++)
        paint_line(frame->picture, rim[i], rim[(i + 1) % 4], 2 * frame->unit, ink_solid(frame->theme.wall));
}

void draw_solids(const struct frame *frame) {
    if (frame->view->kind == VIEW_SIDE || frame->view->kind == VIEW_FLAT)
        draw_bounds(frame);
    for (int i = 0; i < frame->scene->seen.area_count; i++)
        if (frame->scene->seen.areas[i].role == BF_AREA_SOLID)
            draw_solid(frame, &frame->scene->seen.areas[i].shape);
}

// Small and faint, so that none of it passes for a projectile.
void draw_weather(const struct frame *frame) {
    struct box picture = whole(frame);
    bool snow = frame->theme.weather == WEATHER_SNOW;
    float moved = frame->view->kind == VIEW_SIDE ? drift(frame, 0.7F).x / picture.width : 0;
    for (int i = 0; i < (snow ? FLAKES : FLAKES / 3) && frame->theme.weather != WEATHER_NONE; i++) {
        float near = noise(i, 4);
        float fall = fraction_of(noise(i, 5) + frame->time * mix(0.03F, 0.09F, near));
        float across = fraction_of(noise(i, 6) - moved - frame->time * 0.012F + 0.012F * sinf(frame->time + (float)i));
        struct point at = {across * picture.width, (snow ? fall : 1 - fall) * picture.height};
        struct ink ink = snow ? ink_clear(RGB_WHITE, mix(0.1F, 0.4F, near))
                              : ink_light(lighter(frame->theme.lamps, 0.2F), 0.7F * (1 - fall) * near);
        paint_disc(frame->picture, at, mix(0.8F, 1.9F, near) * frame->unit, ink);
    }
}
