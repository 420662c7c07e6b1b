// Where a session's ticks come from: a fight on this machine (local.h), a replay (playback.h), or anything else that
// can give an observation and events, such as a connection to a server.
#ifndef COMMON_SOURCE_H
#define COMMON_SOURCE_H

#include "results.h"

#include <bossfight/bossfight.h>
#include <bossfight/observation.h>

#include <stdbool.h>

enum pilot { PILOT_PERSON, PILOT_PERFECT_BOT, PILOT_HUMAN_BOT, PILOT_COUNT };

// What a source shows now. Its pointers last until the source is next used.
struct source_state {
    const bf_encounter *encounter; // a new one keeps every bf_name of the last
    const bf_observation *seen;
    bf_events events; // of the last step
    bf_actor player;
    // NULL is fine. It is read only for what no observation has: live tooltips, threat and the boss's reasons.
    const bf_fight *fight;
    const struct results *results; // NULL unless a server runs the fight
    const char *path, *root; // of the arena or the replay, and the folder that its files keep to; either may be NULL

    int first, position, last; // how far `seek` can go back, where it stands, and how far it can go on
    int attempt;               // from 1, or 0 if there are no retries
    uint64_t seed;
    enum pilot pilot;
    bool immortal;
    const char *errors; // lines that stay on the screen, such as the errors of a saved file; NULL if all is well
};

// The player's controls.
struct command {
    enum { COMMAND_PRESS, COMMAND_RELEASE, COMMAND_MOVE } kind;
    bf_name action;
    float x, z;
};

// What a tester can ask for.
struct order {
    enum { ORDER_RETRY, ORDER_PHASE, ORDER_FORCE, ORDER_IMMORTAL, ORDER_HAND_OVER, ORDER_SAVE, ORDER_OPEN } kind;
    bf_actor boss;    // for ORDER_PHASE and ORDER_FORCE
    int phase;        // from 1
    bf_name move;     // to force
    const char *path; // of the replay to save, or the arena to open
};

// The first member of each source's own struct. The first three functions are needed, and the rest may be NULL.
struct source {
    void (*free)(struct source *source);
    // Returns false if memory runs out.
    bool (*look)(struct source *source, struct source_state *source_state);
    // Returns false if there is no further tick, for now or for good.
    bool (*step)(struct source *source);

    void (*send)(struct source *source, struct command command);
    // Returns what to tell the player.
    struct phrase (*run_order)(struct source *source, struct order order);
    // The position is between the state's `first` and `last`.
    void (*seek)(struct source *source, int position);
    // Called a few times a second, even in a pause. Returns what to tell the player, or "".
    struct phrase (*poll)(struct source *source);

    bool live; // its time cannot be paused or slowed
};

#endif
