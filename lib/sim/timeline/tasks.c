// The tree of tasks: opening, closing and waking them.
#include "sim/timeline/timeline.h"

static void inherit(const bf_fight *f, task *tk, const routine *r, const task *parent) {
    tk->focus = parent->focus;
    tk->flags = parent->flags & (TASK_MAIN | TASK_WORLD_CLOCK);
    if (!r->ability)
        memcpy(locals_of(tk), locals_of(parent), f->task_stride - sizeof(task));
}

// However many reactions pile up, every actor can still act.
static bool has_room_beside(bf_fight *f) {
    int32_t spare = f->room.tasks - f->world->task_count;
    if (spare > min32(f->world->main_tasks, f->main_reserve))
        return true;
    f->main_reserve = 0;
    FOR_EACH_ACTOR (f, a) {
        int32_t kept = is_alive(a) ? def_of(f, a)->main_tasks : 0;
        FOR_EACH_TASK (f, a, tk)
            kept -= has_flag(tk->flags, TASK_MAIN);
        f->main_reserve += max32(kept, 0);
    }
    return spare > f->main_reserve;
}

// An attack and a status have events of their own.
static void report_move(bf_fight *f, bf_event_type type, const actor *a, const task *tk, bf_reason reason) {
    const ability *move = routine_of(f, tk)->ability;
    if (!move || move->kind == ABILITY_ATTACK || move->kind == ABILITY_STATUS)
        return;
    bf_event *e = bfi_event(f, type, a);
    e->name = move->id;
    e->id = tk->id;
    e->reason = reason;
}

static task *open_task(bf_fight *f, actor *a, const routine *r, task *parent, bool main) {
    slot index = main || has_room_beside(f) ? take_task_slot(f) : NONE;
    task *tk = task_at(f, index);
    if (!tk) {
        bfi_fault(f, a, BF_REASON_POOL_FULL, r->at, f->encounter->known.limit_timelines);
        return NULL;
    }
    f->world->task_count++;

    memset(tk, 0, f->task_stride);
    tk->id = next_id(f, a);
    tk->routine = (uint16_t)r->index;
    tk->parent = task_slot(f, parent);
    tk->next = NONE;
    if (parent)
        inherit(f, tk, r, parent);
    if (r->clock != CLOCK_INHERITED)
        set_flag(&tk->flags, TASK_WORLD_CLOCK, r->clock == CLOCK_WORLD);
    // Under haste a parent is a fraction of a tick behind its clock, and its children must not lose that.
    bool same_clock = parent && !has_flag(parent->flags ^ tk->flags, TASK_WORLD_CLOCK);
    tk->time = same_clock ? min64(parent->time, now_for(f, a, tk)) : now_for(f, a, tk);
    tk->began = (uint16_t)(now_for(f, a, tk) / ONE);
    slot *link = &a->tasks;
    for (; *link != NONE; f->work--)
        link = &task_at(f, *link)->next;
    *link = index;
    report_move(f, BF_EVENT_MOVE_START, a, tk, BF_REASON_NONE);
    return tk;
}

task *bfi_open_task(bf_fight *f, actor *a, const routine *r, task *parent) {
    return open_task(f, a, r, parent, parent && has_flag(parent->flags, TASK_MAIN));
}

static task *first_child(const bf_fight *f, const task *parent, uint32_t flags) {
    slot index = task_slot(f, parent);
    for (task *tk = task_at(f, parent->next); tk; tk = task_at(f, tk->next)) {
        if (tk->parent == index && (tk->flags & flags) == flags)
            return tk;
    }
    return NULL;
}

task *bfi_joined_child(const bf_fight *f, const task *parent) {
    return first_child(f, parent, TASK_JOINED);
}

