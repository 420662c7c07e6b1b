// Numbers to and from text, the same in every locale.
#ifndef TOOLS_NUMBER_H
#define TOOLS_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

// Digits only, from 0 to `most`.
bool number_parse_whole(const char *text, uint64_t most, uint64_t *value);

// A finite decimal such as -12, .5 or 2.5e3.
bool number_parse(const char *text, double *value);

// The same, or a time such as 0.75s, 250ms or 45f, which gives the nearest whole number of ticks.
bool number_parse_ticks(const char *text, int32_t tick_rate, double *ticks);

// A new sentence that says why number_parse refused the text, and what to write instead.
char *number_error_text(const char *text);

// "s", or "" for 1.
const char *plural(int64_t count);

typedef struct number_text {
    char text[48];
} number_text;

// The shortest decimal that the fight would round to this value: 0.1 rather than 0.100006, and 3 rather than 3.0.
number_text number_format(double value);
number_text number_format_float(float value);

#endif
