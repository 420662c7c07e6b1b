// Turns a node into an expression: text is parsed, a list is a point or one value for each level, and a mapping is
// a selector.
#include "compile/compiler.h"

static const expr *parse_node(compiler *c, const node *n, key_kind meaning) {
    location at = {n->at.file, n->at.line, n->at.column + n->quoted};
    const expr *e = bfi_parse_expr(c, n->text, strlen(n->text), at, meaning);
    if (e->uses_target)
        bfi_note_target(c, at);
    return e;
}

static const expr *read_any(compiler *c, const node *n, key_kind meaning, bool lists_are_levels);

static bool is_list_of_lists(const node *n) {
    return n->kind == NODE_LIST && n->count > 0 && item_at(n, 0)->kind == NODE_LIST;
}

// The first place is left free, for what picks among them.
static const expr **read_items(compiler *c, const node *list, key_kind meaning) {
    const expr **items = NEW(&c->shop->scratch, const expr *, list->count + 1);
    for (int32_t i = 0; items && i < list->count; i++)
        items[i + 1] = bfi_single(c, read_any(c, item_at(list, i), meaning, false), item_at(list, i)->at);
    return items;
}

static const expr *read_levels(compiler *c, const node *list, key_kind meaning) {
    if (list->count == 0) {
        FAIL(c, BF_PROBLEM_TYPE, list->at, "expected a value, but found an empty list");
        return bfi_bad_expr(c);
    }
    const expr **items = read_items(c, list, meaning);
    if (!items)
        return bfi_bad_expr(c);
    items[0] = bfi_leaf(c, EXPR_CAST_LEVEL, TYPE_NUMBER, 0);
    return bfi_make_pick(c, EXPR_PICK, items, list->count + 1, list->at);
}

static const expr *read_point(compiler *c, const node *list, key_kind meaning) {
    const expr **items = NEW(&c->shop->scratch, const expr *, list->count);
    if (!items)
        return bfi_bad_expr(c);
    for (int32_t i = 0; i < list->count; i++)
        items[i] = bfi_read_expr(c, item_at(list, i), meaning == KEY_SIZE ? KEY_AMOUNT : KEY_NUMBER);
    return bfi_make_point(c, items, list->count, meaning, list->at);
}

const expr *bfi_read_selection(compiler *c, const node *n) {
    if (!n)
        return NULL;
    if (n->kind != NODE_LIST || n->count == 0)
        return bfi_several(c, read_any(c, n, KEY_POINT, true), n->at);
    const expr **items = NEW(&c->shop->scratch, const expr *, n->count);
    if (!items)
        return bfi_bad_expr(c);
    for (int32_t i = 0; i < n->count; i++)
        items[i] = read_any(c, item_at(n, i), KEY_POINT, false);
    // A kind among the items stands for all of that kind.
    value_type type = bfi_item_type(items[0]->type) == TYPE_ACTOR ? TYPE_ACTORS : bfi_item_type(items[0]->type);
    for (int32_t i = 0; i < n->count; i++)
        items[i] = bfi_coerce(c, items[i], type, item_at(n, i)->at);
    c->out->sizes.candidates = max32(c->out->sizes.candidates, n->count);
    return bfi_finish_expr(c, bfi_leaf(c, EXPR_LIST, bfi_several(c, items[0], n->at)->type, 0), items, n->count, n->at);
}

static value_type read_candidates(compiler *c, const node *n, selector *s) {
    const node *from = node_get(n, "from"), *one_of = node_get(n, "one_of"), *around = node_get(n, "around");
    if ((from != NULL) + (one_of != NULL) + (around != NULL) + (s->headings > 0) != 1) {
        FAIL(c, BF_PROBLEM_MISSING_KEY, n->at,
             "a selector needs exactly one of 'from', 'one_of', 'around' and 'headings'");
        return TYPE_ERROR;
    }
    if (s->headings > 3600 || s->spokes > 360) {
        FAIL(c, BF_PROBLEM_LIMIT, n->at, "a selector can try at most 3600 headings, or 360 points on a circle");
        return TYPE_ERROR;
    }
    sizes *most = &c->out->sizes;
    most->candidates = max32(most->candidates, s->headings);
    if (s->headings > 0)
        return TYPE_NUMBERS;
    if (!around) {
        s->from = bfi_read_selection(c, from ? from : one_of);
        s->pick = one_of ? RANK_RANDOM : s->pick;
        return s->from->type;
    }
    const expr *centres = read_any(c, around, KEY_POINT, false);
    bool actors = bfi_item_type(centres->type) == TYPE_ACTOR || centres->type == TYPE_POINTS;
    s->around = bfi_several(c, actors ? centres : bfi_coerce(c, centres, TYPE_POINT, around->at), around->at);
    s->spokes = s->spokes > 0 ? s->spokes : 12;
    most->spokes = max32(most->spokes, s->spokes);
    if (!s->radius)
        FAIL(c, BF_PROBLEM_MISSING_KEY, n->at, "'around' needs a 'radius'");
    return TYPE_POINTS;
}

