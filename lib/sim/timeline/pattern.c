// What an actor does when it is free: its phase's `enter`, a queued reaction, or idle and the next entry of its loop.
#include "sim/timeline/timeline.h"

void bfi_run_as_main(bf_fight *f, actor *a, const routine *r, bool is_rest) {
    task *tk = bfi_start_main(f, a, r, BF_REASON_PHASE_CHANGE);
    set_flag(&a->flags, ACTOR_RESTED, is_rest);
    if (tk)
        bfi_run(f, a, tk);
}

static bool start_queued(bf_fight *f, actor *a) {
    FOR_EACH_TASK (f, a, tk) {
        if (tk->wait != WAIT_TURN)
            continue;
        bfi_start_main(f, a, NULL, BF_REASON_INTERRUPTED);
        a->main = task_slot(f, tk);
        tk->flags |= TASK_MAIN;
        tk->time = a->clock;
        bfi_run(f, a, tk);
        return true;
    }
    return false;
}

// False if there is nothing more to start on this tick.
static bool start_next(bf_fight *f, actor *a) {
    const phase_def *entered = phase_of(f, a, a->phase);
    if (bfi_resume_set_up(f, a))
        return true;
    if (has_flag(a->flags, ACTOR_ENTER_DUE) && (entered->switches != SWITCH_NEXT_LOOP || a->cursor == 0)) {
        bfi_switch_pattern(f, a);
        if (entered->enter)
            bfi_run_as_main(f, a, entered->enter, false);
        return true;
    }
    const phase_def *p = phase_of(f, a, a->pattern);
    if (bfi_is_forbidden(f, a, 0))
        return false;
    if (start_queued(f, a))
        return true;
    if (p->loop_count == 0)
        return false;
    if (p->idle && !has_flag(a->flags, ACTOR_RESTED)) {
        bfi_run_as_main(f, a, p->idle, true);
        return true;
    }
    // A pass in which nothing took time is tried again on the next tick.
    if (intent_of(f, a)->entries++ >= p->loop_count)
        return false;
    const routine *next = p->loop[a->cursor];
    a->cursor = (uint16_t)((a->cursor + 1) % p->loop_count);
    bfi_run_as_main(f, a, next, false);
    return true;
}

static bool is_interrupted(const intent *asked) {
    return asked->removal || asked->stagger || asked->flinch || asked->killed || asked->next_phase;
}

void bfi_start_next_move(bf_fight *f, actor *a) {
    if (has_flag(a->flags, ACTOR_NEW))
        return;
    while (a->main == NONE && is_alive(a) && a->rate > 0 && !is_interrupted(intent_of(f, a)) && start_next(f, a)) {
    }
}
