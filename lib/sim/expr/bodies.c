// What a file's expressions and an actor's statuses make of its body and its clock.
#include "sim/expr/expr.h"

// Clocks are set before statuses end. One that was applied early on a tick missed that tick, and gets this one instead.
static bool has_had_its_haste(const bf_fight *f, const actor *a, const task *tk) {
    return has_flag(tk->flags, TASK_APPLIED_LATE) && tk->time <= f->world->tick * ONE && !bfi_is_held(f, a, tk);
}

decimal bfi_product_of_statuses(bf_fight *f, actor *a, modifier which, givers from) {
    decimal factor = DECIMAL_ONE;
    FOR_EACH_TASK (f, a, tk) {
        const status_def *status = bfi_status_of(f, tk);
        if (!status || !status->factors[which] || (which == MODIFY_CLOCK && has_had_its_haste(f, a, tk)))
            continue;
        if (from != GIVEN_BY_ANY && (tk->focus.other == a->id) != (from == GIVEN_BY_SELF))
            continue;
        context ctx = task_context(f, a, tk);
        factor = decimal_mul(factor, max64(number_or(&ctx, status->factors[which], 0), 0));
    }
    return factor;
}

shape bfi_local_shape(const context *ctx, const shape_def *def) {
    if (!def->given && ctx->self)
        def = &def_of(ctx->fight, ctx->self)->body;
    if (def->constant)
        return def->folded;
    const expr *keys[SHAPE_PARTS];
    datum parts[SHAPE_PARTS] = {0};
    bfi_shape_parts(def, keys);
    for (int i = 0; i < SHAPE_PARTS; i++) {
        if (keys[i])
            parts[i] = bfi_evaluate(ctx, keys[i]);
    }
    return bfi_make_shape(def, parts);
}

// One of the actor's own shapes, where it is now.
shape bfi_placed(bf_fight *f, actor *a, const shape_def *def) {
    const shape_def *own = def->given ? def : &def_of(f, a)->body;
    if (own->constant && !has_flag(a->flags, ACTOR_HAS_STATUS) && !own->folded.upright &&
        (own->folded.center.x | own->folded.center.z) == 0) {
        shape s = own->folded;
        s.center = (vec3){a->position.x, to_coord(s.center.y + a->position.y), a->position.z};
        s.facing = wrap_degrees((fixed)s.facing + a->facing);
        return s;
    }
    if (own->constant)
        return bfi_shape_place(&own->folded, a->position, a->facing, bfi_status_factor(f, a, MODIFY_SCALE));
    context ctx = bfi_actor_context(f, a, NULL);
    shape local = bfi_local_shape(&ctx, def);
    return bfi_shape_place(&local, a->position, a->facing, bfi_status_factor(f, a, MODIFY_SCALE));
}

bool bfi_is_solid(bf_fight *f, actor *a) {
    context ctx = bfi_actor_context(f, a, NULL);
    return def_of(f, a)->solid && is_alive(a) && holds(&ctx, def_of(f, a)->solid);
}
