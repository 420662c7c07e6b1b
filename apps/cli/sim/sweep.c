#include "number.h"
#include "sim/sim.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_STEPS = 10, MOST_VALUES = 1000 };

static const double largest = 1e9;
static const double finest_step = 1e-4; // a little above what the fight can tell apart

typedef struct quantity {
    double number;
    const char *unit; // such as "s" or "%", or ""
} quantity;

static bool read_quantity(quantity *read, const char *text) {
    int digits = (int)strspn(text, "+-.0123456789");
    char *number = heap_format("%.*s", digits, text);
    read->unit = text + digits;
    bool valid = number_parse(number, &read->number) && fabs(read->number) <= largest;
    free(number);
    return valid && strspn(read->unit, "%abcdefghijklmnopqrstuvwxyz") == strlen(read->unit);
}

// Ends `text` at the separator, and returns what followed it, or NULL.
static char *split(char *text, const char *separator) {
    char *found = text ? strstr(text, separator) : NULL;
    if (!found)
        return NULL;
    *found = '\0';
    return found + strlen(separator);
}

// Plain whole numbers may be ticks or counts, which have no fractions.
static double default_step(quantity from, quantity to) {
    double step = fabs(to.number - from.number) / DEFAULT_STEPS;
    bool whole = !*from.unit && from.number == floor(from.number) && to.number == floor(to.number);
    return whole ? fmax(ceil(step), 1) : fmax(step, finest_step);
}

static void add_value(name_list *values, double number, const char *unit) {
    number_text text = number_format(number);
    name_list_add(values, heap_format("%s%s", text.text, unit));
}

// The last value is B, even where the step before it is a shorter one.
static bool list_values(name_list *values, quantity from, quantity to, double step) {
    double steps = ceil(fabs(to.number - from.number) / step - 1e-6);
    if (steps >= MOST_VALUES)
        return command_refuse("--sweep would try more than %d values; take a larger step", MOST_VALUES);
    for (int i = 0; i < (int)steps; i++)
        add_value(values, from.number + i * copysign(step, to.number - from.number), from.unit);
    add_value(values, to.number, to.unit);
    return true;
}

bool sweep_read(char **path, name_list *values, const char *text) {
    *path = heap_format("%s", text);
    char *first = split(*path, "=");
    char *last = split(first, "..");
    char *stride = split(last, ":");
    quantity from;
    quantity to;
    quantity step = {.unit = ""};
    if (!last || !read_quantity(&from, first) || !read_quantity(&to, last) || (stride && !read_quantity(&step, stride)))
        return command_refuse(
            "--sweep takes PATH=A..B or PATH=A..B:STEP, as in attacks.slam.startup=20..40:5, not '%s'", text);
    if (strcmp(from.unit, to.unit) != 0 || (stride && strcmp(step.unit, from.unit) != 0))
        return command_refuse("--sweep %s: the numbers must all have one unit", text);
    if (stride && step.number < finest_step)
        return command_refuse("--sweep %s: the step must be above 0, even from a larger number to a smaller", text);
    return list_values(values, from, to, stride ? step.number : default_step(from, to));
}
