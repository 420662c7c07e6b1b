// What the names and calls in an expression mean.
#include "compile/compiler.h"

const builtin *bfi_find_builtin(const char *name, bool called) {
    for (int32_t i = 0; i < bfi_builtin_count; i++) {
        const builtin *b = &bfi_builtins[i];
        if (b->name[0] == name[0] && (b->arguments != NULL) == called && same_text(b->name, name))
            return b;
    }
    return NULL;
}

static void suggest_builtins(suggestion *near, bool called) {
    for (int32_t i = 0; i < bfi_builtin_count; i++) {
        if ((bfi_builtins[i].arguments != NULL) == called)
            bfi_suggest(near, bfi_builtins[i].name);
    }
}

void bfi_report_unknown_function(compiler *c, const char *name, location at) {
    suggestion near = bfi_suggestion(name);
    bool is_value = bfi_find_builtin(name, false) || bfi_find_binding(c, name);
    if (!is_value)
        suggest_builtins(&near, true);
    bfi_error_unknown(&c->shop->report, BF_PROBLEM_UNKNOWN_NAME, at, "unknown function", &near,
                      is_value ? "that value takes no brackets" : NULL);
}

static const expr *unknown_name(compiler *c, const char *name, location at) {
    const builtin *function = bfi_find_builtin(name, true);
    if (function) {
        FAIL(c, BF_PROBLEM_TYPE, at, "'%s' is a function: write %s", name, function->usage);
        return bfi_bad_expr(c);
    }
    suggestion near = bfi_suggestion(name);
    for (const binding *b = c->unit.scope; b; b = b->outer)
        bfi_suggest(&near, b->name);
    bfi_suggest_words(c, &near, WORD_VALUE);
    bfi_suggest_words(c, &near, WORD_ACTOR);
    suggest_builtins(&near, false);
    bfi_error_unknown(&c->shop->report, BF_PROBLEM_UNKNOWN_NAME, at, "unknown name", &near,
                      "expected a number, or a name from `params` or `vars`");
    return bfi_bad_expr(c);
}

static const expr *of_subject(compiler *c, expr *e, const expr *subject, const expr *const *args, int32_t count,
                              location at) {
    e->subject = subject ? bfi_coerce(c, subject, TYPE_ACTOR, at) : NULL;
    return bfi_finish_expr(c, e, args, count, at);
}

static bool is_actor_op(expr_op op) {
    return op >= FIRST_ACTOR_OP && op < FIRST_SELECTION_OP;
}

static const expr *not_a_member(compiler *c, const char *name, location at) {
    FAIL(c, BF_PROBLEM_TYPE, at, "'%s' does not belong to an actor, so it cannot follow a dot", name);
    return bfi_bad_expr(c);
}

static const expr *builtin_value(compiler *c, const builtin *b, const expr *subject, location at) {
    if (b->op >= EXPR_X && b->op <= EXPR_Z) {
        const expr *point =
            subject ? bfi_coerce(c, subject, TYPE_POINT, at) : bfi_leaf(c, EXPR_POSITION, TYPE_POINT, 0);
        return bfi_apply(c, b->op, TYPE_NUMBER, point, NULL, at);
    }
    if (subject && !is_actor_op(b->op) && b->op != EXPR_CHILDREN)
        return not_a_member(c, b->name, at);
    if (b->op == EXPR_HOME)
        bfi_home(c);
    return of_subject(c, bfi_leaf(c, b->op, b->type, 0), subject, NULL, 0, at);
}

static const expr *bound_value(compiler *c, binding *b, const expr *subject, location at) {
    if (b->kind == BIND_PAIR) {
        FAIL(c, BF_PROBLEM_TYPE, at, "'%s' is kept for each actor: write %s(other)", b->name, b->name);
        return bfi_bad_expr(c);
    }
    const expr *e = bfi_resolve(c, b, at);
    if (e->uses_it && !(c->in_selector && (c->it == TYPE_ACTOR || c->it == TYPE_ERROR))) {
        FAIL(c, BF_PROBLEM_TYPE, at, "'%s' uses `it`, so it belongs in a selector over actors", b->name);
        return bfi_bad_expr(c);
    }
    if (!subject || e->type == TYPE_ERROR)
        return e;
    if (e->op != EXPR_FIELD || b->kind == BIND_MACRO)
        return not_a_member(c, b->name, at);
    return of_subject(c, bfi_leaf(c, EXPR_FIELD, e->type, e->index), subject, NULL, 0, at);
}

