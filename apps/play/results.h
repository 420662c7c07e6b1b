// What a server has lately decided about each player, and how it is fitted into a panel.
#ifndef COMMON_RESULTS_H
#define COMMON_RESULTS_H

#include "phrase.h"

#include <stdbool.h>

enum { OLDER_RESULTS = 4 };

struct result_line {
    bf_actor player;
    struct phrase words; // "" if nothing has happened to that player yet
    bool is_bad;
};

struct results {
    struct phrase title;
    struct result_line *latest; // one for each player, with the client's own first
    int count;
    struct result_line older[OLDER_RESULTS]; // of the client's own player, newest first
    int older_count;
};

// The part of a list of players that a panel shows. A list that is too long turns its pages by itself.
struct list_page {
    int first, count;
    int number, total; // of pages, from 1
};

struct list_page results_page(int players, int rows, double seconds);

// The title, with the page's number if there are several.
struct phrase results_title(const struct results *results, struct list_page page);

#endif
