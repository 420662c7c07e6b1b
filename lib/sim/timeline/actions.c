// Presses: each starts its action, waits in its buffer or is rejected.
#include "sim/timeline/timeline.h"

static bool is_stunned(const bf_fight *f, const actor *a, const action_def *action) {
    return is_in_stagger(f, a) || bfi_is_forbidden(f, a, action->id) ||
           (action->call && bfi_is_forbidden(f, a, action->call->ability->id));
}

// Of the buttons that the status forbids, those that are down will have no release.
void bfi_cancel_presses(const bf_fight *f, actor *a, const status_def *status) {
    for (int32_t i = 0; i < def_of(f, a)->action_count; i++)
        buttons_of(f, a)[i].refused |= bfi_forbids(status, def_of(f, a)->actions[i].id);
}

static focus focus_of(const bf_fight *f, const button *b) {
    const actor *named = find_actor(f, b->target);
    return (focus){.aim = named ? named->position : b->aim,
                   .has_aim = named || b->has_aim,
                   .given = named || b->has_aim,
                   .target = b->target};
}

static bf_reason refusal(bf_fight *f, actor *a, const action_def *action, const button *b) {
    if (f->world->result != BF_RUNNING)
        return BF_REASON_FIGHT_OVER;
    if (!is_alive(a))
        return BF_REASON_DEAD;
    if (is_stunned(f, a, action))
        return BF_REASON_STUNNED;
    bool cancels = a->action != NONE && has_flag(action->cancels, 1U << a->action);
    if (!action->alongside && !cancels && !bfi_is_free(f, a))
        return BF_REASON_BUSY;
    if (b->ready_at > f->world->tick)
        return BF_REASON_COOLDOWN;
    focus about = focus_of(f, b);
    context ctx = bfi_actor_context(f, a, &about);
    if (!holds(&ctx, action->condition))
        return BF_REASON_CONDITION;
    return action->call && !action->call->trying ? bfi_usability(&ctx, action->call->ability, action->call)
                                                 : BF_REASON_NONE;
}

static void start_action(bf_fight *f, actor *a, int32_t index) {
    const action_def *action = &def_of(f, a)->actions[index];
    button *b = &buttons_of(f, a)[index];
    task *tk = action->alongside ? bfi_open_task(f, a, action->routine, NULL)
                                 : bfi_start_main(f, a, action->routine, BF_REASON_INTERRUPTED);
    if (!tk)
        return;
    if (!action->alongside)
        a->action = (int8_t)index;
    b->refused = false;
    tk->focus = focus_of(f, b);
    context ctx = task_context(f, a, tk);
    b->ready_at = action->cooldown ? f->world->tick + ticks_or(&ctx, action->cooldown, 0) : 0;
    bfi_event(f, BF_EVENT_ACTION, a)->name = action->id;
    bfi_raise(f,
              (trigger){.when = WHEN_ACTION, .actor = a, .other = b->target, .name = action->id, .here = a->position});
    bfi_raise(f,
              (trigger){.when = WHEN_FOE_ACTION, .actor = a, .other = a->id, .name = action->id, .here = a->position});
    bfi_run(f, a, tk);
}

// A defence pressed within a third of a second after a hit was meant for that hit.
static void report_if_late(bf_fight *f, actor *a, const action_def *action) {
    int32_t late = f->world->tick - a->hurt_at;
    if (!action->defends || a->hurt_hit == 0 || late > (f->encounter->tick_rate + 2) / 3 ||
        has_flag(a->flags, ACTOR_LATE_REPORTED))
        return;
    a->flags |= ACTOR_LATE_REPORTED;
    bf_event *e = bfi_event(f, BF_EVENT_LATE, a);
    e->name = action->id;
    e->attack = f->encounter->hits[a->hurt_hit - 1]->id;
    e->timing = late;
}

static void take_press(bf_fight *f, actor *a, int32_t index) {
    const action_def *action = &def_of(f, a)->actions[index];
    button *b = &buttons_of(f, a)[index];
    int32_t pressed_at = b->pressed_at;
    if (pressed_at == f->world->tick)
        report_if_late(f, a, action);
    bf_reason reason = refusal(f, a, action, b);
    b->pressed_at = LONG_AGO;
    if (reason == BF_REASON_NONE) {
        start_action(f, a, index);
        return;
    }
    if (pressed_at == LONG_AGO)
        return;
    context ctx = bfi_actor_context(f, a, NULL);
    bool can_wait = reason != BF_REASON_FIGHT_OVER && reason != BF_REASON_DEAD;
    if (can_wait && f->world->tick - pressed_at < ticks_or(&ctx, action->buffer, 0)) {
        b->pressed_at = pressed_at + intent_of(f, a)->frozen;
        return;
    }
    b->refused = true;
    bf_event *e = bfi_event(f, BF_EVENT_REJECTED, a);
    e->name = action->id;
    e->reason = reason;
}

static void report_release(bf_fight *f, actor *a, int32_t index) {
    button *b = &buttons_of(f, a)[index];
    if (b->released_after > 0 && f->world->result == BF_RUNNING && !b->refused &&
        !is_stunned(f, a, &def_of(f, a)->actions[index]))
        bfi_raise(f, (trigger){.when = WHEN_RELEASE,
                               .actor = a,
                               .name = def_of(f, a)->actions[index].id,
                               .amount = decimal_from_int(b->released_after - 1),
                               .here = a->position});
    b->released_after = 0;
}

// A button that was let go and pressed again on one tick ends its old hold before the new press starts anything.
void bfi_take_earlier_releases(bf_fight *f, actor *a) {
    for (int32_t i = 0; i < def_of(f, a)->action_count; i++) {
        if (buttons_of(f, a)[i].held_since != LONG_AGO)
            report_release(f, a, i);
    }
}

void bfi_take_presses(bf_fight *f, actor *a) {
    const actor_def *def = def_of(f, a);
    bool busy = false;
    for (int32_t i = 0; i < def->action_count; i++) {
        button *b = &buttons_of(f, a)[i];
        bool repeating = def->actions[i].repeats && b->held_since != LONG_AGO;
        if (b->pressed_at != LONG_AGO || repeating)
            take_press(f, a, i);
        // A release waits with its press.
        if (b->pressed_at == LONG_AGO || !is_listened_for(f, WHEN_RELEASE))
            report_release(f, a, i);
        busy = busy || repeating || b->pressed_at != LONG_AGO;
    }
    set_flag(&a->flags, ACTOR_BUTTONS_BUSY, busy);
}
