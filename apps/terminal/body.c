#include "body.h"

#include <math.h>

bool is_out_of_arena(const struct stage *stage, const bf_actor_info *actor) {
    const struct camera *camera = stage->camera;
    struct point at = camera_flatten(camera, actor->body.center);
    return fabsf(at.x - camera->middle.x) > camera->arena_size.x / 2 ||
           fabsf(at.y - camera->middle.y) > camera->arena_size.y / 2;
}

struct point point_along(struct point from, struct point direction, float distance) {
    return (struct point){from.x + direction.x * distance, from.y + direction.y * distance};
}

struct point direction_of(const struct stage *stage, const bf_actor_info *actor, float turn) {
    if (stage->camera->view == BF_VIEW_SIDE) {
        float ahead = sinf(actor->facing * RADIANS_PER_DEGREE) < 0 ? -1.0F : 1.0F;
        return (struct point){ahead * cosf(turn * RADIANS_PER_DEGREE), -sinf(turn * RADIANS_PER_DEGREE)};
    }
    float angle = (actor->facing + turn) * RADIANS_PER_DEGREE;
    return (struct point){sinf(angle), -cosf(angle)};
}

struct point body_center(const struct stage *stage, const bf_actor_info *actor) {
    struct point pixel = camera_project(stage->camera, actor->body.center);
    pixel.x = floorf(pixel.x) + 0.5F;
    if (stage->camera->view == BF_VIEW_TOP)
        pixel.y = 2 * floorf(pixel.y / 2) + 1;
    return pixel;
}

struct point symbol_place(const struct stage *stage, const bf_actor_info *actor) {
    struct point pixel = body_center(stage, actor);
    if (is_out_of_arena(stage, actor))
        return pixel;
    struct rect arena = stage->arena;
    return (struct point){fminf(fmaxf(pixel.x, (float)arena.x), (float)(arena.x + arena.width) - 0.5F),
                          fminf(fmaxf(pixel.y, (float)arena.y), (float)(arena.y + arena.height) - 0.5F)};
}

struct point body_reach(const struct stage *stage, const bf_actor_info *actor) {
    struct point size = camera_flatten(stage->camera, actor->body.size);
    return (struct point){size.x * stage->camera->scale / 2, size.y * stage->camera->scale / 2};
}

struct footprint body_footprint(const struct stage *stage, const bf_actor_info *actor, float margin) {
    bf_shape body = actor->body;
    struct point center = camera_to_plane(stage->camera, body_center(stage, actor));
    body.center.x = center.x;
    if (stage->camera->view == BF_VIEW_TOP)
        body.center.z = center.y;
    return footprint_of(stage->camera, body, margin);
}

float body_rounding(const struct stage *stage) {
    return stage->camera->view == BF_VIEW_TOP ? ROUNDING : 0;
}

rgb body_color(const struct stage *stage, const bf_actor_info *actor) {
    const struct scene *scene = stage->scene;
    const struct hp_change *hp_change = feedback_hp_change(stage->feedback, scene, actor->id);
    const bf_telegraph *telegraph = scene_telegraph(scene, actor->id, 0);
    if (hp_change && scene->tick < hp_change->blink_until)
        return RGB_WHITE;
    if (telegraph) {
        struct signal_look signal = look_of_signal(scene->encounter, telegraph->signal);
        if (signal.style == SIGNAL_FLASH)
            return signal.color;
    }
    if (!actor->alive)
        return RGB_QUIET;
    rgb color = scene_look(scene, actor).color;
    return scene_is_staggered(scene, actor) ? rgb_mix(color, RGB_GOLD, 0.7F) : color;
}

void for_each_fighter(const struct stage *stage, void (*draw)(const struct stage *, const bf_actor_info *)) {
    const struct scene *scene = stage->scene;
    for (int i = 0; i < scene->seen.actor_count; i++)
        if (!scene_is_thing(&scene->seen.actors[i]) && scene->seen.actors[i].id != scene->player.id)
            draw(stage, &scene->seen.actors[i]);
    if (scene->player.id)
        draw(stage, &scene->player);
}

uint32_t arrow_glyph(const struct stage *stage, struct point direction) {
    static const uint32_t arrows[] = {U'↑', U'↗', U'→', U'↘', U'↓', U'↙', U'←', U'↖'};
    long eighth = (lroundf(atan2f(direction.x, -direction.y) / (45 * RADIANS_PER_DEGREE)) + 8) % 8;
    return canvas_glyph(stage->canvas, arrows[eighth], "^/>\\v/<\\"[eighth]);
}

uint32_t glyph_of(const struct stage *stage, const bf_actor_info *actor) {
    char fallback = phrase_capitals(scene_text(stage->scene, actor->kind)).text[0];
    if (fallback < '!' || fallback > '~')
        fallback = '&';
    if (actor->id == stage->scene->player.id)
        fallback = '@';
    return canvas_glyph(stage->canvas, scene_look(stage->scene, actor).glyph, fallback);
}
