// The builder only writes its calls down. They become a tree inside the load, where every mistake can be reported.
#include "compile/assemble.h"

#include "base/convert.h"
#include "source/array.h"
#include "source/encoding.h"

#include <bossfight/builder.h>

typedef enum call_kind { CALL_MAP, CALL_LIST, CALL_END, CALL_TEXT, CALL_NOT_FINITE } call_kind;

typedef struct call {
    call_kind kind;
    int32_t number; // of the host's call, from 1
    const char *key, *text;
    struct call *next;
} call;

struct bf_builder {
    workshop shop;
    bf_load_options options;
    call *first, *last;
    int32_t call_count;
};

static const char *copy_of(bf_builder *b, const char *text) {
    return text ? bfi_region_text(&b->shop.scratch, text, strlen(text)) : NULL;
}

static void record(bf_builder *b, call_kind kind, const char *key, const char *text) {
    call *c = NEW(&b->shop.scratch, call, 1);
    if (!c)
        return;
    *c = (call){kind, b->call_count, copy_of(b, key), copy_of(b, text), NULL};
    *(b->last ? &b->last->next : &b->first) = c;
    b->last = c;
}

static bool count_call(bf_builder *b) {
    if (b)
        b->call_count++;
    return b && !has_ended(&b->shop);
}

bf_builder *bf_builder_create(const char *name, const bf_load_options *options) {
    if (options && !bfi_load_options_are_valid(options))
        return NULL;
    bf_load_options chosen = options ? *options : bf_load_defaults();
    bf_builder *b = bfi_allocate(&chosen.allocator, sizeof *b);
    if (!b)
        return NULL;
    *b = (bf_builder){.options = chosen};
    bfi_workshop_init(&b->shop, chosen.allocator);
    // The first record holds the name, and stands for the top-level mapping.
    record(b, CALL_MAP, NULL, name ? name : "<builder>");
    return b;
}

void bf_builder_map(bf_builder *builder, const char *key) {
    if (count_call(builder))
        record(builder, CALL_MAP, key, NULL);
}

void bf_builder_list(bf_builder *builder, const char *key) {
    if (count_call(builder))
        record(builder, CALL_LIST, key, NULL);
}

void bf_builder_end(bf_builder *builder) {
    if (count_call(builder))
        record(builder, CALL_END, NULL, NULL);
}

void bf_builder_text(bf_builder *builder, const char *key, const char *text) {
    if (count_call(builder))
        record(builder, CALL_TEXT, key, text);
}

// A small number is scaled up first, to keep eight places.
static void record_number(bf_builder *b, const char *key, double number) {
    enum { SCALE = 10000 };
    fixed rough = 0, finer = 0;
    char text[NUMBER_TEXT_SIZE];
    bool finite = quantise(number, FIXED_MAX, &rough);
    decimal value = finite ? bfi_decimal_from_fixed(rough) : 0;
    if (finite && quantise(number * (double)SCALE, SCALE * ONE * SCALE, &finer))
        value = decimal_div(bfi_decimal_from_fixed(finer), SCALE * DECIMAL_ONE);
    bfi_format_decimal(value, 8, text);
    record(b, finite ? CALL_TEXT : CALL_NOT_FINITE, key, text);
}

void bf_builder_number(bf_builder *builder, const char *key, double value) {
    if (count_call(builder))
        record_number(builder, key, value);
}

void bf_builder_point(bf_builder *builder, const char *key, bf_vec3 point) {
    if (!count_call(builder))
        return;
    record(builder, CALL_LIST, key, NULL);
    record_number(builder, NULL, point.x);
    record_number(builder, NULL, point.y);
    record_number(builder, NULL, point.z);
    record(builder, CALL_END, NULL, NULL);
}

static void write_on_one_line(writer *w, const char *text) {
    for (size_t i = 0, valid = bfi_valid_utf8(text, strlen(text)); i < valid; i++)
        bfi_write_bytes(w, text[i] == '\n' || text[i] == '\r' ? " " : text + i, 1);
}

// One line for each call, such as "attacks.slam.startup: 45", for diagnostics to quote.
static size_t write_listing(const call *first, writer w, int32_t *columns) {
    const char *path[DEEPEST_NESTING];
    int32_t depth = 0, line = 0;
    for (const call *c = first->next; c; c = c->next) {
        bool new_line = c->number > line;
        size_t start = w.length;
        for (int32_t i = 0; new_line && i < min32(depth, DEEPEST_NESTING); i++) {
            write_on_one_line(&w, path[i]);
            bfi_write(&w, ".");
        }
        if (new_line) {
            columns[++line] = (int32_t)(w.length - start) + 1;
            write_on_one_line(&w, c->kind == CALL_END ? "(end)" : c->key ? c->key : "-");
            bfi_write(&w, c->text ? ": " : "");
            write_on_one_line(&w, c->text ? c->text : "");
            bfi_write(&w, "\n");
        }
        if (c->kind <= CALL_LIST && depth < DEEPEST_NESTING)
            path[depth] = c->key ? c->key : "-";
        depth = max32(depth + (c->kind <= CALL_LIST) - (c->kind == CALL_END), 0);
    }
    return w.length;
}

