// Where a player is safe as each move plays out: a strip of maps, drawn on the level.
#include "report/picture.h"

#include "file_tree.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FRAMES = 4, WIDTH = 236, LEAST_HEIGHT = 120, MARGIN = 8, FLOOR_BAND = 9 };
enum { COARSE_CELLS = 16, SHOWN_CELLS = 30, CLOSEST_ZOOM = 3, FLOOR_COLUMNS = 56, FLOOR_ROWS = 128 };
enum { DEFAULT_SECONDS = 60, LONGEST_SECONDS = 20 };

typedef struct safety_map {
    int32_t tick, last_tick; // of the frames that it stands for
    int32_t columns, rows;
    uint8_t cells[SHOWN_CELLS * CLOSEST_ZOOM * SHOWN_CELLS * CLOSEST_ZOOM];
} safety_map;

typedef struct strip {
    picture picture;
    int32_t situation;
    bool on_floors; // seen from the side, of a player who cannot fly
    plan_point arena;
    safety_map maps[FRAMES];
} strip;

static const bf_answer *easiest_answer(const strip *s) {
    const proof_row *row = &s->picture.page->proof->rows[s->situation];
    return row->answer_count > 0 ? &row->answers[row->margin.answer] : NULL;
}

// The frames run from the cue to the tick before the hit. If the danger goes on well after that, the last is of its
// middle; but not after a press, which may have turned the move aside.
static void choose_ticks(strip *s) {
    const report *page = s->picture.page;
    const bf_answer *answer = easiest_answer(s);
    int32_t hit = picture_find_hit(&s->picture, s->situation), stride = page->info.tick_rate / 4 + 1;
    int32_t before_hit = hit > 0 ? hit - 1 : 0, end = before_hit;
    while (!(answer && answer->kind == BF_ANSWER_PRESS) && end < LONGEST_SECONDS * page->info.tick_rate &&
           picture_look(&s->picture, s->situation, end + stride) && picture_has_danger(&s->picture, true))
        end += stride;
    int early = end == before_hit ? FRAMES : before_hit < stride ? 2 : FRAMES - 1;
    for (int i = 0; i < FRAMES; i++)
        s->maps[i].tick = i < early ? before_hit * i / (early - 1)
                                    : before_hit + (end - before_hit) * (i - early + 1) / (FRAMES - early + 1);
}

static bool make_map(const strip *s, safety_map *map, double cells) {
    double aspect = s->arena.y / s->arena.x;
    map->columns = s->on_floors ? FLOOR_COLUMNS : (int32_t)ceil(cells / fmax(aspect, 1));
    map->rows = s->on_floors ? FLOOR_ROWS : (int32_t)ceil(cells * fmin(aspect, 1));
    return bf_proof_escapes_at(s->picture.page->proof->proof, s->situation, map->tick, map->columns, map->rows,
                               map->cells) == BF_OK;
}

// The place that is this many cells from the map's first corner.
static bf_vec3 place_of(const strip *s, const safety_map *map, double column, double row) {
    float x = (float)(s->arena.x * (column / map->columns - 0.5)), up = (float)(s->arena.y * row / map->rows);
    return s->picture.view.from_side ? (bf_vec3){x, up, 0} : (bf_vec3){x, 0, up - (float)s->arena.y / 2};
}

// A danger that is small beside the arena is shown close up, and mapped more finely. Returns by how many times.
static double frame(strip *s) {
    plan *view = &s->picture.view;
    const bf_situation *situation = &s->picture.page->proof->rows[s->situation].situation;
    double least = fmax(s->arena.x, s->arena.y) / CLOSEST_ZOOM;
    plan_fit_point(view, situation->position, 0);
    plan_fit_point(view, situation->player_position, 0);
    for (safety_map *map = s->maps; map < s->maps + FRAMES; map++) {
        bool is_mapped = make_map(s, map, COARSE_CELLS);
        for (int32_t i = 0; is_mapped && i < map->columns * map->rows; i++) {
            div_t cell = div(i, map->columns);
            if (map->cells[i] != BF_ESCAPE_BLOCKED && (s->on_floors || map->cells[i] != BF_ESCAPE_STAND))
                plan_fit_point(view, place_of(s, map, cell.rem + 0.5, cell.quot + 0.5), s->arena.x / map->columns);
        }
        if (picture_look(&s->picture, s->situation, map->tick))
            picture_fit(&s->picture, situation->actor);
    }
    plan_point extra = {fmax(0, fmin(least, s->arena.x) - view->high.x + view->low.x),
                        fmax(0, fmin(least, s->arena.y) - view->high.y + view->low.y)};
    view->low = (plan_point){view->low.x - extra.x / 2, view->low.y - extra.y / 2};
    view->high = (plan_point){view->high.x + extra.x / 2, view->high.y + extra.y / 2};
    double shown = fmax(view->high.x - view->low.x, view->high.y - view->low.y);
    return fmax(1, fmin(CLOSEST_ZOOM, least * CLOSEST_ZOOM / shown));
}

