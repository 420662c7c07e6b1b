// Attacks, moves, defences and statuses. Each becomes a routine of ordinary steps.
#include "compile/compiler.h"

#include "base/convert.h"

enum { MOST_LEVELS_CHECKED = 10, MOST_GRADES = 16 };

static void enter_ability(compiler *c, const node *n, const ability *a) {
    static const char *const headings[] = {"moves", "attacks", "defences", "statuses"};
    bfi_enter_definition(c, headings[a->kind], a->id, n);
}

// Calls are compiled against these, so they come before any timeline.
void bfi_declare_ability_args(compiler *c, const node *n, ability *a) {
    const node *args = a->kind == ABILITY_STATUS ? NULL : bfi_mapping_at(c, n, "args");
    c->unit = (unit){.cells = &a->locals};
    if (args)
        enter_ability(c, n, a);
    a->args = bfi_declare_args(c, args);
}

// They are read from the live status, since a branch's copy of the locals would go stale when it is applied again.
static void bind_status_values(compiler *c, const node *n, const ability *a) {
    static const char *const names[] = {"amount", "stacks", "duration"};
    expr *status = bfi_constant(c, TYPE_NAME, id_value(a->id));
    status->index = (int32_t)(a - c->abilities);
    const expr *args[] = {status};
    bfi_reserve_locals(c, STATUS_WEAKENS, n, "strength", CELL_NUMBER);
    bfi_reserve_locals(c, 1, n, "weakens", CELL_TICK);
    for (int32_t slot = 0; slot < COUNT_OF(names); slot++)
        bfi_bind(c, names[slot], bfi_finish_expr(c, bfi_leaf(c, EXPR_STACKS, TYPE_NUMBER, slot), args, 1, n->at));
}

static telegraph_def read_telegraph(compiler *c, const node *n) {
    telegraph_def t = {0};
    if (n->kind == NODE_TEXT || bfi_read_section(c, n, &bfi_telegraph_section, &t))
        t.signal = bfi_refer_node(c, WORD_SIGNAL, n->kind == NODE_TEXT ? n : node_get(n, "signal"))->signal;
    return t;
}

static void emit_telegraphs(compiler *c, const node *list) {
    for (int32_t i = 0; i < item_count(list); i++) {
        const node *n = item_at(list, i);
        telegraph_def t = read_telegraph(c, n);
        if (t.lead)
            FAIL(c, BF_PROBLEM_VALUE, node_get(n, "lead")->at,
                 "only an attack has an impact for 'lead' to count back from");
        step s = bfi_step(c, STEP_TELEGRAPH, n);
        s.name = t.signal ? t.signal->id : 0;
        bfi_emit(c, s);
    }
}

// True if `part` can be longer than `whole` at some level; then `lengths` holds the two.
static bool can_exceed(const expr *part, const expr *whole, long long lengths[2]) {
    for (int32_t level = 1; level <= MOST_LEVELS_CHECKED && part != whole; level++) {
        bounds a = bfi_bounds(part, level), b = whole ? bfi_bounds(whole, level) : (bounds){.known = true};
        lengths[0] = fixed_to_int(a.most);
        lengths[1] = fixed_to_int(b.least);
        if (a.known && b.known && lengths[0] > lengths[1])
            return true;
    }
    return false;
}

static void check_fits(compiler *c, const node *n, const char *part_name, const expr *part, const char *whole_name,
                       const expr *whole) {
    long long lengths[2];
    if (can_exceed(part, whole, lengths))
        FAIL(c, BF_PROBLEM_VALUE, node_get(n, part_name)->at, "'%s' (%lld ticks) is longer than '%s' (%lld ticks)",
             part_name, lengths[0], whole_name, lengths[1]);
}