static const expr *read_selector(compiler *c, const node *n) {
    selector *s = KEEP(c, selector, 1);
    if (!s)
        return bfi_bad_expr(c);
    int32_t errors = c->shop->report.attempts;
    bfi_read_section(c, n, &bfi_selector_section, s);
    value_type type = c->shop->report.attempts == errors ? read_candidates(c, n, s) : TYPE_ERROR;
    value_type outer_it = c->it;
    bool outer_in_selector = c->in_selector;
    c->it = bfi_item_type(type);
    c->in_selector = true;
    s->where = bfi_read_expr(c, node_get(n, "where"), KEY_CONDITION);
    s->highest = bfi_read_expr(c, node_get(n, "highest"), KEY_NUMBER);
    s->lowest = bfi_read_expr(c, node_get(n, "lowest"), KEY_NUMBER);
    c->it = outer_it;
    c->in_selector = outer_in_selector;
    if (!s->around && type != TYPE_ERROR && (s->radius || s->spokes > 0))
        FAIL(c, BF_PROBLEM_VALUE, n->at, "'radius' and 'points' go with 'around'; to filter by distance, use 'within'");
    if (s->highest && s->lowest)
        FAIL(c, BF_PROBLEM_VALUE, n->at, "a selector ranks by 'highest' or by 'lowest', not both");
    if (type == TYPE_NUMBERS && (s->within || s->beyond || s->pick == RANK_NEAREST || s->pick == RANK_FARTHEST))
        FAIL(c, BF_PROBLEM_TYPE, n->at, "numbers and headings have no distance to filter or rank by");
    return bfi_make_selection(c, s, type, n->at);
}

static const expr *read_by_kind(compiler *c, const node *n, key_kind meaning, bool lists_are_levels) {
    switch (n->kind) {
    case NODE_TEXT: return parse_node(c, n, meaning);
    case NODE_MAP: return read_selector(c, n);
    case NODE_LIST:
        return lists_are_levels || is_list_of_lists(n) ? read_levels(c, n, meaning) : read_point(c, n, meaning);
    default: FAIL(c, BF_PROBLEM_TYPE, n->at, "expected a value, but found nothing"); return bfi_bad_expr(c);
    }
}

static const expr *read_any(compiler *c, const node *n, key_kind meaning, bool lists_are_levels) {
    if (has_ended(c->shop))
        return bfi_bad_expr(c);
    if (c->nesting >= DEEPEST_VALUE) {
        FAIL(c, BF_PROBLEM_LIMIT, n->at, "this value, or the names that it uses, nest too deeply");
        return bfi_bad_expr(c);
    }
    c->nesting++;
    const expr *e = read_by_kind(c, n, meaning, lists_are_levels);
    c->nesting--;
    return has_ended(c->shop) ? bfi_bad_expr(c) : e;
}

const expr *bfi_read_value(compiler *c, const node *n, bool lists_are_levels) {
    return n ? read_any(c, n, KEY_POINT, lists_are_levels) : NULL;
}

const expr *bfi_read_typed(compiler *c, const node *n, value_type type) {
    return n ? bfi_coerce(c, read_any(c, n, KEY_POINT, type != TYPE_POINT), type, n->at) : NULL;
}

static bool is_fraction(const expr *e) {
    if (e->op == EXPR_GLOBAL)
        return e->initial && is_fraction(e->initial);
    if (e->op == EXPR_CONSTANT)
        return e->unit == UNIT_BARE && !is_whole(e->constant.number);
    bool found = false;
    for (int32_t i = e->op == EXPR_PICK; (e->op == EXPR_PICK || e->op == EXPR_RANGE) && i < e->count; i++)
        found = found || is_fraction(e->args[i]);
    return found;
}

static const expr *checked_amount(compiler *c, const node *n, const expr *e, bool is_duration) {
    bounds b = bfi_bounds(e, 0);
    bool written_out = e->op == EXPR_CONSTANT || e->op == EXPR_RANGE || e->op == EXPR_PICK;
    if (b.known && (b.most < 0 || (b.least < 0 && written_out)))
        FAIL(c, BF_PROBLEM_VALUE, n->at, "this cannot be negative%s",
             is_digit(n->text[0]) && strchr(n->text, '-') ? "; '-' subtracts, so for a range write two dots: 12..14"
                                                          : "");
    else if (is_duration && b.known && b.most > COORD_MAX * ONE)
        FAIL(c, BF_PROBLEM_VALUE, n->at, "this is longer than a fight can run; write `forever`");
    else if (is_duration && is_fraction(e))
        FAIL(c, BF_PROBLEM_VALUE, n->at, "a bare duration is a whole number of ticks; for seconds, add an s: 0.75s");
    else if (!is_duration && e->unit == UNIT_TIME)
        FAIL(c, BF_PROBLEM_TYPE, n->at, "this is no duration, so it takes no unit of time");
    else
        return e;
    return bfi_bad_expr(c);
}

const expr *bfi_read_expr(compiler *c, const node *n, key_kind kind) {
    if (!n)
        return NULL;
    switch (kind) {
    case KEY_NUMBER: return bfi_read_typed(c, n, TYPE_NUMBER);
    case KEY_AMOUNT:
    case KEY_DURATION: return checked_amount(c, n, bfi_read_typed(c, n, TYPE_NUMBER), kind == KEY_DURATION);
    case KEY_CONDITION: return bfi_read_typed(c, n, TYPE_CONDITION);
    case KEY_AIM: return bfi_middle(c, read_any(c, n, KEY_POINT, false), n->at);
    case KEY_ACTOR: return bfi_read_typed(c, n, TYPE_ACTOR);
    case KEY_ACTORS: return bfi_coerce(c, bfi_read_selection(c, n), TYPE_ACTORS, n->at);
    default: return bfi_coerce(c, read_any(c, n, kind, false), TYPE_POINT, n->at);
    }
}
