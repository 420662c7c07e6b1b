// A projectile is a disc if it is large, a symbol if it is small, and a Braille dot if it is one of a swarm.
#include "stage.h"

#include <math.h>

enum { BRAILLE_BLANK = 0x2800, BRAILLE_FULL = 0x28ff };

// In pixels of radius.
static const float LEAST_DISC = 1;

// Projectiles come in runs of one kind, so remembering the last look saves most of the look-ups.
struct last_look {
    bf_name kind, team;
    struct token_look look;
};

static struct token_look look_of(const struct scene *scene, const bf_projectile *projectile, struct last_look *last) {
    if (last->kind != projectile->kind || last->team != projectile->team) {
        rgb fallback = projectile->team == scene->player.team ? RGB_FRIEND : RGB_GOLD;
        struct token_look look = look_of_token(scene->encounter, "projectiles", projectile->kind, fallback);
        *last = (struct last_look){projectile->kind, projectile->team, look};
    }
    return last->look;
}

static bool is_disc(const struct stage *stage, const bf_projectile *projectile) {
    return projectile->radius * stage->camera->scale >= LEAST_DISC;
}

void paint_projectiles(const struct stage *stage) {
    struct last_look last = {0};
    for (int i = 0; i < stage->scene->seen.projectile_count; i++) {
        const bf_projectile *projectile = &stage->scene->seen.projectiles[i];
        if (!is_disc(stage, projectile))
            continue;
        float width = 2 * projectile->radius;
        bf_shape ball = {
            .kind = BF_SHAPE_SPHERE,
            .center = projectile->position,
            .size = {width, width, width},
            .radius = projectile->radius,
        };
        struct footprint footprint = footprint_of(stage->camera, ball, 0);
        raster_cover(stage->raster, &footprint, paint_solid(look_of(stage->scene, projectile, &last).color, 'o'));
    }
}

// The cell's dots so far, and one more. Braille has two columns of four.
static uint32_t with_dot(const struct stage *stage, struct point pixel) {
    static const uint32_t dots[4][2] = {{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    int row = stage->room.y + pixel_index(pixel.y) / 2;
    uint32_t glyph = stage->canvas->cells[row * stage->canvas->width + pixel_index(pixel.x)].glyph;
    if (glyph < BRAILLE_BLANK || glyph > BRAILLE_FULL)
        glyph = BRAILLE_BLANK;
    return glyph | dots[(int)(2 * fmodf(pixel.y, 2))][(int)(2 * fmodf(pixel.x, 1))];
}

static void mark_side(const struct stage *stage, bool friendly) {
    struct last_look last = {0};
    for (int i = 0; i < stage->scene->seen.projectile_count; i++) {
        const bf_projectile *projectile = &stage->scene->seen.projectiles[i];
        struct point pixel = camera_project(stage->camera, projectile->position);
        if ((projectile->team == stage->scene->player.team) != friendly || !stage_contains(stage, pixel))
            continue;
        struct token_look look = look_of(stage->scene, projectile, &last);
        if (is_disc(stage, projectile) && look.glyph == 0)
            continue;
        bool dotted = !friendly && stage->scene->swarming && stage->canvas->unicode && !is_disc(stage, projectile);
        uint32_t glyph = dotted ? with_dot(stage, pixel) : canvas_glyph(stage->canvas, look.glyph, 'o');
        stage_mark(stage, pixel, glyph, look.color);
    }
}

// The foes' go on top, and only they become dots, so that every dot is a threat.
void mark_projectiles(const struct stage *stage) {
    mark_side(stage, true);
    mark_side(stage, false);
}
