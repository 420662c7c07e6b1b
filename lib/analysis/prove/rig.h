// The test rig: the fight that a proof tries things on, and what all parts of the proof need to know of its player.
#ifndef BF_PROVE_RIG_H
#define BF_PROVE_RIG_H

#include "analysis/plan/planner.h"
#include "analysis/search/inspect.h"
#include "analysis/search/states.h"

#include <bossfight/check.h>
#include <bossfight/observation.h>
#include <bossfight/prove.h>
#include <bossfight/search.h>
#include <string.h>

// The results of one step's rolls.
typedef struct roll_list {
    int32_t count;
    bf_roll rolls[BF_MAX_LISTED_ROLLS];
} roll_list;

typedef struct rig {
    memory_budget budget;
    const bf_encounter *encounter;
    bf_fight_options options;
    bf_fight *fight;
    plan_copies *copies;
    bf_observer *observer;
    bf_actor player, boss; // the second is the nearest at the start, or 0
    int32_t action_count;
    harm_limit limit;
    bool has_only_buttons; // it cannot move, and has no use for an aim but to face the boss
    bool has_ice;          // a status can make the player slide
    uint32_t defences;
    uint32_t evasions;           // a bit for each action that defends or moves the player
    uint32_t holds;              // and for each that stays down until it is let go
    coord stride;                // how far the player walks in a tick
    coord half_width, narrowest; // of its body; the second is the same, or less if it is no circle
    bool flat;                   // the stick has only left and right
    int64_t steps, crowd_work;   // the second is what crowded steps have cost besides
    ARRAY(bf_proof_roll) rolls;  // by line
    state_store states;
    step_score last; // of the last step of any fight of the proof
    bf_audit *audit;
    ARRAY(bf_diagnostic) findings;
    bool had_fault; // in any fight that the proof has played
    bf_event fault; // the first
    region text;    // of findings and answers
} rig;

// Fills in the rest from `fight`, which is new.
void bfi_rig_prepare(rig *r);

// Starts the rig's fight anew.
void bfi_rig_restart(rig *r, uint64_t seed, int32_t phase);

// Lists the rolls of the fight's last step, and notes their lines. False if there were too many to list.
bool bfi_rig_read_rolls(rig *r, const bf_fight *f, roll_list *d);

// Adds to the input a press of each of these buttons; or a release, of those that are `held` and stay down.
control bfi_with_buttons(const rig *r, control input, uint32_t buttons, uint32_t held);

// The corners of the space that the player's feet can be in, as far as the stick moves them.
void bfi_room_of(const rig *r, vec3 *low, vec3 *high);
vec3 bfi_corner_of_room(const rig *r, int32_t corner); // from 0 to 3

// The nearest place to this one that a round room has.
vec3 bfi_inside_room(const rig *r, vec3 place);

// Plans, and counts the work as the proof's.
plan_result bfi_rig_plan(rig *r, planner *p, const plan_request *request);
void bfi_rig_count(rig *r, plan_result thought);

// Steps one of the proof's fights. Returns false if the player was harmed beyond the limit, or lost. Once the
// work has failed it does nothing and returns false, which ends every play.
bool bfi_rig_step(rig *r, bf_fight *f);

void bfi_rig_add_finding(rig *r, bf_problem problem, origin at, const char *message);

// Keeps the first fault that it is given. `fault` may be NULL.
void bfi_rig_note_fault(rig *r, const bf_event *fault);

// Audits the last step of a fight that is played from one tick to the next.
void bfi_rig_audit(rig *r, const bf_fight *f);

// A full stick toward this offset, or none if it is zero.
control bfi_stick_toward(const rig *r, vec3 offset);

// Stick 0 is at rest. Then come right and left and, unless the rig is flat, the six others.
control bfi_stick(int32_t index);

static inline int32_t stick_count(const rig *r) {
    return r->stride == 0 ? 1 : r->flat ? 3 : 9;
}

static inline actor_view rig_player(const rig *r) {
    return bfi_view_actor(r->fight, r->player);
}

static inline actor_view rig_boss(const rig *r) {
    return bfi_view_nearest_boss(r->fight, r->player);
}

#endif
