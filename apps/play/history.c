#include "history.h"

#include "heap.h"

#include <stdlib.h>

enum { LONGEST_SECONDS = 20, MOST_STATE_BYTES = 48 << 20 };

void history_free(struct history *history) {
    for (int i = 0; i < history->capacity; i++)
        bf_fight_free(history->copies[i]);
    free(history->copies);
    *history = (struct history){0};
}

void history_start(struct history *history, const bf_fight *fight) {
    bf_encounter_info info;
    bf_encounter_get(bf_fight_encounter(fight), &info);
    size_t wanted = (size_t)LONGEST_SECONDS * (size_t)info.tick_rate;
    size_t affordable = MOST_STATE_BYTES / bf_fight_state_size(fight);
    history_free(history);
    history->capacity = 1 + (int)(wanted < affordable ? wanted : affordable);
    history->copies = heap_array((size_t)history->capacity, sizeof(bf_fight *));
    history->first = bf_fight_tick(fight);
    history_keep(history, fight);
}

void history_keep(struct history *history, const bf_fight *fight) {
    int tick = bf_fight_tick(fight);
    bf_fight **copy = &history->copies[tick % history->capacity];
    if (*copy)
        bf_fight_copy(*copy, fight);
    else
        *copy = bf_fight_clone(fight);
    int oldest = *copy ? tick - history->capacity + 1 : tick + 1;
    history->first = oldest > history->first ? oldest : history->first;
}

void history_go_back(const struct history *history, bf_fight *fight, int tick) {
    if (tick >= history->first)
        bf_fight_copy(fight, history->copies[tick % history->capacity]);
}