static const expr *keyword(compiler *c, const char *name) {
    bool truth = false;
    if (bfi_is_truth_word(name, &truth))
        return bfi_constant(c, TYPE_CONDITION, truth_value(truth));
    if (same_text(name, "forever"))
        return constant_number(c, COORD_MAX * ONE);
    if (same_text(name, "nobody"))
        return bfi_constant(c, TYPE_ACTOR, id_value(0));
    return same_text(name, "it") && c->in_selector ? bfi_leaf(c, EXPR_IT, c->it, 0) : NULL;
}

const expr *bfi_name_expr(compiler *c, const char *name, const expr *subject, location at) {
    const symbol *word = bfi_symbol(c, bfi_name_find(&c->out->names, name));
    binding *b = subject ? word->value : bfi_find_binding(c, name);
    if (b)
        return bound_value(c, b, subject, at);
    const builtin *known = bfi_find_builtin(name, false);
    if (known && (subject || !gives_way(known) || !(word->actor || word->ability)))
        return builtin_value(c, known, subject, at);
    if (subject)
        return unknown_name(c, name, at);
    if (word->actor)
        return bfi_leaf(c, c->is_watching ? EXPR_KIND_OR_DEAD : EXPR_KIND, TYPE_ACTORS, word->actor->index);
    bfi_note_usable(c, word->ability);
    if (word->ability)
        return bfi_constant(c, TYPE_NAME, id_value(word->ability->id));
    const expr *e = keyword(c, name);
    return e ? e : unknown_name(c, name, at);
}

// The bf_stage or bf_reason that a word stands for.
static const expr *word_argument(compiler *c, char letter, const char *name, location at) {
    const node *word = bfi_node_text(c->shop, at, name, strlen(name));
    if (letter == 'Y')
        return bfi_constant(
            c, TYPE_NAME,
            id_value(BF_STAGE_STARTUP + bfi_read_choice(c, word, CHOICES("startup", "active", "recovery"))));
    _Static_assert(BF_REASON_TARGET_LOST - BF_REASON_FINISHED == 8, "these words are in the order of bf_reason");
    int32_t choice = bfi_read_choice(c, word,
                                     CHOICES("stunned", "finished", "interrupted", "staggered", "phase_change", "death",
                                             "left", "removed", "expired", "target_lost"));
    return bfi_constant(c, TYPE_NAME, id_value(choice == 0 ? BF_REASON_STUNNED : BF_REASON_FINISHED + choice - 1));
}

// An argument that names a definition. An ability may also come from a value, such as a move's argument.
const expr *bfi_named_argument(compiler *c, char letter, const char *name, location at) {
    if (letter == 'Y' || letter == 'R')
        return word_argument(c, letter, name, at);
    static const char letters[] = "BKTIJGDEX";
    static const word_kind kinds[] = {WORD_ABILITY, WORD_ATTACK, WORD_STATUS, WORD_ACTION, WORD_PROJECTILE,
                                      WORD_TAG,     WORD_ACTOR,  WORD_STATE,  WORD_ABILITY};
    word_kind kind = kinds[strchr(letters, letter) - letters];
    binding *b =
        letter != 'X' && kind <= WORD_ATTACK && !bfi_is_declared(c, kind, name) ? bfi_find_binding(c, name) : NULL;
    if (b)
        return bfi_coerce(c, bound_value(c, b, NULL, at), TYPE_NAME, at);
    expr *e = bfi_constant(c, TYPE_NAME, id_value(bfi_refer(c, kind, name, at)));
    e->index = kind == WORD_TAG ? bfi_tag_bit(c, name, at) : 0;
    symbol *word = bfi_symbol(c, (bf_name)e->constant.id);
    word->is_held |= kind == WORD_ACTION;
    bfi_note_usable(c, letter == 'B' ? word->ability : NULL);
    if (letter == 'X' && word->ability)
        e->index = bfi_interrupted_slot(c, word->ability);
    if (kind == WORD_STATUS && word->status)
        e->index = (int32_t)(word->status - c->abilities);
    if (kind == WORD_PROJECTILE && word->projectile)
        e->index = word->projectile->index;
    return e;
}

