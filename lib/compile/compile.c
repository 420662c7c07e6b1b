// The top of the file, and the order in which its parts are compiled.
#include "compile/compiler.h"

#include "base/random.h"
#include "model/capacity.h"

enum { MOST_KINDS = 1024 };

static void name_known_words(compiler *c) {
    known_names *known = &c->out->known;
    known->intro = bfi_declare(c, WORD_STATE, "intro");
    known->idle = bfi_declare(c, WORD_STATE, "idle");
    known->staggered = bfi_declare(c, WORD_STATE, "staggered");
    known->defeated = bfi_declare(c, WORD_STATE, "defeated");
    known->players = bfi_intern(c, "players");
    known->bosses = bfi_intern(c, "bosses");
    known->grounded = bfi_intern(c, "grounded");
    known->in_sight = bfi_intern(c, "in_sight");
    known->limit_commands = bfi_intern(c, "commands");
    known->limit_spawned = bfi_intern(c, "spawned");
    known->limit_projectiles = bfi_intern(c, "projectiles");
    known->limit_timelines = bfi_intern(c, "timelines");
    known->limit_shapes = bfi_intern(c, "shapes");
    known->limit_events = bfi_intern(c, "events");
    known->arena = bfi_intern(c, "arena");
}

static void read_settings(compiler *c) {
    bf_encounter *e = c->out;
    const node *rate = node_get(c->root, "tick_rate");
    int32_t errors = c->shop->report.attempts, given = bfi_read_count(c, rate, 1, 1000);
    e->tick_rate = rate && c->shop->report.attempts == errors ? given : 60;
    e->difficulty = e->party = 1;
    e->limits = (limits){.players = 4, .spawned = NONE, .projectiles = NONE};
    bfi_read_section(c, c->root, &bfi_file_section, e);
    if (e->difficulty < 1)
        FAIL(c, BF_PROBLEM_VALUE, node_get(c->root, "difficulty")->at, "difficulty counts from 1");
    bfi_read_section(c, node_get(c->root, "limits"), &bfi_limits_section, &e->limits);
    if (!bfi_stated_limit(c, "players"))
        e->limits.players = max32(e->limits.players, e->party);
    if (e->party < 1 || e->party > max32(e->limits.players, 1))
        FAIL(c, BF_PROBLEM_VALUE, node_get(c->root, "party")->at,
             "'party' must be from 1 to `limits.players`, which is %d", e->limits.players);
    bfi_compile_arena(c, node_get(c->root, "arena"));
}

// The definitions of one kind.
static const entry *definitions(compiler *c, const char *heading) {
    const node *map = bfi_mapping_at(c, c->root, heading);
    entry *found = NULL;
    for (int32_t i = 0; map && i < map->count; i++) {
        if (bfi_check_id(c, map->entries[i].key))
            PUSH(found, map->entries[i]);
    }
    return found;
}

static void declare_ability(compiler *c, const entry *e, ability_kind kind) {
    ability *a = &c->abilities[c->out->ability_count++];
    PUSH(c->ability_nodes, e->value);
    *a =
        (ability){.kind = kind, .cooldown_slot = NO_SLOT, .interrupted_slot = NO_SLOT, .at = bfi_origin(c, e->key->at)};
    a->id = a->name = bfi_declare(c, kind == ABILITY_STATUS ? WORD_STATUS : WORD_ABILITY, e->key->text);
    if (kind == ABILITY_ATTACK)
        bfi_declare(c, WORD_ATTACK, e->key->text);
    ability **slot = kind == ABILITY_STATUS ? &bfi_symbol(c, a->id)->status : &bfi_symbol(c, a->id)->ability;
    if (*slot)
        FAIL(c, BF_PROBLEM_DUPLICATE, e->key->at, "'%s' is already an attack, move or defence, on line %d of %s",
             e->key->text, (*slot)->at.line, name_text(&c->out->names, (*slot)->at.file));
    else
        *slot = a;
    if (kind != ABILITY_STATUS)
        bfi_declare(c, WORD_STATE, e->key->text);
}

static void declare_abilities(compiler *c) {
    const entry *kinds[] = {definitions(c, "moves"), definitions(c, "attacks"), definitions(c, "defences"),
                            definitions(c, "statuses")};
    c->abilities = KEEP(c, ability, LENGTH(kinds[0]) + LENGTH(kinds[1]) + LENGTH(kinds[2]) + LENGTH(kinds[3]));
    if (!c->abilities)
        return;
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        for (int32_t i = 0; i < LENGTH(kinds[kind]); i++)
            declare_ability(c, &kinds[kind][i], (ability_kind)kind);
    }
    c->out->abilities = c->abilities;
}

