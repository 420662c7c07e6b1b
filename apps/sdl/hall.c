// The scenery of a fight on a floor: boards or flagstones, walls, and a lamp in each corner.
#include "outline.h"
#include "stage.h"

enum { PLANKS = 26, TILES = 14, BAYS = 6, SCORCHES = 9 };

// A wall runs from `start` to `end`, and `height` is how much of it is drawn.
struct wall {
    bf_vec3 start, end;
    float height, shade;
};

static struct point half_size(const struct frame *frame) {
    return (struct point){frame->scene->info.arena_size.x / 2, frame->scene->info.arena_size.z / 2};
}

static void fill_floor(const struct frame *frame, struct point from, struct point to, struct ink ink) {
    struct outline outline = outline_of_floor(frame, from, to);
    outline_fill(frame, &outline, ink);
}

static rgb varied(rgb color, float roll, float spread) {
    return roll < 0.5F ? darker(color, (0.5F - roll) * spread) : lighter(color, (roll - 0.5F) * spread * 0.2F);
}

static void draw_planks(const struct frame *frame, rgb color) {
    struct point half = half_size(frame);
    float width = 2 * half.x / PLANKS;
    float length = half.y / 2;
    for (int column = 0; column < PLANKS; column++) {
        float x = (float)column * width - half.x;
        for (int row = 0; row < 5; row++) {
            float z = ((float)row - noise(column, 99)) * length - half.y;
            fill_floor(frame, (struct point){x + 0.018F * width, z + 0.02F * width},
                       (struct point){x + 0.982F * width, z + length - 0.02F * width},
                       ink_solid(varied(color, noise(column, row), 0.34F)));
        }
    }
}

static void draw_tiles(const struct frame *frame, rgb color) {
    struct point half = half_size(frame);
    struct point size = {2 * half.x / TILES, 2 * half.y / TILES};
    float gap = 0.014F * size.x;
    for (int row = 0; row < TILES; row++) {
        for (int column = 0; column <= TILES; column++) {
            struct point from = {((float)column - (float)(row % 2) / 2) * size.x - half.x,
                                 (float)row * size.y - half.y};
            fill_floor(frame, (struct point){from.x + gap, from.y + gap},
                       (struct point){from.x + size.x - gap, from.y + size.y - gap},
                       ink_solid(varied(color, noise(column, row), 0.26F)));
        }
    }
}

// A grid may be far larger than the picture, so its flagstones follow its tiles, and only those in sight are drawn.
static void draw_grid(const struct frame *frame, rgb color) {
    struct point half = half_size(frame);
    struct place low;
    struct place high;
    view_bounds(frame->view, frame->scene, frame_box(frame), &low, &high);
    float side = 2 * frame->scene->level.tile;
    float gap = 0.014F * side;
    for (int row = (int)((low.y + half.y) / side); (float)row * side - half.y < high.y; row++) {
        for (int column = (int)((low.x + half.x) / side); (float)column * side - half.x < high.x; column++) {
            struct point from = {(float)column * side - half.x, (float)row * side - half.y};
            fill_floor(frame, (struct point){from.x + gap, from.y + gap},
                       (struct point){from.x + side - gap, from.y + side - gap},
                       ink_solid(varied(color, noise(column, row), 0.26F)));
        }
    }
}

static void draw_floor_haze(const struct frame *frame, bf_vec3 at, float radius, struct ink ink) {
    struct spot spot = view_project(frame->view, at);
    struct point radii = {radius * spot.scale, radius * spot.scale * view_squash(frame->view, at)};
    if (frame->view->kind != VIEW_PERSPECTIVE || at.z > frame->view->lens.eye.z)
        paint_haze(frame->picture, spot.at, radii, ink);
}

