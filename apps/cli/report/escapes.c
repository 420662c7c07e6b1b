// Maps of what a player must do about each move, by where they stand.
#include "report/plan.h"
#include "report/report.h"
#include "report/terrain.h"

#include <math.h>

enum { MAP_WIDTH = 280, STRIP_HEIGHT = 36, INSET_WIDTH = 44, INSET_MARGIN = 8 };
enum { COARSE_CELLS = 32, FINE_CELLS = 80, STRIP_CELLS = 56 };
enum { CLOSEST_ZOOM = 3, MOST_TERRAIN_SHAPES = 12000, TALLEST_SCENE = 280, SCENE_STRIP_HEIGHT = 18 };

typedef struct escape_map {
    int32_t columns, rows;
    uint8_t cells[FINE_CELLS * FINE_CELLS];
    bf_vec3 middle; // of the part that is shown
    float zoom;     // 1 shows the whole arena
} escape_map;

static float clampf(float value, float limit) {
    return fmaxf(-limit, fminf(value, limit));
}

// Frames the attacker and every cell in which something must be done.
static void frame(escape_map *map, bf_vec3 arena, bf_vec3 attacker) {
    bf_vec3 low = attacker;
    bf_vec3 high = attacker;
    for (int32_t i = 0; i < map->columns * map->rows; i++) {
        if (map->cells[i] == BF_ESCAPE_STAND || map->cells[i] == BF_ESCAPE_BLOCKED)
            continue;
        int32_t row = i / map->columns;
        float x = arena.x * (((float)(i % map->columns) + 0.5F) / (float)map->columns - 0.5F);
        float z = arena.z * (((float)row + 0.5F) / (float)map->rows - 0.5F);
        low = (bf_vec3){fminf(low.x, x), 0, fminf(low.z, z)};
        high = (bf_vec3){fmaxf(high.x, x), 0, fmaxf(high.z, z)};
    }
    float share = fmaxf((high.x - low.x) / arena.x, (high.z - low.z) / arena.z);
    map->zoom = share < 0.2F ? CLOSEST_ZOOM : share < 0.4F ? 2 : 1;
    float slack = (1 - 1 / map->zoom) / 2;
    map->middle =
        (bf_vec3){clampf((low.x + high.x) / 2, arena.x * slack), 0, clampf((low.z + high.z) / 2, arena.z * slack)};
}

static bool map_floor(const report *page, int32_t situation, escape_map *map, int cells) {
    double aspect = (double)page->info.arena_size.z / page->info.arena_size.x;
    map->columns = (int32_t)ceil(cells / fmax(aspect, 1));
    map->rows = (int32_t)ceil(cells * fmin(aspect, 1));
    return bf_proof_escapes(page->proof.proof, situation, map->columns, map->rows, map->cells) == BF_OK;
}

// A danger that is small beside the arena is mapped again, more finely.
static bool make_map(const report *page, int32_t situation, escape_map *map) {
    *map = (escape_map){.columns = STRIP_CELLS, .rows = 1, .zoom = 1};
    if (page->info.view == BF_VIEW_SIDE)
        return bf_proof_escapes(page->proof.proof, situation, map->columns, map->rows, map->cells) == BF_OK;
    bf_vec3 attacker = page->proof.rows[situation].situation.position;
    if (!map_floor(page, situation, map, COARSE_CELLS))
        return false;
    frame(map, page->info.arena_size, attacker);
    if (map->zoom > 1 && !map_floor(page, situation, map, FINE_CELLS))
        return false;
    frame(map, page->info.arena_size, attacker);
    return true;
}

// `first` and `last` are the outer corners of the first and last cells.
static void draw_cells(FILE *out, const escape_map *map, plan_point first, plan_point last) {
    static const char *const names[] = {[BF_ESCAPE_STAND] = "stand",
                                        [BF_ESCAPE_WALK] = "walk",
                                        [BF_ESCAPE_PRESS] = "press",
                                        [BF_ESCAPE_NONE] = "none",
                                        [BF_ESCAPE_BLOCKED] = "blocked"};
    fprintf(out, "<g class='cells' transform='translate(%.1f %.1f) scale(%.4f %.4f)'>", first.x, first.y,
            (last.x - first.x) / map->columns, (last.y - first.y) / map->rows);
    for (size_t escape = 0; escape < COUNT_OF(names); escape++) {
        fprintf(out, "<path class='%s' d='", names[escape]);
        for (int i = 0, run = 0; i < map->columns * map->rows; i += run) {
            run = 1;
            while ((i + run) % map->columns != 0 && map->cells[i + run] == map->cells[i])
                run++;
            if (map->cells[i] == escape)
                fprintf(out, "M%d %dh%dv1h-%dz", i % map->columns, i / map->columns, run, run);
        }
        fputs("'/>", out);
    }
    fputs("</g>", out);
}

