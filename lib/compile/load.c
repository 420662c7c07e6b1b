// The public ways to load an encounter, and to read its source back.
#include "compile/assemble.h"

#include "compile/compiler.h"
#include "source/packed.h"

bf_load_options bf_load_defaults(void) {
    return (bf_load_options){.size = sizeof(bf_load_options)};
}

bool bfi_load_options_are_valid(const bf_load_options *options) {
    if (!IS_FROM_DEFAULTS(options) || !allocator_is_valid(&options->allocator) ||
        !buffer_is_valid(options->overrides, options->override_count))
        return false;
    for (int32_t i = 0; i < options->override_count; i++) {
        if (!options->overrides[i])
            return false;
    }
    return true;
}

static bf_encounter *assemble_and_compile(assembler *a, tree_maker make_tree, const void *input) {
    workshop *w = a->shop;
    const node *root = make_tree(a, input);
    root = root && !has_ended(w) ? bfi_assemble(a, root) : NULL;
    bf_encounter *encounter = root && !has_ended(w) ? bfi_compile(w, root, a->options->previous, a->watched) : NULL;
    return w->report.attempts == 0 && !has_ended(w) ? encounter : NULL;
}

// Returns false if memory ran out, which is then the only error.
static bool publish(workshop *w, bf_diagnostics *diagnostics) {
    bool too_large = w->kept.over_budget || w->scratch.over_budget;
    bool ran_out = !too_large && (w->kept.failed || w->scratch.failed);
    w->report.ended = w->report.ends_when_full = false;
    if (too_large)
        bfi_error_too_large(w, "it needs more than 64 MB");
    if (!ran_out && bfi_report_publish(&w->report, diagnostics))
        return true;
    bfi_report_fatal(BF_PROBLEM_MEMORY, diagnostics);
    return false;
}

static void hand_over(workshop *w, bf_encounter *encounter) {
    for (source_file *file = w->newest_file; file; file = file->older)
        file->text = NULL;
    encounter->newest_file = w->newest_file;
    encounter->memory = w->kept;
    encounter->memory.ended = NULL;
    w->kept.newest = NULL;
}

bf_encounter *bfi_load(workshop *w, const bf_load_options *options, tree_maker make_tree, const void *input,
                       bf_diagnostics *diagnostics) {
    assembler a = {.shop = w, .options = options};
    // A host's reader may itself load an encounter.
    region *outer = bfi_arrays_use(&w->scratch);
    w->report.ends_when_full = true;
    bf_encounter *encounter = assemble_and_compile(&a, make_tree, input);
    bfi_arrays_use(outer);
    if (!publish(w, diagnostics))
        encounter = NULL;
    if (encounter)
        hand_over(w, encounter);
    bfi_workshop_free(w);
    return encounter;
}

static bf_encounter *load(bool arguments_are_valid, const bf_load_options *options, tree_maker make_tree,
                          const void *input, bf_diagnostics *diagnostics) {
    bf_load_options defaults = bf_load_defaults();
    options = options ? options : &defaults;
    if (!arguments_are_valid || !bfi_load_options_are_valid(options)) {
        bfi_report_fatal(BF_PROBLEM_USAGE, diagnostics);
        return NULL;
    }
    workshop w;
    bfi_workshop_init(&w, options->allocator);
    return bfi_load(&w, options, make_tree, input, diagnostics);
}

static const node *tree_from_file(assembler *a, const void *path) {
    a->reads_disk = true;
    source_file named = {.name = path};
    return bfi_read_file(a, path, (location){&named, 0, 0});
}

bf_encounter *bf_encounter_load_file(const char *path, const bf_load_options *options, bf_diagnostics *diagnostics) {
    return load(path != NULL, options, tree_from_file, path, diagnostics);
}

typedef struct named_bytes {
    const char *name;
    const void *bytes;
    size_t size;
} named_bytes;

static const node *tree_from_memory(assembler *a, const void *input) {
    const named_bytes *file = input;
    return bfi_parse_bytes(a->shop, file->name, file->bytes, file->size);
}

bf_encounter *bf_encounter_load_memory(const void *bytes, size_t size, const char *name, const bf_load_options *options,
                                       bf_diagnostics *diagnostics) {
    named_bytes file = {name ? name : "<memory>", bytes, size};
    return load(bytes || size == 0, options, tree_from_memory, &file, diagnostics);
}

int32_t bf_encounter_pack(const bf_encounter *encounter, void *bytes, int32_t capacity) {
    if (!encounter || !buffer_is_valid(bytes, capacity))
        return BF_ERROR_NULL;
    size_t size = bfi_pack(encounter->source, encounter->newest_file, NULL);
    if (size > LARGEST_FILE)
        return BF_ERROR_FULL;
    if (size <= (size_t)capacity)
        bfi_pack(encounter->source, encounter->newest_file, bytes);
    return (int32_t)size;
}

static const node *find(const bf_encounter *encounter, const char *path) {
    return encounter && path ? bfi_node_find(encounter->source, path) : NULL;
}

const char *bf_encounter_lookup(const bf_encounter *encounter, const char *path) {
    const node *n = find(encounter, path);
    return node_is(n, NODE_TEXT) ? n->text : NULL;
}

int32_t bf_encounter_count(const bf_encounter *encounter, const char *path) {
    const node *n = find(encounter, path);
    return n ? n->count : 0;
}

const char *bf_encounter_key(const bf_encounter *encounter, const char *path, int32_t index) {
    const node *n = find(encounter, path);
    return node_is(n, NODE_MAP) && index >= 0 && index < n->count ? n->entries[index].key->text : NULL;
}

bf_error bf_encounter_locate(const bf_encounter *encounter, const char *path, bf_location *where) {
    if (!encounter || !path || !where)
        return BF_ERROR_NULL;
    const node *n = find(encounter, path);
    if (n)
        *where = (bf_location){n->at.file->name, n->at.line, n->at.column};
    return n ? BF_OK : BF_ERROR_NAME;
}
