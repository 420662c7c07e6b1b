#include "walk.h"

enum {
    USUAL_FIRST_DELAY = 500,
    SHORTEST_FIRST_DELAY = 150,
    LONGEST_FIRST_DELAY = 800,
    SLOWEST_REPEAT = 100, // fingers do not tap faster than this
    JITTER = 50,
    CHORD = 70, // two keys this close together were meant as one
    NUDGE = 60
};

struct rhythm rhythm_start(void) {
    return (struct rhythm){.first_delay = USUAL_FIRST_DELAY};
}

void rhythm_hear(struct rhythm *rhythm, uint32_t key, int64_t now) {
    int64_t gap = key == rhythm->key ? now - rhythm->time : INT64_MAX;
    rhythm->repeating = gap < SLOWEST_REPEAT;
    // The first repeat looks like a second tap. Only the next one shows what the gap before it was.
    if (rhythm->repeating && rhythm->gap >= SHORTEST_FIRST_DELAY && rhythm->gap <= LONGEST_FIRST_DELAY)
        rhythm->first_delay = rhythm->gap;
    rhythm->key = key;
    rhythm->time = now;
    rhythm->gap = gap;
}

int64_t rhythm_deadline(const struct rhythm *rhythm) {
    return rhythm->time + (rhythm->repeating ? rhythm->gap : rhythm->first_delay) + JITTER;
}

static bool is_walking(const struct walk *walk) {
    return walk->heading.x != 0 || walk->heading.y != 0;
}

static int along(struct heading a, struct heading b) {
    return a.x * b.x + a.y * b.y;
}

void walk_toward(struct walk *walk, const struct rhythm *rhythm, struct heading heading) {
    bool same_key = rhythm->gap != INT64_MAX;
    bool chord = is_walking(walk) && along(walk->heading, heading) == 0 && rhythm->time - walk->started < CHORD;
    // Of a chord only the later key repeats, and it stands for both.
    bool going_on = same_key && along(walk->heading, heading) > 0;
    if (chord)
        walk->heading = (struct heading){walk->heading.x + heading.x, walk->heading.y + heading.y};
    else if (!going_on)
        *walk = (struct walk){.heading = heading, .started = rhythm->time};
    walk->until = rhythm_deadline(rhythm);
}

void walk_nudge(struct walk *walk, const struct rhythm *rhythm, struct heading heading) {
    *walk = (struct walk){.heading = heading, .started = rhythm->time, .until = rhythm->time + NUDGE};
}

void walk_carry(struct walk *walk, const struct rhythm *rhythm) {
    walk->carried = is_walking(walk);
    walk->until = rhythm_deadline(rhythm);
}

struct heading walk_heading(struct walk *walk, int64_t now, bool grounded) {
    if (now >= walk->until && (grounded || !walk->carried))
        *walk = (struct walk){0};
    return walk->heading;
}
