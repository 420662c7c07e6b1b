#include "results.h"

static const double PAGE_TIME = 3; // in seconds

struct list_page results_page(int players, int rows, double seconds) {
    rows = rows > 0 ? rows : 1;
    int total = players > rows ? (players + rows - 1) / rows : 1;
    int index = (int)((int64_t)(seconds / PAGE_TIME) % total);
    int rest = players - index * rows;
    return (struct list_page){index * rows, rest < rows ? rest : rows, index + 1, total};
}

struct phrase results_title(const struct results *results, struct list_page page) {
    return page.total > 1 ? phrase_format("%d/%d %s", page.number, page.total, results->title.text) : results->title;
}
