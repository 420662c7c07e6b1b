// Sparks, dust, numbers and shake. Each is a function of an event in the journal, and of how long ago that was.
#include "outline.h"
#include "stage.h"

// In seconds.
static const float LONGEST_EFFECT = 1.2F;
static const float SCAR_TIME = 9;
static const float SHAKE_TIME = 0.28F;

// `size` is in pixels, and `life` runs from 0 to 1.
struct effect {
    struct point at;
    float size, life;
    int seed;
};

static void draw_sparks(const struct frame *frame, struct effect effect, int count, rgb color) {
    for (int i = 0; i < count && effect.life < 1; i++) {
        float angle = TURN * ((float)i + noise(effect.seed, i)) / (float)count;
        float reach = effect.size * mix(0.5F, 1, noise(i, effect.seed));
        struct point head = point_around(effect.at, angle, reach * ease_out(0.1F + effect.life));
        struct point tail = point_around(effect.at, angle, reach * ease_out(1.15F * effect.life - 0.1F));
        head.y += 0.3F * effect.size * effect.life * effect.life;
        tail.y += 0.25F * effect.size * effect.life * effect.life;
        paint_limb(frame->picture, (struct limb){tail, head, 0, 2.4F * frame->unit * (1 - effect.life), 1},
                   ink_solid(lighter(color, 0.6F - effect.life)));
    }
}

static void draw_wave(const struct frame *frame, struct effect effect, float squash, rgb color) {
    float radius = effect.size * ease_out(effect.life);
    if (effect.life < 1)
        paint_ring(frame->picture, effect.at, (struct point){radius, radius * squash},
                   5 * frame->unit * (1 - effect.life), ink_light(color, 1 - effect.life));
}

static void draw_glint(const struct frame *frame, struct effect effect, rgb color) {
    if (effect.life >= 1)
        return;
    float radius = effect.size * (1 - effect.life * effect.life);
    if (!frame->calm)
        paint_haze(frame->picture, effect.at, (struct point){1.5F * effect.size, 1.5F * effect.size},
                   ink_light(color, 0.8F * (1 - effect.life)));
    paint_star(frame->picture, (struct star){effect.at, radius, 0.14F, noise(effect.seed, 0), 4},
               ink_solid(lighter(color, 0.7F)));
}

static struct effect lasting(struct effect effect, float seconds, float size) {
    return (struct effect){effect.at, effect.size * size, effect.life / seconds, effect.seed};
}

// It lands on the side of the target that faces the attacker.
static void draw_hit(const struct frame *frame, const struct entry *entry, struct effect effect) {
    bf_vec3 toward = vec3_along(entry->source, entry->body.center, -1);
    float distance = greater(hypotf(hypotf(toward.x, toward.y), toward.z), 1e-3F);
    bool deflected = entry->event.outcome == BF_OUTCOME_PERFECT || entry->event.outcome == BF_OUTCOME_STANDARD;
    effect.at = view_project(frame->view, vec3_along(entry->body.center, toward,
                                                     (deflected ? 1 : 0.4F) * entry->body.size.x / distance))
                    .at;
    effect.size *= entry->by_player || entry->on_player ? 1 : 0.5F;
    rgb color = entry->on_friend ? 0xff4030 : 0xffd8a0;
    switch (entry->event.outcome) {
    case BF_OUTCOME_PERFECT:
        draw_wave(frame, lasting(effect, 0.4F, 1.9F), 1, RGB_GOLD);
        draw_sparks(frame, lasting(effect, 0.55F, 2.3F), 22, RGB_GOLD);
        draw_glint(frame, lasting(effect, 0.25F, 1.4F), RGB_GOLD);
        break;
    case BF_OUTCOME_STANDARD:
        draw_sparks(frame, lasting(effect, 0.35F, 1.3F), 10, 0xffe8c0);
        draw_glint(frame, lasting(effect, 0.15F, 0.8F), RGB_WHITE);
        break;
    case BF_OUTCOME_HIT:
        draw_sparks(frame, lasting(effect, 0.35F, 1.1F), 9, color);
        draw_glint(frame, lasting(effect, 0.12F, frame->scene->swarming && !entry->on_player ? 0.3F : 0.7F), color);
        break;
    case BF_OUTCOME_DODGED: draw_wave(frame, lasting(effect, 0.3F, 0.8F), 1, RGB_FRIEND); break;
    default: draw_sparks(frame, lasting(effect, 0.2F, 0.5F), 5, RGB_QUIET); break;
    }
}

