// What goes in a packet each way, and the two ends of the stream of bytes that the server's packets carry.
#ifndef BF_NET_PACKET_H
#define BF_NET_PACKET_H

#include "model/encounter.h"
#include "net/mirror.h"

enum {
    PROTOCOL_VERSION = 1,
    LARGEST_PIECE = BF_MAX_PACKET_SIZE - 48, // of the stream; the rest is for the head and the checksum
    STREAM_WINDOW = 1 << 20,                 // bytes that can be on their way
    MOST_REQUESTS = 64,                      // that either end keeps waiting
    FULL_STICK = 127
};

typedef enum sender { FROM_SERVER, FROM_CLIENT } sender;

// A stream's `epoch` 0 holds the welcome. Each later one is a fresh start: the whole mirror, then a record each tick.
typedef struct stream_piece {
    uint64_t epoch, offset;
    int32_t taken; // the number of the last request that the server has
    int32_t lag;
    byte_reader bytes;
} stream_piece;

typedef struct receipt {
    uint64_t epoch, have; // all before `have` has come
    uint64_t hole;        // this much is missing there, and what follows has come
    bool wants_start;     // the client asks for a new epoch
} receipt;

typedef enum request_kind {
    REQUEST_PRESS,
    REQUEST_PRESS_AT,
    REQUEST_PRESS_ON,
    REQUEST_RELEASE,
    REQUEST_STICK,
    REQUEST_POSE
} request_kind;

typedef struct request {
    request_kind kind;
    int32_t action; // an index into the actor's actions
    int32_t number;
    int64_t frame; // that the view showed
    vec3 point;    // the aim, the pose or the stick
    coord facing;
    bf_actor whom;
} request;

typedef struct report {
    bf_seat seat; // 0 before the welcome
    uint64_t serial;
    receipt receipt;
    int64_t frame; // that the view shows, or 0
    int32_t count;
    request requests[MOST_REQUESTS]; // all that are not known to be taken, numbered in a row
} report;

// The ticks in a part of a second, and at least one.
static inline int32_t part_of_second(const bf_encounter *encounter, int32_t parts) {
    return (encounter->tick_rate + parts - 1) / parts;
}

static inline bool is_press(request_kind kind) {
    return kind <= REQUEST_PRESS_ON;
}

static inline vec3 stick_of(vec3 steps) {
    return vec_scale(steps, ONE, FULL_STICK);
}

// packet.c. Each writer takes BF_MAX_PACKET_SIZE bytes, and returns how many it has used.
int32_t bfi_write_piece(const stream_piece *p, void *bytes);
bf_error bfi_read_piece(const void *bytes, int32_t size, stream_piece *p);
int32_t bfi_write_report(const report *r, void *bytes);
bf_error bfi_read_report(const void *bytes, int32_t size, report *r);

typedef struct byte_range {
    uint64_t from, to;
} byte_range;

typedef struct outbox {
    byte_buffer bytes; // from `acknowledged` on
    uint64_t epoch, acknowledged, hole;
    byte_range newest;     // what the last turn sent for the first time
    byte_range planned[2]; // what is left of this turn: a repair, and the rest
    int32_t stuck;         // turns since the client last got further
    bool packet_is_due;
} outbox;

// outbox.c
void bfi_outbox_restart(outbox *o);
bool bfi_outbox_receipt_is_valid(const outbox *o, const receipt *r);
void bfi_outbox_acknowledge(outbox *o, const receipt *r);
void bfi_outbox_plan_turn(outbox *o, int32_t timeout_turns);
bool bfi_outbox_next(outbox *o, stream_piece *p);

enum { MOST_EARLY_RANGES = 32 };

typedef struct inbox {
    byte_buffer bytes; // from `base` on
    uint64_t epoch, base, have;
    uint64_t read, counted; // the records between these are whole
    int32_t records;
    int32_t early_count;
    byte_range early_ranges[MOST_EARLY_RANGES]; // bytes that arrived ahead of `have`
} inbox;

// inbox.c
bf_error bfi_inbox_take(inbox *in, const stream_piece *p);
receipt bfi_inbox_receipt(const inbox *in);

// The first of `records`. It lasts until the inbox is next used.
byte_reader bfi_inbox_peek(const inbox *in);
void bfi_inbox_pop(inbox *in);

// What does not fit is far too long for a packet either way.
static inline int32_t packet_size(size_t size) {
    return size < INT32_MAX ? (int32_t)size : INT32_MAX;
}

#endif
