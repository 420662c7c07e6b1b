// Text that is written into a caller's buffer, counting what did not fit as snprintf does.
#ifndef BF_TEXT_H
#define BF_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#else
#define PRINTF_LIKE(format_index)
#endif

typedef struct writer {
    char *text;
    size_t capacity, length;
} writer;

writer bfi_writer(char *text, size_t capacity);
void bfi_write_bytes(writer *w, const char *bytes, size_t length);
void bfi_write(writer *w, const char *format, ...) PRINTF_LIKE(2);

static inline bool same_text(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool continues_character(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

// `position` counts characters from 1.
static inline const char *at_column(const char *line, int32_t position) {
    for (; position > 1 && *line; position--) {
        do
            line++;
        while (continues_character(*line));
    }
    return line;
}

// True if a caller's array or buffer can be written to as described.
static inline bool buffer_is_valid(const void *items, int32_t capacity) {
    return capacity == 0 || (capacity > 0 && items);
}

// Finds the likeliest meaning of a misspelt word among those that it is offered.
typedef struct suggestion {
    const char *word, *best;
    int distance;
    int effort; // it stops looking after a while, since a huge file can have thousands of near misses
} suggestion;

suggestion bfi_suggestion(const char *word);
void bfi_suggest(suggestion *s, const char *candidate);
bool bfi_differ_only_in_case(const char *a, const char *b);

// Names a character in the word at `text` that looks like a plain one or like none, as word processors put in; or NULL.
const char *bfi_find_look_alike(const char *text);

#endif
