// Statuses. Each is a task on its bearer that waits, on the world's clock, for its time to run out.
#include "sim/timeline/timeline.h"

bf_event *bfi_status_event(bf_fight *f, bf_event_type type, const actor *a, const task *tk) {
    bf_event *e = bfi_event(f, type, a);
    e->actor = tk->focus.other;
    e->target = a->id;
    e->name = routine_of(f, tk)->ability->id;
    e->id = tk->id;
    bfi_event_amounts(e, amount_now(f, tk), 0);
    return e;
}

static int32_t duration_for(runner *r, const step *s, const context *bearer) {
    int32_t ticks =
        s->length ? ticks_or(&r->ctx, s->length, 0) : ticks_or(bearer, s->ability->status.duration, COORD_MAX);
    if (ticks >= COORD_MAX || bearer->self->team == r->actor->team)
        return ticks;
    decimal resisted = number_or(bearer, def_of(r->fight, bearer->self)->status_resist, 0);
    return decimal_to_int(decimal_mul(decimal_from_int(ticks), max64(decimal_add(DECIMAL_ONE, -resisted), 0)));
}

// One that is applied late on a tick has its whole time from the next.
static fixed end_after(const bf_fight *f, int32_t ticks) {
    return later_by((f->world->tick + f->late) * ONE, ticks);
}

// How far the status would move its bearer's figures from the ordinary, with this amount.
static decimal strength_with(const context *bearer, task *tk, const status_def *status, decimal amount) {
    context ctx = task_context(bearer->fight, bearer->self, tk);
    decimal total = 0;
    ctx.preview = true;
    locals_of(tk)[STATUS_AMOUNT] = amount;
    for (modifier m = 0; m < MODIFIER_COUNT; m++)
        total = decimal_add(total, abs64(decimal_add(number_or(&ctx, status->factors[m], DECIMAL_ONE), -DECIMAL_ONE)));
    return total;
}

// The stronger of two amounts holds for its own time, and the weaker for whatever it has left after that.
static void merge_amounts(const context *bearer, task *tk, const status_def *status, decimal amount, fixed ends) {
    fixed *values = locals_of(tk),
          weakens = values[STATUS_WEAKENS] > bearer->fight->world->tick ? values[STATUS_WEAKENS] : 0;
    decimal old = amount_now(bearer->fight, tk), later = values[STATUS_LATER_AMOUNT];
    fixed all_ends = bfi_is_held(bearer->fight, bearer->self, tk) ? NEVER : tk->time,
          old_ends = weakens ? weakens * ONE : all_ends;
    values[STATUS_WEAKENS] = values[STATUS_LATER_AMOUNT] = 0;
    decimal was = strength_with(bearer, tk, status, old), is = strength_with(bearer, tk, status, amount);
    bool is_stronger = was != is ? is > was : abs64(amount) >= abs64(old);
    fixed strong_ends = is_stronger ? ends : old_ends;
    values[STATUS_AMOUNT] = is_stronger ? amount : old;
    if (strong_ends >= max64(ends, all_ends) || (amount == old && !weakens))
        return;
    values[STATUS_WEAKENS] = (amount == old ? max64(ends, old_ends) : strong_ends) / ONE;
    if (is_stronger)
        values[STATUS_LATER_AMOUNT] = old_ends > ends && amount != old ? old : later;
    else
        values[STATUS_LATER_AMOUNT] = ends > old_ends && !(weakens && abs64(later) > abs64(amount)) ? amount : later;
}

// Applying it again never weakens or shortens it. A holder, with `ticks` of 0, leaves its own time as it is.
static void apply_again(const context *bearer, task *tk, const status_def *status, int32_t ticks, decimal amount) {
    decimal *values = locals_of(tk);
    if (status->stacking == STACK_IGNORE)
        return;
    if (status->stacking == STACK_ADD)
        values[STATUS_STACKS] = clamp64(decimal_add(values[STATUS_STACKS], DECIMAL_ONE), DECIMAL_ONE,
                                        number_or(bearer, status->max_stacks, DECIMAL_MAX));
    fixed from = end_after(bearer->fight, 0);
    fixed ends = later_by(status->stacking == STACK_EXTEND ? max64(tk->time, from) : from, ticks);
    merge_amounts(bearer, tk, status, amount, ticks == 0 ? NEVER : ends);
    if (ticks == 0 || ends < tk->time)
        return;
    // Its haste ends as that of the application that lasts longest would. See has_had_its_haste.
    if (status->factors[MODIFY_CLOCK] && status->stacking != STACK_EXTEND && (ends > tk->time || !bearer->fight->late))
        set_flag(&tk->flags, TASK_APPLIED_LATE, bearer->fight->late);
    tk->time = ends;
    tk->wait = tk->wait == WAIT_END ? WAIT_TIME : tk->wait;
    values[STATUS_DURATION] = decimal_from_int(ticks);
    bfi_note_wait(bearer->self, tk);
}

