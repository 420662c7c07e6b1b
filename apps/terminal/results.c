// The column that lists a server's players: each one's health, and the latest verdict on it.
#include "draw.h"

enum { NAME_WIDTH = 4, BAR_WIDTH = 4 };

static struct phrase short_name(const struct scene *scene, bf_actor player) {
    return player == scene->player.id ? phrase_format("you") : phrase_format("P%d", scene_player_number(scene, player));
}

static void add_player(struct line *line, const struct scene *scene, bf_actor player) {
    const bf_actor_info *info = scene_actor(scene, player);
    line_add(line, style_bold(player == scene->player.id ? RGB_FRIEND : RGB_TEXT), short_name(scene, player).text);
    line_repeat(line, style_plain(RGB_TEXT), ' ', 1 + NAME_WIDTH - line->width);
    line_add_bar(line, RGB_GOOD, info && info->max_hp > 0 ? info->hp / info->max_hp : 0, BAR_WIDTH);
}

static void add_verdict(struct line *line, const struct result_line *result, rgb color) {
    line_repeat(line, style_plain(RGB_TEXT), ' ', 2 + NAME_WIDTH + BAR_WIDTH - line->width);
    line_add(line, style_plain(result->is_bad ? RGB_WARNING : color), result->words.text);
}

void draw_results(struct canvas *canvas, const struct session *session, struct rect column) {
    const struct results *results = session->source_state.results;
    struct list_page page = results_page(results->count, column.height - 1, session->wall_time);
    for (int row = 0; row < column.height; row++) {
        int older = page.total == 1 ? row - page.count - 2 : -1;
        struct line line = {.canvas = canvas};
        line_add(&line, style_plain(RGB_TEXT), " ");
        if (row == 0) {
            line_add(&line, style_bold(RGB_WHITE), results_title(results, page).text);
        } else if (row <= page.count) {
            add_player(&line, &session->scene, results->latest[page.first + row - 1].player);
            add_verdict(&line, &results->latest[page.first + row - 1], RGB_TEXT);
        } else if (older >= 0 && older < results->older_count) {
            line_add(&line, style_plain(RGB_QUIET), older == 0 ? "earlier" : "");
            add_verdict(&line, &results->older[older], RGB_QUIET);
        }
        line_repeat(&line, style_plain(RGB_TEXT), ' ', column.width - line.width);
        canvas_write(canvas, column.x, column.y + row, &line);
    }
}
