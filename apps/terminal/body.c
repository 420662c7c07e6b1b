#include "body.h"

#include "play/cues.h"

#include <math.h>
#include <string.h>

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

static const char *kind_value(const bf_encounter *encounter, const char *kind, const char *key) {
    return look_text(encounter, phrase_format("actors.%s.%s", kind, key).text);
}

// Whether it is a kind of lesser foe that leaves this key of its `meta` to the program.
static bool is_undressed(const bf_encounter *encounter, const char *kind, const char *key) {
    return *kind_value(encounter, kind, "hp") && !*kind_value(encounter, kind, "role") &&
           !*kind_value(encounter, kind, key);
}

rgb own_color(const struct stage *stage, const bf_actor_info *actor) {
    static const rgb colors[] = {RGB_FOE, 0xd787ff, 0xffaf5f, 0xafd75f, 0xff87d7, 0xd7d7d7};
    const struct scene *scene = stage->scene;
    const char *kind = scene_text(scene, actor->kind);
    if (!is_undressed(scene->encounter, kind, "meta.color") || scene_is_friend(scene, actor))
        return scene_look(scene, actor).color;
    size_t earlier = 0;
    const char *other = NULL;
    for (int i = 0; (other = bf_encounter_key(scene->encounter, "actors", i)) && strcmp(other, kind) != 0; i++)
        earlier += is_undressed(scene->encounter, other, "meta.color");
    return colors[earlier % COUNT_OF(colors)];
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
        if (signal.style == SIGNAL_GLOW) // dark against the glow, which may be of the body's own colour
            return rgb_mix(own_color(stage, actor), RGB_BLACK, 0.75F);
    }
    const struct journal *journal = &stage->game->session->journal;
    if (!actor->alive && !cue_with_pose(journal, scene, actor->id).entry)
        return RGB_QUIET;
    rgb color = rgb_mix(own_color(stage, actor), RGB_QUIET, cue_drained(journal, scene, actor->id));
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

// The first letter of the kind's id that is not taken, which it then takes.
static char take_letter(bool *taken, const char *kind) {
    struct phrase letters = phrase_capitals(phrase_format("%sABCDEFGHIJKLMNOPQRSTUVWYZ", kind).text);
    for (const char *letter = letters.text; *letter; letter++) {
        if (*letter > ' ' && *letter <= '~' && !taken[(int)*letter]) {
            taken[(int)*letter] = true;
            return *letter;
        }
    }
    return '&';
}

// Lesser foes take turns, so that no two kinds have one letter, and none has that of a boss or of a file's glyph.
static char letter_of(const bf_encounter *encounter, const char *kind) {
    bool taken[128] = {false};
    if (!is_undressed(encounter, kind, "meta.glyph"))
        return take_letter(taken, kind);
    const char *other = NULL;
    for (int i = 0; (other = bf_encounter_key(encounter, "actors", i)); i++) {
        const char *glyph = kind_value(encounter, other, "meta.glyph");
        if (*glyph)
            taken[*glyph & 127] = true;
        else if (strcmp(kind_value(encounter, other, "role"), "boss") == 0)
            taken[phrase_capitals(other).text[0] & 127] = true;
    }
    for (int i = 0; (other = bf_encounter_key(encounter, "actors", i)) && strcmp(other, kind) != 0; i++)
        if (is_undressed(encounter, other, "meta.glyph"))
            take_letter(taken, other);
    return take_letter(taken, kind);
}

uint32_t glyph_of(const struct stage *stage, const bf_actor_info *actor) {
    char fallback = '@';
    if (actor->id != stage->scene->player.id)
        fallback = letter_of(stage->scene->encounter, scene_text(stage->scene, actor->kind));
    return canvas_glyph(stage->canvas, scene_look(stage->scene, actor).glyph, fallback);
}
