// Keeps two lists of events, those that happened and those reported to the host, and finds the differences.
#include "base/event_facts.h"
#include "base/fixed.h"
#include "base/memory.h"
#include "base/random.h"

#include <bossfight/fight.h>
#include <bossfight/ledger.h>
#include <string.h>

enum { MOST_ROOM = 1 << 20 };

typedef struct counts {
    int32_t events, shapes, values;
} counts;

// Events with their own copies of their shapes and values.
typedef struct event_store {
    counts used;
    bf_notice *items;
    bf_shape *shapes;
    bf_value *values;
} event_store;

struct bf_ledger {
    bf_allocator allocator;
    counts room;
    event_store happened, reported; // both in tick order, and without confirmed events
    event_store spare, notices;
    bool *was_reported, *still_happens; // parallel to `happened` and to `reported`
    int32_t reached;                    // every tick before this has been recorded to its end
    int32_t confirmed;                  // and every tick before this is final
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

static void add_to_counts(counts *t, const bf_event *e, int32_t sign) {
    t->events += sign;
    *(event_has_values(e->type) ? &t->values : &t->shapes) += sign * e->count;
}

static bool fits(counts t, counts room) {
    return t.events <= room.events && t.shapes <= room.shapes && t.values <= room.values;
}

static void append(event_store *to, bf_notice n, const bf_shape *shapes, const bf_value *values) {
    int32_t from = n.event.first;
    n.event.first = event_has_values(n.event.type) ? to->used.values : to->used.shapes;
    for (int32_t i = 0; i < n.event.count; i++) {
        if (event_has_values(n.event.type))
            to->values[n.event.first + i] = values[from + i];
        else
            to->shapes[n.event.first + i] = shapes[from + i];
    }
    to->items[to->used.events] = n;
    add_to_counts(&to->used, &n.event, 1);
}

static void copy_entry(event_store *to, const event_store *from, int32_t index, bf_notice_kind kind) {
    bf_notice n = from->items[index];
    n.kind = kind;
    append(to, n, from->shapes, from->values);
}

static event_store carve_store(carver *c, counts room, int32_t times) {
    event_store b = {.items = carve(c, room.events * times, sizeof(bf_notice))};
    b.shapes = carve(c, room.shapes * times, sizeof(bf_shape));
    b.values = carve(c, room.values * times, sizeof(bf_value));
    return b;
}

static void lay_out(bf_ledger *l, carver *c) {
    carve(c, 1, sizeof *l);
    l->happened = carve_store(c, l->room, 1);
    l->reported = carve_store(c, l->room, 1);
    l->spare = carve_store(c, l->room, 1);
    l->notices = carve_store(c, l->room, 3); // at worst all is withdrawn, new and confirmed
    l->was_reported = carve(c, l->room.events, sizeof(bool));
    l->still_happens = carve(c, l->room.events, sizeof(bool));
}

bf_ledger_options bf_ledger_defaults(void) {
    return (bf_ledger_options){.size = sizeof(bf_ledger_options), .events = 1024, .shapes = 256, .values = 256};
}

bf_ledger *bf_ledger_create(const bf_ledger_options *options) {
    if (options && !IS_FROM_DEFAULTS(options))
        return NULL;
    bf_ledger_options o = options ? *options : bf_ledger_defaults();
    bf_ledger plan = {.allocator = o.allocator, .room = {o.events, o.shapes, o.values}};
    if (!fits((counts){1, 0, 0}, plan.room) || !fits(plan.room, (counts){MOST_ROOM, MOST_ROOM, MOST_ROOM}) ||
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
    ledger->happened.used = ledger->reported.used = ledger->notices.used = (counts){0};
    ledger->reached = ledger->confirmed = 0;
    ledger->next_seq = 0;
    return BF_OK;
}

// Counts in the store and not in the step's events, so that equal events in the two halves of a tick get different
// keys.
static uint64_t next_key(const event_store *b, const bf_event *e, const bf_value *values) {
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
    counts needed = ledger->happened.used;
    for (int32_t i = 0; i < events.count; i++)
        add_to_counts(&needed, &events.items[i], 1);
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
    event_store *b = &ledger->happened;
    while (b->used.events > 0 && b->items[b->used.events - 1].event.tick >= tick)
        add_to_counts(&b->used, &b->items[b->used.events - 1].event, -1);
    ledger->reached = min32(ledger->reached, tick);
    ledger->next_seq = 0;
    return BF_OK;
}

// Most ticks come out as they did before, so `first`, which skips what is paired already, is nearly always the match.
static void pair_up(bf_ledger *l) {
    const bf_notice *reported = l->reported.items;
    int32_t count = l->reported.used.events, first = 0;
    memset(l->still_happens, 0, (size_t)count * sizeof *l->still_happens);
    for (int32_t i = 0; i < l->happened.used.events; i++) {
        const bf_notice *n = &l->happened.items[i];
        while (first < count && (l->still_happens[first] || reported[first].event.tick < n->event.tick))
            first++;
        int32_t k = first;
        while (k < count && reported[k].event.tick == n->event.tick && reported[k].key != n->key)
            k++;
        l->was_reported[i] = k < count && reported[k].key == n->key;
        if (l->was_reported[i])
            l->still_happens[k] = true;
    }
}

// True for an event that was reported, and whose tick has been rewound but not yet run again.
static bool awaits_rerun(const bf_ledger *l, int32_t index) {
    return !l->still_happens[index] && l->reported.items[index].event.tick >= l->reached;
}

static bool can_store(const bf_ledger *l, int32_t final_count) {
    counts needed = l->happened.used;
    for (int32_t i = 0; i < final_count; i++)
        add_to_counts(&needed, &l->happened.items[i].event, -1);
    for (int32_t i = 0; i < l->reported.used.events; i++)
        add_to_counts(&needed, &l->reported.items[i].event, awaits_rerun(l, i));
    return fits(needed, l->room);
}

static void write_notices(bf_ledger *l, int32_t final_count) {
    l->notices.used = (counts){0};
    for (int32_t i = l->reported.used.events - 1; i >= 0; i--) {
        if (!l->still_happens[i] && !awaits_rerun(l, i))
            copy_entry(&l->notices, &l->reported, i, BF_NOTICE_WITHDRAWN);
    }
    for (int32_t i = 0; i < l->happened.used.events; i++) {
        if (!l->was_reported[i])
            copy_entry(&l->notices, &l->happened, i, BF_NOTICE_NEW);
    }
    for (int32_t i = 0; i < final_count; i++)
        copy_entry(&l->notices, &l->happened, i, BF_NOTICE_CONFIRMED);
}

// `to` may be `from`, since entries only move toward the front.
static void copy_tail(event_store *to, event_store from, int32_t first) {
    to->used = (counts){0};
    for (int32_t i = first; i < from.used.events; i++)
        copy_entry(to, &from, i, BF_NOTICE_NEW);
}

static void store_reported(bf_ledger *l, int32_t final_count) {
    event_store reported = l->spare;
    copy_tail(&l->happened, l->happened, final_count);
    copy_tail(&reported, l->happened, 0);
    for (int32_t i = 0; i < l->reported.used.events; i++) {
        if (awaits_rerun(l, i))
            copy_entry(&reported, &l->reported, i, BF_NOTICE_NEW);
    }
    l->spare = l->reported;
    l->reported = reported;
}

bf_error bf_ledger_settle(bf_ledger *ledger, int32_t final_tick) {
    if (!ledger)
        return BF_ERROR_NULL;
    int32_t confirmed = max32(ledger->confirmed, min32(final_tick, ledger->reached)), final_count = 0;
    while (final_count < ledger->happened.used.events && ledger->happened.items[final_count].event.tick < confirmed)
        final_count++;
    pair_up(ledger);
    if (!can_store(ledger, final_count))
        return BF_ERROR_FULL;
    write_notices(ledger, final_count);
    store_reported(ledger, final_count);
    ledger->confirmed = confirmed;
    return BF_OK;
}

bf_notices bf_ledger_notices(const bf_ledger *ledger) {
    if (!ledger)
        return (bf_notices){0};
    const event_store *b = &ledger->notices;
    return (bf_notices){b->used.events, b->items, b->shapes, b->values};
}
