// A client for the tests that breaks the rules on one connection, and presses Mend too often on another.
#include "network/connection.h"
#include "network/program.h"

// Reliably, so that it is the server that turns the flood away, and not a full socket.
static void flood(ENetPeer *peer, const uint8_t *bytes) {
    for (int i = 0; i < 500; i++) {
        ENetPacket *packet = enet_packet_create(bytes, 1, ENET_PACKET_FLAG_RELIABLE);
        if (packet && enet_peer_send(peer, 0, packet) != 0)
            enet_packet_destroy(packet);
    }
}

// A client has no packet on some ticks, so the offences go by the count of those that it had.
static void misbehave(struct connection *own, struct connection *other, int tick, int *packets) {
    static uint8_t bytes[3 * BF_MAX_PACKET_SIZE];
    if (tick % 50 == 0)
        bf_client_press(other->client, bf_encounter_name(bf_client_encounter(other->client), "mend"));
    if (tick % 60 == 30)
        flood(own->peer, bytes);
    int32_t size = bf_client_packet(other->client, bytes, BF_MAX_PACKET_SIZE);
    if (size <= 0)
        return;
    transport_send(other->peer, bytes, size);
    if ((*packets)++ % 3 == 0) {
        transport_send(own->peer, bytes, size);
        transport_send(own->peer, bytes, size - 1);
        transport_send(own->peer, bytes, BF_MAX_PACKET_SIZE + 1);
    }
}

int main(int argc, char **argv) {
    if (argc != 2)
        return command_error("unruly needs HOST:PORT");
    const char *address = argv[1];
    struct connection both[2];
    struct phrase problem;
    if (!connection_open(&both[0], address, NULL, &problem) || !connection_open(&both[1], address, NULL, &problem))
        return command_error("%s", problem.text);
    for (int tick = 0, packets = 0; tick < 240 && both[0].peer && both[1].peer; tick++) {
        misbehave(&both[0], &both[1], tick, &packets);
        for (int i = 0; i < 2; i++) {
            connection_send(&both[i]);
            bf_client_step(both[i].client);
        }
        for (double end = seconds_now() + 1.0 / 60; seconds_now() < end;)
            connection_receive(&both[0], 4);
        connection_receive(&both[1], 0);
    }
    connection_close(&both[0]);
    connection_close(&both[1]);
    return 0;
}
