// Rough tests of what is near what, which spare most of the exact ones.
#include "sim/combat/combat.h"

// How far from its centre's place now a projectile can have touched something on this tick.
int64_t bfi_reach_of_shots(const bf_fight *f) {
    return largest_shot(f) + f->longest_flight + 3;
}

// All that it has covered on this tick.
plane_box bfi_box_of_shot(const bf_fight *f, int32_t shot) {
    int64_t reach = rough_size(&f->projectile_shapes[column_of(f, COLUMN_KIND)[shot]]) + f->longest_flight + 3;
    return box_at(f, shot_vector(f, COLUMN_X, shot), reach);
}

// The part of the plane that is within `reach` of the target's way.
plane_box bfi_box_around(const bf_fight *f, const target *t, int64_t reach) {
    bool side = is_side_view(f);
    int64_t u = t->shape.center.x, w = side ? t->shape.center.y : t->shape.center.z;
    int64_t across = reach + t->extent.x + abs64(t->motion.x);
    int64_t along = reach + (side ? t->extent.y + abs64(t->motion.y) : t->extent.z + abs64(t->motion.z));
    return (plane_box){to_coord(u - across), to_coord(u + across), to_coord(w - along), to_coord(w + along)};
}

// All that the actor's hurtboxes can cover on this tick, and `reach` more, without working them out.
plane_box bfi_rough_box(const bf_fight *f, const actor *a, int64_t reach) {
    return box_at(f, a->position,
                  reach + def_of(f, a)->hurt_reach + wide_reach(widen(vec_sub(a->position, a->previous))));
}

bool bfi_has_rough_boxes(const bf_fight *f) {
    return !(f->encounter->hurtboxes_vary || f->encounter->scales_bodies || f->world->pose_count > 0 || f->ghost);
}

// In a duel most hitboxes are far from their foes on most ticks, and then no hurtbox need be placed.
bool bfi_is_far_from_all(const bf_fight *f, const actor *a, const hitbox *box) {
    if (f->world->actor_count > FEW_TO_INDEX || is_beam(box) || has_flag(box->flags, HITBOX_POSED) ||
        !bfi_has_rough_boxes(f))
        return false;
    int64_t reach = rough_size(&box->local) + box->grow + abs64(box->local.center.x) + abs64(box->local.center.y) +
                    abs64(box->local.center.z) + abs64(box->travel.x) + abs64(box->travel.y) + abs64(box->travel.z) +
                    wide_reach(widen(vec_sub(a->position, a->previous))) + 8;
    plane_box own = box_at(f, box->anchor, reach);
    bool foes_only = f->encounter->hitboxes[box->def]->hit.hits == HITS_FOES;
    FOR_EACH_ACTOR (f, other) {
        if ((foes_only && other->team == a->team) || has_touched(box, other))
            continue;
        plane_box theirs = bfi_rough_box(f, other, 0);
        if (boxes_overlap(&own, &theirs))
            return false;
    }
    return true;
}

// In a crowd: the team of whoever has most projectiles.
bf_name bfi_busiest_team(const bf_fight *f) {
    const actor *busiest = actor_at(f, f->order[0]);
    FOR_EACH_ACTOR (f, a)
        busiest = a->shots > busiest->shots ? a : busiest;
    return busiest->team;
}

// Adds those of any other team to the list of `count`, which stays in order. Returns its new length.
int32_t bfi_add_other_teams(const bf_fight *f, bf_name team, int32_t count) {
    const int32_t *owners = column_of(f, COLUMN_OWNER), all = f->world->projectile_count;
    int32_t *list = f->shot_list, first = all, known_owner = NONE;
    for (int32_t shot = all - 1; shot >= 0; shot--) {
        bool is_listed = count > 0 && list[count - 1] == shot;
        count -= is_listed;
        if (owners[shot] != known_owner && actor_at(f, owners[shot])->team == team)
            known_owner = owners[shot];
        if (is_listed || owners[shot] != known_owner)
            list[--first] = shot;
    }
    memmove(list, list + first, (size_t)(all - first) * sizeof *list);
    return all - first;
}