// Closes all that the task has called or opened, and then the attack that it is.
void bfi_close_held(bf_fight *f, actor *a, task *tk, bf_reason reason) {
    for (task *child = first_child(f, tk, 0); child; child = first_child(f, tk, 0))
        bfi_close_task(f, a, child, reason);
    bfi_close_attachments(f, a, task_slot(f, tk), reason);
    bfi_close_hitboxes(f, a, task_slot(f, tk), reason);
    if (has_flag(tk->flags, TASK_ATTACKING)) {
        bf_event *e = bfi_event(f, BF_EVENT_ATTACK_END, a);
        e->attack = routine_of(f, tk)->ability->id;
        e->id = tk->id;
        e->reason = reason;
    }
    if (has_flag(tk->flags, TASK_NAMES_STATE))
        a->flags |= ACTOR_STATE_STALE;
    if (intent_of(f, a)->steerer == tk->id && reason != BF_REASON_FINISHED) {
        intent_of(f, a)->steer = (vec3){0};
        intent_of(f, a)->scripted = intent_of(f, a)->is_driven = intent_of(f, a)->floats = false;
    }
    set_flag(&tk->flags, TASK_ATTACKING | TASK_NAMES_STATE, false);
}

// It runs before anything that follows its move, with that move's target and locals.
static void run_finally(bf_fight *f, actor *a, task *ended, bf_reason reason) {
    const ability *was = routine_of(f, ended)->ability;
    if (f->work < 0)
        bfi_fault(f, a, BF_REASON_RUNAWAY_LOOP, was->at, 0);
    bool runs = f->work >= 0 && reason != BF_REASON_RUNAWAY_LOOP && !is_final(reason);
    task *tk = runs ? open_task(f, a, was->finally, NULL, false) : NULL;
    if (!tk)
        return;
    ended->pending_close = (uint8_t)reason;
    tk->focus = ended->focus;
    memcpy(locals_of(tk), locals_of(ended), f->task_stride - sizeof(task));
    locals_of(tk)[was->ending_slot + ENDING_REASON] = reason;
    locals_of(tk)[was->ending_slot + ENDING_STAGE] = was->kind == ABILITY_ATTACK ? ended->stage : BF_STAGE_NONE;
    bfi_run(f, a, tk);
}

// The step only shows the compiler and the checks that those steps belong to the move.
void bfi_step_finally(runner *r, const step *s) {
    (void)r, (void)s;
}

void bfi_close_task(bf_fight *f, actor *a, task *tk, bf_reason reason) {
    BFI_ASSERT(reason != BF_REASON_NONE && task_number(f, a, task_slot(f, tk)) > 0);
    bfi_close_held(f, a, tk, reason);
    const ability *was = routine_of(f, tk)->ability;
    if (was && was->kind == ABILITY_STATUS)
        bfi_status_event(f, BF_EVENT_STATUS_END, a, tk)->reason = reason;
    report_move(f, BF_EVENT_MOVE_END, a, tk, reason);
    if (has_flag(tk->flags, TASK_ARMED) && has_trait(&routine_of(f, tk)->steps[tk->pc], STEP_MOVES))
        bfi_let_fall(f, a);
    if (routine_of(f, tk)->grips)
        bfi_loosen_grip(f, a, tk, reason);
    if (was && was->finally)
        run_finally(f, a, tk, reason);
    slot index = task_slot(f, tk), *link = &a->tasks;
    while (*link != index)
        link = &task_at(f, *link)->next;
    *link = tk->next;
    if (was && was->status.team)
        bfi_update_team(f, a);
    tk->next = f->world->tasks.free;
    f->world->tasks.free = index;
    f->world->task_count--;
    f->main_reserve += has_flag(tk->flags, TASK_MAIN);
    a->during = a->during == index ? NONE : a->during;
    if (a->main == index) {
        a->main = NONE;
        a->action = NONE;
    }
    if (has_flag(tk->flags, TASK_JOINED))
        task_at(f, tk->parent)->flags |= TASK_CHILD_DONE;
}

// A death lets the steps of a `finally` finish.
void bfi_close_all(bf_fight *f, actor *a, bf_reason reason) {
    for (task *tk = task_at(f, a->tasks); tk;) {
        bool is_spared = reason == BF_REASON_DEATH && is_present(a) && routine_of(f, root_of(f, tk))->is_finally;
        if (!is_spared)
            bfi_close_task(f, a, tk, reason);
        tk = task_at(f, is_spared ? tk->next : a->tasks);
    }
}

void bfi_close_later(bf_fight *f, actor *a, task *tk, bf_reason reason) {
    if (tk->pending_close == 0)
        tk->pending_close = (uint8_t)reason;
    intent_of(f, a)->has_pending_close = true;
    unsettle(f);
}

