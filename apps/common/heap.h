// Memory for programs, which unlike the library may give up: these exit with a message rather than return NULL.
#ifndef TOOLS_HEAP_H
#define TOOLS_HEAP_H

#include <stdarg.h>
#include <stddef.h>

#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(format_index, first_index) __attribute__((format(gnu_printf, format_index, first_index)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(format_index, first_index) __attribute__((format(printf, format_index, first_index)))
#else
#define PRINTF_LIKE(format_index, first_index)
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// Passes on what another allocating function returned, unless that is NULL.
void *heap_require(void *memory);

// Zeroed. A count of 0 is fine.
void *heap_array(size_t count, size_t item_size);

// Makes room for `more` items in an array of `count` that only this function has sized. Start from NULL.
void *heap_grow_by(void *items, size_t count, size_t more, size_t item_size);

static inline void *heap_grow(void *items, size_t count, size_t item_size) {
    return heap_grow_by(items, count, 1, item_size);
}

// sprintf into a new string.
char *heap_format(const char *format, ...) PRINTF_LIKE(1, 2);
char *heap_format_list(const char *format, va_list arguments) PRINTF_LIKE(1, 0);

// Adds to the end of `*text`, which is NULL or came from here.
void heap_append(char **text, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
