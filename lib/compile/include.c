// Finds, reads and merges the files that an encounter is made of.
#include "compile/assemble.h"

#include "base/decimal.h"
#include "source/array.h"
#include "source/disk.h"
#include "source/encoding.h"
#include "source/packed.h"
#include "source/path.h"
#include "source/yaml_reader.h"

#include <errno.h>

enum { DEEPEST_INCLUDE = 32, MOST_CYCLE_TEXT = 400 };

const node *bfi_parse_bytes(workshop *w, const char *name, const uint8_t *bytes, size_t size) {
    source_file *file = bfi_source_file(w, name);
    if (!bfi_is_packed(bytes, size))
        return bfi_decode_text(w, file, bytes, size) ? bfi_read_yaml(w, file) : NULL;
    if (size <= LARGEST_FILE)
        return bfi_unpack(w, file, bytes, size);
    bfi_error(&w->report, BF_PROBLEM_LIMIT, (location){file, 0, 0}, "the packed encounter is larger than 8 MB");
    return NULL;
}

static void report_unreadable(assembler *a, const char *path, location at, const char *trouble) {
    if (at.line > 0)
        bfi_error(&a->shop->report, BF_PROBLEM_FILE, at, "cannot include '%.200s': %s", path, trouble);
    else
        bfi_error(&a->shop->report, BF_PROBLEM_FILE, at, "cannot read the file: %s", trouble);
}

static const char *disk_trouble(int error) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): only for known errors
    return error == 0 ? NULL : error == ENODEV ? "it is not a plain file" : strerror(error);
}

const node *bfi_read_file(assembler *a, const char *path, location at) {
    const bf_reader *reader = &a->options->reader;
    const void *bytes = NULL;
    size_t size = 0;
    const char *trouble = NULL;
    if (reader->read) {
        if (!reader->read(reader->user, path, &bytes, &size) || (!bytes && size > 0))
            trouble = "the host's reader has no such file";
    } else if (a->reads_disk) {
        trouble = disk_trouble(bfi_read_disk(&a->shop->scratch, path, LARGEST_FILE, &bytes, &size));
    } else {
        trouble = "without a reader in the load's options, only bundled kits can be included";
    }
    if (!trouble)
        return bfi_parse_bytes(a->shop, path, bytes, size);
    report_unreadable(a, path, at, trouble);
    return NULL;
}

static const node *read_kit(assembler *a, const node *name) {
    const char *text = bf_kit_text(name->text);
    if (text)
        return bfi_parse_bytes(a->shop, name->text, (const uint8_t *)text, strlen(text));
    suggestion near = bfi_suggestion(name->text);
    for (int32_t i = 0; bf_kit_name(i); i++)
        bfi_suggest(&near, bf_kit_name(i));
    bfi_error_unknown(&a->shop->report, BF_PROBLEM_FILE, name->at, "unknown kit", &near, "`bossfight kit` lists them");
    return NULL;
}

// On the disk it is the real paths that count, so a link cannot lead out, and a root may be named through one.
static const char *trouble_with_root(assembler *a, const char *path, bool *outside) {
    *outside = !bfi_path_is_within(path, a->root);
    if (a->options->reader.read || !a->reads_disk) {
        *outside &= a->options->reader.read != NULL;
        return NULL;
    }
    char real[LONGEST_PATH];
    if (!a->real_root && bfi_real_path(*a->root ? a->root : ".", real) != 0) {
        *outside = false;
        return "the root folder is not there";
    }
    if (!a->real_root)
        a->real_root = bfi_folder_path(&a->shop->scratch, real);
    int error = bfi_real_path(path, real);
    if (error == 0)
        *outside = !bfi_path_is_within(bfi_join_path(&a->shop->scratch, "", real), a->real_root);
    return disk_trouble(error == 0 && !*outside && bfi_can_block(real) ? ENODEV : error);
}

static const node *read_included(assembler *a, const char *path, location at) {
    bool outside = false;
    const char *trouble = trouble_with_root(a, path, &outside);
    if (outside)
        bfi_error(
            &a->shop->report, BF_PROBLEM_FILE, at,
            "cannot include '%.200s': it is outside the root, '%.100s'; --root or the game can allow a wider folder",
            path, *a->root ? a->root : ".");
    else if (trouble)
        report_unreadable(a, path, at, trouble);
    return outside || trouble || has_ended(a->shop) ? NULL : bfi_read_file(a, path, at);
}

static int32_t position_in(const char **names, const char *name) {
    for (int32_t i = 0; i < LENGTH(names); i++) {
        if (same_text(names[i], name))
            return i;
    }
    return -1;
}

