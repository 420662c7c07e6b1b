// Projectiles: a sprite, a shape, or a bright shot that follows the glyph.
#include "props.h"

// A bright middle and a dark rim keep each one clear against the others, and against any floor.
static void draw_shot(const struct frame *frame, struct point center, struct point tail, float radius,
                      const struct token_look *look) {
    struct picture *picture = frame->picture;
    float rim = 1.3F * frame->unit;
    float angle = atan2f(center.x - tail.x, tail.y - center.y);
    paint_haze(picture, center, (struct point){2.5F * radius, 2.5F * radius}, ink_light(look->color, 0.5F));
    if (look->glyph == '*' || look->glyph == '+') {
        int points = look->glyph == '*' ? 6 : 4;
        float spin = frame->scene->swarming ? 0 : 12 * frame->time;
        paint_star(picture, (struct star){center, 1.3F * radius + rim, 0.6F, spin, points}, ink_clear(RGB_INK, 0.6F));
        paint_star(picture, (struct star){center, 1.3F * radius, 0.5F, spin, points}, ink_solid(look->color));
    } else if (look->glyph == 'v' || look->glyph == '|' || look->glyph == '-') {
        struct point shard[] = {
            point_around(center, angle, 1.8F * radius), point_around(center, angle + TURN / 4, 0.9F * radius),
            point_around(center, angle, -2.6F * radius), point_around(center, angle - TURN / 4, 0.9F * radius)};
        paint_polygon(picture, shard, 4, ink_solid(lighter(look->color, 0.15F)));
    } else {
        if (!frame->scene->swarming)
            paint_limb(picture, (struct limb){tail, center, 0, radius, 1}, ink_clear(look->color, 0.35F));
        paint_disc(picture, center, radius + rim, ink_clear(RGB_INK, 0.6F));
        paint_disc(picture, center, radius, ink_solid(look->color));
    }
    paint_disc(picture, center, 0.55F * radius, ink_clear(RGB_WHITE, 0.85F));
}

static void draw_projectile(const struct frame *frame, const bf_projectile *shot, const struct token_look *look,
                            const char *sprite) {
    static const float TAIL_SECONDS = 0.06F;
    struct spot spot = view_project(frame->view, vec3_mix(shot->previous_position, shot->position, frame->fraction));
    float ticks_back = TAIL_SECONDS * (float)frame->scene->info.tick_rate;
    struct point tail =
        view_project(frame->view, vec3_mix(shot->previous_position, shot->position, frame->fraction - ticks_back)).at;
    float radius = clamp(shot->radius * spot.scale, 2 * frame->unit, (float)frame->picture->width);
    struct prop prop = {frame,
                        frame->picture,
                        {spot.at.x - 1.15F * radius, spot.at.y - 1.6F * radius, 2.3F * radius, 2.6F * radius},
                        {.color = look->color, .wears = ""},
                        tail.x > spot.at.x ? -1.0F : 1.0F,
                        true,
                        .centred = true,
                        .scale = spot.scale};
    struct prop ball = prop;
    ball.box = (struct box){spot.at.x - radius, spot.at.y - radius, 2 * radius, 2 * radius};
    if (draw_sprite(&ball, sprite, NULL))
        return;
    if (!*look->shape || !draw_shape(&prop, look->shape))
        draw_shot(frame, spot.at, tail, radius, look);
}

// The foes' go on top. They come in runs of one kind, so remembering the last look saves most of the look-ups.
void draw_projectiles(const struct frame *frame) {
    const struct scene *scene = frame->scene;
    for (int pass = 0; pass < 2; pass++) {
        bf_name kind = 0;
        struct phrase sprite = {""};
        struct token_look look = {.shape = ""};
        for (int i = 0; i < scene->seen.projectile_count; i++) {
            const bf_projectile *shot = &scene->seen.projectiles[i];
            if ((shot->team == scene->player.team) != (pass == 0))
                continue;
            if (shot->kind != kind) {
                look = look_of_token(scene->encounter, "projectiles", shot->kind, pass == 0 ? RGB_FRIEND : RGB_GOLD);
                sprite = phrase_format("projectiles.%s.meta.sprite", scene_text(scene, shot->kind));
            }
            kind = shot->kind;
            draw_projectile(frame, shot, &look, sprite.text);
        }
    }
}
