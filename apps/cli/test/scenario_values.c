// Reads single values of a scenario, and reports problems at them.
#include "file_tree.h"
#include "number.h"
#include "scenario.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_COUNT = 1 << 30 };

static char *path_of(spot at) {
    return at.key ? heap_format("%s.%s", at.path, at.key) : heap_format("%s", at.path);
}

const char *spot_text(const scenario *s, spot at) {
    char *path = path_of(at);
    const char *text = bf_encounter_lookup(s->file->tree, path);
    free(path);
    return text;
}

bool spot_is_given(const scenario *s, spot at) {
    char *path = path_of(at);
    bool is_given = tree_has(s->file->tree, path);
    free(path);
    return is_given;
}

name_list spot_items(const scenario *s, spot at) {
    char *path = path_of(at);
    name_list items = tree_items(s->file->tree, path);
    free(path);
    return items;
}

bf_location spot_place(const scenario *s, spot at) {
    char *path = path_of(at);
    bf_location place;
    if (bf_encounter_locate(s->file->tree, path, &place) != BF_OK)
        bf_encounter_locate(s->file->tree, at.path, &place);
    free(path);
    return place;
}

PRINTF_LIKE(4, 0)
static test_problem *report(scenario *s, spot at, test_status status, const char *format, va_list arguments) {
    bf_location place = spot_place(s, at);
    char *message = heap_format_list(format, arguments);
    bf_diagnostic what = {.file = place.file, .line = place.line, .column = place.column, .message = message};
    what.source_line = source_line(&s->file->lines, s->file->tree, place.file, place.line);
    test_problem *problem = result_add(s->result, status, &what);
    free(message);
    return problem;
}

test_problem *scenario_report(scenario *s, spot at, test_status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    test_problem *problem = report(s, at, status, format, arguments);
    va_end(arguments);
    return problem;
}

bool scenario_refuse(scenario *s, spot at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(s, at, TEST_WRONG, format, arguments);
    va_end(arguments);
    return false;
}

static bool refuse_number(scenario *s, spot at, number_kind kind, const char *text) {
    if (kind == A_TICK)
        return scenario_refuse(s, at, "'%s' is not a tick; write a whole number such as 45, or a time such as 0.75s",
                               text);
    if (kind == A_COUNT)
        return scenario_refuse(s, at, "'%s' is not a whole number from 0 to %d", text, LARGEST_COUNT);
    char *message = number_error_text(text);
    scenario_refuse(s, at, "%s", message);
    free(message);
    return false;
}

static bool parse_number(scenario *s, spot at, number_kind kind, const char *start, size_t length, double *value) {
    for (; length > 0 && *start == ' '; length--)
        start++;
    while (length > 0 && strchr(" \n", start[length - 1]))
        length--;
    char *written = heap_format("%.*s", (int)length, start);
    double number = 0;
    bool is_valid =
        kind == A_TICK ? number_parse_ticks(written, s->tick_rate, &number) : number_parse(written, &number);
    if (kind != ANY_NUMBER)
        is_valid = is_valid && number >= 0 && number <= LARGEST_COUNT && number == floor(number);
    if (is_valid)
        *value = number;
    else
        refuse_number(s, at, kind, written);
    free(written);
    return is_valid;
}

bool read_number(scenario *s, spot at, number_kind kind, double *value) {
    const char *text = spot_text(s, at);
    if (!text)
        return !spot_is_given(s, at) || scenario_refuse(s, at, "expected one number here");
    return parse_number(s, at, kind, text, strlen(text), value);
}

bool read_span(scenario *s, spot at, number_kind kind, span *value) {
    const char *text = spot_text(s, at);
    if (!text)
        return !spot_is_given(s, at) || scenario_refuse(s, at, "expected one number, or a range such as 3..5");
    const char *dots = strstr(text, "..");
    if (!dots || strcmp(text, "..") == 0) {
        bool is_valid = read_number(s, at, kind, &value->least);
        value->most = value->least;
        return is_valid;
    }
    *value = (span){kind == ANY_NUMBER ? -HUGE_VAL : 0, HUGE_VAL};
    if ((dots > text && !parse_number(s, at, kind, text, (size_t)(dots - text), &value->least)) ||
        (dots[2] && !parse_number(s, at, kind, dots + 2, strlen(dots + 2), &value->most)))
        return false;
    return value->least <= value->most || scenario_refuse(s, at, "the range '%s' runs backward", text);
}
