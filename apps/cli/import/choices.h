// The options that levels and sprites share.
#ifndef IMPORT_CHOICES_H
#define IMPORT_CHOICES_H

#include "command_line.h"
#include "ids.h"

// A `--kind NAME=KIND`.
typedef struct kind_rule {
    const char *name;
    int kind;
    bool is_used;
} kind_rule;

typedef struct choices {
    bool is_top_view;
    double scale; // units for each pixel
    kind_rule *rules;
    size_t rule_count;
} choices;

// `kinds` has the words that --kind takes, from index 1. Returns false after an error. Free `rules` either way.
bool choices_read(choices *c, source *s, const command_line *line, const char *const *kinds, int kind_count);

// What `--kind` says of an id, or 0.
int choices_kind(choices *c, const char *name);

// Warns of each `--kind` that matched nothing.
void choices_check_used(const choices *c, source *s);

#endif
