// An actor's definition: its values, shapes, actions and background timeline.
#include "compile/compiler.h"

enum { MOST_HURTBOXES = 64 };

void bfi_declare_fields(compiler *c, const node *n) {
    bfi_declare_values(c, bfi_mapping_at(c, n, "params"), BIND_ACTOR_PARAM);
    bfi_declare_values(c, bfi_mapping_at(c, n, "vars"), BIND_ACTOR_VARIABLE);
    bfi_declare_values(c, bfi_mapping_at(c, n, "meters"), BIND_METER);
    bfi_declare_values(c, node_get(n, "pair_vars"), BIND_PAIR);
}

// NULL if the name was refused, or is declared as something else.
static const expr *field_named(compiler *c, const entry *e, binding_kind kind) {
    binding *b = bfi_symbol(c, bfi_name_find(&c->out->names, e->key->text))->value;
    return b && b->kind == kind ? bfi_resolve(c, b, e->key->at) : NULL;
}

// Marks the first slot of each field that an expression may read. `e` may be NULL.
static void collect_reads(const expr *e, bool *slots) {
    const expr *parts[SELECTOR_PARTS] = {0};
    if (!e)
        return;
    if (e->op == EXPR_FIELD)
        slots[e->index] = true;
    if (e->selector)
        bfi_selector_parts(e->selector, parts);
    collect_reads(e->subject, slots);
    for (int32_t i = 0; i < e->count; i++)
        collect_reads(e->args[i], slots);
    for (int32_t i = 0; i < SELECTOR_PARTS; i++)
        collect_reads(parts[i], slots);
}

typedef struct field_order {
    compiler *c;
    const assignment *written;
    assignment *ordered;
    bool taken[MOST_ACTOR_FIELDS];
} field_order;

// Each field is set after those that it reads, whatever their names.
static void take_field(field_order *o, int32_t index) {
    if (o->taken[index])
        return;
    o->taken[index] = true;
    const assignment *field = &o->written[index];
    bool *reads = field->value->needs_actor ? NEW(&o->c->shop->scratch, bool, o->c->out->sizes.fields) : NULL;
    if (reads)
        collect_reads(field->value, reads);
    for (int32_t i = 0; reads && i < LENGTH(o->written); i++) {
        if (reads[o->written[i].place->index])
            take_field(o, i);
    }
    PUSH(o->ordered, *field);
}

static void read_fields(compiler *c, const node *n, actor_def *a) {
    assignment *items = NULL;
    for (binding_kind kind = BIND_ACTOR_PARAM; kind <= BIND_ACTOR_VARIABLE; kind++) {
        const node *map = bfi_mapping_at(c, n, kind == BIND_ACTOR_PARAM ? "params" : "vars");
        for (int32_t i = 0; map && i < map->count; i++) {
            const expr *place = field_named(c, &map->entries[i], kind);
            if (place)
                PUSH(items, ((assignment){place, bfi_read_typed(c, map->entries[i].value, place->type)}));
        }
    }
    field_order order = {.c = c, .written = items};
    if (LENGTH(items) > MOST_ACTOR_FIELDS)
        FAIL(c, BF_PROBLEM_LIMIT, n->at, "an actor can have at most 256 parameters and variables");
    for (int32_t i = 0; LENGTH(items) <= MOST_ACTOR_FIELDS && i < LENGTH(items) && !has_ended(c->shop); i++)
        take_field(&order, i);
    a->fields = (assignments){KEEP_ARRAY(c, order.ordered), LENGTH(order.ordered)};
    a->has_pairs = item_count(node_get(n, "pair_vars")) > 0;
}

static bool is_surely_above(const expr *a, const expr *b) {
    bounds x = a ? bfi_bounds(a, 0) : (bounds){.known = true}, y = b ? bfi_bounds(b, 0) : (bounds){.known = true};
    return x.known && y.known && x.least > y.most;
}

