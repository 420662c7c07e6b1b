// Merging, for `include` and `extends`.
#include "compile/assemble.h"

#include "compile/compiler.h"

enum { DEEPEST_EXTENDS = 64 };

static const node *joined_lists(workshop *w, const node *first, const node *second) {
    int32_t before = item_count(first), count = before + item_count(second);
    entry *entries = NEW(&w->scratch, entry, count);
    if (!entries)
        return second;
    for (int32_t i = 0; i < count; i++)
        entries[i].value = i < before ? item_at(first, i) : item_at(second, i - before);
    return bfi_node_collection(w, NODE_LIST, second->at, entries, count);
}

// One step laid over a step with another verb replaces it, since their keys have nothing to do with each other.
static bool replaces_step(const char *name, const node *base, const node *over) {
    static const section *const homes[] = {&bfi_attack_section, &bfi_move_section,  &bfi_status_section,
                                           &bfi_action_section, &bfi_actor_section, &bfi_phase_section};
    bool holds_steps = false;
    for (int i = 0; i < COUNT_OF(homes) && base->kind == NODE_MAP && over->kind == NODE_MAP; i++) {
        const key_def *k = bfi_find_key(homes[i], name, NULL);
        holds_steps = holds_steps || (k && (k->kind == KEY_STEPS || k->kind == KEY_PAUSE));
    }
    return holds_steps && bfi_find_verb(over) && bfi_find_verb(over) != bfi_find_verb(base);
}

// A box laid over a round shape, or the reverse, keeps the hit but nothing of the old shape.
static const node *without_old_shape(workshop *w, const char *name, const node *base, const node *over) {
    bool changes =
        (node_get(base, "size") && node_get(over, "radius")) || (node_get(base, "radius") && node_get(over, "size"));
    if (!changes || (!same_text(name, "hitbox") && !same_text(name, "body")))
        return base;
    for (const key_def *k = bfi_body_section.groups[0].keys; k->name; k++) {
        const entry *old = bfi_node_entry(base, k->name);
        base = old ? bfi_node_with(w, base, old->key, NULL) : base;
    }
    return base;
}

// A short form, such as the steps that stand alone for a move, as the mapping that it is short for.
static const node *spelt_out(workshop *w, const section *s, const node *n) {
    if (!s || !s->shorthand || n->kind == NODE_EMPTY)
        return n;
    if (s->shorthand == KEY_WORD ? n->kind != NODE_TEXT : !bfi_is_shorthand(n, s))
        return n;
    const char *name = s->groups[0].keys[0].name;
    entry only = {bfi_node_text(w, n->at, name, strlen(name)), n};
    return bfi_node_collection(w, NODE_MAP, n->at, &only, 1);
}

// Whether the keys under this one are ids that the file chose.
static bool holds_ids(const char *name) {
    const key_def *k = bfi_find_key(&bfi_file_section, name, NULL);
    return (k && (k->kind == KEY_DEFINITIONS || k->kind == KEY_VALUES)) || same_text(name, "actions") ||
           same_text(name, "meters") || same_text(name, "args");
}

// The section of the value at "heading.key", if that section has a short form.
static const section *section_with_short_form(const char *heading, const char *key) {
    if (same_text(heading, "moves"))
        return &bfi_move_section;
    if (same_text(heading, "actions"))
        return &bfi_action_section;
    if (same_text(heading, "choose"))
        return &bfi_option_section;
    return same_text(heading, "telegraph") || same_text(key, "telegraph") ? &bfi_telegraph_section : NULL;
}

const node *bfi_make_room_for(workshop *w, const char *heading, const char *key, const node *n, const char *new_key) {
    const section *s = section_with_short_form(heading, key);
    const verb *v = bfi_find_verb(n);
    bool is_of_step = v && bfi_find_key(&v->section, new_key, NULL);
    return s && bfi_find_key(s, new_key, NULL) && !is_of_step ? spelt_out(w, s, n) : n;
}

static const node *merge_maps(workshop *w, const node *base, const node *over, const char *heading);

// `heading` is the key above `key` if that is an id, or else "". An attack called `impact` is no attack's `impact`.
static const node *merge_values(workshop *w, const char *heading, const char *key, const node *base, const node *over) {
    const char *name = *heading ? "" : key;
    const section *home = section_with_short_form(heading, name);
    if (over->kind == NODE_EMPTY)
        return is_null(over) ? over : base;
    if (same_text(name, "reactions"))
        return joined_lists(w, base, over);
    if (home ? bfi_is_shorthand(over, home) : replaces_step(name, base, over))
        return over;
    base = without_old_shape(w, name, spelt_out(w, home, base), over);
    return merge_maps(w, base, over, over->kind == NODE_MAP && holds_ids(name) ? name : "");
}

