#include "heap.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

void *heap_require(void *memory) {
    if (!memory) {
        fputs("error: out of memory\n", stderr);
        exit(2);
    }
    return memory;
}

void *heap_array(size_t count, size_t item_size) {
    return heap_require(calloc(count ? count : 1, item_size));
}

// The capacity is always the next power of two, so nobody has to store it.
static size_t capacity_for(size_t count) {
    size_t capacity = count > 0;
    while (capacity < count)
        capacity *= 2;
    return capacity;
}

void *heap_grow_by(void *items, size_t count, size_t more, size_t item_size) {
    bool fits = count + more <= capacity_for(count);
    return fits ? items : heap_require(realloc(items, capacity_for(count + more) * item_size));
}

char *heap_format_list(const char *format, va_list arguments) {
    va_list measured;
    va_copy(measured, arguments);
    int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);

    size_t size = length > 0 ? (size_t)length + 1 : 1;
    char *text = heap_array(size, 1);
    vsnprintf(text, size, format, arguments);
    return text;
}

char *heap_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = heap_format_list(format, arguments);
    va_end(arguments);
    return text;
}

void heap_append(char **text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *tail = heap_format_list(format, arguments);
    va_end(arguments);

    char *joined = heap_format("%s%s", *text ? *text : "", tail);
    free(tail);
    free(*text);
    *text = joined;
}
