#include "puppet.h"

struct spot puppet_project(const struct puppet *puppet, bf_vec3 at) {
    bf_vec3 tilt = way_of(puppet->fall);
    bf_vec3 world = vec3_along(puppet->origin, way_of(puppet->facing + 90), at.x * puppet->side);
    world = vec3_along(world, way_of(puppet->facing), at.z * tilt.z - at.y * tilt.x);
    world.y += at.y * tilt.z + at.z * tilt.x;
    return view_project(puppet->view, world);
}

struct puppet_part *puppet_limb(struct puppet *puppet, bf_vec3 from, float from_radius, bf_vec3 to, float to_radius,
                                rgb color) {
    struct spot start = puppet_project(puppet, from);
    struct spot end = puppet_project(puppet, to);
    puppet->count += puppet->count < PUPPET_PARTS;
    struct puppet_part *part = &puppet->parts[puppet->count - 1];
    *part = (struct puppet_part){
        .limb = {start.at, end.at, from_radius * start.scale, to_radius * end.scale, 1},
        .depth = (start.depth + end.depth) / 2,
        .color = color,
    };
    return part;
}

struct puppet_part *puppet_ball(struct puppet *puppet, bf_vec3 at, float radius, rgb color) {
    return puppet_limb(puppet, at, radius, at, radius, color);
}

struct puppet_part *puppet_cone(struct puppet *puppet, bf_vec3 from, float from_radius, bf_vec3 to, float to_radius,
                                rgb color) {
    struct puppet_part *part = puppet_limb(puppet, from, from_radius, to, to_radius, color);
    part->limb.squash = mix(lesser(0.7F * view_squash(puppet->view, puppet->origin), 0.45F), 0.8F, puppet->fall / 90);
    return part;
}

// Stable, so that of two parts at one depth the later stays on top.
static void sort_parts(struct puppet *puppet) {
    for (int i = 1; i < puppet->count; i++) {
        struct puppet_part part = puppet->parts[i];
        int place = i;
        for (; place > 0 && puppet->parts[place - 1].depth < part.depth; place--)
            puppet->parts[place] = puppet->parts[place - 1];
        puppet->parts[place] = part;
    }
}

static struct limb swollen(struct limb limb, float by) {
    float widest = greater(limb.from_radius, limb.to_radius);
    limb.squash = (widest * limb.squash + by) / (widest + by);
    limb.from_radius += by;
    limb.to_radius += by;
    return limb;
}

// The side toward the light, which is up and to the left.
static struct limb lit_side(struct limb limb) {
    static const float SHIFT = 0.13F;
    limb.from =
        (struct point){limb.from.x - SHIFT * limb.from_radius, limb.from.y - SHIFT * limb.from_radius * limb.squash};
    limb.to = (struct point){limb.to.x - SHIFT * limb.to_radius, limb.to.y - SHIFT * limb.to_radius * limb.squash};
    limb.from_radius *= 0.8F;
    limb.to_radius *= 0.8F;
    return limb;
}

// A flash replaces the body's own colour, which would spoil it. A glow is behind the body, and darkens it.
static struct finish finish_for_signal(const struct frame *frame, struct signal_look signal) {
    if (signal.style == SIGNAL_GLOW)
        return (struct finish){lighter(signal.color, 0.45F), RGB_INK, 3.2F * frame->unit, 0.72F};
    return (struct finish){lighter(signal.color, 0.25F), signal.color, 2.6F * frame->unit,
                           signal.style == SIGNAL_FLASH && !frame->calm ? 1 : 0};
}

struct finish finish_of(const struct frame *frame, const bf_actor_info *actor) {
    const struct hp_change *hp_change = feedback_hp_change(&frame->session->feedback, frame->scene, actor->id);
    const bf_telegraph *telegraph = scene_telegraph(frame->scene, actor->id, 0);
    struct signal_look signal = look_of_signal(frame->scene->encounter, telegraph ? telegraph->signal : 0);
    if (hp_change && frame->scene->tick < hp_change->blink_until && !frame->calm)
        return (struct finish){RGB_WHITE, RGB_WHITE, 2 * frame->unit, 1};
    if (telegraph && signal.style != SIGNAL_MARKER)
        return finish_for_signal(frame, signal);
    if (scene_is_staggered(frame->scene, actor))
        return (struct finish){RGB_GOLD, RGB_GOLD, 2 * frame->unit, 0.25F};
    bool spent = !actor->alive || actor->stage == BF_STAGE_RECOVERY;
    return (struct finish){RGB_INK, RGB_INK, 1.6F * frame->unit, spent ? 0.22F : 0};
}

void puppet_paint(struct puppet *puppet, struct finish finish) {
    struct picture *picture = puppet->frame->picture;
    sort_parts(puppet);
    for (int i = 0; i < puppet->count; i++)
        if (!puppet->parts[i].detail)
            paint_limb(picture, swollen(puppet->parts[i].limb, finish.outline_width), ink_solid(finish.outline));
    for (int i = 0; i < puppet->count; i++) {
        const struct puppet_part *part = &puppet->parts[i];
        rgb color = part->detail ? part->color : rgb_mix(part->color, finish.tint, finish.tint_share);
        rgb shadow = rgb_mix(color, 0x1a1028, finish.tint_share < 1 ? 0.36F : 0.14F);
        paint_limb(picture, part->limb, ink_solid(part->detail ? color : shadow));
        if (!part->detail)
            paint_limb(picture, lit_side(part->limb), ink_solid(color));
    }
}
