// Compiles an encounter again: with nothing left to the host, in a game's own tiles, or with an expression to watch.
#include "compile/assemble.h"

#include "model/encounter.h"
#include "source/array.h"
#include "source/encoding.h"

// NULL if the load has ended.
static const node *copy_tree(workshop *w, const source_file *const *files, const node *n) {
    location at = {files[n->at.file->index], n->at.line, n->at.column};
    if (n->kind == NODE_TEXT || n->kind == NODE_EMPTY) {
        node *copy = bfi_node_text(w, at, n->kind == NODE_TEXT ? n->text : NULL, strlen(n->text));
        copy->quoted = n->quoted;
        return has_ended(w) ? NULL : copy;
    }
    entry *entries = NEW(&w->scratch, entry, n->count);
    for (int32_t i = 0; i < n->count && !has_ended(w); i++) {
        entries[i].key = n->entries[i].key ? copy_tree(w, files, n->entries[i].key) : NULL;
        entries[i].value = copy_tree(w, files, n->entries[i].value);
    }
    const node *copy = bfi_node_collection(w, n->kind, at, entries, n->count);
    return has_ended(w) ? NULL : copy;
}

static const node *copy_source(workshop *w, const bf_encounter *e) {
    int32_t count = e->newest_file->index + 1;
    const source_file **files = NEW(&w->scratch, const source_file *, count);
    if (!files)
        return NULL;
    for (const source_file *file = e->newest_file; file; file = file->older)
        files[file->index] = file;
    for (int32_t i = 0; i < count; i++)
        files[i] = bfi_source_file(w, files[i]->name);
    return copy_tree(w, files, e->source);
}

static bool lists(const node *list, location at) {
    for (int32_t i = 0; i < item_count(list); i++) {
        location there = item_at(list, i)->at;
        if (there.file == at.file && there.line == at.line && there.column == at.column)
            return true;
    }
    return false;
}

// An actor that already extends its stand-in must not get those reactions twice.
static const node *without_reactions_of(workshop *w, const node *own, const node *stand_in) {
    const entry *all = bfi_node_entry(own, "reactions");
    entry *kept = NULL;
    for (int32_t i = 0; all && i < item_count(all->value); i++) {
        if (!lists(node_get(stand_in, "reactions"), item_at(all->value, i)->at))
            PUSH(kept, ((entry){NULL, item_at(all->value, i)}));
    }
    return all ? bfi_node_with(w, own, all->key, bfi_node_collection(w, NODE_LIST, all->value->at, kept, LENGTH(kept)))
               : own;
}

static const node *free_actor(workshop *w, const bf_encounter *e, const node *actors, int32_t index) {
    const actor_def *def = &e->actors[index];
    const node *own = actors->entries[index].value, *stand_in = node_get(own, "stand_in");
    if (def->host && !stand_in && (def->role == BF_ROLE_PLAYER || def == e->player))
        bfi_error(&w->report, BF_PROBLEM_MISSING_KEY, node_get(own, "host")->at,
                  "the game owns '%.80s', so bots need a stand-in: include a kit and name its player, as in "
                  "`stand_in: duelist`",
                  actors->entries[index].key->text);
    own = node_without(w, node_without(w, node_without(w, own, "host"), "stand_in"), "verdict_delay");
    if (!stand_in)
        return own;
    own = without_reactions_of(w, own, node_get(actors, stand_in->text));
    return bfi_node_with(w, own, bfi_node_text(w, stand_in->at, "extends", strlen("extends")), stand_in);
}

static const node *tree_alone(assembler *a, const void *input) {
    workshop *w = a->shop;
    const node *root = copy_source(w, input);
    const entry *actors = bfi_node_entry(root, "actors");
    if (!actors || actors->value->kind != NODE_MAP)
        return root;
    int32_t count = actors->value->count;
    entry *freed = NEW(&w->scratch, entry, count);
    if (!freed)
        return NULL;
    for (int32_t i = 0; i < count; i++)
        freed[i] = (entry){actors->value->entries[i].key, free_actor(w, input, actors->value, i)};
    return bfi_node_with(w, root, actors->key, bfi_node_collection(w, NODE_MAP, actors->value->at, freed, count));
}

