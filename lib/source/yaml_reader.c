// The only user of libyaml. It takes events and builds its own tree, since libyaml's has no limit on depth, lets
// aliases form cycles and silently keeps duplicate keys.
#include "source/yaml_reader.h"

#include "base/fixed.h"
#include "source/array.h"
#include "source/encoding.h"
#include "source/yaml_advice.h"

#include <stdlib.h>
#include <yaml.h>

enum { MOST_ANCHORS = 1000, MOST_DIRECTIVES = 16 };

typedef struct anchor {
    const char *name;
    const node *value;
} anchor;

typedef struct yaml_reader {
    workshop *shop;
    const source_file *file;
    yaml_parser_t parser;
    yaml_event_t event;
    anchor *anchors;
    entry *pending; // the entries of every collection that is still open
} yaml_reader;

static location mark_location(const yaml_reader *r, yaml_mark_t mark) {
    return (location){r->file, (int32_t)mark.line + 1, (int32_t)mark.column + 1};
}

static const node *refuse(yaml_reader *r, bf_problem problem, location at, const char *message) {
    bfi_error(&r->shop->report, problem, at, "%s", message);
    return NULL;
}

static void report_syntax(yaml_reader *r) {
    const yaml_parser_t *p = &r->parser;
    report *out = &r->shop->report;
    if (p->error == YAML_MEMORY_ERROR || !p->problem) {
        bfi_region_fail(&r->shop->scratch);
        return;
    }
    location at = mark_location(r, p->problem_mark);
    if (p->error == YAML_READER_ERROR)
        bfi_error(out, BF_PROBLEM_SYNTAX, bfi_location_of(r->file, p->problem_offset), "%s", p->problem);
    else if (bfi_explain_syntax(r->shop, r->file, at.line))
        return;
    else if (p->context)
        bfi_error(out, BF_PROBLEM_SYNTAX, at, "%s, %s that starts at line %d, column %d", p->problem, p->context,
                  mark_location(r, p->context_mark).line, mark_location(r, p->context_mark).column);
    else
        bfi_error(out, BF_PROBLEM_SYNTAX, at, "%s; check the indentation, and quote text that holds ': '", p->problem);
}

static bool advance(yaml_reader *r) {
    if (has_ended(r->shop))
        return false;
    yaml_event_delete(&r->event);
    if (yaml_parser_parse(&r->parser, &r->event))
        return true;
    report_syntax(r);
    return false;
}

static bool is_null_word(const char *text) {
    return *text == '\0' || same_text(text, "~") || bfi_differ_only_in_case(text, "null");
}

static const node *read_scalar(yaml_reader *r, location at) {
    const char *text = (const char *)r->event.data.scalar.value;
    size_t length = r->event.data.scalar.length;
    const char *tag = r->event.data.scalar.tag ? (const char *)r->event.data.scalar.tag : "";
    bool plain = r->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    if (tag[0] == '!')
        return refuse(r, BF_PROBLEM_SYNTAX, at, bfi_tag_advice(tag));
    if (strlen(text) != length)
        return refuse(r, BF_PROBLEM_SYNTAX, at, "text cannot hold a NUL character");
    bool empty = same_text(tag, YAML_NULL_TAG) || (plain && !same_text(tag, YAML_STR_TAG) && is_null_word(text));

    // The text of a block starts on the next line, which is where a column past the `|` or `>` leads.
    at.column += r->event.data.scalar.style >= YAML_LITERAL_SCALAR_STYLE;
    node *n = bfi_node_text(r->shop, at, empty ? NULL : text, length);
    n->quoted = !plain || (empty && length > 0);
    bfi_count_node(r->shop, n);
    return n;
}

// The compiler tells places apart by their nodes, so an alias must be just what writing it out would be.
static const node *expand_alias(workshop *w, const node *n) {
    node *copy = bfi_region_copy(&w->kept, n, 1, sizeof *n);
    entry *entries = NEW(&w->kept, entry, n->count);
    if (!copy || !entries)
        return n;
    bfi_count_node(w, n);
    for (int32_t i = 0; i < n->count; i++) {
        entries[i].key = n->entries[i].key ? expand_alias(w, n->entries[i].key) : NULL;
        entries[i].value = expand_alias(w, n->entries[i].value);
    }
    copy->entries = entries;
    return copy;
}

static const node *read_alias(yaml_reader *r, location at) {
    suggestion near = bfi_suggestion((const char *)r->event.data.alias.anchor);
    for (int32_t i = LENGTH(r->anchors) - 1; i >= 0; i--) {
        bfi_spend(r->shop, 1);
        if (same_text(r->anchors[i].name, near.word))
            return expand_alias(r->shop, r->anchors[i].value);
    }
    for (int32_t i = 0; i < LENGTH(r->anchors); i++)
        bfi_suggest(&near, r->anchors[i].name);
    bfi_error_unknown(&r->shop->report, BF_PROBLEM_UNKNOWN_NAME, at, "unknown anchor", &near,
                      "an anchor must end before its alias");
    return NULL;
}

