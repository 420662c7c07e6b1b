// Merging, for `include` and `extends`.
#include "compile/assemble.h"

#include "compile/format.h"

enum { DEEPEST_EXTENDS = 64 };

static const node *joined_lists(workshop *w, const node *first, const node *second) {
    int32_t before = item_count(first), count = before + item_count(second);
    entry *entries = NEW(&w->scratch, entry, count);
    for (int32_t i = 0; i < count; i++)
        entries[i].value = i < before ? item_at(first, i) : item_at(second, i - before);
    return bfi_node_collection(w, NODE_LIST, second->at, entries, count);
}

const node *bfi_merge(workshop *w, const node *base, const node *over) {
    if (base->kind != NODE_MAP || over->kind != NODE_MAP || base->count == 0)
        return over;
    entry *entries = NEW(&w->scratch, entry, base->count + over->count);
    int32_t count = 0;
    for (int32_t i = 0; i < base->count; i++) {
        if (!bfi_node_entry(over, base->entries[i].key->text))
            entries[count++] = base->entries[i];
    }
    for (int32_t i = 0; i < over->count; i++) {
        entry merged = over->entries[i];
        const node *under = node_get(base, merged.key->text);
        if (under && merged.value->kind == NODE_EMPTY && !is_null(merged.value))
            merged.value = under;
        else if (under && merged.value->kind != NODE_EMPTY && same_text(merged.key->text, "reactions"))
            merged.value = joined_lists(w, under, merged.value);
        else if (under)
            merged.value = bfi_merge(w, under, merged.value);
        entries[count++] = merged;
    }
    return bfi_node_collection(w, NODE_MAP, over->at, entries, count);
}

// The definitions of one kind.
typedef struct family {
    workshop *shop;
    const section *section;
    const node *written;
    entry *resolved;
    bool *visiting;
} family;

static const node *resolve(family *f, int32_t index, int depth);

// A move that is only a list of steps can be extended too.
static const node *as_mapping(family *f, const node *definition) {
    if (definition->kind == NODE_MAP || definition->kind == NODE_EMPTY || f->section != &bfi_move_section)
        return definition;
    entry steps = {bfi_node_text(f->shop, definition->at, "steps", strlen("steps")), definition};
    return bfi_node_collection(f->shop, NODE_MAP, definition->at, &steps, 1);
}

static const node *find_parent(family *f, const node *name, int depth) {
    report *out = &f->shop->report;
    const entry *found = bfi_node_entry(f->written, name->text);
    if (name->kind != NODE_TEXT) {
        bfi_error(out, BF_PROBLEM_TYPE, name->at, "expected an id to extend, but found %s", bfi_node_kind_text(name));
    } else if (!found) {
        suggestion near = bfi_suggestion(name->text);
        for (int32_t i = 0; i < f->written->count; i++)
            bfi_suggest(&near, f->written->entries[i].key->text);
        bfi_error_unknown(out, BF_PROBLEM_UNKNOWN_NAME, name->at, "cannot extend unknown", &near,
                          "define it beside this one, or include the kit that does");
    } else if (f->visiting[found - f->written->entries]) {
        bfi_error(out, BF_PROBLEM_CYCLE, name->at, "'%.80s' extends itself", name->text);
    } else if (depth >= DEEPEST_EXTENDS) {
        bfi_error(out, BF_PROBLEM_LIMIT, name->at, "`extends` goes more than 64 deep");
    } else {
        return as_mapping(f, resolve(f, (int32_t)(found - f->written->entries), depth + 1));
    }
    return NULL;
}

static const node *resolve(family *f, int32_t index, int depth) {
    if (f->resolved[index].value)
        return f->resolved[index].value;
    const node *own = f->written->entries[index].value;
    const entry *parents = bfi_node_entry(own, "extends");
    if (parents) {
        const node *base = bfi_node_collection(f->shop, NODE_MAP, own->at, NULL, 0);
        f->visiting[index] = true;
        for (int32_t i = 0; i < item_count(parents->value); i++) {
            const node *parent = find_parent(f, item_at(parents->value, i), depth);
            base = parent ? bfi_merge(f->shop, base, parent) : base;
        }
        f->visiting[index] = false;
        own = bfi_merge(f->shop, base, bfi_node_with(f->shop, own, parents->key, NULL));
    }
    f->resolved[index] = (entry){f->written->entries[index].key, own};
    return own;
}

const node *bfi_resolve_extends(workshop *w, const node *root) {
    for (const key_def *k = bfi_file_section.groups[0].keys; k->name; k++) {
        const entry *all = bfi_node_entry(root, k->name);
        if (k->kind != KEY_DEFINITIONS || !all || all->value->kind != NODE_MAP)
            continue;
        int32_t count = all->value->count;
        family f = {w, k->section, all->value, NEW(&w->scratch, entry, count), NEW(&w->scratch, bool, count)};
        for (int32_t i = 0; i < count; i++)
            resolve(&f, i, 0);
        root = bfi_node_with(w, root, all->key, bfi_node_collection(w, NODE_MAP, all->value->at, f.resolved, count));
    }
    return root;
}
