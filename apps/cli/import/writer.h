// Collects the YAML of an import, and loads the result to be sure of it.
#ifndef IMPORT_WRITER_H
#define IMPORT_WRITER_H

#include "source.h"
#include "system.h"

// It must stay where it is while it is open.
typedef struct writer {
    FILE *out; // takes the start of a line
    memory_file whole;
    const json_t **origins; // of each line, so that the loader's errors can point into the editor's file
    size_t line_count;
} writer;

void writer_open(writer *w);

// Writes the rest of a line, and ends it.
void writer_line(writer *w, const json_t *origin, const char *format, ...) PRINTF_LIKE(3, 4);

// Returns a new string that is known to load, or NULL after an error, which calls the result `what`.
char *writer_finish(writer *w, source *s, const char *what);

#endif