static void read_attack_parts(compiler *c, const node *n, attack_def *attack) {
    const node *boxes = node_get(n, "hitbox"), *warnings = node_get(n, "telegraph");
    hitbox_def *hitboxes = KEEP(c, hitbox_def, item_count(boxes));
    telegraph_def *telegraphs = KEEP(c, telegraph_def, item_count(warnings));
    if (!hitboxes || !telegraphs)
        return;
    for (int32_t i = 0; i < item_count(boxes); i++) {
        bfi_compile_hitbox(c, item_at(boxes, i), &hitboxes[i], &attack->hit);
        if (attack->dashes && (hitboxes[i].travel || hitboxes[i].at || hitboxes[i].beam))
            FAIL(c, BF_PROBLEM_VALUE, item_at(boxes, i)->at,
                 "a dash carries its hitboxes, so they take no 'travel' or 'at', and are no 'beam'");
        long long lengths[2];
        if (!attack->dash_speed && hitboxes[i].delay && !can_exceed(attack->active, hitboxes[i].delay, lengths) &&
            bfi_bounds(attack->active, 0).known && bfi_bounds(hitboxes[i].delay, 0).known)
            FAIL(c, BF_PROBLEM_VALUE, node_get(item_at(boxes, i), "delay")->at,
                 "this hitbox would open after the active ticks");
    }
    for (int32_t i = 0; i < item_count(warnings); i++) {
        telegraphs[i] = read_telegraph(c, item_at(warnings, i));
        check_fits(c, item_at(warnings, i), "lead", telegraphs[i].lead, "startup", attack->startup);
    }
    attack->hitboxes = hitboxes;
    attack->hitbox_count = item_count(boxes);
    attack->telegraphs = telegraphs;
    attack->telegraph_count = item_count(warnings);
}

// `hits: target` with no hitbox is a point that stays in the middle of the target.
static void add_sure_hitbox(compiler *c, const node *n, attack_def *attack) {
    entry point = {bfi_node_text(c->shop, n->at, "radius", strlen("radius")), bfi_node_text(c->shop, n->at, "0", 1)};
    hitbox_def *box = KEEP(c, hitbox_def, 1);
    if (!box)
        return;
    bfi_compile_hitbox(c, bfi_node_collection(c->shop, NODE_MAP, n->at, &point, 1), box, &attack->hit);
    box->at = bfi_middle(c, bfi_leaf(c, EXPR_TARGET, TYPE_ACTOR, 0), n->at);
    box->homes = true;
    attack->hitboxes = box;
    attack->hitbox_count = 1;
}

static void read_attack(compiler *c, const node *n, ability *a) {
    attack_def *attack = &a->attack;
    attack->hit.name = a->name;
    attack->hit.tags = a->tags;
    bfi_finish_hit(c, n, &attack->hit);
    attack->dashes = bfi_read_section(c, node_get(n, "dash"), &bfi_dash_section, attack);
    c->out->reads |= attack->dash_flies ? READS_AIM : 0;
    bool has_hitbox = item_count(node_get(n, "hitbox")) > 0 || attack->hit.hits == HITS_TARGET;
    bounds active = bfi_bounds(attack->active, 0), damage = bfi_bounds(attack->hit.damage, 0);
    if (attack->dash_speed && attack->active)
        FAIL(c, BF_PROBLEM_VALUE, node_get(n, "active")->at,
             "the dash's 'speed' decides how long it is active; give one or the other");
    else if (has_hitbox && active.known && active.least == 0)
        FAIL(c, BF_PROBLEM_VALUE, node_get(n, "active")->at,
             "an attack with a hitbox must be active for at least 1 tick");
    if (!attack->active && !attack->dash_speed)
        attack->active = constant_number(c, has_hitbox || attack->dashes ? ONE : 0);
    if (!has_hitbox && attack->hit.damage && !(damage.known && damage.most == 0) && !node_get(n, "description"))
        bfi_warning(&c->shop->report, BF_PROBLEM_MISSING_KEY, node_get(n, "damage")->at,
                    "this attack has damage, but no 'hitbox' to deal it");
    if (attack->if_lost == LOST_RETARGET && !a->target)
        FAIL(c, BF_PROBLEM_MISSING_KEY, node_get(n, "if_lost")->at,
             "to retarget, the attack needs a 'target' of its own");
    check_fits(c, n, "track", attack->track, "startup", attack->startup);
    c->out->tracks |= attack->track != NULL;
    attack->track_slot = attack->track ? bfi_reserve_locals(c, 1, n, "track", CELL_PLAIN) : NO_SLOT;
    attack->dash_slot = attack->dashes ? bfi_reserve_locals(c, DASH_SLOTS, n, "reach", CELL_PLAIN) : NO_SLOT;
    read_attack_parts(c, n, attack);
    if (has_hitbox && attack->hitbox_count == 0)
        add_sure_hitbox(c, n, attack);
}

