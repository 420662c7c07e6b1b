// A card for each attack: its numbers, its timeline and what it covers.
#include "number.h"
#include "report/plan.h"
#include "report/report.h"

#include <math.h>
#include <stdlib.h>

enum { CHART_WIDTH = 560, CHART_LEFT = 58, CHART_RIGHT = 14, LANE_HEIGHT = 26, AXIS_HEIGHT = 20, LETTER_WIDTH = 7 };
enum { PLAN_WIDTH = 280, PLAN_HEIGHT = 210, PLAN_MARGIN = 22 };

typedef struct band {
    unsigned flag;
    const char *name; // also its class
} band;

typedef struct lane {
    const char *name;
    band bands[3];
} lane;

static const lane lanes[] = {
    {"stage", {{IN_STARTUP, "startup"}, {IN_ACTIVE, "active"}, {IN_RECOVERY, "recovery"}}},
    {"signal", {{SIGNALS, "signal"}}},
    {"hitbox", {{CAN_HIT, "open"}}},
    {"fires", {{FIRES, "fires"}}},
};

static bool uses_lane(const film *f, const lane *row) {
    for (size_t i = 0; i < f->tick_count; i++)
        if (f->ticks[i] & (row->bands[0].flag | row->bands[1].flag | row->bands[2].flag))
            return true;
    return false;
}

static void draw_run(FILE *out, const char *name, int first, int length, double scale, int top) {
    double left = CHART_LEFT + first * scale;
    double width = fmax(length * scale - 1, 2);
    fprintf(
        out,
        "<g class='band %s'><title>%s: ticks %d to %d</title><rect x='%.1f' y='%d' width='%.1f' height='%d' rx='3'/>",
        name, name, first, first + length - 1, left, top + 2, width, LANE_HEIGHT - 5);
    if (width > LETTER_WIDTH * (length < 10 ? 1.5 : length < 100 ? 2.5 : 3.5))
        fprintf(out, "<text class='middle' x='%.1f' y='%d'>%d</text>", left + width / 2, top + 17, length);
    fputs("</g>", out);
}

static void draw_band(FILE *out, const film *f, const band *drawn, double scale, int top) {
    for (size_t tick = 0; tick < f->tick_count; tick++) {
        size_t first = tick;
        while (tick < f->tick_count && (f->ticks[tick] & drawn->flag))
            tick++;
        if (tick > first)
            draw_run(out, drawn->name, (int)first, (int)(tick - first), scale, top);
    }
}

static void draw_timeline(FILE *out, const film *f) {
    int bottom = 0;
    for (size_t i = 0; i < COUNT_OF(lanes); i++)
        bottom += uses_lane(f, &lanes[i]) ? LANE_HEIGHT : 0;
    if (bottom == 0)
        return;
    double scale = (CHART_WIDTH - CHART_LEFT - CHART_RIGHT) / fmax((double)f->tick_count, 20);
    fprintf(out, "<svg class='timeline' viewBox='0 0 %d %d' role='img' aria-label='Timeline, in ticks'>", CHART_WIDTH,
            bottom + AXIS_HEIGHT);
    svg_tick_axis(out, CHART_LEFT, scale, 0, (int)f->tick_count, bottom);
    int top = 0;
    for (const lane *row = lanes; row < lanes + COUNT_OF(lanes); row++) {
        if (!uses_lane(f, row))
            continue;
        fprintf(out, "<text class='faint' y='%d'>%s</text>", top + 17, row->name);
        for (size_t i = 0; i < COUNT_OF(row->bands); i++)
            draw_band(out, f, &row->bands[i], scale, top);
        top += LANE_HEIGHT;
    }
    fputs("</svg>\n", out);
}

static void fit_trail(plan *view, const trail *line) {
    for (size_t i = 0; i < line->count; i++)
        plan_fit_point(view, line->points[i], line->radius);
}

static void draw_trail(const plan *view, FILE *out, const trail *line, const char *style) {
    fprintf(out, "<polyline class='%s' points='", style);
    plan_point place = {0};
    for (size_t i = 0; i < line->count; i++) {
        place = plan_place(view, line->points[i]);
        fprintf(out, "%.1f,%.1f ", place.x, place.y);
    }
    fputs("'/>", out);
    if (line->radius > 0)
        fprintf(out, "<circle class='shot' cx='%.1f' cy='%.1f' r='%.1f'/>", place.x, place.y,
                fmax(line->radius * view->scale, 1.5));
}

// Every edge is drawn and then covered by every face, which leaves the outline of them all.
static void draw_hit_area(const plan *view, FILE *out, const film *f) {
    static const char *const coats[] = {"hit-edge", "hit-face"};
    for (size_t coat = 0; coat < COUNT_OF(coats); coat++) {
        fprintf(out, "<g class='%s'>", coats[coat]);
        for (size_t i = 0; i < f->shape_count; i++)
            plan_draw_shape(view, out, &f->shapes[i]);
        fputs("</g>", out);
    }
}

