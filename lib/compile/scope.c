// Parameters, variables, formulas and locals: their names, and where a fight keeps them.
#include "compile/compiler.h"

enum { MOST_VARIABLES = 2048, MOST_PARAMS = 256 };

binding *bfi_bind(compiler *c, const char *name, const expr *e) {
    binding *b = NEW(&c->shop->scratch, binding, 1);
    if (!b)
        return &c->spare.binding;
    *b = (binding){.name = name, .kind = BIND_MACRO, .value = e, .outer = c->unit.scope};
    c->unit.scope = b;
    return b;
}

binding *bfi_find_binding(compiler *c, const char *name) {
    for (binding *b = c->unit.scope; b; b = b->outer) {
        // Inside `speed: speed * 2`, the name still means what it did outside.
        if (!b->compiling && same_text(b->name, name))
            return b;
    }
    return bfi_symbol(c, bfi_name_find(&c->out->names, name))->value;
}

// Gives out the next slot of a list, of which `used` are taken.
static int32_t add_cell(compiler *c, cell_list *list, int32_t *used, site_id site, cell_kind kind) {
    cell_def *added = KEEP(c, cell_def, 1);
    if (added && list) {
        *added = (cell_def){site, *used, kind, list->first};
        list->first = added;
    }
    return (*used)++;
}

static cell_kind cell_kind_for(value_type type) {
    static const cell_kind kinds[TYPE_ERROR + 1] = {
        [TYPE_POINT] = CELL_PLAIN, [TYPE_ACTOR] = CELL_ACTOR, [TYPE_NAME] = CELL_NAME};
    return kinds[type];
}

cell_list *bfi_unit_cells(compiler *c) {
    if (!c->unit.cells)
        c->unit.cells = KEEP(c, cell_list, 1);
    return c->unit.cells;
}

int32_t bfi_reserve_locals(compiler *c, int32_t count, const node *n, const char *role, cell_kind kind) {
    if (c->unit.locals + count > MOST_LOCALS) {
        FAIL(c, BF_PROBLEM_LIMIT, n->at,
             "this timeline has more than 64 arguments, names and loops; split it into moves");
        return 0;
    }
    for (int32_t i = 0; i < count; i++)
        add_cell(c, bfi_unit_cells(c), &c->unit.locals, bfi_site(c, n, role), kind);
    c->out->sizes.locals = max32(c->out->sizes.locals, c->unit.locals);
    return c->unit.locals - count;
}

const expr *bfi_new_local(compiler *c, value_type type, const node *n) {
    return bfi_leaf(c, EXPR_LOCAL, type,
                    bfi_reserve_locals(c, slots_for(type), n, bfi_type_role(type), cell_kind_for(type)));
}

// Every actor has room for every field, so any move can run on any actor with no look-up.
int32_t bfi_reserve_fields(compiler *c, int32_t count, const node *n, const char *role) {
    for (int32_t i = 0; i < count; i++)
        add_cell(c, &c->out->fields, &c->out->sizes.fields, bfi_site(c, n, role), CELL_PLAIN);
    return c->out->sizes.fields - count;
}

int32_t bfi_reserve_cooldown(compiler *c, const node *n) {
    return add_cell(c, &c->out->fields, &c->out->sizes.fields, bfi_site(c, n, "cooldown"), CELL_TICK);
}

static int32_t reserve_named(compiler *c, cell_list *list, int32_t *used, const char *name, value_type type) {
    for (int32_t i = 0; i < slots_for(type); i++)
        add_cell(c, list, used, bfi_named_site(c, name, bfi_type_role(type)), cell_kind_for(type));
    return *used - slots_for(type);
}

int32_t bfi_interrupted_slot(compiler *c, ability *a) {
    if (a->interrupted_slot == NO_SLOT)
        a->interrupted_slot = add_cell(c, &c->out->fields, &c->out->sizes.fields,
                                       bfi_named_site(c, name_text(&c->out->names, a->id), "interrupted"), CELL_PLAIN);
    c->out->reads |= READS_INTERRUPTIONS;
    return a->interrupted_slot;
}

// Makes room in every actor for where it started.
const expr *bfi_home(compiler *c) {
    if (c->out->home_slot == NO_SLOT)
        c->out->home_slot = reserve_named(c, &c->out->fields, &c->out->sizes.fields, "#home", TYPE_POINT);
    return bfi_leaf(c, EXPR_HOME, TYPE_POINT, 0);
}

