#include "stage.h"

#include "play/cues.h"

#include <math.h>

enum { RGB_FLOOR_DOT = 0x444444, RGB_FLASHED_FLOOR = 0x6c6c6c };

// Roughly how many pixels lie between the floor's dots.
static const float DOT_SPACING = 6;

bool stage_contains(const struct stage *stage, struct point pixel) {
    return pixel.x >= 0 && pixel.y >= 0 && pixel.x < stage->camera->size.x && pixel.y < stage->camera->size.y;
}

static bool is_within(struct rect rect, int x, int y, int margin) {
    return x >= rect.x - margin && y >= rect.y - margin && x < rect.x + rect.width + margin &&
           y < rect.y + rect.height + margin;
}

void stage_mark(const struct stage *stage, struct point pixel, uint32_t glyph, rgb color) {
    int x = pixel_index(pixel.x);
    int y = pixel_index(pixel.y);
    if (!stage_contains(stage, pixel) || !is_within(stage->arena, x, y, 0))
        return;
    struct style style = style_bold(color);
    style.paper = raster_fill_at(stage->raster, x, y);
    if (stage->canvas->shaded && (style.paper == color || rgb_contrast(style.paper) == RGB_BLACK))
        style.ink = rgb_contrast(style.paper);
    canvas_put(stage->canvas, x, stage->room.y + y / 2, glyph, style);
}

static int clamp(int value, int least, int most) {
    value = value > most ? most : value;
    return value < least ? least : value;
}

void stage_label(const struct stage *stage, struct point pixel, struct style style, const char *text) {
    if (!*text)
        return;
    struct line line = {.canvas = stage->canvas};
    if (!style.inverse)
        style.paper = RGB_FLOOR;
    line_add(&line, style, phrase_format(style.inverse ? " %s " : "%s", text).text);
    int x = clamp(pixel_index(pixel.x) - line.width / 2, 0, stage->room.width - line.width);
    int y = clamp(pixel_index(pixel.y / 2), 0, stage->room.height - 1);
    canvas_write(stage->canvas, x, stage->room.y + y, &line);
}

// The pixels inside the arena's walls.
static struct rect arena_rect(const struct camera *camera) {
    struct point middle = camera_to_pixel(camera, camera->middle);
    struct point half = {camera->arena_size.x * camera->scale / 2, camera->arena_size.y * camera->scale / 2};
    int left = pixel_index(middle.x - half.x + 0.5F);
    int top = pixel_index(middle.y - half.y + 0.5F);
    return (struct rect){left, top, pixel_index(middle.x + half.x + 0.5F) - left,
                         pixel_index(middle.y + half.y + 0.5F) - top};
}

// Whether a line of a grid that is fixed to the world runs between two coordinates.
static bool crosses_grid(float from, float to, float spacing) {
    return floorf(from / spacing + 0.5F) != floorf(to / spacing + 0.5F);
}

// The dots stay with the ground, which is what shows that the camera moves.
static bool has_dot(const struct camera *camera, int x, int y) {
    float spacing = DOT_SPACING / camera->wide_scale * (camera->view == BF_VIEW_SIDE ? 2.0F : 1.0F);
    struct point from = camera_to_plane(camera, (struct point){(float)x + 0.25F, (float)y + 0.25F});
    struct point to = camera_to_plane(camera, (struct point){(float)x + 1.25F, (float)y + 1.25F});
    return crosses_grid(from.x, to.x, spacing) && crosses_grid(from.y, to.y, spacing);
}

static void paint_floor(const struct stage *stage) {
    struct rect arena = stage->arena;
    if (stage->camera->view == BF_VIEW_TOP && !stage->scene->level.has_floor)
        return;
    rgb floor = stage->scene->tick < stage->feedback->flash_until ? RGB_FLASHED_FLOOR : RGB_FLOOR;
    for (int y = 0; y < stage->raster->height; y++)
        for (int x = 0; x < stage->raster->width; x++)
            if (is_within(arena, x, y, 0))
                raster_set(stage->raster, x, y, (struct paint){floor, ' ', RGB_FLOOR_DOT});
    if (stage->scene->swarming) // the floor's dots would pass for projectiles
        return;
    for (int y = 0; y < stage->raster->height; y++)
        for (int x = 0; x < stage->raster->width; x++)
            if (is_within(arena, x, y, 0) && has_dot(stage->camera, x, y))
                raster_set(stage->raster, x, y, (struct paint){floor, '.', RGB_FLOOR_DOT});
}

