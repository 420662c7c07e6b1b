// Writes HTML and SVG. Text from a file goes through html_text or `{}`, and so stays text.
#ifndef TOOLS_REPORT_HTML_H
#define TOOLS_REPORT_HTML_H

#include "table.h"

#include <stdio.h>

// Safe between tags and in a quoted attribute.
void html_text(FILE *out, const char *text);

// The same, cut with an ellipsis to about `width` letters, for SVG, which does not wrap.
void html_text_within(FILE *out, const char *text, int width);

// Writes `markup` with each {} replaced by the next string, as text.
void html(FILE *out, const char *markup, ...);

// Frees the table. One with no rows is left out.
void html_table(FILE *out, text_table table);

// An axis of ticks under a chart: tick 0 is at `left`, and it runs to `last` at `scale` a tick.
void svg_tick_axis(FILE *out, double left, double scale, int first, int last, double bottom);

// The least of 1, 2, 5, 10, 20... (and of 0.5, 0.2...) that is at least `size`.
double round_size(double size);

#endif
