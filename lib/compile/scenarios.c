// Checks the shape of `tests`. Only `bossfight test` reads them, so nothing is stored, and no word is interned: a
// scenario's misspelt name must not become a word of the encounter.
#include "compile/compiler.h"

static void check_value(compiler *c, const node *n, const key_def *k) {
    bool is_list = n->kind == NODE_LIST && (k->kind == KEY_WORDS || k->kind == KEY_VALUE);
    if (k->section) {
        bfi_check_tests(c, n, k->section);
    } else if (k->choices) {
        bfi_read_choice(c, n, k->choices);
    } else if (is_list) {
        for (int32_t i = 0; i < n->count; i++)
            bfi_expect(c, item_at(n, i), NODE_TEXT, "a single value");
    } else if (same_text(k->name, "set")) {
        bfi_expect(c, n, NODE_TEXT, "PATH=VALUE, or a list of them");
    } else if (same_text(k->name, "at")) {
        bfi_expect(c, n, NODE_TEXT, "a tick or a range (`only_at` takes a list)");
    } else {
        bfi_expect(c, n, NODE_TEXT, "a single value");
    }
}

void bfi_check_tests(compiler *c, const node *list, const section *of) {
    for (int32_t i = 0; i < item_count(list); i++) {
        const node *n = item_at(list, i);
        if (!bfi_read_section(c, n, of, NULL))
            continue;
        for (int32_t k = 0; k < n->count; k++) {
            const key_def *key = bfi_find_key(of, n->entries[k].key->text, NULL);
            if (key)
                check_value(c, n->entries[k].value, key);
        }
    }
}
