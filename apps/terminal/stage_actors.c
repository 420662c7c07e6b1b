// Fighters' bodies, weapons and symbols, and the signals around them.
#include "body.h"
#include "play/cues.h"

#include <math.h>

enum { RGB_WEAPON = 0xbcbcbc, RGB_GUARD = 0x8a8a8a };

// Where a weapon points, in degrees clockwise from its holder's facing.
static const float CARRIED = 70, RAISED = 160, DROPPED = 120;
// The share of a wind-up that goes to raising it.
static const float RAISING = 0.75F;

// Each style has a texture of its own, so that none depends on colour.
static void paint_halo(const struct stage *stage, const bf_actor_info *actor, const struct signal_look *signal) {
    static const char textures[SIGNAL_STYLE_COUNT + 1] = "*!~+^";
    bool restless = signal->style == SIGNAL_SHIMMER || signal->style == SIGNAL_RUMBLE;
    bool on_beat = stage->scene->tick / scene_ticks(stage->scene, 0.2F) % 2 == 0;
    bool swollen = signal->style == SIGNAL_GLOW || (restless && on_beat);
    struct footprint halo = body_footprint(stage, actor, swollen ? 1.7F * HALO : HALO);
    struct paint paint = {rgb_mix(RGB_BLACK, signal->color, 0.4F), textures[signal->style], signal->color};
    if (signal->style == SIGNAL_GLOW)
        paint = (struct paint){signal->color, paint.texture, stage->canvas->shaded ? RGB_WHITE : signal->color};
    raster_cover(stage->raster, &halo, paint);
}

static float between(float from, float to, float share) {
    return from + (to - from) * share;
}

static float weapon_turn(const struct scene *scene, const bf_actor_info *actor) {
    if (!actor->alive || scene_is_staggered(scene, actor))
        return DROPPED;
    if (actor->stage == BF_STAGE_STARTUP && actor->progress < RAISING)
        return between(CARRIED, RAISED, actor->progress / RAISING);
    if (actor->stage == BF_STAGE_STARTUP)
        return between(RAISED, 0, (actor->progress - RAISING) / (1 - RAISING));
    if (actor->stage == BF_STAGE_RECOVERY)
        return between(0, CARRIED, actor->progress * actor->progress);
    return actor->stage == BF_STAGE_ACTIVE ? 0 : CARRIED;
}

static void paint_weapon(const struct stage *stage, const bf_actor_info *actor, float length) {
    struct point aim = direction_of(stage, actor, weapon_turn(stage->scene, actor));
    struct point center = body_center(stage, actor);
    float reach = body_reach(stage, actor).x + length * stage->camera->scale;
    char texture = aim.x * aim.y > 0 ? '\\' : '/';
    if (fabsf(aim.x) < 0.4F || fabsf(aim.y) < 0.4F)
        texture = fabsf(aim.x) < 0.4F ? '|' : '-';
    raster_line(stage->raster, center, point_along(center, aim, reach), paint_solid(RGB_WEAPON, texture));
}

static void paint_aura(const struct stage *stage, const bf_actor_info *actor) {
    const struct scene *scene = stage->scene;
    const bf_telegraph *telegraph = scene_telegraph(scene, actor->id, 0);
    if (telegraph && !is_out_of_arena(stage, actor)) {
        struct signal_look signal = look_of_signal(scene->encounter, telegraph->signal);
        if (signal.style != SIGNAL_MARKER || !telegraph->attack)
            paint_halo(stage, actor, &signal);
    }
    if (actor->id == scene->player.id && scene->tick < stage->feedback->spark_until)
        paint_halo(stage, actor, &(struct signal_look){.style = SIGNAL_MARKER, .color = RGB_GOLD});
}

// They move with the body as it is drawn, so that no rim of it shows by rounding.
static void paint_guards(const struct stage *stage, const bf_actor_info *actor, const struct footprint *body) {
    const struct scene *scene = stage->scene;
    struct paint paint = {rgb_mix(body_color(stage, actor), RGB_GUARD, 0.6F), ']', RGB_WHITE};
    for (const bf_area *area = scene->seen.areas; area < scene->seen.areas + scene->seen.area_count; area++) {
        if (area->role != BF_AREA_GUARD || area->actor != actor->id)
            continue;
        bf_shape shape = area->shape;
        shape.center.x += body->shape.center.x - actor->body.center.x;
        shape.center.z += body->shape.center.z - actor->body.center.z;
        struct footprint guard = footprint_of(stage->camera, shape, body_rounding(stage));
        raster_stand(stage->raster, &guard, paint);
    }
}

