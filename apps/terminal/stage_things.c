// Actors with no health: blocks, pickups and zones.
#include "body.h"

static const float LEAST_TALL_THING = 3.5F; // in pixels

// A thing too small for this is shown by its glyph alone.
static bool is_patch(const struct stage *stage, const bf_actor_info *thing) {
    struct point reach = body_reach(stage, thing);
    return reach.x >= LEAST_BODY || (2 * reach.x >= LEAST_BODY && 2 * reach.y >= LEAST_TALL_THING);
}

static bool is_texture(uint32_t glyph) {
    return glyph > ' ' && glyph <= '~';
}

static void paint_patch(const struct stage *stage, const bf_actor_info *actor, bf_shape shape) {
    struct actor_look look = scene_look(stage->scene, actor);
    struct paint paint = {rgb_mix(RGB_FLOOR, look.color, 0.15F), ',', look.color};
    if (scene_is_thing(actor) && is_texture(look.glyph))
        paint.texture = (char)look.glyph;
    struct footprint footprint = footprint_of(stage->camera, shape, 0);
    raster_cover(stage->raster, &footprint, paint);
}

static void paint_thing(const struct stage *stage, const bf_actor_info *thing) {
    struct footprint footprint = footprint_of(stage->camera, thing->body, 0);
    if (thing->solid)
        raster_cover(stage->raster, &footprint, paint_solid(scene_look(stage->scene, thing).color, TEXTURE_SOLID));
    else if (is_patch(stage, thing) && !has_portrait(stage, thing))
        paint_patch(stage, thing, thing->body);
}

// Whether it is a hitbox that is always open and reaches past the body, which already shows the rest.
static bool is_hazard_zone(const struct stage *stage, const bf_area *area, const bf_actor_info *actor) {
    float beyond = (area->shape.size.x - actor->body.size.x) * stage->camera->scale;
    return area->role == BF_AREA_HIT && area->lasting && beyond >= LEAST_BODY;
}

static bool is_bare_cell(const struct stage *stage, int x, int y) {
    int top = y - y % 2;
    return raster_fill_at(stage->raster, x, top) == RGB_FLOOR && raster_fill_at(stage->raster, x, top + 1) == RGB_FLOOR;
}

// A sensor that a thing opens for a while, such as a gust. It is only sprinkled, since it may fill the screen.
static void paint_field(const struct stage *stage, const bf_area *area, const bf_actor_info *thing) {
    enum { ACROSS = 8, DOWN = 4 };
    struct actor_look look = scene_look(stage->scene, thing);
    struct paint paint = {RGB_FLOOR, (char)(is_texture(look.glyph) ? look.glyph : ','), look.color};
    struct footprint footprint = footprint_of(stage->camera, area->shape, 0);
    struct rect bounds = footprint.bounds;
    for (int y = bounds.y; y < bounds.y + bounds.height; y++) {
        for (int x = bounds.x; x < bounds.x + bounds.width; x++) {
            int column = x - stage->arena.x;
            int row = y - stage->arena.y;
            bool sprinkled = row % DOWN == 0 && (column + row) % ACROSS == 0;
            if (sprinkled && footprint_covers(&footprint, x, y) && is_bare_cell(stage, x, y))
                raster_set(stage->raster, x, y, paint);
        }
    }
}

void paint_things(const struct stage *stage) {
    const struct scene *scene = stage->scene;
    for (int i = 0; i < scene->seen.area_count; i++) {
        const bf_area *area = &scene->seen.areas[i];
        const bf_actor_info *actor = scene_actor(scene, area->actor);
        if (actor && is_hazard_zone(stage, area, actor))
            paint_patch(stage, actor, area->shape);
        else if (actor && scene_is_thing(actor) && area->role == BF_AREA_SENSOR && !area->lasting)
            paint_field(stage, area, actor);
    }
    for (int i = 0; i < scene->seen.actor_count; i++)
        if (scene_is_thing(&scene->seen.actors[i]))
            paint_thing(stage, &scene->seen.actors[i]);
}

void mark_thing(const struct stage *stage, const bf_actor_info *thing) {
    struct actor_look look = scene_look(stage->scene, thing);
    bool shown_by_texture = thing->solid ? look.glyph == 0 : is_patch(stage, thing) && look.glyph <= '~';
    if (!mark_portrait(stage, thing) && !shown_by_texture && look.glyph != ' ')
        stage_mark(stage, symbol_place(stage, thing), glyph_of(stage, thing), look.color);
}
