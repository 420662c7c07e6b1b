// The one way in which the bots, the prover and simulations copy a fight, step it and see how the step went.
#ifndef BF_ROLLOUT_H
#define BF_ROLLOUT_H

#include "sim/search.h"

// How one step went for one player.
typedef struct step_score {
    step_view seen;
    const bf_event *harm;  // the first event that harmed the player, or NULL
    const bf_event *fault; // the first, or NULL
    bf_error error;
} step_score;

// Copies a fight for looking ahead. The copy rolls from `seed`, so it knows nothing of the original's future rolls.
void bfi_rollout_branch(bf_fight *to, const bf_fight *from, uint64_t seed);

// Returns true if `from` can be copied into `to`, which may be NULL.
bool bfi_rollout_fits(const bf_fight *to, const bf_fight *from);

// Returns true if the event is a hit that landed on the actor, or a loss of its health.
static inline bool is_harm(const bf_event *e, bf_actor who) {
    return e->target == who &&
           (e->type == BF_EVENT_DAMAGE || (e->type == BF_EVENT_HIT && e->outcome == BF_OUTCOME_HIT));
}

// Steps the fight with the input that it has been given. `player` may be 0.
static inline void rollout_step(bf_fight *f, bf_actor player, step_score *score) {
    score->error = bf_fight_step(f);
    bfi_view_step(f, player, &score->seen);
    score->harm = score->fault = NULL;
    for (int32_t i = score->seen.event_count - 1; i >= 0; i--) {
        const bf_event *e = &score->seen.events[i];
        score->harm = is_harm(e, player) ? e : score->harm;
        score->fault = e->type == BF_EVENT_FAULT ? e : score->fault;
    }
}

static inline bool has_lost(const step_score *score) {
    return score->seen.result == BF_DEFEAT || !score->seen.player_alive;
}

// How much harm is too much. With neither part, only losing the fight is.
typedef struct harm_limit {
    bool is_hitless;
    decimal least_hp;
} harm_limit;

static inline bool is_beyond(harm_limit limit, const step_score *score) {
    return score->error != BF_OK || has_lost(score) ||
           (score->harm && (limit.is_hitless || score->seen.player_hp < limit.least_hp));
}

// In ticks, and at least one.
static inline int32_t sixtieths(const bf_encounter *e, int32_t count) {
    return max32(count * e->tick_rate / 60, 1);
}

// What a step of this fight costs, in steps of a duel, less 1.
static inline int64_t crowding(const step_view *seen) {
    return (int64_t)seen->actor_count * (seen->actor_count + 50) / 200 + seen->projectile_count / 32;
}

#endif
