// Plays many fights with bots, and counts what happens. docs/fairness.md says what each figure means.
//
// A tally is rows of whole numbers, so tallies of separate seeds add up to the same rows in any order. Give each thread
// its own tally and seeds, and merge them. To store one, write its rows; bf_tally_add reads them back.
#ifndef BOSSFIGHT_SIMULATE_H
#define BOSSFIGHT_SIMULATE_H

#include "bot.h"
#include "check.h"

// Beside each figure stand the keys that its rows have. Values are sums, but for those marked least or most.
typedef enum bf_figure {
    BF_FIGURE_SETUP, // name (such as "bot"), detail (its setting): fights played so. Two settings never merge
    BF_FIGURE_FIGHTS,
    BF_FIGURE_VICTORIES,
    BF_FIGURE_TIMEOUTS,
    BF_FIGURE_TICKS,
    BF_FIGURE_VICTORY_TICKS,
    BF_FIGURE_SHORTEST_VICTORY, // least
    BF_FIGURE_LONGEST_VICTORY,  // most
    BF_FIGURE_VICTORY_HITS,     // times that a boss was hurt, in victories
    BF_FIGURE_FEWEST_HITS,      // least
    BF_FIGURE_MOST_HITS,        // most
    BF_FIGURE_BOSS_TICKS,       // one for each living boss on each tick
    BF_FIGURE_INVULNERABLE_TICKS,
    BF_FIGURE_PICKUP_WAIT,          // most; only if the file has a `pickup`
    BF_FIGURE_LOOPS,                // whole passes of a boss's loop; only if the file has or expects a `pickup`
    BF_FIGURE_LOOPS_WITHOUT_PICKUP, // name (the boss's kind), index (its phase)
    BF_FIGURE_STUNNED,              // name (the boss's kind); most
    BF_FIGURE_DEATHS,               // of players: name (the attack, or "")
    BF_FIGURE_HITS_TAKEN,           // by players: name (the attack, or "")
    BF_FIGURE_DEFLECTS, // name (the outcome, or "late"), index (how many ticks before the hit the defence began)
    BF_FIGURE_BREACHES, // name (the attack, or ""), detail (the signal), index (a bf_breach_kind)
    BF_FIGURE_FAULTS    // name (the reason), detail (the file), index (the line)
} bf_figure;

typedef struct bf_tally_row {
    int64_t value;
    uint64_t seed; // the lowest of those that added to a sum, or that gave the least or most: a fight to look at
    bf_figure figure;
    int32_t index;
    const char *name, *detail; // "" where the figure has none
} bf_tally_row;

typedef struct bf_tally bf_tally;

// An empty tally. `allocator` may be NULL. Returns NULL if memory runs out.
BF_API bf_tally *bf_tally_create(const bf_allocator *allocator);

// Harmless on NULL.
BF_API void bf_tally_free(bf_tally *tally);

// All rows, sorted by figure, name, detail and index. Their text lasts until the tally is next changed.
BF_API int32_t bf_tally_rows(const bf_tally *tally, bf_tally_row *items, int32_t capacity);

// Adds one row; its text is copied, and NULL stands for "". BF_ERROR_VALUE for an unknown figure, a value below 0 or a
// sum beyond 2^53; BF_ERROR_MISMATCH for a second setting of one name.
BF_API bf_error bf_tally_add(bf_tally *tally, const bf_tally_row *row);

// Adds all rows of `from`. It cannot tell whether both counted the same seed.
BF_API bf_error bf_tally_merge(bf_tally *to, const bf_tally *from);

// The constant's name in lower case, such as "victory_ticks"; NULL for a value that is no figure. Static.
BF_API const char *bf_figure_text(bf_figure figure);

// What the rows without keys come to. Times are in ticks and shares are from 0 to 1; a mean of nothing is 0.
typedef struct bf_tally_info {
    int64_t fights, victories, defeats, timeouts, breaches, faults;
    double win_rate, win_rate_low, win_rate_high; // with its Wilson interval, at 95%
    double mean_length;                           // of all fights
    double mean_victory, mean_hits;               // of victories, as are the next four
    int64_t shortest_victory, longest_victory, fewest_hits, most_hits;
    double invulnerable;
    int64_t pickup_wait; // -1 if the file has no `pickup`
    int64_t stunned;
    uint32_t reserved[8];
} bf_tally_info;

// Fills `info`.
BF_API bf_error bf_tally_get(const bf_tally *tally, bf_tally_info *info);

// Holds the tally to the file's `expect`, and reports its breaches, faults and stun locks, as bf_check does its
// findings. BF_ERROR_MISMATCH if it was counted for another encounter.
BF_API bf_error bf_tally_check(const bf_tally *tally, const bf_encounter *encounter, bf_diagnostics *findings);

typedef struct bf_simulate_options {
    uint32_t size; // set by bf_simulate_defaults
    bf_bot_kind bot;
    float skill;               // of a human, from 0 to 1
    int32_t players;           // how many bots; 0 takes the file's `party`
    int32_t phase, difficulty; // as in bf_fight_options
    int32_t ticks;             // a fight that lasts this long is a timeout; 0 is ten minutes
    bf_allocator allocator;
    uint64_t reserved[4];
} bf_simulate_options;

// The options that NULL stands for: the bots of bf_bot_defaults.
BF_API bf_simulate_options bf_simulate_defaults(void);

// Plays the fights with the seeds from `first_seed` up, on the calling thread, and adds them to the tally. For
// progress, call it with a few at a time. Bot n, from 0, has the fight's seed plus n * 2^32.
// It plays bf_encounter_stand_alone, which takes its memory from the encounter's allocator. If that is refused, or the
// file has no `player`, it gives BF_ERROR_MISMATCH and says why in `diagnostics`, which may be NULL.
BF_API bf_error bf_simulate(const bf_encounter *encounter, const bf_simulate_options *options, uint64_t first_seed,
                            int32_t fights, bf_tally *tally, bf_diagnostics *diagnostics);

// Counts a fight that something else plays, such as a script or a replay: begin before its first step, watch after
// each step or half of one, and end to add it. One that still runs then is a timeout. `seed` only labels its rows.
// A second begin drops the fight that was being watched, and so does BF_ERROR_MEMORY. Without a begin the others give
// BF_ERROR_STALE.
BF_API bf_error bf_tally_begin(bf_tally *tally, const bf_fight *fight, uint64_t seed);
BF_API bf_error bf_tally_watch(bf_tally *tally, const bf_fight *fight);
BF_API bf_error bf_tally_end(bf_tally *tally);

#endif
