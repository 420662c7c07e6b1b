#include "source/packed.h"

#include "base/random.h"
#include "source/encoding.h"

enum { PACKED_VERSION = 1, MAGIC_SIZE = 8, HEADER_SIZE = 16, CHECKSUM_SIZE = 8, QUOTED = 4 };

// No text starts with this byte, and the line ends show up a transfer in text mode.
static const uint8_t magic[MAGIC_SIZE] = {0x89, 'B', 'F', 'E', '\r', '\n', 0x1a, '\n'};

// A near match is enough, so that damage to the magic is reported as damage and not as bad YAML.
bool bfi_is_packed(const uint8_t *bytes, size_t size) {
    int matches = 0;
    for (size_t i = 0; i < size && i < MAGIC_SIZE; i++)
        matches += bytes[i] == magic[i];
    return size > 0 && (bytes[0] == magic[0] || matches == MAGIC_SIZE - 1);
}

typedef struct packer {
    uint8_t *bytes;
    size_t size;
} packer;

static void put_fixed_width(packer *p, uint64_t value, int width) {
    for (int i = 0; i < width; i++, p->size++) {
        if (p->bytes)
            p->bytes[p->size] = (uint8_t)(value >> 8 * i);
    }
}

static void put_number(packer *p, uint64_t value) {
    for (; value >= 0x80; value >>= 7)
        put_fixed_width(p, value | 0x80, 1);
    put_fixed_width(p, value, 1);
}

static void put_text(packer *p, const char *text) {
    put_number(p, strlen(text));
    for (; *text; text++)
        put_fixed_width(p, (uint8_t)*text, 1);
}

static void put_node(packer *p, const node *n) {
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
    packer p = {bytes, HEADER_SIZE};
    put_number(&p, (uint64_t)newest_file->index + 1);
    for (const source_file *file = newest_file; file; file = file->older)
        put_text(&p, short_name(file->name));
    put_node(&p, root);
    if (bytes) {
        packer header = {bytes, MAGIC_SIZE};
        memcpy(bytes, magic, MAGIC_SIZE);
        put_fixed_width(&header, PACKED_VERSION, 4);
        put_fixed_width(&header, p.size + CHECKSUM_SIZE, 4);
    }
    put_fixed_width(&p, bytes ? hash_bytes(bytes, p.size) : 0, CHECKSUM_SIZE);
    return p.size;
}

// A checksum proves nothing about who made the bytes, so every read is checked too.
typedef struct unpacker {
    workshop *shop;
    const uint8_t *next, *end;
    const source_file **files;
    int32_t file_count;
    bool malformed;
} unpacker;

static uint64_t fixed_width_at(const uint8_t *bytes, int width) {
    uint64_t value = 0;
    for (int i = 0; i < width; i++)
        value |= (uint64_t)bytes[i] << 8 * i;
    return value;
}

static int32_t take_number(unpacker *u, int64_t most) {
    int64_t value = 0;
    for (int shift = 0; shift < 35 && u->next < u->end; shift += 7) {
        uint8_t byte = *u->next++;
        value |= (int64_t)(byte & 0x7f) << shift;
        if (byte < 0x80 && value <= most)
            return (int32_t)value;
        if (byte < 0x80)
            break;
    }
    u->malformed = true;
    return 0;
}

static node *take_text(unpacker *u, location at) {
    size_t length = (size_t)take_number(u, u->end - u->next - 1);
    const char *text = (const char *)u->next;
    if (length > (size_t)(u->end - u->next) || memchr(text, 0, length) || bfi_valid_utf8(text, length) != length) {
        u->malformed = true;
        length = 0;
    }
    u->next += length;
    return bfi_node_text(u->shop, at, text, length);
}

static const node *take_node(unpacker *u, int depth);

static const node *take_collection(unpacker *u, node_kind kind, location at, int depth) {
    int32_t count = take_number(u, (u->end - u->next) / 4);
    entry *entries = NEW(&u->shop->scratch, entry, count);
    for (int32_t i = 0; i < count && !u->malformed; i++) {
        entries[i].key = kind == NODE_MAP ? take_node(u, depth + 1) : NULL;
        u->malformed |= kind == NODE_MAP && !node_is(entries[i].key, NODE_TEXT);
        entries[i].value = take_node(u, depth + 1);
    }
    return u->malformed ? NULL : bfi_node_collection(u->shop, kind, at, entries, count);
}

static const node *take_node(unpacker *u, int depth) {
    int32_t tag = take_number(u, NODE_TEXT + QUOTED);
    int32_t file = take_number(u, u->file_count - 1);
    int32_t line = take_number(u, LARGEST_FILE);
    int32_t column = take_number(u, LARGEST_FILE);
    u->malformed |= depth > DEEPEST_NESTING;
    if (u->malformed)
        return NULL;
    location at = {u->files[file], line, column};
    node_kind kind = (node_kind)(tag % QUOTED);
    if (kind == NODE_LIST || kind == NODE_MAP)
        return take_collection(u, kind, at, depth);
    node *n = kind == NODE_TEXT ? take_text(u, at) : bfi_node_text(u->shop, at, NULL, 0);
    n->quoted = tag >= QUOTED;
    return n;
}

static bool frame_is_sound(report *out, location at, const uint8_t *bytes, size_t size) {
    bool has_header = size >= HEADER_SIZE + CHECKSUM_SIZE;
    unsigned version = has_header ? (unsigned)fixed_width_at(bytes + MAGIC_SIZE, 4) : 0;
    if (has_header && memcmp(bytes, magic, MAGIC_SIZE) != 0)
        bfi_error(out, BF_PROBLEM_DAMAGED, at,
                  "the packed encounter's first bytes are altered; was it copied as text?");
    else if (version > PACKED_VERSION)
        bfi_error(out, BF_PROBLEM_VERSION, at, "packed format %u is newer than this library, which reads format %d",
                  version, PACKED_VERSION);
    else if (!has_header || size < fixed_width_at(bytes + MAGIC_SIZE + 4, 4))
        bfi_error(out, BF_PROBLEM_DAMAGED, at, "the packed encounter is cut short, at %u bytes", (unsigned)size);
    else if (version == 0 || fixed_width_at(bytes + size - CHECKSUM_SIZE, 8) != hash_bytes(bytes, size - CHECKSUM_SIZE))
        bfi_error(out, BF_PROBLEM_DAMAGED, at, "the packed encounter is damaged: its checksum does not match");
    else
        return true;
    return false;
}

const node *bfi_unpack(workshop *w, const source_file *file, const uint8_t *bytes, size_t size) {
    location at = {file, 0, 0};
    if (!frame_is_sound(&w->report, at, bytes, size))
        return NULL;
    unpacker u = {.shop = w, .next = bytes + HEADER_SIZE, .end = bytes + size - CHECKSUM_SIZE};
    u.file_count = take_number(&u, (int64_t)size);
    u.files = NEW(&w->scratch, const source_file *, u.file_count);
    for (int32_t i = u.file_count - 1; i >= 0 && !u.malformed; i--)
        u.files[i] = bfi_source_file(w, take_text(&u, at)->text);
    const node *root = take_node(&u, 0);
    if (!u.malformed && u.next == u.end)
        return root;
    bfi_error(&w->report, BF_PROBLEM_DAMAGED, at, "the packed encounter is malformed near byte %u",
              (unsigned)(u.next - bytes));
    return NULL;
}
