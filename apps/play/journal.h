// The recent past of a fight: its events, what each side did on each tick, and what the bosses chose.
// Whatever is drawn from it alone is right after a pause or a rewind.
#ifndef COMMON_JOURNAL_H
#define COMMON_JOURNAL_H

#include "scene.h"

#include <bossfight/search.h>

enum { JOURNAL_ENTRIES = 1024, JOURNAL_BEATS = 512, JOURNAL_DECISIONS = 16, DECISION_OPTIONS = 8 };
enum { JOURNAL_DELAYED = 16, JOURNAL_FIRSTS = 64 };

// An event, with what is needed to show it after its actors are gone.
struct entry {
    bf_event event;
    char words[96]; // for the log; "" if it is not worth a line
    bf_shape body;  // of its hitbox, or its target, or else its actor
    bf_vec3 source; // the middle of its actor
    bool by_player, on_player, by_friend, on_friend;
};

enum activity {
    ACTIVITY_NONE,
    ACTIVITY_STARTUP,
    ACTIVITY_ACTIVE,
    ACTIVITY_RECOVERY,
    ACTIVITY_GUARD,
    ACTIVITY_STAGGER,
    ACTIVITY_COUNT
};

// One tick of the frame meter.
struct beat {
    bool known;
    int tick;
    enum activity boss, player;
    bf_name signal;     // that the boss showed
    bf_name pressed;    // the player's action, started or rejected
    bf_outcome outcome; // of a hit on the player
};

// One `choose` that came to a pick.
struct decision {
    int tick, option_count;
    bf_candidate options[DECISION_OPTIONS];
};

// Starts zeroed. Each list is a ring.
struct journal {
    struct entry entries[JOURNAL_ENTRIES];
    struct beat beats[JOURNAL_BEATS];
    struct decision decisions[JOURNAL_DECISIONS];
    struct delayed_cue {
        bf_event event; // its name is 0 in a free slot
        int due;
    } delayed[JOURNAL_DELAYED];          // each becomes an entry when it is due
    struct entry firsts[JOURNAL_FIRSTS]; // the first of each cue, however long ago, for what it leaves behind
    int first_count;
    int entry_count, decision_count; // that are kept
    int64_t entry_end, decision_end; // how many there have been
};

// Call it after every step. `fight` may be NULL.
void journal_add(struct journal *journal, const struct scene *scene, bf_events events, const bf_fight *fight);

void journal_forget_from(struct journal *journal, int tick);

// 0 is the newest. NULL past the oldest.
const struct entry *journal_entry(const struct journal *journal, int back);

// Whether the entry starts a cue.
bool entry_is_cue(const struct entry *entry);

// The first time that a cue showed in this attempt, or NULL.
const struct entry *journal_first_cue(const struct journal *journal, bf_name cue);

// The tick on which the last delayed cue shows, or 0.
int journal_last_due(const struct journal *journal);

// NULL if that tick is not remembered.
const struct beat *journal_beat(const struct journal *journal, int tick);

// The newest, or NULL.
const struct decision *journal_decision(const struct journal *journal);

// Why the option was picked or skipped.
struct phrase journal_reason(const bf_candidate *option);

#endif
