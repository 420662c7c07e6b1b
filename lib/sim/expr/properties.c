// What an expression can ask about an actor. Of nobody, every answer is 0 or false, and every place the asker's own.
#include "sim/expr/expr.h"

static bool task_matches(const task *tk, const ability *running, const expr *e) {
    switch (e->op) {
    case EXPR_ATTACKING: return has_flag(tk->flags, TASK_ATTACKING);
    case EXPR_STAGE: return has_flag(tk->flags, TASK_ATTACKING) && tk->stage == e->args[0]->constant.id;
    case EXPR_PUNISHABLE: return running->attack.punishable && tk->stage == BF_STAGE_RECOVERY;
    case EXPR_TAGGED: return (running->tags >> e->args[0]->index & 1) != 0;
    default: return running->kind != ABILITY_STATUS && running->id == e->args[0]->constant.id;
    }
}

static bool runs_match(const bf_fight *f, const actor *a, const expr *e) {
    FOR_EACH_TASK (f, a, tk) {
        const ability *running = ability_of(f, tk);
        if (running && task_matches(tk, running, e))
            return true;
    }
    return false;
}

// A status that the actor does not have gives its defaults, which is what a tooltip wants.
static decimal status_value(const context *ctx, const expr *e) {
    const ability *status = &ctx->fight->encounter->abilities[e->args[0]->index];
    const task *tk = bfi_find_status(ctx->fight, ctx->self, status);
    // Its last pulse still reads the values of a status that is closing.
    FOR_EACH_TASK (ctx->fight, ctx->self, closing)
        tk = !tk && e->op != EXPR_HAS && routine_of(ctx->fight, closing) == status->routine ? closing : tk;
    if (tk)
        return e->op == EXPR_HAS           ? DECIMAL_ONE
               : e->index == STATUS_AMOUNT ? amount_now(ctx->fight, tk)
                                           : locals_of(tk)[e->index];
    if (e->op == EXPR_HAS || e->index == STATUS_STACKS)
        return 0;
    return e->index == STATUS_AMOUNT ? number_or(ctx, status->status.amount, DECIMAL_ONE)
                                     : number_or(ctx, status->status.duration, 0);
}

static int32_t button_value(const bf_fight *f, const actor *a, const expr *e) {
    const actor_def *def = def_of(f, a);
    for (int32_t i = 0; i < def->action_count; i++) {
        int32_t since = buttons_of(f, a)[i].held_since;
        if (def->actions[i].id == e->args[0]->constant.id && since != LONG_AGO)
            return e->op == EXPR_HELD ? 1 : f->world->tick - since;
    }
    return 0;
}

static int32_t ability_value(const context *ctx, const expr *e, bf_name id) {
    const ability *asked = bfi_find_ability(ctx->fight->encounter, id, false);
    if (!asked)
        return 0;
    if (e->op == EXPR_COVERED)
        return asked->kind == ABILITY_ATTACK ? bfi_count_covered(ctx, asked) : 0;
    if (e->op == EXPR_USABLE)
        return bfi_usability(ctx, asked, NULL) == BF_REASON_NONE;
    return !asked->cooldown || fields_of(ctx->self)[asked->cooldown_slot] <= ctx->fight->world->tick;
}

static int32_t count_shots(const bf_fight *f, const actor *a, int32_t kind) {
    int32_t count = 0;
    for (int32_t i = 0; a->shots > 0 && i < f->world->projectile_count; i++)
        count += is_live_shot_of(f, i, a) && column_of(f, COLUMN_KIND)[i] == kind;
    return count;
}

static wide_vec turned(wide_vec v, coord facing) {
    vec3 way = vec_rotate(direction_of(v), bfi_rotation(facing));
    return wide_reach(v) > COORD_MAX ? wide_along(way, wide_length(v)) : widen(way);
}

// `asker` evaluates the arguments, and `ctx` is that of the actor in question.
static datum of_place(const context *asker, const context *ctx, const expr *e) {
    wide_vec here = widen(position_in(ctx));
    coord facing = facing_in(ctx);
    datum given = bfi_evaluate(asker, e->args[0]);
    if (e->op == EXPR_AHEAD || e->op == EXPR_OFFSET)
        return (datum){
            .point =
                wide_add(here, turned(e->op == EXPR_AHEAD ? (wide_vec){0, 0, fixed_in(given)} : given.point, facing))};
    wide_vec way = wide_sub(given.point, here);
    switch (e->op) {
    case EXPR_DISTANCE: return fixed_value(wide_length(way));
    case EXPR_HEADING: return fixed_value(heading_between((vec3){0}, direction_of(way), facing));
    case EXPR_ANGLE:
        return fixed_value(abs64(turn_between(facing, heading_between((vec3){0}, direction_of(way), facing))));
    default: return (datum){.point = wide_add(here, wide_scale(way, fixed_or(asker, e->args[1], 0), wide_length(way)))};
    }
}

static fixed size_of_body(const context *ctx, bool is_height) {
    bf_fight *f = ctx->fight;
    shape body = bfi_placed(f, ctx->self, &def_of(f, ctx->self)->body);
    if (is_height)
        return 2 * (fixed)bfi_tight_extent(&body).y;
    return 2 * (is_side_view(f) ? bfi_tight_extent(&body).x : (fixed)max32(body.half.x, body.half.z) + body.radius);
}

