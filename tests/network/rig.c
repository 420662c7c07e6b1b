#include "rig.h"

#include "base/random.h"

#include <stdlib.h>
#include <string.h>

// Check writes to a pipe for each assertion that passes, which is too slow for these loops.
#define REQUIRE(condition) ((condition) ? (void)0 : (void)ck_abort_msg("%s", #condition))

static void *with_room(void *items, int count, int *capacity, size_t size) {
    if (count < *capacity)
        return items;
    *capacity = 2 * *capacity + 16;
    items = realloc(items, (size_t)*capacity * size);
    if (!items)
        abort();
    return items;
}

rig *rig_create(bf_fight *fight, const bf_server_options *options) {
    rig *r = calloc(1, sizeof *r);
    r->fight = fight;
    r->server = bf_server_create(fight, options);
    ck_assert_ptr_nonnull(r->server);
    return r;
}

void rig_free(rig *r) {
    for (peer *p = r->peers; p < r->peers + r->peer_count; p++) {
        bf_bot_free(p->bot);
        bf_client_free(p->client);
        free(p->up.packets);
        free(p->down.packets);
        free(p->log.items);
    }
    for (int i = 0; i < KEPT_VIEWS; i++)
        bf_observer_free(r->observers[i]);
    bf_server_free(r->server);
    free(r->log.items);
    free(r);
}

peer *rig_connect(rig *r, weather w, const bf_client_options *options) {
    peer *p = &r->peers[r->peer_count++];
    *p = (peer){.client = bf_client_create(options), .weather = w};
    ck_assert_ptr_nonnull(p->client);
    ck_assert_int_eq(bf_server_admit(r->server, &p->seat), BF_OK);
    return p;
}

void rig_seat(rig *r, peer *p) {
    for (int i = 0; i < 600 && !seat_info(r, p).watching; i++)
        rig_tick(r);
    p->actor = bf_fight_actor(r->fight, "player");
    if (bf_server_assign(r->server, p->seat, p->actor) == BF_ERROR_OWNER) {
        ck_assert_int_eq(bf_fight_join(r->fight, &p->actor), BF_OK);
        ck_assert_int_eq(bf_server_assign(r->server, p->seat, p->actor), BF_OK);
    }
    for (int i = 0; i < 600 && client_info(p).player == 0; i++)
        rig_tick(r);
    ck_assert(p->actor != 0 && client_info(p).player == p->actor);
}

void give_bot(peer *p, uint64_t seed) {
    bf_bot_options options = bf_bot_defaults();
    options.seed = seed;
    p->bot = bf_bot_create(bf_client_encounter(p->client), &options);
}

uint32_t rig_random(rig *r, uint32_t below) {
    return (uint32_t)(scramble(++r->random) % below);
}

static void send_on(rig *r, const peer *from, wire *w, packet *p) {
    REQUIRE(p->size <= BF_MAX_PACKET_SIZE);
    if (r->spoil)
        r->spoil(r, from, p, w == &from->up);
    w->last = *p;
    int copies =
        (int)rig_random(r, 100) < from->weather.loss ? 0 : 1 + ((int)rig_random(r, 100) < from->weather.duplicates);
    for (int i = 0; i < copies; i++) {
        p->due = r->now + from->weather.delay + (int)rig_random(r, (uint32_t)from->weather.jitter + 1);
        w->packets = with_room(w->packets, w->count, &w->capacity, sizeof *p);
        w->packets[w->count++] = *p;
    }
}

static void deliver(rig *r, peer *p, wire *w) {
    int kept = 0;
    for (const packet *next = w->packets; w->count > 0 && next < w->packets + w->count; next++) {
        if (next->due > r->now) {
            w->packets[kept++] = *next;
            continue;
        }
        bf_error error = w == &p->up ? bf_server_receive(r->server, p->seat, next->bytes, (size_t)next->size)
                                     : bf_client_receive(p->client, next->bytes, (size_t)next->size);
        REQUIRE(error == BF_OK || r->forgives);
    }
    w->count = kept;
}

