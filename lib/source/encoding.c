#include "source/encoding.h"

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

static size_t put_character(char *text, uint32_t code) {
    static const uint32_t lead[] = {0, 0, 0xc0, 0xe0, 0xf0};
    size_t size = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    for (size_t i = size - 1; i > 0; i--, code >>= 6)
        text[i] = (char)(0x80 | (code & 0x3f));
    text[0] = (char)(lead[size] | code);
    return size;
}

static uint32_t unit_at(const uint8_t *bytes, bool big_endian) {
    return big_endian ? (uint32_t)bytes[0] << 8 | bytes[1] : (uint32_t)bytes[1] << 8 | bytes[0];
}

static size_t from_utf16(char *text, const uint8_t *bytes, size_t size, bool big_endian) {
    size_t length = 0;
    for (size_t i = 0; i + 1 < size; i += 2) {
        uint32_t code = unit_at(bytes + i, big_endian);
        if (code >> 10 == 0x36 && i + 3 < size && unit_at(bytes + i + 2, big_endian) >> 10 == 0x37) {
            i += 2;
            code = 0x10000 + ((code & 0x3ff) << 10 | (unit_at(bytes + i, big_endian) & 0x3ff));
        }
        length += put_character(text + length, code);
    }
    return length;
}

bool bfi_decode_text(workshop *w, source_file *file, const uint8_t *bytes, size_t size) {
    w->text_read += size;
    if (w->text_read > MOST_TEXT) {
        bfi_error(&w->report, BF_PROBLEM_LIMIT, (location){file, 0, 0}, "%s larger than 2 MB",
                  size > MOST_TEXT ? "the file is" : "with this file, the encounter's are together");
        bfi_report_end(&w->report);
    }
    if (size >= 4 && (memcmp(bytes, "\xff\xfe\0\0", 4) == 0 || memcmp(bytes, "\0\0\xfe\xff", 4) == 0)) {
        bfi_error(&w->report, BF_PROBLEM_SYNTAX, (location){file, 1, 1}, "the file is in UTF-32; save it as UTF-8");
        return false;
    }
    bool big_endian = size >= 2 && (unit_at(bytes, true) == 0xfeff || (bytes[0] == 0 && bytes[1] != 0));
    bool little_endian = size >= 2 && (unit_at(bytes, false) == 0xfeff || (bytes[0] != 0 && bytes[1] == 0));
    bool ends_in_half = (big_endian || little_endian) && size % 2 != 0;
    char *text = NULL;
    if (big_endian || little_endian) {
        text = NEW(&w->scratch, char, size * 2 + 1);
        size = from_utf16(text, bytes, size, big_endian);
    } else {
        text = bfi_region_text(&w->scratch, (const char *)bytes, size);
    }
    size_t mark = strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    size_t valid = bfi_valid_utf8(text + mark, size - mark), length = strlen(text + mark);
    valid = valid < length ? valid : length;
    unsigned byte = (unsigned char)text[mark + valid];
    text[mark + valid] = '\0';
    bfi_set_text(w, file, text + mark);
    if (valid == size - mark && ends_in_half)
        bfi_error(&w->report, BF_PROBLEM_SYNTAX, bfi_location_of(file, valid),
                  "the file is in UTF-16 and ends in half a character; was it cut short?");
    if (valid == size - mark)
        return !ends_in_half;
    bfi_error(&w->report, BF_PROBLEM_SYNTAX, bfi_location_of(file, valid),
              byte == 0 ? "byte 0x%02X: this is not a text file"
              : big_endian || little_endian
                  ? "byte 0x%02X: this UTF-16 character is only half there"
                  : "byte 0x%02X is not UTF-8; the file may be in Windows-1252 or Latin-1, so save it as UTF-8",
              byte);
    return false;
}
