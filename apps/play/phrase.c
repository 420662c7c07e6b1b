#include "phrase.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

enum { REPLACEMENT_CHARACTER = 0xfffd };

struct phrase phrase_format(const char *format, ...) {
    struct phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(phrase.text, sizeof phrase.text, format, arguments) < 0)
        phrase.text[0] = '\0';
    va_end(arguments);
    return phrase;
}

struct phrase phrase_words(const char *id) {
    struct phrase phrase = phrase_format("%s", id);
    for (char *letter = phrase.text; *letter; letter++)
        if (*letter == '_')
            *letter = ' ';
    return phrase;
}

struct phrase phrase_capitals(const char *id) {
    struct phrase phrase = phrase_words(id);
    for (char *letter = phrase.text; *letter; letter++)
        if (*letter >= 'a' && *letter <= 'z')
            *letter = (char)(*letter - 'a' + 'A');
    return phrase;
}

struct phrase phrase_amount(double amount) {
    double size = fabs(amount);
    if (size >= 999.5e6)
        return phrase_format("%.2fG", amount / 1e9);
    if (size >= 999.5e3)
        return phrase_format("%.3gM", amount / 1e6);
    if (size >= 1e4)
        return phrase_format("%.3gk", amount / 1e3);
    return size >= 10 ? phrase_format("%.0f", amount) : phrase_format("%.2g", amount);
}

struct phrase phrase_ticks(int ticks) {
    return phrase_format("%d tick%s", ticks, ticks == 1 ? "" : "s");
}

uint32_t utf8_next(const char **text) {
    uint32_t lead = (unsigned char)**text;
    if (lead == 0)
        return 0;
    ++*text;
    if (lead < 0x80)
        return lead;
    if (lead < 0xc2 || lead > 0xf4)
        return REPLACEMENT_CHARACTER;

    int following = 1 + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t character = lead & (0x3fU >> following);
    for (; following > 0; following--, ++*text) {
        uint32_t byte = (unsigned char)**text;
        if ((byte & 0xc0) != 0x80)
            return REPLACEMENT_CHARACTER;
        character = character << 6 | (byte & 0x3f);
    }
    return character < 0x80 ? REPLACEMENT_CHARACTER : character;
}
