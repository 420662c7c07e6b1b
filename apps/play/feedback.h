// Turns a fight's events into words and effects. Everything is timed in ticks, so it pauses with the fight.
#ifndef COMMON_FEEDBACK_H
#define COMMON_FEEDBACK_H

#include "journal.h"

enum { FEEDBACK_HP_CHANGES = 8 };

// Shows while the scene's tick is below `until`.
struct notice {
    struct phrase words;
    rgb color;
    int until;
};

// Recent damage to one actor, or healing if the amount is negative.
struct hp_change {
    bf_actor actor;
    double amount;
    int blink_until, until;
};

struct ending {
    bf_result result;
    bf_name word;
    int panel_tick; // the panel waits for the last blow and the closing cues to be seen
    bool player_died;
    bf_name attack, attack_name, response;
    int ticks_early; // or BF_NO_DEFENCE
    int ticks_late;  // or BF_NO_DEFENCE
    bool unblockable;
};

// Starts zeroed.
struct feedback {
    struct notice verdict; // on the player's last press
    struct notice caption;
    int caption_tick; // when it appeared
    struct notice fault;
    struct hp_change hp_changes[FEEDBACK_HP_CHANGES];
    int shake_until, flash_until, spark_until;
    struct ending ending;
};

// Call it after every step, with the scene and the journal as that step left them.
void feedback_update(struct feedback *feedback, const struct scene *scene, bf_events events,
                     const struct journal *journal);

// Call it after a jump in time. It keeps only an ending that still holds.
void feedback_rewind(struct feedback *feedback, const struct scene *scene);

// Whether the panel for the fight's end is due.
bool feedback_is_closing(const struct feedback *feedback, const struct scene *scene);

// NULL unless the actor was hurt or healed a moment ago.
const struct hp_change *feedback_hp_change(const struct feedback *feedback, const struct scene *scene, bf_actor actor);

// How the player's defence missed the killing blow; "" if there is nothing to say.
struct phrase feedback_mistake(const struct ending *ending);

#endif
