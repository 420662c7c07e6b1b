#include "report/html.h"

#include "text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void html_text(FILE *out, const char *text) {
    while (*text) {
        uint32_t character = text_next(&text);
        if (text_is_control(character))
            text_put(out, character == '\n' || character == '\t' ? ' ' : REPLACEMENT_CHARACTER);
        else if (character < 0x80 && strchr("<>&\"'", (int)character))
            fprintf(out, "&#%u;", (unsigned)character);
        else
            text_put(out, character);
    }
}

void html_text_within(FILE *out, const char *text, int width) {
    const char *end = text;
    for (int i = 0; i < width && *end; i++)
        text_next(&end);
    char *start = heap_format("%.*s%s", (int)(end - text), text, *end ? "…" : "");
    html_text(out, start);
    free(start);
}

void html(FILE *out, const char *markup, ...) {
    va_list arguments;
    va_start(arguments, markup);
    for (const char *gap = strstr(markup, "{}"); gap; gap = strstr(markup, "{}")) {
        fwrite(markup, 1, (size_t)(gap - markup), out);
        html_text(out, va_arg(arguments, const char *));
        markup = gap + strlen("{}");
    }
    fputs(markup, out);
    va_end(arguments);
}

static void write_row(FILE *out, const text_table *table, char *const *cells) {
    fputs("<tr>", out);
    for (size_t i = 0; i < table->column_count; i++) {
        const char *align = table->columns[i].numeric ? "number" : "words";
        if (cells)
            html(out, "<td class={}>{}", align, cells[i]);
        else
            html(out, "<th class={}>{}", align, table->columns[i].heading);
    }
    fputc('\n', out);
}

void html_table(FILE *out, text_table table) {
    if (table.cell_count > 0) {
        fputs("<div class='card scrolls'><table>", out);
        write_row(out, &table, NULL);
        for (size_t i = 0; i < table.cell_count; i += table.column_count)
            write_row(out, &table, &table.cells[i]);
        fputs("</table></div>\n", out);
    }
    table_free(&table);
}

double round_size(double size) {
    double power = pow(10, floor(log10(size)));
    double factor = size / power;
    return power * (factor <= 1 ? 1 : factor <= 2 ? 2 : factor <= 5 ? 5 : 10);
}

void svg_tick_axis(FILE *out, double left, double scale, int first, int last, double bottom) {
    enum { LEAST_GAP = 34 };
    int step = (int)fmax(1, round(round_size(LEAST_GAP / scale)));
    for (int tick = first / step * step; tick <= last; tick += step) {
        double x = left + tick * scale;
        // A number at the very edge would be cut in half.
        const char *anchor = x < LEAST_GAP / 2.0 ? "start" : "middle";
        fprintf(out, "<path class='rule' d='M%.1f 0V%.1f'/><text class='faint %s' x='%.1f' y='%.1f'>%d</text>", x,
                bottom, anchor, x, bottom + 14, tick);
    }
}
