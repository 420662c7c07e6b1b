// A copy of a fight for each of its last ticks, to go back to.
#ifndef COMMON_HISTORY_H
#define COMMON_HISTORY_H

#include <bossfight/bossfight.h>

// Starts zeroed. The copies are made as they are first needed.
struct history {
    bf_fight **copies; // a ring, by tick
    int capacity;
    int first; // the oldest tick that is kept
};

// Forgets all, and keeps the fight as it is now. It must be called, or history_free, before an encounter is freed.
void history_start(struct history *history, const bf_fight *fight);

// Call it after every step. If memory runs out, fewer ticks can be rewound.
void history_keep(struct history *history, const bf_fight *fight);

// The tick is from `first` to the fight's own.
void history_go_back(const struct history *history, bf_fight *fight, int tick);

void history_free(struct history *history);

#endif
