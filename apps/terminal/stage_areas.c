// Plain boxes, the places where hits will land, and the hitbox overlay.
#include "stage.h"

#include <math.h>

enum { RGB_THREATENED_FLOOR = 0x3a3a3a };

void paint_solids(const struct stage *stage) {
    for (int i = 0; i < stage->scene->seen.area_count; i++) {
        if (stage->scene->seen.areas[i].role != BF_AREA_SOLID)
            continue;
        struct footprint footprint = footprint_of(stage->camera, stage->scene->seen.areas[i].shape, 0);
        raster_cover(stage->raster, &footprint, paint_solid(RGB_SOLID, TEXTURE_SOLID));
    }
}

// An area fills away from an attacker who stands at it, and otherwise from its own middle.
static struct point fill_origin(const struct stage *stage, const bf_area *area) {
    const bf_actor_info *attacker = scene_actor(stage->scene, area->actor);
    bool beside = attacker && bf_shape_touches(&area->shape, attacker->body.center, attacker->body.size.x) == 1;
    return camera_project(stage->camera, beside ? attacker->body.center : area->shape.center);
}

static float distance_to(struct point origin, int x, int y) {
    return hypotf((float)x + 0.5F - origin.x, (float)y + 0.5F - origin.y);
}

// How far from `origin` the filling has come. It reaches the last pixel at impact.
static float filled_distance(const struct footprint *footprint, struct point origin, float progress) {
    float nearest = INFINITY;
    float farthest = 0;
    struct rect bounds = footprint->bounds;
    for (int y = bounds.y; y < bounds.y + bounds.height; y++) {
        for (int x = bounds.x; x < bounds.x + bounds.width; x++) {
            if (footprint_covers(footprint, x, y)) {
                nearest = fminf(nearest, distance_to(origin, x, y));
                farthest = fmaxf(farthest, distance_to(origin, x, y));
            }
        }
    }
    return nearest + (farthest - nearest) * progress;
}

static void paint_coming(const struct stage *stage, const bf_area *area) {
    const bf_telegraph *telegraph = scene_telegraph(stage->scene, area->actor, area->name);
    rgb color = telegraph ? look_of_signal(stage->scene->encounter, telegraph->signal).color : RGB_THREAT;
    struct paint waiting = {RGB_THREATENED_FLOOR, ':', color};
    // Darker than the signal, so that bodies stand out against it.
    struct paint filled = paint_solid(rgb_mix(RGB_BLACK, color, 0.75F), '=');

    struct footprint footprint = footprint_of(stage->camera, area->shape, 0);
    struct point origin = fill_origin(stage, area);
    float reached = filled_distance(&footprint, origin, area->progress);
    struct rect bounds = footprint.bounds;
    for (int y = bounds.y; y < bounds.y + bounds.height; y++)
        for (int x = bounds.x; x < bounds.x + bounds.width; x++)
            if (footprint_covers(&footprint, x, y))
                raster_set(stage->raster, x, y, distance_to(origin, x, y) <= reached ? filled : waiting);
}

static void paint_open(const struct stage *stage, const bf_area *area, struct paint paint) {
    struct footprint footprint = footprint_of(stage->camera, area->shape, 0);
    raster_cover(stage->raster, &footprint, paint);
}

// Friends' blows go under the foes', which are the ones to watch.
void paint_threats(const struct stage *stage) {
    const struct scene *scene = stage->scene;
    for (int pass = 0; pass < 2; pass++) {
        for (const bf_area *area = scene->seen.areas; area < scene->seen.areas + scene->seen.area_count; area++) {
            const bf_actor_info *actor = scene_actor(scene, area->actor);
            bool friendly = actor && scene_is_friend(scene, actor);
            bool open = area->role == BF_AREA_HIT && !area->lasting;
            if (!friendly && area->only != 0 && area->only != scene->player.id)
                continue;
            if (pass == 0 && friendly && open)
                paint_open(stage, area, (struct paint){rgb_mix(RGB_BLACK, RGB_FRIEND, 0.55F), '/', RGB_WHITE});
            if (pass == 1 && !friendly && open)
                paint_open(stage, area, (struct paint){RGB_FOE, 'X', rgb_mix(RGB_FOE, RGB_WHITE, 0.3F)});
            if (pass == 1 && !friendly && area->role == BF_AREA_COMING)
                paint_coming(stage, area);
        }
    }
}

void paint_hitboxes(const struct stage *stage) {
    static const struct paint paints[] = {
        [BF_AREA_COMING] = {RGB_WARNING, 'c', RGB_WARNING}, [BF_AREA_HIT] = {RGB_FOE, 'X', RGB_FOE},
        [BF_AREA_SENSOR] = {RGB_GOLD, 's', RGB_GOLD},       [BF_AREA_HURT] = {RGB_GOOD, 'h', RGB_GOOD},
        [BF_AREA_GUARD] = {RGB_FRIEND, 'g', RGB_FRIEND},    [BF_AREA_SOLID] = {RGB_TEXT, '#', RGB_TEXT},
    };
    for (int i = 0; i < stage->scene->seen.area_count; i++) {
        struct footprint footprint = footprint_of(stage->camera, stage->scene->seen.areas[i].shape, 0);
        raster_outline(stage->raster, &footprint, paints[stage->scene->seen.areas[i].role]);
    }
}
