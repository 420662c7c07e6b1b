// What it means to cut an actor's main timeline short, or to forbid it to act.
#include "sim/timeline/timeline.h"

// Whether the task, or one that it waits for, has yet to run a step of this kind. Harm is done once it has landed.
bool bfi_has_duty(const bf_fight *f, const task *tk, duty kind) {
    for (const task *part = tk; part; part = task_at(f, part->next)) {
        int32_t end = routine_of(f, part)->duty_ends[kind];
        bool is_landing =
            kind == DUTY_HARM && end > 0 && has_flag(part->flags, TASK_ATTACKING) && part->stage != BF_STAGE_RECOVERY;
        bool counts = part == tk || (is_under(f, part, tk) && !routine_of(f, part)->is_watcher);
        if (counts && (part->pc < end || is_landing))
            return true;
    }
    return false;
}

bool bfi_is_setting_up(const bf_fight *f, const actor *a) {
    const routine *due = has_flag(a->flags, ACTOR_ENTER_DUE) ? def_of(f, a)->phases[a->phase].enter : NULL;
    FOR_EACH_TASK (f, a, tk) {
        if (routine_of(f, tk)->duty == DUTY_ALL && bfi_has_duty(f, tk, DUTY_SET_UP))
            return true;
    }
    return due && due->duty_ends[DUTY_SET_UP] > 0;
}

// For `interrupted`.
void bfi_note_interruption(const bf_fight *f, actor *a) {
    const bf_encounter *e = f->encounter;
    for (int32_t i = 0; has_flag(e->reads, READS_INTERRUPTIONS) && i < e->ability_count; i++) {
        if (e->abilities[i].interrupted_slot == NO_SLOT)
            continue;
        bool running = false;
        FOR_EACH_TASK (f, a, tk)
            running |= ability_of(f, tk) == &e->abilities[i] && (has_flag(tk->flags, TASK_MAIN) || !is_alive(a));
        fields_of(a)[e->abilities[i].interrupted_slot] = running;
    }
}

// What a step has lifted comes down again, even with no gravity of its own.
void bfi_let_fall(const bf_fight *f, actor *a) {
    fixed height = (fixed)a->position.y - (a->lifted_from - 1);
    if (a->lifted_from != 0 && a->fall_speed == 0)
        a->fall_speed = to_coord(max64(bfi_mul_div(2 * height, ONE, f->encounter->tick_rate * FALL_TIME), 1));
}

// Even a grab that runs beside what was interrupted.
void bfi_drop_grabs(bf_fight *f, actor *a, bf_reason reason) {
    for (task *tk = f->encounter->grabs ? task_at(f, a->tasks) : NULL; tk; tk = task_at(f, tk->next)) {
        if (routine_of(f, tk)->grips && tk->parent != NONE)
            bfi_close_later(f, a, task_at(f, tk->parent), reason);
    }
}

static void set_main(const bf_fight *f, actor *a, task *root, bool is_main) {
    FOR_EACH_TASK (f, a, tk) {
        if (is_under(f, tk, root))
            set_flag(&tk->flags, is_main ? TASK_MAIN : TASK_MAIN | TASK_NAMES_STATE, is_main);
    }
    a->main = is_main ? task_slot(f, root) : NONE;
    a->flags |= ACTOR_STATE_STALE;
}

// The actor must have a main timeline. A set-up with more to do loses its attack, and goes on beside what comes next.
void bfi_interrupt(bf_fight *f, actor *a, bf_reason reason) {
    task *main = task_at(f, a->main);
    if (!routine_of(f, main)->is_idle) {
        bfi_let_fall(f, a);
        bfi_drop_grabs(f, a, reason);
    }
    if (a->action != NONE)
        buttons_of(f, a)[a->action].refused = true;
    if (!is_set_up(f, main) || !bfi_has_duty(f, main, routine_of(f, main)->duty)) {
        if (reason == BF_REASON_STUNNED)
            bfi_close_later(f, a, main, reason);
        else
            bfi_close_task(f, a, main, reason);
        return;
    }
    set_main(f, a, main, false);
    FOR_EACH_TASK (f, a, tk) {
        if (ability_of(f, tk) && ability_of(f, tk)->kind != ABILITY_MOVE && is_under(f, tk, main))
            bfi_close_later(f, a, tk, reason);
    }
}

// The actor is free. True if it has taken up a set-up again, or dropped one that has done all that it promised.
bool bfi_resume_set_up(bf_fight *f, actor *a) {
    FOR_EACH_TASK (f, a, tk) {
        if (!is_set_up(f, tk))
            continue;
        if (bfi_has_duty(f, tk, routine_of(f, tk)->duty))
            set_main(f, a, tk, true);
        else
            bfi_close_task(f, a, tk, BF_REASON_INTERRUPTED);
        return true;
    }
    return false;
}

// Whether the step would attack, or use what is forbidden by name, while its actor cannot.
bool bfi_is_barred(const bf_fight *f, const actor *a, const task *tk, const step *s) {
    if (!has_flag(a->flags, ACTOR_HAS_STATUS) && a->held_by == 0 &&
        (has_flag(tk->flags, TASK_MAIN) || !is_in_stagger(f, a)))
        return false;
    const task *root = root_of(f, tk);
    if (routine_of(f, root)->is_involuntary || (s->hitbox && s->hitbox->lasting))
        return false;
    if (s->op == STEP_CALL && s->ability->kind == ABILITY_MOVE)
        return bfi_is_forbidden(f, a, s->ability->id) && !bfi_is_forbidden(f, a, 0);
    return bfi_is_forbidden(f, a, s->op == STEP_CALL ? s->ability->id : 0) ||
           (is_set_up(f, root) && is_in_stagger(f, a));
}