static void paint_body(const struct stage *stage, const bf_actor_info *actor) {
    float weapon_length = scene_look(stage->scene, actor).weapon_length;
    if (weapon_length > 0)
        paint_weapon(stage, actor, weapon_length);
    struct footprint body = body_footprint(stage, actor, body_rounding(stage));
    if (2 * body_reach(stage, actor).x >= LEAST_BODY && !has_portrait(stage, actor))
        raster_stand(stage->raster, &body, paint_solid(body_color(stage, actor), '%'));
    paint_guards(stage, actor, &body);
}

void paint_fighters(const struct stage *stage) {
    for_each_fighter(stage, paint_aura);
    for_each_fighter(stage, paint_body);
}

static void mark_facing(const struct stage *stage, const bf_actor_info *actor) {
    struct point ahead = direction_of(stage, actor, 0);
    struct point center = body_center(stage, actor);
    struct point reach = body_reach(stage, actor);
    struct point beyond = {center.x + roundf(ahead.x * (floorf(reach.x + body_rounding(stage)) + 1)),
                           center.y + 2 * roundf(ahead.y * (roundf(reach.y / 2 - ROUNDING) + 1))};
    stage_mark(stage, beyond, arrow_glyph(stage, ahead), scene_look(stage->scene, actor).color);
}

static void mark_flanks(const struct stage *stage, const bf_actor_info *actor, char left, char right) {
    struct point center = symbol_place(stage, actor);
    float beside = floorf(body_reach(stage, actor).x) + 1;
    stage_mark(stage, (struct point){center.x - beside, center.y}, (uint32_t)left, RGB_WHITE);
    stage_mark(stage, (struct point){center.x + beside, center.y}, (uint32_t)right, RGB_WHITE);
}

static void mark_stance(const struct stage *stage, const bf_actor_info *actor) {
    if (actor->guarding) {
        mark_flanks(stage, actor, '(', ')');
    } else if (stage->camera->view == BF_VIEW_TOP && !actor->grounded && actor->position.y > 0) {
        mark_flanks(stage, actor, '^', '^');
    } else if (actor->id == stage->scene->player.id && actor->alive && !stage->scene->swarming) {
        mark_facing(stage, actor);
    }
}

static bool has_guard(const struct scene *scene, const bf_actor_info *actor) {
    for (int i = 0; i < scene->seen.area_count; i++)
        if (scene->seen.areas[i].role == BF_AREA_GUARD && scene->seen.areas[i].actor == actor->id)
            return true;
    return false;
}

static void mark_fighter(const struct stage *stage, const bf_actor_info *actor) {
    if (mark_portrait(stage, actor))
        return;
    bool poses = cue_with_pose(&stage->game->session->journal, stage->scene, actor->id).entry != NULL;
    uint32_t glyph = actor->alive || poses ? glyph_of(stage, actor) : 'x';
    rgb color = has_guard(stage->scene, actor) ? RGB_WHITE : body_color(stage, actor);
    stage_mark(stage, symbol_place(stage, actor), glyph, color);
}

// A boss has a bar for its wind-up. This is all the warning that a lesser foe gives, unless it has a signal.
static void mark_windup(const struct stage *stage, const bf_actor_info *actor) {
    const struct scene *scene = stage->scene;
    bool lesser_foe = actor->role == BF_ROLE_NONE && !scene_is_friend(scene, actor);
    if (!lesser_foe || actor->stage != BF_STAGE_STARTUP || scene_telegraph(scene, actor->id, 0))
        return;
    struct point center = symbol_place(stage, actor);
    stage_mark(stage, (struct point){center.x, center.y - body_reach(stage, actor).y - HALO}, '!', RGB_WARNING);
}

void mark_actors(const struct stage *stage) {
    for (int i = 0; i < stage->scene->seen.actor_count; i++) {
        const bf_actor_info *actor = &stage->scene->seen.actors[i];
        if (scene_is_thing(actor))
            mark_thing(stage, actor);
        mark_windup(stage, actor);
    }
    for_each_fighter(stage, mark_stance);
    for_each_fighter(stage, mark_fighter);
}
