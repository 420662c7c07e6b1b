// Actors that are no figures. The file's `meta.shape` picks one of these drawings.
#include "props.h"

#include <string.h>

struct point prop_point(const struct prop *prop, float x, float y) {
    return (struct point){prop->box.x + prop->box.width * (1 + x * prop->ahead) / 2,
                          prop->box.y + prop->box.height * (1 - y)};
}

static struct point at(const struct prop *prop, float x, float y) {
    return prop_point(prop, x, y);
}

// Radii are shares of the body's width.
static void blob(const struct prop *prop, struct point from, float from_radius, struct point to, float to_radius,
                 rgb color) {
    float edge = 1.5F * prop->frame->unit;
    struct limb limb = {from, to, from_radius * prop->box.width, to_radius * prop->box.width, 1};
    paint_limb(prop->picture, (struct limb){from, to, limb.from_radius + edge, limb.to_radius + edge, 1},
               ink_solid(RGB_INK));
    paint_limb(prop->picture, limb,
               ink_blend(ink_solid(lighter(color, 0.12F)), lesser(from.y, to.y), ink_solid(darker(color, 0.22F)),
                         greater(from.y, to.y) + limb.from_radius + 1));
}

static void draw_letter(const struct prop *prop, struct point where, float size, rgb color) {
    char letter[] = {prop->look.glyph > ' ' && prop->look.glyph <= '~' ? (char)prop->look.glyph : '\0', '\0'};
    font_write(prop->frame->font, prop->picture, where,
               (struct type){size, .bold = true, .align = ALIGN_MIDDLE, .ink = ink_solid(color)}, letter);
}

static void draw_block(const struct prop *prop) {
    float unit = prop->frame->unit;
    struct box box = prop->box;
    rgb color = prop->look.color;
    if (!prop->solid) {
        paint_rounded(prop->picture, box, 4 * unit, ink_clear(color, 0.1F));
        return;
    }
    paint_rounded(prop->picture, box, 5 * unit, ink_solid(darker(color, 0.55F)));
    paint_rounded(prop->picture, box_inset(box, 2 * unit), 4 * unit,
                  ink_blend(ink_solid(color), box.y, ink_solid(rgb_mix(color, 0x304070, 0.5F)), box.y + box.height));
    paint_rounded(prop->picture, (struct box){box.x + 5 * unit, box.y + 4 * unit, box.width - 10 * unit, 3 * unit},
                  2 * unit, ink_clear(RGB_WHITE, 0.5F));
    if (prop->look.glyph != '.')
        draw_letter(prop, box_middle(box), 0.45F * lesser(box.width, box.height), darker(color, 0.5F));
}

static void draw_gem(const struct prop *prop) {
    struct point middle = box_middle(prop->box);
    float radius = 0.6F * greater(lesser(prop->box.width, prop->box.height), 12 * prop->frame->unit);
    middle.y += 0.1F * radius * sinf(4 * prop->frame->time);
    paint_haze(prop->picture, middle, (struct point){2.6F * radius, 2.6F * radius}, ink_light(prop->look.color, 0.5F));
    paint_star(prop->picture, (struct star){middle, radius + 2 * prop->frame->unit, 1, 0, 3}, ink_solid(RGB_INK));
    paint_star(prop->picture, (struct star){middle, radius, 1, 0, 3}, ink_solid(prop->look.color));
    draw_letter(prop, middle, 0.8F * radius, darker(prop->look.color, 0.75F));
}

static void draw_ball(const struct prop *prop) {
    blob(prop, at(prop, 0, 0.5F), 0.5F, at(prop, 0, 0.5F), 0.5F, prop->look.color);
    paint_disc(prop->picture, at(prop, -0.3F * prop->ahead, 0.68F), 0.12F * prop->box.width,
               ink_clear(RGB_WHITE, 0.7F));
}

