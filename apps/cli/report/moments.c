// The moments that leave a player the least room, each as a picture with its figures.
#include "number.h"
#include "report/picture.h"

#include <math.h>
#include <stdlib.h>

enum { MOMENTS = 3, WIDTH = 300, HEIGHT = 230, MARGIN = 22, PATH_POINTS = 16 };
enum { CLOSE_UP_SIZE = 92, CLOSE_UP_BELOW = 8, BAR_HEIGHT = 44, BAR_TOP = 16, BAR_THICKNESS = 12 };

typedef enum tightness { BLAMED, UNANSWERED, TRAP, FORESEEN, REACTED_TO } tightness;

typedef struct rank {
    tightness kind;
    int32_t ticks; // in which the easiest answer can be begun, after the reaction time if it can be a reaction
    int32_t row;
} rank;

static rank rank_of(const timed_proof *proof, int32_t index) {
    const proof_row *row = &proof->rows[index];
    rank found = {row->situation.standing == BF_STANDING_TRAP ? TRAP : UNANSWERED, 0, index};
    if (row->answer_count > 0) {
        int32_t width = row->answers[row->margin.answer].width, spare = row->margin.spare;
        found = (rank){spare < 0 ? FORESEEN : REACTED_TO, spare < 0 || width <= spare ? width : spare + 1, index};
    }
    found.kind = row->situation.move == proof->info.blamed ? BLAMED : found.kind;
    return found;
}

// Rows of a move alone come first, so a pair stands for a move only if it is tighter.
static int tighter_first(const void *first, const void *second) {
    const rank *a = first, *b = second;
    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    return a->ticks != b->ticks ? a->ticks - b->ticks : a->row - b->row;
}

// A pair says nothing of its second move if the first has no answer, or if answering the first is all that it takes.
static bool is_about_its_move(const timed_proof *proof, const proof_row *row) {
    const bf_situation *pair = &row->situation;
    if (pair->before && row->answer_count > 0)
        return pair->warning >= 0 && row->answers[row->margin.answer].to - proof->info.reaction == row->margin.spare;
    for (const proof_row *first = proof->rows; pair->before && first < proof->rows + proof->row_count; first++)
        if (!first->situation.before && first->situation.move == pair->before && first->situation.actor == pair->actor)
            return first->situation.standing < BF_STANDING_NO_ANSWER;
    return true;
}

void report_rank_moves(report *page) {
    const timed_proof *proof = page->proof;
    rank *ranks = heap_array((size_t)proof->row_count, sizeof *ranks);
    size_t count = 0;
    for (int32_t i = 0; i < proof->row_count; i++)
        if (proof->rows[i].situation.standing != BF_STANDING_HARMLESS && is_about_its_move(proof, &proof->rows[i]) &&
            bf_proof_scene(proof->proof, i, 0))
            ranks[count++] = rank_of(proof, i);
    qsort(ranks, count, sizeof *ranks, tighter_first);
    page->ranked = heap_array(count, sizeof *page->ranked);
    for (const rank *r = ranks; r < ranks + count; r++) {
        bool is_new = true;
        for (int32_t i = 0; i < page->ranked_count; i++)
            is_new &= proof->rows[page->ranked[i]].situation.move != proof->rows[r->row].situation.move;
        if (is_new)
            page->ranked[page->ranked_count++] = r->row;
    }
    free(ranks);
}

typedef struct moment {
    int32_t situation, tick;
    bf_vec3 path[PATH_POINTS + 1]; // of the middle of the player, from the cue on
    int path_count;
} moment;

// A defence may end the attack on the tick on which they meet. The tick before then shows what was coming.
static int32_t tick_to_show(picture *p, int32_t situation) {
    const proof_row *row = &p->page->proof->rows[situation];
    bool has_nearest = row->answer_count > 0 && row->margin.clearance >= 0;
    int32_t tick = has_nearest ? row->margin.tick : picture_find_hit(p, situation);
    if (picture_look(p, situation, tick) && picture_has_danger(p, false))
        return tick;
    if (picture_look(p, situation, tick - 1) && picture_has_danger(p, true))
        return tick - 1;
    while (tick > 0 && !picture_look(p, situation, tick))
        tick--;
    return tick;
}

