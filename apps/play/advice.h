// The line of `meta.advice` that applies to the fight as it stands.
#ifndef COMMON_ADVICE_H
#define COMMON_ADVICE_H

#include "scene.h"

#include <bossfight/watch.h>

enum { MOST_ADVICE = 32 };

// Starts zeroed.
struct advice {
    struct phrase words; // "" if none applies
    bf_name about;       // the kind of actor to point at, or 0

    // Private.
    bf_watch *conditions[MOST_ADVICE];
    int count;
    struct phrase problem;
};

// Compiles the conditions. One that is wrong is shown, with its line, in place of all advice.
void advice_open(struct advice *advice, const bf_encounter *encounter);

// With no fight, as on a server's client, there is no advice.
void advice_update(struct advice *advice, const struct scene *scene, const bf_fight *fight);

void advice_free(struct advice *advice);

#endif
