#include "party.h"

#include "heap.h"

#include <stdlib.h>

typedef struct party_seat {
    bf_bot *bot;
    bf_actor player; // 0 until it has joined
} party_seat;

bf_actor *party_players(const bf_fight *fight, int32_t *found) {
    int32_t count = bf_fight_actors(fight, NULL, 0);
    bf_actor_info *actors = heap_array((size_t)count, sizeof *actors);
    bf_actor *players = heap_array((size_t)count, sizeof *players);
    bf_fight_actors(fight, actors, count);
    *found = 0;
    for (int32_t i = 0; i < count; i++)
        if (actors[i].role == BF_ROLE_PLAYER)
            players[(*found)++] = actors[i].id;
    free(actors);
    return players;
}

int32_t party_present(const bf_fight *fight) {
    int32_t count = 0;
    free(party_players(fight, &count));
    return count;
}

bot_party party_create(bf_fight *fight, bf_bot_options options, int32_t size) {
    int32_t present = 0;
    bf_actor *players = party_players(fight, &present);
    bot_party party = {.fight = fight, .count = size > present ? size : present};
    party.seats = heap_array((size_t)party.count, sizeof *party.seats);
    for (int32_t i = 0; i < party.count; i++) {
        party.seats[i].player = i < present ? players[i] : 0;
        party.seats[i].bot = heap_require(bf_bot_create(bf_fight_encounter(fight), &options));
        bf_bot_reset(party.seats[i].bot, options.seed + ((uint64_t)i << 32));
    }
    free(players);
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
