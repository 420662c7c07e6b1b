// The other players' health. On a server each player has a row, with the server's latest verdict beside the health.
#include "screen.h"

static const float PADDING = 12, ROW = 19, NAME = 66, BAR = 52, VERDICT = 196;

static void put_member(const struct frame *frame, struct point at, const bf_actor_info *member) {
    if (!member)
        return;
    bool is_own = member->id == frame->scene->player.id;
    struct type type = is_own ? bold_type(9, RGB_FRIEND) : plain_type(9, member->alive ? RGB_PAPER : RGB_DIM);
    put_within(frame, at.x, at.y, NAME, type, scene_name(frame->scene, member).text);
    if (member->max_hp > 0)
        put_bar(frame, (struct box){at.x + NAME + 4, at.y - 3, BAR, 6}, (float)(member->hp / member->max_hp), 0,
                RGB_GOOD);
}

static void put_verdict(const struct frame *frame, struct point at, const struct result_line *line, rgb color) {
    put_within(frame, at.x + NAME + BAR + 14, at.y, VERDICT, plain_type(8, line->is_bad ? RGB_FOE : color),
               line->words.text);
}

// Returns where its first row is.
static struct point put_back(const struct frame *frame, struct box room, float width, int rows) {
    put_rounded(frame, (struct box){room.x, room.y, width + 2 * PADDING, ROW * (float)rows + PADDING}, 8,
                ink_clear(RGB_INK, 0.78F));
    return (struct point){room.x + PADDING, room.y + (PADDING + ROW) / 2};
}

static void put_results(const struct frame *frame, struct box room, int rows, const struct results *results) {
    struct list_page page = results_page(results->count, rows - 1, frame->session->wall_time);
    int spare = page.total == 1 ? rows - 1 - page.count : 0;
    int older = results->older_count < spare ? results->older_count : spare;
    float width = NAME + BAR + 14 + VERDICT;
    struct point at = put_back(frame, room, width, 1 + page.count + older);
    put_within(frame, at.x, at.y, width, bold_type(9, RGB_PAPER), results_title(results, page).text);
    for (int i = page.first; i < page.first + page.count; i++) {
        at.y += ROW;
        put_member(frame, at, scene_actor(frame->scene, results->latest[i].player));
        put_verdict(frame, at, &results->latest[i], RGB_PAPER);
    }
    // They come last, so that no player's row ever moves.
    for (int i = 0; i < older; i++) {
        at.y += ROW;
        put_text(frame, at.x, at.y, plain_type(8, RGB_DIM), i == 0 ? "you, before that" : "");
        put_verdict(frame, at, &results->older[i], RGB_DIM);
    }
}

static bool is_ally(const struct scene *scene, const bf_actor_info *actor) {
    return actor->role == BF_ROLE_PLAYER && actor->id != scene->player.id && actor->max_hp > 0;
}

void draw_party(const struct frame *frame, struct box room) {
    const struct scene *scene = frame->scene;
    int rows = (int)greater((room.height - PADDING) / ROW, 2);
    if (frame->session->source_state.results) {
        put_results(frame, room, rows, frame->session->source_state.results);
        return;
    }
    int allies = 0;
    for (int i = 0; i < scene->seen.actor_count; i++)
        allies += is_ally(scene, &scene->seen.actors[i]);
    if (allies == 0)
        return;
    struct list_page page = results_page(allies, rows, frame->time);
    struct point at = put_back(frame, room, NAME + BAR + 4, page.count);
    for (int i = 0, row = -page.first; i < scene->seen.actor_count && row < page.count; i++) {
        if (!is_ally(scene, &scene->seen.actors[i]))
            continue;
        if (row >= 0)
            put_member(frame, (struct point){at.x, at.y + ROW * (float)row}, &scene->seen.actors[i]);
        row++;
    }
}
