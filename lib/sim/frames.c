// The tree of frames: opening, closing and waking them.
#include "sim/sim.h"

static void inherit(const bf_fight *f, frame *fr, const routine *r, const frame *parent) {
    fr->focus = parent->focus;
    fr->flags = parent->flags & (FRAME_MAIN | FRAME_WORLD_CLOCK);
    if (!r->ability)
        memcpy(locals_of(fr), locals_of(parent), f->frame_stride - sizeof(frame));
}

// However many reactions pile up, every actor can still act.
static bool has_room_beside(const bf_fight *f) {
    int32_t spare = f->room.frames - f->world->frame_count;
    if (spare > f->world->main_frames)
        return true;
    FOR_EACH_ACTOR (f, a) {
        int32_t kept = is_alive(a) ? def_of(f, a)->main_frames : 0;
        FOR_EACH_FRAME (f, a, fr)
            kept -= has_flag(fr->flags, FRAME_MAIN);
        spare -= max32(kept, 0);
    }
    return spare > 0;
}

static frame *open_frame(bf_fight *f, actor *a, const routine *r, frame *parent, bool main) {
    slot index = main || has_room_beside(f) ? take_frame_slot(f) : NONE;
    frame *fr = frame_at(f, index);
    if (!fr) {
        bfi_fault(f, a, BF_REASON_POOL_FULL, r->at, f->encounter->known.limit_timelines);
        return NULL;
    }
    f->world->frame_count++;

    memset(fr, 0, f->frame_stride);
    fr->id = next_id(f, a);
    fr->routine = (uint16_t)r->index;
    fr->parent = frame_slot(f, parent);
    fr->next = NONE;
    if (parent)
        inherit(f, fr, r, parent);
    if (r->clock != CLOCK_INHERITED)
        set_flag(&fr->flags, FRAME_WORLD_CLOCK, r->clock == CLOCK_WORLD);
    // Under haste a parent is a fraction of a tick behind its clock, and its children must not lose that.
    bool same_clock = parent && !has_flag(parent->flags ^ fr->flags, FRAME_WORLD_CLOCK);
    fr->time = same_clock ? min64(parent->time, now_for(f, a, fr)) : now_for(f, a, fr);
    slot *link = &a->frames;
    while (*link != NONE)
        link = &frame_at(f, *link)->next;
    *link = index;
    return fr;
}

frame *bfi_open_frame(bf_fight *f, actor *a, const routine *r, frame *parent) {
    return open_frame(f, a, r, parent, parent && has_flag(parent->flags, FRAME_MAIN));
}

static frame *first_child(const bf_fight *f, const frame *parent, uint32_t flags) {
    slot index = frame_slot(f, parent);
    for (frame *fr = frame_at(f, parent->next); fr; fr = frame_at(f, fr->next)) {
        if (fr->parent == index && (fr->flags & flags) == flags)
            return fr;
    }
    return NULL;
}

frame *bfi_joined_child(const bf_fight *f, const frame *parent) {
    return first_child(f, parent, FRAME_JOINED);
}

// Closes all that the frame has called or opened, and then the attack that it is.
void bfi_close_held(bf_fight *f, actor *a, frame *fr, bf_reason reason) {
    for (frame *child = first_child(f, fr, 0); child; child = first_child(f, fr, 0))
        bfi_close_frame(f, a, child, reason);
    bfi_close_signs(f, a, frame_slot(f, fr), reason);
    bfi_close_hitboxes(f, a, frame_slot(f, fr), reason);
    if (has_flag(fr->flags, FRAME_ATTACKING)) {
        bf_event *e = bfi_event(f, BF_EVENT_ATTACK_END, a);
        e->attack = routine_of(f, fr)->ability->id;
        e->id = fr->id;
        e->reason = reason;
    }
    if (has_flag(fr->flags, FRAME_NAMES_STATE))
        a->flags |= ACTOR_STATE_STALE;
    if (intent_of(f, a)->steerer == fr->id && reason != BF_REASON_FINISHED) {
        intent_of(f, a)->steer = (vec3){0};
        intent_of(f, a)->scripted = false;
    }
    set_flag(&fr->flags, FRAME_ATTACKING | FRAME_NAMES_STATE, false);
}

void bfi_close_frame(bf_fight *f, actor *a, frame *fr, bf_reason reason) {
    bfi_close_held(f, a, fr, reason);
    const ability *was = routine_of(f, fr)->ability;
    if (was && was->kind == ABILITY_STATUS)
        bfi_status_event(f, BF_EVENT_STATUS_END, a, fr)->reason = reason;
    if (was && was->status.team)
        bfi_update_team(f, a, fr, true);
    slot index = frame_slot(f, fr), *link = &a->frames;
    while (*link != index)
        link = &frame_at(f, *link)->next;
    *link = fr->next;
    fr->next = f->world->frames.free;
    f->world->frames.free = index;
    f->world->frame_count--;
    a->during = a->during == index ? NONE : a->during;
    if (a->main == index) {
        a->main = NONE;
        a->action = NONE;
    }
    if (has_flag(fr->flags, FRAME_JOINED))
        frame_at(f, fr->parent)->flags |= FRAME_CHILD_DONE;
}

