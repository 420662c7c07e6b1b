// What a file expects of its simulations. Only analysis reads it.
#include "compile/compiler.h"

static fixed read_limit(compiler *c, const node *n, statistic of) {
    bool is_share = of == STAT_WIN_RATE || of == STAT_INVULNERABLE;
    int32_t errors = c->shop->report.attempts;
    bounds b = bfi_bounds(bfi_read_expr(c, n, is_share || of == STAT_HITS_TO_WIN ? KEY_AMOUNT : KEY_DURATION), 0);
    if (c->shop->report.attempts > errors)
        return 0;
    if (!b.known || b.least != b.most)
        FAIL(c, BF_PROBLEM_TYPE, n->at, "a bound is the same in every fight, so it must come to one number");
    else if (is_share && b.most > ONE)
        FAIL(c, BF_PROBLEM_VALUE, n->at, "a share is at most 1; for a percentage, add a %%");
    return b.most;
}

static void read_bound(compiler *c, const node *n, statistic of, expectation **items) {
    expectation read = {.of = of};
    int32_t errors = c->shop->report.attempts, before = LENGTH(*items);
    if (!bfi_read_section(c, n, &bfi_bound_section, &read))
        return;
    for (int how = BOUND_AT_LEAST; how <= BOUND_BELOW; how++) {
        read.comparison = (comparison)how;
        read.source = node_get(n, bfi_bound_section.groups[0].keys[how].name);
        read.limit = read.source ? read_limit(c, read.source, of) : 0;
        if (read.source)
            PUSH(*items, read);
    }
    if (LENGTH(*items) == before && c->shop->report.attempts == errors)
        FAIL(c, BF_PROBLEM_MISSING_KEY, n->at, "a bound needs 'at_least', 'at_most' or 'below'");
}

void bfi_compile_expectations(compiler *c, const node *n) {
    expectations *expected = &c->out->expected;
    expectation *items = NULL;
    c->unit = (unit){0};
    if (node_is(n, NODE_EMPTY) || !bfi_read_section(c, n, &bfi_expect_section, expected))
        return;
    for (int of = 0; of < STAT_COUNT; of++) {
        const node *list = node_get(n, bfi_expect_section.groups[0].keys[of].name);
        for (int32_t i = 0; i < item_count(list); i++)
            read_bound(c, item_at(list, i), (statistic)of, &items);
    }
    const node *damage = node_get(n, "unavoidable_damage");
    bfi_refuse_both(c, n, "unavoidable_damage", "survivable");
    expected->unavoidable_damage = damage ? read_limit(c, damage, STAT_HITS_TO_WIN) : 0;
    const node *used = node_get(n, "used_by_host");
    for (int32_t i = 0; i < item_count(used); i++)
        bfi_expect(c, item_at(used, i), NODE_TEXT, "a name");
    const node *meant = node_get(n, "on_purpose"), *unchanged = node_get(n, "unchanged");
    for (int32_t i = 0; i < item_count(meant); i++)
        bfi_refer_node(c, WORD_ABILITY, item_at(meant, i));
    for (int32_t i = 0; i < item_count(unchanged); i++)
        bfi_refer_node(c, WORD_VALUE, item_at(unchanged, i));
    expected->items = KEEP_ARRAY(c, items);
    expected->count = LENGTH(items);
}
