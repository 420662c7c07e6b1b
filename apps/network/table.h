// The server's fight and who is in it: it waits for enough players, seats those that come later, and starts each round.
#ifndef NETWORK_TABLE_H
#define NETWORK_TABLE_H

#include "program.h"

enum { MOST_CLIENTS = 32, ERROR_KINDS = 1 - BF_ERROR_END };

struct client {
    ENetPeer *peer; // NULL while the place is free
    bf_seat seat;
    enet_uint32 address;
    int64_t ticks_connected;
    bool is_dead;                 // it came back after dying in this round, and watches
    int64_t refused[ERROR_KINDS]; // by bf_error, without its sign
};

// A player who left this round hurt or dead. There are no accounts, so the next client from that address is taken to be
// the same person.
struct absent_player {
    enet_uint32 address;
    double hp;
};

struct table {
    uint64_t players, rounds, timeout, pause; // as the options give them
    bool logs;
    int32_t tick_rate;
    bf_fight_options fight_options;
    bf_fight *fight;
    bf_server *server;
    bf_observer *observer;

    struct client clients[MOST_CLIENTS];
    bf_actor *unseated; // the players that the file places in this round; 0 for each that has had a client
    int32_t placed_count;
    struct absent_player *absent;
    size_t absent_count;
    uint64_t rounds_played;
    int32_t ticks_over; // since the fight ended
};

// Resets the fight, and unseats every client. Call it before the first tick too.
void table_set_up_round(struct table *table);

void table_take_event(struct table *table, const ENetEvent *event);

// One tick. False once the last round is over.
bool table_tick(struct table *table);

// Disconnects every client.
void table_clear(struct table *table);

void table_free(struct table *table);

#endif
