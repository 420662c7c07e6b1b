// The pages of text that cover the fight: help and tooltips.
#include "draw.h"
#include "play/tips.h"

enum { MARGIN = 2, WIDEST_TEXT = 96, KEY_COLUMN = 18 };

struct writer {
    struct canvas *canvas;
    const struct game *game;
    int row; // of the page, not of the screen
};

static int visible_rows(const struct canvas *canvas) {
    return canvas->height - 2;
}

static void write_line(struct writer *writer, const struct line *line) {
    int y = writer->row++ - writer->game->scroll;
    if (y >= 0 && y < visible_rows(writer->canvas))
        canvas_write(writer->canvas, MARGIN, y, line);
}

// The text wraps at `indent`, and `lead` stands to the left of its first row.
static void write_item(struct writer *writer, const char *lead, int indent, struct style style, const char *text) {
    int width = writer->canvas->width - 2 * MARGIN;
    for (; *text; lead = "") {
        struct line line = {.canvas = writer->canvas};
        line_add(&line, style_bold(RGB_WHITE), lead);
        line_repeat(&line, style, ' ', indent - line.width);
        text = line_add_wrapped(&line, style, text, width < WIDEST_TEXT ? width : WIDEST_TEXT);
        write_line(writer, &line);
    }
}

static void write_heading(struct writer *writer, rgb color, const char *heading) {
    writer->row += writer->row > 0;
    write_item(writer, "", 0, style_bold(color), heading);
}

static void write_body(struct writer *writer, rgb color, const char *text) {
    write_item(writer, "", 2, style_plain(color), text);
}

static void write_key(struct writer *writer, const char *key, const char *meaning) {
    write_item(writer, phrase_format("  %s", key).text, KEY_COLUMN, style_plain(RGB_TEXT), meaning);
}

static void write_fighting_keys(struct writer *writer) {
    const struct game *game = writer->game;
    bool side = game->controls.runs_and_jumps;
    write_heading(writer, RGB_GOLD, "Fighting");
    write_key(writer, side ? "a d, arrows" : "wasd, arrows", side ? "move" : "move; two together go diagonally");
    for (int i = 0; i < game->controls.binding_count; i++) {
        const struct binding *binding = &game->controls.bindings[i];
        struct phrase action = phrase_words(scene_text(&game->session->scene, binding->action));
        write_key(writer, keys_name(binding->key).text,
                  phrase_format("%s%s", action.text, binding->wants_release ? " (can be held)" : "").text);
    }
    if (game->controls.exact) {
        write_body(writer, RGB_QUIET, "This terminal reports key releases, so keys act exactly while held.");
        return;
    }
    write_key(writer, "x", "stop at once");
    if (side)
        write_key(writer, "s, down", "stop, and cut a jump short");
    write_key(writer, "Shift+direction", "take one small step");
    if (controls_have_holds(&game->controls))
        write_key(writer, "Shift+action", "hold it, until its key is pressed again");
    write_body(writer, RGB_QUIET, "This terminal reports no key releases, so a tap walks for half a second.");
}

static void write_help(struct writer *writer) {
    write_fighting_keys(writer);
    write_heading(writer, RGB_GOLD, "Around the fight");
    write_key(writer, "p, Esc", "pause");
    write_key(writer, ".", "step one tick; keys pressed while paused count on the next");
    write_key(writer, ",", "go back one tick");
    write_key(writer, "r", "retry, with the next seed");
    write_key(writer, "t", "tooltips");
    write_key(writer, "h",
              "hitboxes: hurt (green, h), hit (red, X), guard (blue, g), coming (orange, c), sensor "
              "(yellow, s)");
    write_key(writer, "Tab", "the values of --watch, and the line that each actor is on");
    write_key(writer, "q, then Enter", "quit");
    write_heading(writer, RGB_GOLD, "Reading the floor");
    write_body(writer, RGB_TEXT, "A dotted area is where a hit will land. It lands as the area fills up.");
    write_body(writer, RGB_TEXT, "Plates (]]]) cover the parts of a body that turn hits away.");
}

static void write_lore(struct writer *writer, const bf_actor_info *actor) {
    const struct scene *scene = &writer->game->session->scene;
    struct actor_look look = scene_look(scene, actor);
    const char *name = scene_text(scene, actor->name);
    write_heading(writer, look.color, phrase_format("%s%s%s", name, *look.title ? ", " : "", look.title).text);
    write_body(writer, RGB_QUIET, look.lore);
}

static void write_abilities(struct writer *writer, const struct tips *tips, bool players) {
    for (int i = 0; i < tips->count; i++) {
        struct tip_text text;
        if (tips->items[i].players != players || !tips_read(&text, writer->game->session, &tips->items[i]))
            continue;
        if (canvas_can_show(writer->canvas, text.look.icon))
            text.name = phrase_format("%s %s", text.look.icon, text.name.text);
        write_heading(writer, text.look.color, text.name.text);
        write_body(writer, RGB_TEXT, text.description);
        write_body(writer, RGB_QUIET, text.frame_data.text);
        write_body(writer, RGB_QUIET, text.look.lore);
    }
}

static void write_tooltips(struct writer *writer) {
    const struct scene *scene = &writer->game->session->scene;
    struct tips tips;
    tips_list(&tips, scene);
    for (int i = 0; i < scene->seen.actor_count; i++)
        if (scene->seen.actors[i].role == BF_ROLE_BOSS)
            write_lore(writer, &scene->seen.actors[i]);
    write_abilities(writer, &tips, false);
    write_heading(writer, RGB_GOLD, "Yours");
    write_abilities(writer, &tips, true);
}

int draw_open_page(struct canvas *canvas, const struct game *game) {
    struct writer writer = {canvas, game, 0};
    if (game->page == PAGE_HELP)
        write_help(&writer);
    else
        write_tooltips(&writer);

    int hidden = writer.row > visible_rows(canvas) ? writer.row - visible_rows(canvas) : 0;
    struct line keys = {.canvas = canvas};
    line_add_key(&keys, "Esc", "back");
    if (hidden > 0)
        line_add_key(&keys, "up down", game->scroll < hidden ? "scroll (more below)" : "scroll");
    canvas_write(canvas, MARGIN, canvas->height - 1, &keys);
    return hidden;
}
