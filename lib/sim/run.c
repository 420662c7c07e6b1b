// Runs one frame until it waits or ends.
#include "sim/sim.h"

// Under haste several short waits can pass in one tick.
void bfi_wait(runner *r, int32_t ticks) {
    frame *fr = r->frame;
    fr->time = later_by(fr->time, ticks);
    if (fr->time > now_for(r->fight, r->actor, fr))
        fr->wait = WAIT_TIME;
}

// A step that lasts runs again on every tick. While it is armed, the frame's time is its deadline.
bool bfi_arm(runner *r, const expr *timeout) {
    frame *fr = r->frame;
    if (has_flag(fr->flags, FRAME_ARMED))
        return false;
    fr->flags |= FRAME_ARMED;
    fr->time = later_by(fr->time, ticks_or(&r->ctx, timeout, COORD_MAX));
    return true;
}

void bfi_poll(runner *r) {
    r->frame->pc--;
    r->frame->wait = WAIT_POLL;
}

void bfi_disarm(runner *r) {
    frame *fr = r->frame;
    set_flag(&fr->flags, FRAME_ARMED | FRAME_HEARD, false);
    fr->time = min64(fr->time, now_for(r->fight, r->actor, fr));
}

// What a timeline opened for a set time gets that time, even if no step follows.
static bool waits_for_what_it_opened(runner *r) {
    slot index = frame_slot(r->fight, r->frame);
    fixed last = now_for(r->fight, r->actor, r->frame), now = last;
    FOR_EACH_HITBOX (r->fight, r->actor, box)
        last = box->frame == index && box->until < NEVER ? max64(last, box->until) : last;
    FOR_EACH_SIGN (r->fight, r->actor, s)
        last = s->frame == index && s->kind != SIGN_STATUS && s->until < NEVER ? max64(last, s->until) : last;
    if (last > now) {
        r->frame->time = last;
        r->frame->wait = WAIT_TIME;
    }
    return last > now;
}

// Whatever waits for a runaway would only start it again.
static void cut_runaway(runner *r, const step *s) {
    bf_fight *f = r->fight;
    frame *fr = r->frame;
    while (has_flag(fr->flags, FRAME_JOINED))
        fr = frame_at(f, fr->parent);
    if (fr->doom == 0) {
        bfi_fault(f, r->actor, BF_REASON_RUNAWAY_LOOP, s->at, 0);
        f->runaways++;
    }
    bfi_doom(f, r->actor, fr, BF_REASON_RUNAWAY_LOOP);
    bfi_doom(f, r->actor, r->frame, BF_REASON_RUNAWAY_LOOP);
}

static void execute(runner *r, const step *s) {
    frame *fr = r->frame;
    if (r->fight->late && s->timed && !has_flag(fr->flags, FRAME_ARMED)) {
        fr->wait = WAIT_TICK;
        fr->flags |= FRAME_HELD_OVER;
        return;
    }
    if (--r->fight->fuel <= 0 || r->fight->depth > DEEPEST_RUN / 2) {
        cut_runaway(r, s);
        return;
    }
    fr->pc++;
    if (s->op < STEP_PREPARE)
        bfi_flow_step(r, s);
    else if (s->op < STEP_FACE)
        bfi_attack_step(r, s);
    else if (s->op < STEP_SET)
        bfi_motion_step(r, s);
    else
        bfi_effect_step(r, s);
}

bool bfi_run(bf_fight *f, actor *a, frame *fr) {
    runner r = {frame_context(f, a, fr), f, a, fr, 0};
    const routine *code = routine_of(f, fr);
    if (has_flag(fr->flags, FRAME_HELD_OVER))
        fr->time = now_for(f, a, fr);
    set_flag(&fr->flags, FRAME_HELD_OVER, false);
    fr->wait = WAIT_NONE;
    if (f->depth++ == 0)
        refuel(f);
    while (fr->wait == WAIT_NONE && fr->doom == 0 && fr->pc < code->step_count)
        execute(&r, &code->steps[fr->pc]);
    f->depth--;
    if (fr->wait == WAIT_NONE && fr->doom == 0 && !waits_for_what_it_opened(&r)) {
        bfi_close_frame(f, a, fr, BF_REASON_FINISHED);
        return true;
    }
    bfi_note_wait(a, fr);
    return false;
}