typedef struct replay {
    workshop *shop;
    const source_file *file;
    const int32_t *columns;
    const call *next;
} replay;

static const node *misuse(replay *r, const call *c, const char *message) {
    bfi_error(&r->shop->report, BF_PROBLEM_USAGE, (location){r->file, c->number, r->columns[c->number]}, "%s", message);
    return NULL;
}

static bool is_utf8(const char *text) {
    return !text || bfi_valid_utf8(text, strlen(text)) == strlen(text);
}

static const node *build_collection(replay *r, const call *opened, int depth);

static entry build_entry(replay *r, const call *c, bool in_map, int depth) {
    location at = {r->file, c->number, r->columns[c->number]};
    entry made = {c->key ? bfi_node_text(r->shop, at, c->key, strlen(c->key)) : NULL, NULL};
    at.column += (int32_t)strlen(c->key ? c->key : "-") + 2;
    if (c->kind <= CALL_LIST)
        made.value = build_collection(r, c, depth + 1);
    else if (c->kind == CALL_NOT_FINITE)
        misuse(r, c, "the number is NaN, infinite or too large");
    else if (!c->text)
        misuse(r, c, "the text is NULL");
    else
        made.value = bfi_node_text(r->shop, at, c->text, strlen(c->text));
    if (!is_utf8(c->key) || !is_utf8(c->text))
        made.value = misuse(r, c, "the text is not UTF-8");
    if (in_map != (c->key != NULL))
        made.value =
            misuse(r, c, in_map ? "a value in a mapping needs a key" : "a value in a list takes NULL as its key");
    return made;
}

static const node *build_collection(replay *r, const call *opened, int depth) {
    entry *entries = NULL;
    if (depth > DEEPEST_NESTING) {
        r->next = NULL;
        return misuse(r, opened, "mappings and lists nest more than 64 deep");
    }
    for (;;) {
        const call *c = has_ended(r->shop) ? NULL : r->next;
        r->next = c ? c->next : NULL;
        if (!c && depth > 0)
            return misuse(r, opened, "this is never closed with bf_builder_end");
        if (!c || (c->kind == CALL_END && depth > 0))
            break;
        entry made = {0};
        if (c->kind == CALL_END)
            misuse(r, c, "bf_builder_end has nothing to close");
        else
            made = build_entry(r, c, opened->kind == CALL_MAP, depth);
        if (made.value)
            PUSH(entries, made);
    }
    location at = {r->file, max32(opened->number, 1), max32(r->columns[opened->number], 1)};
    return bfi_node_collection(r->shop, opened->kind == CALL_MAP ? NODE_MAP : NODE_LIST, at, entries, LENGTH(entries));
}

static const node *tree_from_calls(assembler *a, const void *input) {
    const bf_builder *b = input;
    if (has_ended(a->shop))
        return NULL;
    source_file *file = bfi_source_file(a->shop, b->first->text);
    int32_t *columns = NEW(&a->shop->scratch, int32_t, b->call_count + 1);
    if (!columns)
        return NULL;
    size_t size = write_listing(b->first, bfi_writer(NULL, 0), columns) + 1;
    char *listing = NEW(&a->shop->scratch, char, size);
    if (!listing)
        return NULL;
    write_listing(b->first, bfi_writer(listing, size), columns);
    bfi_set_text(a->shop, file, listing);
    replay r = {a->shop, file, columns, b->first->next};
    const node *root = build_collection(&r, b->first, 0);
    // After a misuse the tree is not what the host meant, and its errors would only mislead.
    for (int32_t i = 0; i < a->shop->report.count; i++)
        root = a->shop->report.items[i].problem == BF_PROBLEM_USAGE ? NULL : root;
    return root;
}

bf_encounter *bf_builder_finish(bf_builder *builder, bf_diagnostics *diagnostics) {
    if (!builder) {
        bfi_report_fatal(BF_PROBLEM_USAGE, diagnostics);
        return NULL;
    }
    bf_encounter *encounter = bfi_load(&builder->shop, &builder->options, tree_from_calls, builder, diagnostics);
    bf_allocator allocator = builder->options.allocator;
    bfi_release(&allocator, builder);
    return encounter;
}
