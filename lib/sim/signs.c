// What a frame holds open besides hitboxes: telegraphs, lasting cues and children.
#include "sim/sim.h"

sign *bfi_add_sign(runner *r, sign_kind kind, bf_name name, origin at) {
    bf_fight *f = r->fight;
    slot index = take_sign_slot(f);
    sign *s = sign_at(f, index);
    if (!s) {
        bfi_fault(f, r->actor, BF_REASON_POOL_FULL, at, f->encounter->known.limit_shapes);
        return NULL;
    }

    *s = (sign){.id = next_id(f, r->actor),
                .name = name,
                .frame = frame_slot(f, r->frame),
                .next = NONE,
                .kind = (uint8_t)kind};
    slot *link = &r->actor->signs;
    while (*link != NONE)
        link = &sign_at(f, *link)->next;
    *link = index;
    return s;
}

// The world's tick on which a frame's clock will reach `time`, if no new hitstop or haste comes.
int32_t bfi_tick_of(bf_fight *f, actor *a, const frame *fr, fixed time) {
    fixed now = now_for(f, a, fr), rate = ONE, tick = f->world->tick;
    if (!has_flag(fr->flags, FRAME_WORLD_CLOCK)) {
        if (f->stepping && time <= now && a->rate > 0)
            return f->world->tick;
        now += f->stepping ? a->rate : 0;
        tick += f->stepping + a->hitstop;
        rate = bfi_haste(f, a);
    }
    rate = rate > 0 ? rate : ONE;
    return (int32_t)min64(tick + (max64(time - now, 0) + rate - 1) / rate, INT32_MAX);
}

bf_event *bfi_sign_event(bf_fight *f, bf_event_type type, const actor *a, const sign *s) {
    bf_event *e = bfi_event(f, type, a);
    e->name = s->name;
    e->id = s->id;
    if (s->kind == SIGN_WARNING)
        e->attack = routine_of(f, frame_at(f, s->frame))->ability->id;
    return e;
}

static void close_at(bf_fight *f, actor *a, slot *link, bf_reason reason) {
    slot index = *link;
    sign *s = sign_at(f, index);
    actor *child = s->kind == SIGN_CHILD ? find_actor(f, s->id) : NULL;
    if (child)
        bfi_request_removal(f, child, reason);
    else if (s->open && s->kind != SIGN_CHILD)
        bfi_sign_event(f, s->kind == SIGN_CUE ? BF_EVENT_CUE_END : BF_EVENT_TELEGRAPH_END, a, s)->reason = reason;
    *link = s->next;
    s->next = f->world->signs.free;
    f->world->signs.free = index;
    if (s->kind == SIGN_STATUS)
        bfi_let_go(f, a, s->id, reason);
}

void bfi_close_signs(bf_fight *f, actor *a, slot owner, bf_reason reason) {
    for (slot *link = &a->signs; *link != NONE;) {
        if (sign_at(f, *link)->frame == owner)
            close_at(f, a, link, reason);
        else
            link = &sign_at(f, *link)->next;
    }
}

static void announce(bf_fight *f, actor *a, sign *s, int32_t impact_tick) {
    bf_event *e = bfi_sign_event(f, s->open ? BF_EVENT_TELEGRAPH_UPDATE : BF_EVENT_TELEGRAPH_START, a, s);
    e->impact_tick = s->impact_tick = impact_tick;
    s->open = true;
    FOR_EACH_HITBOX (f, a, box) {
        if (box->frame != s->frame || f->encounter->hitboxes[box->def]->sensor)
            continue;
        vec3 travel;
        shape whole = bfi_whole_area(box, &travel);
        bfi_event_shape(f, e, &whole, travel);
    }
}

static void update_warning(bf_fight *f, actor *a, const frame *fr, sign *s, bool due) {
    int32_t impact_tick = bfi_tick_of(f, a, fr, s->until);
    bool carried_off = fr->stage != BF_STAGE_STARTUP && routine_of(f, fr)->ability->attack.dashes;
    if (s->open ? impact_tick != s->impact_tick || (has_flag(fr->flags, FRAME_MOVED) && !carried_off) : due)
        announce(f, a, s, impact_tick);
}

void bfi_update_signs(bf_fight *f, actor *a) {
    for (slot *link = &a->signs; *link != NONE;) {
        sign *s = sign_at(f, *link);
        const frame *fr = frame_at(f, s->frame);
        fixed now = rate_for(a, fr) > 0 ? now_for(f, a, fr) : -NEVER;
        if (s->kind == SIGN_WARNING && (s->open || now >= s->from))
            update_warning(f, a, fr, s, now >= s->from);
        if (now >= s->until || (s->kind == SIGN_CHILD && !find_actor(f, s->id)))
            close_at(f, a, link, BF_REASON_FINISHED);
        else
            link = &s->next;
    }
    FOR_EACH_FRAME (f, a, fr)
        set_flag(&fr->flags, FRAME_MOVED, false);
}
