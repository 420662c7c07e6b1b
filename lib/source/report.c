#include "source/report.h"

#include "base/fixed.h"
#include "source/encoding.h"

#include <stdio.h>
#include <stdlib.h>

enum { LONGEST_MESSAGE = 512, LONGEST_QUOTE = 4096 };

// Messages quote the file, and end up in terminals and editors.
static const char *printable_copy(report *r, const char *text, size_t length) {
    char *copy = bfi_region_text(&r->memory, text, length);
    for (size_t i = 0; copy && i < length; i++) {
        unsigned char byte = (unsigned char)copy[i];
        if (byte == 0xc2 && (unsigned char)copy[i + 1] >= 0x80 && (unsigned char)copy[i + 1] < 0xa0)
            copy[i] = copy[i + 1] = '?';
        else if (byte < ' ' || byte == 0x7f)
            copy[i] = byte == '\t' || byte == '\n' ? ' ' : '?';
    }
    return copy;
}

static int32_t characters_in_line(const char *text) {
    int32_t count = 0;
    for (; *text && *text != '\r' && *text != '\n' && count <= LONGEST_QUOTE; text++)
        count += !continues_character(*text);
    return count;
}

// The start of the line, or NULL. A column in a value that YAML has folded from several lines is moved to its own.
static const char *find_line(location *at) {
    const source_file *file = at->file;
    if (!file || !file->text || at->line < 1 || at->line > file->line_count)
        return NULL;
    for (;;) {
        const char *text = line_text(file, at->line);
        int32_t length = characters_in_line(text);
        if (length > LONGEST_QUOTE)
            return NULL;
        if (at->column <= length + 1 || at->line == file->line_count)
            return text;
        at->line++;
        at->column += (int32_t)strspn(line_text(file, at->line), " ") - length - 1;
    }
}

static const char *quote_line(report *r, const char *line) {
    return line ? printable_copy(r, line, strcspn(line, "\r\n")) : "";
}

static void drop_broken_characters(char *text) {
    for (size_t left = strlen(text); left > 0;) {
        size_t valid = bfi_valid_utf8(text, left);
        if (valid == left)
            return;
        text += valid;
        left -= valid + 1;
        memmove(text, text + 1, left + 1);
    }
}

static bool is_full(const report *r, int32_t more) {
    return r->count + more >= MOST_DIAGNOSTICS || (r->ends_when_full && r->attempts >= MOST_ATTEMPTS);
}

static void add(report *r, bf_severity severity, bf_problem problem, location at, const char *format, va_list values) {
    if (r->ended)
        return;
    r->attempts += severity == BF_SEVERITY_ERROR;
    r->warning_attempts += severity == BF_SEVERITY_WARNING;
    // Warnings get half the room, so that they never crowd out an error.
    if (severity == BF_SEVERITY_WARNING && (r->count >= MOST_DIAGNOSTICS / 2 || r->warning_attempts > MOST_ATTEMPTS))
        return;
    if (r->count == MOST_DIAGNOSTICS)
        return;
    char message[LONGEST_MESSAGE];
    const char *line = find_line(&at);
    const char *odd = line && severity == BF_SEVERITY_ERROR ? bfi_find_look_alike(at_column(line, at.column)) : NULL;
    (void)vsnprintf(message, sizeof message, format, values);
    size_t length = strlen(message);
    if (odd && !strstr(message, odd))
        (void)snprintf(message + length, sizeof message - length, " (the file has %s here)", odd);
    // A long quotation may have been cut in the middle of a character.
    drop_broken_characters(message);
    if (is_full(r, 1))
        (void)snprintf(message, sizeof message, "too many errors; the rest are not listed");
    const char *file = at.file ? at.file->name : "";
    bf_diagnostic item = {.severity = severity,
                          .problem = problem,
                          .line = at.line,
                          .column = at.column,
                          .file = printable_copy(r, file, strlen(file)),
                          .message = printable_copy(r, message, strlen(message)),
                          .source_line = ""};
    if (!item.file || !item.message)
        return;
    // What is inherited or aliased is compiled once for each use, and would repeat its errors.
    for (int32_t i = 0; i < r->count; i++) {
        const bf_diagnostic *seen = &r->items[i];
        if (seen->line == item.line && seen->column == item.column && same_text(seen->file, item.file) &&
            same_text(seen->message, item.message))
            return;
    }
    item.source_line = quote_line(r, line);
    if (!r->items)
        r->items = NEW(&r->memory, bf_diagnostic, MOST_DIAGNOSTICS);
    if (!r->items || r->memory.failed)
        return;
    r->items[r->count++] = item;
    r->error_count += severity == BF_SEVERITY_ERROR;
}