static const expr *add_variable(compiler *c, const binding *b, const expr *place, const expr *start) {
    variable v = {bfi_intern(c, b->name), place, start, b->kind == BIND_PARAM || b->kind == BIND_ACTOR_PARAM};
    PUSH(c->variables, v);
    if (LENGTH(c->variables) == MOST_VARIABLES + 1)
        FAIL(c, BF_PROBLEM_LIMIT, b->source->at, "an encounter can have at most 2048 parameters, variables and meters");
    return place;
}

static const expr *fight_variable(compiler *c, const binding *b) {
    const expr *start = bfi_single(c, bfi_read_value(c, b->source, b->kind == BIND_PARAM), b->source->at);
    if (start->needs_actor) {
        FAIL(c, BF_PROBLEM_TYPE, b->source->at, "'%s' is set before there are actors; move it to `formulas`", b->name);
        return bfi_bad_expr(c);
    }
    expr *place = bfi_leaf(c, EXPR_GLOBAL, start->type,
                           reserve_named(c, &c->out->globals, &c->out->sizes.globals, b->name, start->type));
    if (b->kind == BIND_PARAM) {
        // Bounds are worked out through it, so it counts toward the size of what uses it.
        place->initial = start;
        place->size = start->size;
        place->depth = start->depth;
    }
    c->out->sizes.number_params += b->kind == BIND_PARAM && start->type <= TYPE_CONDITION;
    return add_variable(c, b, place, start);
}

static const expr *actor_field(compiler *c, const binding *b) {
    value_type type = TYPE_NUMBER;
    if (b->kind != BIND_METER)
        type = bfi_item_type(bfi_read_value(c, b->source, b->kind == BIND_ACTOR_PARAM)->type);
    int32_t slot = reserve_named(c, &c->out->fields, &c->out->sizes.fields, b->name, type);
    // A meter keeps the end of its delay in the slot after its value.
    if (b->kind == BIND_METER)
        add_cell(c, &c->out->fields, &c->out->sizes.fields, bfi_named_site(c, b->name, "delay"), CELL_TICK);
    return add_variable(c, b, bfi_leaf(c, EXPR_FIELD, type, slot), NULL);
}

static const expr *compile_binding(compiler *c, const binding *b) {
    switch (b->kind) {
    case BIND_MACRO: return bfi_read_value(c, b->source, true);
    case BIND_PARAM:
    case BIND_VARIABLE: return fight_variable(c, b);
    case BIND_PAIR:
        return add_variable(c, b,
                            bfi_leaf(c, EXPR_PAIR, TYPE_NUMBER,
                                     reserve_named(c, &c->out->pairs, &c->out->sizes.pairs, b->name, TYPE_NUMBER)),
                            NULL);
    default: return actor_field(c, b);
    }
}

const expr *bfi_resolve(compiler *c, binding *b, location used_at) {
    if (b->value)
        return b->value;
    if (b->kind == BIND_EVENT) {
        b->value =
            bfi_leaf(c, EXPR_LOCAL, b->event_type,
                     bfi_reserve_locals(c, slots_for(b->event_type), b->source, b->name, cell_kind_for(b->event_type)));
        *b->event_slot = b->value->index;
        return b->value;
    }
    if (b->compiling) {
        FAIL(c, BF_PROBLEM_CYCLE, used_at, "'%s' is defined in terms of itself", b->name);
        return bfi_bad_expr(c);
    }
    binding *scope = c->unit.scope;
    value_type it = c->it;
    bool in_selector = c->in_selector;
    c->unit.scope = b->home;
    // A formula may be meant for a selector's `where`.
    c->it = TYPE_ACTOR;
    c->in_selector = b->kind == BIND_MACRO;
    b->compiling = true;
    b->value = compile_binding(c, b);
    b->compiling = false;
    c->unit.scope = scope;
    c->it = it;
    c->in_selector = in_selector;
    return b->value;
}

static void declare_value(compiler *c, const node *name, const node *source, binding_kind kind) {
    static const char *const homes[] = {"the file's `formulas`", "the file's `params`", "the file's `vars`",
                                        "an actor's `params`",   "an actor's `vars`",   "an actor's `meters`",
                                        "an actor's `pair_vars`"};
    if (!bfi_check_id(c, name))
        return;
    const builtin *taken = bfi_find_builtin(name->text, false);
    if (strchr(name->text, '-') || (taken && !gives_way(taken))) {
        FAIL(c, BF_PROBLEM_DUPLICATE, name->at, "'%s' already means something in expressions; choose another name",
             name->text);
        return;
    }
    symbol *word = bfi_symbol(c, bfi_declare(c, WORD_VALUE, name->text));
    if (word->value && word->value->kind != kind) {
        // The one to rename is the user's, not the kit's.
        bool in_kit = is_kit_name(name->at.file->name);
        location here = in_kit ? word->value->source->at : name->at,
                 there = in_kit ? name->at : word->value->source->at;
        FAIL(c, BF_PROBLEM_DUPLICATE, here, "'%s' is already in %s, on line %d of %s", name->text,
             homes[in_kit ? kind : word->value->kind], there.line, there.file->name);
    }
    if (word->value)
        return;
    word->value = NEW(&c->shop->scratch, binding, 1);
    if (!word->value)
        return;
    *word->value = (binding){.name = name->text, .kind = kind, .source = source};
    PUSH(c->values, word->value);
}