// The mapping's own keys win over merged ones, and earlier merges over later ones.
static const node *apply_merge_key(yaml_reader *r, const node *map) {
    const entry *merge = bfi_node_entry(map, "<<");
    if (!merge)
        return map;
    map = bfi_node_with(r->shop, map, merge->key, NULL);
    for (int32_t i = 0; i < item_count(merge->value); i++) {
        const node *from = item_at(merge->value, i);
        if (from->kind != NODE_MAP)
            return refuse(r, BF_PROBLEM_TYPE, from->at, "'<<' takes a mapping, or a list of them");
        entry *entries = NEW(&r->shop->scratch, entry, map->count + from->count);
        if (!entries)
            return NULL;
        memcpy(entries, map->entries, (size_t)map->count * sizeof *entries);
        int32_t count = map->count;
        for (int32_t k = 0; k < from->count; k++) {
            if (!bfi_node_entry(map, from->entries[k].key->text))
                entries[count++] = from->entries[k];
        }
        map = bfi_node_collection(r->shop, NODE_MAP, map->at, entries, count);
    }
    return map;
}

static const node *read_node(yaml_reader *r, int depth);

static bool read_entry(yaml_reader *r, node_kind kind, int depth) {
    entry item = {0};
    if (kind == NODE_MAP) {
        item.key = read_node(r, depth);
        if (item.key && item.key->kind != NODE_TEXT)
            item.key = refuse(r, BF_PROBLEM_TYPE, item.key->at,
                              item.key->kind == NODE_EMPTY ? "YAML reads this key as nothing; put it in quotes"
                                                           : "a key must be a word; quote text that starts with '{'");
        if (!item.key || !advance(r))
            return false;
    }
    item.value = read_node(r, depth);
    if (!item.value || has_ended(r->shop))
        return false;
    bool missing = item.value->kind == NODE_EMPTY && !is_null(item.value);
    if (missing)
        bfi_check_missing_value(r->shop, item.key, item.value->at);
    // In {a: 0,75} the comma ends the value, and what follows it becomes a key.
    if (missing && item.key && LENGTH(r->pending) > 0 &&
        bfi_may_be_one_number(stbds_arrlast(r->pending).value, item.key))
        refuse(r, BF_PROBLEM_SYNTAX, item.key->at, "a comma ends a value here; if it is a decimal mark, write a point");
    else
        PUSH(r->pending, item);
    return true;
}

static const node *read_collection(yaml_reader *r, node_kind kind, location at, int depth) {
    if (depth >= DEEPEST_NESTING)
        return refuse(r, BF_PROBLEM_LIMIT, at, "the file nests more than 64 levels deep");
    const yaml_char_t *tag = kind == NODE_MAP ? r->event.data.mapping_start.tag : r->event.data.sequence_start.tag;
    if (tag && bfi_is_include_tag((const char *)tag))
        return refuse(r, BF_PROBLEM_SYNTAX, at, bfi_tag_advice((const char *)tag));
    int32_t first = LENGTH(r->pending);
    for (;;) {
        if (!advance(r))
            return NULL;
        if (r->event.type == YAML_MAPPING_END_EVENT || r->event.type == YAML_SEQUENCE_END_EVENT)
            break;
        if (!read_entry(r, kind, depth + 1))
            return NULL;
    }
    int32_t count = LENGTH(r->pending) - first;
    const node *n = bfi_node_collection(r->shop, kind, at, count > 0 ? r->pending + first : NULL, count);
    SHORTEN(r->pending, first);
    bfi_count_node(r->shop, n);
    if (n->depth > DEEPEST_NESTING)
        return refuse(r, BF_PROBLEM_LIMIT, at, "with its aliases written out, this nests more than 64 levels deep");
    if (kind == NODE_LIST)
        bfi_check_commas(r->shop, n);
    return apply_merge_key(r, n);
}

static const char *anchor_name(yaml_reader *r) {
    const yaml_char_t *name = NULL;
    switch (r->event.type) {
    case YAML_SCALAR_EVENT: name = r->event.data.scalar.anchor; break;
    case YAML_SEQUENCE_START_EVENT: name = r->event.data.sequence_start.anchor; break;
    case YAML_MAPPING_START_EVENT: name = r->event.data.mapping_start.anchor; break;
    default: break;
    }
    return name ? bfi_region_text(&r->shop->scratch, (const char *)name, strlen((const char *)name)) : NULL;
}

static const node *read_node(yaml_reader *r, int depth) {
    location at = mark_location(r, r->event.start_mark);
    anchor named = {anchor_name(r), NULL};
    switch (r->event.type) {
    case YAML_SCALAR_EVENT: named.value = read_scalar(r, at); break;
    case YAML_SEQUENCE_START_EVENT: named.value = read_collection(r, NODE_LIST, at, depth); break;
    case YAML_MAPPING_START_EVENT: named.value = read_collection(r, NODE_MAP, at, depth); break;
    default: return read_alias(r, at);
    }
    if (named.name && LENGTH(r->anchors) == MOST_ANCHORS)
        return refuse(r, BF_PROBLEM_LIMIT, at, "the file has more than 1000 anchors");
    if (named.name)
        PUSH(r->anchors, named);
    return named.value;
}