static void add_events(event_log *log, bf_events events) {
    for (int i = 0; i < events.count; i++) {
        bf_event e = events.items[i];
        // What hangs on an event does not last, so `line` keeps a summary of it.
        for (int part = e.first; part < e.first + e.count; part++)
            e.line += e.type == BF_EVENT_CUE || e.type == BF_EVENT_CUE_START ? (int32_t)events.values[part].value
                                                                             : 1 + (int32_t)events.shapes[part].kind;
        log->items = with_room(log->items, log->count, &log->capacity, sizeof e);
        log->items[log->count++] = e;
    }
}

static void run_server(rig *r) {
    REQUIRE(bf_server_deliver(r->server) == BF_OK);
    if (r->in_halves)
        REQUIRE(bf_fight_advance(r->fight) == BF_OK && bf_server_publish(r->server) == BF_OK);
    REQUIRE((r->in_halves ? bf_fight_resolve(r->fight) : bf_fight_step(r->fight)) == BF_OK);
    REQUIRE(bf_server_publish(r->server) == BF_OK || r->forgives);
    add_events(&r->log, bf_server_events(r->server));
    int at = bf_fight_tick(r->fight) % KEPT_VIEWS;
    r->observers[at] = r->observers[at] ? r->observers[at] : bf_observer_create(NULL);
    r->truths[at] = bf_observer_look(r->observers[at], r->fight);
}

static void run_client(rig *r, peer *p) {
    deliver(r, p, &p->down);
    if (p->frozen)
        return;
    p->moved = bf_client_step(p->client);
    REQUIRE(p->moved >= 0 || r->forgives);
    p->stalls += p->moved == 0 && bf_client_observation(p->client);
    add_events(&p->log, bf_client_events(p->client));
    bf_input input;
    if (p->bot && bf_bot_decide(p->bot, bf_client_observation(p->client), client_info(p).player, &input) == BF_OK)
        bf_client_input(p->client, input);
}

void rig_tick(rig *r) {
    packet out;
    for (peer *p = r->peers; p < r->peers + r->peer_count; p++) {
        while (!p->frozen && (out.size = bf_client_packet(p->client, out.bytes, BF_MAX_PACKET_SIZE)) > 0)
            send_on(r, p, &p->up, &out);
        deliver(r, p, &p->up);
    }
    run_server(r);
    for (peer *p = r->peers; p < r->peers + r->peer_count; p++) {
        while ((out.size = bf_server_packet(r->server, p->seat, out.bytes, BF_MAX_PACKET_SIZE)) > 0)
            send_on(r, p, &p->down, &out);
        run_client(r, p);
    }
    r->now++;
}

void rig_run(rig *r, int ticks) {
    for (int i = 0; i < ticks; i++)
        rig_tick(r);
}

bf_client_info client_info(const peer *p) {
    bf_client_info info;
    REQUIRE(bf_client_get(p->client, &info) == BF_OK);
    return info;
}

bf_seat_info seat_info(const rig *r, const peer *p) {
    bf_seat_info info;
    REQUIRE(bf_seat_get(r->server, p->seat, &info) == BF_OK);
    return info;
}

bf_name client_name(const peer *p, const char *word) {
    bf_name name = bf_encounter_name(bf_client_encounter(p->client), word);
    REQUIRE(name != 0);
    return name;
}

bf_actor_info own_actor(const peer *p) {
    const bf_actor_info *a = bf_observation_actor(bf_client_observation(p->client), p->actor);
    REQUIRE(a != NULL);
    return *a;
}

const bf_event *first_of(const event_log *log, bf_event_type type) {
    for (int i = 0; i < log->count; i++)
        if (log->items[i].type == type)
            return &log->items[i];
    ck_abort_msg("no %s event", bf_event_type_text(type));
}

int count_of(const event_log *log, bf_event_type type) {
    int count = 0;
    for (int i = 0; i < log->count; i++)
        count += log->items[i].type == type;
    return count;
}

void reseal(packet *p) {
    uint64_t check = p->size >= 4 ? hash_bytes(p->bytes, (size_t)p->size - 4) : 0;
    for (int i = 0; p->size >= 4 && i < 4; i++)
        p->bytes[p->size - 4 + i] = (uint8_t)(check >> 8 * i);
}