static void report_cycle(assembler *a, int32_t first, location at) {
    char text[MOST_CYCLE_TEXT];
    writer chain = bfi_writer(text, sizeof text);
    for (int32_t i = first; i < LENGTH(a->open); i++)
        bfi_write(&chain, "%s -> ", a->open[i]);
    bfi_error(&a->shop->report, BF_PROBLEM_CYCLE, at, "circular include: %s%s", text, a->open[first]);
}

static bool check_version(assembler *a, const node *root, bool required) {
    report *out = &a->shop->report;
    const node *version = node_get(root, "bossfight");
    if (root->kind != NODE_MAP) {
        bfi_error(out, BF_PROBLEM_TYPE, root->at,
                  "an encounter is a mapping that starts with `bossfight: 1`, but this is %s",
                  bfi_node_kind_text(root));
        return false;
    }
    if (!version && required)
        bfi_error(out, BF_PROBLEM_MISSING_KEY, root->at, "the format's version is missing; add `bossfight: 1`");
    decimal number = 0;
    if (!version || (version->text[bfi_parse_decimal(version->text, 1, 1, &number)] == '\0' && number == DECIMAL_ONE))
        return true;
    bfi_error(out, BF_PROBLEM_VERSION, version->at, "this library reads format 1, not '%.40s'", version->text);
    return false;
}

static const node *with_includes(assembler *a, const node *base, const node *root, const char *path);

static const node *include_one(assembler *a, const node *base, const node *name) {
    report *out = &a->shop->report;
    if (name->kind != NODE_TEXT) {
        bfi_error(out, BF_PROBLEM_TYPE, name->at, "expected a file's name, but found %s", bfi_node_kind_text(name));
        return NULL;
    }
    bool is_kit = is_kit_name(name->text);
    const char *path = is_kit ? name->text : bfi_join_path(&a->shop->scratch, a->open[LENGTH(a->open) - 1], name->text);
    if (!bfi_spend(a->shop, LENGTH(a->finished)))
        return NULL;
    if (position_in(a->finished, path) >= 0)
        return base;
    if (position_in(a->open, path) >= 0) {
        report_cycle(a, position_in(a->open, path), name->at);
        return NULL;
    }
    if (LENGTH(a->open) >= DEEPEST_INCLUDE || a->shop->newest_file->index + 1 >= MOST_FILES) {
        bfi_error(out, BF_PROBLEM_LIMIT, name->at, "includes go more than 32 deep, or to more than 256 files");
        return NULL;
    }
    const node *root = is_kit ? read_kit(a, name) : read_included(a, path, name->at);
    if (!root || has_ended(a->shop) || !check_version(a, root, false))
        return NULL;
    // Its scenarios are about its own fight, which the including file changes.
    return with_includes(a, base, node_without(a->shop, root, "tests"), path);
}

static const node *with_includes(assembler *a, const node *base, const node *root, const char *path) {
    const entry *includes = bfi_node_entry(root, "include");
    bool whole = true;
    PUSH(a->open, path);
    if (has_ended(a->shop))
        return NULL;
    for (int32_t i = 0; includes && i < item_count(includes->value); i++) {
        const node *more = include_one(a, base, item_at(includes->value, i));
        whole = whole && more;
        base = more ? more : base;
    }
    SHORTEN(a->open, LENGTH(a->open) - 1);
    PUSH(a->finished, path);
    if (!whole)
        return NULL;
    return bfi_merge(a->shop, base, includes ? bfi_node_with(a->shop, root, includes->key, NULL) : root);
}

const node *bfi_assemble(assembler *a, const node *root) {
    if (!check_version(a, root, true))
        return NULL;
    region *scratch = &a->shop->scratch;
    const node *nothing = bfi_node_collection(a->shop, NODE_MAP, root->at, NULL, 0);
    // Packed bytes name files too, and must not choose the folder that they can read.
    const char *path = bfi_join_path(scratch, "", first_file(a->shop)->name);
    a->root = a->options->root ? bfi_folder_path(scratch, a->options->root) : bfi_join_path(scratch, path, "");
    root = with_includes(a, nothing, root, path);
    for (int32_t i = 0; root && !has_ended(a->shop) && i < a->options->override_count; i++)
        root = bfi_apply_override(a->shop, root, a->options->overrides[i]);
    root = root ? bfi_resolve_extends(a->shop, root) : NULL;
    if (!root || has_ended(a->shop))
        return NULL;
    if (root->weight <= MOST_NODES && root->depth <= DEEPEST_NESTING)
        return bfi_drop_nulls(a->shop, root);
    bfi_error(&a->shop->report, BF_PROBLEM_LIMIT, root->at,
              "with all that it includes and extends, the encounter is over 200,000 keys and values or 64 levels");
    return NULL;
}
