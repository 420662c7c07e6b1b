#include "source/tree.h"

#include "base/fixed.h"

#include <stdlib.h>

void bfi_workshop_init(workshop *w, bf_allocator allocator) {
    *w = (workshop){.kept.allocator = allocator, .scratch.allocator = allocator, .report.memory.allocator = allocator};
    w->kept.ended = w->scratch.ended = w->report.memory.ended = &w->report.ended;
}

void bfi_workshop_free(workshop *w) {
    bfi_region_free(&w->kept);
    bfi_region_free(&w->scratch);
    bfi_region_free(&w->report.memory);
}

source_file *bfi_source_file(workshop *w, const char *name) {
    source_file *file = NEW(&w->kept, source_file, 1);
    const char *copy = bfi_region_text(&w->kept, name, strlen(name));
    if (!file || !copy) {
        w->spare_file = (source_file){.name = ""};
        return &w->spare_file;
    }
    file->name = copy;
    file->older = w->newest_file;
    file->index = file->older ? file->older->index + 1 : 0;
    w->newest_file = file;
    return file;
}

static const char *after_line(const char *text) {
    text += strcspn(text, "\r\n");
    return text + (text[0] == '\r' && text[1] == '\n' ? 2 : *text != '\0');
}

void bfi_set_text(workshop *w, source_file *file, const char *text) {
    int32_t count = 0;
    for (const char *line = text; *line; line = after_line(line))
        count++;
    int32_t *starts = NEW(&w->scratch, int32_t, count);
    if (!starts)
        return;
    for (int32_t i = 1; i < count; i++)
        starts[i] = (int32_t)(after_line(text + starts[i - 1]) - text);
    file->text = text;
    file->line_starts = starts;
    file->line_count = count;
}

void bfi_error_too_large(workshop *w, const char *why) {
    bfi_error(&w->report, BF_PROBLEM_LIMIT, (location){first_file(w), 0, 0}, "the encounter is too large: %s", why);
}

bool bfi_spend(workshop *w, int32_t effort) {
    w->effort += has_ended(w) ? 0 : effort;
    if (w->effort > MOST_EFFORT) {
        bfi_error_too_large(w, "its definitions refer to each other too many times");
        w->report.ended = true;
    }
    return !has_ended(w);
}

void bfi_count_node(workshop *w, const node *n) {
    if (has_ended(w))
        return;
    w->weight_read += n->kind == NODE_TEXT ? n->weight : 1;
    if (w->weight_read <= MOST_NODES)
        return;
    bfi_error(&w->report, BF_PROBLEM_LIMIT, n->at,
              "with its includes and aliases written out, the encounter has more than 200,000 keys and values");
    w->report.ended = true;
}

static node *spare_node(workshop *w, location at) {
    w->spare_node = (node){.kind = NODE_EMPTY, .text = "", .at = at, .weight = 1};
    return &w->spare_node;
}

node *bfi_node_text(workshop *w, location at, const char *text, size_t length) {
    node *n = NEW(&w->kept, node, 1);
    const char *copy = text ? bfi_region_text(&w->kept, text, length) : "";
    if (!n || !copy)
        return spare_node(w, at);
    *n = (node){.kind = text ? NODE_TEXT : NODE_EMPTY, .at = at, .weight = 1 + (int32_t)(length / BYTES_IN_A_NODE)};
    n->text = copy;
    return n;
}

static int by_key_then_place(const void *left, const void *right) {
    const node *a = ((const entry *)left)->key, *b = ((const entry *)right)->key;
    int order = strcmp(a->text, b->text);
    if (order != 0)
        return order;
    return a->at.line != b->at.line ? a->at.line - b->at.line : a->at.column - b->at.column;
}

static int32_t sort_keys(workshop *w, entry *entries, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        bfi_spend(w, 20 + entries[i].key->weight);
    qsort(entries, (size_t)count, sizeof *entries, by_key_then_place);
    int32_t kept = 0;
    for (int32_t i = 0; i < count; i++) {
        const node *key = entries[i].key;
        if (kept > 0 && same_text(entries[kept - 1].key->text, key->text))
            bfi_error(&w->report, BF_PROBLEM_DUPLICATE, key->at, "duplicate key '%.80s'; it is already on line %d",
                      key->text, entries[kept - 1].key->at.line);
        else
            entries[kept++] = entries[i];
    }
    return kept;
}

const node *bfi_node_collection(workshop *w, node_kind kind, location at, const entry *entries, int32_t count) {
    entry *copy = bfi_region_copy(&w->kept, entries, (size_t)count, sizeof *entries);
    node *n = NEW(&w->kept, node, 1);
    if (!copy || !n)
        return spare_node(w, at);
    *n = (node){.kind = kind, .text = "", .entries = copy, .at = at, .weight = 1};
    n->count = kind == NODE_MAP ? sort_keys(w, copy, count) : count;
    for (int32_t i = 0; i < n->count; i++) {
        int32_t weight = copy[i].value->weight + (copy[i].key ? copy[i].key->weight : 0);
        n->weight = min32(n->weight + weight, MOST_NODES + 1);
        n->depth = (uint8_t)max32(n->depth, min32(copy[i].value->depth + 1, DEEPEST_NESTING + 1));
    }
    return n;
}

const entry *bfi_node_entry(const node *map, const char *key) {
    int32_t low = 0, high = node_is(map, NODE_MAP) ? map->count : 0;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        int order = strcmp(key, map->entries[middle].key->text);
        if (order == 0)
            return &map->entries[middle];
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

const node *bfi_node_with(workshop *w, const node *map, const node *key, const node *value) {
    entry *entries = NEW(&w->scratch, entry, map->count + 1);
    if (!entries)
        return map;
    int32_t count = 0;
    for (int32_t i = 0; i < map->count; i++) {
        if (!same_text(map->entries[i].key->text, key->text))
            entries[count++] = map->entries[i];
    }
    if (value)
        entries[count++] = (entry){key, value};
    return bfi_node_collection(w, NODE_MAP, map->at, entries, count);
}

int32_t bfi_node_position(const node *list, const char *part) {
    size_t digits = strspn(part, "0123456789");
    if (digits > 0 && digits < 9 && part[digits] == '\0') {
        int32_t position = (int32_t)strtol(part, NULL, 10);
        return position < list->count ? position : -1;
    }
    for (int32_t i = 0; i < list->count; i++) {
        const node *name = node_get(list->entries[i].value, "name");
        if (name && same_text(name->text, part))
            return i;
    }
    return -1;
}

const node *bfi_node_find(const node *root, const char *path) {
    char part[256];
    const node *n = root;
    while (n && *path) {
        size_t length = strcspn(path, ".");
        if (length >= sizeof part)
            return NULL;
        memcpy(part, path, length);
        part[length] = '\0';
        path += length + (path[length] == '.');
        if (n->kind == NODE_LIST) {
            int32_t position = bfi_node_position(n, part);
            n = position < 0 ? NULL : n->entries[position].value;
        } else {
            n = node_get(n, part);
        }
    }
    return n;
}

const char *bfi_node_kind_text(const node *n) {
    static const char *const texts[] = {"nothing", "a single value", "a list", "a mapping"};
    return texts[n->kind];
}
