// The fight that a proof tries things on, and what all parts of the proof need to know of its player.
#ifndef BF_PROVE_RIG_H
#define BF_PROVE_RIG_H

#include "analysis/prove/store.h"
#include "sim/sim.h"

#include <bossfight/check.h>
#include <bossfight/observation.h>
#include <bossfight/prove.h>
#include <bossfight/search.h>

// One tick's input.
typedef struct control {
    coord x, z;
    int32_t button; // 0 for none; an action, from 1, to press; or its negative, to let go
} control;

// The results of one step's rolls.
typedef struct dice {
    int32_t count;
    bf_roll rolls[BF_MAX_LISTED_ROLLS];
} dice;

typedef struct rig {
    memory_budget budget;
    const bf_encounter *encounter;
    bf_fight_options options;
    bf_fight *fight;
    bf_observer *observer;
    bf_actor player;
    int32_t action_count;
    uint32_t evasions; // a bit for each action that defends or moves the player
    uint32_t holds;    // and for each that stays down until it is let go
    coord stride;      // how far the player walks in a tick
    coord girth;       // half its width
    bool flat;         // the stick has only left and right
    int64_t steps;
    ARRAY(bf_proof_roll) rolls; // by line
    byte_list first, packed;
    bf_audit *audit;
    ARRAY(bf_diagnostic) findings;
    region text; // of findings and answers
} rig;

// Fills in the rest from `fight`, which is new.
void bfi_rig_prepare(rig *r);

// Starts the rig's fight anew.
void bfi_rig_restart(rig *r, uint64_t seed, int32_t phase);

// Lists the rolls of the fight's last step, and notes their lines. False if there were too many to list.
bool bfi_rig_read_dice(rig *r, const bf_fight *f, dice *d);

void bfi_give_control(const rig *r, bf_fight *f, control input);

// Steps the rig's fight. False if the player was hit, or lost.
bool bfi_rig_step(rig *r);

// Audits the last step of a fight that is played from one tick to the next.
void bfi_rig_audit(rig *r, const bf_fight *f);

// The event of the last step in which the player was hit or hurt, or NULL.
const bf_event *bfi_find_harm(const rig *r, const bf_fight *f);

// The living boss nearest to the player, or NULL.
actor *bfi_nearest_boss(const rig *r, const bf_fight *f);

// How far the actor's body reaches from its feet, on the floor.
coord bfi_girth(bf_fight *f, actor *a);

// A full stick toward this offset, or none if it is zero.
control bfi_stick_toward(const rig *r, vec3 offset);

// Stick 0 is at rest. Then come right and left and, unless the rig is flat, the six others.
control bfi_stick(int32_t index);

static inline int32_t stick_count(const rig *r) {
    return r->stride == 0 ? 1 : r->flat ? 3 : 9;
}

static inline actor *rig_player(const rig *r) {
    return find_actor(r->fight, r->player);
}

// Whether an attack of the actor's is coming or open.
bool bfi_has_blow_under_way(const bf_fight *f, const actor *a);

// Whether that holds for anyone but the player, or something is in the air.
bool bfi_is_threatened(const rig *r);

// keeping.c. Adds the rig's state to `bytes`, and returns where it starts.
int32_t bfi_rig_keep(rig *r, byte_list *bytes);
void bfi_rig_restore(rig *r, const char *kept);

// Notes the rig's state in `packed`, where it stays until a state is next kept or restored.
void bfi_rig_pack(rig *r);
int32_t bfi_rig_keep_packed(rig *r, byte_list *bytes);

// Goes back to the state that was last packed, kept or restored.
static inline void bfi_rig_rewind(rig *r) {
    bfi_unpack_state(r->fight, r->packed.items);
}

// sight.c. A hash of all that the player can see of the rig's fight, with times counted from now.
uint64_t bfi_rig_sight(rig *r);

// A hash of the cues of its last step, which a player sees too; 0 if there were none.
uint64_t bfi_rig_cues(const rig *r);

#endif
