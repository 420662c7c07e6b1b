// Staggers. Each is asked for at once, and takes over the main timeline when the fight settles.
#include "sim/timeline/timeline.h"

void bfi_request_stagger(bf_fight *f, actor *a, int32_t ticks) {
    intent *asked = intent_of(f, a);
    asked->stagger = max32(asked->stagger, ticks + 1);
    unsettle(f);
}

// Counted from the tick on which a new stagger would start.
static int32_t stagger_left(const bf_fight *f, const actor *a) {
    const task *main = task_at(f, a->main);
    if (!is_in_stagger(f, a))
        return 0;
    return main->pc == 0 ? a->stagger_length : fixed_to_int(main->time - a->clock - (f->late ? a->rate : 0));
}

void bfi_stagger(bf_fight *f, actor *a, int32_t ticks) {
    context ctx = bfi_actor_context(f, a, NULL);
    if (!is_alive(a) || !holds(&ctx, def_of(f, a)->staggerable) || stagger_left(f, a) > ticks)
        return;
    bool was_staggered = is_staggered(f, a);
    bfi_drop_grabs(f, a, BF_REASON_STAGGERED);
    task *tk = bfi_start_main(f, a, f->encounter->stagger, BF_REASON_STAGGERED);
    if (!tk)
        return;
    set_flag(&tk->flags, TASK_RESTARTED, was_staggered && f->late);
    a->stagger_length = ticks;
    bfi_run(f, a, tk);
    bfi_raise(f, (trigger){.when = WHEN_STAGGERED, .actor = a, .amount = decimal_from_int(ticks), .here = a->position});
}

void bfi_step_stagger(runner *r, const step *s) {
    intent *asked = intent_of(r->fight, r->subject);
    int32_t *kind = r->subject == r->actor ? &asked->flinch : &asked->stagger;
    *kind = max32(*kind, ticks_or(&r->ctx, s->length, 0) + 1);
    unsettle(r->fight);
}

void bfi_step_stay_staggered(runner *r, const step *s) {
    (void)s;
    bfi_wait(r, r->actor->stagger_length);
}
