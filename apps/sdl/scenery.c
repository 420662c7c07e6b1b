// The props of `meta.props`, which are only there to be seen, and how they break.
#include "props.h"

#include <string.h>

static const float STUMP = 0.24F;    // the share of a broken prop that stays up
static const float FALL_TIME = 0.9F; // in seconds

static struct ink shade(const struct prop *prop, rgb color) {
    const struct theme *theme = &prop->frame->theme;
    return ink_solid(rgb_mix(color, rgb_mix(theme->sky, theme->lamps, 0.15F), prop->haze));
}

static rgb color_or(const struct prop *prop, rgb usual) {
    return prop->look.color ? prop->look.color : usual;
}

// The corners are in the terms of prop_point.
static void fill(const struct prop *prop, const struct point *corners, int count, rgb color) {
    struct point placed[8];
    for (int i = 0; i < count; i++)
        placed[i] = prop_point(prop, corners[i].x, corners[i].y);
    paint_polygon(prop->picture, placed, count, shade(prop, color));
}

static void slab(const struct prop *prop, float left, float right, float bottom, float top, rgb color) {
    fill(prop, (struct point[]){{left, bottom}, {right, bottom}, {right, top}, {left, top}}, 4, color);
}

// What lies on roofs and branches: the ground's colour in snow, and else nothing much.
static rgb cap_of(const struct prop *prop, rgb color) {
    return prop->frame->theme.weather == WEATHER_SNOW ? prop->frame->theme.ground : lighter(color, 0.12F);
}

static void draw_shaft(const struct prop *prop, float top) {
    rgb color = color_or(prop, 0x8a8078);
    slab(prop, -0.84F, 0.84F, 0, top, RGB_INK);
    slab(prop, -0.78F, 0.78F, 0, top, darker(color, 0.45F));
    slab(prop, -0.78F, 0.4F, 0, top, darker(color, 0.15F));
    slab(prop, -0.55F, -0.15F, 0, top, color);
    slab(prop, -1.1F, 1.1F, -0.01F, 0.05F, 0x3c3836);
    slab(prop, -0.92F, 0.92F, 0.05F, 0.075F, 0x5c5650);
}

static void draw_pillar(const struct prop *prop) {
    draw_shaft(prop, 1);
    slab(prop, -0.86F, 0.86F, 0.8F, 0.82F, 0xa08040);
    slab(prop, -1.05F, 1.05F, 0.92F, 0.96F, 0x2a2020);
    slab(prop, -1.35F, 1.35F, 0.96F, 1, 0x3a2c28);
}

static void draw_lantern(const struct prop *prop) {
    rgb stone = 0x77747c;
    rgb light = color_or(prop, 0xffc060);
    slab(prop, -0.7F, 0.7F, 0, 0.08F, stone);
    slab(prop, -0.25F, 0.25F, 0, 0.5F, darker(stone, 0.2F));
    slab(prop, -0.65F, 0.65F, 0.46F, 0.76F, stone);
    fill(prop, (struct point[]){{-1.1F, 0.75F}, {1.1F, 0.75F}, {0.3F, 0.9F}, {0, 1}, {-0.3F, 0.9F}}, 5,
         cap_of(prop, stone));
    slab(prop, -0.35F, 0.35F, 0.54F, 0.71F, lighter(light, 0.4F));
    paint_haze(prop->picture, prop_point(prop, 0, 0.62F), (struct point){prop->box.height, prop->box.height},
               ink_light(light, 0.4F));
}

static void draw_pine(const struct prop *prop) {
    rgb color = color_or(prop, 0x28503c);
    slab(prop, -0.12F, 0.12F, 0, 0.3F, 0x4a3428);
    for (int tier = 0; tier < 4; tier++) {
        float half = 1 - 0.2F * (float)tier;
        float bottom = 0.14F + 0.18F * (float)tier;
        fill(prop, (struct point[]){{-half, bottom}, {half, bottom}, {0, bottom + 0.32F}}, 3, color);
        fill(prop,
             (struct point[]){{-0.8F * half, bottom + 0.065F},
                              {-0.1F, bottom + 0.13F},
                              {0.6F * half, bottom + 0.13F},
                              {0, bottom + 0.32F}},
             4, cap_of(prop, color));
    }
}

static void draw_house(const struct prop *prop) {
    rgb color = color_or(prop, 0x6a5040);
    slab(prop, -0.8F, 0.8F, 0, 0.5F, color);
    for (int i = -2; i <= 2; i++)
        slab(prop, 0.39F * (float)i - 0.02F, 0.39F * (float)i + 0.02F, 0, 0.5F, darker(color, 0.4F));
    slab(prop, -0.37F, -0.02F, 0, 0.36F, darker(color, 0.7F));
    slab(prop, 0.46F, 0.71F, 0.18F, 0.34F, darker(color, 0.6F));
    fill(prop, (struct point[]){{-1, 0.44F}, {1, 0.44F}, {0.45F, 0.96F}, {-0.45F, 0.96F}}, 4, darker(color, 0.5F));
    fill(prop, (struct point[]){{-0.98F, 0.52F}, {0.98F, 0.52F}, {0.47F, 1}, {-0.47F, 1}}, 4, cap_of(prop, color));
}

