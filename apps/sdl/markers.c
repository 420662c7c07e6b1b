// Where hits will land and where they do, and the overlay of all shapes.
#include "outline.h"
#include "stage.h"

enum { RGB_DANGER = 0xff4030, RGB_UNSIGNALLED = 0xff9a3c };

// The part that has filled. A box fills away from an attacker who stands at it, or else upward or from its middle.
static bf_shape filled_part(const struct frame *frame, const bf_area *area, float progress) {
    bf_shape part = area->shape;
    const bf_actor_info *attacker = scene_actor(frame->scene, area->actor);
    if (part.travel.x != 0 || part.travel.y != 0 || part.travel.z != 0) {
        part.travel = vec3_mix((bf_vec3){0}, part.travel, progress);
    } else if (part.kind != BF_SHAPE_BOX &&
               (frame->view->kind != VIEW_SIDE || part.upright || part.kind == BF_SHAPE_SPHERE)) {
        part.radius = mix(part.inner_radius, part.radius, progress);
        part.size.z *= progress;
    } else if (frame->view->kind == VIEW_SIDE && !part.upright) {
        part.center.y -= part.size.y * (1 - progress) / 2;
        part.size.y *= progress;
    } else if (attacker && !part.upright &&
               bf_shape_touches(&part, attacker->body.center, attacker->body.size.x) == 1) {
        part.center = vec3_along(part.center, way_of(part.facing), -part.size.z * (1 - progress) / 2);
        part.size.z *= progress;
    } else {
        part.size = (bf_vec3){part.size.x * progress, part.size.y, part.size.z * progress};
    }
    return part;
}

// A marker lies on the floor that is under its middle.
static struct outline marker_of(const struct frame *frame, const bf_area *area, const bf_shape *part) {
    return outline_of(frame, part, level_floor_under(&frame->scene->level, area->shape.center));
}

static void draw_coming(const struct frame *frame, const bf_area *area) {
    const bf_telegraph *telegraph = scene_telegraph(frame->scene, area->actor, area->name);
    rgb color = telegraph ? look_of_signal(frame->scene->encounter, telegraph->signal).color : RGB_UNSIGNALLED;
    float ticks_left = greater((float)(area->impact_tick - frame->scene->tick + 1), 1);
    float progress = clamp01(area->progress - (1 - area->progress) * (1 - frame->fraction) / ticks_left);
    bf_shape part = filled_part(frame, area, progress);
    struct outline whole = marker_of(frame, area, &area->shape);
    struct outline filled = marker_of(frame, area, &part);
    outline_fill(frame, &whole, ink_clear(color, 0.11F));
    outline_fill(frame, &filled, ink_clear(color, mix(0.14F, 0.34F, progress)));
    outline_stroke(frame, &filled, 1.2F, ink_clear(lighter(color, 0.4F), 0.55F));
    outline_stroke(frame, &whole, 2, ink_clear(color, 0.9F));
}

static void draw_open(const struct frame *frame, const bf_area *area, bool friendly) {
    struct outline outline = marker_of(frame, area, &area->shape);
    float fading = 1 - 0.6F * area->progress;
    outline_fill(frame, &outline, ink_clear(friendly ? RGB_FRIEND : RGB_DANGER, (friendly ? 0.14F : 0.55F) * fading));
    if (!friendly)
        outline_stroke(frame, &outline, 3, ink_clear(0xffd8c0, fading));
}

// A hitbox that is always open and reaches past its body, or a sensor that a thing has opened for a while.
static void draw_field(const struct frame *frame, const bf_area *area, const bf_actor_info *actor) {
    enum { STREAKS = 26 };
    struct actor_look look = scene_look(frame->scene, actor);
    struct outline outline = marker_of(frame, area, &area->shape);
    if (area->role == BF_AREA_HIT || (look.glyph != '<' && look.glyph != '>') || outline.count != 4) {
        outline_fill(frame, &outline, ink_clear(look.color, area->role == BF_AREA_HIT ? 0.22F : 0.07F));
        return;
    }
    for (int i = 0; i < STREAKS; i++) {
        float along = fraction_of(noise(i, 1) + frame->time * mix(0.8F, 1.5F, noise(i, 2)));
        struct point at = {mix(outline.points[0].x, outline.points[2].x, look.glyph == '<' ? 1 - along : along),
                           mix(outline.points[0].y, outline.points[2].y, noise(i, 3))};
        paint_haze(frame->picture, at, (struct point){70 * frame->unit, 2.5F * frame->unit},
                   ink_light(look.color, sinf(along * TURN / 2)));
    }
}