void bfi_error(report *r, bf_problem problem, location at, const char *format, ...) {
    va_list values;
    va_start(values, format);
    add(r, BF_SEVERITY_ERROR, problem, at, format, values);
    va_end(values);
    r->ended |= r->ends_when_full && is_full(r, 0);
}

void bfi_warning(report *r, bf_problem problem, location at, const char *format, ...) {
    va_list values;
    va_start(values, format);
    add(r, BF_SEVERITY_WARNING, problem, at, format, values);
    va_end(values);
}

void bfi_error_unknown(report *r, bf_problem problem, location at, const char *kind, const suggestion *s,
                       const char *advice) {
    size_t length = strlen(s->word);
    if (length > 0 && s->word[length - 1] == '\n')
        bfi_error(r, problem, at,
                  "%s '%.*s': a `>` or `|` block adds a line break to the name; write the name after the colon instead",
                  kind, (int)min64((int64_t)length - 1, 80), s->word);
    else if (s->best)
        bfi_error(r, problem, at, "%s '%.80s'; did you mean '%s'?%s", kind, s->word, s->best,
                  bfi_differ_only_in_case(s->word, s->best) ? " Upper and lower case differ" : "");
    else
        bfi_error(r, problem, at, "%s '%.80s'%s%s", kind, s->word, advice ? "; " : "", advice ? advice : "");
}

static int by_place(const void *left, const void *right) {
    const bf_diagnostic *a = left, *b = right;
    int order = strcmp(a->file, b->file);
    if (order == 0)
        order = a->line != b->line ? a->line - b->line : a->column - b->column;
    return order != 0 ? order : strcmp(a->message, b->message);
}

bool bfi_report_publish(report *r, bf_diagnostics *diagnostics) {
    if (r->memory.failed)
        return false;
    r->memory.ended = NULL;
    if (!diagnostics || r->count == 0) {
        if (diagnostics)
            *diagnostics = (bf_diagnostics){0};
        bfi_region_free(&r->memory);
        return true;
    }
    qsort(r->items, (size_t)r->count, sizeof *r->items, by_place);
    region *storage = NEW(&r->memory, region, 1);
    if (!storage)
        return false;
    *storage = r->memory;
    r->memory.newest = NULL;
    *diagnostics = (bf_diagnostics){r->count, r->error_count, r->items, storage};
    return true;
}

void bfi_report_fatal(bf_problem problem, bf_diagnostics *diagnostics) {
    static const bf_diagnostic fatal[] = {
        {.severity = BF_SEVERITY_ERROR,
         .problem = BF_PROBLEM_MEMORY,
         .line = 0,
         .column = 0,
         .file = "",
         .message = "out of memory",
         .source_line = ""},
        {.severity = BF_SEVERITY_ERROR,
         .problem = BF_PROBLEM_USAGE,
         .line = 0,
         .column = 0,
         .file = "",
         .message = "an argument is NULL or out of range, or the options did not come from their defaults function",
         .source_line = ""},
    };
    for (int i = 0; diagnostics && i < COUNT_OF(fatal); i++) {
        if (fatal[i].problem == problem)
            *diagnostics = (bf_diagnostics){1, 1, &fatal[i], NULL};
    }
}

