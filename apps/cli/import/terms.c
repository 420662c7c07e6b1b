#include "terms.h"

#include "number.h"
#include "xml.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BLOCKS = 400000, LONGEST_TEXT = 500 };

// How tightly a term's text holds together.
typedef enum binding { AS_SUM, AS_PRODUCT, AS_WORD } binding;

struct term {
    const char *text;
    binding binding;
    char operation; // 0 for a number or a name
    const term *left, *right;
    double low, high; // for a rank and rolls from 0 to 1
    bool is_constant, is_random;
};

static const char white_space[] = " \t\r\n", digits[] = "0123456789";
static const double largest_number = 1e9;

void *pool_keep(term_pool *pool, void *block) {
    if (pool->count == MOST_BLOCKS)
        source_fail(pool->source, pool->origin, "the pattern is too large once its references are written out");
    pool->blocks = heap_grow(pool->blocks, pool->count, sizeof *pool->blocks);
    pool->blocks[pool->count++] = block;
    return block;
}

const char *pool_format(term_pool *pool, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = heap_format_list(format, arguments);
    va_end(arguments);
    return pool_keep(pool, text);
}

void pool_free(term_pool *pool) {
    for (size_t i = 0; i < pool->count; i++)
        free(pool->blocks[i]);
    free(pool->blocks);
}

static const term *keep_term(term_pool *pool, term t) {
    if (strlen(t.text) > LONGEST_TEXT) {
        source_fail(pool->source, pool->origin,
                    "a formula can have at most %d characters, with its parameters written out", LONGEST_TEXT);
        t.text = "0";
    }
    term *copy = pool_keep(pool, heap_array(1, sizeof t));
    *copy = t;
    return copy;
}

const term *term_number(term_pool *pool, double value) {
    if (!(fabs(value) <= largest_number)) {
        source_fail(pool->source, pool->origin, "a number here is too large");
        value = 0;
    }
    // A file's numbers have eight places, which is more than number_format gives.
    long long units = llround(fabs(value) * 1e8), fraction = units % 100000000;
    int places = 8;
    for (; places > 0 && fraction % 10 == 0; places--)
        fraction /= 10;
    const char *text = pool_format(pool, "%s%lld%s%.*lld", value < 0 && units > 0 ? "-" : "", units / 100000000,
                                   places > 0 ? "." : "", places, fraction);
    return keep_term(pool, (term){text, AS_WORD, .low = value, .high = value, .is_constant = true});
}

const term *term_name(term_pool *pool, const char *name) {
    return keep_term(pool, (term){name, AS_WORD, .low = -INFINITY, .high = INFINITY});
}

static double apply(double a, char operation, double b) {
    if (operation == '+' || operation == '-')
        return operation == '+' ? a + b : a - b;
    return operation == '*' ? a * b : a / b;
}

static void find_range(term *t) {
    const term *a = t->left, *b = t->right;
    bool is_known =
        isfinite(a->high - a->low) && isfinite(b->high - b->low) && (t->operation != '/' || b->low > 0 || b->high < 0);
    t->low = is_known ? INFINITY : -INFINITY;
    t->high = -t->low;
    for (int corner = 0; corner < 4 && is_known; corner++) {
        double value = apply(corner & 1 ? a->high : a->low, t->operation, corner & 2 ? b->high : b->low);
        t->low = fmin(t->low, value);
        t->high = fmax(t->high, value);
    }
}

static bool is_number(const term *t, double value) {
    return t->is_constant && t->low == value;
}

static const char *bracketed(term_pool *pool, const term *t, binding least) {
    return t->binding < least ? pool_format(pool, "(%s)", t->text) : t->text;
}

// What the operation comes to if that is plainer, or else NULL.
static const term *simplified(term_pool *pool, const term *left, char operation, const term *right) {
    bool is_sum = operation == '+' || operation == '-';
    if (left->is_constant && right->is_constant) {
        // 360 / 7 says more than its digits do.
        double value = apply(left->low, operation, right->low);
        return fabs(value * 1e4 - round(value * 1e4)) < 1e-6 ? term_number(pool, value) : NULL;
    }
    if (is_sum && right->is_constant && right->low < 0 && !right->operation)
        return term_join(pool, left, operation == '+' ? '-' : '+', term_number(pool, -right->low));
    if (is_sum && right->operation == '-' && is_number(right->left, 0))
        return term_join(pool, left, operation == '+' ? '-' : '+', right->right);
    if (operation == '+' && (right->operation == '+' || right->operation == '-'))
        return term_join(pool, term_join(pool, left, '+', right->left), right->operation, right->right);
    return NULL;
}

const term *term_join(term_pool *pool, const term *left, char operation, const term *right) {
    if (operation == '/' && is_number(right, 0))
        source_fail(pool->source, pool->origin, "this divides by 0");
    if (pool->source->failed || is_number(right, operation == '+' || operation == '-' ? 0 : 1))
        return left;
    if ((operation == '+' && is_number(left, 0)) || (operation == '*' && is_number(left, 1)))
        return right;
    const term *plainer = simplified(pool, left, operation, right);
    if (plainer)
        return plainer;
    term t = {.binding = operation == '+' || operation == '-' ? AS_SUM : AS_PRODUCT,
              .operation = operation,
              .left = left,
              .right = right,
              .is_constant = left->is_constant && right->is_constant,
              .is_random = left->is_random || right->is_random};
    find_range(&t);
    const char *second = bracketed(pool, right, t.binding == AS_SUM ? AS_PRODUCT : AS_WORD);
    if (operation == '-' && is_number(left, 0)) {
        t.text = pool_format(pool, *second == '-' ? "-(%s)" : "-%s", second);
        t.binding = AS_PRODUCT;
    } else {
        t.text = pool_format(pool, "%s %c %s", bracketed(pool, left, t.binding), operation, second);
    }
    return keep_term(pool, t);
}

