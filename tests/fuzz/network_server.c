// Whatever one client sends, the server stays sound, and another client is served as if nothing were wrong.
#include "net/server.h"
#include "network.h"

enum { MOST_TICKS = 100, SETTLING_TICKS = 3 };

typedef struct table {
    bf_fight *fight;
    bf_server *server;
    bf_client *honest;
    bf_seat honest_seat, forger;
    int ticks, taken;
} table;

// `losses` has a bit for each packet, and the lowest is for the client's own.
static void serve_the_honest(table *t, uint8_t losses) {
    uint8_t packet[BF_MAX_PACKET_SIZE];
    int32_t size = 0;
    for (int i = 1; (size = bf_server_packet(t->server, t->honest_seat, packet, sizeof packet)) > 0; i++)
        REQUIRE(losses >> i % 8 & 1 || bf_client_receive(t->honest, packet, (size_t)size) == BF_OK);
    REQUIRE(size == 0 && step_and_look(t->honest) >= 0);
    size = bf_client_packet(t->honest, packet, sizeof packet);
    REQUIRE(size == 0 || losses & 1 || bf_server_receive(t->server, t->honest_seat, packet, (size_t)size) == BF_OK);
}

static void tick(table *t, uint8_t controls, uint8_t losses) {
    uint8_t packet[BF_MAX_PACKET_SIZE];
    use_controls(t->honest, controls);
    REQUIRE(bf_server_deliver(t->server) == BF_OK && bf_fight_step(t->fight) == BF_OK);
    REQUIRE(bf_server_publish(t->server) == BF_OK);
    bf_events events = bf_server_events(t->server);
    for (int32_t i = 0; i < events.count; i++)
        REQUIRE(events.items[i].type != BF_EVENT_REJECTED || events.items[i].reason != BF_REASON_POOL_FULL);
    serve_the_honest(t, losses);
    for (int32_t size = 1; size != 0;) {
        size = bf_server_packet(t->server, t->forger, packet, sizeof packet);
        REQUIRE(size >= 0 && size <= BF_MAX_PACKET_SIZE);
    }
    t->ticks++;
}

static void forge(table *t, byte_reader bytes) {
    bf_seat_info before, after;
    uint64_t hash = bf_fight_hash(t->fight);
    byte_reader packet = sealed_packet(bytes);
    bf_seat_get(t->server, t->forger, &before);
    bf_error error = bf_server_receive(t->server, t->forger, packet.next, bytes_left(packet));
    bf_seat_get(t->server, t->forger, &after);
    REQUIRE(after.refused == before.refused + (error != BF_OK) && bf_fight_hash(t->fight) == hash);
    t->taken += error == BF_OK;
    free_copy(packet);
}

// Requests after a head that the server will believe, which chance would seldom keep right.
static void forge_requests(table *t, byte_reader requests) {
    const seat *s = &t->server->seats[t->server->seat_count - 1];
    uint8_t head[BF_MAX_PACKET_SIZE], lag = take_byte(&requests), standing = take_byte(&requests);
    report r = {s->id, s->serial + 1, .frame = max64(t->server->mirror.frame - lag, 0)};
    r.receipt = (receipt){s->outbox.epoch, s->outbox.acknowledged + s->outbox.bytes.size / (1U + standing % 4U),
                          standing / 8U, standing & 4};
    byte_buffer packet = new_buffer();
    bfi_buffer_add(&packet, head, (size_t)bfi_write_report(&r, head) - sizeof(uint32_t));
    bfi_buffer_number(&packet, (uint64_t)s->taken + 1);
    add_bytes(&packet, requests);
    forge(t, contents(packet));
    bfi_buffer_free(&packet);
}

static void seat_the_forger(table *t) {
    bf_actor joined = 0;
    REQUIRE(bf_server_admit(t->server, &t->forger) == BF_OK);
    bf_fight_join(t->fight, &joined);
    REQUIRE(bf_server_assign(t->server, t->forger, joined) == BF_OK);
}

static void follow(table *t, byte_reader part) {
    bf_actor_info actors[8] = {0};
    switch (take_byte(&part)) {
    case 'p': forge(t, part); break;
    case 'r': forge_requests(t, part); break;
    case 'a':
        bf_fight_actors(t->fight, actors, COUNT_OF(actors));
        bf_server_assign(t->server, t->forger, actors[take_byte(&part) % COUNT_OF(actors)].id);
        break;
    case 'd':
        REQUIRE(bf_server_dismiss(t->server, t->forger) == BF_OK);
        seat_the_forger(t);
        break;
    case 'n': REQUIRE(bf_fight_reset(t->fight, NULL) == BF_OK); break;
    default:
        while (bytes_left(part) > 0 && t->ticks < MOST_TICKS) {
            uint8_t controls = take_byte(&part);
            tick(t, controls, take_byte(&part));
        }
    }
}

bool run_server(const arena *a, byte_reader settings, byte_reader script) {
    bf_server_options serving = bf_server_defaults();
    serving.verdict_delay = take_byte(&settings) % (BF_MAX_VERDICT_DELAY + 2) - 1;
    serving.interval = take_byte(&settings) % 8;
    serving.backlog = take_byte(&settings);
    bf_client_options playing = bf_client_defaults();
    playing.encounter = a->encounter;
    table t = {new_fight(a->encounter), .honest = bf_client_create(&playing)};
    t.server = bf_server_create(t.fight, &serving);
    REQUIRE(t.server && t.honest && bf_server_admit(t.server, &t.honest_seat) == BF_OK);
    REQUIRE(bf_server_assign(t.server, t.honest_seat, bf_fight_actor(t.fight, "player")) == BF_OK);
    seat_the_forger(&t);
    while (bytes_left(script) > 0)
        follow(&t, take_part(&script));
    for (int i = 0; i < SETTLING_TICKS; i++)
        tick(&t, 0, 0);
    check_queries(t.fight);
    bf_client_free(t.honest);
    bf_server_free(t.server);
    bf_fight_free(t.fight);
    return t.taken > 0;
}

// An honest report of each kind of request, whole or without its head.
static void add_report(byte_buffer *seed, request_kind kind, bool whole) {
    uint8_t packet[BF_MAX_PACKET_SIZE];
    report r = {.seat = 2, .serial = 1 + kind};
    size_t head = (size_t)bfi_write_report(&r, packet) - sizeof(uint32_t) + 1;
    r.requests[r.count++] = (request){kind, .number = 1 + (int32_t)kind, .point = {100, 0, 100}, .whom = 1};
    size_t size = (size_t)bfi_write_report(&r, packet) - sizeof(uint32_t);
    add_text(seed, whole ? SEAM "p" : SEAM "r\1\1");
    add_bytes(seed, (byte_reader){packet + (whole ? 0 : head), packet + size, false});
}

void write_server_script(byte_buffer *seed, int variant) {
    for (request_kind kind = REQUEST_PRESS; kind <= REQUEST_POSE; kind++) {
        add_report(seed, kind, variant == 0);
        add_text(seed, SEAM "t");
        for (int i = 0; i < 3; i++) {
            add_byte(seed, 37 * ((int)kind * 3 + i));
            add_byte(seed, variant && i == 2 ? 3 : 0);
        }
    }
    add_text(seed, variant ? SEAM "a\1" SEAM "t\1\1" SEAM "d" SEAM "n" : "");
}
