// Statuses. Each is a frame on its bearer that waits, on the world's clock, for its time to run out.
#include "sim/fight.h"

const status_def *bfi_status_of(const bf_fight *f, const frame *fr) {
    const ability *running = ability_of(f, fr);
    return running && running->kind == ABILITY_STATUS ? &running->status : NULL;
}

frame *bfi_find_status(const bf_fight *f, const actor *a, const ability *status) {
    FOR_EACH_FRAME (f, a, fr) {
        if (ability_of(f, fr) == status)
            return fr;
    }
    return NULL;
}

bf_event *bfi_status_event(bf_fight *f, bf_event_type type, const actor *a, const frame *fr) {
    bf_event *e = bfi_event(f, type, a);
    e->actor = fr->focus.other;
    e->target = a->id;
    e->name = routine_of(f, fr)->ability->id;
    e->id = fr->id;
    bfi_event_amounts(e, locals_of(fr)[STATUS_AMOUNT], 0);
    return e;
}

// The product over all of the actor's statuses.
fixed bfi_status_factor(bf_fight *f, actor *a, modifier which) {
    fixed factor = ONE;
    if (!has_flag(a->flags, ACTOR_HAS_STATUS))
        return factor;
    FOR_EACH_FRAME (f, a, fr) {
        const status_def *status = bfi_status_of(f, fr);
        if (!status || !status->factors[which])
            continue;
        context ctx = frame_context(f, a, fr);
        factor = fixed_mul(factor, max64(number_or(&ctx, status->factors[which], ONE), 0));
    }
    return factor;
}

static int32_t duration_for(runner *r, const step *s, const context *bearer) {
    int32_t ticks =
        s->length ? ticks_or(&r->ctx, s->length, 0) : ticks_or(bearer, s->ability->status.duration, COORD_MAX);
    if (ticks >= COORD_MAX || bearer->self->team == r->actor->team)
        return ticks;
    fixed kept = max64(fixed_add(ONE, -number_or(bearer, def_of(r->fight, bearer->self)->status_resist, 0)), 0);
    return fixed_to_int(fixed_mul(ticks * ONE, kept));
}

// One that is applied late on a tick has its whole time from the next.
static fixed end_after(const bf_fight *f, int32_t ticks) {
    return later_by((f->world->tick + f->late) * ONE, ticks);
}

static void apply_again(const context *bearer, frame *fr, const status_def *status, int32_t ticks, fixed amount) {
    fixed *values = locals_of(fr);
    if (status->stacking == STACK_IGNORE)
        return;
    if (status->stacking == STACK_ADD)
        values[STATUS_STACKS] =
            clamp64(values[STATUS_STACKS] + ONE, ONE, number_or(bearer, status->max_stacks, FIXED_MAX));
    fr->time = status->stacking == STACK_EXTEND ? later_by(fr->time, ticks) : end_after(bearer->fight, ticks);
    fr->wait = fr->wait == WAIT_READY ? WAIT_TIME : fr->wait;
    values[STATUS_AMOUNT] = amount;
    values[STATUS_DURATION] = ticks * ONE;
    bfi_note_wait(bearer->self, fr);
}

void bfi_apply_status(runner *r, const step *s, actor *to) {
    bf_fight *f = r->fight;
    const status_def *status = &s->ability->status;
    focus about = {.other = r->actor->id, .level = (uint8_t)level_in(&r->ctx)};
    context bearer = bfi_actor_context(f, to, &about);
    int32_t ticks = duration_for(r, s, &bearer);
    fixed amount = s->amount ? number_or(&r->ctx, s->amount, 0) : number_or(&bearer, status->amount, ONE);
    if (!is_alive(to) || ticks == 0)
        return;
    frame *fr = bfi_find_status(f, to, s->ability);
    if (fr) {
        apply_again(&bearer, fr, status, ticks, amount);
        return;
    }
    fr = bfi_open_frame(f, to, s->ability->routine, s->hold ? r->frame : NULL);
    if (!fr)
        return;
    fr->flags = FRAME_WORLD_CLOCK;
    fr->focus = about;
    fr->time = end_after(f, ticks);
    locals_of(fr)[STATUS_AMOUNT] = amount;
    locals_of(fr)[STATUS_STACKS] = ONE;
    locals_of(fr)[STATUS_DURATION] = ticks * ONE;
    to->flags |= ACTOR_HAS_STATUS;
    bfi_status_event(f, BF_EVENT_STATUS_START, to, fr);
    if (to->action != NONE && bfi_forbids(status, def_of(f, to)->actions[to->action].id))
        bfi_doom(f, to, frame_at(f, to->main), BF_REASON_STUNNED);
    bfi_run(f, to, fr);
}
