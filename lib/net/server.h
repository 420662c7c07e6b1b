#ifndef BF_NET_SERVER_H
#define BF_NET_SERVER_H

#include "net/packet.h"
#include "sim/sim.h"

// A press that the fight has been given, and has not yet answered.
typedef struct asked {
    int32_t number;
    int32_t due; // the tick on which the fight takes it
    bf_actor who;
    bf_name action;
    bf_reason refusal; // the server's own
} asked;

typedef struct seat {
    bf_seat id;
    bf_seat_info info;
    outbox outbox;
    uint64_t serial; // of its newest report
    int64_t shown;   // the frame that its view had then
    int64_t started; // the frame of its last fresh start
    bool needs_start, was_reassigned;
    int32_t packet_credit; // what it may still send
    fixed lag;

    int32_t taken, waiting_count, asked_count;
    request waiting[MOST_REQUESTS];
    asked asked[MOST_REQUESTS];
    vec3 stick;
    bool stick_is_given;
    uint32_t held;         // a bit for each action
    fixed reach;           // how far its next pose may be from the last
    fixed wanted_distance; // how far the fight wanted to move it on the last tick
} seat;

struct bf_server {
    bf_server_options options;
    bf_fight *fight;
    const bf_encounter *encounter;
    bf_observer *observer;
    mirror mirror;
    byte_buffer welcome, record, seat_rows;
    event_lists events;
    bool events_are_out; // already published; the next tick replaces them
    int64_t last_half;   // the last half tick whose events were taken; a paused fight has no new ones
    bf_seat last_id;
    int32_t seat_count;
    seat *seats;
};

#define FOR_EACH_SEAT(server, s)                                                                                       \
    for (seat * (s) = (server)->seats; (s) && (s) < (server)->seats + (server)->seat_count; (s)++)

// requests.c
bf_error bfi_check_requests(const bf_server *server, const seat *s, const report *r);
void bfi_keep_requests(seat *s, const report *r);
void bfi_deliver_requests(bf_server *server, seat *s);
void bfi_let_controls_go(bf_server *server, seat *s);
fixed bfi_pace(bf_fight *f, actor *a);

// answers.c
void bfi_gather_events(bf_server *server);
void bfi_reject_the_unanswered(bf_server *server, seat *s);

#endif
