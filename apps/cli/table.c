#include "table.h"

#include "text.h"

#include <stdlib.h>

// A cell that is wider pushes the rest of its own row along, and leaves the others readable.
enum { GAP = 2, WIDEST_COLUMN = 72 };

void table_format(text_table *table, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    table->cells = heap_grow(table->cells, table->cell_count, sizeof *table->cells);
    table->cells[table->cell_count++] = heap_format_list(format, arguments);
    va_end(arguments);
}

void table_add(text_table *table, const char *text) {
    table_format(table, "%s", text);
}

// 0 for a column with nothing in it.
static int column_width(const text_table *table, size_t column) {
    int widest = 0;
    for (size_t i = column; i < table->cell_count; i += table->column_count) {
        int width = text_width(table->cells[i]);
        widest = width > widest ? width : widest;
    }
    widest = widest < WIDEST_COLUMN ? widest : WIDEST_COLUMN;
    int heading = text_width(table->columns[column].heading);
    return widest > 0 && heading > widest ? heading : widest;
}

// NULL `cells` is the row of headings.
static void print_row(const text_table *table, const int *widths, char *const *cells) {
    int pending_spaces = 0;
    for (size_t i = 0; i < table->column_count; i++) {
        if (widths[i] == 0)
            continue;
        const char *text = cells ? cells[i] : table->columns[i].heading;
        if (!*text)
            text = "-";
        int padding = widths[i] > text_width(text) ? widths[i] - text_width(text) : 0;
        int before = table->columns[i].numeric ? padding : 0;
        printf("%*s", pending_spaces + before, "");
        text_print(stdout, text);
        pending_spaces = padding - before + GAP;
    }
    putchar('\n');
}

void table_finish(text_table *table) {
    int *widths = heap_array(table->column_count, sizeof *widths);
    for (size_t i = 0; i < table->column_count; i++)
        widths[i] = column_width(table, i);
    print_row(table, widths, NULL);
    for (size_t i = 0; i < table->cell_count; i += table->column_count)
        print_row(table, widths, &table->cells[i]);

    free(widths);
    table_free(table);
}

void table_print_apart(text_table table) {
    if (table.cell_count == 0)
        return;
    putchar('\n');
    table_finish(&table);
}

void table_free(text_table *table) {
    for (size_t i = 0; i < table->cell_count; i++)
        free(table->cells[i]);
    free(table->cells);
}