static void draw_rock(const struct prop *prop) {
    rgb color = color_or(prop, 0x686c7c);
    fill(prop, (struct point[]){{-1, 0}, {1, 0}, {0.75F, 0.6F}, {0.1F, 1}, {-0.65F, 0.75F}}, 5, darker(color, 0.25F));
    fill(prop, (struct point[]){{-1, 0}, {0.2F, 0}, {0.1F, 1}, {-0.65F, 0.75F}}, 4, color);
    fill(prop, (struct point[]){{-0.7F, 0.68F}, {0.1F, 0.74F}, {0.75F, 0.6F}, {0.1F, 1}, {-0.65F, 0.78F}}, 5,
         cap_of(prop, color));
}

static void draw_crystal(const struct prop *prop) {
    rgb color = color_or(prop, 0x70c8f0);
    paint_haze(prop->picture, prop_point(prop, 0, 0.3F),
               (struct point){1.3F * prop->box.height, 1.3F * prop->box.height}, ink_light(color, 0.25F));
    for (int i = 0; i < 3; i++) {
        float lean = i == 2 ? 0.05F : 1.8F * (float)i - 0.9F;
        float top = i == 2 ? 1 : 0.6F;
        struct point shard[] = {{lean / 3 - 0.25F, 0}, {lean - 0.35F, 0.75F * top}, {lean, top},
                                {lean / 3, 0},         {lean / 3 + 0.25F, 0},       {lean + 0.3F, 0.7F * top}};
        fill(prop, shard, 4, lighter(color, 0.3F));
        fill(prop, shard + 2, 4, darker(color, 0.2F));
    }
}

bool draw_scenery_shape(const struct prop *prop, const char *shape) {
    static const char *const names[] = {"pillar", "lantern", "pine", "house", "rock", "crystal"};
    static void (*const drawings[])(const struct prop *) = {draw_pillar, draw_lantern, draw_pine,
                                                            draw_house,  draw_rock,    draw_crystal};
    int index = look_choice(shape, names, (int)COUNT_OF(names), -1);
    if (index >= 0)
        drawings[index](prop);
    return index >= 0;
}

// The pieces fall from where they were, and stay on the floor. A pillar leaves a stump.
static void draw_ruin(const struct prop *prop, const char *shape, float age, int seed) {
    enum { PIECES = 12 };
    rgb color = color_or(prop, 0x8a8078);
    if (strcmp(shape, "pillar") == 0) {
        draw_shaft(prop, STUMP);
        fill(prop,
             (struct point[]){{-0.78F, STUMP - 0.01F},
                              {0.78F, STUMP - 0.01F},
                              {0.7F, STUMP + 0.04F},
                              {0.25F, STUMP + 0.01F},
                              {-0.2F, STUMP + 0.1F},
                              {-0.5F, STUMP + 0.03F},
                              {-0.78F, STUMP + 0.07F}},
             7, lighter(darker(color, 0.2F), 0.2F));
    }
    for (int i = 0; i < PIECES; i++) {
        float start = mix(STUMP, 0.95F, (float)i / (PIECES - 1));
        float fallen = clamp01(age / (FALL_TIME * sqrtf(start)));
        struct point at =
            prop_point(prop, mix(-3, 3, noise(seed, i)) * fallen, mix(start, -0.05F * noise(i, seed), fallen * fallen));
        struct star piece = {at, prop->box.width * mix(0.5F, mix(0.14F, 0.36F, noise(i, 3)), fallen), 0.85F,
                             (float)i + 3 * fallen, 2 + i % 2};
        paint_star(prop->picture,
                   (struct star){at, piece.radius + 1.5F * prop->frame->unit, piece.waist, piece.angle, piece.points},
                   ink_solid(RGB_INK));
        paint_star(prop->picture, piece, shade(prop, darker(color, 0.5F * noise(i, 4))));
    }
    float dust = prop->box.width * (2 + 2 * age);
    if (age < 2 * FALL_TIME)
        paint_haze(prop->picture, prop_point(prop, 0, 0.15F), (struct point){dust, 0.8F * dust},
                   ink_clear(lighter(color, 0.5F), 0.45F * sinf(age / FALL_TIME * TURN / 4)));
}

void draw_decoration(const struct frame *frame, const struct decoration *decoration) {
    struct spot foot = view_project(frame->view, decoration->foot);
    float width = decoration->width * foot.scale;
    float height = decoration->height * foot.scale;
    struct prop prop = {frame,
                        frame->picture,
                        {foot.at.x - width / 2, foot.at.y - height, width, height},
                        {.color = decoration->color, .wears = "hat"},
                        1,
                        true,
                        .scale = foot.scale,
                        .haze = frame->view->kind == VIEW_SIDE ? 0.3F : 0.1F};
    const struct entry *broken = journal_first_cue(&frame->session->journal, decoration->breaks);
    if (broken) {
        draw_ruin(&prop, decoration->shape, frame_age(frame, broken),
                  (int)(7 * decoration->foot.x + decoration->foot.z));
    } else if (!draw_sprite(&prop, phrase_format("%s.sprite", decoration->path.text).text, NULL) &&
               !draw_scenery_shape(&prop, decoration->shape)) {
        prop.look.color = color_or(&prop, RGB_DIM);
        if (!draw_shape(&prop, decoration->shape))
            draw_shape(&prop, "block");
    }
}
