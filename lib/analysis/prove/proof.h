// A proof surveys the moves, searches one grid after another for a verdict and, if none gives one, samples fights.
#ifndef BF_PROVE_PROOF_H
#define BF_PROVE_PROOF_H

#include "analysis/bots/player.h"
#include "analysis/prove/solver.h"
#include "analysis/prove/survey.h"

#include <bossfight/replay.h>

typedef enum proof_stage {
    STAGE_ASSUME,
    STAGE_SURVEY,
    STAGE_SEARCH,
    STAGE_SAMPLE,
    STAGE_JUDGE,
    STAGE_DONE
} proof_stage;

enum { MOST_NAMED = 6, TEXT_SIZE = 1024 };

// How the last whole fight went, for the sentence that explains the verdict.
typedef struct play_record {
    bf_name boss, harmed_by;
    bf_name moves[MOST_NAMED]; // the latest since the boss last lost anything, oldest first
    int32_t move_count;
    int32_t phase, tick, gained_at;
    fixed hp;
    bool harmed;
} play_record;

struct bf_proof {
    rig rig;
    bf_proof_options options;
    bf_encounter *alone;
    proof_stage stage;
    bf_verdict verdict;
    bf_error error;
    bool surveyed; // to its end
    survey survey;

    graph graph;
    solver solver;
    course course;
    haunt haunt;
    doom doom;
    int32_t attempt, depth;
    int32_t frontier; // what the bosses had left where the search for a win got stuck
    int32_t haunted;  // the places from which a ghost has lost this attempt
    bool attempting, ghost_wins, is_refuted, is_doomed;
    bool has_met_others;         // than the player and one boss, so there may be a choice of aim
    bool is_stuck, is_too_large; // why the planner found no strategy
    int32_t least_left;          // that this attempt has got to
    bool outright, forced;       // the strategy that wins cannot be delayed; or all play loses to a hit
    int64_t attempt_began, last_advanced, states_dropped;

    // Whole fights are played on this one.
    bf_fight *live;
    bf_recorder *recorder;
    play_record record;
    ARRAY(move_start) last_moves; // of each actor
    int_list met;                 // situations
    int32_t outlasted;            // how many of those were over before their boss fell
    byte_list witness;
    player *bot;
    const dice *dice; // or NULL
    int32_t fights, hitless_fights;
    bool sampling;
    bf_name objection; // the first move that people.c has a finding for
    fixed allowed_damage, damage;
    ARRAY(bf_assumption) assumptions;

    char summary[TEXT_SIZE], grid[TEXT_SIZE];
};

// The work that has been done, in steps or what takes as long.
static inline int64_t proof_work(const bf_proof *p) {
    enum { VISITS_PER_STEP = 32 };
    return p->rig.steps + p->rig.crowd_work + p->solver.beliefs.visits / VISITS_PER_STEP;
}

// assumptions.c
void bfi_list_assumptions(bf_proof *p);

// people.c. Adds a finding for each move that only a machine gets past.
void bfi_judge_for_people(bf_proof *p);

// Whether the file lists the name under this key of `expect`.
bool bfi_is_expected(const bf_encounter *e, const char *key, bf_name name);

// attempts.c. Does a little of the search; false once it has a verdict, or no grid is left.
bool bfi_search_work(bf_proof *p);

// Drops the search's tables, and goes on to the next grid.
void bfi_abandon_attempt(bf_proof *p);
void bfi_drop_tables(bf_proof *p);

// plays.c. Each records its fight as the witness, and returns false if it did not go as the search said it would.
bool bfi_play_strategy(bf_proof *p);
bool bfi_play_failure(bf_proof *p);

// Plays a tick of the sampled fights; false once there are enough, or one was not won without a hit.
bool bfi_sample_work(bf_proof *p);

// summary.c. Settles what each situation without an answer is, and whether the sampled fights give a verdict.
void bfi_conclude(bf_proof *p);

void bfi_write_summary(bf_proof *p);

#endif
