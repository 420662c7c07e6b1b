// Keeps two lists of events, what has happened and what the host was told, and reports how they differ.
#include "base/event_facts.h"
#include "base/fixed.h"
#include "base/memory.h"
#include "base/random.h"

#include <bossfight/fight.h>
#include <bossfight/ledger.h>
#include <string.h>

enum { MOST_ROOM = 1 << 20 };

typedef struct tally {
    int32_t events, shapes, values;
} tally;

// Events with their own copies of their shapes and values.
typedef struct book {
    tally used;
    bf_notice *items;
    bf_shape *shapes;
    bf_value *values;
} book;

struct bf_ledger {
    bf_allocator allocator;
    tally room;
    book happened, told; // each in the order of its ticks, and with nothing that is confirmed
    book spare, notices;
    bool *known, *stands; // for each that happened, whether it was told; for each told, whether it still happens
    int32_t reached;      // every tick before this has been recorded to its end
    int32_t confirmed;    // and every tick before this is final
    int64_t next_seq;
};

static uint64_t hash_number(uint64_t hash, double number) {
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    return hash_add(hash, bits);
}

// An event's key is this plus the number of equal events before it on its tick.
static uint64_t content_hash(const bf_event *e, const bf_value *values) {
    const int64_t fields[] = {e->tick, e->type,    e->actor,  e->target, e->attack,      e->name,  e->detail,
                              e->id,   e->outcome, e->reason, e->result, e->impact_tick, e->phase, e->line};
    uint64_t hash = hash_number(0, e->amount);
    for (int32_t i = 0; i < COUNT_OF(fields); i++)
        hash = hash_add(hash, (uint64_t)fields[i]);
    for (int32_t i = e->first; event_has_values(e->type) && i < e->first + e->count; i++)
        hash = hash_number(hash_add(hash, values[i].name), values[i].value);
    return hash;
}

uint64_t bf_event_key(const bf_events *events, int32_t index) {
    if (!events || !events->items || index < 0 || index >= events->count)
        return 0;
    const bf_event *e = &events->items[index];
    uint64_t content = content_hash(e, events->values), key = content;
    for (const bf_event *earlier = events->items; earlier < e; earlier++)
        key += earlier->type == e->type && earlier->target == e->target && earlier->id == e->id &&
               content_hash(earlier, events->values) == content;
    return key;
}

static void count_in(tally *t, const bf_event *e, int32_t sign) {
    t->events += sign;
    *(event_has_values(e->type) ? &t->values : &t->shapes) += sign * e->count;
}

static bool fits(tally t, tally room) {
    return t.events <= room.events && t.shapes <= room.shapes && t.values <= room.values;
}

static void append(book *to, bf_notice n, const bf_shape *shapes, const bf_value *values) {
    int32_t from = n.event.first;
    n.event.first = event_has_values(n.event.type) ? to->used.values : to->used.shapes;
    for (int32_t i = 0; i < n.event.count; i++) {
        if (event_has_values(n.event.type))
            to->values[n.event.first + i] = values[from + i];
        else
            to->shapes[n.event.first + i] = shapes[from + i];
    }
    to->items[to->used.events] = n;
    count_in(&to->used, &n.event, 1);
}

static void copy_entry(book *to, const book *from, int32_t index, bf_notice_kind kind) {
    bf_notice n = from->items[index];
    n.kind = kind;
    append(to, n, from->shapes, from->values);
}

static book carve_book(carver *c, tally room, int32_t times) {
    book b = {.items = carve(c, room.events * times, sizeof(bf_notice))};
    b.shapes = carve(c, room.shapes * times, sizeof(bf_shape));
    b.values = carve(c, room.values * times, sizeof(bf_value));
    return b;
}

static void lay_out(bf_ledger *l, carver *c) {
    carve(c, 1, sizeof *l);
    l->happened = carve_book(c, l->room, 1);
    l->told = carve_book(c, l->room, 1);
    l->spare = carve_book(c, l->room, 1);
    l->notices = carve_book(c, l->room, 3); // all that was told is withdrawn, and all else is both new and confirmed
    l->known = carve(c, l->room.events, sizeof(bool));
    l->stands = carve(c, l->room.events, sizeof(bool));
}

bf_ledger_options bf_ledger_defaults(void) {
    return (bf_ledger_options){.size = sizeof(bf_ledger_options), .events = 1024, .shapes = 256, .values = 256};
}

bf_ledger *bf_ledger_create(const bf_ledger_options *options) {
    if (options && !IS_FROM_DEFAULTS(options))
        return NULL;
    bf_ledger_options o = options ? *options : bf_ledger_defaults();
    bf_ledger plan = {.allocator = o.allocator, .room = {o.events, o.shapes, o.values}};
    if (!fits((tally){1, 0, 0}, plan.room) || !fits(plan.room, (tally){MOST_ROOM, MOST_ROOM, MOST_ROOM}) ||
        !allocator_is_valid(&o.allocator))
        return NULL;
    carver measure = {0};
    lay_out(&plan, &measure);
    bf_ledger *l = bfi_allocate(&o.allocator, measure.used);
    if (l) {
        *l = plan;
        lay_out(l, &(carver){.block = (char *)l});
    }
    return l;
}

void bf_ledger_free(bf_ledger *ledger) {
    if (ledger)
        bfi_release(&ledger->allocator, ledger);
}

bf_error bf_ledger_reset(bf_ledger *ledger) {
    if (!ledger)
        return BF_ERROR_NULL;
    ledger->happened.used = ledger->told.used = ledger->notices.used = (tally){0};
    ledger->reached = ledger->confirmed = 0;
    ledger->next_seq = 0;
    return BF_OK;
}