static void check_meter(compiler *c, const node *n, const meter_def *m) {
    if (m->max && is_surely_above(m->min, m->max))
        FAIL(c, BF_PROBLEM_VALUE, node_get(n, "max")->at, "'max' is below 'min'");
    else if (m->max && m->start && (is_surely_above(m->start, m->max) || is_surely_above(m->min, m->start)))
        FAIL(c, BF_PROBLEM_VALUE, node_get(n, "start")->at, "'start' must be from 'min' to 'max'");
}

static void read_meters(compiler *c, const node *map, actor_def *a) {
    meter_def *meters = KEEP(c, meter_def, map ? map->count : 0);
    if (!meters)
        return;
    for (int32_t i = 0; map && i < map->count; i++) {
        const expr *place = field_named(c, &map->entries[i], BIND_METER);
        meter_def *m = &meters[a->meter_count];
        if (!place || !bfi_read_section(c, map->entries[i].value, &bfi_meter_section, m))
            continue;
        check_meter(c, map->entries[i].value, m);
        m->id = bfi_declare(c, WORD_METER, map->entries[i].key->text);
        m->slot = place->index;
        c->out->reads |= m->rate ? READS_PART_OF_SECOND : 0;
        a->meter_count++;
    }
    a->meters = meters;
}

// Walls that the file does not state are not there, once the host moves anyone.
static bool has_walls(const compiler *c) {
    const node *actors = node_get(c->root, "actors");
    for (int32_t i = 0; !c->out->states_walls && i < actors->count; i++) {
        const node *parts = node_get(actors->entries[i].value, "host");
        for (int32_t k = 0; k < item_count(parts); k++) {
            if (same_text(item_at(parts, k)->text, "position"))
                return false;
        }
    }
    return true;
}

// Among solids, which a game may have given without knowing the file's starts, and for a body that only reaches into a
// wall, the fight finds the nearest free place.
static void check_start(compiler *c, const node *n, const actor_def *a, const expr *place) {
    const terrain *t = &c->out->terrain;
    if (place->op != EXPR_CONSTANT || place->type != TYPE_POINT || a->ghost || !a->body.given)
        return;
    probe feet = {.center = point_in(place->constant)};
    feet.center.y += 2 * SKIN;
    piece around = bfi_solid_around(t, &feet);
    char height[NUMBER_TEXT_SIZE];
    format_fixed(bfi_floor_under(t, 0, feet.center), 2, height);
    if (t->radius > 0 && vec_length(vec_flat(feet.center)) > t->radius)
        FAIL(c, BF_PROBLEM_VALUE, n->at, "this is outside the round room");
    else if (t->tiles && around.form && !around.form->is_floor)
        FAIL(c, BF_PROBLEM_VALUE, n->at, "this start is inside a wall%s%s",
             t->is_side_view ? "; the surface above it is at a height of " : "", t->is_side_view ? height : "");
}

static bool is_start_of(const compiler *c, const tile_start *start, const actor_def *a) {
    return same_text(start->kind->text, name_text(&c->out->names, a->id));
}

static void add_tile_places(compiler *c, actor_def *a) {
    if (!bfi_spend(c->shop, LENGTH(c->tile_starts) / 16))
        return;
    const expr **places = NULL;
    for (int32_t i = 0; i < a->place_count; i++)
        PUSH(places, a->places[i]);
    for (int32_t i = 0; i < LENGTH(c->tile_starts); i++) {
        if (is_start_of(c, &c->tile_starts[i], a))
            PUSH(places, bfi_constant(c, TYPE_POINT, point_value(c->tile_starts[i].position)));
    }
    if (LENGTH(places) > a->place_count)
        a->places = bfi_region_copy(&c->shop->kept, places, (size_t)LENGTH(places), sizeof(const expr *));
    a->place_count = LENGTH(places);
}

