#include "source/encoding.h"

#include <bossfight/text.h>

location bfi_location_of(const source_file *file, size_t offset) {
    location at = {file, 1, 1};
    while (at.line < file->line_count && (size_t)file->line_starts[at.line] <= offset)
        at.line++;
    for (size_t i = file->line_count > 0 ? (size_t)file->line_starts[at.line - 1] : 0; i < offset && file->text[i]; i++)
        at = file->text[i] == '\n' ? (location){file, at.line + 1, 1}
                                   : (location){file, at.line, at.column + !continues_character(file->text[i])};
    return at;
}

// 0 if the bytes do not start a well-formed character.
static size_t character_size(const uint8_t *bytes, size_t left) {
    static const uint32_t least[] = {0, 1, 0x80, 0x800, 0x10000};
    size_t size = bytes[0] < 0x80 ? 1 : bytes[0] < 0xc0 ? 0 : bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    if (size == 0 || size > left || bytes[0] > 0xf4)
        return 0;
    uint32_t code = size == 1 ? bytes[0] : bytes[0] & (0x7fU >> size);
    for (size_t i = 1; i < size; i++) {
        if (!continues_character((char)bytes[i]))
            return 0;
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    return code >= least[size] && code <= 0x10ffff && (code < 0xd800 || code > 0xdfff) ? size : 0;
}

size_t bfi_valid_utf8(const char *text, size_t size) {
    size_t offset = 0;
    for (size_t step = 1; offset < size && step > 0; offset += step)
        step = character_size((const uint8_t *)text + offset, size - offset);
    return offset;
}

static void write_character(writer *out, uint32_t code) {
    static const uint32_t lead[] = {0, 0, 0xc0, 0xe0, 0xf0};
    char bytes[4];
    size_t size = 1U + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    for (size_t i = size - 1; i > 0; i--, code >>= 6)
        bytes[i] = (char)(0x80 | (code & 0x3f));
    bytes[0] = (char)(lead[size] | code);
    bfi_write_bytes(out, bytes, size);
}

// Moves `at` past one character. Half a character reads as a surrogate.
static uint32_t read_utf16(const uint8_t *bytes, size_t size, size_t *at) {
    size_t low = bytes[0] == 0xfe, high = 1 - low;
    const uint8_t *next = bytes + *at;
    size_t left = size - *at;
    uint32_t code = left < 2 ? 0xd800 : (uint32_t)next[high] << 8 | next[low];
    bool paired = code >> 10 == 0x36 && left >= 4 && next[2 + high] >> 2 == 0x37;
    *at += paired ? 4 : 2;
    return paired ? 0x10000 + ((code & 0x3ff) << 10 | (next[2 + high] & 3U) << 8 | next[2 + low]) : code;
}

static void move_past(bf_diagnostic *place, uint32_t code, uint32_t last, bool starts_character) {
    place->line += code == '\r' || (code == '\n' && last != '\r');
    place->column = code == '\r' || code == '\n' ? 1 : place->column + starts_character;
}

// libyaml converts UTF-16 too, but never hands out the text, which diagnostics quote and input scripts need.
int32_t bf_text_decode(const void *bytes, size_t size, char *text, int32_t capacity, bf_diagnostic *problem) {
    if ((!bytes && size > 0) || !buffer_is_valid(text, capacity))
        return BF_ERROR_NULL;
    if (size > INT32_MAX / 2)
        return BF_ERROR_VALUE;
    bool utf16 = size >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || memcmp(bytes, "\xfe\xff", 2) == 0);
    size_t at = size >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 2U * utf16;
    writer out = bfi_writer(text, (size_t)capacity);
    bf_diagnostic here = {.problem = BF_PROBLEM_SYNTAX, .line = 1, .column = 1, .file = "", .source_line = ""};
    for (uint32_t code = 0, last = 0; at < size; last = code) {
        code = utf16 ? read_utf16(bytes, size, &at) : ((const uint8_t *)bytes)[at++];
        if (code == 0 || code >> 11 == 0x1b) {
            here.message = code == 0 ? "a zero byte: this is not a text file, or it is UTF-32, or UTF-16 without a "
                                       "byte-order mark; save it as UTF-8"
                                     : "the UTF-16 stops in the middle of a character; was the file cut short?";
            if (problem)
                *problem = here;
            return BF_ERROR_DAMAGED;
        }
        if (utf16)
            write_character(&out, code);
        else
            bfi_write_bytes(&out, (const char *)bytes + at - 1, 1);
        move_past(&here, code, last, utf16 || !continues_character((char)code));
    }
    return (int32_t)out.length;
}

bool bfi_decode_text(workshop *w, source_file *file, const uint8_t *bytes, size_t size) {
    w->text_read += size;
    if (w->text_read > MOST_TEXT) {
        bfi_error(&w->report, BF_PROBLEM_LIMIT, (location){file, 0, 0}, "%s larger than 2 MB",
                  size > MOST_TEXT ? "the file is" : "with this file, the encounter's are together");
        bfi_report_end(&w->report);
    }
    size_t capacity = size * 3 / 2 + 1;
    char *text = NEW(&w->scratch, char, capacity);
    bf_diagnostic problem = {0};
    bf_text_decode(bytes, size, text, (int32_t)capacity, &problem);
    size_t valid = bfi_valid_utf8(text, strlen(text));
    unsigned byte = (unsigned char)text[valid];
    text[valid] = '\0';
    bfi_set_text(w, file, text);
    if (byte != 0)
        bfi_error(&w->report, BF_PROBLEM_SYNTAX, bfi_location_of(file, valid),
                  "byte 0x%02X is not UTF-8; the file may be in Windows-1252 or Latin-1, so save it as UTF-8", byte);
    else if (problem.message)
        bfi_error(&w->report, BF_PROBLEM_SYNTAX, (location){file, problem.line, problem.column}, "%s", problem.message);
    return byte == 0 && !problem.message;
}
