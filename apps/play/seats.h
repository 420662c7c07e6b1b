// The players of a local fight, and the bots that play them. The first is the one at the keyboard.
#ifndef COMMON_SEATS_H
#define COMMON_SEATS_H

#include "source.h"

#include <bossfight/bot.h>

struct seat {
    bf_actor id;
    bf_bot *bot; // NULL while a person plays it
};

struct seats {
    struct seat *items;
    int count;
    float skill; // of a human bot in the first
};

struct seats seats_create(int count, float skill);

void seats_free(struct seats *seats);

// Seats the players that the file places in a new fight, and brings the rest in side by side.
bf_error seats_join(struct seats *seats, bf_fight *fight);

// Creates a new bot for each seat, except the first if a person plays it. Returns false if memory runs out.
bool seats_create_bots(struct seats *seats, const bf_encounter *encounter, enum pilot first, uint64_t seed);

// Call it before every step.
void seats_play(struct seats *seats, bf_fight *fight);

#endif