static void read_places(compiler *c, const node *at, actor_def *a) {
    bool several = node_is(at, NODE_LIST) && at->count > 0 && item_at(at, 0)->kind == NODE_LIST;
    a->place_count = several ? at->count : at != NULL;
    const expr **places = KEEP(c, const expr *, a->place_count);
    if (!places)
        return;
    for (int32_t i = 0; i < a->place_count; i++) {
        const node *place = several ? item_at(at, i) : at;
        places[i] = bfi_read_expr(c, place, KEY_POINT);
        vec3 p = point_in(places[i]->constant), size = c->out->arena_size;
        if (places[i]->needs_actor)
            FAIL(c, BF_PROBLEM_TYPE, place->at, "a starting place cannot depend on an actor");
        else if (places[i]->op == EXPR_CONSTANT && places[i]->type == TYPE_POINT && !a->ghost &&
                 (abs64(p.x) > size.x / 2 || abs64(p.z) > size.z / 2 || p.y < 0) && has_walls(c))
            FAIL(c, BF_PROBLEM_VALUE, place->at,
                 "this is outside the arena, which is centred on the origin with its floor at 0");
    }
    a->places = places;
    for (int32_t i = 0; i < a->place_count; i++)
        check_start(c, several ? item_at(at, i) : at, a, places[i]);
}

static void read_hurtboxes(compiler *c, const node *list, actor_def *a) {
    int32_t count = list ? item_count(list) : a->has_health;
    if (count > MOST_HURTBOXES)
        FAIL(c, BF_PROBLEM_LIMIT, list->at, "an actor can have at most 64 hurtboxes");
    hurtbox_def *boxes = KEEP(c, hurtbox_def, count);
    if (!boxes)
        return;
    for (int32_t i = 0; list && i < count; i++) {
        if (!bfi_read_section(c, item_at(list, i), &bfi_hurtbox_section, &boxes[i]))
            continue;
        bfi_finish_shape(c, item_at(list, i), &boxes[i].shape, true);
        if (boxes[i].name)
            bfi_declare(c, WORD_PART, name_text(&c->out->names, boxes[i].name));
    }
    a->hurtboxes = boxes;
    a->hurtbox_count = count;
    c->out->sizes.hurtboxes = max32(c->out->sizes.hurtboxes, count);
}

static void read_resists(compiler *c, const node *map, actor_def *a) {
    named_expr *resists = KEEP(c, named_expr, map ? map->count : 0);
    if (!resists)
        return;
    for (int32_t i = 0; map && i < map->count; i++) {
        const entry *e = &map->entries[i];
        named_expr *r = &resists[a->resist_count++];
        r->name = same_text(e->key->text, "others") ? 0 : bfi_refer(c, WORD_DAMAGE_TYPE, e->key->text, e->key->at);
        r->value = bfi_read_expr(c, e->value, KEY_NUMBER);
        bfi_limit_share(c, r->value, e->value, "a resistance");
    }
    a->resists = resists;
}

static void read_action(compiler *c, const entry *e, actor_def *a, action_def *action) {
    bfi_check_id(c, e->key);
    *action = (action_def){.id = bfi_declare(c, WORD_ACTION, e->key->text)};
    location at = e->value->at;
    const node *steps = e->value;
    if (!bfi_is_shorthand(steps, &bfi_action_section)) {
        bfi_read_section(c, steps, &bfi_action_section, action);
        steps = node_get(steps, "do");
    }
    steps = steps ? steps : bfi_node_collection(c->shop, NODE_LIST, at, NULL, 0);
    action->routine = bfi_compile_root(c, steps, a->id);
    if (action->routine->step_count == 1 && action->routine->steps[0].op == STEP_CALL)
        action->call = &action->routine->steps[0];
    bfi_note_usable(c, action->call ? action->call->ability : NULL);
    for (int32_t i = 0; i < action->routine->step_count; i++) {
        const step *s = &action->routine->steps[i];
        action->defends |= s->op == STEP_CALL && s->ability->kind == ABILITY_DEFENCE;
    }
}

