// Builds the outgoing events: the fight's, with each answer linked to its press, and the server's own rejections. Every
// press of a seat's actor gets exactly one answer.
#include "net/server.h"

static void forget(seat *s, int32_t index) {
    s->asked_count--;
    memmove(s->asked + index, s->asked + index + 1, (size_t)(s->asked_count - index) * sizeof *s->asked);
}

static bool is_with_fight(const asked *a, bf_name action, int32_t tick) {
    return a->refusal == BF_REASON_NONE && a->action == action && a->due <= tick;
}

// A button remembers only its last press.
static void mark_the_replaced(seat *s, int32_t tick) {
    for (int32_t later = 1; later < s->asked_count; later++) {
        bf_name action = s->asked[later].action;
        for (int32_t i = 0; i < later && is_with_fight(&s->asked[later], action, tick); i++) {
            if (is_with_fight(&s->asked[i], action, tick))
                s->asked[i].refusal = BF_REASON_REPEATED;
        }
    }
}

static void tie_to_seat(seat *s, const bf_fight *f, bf_event *e) {
    const actor *a = find_actor(f, e->actor);
    vec3 wanted;
    if (e->type == BF_EVENT_MOVE && a && quantise_point(e->position, &wanted))
        s->wanted_distance = vec_length(vec_sub(wanted, a->position));
    if (e->type != BF_EVENT_ACTION && e->type != BF_EVENT_REJECTED)
        return;
    mark_the_replaced(s, e->tick);
    for (int32_t i = 0; i < s->asked_count; i++) {
        if (is_with_fight(&s->asked[i], e->name, e->tick)) {
            e->id = (uint32_t)s->asked[i].number;
            forget(s, i);
            return;
        }
    }
}

void bfi_gather_events(bf_server *server) {
    event_lists *out = &server->events;
    int64_t half = 2 * (int64_t)server->fight->world->tick + server->fight->mid_tick;
    bf_events fresh = half != server->last_half ? bf_fight_events(server->fight) : (bf_events){0};
    server->last_half = half;
    if (server->events_are_out)
        bfi_event_lists_clear(out);
    server->events_are_out = false;
    for (int32_t i = 0; i < fresh.count; i++) {
        bf_event e = fresh.items[i];
        size_t count = (size_t)e.count;
        if (count > 0 && event_has_values(e.type)) {
            e.first = BUFFER_COUNT(out->values, bf_value);
            bfi_buffer_add(&out->values, fresh.values + fresh.items[i].first, count * sizeof(bf_value));
        } else if (count > 0) {
            e.first = BUFFER_COUNT(out->shapes, bf_shape);
            bfi_buffer_add(&out->shapes, fresh.shapes + fresh.items[i].first, count * sizeof(bf_shape));
        }
        FOR_EACH_SEAT (server, s) {
            if (e.actor != 0 && s->info.actor == e.actor)
                tie_to_seat(s, server->fight, &e);
        }
        bfi_buffer_add(&out->items, &e, sizeof e);
    }
}

static bf_event rejection(const bf_fight *f, const asked *press, bf_reason reason) {
    bf_event e = {.tick = max32(f->world->tick - 1, 0), .type = BF_EVENT_REJECTED, .actor = press->who};
    const actor *a = find_actor(f, press->who);
    e.name = press->action;
    e.id = (uint32_t)press->number;
    e.reason = reason;
    if (a) {
        e.host_actor = a->host_id;
        e.position = public_point(a->position);
        e.facing = public_coord(a->facing);
    }
    return e;
}

// The end of a fight drops the presses that were waiting for their tick.
void bfi_reject_the_unanswered(bf_server *server, seat *s) {
    const bf_fight *f = server->fight;
    mark_the_replaced(s, f->world->tick - 1);
    for (int32_t i = 0; i < s->asked_count;) {
        bf_reason reason = s->asked[i].refusal != BF_REASON_NONE ? s->asked[i].refusal
                           : !find_actor(f, s->asked[i].who)     ? BF_REASON_LEFT
                           : f->world->result != BF_RUNNING      ? BF_REASON_FIGHT_OVER
                                                                 : BF_REASON_NONE;
        if (reason == BF_REASON_NONE) {
            i++;
            continue;
        }
        bf_event e = rejection(f, &s->asked[i], reason);
        bfi_buffer_add(&server->events.items, &e, sizeof e);
        forget(s, i);
    }
}
