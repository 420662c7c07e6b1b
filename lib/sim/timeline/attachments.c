// What a task holds open besides hitboxes: telegraphs, lasting cues and children.
#include "sim/timeline/timeline.h"

attachment *bfi_add_attachment(runner *r, attachment_kind kind, bf_name name, origin at) {
    bf_fight *f = r->fight;
    slot index = take_attachment_slot(f);
    attachment *s = attachment_at(f, index);
    if (!s) {
        bfi_fault(f, r->actor, BF_REASON_POOL_FULL, at, f->encounter->known.limit_shapes);
        return NULL;
    }

    *s = (attachment){
        .id = next_id(f, r->actor), .name = name, .task = task_slot(f, r->task), .next = NONE, .kind = (uint8_t)kind};
    slot *link = &r->actor->attachments;
    while (*link != NONE)
        link = &attachment_at(f, *link)->next;
    *link = index;
    return s;
}

// The world's tick on which a task's clock will reach `time`, if no new hitstop or haste comes.
int32_t bfi_tick_of(bf_fight *f, actor *a, const task *tk, fixed time) {
    fixed now = now_for(f, a, tk), rate = ONE, tick = f->world->tick;
    if (!has_flag(tk->flags, TASK_WORLD_CLOCK)) {
        if (f->stepping && time <= now && a->rate > 0)
            return f->world->tick;
        now += f->stepping ? a->rate : 0;
        tick += f->stepping + a->hitstop;
        rate = bfi_haste(f, a);
    }
    rate = rate > 0 ? rate : ONE;
    return (int32_t)min64(tick + (max64(time - now, 0) + rate - 1) / rate, INT32_MAX);
}

bf_event *bfi_attachment_event(bf_fight *f, bf_event_type type, const actor *a, const attachment *s) {
    bf_event *e = bfi_event(f, type, a);
    e->name = s->name;
    e->id = s->id;
    if (s->kind == ATTACHMENT_WARNING)
        e->attack = routine_of(f, task_at(f, s->task))->ability->id;
    return e;
}

static void close_at(bf_fight *f, actor *a, slot *link, bf_reason reason) {
    slot index = *link;
    attachment *s = attachment_at(f, index);
    actor *child = s->kind == ATTACHMENT_CHILD ? find_actor(f, s->id) : NULL;
    if (child)
        bfi_request_removal(f, child, reason);
    else if (s->open && s->kind != ATTACHMENT_CHILD)
        bfi_attachment_event(f, s->kind == ATTACHMENT_CUE ? BF_EVENT_CUE_END : BF_EVENT_TELEGRAPH_END, a, s)->reason =
            reason;
    *link = s->next;
    s->next = f->world->attachments.free;
    f->world->attachments.free = index;
    if (s->kind == ATTACHMENT_STATUS)
        bfi_release_status(f, a, s->id, reason);
}

void bfi_close_attachments(bf_fight *f, actor *a, slot owner, bf_reason reason) {
    for (slot *link = &a->attachments; *link != NONE;) {
        if (attachment_at(f, *link)->task == owner)
            close_at(f, a, link, reason);
        else
            link = &attachment_at(f, *link)->next;
    }
}

static void announce(bf_fight *f, actor *a, attachment *s, int32_t impact_tick) {
    bf_event *e = bfi_attachment_event(f, s->open ? BF_EVENT_TELEGRAPH_UPDATE : BF_EVENT_TELEGRAPH_START, a, s);
    e->impact_tick = s->impact_tick = impact_tick;
    s->open = true;
    FOR_EACH_HITBOX (f, a, box) {
        if (box->task != s->task || f->encounter->hitboxes[box->def]->sensor)
            continue;
        vec3 travel;
        shape whole = bfi_whole_area(box, &travel);
        bfi_event_shape(f, e, &whole, travel);
    }
}

static void update_warning(bf_fight *f, actor *a, const task *tk, attachment *s, bool due) {
    int32_t impact_tick = bfi_tick_of(f, a, tk, s->until);
    bool carried_off = tk->stage != BF_STAGE_STARTUP && routine_of(f, tk)->ability->attack.dashes;
    if (s->open ? impact_tick != s->impact_tick || (has_flag(tk->flags, TASK_MOVED) && !carried_off) : due)
        announce(f, a, s, impact_tick);
}

void bfi_update_attachments(bf_fight *f, actor *a) {
    for (slot *link = &a->attachments; *link != NONE;) {
        attachment *s = attachment_at(f, *link);
        const task *tk = task_at(f, s->task);
        fixed now = rate_for(a, tk) > 0 ? now_for(f, a, tk) : -NEVER;
        if (s->kind == ATTACHMENT_WARNING && (s->open || now >= s->from))
            update_warning(f, a, tk, s, now >= s->from);
        if (now >= s->until || (s->kind == ATTACHMENT_CHILD && !find_actor(f, s->id)))
            close_at(f, a, link, BF_REASON_FINISHED);
        else
            link = &s->next;
    }
    FOR_EACH_TASK (f, a, tk)
        set_flag(&tk->flags, TASK_MOVED, false);
}
