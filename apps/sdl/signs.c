// What shows around an actor: signals, guards, stagger, statuses and verdicts.
#include "outline.h"
#include "stage.h"

static const float HEADER_DEPTH = 124; // in points

static void draw_cross(struct picture *picture, struct point center, float radius, float angle, float width,
                       struct ink ink) {
    for (int i = 0; i < 2; i++)
        paint_line(picture, point_around(center, angle + TURN / 4 * (float)i, radius),
                   point_around(center, angle + TURN / 4 * (float)i, -radius), width, ink);
}

// `edge` fattens it, for an outline.
static void draw_emblem_shape(struct picture *picture, struct point center, float radius, float edge, int number,
                              struct ink ink) {
    float outer = radius + 1.6F * edge;
    struct point ring = {0.7F * radius, 0.7F * radius};
    switch (number) {
    case 0: paint_star(picture, (struct star){center, 1.25F * outer, 0.28F + edge / radius / 3, 0, 4}, ink); break;
    case 1: paint_star(picture, (struct star){center, radius + edge, 1, TURN / 16, 4}, ink); break;
    case 2: draw_cross(picture, center, 0.8F * radius + edge / 2, TURN / 8, 0.42F * radius + 2 * edge, ink); break;
    case 3: paint_ring(picture, center, ring, 0.3F * radius + 2 * edge, ink); break;
    case 4:
        for (int i = 0; i < 6; i++)
            paint_disc(picture, point_around(center, TURN / 6 * (float)i, 0.75F * radius), 0.2F * radius + edge, ink);
        break;
    case 5:
        paint_star(picture, (struct star){{center.x, center.y + radius / 5}, 1.15F * outer, 0.5F, 0, 3}, ink);
        break;
    case 6:
        paint_ring(picture, center, ring, 0.18F * radius + 2 * edge, ink);
        draw_cross(picture, center, radius, 0, 0.18F * radius + 2 * edge, ink);
        break;
    default: paint_star(picture, (struct star){center, outer, 0.6F, 0, 5 + number - SIGNAL_PROMISE_COUNT}, ink); break;
    }
}

void draw_emblem(struct picture *picture, struct point center, float radius, int number, rgb color) {
    struct ink dark = ink_solid(RGB_INK);
    draw_emblem_shape(picture, center, radius, radius / 7, number, dark);
    draw_emblem_shape(picture, center, radius, 0, number, ink_solid(color));
    if (number == 1)
        paint_line(picture, point_around(center, TURN / 4, radius / 2), point_around(center, TURN / 4, -radius / 2),
                   radius / 3, ink_solid(RGB_WHITE));
    if (number == 5) {
        paint_line(picture, point_around(center, 0, 0.4F * radius), point_around(center, 0, -0.15F * radius),
                   radius / 5, dark);
        paint_disc(picture, point_around(center, 0, -0.5F * radius), radius / 8, dark);
    }
}

static void draw_rising_motes(const struct frame *frame, struct point center, struct point radii, rgb color,
                              int count) {
    for (int i = 0; i < count; i++) {
        float rise = fraction_of(noise(i, 1) + frame->time * mix(0.5F, 0.9F, noise(i, 2)));
        struct point at = {center.x + radii.x * mix(-0.55F, 0.55F, noise(i, 3)),
                           center.y + radii.y * (0.45F - 1.2F * rise)};
        paint_disc(frame->picture, at, 2 * frame->unit, ink_light(color, sinf(rise * TURN / 2)));
    }
}

// Tongues of the signal's colour on a pool of darkness, so that it shows in a room and on a body of that same colour.
static void draw_blaze(const struct frame *frame, struct point middle, float size, rgb color) {
    enum { TONGUES = 15 };
    for (int i = 0; i < 2; i++)
        paint_haze(frame->picture, middle, (struct point){2.4F * size, 2 * size}, ink_clear(RGB_BLACK, 0.9F));
    for (int layer = 0; layer < 2; layer++) {
        for (int i = 0; i < TONGUES; i++) {
            float across = 2 * (float)i / (TONGUES - 1) - 1;
            float flicker = frame->calm ? 0 : 0.07F * sinf(11 * frame->time + 2.3F * (float)i);
            float reach = size * (layer ? 0.8F : 1);
            struct point root = {middle.x + 0.3F * reach * across,
                                 middle.y + size * (0.3F - 0.35F * (1 - across * across))};
            struct point tip = point_around(root, 0.5F * across, reach * (0.55F + 0.22F * noise(i, 5) + flicker));
            paint_limb(frame->picture, (struct limb){root, tip, 0.15F * reach, 0, 1},
                       ink_solid(layer ? lighter(color, 0.22F) : color));
        }
    }
}

