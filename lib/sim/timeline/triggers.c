// Reactions. What happens is queued as a trigger, and heard once no timeline is running.
#include "sim/timeline/timeline.h"

// How many reactions may each set off the next on one tick, and how many rounds of staggers and removals may follow.
// A chain can run through a whole crowd, so each actor allows one more.
enum { LONGEST_CHAIN = 16, MOST_ROUNDS = 32 };

// How many runs of an attack there can be, each started by a hit of another.
enum { MOST_RESTARTS = 32 };

void bfi_raise(bf_fight *f, trigger t) {
    if (t.only.count == 0 && !is_listened_for(f, t.when))
        return;
    t.depth = f->trigger_depth + 1;
    bool storms = t.depth > LONGEST_CHAIN + f->world->actor_count || f->muted || f->work < 0;
    if (storms || f->trigger_count == f->room.triggers) {
        origin at = t.at.line > 0 ? t.at : f->reacting ? f->reacting->at : def_of(f, t.actor)->at;
        bool full = t.depth <= 1 && !storms;
        bfi_fault(f, t.actor, full ? BF_REASON_POOL_FULL : BF_REASON_MESSAGE_STORM, at,
                  full ? f->encounter->known.limit_events : 0);
        return;
    }
    f->triggers[(f->first_trigger + f->trigger_count++) % f->room.triggers] = t;
    f->unsettled = true;
}

static bool is_queued(const bf_fight *f, const actor *a, const reaction *r) {
    FOR_EACH_TASK (f, a, tk) {
        if (tk->wait == WAIT_TURN && routine_of(f, tk) == r->routine)
            return true;
    }
    return false;
}

static bool multiplies(const bf_fight *f, const actor *a, const reaction *r, const trigger *t) {
    int32_t runs = 0;
    if (r->mode != RUN_ALONGSIDE || r->when != WHEN_HIT || r->label == 0 || r->label != t->name)
        return false;
    FOR_EACH_TASK (f, a, tk)
        runs += routine_of(f, tk) == r->routine;
    return runs >= MOST_RESTARTS;
}

// An entry of a script cuts short only the loop, and keeps its turn among the other entries.
static bool must_wait(const bf_fight *f, const actor *a, const reaction *r) {
    if (r->mode == RUN_ALONGSIDE || r->mode == RUN_INTERRUPT)
        return false;
    bool is_busy = !bfi_is_free(f, a);
    if (r->mode == RUN_SCRIPTED) {
        is_busy =
            (is_busy && !routine_of(f, task_at(f, a->main))->is_loop_entry) || has_flag(a->flags, ACTOR_ENTER_DUE);
        FOR_EACH_TASK (f, a, tk)
            is_busy |= tk->wait == WAIT_TURN;
    }
    return is_busy || bfi_is_forbidden(f, a, 0);
}

static void start_reaction(bf_fight *f, actor *a, const reaction *r, const focus *about, const fixed *locals) {
    bool waits = must_wait(f, a, r);
    if (waits && (r->mode == RUN_IF_FREE || is_queued(f, a, r))) {
        bf_event *e = bfi_event(f, BF_EVENT_REJECTED, a);
        e->name = r->label;
        e->reason = BF_REASON_BUSY;
        return;
    }
    // Of two answers that it gives to one blow, the later holds.
    if (r->mode == RUN_INTERRUPT)
        intent_of(f, a)->flinch = 0;
    task *tk = waits || r->mode == RUN_ALONGSIDE ? bfi_open_task(f, a, r->routine, NULL)
                                                 : bfi_start_main(f, a, r->routine, BF_REASON_INTERRUPTED);
    if (!tk)
        return;
    tk->focus = *about;
    memcpy(locals_of(tk), locals, f->task_stride - sizeof(task));
    if (waits)
        tk->wait = WAIT_TURN;
    else
        bfi_run(f, a, tk);
}

static void bind_event(const reaction *r, const trigger *t, fixed *locals) {
    if (r->amount_slot != NO_SLOT)
        locals[r->amount_slot] = t->amount;
    if (r->power_slot != NO_SLOT)
        locals[r->power_slot] = t->power;
    if (r->here_slot != NO_SLOT)
        bfi_store(locals + r->here_slot, TYPE_POINT, point_value(t->here));
}