// Leaves the picture looking at the moment.
static moment find_moment(picture *p, int32_t situation) {
    moment m = {situation, .tick = tick_to_show(p, situation)};
    for (int i = 0; i <= PATH_POINTS; i++)
        if (picture_look(p, situation, m.tick * i / PATH_POINTS) && p->player.id)
            m.path[m.path_count++] = p->player.body.center;
    return m;
}

static void draw_path(const picture *p, const moment *m) {
    FILE *out = p->page->out;
    plan_point start = plan_place(&p->view, m->path[0]);
    fprintf(out, "<g class='path'><circle cx='%.1f' cy='%.1f' r='2.5'/><polyline points='", start.x, start.y);
    for (int i = 0; i < m->path_count; i++) {
        plan_point at = plan_place(&p->view, m->path[i]);
        fprintf(out, "%.1f,%.1f ", at.x, at.y);
    }
    fputs("'/></g>", out);
}

static void draw_layers(picture *p, const moment *m) {
    picture_draw_dangers(p);
    picture_draw_level(p);
    picture_draw_foes(p);
    draw_path(p, m);
    picture_draw_player(p);
}

// It goes in the top corner that is further from the player.
static void draw_close_up(const picture *whole, const moment *m) {
    const bf_actor_info *player = &whole->player;
    FILE *out = whole->page->out;
    picture near = picture_create(whole->page);
    near.seen = whole->seen;
    near.player = *player;
    float clearance = whole->page->proof->rows[m->situation].margin.clearance;
    double reach = fmaxf(4 * player->body.size.x, player->body.size.x + 5 * clearance);
    if (2 * reach * whole->view.scale > CLOSE_UP_SIZE / 2.0)
        return;
    plan_fit_point(&near.view, player->body.center, reach);
    html(out, "<div class='close-up {}'>",
         plan_place(&whole->view, player->position).x > WIDTH / 2.0 ? "left" : "right");
    picture_open(&near, (plan_point){CLOSE_UP_SIZE, CLOSE_UP_SIZE}, 0, "Close up");
    draw_layers(&near, m);
    fputs("</svg></div>", out);
}

static void draw_moment(const report *page, int32_t situation) {
    FILE *out = page->out;
    picture p = picture_create(page);
    moment m = find_moment(&p, situation);
    if (m.path_count == 0)
        return;
    const bf_actor_info *player = &p.player;
    for (int i = 0; i < m.path_count; i++)
        plan_fit_point(&p.view, m.path[i],
                       1.5 * fmaxf(player->body.size.x, p.view.from_side ? player->body.size.y : 0));
    picture_fit(&p, page->proof->rows[situation].situation.actor);
    fputs("<figure class='moment'>", out);
    picture_open(&p, (plan_point){WIDTH, HEIGHT}, MARGIN, "The tightest moment");
    draw_layers(&p, &m);
    plan_draw_scale(&p.view, out);
    fprintf(out, "<text class='faint end' x='%d' y='%d'>%d ms after the cue</text></svg>", WIDTH - 8, HEIGHT - 7,
            report_ms(page, m.tick));
    if (player->body.size.x * p.view.scale < CLOSE_UP_BELOW)
        draw_close_up(&p, &m);
    fputs("</figure>\n", out);
}

// Its name reads toward the middle, so that it stays in the picture.
static void draw_mark(const report *page, const char *name, int32_t tick, double scale, int baseline) {
    double x = 1 + tick * scale;
    bool reads_left = x > WIDTH / 2.0;
    fprintf(page->out, "<g class='mark %s'><path d='M%.1f %dv%d'/><text class='%s' x='%.1f' y='%d'>%s %d ms</text></g>",
            name, x, baseline < BAR_TOP ? 2 : BAR_TOP, BAR_TOP + BAR_THICKNESS - 2, reads_left ? "end" : "start",
            x + (reads_left ? -4 : 4), baseline, name, report_ms(page, tick));
}