// Counts in the book and not in the step's own events, so that equal ones in the two halves of a tick differ too.
static uint64_t next_key(const book *b, const bf_event *e, const bf_value *values) {
    uint64_t content = content_hash(e, values);
    for (int32_t i = b->used.events - 1; i >= 0 && b->items[i].event.tick == e->tick; i--) {
        if (b->items[i].key - content < MOST_ROOM)
            return b->items[i].key + 1;
    }
    return content;
}

bf_error bf_ledger_record(bf_ledger *ledger, const bf_fight *fight) {
    if (!ledger || !fight)
        return BF_ERROR_NULL;
    bf_events events = bf_fight_events(fight);
    if (bf_fight_tick(fight) < ledger->reached ||
        (events.count > 0 && (events.items[0].tick < ledger->reached || events.items[0].seq < ledger->next_seq)))
        return BF_ERROR_MISMATCH;
    tally needed = ledger->happened.used;
    for (int32_t i = 0; i < events.count; i++)
        count_in(&needed, &events.items[i], 1);
    if (!fits(needed, ledger->room))
        return BF_ERROR_FULL;
    for (int32_t i = 0; i < events.count; i++) {
        const bf_event *e = &events.items[i];
        bf_notice entry = {.key = next_key(&ledger->happened, e, events.values), .event = *e};
        append(&ledger->happened, entry, events.shapes, events.values);
        ledger->next_seq = e->seq + 1;
    }
    ledger->reached = bf_fight_tick(fight);
    return BF_OK;
}

bf_error bf_ledger_rewind(bf_ledger *ledger, int32_t tick) {
    if (!ledger)
        return BF_ERROR_NULL;
    if (tick < ledger->confirmed)
        return BF_ERROR_VALUE;
    book *b = &ledger->happened;
    while (b->used.events > 0 && b->items[b->used.events - 1].event.tick >= tick)
        count_in(&b->used, &b->items[b->used.events - 1].event, -1);
    ledger->reached = min32(ledger->reached, tick);
    ledger->next_seq = 0;
    return BF_OK;
}

// Most ticks come out as they did before, so `first`, which skips what is paired already, is nearly always the match.
static void pair_up(bf_ledger *l) {
    const bf_notice *told = l->told.items;
    int32_t count = l->told.used.events, first = 0;
    memset(l->stands, 0, (size_t)count * sizeof *l->stands);
    for (int32_t i = 0; i < l->happened.used.events; i++) {
        const bf_notice *n = &l->happened.items[i];
        while (first < count && (l->stands[first] || told[first].event.tick < n->event.tick))
            first++;
        int32_t k = first;
        while (k < count && told[k].event.tick == n->event.tick && told[k].key != n->key)
            k++;
        l->known[i] = k < count && told[k].key == n->key;
        if (l->known[i])
            l->stands[k] = true;
    }
}

// Told, and then rewound to a tick that has not been run again yet.
static bool is_in_doubt(const bf_ledger *l, int32_t index) {
    return !l->stands[index] && l->told.items[index].event.tick >= l->reached;
}

static bool can_remember(const bf_ledger *l, int32_t final_count) {
    tally needed = l->happened.used;
    for (int32_t i = 0; i < final_count; i++)
        count_in(&needed, &l->happened.items[i].event, -1);
    for (int32_t i = 0; i < l->told.used.events; i++)
        count_in(&needed, &l->told.items[i].event, is_in_doubt(l, i));
    return fits(needed, l->room);
}

static void write_notices(bf_ledger *l, int32_t final_count) {
    l->notices.used = (tally){0};
    for (int32_t i = l->told.used.events - 1; i >= 0; i--) {
        if (!l->stands[i] && !is_in_doubt(l, i))
            copy_entry(&l->notices, &l->told, i, BF_NOTICE_WITHDRAWN);
    }
    for (int32_t i = 0; i < l->happened.used.events; i++) {
        if (!l->known[i])
            copy_entry(&l->notices, &l->happened, i, BF_NOTICE_NEW);
    }
    for (int32_t i = 0; i < final_count; i++)
        copy_entry(&l->notices, &l->happened, i, BF_NOTICE_CONFIRMED);
}

// `to` may be `from`, since entries only move toward the front.
static void copy_tail(book *to, book from, int32_t first) {
    to->used = (tally){0};
    for (int32_t i = first; i < from.used.events; i++)
        copy_entry(to, &from, i, BF_NOTICE_NEW);
}

static void remember(bf_ledger *l, int32_t final_count) {
    book told = l->spare;
    copy_tail(&l->happened, l->happened, final_count);
    copy_tail(&told, l->happened, 0);
    for (int32_t i = 0; i < l->told.used.events; i++) {
        if (is_in_doubt(l, i))
            copy_entry(&told, &l->told, i, BF_NOTICE_NEW);
    }
    l->spare = l->told;
    l->told = told;
}

bf_error bf_ledger_settle(bf_ledger *ledger, int32_t final_tick) {
    if (!ledger)
        return BF_ERROR_NULL;
    int32_t confirmed = max32(ledger->confirmed, min32(final_tick, ledger->reached)), final_count = 0;
    while (final_count < ledger->happened.used.events && ledger->happened.items[final_count].event.tick < confirmed)
        final_count++;
    pair_up(ledger);
    if (!can_remember(ledger, final_count))
        return BF_ERROR_FULL;
    write_notices(ledger, final_count);
    remember(ledger, final_count);
    ledger->confirmed = confirmed;
    return BF_OK;
}

bf_notices bf_ledger_notices(const bf_ledger *ledger) {
    if (!ledger)
        return (bf_notices){0};
    const book *b = &ledger->notices;
    return (bf_notices){b->used.events, b->items, b->shapes, b->values};
}
