#include "draw.h"

enum { LEAST_WIDTH = 40, LEAST_HEIGHT = 14, WIDEST_RESULTS = 46 };

void line_add_key(struct line *line, const char *key, const char *meaning) {
    if (line->width > 0)
        line_add(line, style_plain(RGB_QUIET), "  ");
    line_add(line, style_bold(RGB_WHITE), key);
    line_add(line, style_plain(RGB_QUIET), phrase_format(" %s", meaning).text);
}

struct passage with_key_names(const struct game *game, const char *text) {
    struct keys keys = keys_assign(&game->session->scene);
    struct phrase names[MOST_ACTIONS];
    for (int i = 0; i < keys.count; i++)
        names[i] = keys_name(keys.characters[i]);
    return keys_fill(&game->session->scene, &keys, names, text);
}

static void draw_too_small(struct canvas *canvas) {
    struct phrase request = phrase_format("The window is too small: it needs %dx%d.", LEAST_WIDTH, LEAST_HEIGHT);
    const char *rest = request.text;
    for (int y = 0; *rest; y++) {
        struct line line = {.canvas = canvas};
        rest = line_add_wrapped(&line, style_plain(RGB_TEXT), rest, canvas->width);
        canvas_write(canvas, 0, y, &line);
    }
}

static void draw_scrolled_page(struct canvas *canvas, struct game *game) {
    int hidden = draw_open_page(canvas, game);
    if (game->scroll >= 0 && game->scroll <= hidden)
        return;
    game->scroll = game->scroll < 0 ? 0 : hidden;
    canvas_reset(canvas, canvas->width, canvas->height);
    draw_open_page(canvas, game);
}

static int count_rows(const struct canvas *canvas, const char *text, struct rect room) {
    int rows = 0;
    for (; *text && rows < room.height / 2; rows++)
        text = line_add_wrapped(&(struct line){.canvas = canvas}, style_plain(RGB_TEXT), text, room.width);
    return rows;
}

// Where rows of text start that lie over the stage: at its top, unless the player is there.
static int row_clear_of_player(const struct game *game, struct rect room, int rows) {
    const bf_actor_info *player = &game->session->scene.player;
    float player_row = camera_project(&game->camera, player->body.center).y / 2;
    return room.y + (player->id && player_row < (float)rows ? room.height - rows : 0);
}

// Wrapped, over at most half of the stage.
static void draw_notice(struct canvas *canvas, const struct game *game, struct rect room) {
    const struct session *session = game->session;
    const char *rest = session->source_state.errors ? session->source_state.errors : session->notice.text;
    struct style style = style_badge(session->source_state.errors ? RGB_WARNING : RGB_GOOD);
    int rows = count_rows(canvas, rest, room);
    int top = row_clear_of_player(game, room, rows);
    for (int row = 0; row < rows; row++) {
        struct line line = {.canvas = canvas};
        rest = line_add_wrapped(&line, style, rest, room.width);
        line_repeat(&line, style, ' ', room.width - line.width);
        canvas_write(canvas, 0, top + row, &line);
    }
}

// Over at most half of the stage.
static void draw_bench(struct canvas *canvas, const struct game *game, struct rect room) {
    session_inspect(game->session);
    const struct inspector *inspector = &game->session->inspector;
    int rows = inspector->row_count < room.height / 2 ? inspector->row_count : room.height / 2;
    int top = row_clear_of_player(game, room, rows);
    for (int i = 0; i < rows; i++) {
        const struct inspector_row *row = &inspector->rows[i];
        bool is_watch = i < inspector->watch_count;
        struct line line = {.canvas = canvas};
        line_add(&line, style_plain(RGB_TEXT), phrase_format("%s%s ", row->name.text, is_watch ? " =" : "").text);
        line_add(&line, style_bold(RGB_WHITE), phrase_format("%s ", row->value.text).text);
        line_add(&line, style_plain(is_watch ? RGB_WARNING : RGB_QUIET), row->text.text);
        canvas_write(canvas, 0, top + i, &line);
    }
}

static bool draw_fight(struct canvas *canvas, struct raster *raster, struct game *game) {
    struct rect room = {0, HEADER_ROWS, canvas->width, canvas->height - HEADER_ROWS - FOOTER_ROWS};
    int beside = game->session->source_state.results ? 2 * canvas->width / 5 : 0;
    struct rect column = {0, room.y, beside < WIDEST_RESULTS ? beside : WIDEST_RESULTS, room.height};
    column.x = room.width -= column.width;
    struct point picture = {(float)room.width, 2 * (float)room.height};
    if (picture.x != game->camera.size.x || picture.y != game->camera.size.y)
        camera_reset(&game->camera, &game->session->scene, picture);
    if (!draw_arena(canvas, raster, game, room))
        return false;
    draw_boss_rows(canvas, game);
    draw_player_rows(canvas, game);
    if (game->show_bench)
        draw_bench(canvas, game, room);
    draw_panel(canvas, game, room);
    draw_notice(canvas, game, room);
    if (column.width > 0)
        draw_results(canvas, game->session, column);
    return true;
}

bool draw_game(struct canvas *canvas, struct raster *raster, struct game *game) {
    game->cramped = canvas->width < LEAST_WIDTH || canvas->height < LEAST_HEIGHT;
    if (game->cramped) {
        game_interrupt(game);
        draw_too_small(canvas);
    } else if (game->page != PAGE_NONE) {
        draw_scrolled_page(canvas, game);
    } else if (!draw_fight(canvas, raster, game)) {
        return false;
    }
    if (game->leaving)
        draw_quit_question(canvas);
    return true;
}
