// A belief is the set of states that the player cannot yet tell apart, and so must give one input for.
//
// Its members stand in an order in which those that have looked alike for longest are neighbours. Each holds how long
// it will be until the player knows it from the one before, and that is all that is needed of the past.
#ifndef BF_PROVE_BELIEF_H
#define BF_PROVE_BELIEF_H

#include "analysis/prove/graph.h"

enum { ALIKE = INT16_MAX };

typedef struct member {
    int32_t state;
    int32_t from, edge; // the member and the edge that it came by; NONE at the start
    int32_t wait;       // ticks until it is known from the member before, or ALIKE if nothing has differed yet
} member;

// A stretch of a stack's members.
typedef struct belief {
    int32_t first, end;
} belief;

typedef struct belief_stack {
    graph *graph;
    int32_t reaction;
    int32_t knows_above;   // while the bosses have more than this left, the player knows the whole state at once
    bool lenient;          // from there on, all but the first few results of a wide roll count as a victory
    ARRAY(member) members; // a stack
    int64_t visits;        // of members, as a measure of work
} belief_stack;

// What one input leads to.
typedef struct successors {
    belief rest; // the members that play on; bfi_first_belief cuts it into the beliefs that follow
    bool won;    // some member has won
    bool harmed; // one was hit, and so the rest were not worked out
} successors;

// The members at the start of the fight, on top of the stack.
belief bfi_start_belief(belief_stack *b);

// Puts what follows on top of the stack.
successors bfi_advance_belief(belief_stack *b, belief now, control input);

// The first of the beliefs in `rest`, which is not empty.
belief bfi_first_belief(const belief_stack *b, belief rest);

// Whether the input starts an action or wins for some member; and whether it does that, holds a button or lets one go.
bool bfi_starts_an_action(belief_stack *b, belief now, control input);
bool bfi_does_anything(belief_stack *b, belief now, control input);

uint64_t bfi_belief_hash(const belief_stack *b, belief now);

static inline const state_node *node_of(const belief_stack *b, int32_t member_index) {
    return &b->graph->nodes.items[b->members.items[member_index].state];
}

#endif