static void compile_signals(compiler *c) {
    const entry *signals = definitions(c, "signals");
    for (int32_t i = 0; i < LENGTH(signals); i++) {
        signal_def *s = KEEP(c, signal_def, 1);
        if (!s)
            return;
        s->id = bfi_declare(c, WORD_SIGNAL, signals[i].key->text);
        bfi_symbol(c, s->id)->signal = s;
        bfi_read_section(c, signals[i].value, &bfi_signal_section, s);
    }
}

static void declare_things(compiler *c, const entry *actors, const entry *projectiles) {
    bf_encounter *e = c->out;
    if (LENGTH(actors) > MOST_KINDS)
        FAIL(c, BF_PROBLEM_LIMIT, actors[MOST_KINDS].key->at, "an encounter can have at most 1024 kinds of actor");
    e->actor_count = LENGTH(actors);
    e->actors = c->actors = KEEP(c, actor_def, e->actor_count);
    if (!c->actors)
        return;
    for (int32_t i = 0; i < e->actor_count; i++) {
        bf_name id = bfi_declare(c, WORD_ACTOR, actors[i].key->text);
        c->actors[i] = (actor_def){.index = i, .id = id, .name = id, .at = bfi_origin(c, actors[i].key->at)};
        bfi_symbol(c, id)->actor = &c->actors[i];
    }
    e->projectile_count = LENGTH(projectiles);
    e->projectiles = c->projectiles = KEEP(c, projectile_def, e->projectile_count);
    if (!c->projectiles)
        return;
    for (int32_t i = 0; i < e->projectile_count; i++) {
        c->projectiles[i] =
            (projectile_def){.index = i, .hit.id = bfi_declare(c, WORD_PROJECTILE, projectiles[i].key->text)};
        bfi_symbol(c, c->projectiles[i].hit.id)->projectile = &c->projectiles[i];
        PUSH(c->projectile_nodes, projectiles[i].value);
    }
    e->player = bfi_symbol(c, bfi_name_find(&e->names, "player"))->actor;
}

static void declare_values(compiler *c, const entry *actors) {
    bfi_declare_values(c, bfi_mapping_at(c, c->root, "params"), BIND_PARAM);
    bfi_declare_values(c, bfi_mapping_at(c, c->root, "vars"), BIND_VARIABLE);
    bfi_declare_values(c, bfi_mapping_at(c, c->root, "formulas"), BIND_MACRO);
    for (int32_t i = 0; i < LENGTH(actors); i++)
        bfi_declare_fields(c, actors[i].value);
    bfi_resolve_values(c);
}

// The stagger's timeline and the host's plain hit, which no file defines.
static void compile_built_in(compiler *c) {
    c->sites.definition = HASH_START;
    hit_def *plain = KEEP(c, hit_def, 1);
    if (!plain)
        return;
    *plain = (hit_def){.index = LENGTH(c->hits), .site = bfi_site(c, c->root, "hit"), .staggers = true};
    PUSH(c->hits, plain);
    c->out->plain_hit = plain;
    draft d = bfi_begin_routine(c, c->root);
    step state = bfi_step(c, STEP_STATE, c->root);
    state.name = c->out->known.staggered;
    bfi_emit(c, state);
    bfi_emit(c, bfi_step(c, STEP_STAY_STAGGERED, c->root));
    c->out->stagger = bfi_end_routine(c, d);
}

// Whether a button's release matters is known only once every expression has been read.
static void mark_held_actions(compiler *c) {
    for (int32_t i = 0; i < c->out->actor_count; i++) {
        action_def *actions = (action_def *)c->actors[i].actions;
        for (int32_t k = 0; k < c->actors[i].action_count; k++) {
            symbol own = *bfi_symbol(c, actions[k].id), any = *bfi_symbol(c, 0);
            actions[k].is_asked = own.is_held;
            actions[k].times_hold =
                own.is_timed || any.is_timed || (own.is_held && has_flag(c->out->reads, READS_HOLD_TIME));
            actions[k].wants_release = actions[k].repeats || own.is_held || own.is_released || any.is_released;
        }
    }
}

static bool has_winning_step(const compiler *c) {
    for (int32_t i = 0; i < LENGTH(c->routines); i++) {
        const routine *r = c->routines[i];
        for (const step *s = r->steps; s < r->steps + r->step_count; s++) {
            if (s->op == STEP_END && s->choice == 0)
                return true;
        }
    }
    return false;
}

