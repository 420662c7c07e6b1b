#include "writer.h"

#include <bossfight/bossfight.h>

#include <stdlib.h>

void writer_open(writer *w) {
    *w = (writer){0};
    memory_file_open(&w->whole);
    w->out = w->whole.out;
}

void writer_line(writer *w, const json_t *origin, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(w->out, format, arguments);
    va_end(arguments);
    fputc('\n', w->out);
    w->origins = heap_grow(w->origins, w->line_count, sizeof(const json_t *));
    w->origins[w->line_count++] = origin;
}

// The loader is the judge of sizes, of how many things there may be, and of polygons that cross themselves.
static void check_by_loading(const writer *w, source *s, const char *what) {
    bf_diagnostics found;
    bf_encounter_free(bf_encounter_load_memory(w->whole.text, w->whole.size, "imported.yaml", NULL, &found));
    for (int32_t i = 0; i < found.count; i++) {
        const bf_diagnostic *d = &found.items[i];
        bool has_line = d->line > 0 && (size_t)d->line <= w->line_count;
        if (d->severity == BF_SEVERITY_ERROR)
            source_fail(s, has_line ? w->origins[d->line - 1] : NULL, "the %s would not load: %s", what, d->message);
    }
    bf_diagnostics_free(&found);
}

char *writer_finish(writer *w, source *s, const char *what) {
    memory_file_close(&w->whole);
    if (!s->failed)
        check_by_loading(w, s, what);
    free(w->origins);
    if (!s->failed)
        return w->whole.text;
    free(w->whole.text);
    return NULL;
}
