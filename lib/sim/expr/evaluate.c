// Evaluates expressions. The compiler has checked their types and bounded their depth.
#include "sim/expr/expr.h"

const focus bfi_no_focus = {.level = 0};
const fixed bfi_no_locals[MOST_LOCALS] = {0};

vec3 bfi_aim(const context *ctx) {
    if (ctx->focus->has_aim)
        return ctx->focus->aim;
    vec3 arena = ctx->fight->encounter->arena_size;
    return vec_add(position_in(ctx), vec_along(facing_in(ctx), max32(arena.x, arena.z)));
}

// A ghost's presses name nothing, but the real player's could have named any actor or place.
static void note_ghosts_aim(const context *ctx) {
    ctx->fight->has_asked_place |= is_ghost(ctx->fight, ctx->self);
}

vec3 bfi_inside(const bf_fight *f, vec3 point, vec3 margin) {
    coord x = max32(walls_of(f).x / 2 - margin.x, 0), z = max32(walls_of(f).z / 2 - margin.z, 0);
    coord y = f->world->has_no_walls ? point.y : max32(point.y, 0);
    fixed radius = max32(terrain_of(f)->radius - max32(margin.x, margin.z), 0);
    if (terrain_of(f)->radius > 0 && vec_length(vec_flat(point)) > radius)
        point = vec_with_length(vec_flat(point), max64(radius - 2 * (fixed)SKIN, 0));
    return (vec3){(coord)clamp64(point.x, -x, x), y, (coord)clamp64(point.z, -z, z)};
}

static datum calculate(const context *ctx, const expr *e) {
    datum operands[MOST_OPERANDS] = {0}, result;
    for (int32_t i = 0; i < e->count; i++)
        operands[i] = bfi_evaluate(ctx, e->args[i]);
    if (!bfi_operate(e->op, operands, &result) && !ctx->preview)
        bfi_fault(ctx->fight, ctx->self, BF_REASON_DIVISION_BY_ZERO, e->at, 0);
    return result;
}

// Nobody is neither near nor far.
static datum compare(const context *ctx, const expr *e) {
    bool outer = ctx->fight->met_nobody;
    ctx->fight->met_nobody = false;
    datum result = calculate(ctx, e);
    result = ctx->fight->met_nobody ? truth_value(false) : result;
    ctx->fight->met_nobody = outer;
    return result;
}

// Whole ends give a whole number. Other rolls are in steps of 1/65536.
static datum roll_between(const context *ctx, const expr *e) {
    decimal first = number_or(ctx, e->args[0], 0);
    decimal second = number_or(ctx, e->args[1], 0);
    decimal low = min64(first, second), high = max64(first, second);
    int64_t steps = e->op == EXPR_RANGE && is_whole(low) && is_whole(high) ? 1 : ONE;
    int64_t rolled = bfi_roll(ctx, bfi_decimal_times(decimal_add(high, -low), steps) + 1, e->at);
    return number_value(min64(decimal_add(low, bfi_decimal_ratio(rolled, steps)), high));
}

static bool roll_chance(const context *ctx, const expr *e) {
    decimal share = number_or(ctx, e->args[0], 0);
    if (share <= 0 || share >= DECIMAL_ONE)
        return share > 0;
    return bfi_settle_roll(ctx, 2, bfi_draw(ctx, ONE) < max64(decimal_to_fixed(share), 1), e->at) == 1;
}

// With nobody there it is where the timeline was aimed, or else the actor's own place, so that nothing moves.
static vec3 place_of(const context *ctx, const expr *e, const actor **found) {
    actor *a = find_actor(ctx->fight, (bf_actor)id_or(ctx, e->args[0], 0));
    *found = a;
    if (e->args[0]->op == EXPR_TARGET && !is_alive(a) && ctx->focus->has_aim)
        return ctx->focus->aim;
    ctx->fight->met_nobody |= !a;
    vec3 feet = !a || (a == ctx->self && e->args[0]->op != EXPR_SHOOTER) ? position_in(ctx) : a->position;
    if (!a || e->op == EXPR_POSITION_OF)
        return feet;
    return vec_add(feet, vec_sub(bfi_placed(ctx->fight, a, &def_of(ctx->fight, a)->body).center, a->position));
}

