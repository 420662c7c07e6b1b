// Makes expression nodes: checks their types, folds constants and bounds their cost.
#include "compile/compiler.h"

enum { LARGEST_EXPRESSION = 4096, DEEPEST_EXPRESSION = 64, FARTHEST = 16000 };

static uint32_t reads_of(expr_op op) {
    switch (op) {
    case EXPR_TIME: return READS_TIME;
    case EXPR_AGE: return READS_AGE;
    case EXPR_PHASE_TIME: return READS_PHASE_TIME;
    case EXPR_HELD_FOR: return READS_HOLD_TIME;
    case EXPR_SHOTS: return READS_SHOTS;
    case EXPR_STICK: return READS_STICK;
    case EXPR_TARGET:
    case EXPR_AIM: return READS_AIM;
    case EXPR_MOVING:
    case EXPR_VELOCITY: return READS_MOTION;
    default: return 0;
    }
}

static bool asks_place(expr_op op) {
    return op == EXPR_X || op == EXPR_Z || op == EXPR_POINT_EQUAL || op == EXPR_TAGGED_AT || op == EXPR_IN_SIGHT ||
           op == EXPR_COVERED || (op >= EXPR_VELOCITY && op <= EXPR_FACING) ||
           (op >= EXPR_DISTANCE && op <= EXPR_ANGLE) || (op >= EXPR_TOUCHING && op <= EXPR_LEDGE_AHEAD);
}

expr *bfi_leaf(compiler *c, expr_op op, value_type type, int32_t index) {
    expr *e = KEEP(c, expr, 1);
    if (!e) {
        c->spare.expr = (expr){.op = EXPR_CONSTANT, .type = TYPE_ERROR, .size = 1};
        return &c->spare.expr;
    }
    *e = (expr){
        .op = op, .type = type, .index = index, .size = 1, .uses_it = op == EXPR_IT, .uses_other = op == EXPR_OTHER};
    e->asks_place = asks_place(op);
    e->uses_target = op == EXPR_TARGET;
    e->counts_actors = op >= FIRST_SELECTION_OP && op < EXPR_LIST;
    e->reads_level = op == EXPR_LEVEL || op == EXPR_CAST_LEVEL;
    e->rolls = op >= EXPR_RANGE && op <= EXPR_CHANCE;
    e->needs_actor = op == EXPR_LOCAL || (op >= EXPR_SELF && op <= EXPR_AIM && op != EXPR_IT) ||
                     (op >= FIRST_ACTOR_OP && op < EXPR_LIST);
    c->out->reads |= reads_of(op);
    return e;
}

expr *bfi_constant(compiler *c, value_type type, datum v) {
    expr *e = bfi_leaf(c, EXPR_CONSTANT, type, 0);
    if (!has_ended(c->shop))
        e->constant = v;
    return e;
}

const expr *bfi_bad_expr(compiler *c) {
    return bfi_constant(c, TYPE_ERROR, number_value(0));
}

static void adopt(expr *parent, const expr *child) {
    if (!child)
        return;
    parent->size += child->size;
    parent->depth = (uint8_t)max32(parent->depth, child->depth + 1);
    parent->needs_actor |= child->needs_actor;
    parent->uses_it |= child->uses_it;
    parent->counts_actors |= child->counts_actors;
    parent->reads_level |= child->reads_level;
    parent->rolls |= child->rolls;
    parent->uses_other |= child->uses_other;
    parent->uses_target |= child->uses_target;
    if (child->type == TYPE_ERROR)
        parent->type = TYPE_ERROR;
}

// `count(imp) < 60` says how many the file means there to be.
static void note_comparison(compiler *c, const expr *e) {
    for (int32_t i = 0; e->op >= EXPR_LESS && e->op <= EXPR_EQUAL && i < e->count; i++) {
        if (e->args[i]->op == EXPR_COUNT && e->args[i]->args[0]->op != EXPR_PLAYERS)
            c->most_counted =
                min32(c->most_counted + max32(fixed_to_int(bfi_bounds(e->args[!i], 0).most), 0), MOST_ACTORS);
    }
}