// The next pass of a loop is not due: that would begin as the status ends.
static bool has_step_due(const bf_fight *f, const task *branch) {
    for (const task *tk = branch; tk; tk = task_at(f, tk->next)) {
        const routine *r = routine_of(f, tk);
        if (tk->wait == WAIT_READY && !has_flag(tk->flags, TASK_ARMED) && is_under(f, tk, branch) && !r->is_watcher)
            return tk->pc < r->step_count && r->steps[tk->pc].op != STEP_JUMP;
    }
    return false;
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
    // What is due as the status ends still counts, so 3 seconds of one a second are three.
    slot index = task_slot(r->fight, tk);
    for (task *child = task_at(r->fight, tk->next); child;) {
        bool closes =
            child->parent == index && !routine_of(r->fight, child)->is_watcher && !has_step_due(r->fight, child);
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
void bfi_update_team(bf_fight *f, actor *a) {
    forget_groups(f);
    a->team = a->own_team;
    FOR_EACH_TASK (f, a, tk)
        a->team = team_given_by(routine_of(f, tk)) ? team_given_by(routine_of(f, tk)) : a->team;
}

static bool is_forbidden_by(const bf_fight *f, const actor *a, const task *tk, const status_def *status) {
    const actor_def *def = def_of(f, a);
    const ability *running = ability_of(f, tk);
    for (int32_t i = 0; i < def->action_count; i++) {
        if (def->actions[i].routine == routine_of(f, tk) && bfi_forbids(status, def->actions[i].id))
            return true;
    }
    return running && running->kind != ABILITY_STATUS && bfi_forbids(status, running->id) &&
           !(status->forbids_all && running->kind == ABILITY_MOVE) && !routine_of(f, root_of(f, tk))->is_involuntary;
}

// A move that stuns its own actor goes on, though it can no longer attack.
void bfi_cancel_forbidden(const runner *r, const status_def *status) {
    bf_fight *f = r->fight;
    actor *a = r->subject;
    bool is_own_doing = r->actor == a && r->task && has_flag(r->task->flags, TASK_MAIN);
    if (!status->forbids_all && status->forbid_count == 0)
        return;
    bool cancels = status->forbids_all;
    FOR_EACH_TASK (f, a, tk)
        cancels |= is_forbidden_by(f, a, tk, status);
    if (cancels)
        bfi_note_interruption(f, a);
    bfi_cancel_presses(f, a, status);
    if (status->forbids_all && !is_own_doing)
        bfi_drop_grabs(f, a, BF_REASON_STUNNED);
    if (status->forbids_all && !is_own_doing && !bfi_is_free(f, a) && !is_in_stagger(f, a))
        bfi_interrupt(f, a, BF_REASON_STUNNED);
    FOR_EACH_TASK (f, a, tk) {
        if (is_forbidden_by(f, a, tk, status))
            bfi_close_later(f, a, tk, BF_REASON_STUNNED);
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
    about.source = r->ctx.focus->source ? r->ctx.focus->source : r->actor != to ? r->actor->id : 0;
    context bearer = bfi_actor_context(f, to, &about);
    int32_t ticks = duration_for(r, s, &bearer);
    decimal amount = s->amount ? number_or(&r->ctx, s->amount, 0) : number_or(&bearer, status->amount, DECIMAL_ONE);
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
    locals_of(tk)[STATUS_STACKS] = DECIMAL_ONE;
    locals_of(tk)[STATUS_DURATION] = decimal_from_int(ticks);
    to->flags |= ACTOR_HAS_STATUS;
    if (s->hold)
        hold(r, s, tk, ticks);
    if (status->team)
        bfi_update_team(f, to);
    bfi_status_event(f, BF_EVENT_STATUS_START, to, tk);
    bfi_cancel_forbidden(r, status);
    context own = task_context(f, to, tk);
    bfi_hang_in_the_air(&own, s->ability);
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