void draw_markers(const struct frame *frame) {
    const struct scene *scene = frame->scene;
    for (const bf_area *area = scene->seen.areas; area < scene->seen.areas + scene->seen.area_count; area++) {
        const bf_actor_info *actor = scene_actor(scene, area->actor);
        bool friendly = actor && scene_is_friend(scene, actor);
        if (!actor || (!friendly && area->only != 0 && area->only != scene->player.id))
            continue;
        bool zone = area->role == BF_AREA_HIT && area->lasting && area->shape.size.x > 1.2F * actor->body.size.x;
        if (zone || (area->role == BF_AREA_SENSOR && !area->lasting && scene_is_thing(actor)))
            draw_field(frame, area, actor);
        else if (area->role == BF_AREA_HIT && !area->lasting)
            draw_open(frame, area, friendly);
        else if (area->role == BF_AREA_COMING && !friendly)
            draw_coming(frame, area);
    }
}

static void draw_cage(const struct frame *frame, const bf_shape *shape, rgb color, const char *label) {
    bool flat = !view_has_depth(frame->view);
    struct outline foot = outline_of(frame, shape, greater(shape->center.y - shape->size.y / 2, 0));
    struct outline top =
        flat ? foot
             : outline_of(frame, shape, lesser(shape->center.y + shape->size.y / 2, frame->scene->info.arena_size.y));
    outline_fill(frame, &foot, ink_clear(color, 0.12F));
    outline_stroke(frame, &foot, 1.6F, ink_solid(color));
    outline_stroke(frame, &top, 1, ink_clear(color, 0.8F));
    for (int i = 0; !flat && top.count == foot.count && i < top.count; i += (top.count + 3) / 4)
        paint_line(frame->picture, foot.points[i], top.points[i], frame->unit, ink_clear(color, 0.7F));
    struct point corner = top.points[0];
    for (int i = 1; i < top.count; i++)
        corner = top.points[i].x - top.points[i].y > corner.x - corner.y ? top.points[i] : corner;
    struct type type = {8 * frame->unit, .outlined = true, .ink = ink_solid(color)};
    if (top.count > 0)
        font_write(frame->font, frame->picture, (struct point){corner.x + 3 * frame->unit, corner.y}, type, label);
}

void draw_hitboxes(const struct frame *frame) {
    static const struct {
        rgb color;
        const char *label;
    } styles[] = {
        [BF_AREA_COMING] = {RGB_WARNING, "coming"}, [BF_AREA_HIT] = {RGB_FOE, "hit"},
        [BF_AREA_SENSOR] = {RGB_GOLD, "sensor"},    [BF_AREA_HURT] = {RGB_GOOD, "hurt"},
        [BF_AREA_GUARD] = {RGB_FRIEND, "guard"},    [BF_AREA_SOLID] = {RGB_TEXT, ""},
    };
    const bf_observation *seen = &frame->scene->seen;
    for (int i = 0; i < seen->area_count; i++)
        draw_cage(frame, &seen->areas[i].shape, styles[seen->areas[i].role].color, styles[seen->areas[i].role].label);
    for (int i = 0; i < seen->projectile_count; i++) {
        struct spot spot = view_project(frame->view, seen->projectiles[i].position);
        float radius = seen->projectiles[i].radius * spot.scale;
        paint_ring(frame->picture, spot.at, (struct point){radius, radius}, 1.4F * frame->unit, ink_solid(RGB_FOE));
    }
}