static const expr *fold(compiler *c, const expr *e, location at) {
    datum operands[MOST_OPERANDS] = {0}, result;
    for (int32_t i = 0; i < e->count; i++) {
        if (e->args[i]->op != EXPR_CONSTANT)
            return e;
        operands[i] = e->args[i]->constant;
    }
    if (bfi_operate(e->op, operands, &result))
        return bfi_constant(c, e->type, result);
    FAIL(c, BF_PROBLEM_VALUE, at, "this divides by zero");
    return bfi_bad_expr(c);
}

// A ghost rises and falls as the real player does, so `velocity.y` asks nothing that it cannot answer.
static const expr *without_asking(compiler *c, const expr *velocity) {
    expr *copy = bfi_leaf(c, EXPR_VELOCITY, TYPE_POINT, 0);
    *copy = *velocity;
    copy->asks_place = false;
    return copy;
}

const expr *bfi_finish_expr(compiler *c, expr *e, const expr *const *args, int32_t count, location at) {
    const expr *rise = e->op == EXPR_Y && args[0]->op == EXPR_VELOCITY ? without_asking(c, args[0]) : NULL;
    args = rise ? &rise : args;
    e->args = bfi_region_copy(&c->shop->kept, args, (size_t)count, sizeof(const expr *));
    if (!e->args)
        return bfi_bad_expr(c);
    e->count = count;
    e->at = bfi_origin(c, at);
    for (int32_t i = 0; i < count && e->size <= LARGEST_EXPRESSION; i++)
        adopt(e, args[i]);
    adopt(e, e->subject);
    if (e->type == TYPE_ERROR)
        return bfi_bad_expr(c);
    if (e->size > LARGEST_EXPRESSION || e->depth > DEEPEST_EXPRESSION) {
        FAIL(c, BF_PROBLEM_LIMIT, at, "with the names in it written out, this has over %d parts or %d levels",
             LARGEST_EXPRESSION, DEEPEST_EXPRESSION);
        return bfi_bad_expr(c);
    }
    note_comparison(c, e);
    return e->op > EXPR_CONSTANT && e->op <= LAST_ARITHMETIC_OP ? fold(c, e, at) : e;
}

// `b` may be NULL.
const expr *bfi_apply(compiler *c, expr_op op, value_type type, const expr *a, const expr *b, location at) {
    const expr *args[] = {a, b};
    return bfi_finish_expr(c, bfi_leaf(c, op, type, 0), args, b ? 2 : 1, at);
}

// Two numbers are the two axes of the view. Along the third, a size is twice the arena's height from above, and as
// deep as it is wide from the side.
const expr *bfi_make_point(compiler *c, const expr *const *parts, int32_t count, key_kind meaning, location at) {
    if (count != 2 && count != 3) {
        FAIL(c, BF_PROBLEM_TYPE, at, "expected 2 or 3 numbers, but found %d%s", count,
             count > 3 ? "; if a comma is a decimal mark, write a point" : "");
        return bfi_bad_expr(c);
    }
    const expr *xyz[3] = {parts[0], parts[1], parts[count - 1]};
    const expr *zero = constant_number(c, 0);
    if (count == 2 && c->out->view == BF_VIEW_TOP) {
        xyz[1] = meaning == KEY_SIZE ? constant_number(c, 2 * (fixed)c->out->arena_size.y) : zero;
    } else if (count == 2) {
        xyz[0] = meaning == KEY_OFFSET ? zero : parts[0];
        xyz[2] = meaning == KEY_OFFSET || meaning == KEY_SIZE ? parts[0] : zero;
    }
    for (int i = 0; i < 3; i++) {
        bool is_written = count == 3 || i != 1 || meaning != KEY_SIZE;
        bounds b = bfi_bounds(xyz[i], 0);
        if (is_written && max64(b.most, -b.least) > FARTHEST * ONE) {
            FAIL(c, BF_PROBLEM_VALUE, at, "a coordinate or size can be at most %d", FARTHEST);
            return bfi_bad_expr(c);
        }
    }
    return bfi_finish_expr(c, bfi_leaf(c, EXPR_POINT, TYPE_POINT, 0), xyz, 3, at);
}

// The first argument chooses among the rest, which must come to one type.
const expr *bfi_make_pick(compiler *c, expr_op op, const expr **args, int32_t count, location at) {
    value_type type = bfi_item_type(args[1]->type);
    for (int32_t i = 2; i < count; i++)
        type = bfi_item_type(args[i]->type) == TYPE_POINT ? TYPE_POINT : type;
    for (int32_t i = 1; i < count; i++)
        type = type == TYPE_ACTOR && args[i]->type == TYPE_ACTORS ? TYPE_ACTORS : type;
    for (int32_t i = 1; i < count; i++)
        args[i] = bfi_coerce(c, args[i], type, at);
    return bfi_finish_expr(c, bfi_leaf(c, op, type, 0), args, count, at);
}