static void draw_ears(const struct prop *prop) {
    float wag = 0.08F * sinf(8 * prop->frame->time);
    blob(prop, at(prop, -0.25F, 0), 0.07F, at(prop, -0.62F + wag, 1.05F), 0.17F, prop->look.color);
    blob(prop, at(prop, 0.25F, 0), 0.07F, at(prop, 0.62F + wag, 1.05F), 0.17F, prop->look.color);
}

static void draw_critter(const struct prop *prop) {
    blob(prop, at(prop, 0.1F, 0.55F), 0.05F, at(prop, -0.55F, 0.95F), 0.12F, prop->look.color);
    blob(prop, at(prop, -0.25F, 0.34F), 0.38F, at(prop, 0.4F, 0.28F), 0.3F, 0xf4f6ff);
    blob(prop, at(prop, 0.35F, 0.55F), 0.05F, at(prop, -0.05F, 1.02F), 0.12F, prop->look.color);
    paint_disc(prop->picture, at(prop, 0.58F, 0.34F), 0.07F * prop->box.width, ink_solid(0xe03040));
}

static void draw_statue(const struct prop *prop) {
    blob(prop, at(prop, 0, 0.22F), 0.42F, at(prop, 0, 0.42F), 0.34F, 0x8c8c98);
    paint_triangle(prop->picture, at(prop, -0.7F, 0.56F), at(prop, 0.7F, 0.56F), at(prop, 0, 0.2F),
                   ink_solid(0xc03838));
    blob(prop, at(prop, 0, 0.74F), 0.33F, at(prop, 0, 0.74F), 0.33F, 0xa8a8b4);
    for (int side = -1; side <= 1; side += 2)
        paint_line(prop->picture, at(prop, 0.14F * (float)side, 0.7F), at(prop, 0.42F * (float)side, 0.72F),
                   0.07F * prop->box.width, ink_solid(strstr(prop->look.wears, "hat") ? RGB_INK : 0xff4020));
    if (strstr(prop->look.wears, "hat"))
        paint_triangle(prop->picture, at(prop, -1.25F, 0.8F), at(prop, 1.25F, 0.8F), at(prop, 0, 1.08F),
                       ink_solid(0xdcb870));
}

static void draw_spikes(const struct prop *prop) {
    int count = (int)clamp(1.3F * prop->box.width / prop->box.height, 1, 64);
    for (int i = 0; i < count; i++) {
        float step = 2 / (float)count;
        float left = (float)i * step - 1;
        paint_triangle(prop->picture, at(prop, left, 0), at(prop, left + step, 0), at(prop, left + step / 2, 1),
                       ink_blend(ink_solid(lighter(prop->look.color, 0.7F)), prop->box.y,
                                 ink_solid(darker(prop->look.color, 0.3F)), prop->box.y + prop->box.height));
    }
}

static void draw_blade(const struct prop *prop) {
    struct point middle = box_middle(prop->box);
    float radius = prop->box.width / 2;
    float angle = 20 * prop->frame->time * prop->ahead;
    paint_disc(prop->picture, middle, radius, ink_clear(prop->look.color, 0.2F));
    blob(prop, middle, 0.06F, point_around(middle, angle, -0.85F * radius), 0.06F, 0x70482c);
    blob(prop, point_around(middle, angle, -0.1F * radius), 0.15F, point_around(middle, angle, radius), 0.01F,
         prop->look.color);
}

static void draw_burst(const struct prop *prop) {
    struct point middle = box_middle(prop->box);
    float radius = prop->box.width / 2;
    float spin = prop->frame->time;
    paint_disc(prop->picture, middle, radius, ink_clear(prop->look.color, 0.22F));
    paint_star(prop->picture, (struct star){middle, radius, 0.5F, spin, 10}, ink_clear(prop->look.color, 0.65F));
    paint_star(prop->picture, (struct star){middle, 0.6F * radius, 0.4F, -2 * spin, 6}, ink_clear(RGB_WHITE, 0.85F));
}