static void draw_floor(const struct frame *frame) {
    struct point half = half_size(frame);
    rgb color = theme_light(&frame->theme, frame->theme.ground);
    bool plain = frame->theme.floor == FLOOR_PLAIN;
    fill_floor(frame, (struct point){-half.x, -half.y}, half, ink_solid(darker(color, plain ? 0.3F : 0.5F)));
    if (frame->scene->level.tile > 0) {
        draw_grid(frame, plain ? darker(color, 0.2F) : color);
        return;
    }
    if (frame->theme.floor == FLOOR_PLANKS)
        draw_planks(frame, color);
    if (frame->theme.floor == FLOOR_TILES)
        draw_tiles(frame, color);

    float radius = lesser(half.x, half.y);
    for (int i = 0; i < 2; i++) {
        bf_shape ring = {BF_SHAPE_SECTOR, .radius = radius * (i ? 0.56F : 0.62F), .arc_to = 360};
        ring.inner_radius = ring.radius - radius * (i ? 0.006F : 0.025F);
        struct outline outline = outline_of(frame, &ring, 0);
        outline_fill(frame, &outline, ink_clear(lighter(color, 0.6F), plain ? 0.04F : 0.09F));
    }
    for (int i = 0; i < SCORCHES && !plain; i++) {
        bf_vec3 at = {mix(-0.8F, 0.8F, noise(i, 1)) * half.x, 0, mix(-0.8F, 0.8F, noise(i, 2)) * half.y};
        draw_floor_haze(frame, at, radius * mix(0.16F, 0.34F, noise(i, 3)), ink_clear(RGB_BLACK, 0.2F));
    }
}

// `along` and `up` are shares of the wall.
static struct point wall_point(const struct frame *frame, const struct wall *wall, float along, float up) {
    bf_vec3 at = vec3_mix(wall->start, wall->end, along);
    if (frame->view->kind == VIEW_PERSPECTIVE)
        at.z = greater(at.z, frame->view->lens.eye.z + 0.1F * wall->height);
    return view_point(frame->view, at.x, wall->height * up, at.z);
}

static void fill_wall(const struct frame *frame, const struct wall *wall, struct box part, rgb color) {
    struct point corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = wall_point(frame, wall, part.x + (i < 2 ? 0 : part.width), part.y + (i % 3 ? part.height : 0));
    color = darker(theme_light(&frame->theme, color), wall->shade);
    paint_polygon(frame->picture, corners, 4, ink_solid(color));
}

static void draw_banner(const struct frame *frame, const struct wall *wall, float middle, int seed) {
    enum { TATTERS = 7 };
    float half = 0.17F / BAYS;
    struct point corners[TATTERS + 2] = {wall_point(frame, wall, middle + half, 0.92F),
                                         wall_point(frame, wall, middle - half, 0.92F)};
    for (int i = 0; i < TATTERS; i++)
        corners[i + 2] = wall_point(frame, wall, middle + mix(-half, half, (float)i / (TATTERS - 1)),
                                    0.2F + 0.14F * (float)(i % 2) + 0.14F * noise(seed, i));
    rgb cloth = darker(frame->theme.lamps, 0.56F + wall->shade / 3);
    paint_polygon(frame->picture, corners, TATTERS + 2, ink_solid(cloth));
    struct point mark[] = {wall_point(frame, wall, middle, 0.82F), wall_point(frame, wall, middle + half / 2, 0.7F),
                           wall_point(frame, wall, middle, 0.58F), wall_point(frame, wall, middle - half / 2, 0.7F)};
    paint_polygon(frame->picture, mark, 4, ink_solid(darker(cloth, 0.6F)));
}

static void draw_wall(const struct frame *frame, const struct wall *wall, int seed) {
    rgb panel = frame->theme.wall;
    rgb beam = darker(panel, 0.55F);
    fill_wall(frame, wall, (struct box){0, 0, 1, 1}, panel);
    fill_wall(frame, wall, (struct box){0, 0, 1, 0.24F}, darker(panel, 0.3F));
    for (int i = 1; i < 4 * BAYS; i++)
        fill_wall(frame, wall, (struct box){(float)i / (4 * BAYS) - 0.001F, 0, 0.002F, 1}, darker(panel, 0.3F));
    fill_wall(frame, wall, (struct box){0, 0.24F, 1, 0.035F}, beam);
    fill_wall(frame, wall, (struct box){0, 0.9F, 1, 0.1F}, beam);
    for (int i = 0; i <= BAYS; i++) {
        float along = clamp((float)i / BAYS - 0.009F, 0, 0.982F);
        fill_wall(frame, wall, (struct box){along, 0, 0.018F, 1}, beam);
        fill_wall(frame, wall, (struct box){along, 0, 0.003F, 1}, lighter(beam, 0.06F));
        if (i % 3 == 1)
            draw_banner(frame, wall, ((float)i + 0.5F) / BAYS, seed + i);
    }
}

