// What the tests of proofs share.
#ifndef TESTS_PROVING_H
#define TESTS_PROVING_H

#include "support.h"

// Works a proof of the game's encounter to its end. The caller frees it.
bf_proof *prove_with(const game *g, bf_proof_options options);
bf_proof *prove(const game *g, int32_t reaction);

bf_proof_info proof_info(const bf_proof *proof);

// The place of a situation among the proof's, which fills `found`. `before` may be NULL. It fails the test if there is
// no such situation.
int32_t find_situation(const game *g, const bf_proof *proof, const char *before, const char *move, bf_situation *found);

// The answer with this text; its width is 0 if there is none.
bf_answer find_answer(const bf_proof *proof, int32_t situation, const char *text);

typedef struct viewing {
    bf_result result;
    int32_t hits, ticks;
    char hit_by[64]; // the last attack that hit the player
} viewing;

// Plays the witness. It fails the test if there is none, or if it diverges.
viewing watch_witness(const bf_proof *proof);

// Fails the test unless the verdict is this one and its witness bears it out.
void assert_verdict(const bf_proof *proof, bf_verdict expected);

// brute_force.c. Makes up small fights, and fails the test unless a proof and a plain search through every input and
// roll agree on each. Some must be fair, some unfair, and some fair only for a quick player. With
// `has_motion`, one attack is a dash and the other a shot, and only the first two kinds must come up.
void compare_with_brute_force(uint64_t first_seed, int32_t count, bool has_motion);

#endif
