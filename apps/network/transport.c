#include "transport.h"

#include "number.h"

#include <string.h>

bool address_parse(const char *text, ENetAddress *address, struct phrase *problem) {
    const char *colon = strrchr(text, ':'), *usual = strchr(DEFAULT_ADDRESS, ':');
    int length = (int)(colon ? (size_t)(colon - text) : strlen(text));
    struct phrase host = length > 0 ? phrase_format("%.*s", length, text)
                                    : phrase_format("%.*s", (int)strcspn(DEFAULT_ADDRESS, ":"), DEFAULT_ADDRESS);
    uint64_t port = 0;
    if (!number_parse_whole((colon ? colon : usual) + 1, UINT16_MAX, &port)) {
        *problem = phrase_format("'%s' is no address; write HOST:PORT, such as " DEFAULT_ADDRESS, text);
        return false;
    }
    address->port = (enet_uint16)port;
    *problem = phrase_format("there is no IPv4 host called '%s'", host.text);
    // Windows looks up no name before its sockets are started.
    if (enet_initialize() != 0)
        return false;
    bool found = enet_address_set_host_ip(address, host.text) == 0 || enet_address_set_host(address, host.text) == 0;
    enet_deinitialize();
    return found;
}

struct phrase address_text(const ENetAddress *address) {
    char host[64] = "";
    enet_address_get_host_ip(address, host, sizeof host);
    return phrase_format("%s:%d", host, address->port);
}

ENetAddress address_toward(const ENetAddress *server) {
    enum { LOOPBACK_NET = 127 };
    bool is_local = ENET_NET_TO_HOST_32(server->host) >> 24 == LOOPBACK_NET;
    return (ENetAddress){.host = is_local ? server->host : ENET_HOST_ANY};
}

ENetHost *transport_open(const ENetAddress *address, size_t peers) {
    ENetHost *host = enet_initialize() == 0 ? enet_host_create(address, peers, 1, 0, 0) : NULL;
    if (host) {
        host->maximumPacketSize = (size_t)4 * BF_MAX_PACKET_SIZE;
        host->maximumWaitingData = (size_t)256 * BF_MAX_PACKET_SIZE;
    }
    return host;
}

void transport_close(ENetHost *host) {
    enet_host_destroy(host);
    enet_deinitialize();
}

static void set_timeout(ENetPeer *peer, uint32_t timeout) {
    enum { GRACE = 2 }; // so that the server's own count of silence ends first
    enet_peer_timeout(peer, 0, (timeout + GRACE) * 1000, (timeout + GRACE) * 1000);
}

void transport_tune(ENetPeer *peer, uint32_t timeout) {
    // ENet takes jitter for congestion, and would drop packets of its own accord.
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL, ENET_PEER_PACKET_THROTTLE_SCALE, 0);
    set_timeout(peer, timeout);
}

static void send_packet(ENetPeer *peer, ENetPacket *packet) {
    if (packet && enet_peer_send(peer, 0, packet) != 0)
        enet_packet_destroy(packet);
}

void transport_send(ENetPeer *peer, const void *bytes, int32_t size) {
    send_packet(peer, enet_packet_create(bytes, (size_t)size, ENET_PACKET_FLAG_UNSEQUENCED));
}

void transport_send_timeout(ENetPeer *peer, uint32_t timeout) {
    uint8_t bytes[] = {(uint8_t)(timeout >> 8), (uint8_t)timeout};
    send_packet(peer, enet_packet_create(bytes, sizeof bytes, ENET_PACKET_FLAG_RELIABLE));
}

bool transport_take_timeout(ENetPeer *peer, const ENetPacket *packet) {
    bool is_timeout = (packet->flags & ENET_PACKET_FLAG_RELIABLE) && packet->dataLength == 2;
    if (is_timeout)
        set_timeout(peer, (uint32_t)packet->data[0] << 8 | packet->data[1]);
    return is_timeout;
}

enet_uint32 transport_wait(const bf_clock *clock, int32_t tick_rate) {
    return 1 + (enet_uint32)((1 - bf_clock_fraction(clock)) * 1000 / (float)tick_rate);
}
