// Turns a file or a pipe into UTF-8.
#include "heap.h"
#include "text.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGEST_TEXT = 16 << 20, CHUNK = 1 << 16, WAIT_FOR_WRITER = 700 /* ms */ };

typedef struct file_bytes {
    unsigned char *data;
    size_t size;
} file_bytes;

static const char *read_bytes(int file, file_bytes *bytes) {
    while (bytes->size <= LARGEST_TEXT) {
        bytes->data = heap_grow_by(bytes->data, bytes->size, CHUNK, 1);
        ssize_t count = read(file, bytes->data + bytes->size, CHUNK);
        if (count == 0)
            return NULL;
        if (count < 0 && errno != EINTR)
            return strerror(errno);
        bytes->size += count > 0 ? (size_t)count : 0;
    }
    return "it is larger than 16 MB";
}

// Opening a named pipe would wait for a writer for ever. One that has a writer may take its time.
static const char *read_path(const char *path, file_bytes *bytes) {
    int file = open(path, O_RDONLY | O_NONBLOCK);
    if (file < 0)
        return strerror(errno);
    struct stat status;
    bool is_silent = fstat(file, &status) == 0 && S_ISFIFO(status.st_mode) &&
                     poll(&(struct pollfd){.fd = file, .events = POLLIN}, 1, WAIT_FOR_WRITER) == 0;
    fcntl(file, F_SETFL, fcntl(file, F_GETFL) & ~O_NONBLOCK);
    const char *why = read_bytes(file, bytes);
    close(file);
    return !why && is_silent && bytes->size == 0 ? "it is a pipe that nothing writes to" : why;
}

char *text_read_file(const char *path, bf_diagnostic *problem) {
    file_bytes bytes = {0};
    const char *why = strcmp(path, "-") == 0 ? read_bytes(STDIN_FILENO, &bytes) : read_path(path, &bytes);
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
