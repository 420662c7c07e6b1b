#ifndef BF_NET_CLIENT_H
#define BF_NET_CLIENT_H

#include "model/encounter.h"
#include "net/packet.h"

enum { LONGEST_LEAD = 128 };

// The player's input on one tick, which the server's state does not include yet.
typedef struct input_step {
    vec3 stick;
    vec3 shift; // from one reported pose to the next
} input_step;

typedef struct prediction {
    input_step inputs[LONGEST_LEAD]; // a ring
    uint32_t steps;
    bf_actor who;
    vec3 shown, server_position; // the player's position in the last view, and on the server
    coord facing;
    bool has_pose;
    vec3 pose, last_pose;
    coord pose_facing;
} prediction;

typedef struct recent_results {
    bf_actor who;
    int32_t count;
    bf_event items[BF_MAX_RESULTS];
} recent_results;

struct bf_client {
    bf_client_options options;
    bf_client_info info;
    const bf_encounter *encounter;
    bf_encounter *own_encounter;
    bf_error fatal;
    byte_buffer words;

    inbox inbox;
    uint64_t started_epoch;   // the epoch of its mirror
    uint64_t abandoned_epoch; // the last epoch that it gave up on
    int64_t next_seq;         // of the first event not yet shown
    mirror mirror;
    tick_lists lists;
    event_lists events;
    tick_reader reader;
    bf_observer *observer;
    const bf_observation *view;
    seat_row own;
    byte_buffer results;

    int32_t fewest_waiting, steps_watched, excess_ticks;
    int32_t stalled; // steps in a row that had no tick to show
    prediction prediction;

    report report; // the next one
    int32_t last_number, last_sent, steps_unreported;
    vec3 stick, reported_stick; // in steps
    bool pose_is_new;
};

// client_input.c
void bfi_forget_taken_requests(bf_client *c, int32_t taken);

// predict.c: moves the player in the view, which has just advanced by `ticks`.
void bfi_predict(bf_client *c, int32_t ticks);

// results.c. False if memory runs out.
bool bfi_note_results(bf_client *c);

#endif
