// A proof that is worked on within a budget, and its results as tables.
#ifndef TOOLS_PROOF_H
#define TOOLS_PROOF_H

#include "arena.h"
#include "table.h"

typedef struct proof_row {
    bf_situation situation;
    bf_answer *answers;
    int32_t answer_count;
    bf_margin margin; // if it has an answer
} proof_row;

typedef struct timed_proof {
    const bf_encounter *encounter;
    bf_proof *proof;
    bf_proof_info info;
    double budget; // in seconds, or below 0 for a fixed amount of work
    double began, player_hp;
    uint64_t seed;
    proof_row *rows;
    bf_proof_roll *rolls;
    bf_diagnostic *findings;
    bf_assumption *assumptions;
    int32_t row_count, roll_count, finding_count, assumption_count;
} timed_proof;

// Reads --budget and --reaction, and starts. Returns false after saying what is wrong. Free the proof either way.
bool proof_begin(timed_proof *proof, const command_line *line, const loaded_arena *arena);

// Searches until the proof is done or the budget is spent, and fills in the rest. Returns false after an error.
bool proof_search(timed_proof *proof);

// Proves an encounter with the same options, but for these. It takes at most `work` of what is left, and stops with the
// first proof's --budget. The result has no text, and blames something if there is an error.
bf_proof_info proof_aside(const timed_proof *like, const bf_encounter *encounter, bf_proof_scope scope, double damage,
                          int64_t work, int64_t *work_left);

void proof_free(timed_proof *proof);

// "harmless", "answered", "no_answer" or "trap".
const char *proof_standing_text(bf_standing standing);

// A new string, such as "slam" or "slam after sweep".
char *proof_situation_text(const timed_proof *proof, const bf_situation *situation);

// Whether the answer can be begun late enough to be a reaction to the cue.
bool proof_can_react(const timed_proof *proof, const bf_answer *answer);

// A number of ticks as milliseconds.
int32_t proof_milliseconds(const timed_proof *proof, int32_t ticks);

// The tightest moment of each move.
text_table proof_margin_table(const timed_proof *proof);

// What was searched.
text_table proof_search_table(const timed_proof *proof);

#endif
