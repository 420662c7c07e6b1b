// Finds definitions that nothing in play mentions. It reads the file and not the compiled tables, since by then
// parameters are folded away and a name in a condition is only a number.
#include "analysis/check/checker.h"

#include "base/sort.h"

static const char *const headings[][2] = {
    {"signals", "signal"},   {"attacks", "attack"},         {"moves", "move"},   {"defences", "defence"},
    {"statuses", "status"},  {"projectiles", "projectile"}, {"actors", "actor"}, {"params", "parameter"},
    {"formulas", "formula"}, {"vars", "variable"},
};

enum { HEADING_COUNT = COUNT_OF(headings), LONGEST_ID = 256 };

typedef struct definition_group {
    const node *map;
    bool *used, *extended;
    const entry **in_file; // those of the main file, in the order in which they are written
    int32_t in_file_count;
} definition_group;

typedef struct reader {
    const source_file *file;
    definition_group groups[HEADING_COUNT];
    const node **pending;
    definition_group **pending_homes;
    int32_t pending_count;
} reader;

static bool is_before(location a, location b) {
    return a.line != b.line ? a.line < b.line : a.column < b.column;
}

static bool is_written_before(const void *a, const void *b) {
    return is_before((*(const entry *const *)a)->key->at, (*(const entry *const *)b)->key->at);
}

static int32_t gather_group(definition_group *f, const node *map, const source_file *file, region *memory) {
    int32_t count = node_is(map, NODE_MAP) ? map->count : 0;
    *f = (definition_group){count > 0 ? map : NULL, NEW(memory, bool, count), NEW(memory, bool, count),
                            NEW(memory, const entry *, count), 0};
    if (!f->used || !f->extended || !f->in_file)
        return 0;
    for (int32_t i = 0; i < count; i++) {
        if (map->entries[i].key->at.file == file)
            f->in_file[f->in_file_count++] = &map->entries[i];
    }
    bfi_sort(f->in_file, f->in_file_count, sizeof(const entry *), is_written_before);
    return count;
}

// `extends` is gone from the tree, but what a child definition has inherited still lies where its parent is written.
static int32_t author_of(const reader *r, const definition_group *f, const node *text) {
    int32_t low = 0, high = text->at.file == r->file ? f->in_file_count : 0;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        if (is_before(text->at, f->in_file[middle]->key->at))
            high = middle;
        else
            low = middle + 1;
    }
    return low > 0 ? (int32_t)(f->in_file[low - 1] - f->map->entries) : -1;
}

static void use(reader *r, definition_group *f, const entry *found) {
    if (!found || f->used[found - f->map->entries])
        return;
    f->used[found - f->map->entries] = true;
    r->pending_homes[r->pending_count] = f;
    r->pending[r->pending_count++] = found->value;
}

static void read_words(reader *r, const char *text, const char *separators) {
    for (size_t length = 0; *text; text += length + (length == 0)) {
        char id[LONGEST_ID];
        length = strcspn(text, separators);
        if (length == 0 || length >= sizeof id)
            continue;
        memcpy(id, text, length);
        id[length] = '\0';
        for (definition_group *f = r->groups; f < r->groups + HEADING_COUNT; f++)
            use(r, f, bfi_node_entry(f->map, id));
    }
}

// An id may have a '-' in it, which in an expression is a minus.
static void read_text(reader *r, const char *text) {
    static const char separators[] = "- \t\n!\"#$%&'()*+,./:;<=>?@[\\]^`{|}~";
    for (definition_group *f = r->groups; f < r->groups + HEADING_COUNT; f++)
        use(r, f, bfi_node_entry(f->map, text));
    read_words(r, text, separators);
    read_words(r, text, separators + 1);
}

static void read_node(reader *r, definition_group *home, const node *n, bool is_prose) {
    int32_t author = home && n->kind == NODE_TEXT ? author_of(r, home, n) : -1;
    if (author >= 0)
        home->extended[author] = true;
    if (n->kind == NODE_TEXT && !is_prose)
        read_text(r, n->text);
    for (int32_t i = 0; i < n->count; i++) {
        const char *key = n->entries[i].key ? n->entries[i].key->text : "";
        if (!is_prose)
            read_text(r, key);
        read_node(r, home, n->entries[i].value, is_prose || same_text(key, "meta"));
    }
}

