// BulletML's arithmetic: reads it, builds on it, and spells it as an expression.
#ifndef IMPORT_TERMS_H
#define IMPORT_TERMS_H

#include "source.h"

typedef struct term term;

// Owns the terms and texts of one import.
typedef struct term_pool {
    source *source;
    const json_t *origin; // the element that is being read, for messages
    void **blocks;
    size_t count;
} term_pool;

// What $1, $2 and so on stand for. One that is not given is 1, as in libBulletML.
enum { MOST_PARAMS = 12 };
typedef struct param_values {
    const term *items[MOST_PARAMS];
} param_values;

// Hands a block to the pool, and returns it. Too many are an error.
void *pool_keep(term_pool *pool, void *block);
const char *pool_format(term_pool *pool, const char *format, ...) PRINTF_LIKE(2, 3);
void pool_free(term_pool *pool);

// None of these returns NULL, even after an error.

// Reads an element's text.
const term *term_read(term_pool *pool, const json_t *element, const param_values *params);

const term *term_number(term_pool *pool, double value);

// A name, or any other text that needs no brackets round it.
const term *term_name(term_pool *pool, const char *name);

// `operation` is one of + - * /.
const term *term_join(term_pool *pool, const term *left, char operation, const term *right);

// Multiplies the constants within, so that "1 + rank / 2" times 60 is "60 + 60 * rank / 2".
const term *term_scale(term_pool *pool, const term *t, double factor);

// Drops the fraction. With `at_least_one`, a smaller number becomes 1.
const term *term_whole(term_pool *pool, const term *t, bool at_least_one);

// Whether it is a number from `low` to `high`, whatever the rank and the rolls.
bool term_is_within(const term *t, double low, double high);

// Whether two uses may differ.
bool term_is_random(const term *t);

const char *term_text(const term *t);

// The same as a value of a YAML flow mapping.
const char *term_yaml(term_pool *pool, const term *t);

// Bit N - 1 is set if the text has $N.
unsigned params_in_text(const char *text);

#endif
