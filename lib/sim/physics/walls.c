// What a wall does to a `walk` or `steer` that lasts until it arrives. Left to slide, the actor would go ever slower as
// it came level with its goal, and its timeline would stall.
#include "sim/physics/physics.h"

// Takes from `way` the part that goes into what the mover is touching. One on foot has no floor in its way.
static vec3 past_obstacle(const mover *m, vec3 way, bool flies) {
    obstacle met = bfi_first_obstacle(m, vec_with_length(way, 8 * (fixed)SKIN));
    vec3 normal = met.touch.normal;
    if (!is_met(met) || (!flies && (is_walkable(normal) || vec_is_zero(vec_flat(normal)))))
        return way;
    normal = flies || normal.y == 0 ? normal : bfi_unit_normal(widen(vec_flat(normal)));
    return vec_sub(way, vec_scale(normal, along_normal(normal, widen(way)), NORMAL_ONE));
}

// `way` leads to the step's goal, and the actor has had a tick in which to follow it.
detour bfi_detour(const runner *r, const step *s, vec3 way) {
    bf_fight *f = r->fight;
    actor *a = r->actor;
    const actor_def *def = def_of(f, a);
    if (def->ghost || a->push_ticks > 0 || a->thrown_ticks > 0)
        return (detour){0};
    refresh_solids(f);
    mover m = bfi_mover(f, a);
    // Twice, for a flyer in the angle of a wall and the floor.
    vec3 along = past_obstacle(&m, past_obstacle(&m, way, def->flies), def->flies);
    vec3 into = vec_sub(way, along), moved = vec_sub(a->position, a->previous);
    fixed left = vec_length(along);
    if (vec_is_zero(into))
        return (detour){0};
    // After a pause it has not moved, which is not the wall's doing.
    bool has_tried = !intent_of(f, a)->was_paused;
    if (left <= HAIR)
        return (detour){.is_over = has_tried && vec_length(def->flies ? moved : vec_flat(moved)) <= HAIR};
    // In a hollow of the wall it would go to and fro.
    bool has_turned_back = has_tried && along_normal(bfi_unit_normal(widen(along)), widen(moved)) <= 0;
    // A way to go has no nearest place, so it ends at any wall that it does not meet at a slant.
    bool is_barred = moves_with_actor(s->point) && 2 * left < vec_length(way);
    // It leans on the wall, or it would meet it anew on every other tick. A harder lean would use up its braking.
    return (detour){vec_add(along, vec_with_length(into, min64(vec_length(into), left / 32))), left,
                    has_turned_back || is_barred};
}

// How far it can rise before it meets the arena's height.
fixed bfi_headroom(const mover *m) {
    return max64((fixed)walls_of(m->fight).y - m->body.center.y - m->body.half.y, 0);
}
