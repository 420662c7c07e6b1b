// Gives everything that a fight's state can refer to a site: a hash of where the file says it, such as
// "attacks.slam.impact.2#wait". Snapshots, reloads and the state hash go by sites, never by the compiler's numbering.
#include "compile/compiler.h"

#include "base/random.h"

struct node_path {
    const node *node;
    uint64_t path; // a hash that can be continued
};

static struct node_path *path_entry(const site_book *book, const node *n) {
    for (size_t i = (size_t)scramble((uintptr_t)n);; i++) {
        struct node_path *found = &book->paths[i & book->path_mask];
        if (!found->node || found->node == n)
            return found;
    }
}

static uint64_t with_position(uint64_t path, int32_t position) {
    return hash_more(position >= 10 ? with_position(path, position / 10) : hash_more(path, ".", 1),
                     &"0123456789"[position % 10], 1);
}

// A list's first item has the list's own path, since one item may be written in place of a list of one.
static void note_paths(site_book *book, const node *n, uint64_t path) {
    struct node_path *found = path_entry(book, n);
    if (found->node)
        return;
    *found = (struct node_path){n, path};
    for (int32_t i = 0; i < n->count; i++) {
        const entry *e = &n->entries[i];
        note_paths(book, e->value,
                   e->key  ? hash_text(hash_more(path, ".", 1), e->key->text)
                   : i > 0 ? with_position(path, i)
                           : path);
    }
}

void bfi_enter_definition(compiler *c, const char *heading, bf_name id, const node *n) {
    site_book *book = &c->sites;
    size_t size = 2;
    while (size < 2 * (size_t)n->weight)
        size *= 2;
    if (size > book->path_capacity) {
        book->paths = NEW(&c->shop->scratch, struct node_path, size);
        book->path_capacity = size;
    }
    if (!book->paths)
        return;
    memset(book->paths, 0, size * sizeof *book->paths);
    book->path_mask = size - 1;
    book->definition = hash_text(hash_more(hash_text(HASH_START, heading), ".", 1), name_text(&c->out->names, id));
    note_paths(book, n, book->definition);
}

static uint64_t *taken_entry(const site_book *book, site_id site) {
    for (size_t i = (size_t)site;; i++) {
        uint64_t *found = &book->taken[i & (book->taken_capacity - 1)];
        if (*found == 0 || *found == site)
            return found;
    }
}

static void grow_taken(compiler *c) {
    site_book *book = &c->sites, old = *book;
    book->taken_capacity = old.taken_capacity > 0 ? old.taken_capacity * 4 : 512;
    book->taken = NEW(&c->shop->scratch, uint64_t, book->taken_capacity);
    for (size_t i = 0; book->taken && i < old.taken_capacity; i++)
        *taken_entry(book, old.taken[i]) |= old.taken[i];
}

// Where one place makes several of a kind, each takes the next number.
static site_id claim(compiler *c, uint64_t path, const char *role) {
    site_book *book = &c->sites;
    if (book->taken_count >= book->taken_capacity / 2 && !has_ended(c->shop))
        grow_taken(c);
    if (has_ended(c->shop))
        return 0;
    book->taken_count++;
    site_id site = scramble(hash_text(hash_more(path, "#", 1), role));
    while (site == 0 || *taken_entry(book, site) != 0)
        site++;
    return *taken_entry(book, site) = site;
}

site_id bfi_site(compiler *c, const node *n, const char *role) {
    const struct node_path *found = c->sites.paths ? path_entry(&c->sites, n) : NULL;
    return claim(c, found && found->node ? found->path : c->sites.definition, role);
}

site_id bfi_named_site(compiler *c, const char *name, const char *role) {
    return claim(c, hash_text(HASH_START, name), role);
}

const char *bfi_type_role(value_type type) {
    static const char *const roles[] = {"number", "condition", "point", "actor", "name"};
    return type <= TYPE_NAME ? roles[type] : "";
}

uint64_t bfi_fingerprint(const node *n) {
    uint64_t hash = n->kind == NODE_TEXT ? hash_bytes(n->text, strlen(n->text)) : (uint64_t)n->kind;
    for (const entry *e = n->entries; n->count > 0 && e < n->entries + n->count; e++) {
        if (!e->key || !same_text(e->key->text, "meta"))
            hash = hash_add(e->key ? hash_add(hash, bfi_fingerprint(e->key)) : hash, bfi_fingerprint(e->value));
    }
    return hash;
}