const term *term_scale(term_pool *pool, const term *t, double factor) {
    if (t->operation == '+' || t->operation == '-') {
        const term *left = term_scale(pool, t->left, factor);
        return term_join(pool, left, t->operation, term_scale(pool, t->right, factor));
    }
    if (t->operation == '*' && t->right->is_constant)
        return term_join(pool, t->left, '*', term_scale(pool, t->right, factor));
    if (t->operation)
        return term_join(pool, term_scale(pool, t->left, factor), t->operation, t->right);
    if (factor == -1)
        return term_join(pool, term_number(pool, 0), '-', t);
    return term_join(pool, t, '*', term_number(pool, factor));
}

const term *term_whole(term_pool *pool, const term *t, bool at_least_one) {
    if (t->is_constant)
        return term_number(pool, fmax(floor(t->low), at_least_one));
    // A negative wait is none, but the loader refuses one that it can foresee.
    bool may_be_less = at_least_one ? t->low < 1 : t->low < 0 && isfinite(t->low);
    const char *text = may_be_less ? pool_format(pool, "max(%d, floor(%s))", at_least_one, t->text)
                                   : pool_format(pool, "floor(%s)", t->text);
    term whole = {text, AS_WORD, .low = -INFINITY, .high = INFINITY, .is_random = t->is_random};
    return keep_term(pool, whole);
}

bool term_is_within(const term *t, double low, double high) {
    return t->low >= low && t->high <= high;
}

bool term_is_random(const term *t) {
    return t->is_random;
}

const char *term_text(const term *t) {
    return t->text;
}

const char *term_yaml(term_pool *pool, const term *t) {
    return strchr(t->text, ',') ? pool_format(pool, "\"%s\"", t->text) : t->text;
}

unsigned params_in_text(const char *text) {
    unsigned found = 0;
    for (text = strchr(text, '$'); text; text = strchr(text + 1, '$')) {
        long number = strtol(text + 1, NULL, 10);
        found |= number >= 1 && number <= MOST_PARAMS ? 1U << (number - 1) : 0;
    }
    return found;
}

typedef struct term_reader {
    term_pool *pool;
    const param_values *params;
    const char *next;
} term_reader;

static bool take(term_reader *r, const char *word) {
    r->next += strspn(r->next, white_space);
    bool is_next = !r->pool->source->failed && strncmp(r->next, word, strlen(word)) == 0;
    r->next += is_next ? strlen(word) : 0;
    return is_next;
}

static const term *refuse(term_reader *r, const char *wanted) {
    if (*r->next)
        source_fail(r->pool->source, r->pool->origin, "the formula needs %s at '%.*s'", wanted,
                    (int)strcspn(r->next, "\r\n"), r->next);
    else
        source_fail(r->pool->source, r->pool->origin, "the formula ends where it needs %s", wanted);
    return term_number(r->pool, 0);
}

static const term *read_sum(term_reader *r);

static const term *read_param(term_reader *r) {
    size_t length = strspn(r->next, digits);
    long number = length > 0 ? strtol(r->next, NULL, 10) : 0;
    if (number < 1 || number > MOST_PARAMS) {
        r->next--;
        return refuse(r, "$rank, $rand or one of $1 to $12");
    }
    r->next += length;
    return r->params->items[number - 1] ? r->params->items[number - 1] : term_number(r->pool, 1);
}

static const term *read_factor(term_reader *r) {
    if (take(r, "-"))
        return term_join(r->pool, term_number(r->pool, 0), '-', read_factor(r));
    if (take(r, "+"))
        return read_factor(r);
    if (take(r, "(")) {
        const term *inner = read_sum(r);
        return take(r, ")") ? inner : refuse(r, "')'");
    }
    if (take(r, "$rank"))
        return keep_term(r->pool, (term){"rank", AS_WORD, .high = 1});
    if (take(r, "$rand"))
        return keep_term(r->pool, (term){"rand", AS_WORD, .high = 1, .is_random = true});
    if (take(r, "$"))
        return read_param(r);
    size_t length = strspn(r->next, "0123456789.");
    double value = 0;
    if (!number_parse(pool_format(r->pool, "%.*s", (int)length, r->next), &value))
        return refuse(r, "a number");
    r->next += length;
    return term_number(r->pool, value);
}

static const term *read_product(term_reader *r) {
    const term *t = read_factor(r);
    while (take(r, "*") || take(r, "/")) {
        char operation = r->next[-1];
        t = term_join(r->pool, t, operation, read_factor(r));
    }
    return t;
}

static const term *read_sum(term_reader *r) {
    const term *t = read_product(r);
    while (take(r, "+") || take(r, "-")) {
        char operation = r->next[-1];
        t = term_join(r->pool, t, operation, read_product(r));
    }
    return t;
}

const term *term_read(term_pool *pool, const json_t *element, const param_values *params) {
    term_reader r = {pool, params, source_text(element, XML_TEXT)};
    pool->origin = element;
    if (json_string_length(json_object_get(element, XML_TEXT)) > LONGEST_TEXT) {
        source_fail(pool->source, element, "a formula can have at most %d characters", LONGEST_TEXT);
        return term_number(pool, 0);
    }
    const term *t = read_sum(&r);
    return *r.next ? refuse(&r, "+, -, * or /") : t;
}
