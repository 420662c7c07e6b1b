// Makes one tree of a file, its includes, the host's overrides and what its definitions extend.
#ifndef BF_ASSEMBLE_H
#define BF_ASSEMBLE_H

#include "source/tree.h"

#include <bossfight/encounter.h>

typedef struct assembler {
    workshop *shop;
    const bf_load_options *options;
    bool reads_disk;
    const char *root, *real_root; // the folder that includes cannot leave: as named, and with its links followed
    const char **open;            // the files whose includes are being read, outermost first
    const char **finished;        // each file is merged once, however many include it
    const node *watched;          // an expression to compile after the file, or NULL
} assembler;

// The tree of one file's bytes, YAML or packed; NULL after an error.
const node *bfi_parse_bytes(workshop *w, const char *name, const uint8_t *bytes, size_t size);

// The tree of the file at `path`; NULL after an error, which is located at `at`.
const node *bfi_read_file(assembler *a, const char *path, location at);

// NULL after an error that leaves nothing worth compiling.
const node *bfi_assemble(assembler *a, const node *root);

// `over` laid on `base`. Mappings merge, `reactions` add up, and everything else is replaced.
const node *bfi_merge(workshop *w, const node *base, const node *over);

// `n` is the value at "heading.key". Spells it out if it is a short form that has no place for `new_key`.
const node *bfi_make_room_for(workshop *w, const char *heading, const char *key, const node *n, const char *new_key);

const node *bfi_apply_override(workshop *w, const node *root, const char *text);
const node *bfi_resolve_extends(workshop *w, const node *root);
const node *bfi_drop_nulls(workshop *w, const node *n);

// Runs `make_tree`, then assembles and compiles its result. It takes over the workshop, and frees it.
typedef const node *(*tree_maker)(assembler *a, const void *input);
bf_encounter *bfi_load(workshop *w, const bf_load_options *options, tree_maker make_tree, const void *input,
                       bf_diagnostics *diagnostics);

bool bfi_load_options_are_valid(const bf_load_options *options);

#endif
