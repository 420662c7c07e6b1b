#include "source/encoding.h"

#include "source/yaml_reader.h"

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
        step = (uint8_t)text[offset] < 0x80 ? 1 : character_size((const uint8_t *)text + offset, size - offset);
    return offset;
}

static bf_diagnostic problem_after(const char *text, const char *message) {
    bf_diagnostic d = {
        .problem = BF_PROBLEM_SYNTAX, .line = 1, .column = 1, .file = "", .message = message, .source_line = ""};
    for (; *text; text++) {
        d.line += *text == '\n' || (*text == '\r' && text[1] != '\n');
        d.column = *text == '\n' || *text == '\r' ? 1 : d.column + !continues_character(*text);
    }
    return d;
}

int32_t bf_text_decode(const void *bytes, size_t size, char *text, int32_t capacity, bf_diagnostic *problem) {
    if ((!bytes && size > 0) || !buffer_is_valid(text, capacity))
        return BF_ERROR_NULL;
    if (size > INT32_MAX / 2)
        return BF_ERROR_VALUE;
    writer out = bfi_writer(text, (size_t)capacity);
    const char *start = bytes ? bytes : "", *zero = memchr(start, 0, size), *trouble = NULL;
    size_t mark = size >= 3 && memcmp(start, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    if (size >= 2 && (memcmp(start, "\xff\xfe", 2) == 0 || memcmp(start, "\xfe\xff", 2) == 0)) {
        if (!bfi_convert_utf16(&out, bytes, size, &trouble))
            return BF_ERROR_MEMORY;
    } else {
        bfi_write_bytes(&out, start + mark, (zero ? (size_t)(zero - start) : size) - mark);
        trouble = zero ? ZERO_BYTE_MESSAGE : NULL;
    }
    if (trouble && problem)
        *problem = problem_after(capacity > 0 ? text : "", trouble);
    return trouble ? BF_ERROR_DAMAGED : (int32_t)out.length;
}

bool bfi_decode_text(workshop *w, source_file *file, const uint8_t *bytes, size_t size) {
    w->text_read += size;
    if (w->text_read > MOST_TEXT) {
        bfi_error(&w->report, BF_PROBLEM_LIMIT, (location){file, 0, 0}, "%s larger than 2 MB",
                  size > MOST_TEXT ? "the file is" : "with this file, the encounter's are together");
        w->report.ended = true;
    }
    size_t capacity = size * 3 / 2 + 1;
    char *text = NEW(&w->scratch, char, capacity);
    bf_diagnostic problem = {0};
    if (text && bf_text_decode(bytes, size, text, (int32_t)capacity, &problem) == BF_ERROR_MEMORY)
        text = bfi_region_fail(&w->scratch);
    if (!text)
        return false;
    size_t valid = bfi_valid_utf8(text, strlen(text));
    unsigned byte = (unsigned char)text[valid];
    text[valid] = '\0';
    bfi_set_text(w, file, text);
    if (has_ended(w))
        return false;
    if (byte != 0)
        bfi_error(&w->report, BF_PROBLEM_SYNTAX, bfi_location_of(file, valid),
                  "byte 0x%02X is not UTF-8; the file may be in Windows-1252 or Latin-1, so save it as UTF-8", byte);
    else if (problem.message)
        bfi_error(&w->report, BF_PROBLEM_SYNTAX, (location){file, problem.line, problem.column}, "%s", problem.message);
    return byte == 0 && !problem.message;
}
