// The events of one tick.
#include "sim/state/state.h"

#include "base/convert.h"
#include "base/event_facts.h"

// How much of the buffer an event must leave free. A flood is of those that need no partner, so they give way first;
// faults and the fight's end come last, so that a flood cannot hide its own cause.
static int32_t room_to_leave(const bf_fight *f, bf_event_type type) {
    switch (type) {
    case BF_EVENT_FIGHT_END: return 0;
    case BF_EVENT_FAULT: return f->reporting_loss ? 1 : 2;
    default: return event_is_droppable(type) ? 8 + f->room.paired_events : 8;
    }
}

bf_event *bfi_event(bf_fight *f, bf_event_type type, const actor *a) {
    if (f->event_count >= f->room.events - room_to_leave(f, type)) {
        f->events_lost = true;
        f->events[f->room.events] = (bf_event){0};
        return &f->events[f->room.events];
    }
    bf_event *e = &f->events[f->event_count++];
    *e = (bf_event){.seq = f->world->seq++, .tick = f->world->tick, .type = type};
    if (a) {
        e->actor = a->id;
        e->position = public_point(a->position);
        e->facing = public_coord(a->facing);
    }
    return e;
}

void bfi_event_at(bf_event *e, vec3 position) {
    e->position = public_point(position);
}

void bfi_event_amounts(bf_event *e, decimal amount, decimal hp) {
    e->amount = public_decimal(amount);
    e->hp = public_decimal(hp);
}

static bool claim(bf_fight *f, bf_event *e, int32_t *used, int32_t room) {
    if (e == &f->events[f->room.events] || *used == room) {
        f->events_lost = true;
        return false;
    }
    e->first = e->count == 0 ? *used : e->first;
    e->count++;
    (*used)++;
    return true;
}

void bfi_event_shape(bf_fight *f, bf_event *e, const shape *s, vec3 travel) {
    if (claim(f, e, &f->shape_count, f->room.event_shapes))
        f->event_shapes[f->shape_count - 1] = public_shape(s, travel);
}

void bfi_event_value(bf_fight *f, bf_event *e, bf_name name, decimal number) {
    if (claim(f, e, &f->value_count, f->room.event_values))
        f->event_values[f->value_count - 1] = (bf_value){name, public_decimal(number)};
}

// One line of a file reports one kind of fault once in a tick.
void bfi_fault(bf_fight *f, const actor *a, bf_reason reason, origin at, bf_name limit) {
    if (!f->stepping) {
        f->world->early_fault = reason == BF_REASON_DIVISION_BY_ZERO ? at : f->world->early_fault;
        return;
    }
    for (const bf_event *e = f->events; e < f->events + f->event_count; e++) {
        if (e->type == BF_EVENT_FAULT && e->reason == reason && e->detail == at.file && e->line == at.line &&
            e->name == limit)
            return;
    }
    bf_event *e = bfi_event(f, BF_EVENT_FAULT, a);
    e->reason = reason;
    e->detail = at.file;
    e->line = at.line;
    e->name = limit;
}

void bfi_report_lost_events(bf_fight *f) {
    f->reporting_loss = true;
    if (f->events_lost)
        bfi_fault(f, NULL, BF_REASON_POOL_FULL, f->encounter->at, f->encounter->known.limit_events);
    f->reporting_loss = f->events_lost = false;
}

static uint64_t host_id_of(const bf_fight *f, bf_actor id) {
    const actor *a = actor_with_slot_of(f, id);
    return a && a->id == id ? a->host_id : 0;
}

// Before the tick frees the slots of those that have gone.
void bfi_add_host_ids(bf_fight *f) {
    for (bf_event *e = f->events + f->first_event; e < f->events + f->event_count; e++) {
        e->host_actor |= host_id_of(f, e->actor);
        e->host_target |= host_id_of(f, e->target);
    }
}

bf_events bf_fight_events(const bf_fight *fight) {
    // Callers form `items + count`, which C forbids for NULL.
    static const bf_event none[1];
    if (!fight || fight->event_count == 0 || !has_its_events(fight))
        return (bf_events){.items = none};
    return (bf_events){fight->event_count - fight->first_event, fight->events + fight->first_event, fight->event_shapes,
                       fight->event_values};
}
