// Gives the solver the planner's choices: one for each belief, and another only after a line has come to grief.
// The planner only suggests. It is the solver that holds each input against every roll.
#ifndef BF_PROVE_COURSE_H
#define BF_PROVE_COURSE_H

#include "analysis/prove/doom.h"

// A plan, from the depth at which it was made.
typedef struct leg {
    int32_t depth, saved, size;
    bool has_progress, is_calm;
} leg;

typedef struct course {
    belief_stack *beliefs;
    planner *planner;
    bf_fight *worlds[1 + MOST_DOUBTS];
    ARRAY(leg) legs; // along the solver's path
    byte_list saved;
    int_list expected; // at each depth, the state that the plan was made for; or NONE
    int32_t loaded;    // the leg that the planner holds, or NONE
    uint64_t random;
    int32_t effort;
    dice dice; // of the last plan
    grief grief;
    int32_t griefs, back_to; // how many have come near that tick; and the depth at which to try anew, or NONE
    bool has_given_up;
} course;

// `effort` is the most work for one plan.
void bfi_course_begin(course *c, uint64_t seed, int32_t effort);
void bfi_course_free(course *c);

// `tries` is how often it has been asked at this belief, and `goes_round` says that the last choice only led back.
bool bfi_next_planned(course *c, belief now, int32_t depth, int32_t tries, bool goes_round, control *input);

#endif
