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

// When the last key counts as released, unless it is heard again.
static int64_t rhythm_deadline(const struct rhythm *rhythm) {
    return rhythm->time + (rhythm->repeating ? rhythm->gap : rhythm->first_delay) + JITTER;
}

static int along(struct heading a, struct heading b) {
    return a.x * b.x + a.y * b.y;
}

static bool makes_chord(const struct walk *walk, const struct rhythm *rhythm, struct heading heading) {
    return rhythm->time < walk->until && rhythm->time - walk->started < CHORD && along(walk->heading, heading) == 0;
}

// Of a chord only the later key repeats, and it stands for both, even if its first repeat is later than expected.
static bool goes_on(const struct walk *walk, const struct rhythm *rhythm, struct heading heading) {
    bool in_time = rhythm->time < walk->until || !walk->repeated;
    return in_time && rhythm->gap <= LONGEST_FIRST_DELAY && along(walk->heading, heading) > 0;
}

void walk_toward(struct walk *walk, const struct rhythm *rhythm, struct heading heading) {
    if (makes_chord(walk, rhythm, heading))
        walk->heading = (struct heading){walk->heading.x + heading.x, walk->heading.y + heading.y};
    else if (goes_on(walk, rhythm, heading))
        walk->repeated = true;
    else
        *walk = (struct walk){.heading = heading, .started = rhythm->time};
    walk->until = rhythm_deadline(rhythm);
}

void walk_nudge(struct walk *walk, const struct rhythm *rhythm, struct heading heading) {
    *walk = (struct walk){.heading = heading, .started = rhythm->time, .until = rhythm->time + NUDGE};
}

void walk_carry(struct walk *walk, const struct rhythm *rhythm) {
    if (rhythm->time >= walk->until && !walk->carried)
        return;
    walk->carried = true;
    walk->until = rhythm_deadline(rhythm);
}

struct heading walk_heading(struct walk *walk, int64_t now, bool grounded) {
    if (now >= walk->until && grounded)
        walk->carried = false;
    return now < walk->until || walk->carried ? walk->heading : (struct heading){0};
}
