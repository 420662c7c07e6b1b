#include "number.h"

#include "heap.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_EXPONENT = 9999, MOST_DECIMALS = 5 };

static const char digits[] = "0123456789";
static const char typeset_minus[] = "\xE2\x88\x92";
static const double half_a_fixed_point_step = 0.5 / 65536;

bool number_parse_whole(const char *text, uint64_t most, uint64_t *value) {
    if (!*text || text[strspn(text, digits)])
        return false;
    uint64_t total = 0;
    for (; *text; text++) {
        uint64_t digit = (uint64_t)(*text - '0');
        if (digit > most || total > (most - digit) / 10)
            return false;
        total = total * 10 + digit;
    }
    *value = total;
    return true;
}

static int take_sign(const char **text) {
    if (strncmp(*text, typeset_minus, strlen(typeset_minus)) == 0) {
        *text += strlen(typeset_minus);
        return -1;
    }
    int sign = **text == '-' ? -1 : 1;
    *text += **text == '-' || **text == '+';
    return sign;
}

static bool parse_exponent(const char *text, long *exponent) {
    *exponent = 0;
    if (*text != 'e' && *text != 'E')
        return !*text;
    text++;
    long sign = take_sign(&text);
    uint64_t size = 0;
    bool parsed = number_parse_whole(text, LARGEST_EXPONENT, &size);
    *exponent = sign * (long)size;
    return parsed;
}

bool number_parse(const char *text, double *value) {
    int sign = take_sign(&text);
    int whole_length = (int)strspn(text, digits);
    const char *fraction = text + whole_length + (text[whole_length] == '.');
    int fraction_length = (int)strspn(fraction, digits);
    long exponent = 0;
    if (whole_length + fraction_length == 0 || !parse_exponent(fraction + fraction_length, &exponent))
        return false;

    // The point is the one thing that strtod takes from the locale, so it moves into the exponent.
    char *plain =
        heap_format("%.*s%.*se%ld", whole_length, text, fraction_length, fraction, exponent - fraction_length);
    *value = sign * strtod(plain, NULL);
    free(plain);
    return *value <= DBL_MAX && *value >= -DBL_MAX;
}

bool number_parse_ticks(const char *text, int32_t tick_rate, double *ticks) {
    static const struct {
        const char *name;
        double in_a_second;
    } units[] = {{"ms", 1000}, {"s", 1}, {"f", 60}};
    size_t length = strlen(text);
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        size_t end = length - strlen(units[i].name);
        if (length <= strlen(units[i].name) || strcmp(text + end, units[i].name) != 0)
            continue;
        char *figure = heap_format("%.*s", (int)(end - (text[end - 1] == ' ')), text);
        bool is_valid = number_parse(figure, ticks);
        free(figure);
        *ticks = is_valid ? round(*ticks * tick_rate / units[i].in_a_second) : 0;
        return is_valid;
    }
    return number_parse(text, ticks);
}

char *number_error_text(const char *text) {
    const char *comma = strchr(text, ',');
    if (!comma)
        return heap_format("'%s' is not a number; write one like 8, -2.5 or 1e3", text);
    if (!comma[1])
        return heap_format("'%s' ends in a comma; spaces alone separate numbers", text);

    char *pointed = heap_format("%.*s.%s", (int)(comma - text), text, comma + 1);
    double value = 0;
    bool could_be_thousands = strspn(comma + 1, digits) == 3;
    char *message = number_parse(pointed, &value) && !could_be_thousands
                        ? heap_format("'%s' has a decimal comma; write %s", text, pointed)
                        : heap_format("'%s' has a comma; write a point for a decimal comma, and no separator "
                                      "between thousands",
                                      text);
    free(pointed);
    return message;
}

static number_text format_within(double value, double tolerance) {
    double whole = floor(fabs(value));
    double fraction = fabs(value) - whole;
    int decimals = 0;
    double scale = 1;
    for (; decimals < MOST_DECIMALS && fabs(round(fraction * scale) / scale - fraction) > tolerance; decimals++)
        scale *= 10;
    double scaled = round(fraction * scale);
    if (scaled >= scale) {
        whole += 1;
        scaled = 0;
    }

    number_text number;
    const char *sign = value < 0 && whole + scaled > 0 ? "-" : "";
    if (scaled > 0)
        snprintf(number.text, sizeof number.text, "%s%.0f.%0*d", sign, whole, decimals, (int)scaled);
    else
        snprintf(number.text, sizeof number.text, "%s%.0f", sign, whole);
    return number;
}

number_text number_format(double value) {
    return format_within(value, half_a_fixed_point_step);
}

number_text number_format_float(float value) {
    return format_within(value, fmax(half_a_fixed_point_step, fabs((double)value) * FLT_EPSILON / 2));
}

const char *plural(int64_t count) {
    return count == 1 ? "" : "s";
}
