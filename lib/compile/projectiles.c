// Projectiles, their own timelines, and the steps that are about them.
#include "compile/compiler.h"

// `fire` steps are compiled against these, so they come before any timeline.
void bfi_declare_projectile_args(compiler *c, const node *n, projectile_def *p) {
    const node *args = bfi_mapping_at(c, n, "args");
    int32_t locals = c->out->sizes.locals;
    c->unit = (unit){.cells = &p->locals};
    if (args)
        bfi_enter_definition(c, "projectiles", p->hit.id, n);
    p->args = bfi_declare_args(c, args);
    c->out->sizes.locals = locals;
}

static void read_own_step(compiler *c, const node *n, step *s) {
    s->is_own_shot = true;
    s->projectile = c->unit.flying;
    if (!c->unit.flying)
        FAIL(c, BF_PROBLEM_VALUE, n->at, "this is about one projectile, so it belongs in a projectile's `steps`");
    static const char *const at_once[] = {"become", "half_life"};
    for (int i = 0; i < COUNT_OF(at_once); i++) {
        bfi_refuse_both(c, n, at_once[i], "over");
        bfi_refuse_both(c, n, at_once[i], "drift");
    }
}

// One projectile steers others, as the parts of one emitter do. Only a kind with steps keeps a change under way.
static void read_steering_of_others(compiler *c, const node *n, step *s) {
    static const char *const for_one[] = {"become", "half_life", "toward", "pitch"};
    s->is_own_shot = true;
    if (!c->unit.flying || s->projectile == c->unit.flying ||
        (s->projectile && !node_get(c->projectile_nodes[s->projectile->index], "steps")))
        FAIL(c, BF_PROBLEM_VALUE, n->at,
             "'over' and 'drift' are for a projectile's `steps`, with `redirect: self` or another kind that has steps");
    for (int i = 0; i < COUNT_OF(for_one); i++)
        bfi_refuse_both(c, n, for_one[i], s->length ? "over" : "drift");
}

void bfi_read_projectile_step(compiler *c, const node *n, const node *kind, step *s) {
    bool is_self = s->op != STEP_FIRE && same_text(kind->text, "self") &&
                   (c->unit.flying || !bfi_is_declared(c, WORD_PROJECTILE, "self"));
    if (is_self || s->op == STEP_RETURN)
        read_own_step(c, n, s);
    else if (s->op != STEP_VANISH || !same_text(kind->text, "all"))
        s->projectile = bfi_refer_node(c, WORD_PROJECTILE, kind)->projectile;
    s->become = bfi_refer_node(c, WORD_PROJECTILE, node_get(n, "become"))->projectile;
    bfi_refuse_both(c, n, "toward", "heading");
    if (s->op == STEP_REDIRECT && !is_self && (s->length || s->drift))
        read_steering_of_others(c, n, s);
    if (s->op != STEP_FIRE)
        return;
    if ((s->land_at != NULL) != (s->length != NULL))
        FAIL(c, BF_PROBLEM_MISSING_KEY, n->at, "'land_at' and 'land_after' go together");
    if (s->projectile)
        s->assign = bfi_read_arguments(c, node_get(c->projectile_nodes[s->projectile->index], "args"),
                                       s->projectile->args, bfi_mapping_at(c, n, "with"));
}

// A projectile has one task, which can hold nothing open.
static void check_script(compiler *c, const routine *r) {
    for (const step *s = r->steps; s < r->steps + r->step_count; s++) {
        const char *trouble = NULL;
        if (has_trait(s, STEP_MOVES | STEP_TURNS))
            trouble = "move an actor; to change its flight, write `redirect: self`";
        else if (has_trait(s, STEP_TAKES_OUT) &&
                 (!s->who || s->who->op == EXPR_SELF || (s->who->count == 1 && s->who->args[0]->op == EXPR_SELF)))
            trouble = "remove or kill `self`; write `vanish: self` for the projectile, or name its `owner`";
        else if (s->op == STEP_CALL || s->routine)
            trouble = "call a move or run branches; write the steps out here";
        else if (opens_attachment(s) || s->hitbox || s->op == STEP_WAIT_FOR || s->op == STEP_STATE)
            trouble = "hold anything open or wait for a message; spawn an actor for that";
        if (trouble)
            FAIL(c, BF_PROBLEM_VALUE, bfi_place_of_step(c, r, s), "a projectile's steps cannot %s", trouble);
    }
}

static void bind_unless_taken(compiler *c, const node *n, const char *name, value_type type, int32_t *slot) {
    if (!bfi_find_binding(c, name))
        bfi_bind_event_value(c, n, name, type, slot);
}

