// The results of the bots' fights.
#include "report/report.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum { CHART_WIDTH = 470, CHART_HEIGHT = 150, CHART_SIDE = 16, AXIS_HEIGHT = 20, FARTHEST_TICK = 30 };

static void write_tiles(FILE *out, text_table figures) {
    fputs("<div class='tiles'>\n", out);
    for (char **row = figures.cells; row < figures.cells + figures.cell_count; row += figures.column_count)
        html(out, "<div class='card'><span>{}</span><b>{}</b><small>{}</small></div>\n", row[0], row[1], row[2]);
    fputs("</div>\n", out);
    table_free(&figures);
}

// From 0; all that is further out than the chart shares its outermost column.
static int column_of(const bf_tally_row *row) {
    return (int)fmax(-FARTHEST_TICK, fmin(sim_timing_of(row), FARTHEST_TICK)) + FARTHEST_TICK;
}

typedef struct histogram {
    double heights[2 * FARTHEST_TICK + 1], tallest;
    int first, last; // columns
} histogram;

static histogram measure(const sim_result *sim) {
    histogram measured = {.first = FARTHEST_TICK - 5, .last = FARTHEST_TICK + 2};
    for (const bf_tally_row *row = sim->rows; row < sim->rows + sim->row_count; row++) {
        if (row->figure != BF_FIGURE_DEFLECTS)
            continue;
        int column = column_of(row);
        measured.heights[column] += (double)row->value;
        measured.tallest = fmax(measured.tallest, measured.heights[column]);
        measured.first = column < measured.first ? column : measured.first;
        measured.last = column > measured.last ? column : measured.last;
    }
    return measured;
}

static void draw_timings(FILE *out, const sim_result *sim) {
    histogram left = measure(sim);
    if (left.tallest == 0)
        return;
    double scale = (double)(CHART_WIDTH - 2 * CHART_SIDE) / (left.last - left.first + 1);
    double zero = CHART_SIDE + (FARTHEST_TICK - left.first + 0.5) * scale;
    fprintf(out,
            "<article class='card'><h3>When defences began <small>ticks from the hit</small></h3>"
            "<svg class='timings' viewBox='0 0 %d %d' role='img' aria-label='Deflect timing'>",
            CHART_WIDTH, CHART_HEIGHT + AXIS_HEIGHT);
    svg_tick_axis(out, zero, scale, left.first - FARTHEST_TICK, left.last - FARTHEST_TICK, CHART_HEIGHT);
    word_list outcomes = {0};
    for (const bf_tally_row *row = sim->rows; row < sim->rows + sim->row_count; row++) {
        if (row->figure != BF_FIGURE_DEFLECTS)
            continue;
        int column = column_of(row);
        double unit = CHART_HEIGHT / left.tallest;
        html(out, "<rect class='outcome-{}'", row->name);
        fprintf(out, " x='%.1f' y='%.1f' width='%.1f' height='%.1f'><title>%" PRId64 "</title></rect>",
                zero + (column - FARTHEST_TICK - 0.42) * scale, CHART_HEIGHT - left.heights[column] * unit,
                scale * 0.84, (double)row->value * unit, row->value);
        left.heights[column] -= (double)row->value;
        if (!word_list_has(&outcomes, row->name))
            word_list_add(&outcomes, row->name);
    }
    fputs("</svg><p class='key'>", out);
    for (size_t i = 0; i < outcomes.count; i++)
        html(out, "<span class='outcome-{}'>{}</span>", outcomes.items[i], outcomes.items[i]);
    fputs("</p></article>\n", out);
    free(outcomes.items);
}

void report_figures(const report *page) {
    char *heading = sim_heading(&page->sim);
    html(page->out, "<p class='lead'>{}.</p>\n", heading);
    free(heading);
    write_tiles(page->out, sim_figure_table(&page->sim));
    fputs("<div class='grid wide'>\n", page->out);
    html_table(page->out, sim_attack_table(&page->sim));
    draw_timings(page->out, &page->sim);
    fputs("</div>\n", page->out);
}