const expr *bfi_pair_expr(compiler *c, const char *name, const expr *subject, const expr *other, location at) {
    const expr *declared = bfi_resolve(c, bfi_find_binding(c, name), at);
    return of_subject(c, bfi_leaf(c, EXPR_PAIR, TYPE_NUMBER, declared->index), subject, &other, 1, at);
}

static const expr *by_distance(compiler *c, const builtin *b, const expr *from, location at) {
    selector *s = KEEP(c, selector, 1);
    if (!s)
        return bfi_bad_expr(c);
    *s = (selector){.from = from, .pick = same_text(b->name, "nearest") ? RANK_NEAREST : RANK_FARTHEST};
    s->take = constant_number(c, ONE);
    return bfi_make_selection(c, s, from->type, at);
}

void bfi_note_counted(compiler *c, const expr *selection) {
    while (selection->op == EXPR_SELECT && selection->selector->from)
        selection = selection->selector->from;
    for (int32_t i = 0; i < c->out->actor_count; i++)
        c->actors[i].is_counted |= selection->op == EXPR_KIND
                                       ? selection->index == i
                                       : selection->op == EXPR_CHILDREN || selection->op == EXPR_ALLIES;
}

static const expr *of_ending(compiler *c, const builtin *b, const expr *subject, const expr *word, location at) {
    if (subject || c->unit.ending_slot == 0) {
        FAIL(c, BF_PROBLEM_TYPE, at, "'ended' belongs in a move's `finally`; elsewhere, ask interrupted(name)");
        return bfi_bad_expr(c);
    }
    int32_t slot = c->unit.ending_slot - 1 + (b->op == EXPR_ENDED ? ENDING_REASON : ENDING_STAGE);
    return bfi_apply(c, EXPR_EQUAL, TYPE_CONDITION, bfi_leaf(c, EXPR_LOCAL, TYPE_NAME, slot), word, at);
}

const expr *bfi_call_expr(compiler *c, const builtin *b, const expr *subject, const expr **args, int32_t count,
                          location at) {
    int32_t wanted = (int32_t)strlen(b->arguments);
    if (count < wanted || (count > wanted && b->op != EXPR_PICK)) {
        FAIL(c, BF_PROBLEM_TYPE, at, "wrong number of arguments: write %s", b->usage);
        return bfi_bad_expr(c);
    }
    if (b->op == EXPR_IN_SIGHT && wanted == 1)
        return bfi_apply(c, b->op, b->type,
                         bfi_middle(c, subject ? subject : bfi_leaf(c, EXPR_SELF, TYPE_ACTOR, 0), at), args[0], at);
    if (subject && !is_actor_op(b->op))
        return not_a_member(c, b->name, at);
    if (b->op == EXPR_ENDED || (b->op == EXPR_STAGE && !subject && c->unit.ending_slot > 0))
        return of_ending(c, b, subject, args[0], at);
    if (b->op == EXPR_COUNT && args[0]->op == EXPR_KIND_OR_DEAD)
        args[0] = bfi_leaf(c, EXPR_KIND, TYPE_ACTORS, args[0]->index);
    if (b->op == EXPR_COUNT || b->op == EXPR_EXISTS)
        bfi_note_counted(c, args[0]);
    if (b->op == EXPR_CHANCE || b->op == EXPR_LERP)
        bfi_warn_of_share(c, args[count - 1], at);
    switch (b->op) {
    case EXPR_IF:
    case EXPR_PICK: return bfi_make_pick(c, b->op, args, count, at);
    case EXPR_GROUND:
        return bfi_apply(c, c->out->terrain.has_pieces ? EXPR_FLOOR_UNDER : EXPR_GROUND, TYPE_POINT, args[0], NULL, at);
    case EXPR_SELECT: return by_distance(c, b, args[0], at);
    case EXPR_DIVIDE:
        return bfi_apply(c, EXPR_DIVIDE, TYPE_NUMBER, args[0], constant_number(c, c->out->tick_rate * ONE), at);
    default:
        return of_subject(c, bfi_leaf(c, b->op, b->type, b->op == EXPR_STACKS ? STATUS_STACKS : 0), subject, args,
                          count, at);
    }
}
