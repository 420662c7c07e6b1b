// The sending end of the stream. Each byte is sent in two consecutive turns, so one lost packet causes no delay. Bytes
// that are lost twice are sent again when the client reports the gap.
#include "net/packet.h"

enum {
    ALWAYS_REPEATED = 96, // while no more than this is unacknowledged, every packet has all of it
    MOST_NEW = 16 * LARGEST_PIECE,
    MOST_REPAIRED = 4 * LARGEST_PIECE
};

static uint64_t least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static uint64_t most(uint64_t a, uint64_t b) {
    return a > b ? a : b;
}

void bfi_outbox_restart(outbox *o) {
    *o = (outbox){.bytes = o->bytes, .epoch = o->epoch + 1};
    buffer_clear(&o->bytes);
}

bool bfi_outbox_receipt_is_valid(const outbox *o, const receipt *r) {
    return r->epoch < o->epoch || (r->epoch == o->epoch && r->have <= o->acknowledged + o->bytes.size);
}

void bfi_outbox_acknowledge(outbox *o, const receipt *r) {
    if (r->epoch != o->epoch || r->have < o->acknowledged)
        return;
    bfi_buffer_drop_front(&o->bytes, (size_t)(r->have - o->acknowledged));
    o->stuck = r->have > o->acknowledged ? 0 : o->stuck;
    o->acknowledged = r->have;
    o->hole = r->hole;
}

void bfi_outbox_plan_turn(outbox *o, int32_t timeout_turns) {
    uint64_t first = o->acknowledged, end = first + least(o->bytes.size, STREAM_WINDOW);
    o->stuck = o->bytes.size > 0 ? o->stuck + 1 : 0;
    if (o->stuck > timeout_turns) {
        o->newest = (byte_range){first, first};
        o->stuck = 0;
    }
    // The welcome is large and not urgent.
    uint64_t sent = most(o->newest.to, first), again = o->epoch > 0 ? most(o->newest.from, first) : sent;
    uint64_t from = end - first <= ALWAYS_REPEATED ? first : again;
    o->newest = (byte_range){sent, least(end, sent + MOST_NEW)};
    // More gaps may follow the first, and reporting each would cost a round trip.
    uint64_t repair = o->hole > 0 ? least(most(o->hole, LARGEST_PIECE), MOST_REPAIRED) : 0;
    o->planned[0] = (byte_range){first, least(first + repair, from)};
    o->planned[1] = (byte_range){from, o->newest.to};
    o->packet_is_due = true;
}

bool bfi_outbox_next(outbox *o, stream_piece *p) {
    *p = (stream_piece){.epoch = o->epoch, .offset = o->acknowledged};
    for (byte_range *s = o->planned; s < o->planned + COUNT_OF(o->planned); s++) {
        uint64_t from = most(s->from, o->acknowledged);
        if (from >= s->to)
            continue;
        s->from = least(s->to, from + LARGEST_PIECE);
        p->offset = from;
        p->bytes.next = o->bytes.bytes + (from - o->acknowledged);
        p->bytes.end = p->bytes.next + (s->from - from);
        break;
    }
    bool due = o->packet_is_due || p->bytes.next;
    o->packet_is_due = false;
    return due;
}