static bool has_own_text(const reader *r, const definition_group *f, int32_t index, const node *n) {
    bool found = n->kind == NODE_TEXT && author_of(r, f, n) == index;
    for (int32_t i = 0; i < n->count && !found; i++)
        found = has_own_text(r, f, index, n->entries[i].value);
    return found;
}

static void read_roots(reader *r, const node *root) {
    for (definition_group *f = r->groups; f < r->groups + HEADING_COUNT; f++) {
        for (int32_t i = 0; f->map && f->map == node_get(root, "actors") && i < f->map->count; i++) {
            const entry *actor = &f->map->entries[i];
            if (node_get(actor->value, "at") || same_text(actor->key->text, "player"))
                use(r, f, actor);
        }
    }
    const node *legend = node_get(node_get(node_get(root, "arena"), "tiles"), "legend");
    for (int32_t i = 0; legend && i < legend->count; i++) {
        const node *kind = node_get(legend->entries[i].value, "actor");
        if (kind)
            read_text(r, kind->text);
    }
    const node *expect = node_get(root, "expect");
    if (expect)
        read_node(r, NULL, expect, false);
}

static bool is_a_phase(const bf_encounter *e, bf_name name) {
    for (const actor_def *a = e->actors; name && a < e->actors + e->actor_count; a++) {
        for (int32_t i = 0; i < a->phase_count; i++) {
            if (a->phases[i].name == name)
                return true;
        }
    }
    return false;
}

static void check_names_of_host(checker *c, const reader *r) {
    const node *list = node_get(node_get(c->encounter->source, "expect"), "used_by_host");
    for (int32_t i = 0; i < item_count(list); i++) {
        const node *name = item_at(list, i);
        bool is_defined = false;
        for (const definition_group *f = r->groups; f < r->groups + HEADING_COUNT; f++)
            is_defined |= bfi_node_entry(f->map, name->text) != NULL;
        if (!is_defined && !is_a_phase(c->encounter, bfi_name_find(&c->encounter->names, name->text)))
            bfi_warning(c->report, BF_PROBLEM_UNKNOWN_NAME, name->at, "the file defines no '%.80s'", name->text);
    }
}

static void check_ignored_keys(checker *c) {
    static const char *const homes[] = {"moves", "attacks", "defences"};
    FOR_EACH_ABILITY (a, c->encounter) {
        const char *key = a->condition ? "if" : a->cooldown ? "cooldown" : a->cost.count > 0 ? "cost" : NULL;
        if (key && a->is_called && !a->is_asked)
            bfi_warning(c->report, BF_PROBLEM_UNUSED, key_place(definition(c, homes[a->kind], a->id), key),
                        "nothing checks this '%s', since a plain call runs '%.80s' regardless; write {try: %.80s}", key,
                        word(c, a->id), word(c, a->id));
    }
}

// What an included file defines is a library, which no one fight need use up.
const bool *bfi_check_unused(checker *c) {
    const node *root = c->encounter->source;
    reader r = {.file = root->at.file};
    int32_t total = 0;
    for (int h = 0; h < HEADING_COUNT; h++)
        total += gather_group(&r.groups[h], node_get(root, headings[h][0]), r.file, c->survey.memory);
    r.pending = NEW(c->survey.memory, const node *, total);
    r.pending_homes = NEW(c->survey.memory, definition_group *, total);
    if (!r.pending || !r.pending_homes)
        return NULL;
    read_roots(&r, root);
    for (int32_t next = 0; next < r.pending_count; next++)
        read_node(&r, r.pending_homes[next], r.pending[next], false);
    for (int h = 0; h < HEADING_COUNT; h++) {
        const definition_group *f = &r.groups[h];
        for (int32_t k = 0; k < f->in_file_count; k++) {
            const entry *e = f->in_file[k];
            int32_t i = (int32_t)(e - f->map->entries);
            if (!f->used[i] && !f->extended[i] && has_own_text(&r, f, i, e->value))
                bfi_warning(c->report, BF_PROBLEM_UNUSED, e->key->at,
                            "nothing in play uses the %s '%.80s'; remove it, or list it under `expect.used_by_host`",
                            headings[h][1], e->key->text);
        }
    }
    check_names_of_host(c, &r);
    check_ignored_keys(c);
    return r.groups[0].used;
}
