#include "seats.h"

#include "heap.h"
#include "party.h"

#include <math.h>
#include <stdlib.h>

static const float SPACING = 2.5F; // in bodies
static const float ALLY_SKILL = 0.8F;

struct seats seats_create(int count, float skill) {
    return (struct seats){heap_array((size_t)count, sizeof(struct seat)), count, skill};
}

void seats_free(struct seats *seats) {
    for (int i = 0; i < seats->count; i++)
        bf_bot_free(seats->items[i].bot);
    free(seats->items);
    *seats = (struct seats){0};
}

// To the right and the left of the first in turn, as far as the walls allow.
static bf_vec3 place_in_line(const bf_fight *fight, const bf_actor_info *first, int index) {
    bf_encounter_info info;
    bf_encounter_get(bf_fight_encounter(fight), &info);
    int rank = (index + 1) / 2;
    float aside = (float)(index % 2 ? rank : -rank) * SPACING * first->body.size.x;
    float reach = fmaxf(0, info.arena_size.x - first->body.size.x) / 2;
    bf_vec3 place = first->position;
    place.x = info.view == BF_VIEW_SIDE ? place.x : fminf(fmaxf(place.x + aside, -reach), reach);
    return place;
}

// Returns how many seats are taken. The first is always the file's `player`.
static int seat_placed_players(struct seats *seats, const bf_fight *fight) {
    int32_t count = 0;
    bf_actor *players = party_players(fight, &count);
    seats->items[0].id = bf_fight_actor(fight, "player");
    int taken = 1;
    for (int32_t i = 0; i < count && taken < seats->count; i++)
        if (players[i] != seats->items[0].id)
            seats->items[taken++].id = players[i];
    free(players);
    return taken;
}

bf_error seats_join(struct seats *seats, bf_fight *fight) {
    int taken = seat_placed_players(seats, fight);
    bf_actor_info first = {0};
    bf_actor_get(fight, seats->items[0].id, &first);
    for (int i = taken; i < seats->count; i++) {
        bf_error error = bf_fight_join(fight, &seats->items[i].id);
        if (error != BF_OK)
            return error;
        bf_actor_place(fight, seats->items[i].id, place_in_line(fight, &first, i));
    }
    return BF_OK;
}

bool seats_create_bots(struct seats *seats, const bf_encounter *encounter, enum pilot first, uint64_t seed) {
    bool created = true;
    for (int i = 0; i < seats->count; i++) {
        bf_bot_options options = bf_bot_defaults();
        options.kind = i == 0 && first == PILOT_PERFECT_BOT ? BF_BOT_PERFECT : BF_BOT_HUMAN;
        options.seed = seed * (uint64_t)seats->count + (uint64_t)i;
        options.skill = i == 0 ? seats->skill : ALLY_SKILL;
        bool wanted = i > 0 || first != PILOT_PERSON;
        bf_bot_free(seats->items[i].bot);
        seats->items[i].bot = wanted ? bf_bot_create(encounter, &options) : NULL;
        created = created && (!wanted || seats->items[i].bot);
    }
    return created;
}

void seats_play(struct seats *seats, bf_fight *fight) {
    for (int i = 0; i < seats->count && bf_fight_result(fight) == BF_RUNNING; i++)
        if (seats->items[i].bot)
            bf_bot_play(seats->items[i].bot, fight, seats->items[i].id);
}
