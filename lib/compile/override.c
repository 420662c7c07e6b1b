// "PATH=VALUE": one value of the file, changed by the host.
#include "compile/assemble.h"

#include "base/fixed.h"
#include "compile/format.h"
#include "source/encoding.h"
#include "source/yaml_reader.h"

typedef struct override {
    workshop *shop;
    source_file *file;
    const node *parts[DEEPEST_NESTING];
    int32_t count;
    const node *value, *root;
} override;

// A slip in an id would otherwise make a new definition, and change nothing that runs.
static bool must_exist(const override *o, int32_t depth) {
    const key_def *top = bfi_find_key(&bfi_file_section, o->parts[0]->text, NULL);
    if (depth == 1 && top && top->kind == KEY_DEFINITIONS)
        return o->count > 2;
    return depth == 1 && top && top->kind == KEY_VALUES;
}

static const node *replaced(override *o, const node *n, int32_t depth);

static const node *replaced_in_list(override *o, const node *list, int32_t depth) {
    const node *part = o->parts[depth];
    int32_t position = bfi_node_position(list, part->text);
    if (position < 0) {
        bfi_error(&o->shop->report, BF_PROBLEM_UNKNOWN_NAME, part->at,
                  "'%.80s' is not in this list of %d; give an item's name, or its position from 0", part->text,
                  list->count);
        return list;
    }
    entry *entries = bfi_region_copy(&o->shop->scratch, list->entries, (size_t)list->count, sizeof *entries);
    if (!entries)
        return list;
    entries[position].value = replaced(o, entries[position].value, depth + 1);
    return bfi_node_collection(o->shop, NODE_LIST, list->at, entries, list->count);
}

// A list that comes through `extends` is copied down, since an item cannot be changed on its own.
static const node *inherited_list(const override *o, int32_t depth) {
    const node *n = bfi_resolve_extends(o->shop, o->root);
    for (int32_t i = 0; i < depth; i++)
        n = node_get(n, o->parts[i]->text);
    return node_is(n, NODE_LIST) && !same_text(o->parts[depth - 1]->text, "reactions") ? n : NULL;
}

static const node *replaced(override *o, const node *n, int32_t depth) {
    if (depth == o->count || has_ended(o->shop))
        return o->value;
    const node *part = o->parts[depth];
    n = n ? n : inherited_list(o, depth);
    if (n && depth >= 2)
        n = bfi_make_room_for(o->shop, o->parts[depth - 2]->text, o->parts[depth - 1]->text, n, part->text);
    if (node_is(n, NODE_LIST))
        return replaced_in_list(o, n, depth);
    if (!node_is(n, NODE_MAP))
        n = bfi_node_collection(o->shop, NODE_MAP, part->at, NULL, 0);
    const entry *found = bfi_node_entry(n, part->text);
    if (found || !must_exist(o, depth))
        return bfi_node_with(o->shop, n, found ? found->key : part,
                             replaced(o, found ? found->value : NULL, depth + 1));
    suggestion near = bfi_suggestion(part->text);
    for (int32_t i = 0; i < n->count; i++)
        bfi_suggest(&near, n->entries[i].key->text);
    bfi_error_unknown(&o->shop->report, BF_PROBLEM_UNKNOWN_NAME, part->at, "the file does not define", &near, NULL);
    return n;
}

static bool split_path(override *o, const char *text, size_t end) {
    for (size_t start = 0; start < end && o->count < DEEPEST_NESTING;) {
        size_t length = strcspn(text + start, ".[]= ");
        if (length > 0)
            o->parts[o->count++] = bfi_node_text(o->shop, bfi_location_of(o->file, start), text + start, length);
        start += length + 1;
    }
    return o->count > 0;
}

// The path is blanked out, so that the value keeps its columns.
static const node *read_value(override *o, size_t start) {
    const char *text = o->file->text;
    int32_t column = bfi_location_of(o->file, start).column;
    if (!strpbrk(text + start, "[{\"'~") && !same_text(text + start, "null"))
        return bfi_node_text(o->shop, (location){o->file, 1, column}, text[start] ? text + start : NULL,
                             strlen(text + start));
    char *blanked = bfi_region_text(&o->shop->scratch, text, strlen(text));
    if (!blanked)
        return NULL;
    memset(blanked, ' ', start);
    o->file->text = blanked;
    const node *value = bfi_read_yaml(o->shop, o->file);
    o->file->text = text;
    return value;
}

const node *bfi_apply_override(workshop *w, const node *root, const char *text) {
    override o = {.shop = w, .root = root, .file = bfi_source_file(w, "--set")};
    if (!bfi_decode_text(w, o.file, (const uint8_t *)text, strlen(text)))
        return root;
    text = o.file->text;
    size_t equals = strcspn(text, "=");
    if (text[equals] != '=' || !split_path(&o, text, equals)) {
        bfi_error(&w->report, BF_PROBLEM_SYNTAX, (location){o.file, 1, 1},
                  "an override is PATH=VALUE, such as attacks.slam.startup=30");
        return root;
    }
    if (same_text(o.parts[0]->text, "bossfight") || same_text(o.parts[0]->text, "include")) {
        bfi_error(&w->report, BF_PROBLEM_VALUE, o.parts[0]->at, "'%s' is read before overrides, so none can change it",
                  o.parts[0]->text);
        return root;
    }
    o.value = read_value(&o, equals + 1);
    return o.value ? replaced(&o, root, 0) : root;
}
