// The backdrop of a fight that is seen from the side.
#include "props.h"
#include "stage.h"

enum { RIDGE_POINTS = 96, STARS = 70 };

// How far a layer has moved, if it moves at that share of the camera's speed.
static struct point drift(const struct frame *frame, float share) {
    const struct lens *lens = &frame->view->lens;
    float rise = view_point(frame->view, 0, 0, 0).y - 0.85F * lens->room.height;
    return (struct point){lens->eye.x * lens->zoom * share, rise * share * 0.5F};
}

static void draw_ridge(const struct frame *frame, int layer, rgb color, rgb mist) {
    struct box picture = frame_box(frame);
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
    struct box picture = frame_box(frame);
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

static void draw_night_sky(const struct frame *frame, rgb horizon) {
    struct box picture = frame_box(frame);
    for (int i = 0; i < STARS; i++) {
        struct point at = {noise(i, 1) * picture.width, noise(i, 2) * 0.5F * picture.height};
        paint_disc(frame->picture, at, frame->unit, ink_clear(RGB_WHITE, 0.4F * noise(i, 3)));
    }
    struct point moon = {frame->view->lens.room.x + 0.7F * frame->view->lens.room.width, 0.34F * picture.height};
    paint_haze(frame->picture, moon, (struct point){210 * frame->unit, 210 * frame->unit},
               ink_light(lighter(frame->theme.lamps, 0.5F), 0.16F));
    paint_disc(frame->picture, moon, 44 * frame->unit, ink_solid(lighter(horizon, 0.42F)));
}

static void draw_village(const struct frame *frame, rgb color) {
    struct box picture = frame_box(frame);
    struct point moved = drift(frame, 0.45F);
    float step = 270 * frame->unit;
    for (int i = (int)floorf(moved.x / step) - 1; (float)(i - 1) * step < moved.x + picture.width; i++) {
        float width = mix(150, 210, noise(i, 11)) * frame->unit;
        struct box box = {((float)i + 0.2F * noise(i, 12)) * step - moved.x,
                          0.86F * picture.height + moved.y - 0.7F * width, width, 0.7F * width};
        struct prop house = {frame, frame->picture, box, {.color = color, .wears = ""}, 1, .haze = 0.55F};
        draw_shape(&house, "house");
    }
}

static void draw_outdoors(const struct frame *frame, rgb horizon) {
    const struct theme *theme = &frame->theme;
    if (theme->moon)
        draw_night_sky(frame, horizon);
    for (int layer = 0; layer < 2; layer++) {
        rgb rock = rgb_mix(horizon, darker(theme->sky, 0.1F), 0.45F + 0.3F * (float)layer);
        draw_ridge(frame, layer, rock, rgb_mix(rock, horizon, 0.6F));
    }
    draw_pines(frame, darker(rgb_mix(theme->sky, horizon, 0.25F), 0.2F));
    if (theme->landscape == LANDSCAPE_VILLAGE)
        draw_village(frame, 0x5a4438);
}

// Teeth of rock from the roof and from the floor. They keep to the picture's edges however high the camera climbs.
static void draw_cave(const struct frame *frame, rgb horizon) {
    struct box picture = frame_box(frame);
    for (int layer = 0; layer < 3; layer++) {
        float moved = drift(frame, 0.1F + 0.12F * (float)layer).x;
        float step = (70 + 30 * (float)layer) * frame->unit;
        float rim = picture.height * (0.24F - 0.08F * (float)layer);
        struct ink ink = ink_solid(rgb_mix(horizon, darker(frame->theme.sky, 0.45F), 0.4F + 0.27F * (float)layer));
        paint_box(frame->picture, (struct box){0, 0, picture.width, rim + 1}, ink);
        paint_box(frame->picture, (struct box){0, 0.92F * picture.height - rim - 1, picture.width, picture.height},
                  ink);
        for (int i = (int)floorf(moved / step) - 1; (float)(i - 1) * step < moved + picture.width; i++) {
            for (int way = -1; way <= 1; way += 2) {
                float x = ((float)i + noise(i, layer + 5 * way) / 2) * step - moved;
                float base = way > 0 ? rim : 0.92F * picture.height - rim;
                float roll = noise(i, layer + 9 * way);
                float tip = base + (float)way * picture.height * mix(0.03F, 0.26F, roll * roll);
                struct point tooth[] = {{x - 0.7F * step, base},
                                        {x - 0.2F * step, mix(base, tip, 0.3F)},
                                        {x, tip},
                                        {x + 0.22F * step, mix(base, tip, 0.35F)},
                                        {x + 0.7F * step, base}};
                paint_polygon(frame->picture, tooth, 5, ink);
            }
        }
    }
}

// Paper screens between posts, lit from behind.
static void draw_screens(const struct frame *frame, rgb horizon) {
    enum { SLATS = 6 };
    struct box picture = frame_box(frame);
    float moved = drift(frame, 0.5F).x;
    float bay = 260 * frame->unit;
    struct ink wood = ink_solid(darker(rgb_mix(frame->theme.wall, frame->theme.sky, 0.5F), 0.35F));
    for (int i = (int)floorf(moved / bay) * SLATS; (float)i * bay / SLATS < moved + picture.width + bay; i++) {
        float half = (i % SLATS ? 1.0F : 11.0F) * frame->unit;
        paint_box(frame->picture, (struct box){(float)i * bay / SLATS - moved - half, 0, 2 * half, picture.height},
                  wood);
    }
    for (int i = 3; i < 9; i++)
        paint_box(frame->picture, (struct box){0, 0.085F * (float)i * picture.height, picture.width, 2 * frame->unit},
                  wood);
    paint_box(frame->picture, (struct box){0, 0, picture.width, 0.22F * picture.height}, wood);
    paint_box(frame->picture, (struct box){0, 0.74F * picture.height, picture.width, picture.height}, wood);
    paint_box(frame->picture, picture, ink_clear(horizon, 0.15F));
}

// It fills the picture's height, and repeats sideways.
static void draw_picture(const struct frame *frame, const struct image *image) {
    struct box picture = frame_box(frame);
    struct box all = {0, 0, (float)image->width, (float)image->height};
    float width = greater(roundf(all.width * picture.height / all.height), 16);
    float start = -roundf(width * fraction_of(drift(frame, 0.2F).x / width));
    for (int i = 0; start + (float)i * width < picture.width; i++)
        paint_image(frame->picture, (struct box){start + (float)i * width, 0, width, picture.height},
                    (struct cutout){image, all, .mirrored = false});
}

void draw_landscape(const struct frame *frame) {
    const struct theme *theme = &frame->theme;
    struct box picture = frame_box(frame);
    rgb horizon = rgb_mix(theme->sky, theme->lamps, 0.42F);
    paint_box(frame->picture, picture,
              ink_blend(ink_solid(darker(theme->sky, 0.35F)), 0, ink_solid(horizon), 0.7F * picture.height));
    const struct image *image = art_image(frame->art, theme->image.text);
    if (image)
        draw_picture(frame, image);
    else if (theme->landscape == LANDSCAPE_CAVE)
        draw_cave(frame, horizon);
    else if (theme->landscape == LANDSCAPE_HALL)
        draw_screens(frame, horizon);
    else if (theme->landscape != LANDSCAPE_PLAIN)
        draw_outdoors(frame, horizon);
}
