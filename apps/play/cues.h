// What cues have done to an actor, read from the journal.
#ifndef COMMON_CUES_H
#define COMMON_CUES_H

#include "journal.h"

struct shown_cue {
    const struct entry *entry; // NULL if there is none
    struct cue_look look;
    float age; // in seconds
};

// The actor's newest cue with that effect, or anyone's if `actor` is 0. One that is held counts until it ends.
struct shown_cue cue_with_effect(const struct journal *journal, const struct scene *scene, bf_actor actor,
                                 enum cue_effect effect);

// The actor's newest cue with a pose.
struct shown_cue cue_with_pose(const struct journal *journal, const struct scene *scene, bf_actor actor);

// How much of an actor's colour a `drain` has taken, from 0 to 1.
float cue_drained(const struct journal *journal, const struct scene *scene, bf_actor actor);

// How far a `fade` has dimmed the stage, from 0 to 1.
float cue_faded(const struct journal *journal, const struct scene *scene);

// A weapon that a cue has thrown away.
struct thrown_weapon {
    struct actor_look look; // of its owner, in the last phase that had it; `weapon_length` is 0 if there is none
    bf_vec3 position;       // of its middle
    float width;            // of its owner
    float flown;            // from 0 to 1, when it lies on the floor
};

// `fraction` is where to draw between the last two ticks.
struct thrown_weapon cue_thrown_weapon(const struct scene *scene, const struct entry *cue, float fraction);

#endif
