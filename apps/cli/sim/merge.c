// Reads back the `seeds` and `tally` of sim --json. A function that returns text returns why it failed, or NULL.
#include "json_read.h"
#include "number.h"
#include "sim/sim.h"
#include "text.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_RANGES = 10000, MOST_ROWS = 4000 };

static const char not_a_result[] = "this is not what 'bossfight sim --json' prints";

static bool read_whole(const json_value *object, const char *key, uint64_t most, uint64_t *value) {
    const json_value *member = json_member(object, key, JSON_LITERAL);
    return member && number_parse_whole(member->text, most, value);
}

static bool read_index(const json_value *object, int32_t *index) {
    const json_value *member = json_member(object, "index", JSON_LITERAL);
    bool negative = member && member->text[0] == '-';
    uint64_t size = 0;
    if (!member || !number_parse_whole(member->text + negative, INT32_MAX, &size))
        return false;
    *index = negative ? -(int32_t)size : (int32_t)size;
    return true;
}

static bool read_text(const json_value *object, const char *key, const char **text) {
    const json_value *member = json_member(object, key, JSON_STRING);
    *text = member ? member->text : "";
    return member != NULL;
}

// Such a figure has one row, with no name.
static bool is_of_whole_fights(bf_figure figure) {
    return figure >= BF_FIGURE_FIGHTS && figure <= BF_FIGURE_LOOPS;
}

static bool read_row(const json_value *object, bf_tally_row *row) {
    const char *figure = NULL;
    uint64_t value = 0;
    bool whole = read_text(object, "figure", &figure) && read_text(object, "name", &row->name) &&
                 read_text(object, "detail", &row->detail) && read_index(object, &row->index) &&
                 read_whole(object, "value", INT64_MAX, &value) && read_whole(object, "seed", UINT64_MAX, &row->seed);
    row->value = (int64_t)value;
    while (bf_figure_text(row->figure) && strcmp(bf_figure_text(row->figure), figure) != 0)
        row->figure++;
    return whole && !(is_of_whole_fights(row->figure) && (*row->name || *row->detail || row->index != 0));
}

// What the rows of one result come to.
typedef struct totals {
    uint64_t of[BF_FIGURE_LOOPS + 1];
    bool names_encounter;
} totals;

static bool add_up(const totals *t) {
    return t->of[BF_FIGURE_VICTORIES] + t->of[BF_FIGURE_TIMEOUTS] <= t->of[BF_FIGURE_FIGHTS] &&
           t->of[BF_FIGURE_INVULNERABLE_TICKS] <= t->of[BF_FIGURE_BOSS_TICKS];
}

static char *add_rows(sim_result *result, const json_value *rows, totals *sums) {
    for (size_t i = 0; i < rows->count; i++) {
        bf_tally_row row = {0};
        bf_error error = read_row(&rows->items[i], &row) ? bf_tally_add(result->tally, &row) : BF_ERROR_VALUE;
        if (error == BF_ERROR_MISMATCH)
            return heap_format("these fights differ from the earlier ones in their %s", row.name);
        if (error != BF_OK)
            return heap_format("%s", not_a_result);
        if (bf_tally_rows(result->tally, NULL, 0) > MOST_ROWS)
            return heap_format("a tally has %d rows at most", MOST_ROWS);
        if (is_of_whole_fights(row.figure))
            sums->of[row.figure] += (uint64_t)row.value;
        sums->names_encounter |= row.figure == BF_FIGURE_SETUP && strcmp(row.name, "encounter") == 0;
    }
    if (!sums->names_encounter)
        return heap_format("this result does not say which arena it was played on");
    return add_up(sums) ? NULL : heap_format("the figures here do not add up");
}

static char *add_seeds(sim_result *result, const json_value *seeds, uint64_t fights) {
    uint64_t counted = 0;
    for (size_t i = 0; i < seeds->count; i++) {
        seed_range range = {0};
        if (!read_whole(&seeds->items[i], "first", UINT64_MAX, &range.first) ||
            !read_whole(&seeds->items[i], "last", UINT64_MAX, &range.last) || range.last < range.first)
            return heap_format("%s", not_a_result);
        if (++result->merged_ranges > MOST_RANGES)
            return heap_format("at most %d ranges of seeds can be merged at once", MOST_RANGES);
        if (!sim_result_add_seeds(result, range))
            return heap_format("some of these seeds are counted already; give each run its own range with --seed");
        counted += range.last - range.first + 1;
    }
    return counted == fights && fights > 0 ? NULL : heap_format("the seeds here do not match the number of fights");
}

static char *add_result(sim_result *result, const json_value *object) {
    const json_value *rows = json_member(object, "tally", JSON_ARRAY);
    const json_value *seeds = json_member(object, "seeds", JSON_ARRAY);
    if (json_member(object, "points", JSON_ARRAY))
        return heap_format("this is a sweep; give the same --sweep to merge it");
    if (!rows || !seeds)
        return heap_format("%s", not_a_result);
    totals sums = {0};
    char *why = add_rows(result, rows, &sums);
    return why ? why : add_seeds(result, seeds, sums.of[BF_FIGURE_FIGHTS]);
}

static char *add_sweep(sim_result *results, char *const *values, size_t count, const json_value *object) {
    const json_value *points = json_member(object, "points", JSON_ARRAY);
    char *why = NULL;
    for (size_t i = 0; i < count && !why; i++) {
        const char *value = NULL;
        if (!points || points->count != count || !read_text(&points->items[i], "value", &value) ||
            strcmp(value, values[i]) != 0)
            return heap_format("this is not a sweep over the same values");
        why = add_result(&results[i], &points->items[i]);
    }
    return why;
}

static int32_t line_at(const char *text, const char *place) {
    int32_t line = 1;
    for (; text < place; text++)
        line += *text == '\n';
    return line;
}

char *sim_merge_text(sim_result *results, char *const *values, size_t count, const char *text, int32_t *line) {
    const char *next = text + strspn(text, " \t\r\n"), *start = NULL;
    char *why = NULL;
    do {
        json_value object;
        start = next;
        json_outcome outcome = json_read(&object, &next);
        if (outcome == JSON_TOO_LARGE)
            why = heap_format("a result has %d values at most", MOST_JSON_VALUES);
        else if (outcome == JSON_MALFORMED)
            why = heap_format("%s%s", not_a_result, *next ? "" : ", or it is cut short");
        else
            why = values ? add_sweep(results, values, count, &object) : add_result(results, &object);
        json_value_free(&object);
    } while (!why && *next);
    *line = line_at(text, start);
    return why;
}

bool sim_merge_file(sim_result *results, char *const *values, size_t count, const char *path) {
    bf_diagnostic unreadable;
    int32_t line = 0;
    char *text = text_read_file(path, &unreadable);
    char *why = text ? sim_merge_text(results, values, count, text, &line)
                     : heap_format("cannot read these results: %s", unreadable.message);
    bool merged = !why;
    if (why) {
        bf_diagnostic problem = {.line = line,
                                 .column = text != NULL,
                                 .file = strcmp(path, "-") == 0 ? "<stdin>" : path,
                                 .message = why,
                                 .source_line = ""};
        text_print_diagnostic(stderr, &problem);
    }
    free(why);
    free(text);
    return merged;
}