// `scope` is the task whose target and locals the reaction starts with, or NULL.
void bfi_react(bf_fight *f, const reaction *r, const trigger *t, task *scope) {
    actor *a = t->actor;
    fixed *spent = scope && r->spent_slot != NO_SLOT ? &locals_of(scope)[r->spent_slot] : NULL;
    fixed *ready = r->ready_slot != NO_SLOT ? &fields_of(a)[r->ready_slot] : NULL;
    if ((spent && *spent) || (ready && *ready > f->world->tick))
        return;
    focus about =
        scope ? scope->focus : focus_with(t->level, t->only.count > 0 || r->routine->is_involuntary ? t->caster : 0);
    about.other = t->other;
    about.blow = t->blow;
    fixed locals[MOST_LOCALS];
    memcpy(locals, scope ? locals_of(scope) : bfi_no_locals, f->task_stride - sizeof(task));
    bind_event(r, t, locals);
    context ctx = bfi_actor_context(f, a, &about);
    ctx.locals = locals;
    if (!holds(&ctx, r->condition))
        return;
    if (spent)
        *spent = ONE;
    if (ready)
        *ready = r->once && !spent ? NEVER : (fixed)f->world->tick + ticks_or(&ctx, r->cooldown, 0);
    f->reacting = r;
    if (f->work < 0 || multiplies(f, a, r, t))
        bfi_fault(f, a, BF_REASON_RUNAWAY_LOOP, r->at, 0);
    else
        start_reaction(f, a, r, &about, locals);
}

static bool matches(const reaction *r, const trigger *t) {
    return r->when == (int32_t)t->when && (r->name == 0 || r->name == t->name) &&
           (r->part == 0 || r->part == t->part) && (r->tags == 0 || (r->tags & t->tags) != 0) &&
           has_flag(r->outcomes, 1U << t->outcome);
}

// For a scope that is no longer a running task.
void bfi_react_to_all(bf_fight *f, reactions list, const trigger *t, task *scope) {
    for (int32_t i = 0; i < list.count; i++) {
        if (matches(&list.items[i], t))
            bfi_react(f, &list.items[i], t, scope);
    }
}

// A reaction can close its own scope, so that is looked up again for each.
static void hear_list(bf_fight *f, reactions list, const trigger *t, uint32_t scope_id) {
    for (int32_t i = 0; i < list.count; i++) {
        const reaction *r = &list.items[i];
        if (!matches(r, t))
            continue;
        task *scope = scope_id ? bfi_find_task(f, t->actor, scope_id) : NULL;
        if (scope || !scope_id)
            bfi_react(f, r, t, scope);
    }
}

// The youngest task that has yet to hear the trigger. Those that start while it is being heard never do.
static task *next_to_hear(bf_fight *f, const actor *a) {
    task *found = NULL;
    FOR_EACH_TASK (f, a, tk) {
        found = has_flag(tk->flags, TASK_TO_HEAR) ? tk : found;
        f->work--;
    }
    if (found)
        set_flag(&found->flags, TASK_TO_HEAR, false);
    return found;
}

static bool awaits(const bf_fight *f, const task *tk, const trigger *t) {
    const routine *r = routine_of(f, tk);
    return t->when == WHEN_MESSAGE && has_flag(tk->flags, TASK_ARMED) && tk->pending_close == 0 &&
           r->steps[tk->pc].op == STEP_WAIT_FOR && r->steps[tk->pc].name == t->name;
}

// A newcomer listens from the tick of its spawning, even if its intro or loop has yet to have its first turn.
static void let_listen(bf_fight *f, actor *a) {
    if (a->main == NONE && has_a_move_to_start(f, a))
        bfi_start_next_move(f, a);
    task *tk = task_at(f, a->main);
    const routine *r = tk ? routine_of(f, tk) : NULL;
    if (r && r == def_of(f, a)->intro && tk->pc == 0 && r->step_count > 1 && r->steps[1].op == STEP_WAIT_FOR) {
        tk->flags |= TASK_NAMES_STATE;
        bfi_set_state(f, a, r->steps[tk->pc++].name);
        bfi_run(f, a, tk);
    }
}

