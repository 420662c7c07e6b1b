#include "phrase.h"

#include "number.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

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
    return phrase_format("%d tick%s", ticks, plural(ticks));
}