// Painted last, to trim whatever reaches out of the arena.
static void paint_walls(const struct stage *stage) {
    struct rect arena = stage->arena;
    for (int y = 0; y < stage->raster->height; y++)
        for (int x = 0; x < stage->raster->width; x++)
            if (!is_within(arena, x, y, 1))
                raster_set(stage->raster, x, y, paint_solid(RGB_BLACK, ' '));
    // With no floor there is no wall at the bottom, or it would close the pits.
    bool is_open = stage->camera->view == BF_VIEW_SIDE && !stage->scene->level.has_floor;
    for (int y = 0; y < stage->raster->height && !(is_open && y >= arena.y + arena.height); y++)
        for (int x = 0; x < stage->raster->width; x++)
            if (is_within(arena, x, y, 1) && !is_within(arena, x, y, 0))
                raster_set(stage->raster, x, y, paint_solid(RGB_WALL, TEXTURE_SOLID));
}

// From `row` down, or ending on the last row if that is below 0. Returns the next row.
static int write_rows(const struct stage *stage, int row, struct style style, const char *text) {
    enum { MOST_ROWS = 3 };
    struct passage words = with_key_names(stage->game, text);
    struct line lines[MOST_ROWS];
    int count = 0;
    style.paper = style.inverse ? style.paper : RGB_FLOOR;
    for (const char *rest = words.text; *rest && count < MOST_ROWS; count++) {
        lines[count] = (struct line){.canvas = stage->canvas};
        rest = line_add_wrapped(&lines[count], style, rest, stage->room.width);
    }
    row = row < 0 ? stage->room.height - count : row;
    for (int i = 0; i < count; i++)
        canvas_center(stage->canvas, (struct rect){0, stage->room.y + row + i, stage->room.width, 1}, &lines[i]);
    return row + count;
}

static const char *words_of(const struct stage *stage, const struct notice *notice) {
    return stage->scene->tick < notice->until ? notice->words.text : "";
}

// They give way to the closing panel.
static void write_words(const struct stage *stage) {
    const struct feedback *feedback = stage->feedback;
    if (feedback_is_closing(feedback, stage->scene))
        return;
    int row = write_rows(stage, 1, style_bold(RGB_GOLD), stage->game->session->advice.words.text);
    write_rows(stage, stage->camera->view == BF_VIEW_SIDE ? row : -1, style_plain(feedback->caption.color),
               words_of(stage, &feedback->caption));
    label_actors(stage);
}

static void fade(const struct stage *stage) {
    float faded = 0.6F * cue_faded(&stage->game->session->journal, stage->scene);
    for (int i = 0; i < stage->raster->width * stage->raster->height && faded > 0; i++) {
        struct paint *paint = &stage->raster->pixels[i].paint;
        *paint = (struct paint){rgb_mix(paint->fill, RGB_BLACK, faded), paint->texture,
                                rgb_mix(paint->ink, RGB_BLACK, faded)};
    }
}

static void label_position(const struct stage *stage) {
    struct point at = camera_flatten(stage->camera, stage->scene->player.position);
    struct phrase words = phrase_format("at %.2f, %.2f ", (double)at.x, (double)at.y);
    stage_label(stage, (struct point){0, 0}, style_plain(RGB_GOOD), words.text);
}

static struct camera shaken_camera(const struct game *game) {
    struct camera camera = game->camera;
    if (game->session->scene.tick < game->session->feedback.shake_until)
        camera.center.x += (game->session->scene.tick / 2 % 2 == 0 ? 1.0F : -1.0F) / camera.scale;
    return camera;
}

bool draw_arena(struct canvas *canvas, struct raster *raster, const struct game *game, struct rect room) {
    if (!raster_reset(raster, room.width, 2 * room.height, paint_solid(RGB_BLACK, ' ')))
        return false;
    struct camera camera = shaken_camera(game);
    struct stage stage = {canvas,  raster, &game->session->scene, &game->session->feedback, game,
                          &camera, room,   arena_rect(&camera)};

    paint_floor(&stage);
    paint_props(&stage);
    if (stage.scene->level.has_terrain)
        paint_terrain(&stage);
    else
        paint_solids(&stage);
    paint_things(&stage);
    paint_threats(&stage);
    paint_projectiles(&stage);
    paint_fighters(&stage);
    if (stage.scene->level.radius > 0)
        paint_round_wall(&stage);
    else
        paint_walls(&stage);
    if (game->show_hitboxes)
        paint_hitboxes(&stage);
    fade(&stage);
    raster_show(raster, canvas, room.y);

    // Words go first, so that they never hide a threat.
    const struct feedback *feedback = &game->session->feedback;
    mark_cues(&stage);
    label_foes(&stage);
    write_words(&stage);
    mark_projectiles(&stage);
    mark_actors(&stage);
    if (game->show_hitboxes)
        label_position(&stage);

    write_rows(&stage, 0, style_badge(feedback->fault.color), words_of(&stage, &feedback->fault));
    return true;
}
