// Collects the diagnostics of one load, so that all of a file's errors come in one run.
#ifndef BF_REPORT_H
#define BF_REPORT_H

#include "base/memory.h"
#include "base/text.h"

#include <bossfight/diagnostics.h>

typedef struct source_file {
    const char *name;
    const char *text;           // UTF-8, for quoting lines; NULL if there is none. It lasts only as long as the load.
    const int32_t *line_starts; // in `text`
    int32_t line_count;
    struct source_file *older; // the file that the load opened before this one
    int32_t index;             // how many are older
} source_file;

// `line` is from 1 to `line_count`.
static inline const char *line_text(const source_file *file, int32_t line) {
    return file->text + file->line_starts[line - 1];
}

static inline bool is_kit_name(const char *name) {
    return strncmp(name, "std/", strlen("std/")) == 0;
}

typedef struct location {
    const source_file *file;
    int32_t line, column;
} location;

enum { MOST_DIAGNOSTICS = 200, MOST_ATTEMPTS = 500 };

typedef struct report {
    region memory;
    bf_diagnostic *items;
    int32_t count, error_count;
    int32_t attempts; // errors raised, counting those that repeat an earlier one or did not fit
    int32_t warning_attempts;
    bool ends_when_full; // a load gains nothing from errors that nobody sees
    bool ended;          // it takes no more
} report;

void bfi_error(report *r, bf_problem problem, location at, const char *format, ...) PRINTF_LIKE(4);
void bfi_warning(report *r, bf_problem problem, location at, const char *format, ...) PRINTF_LIKE(4);

// Reports "`kind` 'word'", with the suggestion if there is one, and otherwise with `advice`, which may be NULL.
void bfi_error_unknown(report *r, bf_problem problem, location at, const char *kind, const suggestion *s,
                       const char *advice);

// Hands the diagnostics and their memory to the caller's list, which may be NULL. Returns false, and leaves the list
// alone, if memory has run out.
bool bfi_report_publish(report *r, bf_diagnostics *diagnostics);

// Fills the caller's list with one error that needs no memory: BF_PROBLEM_USAGE or _MEMORY.
void bfi_report_fatal(bf_problem problem, bf_diagnostics *diagnostics);

// Returns BF_ERROR_MEMORY if a failed load ran out of memory, or else `otherwise`.
static inline bf_error load_error(const bf_diagnostics *problems, bf_error otherwise) {
    return problems->count > 0 && problems->items[0].problem == BF_PROBLEM_MEMORY ? BF_ERROR_MEMORY : otherwise;
}

// Why bytes in an envelope were refused.
typedef struct refusal {
    const char *what;
    bf_error error;
    uint32_t version, newest;
    size_t size;
    bool looks_right; // their first bytes are at least nearly those of `what`
} refusal;

void bfi_error_refusal(report *r, location at, const refusal *why);

// Fills the caller's list with that one error.
void bfi_refuse_bytes(const bf_allocator *allocator, const char *file, const refusal *why, bf_diagnostics *diagnostics);

#endif