// `map` is a list for pair variables, which have no values.
void bfi_declare_values(compiler *c, const node *map, binding_kind kind) {
    for (int32_t i = 0; kind == BIND_PAIR && i < item_count(map); i++) {
        if (bfi_read_word(c, item_at(map, i)))
            declare_value(c, item_at(map, i), item_at(map, i), kind);
    }
    for (int32_t i = 0; kind != BIND_PAIR && map && i < map->count; i++)
        declare_value(c, map->entries[i].key, map->entries[i].value, kind);
}

// Whatever nothing uses is checked all the same.
void bfi_resolve_values(compiler *c) {
    for (int32_t i = 0; i < LENGTH(c->values); i++)
        bfi_resolve(c, c->values[i], c->values[i]->source->at);
}

void bfi_bind_params(compiler *c, const node *map, ability *a) {
    binding *outer = c->unit.scope;
    if (map && map->count > MOST_PARAMS)
        FAIL(c, BF_PROBLEM_LIMIT, map->at, "a move can have at most 256 parameters");
    for (int32_t i = 0; map && i < min32(map->count, MOST_PARAMS); i++) {
        if (bfi_check_id(c, map->entries[i].key))
            bfi_bind(c, map->entries[i].key->text, NULL)->source = map->entries[i].value;
    }
    for (binding *b = c->unit.scope; b != outer; b = b->outer)
        b->home = c->unit.scope;
    named_expr *params = NULL;
    for (binding *b = c->unit.scope; b != outer; b = b->outer) {
        named_expr param = {bfi_intern(c, b->name), bfi_resolve(c, b, b->source->at)};
        PUSH(params, param);
    }
    a->params = KEEP_ARRAY(c, params);
    a->param_count = LENGTH(params);
}

void bfi_bind_event_value(compiler *c, const node *n, const char *name, value_type type, int32_t *slot) {
    binding *b = bfi_bind(c, name, NULL);
    b->kind = BIND_EVENT;
    b->source = n;
    b->event_type = type;
    b->event_slot = slot;
}

assignments bfi_declare_args(compiler *c, const node *args) {
    assignment *items = KEEP(c, assignment, args ? args->count : 0);
    if (!items)
        return (assignments){0};
    for (int32_t i = 0; args && i < args->count; i++) {
        const entry *e = &args->entries[i];
        bfi_check_id(c, e->key);
        items[i].value = bfi_single(c, bfi_read_value(c, e->value, false), e->value->at);
        items[i].place = bfi_new_local(c, items[i].value->type, e->value);
    }
    return (assignments){items, args ? args->count : 0};
}

void bfi_bind_args(compiler *c, const node *declared, assignments args) {
    for (int32_t i = 0; i < args.count; i++) {
        bfi_bind(c, declared->entries[i].key->text, args.items[i].place);
        c->unit.locals = max32(c->unit.locals, args.items[i].place->index + slots_for(args.items[i].place->type));
    }
}

static void report_unknown_argument(compiler *c, const node *name, const node *args) {
    suggestion near = bfi_suggestion(name->text);
    for (int32_t i = 0; args && i < args->count; i++)
        bfi_suggest(&near, args->entries[i].key->text);
    bfi_error_unknown(&c->shop->report, BF_PROBLEM_UNKNOWN_KEY, name->at, "unknown argument", &near,
                      "declare it under `args`");
}

assignments bfi_read_arguments(compiler *c, const node *declared, assignments args, const node *with) {
    assignment *items = NULL;
    for (int32_t i = 0; with && i < with->count && !has_ended(c->shop); i++) {
        const entry *found = bfi_node_entry(declared, with->entries[i].key->text);
        if (!found) {
            report_unknown_argument(c, with->entries[i].key, node_is(declared, NODE_MAP) ? declared : NULL);
            continue;
        }
        if (found - declared->entries >= args.count)
            continue;
        const expr *place = args.items[found - declared->entries].place;
        assignment given = {place, bfi_read_typed(c, with->entries[i].value, place->type)};
        PUSH(items, given);
    }
    return (assignments){KEEP_ARRAY(c, items), LENGTH(items)};
}
