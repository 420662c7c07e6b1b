// What a call would start with, and whether it could start.
#include "sim/expr/expr.h"

// `call` may be NULL. A move keeps the level at which it began.
void bfi_bind_arguments(const context *caller, const ability *called, const step *call, focus *about, fixed *locals) {
    about->level = (uint8_t)level_in(caller);
    if (call && call->who) {
        about->target = (bf_actor)id_or(caller, call->who, 0);
        about->has_aim = false;
        about->given = true;
    }
    for (int32_t i = 0; call && i < call->assign.count; i++) {
        const assignment *given = &call->assign.items[i];
        bfi_store(locals + given->place->index, given->place->type, bfi_evaluate(caller, given->value));
    }
    for (const assignment *arg = called->args.items; arg < called->args.items + called->args.count; arg++) {
        if (!call || !assigns(call->assign, arg->place))
            bfi_store(locals + arg->place->index, arg->place->type, bfi_evaluate(caller, arg->value));
    }
}

bf_reason bfi_usability(const context *caller, const ability *called, const step *call) {
    if (called->cooldown && fields_of(caller->self)[called->cooldown_slot] > caller->fight->world->tick)
        return BF_REASON_COOLDOWN;
    if (bfi_is_forbidden(caller->fight, caller->self, called->id) && !bfi_is_forbidden(caller->fight, caller->self, 0))
        return BF_REASON_STUNNED;
    if (!called->condition && !called->target && called->cost.count == 0)
        return BF_REASON_NONE;
    focus about = *caller->focus;
    fixed locals[MOST_LOCALS] = {0};
    bfi_bind_arguments(caller, called, call, &about, locals);
    context ctx = *caller;
    ctx.focus = &about;
    ctx.locals = locals;
    for (const assignment *cost = called->cost.items; cost < called->cost.items + called->cost.count; cost++) {
        decimal have = number_or(&ctx, cost->place, 0);
        if (have < number_or(&ctx, cost->value, 0))
            return BF_REASON_NO_RESOURCE;
    }
    if (called->target && !(about.given && about.target != 0))
        about.target = (bf_actor)id_or(&ctx, called->target, 0);
    if (called->target && !is_alive(find_actor(ctx.fight, about.target)))
        return BF_REASON_CONDITION;
    return holds(&ctx, called->condition) ? BF_REASON_NONE : BF_REASON_CONDITION;
}
