// Statuses. Each is a task on its bearer that waits, on the world's clock, for its time to run out.
#include "sim/timeline/timeline.h"

bf_event *bfi_status_event(bf_fight *f, bf_event_type type, const actor *a, const task *tk) {
    bf_event *e = bfi_event(f, type, a);
    e->actor = tk->focus.other;
    e->target = a->id;
    e->name = routine_of(f, tk)->ability->id;
    e->id = tk->id;
    bfi_event_amounts(e, locals_of(tk)[STATUS_AMOUNT], 0);
    return e;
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

static void apply_again(const context *bearer, task *tk, const status_def *status, int32_t ticks, fixed amount) {
    fixed *values = locals_of(tk);
    if (status->stacking == STACK_IGNORE)
        return;
    if (status->stacking == STACK_ADD)
        values[STATUS_STACKS] =
            clamp64(values[STATUS_STACKS] + ONE, ONE, number_or(bearer, status->max_stacks, FIXED_MAX));
    values[STATUS_AMOUNT] = amount;
    // A holder leaves the status's own time as it is.
    if (ticks == 0)
        return;
    fixed from = end_after(bearer->fight, 0);
    tk->time = later_by(status->stacking == STACK_EXTEND ? max64(tk->time, from) : from, ticks);
    tk->wait = tk->wait == WAIT_END ? WAIT_TIME : tk->wait;
    values[STATUS_DURATION] = ticks * ONE;
    bfi_note_wait(bearer->self, tk);
}

// A status lasts until the later of its own time and its last holder.
void bfi_step_status_hold(runner *r, const step *s) {
    (void)s;
    task *tk = r->task;
    bool has_time = tk->time > r->fight->world->tick * ONE;
    if (has_time || bfi_is_held(r->fight, r->actor, tk)) {
        tk->pc--;
        tk->wait = has_time ? WAIT_TIME : WAIT_END;
        return;
    }
    // A timer that is due as the status ends still counts, so 3 seconds of one a second are three.
    slot index = task_slot(r->fight, tk);
    for (task *child = task_at(r->fight, tk->next); child;) {
        bool closes = child->parent == index && !routine_of(r->fight, child)->is_watcher;
        if (closes)
            bfi_close_task(r->fight, r->actor, child, BF_REASON_FINISHED);
        child = task_at(r->fight, closes ? tk->next : child->next);
    }
    bfi_close_later(r->fight, r->actor, tk, BF_REASON_FINISHED);
}

void bfi_release_status(bf_fight *f, actor *a, uint32_t status_id, bf_reason reason) {
    FOR_EACH_TASK (f, a, tk) {
        if (tk->id == status_id && tk->wait == WAIT_END && !bfi_is_held(f, a, tk))
            bfi_close_later(f, a, tk, reason);
    }
}

// The newest status with a team decides it.
void bfi_update_team(const bf_fight *f, actor *a) {
    a->team = a->own_team;
    FOR_EACH_TASK (f, a, tk)
        a->team = team_given_by(routine_of(f, tk)) ? team_given_by(routine_of(f, tk)) : a->team;
}

static void cancel_forbidden(bf_fight *f, actor *a, const status_def *status) {
    const actor_def *def = def_of(f, a);
    FOR_EACH_TASK (f, a, tk) {
        for (int32_t i = 0; i < def->action_count; i++) {
            if (def->actions[i].routine == routine_of(f, tk) && bfi_forbids(status, def->actions[i].id))
                bfi_close_later(f, a, tk, BF_REASON_STUNNED);
        }
    }
}

static void hold(runner *r, const step *s, const task *status, int32_t ticks) {
    attachment *grip = bfi_add_attachment(r, ATTACHMENT_STATUS, 0, s->at);
    if (grip) {
        grip->id = status->id;
        grip->until = s->length ? later_by(now_for(r->fight, r->actor, r->task), ticks) : NEVER;
    }
}

void bfi_step_apply(runner *r, const step *s) {
    actor *to = r->subject;
    bf_fight *f = r->fight;
    const status_def *status = &s->ability->status;
    focus about = {.other = r->actor->id, .level = (uint8_t)level_in(&r->ctx)};
    context bearer = bfi_actor_context(f, to, &about);
    int32_t ticks = duration_for(r, s, &bearer);
    fixed amount = s->amount ? number_or(&r->ctx, s->amount, 0) : number_or(&bearer, status->amount, ONE);
    if (!is_alive(to) || ticks == 0)
        return;
    task *tk = bfi_find_status(f, to, s->ability);
    if (tk) {
        apply_again(&bearer, tk, status, s->hold ? 0 : ticks, amount);
        if (s->hold)
            hold(r, s, tk, ticks);
        return;
    }
    tk = bfi_open_task(f, to, s->ability->routine, NULL);
    if (!tk)
        return;
    tk->flags = f->late ? TASK_WORLD_CLOCK | TASK_APPLIED_LATE : TASK_WORLD_CLOCK;
    tk->focus = about;
    tk->time = s->hold ? f->world->tick * ONE : end_after(f, ticks);
    locals_of(tk)[STATUS_AMOUNT] = amount;
    locals_of(tk)[STATUS_STACKS] = ONE;
    locals_of(tk)[STATUS_DURATION] = ticks * ONE;
    to->flags |= ACTOR_HAS_STATUS;
    if (s->hold)
        hold(r, s, tk, ticks);
    if (status->team)
        bfi_update_team(f, to);
    bfi_status_event(f, BF_EVENT_STATUS_START, to, tk);
    cancel_forbidden(f, to, status);
    bfi_run(f, to, tk);
}

// `only` may be NULL, and `tags` 0, for any.
void bfi_clear_statuses(bf_fight *f, actor *a, const ability *only, uint64_t tags) {
    FOR_EACH_TASK (f, a, tk) {
        const ability *status = bfi_status_of(f, tk) ? ability_of(f, tk) : NULL;
        if (status && (!only || status == only) && (!tags || (tags & status->tags)))
            bfi_close_later(f, a, tk, BF_REASON_REMOVED);
    }
}

void bfi_step_clear(runner *r, const step *s) {
    bfi_clear_statuses(r->fight, r->subject, s->ability, s->tags);
}