// From the innermost scope to the outermost: moves and statuses, then the phase, then the actor.
static void hear(bf_fight *f, const trigger *t) {
    actor *a = t->actor;
    if (!is_present(a) || (!is_alive(a) && t->when != WHEN_DEATH))
        return;
    if (t->when == WHEN_MESSAGE && a->born == f->world->tick && def_of(f, a)->starts_by_listening)
        let_listen(f, a);
    FOR_EACH_TASK (f, a, tk) {
        const ability *running = routine_of(f, tk)->ability;
        set_flag(&tk->flags, TASK_TO_HEAR, (running && running->reactions.count > 0) || t->when == WHEN_MESSAGE);
    }
    for (task *tk = next_to_hear(f, a); tk; tk = next_to_hear(f, a)) {
        uint32_t id = tk->id;
        const ability *running = routine_of(f, tk)->ability;
        if (awaits(f, tk, t)) {
            tk->flags |= TASK_HEARD;
            tk->focus.other = t->other;
            bfi_resume(f, a, tk);
        }
        if (running && !has_flag(tk->flags, TASK_OVER))
            hear_list(f, running->reactions, t, id);
    }
    hear_list(f, def_of(f, a)->phases[a->phase].reactions, t, 0);
    hear_list(f, def_of(f, a)->reactions, t, 0);
}

static void deliver(bf_fight *f, trigger t) {
    if (t.only.count > 0) {
        hear_list(f, t.only, &t, t.scope);
        return;
    }
    if (t.when == WHEN_JOIN || t.when == WHEN_LEAVE || t.when == WHEN_WIPE) {
        FOR_EACH_ACTOR (f, a) {
            t.actor = a;
            hear(f, &t);
        }
        return;
    }
    if (t.when != WHEN_FOE_ACTION && t.when != WHEN_FOE_DEATH && t.when != WHEN_ALLY_DEATH) {
        hear(f, &t);
        return;
    }
    const actor *source = t.actor;
    FOR_EACH_ACTOR (f, a) {
        t.actor = a;
        if (a != source && (a->team == source->team) == (t.when == WHEN_ALLY_DEATH))
            hear(f, &t);
    }
}

static void drain(bf_fight *f) {
    while (f->trigger_count > 0) {
        trigger t = f->triggers[f->first_trigger];
        f->first_trigger = (f->first_trigger + 1) % f->room.triggers;
        f->trigger_count--;
        f->trigger_depth = t.depth;
        if (f->work >= 0)
            deliver(f, t);
        else
            bfi_fault(f, t.actor, BF_REASON_MESSAGE_STORM, f->reacting ? f->reacting->at : def_of(f, t.actor)->at, 0);
    }
    f->trigger_depth = 0;
}

static void apply_intent(bf_fight *f, actor *a) {
    intent *asked = intent_of(f, a);
    bf_reason removal = (bf_reason)asked->removal;
    int32_t stagger = max32(asked->stagger, asked->flinch);
    asked->removal = BF_REASON_NONE;
    asked->stagger = asked->flinch = 0;
    if (removal && is_present(a))
        bfi_remove_actor(f, a, removal);
    if (stagger > 0)
        bfi_stagger(f, a, stagger - 1);
    if (asked->has_pending_close) {
        asked->has_pending_close = false;
        bfi_close_pending(f, a);
    }
}

// A newcomer starts before any trigger is heard, so that its reactions get a message sent on the tick of its spawning.
static void start_newcomers(bf_fight *f) {
    FOR_EACH_ACTOR (f, a) {
        if (has_flag(a->flags, ACTOR_NEW) && is_alive(a) && !intent_of(f, a)->removal)
            bfi_start_actor(f, a);
    }
}

// A reaction can mend its own cause, which may then come back before the watcher's next turn.
void bfi_rearm_watchers(bf_fight *f) {
    FOR_EACH_ACTOR (f, a) {
        FOR_EACH_TASK (f, a, tk) {
            if (tk->wait == WAIT_POLL && routine_of(f, tk)->steps[tk->pc].rearms)
                bfi_run(f, a, tk);
        }
    }
}

void bfi_settle_now(bf_fight *f) {
    BFI_ASSERT(f->stepping && f->depth == 0);
    for (int32_t round = 0; f->unsettled; round++) {
        f->unsettled = false;
        f->muted = round >= MOST_ROUNDS + f->world->actor_count;
        bool actors_waited = f->actors_wait;
        f->actors_wait = false;
        if (actors_waited)
            start_newcomers(f);
        drain(f);
        if (actors_waited || f->actors_wait) {
            FOR_EACH_ACTOR (f, a)
                apply_intent(f, a);
        }
        if (f->encounter->watches && !f->muted)
            bfi_rearm_watchers(f);
    }
    f->muted = false;
    f->reacting = NULL;
}
