// Guesses which keys are held, on a terminal that reports no releases. Times are in milliseconds.
//
// Such a terminal sends a held key once, then nothing for about half a second, then again some 30 times a second.
// Pressing any other key ends those repeats for good.
#ifndef WALK_H
#define WALK_H

#include <stdbool.h>
#include <stdint.h>

// The rhythm of the keyboard's repeats.
struct rhythm {
    uint32_t key; // the last one
    int64_t time, gap;
    int64_t first_delay; // before a held key first repeats; learned from the player's own keyboard
    bool repeating;      // the last key came too soon after the one before to be a new press
};

struct heading {
    int x, y; // each -1, 0 or 1
};

struct walk {
    struct heading heading;
    int64_t started, until;
    bool repeated; // its key has been heard more than once
    bool carried;  // an action has silenced the key, so the walk goes on until the next landing
};

struct rhythm rhythm_start(void);

void rhythm_hear(struct rhythm *rhythm, uint32_t key, int64_t now);

// Takes a direction key, which `rhythm` has just heard.
void walk_toward(struct walk *walk, const struct rhythm *rhythm, struct heading heading);

// The same for one small step.
void walk_nudge(struct walk *walk, const struct rhythm *rhythm, struct heading heading);

// Keeps going through an action's key, which `rhythm` has just heard.
void walk_carry(struct walk *walk, const struct rhythm *rhythm);

// Where to go on this tick.
struct heading walk_heading(struct walk *walk, int64_t now, bool grounded);

#endif
