#include "source/packed.h"

#include "base/bytes.h"
#include "base/fixed.h"
#include "source/encoding.h"

enum { PACKED_VERSION = 1, QUOTED = 4 };

bool bfi_is_packed(const uint8_t *bytes, size_t size) {
    return bfi_looks_like(bytes, size, 'E');
}

static void put_text(byte_writer *p, const char *text) {
    put_number(p, strlen(text));
    bfi_put_bytes(p, text, strlen(text));
}

static void put_node(byte_writer *p, const node *n) {
    put_number(p, (uint64_t)n->kind + (n->quoted ? QUOTED : 0));
    put_number(p, (uint64_t)n->at.file->index);
    put_number(p, (uint64_t)n->at.line);
    put_number(p, (uint64_t)n->at.column);
    if (n->kind == NODE_TEXT)
        put_text(p, n->text);
    else if (n->kind != NODE_EMPTY)
        put_number(p, (uint64_t)n->count);
    for (int32_t i = 0; i < n->count; i++) {
        if (n->kind == NODE_MAP)
            put_node(p, n->entries[i].key);
        put_node(p, n->entries[i].value);
    }
}

// Only the last part of a path is kept, so that a shipped file does not tell of the machine that packed it.
static const char *short_name(const char *name) {
    if (is_kit_name(name))
        return name;
    const char *last = name;
    for (; *name; name++)
        last = *name == '/' || *name == '\\' ? name + 1 : last;
    return last;
}

size_t bfi_pack(const node *root, const source_file *newest_file, uint8_t *bytes) {
    byte_writer p = {.capacity = bytes ? SIZE_MAX : 0};
    p.bytes = bytes;
    bfi_begin_envelope(&p, 'E', PACKED_VERSION);
    put_number(&p, (uint64_t)newest_file->index + 1);
    for (const source_file *file = newest_file; file; file = file->older)
        put_text(&p, short_name(file->name));
    put_node(&p, root);
    bfi_end_envelope(&p);
    return p.size;
}

typedef struct unpacker {
    workshop *shop;
    byte_reader in;
    const source_file **files;
    int32_t file_count;
} unpacker;

static int32_t take_number(unpacker *u, int64_t most) {
    u->in.failed |= most < 0;
    return (int32_t)bfi_take_number(&u->in, (uint64_t)most);
}

static node *take_text(unpacker *u, location at) {
    byte_reader block = bfi_take_block(&u->in);
    size_t length = (size_t)(block.end - block.next);
    const char *text = (const char *)block.next;
    u->in.failed |= memchr(text, 0, length) || bfi_valid_utf8(text, length) != length;
    return bfi_node_text(u->shop, at, text, u->in.failed ? 0 : length);
}

static const node *take_node(unpacker *u, int depth);

static const node *take_collection(unpacker *u, node_kind kind, location at, int depth) {
    int32_t count = take_number(u, min64((u->in.end - u->in.next) / 4, MOST_NODES));
    entry *entries = NEW(&u->shop->scratch, entry, count);
    if (!entries)
        return NULL;
    for (int32_t i = 0; i < count && !u->in.failed; i++) {
        entries[i].key = kind == NODE_MAP ? take_node(u, depth + 1) : NULL;
        u->in.failed |= kind == NODE_MAP && !node_is(entries[i].key, NODE_TEXT);
        entries[i].value = take_node(u, depth + 1);
    }
    return u->in.failed ? NULL : bfi_node_collection(u->shop, kind, at, entries, count);
}

static const node *take_node(unpacker *u, int depth) {
    int32_t tag = take_number(u, NODE_TEXT + QUOTED);
    int32_t file = take_number(u, u->file_count - 1);
    int32_t line = take_number(u, LARGEST_FILE);
    int32_t column = take_number(u, LARGEST_FILE);
    u->in.failed |= depth > DEEPEST_NESTING || has_ended(u->shop);
    if (u->in.failed)
        return NULL;
    location at = {u->files[file], line, column};
    node_kind kind = (node_kind)(tag % QUOTED);
    if (kind == NODE_LIST || kind == NODE_MAP) {
        bfi_count_node(u->shop, &(node){.kind = kind, .at = at});
        return take_collection(u, kind, at, depth);
    }
    node *n = kind == NODE_TEXT ? take_text(u, at) : bfi_node_text(u->shop, at, NULL, 0);
    n->quoted = tag >= QUOTED;
    bfi_count_node(u->shop, n);
    return n;
}

const node *bfi_unpack(workshop *w, const source_file *file, const uint8_t *bytes, size_t size) {
    location at = {file, 0, 0};
    unpacker u = {.shop = w};
    refusal why = {"packed encounter", .newest = PACKED_VERSION, .size = size, .looks_right = true};
    why.error = bfi_open_envelope(bytes, size, 'E', PACKED_VERSION, &why.version, &u.in);
    if (why.error == BF_OK) {
        u.file_count = take_number(&u, min64(u.in.end - u.in.next, MOST_NODES));
        u.files = NEW(&w->scratch, const source_file *, u.file_count);
        if (!u.files)
            return NULL;
        for (int32_t i = u.file_count - 1; i >= 0 && !u.in.failed; i--)
            u.files[i] = bfi_source_file(w, take_text(&u, at)->text);
        const node *root = take_node(&u, 0);
        if (!u.in.failed && u.in.next == u.in.end)
            return root;
        why.error = BF_ERROR_INVALID;
    }
    bfi_error_refusal(&w->report, at, &why);
    return NULL;
}