// A cell of a floor is drawn as a band that stands on it.
static void draw_cells(const strip *s, const safety_map *map) {
    static const char *const names[] = {
        [BF_ESCAPE_STAND] = "stand", [BF_ESCAPE_WALK] = "walk", [BF_ESCAPE_PRESS] = "press", [BF_ESCAPE_NONE] = "none"};
    FILE *out = s->picture.page->out;
    plan_point first = plan_place(&s->picture.view, place_of(s, map, 0, 0));
    plan_point next = plan_place(&s->picture.view, place_of(s, map, 1, 1));
    int height = s->on_floors ? (int)ceil(FLOOR_BAND / (first.y - next.y)) : 1;
    fprintf(out, "<g class='cells' transform='translate(%.1f %.1f) scale(%.4f %.4f)'>", first.x, first.y,
            next.x - first.x, next.y - first.y);
    for (size_t escape = 0; escape < COUNT_OF(names); escape++) {
        fprintf(out, "<path class='%s' d='", names[escape]);
        for (int i = 0, run = 0; i < map->columns * map->rows; i += run) {
            run = 1;
            while ((i + run) % map->columns != 0 && map->cells[i + run] == map->cells[i])
                run++;
            if (map->cells[i] == escape)
                fprintf(out, "M%d %dh%dv%dh-%dz", i % map->columns, i / map->columns, run, height, run);
        }
        fputs("'/>", out);
    }
    fputs("</g>", out);
}

// A map is of a move that is aimed at a player who stands or walks. Several inputs may have drawn it elsewhere.
static void draw_frame(strip *s, const safety_map *map) {
    picture *p = &s->picture;
    const bf_answer *answer = easiest_answer(s);
    double aspect = (p->view.high.y - p->view.low.y) / (p->view.high.x - p->view.low.x);
    picture_look(p, s->situation, map->tick);
    fputs("<figure>", p->page->out);
    picture_open(p,
                 (plan_point){WIDTH, round(fmax(LEAST_HEIGHT, (WIDTH - 2 * MARGIN) * fmin(aspect, 1.25) + 2 * MARGIN))},
                 MARGIN, "Safe places");
    draw_cells(s, map);
    bool is_as_mapped = !answer || answer->kind != BF_ANSWER_SEQUENCE || map->tick <= answer->from;
    if (is_as_mapped)
        picture_draw_dangers(p);
    picture_draw_level(p);
    if (is_as_mapped)
        picture_draw_foes(p);
    fprintf(p->page->out, "</svg><figcaption>%d", report_ms(p->page, map->tick));
    if (map->last_tick > map->tick)
        fprintf(p->page->out, " to %d", report_ms(p->page, map->last_tick));
    fputs(" ms</figcaption></figure>", p->page->out);
}

// Keeps one map for frames in a row that have the same. Returns how many are left.
static int make_maps(strip *s, double cells) {
    int count = 0;
    for (safety_map *map = s->maps; map < s->maps + FRAMES; map++) {
        if (!make_map(s, map, cells))
            break;
        if (count == 0 || memcmp(map->cells, s->maps[count - 1].cells, (size_t)map->columns * (size_t)map->rows) != 0)
            s->maps[count++] = *map;
        s->maps[count - 1].last_tick = map->tick;
    }
    return count;
}

static bool can_fly(const picture *p) {
    char *path = heap_format("actors.%s.flies", bf_encounter_text(p->page->encounter, p->player.kind));
    bool flies = tree_flag(p->page->encounter, path, false);
    free(path);
    return flies;
}

static bool write_strip(const report *page, int32_t situation) {
    strip s = {picture_create(page), .situation = situation};
    if (!picture_look(&s.picture, situation, 0))
        return false;
    bf_vec3 arena = page->info.arena_size;
    s.arena = (plan_point){arena.x, s.picture.view.from_side ? arena.y : arena.z};
    s.on_floors = s.picture.view.from_side && !can_fly(&s.picture);
    choose_ticks(&s);
    int count = make_maps(&s, floor(SHOWN_CELLS * frame(&s)));
    fprintf(page->out, "<div style='--frames: %d'>", count);
    report_open_situation(page, &page->proof->rows[situation].situation);
    fputs("<div class='strip'>", page->out);
    for (int i = 0; i < count; i++)
        draw_frame(&s, &s.maps[i]);
    fputs("</div></article></div>\n", page->out);
    return true;
}

void report_places(const report *page) {
    FILE *out = page->out;
    html(out,
         "<p class='lead'>The least that a player must do to get through the rest of a move, by where they are{} at "
         "that time. Times count from the cue, and nobody acts sooner than they can react.</p>"
         "<p class='key'><span class='stand'>safe</span><span class='walk'>can walk out</span><span class='press'>must "
         "press a button</span><span class='none'>no single input helps</span>"
         "<span class='blocked'>no room to stand</span><span class='soon'>about to hit</span></p>"
         "<div class='strips'>\n",
         page->info.view == BF_VIEW_SIDE ? " in the level" : " in the arena");
    progress_bar bar = progress_begin("mapping");
    double deadline = seconds_now() + (page->proof->budget < 0 ? DEFAULT_SECONDS : page->proof->budget);
    int32_t left_out = 0;
    for (int32_t i = 0; i < page->ranked_count; i++) {
        left_out += seconds_now() > deadline || !write_strip(page, page->ranked[i]);
        progress_show(&bar, (i + 1.0) / page->ranked_count);
    }
    progress_end(&bar);
    fputs("</div>\n", out);
    if (left_out > 0)
        fprintf(out, "<p class='note'>%d more could not be mapped within the budget.</p>\n", (int)left_out);
}
