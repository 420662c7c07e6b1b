// Tables of timings: each row changes a small file, and says on which ticks the cue `ping` must then come.
#ifndef TESTS_PINGS_H
#define TESTS_PINGS_H

#include "support.h"

#define PING "{cue: ping}"
#define PINGS(g) TICKS(g, BF_EVENT_CUE, .name = "ping")

typedef struct timing {
    const char *pings, *set[3], *script;
} timing;

static inline void assert_timing_in(const char *yaml, int32_t last_tick, const timing *row) {
    game *g =
        run_to(START(.yaml = yaml, .set = {row->set[0], row->set[1], row->set[2]}, .script = row->script), last_tick);
    ck_assert_str_eq(PINGS(g), row->pings);
    assert_starts_have_ends(g);
}

#endif