static uint32_t read_action_names(compiler *c, const node *list, const actor_def *a) {
    uint32_t named = 0;
    for (int32_t i = 0; i < item_count(list); i++) {
        const node *name = item_at(list, i);
        bf_name id = bfi_read_word(c, name);
        uint32_t found = same_text(name->text, "all") ? UINT32_MAX : 0;
        suggestion near = bfi_suggestion(name->text);
        for (int32_t k = 0; k < a->action_count; k++) {
            found |= a->actions[k].id == id ? 1U << k : 0;
            bfi_suggest(&near, name_text(&c->out->names, a->actions[k].id));
        }
        if (id && !found)
            bfi_error_unknown(&c->shop->report, BF_PROBLEM_UNKNOWN_NAME, name->at, "this actor has no action", &near,
                              NULL);
        named |= found;
    }
    return named;
}

static void read_actions(compiler *c, const node *map, actor_def *a) {
    if (map && map->count > MOST_ACTIONS)
        FAIL(c, BF_PROBLEM_LIMIT, map->at, "an actor can have at most 32 actions");
    int32_t written = map ? min32(map->count, MOST_ACTIONS) : 0;
    action_def *actions = KEEP(c, action_def, written);
    if (!actions)
        return;
    for (int32_t i = 0; i < written; i++) {
        action_def action;
        read_action(c, &map->entries[i], a, &action);
        int32_t place = a->action_count++;
        for (; place > 0 && actions[place - 1].priority < action.priority; place--)
            actions[place] = actions[place - 1];
        actions[place] = action;
    }
    a->actions = actions;
    for (int32_t i = 0; i < a->action_count; i++)
        actions[i].cancels =
            read_action_names(c, node_get(node_get(map, name_text(&c->out->names, actions[i].id)), "cancels"), a);
    c->out->sizes.actions = max32(c->out->sizes.actions, a->action_count);
}

static void read_advice(compiler *c, const node *list, actor_def *a) {
    advice_def *advice = KEEP(c, advice_def, item_count(list));
    if (!advice)
        return;
    for (int32_t i = 0; i < item_count(list); i++) {
        const node *n = item_at(list, i);
        if (!bfi_read_section(c, n, &bfi_advice_section, &advice[i]))
            continue;
        advice[i].spared = read_action_names(c, node_get(n, "spare"), a);
        if (!node_get(n, "stand") && !node_get(n, "attack") && !node_get(n, "spare"))
            FAIL(c, BF_PROBLEM_MISSING_KEY, n->at, "advice needs 'stand', 'attack' or 'spare'");
    }
    a->advice = advice;
    a->advice_count = item_count(list);
}

static void emit_lasting_hitboxes(compiler *c, const node *list) {
    for (int32_t i = 0; i < item_count(list); i++) {
        hitbox_def *box = KEEP(c, hitbox_def, 1);
        if (!box)
            return;
        bfi_compile_hitbox(c, item_at(list, i), box, NULL);
        box->lasting = c->out->sizes.repeats_hits = true;
        box->every = box->every ? box->every : constant_number(c, ONE);
        step s = bfi_step(c, STEP_HITBOX, item_at(list, i));
        s.hitbox = box;
        bfi_emit(c, s);
    }
}

static void emit_lifetime(compiler *c, const node *lifetime, actor_def *a) {
    if (!lifetime)
        return;
    draft d = bfi_begin_routine(c, lifetime);
    d.routine->clock = CLOCK_WORLD;
    step wait = bfi_step(c, STEP_WAIT, lifetime), remove = bfi_step(c, STEP_REMOVE, lifetime);
    wait.length = a->lifetime = bfi_read_expr(c, lifetime, KEY_DURATION);
    remove.choice = BF_REASON_EXPIRED;
    bfi_emit(c, wait);
    bfi_emit(c, remove);
    step fork = bfi_step(c, STEP_FORK, lifetime);
    fork.routine = bfi_end_routine(c, d);
    bfi_emit(c, fork);
}