// Time runs from the cue, at the left.
static void draw_timing(const report *page, const proof_row *row, const bf_answer *answer) {
    FILE *out = page->out;
    int32_t reaction = page->proof->info.reaction, hit = row->situation.warning;
    double scale = (WIDTH - 2) / (fmax(fmax(reaction, hit), answer ? answer->to : 0) + 1);
    fprintf(out,
            "<svg viewBox='0 0 %d %d' role='img' aria-label='Timing'><g class='band recovery'><rect y='%d' width='%d' "
            "height='%d' rx='3'/></g>",
            WIDTH, BAR_HEIGHT, BAR_TOP, WIDTH, BAR_THICKNESS);
    if (answer)
        fprintf(out, "<g class='band %s'><rect x='%.1f' y='%d' width='%.1f' height='%d' rx='3'/></g>",
                row->margin.spare < 0 ? "foreseen" : "window", 1 + answer->from * scale, BAR_TOP,
                fmax(answer->width * scale, 2), BAR_THICKNESS);
    draw_mark(page, "reaction", reaction, scale, BAR_HEIGHT - 3);
    if (hit >= 0)
        draw_mark(page, "hit", hit, scale, BAR_TOP - 5);
    fputs("</svg>\n", out);
}

static void write_answer(const report *page, const proof_row *row, const bf_answer *answer) {
    FILE *out = page->out;
    const bf_margin *margin = &row->margin;
    html(out, "<p class='says'>The easiest answer is <b>{}</b>", answer->text);
    fprintf(out, ", in a window of <b>%d&nbsp;ms</b>. ", report_ms(page, answer->width));
    int spare = report_ms(page, margin->spare);
    if (margin->spare < 0)
        fprintf(out, "A reaction is %d&nbsp;ms too late, so it must be foreseen.", -spare);
    else if (margin->spare == 0)
        fputs("A reaction is only just in time.", out);
    else
        fprintf(out, "A reaction has %d&nbsp;ms to spare.", spare);
    if (margin->clearance > 0)
        fprintf(out, " The player gets clear by a distance of <b>%.3g</b>, at [%.5g,&nbsp;%.5g].",
                (double)margin->clearance, round(margin->position.x * 10.0) / 10 + 0,
                round((page->info.view == BF_VIEW_SIDE ? margin->position.y : margin->position.z) * 10.0) / 10 + 0);
    fputs("</p>", out);
}

static void write_moment(const report *page, int32_t situation) {
    const proof_row *row = &page->proof->rows[situation];
    const bf_answer *answer = row->answer_count > 0 ? &row->answers[row->margin.answer] : NULL;
    report_open_situation(page, &row->situation);
    draw_moment(page, situation);
    draw_timing(page, row, answer);
    if (answer)
        write_answer(page, row, answer);
    else
        html(page->out, "<p class='says'>No input was found that saves a player who stands here as it begins.{}</p>",
             row->situation.standing == BF_STANDING_TRAP ? " Good play is elsewhere by then, or stops it coming." : "");
    fputs("</article>\n", page->out);
}

void report_moments(const report *page) {
    fputs("<p class='key'><span class='player'>player</span><span class='boss'>boss</span>"
          "<span class='minion'>other actor</span><span class='open'>hitbox</span>"
          "<span class='soon'>about to hit</span><span class='fires round'>shot</span>"
          "<span class='window'>window for a reaction</span><span class='foreseen'>must be foreseen</span></p>"
          "<div class='grid moments'>\n",
          page->out);
    for (int32_t i = 0; i < page->ranked_count && i < MOMENTS; i++)
        write_moment(page, page->ranked[i]);
    fputs("</div>\n", page->out);
}
