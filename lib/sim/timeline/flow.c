// The steps that decide what runs next: waits, jumps, choices, calls and branches.
#include "sim/timeline/timeline.h"

static bool is_inside_a_move(const bf_fight *f, const task *tk) {
    for (; tk; tk = task_at(f, tk->parent)) {
        if (ability_of(f, tk))
            return true;
    }
    return false;
}

// Under haste a child can use up time and still end on the tick on which it began. A closed task keeps its bytes until
// the next is opened.
static fixed time_after(const task *parent, const task *closed) {
    return has_flag(parent->flags ^ closed->flags, TASK_WORLD_CLOCK) ? parent->time : closed->time;
}

void bfi_step_call(runner *r, const step *s) {
    bf_fight *f = r->fight;
    task *tk = r->task;
    if (s->trying && bfi_usability(&r->ctx, s->ability, s) != BF_REASON_NONE)
        return;
    if (s->trying)
        tk->pc = (uint16_t)s->jump;
    task *child = bfi_open_task(f, r->actor, s->ability->routine, tk);
    if (!child)
        return;
    child->flags |= TASK_JOINED;
    bfi_bind_arguments(&r->ctx, s->ability, s, &child->focus, locals_of(child));
    if (has_flag(tk->flags, TASK_MAIN) && !is_inside_a_move(f, tk)) {
        child->flags |= TASK_NAMES_STATE;
        bfi_set_state(f, r->actor, s->ability->id);
    }
    if (!bfi_run(f, r->actor, child)) {
        tk->wait = WAIT_ALL;
        return;
    }
    set_flag(&tk->flags, TASK_CHILD_DONE, false);
    tk->time = time_after(tk, child);
}

static void run_branch(runner *r, const step *s, const datum *item) {
    task *child = bfi_open_task(r->fight, r->actor, s->routine, r->task);
    if (!child)
        return;
    if (s->joined || item)
        child->flags |= TASK_JOINED;
    if (item)
        bfi_store(locals_of(child) + s->slot, s->who->type == TYPE_POINTS ? TYPE_POINT : TYPE_NUMBER, *item);
    if (bfi_run(r->fight, r->actor, child) && has_flag(child->flags, TASK_JOINED))
        r->branch_end = max64(r->branch_end, time_after(r->task, child));
}

void bfi_step_for_each(runner *r, const step *s) {
    selection items = bfi_select(&r->ctx, s->who);
    for (int32_t i = 0; i < items.count && r->task->pending_close == 0; i++)
        run_branch(r, s, &items.items[i].value);
    drop_selection(r->fight, items);
}

static void join(runner *r, wait_kind kind) {
    task *tk = r->task;
    if (bfi_joined_child(r->fight, tk) && (kind == WAIT_ALL || !has_flag(tk->flags, TASK_CHILD_DONE))) {
        tk->wait = (uint8_t)kind;
        return;
    }
    bfi_end_race(r->fight, r->actor, tk);
    tk->time = max64(tk->time, r->branch_end);
}

void bfi_step_fork(runner *r, const step *s) {
    run_branch(r, s, NULL);
}

void bfi_step_join(runner *r, const step *s) {
    (void)s;
    join(r, WAIT_ALL);
}

void bfi_step_race(runner *r, const step *s) {
    (void)s;
    join(r, WAIT_FIRST);
}

static bf_reason option_refusal(runner *r, const step *s, int32_t index) {
    const option *o = &s->options[index];
    const fixed *fields = fields_of(r->actor);
    if (o->cooldown && fields[o->cooldown_slot] > r->fight->world->tick)
        return BF_REASON_COOLDOWN;
    if (o->max_repeats > 0 && fields[s->slot + STREAK_OPTION] == index &&
        fields[s->slot + STREAK_LENGTH] >= o->max_repeats)
        return BF_REASON_REPEATED;
    if (!holds(&r->ctx, o->condition))
        return BF_REASON_CONDITION;
    const step *call = o->is_call ? &routine_of(r->fight, r->task)->steps[o->start] : NULL;
    return call ? bfi_usability(&r->ctx, call->ability, call) : BF_REASON_NONE;
}

// Leaves a weight only on those that can be picked and have the highest priority.
static void weigh_options(runner *r, const step *s, weighed_option *options) {
    decimal priorities[MOST_OPTIONS], best = -DECIMAL_MAX;
    for (int32_t i = 0; i < s->option_count; i++) {
        bf_reason refusal = option_refusal(r, s, i);
        fixed weight = refusal ? 0 : clamp64(fixed_or(&r->ctx, s->options[i].weight, ONE), 0, FIXED_MAX / MOST_OPTIONS);
        options[i] = (weighed_option){weight, refusal ? refusal : BF_REASON_CONDITION};
        priorities[i] = weight > 0 ? number_or(&r->ctx, s->options[i].priority, 0) : -DECIMAL_MAX;
        best = max64(best, priorities[i]);
    }
    for (int32_t i = 0; i < s->option_count; i++) {
        if (options[i].weight > 0 && priorities[i] < best)
            options[i] = (weighed_option){0, BF_REASON_OUTRANKED};
    }
}

