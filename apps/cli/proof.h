// A proof that is worked on within a budget, and its results as tables.
#ifndef TOOLS_PROOF_H
#define TOOLS_PROOF_H

#include "arena.h"
#include "table.h"

typedef struct proof_row {
    bf_situation situation;
    bf_answer *answers;
    int32_t answer_count;
} proof_row;

typedef struct timed_proof {
    const bf_encounter *encounter;
    bf_proof *proof;
    bf_proof_info info;
    double budget; // in seconds, or below 0 for a fixed amount of work
    double began;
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

void proof_free(timed_proof *proof);

// "harmless", "answered", "no_answer" or "trap".
const char *proof_standing_text(bf_standing standing);

// A new string, such as "slam" or "slam after sweep".
char *proof_situation_text(const timed_proof *proof, const bf_situation *situation);

// Whether the answer can be begun late enough to be a reaction to the cue.
bool proof_can_react(const timed_proof *proof, const bf_answer *answer);

// What was searched.
text_table proof_search_table(const timed_proof *proof);

#endif
