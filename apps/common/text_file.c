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

enum { LARGEST_TEXT = 16 << 20, FIRST_CAPACITY = 1 << 16, WAIT_FOR_WRITER = 700 /* ms */ };

typedef struct file_bytes {
    unsigned char *data;
    size_t size;
} file_bytes;

static const char *read_bytes(int file, file_bytes *bytes) {
    for (size_t capacity = 0;;) {
        if (bytes->size > LARGEST_TEXT)
            return "it is larger than 16 MB";
        if (bytes->size == capacity) {
            capacity = capacity == 0 ? FIRST_CAPACITY : capacity < LARGEST_TEXT ? capacity * 2 : capacity + 1;
            bytes->data = heap_require(realloc(bytes->data, capacity));
        }
        ssize_t count = read(file, bytes->data + bytes->size, capacity - bytes->size);
        if (count == 0)
            return NULL;
        if (count < 0 && errno != EINTR)
            return strerror(errno);
        bytes->size += count > 0 ? (size_t)count : 0;
    }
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

static bool starts_with(file_bytes bytes, const char *mark) {
    return bytes.size >= strlen(mark) && memcmp(bytes.data, mark, strlen(mark)) == 0;
}

static uint32_t utf16_unit(file_bytes bytes, size_t at) {
    bool big_endian = bytes.data[0] == 0xFE;
    return (uint32_t)bytes.data[at + !big_endian] << 8 | bytes.data[at + big_endian];
}

static size_t decode_utf16(file_bytes bytes, char *text) {
    size_t length = 0;
    for (size_t at = 2; at + 1 < bytes.size; at += 2) {
        uint32_t character = utf16_unit(bytes, at);
        uint32_t next = at + 3 < bytes.size ? utf16_unit(bytes, at + 2) : 0;
        if ((character & 0xFC00) == 0xD800 && (next & 0xFC00) == 0xDC00) {
            character = 0x10000 + ((character & 0x3FF) << 10) + (next & 0x3FF);
            at += 2;
        }
        length += text_encode(character, text + length);
    }
    return length;
}

static char *decode(file_bytes bytes, const char **why) {
    static const char utf8_mark[] = "\xEF\xBB\xBF";
    bool utf16 = starts_with(bytes, "\xFF\xFE") || starts_with(bytes, "\xFE\xFF");
    size_t skipped = starts_with(bytes, utf8_mark) ? strlen(utf8_mark) : 0;
    char *text = heap_array(bytes.size + (utf16 ? bytes.size / 2 : 0) + 1, 1);
    size_t length = bytes.size - skipped;
    if (utf16)
        length = decode_utf16(bytes, text);
    else if (length > 0)
        memcpy(text, bytes.data + skipped, length);

    if (utf16 && bytes.size % 2 != 0)
        *why = "it is UTF-16 that ends in the middle of a character";
    else if (strlen(text) != length)
        *why = "it holds zero bytes, so it is binary, UTF-32, or UTF-16 without a byte-order mark; save it as UTF-8";
    else
        return text;
    free(text);
    return NULL;
}

char *text_read_file(const char *path, const char **why) {
    file_bytes bytes = {0};
    *why = strcmp(path, "-") == 0 ? read_bytes(STDIN_FILENO, &bytes) : read_path(path, &bytes);
    char *text = *why ? NULL : decode(bytes, why);
    free(bytes.data);
    return text;
}
