// Turns keys into the player's commands. Time is the fight's own, so keys work the same while it is single-stepped.
#ifndef CONTROLS_H
#define CONTROLS_H

#include "keyboard.h"
#include "play/keys.h"
#include "play/session.h"
#include "walk.h"

enum { DIRECTION_COUNT = 4 };

enum hold_kind {
    HOLD_NONE,
    HOLD_TIMED,    // let go at `release_time`
    HOLD_UNTIL_KEY // let go when a key says so
};

struct binding {
    bf_name action;
    uint32_t key;
    bool wants_release;
    enum hold_kind hold_kind;
    int64_t release_time;
};

struct controls {
    bool runs_and_jumps; // a side view in which the player cannot fly
    bool exact;          // the terminal reports releases
    struct binding bindings[MOST_ACTIONS];
    int binding_count;

    int held[DIRECTION_COUNT]; // if exact: 0 for a key that is up, and higher for one that went down later
    int press_count;
    struct heading tapped; // if exact: pressed since the last tick, though perhaps already released
    struct rhythm rhythm;
    struct walk walk;
};

// Gives the player's actions their keys, and keeps holding those that were held before.
void controls_bind(struct controls *controls, const struct scene *scene);

// Lets go of every key.
void controls_release_all(struct controls *controls, struct session *session);

// The key that an input stands for in a fight. A letter that the screen lists keeps its job. Any other moves the player
// if it is where `w a s d` are on a US keyboard, and a letter of another alphabet stands for the one in its place.
uint32_t controls_key_of(const struct controls *controls, struct input input);

void controls_take(struct controls *controls, struct session *session, struct input input);

// Call it before every step.
void controls_apply(struct controls *controls, struct session *session);

// NULL if the action has no key.
const struct binding *controls_binding(const struct controls *controls, bf_name action);

// Whether holding matters to any action.
bool controls_have_holds(const struct controls *controls);

#endif
