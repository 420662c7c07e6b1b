// The least and the most that an expression can come to.
#include "compile/compiler.h"

#include "base/array.h"

typedef struct range {
    bool known;
    decimal least, most;
} range;

typedef struct outlook {
    int32_t level;
    const compiler *guesser; // if set, an actor's parameter counts as what the kinds of actor give it
} outlook;

static range range_of(const expr *e, const outlook *o);

static range covering(range a, range b) {
    return a.known && b.known ? (range){true, min64(a.least, b.least), max64(a.most, b.most)} : (range){0};
}

static range arithmetic_range(const expr *e, const outlook *o) {
    range a = range_of(e->args[0], o), b = e->count > 1 ? range_of(e->args[1], o) : a;
    if (!a.known || !b.known || (e->op == EXPR_DIVIDE && b.least <= 0 && b.most >= 0))
        return (range){0};
    range all = {true, DECIMAL_MAX, -DECIMAL_MAX};
    for (int end = 0; end < 4; end++) {
        datum operands[MOST_OPERANDS] = {number_value(end & 1 ? a.most : a.least),
                                         number_value(end & 2 ? b.most : b.least)},
              result;
        bfi_operate(e->op, operands, &result);
        all = covering(all, (range){true, result.number, result.number});
    }
    return all;
}

static range parameter_range(const expr *e, const outlook *o) {
    const compiler *c = o->guesser;
    bool is_param = false, any = false;
    range all = {true, DECIMAL_MAX, -DECIMAL_MAX};
    for (int32_t i = 0; c && i < LENGTH(c->variables); i++)
        is_param |= c->variables[i].is_param && c->variables[i].place->op == EXPR_FIELD &&
                    c->variables[i].place->index == e->index;
    for (int32_t i = 0; is_param && i < c->out->actor_count; i++) {
        assignments fields = c->actors[i].fields;
        ARRAY_EACH (const assignment, field, fields) {
            if (field->place->index != e->index)
                continue;
            all = covering(all, range_of(field->value, &(outlook){0}));
            any = true;
        }
    }
    return any ? all : (range){0};
}

static range range_of(const expr *e, const outlook *o) {
    if (!e || e->type != TYPE_NUMBER)
        return (range){0};
    switch (e->op) {
    case EXPR_CONSTANT: return (range){true, e->constant.number, e->constant.number};
    case EXPR_GLOBAL: return range_of(e->initial, o);
    case EXPR_LOCAL: return o->guesser ? range_of(e->initial, o) : (range){0};
    case EXPR_FIELD: return parameter_range(e, o);
    case EXPR_RANGE:
    case EXPR_RANDOM: return covering(range_of(e->args[0], o), range_of(e->args[1], o));
    case EXPR_NEGATE:
    case EXPR_ADD:
    case EXPR_SUBTRACT:
    case EXPR_MULTIPLY:
    case EXPR_DIVIDE:
    case EXPR_MIN:
    case EXPR_MAX:
    case EXPR_FLOOR:
    case EXPR_CEIL:
    case EXPR_ROUND: return arithmetic_range(e, o);
    case EXPR_PICK:
    case EXPR_IF: break;
    default: return (range){0};
    }
    if (o->level > 0 && e->args[0]->op == EXPR_CAST_LEVEL)
        return range_of(e->args[min32(o->level, e->count - 1)], o);
    range all = range_of(e->args[1], o);
    for (int32_t i = 2; i < e->count; i++)
        all = covering(all, range_of(e->args[i], o));
    return all;
}

// What is above 0 stays so, however small it is.
static fixed rough(decimal value) {
    return value > 0 ? max64(decimal_to_fixed(value), 1) : decimal_to_fixed(value);
}

static bounds rough_bounds(range r) {
    return (bounds){r.known, rough(r.least), rough(r.most)};
}

bounds bfi_bounds(const expr *e, int32_t level) {
    return rough_bounds(range_of(e, &(outlook){.level = level}));
}

bounds bfi_guess_bounds(const compiler *c, const expr *e) {
    return rough_bounds(range_of(e, &(outlook){.guesser = c}));
}