// The arena in small, with the part that is shown.
static void draw_inset(FILE *out, const escape_map *map, bf_vec3 arena) {
    double scale = INSET_WIDTH / fmaxf(arena.x, arena.z);
    fprintf(out,
            "<g class='inset' transform='translate(%d %d)'><rect width='%.1f' height='%.1f'/>"
            "<rect class='shown' x='%.1f' y='%.1f' width='%.1f' height='%.1f'/></g>",
            INSET_MARGIN, INSET_MARGIN, arena.x * scale, arena.z * scale,
            (arena.x * (1 - 1 / map->zoom) / 2 + map->middle.x) * scale,
            (arena.z * (1 - 1 / map->zoom) / 2 - map->middle.z) * scale, arena.x * scale / map->zoom,
            arena.z * scale / map->zoom);
}

static void draw_marker(FILE *out, const char *name, plan_point place) {
    fprintf(out, "<circle class='%s' cx='%.1f' cy='%.1f' r='5'/>", name, place.x, place.y);
}

static void draw_markers(FILE *out, const plan *view, const bf_situation *situation) {
    draw_marker(out, "boss", plan_place(view, situation->position));
    draw_marker(out, "aim", plan_place(view, situation->player_position));
}

// All maps show one level, so the first holds it for the rest.
static void draw_level(const report *page, const plan *view, bool is_first) {
    FILE *out = page->out;
    if (!page->reel.level.has_terrain)
        return;
    if (is_first) {
        // A door may be open or shut by now. From above the cells show which, so all that has a tag is left to them.
        struct level lasting = page->reel.level;
        lasting.off = view->from_side ? lasting.off : UINT64_MAX;
        bf_vec3 arena = page->info.arena_size;
        terrain_window whole = {{-arena.x / 2, view->from_side ? 0 : -arena.z / 2},
                                {arena.x / 2, view->from_side ? arena.y : arena.z / 2},
                                (double)arena.x / MAP_WIDTH / CLOSEST_ZOOM,
                                MOST_TERRAIN_SHAPES};
        fputs("<defs><g id='level'>", out);
        terrain_write(out, &lasting, whole);
        fputs("</g></defs>", out);
    }
    plan_open_world(view, out);
    fputs("<use href='#level'/></g>", out);
}

static void draw_from_above(const report *page, const bf_situation *situation, const escape_map *map, bool is_first) {
    FILE *out = page->out;
    bf_vec3 arena = page->info.arena_size;
    bf_vec3 reach = {arena.x / 2 / map->zoom, 0, arena.z / 2 / map->zoom};
    plan view = {0};
    plan_fit_point(&view, (bf_vec3){map->middle.x - reach.x, 0, map->middle.z - reach.z}, 0);
    plan_fit_point(&view, (bf_vec3){map->middle.x + reach.x, 0, map->middle.z + reach.z}, 0);
    double height = fmax(STRIP_HEIGHT, MAP_WIDTH * fminf(arena.z / arena.x, 2));
    plan_open(&view, out, (plan_point){MAP_WIDTH, height}, 0, "Where it can be escaped");
    draw_cells(out, map, plan_place(&view, (bf_vec3){-arena.x / 2, 0, -arena.z / 2}),
               plan_place(&view, (bf_vec3){arena.x / 2, 0, arena.z / 2}));
    draw_level(page, &view, is_first);
    draw_markers(out, &view, situation);
    if (map->zoom > 1)
        draw_inset(out, map, arena);
}

