// A bf_client joined to a server by ENet. It only carries bytes: what they mean is read from `client`.
#ifndef NETWORK_CONNECTION_H
#define NETWORK_CONNECTION_H

#include "transport.h"

struct connection {
    ENetHost *host;
    ENetPeer *peer; // NULL once the server has gone
    end_reason end; // once `peer` is NULL
    bf_client *client;
    int32_t tick_rate;
};

// Waits until the client shows the fight, or `gives_up`, which may be NULL, says so. On failure nothing is left to
// close.
bool connection_open(struct connection *c, const char *address, bool (*gives_up)(void), struct phrase *problem);
void connection_close(struct connection *c);

// Hands the client what has come, and waits up to `wait` milliseconds for the first of it.
void connection_receive(struct connection *c, enet_uint32 wait);

// Sends the client's packet, if one is due.
void connection_send(struct connection *c);

#endif
