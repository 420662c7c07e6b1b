// Compiles the steps that do not branch: what their tables of keys leave to be read by hand.
#include "compile/compiler.h"

static bool is_parameter(const compiler *c, const expr *place) {
    if (!bfi_spend(c->shop, LENGTH(c->variables) / 8))
        return false;
    for (int32_t i = 0; i < LENGTH(c->variables); i++) {
        const variable *v = &c->variables[i];
        if (v->place->op == place->op && v->place->index == place->index)
            return v->is_param;
    }
    return false;
}

static const expr *read_place(compiler *c, const node *name) {
    const expr *place = bfi_read_value(c, name, false);
    bool stored = place->op == EXPR_FIELD || place->op == EXPR_GLOBAL;
    bool is_own_argument = c->unit.flying && assigns(c->unit.flying->args, place);
    if (place->type == TYPE_ERROR || is_own_argument || (stored && !is_parameter(c, place)) || place->op == EXPR_PAIR ||
        place->op == EXPR_MAX_HP || place->op == EXPR_LEVEL)
        return place;
    FAIL(c, BF_PROBLEM_TYPE, name->at, "'%.80s' cannot be changed; %s", name->text,
         place->op == EXPR_HP ? "use `damage` or `heal`" : "only `vars`, `meters`, `pair_vars`, max_hp and level can");
    return bfi_bad_expr(c);
}

static bool fits_one_step(compiler *c, const node *map) {
    if (map && map->count > MOST_ASSIGNMENTS)
        FAIL(c, BF_PROBLEM_LIMIT, map->at, "one step can set at most 16 values");
    return map && map->count <= MOST_ASSIGNMENTS;
}

assignments bfi_read_assignments(compiler *c, const node *map, bool numbers_only) {
    int32_t count = fits_one_step(c, map) ? map->count : 0;
    assignment *items = KEEP(c, assignment, count);
    if (!items)
        return (assignments){0};
    for (int32_t i = 0; i < count; i++) {
        const entry *e = &map->entries[i];
        items[i].place = read_place(c, e->key);
        if (numbers_only)
            items[i].place = bfi_coerce(c, items[i].place, TYPE_NUMBER, e->key->at);
        items[i].value = bfi_read_typed(c, e->value, items[i].place->type);
    }
    return (assignments){items, count};
}

static assignments read_let(compiler *c, const node *map) {
    int32_t count = fits_one_step(c, map) ? map->count : 0;
    assignment *items = KEEP(c, assignment, count);
    if (!items)
        return (assignments){0};
    for (int32_t i = 0; i < count; i++) {
        const node *source = map->entries[i].value;
        items[i].value = bfi_single(c, bfi_read_value(c, source, false), source->at);
        expr *place = (expr *)bfi_new_local(c, items[i].value->type, source);
        place->initial = items[i].value;
        items[i].place = place;
    }
    for (int32_t i = 0; i < count; i++) {
        if (bfi_check_id(c, map->entries[i].key))
            bfi_bind(c, map->entries[i].key->text, items[i].place);
    }
    return (assignments){items, count};
}

static assignments read_spawn_values(compiler *c, const node *with, const actor_def *kind) {
    const node *defined = node_get(node_get(c->root, "actors"), name_text(&c->out->names, kind->id));
    const node *homes[] = {node_get(defined, "params"), node_get(defined, "vars")};
    assignment *items = NULL;
    for (int32_t i = 0; fits_one_step(c, with) && i < with->count; i++) {
        const entry *e = &with->entries[i];
        binding *b = bfi_symbol(c, bfi_name_find(&c->out->names, e->key->text))->value;
        if (b && (node_get(homes[0], b->name) || node_get(homes[1], b->name))) {
            const expr *place = bfi_resolve(c, b, e->key->at);
            assignment given = {place, bfi_read_typed(c, e->value, place->type)};
            PUSH(items, given);
            continue;
        }
        suggestion near = bfi_suggestion(e->key->text);
        for (int h = 0; h < COUNT_OF(homes); h++) {
            for (int32_t k = 0; node_is(homes[h], NODE_MAP) && k < homes[h]->count; k++)
                bfi_suggest(&near, homes[h]->entries[k].key->text);
        }
        bfi_error_unknown(&c->shop->report, BF_PROBLEM_UNKNOWN_KEY, e->key->at,
                          "that actor has no parameter or variable", &near, NULL);
    }
    return (assignments){KEEP_ARRAY(c, items), LENGTH(items)};
}

static void read_cue_values(compiler *c, const node *with, step *s) {
    s->value_count = fits_one_step(c, with) ? with->count : 0;
    named_expr *values = KEEP(c, named_expr, s->value_count);
    if (!values)
        return;
    for (int32_t i = 0; i < s->value_count; i++)
        values[i] =
            (named_expr){bfi_read_word(c, with->entries[i].key), bfi_read_expr(c, with->entries[i].value, KEY_NUMBER)};
    s->values = values;
    c->out->sizes.cue_values = max32(c->out->sizes.cue_values, s->value_count);
}

void bfi_check_terrain_tag(compiler *c, const node *n, bf_name tag) {
    suggestion near = bfi_suggestion(name_text(&c->out->names, tag));
    for (int32_t bit = 0; bit < MOST_TAGS; bit++)
        bfi_suggest(&near, name_text(&c->out->names, c->out->terrain.tag_names[bit]));
    if (tag != 0 && !bf_encounter_terrain_tag(c->out, tag))
        bfi_error_unknown(&c->shop->report, BF_PROBLEM_UNKNOWN_NAME, n->at, "no terrain has the tag", &near, NULL);
}

