// From the side, a small actor with a `shape` is a little drawing in text. As a block it would look like any other.
#include "body.h"

#include <string.h>

enum { ROWS = 3, COLUMNS = 3, GLYPH_ROW = 1 };

static const float WIDEST = 7, TALLEST = 10; // in pixels; a larger body is better shown at its size

// The glyph goes in the middle. The first that fits counts.
static const struct portrait {
    const char *shape, *wears;
    const char *rows[ROWS];
} PORTRAITS[] = {
    {"critter", "", {"\\ /", "( )", NULL}},    {"ears", "", {NULL, "\\ /", NULL}},
    {"statue", "hat", {"/^\\", "( )", "[_]"}}, {"statue", "", {" _ ", "( )", "[_]"}},
    {"blade", "", {NULL, "- -", NULL}},        {"bell", "", {"_|_", "/ \\", "\"\"\""}},
    {"gate", "", {"===", "| |", "| |"}},       {"flag", "", {" |>", "   ", " | "}},
    {"", "wings", {NULL, "< >", NULL}},        {"", "robe", {" o ", "/ \\", NULL}},
};

static const struct portrait *portrait_of(const struct stage *stage, const bf_actor_info *actor) {
    struct point reach = body_reach(stage, actor);
    if (stage->camera->view != BF_VIEW_SIDE || actor->role != BF_ROLE_NONE || actor->solid || !actor->alive ||
        is_out_of_arena(stage, actor) || 2 * reach.x > WIDEST || 2 * reach.y > TALLEST)
        return NULL;
    struct actor_look look = scene_look(stage->scene, actor);
    const char *shape = strcmp(look.shape, "figure") == 0 ? "" : look.shape;
    for (size_t i = 0; i < COUNT_OF(PORTRAITS); i++)
        if (strcmp(PORTRAITS[i].shape, shape) == 0 && strstr(look.wears, PORTRAITS[i].wears))
            return &PORTRAITS[i];
    return NULL;
}

bool has_portrait(const struct stage *stage, const bf_actor_info *actor) {
    return portrait_of(stage, actor) != NULL;
}

// The ground and other bodies hide it, so a buried critter shows only its ears, and the player stays whole.
static void mark_in_open(const struct stage *stage, struct point pixel, uint32_t glyph, rgb color) {
    if (glyph == ' ' || !stage_contains(stage, pixel))
        return;
    char under =
        stage->raster->pixels[pixel_index(pixel.y) * stage->raster->width + pixel_index(pixel.x)].paint.texture;
    if (under != TEXTURE_SOLID && under != '%')
        stage_mark(stage, pixel, glyph, color);
}

bool mark_portrait(const struct stage *stage, const bf_actor_info *actor) {
    const struct portrait *portrait = portrait_of(stage, actor);
    if (!portrait)
        return false;
    struct point at = body_center(stage, actor);
    int last = portrait->rows[ROWS - 1] ? ROWS - 1 : GLYPH_ROW;
    at.y += body_reach(stage, actor).y - 1;
    for (int row = 0; row <= last; row++) {
        for (int column = 0; portrait->rows[row] && column < COLUMNS; column++) {
            uint32_t glyph =
                row == GLYPH_ROW && column == 1 ? glyph_of(stage, actor) : (uint32_t)portrait->rows[row][column];
            mark_in_open(stage, (struct point){at.x + (float)(column - 1), at.y - 2 * (float)(last - row)}, glyph,
                         body_color(stage, actor));
        }
    }
    return true;
}