static void draw_number(const struct frame *frame, const struct entry *entry, struct effect effect) {
    bool healed = entry->event.type == BF_EVENT_HEAL;
    if (effect.life > 0.8F || entry->event.amount <= 0 || !(entry->by_player || entry->on_player) ||
        frame->scene->swarming)
        return;
    rgb color = entry->on_player ? RGB_FOE : RGB_PAPER;
    float half = 0.6F * entry->body.size.x * view_project(frame->view, entry->body.center).scale;
    struct point at = {effect.at.x + (half + 16 * frame->unit) * (entry->on_player ? -1.0F : 1.0F),
                       effect.at.y - (10 + 46 * ease_out(effect.life)) * frame->unit};
    struct type type = {17 * frame->unit,
                        0,
                        true,
                        true,
                        ALIGN_MIDDLE,
                        .ink = ink_clear(healed ? RGB_GOOD : color, 4 - 5 * effect.life)};
    font_write(frame->font, frame->picture, at, type,
               phrase_format("%c%s", healed ? '+' : '-', phrase_amount(entry->event.amount).text).text);
}

// Dust where a foe's blow meets the floor.
static void draw_dust(const struct frame *frame, const struct entry *entry, struct effect effect) {
    const bf_shape *shape = &entry->body;
    float reach = lesser(shape->size.x, shape->size.z) / 2;
    if (entry->by_friend || effect.life > 0.5F || shape->kind != BF_SHAPE_BOX || shape->center.y > shape->size.y / 2 ||
        frame->view->kind != VIEW_PERSPECTIVE)
        return;
    for (int i = 0; i < 10; i++) {
        bf_vec3 at = vec3_along(shape->center, way_of(36 * ((float)i + noise(effect.seed, i))),
                                reach * mix(0.4F, 1.1F, ease_out(2 * effect.life)));
        at.y = 0.4F * reach * effect.life;
        struct spot spot = view_project(frame->view, at);
        float radius = reach * spot.scale * mix(0.25F, 0.6F, 2 * effect.life);
        paint_haze(frame->picture, spot.at, (struct point){radius, 0.8F * radius},
                   ink_clear(lighter(frame->theme.ground, 0.5F), 0.3F - 0.6F * effect.life));
    }
}

static enum cue_effect cue_effect_of(const struct frame *frame, const struct entry *entry) {
    return entry_is_cue(entry) ? look_of_cue(frame->scene->encounter, entry->event.name).effect : CUE_PLAIN;
}

static void draw_effect(const struct frame *frame, const struct entry *entry) {
    const bf_event *event = &entry->event;
    struct spot spot = view_project(frame->view, entry->body.center);
    float size = clamp(frame->scene->player.body.size.y * spot.scale * 0.7F, 42 * frame->unit, 90 * frame->unit);
    struct effect effect = {spot.at, size, frame_age(frame, entry), (int)(event->seq % 1000)};
    if (event->type == BF_EVENT_HIT) {
        draw_hit(frame, entry, effect);
    } else if (event->type == BF_EVENT_DAMAGE || event->type == BF_EVENT_HEAL) {
        draw_number(frame, entry, effect);
    } else if (event->type == BF_EVENT_HITBOX_START) {
        draw_dust(frame, entry, effect);
    } else if (event->type == BF_EVENT_DEATH) {
        draw_wave(frame, lasting(effect, 0.6F, 2), 1, entry->on_friend ? RGB_FOE : RGB_PAPER);
        draw_sparks(frame, lasting(effect, 0.9F, 2.2F), 18, entry->on_friend ? RGB_FOE : RGB_GOLD);
    } else if (event->type == BF_EVENT_PHASE && event->tick > 0 && frame->view->kind != VIEW_SIDE) {
        effect.at = view_project(frame->view, event->position).at;
        draw_wave(frame, lasting(effect, 1, 7), view_squash(frame->view, event->position), RGB_PAPER);
    } else if (cue_effect_of(frame, entry) == CUE_BURST) {
        rgb color = look_of_cue(frame->scene->encounter, event->name).color;
        color = color ? color : frame->theme.lamps;
        effect.at =
            view_project(frame->view, vec3_along(event->position, (bf_vec3){0, 1, 0}, entry->body.size.y / 2)).at;
        draw_wave(frame, lasting(effect, 0.5F, 2.5F), 1, lighter(color, 0.5F));
        draw_sparks(frame, lasting(effect, 0.7F, 2.5F), 16, color);
    }
}