// `found` is the actor that the point stands for, if any: `aim` stands for the target.
vec3 bfi_point_of(const context *ctx, const expr *e, const actor **found) {
    *found = e->op == EXPR_AIM && ctx->focus->has_aim ? find_actor(ctx->fight, ctx->focus->target) : NULL;
    return e->op == EXPR_CENTER_OF || e->op == EXPR_POSITION_OF ? place_of(ctx, e, found)
                                                                : point_in(bfi_evaluate(ctx, e));
}

// A solid that holds either end is the one who looks, or is looked at.
static bool hides(const shape *solid_shape, vec3 from, vec3 to) {
    shape start = {.kind = BF_SHAPE_SPHERE, .center = from}, end = {.kind = BF_SHAPE_SPHERE, .center = to};
    return bfi_shape_sweep(&start, vec_sub(to, from), solid_shape) > 0 && bfi_shape_gap(&end, solid_shape) > 0;
}

// False if that end is nobody, or an actor that the host says is out of sight.
static bool end_of_sight(const context *ctx, const expr *e, vec3 *point) {
    const actor *a = NULL;
    *point = bfi_point_of(ctx, e, &a);
    if (!a && (e->op == EXPR_CENTER_OF || e->op == EXPR_POSITION_OF))
        return false;
    return !a || e->op == EXPR_AIM || !has_flag(a->host_flags, HOST_HIDDEN);
}

// A piece that holds the end is what is looked at.
static bool is_buried_in_first(const bf_fight *f, probe eye, vec3 to, const touch *wall) {
    vec3 way = vec_sub(to, eye.center);
    probe end = {.center = to, .off = eye.off};
    piece around = bfi_solid_around(terrain_of(f), &end);
    touch own = {0};
    return around.form && bfi_meet_piece(&around, &eye, way, &own) && !comes_sooner(wall->part, wall->whole, &own);
}

static datum of_terrain(const context *ctx, const expr *e) {
    const bf_fight *f = ctx->fight;
    probe at = {.center = point_in(bfi_evaluate(ctx, e->args[0])),
                .half = {4 * SKIN, 4 * SKIN, 4 * SKIN},
                .off = f->world->terrain_off};
    if (e->op == EXPR_TAGGED_AT)
        return truth_value(bfi_tags_around(terrain_of(f), &at) >> e->args[1]->index & 1);
    return point_value((vec3){at.center.x, bfi_floor_under(terrain_of(f), at.off, at.center), at.center.z});
}

static bool in_sight(const context *ctx, const expr *e) {
    bf_fight *f = ctx->fight;
    vec3 from, to;
    if (!end_of_sight(ctx, e->args[0], &from) || !end_of_sight(ctx, e->args[1], &to))
        return false;
    probe eye = {.center = from, .passes_platforms = true, .off = f->world->terrain_off};
    touch wall = {0};
    bfi_meet_terrain(terrain_of(f), &eye, vec_sub(to, from), &wall);
    if (vec_length(vec_sub(vec_sub(to, from), motion_until(vec_sub(to, from), &wall))) > ONE / 64 &&
        !is_buried_in_first(f, eye, to, &wall))
        return false;
    selection solids = bfi_select_solids(ctx, e, from, to);
    bool is_hidden = false;
    for (int32_t i = 0; i < solids.count && !is_hidden; i++) {
        actor *a = find_actor(f, (bf_actor)solids.items[i].value.id);
        if (!bfi_is_solid(f, a))
            continue;
        shape body = bfi_placed(f, a, &def_of(f, a)->body);
        is_hidden = hides(&body, from, to);
    }
    drop_selection(f, solids);
    return !is_hidden;
}

static datum of_selection(const context *ctx, const expr *e) {
    int32_t count = e->op == EXPR_FIRST ? NONE : bfi_count_crowd(ctx, e->args[0]);
    if (count != NONE)
        return e->op == EXPR_COUNT ? whole_value(count) : truth_value(count > 0);
    selection s = bfi_select(ctx, e->args[0]);
    datum result = e->type == TYPE_POINT ? point_value(position_in(ctx)) : number_value(0);
    if (e->op == EXPR_FIRST && s.count > 0)
        result = s.items[0].value;
    else if (e->op == EXPR_COUNT)
        result = whole_value(s.count);
    else if (e->op == EXPR_EXISTS && s.count > 0)
        result = truth_value(e->args[0]->type != TYPE_ACTORS ||
                             is_alive(find_actor(ctx->fight, (bf_actor)s.items[0].value.id)));
    drop_selection(ctx->fight, s);
    return result;
}