static bool condition_of(const bf_fight *f, const actor *a, const expr *e) {
    switch (e->op) {
    case EXPR_ALIVE: return is_alive(a);
    case EXPR_GROUNDED: return has_flag(a->flags, ACTOR_GROUNDED);
    case EXPR_STAGGERED: return is_staggered(f, a);
    case EXPR_IS: return def_of(f, a)->id == e->args[0]->constant.id;
    case EXPR_TAGGED: return (def_of(f, a)->tags >> e->args[0]->index & 1) != 0 || runs_match(f, a, e);
    case EXPR_INTERRUPTED: return fields_of(a)[e->args[0]->index] != 0;
    case EXPR_DOING:
        return (a->state == e->args[0]->constant.id && !has_flag(a->flags, ACTOR_STATE_STALE)) || runs_match(f, a, e);
    default: return runs_match(f, a, e);
    }
}

static datum property_of(const context *asker, const context *ctx, const expr *e) {
    const bf_fight *f = ctx->fight;
    const actor *a = ctx->self;
    switch (e->op) {
    case EXPR_FIELD:
        return bfi_load_slots(
            fields_of(e->subject || !ctx->focus->source ? a : bfi_holder_of(ctx, e->index)) + e->index, e->type);
    case EXPR_PAIR: {
        const fixed *value = bfi_pair_slot(f, a, find_actor(f, (bf_actor)id_or(asker, e->args[0], 0)), e->index);
        return number_value(value ? *value : 0);
    }
    case EXPR_HP:
    case EXPR_MAX_HP: {
        const actor *caster = !e->subject && ctx->focus->is_reflected ? find_even_if_gone(f, ctx->focus->source) : NULL;
        a = caster ? caster : a;
        return number_value(e->op == EXPR_HP ? a->hp : a->max_hp);
    }
    case EXPR_POSITION: return point_value(position_in(ctx));
    case EXPR_VELOCITY: return point_value(vec_scale(a->velocity, f->encounter->tick_rate, 1));
    case EXPR_STICK: return point_value((vec3){a->stick_x, 0, a->stick_z});
    case EXPR_FACING: return fixed_value(facing_in(ctx));
    case EXPR_LEVEL: return whole_value(level_in(ctx));
    case EXPR_PHASE: return whole_value(a->phase + 1);
    case EXPR_PHASE_TIME: return whole_value(f->world->tick - a->phase_since);
    case EXPR_AGE: return whole_value(f->world->tick - a->born);
    case EXPR_OWNER: return id_value(a->owner);
    case EXPR_WIDTH:
    case EXPR_HEIGHT: return fixed_value(size_of_body(ctx, e->op == EXPR_HEIGHT));
    case EXPR_MOVING: // one who is standing still could have walked
        ctx->fight->has_asked_place |= vec_equal(a->position, a->previous);
        return truth_value(!vec_equal(a->position, a->previous));
    case EXPR_GRABBED: return whole_value(a->held_by != 0);
    case EXPR_HOME: return bfi_load_slots(fields_of(a) + f->encounter->home_slot, TYPE_POINT);
    case EXPR_DISTANCE:
    case EXPR_HEADING:
    case EXPR_ANGLE:
    case EXPR_AHEAD:
    case EXPR_TOWARD:
    case EXPR_OFFSET: return of_place(asker, ctx, e);
    case EXPR_FREE_PLACE:
    case EXPR_TOUCHING:
    case EXPR_WALL_AHEAD:
    case EXPR_LEDGE_AHEAD: return bfi_ask_terrain(asker, ctx, e);
    case EXPR_HAS:
    case EXPR_STACKS: return number_value(status_value(ctx, e));
    case EXPR_HELD:
    case EXPR_HELD_FOR: return whole_value(button_value(f, a, e));
    case EXPR_READY:
    case EXPR_USABLE:
    case EXPR_COVERED: return whole_value(ability_value(ctx, e, (bf_name)id_or(asker, e->args[0], 0)));
    case EXPR_SHOTS: return whole_value(count_shots(f, a, e->args[0]->index));
    default: return truth_value(condition_of(f, a, e));
    }
}

// One who has gone has no health, but of nobody at all it is neither high nor low.
static datum of_nobody(const context *ctx, const expr *e, bf_actor id) {
    bool is_place =
        e->op == EXPR_POSITION || e->op == EXPR_HOME || (e->op >= EXPR_DISTANCE && e->op <= EXPR_FREE_PLACE);
    if (e->op == EXPR_POSITION && e->subject && e->subject->op == EXPR_TARGET && ctx->focus->has_aim)
        return point_value(ctx->focus->aim);
    ctx->fight->met_nobody |= is_place || (id == 0 && e->type == TYPE_NUMBER);
    return point_value(is_place && e->type == TYPE_POINT ? position_in(ctx) : (vec3){0});
}

datum bfi_property(const context *ctx, const expr *e) {
    bf_actor id = (bf_actor)id_or(ctx, e->subject, 0);
    actor *a = e->subject ? find_even_if_gone(ctx->fight, id) : ctx->self;
    bool is_figure = e->op == EXPR_FIELD || e->op == EXPR_MAX_HP || e->op == EXPR_LEVEL;
    if (!a || (e->subject && !is_present(a) && !is_figure))
        return of_nobody(ctx, e, id);
    if (a == ctx->self && !(e->subject && e->subject->op == EXPR_SHOOTER))
        return property_of(ctx, ctx, e);
    context theirs = bfi_actor_context(ctx->fight, a, NULL);
    theirs.preview = ctx->preview;
    return property_of(ctx, &theirs, e);
}