static const struct entry *recent(const struct frame *frame, int back, float seconds) {
    const struct entry *entry = journal_entry(&frame->session->journal, back);
    return entry && frame_age(frame, entry) < seconds ? entry : NULL;
}

void draw_effects(const struct frame *frame) {
    for (int back = 0; recent(frame, back, LONGEST_EFFECT); back++)
        draw_effect(frame, recent(frame, back, LONGEST_EFFECT));
}

static void draw_crack(const struct frame *frame, const struct entry *entry) {
    enum { ARMS = 7, JOINTS = 4 };
    float age = frame_age(frame, entry);
    for (int arm = 0; arm < ARMS; arm++) {
        struct point points[JOINTS];
        for (int i = 0; i < JOINTS; i++) {
            float angle = 360.0F / ARMS * (float)arm + 36 * noise(entry->event.tick + arm, i);
            bf_vec3 at =
                vec3_along(entry->event.position, way_of(angle),
                           entry->body.size.x * 0.3F * (float)i * mix(0.7F, 1.3F, noise(arm, entry->event.tick)));
            points[i] = view_point(frame->view, at.x, 0, at.z);
        }
        paint_path(frame->picture, points, JOINTS, 2.6F * frame->unit, ink_clear(RGB_INK, (SCAR_TIME - age) / 3));
        paint_path(frame->picture, points, JOINTS, 1.2F * frame->unit, ink_light(frame->theme.lamps, 1 - age / 1.5F));
    }
}

void draw_scars(const struct frame *frame) {
    for (int back = 0; recent(frame, back, SCAR_TIME); back++)
        if (cue_effect_of(frame, recent(frame, back, SCAR_TIME)) == CUE_CRACK)
            draw_crack(frame, recent(frame, back, SCAR_TIME));
}

// In points of the layout.
static float jolt_of(const struct frame *frame, const struct entry *entry) {
    const bf_event *event = &entry->event;
    enum cue_effect cue = cue_effect_of(frame, entry);
    if (cue == CUE_SHAKE || cue == CUE_CRACK ||
        (event->type == BF_EVENT_DEATH && (entry->on_player || entry->by_player)))
        return 9;
    if (event->type != BF_EVENT_HIT || event->outcome == BF_OUTCOME_IGNORED || event->outcome == BF_OUTCOME_DODGED)
        return 0;
    if (entry->on_player)
        return event->outcome == BF_OUTCOME_BLOCKED ? 3 : 6;
    return entry->by_player && frame->view->kind == VIEW_PERSPECTIVE ? 4 : 0;
}

struct point shake_of(const struct frame *frame) {
    float strength = 0;
    for (int back = 0; !frame->calm && recent(frame, back, SHAKE_TIME); back++) {
        const struct entry *entry = recent(frame, back, SHAKE_TIME);
        strength = greater(strength, jolt_of(frame, entry) * (1 - frame_age(frame, entry) / SHAKE_TIME));
    }
    return (struct point){0.6F * strength * frame->unit * sinf(83 * frame->time),
                          strength * frame->unit * cosf(61 * frame->time)};
}
