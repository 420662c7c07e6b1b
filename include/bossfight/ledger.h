// Tracks events across rollbacks, so that a game plays each effect once. A ledger reports which events are new, which a
// rollback has withdrawn, and which are final.
#ifndef BOSSFIGHT_LEDGER_H
#define BOSSFIGHT_LEDGER_H

#include "events.h"

// Returns a key that identifies event `index` of a whole step, or 0 if there is no such event. The key is the same on
// every machine and every time the tick is run. It covers the tick, what happened and a cue's values, and tells equal
// events apart by their order. It ignores host ids and the fields that a small correction changes: `seq`, `position`,
// `facing`, `hp`, `timing` and shapes.
BF_API uint64_t bf_event_key(const bf_events *events, int32_t index);

typedef struct bf_ledger bf_ledger;

typedef struct bf_ledger_options {
    uint32_t size;  // set by bf_ledger_defaults
    int32_t events; // the most unconfirmed events, up to 2^20; default 1024
    int32_t shapes; // the most shapes in those events, up to 2^20; default 256
    int32_t values; // the most cue values in those events, up to 2^20; default 256
    bf_allocator allocator;
    uint64_t reserved[4];
} bf_ledger_options;

// Returns the default options. Passing NULL for options means the same.
BF_API bf_ledger_options bf_ledger_defaults(void);

// Creates a ledger, which never allocates again. Returns NULL for bad options or if memory runs out.
BF_API bf_ledger *bf_ledger_create(const bf_ledger_options *options);

// Frees the ledger. Accepts NULL.
BF_API void bf_ledger_free(bf_ledger *ledger);

// Drops all events without notices. Call it after you reset the fight or load a save.
BF_API bf_error bf_ledger_reset(bf_ledger *ledger);

// Records the fight's events. Call it after every step or half step, including those that a rollback runs again.
// Returns BF_ERROR_MISMATCH if the events are already recorded, or if the fight went back without bf_ledger_rewind.
// Returns BF_ERROR_FULL if they do not fit: confirm some ticks and call it again.
BF_API bf_error bf_ledger_record(bf_ledger *ledger, const bf_fight *fight);

// Tells the ledger that the fight has rolled back, and that its next step runs `tick`. Returns BF_ERROR_VALUE if that
// tick is already confirmed.
BF_API bf_error bf_ledger_rewind(bf_ledger *ledger, int32_t tick);

// Computes the notices since the last call, and confirms the recorded ticks before `final_tick`. An event is withdrawn
// only after its tick has run again without it. Until then the event takes space, so the call can give BF_ERROR_FULL.
BF_API bf_error bf_ledger_settle(bf_ledger *ledger, int32_t final_tick);

// What happened to an event. Each event is new once, then withdrawn or confirmed. A withdrawn event can be new again.
typedef enum bf_notice_kind { BF_NOTICE_NEW, BF_NOTICE_WITHDRAWN, BF_NOTICE_CONFIRMED } bf_notice_kind;

// A change in the status of one event.
typedef struct bf_notice {
    uint64_t key;   // the result of bf_event_key, as if the tick had run as one step
    bf_event event; // as it last happened; `first` and `count` refer to bf_notices.shapes or .values
    bf_notice_kind kind;
} bf_notice;

typedef struct bf_notices {
    int32_t count;
    const bf_notice *items;
    const bf_shape *shapes;
    const bf_value *values;
} bf_notices;

// Returns the notices of the last bf_ledger_settle. Withdrawn events come first, latest first. New events follow, then
// confirmed events, both oldest first. They are valid until the ledger is next settled, reset or freed. The list is
// empty for NULL.
BF_API bf_notices bf_ledger_notices(const bf_ledger *ledger);

#endif
