// A server and its clients in one process, joined by wires whose delay and losses are counted in ticks and seeded.
#ifndef TESTS_RIG_H
#define TESTS_RIG_H

#include "support.h"

#include <bossfight/network.h>

enum { MOST_PEERS = 8, KEPT_VIEWS = 512 };

typedef struct weather {
    int delay, jitter;    // each way, in ticks; jitter reorders
    int loss, duplicates; // in a hundred
} weather;

// 100 ms of round trip at 60 ticks a second.
#define STEADY ((weather){.delay = 3})
#define STORMY ((weather){.delay = 3, .jitter = 2, .loss = 5, .duplicates = 5})

typedef struct packet {
    int due;
    int32_t size;
    uint8_t bytes[BF_MAX_PACKET_SIZE];
} packet;

typedef struct wire {
    packet *packets;
    int count, capacity;
    packet last; // the last that was sent, lost or not
} wire;

typedef struct event_log {
    bf_event *items;
    int count, capacity;
} event_log;

typedef struct peer {
    bf_client *client;
    bf_seat seat;
    bf_actor actor;
    bf_bot *bot;
    weather weather;
    wire up, down;
    event_log log;
    int moved, stalls; // what its last step returned, and how often that was 0 once it had a view
    bool frozen;       // it neither steps nor sends
} peer;

typedef struct rig {
    bf_fight *fight;
    bf_server *server;
    peer peers[MOST_PEERS];
    int peer_count, now;
    uint64_t random;
    bool in_halves;
    event_log log;
    bf_observer *observers[KEPT_VIEWS];
    const bf_observation *truths[KEPT_VIEWS];                               // by tick
    void (*spoil)(struct rig *r, const peer *from, packet *p, bool upward); // may change each packet as it is sent
    bool forgives; // errors from receiving and stepping do not fail the test
} rig;

rig *rig_create(bf_fight *fight, const bf_server_options *options);
void rig_free(rig *r);

// Connects a client that watches. `options` may be NULL.
peer *rig_connect(rig *r, weather w, const bf_client_options *options);

// Runs until the peer has the fight, gives it the file's player or else a new one, and runs until it knows.
void rig_seat(rig *r, peer *p);

// One tick of everything. Input that a test gives before it is made on the view of the tick before, and leaves at once.
void rig_tick(rig *r);
void rig_run(rig *r, int ticks);

// From now on the human bot plays from its view.
void give_bot(peer *p, uint64_t seed);

uint32_t rig_random(rig *r, uint32_t below);
bf_client_info client_info(const peer *p);
bf_seat_info seat_info(const rig *r, const peer *p);
bf_name client_name(const peer *p, const char *word);
bf_actor_info own_actor(const peer *p);

// The first event of this type in the log, and how many there are.
const bf_event *first_of(const event_log *log, bf_event_type type);
int count_of(const event_log *log, bf_event_type type);

// Mends the checksum of a packet that was altered.
void reseal(packet *p);

// likeness.c. Each fails the test on a difference; a view must be that of a client that does not predict.
void assert_view_is_true(const rig *r, const peer *p);
void assert_log_is_true(const rig *r, const peer *p);

#endif