// All that lasts for the actor's life hangs from this one timeline.
static void compile_background(compiler *c, const node *n, actor_def *a) {
    draft d = bfi_begin_routine(c, n);
    bfi_hold_statuses(c, node_get(n, "statuses"), false);
    emit_lifetime(c, node_get(n, "lifetime"), a);
    a->reactions = bfi_compile_reactions(c, node_get(n, "reactions"), HOME_ACTOR);
    bfi_compile_script(c, node_get(n, "script"), HOME_ACTOR);
    c->unit = (unit){.owner = a->id};
    emit_lasting_hitboxes(c, node_get(n, "hitboxes"));
    bool needed = LENGTH(c->steps) > 0;
    bfi_emit(c, bfi_step(c, STEP_LINGER, n));
    const routine *background = bfi_end_routine(c, d);
    a->background = needed ? background : NULL;
}

static void read_host_parts(compiler *c, const node *n, actor_def *a) {
    const node *parts = node_get(n, "host");
    for (int32_t i = 0; i < item_count(parts); i++)
        a->host |= 1U << bfi_read_choice(c, item_at(parts, i), bfi_find_key(&bfi_actor_section, "host", NULL)->choices);
    // Without health it could not be hit, whoever keeps the count.
    if (((a->host & BF_HOST_HEALTH) || a->shares_health) && !a->hp)
        a->hp = constant_number(c, ONE);
    if (node_get(n, "stand_in") && bfi_refer_node(c, WORD_ACTOR, node_get(n, "stand_in"))->actor == a)
        FAIL(c, BF_PROBLEM_CYCLE, node_get(n, "stand_in")->at,
             "an actor cannot stand in for itself; name a kit's player");
    if (bfi_bounds(a->verdict_delay, 0).most > BF_MAX_VERDICT_DELAY * ONE)
        FAIL(c, BF_PROBLEM_VALUE, node_get(n, "verdict_delay")->at, "a verdict delay can be at most %d ticks",
             BF_MAX_VERDICT_DELAY);
}

void bfi_compile_actor(compiler *c, const node *n, actor_def *a) {
    bfi_enter_definition(c, "actors", a->id, n);
    c->unit = (unit){.owner = a->id};
    if (!bfi_read_section(c, n, &bfi_actor_section, a))
        return;
    const node *body = node_get(n, "body");
    bfi_finish_shape(c, bfi_read_section(c, body, &bfi_body_section, &a->body) ? body : NULL, &a->body, true);

    bfi_refuse_both(c, n, "attached", "trails");
    bfi_refuse_both(c, n, "shares_health", "hp");
    if (a->trails && c->out->trail_slot == NO_SLOT)
        c->out->trail_slot = bfi_reserve_fields(c, 1 + 3 * TRAIL_MARKS, n, "track");
    c->out->shares_health |= a->shares_health;
    a->ghost |= a->attached || a->trails;
    a->dies_with_owner |= a->attached || a->trails || a->shares_health;
    c->out->has_dependants |= a->dies_with_owner;
    c->out->reads |= a->acceleration || a->drag ? READS_MOTION : 0;
    c->out->reads |= a->flies ? READS_AIM : 0;
    c->out->grazes |= a->graze != NULL;
    a->carrier_slot = a->attached ? bfi_reserve_fields(c, 4, n, "carrier") : NO_SLOT;
    read_host_parts(c, n, a);
    read_places(c, node_get(n, "at"), a);
    add_tile_places(c, a);
    c->out->reads |= a->regen ? READS_PART_OF_SECOND : 0;
    read_fields(c, n, a);
    read_meters(c, bfi_mapping_at(c, n, "meters"), a);
    read_resists(c, bfi_mapping_at(c, n, "resist"), a);
    bfi_check_share(c, a->status_resist, node_get(n, "status_resist"));
    read_actions(c, bfi_mapping_at(c, n, "actions"), a);
    c->has_no_target = true;
    bfi_compile_phases(c, n, a);
    c->unit = (unit){.owner = a->id};
    read_hurtboxes(c, node_get(n, "hurtboxes"), a);
    read_advice(c, node_get(n, "advice"), a);
    compile_background(c, n, a);
    c->has_no_target = false;
    if (has_ended(c->shop))
        return;
    bfi_find_shortcuts(c, a);
    c->out->has_solid_actors |= a->solid != NULL;
    c->out->stops_shots |= a->solid && a->hurtbox_count == 0;
}