static bool skip(yaml_reader *r, int events) {
    while (events > 0 && advance(r))
        events--;
    return events == 0;
}

static const node *read_stream(yaml_reader *r) {
    if (!skip(r, 2))
        return NULL;
    if (r->event.type == YAML_STREAM_END_EVENT)
        return bfi_node_text(r->shop, (location){r->file, 1, 1}, NULL, 0);
    const node *root = advance(r) ? read_node(r, 0) : NULL;
    if (!root || !skip(r, 2))
        return NULL;
    // Some tools end a file with "---", which starts a document with nothing in it.
    while (r->event.type != YAML_STREAM_END_EVENT) {
        location at = mark_location(r, r->event.start_mark);
        if (!advance(r))
            return NULL;
        if (r->event.type != YAML_SCALAR_EVENT || r->event.data.scalar.length > 0)
            return refuse(r, BF_PROBLEM_SYNTAX, at, "a second document starts here; a file holds one");
        if (!skip(r, 2))
            return NULL;
    }
    return root;
}

// libyaml takes quadratic time over %TAG lines before it gives any event.
static bool has_too_many_directives(const char *text) {
    int count = 0;
    for (const char *found = strstr(text, "%TAG"); found; found = strstr(found + 1, "%TAG"))
        count++;
    return count > MOST_DIRECTIVES;
}

// The UTF-16 unit that a JSON escape at `text` stands for, or 0.
static unsigned escaped_unit(const char *text) {
    char digits[5] = "";
    if (strncmp(text, "\\u", 2) != 0 || strspn(text + 2, "0123456789abcdefABCDEF") < 4)
        return 0;
    memcpy(digits, text + 2, 4);
    return (unsigned)strtoul(digits, NULL, 16);
}

// JSON writes a character past U+FFFF as two escapes, which libyaml refuses; YAML has one for it.
static const char *join_surrogate_pairs(workshop *w, const char *text) {
    if (!strstr(text, "\\u"))
        return text;
    size_t size = strlen(text) + 1;
    char *joined = NEW(&w->scratch, char, size);
    if (!joined)
        return text;
    writer out = bfi_writer(joined, size);
    while (*text) {
        unsigned high = escaped_unit(text), low = high >> 10 == 0x36 ? escaped_unit(text + 6) : 0;
        size_t taken = low >> 10 == 0x37 ? 12 : text[0] == '\\' && text[1] != '\0' ? 2 : 1;
        if (taken == 12)
            bfi_write(&out, "\\U%08X", 0x10000 + ((high & 0x3ff) << 10 | (low & 0x3ff)));
        else
            bfi_write_bytes(&out, text, taken);
        text += taken;
    }
    return out.text;
}

const node *bfi_read_yaml(workshop *w, const source_file *file) {
    yaml_reader r = {.shop = w, .file = file};
    if (has_too_many_directives(file->text))
        return refuse(&r, BF_PROBLEM_LIMIT, (location){file, 1, 1}, "the file has more than 16 %TAG lines");
    if (!yaml_parser_initialize(&r.parser))
        return bfi_region_fail(&w->scratch);
    const char *text = join_surrogate_pairs(w, file->text);
    yaml_parser_set_input_string(&r.parser, (const unsigned char *)text, strlen(text));
    const node *root = read_stream(&r);
    yaml_event_delete(&r.event);
    yaml_parser_delete(&r.parser);
    return has_ended(w) ? NULL : root;
}

// libyaml's decoder. Every release exports it, though yaml.h leaves it out. The parser hands out no text, which
// diagnostics quote and input scripts need.
YAML_DECLARE(int) yaml_parser_update_buffer(yaml_parser_t *parser, size_t length);

bool bfi_convert_utf16(writer *out, const uint8_t *bytes, size_t size, const char **trouble) {
    yaml_parser_t p;
    if (!yaml_parser_initialize(&p))
        return false;
    yaml_parser_set_input_string(&p, bytes, size);
    for (bool ended = false; !ended; p.buffer.pointer = p.buffer.last, p.unread = 0) {
        ended = !yaml_parser_update_buffer(&p, 1) || p.buffer.last[-1] == '\0';
        size_t length = (size_t)(p.buffer.last - p.buffer.pointer);
        bfi_write_bytes(out, (const char *)p.buffer.pointer, length - (ended && !p.error));
    }
    if (p.error && strstr(p.problem, "control"))
        *trouble = p.problem_value == 0 ? ZERO_BYTE_MESSAGE : p.problem;
    else if (p.error)
        *trouble = "the UTF-16 stops in the middle of a character; was the file cut short?";
    yaml_parser_delete(&p);
    return true;
}
