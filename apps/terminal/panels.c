// The boxes that open a fight and close it.
#include "draw.h"

enum { PANEL_ROWS = 16, WIDEST_TEXT = 62, PADDING = 3 };

struct panel {
    const struct canvas *canvas;
    rgb color;
    int text_width;
    int row_count;
    struct line rows[PANEL_ROWS];
};

// When the panel is full, its last row is used again.
static struct line *add_row(struct panel *panel) {
    panel->row_count += panel->row_count < PANEL_ROWS;
    struct line *row = &panel->rows[panel->row_count - 1];
    *row = (struct line){.canvas = panel->canvas};
    return row;
}

static void add_text(struct panel *panel, struct style style, const char *text) {
    while (*text)
        text = line_add_wrapped(add_row(panel), style, text, panel->text_width);
}

static void add_hint(struct panel *panel, const struct game *game, rgb color) {
    add_text(panel, style_plain(color),
             with_key_names(game, look_text(game->session->scene.encounter, "meta.hint")).text);
}

static void add_controls(struct panel *panel, const struct game *game) {
    const struct controls *controls = &game->controls;
    struct line *row = add_row(panel);
    line_add_key(row, game->controls.runs_and_jumps ? "a d or arrows" : "wasd or arrows", "move");
    for (int i = 0; i < controls->binding_count; i++) {
        struct phrase key = keys_name(controls->bindings[i].key);
        struct phrase action = phrase_words(scene_text(&game->session->scene, controls->bindings[i].action));
        int width_before = row->width;
        line_add_key(row, key.text, action.text);
        if (row->width > panel->text_width) {
            row->width = width_before;
            row = add_row(panel);
            line_add_key(row, key.text, action.text);
        }
    }
    if (controls->exact)
        return;
    add_text(panel, style_plain(RGB_QUIET), "x stops you at once; Shift with a direction steps once.");
    if (controls_have_holds(controls))
        add_text(panel, style_plain(RGB_QUIET), "Shift with an action holds it, until you press it again.");
}

static void write_opening(struct panel *panel, const struct game *game) {
    panel->color = RGB_TEXT;
    add_text(panel, style_bold(RGB_WHITE),
             phrase_capitals(scene_text(&game->session->scene, game->session->scene.info.title)).text);
    add_hint(panel, game, RGB_TEXT);
    add_row(panel);
    if (session_is_replay(game->session))
        add_text(panel, style_plain(RGB_FRIEND), "This is a replay. Left and right move through it.");
    else
        add_controls(panel, game);
    struct line *row = add_row(panel);
    line_add_key(row, "t", "tooltips");
    line_add_key(row, "?", "all keys");
    add_row(panel);
    add_text(panel, style_bold(RGB_GOLD), "Press any key to begin");
}

static void add_closing(struct panel *panel, const struct game *game) {
    double seconds = (double)game->session->duration / game->session->scene.info.tick_rate;
    const struct source_state *source_state = &game->session->source_state;
    struct phrase seed = phrase_format(", seed %llu", (unsigned long long)source_state->seed);
    struct phrase record = phrase_format("  (%.1f s%s)", seconds, source_state->attempt > 0 ? seed.text : "");
    add_row(panel);
    const char *offer = session_offer(game->session);
    add_text(panel, style_plain(RGB_GOLD), offer ? offer : "");
    struct line *row = add_row(panel);
    if (offer)
        line_add_key(row, "n", "next fight");
    if (!source_state->results) // a server starts the next round itself
        line_add_key(row, "r", "retry");
    line_add_key(row, "q", "quit");
    line_add(row, style_plain(RGB_QUIET), record.text);
}

static void add_ending_word(struct panel *panel, const struct game *game) {
    add_text(panel, style_plain(RGB_TEXT),
             phrase_words(scene_text(&game->session->scene, game->session->feedback.ending.word)).text);
}

