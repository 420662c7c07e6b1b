// Solves the game of beliefs on one grid: the player picks an input, and the rolls pick the belief that follows.
//
// A strategy wins if it is never hit and, from every belief that it reaches, some rolls lead it to victory. The search
// is depth first and stops at the first choice that works. A line that comes back to a belief which is still being
// worked on is taken on trust, and after each round all that was trusted is checked. What proves lost stays lost, so
// every round that fails makes the next one smaller.
#ifndef BF_PROVE_SOLVER_H
#define BF_PROVE_SOLVER_H

#include "analysis/prove/grid.h"

typedef enum standing {
    IS_UNSEEN, // in this round
    IS_OPEN,   // being worked on
    IS_STUCK,  // all its choices were tried, and those that are safe lead back to open beliefs
    IS_LIVE,   // it has a safe choice that can win, if what it trusts holds
    IS_WON,    // whatever the rolls, and in a bounded time
    IS_LOST
} standing;

// A belief, with the player's goal.
typedef struct position {
    control input;
    int32_t state; // of its first member
    uint8_t goal, standing;
    bool forced;  // every line from here ends in harm
    bool certain; // it has one member
    bool marked;
} position;

typedef struct visit visit;

typedef enum solution { SOLUTION_PENDING, SOLUTION_WON, SOLUTION_LOST, SOLUTION_UNKNOWN } solution;

typedef struct solver {
    belief_stack beliefs;
    grid grid;
    bool outright; // only a strategy that luck cannot delay counts
    ARRAY(position) positions;
    hash_table by_hash;
    ARRAY(visit) path;
    int_list children;         // a stack, of the choices on the path
    int_list trusted;          // the safe choices of stuck and live positions: see loops.c
    int32_t depth, least_left; // the furthest that it has got, in ticks and in what the bosses have left
    bool gained;               // this round has won a position
} solver;

// The start of the fight, before the player is told anything; and the end of every fight that is won.
enum { POSITION_START, POSITION_VICTORY };

// Starts anew, on a graph that has its starts.
void bfi_solver_start(solver *s, grid_kind kind, bool outright);

// Does one small piece of the work.
solution bfi_solver_work(solver *s);

void bfi_solver_free(solver *s);

// The position of a belief, which is added if it is new.
int32_t bfi_position_of(solver *s, belief now, goal doing);

// loops.c. Notes a safe choice, whose children are the last `count` on the stack.
void bfi_trust(solver *s, int32_t parent, choice made, int32_t count);

// Checks what a round has trusted. SOLUTION_PENDING asks for another round.
solution bfi_check_trust(solver *s);

#endif