void bfi_selector_parts(const selector *s, const expr *parts[SELECTOR_PARTS]) {
    const expr *const all[SELECTOR_PARTS] = {s->where,  s->highest, s->lowest, s->from, s->around,
                                             s->radius, s->beyond,  s->within, s->skip, s->take};
    memcpy(parts, all, sizeof all);
}

const expr *bfi_make_selection(compiler *c, selector *s, value_type type, location at) {
    enum { JUDGING_PARTS = 3 }; // the first three, whose `it` is this selector's own
    expr *e = bfi_leaf(c, EXPR_SELECT, type, 0);
    e->selector = s;
    const expr *parts[SELECTOR_PARTS];
    bfi_selector_parts(s, parts);
    for (int i = 0; i < SELECTOR_PARTS; i++) {
        adopt(e, parts[i]);
        e->uses_it = e->uses_it && i >= JUDGING_PARTS;
    }
    e->needs_actor |= type != TYPE_NUMBERS || s->headings > 0;
    c->out->sizes.selectors++;
    return bfi_finish_expr(c, e, NULL, 0, at);
}

value_type bfi_item_type(value_type selection) {
    switch (selection) {
    case TYPE_ACTORS: return TYPE_ACTOR;
    case TYPE_POINTS: return TYPE_POINT;
    case TYPE_NUMBERS: return TYPE_NUMBER;
    default: return selection;
    }
}

// A selection stands for its first.
const expr *bfi_single(compiler *c, const expr *e, location at) {
    return is_selection(e->type) ? bfi_apply(c, EXPR_FIRST, bfi_item_type(e->type), e, NULL, at) : e;
}

// One actor, point or number stands for a selection of one.
const expr *bfi_several(compiler *c, const expr *e, location at) {
    if (is_selection(e->type) || e->type == TYPE_ERROR)
        return e;
    if (e->type == TYPE_POINT || e->type == TYPE_NUMBER)
        return bfi_apply(c, EXPR_LIST, e->type == TYPE_POINT ? TYPE_POINTS : TYPE_NUMBERS, e, NULL, at);
    return bfi_apply(c, EXPR_LIST, TYPE_ACTORS, bfi_coerce(c, e, TYPE_ACTOR, at), NULL, at);
}

const expr *bfi_coerce(compiler *c, const expr *e, value_type wanted, location at) {
    static const char *const types[] = {"a number", "a condition", "a point", "an actor",
                                        "a name",   "actors",      "points",  "numbers"};
    if (e->type == wanted || e->type == TYPE_ERROR || wanted == TYPE_ERROR)
        return e;
    if (wanted == TYPE_ACTORS && e->type == TYPE_ACTOR)
        return bfi_several(c, e, at);
    if (bfi_item_type(e->type) == wanted)
        return bfi_single(c, e, at);
    if (wanted == TYPE_POINT && bfi_item_type(e->type) == TYPE_ACTOR)
        return bfi_apply(c, EXPR_POSITION_OF, TYPE_POINT, bfi_single(c, e, at), NULL, at);
    const char *advice = "";
    if (wanted == TYPE_CONDITION)
        advice = bfi_item_type(e->type) == TYPE_NUMBER ? "; compare it with something" : "; try exists()";
    else if (wanted == TYPE_POINT && e->type == TYPE_NUMBER)
        advice = "; write [x, y, z] or, under `params`, point(x, y, z)";
    FAIL(c, BF_PROBLEM_TYPE, at, "expected %s, but this is %s%s", types[wanted], types[e->type], advice);
    return bfi_bad_expr(c);
}

// A point, for which an actor stands by the middle of its body.
const expr *bfi_middle(compiler *c, const expr *e, location at) {
    e = bfi_single(c, e, at);
    return e->type == TYPE_ACTOR ? bfi_apply(c, EXPR_CENTER_OF, TYPE_POINT, e, NULL, at)
                                 : bfi_coerce(c, e, TYPE_POINT, at);
}
