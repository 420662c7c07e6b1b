// What a fight costs a player who cannot get through it unhurt. It is found by proving the fight with damage allowed.
#ifndef TOOLS_DAMAGE_H
#define TOOLS_DAMAGE_H

#include "json.h"
#include "proof.h"

typedef struct least_damage {
    bf_verdict survival; // fair if the fight can be survived under every roll, and unfair if not
    double most;         // that the best way of playing that was found can lose
    bool is_least;       // no way of playing is sure to lose less
} least_damage;

// It looks only into a proof that is unfair, or that allowed damage.
least_damage damage_find(const timed_proof *proof);

// A new sentence, or NULL if nothing is known.
char *damage_text(least_damage found);

void damage_write(json_writer *json, const timed_proof *proof, least_damage found);

#endif