// True if the parent's wait is over, now that one of the children that it joined has gone.
static bool ends_wait(bf_fight *f, actor *a, task *parent) {
    if (parent->pending_close != 0 ||
        (parent->wait != WAIT_FIRST && (parent->wait != WAIT_ALL || bfi_joined_child(f, parent))))
        return false;
    bfi_end_race(f, a, parent);
    return true;
}

void bfi_end_race(bf_fight *f, actor *a, task *parent) {
    for (task *loser = bfi_joined_child(f, parent); loser; loser = bfi_joined_child(f, parent))
        bfi_close_task(f, a, loser, BF_REASON_INTERRUPTED);
    set_flag(&parent->flags, TASK_CHILD_DONE, false);
}

static task *waiting_parent(const bf_fight *f, const task *tk) {
    return has_flag(tk->flags, TASK_JOINED) ? task_at(f, tk->parent) : NULL;
}

// Runs the task and, if it ends, whatever was waiting for it.
void bfi_resume(bf_fight *f, actor *a, task *tk) {
    while (tk) {
        task *parent = waiting_parent(f, tk);
        if (!bfi_run(f, a, tk) || !parent || !ends_wait(f, a, parent))
            return;
        // A closed task keeps its bytes until the next is opened.
        parent->time = has_flag(parent->flags ^ tk->flags, TASK_WORLD_CLOCK) ? now_for(f, a, parent) : tk->time;
        tk = parent;
    }
}

void bfi_close_pending(bf_fight *f, actor *a) {
    for (task *tk = task_at(f, a->tasks); tk;) {
        if (tk->pending_close == 0) {
            tk = task_at(f, tk->next);
            continue;
        }
        task *parent = waiting_parent(f, tk);
        bfi_close_task(f, a, tk, (bf_reason)tk->pending_close);
        if (parent && ends_wait(f, a, parent)) {
            parent->time = now_for(f, a, parent);
            bfi_resume(f, a, parent);
        }
        tk = task_at(f, a->tasks);
    }
}

// An actor remembers its earliest wake, so that tasks that wait cost nothing.
void bfi_note_wait(actor *a, const task *tk) {
    if (tk->wait == WAIT_TICK || tk->wait == WAIT_POLL)
        a->wake_tick = 0;
    else if (tk->wait == WAIT_TIME && has_flag(tk->flags, TASK_WORLD_CLOCK))
        a->wake_tick = (int32_t)min64(a->wake_tick, tk->time / ONE);
    else if (tk->wait == WAIT_TIME)
        a->wake_clock = min64(a->wake_clock, tk->time);
}

// Marking all before running any keeps a task that starts on this tick from also being woken on it.
void bfi_mark_ready(bf_fight *f, actor *a) {
    if (a->wake_tick > f->world->tick && a->wake_clock > a->clock)
        return;
    a->wake_tick = INT32_MAX;
    a->wake_clock = NEVER;
    FOR_EACH_TASK (f, a, tk) {
        bool due = tk->wait == WAIT_POLL || (tk->wait == WAIT_TIME && tk->time <= now_for(f, a, tk));
        if (tk->wait == WAIT_TICK || (due && rate_for(a, tk) > 0)) {
            tk->wait = WAIT_READY;
            intent_of(f, a)->ready = true;
        }
        bfi_note_wait(a, tk);
    }
}

void bfi_run_ready(bf_fight *f, actor *a) {
    for (task *tk = task_at(f, a->tasks); tk;) {
        if (tk->wait != WAIT_READY) {
            tk = task_at(f, tk->next);
            continue;
        }
        bfi_resume(f, a, tk);
        tk = task_at(f, a->tasks);
    }
}

// Makes a task that takes the place of whatever the actor was doing. The caller runs it.
task *bfi_start_main(bf_fight *f, actor *a, const routine *r, bf_reason for_the_old) {
    if (a->main != NONE || for_the_old == BF_REASON_STAGGERED)
        bfi_note_interruption(f, a);
    if (a->main != NONE)
        bfi_interrupt(f, a, for_the_old);
    set_flag(&a->flags, ACTOR_RESTED, false);
    task *tk = r ? open_task(f, a, r, NULL, true) : NULL;
    if (tk)
        tk->flags |= TASK_MAIN;
    a->main = task_slot(f, tk);
    return tk;
}