void bfi_close_all(bf_fight *f, actor *a, bf_reason reason) {
    while (a->frames != NONE)
        bfi_close_frame(f, a, frame_at(f, a->frames), reason);
}

void bfi_doom(bf_fight *f, actor *a, frame *fr, bf_reason reason) {
    if (fr->doom == 0)
        fr->doom = (uint8_t)reason;
    intent_of(f, a)->has_doomed = f->unsettled = true;
}

// True if the parent's wait is over, now that one of the children that it joined has gone.
static bool ends_wait(bf_fight *f, actor *a, frame *parent) {
    if (parent->doom != 0 || (parent->wait != WAIT_FIRST && (parent->wait != WAIT_ALL || bfi_joined_child(f, parent))))
        return false;
    bfi_end_race(f, a, parent);
    return true;
}

void bfi_end_race(bf_fight *f, actor *a, frame *parent) {
    for (frame *loser = bfi_joined_child(f, parent); loser; loser = bfi_joined_child(f, parent))
        bfi_close_frame(f, a, loser, BF_REASON_INTERRUPTED);
    set_flag(&parent->flags, FRAME_CHILD_DONE, false);
}

static frame *waiting_parent(const bf_fight *f, const frame *fr) {
    return has_flag(fr->flags, FRAME_JOINED) ? frame_at(f, fr->parent) : NULL;
}

// Runs the frame and, if it ends, whatever was waiting for it.
void bfi_resume(bf_fight *f, actor *a, frame *fr) {
    while (fr) {
        frame *parent = waiting_parent(f, fr);
        if (!bfi_run(f, a, fr) || !parent || !ends_wait(f, a, parent))
            return;
        // A closed frame keeps its bytes until the next is opened.
        parent->time = has_flag(parent->flags ^ fr->flags, FRAME_WORLD_CLOCK) ? now_for(f, a, parent) : fr->time;
        fr = parent;
    }
}

void bfi_close_doomed(bf_fight *f, actor *a) {
    for (frame *fr = frame_at(f, a->frames); fr;) {
        if (fr->doom == 0) {
            fr = frame_at(f, fr->next);
            continue;
        }
        frame *parent = waiting_parent(f, fr);
        bfi_close_frame(f, a, fr, (bf_reason)fr->doom);
        if (parent && ends_wait(f, a, parent)) {
            parent->time = now_for(f, a, parent);
            bfi_resume(f, a, parent);
        }
        fr = frame_at(f, a->frames);
    }
}

// An actor remembers its earliest wake, so that frames that wait cost nothing.
void bfi_note_wait(actor *a, const frame *fr) {
    if (fr->wait == WAIT_TICK || fr->wait == WAIT_POLL)
        a->wake_tick = 0;
    else if (fr->wait == WAIT_TIME && has_flag(fr->flags, FRAME_WORLD_CLOCK))
        a->wake_tick = (int32_t)min64(a->wake_tick, fr->time / ONE);
    else if (fr->wait == WAIT_TIME)
        a->wake_clock = min64(a->wake_clock, fr->time);
}

// Marking all before running any keeps a frame that starts on this tick from also being woken on it.
void bfi_mark_ready(bf_fight *f, actor *a) {
    if (a->wake_tick > f->world->tick && a->wake_clock > a->clock)
        return;
    a->wake_tick = INT32_MAX;
    a->wake_clock = NEVER;
    FOR_EACH_FRAME (f, a, fr) {
        bool due = fr->wait == WAIT_POLL || (fr->wait == WAIT_TIME && fr->time <= now_for(f, a, fr));
        if (fr->wait == WAIT_TICK || (due && rate_for(a, fr) > 0)) {
            fr->wait = WAIT_READY;
            intent_of(f, a)->ready = true;
        }
        bfi_note_wait(a, fr);
    }
}

void bfi_run_ready(bf_fight *f, actor *a) {
    for (frame *fr = frame_at(f, a->frames); fr;) {
        if (fr->wait != WAIT_READY) {
            fr = frame_at(f, fr->next);
            continue;
        }
        bfi_resume(f, a, fr);
        fr = frame_at(f, a->frames);
    }
}

// Makes a frame that takes the place of whatever the actor was doing. The caller runs it.
frame *bfi_start_main(bf_fight *f, actor *a, const routine *r, bf_reason for_the_old) {
    if (a->main != NONE)
        bfi_close_frame(f, a, frame_at(f, a->main), for_the_old);
    set_flag(&a->flags, ACTOR_RESTED, false);
    frame *fr = r ? open_frame(f, a, r, NULL, true) : NULL;
    if (fr)
        fr->flags |= FRAME_MAIN;
    a->main = frame_slot(f, fr);
    return fr;
}
