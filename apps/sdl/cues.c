// The effects of cues that play on an actor or on the whole stage. effects.c has those that play at a place.
#include "play/cues.h"
#include "stage.h"

// In seconds.
static const float SHREDS_TIME = 1.8F, DRAIN_TIME = 2.2F, ROAR_TIME = 0.9F;

// The middle of a body in the picture, and its height there.
struct bulk {
    struct point middle;
    float size;
};

static void draw_shreds(const struct frame *frame, struct bulk body, float age, rgb color) {
    enum { SHREDS = 16 };
    float life = age / SHREDS_TIME;
    for (int i = 0; i < SHREDS && life < 1; i++) {
        float side = i % 2 ? 1.0F : -1.0F;
        struct point at = {
            body.middle.x + side * body.size * (0.2F + mix(0.15F, 0.8F, noise(i, 1)) * ease_out(1.5F * life)),
            body.middle.y +
                body.size * (-0.12F - mix(0, 0.5F, noise(i, 2)) * ease_out(2.5F * life) + 0.85F * life * life)};
        struct star shred = {at, body.size * mix(0.04F, 0.085F, noise(i, 3)), 0.45F, side * 9 * life + (float)i,
                             2 + i % 2};
        float alpha = 5 * (1 - life);
        paint_star(frame->picture,
                   (struct star){at, shred.radius + 2.5F * frame->unit, shred.waist, shred.angle, shred.points},
                   ink_clear(lighter(color, 0.45F), alpha));
        paint_star(frame->picture, shred, ink_clear(color, alpha));
    }
}

static void draw_leaving_energy(const struct frame *frame, struct bulk body, float age, rgb color) {
    enum { WISPS = 44 };
    for (int i = 0; i < WISPS; i++) {
        float life = 2 * age / DRAIN_TIME - noise(i, 1);
        if (life <= 0 || life >= 1)
            continue;
        float across = mix(-0.25F, 0.25F, noise(i, 2)) * (1 + life) + 0.04F * sinf(6 * life + (float)i);
        struct point at = {body.middle.x + body.size * across,
                           body.middle.y + body.size * (0.4F * noise(i, 3) - 0.9F * life)};
        struct ink ink = ink_light(lighter(color, 0.15F), sinf(life * TURN / 2));
        paint_haze(frame->picture, at, (struct point){0.07F * body.size, 0.12F * body.size}, ink);
        paint_limb(frame->picture, (struct limb){at, {at.x, at.y + 0.08F * body.size}, 2.2F * frame->unit, 0, 1}, ink);
    }
}

static void draw_roar(const struct frame *frame, struct bulk body, float age) {
    struct point head = {body.middle.x, body.middle.y - 0.3F * body.size};
    for (int i = 0; i < 3; i++) {
        float life = 1.6F * age / ROAR_TIME - 0.3F * (float)i;
        float radius = body.size * (0.15F + life);
        if (life > 0 && life < 1)
            paint_ring(frame->picture, head, (struct point){radius, 0.8F * radius}, 4 * frame->unit * (1 - life),
                       ink_light(RGB_PAPER, 0.4F * (1 - life)));
    }
}

void draw_cues_on(const struct frame *frame, const bf_actor_info *actor) {
    if (scene_is_thing(actor) || bf_encounter_count(frame->scene->encounter, "meta.cues") == 0)
        return;
    const struct journal *journal = &frame->session->journal;
    struct spot spot = view_project(frame->view, actor->body.center);
    struct bulk body = {spot.at, actor->body.size.y * spot.scale};
    rgb own = scene_look(frame->scene, actor).color;
    struct shown_cue cue = cue_with_effect(journal, frame->scene, actor->id, CUE_SHREDS);
    if (cue.entry)
        draw_shreds(frame, body, frame_age(frame, cue.entry), cue.look.color ? cue.look.color : own);
    cue = cue_with_effect(journal, frame->scene, actor->id, CUE_DRAIN);
    if (cue.entry)
        draw_leaving_energy(frame, body, frame_age(frame, cue.entry), cue.look.color ? cue.look.color : own);
    cue = cue_with_pose(journal, frame->scene, actor->id);
    if (cue.entry && cue.look.pose == POSE_ROAR)
        draw_roar(frame, body, frame_age(frame, cue.entry));
}

void draw_fade(const struct frame *frame) {
    float faded = cue_faded(&frame->session->journal, frame->scene);
    if (faded > 0)
        paint_box(frame->picture, frame_box(frame), ink_clear(RGB_BLACK, 0.6F * faded));
}
