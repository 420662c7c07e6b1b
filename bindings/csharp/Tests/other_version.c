// The library as another release might be: of the version in OTHER_VERSION, and with events that are unknown today.
// Every other function comes from the real one, which this links to.
#include <bossfight/bossfight.h>

#include <stdlib.h>

enum { UNKNOWN = 99 };

int32_t bf_version(void) {
    const char *number = getenv("OTHER_VERSION"); // NOLINT(concurrency-mt-unsafe): nothing sets one
    return number ? (int32_t)strtol(number, NULL, 10) : 0;
}

bf_events bf_fight_events(const bf_fight *fight) {
    static bf_event items[] = {
        {.type = (bf_event_type)UNKNOWN, .first = 1 << 28, .count = 3},
        {.type = BF_EVENT_HIT, .outcome = (bf_outcome)UNKNOWN, .reason = (bf_reason)UNKNOWN},
        {.type = BF_EVENT_FIGHT_END, .result = (bf_result)UNKNOWN},
    };
    items[0].actor = items[1].target = bf_fight_actor(fight, "player");
    return (bf_events){.count = sizeof items / sizeof *items, .items = items};
}