static datum of_fight(const context *ctx, const expr *e) {
    const bf_fight *f = ctx->fight;
    switch (e->op) {
    case EXPR_LOCAL: return bfi_load_slots(ctx->locals + e->index, e->type);
    case EXPR_GLOBAL: return bfi_load_slots(f->globals + e->index, e->type);
    case EXPR_TIME: return whole_value(f->world->tick);
    case EXPR_DIFFICULTY: return whole_value(f->world->difficulty);
    case EXPR_CAST_LEVEL: return whole_value(level_in(ctx));
    case EXPR_SELF:
    case EXPR_SHOOTER: return id_value(ctx->self->id);
    case EXPR_TARGET: note_ghosts_aim(ctx); return id_value(ctx->focus->target);
    case EXPR_OTHER: return id_value(ctx->focus->other);
    case EXPR_IT: return ctx->it;
    case EXPR_AIM: note_ghosts_aim(ctx); return point_value(bfi_aim(ctx));
    case EXPR_INSIDE: return point_value(bfi_inside(f, point_in(bfi_evaluate(ctx, e->args[0])), (vec3){0}));
    case EXPR_FLOOR_UNDER:
    case EXPR_TAGGED_AT: return of_terrain(ctx, e);
    case EXPR_IN_SIGHT: return truth_value(in_sight(ctx, e));
    case EXPR_POSITION_OF:
    case EXPR_CENTER_OF: return point_value(place_of(ctx, e, &(const actor *){NULL}));
    default: return of_selection(ctx, e);
    }
}

// A choice that was made by asking about nobody still stands.
const expr *bfi_chosen_branch(const context *ctx, const expr *e) {
    bool met_nobody = ctx->fight->met_nobody;
    decimal choice = number_or(ctx, e->args[0], 0);
    ctx->fight->met_nobody = met_nobody;
    if (e->op == EXPR_IF)
        return e->args[choice != 0 ? 1 : 2];
    return e->args[clamp64(decimal_to_int(choice), 1, e->count - 1)];
}

static datum evaluate_branch(const context *ctx, const expr *e) {
    switch (e->op) {
    case EXPR_AND: return truth_value(holds(ctx, e->args[0]) && holds(ctx, e->args[1]));
    case EXPR_OR: return truth_value(holds(ctx, e->args[0]) || holds(ctx, e->args[1]));
    case EXPR_IF:
    case EXPR_PICK: return bfi_evaluate(ctx, bfi_chosen_branch(ctx, e));
    case EXPR_CHANCE: return truth_value(roll_chance(ctx, e));
    default: return roll_between(ctx, e);
    }
}

datum bfi_evaluate(const context *ctx, const expr *e) {
    if (e->op == EXPR_CONSTANT)
        return e->constant;
    bf_fight *f = ctx->fight;
    datum result = point_value((vec3){0});
    // A file can lead an expression back to itself, through `usable`, a status or a body's size.
    if (f->depth >= DEEPEST_RUN && !f->unwinding && !ctx->preview)
        bfi_fault(f, ctx->self, BF_REASON_RUNAWAY_LOOP, e->at.line > 0 ? e->at : f->encounter->at, 0);
    f->unwinding = f->depth >= DEEPEST_RUN || (f->unwinding && f->evaluating > 0);
    if (f->unwinding)
        return result;
    if (f->depth++ == 0)
        refuel(f);
    f->evaluating++;
    f->has_asked_place |= e->asks_place;
    if (e->op <= LAST_ARITHMETIC_OP)
        result = e->op == EXPR_LESS || e->op == EXPR_AT_MOST ? compare(ctx, e) : calculate(ctx, e);
    else if (e->op < EXPR_LOCAL)
        result = evaluate_branch(ctx, e);
    else
        result = e->op < FIRST_ACTOR_OP ? of_fight(ctx, e) : bfi_property(ctx, e);
    f->depth--;
    f->evaluating--;
    return result;
}