static const node *merge_maps(workshop *w, const node *base, const node *over, const char *heading) {
    if (base->kind != NODE_MAP || over->kind != NODE_MAP || base->count == 0)
        return over;
    entry *entries = NEW(&w->scratch, entry, base->count + over->count);
    if (!entries)
        return over;
    int32_t count = 0;
    for (int32_t i = 0; i < base->count; i++) {
        if (!bfi_node_entry(over, base->entries[i].key->text))
            entries[count++] = base->entries[i];
    }
    for (int32_t i = 0; i < over->count; i++) {
        entry merged = over->entries[i];
        const node *under = node_get(base, merged.key->text);
        if (under)
            merged.value = merge_values(w, heading, merged.key->text, under, merged.value);
        entries[count++] = merged;
    }
    return bfi_node_collection(w, NODE_MAP, over->at, entries, count);
}

const node *bfi_merge(workshop *w, const node *base, const node *over) {
    return merge_maps(w, base, over, "");
}

// The definitions of one kind.
typedef struct family {
    workshop *shop;
    const section *section;
    const node *written;
    int32_t heir;      // the one that is being resolved, plus 1
    int32_t *laid_for; // by definition: the last heir that it was merged into
    bool *visiting;
} family;

static const entry *find_parent(family *f, const node *name, int depth) {
    report *out = &f->shop->report;
    const entry *found = bfi_node_entry(f->written, name->text);
    if (!bfi_spend(f->shop, found ? 10 : f->written->count))
        return NULL;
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
        return found;
    }
    return NULL;
}

// Lays a definition on `base`, after its ancestors. One that two parents share is laid once, so that it neither doubles
// its reactions nor undoes what the first parent changed.
static const node *lay(family *f, const node *base, const entry *definition, int depth) {
    ptrdiff_t index = definition - f->written->entries;
    if (f->laid_for[index] == f->heir)
        return base;
    const node *own = bfi_node_entry(definition->value, "extends") ? definition->value
                                                                   : spelt_out(f->shop, f->section, definition->value);
    const entry *parents = bfi_node_entry(own, "extends");
    f->visiting[index] = true;
    for (int32_t i = 0; parents && i < item_count(parents->value); i++) {
        const entry *parent = find_parent(f, item_at(parents->value, i), depth);
        base = parent ? lay(f, base, parent, depth + 1) : base;
    }
    f->visiting[index] = false;
    f->laid_for[index] = f->heir;
    return bfi_merge(f->shop, base, parents ? bfi_node_with(f->shop, own, parents->key, NULL) : own);
}

// Once everything is merged a `null` has done its work.
const node *bfi_drop_nulls(workshop *w, const node *n) {
    entry *entries = NULL;
    int32_t count = 0;
    for (int32_t i = 0; i < n->count && !has_ended(w); i++) {
        entry kept = {n->entries[i].key, bfi_drop_nulls(w, n->entries[i].value)};
        bool dropped = n->kind == NODE_MAP && is_null(kept.value);
        if (!entries && (dropped || kept.value != n->entries[i].value))
            entries = bfi_region_copy(&w->scratch, n->entries, (size_t)n->count, sizeof *entries);
        if (entries && !dropped)
            entries[count] = kept;
        count += !dropped;
    }
    return entries ? bfi_node_collection(w, n->kind, n->at, entries, count) : n;
}

const node *bfi_resolve_extends(workshop *w, const node *root) {
    for (const key_def *k = bfi_file_section.groups[0].keys; k->name; k++) {
        const entry *all = bfi_node_entry(root, k->name);
        if (k->kind != KEY_DEFINITIONS || !all || all->value->kind != NODE_MAP)
            continue;
        int32_t count = all->value->count;
        family f = {w, k->section, all->value, 0, NEW(&w->scratch, int32_t, count), NEW(&w->scratch, bool, count)};
        entry *resolved = bfi_region_copy(&w->scratch, all->value->entries, (size_t)count, sizeof *resolved);
        const node *nothing = bfi_node_collection(w, NODE_MAP, root->at, NULL, 0);
        for (f.heir = 1; f.heir <= count && !has_ended(w); f.heir++) {
            const entry *own = &all->value->entries[f.heir - 1];
            if (bfi_node_entry(own->value, "extends"))
                resolved[f.heir - 1].value = lay(&f, nothing, own, 0);
        }
        root = bfi_node_with(w, root, all->key, bfi_node_collection(w, NODE_MAP, all->value->at, resolved, count));
    }
    return root;
}
