// What is only there to be seen: props, a thrown weapon, and the rags and sparks of cues.
#include "body.h"
#include "play/cues.h"

#include <math.h>
#include <stdlib.h>

enum { RGB_IRON = 0x8a8a8a, SQUARE = 1000 };

static const float EFFECT_TIME = 1.5F; // in seconds

// How quickly a shape widens from its top: 1 is a triangle.
static float taper_of(const char *shape) {
    static const char *const shapes[] = {"pine", "crystal", "rock", "house"};
    static const float tapers[] = {1, 1, 1.5F, 2.5F, SQUARE};
    return tapers[look_choice(shape, shapes, (int)COUNT_OF(shapes), (int)COUNT_OF(shapes))];
}

// It is faint and has a texture of its own, so that it does not pass for a wall. Rubble is wider and lower.
static void paint_prop(const struct stage *stage, const struct decoration *prop) {
    bool side = stage->camera->view == BF_VIEW_SIDE;
    bool broken = journal_first_cue(&stage->game->session->journal, prop->breaks) != NULL;
    float taper = side ? taper_of(prop->shape) : SQUARE;
    rgb color = rgb_mix(RGB_FLOOR, prop->color ? prop->color : RGB_IRON, side ? 0.5F : 0.8F);
    struct paint paint = {broken || side ? RGB_FLOOR : color, broken ? '&' : '\'', color};
    struct point foot = camera_project(stage->camera, prop->foot);
    float half = fmaxf(prop->width * stage->camera->scale / 2, 0.5F) * (broken ? 1.6F : 1);
    float up = side ? prop->height * stage->camera->scale * (broken ? 0.2F : 1) : half;
    for (int y = pixel_index(fmaxf(foot.y - up + 0.5F, 0));
         (float)y + 0.5F < fminf(foot.y + (side ? 0 : half), stage->camera->size.y); y++) {
        float reach = half * fminf(1, taper * fmaxf(1 - (foot.y - (float)y - 1) / up, 0.01F));
        for (int x = pixel_index(fmaxf(foot.x - reach + 0.5F, 0));
             (float)x + 0.5F < fminf(foot.x + reach, stage->camera->size.x); x++)
            if (!broken || (x + y / 2) % 2 == 0)
                raster_set(stage->raster, x, y, paint);
    }
}

static void paint_thrown_weapon(const struct stage *stage, struct thrown_weapon weapon) {
    struct point middle = camera_project(stage->camera, weapon.position);
    float angle = 620 * (1 - weapon.flown) * RADIANS_PER_DEGREE;
    struct point way = {cosf(angle), sinf(angle)};
    float half = weapon.look.weapon_length * stage->camera->scale / 2;
    middle.y -= stage->camera->view == BF_VIEW_SIDE ? 0.5F : 0;
    raster_line(stage->raster, point_along(middle, way, -half), point_along(middle, way, half),
                paint_solid(RGB_IRON, '_'));
}

void paint_props(const struct stage *stage) {
    const struct journal *journal = &stage->game->session->journal;
    struct point low = camera_to_plane(stage->camera, (struct point){0, stage->camera->size.y});
    struct point high = camera_to_plane(stage->camera, (struct point){stage->camera->size.x, 0});
    struct decoration_list props = scenery_props(&stage->scene->level, (struct place){low.x, low.y},
                                                 (struct place){high.x, high.y}, 2 * stage->scene->player.body.size.y);
    for (int i = 0; i < props.count; i++)
        paint_prop(stage, &props.items[i]);
    free(props.items);
    for (int i = 0; i < journal->first_count; i++) {
        struct thrown_weapon weapon = cue_thrown_weapon(stage->scene, &journal->firsts[i], 1);
        if (weapon.look.weapon_length > 0)
            paint_thrown_weapon(stage, weapon);
    }
}

// A ring of marks that spreads from the body.
static void mark_scatter(const struct stage *stage, const bf_actor_info *actor, enum cue_effect effect, char mark) {
    enum { MARKS = 10 };
    struct shown_cue cue = cue_with_effect(&stage->game->session->journal, stage->scene, actor->id, effect);
    for (int i = 0; i < MARKS && cue.entry && cue.age < EFFECT_TIME; i++) {
        float distance = body_reach(stage, actor).x + 1 + cue.age * (i % 2 ? 3.0F : 5.0F);
        struct point way = direction_of(stage, actor, 360.0F / MARKS * (float)i);
        rgb color = cue.look.color ? cue.look.color : own_color(stage, actor);
        stage_mark(stage, point_along(body_center(stage, actor), way, distance), (uint32_t)mark,
                   rgb_mix(color, RGB_WHITE, 0.5F));
    }
}

static void mark_cues_on(const struct stage *stage, const bf_actor_info *actor) {
    mark_scatter(stage, actor, CUE_SHREDS, '~');
    mark_scatter(stage, actor, CUE_DRAIN, '\'');
    struct shown_cue trail = cue_with_effect(&stage->game->session->journal, stage->scene, actor->id, CUE_TRAIL);
    for (int side = -1; side <= 1 && trail.entry; side += 2)
        stage_mark(stage,
                   point_along(body_center(stage, actor), direction_of(stage, actor, 80 * (float)side),
                               body_reach(stage, actor).x + 1),
                   canvas_glyph(stage->canvas, U'●', 'o'),
                   trail.look.color ? trail.look.color : own_color(stage, actor));
}

void mark_cues(const struct stage *stage) {
    if (bf_encounter_count(stage->scene->encounter, "meta.cues") > 0)
        for_each_fighter(stage, mark_cues_on);
}
