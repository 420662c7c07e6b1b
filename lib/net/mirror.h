// The mirror is the fight as tables of integers, and both ends keep the same copy. Each cell is extrapolated at its own
// rate, and a tick's record corrects only the cells that are off. Anything that stands still or flies straight costs no
// bytes.
#ifndef BF_NET_MIRROR_H
#define BF_NET_MIRROR_H

#include "base/convert.h"
#include "base/event_facts.h"
#include "net/buffer.h"

#include <bossfight/network.h>

typedef struct clock_row {
    int32_t tick;
    bf_result result;
    uint64_t terrain_off;
} clock_row;

typedef struct seat_row {
    bf_seat seat;
    bf_actor actor;
    float pace; // how far a full stick would take it in a tick
} seat_row;

// The tables that last from tick to tick come first. The rest only ever have rows added.
typedef enum table_id {
    TABLE_ACTORS,
    TABLE_AREAS,
    TABLE_ACTIONS,
    TABLE_PROJECTILES,
    TABLE_SEATS,
    TABLE_METERS,
    TABLE_TELEGRAPHS,
    TABLE_STATUSES,
    TABLE_CLOCK,
    LASTING_TABLES,
    TABLE_SHAPES = LASTING_TABLES,
    TABLE_VALUES,
    TABLE_EVENTS, // one for each type of event
    ALL_TABLES = TABLE_EVENTS + LAST_EVENT_TYPE + 1
} table_id;

typedef union any_row {
    bf_actor_info actor;
    bf_area area;
    bf_action action;
    bf_projectile projectile;
    seat_row seat;
    bf_meter meter;
    bf_telegraph telegraph;
    bf_status status;
    clock_row clock;
    bf_shape shape;
    bf_value value;
    bf_event event;
} any_row;

// Those from AS_LENGTH on drift.
typedef enum column_kind {
    AS_NUMBER,
    AS_KEY,
    AS_NAME,
    AS_LOW,
    AS_HIGH,
    AS_LENGTH,
    AS_ANGLE,
    AS_SHARE,
    AS_AMOUNT
} column_kind;

typedef struct column_def {
    column_kind kind;
    uint16_t offset;
    uint16_t before; // where the struct has the value of one tick earlier, or 0
    uint16_t most;   // of an enum or flag; 0 for any
} column_def;

typedef struct table_def {
    const column_def *columns;
    int32_t width;
    size_t item_size;
} table_def;

enum { WIDEST = 52, MOST_CELLS = 1 << 21 };

// Sums of a few of these, shifted by two bits, still fit.
#define LARGEST_CELL (INT64_C(1) << 57)

// An amount up to this goes as the very decimal that the fight has. The rest of a larger one goes in 65,536ths.
#define EXACT_AMOUNTS 1000000

typedef struct cell {
    int64_t value, rate; // in steps
    fixed exact, change; // server only: the exact value, and its last change
} cell;

// What follows a run of rows that only drift.
typedef enum row_edit { EDIT_CORRECT, EDIT_ADD, EDIT_SEEK, EDIT_END } row_edit;

// What a correction does to a cell's rate.
typedef enum correction { RATE_KEPT, RATE_BENT, RATE_STOPPED, RATE_GIVEN } correction;

typedef struct mirror {
    byte_buffer rows[LASTING_TABLES], spare[LASTING_TABLES];
    int64_t last_added[ALL_TABLES][WIDEST]; // a new row is written as its differences from this
    int64_t frame;                          // ticks that have been published; unlike the fight's, it never goes back
    int64_t next_seq;
    fixed length_step;
} mirror;

// One tick in the host's own structs.
typedef struct tick_lists {
    byte_buffer items[LASTING_TABLES];
} tick_lists;

typedef struct event_lists {
    byte_buffer items, shapes, values;
} event_lists;

static inline bf_events events_in(const event_lists *l) {
    return (bf_events){BUFFER_COUNT(l->items, bf_event), BUFFER_ITEMS(l->items, bf_event),
                       BUFFER_ITEMS(l->shapes, bf_shape), BUFFER_ITEMS(l->values, bf_value)};
}

static inline int64_t bounded(int64_t value) {
    return clamp64(value, -LARGEST_CELL, LARGEST_CELL);
}

static inline fixed step_of(const mirror *m, column_kind kind) {
    return kind == AS_LENGTH ? m->length_step : kind == AS_ANGLE ? ONE / 64 : kind == AS_SHARE ? ONE / 4096 : 1;
}

static inline void drift(cell *c) {
    c->value = bounded(c->value + c->rate);
}

// columns.c
table_def bfi_table(table_id id);
void bfi_mirror_init(mirror *m, const bf_allocator *allocator);
void bfi_mirror_free(mirror *m);
void bfi_mirror_turn(mirror *m, table_id id); // the spare rows become the table
void bfi_event_lists_init(event_lists *l, const bf_allocator *allocator);
void bfi_event_lists_clear(event_lists *l);
void bfi_event_lists_free(event_lists *l);

// With `way` -1, makes positions relative to their actor and turns countdowns into end ticks. With 1, undoes that.
void bfi_anchor(table_id id, any_row *row, const bf_observation *seen, int64_t frame, int way);

// write_tick.c: both append to `out`, and set its `failed` if the mirror runs out of memory too.
void bfi_write_tick(mirror *m, byte_buffer *out, const bf_observation *seen, const byte_buffer *seats,
                    bf_events events);
void bfi_write_mirror(const mirror *m, byte_buffer *out);

// read_tick.c
typedef struct tick_reader {
    mirror *mirror;
    const byte_buffer *words; // this end's bf_name for each of the server's
    tick_lists *lists;
    event_lists *events;           // new events are appended
    size_t widest[LASTING_TABLES]; // the most cells that each table has had
    size_t work;                   // rises by the cells of each record, and those of its events
    bf_observation seen;           // points into `lists`
} tick_reader;

bf_error bfi_read_tick(tick_reader *r, byte_reader record);
bf_error bfi_read_mirror(tick_reader *r, byte_reader record);

#endif
