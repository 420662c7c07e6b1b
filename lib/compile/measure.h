// What is known of each routine once all are compiled: whether it takes time, and how much room it needs.
#ifndef BF_MEASURE_H
#define BF_MEASURE_H

#include "compile/compiler.h"

// How many of something that a loop or a repeated reaction opens are expected to overlap.
enum { OVERLAP = 4, SPARE = 64, MOST_OVERLAP = 512, DEEPEST_CALLS = 32, MOST_NEEDED = 1000000 };

typedef struct measure {
    bool done, visiting;
    bool takes_time; // it may wait
    bool leaves;     // it may take its actor out of its loop
    int32_t depth;
    needs needs;
    int32_t visitor; // the actor that reached it last, plus 1
} measure;

typedef struct sizer {
    compiler *c;
    measure *measures;
    int32_t crowd; // the most items that a for_each can have
    const routine **pending;
    const ability **given_statuses; // those that one actor applies to another
    needs main, side;
    int32_t visitor;
} sizer;

static inline int32_t capped(int64_t count) {
    return (int32_t)min64(count, MOST_NEEDED);
}

static inline needs plus(needs a, needs b, int32_t times) {
    return (needs){capped(a.tasks + (int64_t)b.tasks * times), capped(a.hitboxes + (int64_t)b.hitboxes * times),
                   capped(a.attachments + (int64_t)b.attachments * times)};
}

static inline needs larger(needs a, needs b) {
    return (needs){max32(a.tasks, b.tasks), max32(a.hitboxes, b.hitboxes), max32(a.attachments, b.attachments)};
}

// In the second half of a tick, even a call that takes no time waits for the next.
static inline bool can_be_held_over(const routine *r) {
    for (int32_t i = 0; i < r->step_count; i++) {
        if (r->steps[i].deferred || r->steps[i].routine)
            return true;
    }
    return false;
}

// Fills `measures`, and refuses recursion and loops that take no time.
void bfi_measure_routines(sizer *z);

#endif
