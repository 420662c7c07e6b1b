// Plays the rig's fight with a ghost for its player (see model/ghost.h), and keeps what threatened it on each step.
// A ghost can do all that the real player can and more, so what it cannot do the real player cannot either.
//
// A ghost's control has no stick. Its `x` is the hit that it lets touch it, from 1; its `z` is the place where it is;
// and its `aim` is the actor that its attacks land on, from 1, oldest first.
#ifndef BF_PROVE_HAUNT_H
#define BF_PROVE_HAUNT_H

#include "analysis/prove/belief.h"
#include "analysis/prove/planes.h"

enum { MOST_PLACES = 16, MOST_KINDS = 32 };

// What one step held for the ghost.
typedef struct hazard {
    int32_t first, count; // of the haunt's dangers
    coord pace;           // how far it could have moved
    bool is_steady;       // it moved only by the stick
    bool could_strike;
} hazard;

typedef struct haunt {
    graph *graph;
    ghost ghost;
    vec3 places[MOST_PLACES];
    int32_t place_count;
    bool has_stretches; // each place stands for a stretch of the level
    bool only_evades;   // it has got away once it stops a foe; otherwise, once the fight asks where it is
    uint32_t buttons;   // that it may use
    bool has_asked_place;
    bool depends_on_place;         // it has met a shot, or was cornered by what another aim might have left a gap in
    ARRAY(danger) listed, dangers; // of the last step, and of all hazards
    ARRAY(hazard) hazards;
    hash_table by_hash, covered;
    int_list harmful, verdicts; // the first, of `dangers`; the second, whether each of `covered` leaves no place
    planes planes;
} haunt;

// Whether a ghost stands for this fight's player at all.
bool bfi_can_haunt(const rig *r);

// Whether one that can be anywhere at once does.
bool bfi_can_be_anywhere(const rig *r);

void bfi_haunt_begin(haunt *h, bool only_evades);
void bfi_haunt_free(haunt *h);

// An empty one once the work has failed.
static inline hazard hazard_at(const haunt *h, int32_t index) {
    return has_failed(&h->graph->rig->budget) ? (hazard){0} : h->hazards.items[index];
}

// Steps the rig's fight, and keeps its hazard unless `hazard_index` is NULL. Returns TO_HARM, TO_VICTORY, or 0 if the
// fight goes on.
int32_t bfi_haunt_step(haunt *h, control input, int32_t *hazard_index);

// Of the last step.
uint64_t bfi_hash_dangers(const haunt *h);

// How far a belief's choices have been gone through. It starts as zeros.
typedef struct haunting {
    uint32_t useful, buttons;
    int32_t number, count; // with those buttons
} haunting;

// Gives the ghost's choices in turn, those that do most first. False once there are no more.
bool bfi_next_haunting(haunt *h, belief_stack *b, belief now, int32_t place, haunting *turn, control *input);

// Adds to `harmful` the dangers that would harm the ghost on this step, and the solids if there are any such.
// Returns the step's hazard.
hazard bfi_list_harmful(haunt *h, int32_t state, control input);

// Whether those leave no place on the floor, for some member.
bool bfi_is_cornered(haunt *h, belief_stack *b, belief now, control input);

#endif
