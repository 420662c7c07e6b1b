// Plays many fights with bots and collects statistics. docs/analysis.md explains each figure.
//
// A tally is a set of rows of integers, so merging tallies gives the same rows in any order. To use several threads,
// give each its own tally and seeds, then merge the tallies. To store a tally, save its rows and add them back with
// bf_tally_add.
#ifndef BOSSFIGHT_SIMULATE_H
#define BOSSFIGHT_SIMULATE_H

#include "bot.h"
#include "check.h"

// What a row counts. Each comment names the keys of that figure's rows. Values are sums, unless marked least or most.
typedef enum bf_figure {
    BF_FIGURE_SETUP, // name (such as "bot"), detail (its setting): fights with that setting; two never merge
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

// One value of a tally, with its keys.
typedef struct bf_tally_row {
    int64_t value;
    uint64_t seed; // an example fight: the lowest seed that added to the sum, or that gave the least or most
    bf_figure figure;
    int32_t index;
    const char *name, *detail; // "" where the figure has none
} bf_tally_row;

typedef struct bf_tally bf_tally;

// Creates an empty tally. `allocator` may be NULL. Returns NULL if memory runs out.
BF_API bf_tally *bf_tally_create(const bf_allocator *allocator);

// Frees the tally. Accepts NULL.
BF_API void bf_tally_free(bf_tally *tally);

// Lists all rows, sorted by figure, name, detail and index. Strings are valid until the tally next changes.
BF_API int32_t bf_tally_rows(const bf_tally *tally, bf_tally_row *items, int32_t capacity);

// Adds one row. Strings are copied, and NULL means "". Returns BF_ERROR_VALUE for an unknown figure, a negative value
// or a sum above 2^53. Returns BF_ERROR_MISMATCH if a BF_FIGURE_SETUP row already has another setting for the name.
BF_API bf_error bf_tally_add(bf_tally *tally, const bf_tally_row *row);

// Adds all rows of `from` to `to`. A seed that is in both tallies is counted twice.
BF_API bf_error bf_tally_merge(bf_tally *to, const bf_tally *from);

// Returns the constant's name in lower case, such as "victory_ticks", as a static string. Returns NULL for an unknown
// value.
BF_API const char *bf_figure_text(bf_figure figure);

// A summary of a tally. Times are in ticks, and shares are from 0 to 1. A mean over no fights is 0.
typedef struct bf_tally_info {
    int64_t fights, victories, defeats, timeouts, breaches, faults;
    double win_rate, win_rate_low, win_rate_high; // with its 95% Wilson interval
    double mean_length;                           // of all fights
    double mean_victory, mean_hits;               // over victories only, as are the next four fields
    int64_t shortest_victory, longest_victory, fewest_hits, most_hits;
    double invulnerable;
    int64_t pickup_wait; // -1 if the file has no `pickup`
    int64_t stunned;
    uint32_t reserved[8];
} bf_tally_info;

// Gets a summary of the tally.
BF_API bf_error bf_tally_get(const bf_tally *tally, bf_tally_info *info);

// Checks the tally against the file's `expect`, and reports its breaches, faults and stun locks. Fills `findings` as
// bf_check does. Returns BF_ERROR_MISMATCH if the tally comes from another encounter.
BF_API bf_error bf_tally_check(const bf_tally *tally, const bf_encounter *encounter, bf_diagnostics *findings);

// How long a fight may run before it counts as a timeout, unless `ticks` is set.
#define BF_DEFAULT_FIGHT_SECONDS 600

typedef struct bf_simulate_options {
    uint32_t size; // set by bf_simulate_defaults
    bf_bot_kind bot;
    float skill;               // of a human bot, from 0 to 1
    int32_t players;           // how many bots play; 0 uses the file's `party`
    int32_t phase, difficulty; // as in bf_fight_options
    int32_t ticks;             // a fight that lasts this long is a timeout; 0 means BF_DEFAULT_FIGHT_SECONDS
    bf_allocator allocator;
    uint64_t reserved[4];
} bf_simulate_options;

// Returns the default options, with the bots of bf_bot_defaults. Passing NULL for options means the same.
BF_API bf_simulate_options bf_simulate_defaults(void);

// Plays `fights` fights on the calling thread, with seeds counting up from `first_seed`, and adds them to the tally. To
// show progress, play a few at a time. The seed of bot n, from 0, is the fight's seed plus n * 2^32.
//
// The fights use bf_encounter_stand_alone, which allocates with the encounter's allocator. If that fails or the file
// has no `player`, returns BF_ERROR_MISMATCH with the reason in `diagnostics`, which may be NULL.
BF_API bf_error bf_simulate(const bf_encounter *encounter, const bf_simulate_options *options, uint64_t first_seed,
                            int32_t fights, bf_tally *tally, bf_diagnostics *diagnostics);

// Starts counting a fight that you play yourself, for example from a script or a replay. Call it before the first step.
// `seed` only labels the rows. Any fight that was begun but not ended is dropped.
BF_API bf_error bf_tally_begin(bf_tally *tally, const bf_fight *fight, uint64_t seed);

// Counts the last step. Call it after each step or half step. Returns BF_ERROR_STALE without bf_tally_begin.
// BF_ERROR_MEMORY drops the fight.
BF_API bf_error bf_tally_watch(bf_tally *tally, const bf_fight *fight);

// Adds the watched fight to the tally. A fight that is still running counts as a timeout. Returns BF_ERROR_STALE
// without bf_tally_begin. BF_ERROR_MEMORY drops the fight.
BF_API bf_error bf_tally_end(bf_tally *tally);

#endif
