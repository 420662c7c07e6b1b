#include "party.h"

#include "heap.h"

#include <stdlib.h>

typedef struct party_seat {
    bf_bot *bot;
    bf_actor player; // 0 until it has joined
} party_seat;

// `seats` may be NULL.
static int32_t find_players(const bf_fight *fight, party_seat *seats) {
    int32_t count = bf_fight_actors(fight, NULL, 0);
    bf_actor_info *actors = heap_array((size_t)count, sizeof *actors);
    bf_fight_actors(fight, actors, count);
    int32_t found = 0;
    for (int32_t i = 0; i < count; i++) {
        if (actors[i].role == BF_ROLE_PLAYER && seats)
            seats[found].player = actors[i].id;
        found += actors[i].role == BF_ROLE_PLAYER;
    }
    free(actors);
    return found;
}

int32_t party_present(const bf_fight *fight) {
    return find_players(fight, NULL);
}

bot_party party_create(bf_fight *fight, bf_bot_options options, int32_t size) {
    int32_t present = party_present(fight);
    bot_party party = {.fight = fight, .count = size > present ? size : present};
    party.seats = heap_array((size_t)party.count, sizeof *party.seats);
    find_players(fight, party.seats);
    for (int32_t i = 0; i < party.count; i++) {
        party.seats[i].bot = heap_require(bf_bot_create(bf_fight_encounter(fight), &options));
        bf_bot_reset(party.seats[i].bot, options.seed + ((uint64_t)i << 32));
    }
    return party;
}

void party_free(bot_party *party) {
    for (int32_t i = 0; i < party->count; i++)
        bf_bot_free(party->seats[i].bot);
    free(party->seats);
    *party = (bot_party){0};
}

bf_error party_play(bot_party *party) {
    bf_error error = BF_OK;
    for (int32_t i = 0; i < party->count && error == BF_OK; i++)
        if (!party->seats[i].player)
            error = bf_fight_join(party->fight, &party->seats[i].player);
    for (int32_t i = 0; i < party->count && error == BF_OK; i++) {
        error = bf_bot_play(party->seats[i].bot, party->fight, party->seats[i].player);
        if (error == BF_ERROR_ACTOR || error == BF_ERROR_FIGHT_OVER)
            error = BF_OK;
    }
    return error;
}