void bfi_refuse_both(compiler *c, const node *n, const char *first, const char *second) {
    if (node_get(n, first) && node_get(n, second))
        FAIL(c, BF_PROBLEM_VALUE, bfi_node_entry(n, second)->key->at, "give '%s' or '%s', not both", first, second);
}

static void read_send(compiler *c, const node *n, step *s) {
    const node *to = node_get(n, "to");
    s->choice = to && same_text(to->text, "host");
    s->who = s->choice ? NULL : bfi_read_expr(c, to, KEY_ACTORS);
}

// Where a step has no place of its own, one in a projectile's reaction happens at the projectile.
static void default_to_here(compiler *c, const node *n, step *s) {
    if (!s->point && c->unit.of_projectile)
        s->point = bfi_name_expr(c, "here", NULL, n->at);
}

static void read_by_hand(compiler *c, const node *n, const node *subject, const char *verb_name, step *s) {
    switch (s->op) {
    case STEP_SET:
    case STEP_ADD:
        subject = bfi_mapping_at(c, n, verb_name);
        s->assign =
            same_text(verb_name, "let") ? read_let(c, subject) : bfi_read_assignments(c, subject, s->op == STEP_ADD);
        break;
    case STEP_TERRAIN: bfi_check_terrain_tag(c, subject, s->name); break;
    case STEP_RESET: bfi_home(c); break;
    case STEP_FIRE:
    case STEP_REDIRECT:
    case STEP_VANISH:
    case STEP_RETURN: bfi_read_projectile_step(c, n, subject, s); break;
    case STEP_SPAWN:
        s->actor = bfi_refer_node(c, WORD_ACTOR, subject)->actor;
        if (s->actor)
            s->assign = read_spawn_values(c, bfi_mapping_at(c, n, "with"), s->actor);
        break;
    case STEP_APPLY:
    case STEP_CLEAR:
        if (s->op == STEP_APPLY || !same_text(subject->text, "all"))
            s->ability = bfi_refer_node(c, WORD_STATUS, subject)->status;
        bfi_refuse_both(c, n, "to", "hold");
        break;
    case STEP_TELEGRAPH:
        s->name = bfi_refer_node(c, WORD_SIGNAL, subject)->signal ? bfi_intern(c, subject->text) : 0;
        break;
    case STEP_CUE: read_cue_values(c, bfi_mapping_at(c, n, "with"), s); break;
    case STEP_SEND: read_send(c, n, s); break;
    default: bfi_read_motion(c, n, s); break;
    }
}

static void note_words(compiler *c, const node *subject, const step *s) {
    const char *name = name_text(&c->out->names, s->name);
    switch (s->name ? s->op : STEP_STOP) {
    case STEP_SEND: bfi_declare(c, WORD_MESSAGE, name); break;
    case STEP_STATE: bfi_declare(c, WORD_STATE, name); break;
    case STEP_DAMAGE: bfi_declare(c, WORD_DAMAGE_TYPE, name); break;
    case STEP_PHASE: bfi_refer(c, WORD_PHASE, name, subject->at); break;
    case STEP_WAIT_FOR:
        bfi_refer(c, WORD_MESSAGE, name, subject->at);
        c->out->listens |= 1U << WHEN_MESSAGE;
        break;
    default: break;
    }
}

// Elsewhere these act on `self`, which among a hit's effects is hardly ever what a reader expects.
static void require_whom(compiler *c, const node *n, const step *s) {
    if (c->in_effects && has_trait(s, STEP_NEEDS_WHOM) && !s->who && !s->hold)
        FAIL(c, BF_PROBLEM_MISSING_KEY, n->at,
             "among a hit's effects, say whom: `to: other` is the actor that is hit, and `to: self` the attacker");
    else if (c->in_grab && has_trait(s, STEP_NEEDS_WHOM) && !s->who && !s->hold)
        FAIL(c, BF_PROBLEM_MISSING_KEY, n->at,
             "in a grab, say whom: `to: target` is the actor that is held, and `to: self` the holder");
}

void bfi_compile_effect(compiler *c, const node *n, const verb *v, step s) {
    const node *subject = node_get(n, v->section.name);
    if (!subject) {
        s.op = STEP_WAIT_UNTIL;
    } else if (s.op == STEP_HITBOX) {
        hitbox_def *box = KEEP(c, hitbox_def, 1);
        if (!box)
            return;
        bfi_compile_hitbox(c, subject, box, NULL);
        s.hitbox = box;
    } else if ((s.op == STEP_STOP || s.op == STEP_DROP || s.op == STEP_RESET) && !bfi_read_flag(c, subject)) {
        return;
    }
    read_by_hand(c, n, subject, v->section.name, &s);
    require_whom(c, n, &s);
    if (subject)
        note_words(c, subject, &s);
    if (has_trait(&s, STEP_AT_HERE))
        default_to_here(c, n, &s);
    bfi_emit(c, s);
}

void bfi_hold_statuses(compiler *c, const node *names, bool hold) {
    for (int32_t i = 0; i < item_count(names); i++) {
        step s = bfi_step(c, STEP_APPLY, item_at(names, i));
        s.ability = bfi_refer_node(c, WORD_STATUS, item_at(names, i))->status;
        s.hold = hold;
        bfi_emit(c, s);
    }
}