static void emit_part(compiler *c, const node *n, step_op op, int32_t choice) {
    step s = bfi_step(c, op, n);
    s.choice = choice;
    s.ability = c->unit.ability;
    bfi_emit(c, s);
}

static void compile_attack(compiler *c, const node *n, ability *a) {
    read_attack(c, n, a);
    bfi_compile_steps(c, node_get(n, "before"));
    emit_part(c, n, STEP_PREPARE, 0);
    emit_part(c, n, STEP_ATTACK_START, 0);
    a->reactions = bfi_compile_reactions(c, node_get(n, "reactions"), HOME_ABILITY);
    bfi_compile_beside(c, node_get(n, "start"));
    emit_part(c, n, STEP_STAGE, BF_STAGE_STARTUP);
    bfi_compile_beside(c, node_get(n, "impact"));
    emit_part(c, n, a->attack.dashes ? STEP_DASH : STEP_STAGE, BF_STAGE_ACTIVE);
    emit_part(c, n, STEP_STAGE, BF_STAGE_RECOVERY);
    emit_part(c, n, STEP_ATTACK_END, 0);
    bfi_compile_steps(c, node_get(n, "then"));
}

static void begin_move(compiler *c, const node *n, ability *a) {
    emit_part(c, n, STEP_PREPARE, 0);
    emit_telegraphs(c, node_get(n, "telegraph"));
    a->reactions = bfi_compile_reactions(c, node_get(n, "reactions"), HOME_ABILITY);
}

static void compile_defence(compiler *c, const node *n, ability *a) {
    const node *windows = node_get(n, "windows");
    int32_t count = min32(item_count(windows), MOST_GRADES);
    if (item_count(windows) > MOST_GRADES)
        FAIL(c, BF_PROBLEM_LIMIT, windows->at, "a defence can have at most 16 windows");
    grade_def *grades = KEEP(c, grade_def, count);
    if (!grades)
        return;
    begin_move(c, n, a);
    bfi_compile_beside(c, node_get(n, "start"));
    for (int32_t i = 0; i < count; i++) {
        const node *window = item_at(windows, i);
        if (bfi_read_section(c, window, &bfi_grade_section, &grades[i]) && !grades[i].length && !grades[i].condition)
            FAIL(c, BF_PROBLEM_MISSING_KEY, window->at, "a window needs 'for' or 'while'");
        bfi_check_share(c, grades[i].damage, node_get(window, "damage_taken"));
        emit_part(c, window, STEP_DEFEND, i + 1);
    }
    emit_part(c, n, STEP_DEFEND, 0);
    a->defence.grades = grades;
    a->defence.grade_count = count;
}

static void compile_status(compiler *c, const node *n, ability *a) {
    const node *forbids = node_get(n, "forbids");
    bf_name *names = KEEP(c, bf_name, item_count(forbids));
    if (!names)
        return;
    for (int32_t i = 0; i < item_count(forbids); i++) {
        const node *name = item_at(forbids, i);
        if (same_text(name->text, "all"))
            a->status.forbids_all = true;
        else if (name->kind == NODE_TEXT && bfi_is_declared(c, WORD_ABILITY, name->text))
            names[a->status.forbid_count++] = bfi_intern(c, name->text);
        else if (bfi_read_word(c, name))
            names[a->status.forbid_count++] = bfi_refer(c, WORD_ACTION, name->text, name->at);
    }
    a->status.forbids = names;
    if (a->status.max_stacks && a->status.stacking != STACK_ADD)
        FAIL(c, BF_PROBLEM_VALUE, node_get(n, "max_stacks")->at, "'max_stacks' needs `stacking: stack`");
    c->out->sizes.hits_any_side |= a->status.team != 0;
    c->out->reads |= a->status.traction ? READS_MOTION : 0;
    if (a->status.damage_type)
        bfi_declare(c, WORD_DAMAGE_TYPE, name_text(&c->out->names, a->status.damage_type));
    a->reactions = bfi_compile_reactions(c, node_get(n, "reactions"), HOME_ABILITY);
    bfi_compile_beside(c, node_get(n, "during"));
    emit_part(c, n, STEP_STATUS_HOLD, 0);
}

