// What the programs need of ENet. The library's packets need only datagrams, so they use none of its reliability.
#ifndef NETWORK_TRANSPORT_H
#define NETWORK_TRANSPORT_H

#include "play/phrase.h"
#include "system.h"

#include <bossfight/bossfight.h>
#include <bossfight/network.h>
#include <enet/enet.h>

#include <stdbool.h>

#define DEFAULT_ADDRESS "127.0.0.1:7460"

enum { DEFAULT_TIMEOUT = 5 }; // in seconds

// Reads HOST:PORT, HOST or :PORT; what is left out is that of DEFAULT_ADDRESS.
bool address_parse(const char *text, ENetAddress *address, struct phrase *problem);
struct phrase address_text(const ENetAddress *address);

// What to bind a socket to that will talk to this server. Only a server elsewhere needs a port that others can reach.
ENetAddress address_toward(const ENetAddress *server);

// A host with room for `peers`, which holds no more of a peer's data than a fight needs. NULL on failure.
ENetHost *transport_open(const ENetAddress *address, size_t peers);
void transport_close(ENetHost *host);

// Why a server ended a connection. ENet gives 0 when it gives up on a peer by itself.
typedef enum end_reason { END_LOST, END_SERVER_STOPPED, END_TIMED_OUT } end_reason;

// Call it for each peer that has connected. ENet then waits longer than `timeout` seconds for a silent peer.
void transport_tune(ENetPeer *peer, uint32_t timeout);
void transport_send(ENetPeer *peer, const void *bytes, int32_t size);

// A server sends each client its --timeout, as the only reliable packet, so that both ends wait as long.
void transport_send_timeout(ENetPeer *peer, uint32_t timeout);

// Returns false for any other packet.
bool transport_take_timeout(ENetPeer *peer, const ENetPacket *packet);

// Milliseconds until the clock's next tick.
enet_uint32 transport_wait(const bf_clock *clock, int32_t tick_rate);

#endif
