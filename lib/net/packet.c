#include "net/packet.h"

enum { CHECK_SIZE = 4, LONGEST_REQUEST = 32, KIND_BITS = 3 };

static byte_writer begin(void *bytes, sender from) {
    byte_writer s = {.bytes = bytes, .capacity = BF_MAX_PACKET_SIZE};
    bfi_put_fixed_width(&s, PROTOCOL_VERSION << 1 | from, 1);
    return s;
}

static int32_t seal(byte_writer *s) {
    bfi_put_fixed_width(s, hash_bytes(s->bytes, s->size), CHECK_SIZE);
    return (int32_t)s->size;
}

// The first byte and the checksum are the same in every version.
static bf_error unseal(const uint8_t *bytes, int32_t size, sender from, byte_reader *body) {
    if (size < 0 || size > BF_MAX_PACKET_SIZE)
        return BF_ERROR_VALUE;
    if (size <= CHECK_SIZE)
        return BF_ERROR_TRUNCATED;
    *body = (byte_reader){bytes + 1, bytes + size - CHECK_SIZE, false};
    byte_reader tail = {body->end, bytes + size, false};
    if (bfi_take_fixed_width(&tail, CHECK_SIZE) != (uint32_t)hash_bytes(bytes, (size_t)size - CHECK_SIZE))
        return BF_ERROR_DAMAGED;
    return (bytes[0] & 1) != from ? BF_ERROR_DAMAGED : bytes[0] >> 1 != PROTOCOL_VERSION ? BF_ERROR_VERSION : BF_OK;
}

int32_t bfi_write_piece(const stream_piece *p, void *bytes) {
    byte_writer s = begin(bytes, FROM_SERVER);
    put_number(&s, p->epoch);
    put_number(&s, p->offset);
    put_number(&s, (uint64_t)p->taken);
    put_number(&s, (uint64_t)p->lag);
    if (p->bytes.next)
        bfi_put_bytes(&s, p->bytes.next, (size_t)(p->bytes.end - p->bytes.next));
    return seal(&s);
}

bf_error bfi_read_piece(const void *bytes, int32_t size, stream_piece *p) {
    byte_reader *t = &p->bytes;
    bf_error error = unseal(bytes, size, FROM_SERVER, t);
    if (error != BF_OK)
        return error;
    p->epoch = bfi_take_number(t, LARGEST_CELL);
    p->offset = bfi_take_number(t, LARGEST_CELL);
    p->taken = (int32_t)bfi_take_number(t, INT32_MAX);
    p->lag = (int32_t)bfi_take_number(t, COORD_MAX);
    return t->failed ? BF_ERROR_INVALID : BF_OK;
}

static void write_request(byte_writer *s, const request *r, int64_t frame) {
    put_number(s, (uint64_t)r->action << KIND_BITS | r->kind);
    if (is_press(r->kind))
        put_signed(s, frame - r->frame);
    if (r->kind == REQUEST_PRESS_ON)
        put_number(s, r->whom);
    if (r->kind == REQUEST_STICK) {
        bfi_put_fixed_width(s, (uint64_t)r->point.x + FULL_STICK, 1);
        bfi_put_fixed_width(s, (uint64_t)r->point.z + FULL_STICK, 1);
    }
    if (r->kind == REQUEST_PRESS_AT || r->kind == REQUEST_POSE) {
        put_signed(s, r->point.x);
        put_signed(s, r->point.y);
        put_signed(s, r->point.z);
    }
    if (r->kind == REQUEST_POSE)
        put_number(s, (uint64_t)r->facing);
}

static coord take_stick(byte_reader *t) {
    return min32((coord)bfi_take_fixed_width(t, 1) - FULL_STICK, FULL_STICK);
}

static request read_request(byte_reader *t, int64_t frame) {
    uint64_t head = bfi_take_number(t, (MOST_ACTIONS << KIND_BITS) - 1), kind = head & ((1 << KIND_BITS) - 1);
    t->failed |= kind > REQUEST_POSE;
    request r = {.kind = t->failed ? REQUEST_RELEASE : (request_kind)kind, .action = (int32_t)(head >> KIND_BITS)};
    if (is_press(r.kind))
        r.frame = frame - bfi_take_signed(t, 0, frame);
    if (r.kind == REQUEST_PRESS_ON)
        r.whom = (bf_actor)bfi_take_number(t, UINT32_MAX);
    if (r.kind == REQUEST_STICK) {
        r.point.x = take_stick(t);
        r.point.z = take_stick(t);
    }
    if (r.kind == REQUEST_PRESS_AT || r.kind == REQUEST_POSE) {
        r.point.x = (coord)bfi_take_signed(t, -FARTHEST, FARTHEST);
        r.point.y = (coord)bfi_take_signed(t, -FARTHEST, FARTHEST);
        r.point.z = (coord)bfi_take_signed(t, -FARTHEST, FARTHEST);
    }
    if (r.kind == REQUEST_POSE)
        r.facing = (coord)bfi_take_number(t, DEGREES(360));
    return r;
}

int32_t bfi_write_report(const report *r, void *bytes) {
    byte_writer s = begin(bytes, FROM_CLIENT);
    put_number(&s, r->seat);
    put_number(&s, r->serial);
    put_number(&s, r->receipt.epoch);
    put_number(&s, r->receipt.have);
    put_number(&s, r->receipt.hole << 1 | r->receipt.wants_start);
    put_number(&s, (uint64_t)r->frame);
    if (r->count > 0)
        put_number(&s, (uint64_t)r->requests[0].number);
    for (int32_t i = 0; i < r->count && s.size + LONGEST_REQUEST + CHECK_SIZE <= s.capacity; i++)
        write_request(&s, &r->requests[i], r->frame);
    return seal(&s);
}

bf_error bfi_read_report(const void *bytes, int32_t size, report *r) {
    byte_reader t;
    bf_error error = unseal(bytes, size, FROM_CLIENT, &t);
    if (error != BF_OK)
        return error;
    r->seat = (bf_seat)bfi_take_number(&t, UINT32_MAX);
    r->serial = bfi_take_number(&t, LARGEST_CELL);
    r->receipt.epoch = bfi_take_number(&t, LARGEST_CELL);
    r->receipt.have = bfi_take_number(&t, LARGEST_CELL);
    uint64_t hole = bfi_take_number(&t, STREAM_WINDOW << 1 | 1);
    r->receipt.hole = hole >> 1;
    r->receipt.wants_start = hole & 1;
    r->frame = (int64_t)bfi_take_number(&t, LARGEST_CELL);
    int32_t first = t.next < t.end ? (int32_t)bfi_take_number(&t, INT32_MAX - MOST_REQUESTS) : 0;
    for (r->count = 0; r->count < MOST_REQUESTS && t.next < t.end && !t.failed; r->count++) {
        r->requests[r->count] = read_request(&t, r->frame);
        r->requests[r->count].number = first + r->count;
    }
    return t.failed || t.next != t.end ? BF_ERROR_INVALID : BF_OK;
}
