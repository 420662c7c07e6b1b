// The words beside the fighters, and arrows to those out of sight.
#include "body.h"

#include <math.h>

// The player, for anyone else; the first boss, for the player.
static const bf_actor_info *opponent_of(const struct scene *scene, const bf_actor_info *actor) {
    for (int i = 0; actor->id == scene->player.id && i < scene->seen.actor_count; i++)
        if (scene->seen.actors[i].role == BF_ROLE_BOSS)
            return &scene->seen.actors[i];
    return &scene->player;
}

// Words go on the side away from the opponent, to leave the space between the two clear. `row` counts outward.
static struct point label_place(const struct stage *stage, const bf_actor_info *actor, int row) {
    struct point center = body_center(stage, actor);
    float lead = center.y - body_center(stage, opponent_of(stage->scene, actor)).y;
    bool is_player = actor->id == stage->scene->player.id;
    bool below = stage->camera->view == BF_VIEW_TOP && (is_player ? lead >= 0 : lead > 0);
    float distance = body_reach(stage, actor).y + HALO + 2 * (float)row;
    if (center.y + distance >= stage->camera->size.y || center.y - distance < 0)
        below = center.y < stage->camera->size.y / 2;
    return (struct point){center.x, below ? center.y + distance : center.y - distance};
}

static void point_to_unseen(const struct stage *stage, const bf_actor_info *boss) {
    struct point pixel = body_center(stage, boss);
    struct point middle = {stage->camera->size.x / 2, stage->camera->size.y / 2};
    struct point toward = {pixel.x - middle.x, pixel.y - middle.y};
    float share = 1 / fmaxf(fabsf(toward.x) / (middle.x - 1), fabsf(toward.y) / (middle.y - 1));
    stage_mark(stage, point_along(middle, toward, share), arrow_glyph(stage, toward),
               scene_look(stage->scene, boss).color);
}

static void label_fighter(const struct stage *stage, const bf_actor_info *actor) {
    const struct scene *scene = stage->scene;
    if (is_out_of_arena(stage, actor))
        return;
    if (!stage_contains(stage, body_center(stage, actor))) {
        if (actor->role == BF_ROLE_BOSS && actor->alive)
            point_to_unseen(stage, actor);
        return;
    }
    const bf_telegraph *telegraph = scene_telegraph(scene, actor->id, 0);
    const struct notice *verdict = &stage->feedback->verdict;
    const struct hp_change *hp_change = feedback_hp_change(stage->feedback, scene, actor->id);
    int row = 0;
    if (actor->id == scene->player.id && scene->tick < verdict->until) {
        stage_label(stage, label_place(stage, actor, row++), style_bold(verdict->color),
                    with_key_names(stage->game, verdict->words.text).text);
    } else if (telegraph) {
        struct signal_look signal = look_of_signal(scene->encounter, telegraph->signal);
        stage_label(stage, label_place(stage, actor, row++), style_badge(signal.color), signal.label.text);
    } else if (scene_is_staggered(scene, actor) && !hp_change) {
        stage_label(stage, label_place(stage, actor, row++), style_badge(RGB_GOLD), "STAGGERED");
    }
    if (hp_change) {
        bool healed = hp_change->amount < 0;
        struct phrase change = phrase_format("%c%s", healed ? '+' : '-', phrase_amount(fabs(hp_change->amount)).text);
        stage_label(stage, label_place(stage, actor, row), style_bold(healed ? RGB_GOOD : RGB_WHITE), change.text);
    }
}

void label_actors(const struct stage *stage) {
    for (int i = 0; i < stage->scene->seen.actor_count; i++) {
        const bf_actor_info *actor = &stage->scene->seen.actors[i];
        struct point top = body_center(stage, actor);
        top.y -= body_reach(stage, actor).y + HALO;
        if (actor->kind == stage->game->session->advice.about)
            stage_mark(stage, top, canvas_glyph(stage->canvas, U'▼', 'v'), RGB_GOLD);
    }
    for_each_fighter(stage, label_fighter);
}

// A thing counts if the file gives it a name and a glyph.
static bool is_worth_naming(const struct stage *stage, const bf_actor_info *actor) {
    if (actor->role != BF_ROLE_NONE || !actor->alive || scene_is_friend(stage->scene, actor) ||
        is_out_of_arena(stage, actor) || !stage_contains(stage, body_center(stage, actor)))
        return false;
    uint32_t glyph = scene_look(stage->scene, actor).glyph;
    return glyph != ' ' && (!scene_is_thing(actor) || (glyph && actor->name != actor->kind));
}

// In the header if no boss has it, and else over the stage's top row. What does not fit is left out whole.
void label_foes(const struct stage *stage) {
    enum { MOST_KINDS = 12 };
    const struct scene *scene = stage->scene;
    struct line line = {.canvas = stage->canvas};
    uint32_t listed[MOST_KINDS];
    int count = 0;
    int y = stage->room.y - 1;
    for (const bf_actor_info *actor = scene->seen.actors; actor < scene->seen.actors + scene->seen.actor_count;
         actor++) {
        y = scene_is_boss_at_hand(scene, actor) ? stage->room.y : y;
        bool is_new = count < MOST_KINDS && is_worth_naming(stage, actor);
        for (int i = 0; i < count && is_new; i++)
            is_new = listed[i] != glyph_of(stage, actor);
        if (!is_new)
            continue;
        int width_before = line.width;
        listed[count++] = glyph_of(stage, actor);
        line_repeat(&line, style_plain(RGB_TEXT), ' ', 1);
        line_repeat(&line, style_badge(own_color(stage, actor)), glyph_of(stage, actor), 1);
        line_add(&line, style_plain(RGB_TEXT), phrase_format(" %s ", scene_name(scene, actor).text).text);
        if (actor->phase_name && actor->phase > 1)
            line_add(&line, style_plain(RGB_QUIET), phrase_format("(%s) ", scene_text(scene, actor->phase_name)).text);
        line.width = line.width > stage->room.width ? width_before : line.width;
    }
    canvas_center(stage->canvas, (struct rect){0, y, stage->room.width, 1}, &line);
}
