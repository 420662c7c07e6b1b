// Reads tallies.
#ifndef TESTS_ROWS_H
#define TESTS_ROWS_H

#include "planting.h"

#include <string.h>

enum { MOST_ROWS = 256 };

// A row with the value -1 if there is none.
static inline bf_tally_row row_of(const bf_tally *tally, bf_figure figure, const char *name, int32_t index) {
    bf_tally_row rows[MOST_ROWS];
    for (int32_t i = bf_tally_rows(tally, rows, MOST_ROWS) - 1; i >= 0 && i < MOST_ROWS; i--) {
        if (rows[i].figure == figure && strcmp(rows[i].name, name) == 0 && rows[i].index == index)
            return rows[i];
    }
    return (bf_tally_row){.value = -1};
}

static inline bf_tally_info summary_of(const bf_tally *tally) {
    bf_tally_info summary;
    ck_assert_int_eq(bf_tally_get(tally, &summary), BF_OK);
    return summary;
}

static inline bf_diagnostics verdict_on(const bf_tally *tally, const bf_encounter *encounter) {
    bf_diagnostics findings;
    ck_assert_int_eq(bf_tally_check(tally, encounter, &findings), BF_OK);
    return findings;
}

static inline bool same_rows(const bf_tally *left, const bf_tally *right) {
    bf_tally_row a[MOST_ROWS], b[MOST_ROWS];
    int32_t count = bf_tally_rows(left, a, MOST_ROWS);
    bool same = count == bf_tally_rows(right, b, MOST_ROWS) && count <= MOST_ROWS;
    for (int32_t i = 0; same && i < count; i++)
        same = a[i].figure == b[i].figure && a[i].index == b[i].index && a[i].value == b[i].value &&
               a[i].seed == b[i].seed && strcmp(a[i].name, b[i].name) == 0 && strcmp(a[i].detail, b[i].detail) == 0;
    return same;
}

#endif
