// What is true of every state between steps.
#include "sim/state/state.h"

static bool is_own_task(const bf_fight *f, const actor *a, slot index) {
    return index == NONE || task_number(f, a, index) > 0;
}

static bool actor_is_sound(const bf_fight *f, const actor *a) {
    bool sound = has_flag(a->flags, ACTOR_USED) && a->hp >= 0 && a->hp <= a->max_hp && a->shots >= 0 &&
                 a->phase < def_of(f, a)->phase_count && is_own_task(f, a, a->main) && is_own_task(f, a, a->during);
    FOR_EACH_TASK (f, a, tk)
        sound &= is_own_task(f, a, tk->parent) && tk->pc <= routine_of(f, tk)->step_count;
    FOR_EACH_HITBOX (f, a, box)
        sound &= task_number(f, a, box->task) > 0;
    FOR_EACH_ATTACHMENT (f, a, s)
        sound &= task_number(f, a, s->task) > 0;
    return sound;
}

bool bfi_state_is_sound(const bf_fight *f) {
    const world *w = f->world;
    int32_t tasks = 0, shots = 0, spawned = 0;
    FOR_EACH_ACTOR (f, a) {
        if (!actor_is_sound(f, a))
            return false;
        FOR_EACH_TASK (f, a, tk)
            tasks++;
        shots += a->shots;
        spawned += has_flag(a->flags, ACTOR_SPAWNED);
    }
    return tasks == w->task_count && shots == w->projectile_count + w->held_count && spawned == w->spawned_count &&
           w->actor_count <= w->slots_used && w->slots_used <= f->room.actors &&
           w->projectile_count <= f->room.projectiles;
}
