// What the programs need of ENet. They use none of its reliability: the library's packets need only datagrams.
#ifndef NETWORK_TRANSPORT_H
#define NETWORK_TRANSPORT_H

#include "play/phrase.h"

#include <bossfight/bossfight.h>
#include <bossfight/network.h>
#include <enet/enet.h>

#include <stdbool.h>

#define DEFAULT_ADDRESS "127.0.0.1:7460"

// Reads HOST:PORT, HOST or :PORT; what is left out is that of DEFAULT_ADDRESS.
bool address_parse(const char *text, ENetAddress *address, struct phrase *problem);
struct phrase address_text(const ENetAddress *address);

// A host with room for `peers`, which holds no more of a peer's data than a fight needs. NULL on failure.
ENetHost *transport_open(const ENetAddress *address, size_t peers);
void transport_close(ENetHost *host);

// Call it for each peer that has connected.
void transport_tune(ENetPeer *peer);
void transport_send(ENetPeer *peer, const void *bytes, int32_t size);

// Seconds on a steady clock.
double transport_time(void);

// Milliseconds until the clock's next tick.
enet_uint32 transport_wait(const bf_clock *clock, int32_t tick_rate);

#endif