// The index of an option, or NONE.
static int32_t pick_option(runner *r, const step *s, const weighed_option *options) {
    int32_t taking_part[MOST_OPTIONS], count = 0, drawn = 0;
    fixed total = 0;
    for (int32_t i = 0; i < s->option_count; i++) {
        taking_part[count] = i;
        count += options[i].weight > 0;
        total += options[i].weight;
    }
    if (count <= 1)
        return count == 1 ? taking_part[0] : NONE;
    for (fixed roll = bfi_draw(&r->ctx, total); drawn < count - 1 && roll >= options[taking_part[drawn]].weight;
         drawn++)
        roll -= options[taking_part[drawn]].weight;
    return taking_part[bfi_settle_roll(&r->ctx, count, drawn, s->at)];
}

void bfi_step_choose(runner *r, const step *s) {
    weighed_option options[MOST_OPTIONS];
    weigh_options(r, s, options);
    int32_t picked = pick_option(r, s, options);
    if (r->fight->explained)
        bfi_explain_choice(&r->ctx, routine_of(r->fight, r->task), s, options, picked);
    r->task->pc = (uint16_t)(picked == NONE ? s->jump : s->options[picked].start);
    fixed *fields = fields_of(r->actor);
    const option *o = picked == NONE ? NULL : &s->options[picked];
    if (o && o->cooldown)
        fields[o->cooldown_slot] = (fixed)r->fight->world->tick + ticks_or(&r->ctx, o->cooldown, 0);
    if (s->slot != NO_SLOT) {
        fixed length = fields[s->slot + STREAK_OPTION] == picked ? fields[s->slot + STREAK_LENGTH] + 1 : 1;
        fields[s->slot + STREAK_LENGTH] = min64(length, o ? o->max_repeats : 0);
        fields[s->slot + STREAK_OPTION] = picked;
    }
}

// A condition that comes to hold meanwhile is not lost: its watcher waits for the cooldown, and for its phase's set-up.
static bool is_too_soon(const runner *r, const reaction *watched) {
    if (watched->cooldown && fields_of(r->actor)[watched->ready_slot] > r->fight->world->tick)
        return true;
    return routine_of(r->fight, r->task)->of_phase && bfi_is_setting_up(r->fight, r->actor);
}

void bfi_step_wait_until(runner *r, const step *s) {
    task *tk = r->task;
    // A wait for a message listens from the moment that it is reached, even if its tick 0 is the next tick.
    if (r->fight->late && !has_flag(tk->flags, TASK_ARMED))
        tk->time = now_for(r->fight, r->actor, tk) + rate_for(r->actor, tk);
    bfi_arm(r, s->length);
    bool too_soon = routine_of(r->fight, tk)->is_watcher && !s->rearms && is_too_soon(r, s[1].reaction);
    bool met = s->op == STEP_WAIT_FOR ? has_flag(tk->flags, TASK_HEARD) : !too_soon && holds(&r->ctx, s->condition);
    if (!met && now_for(r->fight, r->actor, tk) < tk->time) {
        bfi_poll(r);
        return;
    }
    bfi_disarm(r);
    if (met)
        tk->pc = (uint16_t)s->jump;
}

void bfi_step_wait(runner *r, const step *s) {
    bfi_wait(r, ticks_or(&r->ctx, s->length, 0));
}

void bfi_step_linger(runner *r, const step *s) {
    (void)s;
    r->task->wait = WAIT_END;
}

void bfi_step_jump(runner *r, const step *s) {
    r->task->pc = (uint16_t)s->jump;
}

void bfi_step_jump_unless(runner *r, const step *s) {
    if (!holds(&r->ctx, s->condition))
        bfi_step_jump(r, s);
}

void bfi_step_count(runner *r, const step *s) {
    decimal *count = locals_of(r->task) + s->slot;
    count[COUNT_INDEX] = decimal_add(count[COUNT_INDEX], DECIMAL_ONE);
    if (decimal_to_int(count[COUNT_INDEX]) >= decimal_to_int(count[COUNT_LIMIT]))
        bfi_step_jump(r, s);
}

void bfi_step_stop(runner *r, const step *s) {
    (void)s;
    bfi_close_held(r->fight, r->actor, r->task, BF_REASON_FINISHED);
    r->task->pc = (uint16_t)routine_of(r->fight, r->task)->step_count;
}

void bfi_step_trigger(runner *r, const step *s) {
    const task *parent = task_at(r->fight, r->task->parent);
    if (s->reaction->when == WHEN_START && parent && has_flag(parent->flags, TASK_RESTARTED))
        return;
    bfi_raise(r->fight, (trigger){.when = (trigger_kind)s->reaction->when,
                                  .actor = r->actor,
                                  .other = r->task->focus.other,
                                  .only = {s->reaction, 1},
                                  .scope = parent ? parent->id : 0});
}
