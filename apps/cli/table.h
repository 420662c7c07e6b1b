// Text in aligned columns on standard output.
#ifndef TOOLS_TABLE_H
#define TOOLS_TABLE_H

#include "heap.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct table_column {
    const char *heading;
    bool numeric; // aligned to the right
} table_column;

typedef struct text_table {
    const table_column *columns;
    size_t column_count;
    char **cells;
    size_t cell_count;
} text_table;

// Copies the next cell, row by row. An empty one shows as a dash.
void table_add(text_table *table, const char *text);

void table_format(text_table *table, const char *format, ...) PRINTF_LIKE(2, 3);

// Prints the columns that have anything in them, and frees the cells.
void table_finish(text_table *table);

// The same after an empty line, unless it has no rows.
void table_print_apart(text_table table);

void table_free(text_table *table);

#endif