// A description can quote the definition's own keys, and a host can read them like parameters.
static void add_keys_as_params(compiler *c, ability *a) {
    const char *const names[] = {"cooldown", "startup", "active", "recovery", "damage"};
    const expr *const values[] = {a->cooldown, a->attack.startup, a->attack.active,
                                  a->kind == ABILITY_DEFENCE ? a->defence.recovery : a->attack.recovery,
                                  a->attack.hit.damage};
    named_expr *params = KEEP(c, named_expr, a->param_count + COUNT_OF(names));
    if (!params)
        return;
    memcpy(params, a->params, (size_t)a->param_count * sizeof *params);
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (!values[i])
            continue;
        params[a->param_count++] = (named_expr){bfi_intern(c, names[i]), values[i]};
        bfi_bind(c, names[i], values[i]);
    }
    a->params = params;
}

static void compile_description(compiler *c, const node *n, ability *a) {
    add_keys_as_params(c, a);
    if (!bfi_expect(c, n, NODE_TEXT, "text"))
        return;
    text_part *parts = NULL;
    for (const char *rest = n->text; *rest && !has_ended(c->shop);) {
        size_t plain = strcspn(rest, "{"), inner = strcspn(rest + plain, "}");
        text_part part = {bfi_region_text(&c->shop->kept, rest, plain), NULL};
        location at = {n->at.file, n->at.line, n->at.column + n->quoted + (int32_t)(rest + plain - n->text) + 1};
        rest += plain + inner;
        if (inner > 0 && *rest != '}')
            FAIL(c, BF_PROBLEM_SYNTAX, at, "this '{' is never closed");
        else if (inner > 0)
            part.value = bfi_coerce(c, bfi_parse_expr(c, rest - inner + 1, inner - 1, at, KEY_POINT), TYPE_NUMBER, at);
        rest += *rest == '}';
        PUSH(parts, part);
    }
    a->description = KEEP_ARRAY(c, parts);
    a->part_count = LENGTH(parts);
}

static void compile_finally(compiler *c, const node *n, ability *a) {
    if (!n)
        return;
    a->ending_slot = bfi_reserve_locals(c, ENDING_SLOTS, n, "ending", CELL_PLAIN);
    c->unit.ending_slot = a->ending_slot + 1;
    step s = bfi_step(c, STEP_FINALLY, n);
    int32_t first = LENGTH(c->routines);
    a->finally = s.routine = bfi_compile_routine(c, n);
    for (int32_t i = first; i < LENGTH(c->routines); i++)
        c->routines[i]->is_involuntary = true;
    notes_on(a->finally)->is_finally = true;
    c->unit.ending_slot = 0;
    bfi_emit(c, s);
}

static void compile_mapping(compiler *c, const node *n, ability *a) {
    static const section *const sections[] = {&bfi_move_section, &bfi_attack_section, &bfi_defence_section,
                                              &bfi_status_section};
    if (a->kind == ABILITY_STATUS)
        bind_status_values(c, n, a);
    bfi_bind_params(c, bfi_mapping_at(c, n, "params"), a);
    a->attack.hit = (hit_def){.id = a->id, .staggers = true};
    if (!bfi_read_section(c, n, sections[a->kind], a))
        return;
    if (a->kind != ABILITY_STATUS)
        a->cost = bfi_read_assignments(c, bfi_mapping_at(c, n, "cost"), true);
    a->cooldown_slot = a->cooldown ? bfi_reserve_cooldown(c, n) : NO_SLOT;
    switch (a->kind) {
    case ABILITY_ATTACK: compile_attack(c, n, a); break;
    case ABILITY_DEFENCE: compile_defence(c, n, a); break;
    case ABILITY_STATUS: compile_status(c, n, a); break;
    case ABILITY_MOVE:
        begin_move(c, n, a);
        bfi_hold_statuses(c, node_get(n, "statuses"), true);
        bfi_compile_steps(c, node_get(n, "steps"));
        break;
    }
    c->out->scales_gravity |= a->gravity_scale != NULL;
    c->out->scales_bodies |= a->status.factors[MODIFY_SCALE] != NULL;
    c->out->loses_targets |= a->attack.if_lost != LOST_KEEP;
    compile_finally(c, node_get(n, "finally"), a);
    compile_description(c, node_get(n, "description"), a);
}

