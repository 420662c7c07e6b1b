// Bots for a fight's players, seated and seeded as bf_simulate does it, so that one of its fights can be played again.
#ifndef TOOLS_PARTY_H
#define TOOLS_PARTY_H

#include <bossfight/bossfight.h>

typedef struct bot_party {
    bf_fight *fight;
    struct party_seat *seats;
    int32_t count;
} bot_party;

// Lists the fight's players, oldest first. Free the list.
bf_actor *party_players(const bf_fight *fight, int32_t *found);

// How many players are in the fight.
int32_t party_present(const bf_fight *fight);

// A bot for each player of a new fight, and more up to `size`, who join on the first party_play. `options.seed` is the
// fight's.
bot_party party_create(bf_fight *fight, bf_bot_options options, int32_t size);

// Harmless on a zeroed one.
void party_free(bot_party *party);

// Gives everyone's commands for the next step.
bf_error party_play(bot_party *party);

#endif
