// Projectiles that pass close. One counts on the tick on which it comes within the distance, so nothing is remembered.
#include "sim/combat/combat.h"

static void try_shot(bf_fight *f, actor *a, const shape *body, coord distance, int32_t shot) {
    actor *owner = shot_owner(f, shot);
    const hit_def *hit = &shot_kind(f, shot)->hit;
    if (owner->team == a->team || hit->hits == HITS_NONE || hit->hits == HITS_ALLIES || is_out_of_play(f, shot))
        return;
    shape s = bfi_shot_shape(f, shot);
    vec3 here = s.center, motion = vec_sub(vec_sub(here, shot_from(f, shot)), vec_sub(a->position, a->previous));
    s.center = vec_sub(here, motion);
    s.radius = to_coord((fixed)s.radius + distance);
    if (s.kind == BF_SHAPE_BOX || s.kind == BF_SHAPE_CYLINDER)
        s.half.y = to_coord((fixed)s.half.y + distance);
    int32_t time = bfi_shape_sweep(&s, motion, body);
    if (time == SWEEP_MISS || (time == 0 && shot_age(f, shot) > 1))
        return;
    bf_event *e = bfi_event(f, BF_EVENT_GRAZE, owner);
    e->target = a->id;
    e->attack = hit->id;
    bfi_event_at(e, here);
    bfi_raise(
        f, (trigger){
               .when = WHEN_GRAZE, .actor = a, .other = owner->id, .name = hit->id, .tags = hit->tags, .here = here});
}

void bfi_find_grazes(bf_fight *f) {
    FOR_EACH_ACTOR (f, a) {
        const actor_def *def = def_of(f, a);
        if (!def->graze || !is_alive(a) || def->hurtbox_count == 0)
            continue;
        context ctx = bfi_actor_context(f, a, NULL);
        coord distance = to_coord(fixed_or(&ctx, def->graze, 0));
        target t = {.shape = bfi_hurt_shape(f, a, def->hurtboxes), .motion = vec_sub(a->position, a->previous)};
        t.extent = bfi_shape_extent(&t.shape);
        plane_box around = bfi_box_around(f, &t, bfi_reach_of_shots(f) + distance);
        int32_t count = find_shots(f, &around, 1);
        for (int32_t i = 0; i < count; i++)
            try_shot(f, a, &t.shape, distance, f->shot_list[i]);
    }
}
