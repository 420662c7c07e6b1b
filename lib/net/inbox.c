// The receiving end of the stream. It reorders pieces and counts the complete records.
#include "net/packet.h"

static byte_reader bytes_from(const inbox *in, uint64_t offset) {
    return (byte_reader){in->bytes.bytes + (offset - in->base), in->bytes.bytes + (in->have - in->base), false};
}

static void count_records(inbox *in) {
    while (in->counted < in->have) {
        byte_reader t = bytes_from(in, in->counted);
        const uint8_t *start = t.next;
        bfi_take_block(&t);
        if (t.failed)
            return;
        in->counted += (uint64_t)(t.next - start);
        in->records++;
    }
}

// If there is no room to note an early range, it is forgotten and the server sends it again.
static void note_arrival(inbox *in, byte_range s) {
    int32_t kept = 0;
    for (int32_t i = 0; i < in->early_count; i++) {
        byte_range other = in->early_ranges[i];
        if (other.from > s.to || other.to < s.from)
            in->early_ranges[kept++] = other;
        else
            s = (byte_range){other.from < s.from ? other.from : s.from, other.to > s.to ? other.to : s.to};
    }
    if (s.from <= in->have)
        in->have = s.to;
    else if (kept < MOST_EARLY_RANGES)
        in->early_ranges[kept++] = s;
    in->early_count = kept;
}

bf_error bfi_inbox_take(inbox *in, const stream_piece *p) {
    byte_range s = {p->offset, p->offset + (uint64_t)(p->bytes.end - p->bytes.next)};
    if (p->epoch >= in->epoch && s.to > (p->epoch == in->epoch ? in->have : 0) + STREAM_WINDOW)
        return BF_ERROR_INVALID;
    if (p->epoch > in->epoch) {
        *in = (inbox){.bytes = in->bytes, .epoch = p->epoch};
        buffer_clear(&in->bytes);
    }
    s.from = s.from > in->have ? s.from : in->have;
    if (p->epoch < in->epoch || s.from >= s.to)
        return BF_OK;
    bfi_buffer_drop_front(&in->bytes, (size_t)(in->read - in->base));
    in->base = in->read;
    size_t needed = (size_t)(s.to - in->base);
    in->bytes.failed = false;
    if (needed > in->bytes.size && !bfi_buffer_grow(&in->bytes, needed - in->bytes.size))
        return BF_ERROR_MEMORY;
    memcpy(in->bytes.bytes + (s.from - in->base), p->bytes.next + (s.from - p->offset), (size_t)(s.to - s.from));
    note_arrival(in, s);
    count_records(in);
    return BF_OK;
}

receipt bfi_inbox_receipt(const inbox *in) {
    receipt r = {.epoch = in->epoch, .have = in->have};
    for (int32_t i = 0; i < in->early_count; i++) {
        uint64_t hole = in->early_ranges[i].from - in->have;
        r.hole = i == 0 || hole < r.hole ? hole : r.hole;
    }
    return r;
}

byte_reader bfi_inbox_peek(const inbox *in) {
    byte_reader t = bytes_from(in, in->read);
    return bfi_take_block(&t);
}

void bfi_inbox_pop(inbox *in) {
    in->read = in->base + (uint64_t)(bfi_inbox_peek(in).end - in->bytes.bytes);
    in->records--;
}