static void draw_gate(const struct prop *prop) {
    float beam = 0.17F * prop->box.width;
    struct ink ink = ink_solid(prop->look.color);
    paint_haze(prop->picture, box_middle(prop->box), (struct point){prop->box.height, prop->box.height},
               ink_light(prop->look.color, 0.3F));
    paint_line(prop->picture, at(prop, -0.85F, 0), at(prop, -0.7F, 0.95F), beam, ink);
    paint_line(prop->picture, at(prop, 0.85F, 0), at(prop, 0.7F, 0.95F), beam, ink);
    paint_line(prop->picture, at(prop, -1.1F, 0.74F), at(prop, 1.1F, 0.74F), 0.8F * beam, ink);
    struct point lintel[] = {at(prop, -1.5F, 1), at(prop, -0.7F, 0.95F), at(prop, 0.7F, 0.95F), at(prop, 1.5F, 1)};
    paint_path(prop->picture, lintel, 4, 1.2F * beam, ink);
}

static void draw_bell(const struct prop *prop) {
    struct point stand[] = {at(prop, -1.3F, 0), at(prop, -1.3F, 1.05F), at(prop, 1.3F, 1.05F), at(prop, 1.3F, 0)};
    paint_path(prop->picture, stand, 4, 0.13F * prop->box.width, ink_solid(0x70482c));
    blob(prop, at(prop, 0, 0.45F), 0.42F, at(prop, 0, 0.76F), 0.33F, prop->look.color);
    blob(prop, at(prop, -0.8F, 0.25F), 0.1F, at(prop, 0.8F, 0.25F), 0.1F, prop->look.color);
}

static void draw_flag(const struct prop *prop) {
    const struct frame *frame = prop->frame;
    struct point foot = at(prop, 0, 0);
    float height =
        1.3F * frame->scene->player.body.size.y * view_project(frame->view, frame->scene->player.position).scale;
    struct point top = {foot.x, foot.y - height};
    paint_line(prop->picture, foot, top, 0.04F * height, ink_solid(RGB_DIM));
    paint_triangle(prop->picture, top, (struct point){top.x, top.y + 0.4F * height},
                   (struct point){top.x + 0.55F * height, top.y + height * (0.2F + 0.04F * sinf(5 * frame->time))},
                   ink_solid(prop->look.color));
}

static void draw_nothing(const struct prop *prop) {
    (void)prop;
}

static const struct {
    const char *shape;
    void (*draw)(const struct prop *prop);
} DRAWINGS[] = {
    {"block", draw_block},     {"gem", draw_gem},       {"ball", draw_ball},     {"ears", draw_ears},
    {"critter", draw_critter}, {"statue", draw_statue}, {"spikes", draw_spikes}, {"blade", draw_blade},
    {"burst", draw_burst},     {"gate", draw_gate},     {"bell", draw_bell},     {"flag", draw_flag},
    {"none", draw_nothing},
};

bool draw_shape(const struct prop *prop, const char *shape) {
    for (size_t i = 0; i < sizeof DRAWINGS / sizeof *DRAWINGS; i++) {
        if (strcmp(shape, DRAWINGS[i].shape) == 0) {
            DRAWINGS[i].draw(prop);
            return true;
        }
    }
    return draw_scenery_shape(prop, shape);
}

bool draw_prop(const struct frame *frame, const bf_actor_info *actor) {
    struct spot spot = view_project(frame->view, actor->body.center);
    struct point size = {actor->body.size.x * spot.scale, actor->body.size.y * spot.scale};
    struct prop prop = {frame,
                        frame->picture,
                        {spot.at.x - size.x / 2, spot.at.y - size.y / 2, size.x, size.y},
                        scene_look(frame->scene, actor),
                        way_of(actor->facing).x < -0.01F ? -1.0F : 1.0F,
                        actor->solid != 0,
                        .scale = spot.scale};
    if (draw_sprite(&prop, look_actor_path(frame->scene->encounter, actor, "sprite").text, actor) ||
        draw_shape(&prop, prop.look.shape))
        return true;
    if (!scene_is_thing(actor) || strcmp(prop.look.shape, "figure") == 0)
        return false;
    return prop.look.glyph == ' ' || draw_shape(&prop, actor->solid ? "block" : "gem");
}