// Its locals are in its row, so they make no task larger.
static void compile_script(compiler *c, const node *n, projectile_def *p) {
    const node *steps = node_get(n, "steps");
    p->speed_slot = p->heading_slot = p->drift_slot = NO_SLOT;
    if (!steps && p->args.count > 0)
        FAIL(c, BF_PROBLEM_MISSING_KEY, node_get(n, "args")->at, "only a projectile's 'steps' can read its 'args'");
    if (!steps)
        return;
    bfi_refuse_both(c, n, "steps", "hasted");
    sizes *most = &c->out->sizes;
    int32_t locals = most->locals;
    c->unit = (unit){.cells = &p->locals, .owner = p->hit.id, .of_projectile = true, .flying = p};
    bfi_bind(c, "here", bfi_leaf(c, EXPR_POSITION, TYPE_POINT, 0));
    bfi_bind(c, "owner", bfi_leaf(c, EXPR_SHOOTER, TYPE_ACTOR, 0));
    bind_unless_taken(c, steps, "flight_speed", TYPE_NUMBER, &p->speed_slot);
    bind_unless_taken(c, steps, "flight_heading", TYPE_NUMBER, &p->heading_slot);
    bind_unless_taken(c, steps, "flight_drift", TYPE_POINT, &p->drift_slot);
    bfi_bind_args(c, node_get(n, "args"), p->args);
    p->script = bfi_compile_routine(c, steps);
    most->script_locals = max32(most->script_locals, c->unit.locals);
    most->locals = locals;
    if (!has_ended(c->shop))
        check_script(c, p->script);
}

static void check_parrying(compiler *c, const node *n, const projectile_def *p) {
    if (p->struck_by && p->if_struck == STRUCK_PASS && !p->reflects)
        FAIL(c, BF_PROBLEM_MISSING_KEY, node_get(n, "struck_by")->at, "'struck_by' needs 'if_struck' or 'reflectable'");
    if (p->hit.clashes)
        FAIL(c, BF_PROBLEM_VALUE, node_get(n, "clashes")->at,
             "only a hitbox clashes; for a projectile, write `if_struck: break`");
}

static void find_way_of_flight(bf_encounter *e, projectile_def *p) {
    bool is_forced = p->gravity || p->hop_period || p->half_life || p->wave.size;
    p->only_falls = !(p->turn || p->homing || p->acceleration || p->max_speed);
    p->steered = is_forced || !p->only_falls;
    p->curves = p->steered && !is_forced && !(p->homing && p->turn);
    const expr *on_every_tick[] = {p->homing, p->max_speed, p->wave.size, p->wave.period};
    for (int i = 0; i < COUNT_OF(on_every_tick); i++) {
        const expr *value = on_every_tick[i];
        p->flight_reads_owner |= value && value->op != EXPR_CONSTANT && value->op != EXPR_GLOBAL;
        p->flight_rolls |= value && value->rolls;
    }
    e->steers |= p->steered;
    e->curves |= p->curves;
    e->curves_vary |= p->curves && (p->homing || (p->max_speed && p->max_speed->op != EXPR_CONSTANT));
    e->drags |= p->half_life != NULL;
    e->hastes_shots |= p->hasted;
    e->shots_wave |= p->wave.size != NULL;
}

void bfi_compile_projectile(compiler *c, const node *n, projectile_def *p) {
    bfi_enter_definition(c, "projectiles", p->hit.id, n);
    c->unit = (unit){.owner = p->hit.id, .of_projectile = true};
    if (!bfi_read_section(c, n, &bfi_projectile_section, p))
        return;
    bfi_read_section(c, node_get(n, "hop"), &bfi_hop_section, p);
    bfi_read_wave(c, n, &p->wave);
    c->out->pierces |= p->pierces;
    c->out->parries |= p->if_struck != STRUCK_PASS;
    bfi_finish_shape(c, n, &p->shape, false);
    bfi_finish_hit(c, n, &p->hit);
    find_way_of_flight(c->out, p);
    c->out->shots_hit_allies |= p->hit.hits != HITS_FOES && p->hit.hits != HITS_NONE;
    const expr *parts[SHAPE_PARTS];
    bfi_shape_parts(&p->shape, parts);
    for (int i = 0; i < SHAPE_PARTS; i++) {
        if (parts[i] && parts[i]->needs_actor)
            FAIL(c, BF_PROBLEM_TYPE, n->at,
                 "all projectiles of a kind have one shape, so it cannot depend on an actor");
    }
    if (p->shape.offset)
        FAIL(c, BF_PROBLEM_VALUE, node_get(n, "offset")->at,
             "a projectile is centred on its shape; give the `fire` step the offset");
    if (p->hop_period && (p->gravity || p->bounce))
        FAIL(c, BF_PROBLEM_VALUE, node_get(n, "hop")->at, "'hop' decides the gravity and the bounce; leave those out");
    bfi_check_share(c, p->bounce, node_get(n, "bounce"));
    if (p->hit.hits == HITS_TARGET)
        FAIL(c, BF_PROBLEM_VALUE, node_get(n, "hits")->at, "a projectile has no target; use foes, allies, all or none");
    check_parrying(c, n, p);
    p->reactions = bfi_compile_reactions(c, node_get(n, "reactions"), HOME_PROJECTILE);
    compile_script(c, n, p);
    p->has_script_row = p->script || p->hit.falloff_to;
    c->out->has_script_rows |= p->has_script_row;
}