static void compile_bare_steps(compiler *c, const node *n) {
    const verb *v = bfi_find_verb(n);
    for (int32_t i = 0; v && i < n->count && !has_ended(c->shop); i++) {
        const node *key = n->entries[i].key;
        if (bfi_find_key(&v->section, key->text, NULL) || !bfi_find_key(&bfi_move_section, key->text, NULL))
            continue;
        FAIL(c, BF_PROBLEM_UNKNOWN_KEY, key->at, "to give a move '%s', put what it does under `steps`", key->text);
        n = bfi_node_with(c->shop, n, key, NULL);
        i--;
    }
    bfi_compile_steps(c, n);
}

void bfi_compile_ability(compiler *c, const node *n, ability *a) {
    enter_ability(c, n, a);
    c->unit = (unit){.cells = &a->locals, .ability = a, .owner = a->id};
    bfi_bind_args(c, node_get(n, "args"), a->args);
    draft d = bfi_begin_routine(c, n);
    if (a->kind == ABILITY_MOVE && bfi_is_shorthand(n, &bfi_move_section))
        compile_bare_steps(c, n);
    else
        compile_mapping(c, n, a);
    d.routine->ability = a;
    d.routine->clock = a->clock;
    a->routine = bfi_end_routine(c, d);
}

static bf_span span_of(const expr *e, bool zero_by_default) {
    bounds b = e ? bfi_bounds(e, 0) : (bounds){.known = zero_by_default};
    return b.known ? (bf_span){1, public_decimal(bfi_decimal_from_fixed(b.least)),
                               public_decimal(bfi_decimal_from_fixed(b.most))}
                   : (bf_span){0};
}

static bf_attack_info describe_attack(const ability *a) {
    const attack_def *attack = &a->attack;
    bf_attack_info info = {
        .id = a->id,
        .name = a->name,
        .response = attack->hit.response,
        .file = a->at.file,
        .line = a->at.line,
        .unblockable = attack->hit.unblockable,
        .hitbox_count = attack->hitbox_count,
        .startup = span_of(attack->startup, true),
        .active = span_of(attack->active, false),
        .recovery = span_of(attack->recovery, true),
        .cooldown = span_of(a->cooldown, false),
        .damage = span_of(attack->hitbox_count > 0 ? attack->hitboxes[0].hit.damage : NULL, attack->hitbox_count > 0),
    };
    for (int32_t i = 1; i < attack->hitbox_count; i++) {
        bf_span more = span_of(attack->hitboxes[i].hit.damage, true);
        info.damage.known &= more.known;
        info.damage.least = more.least < info.damage.least ? more.least : info.damage.least;
        info.damage.most = more.most > info.damage.most ? more.most : info.damage.most;
    }
    if (attack->telegraph_count > 0) {
        info.signal = attack->telegraphs[0].signal->id;
        info.lead = attack->telegraphs[0].lead ? span_of(attack->telegraphs[0].lead, false) : info.startup;
    }
    return info;
}

void bfi_describe_attacks(compiler *c) {
    bf_attack_info *infos = NULL;
    for (int32_t i = 0; i < c->out->ability_count; i++) {
        if (c->abilities[i].kind == ABILITY_ATTACK)
            PUSH(infos, describe_attack(&c->abilities[i]));
    }
    c->out->attack_infos = KEEP_ARRAY(c, infos);
    c->out->attack_count = LENGTH(infos);
}