static void write_victory(struct panel *panel, const struct game *game) {
    panel->color = RGB_GOLD;
    const char *title = look_text(game->session->scene.encounter, "meta.victory.0");
    add_text(panel, style_bold(RGB_GOLD), *title ? title : "VICTORY");
    for (int i = 1; i < bf_encounter_count(game->session->scene.encounter, "meta.victory"); i++)
        add_text(panel, style_plain(RGB_TEXT),
                 look_text(game->session->scene.encounter, phrase_format("meta.victory.%d", i).text));
    add_ending_word(panel, game);
    add_closing(panel, game);
}

static void add_response(struct panel *panel, const struct game *game) {
    const struct ending *ending = &game->session->feedback.ending;
    const struct binding *binding = controls_binding(&game->controls, ending->response);
    struct phrase advice = phrase_format("Right response: %s", scene_text(&game->session->scene, ending->response));
    if (binding)
        advice = phrase_format("%s (%s)", advice.text, keys_name(binding->key).text);
    if (ending->response)
        add_text(panel, style_plain(RGB_TEXT), advice.text);
    add_text(panel, style_bold(RGB_GOLD), feedback_mistake(ending).text);
}

static void write_defeat(struct panel *panel, const struct game *game) {
    const struct ending *ending = &game->session->feedback.ending;
    panel->color = RGB_FOE;
    add_text(panel, style_bold(RGB_FOE), ending->player_died ? "YOU DIED" : "DEFEAT");
    if (ending->attack_name) {
        struct phrase killer = phrase_words(scene_text(&game->session->scene, ending->attack_name));
        add_text(panel, style_bold(RGB_WHITE), phrase_format("Killed by %s", killer.text).text);
    }
    if (ending->player_died)
        add_response(panel, game);
    add_ending_word(panel, game);
    add_hint(panel, game, RGB_QUIET);
    add_closing(panel, game);
}

// `height` is from 0 for the top of the room to 1 for its bottom.
static void show(struct canvas *canvas, const struct panel *panel, struct rect room, float height) {
    struct rect box = {.height = panel->row_count + 2};
    for (int i = 0; i < panel->row_count; i++)
        if (panel->rows[i].width > box.width)
            box.width = panel->rows[i].width;
    box.width += 2 * PADDING;
    box.x = (room.width - box.width) / 2;
    box.y = room.y + (int)((float)(room.height - box.height) * height);
    canvas_box(canvas, box, panel->color);
    for (int i = 0; i < panel->row_count; i++)
        canvas_center(canvas, (struct rect){box.x, box.y + 1 + i, box.width, 1}, &panel->rows[i]);
}

void draw_quit_question(struct canvas *canvas) {
    struct panel panel = {.canvas = canvas, .color = RGB_GOLD, .text_width = WIDEST_TEXT};
    add_text(&panel, style_bold(RGB_WHITE), "Quit?");
    struct line *row = add_row(&panel);
    line_add_key(row, "Enter", "yes");
    line_add_key(row, "Esc", "no");
    add_text(&panel, style_plain(RGB_QUIET), "Arrows move on any keyboard.");
    show(canvas, &panel, (struct rect){0, 0, canvas->width, canvas->height}, 0.5F);
}

void draw_panel(struct canvas *canvas, const struct game *game, struct rect room) {
    bf_result result = game->session->scene.seen.result;
    bool closing = feedback_is_closing(&game->session->feedback, &game->session->scene);
    if (game->started && !closing)
        return;

    int text_width = room.width - 2 * PADDING;
    struct panel panel = {.canvas = canvas, .text_width = text_width < WIDEST_TEXT ? text_width : WIDEST_TEXT};
    if (!game->started)
        write_opening(&panel, game);
    else if (result == BF_VICTORY)
        write_victory(&panel, game);
    else
        write_defeat(&panel, game);

    // After a defeat, leave the spot where the player fell in sight.
    bool fell_low = camera_project(&game->camera, game->session->scene.player.position).y >= game->camera.size.y / 2;
    float away = fell_low ? 0 : 1;
    bool roomy = panel.row_count + 2 <= room.height;
    show(canvas, &panel, room, result == BF_DEFEAT && roomy ? away : 0.5F);
}
