// Evaluating needs the fight's working space, but outside a step it leaves the state as it is.
#include "analysis/check/peek.h"

#include "base/convert.h"
#include "sim/sim.h"

// Events carry floats, which are this coarse at the edge of the largest arena.
#define SLACK (ONE / 32)

static shape padded(shape s, fixed by) {
    s.radius = to_coord(s.radius + by);
    s.inner_radius = to_coord(max64(s.inner_radius - by, 0));
    if (s.kind != BF_SHAPE_SPHERE && s.kind != BF_SHAPE_CAPSULE)
        s.half.y = to_coord(s.half.y + by);
    return s;
}

bool bfi_peek_reaches(const bf_fight *fight, const bf_shape *area, bf_actor who, bf_name part, bool any_part) {
    bf_fight *f = (bf_fight *)fight;
    actor *a = find_actor(f, who);
    bf_actor_info info;
    shape announced;
    vec3 travel;
    if (!a || bf_actor_get(f, who, &info) != BF_OK || info.host & (BF_HOST_CONTACT | BF_HOST_HEALTH) ||
        info.verdict_delay > 0 || !bfi_quantise_shape(area, &announced) || !quantise_point(area->travel, &travel))
        return true;
    const actor_def *def = def_of(f, a);
    fixed moved = vec_length(vec_sub(a->position, a->previous));
    for (const hurtbox_def *box = def->hurtboxes; box < def->hurtboxes + def->hurtbox_count; box++) {
        shape body = padded(bfi_placed(f, a, &box->shape), moved + SLACK);
        if ((any_part || box->name == part) && bfi_shape_sweep(&announced, travel, &body) != SWEEP_MISS)
            return true;
    }
    return def->hurtbox_count == 0;
}

bool bfi_peek_pickup(const bf_fight *fight) {
    bf_fight *f = (bf_fight *)fight;
    FOR_EACH_ACTOR (f, a) {
        if (!def_of(f, a)->pickup || !is_alive(a))
            continue;
        context ctx = bfi_actor_context(f, a, NULL);
        if (holds(&ctx, def_of(f, a)->pickup))
            return true;
    }
    return false;
}

loop_place bfi_peek_loop(const bf_fight *fight, bf_actor who) {
    const actor *a = find_actor(fight, who);
    const task *main = a ? task_at(fight, a->main) : NULL;
    const phase_def *p = main ? &def_of(fight, a)->phases[a->pattern] : NULL;
    for (int32_t i = 0; p && i < p->loop_count; i++) {
        if (p->loop[i] == routine_of(fight, main))
            return (loop_place){main->id, a->pattern, i};
    }
    return (loop_place){0};
}

bool bfi_peek_stunned(const bf_fight *fight, bf_actor who) {
    actor *a = find_actor(fight, who);
    return a && (a->state == fight->encounter->known.staggered || bfi_haste((bf_fight *)fight, a) == 0);
}
