// Turns a file or a pipe into UTF-8.
#include "heap.h"
#include "system.h"
#include "text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_TEXT = 16 << 20, CHUNK = 1 << 16 };

typedef struct file_bytes {
    unsigned char *data;
    size_t size;
} file_bytes;

static const char *read_bytes(FILE *file, file_bytes *bytes) {
    while (bytes->size <= LARGEST_TEXT) {
        bytes->data = heap_grow_by(bytes->data, bytes->size, CHUNK, 1);
        size_t count = fread(bytes->data + bytes->size, 1, CHUNK, file);
        bytes->size += count;
        if (count < CHUNK && bytes->size <= LARGEST_TEXT)
            return ferror(file) ? strerror(errno) : NULL;
    }
    return "it is larger than 16 MB";
}

static const char *read_path(const char *path, file_bytes *bytes) {
    bool is_silent = false;
    FILE *file = file_open_input(path, &is_silent);
    if (!file)
        return strerror(errno);
    const char *why = read_bytes(file, bytes);
    fclose(file);
    return !why && is_silent && bytes->size == 0 ? "it is a pipe that nothing writes to" : why;
}

char *text_read_file(const char *path, bf_diagnostic *problem) {
    file_bytes bytes = {0};
    const char *why = strcmp(path, "-") == 0 ? read_bytes(stdin, &bytes) : read_path(path, &bytes);
    size_t capacity = bytes.size * 3 / 2 + 1;
    char *text = heap_array(capacity, 1);
    if (why && problem)
        *problem = (bf_diagnostic){.message = why, .source_line = ""};
    if (why || bf_text_decode(bytes.data, bytes.size, text, (int32_t)capacity, problem) < 0) {
        free(text);
        text = NULL;
    }
    free(bytes.data);
    return text;
}
