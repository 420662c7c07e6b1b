// The located tree of a file. YAML, packed bytes and the builder all make one, and the compiler reads nothing else.
//
// Nodes never change once they are made, so includes and `extends` share them freely. The keys of a mapping are sorted,
// which is why the order of keys in a file can make no difference to a fight.
#ifndef BF_TREE_H
#define BF_TREE_H

#include "source/report.h"

// A tree of the greatest weight packs into LARGEST_FILE, so whatever loads can be recorded and sent.
enum {
    DEEPEST_NESTING = 64,
    MOST_NODES = 200000,
    BYTES_IN_A_NODE = 16,
    MOST_FILES = 256,
    MOST_TEXT = 2 << 20,
    LARGEST_FILE = 8 << 20,
    MOST_EFFORT = 20000000
};

typedef enum node_kind { NODE_EMPTY, NODE_TEXT, NODE_LIST, NODE_MAP } node_kind;

typedef struct node node;

typedef struct entry {
    const node *key; // NULL in a list
    const node *value;
} entry;

struct node {
    node_kind kind;
    int32_t count;
    const char *text;
    const entry *entries;
    location at;
    int32_t weight; // how many nodes this stands for once shared ones are written out; long text counts as several
    uint8_t depth;
    bool quoted; // the text starts one column after `at`; of an empty node, that it was written as `null`
};

// What every stage of a load works with.
//
// A load ends early when memory runs out, a limit is passed or the report is full. From then on its regions give only
// NULL, nothing more is reported, and what makes a node or a file gives a spare one. Each stage just has to return
// soon.
typedef struct workshop {
    region kept;    // becomes the encounter's
    region scratch; // freed when the load ends
    report report;
    source_file *newest_file;
    size_t text_read; // of all files together, as are the next two
    int32_t weight_read, effort;
    node spare_node; // empty
    source_file spare_file;
} workshop;

void bfi_workshop_init(workshop *w, bf_allocator allocator);
void bfi_workshop_free(workshop *w);

static inline bool has_ended(const workshop *w) {
    return w->report.ended;
}

source_file *bfi_source_file(workshop *w, const char *name);
void bfi_set_text(workshop *w, source_file *file, const char *text);

// An error about the whole of the file that the host named.
void bfi_error_too_large(workshop *w, const char *why);

// Counts work that grows faster than the file does, and ends the load once there has been too much. Returns
// whether the load goes on.
bool bfi_spend(workshop *w, int32_t effort);

// Counts a node as read, and ends the load once too many have been.
void bfi_count_node(workshop *w, const node *n);

static inline const source_file *first_file(const workshop *w) {
    const source_file *file = w->newest_file;
    while (file && file->older)
        file = file->older;
    return file;
}

// `text` is NULL for an empty node.
node *bfi_node_text(workshop *w, location at, const char *text, size_t length);

// Copies the entries. Those of a mapping are sorted, and a key that stands twice is reported.
const node *bfi_node_collection(workshop *w, node_kind kind, location at, const entry *entries, int32_t count);

// NULL if `map` is NULL, is no mapping or lacks the key.
const entry *bfi_node_entry(const node *map, const char *key);

// `null` takes an inherited key away, whereas a key with nothing after it is a mistake.
static inline bool is_null(const node *n) {
    return n->kind == NODE_EMPTY && n->quoted;
}

static inline const node *node_get(const node *map, const char *key) {
    const entry *found = bfi_node_entry(map, key);
    return found && !is_null(found->value) ? found->value : NULL;
}

static inline bool node_is(const node *n, node_kind kind) {
    return n && n->kind == kind;
}

// Wherever a list is wanted, one item may stand for a list of one.
static inline int32_t item_count(const node *n) {
    if (!n || n->kind == NODE_EMPTY)
        return 0;
    return n->kind == NODE_LIST ? n->count : 1;
}

static inline const node *item_at(const node *n, int32_t index) {
    return n->kind == NODE_LIST ? n->entries[index].value : n;
}

// A copy of the mapping with the key set, or without it if `value` is NULL.
const node *bfi_node_with(workshop *w, const node *map, const node *key, const node *value);

static inline const node *node_without(workshop *w, const node *map, const char *key) {
    const entry *found = bfi_node_entry(map, key);
    return found ? bfi_node_with(w, map, found->key, NULL) : map;
}

// The position in `list` that a part of a path names, by number or by the item's `name`; or -1.
int32_t bfi_node_position(const node *list, const char *part);

// Follows keys and list positions joined by dots. NULL if they lead nowhere.
const node *bfi_node_find(const node *root, const char *path);

// "a list", "a mapping" and so on, for messages.
const char *bfi_node_kind_text(const node *n);

#endif
