// Rows of whole numbers. Sums, least and most do not depend on order, so neither does a tally.
#include "analysis/simulate/tally.h"

#include "base/text.h"

// JSON readers keep numbers as doubles.
#define LARGEST_VALUE (INT64_C(1) << 53)

enum { LEAST = -1, SUM, MOST };

static const struct {
    const char *text;
    int keeps;
} figures[] = {
    {"setup", SUM},
    {"fights", SUM},
    {"victories", SUM},
    {"timeouts", SUM},
    {"ticks", SUM},
    {"victory_ticks", SUM},
    {"shortest_victory", LEAST},
    {"longest_victory", MOST},
    {"victory_hits", SUM},
    {"fewest_hits", LEAST},
    {"most_hits", MOST},
    {"boss_ticks", SUM},
    {"invulnerable_ticks", SUM},
    {"pickup_wait", MOST},
    {"loops", SUM},
    {"loops_without_pickup", SUM},
    {"stunned", MOST},
    {"deaths", SUM},
    {"hits_taken", SUM},
    {"deflects", SUM},
    {"breaches", SUM},
    {"faults", SUM},
};
_Static_assert(COUNT_OF(figures) == BF_FIGURE_FAULTS + 1, "a figure has no row");

const char *bf_figure_text(bf_figure figure) {
    return (uint32_t)figure < (uint32_t)COUNT_OF(figures) ? figures[figure].text : NULL;
}

bf_tally *bf_tally_create(const bf_allocator *allocator) {
    bf_allocator chosen = allocator ? *allocator : (bf_allocator){0};
    bf_tally *tally = allocator_is_valid(&chosen) ? bfi_allocate(&chosen, sizeof *tally) : NULL;
    if (tally)
        *tally = (bf_tally){.allocator = chosen};
    return tally;
}

void bfi_tally_clear(bf_tally *tally) {
    ARRAY_EACH (const bf_tally_row, row, tally->rows)
        bfi_release(&tally->allocator, (char *)row->name);
    ARRAY_FREE(&tally->allocator, tally->rows);
}

void bf_tally_free(bf_tally *tally) {
    if (!tally)
        return;
    bf_allocator allocator = tally->allocator;
    bfi_watch_free(tally->watch);
    bfi_tally_clear(tally);
    bfi_release(&allocator, tally);
}

int32_t bf_tally_rows(const bf_tally *tally, bf_tally_row *items, int32_t capacity) {
    if (!tally || !buffer_is_valid(items, capacity))
        return BF_ERROR_NULL;
    for (int32_t i = 0; i < min32(capacity, tally->rows.count); i++)
        items[i] = tally->rows.items[i];
    return tally->rows.count;
}

const bf_tally_row *bfi_tally_first(const bf_tally *tally, bf_figure figure, const char *name) {
    ARRAY_EACH (const bf_tally_row, row, tally->rows) {
        if (row->figure == figure && (!name || same_text(row->name, name)))
            return row;
    }
    return NULL;
}

void bfi_fingerprint_text(const bf_encounter *e, char text[SETTING_SIZE]) {
    writer w = bfi_writer(text, SETTING_SIZE);
    bfi_write(&w, "%08x%08x", (unsigned)(e->fingerprint >> 32), (unsigned)(e->fingerprint & UINT32_MAX));
}

static int compare_keys(const bf_tally_row *a, const bf_tally_row *b) {
    if (a->figure != b->figure)
        return a->figure < b->figure ? -1 : 1;
    int order = strcmp(a->name, b->name);
    order = order != 0 ? order : strcmp(a->detail, b->detail);
    return order != 0 ? order : (a->index > b->index) - (a->index < b->index);
}

// Where the row is, or belongs.
static int32_t position_of(const bf_tally *tally, const bf_tally_row *row) {
    int32_t low = 0, high = tally->rows.count;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (compare_keys(&tally->rows.items[middle], row) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bf_error combine(bf_tally_row *kept, const bf_tally_row *row) {
    int extreme = figures[row->figure].keeps;
    int64_t gain = extreme * (row->value - kept->value);
    if (!extreme && kept->value + row->value > LARGEST_VALUE)
        return BF_ERROR_VALUE;
    if (gain > 0 || (gain == 0 && row->seed < kept->seed))
        kept->seed = row->seed;
    kept->value += extreme ? extreme * max64(gain, 0) : row->value;
    return BF_OK;
}

static bf_error insert(bf_tally *tally, int32_t position, bf_tally_row row) {
    size_t name_size = strlen(row.name) + 1, detail_size = strlen(row.detail) + 1;
    char *texts = bfi_allocate(&tally->allocator, name_size + detail_size);
    if (!texts)
        return BF_ERROR_MEMORY;
    row.name = memcpy(texts, row.name, name_size);
    row.detail = memcpy(texts + name_size, row.detail, detail_size);
    if (ARRAY_INSERT(&tally->allocator, tally->rows, position, row))
        return BF_OK;
    bfi_release(&tally->allocator, texts);
    return BF_ERROR_MEMORY;
}

bf_error bf_tally_add(bf_tally *tally, const bf_tally_row *row) {
    if (!tally || !row)
        return BF_ERROR_NULL;
    bf_tally_row given = *row;
    given.name = given.name ? given.name : "";
    given.detail = given.detail ? given.detail : "";
    if (!bf_figure_text(given.figure) || given.value < 0 || given.value > LARGEST_VALUE)
        return BF_ERROR_VALUE;
    int32_t position = position_of(tally, &given);
    if (position < tally->rows.count && compare_keys(&tally->rows.items[position], &given) == 0)
        return combine(&tally->rows.items[position], &given);
    if (given.figure == BF_FIGURE_SETUP && bfi_tally_first(tally, BF_FIGURE_SETUP, given.name))
        return BF_ERROR_MISMATCH;
    return insert(tally, position, given);
}

static bf_error add_all(bf_tally *to, const bf_tally *from) {
    bf_error error = BF_OK;
    for (int32_t i = 0; i < from->rows.count && error == BF_OK; i++)
        error = bf_tally_add(to, &from->rows.items[i]);
    return error;
}

// It is made aside, so that a failure changes nothing.
bf_error bf_tally_merge(bf_tally *to, const bf_tally *from) {
    if (!to || !from)
        return BF_ERROR_NULL;
    bf_tally both = {.allocator = to->allocator};
    bf_error error = add_all(&both, to);
    error = error == BF_OK ? add_all(&both, from) : error;
    bfi_tally_clear(error == BF_OK ? to : &both);
    if (error == BF_OK)
        to->rows = both.rows;
    return error;
}