// A boss past its first phase smoulders in that phase's colour.
void draw_aura(const struct frame *frame, const bf_actor_info *actor) {
    struct spot spot = view_project(frame->view, actor->body.center);
    float size = greater(actor->body.size.y, actor->body.size.x) * spot.scale;
    struct point radii = {size, 1.1F * size};
    if (actor->role == BF_ROLE_BOSS && actor->phase > 1 && actor->alive) {
        rgb color = scene_look(frame->scene, actor).phase_color;
        paint_haze(frame->picture, spot.at, radii, ink_light(color, 0.16F));
        draw_rising_motes(frame, spot.at, radii, color, 5 * actor->phase < 30 ? 5 * actor->phase : 30);
    }
    const bf_telegraph *telegraph = scene_telegraph(frame->scene, actor->id, 0);
    if (!telegraph)
        return;
    struct signal_look signal = look_of_signal(frame->scene->encounter, telegraph->signal);
    float pulse = frame->calm || signal.style == SIGNAL_FLASH ? 0 : 0.12F * sinf(9 * frame->time);
    if (signal.style == SIGNAL_GLOW)
        draw_blaze(frame, spot.at, size, signal.color);
    if (signal.style != SIGNAL_MARKER)
        paint_haze(frame->picture, spot.at, (struct point){1.3F * radii.x, 1.3F * radii.y},
                   ink_light(signal.color, (frame->calm ? 0.3F : 0.6F) + pulse));
    if (signal.style == SIGNAL_SHIMMER || signal.style == SIGNAL_GLOW)
        draw_rising_motes(frame, spot.at, radii, lighter(signal.color, 0.4F), 16);
}

// Steel that the body shows through, with a cross on it.
static void draw_plate(const struct frame *frame, struct point center, struct point half) {
    static const struct point rim[] = {{-0.7F, -1}, {0.7F, -1}, {1, -0.55F}, {1, 0.55F},
                                       {0.7F, 1},   {-0.7F, 1}, {-1, 0.55F}, {-1, -0.55F}};
    struct point corners[8];
    for (int i = 0; i < 8; i++)
        corners[i] = (struct point){center.x + rim[i].x * half.x, center.y + rim[i].y * half.y};
    paint_polygon(frame->picture, corners, 8, ink_clear(RGB_STEEL, 0.2F));
    for (int i = 0; i < 2; i++) {
        struct limb blade = {point_mix(corners[4 + i], center, 0.12F), point_mix(corners[i], center, 0.12F),
                             5 * frame->unit, 2 * frame->unit, 1};
        paint_limb(frame->picture, blade, ink_solid(RGB_INK));
        blade.from_radius -= 1.5F * frame->unit;
        blade.to_radius -= 1.5F * frame->unit;
        paint_limb(frame->picture, blade, ink_solid(RGB_STEEL));
    }
    paint_loop(frame->picture, corners, 8, 1.5F * frame->unit, ink_clear(RGB_STEEL, 0.7F));
}

// An open defence is a bright arc ahead. A part that turns hits away is plated.
static void draw_guards(const struct frame *frame, const bf_actor_info *actor) {
    bf_shape arc = {BF_SHAPE_SECTOR, actor->body.center, actor->facing, .arc_from = -75, .arc_to = 75};
    arc.upright = frame->view->kind == VIEW_SIDE;
    arc.radius = 0.62F * actor->body.size.y;
    arc.inner_radius = 0.8F * arc.radius;
    for (int i = 0; i < 3 && actor->guarding; i++) {
        struct outline outline =
            outline_of(frame, &arc, actor->position.y + actor->body.size.y * (0.4F + 0.16F * (float)i));
        outline_fill(frame, &outline, ink_light(0xa0e0ff, 0.5F));
    }
    for (int i = 0; i < frame->scene->seen.area_count; i++) {
        const bf_area *area = &frame->scene->seen.areas[i];
        if (area->role != BF_AREA_GUARD || area->actor != actor->id)
            continue;
        bf_vec3 lag = vec3_along(actor->position, scene_actor(frame->scene, actor->id)->position, -1);
        struct spot spot = view_project(frame->view, vec3_along(area->shape.center, lag, 1));
        struct point half = {area->shape.size.x * spot.scale / 2, area->shape.size.y * spot.scale / 2};
        draw_plate(frame, spot.at, half);
    }
}

