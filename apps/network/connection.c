#include "connection.h"

static const double JOIN_TIME = 10; // in seconds
enum { JOIN_STEP = 15 };

void connection_receive(struct connection *c, enet_uint32 wait) {
    ENetEvent event;
    for (; enet_host_service(c->host, &event, wait) > 0; wait = 0) {
        if (event.type == ENET_EVENT_TYPE_CONNECT) {
            transport_tune(event.peer, DEFAULT_TIMEOUT);
        } else if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
            c->peer = NULL;
            c->end =
                event.data == END_SERVER_STOPPED || event.data == END_TIMED_OUT ? (end_reason)event.data : END_LOST;
        } else {
            if (!transport_take_timeout(event.peer, event.packet))
                bf_client_receive(c->client, event.packet->data, event.packet->dataLength);
            enet_packet_destroy(event.packet);
        }
    }
}

void connection_send(struct connection *c) {
    uint8_t bytes[BF_MAX_PACKET_SIZE];
    int32_t size = c->peer ? bf_client_packet(c->client, bytes, sizeof bytes) : 0;
    if (size > 0)
        transport_send(c->peer, bytes, size);
    enet_host_flush(c->host);
}

static const char *await_view(struct connection *c, bool (*gives_up)(void)) {
    double end = seconds_now() + JOIN_TIME;
    while (!bf_client_observation(c->client)) {
        if (!c->peer || seconds_now() > end || (gives_up && gives_up()))
            return "no server answers there, or it is full";
        connection_receive(c, JOIN_STEP);
        int32_t moved = bf_client_step(c->client);
        if (moved < 0)
            return bf_error_text((bf_error)moved);
        connection_send(c);
    }
    bf_encounter_info info;
    bf_encounter_get(bf_client_encounter(c->client), &info);
    c->tick_rate = info.tick_rate;
    return NULL;
}

bool connection_open(struct connection *c, const char *address, bool (*gives_up)(void), struct phrase *problem) {
    ENetAddress server;
    *c = (struct connection){0};
    if (!address_parse(address, &server, problem))
        return false;
    ENetAddress own = address_toward(&server);
    c->host = transport_open(&own, 1);
    c->peer = c->host ? enet_host_connect(c->host, &server, 1, 0) : NULL;
    c->client = bf_client_create(NULL);
    const char *failure = c->peer && c->client ? await_view(c, gives_up) : "no socket could be opened";
    if (!failure)
        return true;
    *problem = phrase_format("cannot join %s: %s", address_text(&server).text, failure);
    connection_close(c);
    return false;
}

void connection_close(struct connection *c) {
    if (c->peer)
        enet_peer_disconnect_now(c->peer, 0);
    transport_close(c->host);
    bf_client_free(c->client);
    *c = (struct connection){0};
}