static bf_encounter *load_again(const bf_encounter *e, bool is_valid, tree_maker make_tree, const void *input,
                                bf_diagnostics *diagnostics) {
    if (!e || !is_valid) {
        bfi_report_fatal(BF_PROBLEM_USAGE, diagnostics);
        return NULL;
    }
    bf_load_options options = bf_load_defaults();
    options.allocator = e->memory.allocator;
    options.previous = e;
    workshop w;
    bfi_workshop_init(&w, options.allocator);
    return bfi_load(&w, &options, make_tree, input, diagnostics);
}

bf_encounter *bf_encounter_stand_alone(const bf_encounter *encounter, bf_diagnostics *diagnostics) {
    return load_again(encounter, true, tree_alone, encounter, diagnostics);
}

typedef struct game_tiles {
    const bf_encounter *encounter;
    const uint8_t *cells;
    int32_t columns, rows;
    const char *letters;
} game_tiles;

static const node *with_value(workshop *w, const node *map, const char *key, const node *value) {
    return bfi_node_with(w, map, bfi_node_entry(map, key)->key, value);
}

static const node *tree_in_tiles(assembler *a, const void *input) {
    const game_tiles *t = input;
    workshop *w = a->shop;
    const node *root = copy_source(w, t->encounter), *arena = node_get(root, "arena"),
               *tiles = node_get(arena, "tiles");
    if (!root)
        return NULL;
    if (!tiles) {
        bfi_error(&w->report, BF_PROBLEM_MISSING_KEY, (arena ? arena : root)->at,
                  "to take a game's tiles, the arena needs their size: `tiles: {size: 16, rows: host}`");
        return NULL;
    }
    location at = node_get(tiles, "rows")->at;
    entry *rows = NEW(&w->scratch, entry, t->rows);
    char *text = NEW(&w->scratch, char, t->columns);
    if (!rows || !text)
        return NULL;
    size_t last = strlen(t->letters) - 1;
    const uint8_t *cell = t->cells;
    for (int32_t row = 0; row < t->rows; row++) {
        for (int32_t i = 0; i < t->columns; i++, cell++)
            text[i] = t->letters[*cell < last ? *cell : last];
        rows[row].value = bfi_node_text(w, at, text, (size_t)t->columns);
    }
    tiles = with_value(w, tiles, "rows", bfi_node_collection(w, NODE_LIST, at, rows, t->rows));
    return with_value(w, root, "arena", with_value(w, arena, "tiles", tiles));
}

bf_encounter *bf_encounter_with_tiles(const bf_encounter *encounter, const uint8_t *cells, int32_t columns,
                                      int32_t rows, const char *letters, bf_diagnostics *diagnostics) {
    bool is_valid = cells && columns > 0 && rows > 0 && letters && letters[0] != '\0';
    for (const char *letter = letters; is_valid && *letter; letter++)
        is_valid = *letter >= ' ' && *letter <= '~';
    return load_again(encounter, is_valid, tree_in_tiles, &(game_tiles){encounter, cells, columns, rows, letters},
                      diagnostics);
}

typedef struct watch_request {
    const bf_encounter *encounter;
    const char *expression;
} watch_request;

static const node *tree_to_watch(assembler *a, const void *input) {
    const watch_request *asked = input;
    const node *root = copy_source(a->shop, asked->encounter);
    source_file *file = bfi_source_file(a->shop, "--watch");
    if (!bfi_decode_text(a->shop, file, (const uint8_t *)asked->expression, strlen(asked->expression)))
        return NULL;
    a->watched = bfi_node_text(a->shop, (location){file, 1, 1}, file->text, strlen(file->text));
    return root;
}

// A watch is a twin of its encounter, so its expression has the same slots and names.
bf_watch *bf_watch_create(const bf_encounter *encounter, const char *expression, bf_diagnostics *diagnostics) {
    return (bf_watch *)load_again(encounter, expression != NULL, tree_to_watch, &(watch_request){encounter, expression},
                                  diagnostics);
}

void bf_watch_free(bf_watch *watch) {
    bf_encounter_free((bf_encounter *)watch);
}