static void check_whole(compiler *c) {
    bf_encounter *e = c->out;
    const node *limited = node_get(c->root, "limits");
    pool_sizes room;
    bool holds_only_tests = node_get(c->root, "tests") && e->actor_count == 0;
    if (e->sizes.placed == 0 && !holds_only_tests)
        bfi_warning(&c->shop->report, BF_PROBLEM_MISSING_KEY, c->root->at, "the arena is empty: no actor has an 'at'");
    if (e->won_by && !has_winning_step(c))
        FAIL(c, BF_PROBLEM_VALUE, node_get(c->root, "won_by")->at,
             "nothing wins this fight: no step is `end: victory`");
    if (!bfi_capacity(e, e->limits.players, 0, &room))
        FAIL(c, BF_PROBLEM_LIMIT, limited ? limited->at : c->root->at,
             "a fight would be too large: at most 4095 actors, 32000 timelines or shapes, and 256 MB");
}

// It comes last, so that it moves no slot.
static void compile_watch(compiler *c, const node *n) {
    int32_t fields = c->out->sizes.fields;
    SHORTEN(c->references, 0);
    c->unit = (unit){0};
    c->has_no_target = c->is_watching = true;
    c->out->watched = bfi_single(c, bfi_read_value(c, n, false), n->at);
    bfi_check_references(c);
    if (c->out->sizes.fields > fields)
        FAIL(c, BF_PROBLEM_VALUE, n->at, "a fight keeps `home` and `interrupted` only where its file asks for them");
}

static void name_words(compiler *c, const bf_encounter *previous) {
    for (bf_name name = 1; previous && name <= previous->names.count; name++) {
        if (bfi_intern(c, previous->names.texts[name]))
            c->out->names.own[name] = false;
    }
    name_known_words(c);
    c->out->at = bfi_origin(c, c->root->at);
}

static void compile_definitions(compiler *c, const entry *actors) {
    const bf_encounter *e = c->out;
    const workshop *w = c->shop;
    for (int32_t i = 0; i < e->ability_count && !has_ended(w); i++)
        bfi_declare_ability_args(c, c->ability_nodes[i], &c->abilities[i]);
    for (int32_t i = 0; i < e->projectile_count && !has_ended(w); i++)
        bfi_declare_projectile_args(c, c->projectile_nodes[i], &c->projectiles[i]);
    for (int32_t i = 0; i < e->ability_count && !has_ended(w); i++)
        bfi_compile_ability(c, c->ability_nodes[i], &c->abilities[i]);
    for (int32_t i = 0; i < e->projectile_count && !has_ended(w); i++)
        bfi_compile_projectile(c, c->projectile_nodes[i], &c->projectiles[i]);
    for (int32_t i = 0; i < e->actor_count && !has_ended(w); i++)
        bfi_compile_actor(c, actors[i].value, &c->actors[i]);
}

static void finish(compiler *c) {
    bf_encounter *e = c->out;
    workshop *w = c->shop;
    bfi_check_calls(c);
    mark_held_actions(c);
    bfi_describe_attacks(c);
    e->variables = KEEP_ARRAY(c, c->variables);
    e->variable_count = LENGTH(c->variables);
    e->routines = bfi_region_copy(&w->kept, c->routines, (size_t)LENGTH(c->routines), sizeof(routine *));
    e->hitboxes = bfi_region_copy(&w->kept, c->hitboxes, (size_t)LENGTH(c->hitboxes), sizeof(hitbox_def *));
    e->hits = bfi_region_copy(&w->kept, c->hits, (size_t)LENGTH(c->hits), sizeof(hit_def *));
    e->routine_count = LENGTH(c->routines);
    e->hitbox_count = LENGTH(c->hitboxes);
    e->hit_count = LENGTH(c->hits);
    e->fingerprint = bfi_fingerprint(node_without(w, node_without(w, c->root, "expect"), "tests"));
    if (!has_ended(w))
        check_whole(c);
}

bf_encounter *bfi_compile(workshop *w, const node *root, const bf_encounter *previous, const node *watched) {
    compiler c = {.shop = w, .out = NEW(&w->kept, bf_encounter, 1), .root = root};
    PUSH(c.symbols, (symbol){0});
    if (!c.out || !c.symbols)
        return NULL;
    c.out->source = root;
    c.out->home_slot = c.out->trail_slot = NO_SLOT;
    name_words(&c, previous);
    read_settings(&c);
    const entry *actors = definitions(&c, "actors"), *projectiles = definitions(&c, "projectiles");
    declare_abilities(&c);
    declare_things(&c, actors, projectiles);
    if (has_ended(w))
        return NULL;
    bfi_check_tile_actors(&c);
    compile_signals(&c);
    declare_values(&c, actors);
    compile_built_in(&c);
    compile_definitions(&c, actors);
    bfi_compile_expectations(&c, node_get(root, "expect"));
    bfi_check_tests(&c, node_get(root, "tests"), &bfi_scenario_section);
    bfi_check_references(&c);
    bfi_size_encounter(&c);
    if (w->report.attempts > 0 || has_ended(w))
        return NULL;
    finish(&c);
    if (watched)
        compile_watch(&c, watched);
    return c.out;
}
