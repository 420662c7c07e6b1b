// Runs one task until it waits or ends.
#include "sim/timeline/timeline.h"

static step_handler *const handlers[] = {
#define STEP(op, role, handler, ...) handler,
#include "model/steps.inc"
};

void bfi_run_on_each(runner *r, const step *s, step_handler *handler) {
    selection chosen = bfi_select_or(&r->ctx, s->who, r->actor->id);
    for (int32_t i = 0; i < chosen.count; i++) {
        r->subject = find_actor(r->fight, (bf_actor)chosen.items[i].value.id);
        BFI_ASSERT(r->subject);
        handler(r, s);
    }
    drop_selection(r->fight, chosen);
}

void bfi_do_step(runner *r, const step *s) {
    if (has_trait(s, STEP_ON_EACH))
        bfi_run_on_each(r, s, handlers[s->op]);
    else
        handlers[s->op](r, s);
}

// Under haste several short waits can pass in one tick.
void bfi_wait(runner *r, int32_t ticks) {
    task *tk = r->task;
    tk->time = later_by(tk->time, ticks);
    if (tk->time > now_for(r->fight, r->actor, tk))
        tk->wait = WAIT_TIME;
}

// A step that lasts runs again on every tick. While it is armed, the task's time is its deadline.
bool bfi_arm(runner *r, const expr *timeout) {
    task *tk = r->task;
    if (has_flag(tk->flags, TASK_ARMED))
        return false;
    tk->flags |= TASK_ARMED;
    tk->time = later_by(tk->time, ticks_or(&r->ctx, timeout, COORD_MAX));
    return true;
}

void bfi_poll(runner *r) {
    BFI_ASSERT(r->task->pc > 0);
    r->task->pc--;
    r->task->wait = WAIT_POLL;
}

void bfi_disarm(runner *r) {
    task *tk = r->task;
    set_flag(&tk->flags, TASK_ARMED | TASK_HEARD, false);
    tk->time = min64(tk->time, now_for(r->fight, r->actor, tk));
}

// Haste can take a timeline past all of a hitbox's time between two ticks. The hitbox still gets one of them.
bool bfi_waits_for_hitbox(runner *r) {
    FOR_EACH_HITBOX (r->fight, r->actor, box) {
        fixed end = box->until < NEVER ? box->until : r->task->time;
        if (!has_flag(box->flags, HITBOX_OPEN) && box->from < end && task_at(r->fight, box->task) == r->task) {
            r->task->wait = WAIT_TICK;
            return true;
        }
    }
    return false;
}

// What a timeline opened for a set time gets that time, even if no step follows.
static bool waits_for_what_it_opened(runner *r) {
    if (r->actor->hitboxes == NONE && r->actor->attachments == NONE)
        return false;
    slot index = task_slot(r->fight, r->task);
    fixed last = now_for(r->fight, r->actor, r->task), now = last;
    FOR_EACH_HITBOX (r->fight, r->actor, box)
        last = box->task == index && box->until < NEVER ? max64(last, box->until) : last;
    FOR_EACH_ATTACHMENT (r->fight, r->actor, s)
        last = s->task == index && s->kind != ATTACHMENT_STATUS && s->until < NEVER ? max64(last, s->until) : last;
    if (last > now) {
        r->task->time = last;
        r->task->wait = WAIT_TIME;
    }
    return last > now || bfi_waits_for_hitbox(r);
}

// Whatever waits for a runaway would only start it again.
static void cut_runaway(runner *r, const step *s) {
    bf_fight *f = r->fight;
    task *tk = r->task;
    while (has_flag(tk->flags, TASK_JOINED))
        tk = task_at(f, tk->parent);
    if (tk->pending_close == 0) {
        bfi_fault(f, r->actor, BF_REASON_RUNAWAY_LOOP, s->at, 0);
        f->runaways++;
    }
    bfi_close_later(f, r->actor, tk, BF_REASON_RUNAWAY_LOOP);
    bfi_close_later(f, r->actor, r->task, BF_REASON_RUNAWAY_LOOP);
}

static void execute(runner *r, const step *s) {
    task *tk = r->task;
    if (r->fight->late && s->deferred && !has_flag(tk->flags, TASK_ARMED)) {
        tk->wait = WAIT_TICK;
        tk->flags |= TASK_HELD_OVER;
        return;
    }
    if (--r->fight->fuel <= 0 || r->fight->depth > DEEPEST_RUN / 2) {
        cut_runaway(r, s);
        return;
    }
    r->fight->work--;
    tk->pc++;
    // What is barred is passed over. A call still takes a tick, or a loop of calls would never wait.
    if ((s->op == STEP_CALL || s->op == STEP_FIRE || s->op == STEP_HITBOX) && bfi_is_barred(r->fight, r->actor, tk, s))
        bfi_wait(r, s->op == STEP_CALL);
    else
        bfi_do_step(r, s);
}

bool bfi_run(bf_fight *f, actor *a, task *tk) {
    BFI_ASSERT(task_number(f, a, task_slot(f, tk)) > 0);
    runner r = {task_context(f, a, tk), f, a, .task = tk};
    const routine *code = routine_of(f, tk);
    if (has_flag(tk->flags, TASK_HELD_OVER))
        tk->time = now_for(f, a, tk);
    set_flag(&tk->flags, TASK_HELD_OVER, false);
    tk->wait = WAIT_NONE;
    if (f->depth++ == 0)
        refuel(f);
    while (tk->wait == WAIT_NONE && tk->pending_close == 0 && tk->pc < code->step_count)
        execute(&r, &code->steps[tk->pc]);
    f->depth--;
    if (tk->wait == WAIT_NONE && tk->pending_close == 0 && !waits_for_what_it_opened(&r)) {
        bfi_close_task(f, a, tk, BF_REASON_FINISHED);
        return true;
    }
    bfi_note_wait(a, tk);
    return false;
}

void bfi_steer(runner *r, vec3 motion, bool scripted) {
    intent *asked = intent_of(r->fight, r->actor);
    // A scripted motion says where the actor will be, so it does not add up with any other.
    if (scripted || !asked->scripted) {
        asked->steer = scripted ? motion : vec_add(asked->steer, motion);
        asked->scripted = scripted;
        asked->steerer = r->task->id;
    }

    bfi_poll(r);
}
