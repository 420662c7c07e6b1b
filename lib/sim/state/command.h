// What a host tells a fight, once its floats are rounded. Every command goes through bfi_command, whether it comes from
// the public functions or from a replay, so both are checked alike.
#ifndef BF_COMMAND_H
#define BF_COMMAND_H

#include "model/encounter.h"
#include "sim/state/fields.h"

// These numbers are part of the snapshot and replay formats. Beside each kind stand the fields that it uses.
typedef enum command_kind {
    // Those that act at once.
    COMMAND_PRESS = 1,      // who, name, other; with a `number` of 1, point
    COMMAND_MOVE = 2,       // who, point
    COMMAND_PLACE = 3,      // who, point
    COMMAND_FACE = 4,       // who, amount
    COMMAND_DAMAGE = 5,     // who, amount
    COMMAND_IMMORTAL = 6,   // who, number
    COMMAND_JOIN = 7,       //
    COMMAND_LEAVE = 8,      // who
    COMMAND_SPAWN = 9,      // name, other, point, amount (the facing)
    COMMAND_HOST = 10,      // who, number
    COMMAND_DELAY = 11,     // who, number
    COMMAND_POSE = 12,      // who, point, amount (the facing)
    COMMAND_PAIR_FACT = 13, // who, other, name, amount
    COMMAND_HITBOX = 14,    // number (its id), shape, point (its travel)
    COMMAND_HURTBOX = 15,   // who, part; with a `number` of 1, shape
    COMMAND_DECIDE = 16,    // other (the hit's id), number (the stagger * 8 + the outcome), amount
    COMMAND_RESEED = 17,    // who and other (the seed's low and high halves)
    // Those that may wait for a step, as orders. A step takes them in this order.
    COMMAND_ROLL = 18,    // amount
    COMMAND_STAMPED = 19, // who, name, number (the tick)
    COMMAND_RELEASE = 20, // who, name; as an order, number (the tick)
    COMMAND_FACT = 21,    // who, name, amount
    COMMAND_CLEAR = 22,   // who, name
    COMMAND_APPLY = 23,   // who, name, other, number
    COMMAND_PHASE = 24,   // who, number
    COMMAND_SET_HP = 25,  // who, amount
    COMMAND_HEAL = 26,    // who, amount
    COMMAND_FORCE = 27,   // who, name, other
    COMMAND_SEND = 28,    // who, name, amount
    COMMAND_CONTACT = 29, // number (the id), who (whom it touches), part
    COMMAND_HIT = 30,     // who, other, name, part, amount
    COMMAND_TERRAIN = 31, // name, number
    // One more that acts at once.
    COMMAND_STOP_SHOT = 32, // number (its id), point; to bounce it, shape (whose centre is the normal)
    COMMAND_KIND_END
} command_kind;

// The part of a command that can wait in the state.
typedef struct host_order {
    ORDER_FIELDS(DECLARE_FIELD)
} host_order;

// Whether it is a press or a release that waits for the tick in its `number`.
static inline bool is_button_order(const host_order *o) {
    return o->kind == COMMAND_STAMPED || o->kind == COMMAND_RELEASE;
}

typedef struct host_command {
    host_order order;
    vec3 point;
    const shape *shape;
} host_command;

enum { DECISION_OUTCOMES = 8, LONGEST_DECIDED_STAGGER = INT32_MAX / DECISION_OUTCOMES - 1 };

// Who wants to know all that is done to a fight. lib/save's recorder does.
typedef enum journal_note {
    NOTE_ADVANCED,
    NOTE_RESOLVED,
    NOTE_SAVED, // its state has been copied or written out
    NOTE_JUMPED,
    NOTE_RESET,
    NOTE_RELOADED,
    NOTE_FREED
} journal_note;

typedef struct journal {
    void (*take_command)(struct journal *self, const host_command *c);
    void (*take_note)(struct journal *self, journal_note note);
} journal;

#endif