void bfi_error_refusal(report *r, location at, const refusal *why) {
    if (why->error == BF_ERROR_VERSION)
        bfi_error(r, BF_PROBLEM_VERSION, at, "the %s's format %u is newer than this library, which reads format %u",
                  why->what, (unsigned)why->version, (unsigned)why->newest);
    else if (why->error == BF_ERROR_TRUNCATED)
        bfi_error(r, BF_PROBLEM_DAMAGED, at, "the %s is cut short, at %u bytes", why->what, (unsigned)why->size);
    else if (why->error == BF_ERROR_FULL)
        bfi_error(r, BF_PROBLEM_LIMIT, at, "the %s would take too much memory for its size", why->what);
    else if (!why->looks_right)
        bfi_error(r, BF_PROBLEM_DAMAGED, at, "this is not a %s", why->what);
    else if (why->error == BF_ERROR_INVALID)
        bfi_error(r, BF_PROBLEM_DAMAGED, at, "the %s is malformed, though its checksum matches", why->what);
    else if (why->version == 0)
        bfi_error(r, BF_PROBLEM_DAMAGED, at, "the %s's first bytes are altered; was it copied as text?", why->what);
    else
        bfi_error(r, BF_PROBLEM_DAMAGED, at, "the %s is damaged: its checksum does not match", why->what);
}

static void publish_refusal(report *r, const location *at, const refusal *why, bf_diagnostics *diagnostics) {
    bfi_error_refusal(r, *at, why);
    if (!bfi_report_publish(r, diagnostics))
        bfi_report_fatal(BF_PROBLEM_MEMORY, diagnostics);
}

void bfi_refuse_bytes(const bf_allocator *allocator, const char *file, const refusal *why,
                      bf_diagnostics *diagnostics) {
    report r = {.memory.allocator = *allocator};
    if (why->error == BF_ERROR_NULL || why->error == BF_ERROR_MEMORY)
        bfi_report_fatal(why->error == BF_ERROR_NULL ? BF_PROBLEM_USAGE : BF_PROBLEM_MEMORY, diagnostics);
    else
        publish_refusal(&r, &(location){&(source_file){.name = file}, 0, 0}, why, diagnostics);
    bfi_region_free(&r.memory);
}

void bf_diagnostics_free(bf_diagnostics *diagnostics) {
    if (!diagnostics)
        return;
    if (diagnostics->storage) {
        // The region lives inside itself.
        region storage = *(region *)diagnostics->storage;
        bfi_region_free(&storage);
    }
    *diagnostics = (bf_diagnostics){0};
}

int32_t bf_diagnostic_format(const bf_diagnostic *diagnostic, char *text, int32_t capacity) {
    if (!diagnostic || !diagnostic->file || !diagnostic->message || !diagnostic->source_line ||
        !buffer_is_valid(text, capacity))
        return BF_ERROR_NULL;
    writer w = bfi_writer(text, (size_t)capacity);
    bfi_write(&w, "%s", diagnostic->file);
    if (diagnostic->line > 0)
        bfi_write(&w, ":%d:%d", diagnostic->line, diagnostic->column);
    bfi_write(&w, "%s%s: %s\n", w.length > 0 ? ": " : "",
              diagnostic->severity == BF_SEVERITY_ERROR ? "error" : "warning", diagnostic->message);
    if (diagnostic->source_line[0] != '\0')
        bfi_write(&w, "    %s\n    %*s\n", diagnostic->source_line, (int)clamp64(diagnostic->column, 1, LONGEST_QUOTE),
                  "^");
    return (int32_t)w.length;
}

int32_t bf_diagnostics_format(const bf_diagnostics *diagnostics, char *text, int32_t capacity) {
    if (!diagnostics || !buffer_is_valid(diagnostics->items, diagnostics->count) || !buffer_is_valid(text, capacity))
        return BF_ERROR_NULL;
    int32_t length = (int32_t)bfi_writer(text, (size_t)capacity).length;
    for (int32_t i = 0; i < diagnostics->count; i++) {
        int32_t room = max32(capacity - length, 0);
        int32_t more = bf_diagnostic_format(&diagnostics->items[i], room > 0 ? text + length : NULL, room);
        if (more < 0)
            return more;
        length += more;
    }
    return length;
}