// Opens a picture as wide as the arena, whose bottom edge is at this height in the world.
static plan open_side_view(const report *page, double bottom, double height) {
    float width = page->info.arena_size.x;
    plan view = {.from_side = true};
    float middle = (float)(bottom + height / 2 * width / MAP_WIDTH);
    plan_fit_point(&view, (bf_vec3){-width / 2, middle, 0}, 0);
    plan_fit_point(&view, (bf_vec3){width / 2, middle, 0}, 0);
    plan_open(&view, page->out, (plan_point){MAP_WIDTH, height}, 0, "Where it can be escaped");
    return view;
}

// A side view has one row of cells, which is the floor.
static void draw_strip(const report *page, const bf_situation *situation, const escape_map *map) {
    plan view = open_side_view(page, 0, STRIP_HEIGHT);
    draw_cells(page->out, map, (plan_point){0, STRIP_HEIGHT}, (plan_point){MAP_WIDTH, 0});
    draw_marker(page->out, "boss", (plan_point){plan_place(&view, situation->position).x, STRIP_HEIGHT / 2.0});
    draw_marker(page->out, "aim", (plan_point){plan_place(&view, situation->player_position).x, STRIP_HEIGHT / 2.0});
}

// The level stands on the row of cells. Of a tall one it shows the part around the attacker and its aim.
static void draw_strip_under_level(const report *page, const bf_situation *situation, const escape_map *map,
                                   bool is_first) {
    bf_vec3 arena = page->info.arena_size;
    double pixel = (double)arena.x / MAP_WIDTH;
    double shown = fmin(arena.y, TALLEST_SCENE * pixel);
    double bottom = (situation->position.y + situation->player_position.y - shown) / 2;
    double height = ceil(fmax(shown / pixel, SCENE_STRIP_HEIGHT)) + SCENE_STRIP_HEIGHT;
    plan view = open_side_view(page, fmax(0, fmin(bottom, arena.y - shown)) - SCENE_STRIP_HEIGHT * pixel, height);
    draw_level(page, &view, is_first);
    draw_cells(page->out, map, (plan_point){0, height}, (plan_point){MAP_WIDTH, height - SCENE_STRIP_HEIGHT});
    draw_markers(page->out, &view, situation);
}

static void draw_map(const report *page, const bf_situation *situation, const escape_map *map, bool is_first) {
    if (page->info.view != BF_VIEW_SIDE)
        draw_from_above(page, situation, map, is_first);
    else if (page->reel.level.has_terrain)
        draw_strip_under_level(page, situation, map, is_first);
    else
        draw_strip(page, situation, map);
    fputs("</svg>", page->out);
}

static bool is_worth_a_map(const bf_situation *situation) {
    return situation->standing != BF_STANDING_HARMLESS &&
           (!situation->before || situation->standing != BF_STANDING_ANSWERED);
}

void report_escapes(const report *page) {
    FILE *out = page->out;
    html(out,
         "<p class='lead'>The least that a player must do, no sooner than they can react, by where they stand {} as "
         "the move begins.</p>"
         "<p class='key'><span class='stand'>nothing</span><span class='walk'>walk</span><span class='press'>press an "
         "action</span>"
         "<span class='none'>no single input helps</span><span class='blocked'>no room</span><span "
         "class='boss'>attacker</span>"
         "<span class='aim'>aimed here</span></p><div class='grid'>\n",
         page->info.view == BF_VIEW_SIDE ? "along the floor" : "in the arena");
    progress_bar bar = progress_begin("mapping");
    double deadline = seconds_now() + (page->proof.budget < 0 ? 60 : page->proof.budget);
    int mapped = 0;
    int left_out = 0;
    for (int32_t i = 0; i < page->proof.row_count; i++) {
        const bf_situation *situation = &page->proof.rows[i].situation;
        escape_map map;
        if (!is_worth_a_map(situation))
            continue;
        if (seconds_now() > deadline || !make_map(page, i, &map)) {
            left_out++;
            continue;
        }
        report_open_situation(page, situation);
        draw_map(page, situation, &map, mapped++ == 0);
        fputs("</article>\n", out);
        progress_show(&bar, (i + 1.0) / page->proof.row_count);
    }
    progress_end(&bar);
    fputs("</div>\n", out);
    if (left_out > 0)
        fprintf(out, "<p class='note'>%d more could not be mapped within the budget.</p>\n", left_out);
}
