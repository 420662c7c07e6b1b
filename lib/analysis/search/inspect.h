// Facts about a running fight that analysis needs and no public query gives.
#ifndef BF_INSPECT_H
#define BF_INSPECT_H

#include "base/array.h"
#include "sim/search.h"

// NOLINTBEGIN(bugprone-macro-parentheses): these declare their argument
#define FOR_EACH_VIEW(view_type, item, nth)                                                                            \
    for (int32_t item##_index = 0, item##_done = 0; !item##_done; item##_done = 1)                                     \
        for (view_type item = nth; item.def; item##_index++, item = nth)
#define EACH_ACTOR(f, a) FOR_EACH_VIEW (actor_view, a, bfi_view_nth_actor(f, a##_index))
#define EACH_HITBOX(f, who, box) FOR_EACH_VIEW (hitbox_view, box, bfi_view_hitbox(f, who, box##_index))
// NOLINTEND(bugprone-macro-parentheses)

static inline bool is_boss(const actor_view *a) {
    return a->def && a->def->role == BF_ROLE_BOSS;
}

// Returns how far the actor walks in a tick.
coord bfi_walking_speed(const bf_fight *f, const actor_view *a);

// Returns how far the actor's body reaches from its feet, along the floor.
coord bfi_half_width(const bf_fight *f, const actor_view *a);

// Returns true if the actor could stand there without touching terrain or, if it minds them, a solid actor.
bool bfi_has_room_at(const bf_fight *f, bf_actor who, vec3 place, bool minds_actors);

// From above, a place that is inside a raised floor means the top of it.
vec3 bfi_on_raised_floor(const bf_fight *f, vec3 place);

// Returns true if an attack of the actor is announced or open.
bool bfi_is_attacking(const bf_fight *f, bf_actor who);

// Returns true if anyone else is attacking, or a projectile is in the air.
bool bfi_is_threatened(const bf_fight *f, bf_actor who);

// Returns true if the shape, over its travel, reached the actor's hurtbox of this name (with `any_part`, any of them)
// during the last tick. Also true if that cannot be known: the actor is gone, or its hits are the host's or delayed.
bool bfi_area_reaches(const bf_fight *f, const bf_shape *area, bf_actor who, bf_name part, bool any_part);

// Returns what the bosses have left, in a measure that falls as they lose health and phases.
int32_t bfi_bosses_left(const bf_fight *f);

// Returns a bit for each action that defends, moves the actor or applies a status.
uint32_t bfi_evasive_actions(const actor_def *def);

// Returns those, and any other that changes more than an attack does. Healing counts only with `heals`.
uint32_t bfi_protective_actions(const actor_def *def, bool heals);

// sight.c. Hashes all that a player can see of the fight, with times counted from now. False if memory runs out.
bool bfi_sight(bf_observer *observer, const bf_fight *f, uint64_t *sight);

// Hashes the cues of the fight's last step, which a player sees too; 0 if there were none.
uint64_t bfi_cues(const bf_fight *f);

// Returns true if the `pickup` of any living actor holds.
bool bfi_has_pickup(const bf_fight *f);

#endif