static void draw_dizziness(const struct frame *frame, struct point above, float radius) {
    for (int i = 0; i < 3; i++) {
        float angle = 6 * frame->time + TURN / 3 * (float)i;
        struct point at = {above.x + radius * sinf(angle), above.y + 0.3F * radius * cosf(angle)};
        paint_star(frame->picture, (struct star){at, (6.5F + 1.5F * cosf(angle)) * frame->unit, 0.45F, angle, 5},
                   ink_solid(RGB_GOLD));
    }
}

static struct type label_type(const struct frame *frame, float size, rgb color) {
    return (struct type){size * frame->unit, 0.06F, true, true, ALIGN_MIDDLE, .ink = ink_solid(color)};
}

static void draw_signal(const struct frame *frame, const bf_telegraph *telegraph, struct point above) {
    struct signal_look signal = look_of_signal(frame->scene->encounter, telegraph->signal);
    struct type type = label_type(frame, 12, lighter(signal.color, 0.3F));
    float radius = 14 * frame->unit;
    type.align = ALIGN_LEFT;
    draw_emblem(frame->picture, above, radius, look_signal_number(frame->scene->encounter, telegraph->signal),
                signal.color);
    font_write(frame->font, frame->picture, (struct point){above.x + 1.7F * radius, above.y}, type, signal.label.text);
}

// The header has a boss's, and the footer the player's. Others show theirs once they are hurt.
static void draw_small_health(const struct frame *frame, const bf_actor_info *actor, struct point above) {
    if (actor->role == BF_ROLE_BOSS || actor->id == frame->scene->player.id || !actor->alive ||
        actor->hp >= actor->max_hp)
        return;
    struct box bar = {above.x - 16 * frame->unit, above.y, 32 * frame->unit, 4 * frame->unit};
    paint_box(frame->picture, box_inset(bar, -frame->unit), ink_clear(RGB_INK, 0.8F));
    bar.width *= (float)(actor->hp / actor->max_hp);
    paint_box(frame->picture, bar, ink_solid(scene_is_friend(frame->scene, actor) ? RGB_GOOD : RGB_FOE));
}

static void draw_timed_statuses(const struct frame *frame, const bf_actor_info *actor, struct point above) {
    struct status_list statuses = scene_statuses(frame->scene, actor->id);
    for (int i = 0; i < statuses.count; i++) {
        struct token_look look = look_of_token(frame->scene->encounter, "statuses", statuses.items[i].id, RGB_WARNING);
        if (statuses.items[i].ticks_left < 0 || !font_can_show(frame->font, look.icon))
            continue;
        above.y += 2 * frame->unit * sinf(6 * frame->time) - 10 * frame->unit;
        font_write(frame->font, frame->picture, above, label_type(frame, 11, look.color), look.icon);
        above.y -= 6 * frame->unit;
    }
}

void draw_signs(const struct frame *frame, const bf_actor_info *actor) {
    bf_vec3 top = actor->body.center;
    top.y += 0.66F * actor->body.size.y;
    struct spot spot = view_project(frame->view, top);
    spot.at.y -= frame->view->kind == VIEW_FLAT ? actor->body.size.x * spot.scale : 0;
    const bf_telegraph *telegraph = scene_telegraph(frame->scene, actor->id, 0);
    struct point above = {spot.at.x, spot.at.y - 28 * frame->unit};
    // Over a tall boss it would run into the header.
    if (above.y < HEADER_DEPTH * frame->unit && spot.at.y > 0 && frame->view->kind == VIEW_PERSPECTIVE)
        above = (struct point){above.x + 0.9F * actor->body.size.x * spot.scale, HEADER_DEPTH * frame->unit};
    draw_guards(frame, actor);
    draw_small_health(frame, actor, spot.at);
    if (actor->alive && scene_is_staggered(frame->scene, actor))
        draw_dizziness(frame, spot.at, 0.4F * actor->body.size.x * spot.scale + 8 * frame->unit);
    if (telegraph)
        draw_signal(frame, telegraph, above);
    else if (actor->role == BF_ROLE_NONE && actor->stage == BF_STAGE_STARTUP && !scene_is_friend(frame->scene, actor))
        font_write(frame->font, frame->picture, spot.at, label_type(frame, 18, RGB_WARNING), "!");
    else
        draw_timed_statuses(frame, actor, spot.at);
}
