// For a host that rolls back: says which events are new, which turned out not to have happened, and which are final.
#ifndef BOSSFIGHT_LEDGER_H
#define BOSSFIGHT_LEDGER_H

#include "events.h"

// The identity of one event of a whole step: the same however often its tick is run, on any machine. It covers the tick
// and what happened, a cue's values included, and tells equal events apart by their order. It leaves out what a small
// correction shifts: `seq`, `position`, `facing`, `hp`, `timing` and shapes; and host ids. 0 if there is no such event.
BF_API uint64_t bf_event_key(const bf_events *events, int32_t index);

typedef struct bf_ledger bf_ledger;

typedef struct bf_ledger_options {
    uint32_t size;  // set by bf_ledger_defaults
    int32_t events; // room for this many that are not yet confirmed; default 1024
    int32_t shapes; // and for their shapes; default 256
    int32_t values; // and for their cues' values; default 256. Each is at most 2^20
    bf_allocator allocator;
    uint64_t reserved[4];
} bf_ledger_options;

// The options that NULL stands for.
BF_API bf_ledger_options bf_ledger_defaults(void);

// Makes a ledger, with all the memory that it will ever use. Returns NULL for bad options or if memory runs out.
BF_API bf_ledger *bf_ledger_create(const bf_ledger_options *options);

// Frees the ledger. Harmless on NULL.
BF_API void bf_ledger_free(bf_ledger *ledger);

// Forgets everything, with no notices: for a fight that was reset, or loaded from a save.
BF_API bf_error bf_ledger_reset(bf_ledger *ledger);

// Takes the fight's events. Call it after every step, or half of one, whether that is run for the first time or again.
// BF_ERROR_MISMATCH if it has them already, or the fight went back with no bf_ledger_rewind. BF_ERROR_FULL if they do
// not fit: confirm some ticks, and call it again.
BF_API bf_error bf_ledger_record(bf_ledger *ledger, const bf_fight *fight);

// Says that the fight has gone back, and its next step runs `tick`. BF_ERROR_VALUE if that tick is confirmed.
BF_API bf_error bf_ledger_rewind(bf_ledger *ledger, int32_t tick);

// Works out the notices since the last call, and confirms the recorded ticks before `final_tick`. An event is withdrawn
// only once its tick has been run again without it. Until then it takes room: BF_ERROR_FULL if there is too little.
BF_API bf_error bf_ledger_settle(bf_ledger *ledger, int32_t final_tick);

// Each event is new once, and then either withdrawn or confirmed. One that was withdrawn can be new again.
typedef enum bf_notice_kind { BF_NOTICE_NEW, BF_NOTICE_WITHDRAWN, BF_NOTICE_CONFIRMED } bf_notice_kind;

// News of one event, for a game that rolls back.
typedef struct bf_notice {
    uint64_t key;   // what bf_event_key gives, had the tick been run as one step
    bf_event event; // as it last happened; `first` and `count` are its part of bf_notices.shapes or .values
    bf_notice_kind kind;
} bf_notice;

typedef struct bf_notices {
    int32_t count;
    const bf_notice *items;
    const bf_shape *shapes;
    const bf_value *values;
} bf_notices;

// What the last bf_ledger_settle found: the withdrawn, latest first; then the new and then the confirmed, each in the
// order in which they happened. They last until the ledger is next settled, reset or freed. Empty for NULL.
BF_API bf_notices bf_ledger_notices(const bf_ledger *ledger);

#endif