static void draw_plan(const report *page, const film *f) {
    FILE *out = page->out;
    plan view = {.from_side = page->info.view == BF_VIEW_SIDE, .turn = f->actor.facing};
    plan_fit_shape(&view, &f->actor.body);
    fit_trail(&view, &f->path);
    for (size_t i = 0; i < f->shape_count; i++)
        plan_fit_shape(&view, &f->shapes[i]);
    for (size_t i = 0; i < f->shot_count; i++)
        fit_trail(&view, &f->shots[i]);

    plan_open(&view, out, (plan_point){PLAN_WIDTH, PLAN_HEIGHT}, PLAN_MARGIN, "Hit area");
    plan_draw_terrain(&view, out, &f->level);
    if (view.from_side && f->level.has_floor)
        fprintf(out, "<path class='ruler' d='M0 %.1fH%d'/>", plan_place(&view, (bf_vec3){0}).y, PLAN_WIDTH);
    draw_hit_area(&view, out, f);
    for (size_t i = 0; i < f->shot_count; i++)
        draw_trail(&view, out, &f->shots[i], "flight");
    draw_trail(&view, out, &f->path, "way");
    fputs("<g class='body'>", out);
    plan_draw_shape(&view, out, &f->actor.body);
    fputs("</g>", out);
    plan_draw_scale(&view, out);
    fputs("</svg>\n", out);
}

static void write_span(FILE *out, const char *name, bf_span span) {
    if (!span.known || span.most == 0)
        return;
    number_text least = number_format(span.least);
    number_text most = number_format(span.most);
    bool varies = span.most > span.least;
    html(out, "<div><dt>{}<dd>{}{}{}</div>", name, least.text, varies ? "–" : "", varies ? most.text : "");
}

static void write_word(const report *page, const char *name, bf_name word) {
    if (word)
        html(page->out, "<div><dt>{}<dd>{}</div>", name, bf_encounter_text(page->encounter, word));
}

static void write_card(const report *page, const film *f) {
    FILE *out = page->out;
    const bf_attack_info *attack = &f->attack;
    html(out, "<article class='card attack'><div><h3>{} <code>{}</code>", report_name(page, attack->id),
         attack->name == attack->id ? "" : bf_encounter_text(page->encounter, attack->id));
    fputs(attack->unblockable ? " <span class='badge bad'>unblockable</span></h3><dl>" : "</h3><dl>", out);
    write_word(page, "by", f->forced ? 0 : f->actor.name);
    write_span(out, "startup", attack->startup);
    write_span(out, "active", attack->active);
    write_span(out, "recovery", attack->recovery);
    write_span(out, "cooldown", attack->cooldown);
    write_span(out, "damage", attack->damage);
    write_word(page, "response", attack->response);
    write_word(page, "signal", attack->signal);
    fputs("</dl>\n", out);
    draw_timeline(out, f);
    if (!f->seen)
        fputs("<p class='note'>No fight that was watched came to it, and it could not be forced.</p>", out);
    else if (f->tick_count == 0)
        fputs("<p class='note'>It takes no time.</p>", out);
    else if (f->forced || !f->finished)
        html(out, "<p class='note'>{}</p>",
             f->forced ? "No fight that was watched had all of it, so it was forced."
                       : "It was cut short each time that it was seen.");
    fputs("</div>", out);
    if (f->shape_count + f->shot_count > 0 || f->path.count > 1)
        draw_plan(page, f);
    else if (f->seen)
        fputs("<p class='plan note'>It opens no hitbox and fires nothing itself.</p>", out);
    fputs("</article>\n", out);
}

static bool is_shown(const report *page, const film *f, bool of_players) {
    bool is_spare = !f->seen && bf_kit_text(bf_encounter_text(page->encounter, f->attack.file));
    return !is_spare && (f->actor.role == BF_ROLE_PLAYER) == of_players;
}

static void write_cards(const report *page, bool of_players, const char *before) {
    for (size_t i = 0; i < page->reel.count; i++) {
        if (!is_shown(page, &page->reel.items[i], of_players))
            continue;
        fputs(before, page->out);
        before = "";
        write_card(page, &page->reel.items[i]);
    }
}

void report_attacks(const report *page) {
    html(page->out,
         "<p class='lead'>The numbers are the file's, over all levels and rolls. The pictures are of one real use, "
         "seen {}.</p>"
         "<p class='key'><span class='startup'>startup</span><span class='active'>active</span><span "
         "class='recovery'>recovery</span>"
         "<span class='signal'>telegraph</span><span class='open'>can hit</span><span "
         "class='attacker'>attacker</span></p>\n",
         page->info.view == BF_VIEW_SIDE ? "from the side" : "from above with the attacker facing up");
    write_cards(page, false, "");
    write_cards(page, true, "<h3 class='group'>The player's attacks</h3>\n");
}
