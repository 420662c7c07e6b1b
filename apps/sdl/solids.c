// Stonework, and the plain boxes and bounds of an arena that has no terrain.
#include "outline.h"
#include "stage.h"

static void draw_facet(const struct frame *frame, struct box box, rgb color, int column, int row) {
    enum { CORNERS = 5 };
    struct point corners[CORNERS];
    float turn = noise(row, column);
    for (int i = 0; i < CORNERS; i++) {
        struct point way = point_around((struct point){0, 0}, TURN * ((float)i / CORNERS + turn),
                                        mix(0.2F, 0.5F, noise(column + 31 * i, row)));
        corners[i] = (struct point){box.x + box.width * (0.5F + way.x), box.y + box.height * (0.5F + way.y)};
    }
    paint_polygon(frame->picture, corners, CORNERS,
                  ink_solid(turn < 0.6F ? darker(color, 0.26F) : lighter(color, 0.03F)));
}

void draw_masonry(const struct frame *frame, struct box box, rgb color) {
    struct point origin = view_point(frame->view, 0, 0, 0);
    float course = greater(0.5F * frame->scene->player.body.size.y * frame->view->lens.zoom, 14 * frame->unit);
    float left = greater(box.x, 0);
    float right = lesser(box.x + box.width, (float)frame->picture->width);
    float top = greater(box.y, 0);
    float bottom = lesser(box.y + box.height, (float)frame->picture->height);
    paint_box(frame->picture, box, ink_solid(darker(color, frame->theme.rock ? 0.1F : 0.35F)));
    for (int row = (int)floorf((top - origin.y) / course); left < right && origin.y + (float)row * course < bottom;
         row++) {
        float start = origin.x + (float)(row & 1) * course;
        for (int i = (int)floorf((left - start) / (2 * course)); start + (float)i * 2 * course < right; i++) {
            struct point from = {greater(start + (float)i * 2 * course + frame->unit, left),
                                 greater(origin.y + (float)row * course + frame->unit, top)};
            struct point to = {lesser(start + (float)(i + 1) * 2 * course - frame->unit, right),
                               lesser(origin.y + (float)(row + 1) * course - frame->unit, bottom)};
            struct box stone = {from.x, from.y, to.x - from.x, to.y - from.y};
            if (!frame->theme.rock)
                paint_box(frame->picture, stone, ink_solid(darker(color, 0.22F * noise(i, row))));
            else if (stone.width > course && stone.height > course / 2)
                draw_facet(frame, stone, color, i, row);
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
    struct box below = frame_box(frame);
    below.y = view_point(frame->view, 0, 0, 0).y + 16 * frame->unit;
    paint_box(frame->picture, below,
              ink_blend(ink_clear(RGB_INK, 0), below.y, ink_clear(RGB_INK, 0.85F), below.y + 70 * frame->unit));
}

// The ground and the walls hide whatever is beyond them.
static void draw_bounds(const struct frame *frame) {
    struct box picture = frame_box(frame);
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
    if (!view_has_depth(frame->view))
        draw_bounds(frame);
    for (int i = 0; i < frame->scene->seen.area_count; i++)
        if (frame->scene->seen.areas[i].role == BF_AREA_SOLID)
            draw_solid(frame, &frame->scene->seen.areas[i].shape);
}
