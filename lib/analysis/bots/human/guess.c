// Estimates the file's expressions from what a player knows: the rules, and what is in sight.
#include "analysis/bots/human/parts.h"

#include "base/convert.h"

// Starting values can refer to one another.
enum { MOST_DEPTH = 24, MOST_WORK = 256 };

typedef struct guesser {
    const subject *about;
    int32_t depth, work;
} guesser;

static bool estimate(guesser *g, const expr *e, datum *value);

bool bfi_has_status(const subject *s, bf_name status) {
    for (int32_t i = 0; s->who && i < s->seen->status_count; i++) {
        if (s->seen->statuses[i].actor == s->who->id && s->seen->statuses[i].id == status)
            return true;
    }
    return false;
}

static bool estimate_property(guesser *g, const expr *e, datum *value) {
    const subject *s = g->about;
    for (int32_t i = 0; e->op == EXPR_FIELD && s->def && i < s->def->fields.count; i++) {
        if (s->def->fields.items[i].place->index == e->index && s->def->fields.items[i].place->type == e->type)
            return estimate(g, s->def->fields.items[i].value, value);
    }
    switch (e->op) {
    case EXPR_STACKS: *value = number_value(0); return true;
    case EXPR_HAS: *value = truth_value(bfi_has_status(s, s->encounter->abilities[e->args[0]->index].id)); return true;
    case EXPR_PHASE: *value = whole_value(s->who ? s->who->phase : 1); return true;
    case EXPR_HP: {
        fixed hp = 0;
        bool known = s->who && quantise(s->who->hp, FIXED_MAX, &hp);
        *value = fixed_value(hp);
        return known;
    }
    default: return false;
    }
}

static bool estimate_branch(guesser *g, const expr *e, datum *value) {
    datum first;
    if (!estimate(g, e->args[0], &first))
        return e->op == EXPR_PICK && estimate(g, e->args[1], value);
    *value = first;
    switch (e->op) {
    case EXPR_AND: return first.number == 0 || estimate(g, e->args[1], value);
    case EXPR_OR: return first.number != 0 || estimate(g, e->args[1], value);
    case EXPR_IF: return estimate(g, e->args[first.number != 0 ? 1 : 2], value);
    case EXPR_PICK: return estimate(g, e->args[clamp64(decimal_to_int(first.number), 1, e->count - 1)], value);
    default: return true;
    }
}

static bool estimate_arithmetic(guesser *g, const expr *e, datum *value) {
    datum operands[MOST_OPERANDS] = {0};
    for (int32_t i = 0; i < e->count; i++) {
        if (!estimate(g, e->args[i], &operands[i]))
            return false;
    }
    return bfi_operate(e->op, operands, value);
}

static bool estimate(guesser *g, const expr *e, datum *value) {
    if (!e || g->depth >= MOST_DEPTH || g->work++ >= MOST_WORK)
        return false;
    bool known = false;
    g->depth++;
    if (e->op == EXPR_CONSTANT) {
        *value = e->constant;
        known = true;
    } else if (e->op <= LAST_ARITHMETIC_OP) {
        known = estimate_arithmetic(g, e, value);
    } else if (e->op < EXPR_CHANCE) {
        known = estimate_branch(g, e, value);
    } else {
        known = e->op == EXPR_GLOBAL ? estimate(g, e->initial, value) : estimate_property(g, e, value);
    }
    g->depth--;
    return known;
}

// A point that cannot be known is zero.
datum bfi_guess(const subject *s, const expr *e, fixed otherwise) {
    datum value = {.point = {0}};
    if (estimate(&(guesser){.about = s}, e, &value))
        return value;
    return otherwise == 0 ? point_value((vec3){0}) : fixed_value(otherwise);
}

int32_t bfi_guess_ticks(const subject *s, const expr *e) {
    return (int32_t)clamp64(fixed_to_int(fixed_in(bfi_guess(s, e, 0))), 0, FAR_FUTURE);
}

coord bfi_guess_speed(const subject *s, const expr *e) {
    return to_coord(fixed_in(bfi_guess(s, e, 0)) / s->encounter->tick_rate);
}

shape bfi_guess_shape(const subject *s, const shape_def *def) {
    def = def->given || !s->def ? def : &s->def->body;
    if (def->constant)
        return def->folded;
    const expr *keys[SHAPE_PARTS];
    datum parts[SHAPE_PARTS];
    bfi_shape_parts(def, keys);
    for (int i = 0; i < SHAPE_PARTS; i++)
        parts[i] = bfi_guess(s, keys[i], 0);
    return bfi_make_shape(def, parts);
}
