#include "text.h"

#include "heap.h"
#include "system.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_UTF8 = 4, WIDEST_QUOTE = 160 };

static bool is_surrogate(uint32_t character) {
    return character >= 0xD800 && character <= 0xDFFF;
}

static int lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool text_same_letters(const char *first, const char *second) {
    while (*first && lower_case(*first) == lower_case(*second))
        first++, second++;
    return *first == *second;
}

bool text_parse_flag(const char *text, bool *flag) {
    *flag = text_same_letters(text, "true") || text_same_letters(text, "yes") || text_same_letters(text, "on");
    return *flag || text_same_letters(text, "false") || text_same_letters(text, "no") || text_same_letters(text, "off");
}

uint32_t text_next(const char **text) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)*text;
    *text += bytes[0] != 0;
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

size_t text_encode(uint32_t character, char *out) {
    static const uint32_t lead[] = {0, 0xC0, 0xE0, 0xF0};
    character = is_surrogate(character) ? REPLACEMENT_CHARACTER : character;
    int following = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    for (int i = following; i > 0; i--, character >>= 6)
        out[i] = (char)(0x80 | (character & 0x3F));
    out[0] = (char)(lead[following] | character);
    return (size_t)following + 1;
}

bool text_is_control(uint32_t character) {
    bool breaks_or_reorders =
        (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
    return character < 0x20 || (character >= 0x7F && character < 0xA0) || breaks_or_reorders;
}

void text_put(FILE *out, uint32_t character) {
    char bytes[LONGEST_UTF8];
    size_t count = text_encode(character, bytes);
    for (size_t i = 0; i < count; i++)
        putc(bytes[i], out);
}

static void print_character(FILE *out, uint32_t character) {
    if (text_is_control(character))
        fprintf(out, character <= 0xFF ? "\\x%02x" : "\\u%04x", (unsigned)character);
    else
        text_put(out, character);
}

void text_print(FILE *out, const char *text) {
    while (*text)
        print_character(out, text_next(&text));
}

static bool needs_quotes(const char *path) {
    for (; *path; path++)
        if ((unsigned char)*path < 0x80 && !isalnum((unsigned char)*path) && !strchr("._-+:" PATH_SEPARATORS, *path))
            return true;
    return false;
}

void text_print_argument(FILE *out, const char *path) {
    const char *quote = needs_quotes(path) ? SHELL_QUOTE : "";
    fputs(quote, out);
    while (*path) {
        uint32_t character = text_next(&path);
        if (character == (uint32_t)*quote)
            fprintf(out, "%s\\%s%s", quote, quote, quote);
        else
            print_character(out, character);
    }
    fputs(quote, out);
}

// wcwidth would follow the locale. These are the large blocks: marks that combine, East Asian scripts and emoji.
static int character_width(uint32_t character) {
    static const struct {
        uint32_t first, last;
        int width;
    } blocks[] = {
        {0x0300, 0x036F, 0}, {0x1100, 0x115F, 2}, {0x1AB0, 0x1AFF, 0},   {0x1DC0, 0x1DFF, 0},
        {0x200B, 0x200F, 0}, {0x20D0, 0x20FF, 0}, {0x3099, 0x309A, 0},   {0x2E80, 0xA4CF, 2},
        {0xAC00, 0xD7A3, 2}, {0xF900, 0xFAFF, 2}, {0xFE00, 0xFE0F, 0},   {0xFE20, 0xFE2F, 0},
        {0xFEFF, 0xFEFF, 0}, {0xFF00, 0xFF60, 2}, {0x1F300, 0x1FAFF, 2}, {0x20000, 0x3FFFD, 2},
    };
    if (text_is_control(character))
        return (int)strlen(character <= 0xFF ? "\\x00" : "\\u0000");
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        if (character >= blocks[i].first && character <= blocks[i].last)
            return blocks[i].width;
    return 1;
}

int text_width(const char *text) {
    int width = 0;
    while (*text)
        width += character_width(text_next(&text));
    return width;
}

// Of a long line, only the part around the column.
static void print_quote(FILE *out, const char *line, int32_t column) {
    int32_t first = column > WIDEST_QUOTE ? column - WIDEST_QUOTE / 2 : 1;
    int indent = fprintf(out, "    %s", first > 1 ? "..." : "");
    for (int32_t at = 1; *line && at < first + WIDEST_QUOTE; at++) {
        uint32_t character = text_next(&line);
        character = character == '\t' ? ' ' : character;
        if (at < first)
            continue;
        print_character(out, character);
        indent += at < column ? character_width(character) : 0;
    }
    fprintf(out, "%s\n%*s^\n", *line ? "..." : "", indent, "");
}

void text_print_diagnostic(FILE *out, const bf_diagnostic *diagnostic) {
    text_print(out, diagnostic->file);
    if (diagnostic->line > 0)
        fprintf(out, ":%d:%d", (int)diagnostic->line, (int)diagnostic->column);
    fprintf(out, "%s%s: ", *diagnostic->file ? ": " : "",
            diagnostic->severity == BF_SEVERITY_ERROR ? "error" : "warning");
    text_print(out, diagnostic->message);
    putc('\n', out);
    if (*diagnostic->source_line)
        print_quote(out, diagnostic->source_line, diagnostic->column);
}