static float wall_height(const struct frame *frame) {
    bf_vec3 size = frame->scene->info.arena_size;
    return lesser(size.y, size.x / (frame->view->kind == VIEW_PERSPECTIVE ? 5 : 12));
}

static void draw_walls(const struct frame *frame) {
    struct point half = half_size(frame);
    float height = wall_height(frame);
    draw_wall(frame, &(struct wall){{-half.x, 0, half.y}, {half.x, 0, half.y}, height, 0}, 0);
    for (int side = -1; side <= 1 && frame->view->kind == VIEW_PERSPECTIVE; side += 2) {
        float x = (float)side * half.x;
        if ((x - frame->view->lens.eye.x) * (float)side > 0)
            draw_wall(frame, &(struct wall){{x, 0, -half.y}, {x, 0, half.y}, height, 0.25F}, 10 * side);
    }
}

static void draw_lamp(const struct frame *frame, bf_vec3 foot) {
    const struct theme *theme = &frame->theme;
    float height = 0.55F * wall_height(frame);
    draw_floor_haze(frame, foot, theme->lamp_range, ink_light(theme->lamps, theme->lamp_strength));
    struct spot base = view_project(frame->view, foot);
    struct spot top = view_project(frame->view, (bf_vec3){foot.x, height, foot.z});
    if (frame->view->kind == VIEW_PERSPECTIVE && foot.z < frame->view->lens.eye.z + height)
        return;
    float radius = 0.17F * height * top.scale;
    paint_line(frame->picture, base.at, top.at, radius / 4, ink_solid(RGB_INK));
    paint_ellipse(frame->picture, base.at, (struct point){0.7F * radius, radius / 4}, ink_solid(RGB_INK));
    paint_haze(frame->picture, top.at, (struct point){8 * radius, 8 * radius}, ink_light(theme->lamps, 0.45F));
    paint_rounded(frame->picture, (struct box){top.at.x - radius / 2, top.at.y - 1.45F * radius, radius, 2.9F * radius},
                  radius / 6, ink_solid(RGB_INK));
    paint_ellipse(frame->picture, top.at, (struct point){radius, 1.25F * radius}, ink_solid(theme->lamps));
    paint_haze(frame->picture, top.at, (struct point){1.2F * radius, 1.5F * radius}, ink_light(0xffe0a0, 0.9F));
}

static void draw_rim(const struct frame *frame, float width, struct ink ink) {
    struct point half = half_size(frame);
    struct outline rim = outline_of_floor(frame, (struct point){-half.x, -half.y}, half);
    outline_stroke(frame, &rim, width, ink);
}

void draw_hall(const struct frame *frame) {
    struct picture *picture = frame->picture;
    struct point half = half_size(frame);
    paint_box(picture, frame_box(frame), ink_solid(frame->theme.sky));
    const struct level *level = &frame->scene->level;
    bool is_hall = level->tile <= 0 && level->radius <= 0;
    if (frame->view->kind == VIEW_ABOVE && is_hall)
        draw_rim(frame, 22, ink_solid(theme_light(&frame->theme, frame->theme.wall)));
    if (level->has_floor)
        draw_floor(frame);
    if (frame->view->kind == VIEW_FLAT && is_hall) {
        draw_floor_haze(frame, (bf_vec3){0, 0, half.y / 2}, 1.2F * half.x,
                        ink_light(frame->theme.lamps, 0.6F * frame->theme.lamp_strength));
    } else if (is_hall) {
        draw_walls(frame);
        for (int i = 0; i < 4; i++)
            draw_lamp(frame, (bf_vec3){(i % 2 ? 0.93F : -0.93F) * half.x, 0, (i < 2 ? 0.93F : -0.93F) * half.y});
    }
    paint_vignette(picture, 0.42F);
}
