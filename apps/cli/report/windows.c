// What the proof measured: when each answer to a move works.
#include "report/report.h"
#include "text.h"

#include <math.h>
#include <stdlib.h>

enum {
    CHART_WIDTH = 470,
    CHART_LEFT = 8,
    LABEL_WIDTH = 100,
    CHART_RIGHT = 52,
    ROW_HEIGHT = 21,
    TOP = 18,
    AXIS_HEIGHT = 20,
    SHORT_LABEL = 14,
    LONG_LABEL = 64,
    LABEL_HEIGHT = 15
};
// Labels stand beside their bars or, if any is long, above them.
typedef struct window_chart {
    double zero, scale;
    int row_height;
} window_chart;

void report_open_situation(const report *page, const bf_situation *situation) {
    static const char *const badges[] = {[BF_STANDING_HARMLESS] = "",
                                         [BF_STANDING_ANSWERED] = "",
                                         [BF_STANDING_NO_ANSWER] = " <span class='badge bad'>no answer</span>",
                                         [BF_STANDING_TRAP] = " <span class='badge warn'>no answer: a trap</span>"};
    html(page->out, "<article class='card'><h3>{}", report_name(page, situation->move));
    if (situation->before)
        html(page->out, " <small>after {}</small>", report_name(page, situation->before));
    fprintf(page->out, "%s</h3>\n", badges[situation->standing]);
}

static void draw_answer(const report *page, const window_chart *chart, const bf_answer *answer, int top) {
    FILE *out = page->out;
    int bar_top = top + chart->row_height - ROW_HEIGHT;
    html(out, "<g class='band {}'><title>{}", proof_can_react(page->proof, answer) ? "window" : "foreseen",
         answer->text);
    fprintf(out, ": ticks %d to %d</title><rect x='%.1f' y='%d' width='%.1f' height='%d' rx='3'/></g>",
            (int)answer->from, (int)answer->to, chart->zero + answer->from * chart->scale, bar_top + 3,
            fmax(answer->width * chart->scale, 2), ROW_HEIGHT - 6);
    fprintf(out, "<text class='label' y='%d'>", top + 14);
    html_text_within(out, answer->text, LONG_LABEL);
    fprintf(out, "</text><text class='end' x='%d' y='%d'>%d</text>\n", CHART_WIDTH, bar_top + 14, (int)answer->width);
}

static void draw_mark(FILE *out, const char *name, double x, int bottom, bool reads_left) {
    enum { NAME_WIDTH = 50 };
    double offset = reads_left ? fmax(-4, NAME_WIDTH - x) : 4;
    fprintf(out, "<g class='mark %s'><path d='M%.1f 2V%d'/><text class='%s' x='%.1f' y='11'>%s</text></g>", name, x,
            bottom, reads_left ? "end" : "start", x + offset, name);
}

static void draw_windows(const report *page, const proof_row *row) {
    FILE *out = page->out;
    int32_t reaction = page->proof->info.reaction;
    int32_t warning = row->situation.warning;
    double first = 0;
    double last = fmax(reaction, warning) + 1;
    bool has_long_labels = false;
    for (int32_t i = 0; i < row->answer_count; i++) {
        first = fmin(first, row->answers[i].from);
        last = fmax(last, row->answers[i].to + 1);
        has_long_labels |= text_width(row->answers[i].text) > SHORT_LABEL;
    }
    int left = CHART_LEFT + (has_long_labels ? 0 : LABEL_WIDTH);
    double scale = (CHART_WIDTH - left - CHART_RIGHT) / (last - first);
    window_chart chart = {left - first * scale, scale, ROW_HEIGHT + (has_long_labels ? LABEL_HEIGHT : 0)};
    int bottom = TOP + (int)row->answer_count * chart.row_height;
    fprintf(out, "<svg class='windows' viewBox='0 0 %d %d' role='img' aria-label='Timing windows'>", CHART_WIDTH,
            bottom + AXIS_HEIGHT);
    svg_tick_axis(out, chart.zero, scale, (int)first, (int)last, bottom);
    draw_mark(out, "reaction", chart.zero + reaction * scale, bottom, reaction <= warning);
    for (int32_t i = 0; i < row->answer_count; i++)
        draw_answer(page, &chart, &row->answers[i], TOP + (int)i * chart.row_height);
    if (warning >= 0)
        draw_mark(out, "hit", chart.zero + warning * scale, bottom, warning < reaction);
    fprintf(out, "<text class='faint end' x='%d' y='%d'>width</text></svg>\n", CHART_WIDTH, bottom + 14);
}

static void write_windows(const report *page, const proof_row *row) {
    report_open_situation(page, &row->situation);
    if (row->answer_count > 0)
        draw_windows(page, row);
    if (row->situation.standing != BF_STANDING_ANSWERED)
        html(page->out, "<p class='note'>No way to avoid its hit was found{}.</p>",
             row->situation.standing == BF_STANDING_TRAP ? ", but good play never lets it come about" : "");
    fputs("</article>\n", page->out);
}

typedef enum situation_group { ALONE, UNANSWERED, SUCCESSIONS } situation_group;

static situation_group group_of(const bf_situation *situation) {
    return situation->standing != BF_STANDING_ANSWERED ? UNANSWERED : situation->before ? SUCCESSIONS : ALONE;
}

static void write_grid(const report *page, situation_group group) {
    html(page->out, "<div class='{}'>\n", group == UNANSWERED ? "grid" : "grid wide");
    for (const proof_row *row = page->proof->rows; row < page->proof->rows + page->proof->row_count; row++)
        if (row->situation.standing != BF_STANDING_HARMLESS && group_of(&row->situation) == group)
            write_windows(page, row);
    fputs("</div>\n", page->out);
}

// Move pairs that have an answer are many and similar, so they start collapsed.
void report_windows(const report *page) {
    FILE *out = page->out;
    html_table(out, proof_margin_table(page->proof));
    fputs("<p class='lead'>Each bar is the ticks on which an answer can be begun, counted from the first visible "
          "cue of the move that it is for.</p>"
          "<p class='key'><span class='window'>can be a reaction</span><span class='foreseen'>must be "
          "foreseen</span></p>\n",
          out);
    write_grid(page, ALONE);
    write_grid(page, UNANSWERED);
    int folded = 0;
    char *harmless = NULL;
    for (const proof_row *row = page->proof->rows; row < page->proof->rows + page->proof->row_count; row++) {
        folded += group_of(&row->situation) == SUCCESSIONS;
        if (row->situation.standing == BF_STANDING_HARMLESS && !row->situation.before)
            heap_append(&harmless, "%s%s", harmless ? ", " : "", report_name(page, row->situation.move));
    }
    if (harmless)
        html(out, "<p class='note'>Harmless to a player who stands still: {}.</p>\n", harmless);
    free(harmless);
    if (folded > 0) {
        fprintf(out, "<details><summary>One move after another: %d with an answer</summary>\n", folded);
        write_grid(page, SUCCESSIONS);
        fputs("</details>\n", out);
    }
}
