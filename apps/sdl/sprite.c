// Actors, projectiles and props that the file dresses with a sprite sheet.
#include "props.h"
#include "sheet.h"

#include <string.h>

struct sprite {
    const struct frame *frame;
    const bf_encounter *encounter;
    const char *key;
};

static float setting(const struct sprite *sprite, const char *name, float fallback) {
    return look_number(sprite->encounter, phrase_format("%s.%s", sprite->key, name).text, fallback);
}

static struct phrase animation_path(const struct sprite *sprite, const char *name) {
    return phrase_format("%s.animations.%s", sprite->key, name);
}

// Each returns below 0 if there is no such animation. This one spreads it over a stretch, from 0 to 1.
static int stretched(const struct sprite *sprite, const char *name, float share) {
    struct phrase path = animation_path(sprite, name);
    float length = (float)animation_length(sprite->encounter, path.text);
    return length > 0 ? animation_frame(sprite->encounter, path.text, (int)clamp(share * length, 0, length - 1)) : -1;
}

static int timed(const struct sprite *sprite, const char *name, float seconds, bool loops) {
    float length = (float)animation_length(sprite->encounter, animation_path(sprite, name).text);
    float share = seconds * setting(sprite, "fps", 10) / greater(length, 1);
    return stretched(sprite, name, loops ? fraction_of(share) : share);
}

// The picture follows the frame data, so a retimed attack stays in step with its art.
static int attack_frame(const struct sprite *sprite, const bf_actor_info *actor, const char *name) {
    struct stretch {
        const char *name;
        int start, length;
    } stage = {"startup", 0, actor->startup};
    if (actor->stage == BF_STAGE_ACTIVE)
        stage = (struct stretch){"active", actor->startup, actor->active};
    if (actor->stage == BF_STAGE_RECOVERY)
        stage = (struct stretch){"recovery", actor->startup + actor->active, actor->recovery};
    int frame = stretched(sprite, phrase_format("%s.%s", name, stage.name).text, actor->progress);
    float done = (float)stage.start + actor->progress * (float)stage.length;
    return frame >= 0 ? frame
                      : stretched(sprite, name, done / (float)(actor->startup + actor->active + actor->recovery));
}

// The first animation that the sheet has, from the most particular to `idle`.
static int actor_frame(const struct sprite *sprite, const bf_actor_info *actor) {
    const struct frame *frame = sprite->frame;
    const struct scene *scene = frame->scene;
    bf_vec3 step = vec3_along(actor->position, actor->previous_position, -1);
    bool in_air = !actor->grounded && (actor->position.y > 0 || step.y != 0);
    int chosen = actor->alive ? -1 : timed(sprite, "defeated", frame_since(frame, BF_EVENT_DEATH, actor->id), false);
    if (chosen < 0 && actor->stage != BF_STAGE_NONE) {
        chosen = attack_frame(sprite, actor, scene_text(scene, actor->attack));
        chosen = chosen >= 0 ? chosen : attack_frame(sprite, actor, "attack");
    }
    const char *state = scene_text(scene, actor->state);
    const char *names[] = {scene_text(scene, actor->defence),        strcmp(state, "idle") == 0 ? "" : state,
                           in_air && step.y <= 0 ? "fall" : "",      in_air ? "jump" : "",
                           step.x != 0 || step.z != 0 ? "walk" : "", "idle"};
    for (size_t i = 0; i < COUNT_OF(names) && chosen < 0; i++)
        chosen = *names[i] ? timed(sprite, names[i], frame->time, true) : -1;
    return chosen;
}

bool draw_sprite(const struct prop *prop, const char *key, const bf_actor_info *actor) {
    const struct frame *frame = prop->frame;
    const struct image *image = art_image(frame->art, key);
    if (!image)
        return false;
    struct sprite sprite = {frame, frame->scene->encounter, key};
    int index = actor ? actor_frame(&sprite, actor) : timed(&sprite, "idle", frame->time, true);
    struct cutout cutout = {image, sheet_frame(sprite.encounter, key, image, index > 0 ? index : 0), .mirrored = false};
    bool faces_left = strcmp(look_text(sprite.encounter, phrase_format("%s.faces", key).text), "left") == 0;
    cutout.mirrored = (prop->ahead < 0) != faces_left;
    if (actor) {
        struct finish finish = finish_of(frame, actor);
        cutout.tint = finish.tint;
        // The art shows a recovery or a death in its own way.
        cutout.tint_share = finish.outline == RGB_INK ? 0 : finish.tint_share;
    }
    float height = setting(&sprite, "height", 0) * prop->scale;
    float zoom = (height > 0 ? height : prop->box.height) / cutout.part.height;
    float across = setting(&sprite, "origin.0", cutout.part.width / 2);
    float down = setting(&sprite, "origin.1", prop->centred ? cutout.part.height / 2 : cutout.part.height);
    struct point anchor = {box_middle(prop->box).x, prop->box.y + prop->box.height * (prop->centred ? 0.5F : 1)};
    paint_image(prop->picture,
                (struct box){anchor.x - zoom * (cutout.mirrored ? cutout.part.width - across : across),
                             anchor.y - zoom * down, zoom * cutout.part.width, zoom * cutout.part.height},
                cutout);
    return true;
}
