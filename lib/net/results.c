// Routes events to the players that they concern, and keeps each player's latest results.
#include "net/client.h"

#include "base/text.h"

static bool concerns(const bf_event *e, bf_actor who) {
    return who != 0 && (e->actor == who || e->target == who);
}

static bool is_result(bf_event_type type) {
    return type == BF_EVENT_HIT || type == BF_EVENT_DAMAGE || type == BF_EVENT_HEAL || type == BF_EVENT_DEATH ||
           type == BF_EVENT_REJECTED;
}

static recent_results *results_of(const bf_client *c, bf_actor who) {
    for (int32_t i = 0; i < BUFFER_COUNT(c->results, recent_results); i++) {
        if (BUFFER_ITEMS(c->results, recent_results)[i].who == who)
            return &BUFFER_ITEMS(c->results, recent_results)[i];
    }
    return NULL;
}

static void note(bf_client *c, const bf_event *e, bf_actor who) {
    const bf_actor_info *a = bf_observation_actor(c->view, who);
    if (!a || (a->role != BF_ROLE_PLAYER && who != c->own.actor))
        return;
    if (!results_of(c, who))
        bfi_buffer_add(&c->results, &(recent_results){.who = who}, sizeof(recent_results));
    recent_results *r = results_of(c, who);
    if (!r)
        return;
    r->count = min32(r->count + 1, BF_MAX_RESULTS);
    memmove(r->items + 1, r->items, (size_t)(r->count - 1) * sizeof *e);
    r->items[0] = *e;
}

// Drops the results of players that have left, and of an earlier attempt.
static void drop_the_outdated(bf_client *c) {
    recent_results *all = BUFFER_ITEMS(c->results, recent_results);
    for (int32_t i = BUFFER_COUNT(c->results, recent_results) - 1; i >= 0; i--) {
        if (bf_observation_actor(c->view, all[i].who) && all[i].items[0].tick <= c->view->tick)
            continue;
        c->results.size -= sizeof *all;
        memmove(&all[i], c->results.bytes + c->results.size, sizeof *all);
    }
}

bool bfi_note_results(bf_client *c) {
    bf_events events = events_in(&c->events);
    c->results.failed = false;
    drop_the_outdated(c);
    for (int32_t i = 0; i < events.count; i++) {
        const bf_event *e = &events.items[i];
        if (is_result(e->type))
            note(c, e, e->target);
        if (is_result(e->type) && e->actor != e->target)
            note(c, e, e->actor);
    }
    return !c->results.failed;
}

int32_t bf_client_events_for(const bf_client *c, bf_actor who, bf_event *items, int32_t capacity) {
    if (!c || !buffer_is_valid(items, capacity))
        return BF_ERROR_NULL;
    bf_events events = events_in(&c->events);
    int32_t count = 0;
    for (int32_t i = 0; i < events.count; i++) {
        if (concerns(&events.items[i], who) && count++ < capacity)
            items[count - 1] = events.items[i];
    }
    return count;
}

int32_t bf_client_results(const bf_client *c, bf_actor who, bf_event *items, int32_t capacity) {
    if (!c || !buffer_is_valid(items, capacity))
        return BF_ERROR_NULL;
    const recent_results *r = results_of(c, who);
    for (int32_t i = 0; r && i < min32(r->count, capacity); i++)
        items[i] = r->items[i];
    return r ? r->count : 0;
}
