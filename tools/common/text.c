#include "text.h"

#include "heap.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_FILE = 64 << 20, LONGEST_UTF8 = 4, ESCAPE_WIDTH = 4 };

static bool is_surrogate(uint32_t character) {
    return character >= 0xD800 && character <= 0xDFFF;
}

uint32_t text_next(const char **text) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8)
        return REPLACEMENT_CHARACTER;

    int following = 1 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t character = bytes[0] & (0x3FU >> following);
    for (int i = 1; i <= following; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return REPLACEMENT_CHARACTER;
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    if (character < least[following] || character > 0x10FFFF || is_surrogate(character))
        return REPLACEMENT_CHARACTER;
    *text += following;
    return character;
}

static size_t encode_utf8(uint32_t character, char *out) {
    static const uint32_t lead[] = {0, 0xC0, 0xE0, 0xF0};
    int following = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    for (int i = following; i > 0; i--, character >>= 6)
        out[i] = (char)(0x80 | (character & 0x3F));
    out[0] = (char)(lead[following] | character);
    return (size_t)following + 1;
}

typedef struct file_bytes {
    unsigned char *data;
    size_t size;
} file_bytes;

static const char *read_bytes(FILE *file, file_bytes *bytes) {
    for (int byte = getc(file); byte != EOF; byte = getc(file)) {
        if (bytes->size == LARGEST_FILE)
            return "it is larger than 64 MB";
        bytes->data = heap_grow(bytes->data, bytes->size, 1);
        bytes->data[bytes->size++] = (unsigned char)byte;
    }
    return ferror(file) ? strerror(errno) : NULL;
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
        length += encode_utf8(is_surrogate(character) ? REPLACEMENT_CHARACTER : character, text + length);
    }
    return length;
}

static char *decode(file_bytes bytes, const char **why) {
    bool utf16 = starts_with(bytes, "\xFF\xFE") || starts_with(bytes, "\xFE\xFF");
    char *text = heap_array(bytes.size * 2 + 1, 1);
    size_t length = bytes.size;
    if (utf16)
        length = decode_utf16(bytes, text);
    else if (bytes.size > 0)
        memcpy(text, bytes.data, bytes.size);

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
    bool piped = strcmp(path, "-") == 0;
    FILE *file = piped ? stdin : fopen(path, "rb");
    if (!file) {
        *why = strerror(errno);
        return NULL;
    }
    file_bytes bytes = {0};
    *why = read_bytes(file, &bytes);
    if (!piped)
        fclose(file);

    char *text = *why ? NULL : decode(bytes, why);
    free(bytes.data);
    return text;
}

bool text_is_control(uint32_t character) {
    return character < 0x20 || (character >= 0x7F && character < 0xA0);
}

void text_put(FILE *out, uint32_t character) {
    char bytes[LONGEST_UTF8];
    size_t count = encode_utf8(character, bytes);
    for (size_t i = 0; i < count; i++)
        putc(bytes[i], out);
}

static void print_keeping(FILE *out, const char *text, const char *kept_controls) {
    while (*text) {
        uint32_t character = text_next(&text);
        if (text_is_control(character) && !strchr(kept_controls, (int)character))
            fprintf(out, "\\x%02x", (unsigned)character);
        else
            text_put(out, character);
    }
}

void text_print(FILE *out, const char *text) {
    print_keeping(out, text, "");
}

// wcwidth would follow the locale. These are the large blocks: accents, East Asian scripts and emoji.
static int character_width(uint32_t character) {
    static const struct {
        uint32_t first, last;
        int width;
    } blocks[] = {
        {0x0300, 0x036F, 0}, {0x1100, 0x115F, 2}, {0x2E80, 0xA4CF, 2},   {0xAC00, 0xD7A3, 2},
        {0xF900, 0xFAFF, 2}, {0xFF00, 0xFF60, 2}, {0x1F300, 0x1FAFF, 2}, {0x20000, 0x3FFFD, 2},
    };
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        if (character >= blocks[i].first && character <= blocks[i].last)
            return blocks[i].width;
    return text_is_control(character) ? ESCAPE_WIDTH : 1;
}

int text_width(const char *text) {
    int width = 0;
    while (*text)
        width += character_width(text_next(&text));
    return width;
}

void text_print_diagnostic(FILE *out, const bf_diagnostic *diagnostic) {
    int32_t length = bf_diagnostic_format(diagnostic, NULL, 0);
    if (length < 0)
        return;
    char *text = heap_array((size_t)length + 1, 1);
    bf_diagnostic_format(diagnostic, text, length + 1);
    print_keeping(out, text, "\n\t");
    free(text);
}
