// Shapes that the host poses from its bones.
#include "sim/combat/combat.h"

// A posed hitbox stands in the world's own axes, and its `travel` leads from where it is back to where it was.
bf_error bfi_pose_hitbox(bf_fight *f, uint32_t id, const shape *s, vec3 travel) {
    actor *owner = NULL;
    hitbox *box = bfi_find_hitbox(f, id, &owner);
    if (!box)
        return BF_ERROR_STALE;
    bool swept = vec_is_zero(travel) && has_flag(box->flags, HITBOX_POSED) && has_flag(box->flags, HITBOX_OPEN) &&
                 !(f->mid_tick && has_flag(box->flags, HITBOX_FRESH));
    vec3 was = has_flag(box->flags, HITBOX_SWEPT) ? vec_add(box->local.center, box->travel) : box->local.center;
    box->local = *s;
    box->anchor = (vec3){0};
    box->travel = swept ? vec_sub(was, s->center) : travel;
    box->facing = box->grow = 0;
    box->blade = NONE;
    box->flags = (uint16_t)((box->flags & (HITBOX_OPEN | HITBOX_FRESH)) | HITBOX_LOCKED | HITBOX_POSED |
                            (swept ? HITBOX_SWEPT : 0));
    if (!has_flag(box->flags, HITBOX_OPEN))
        task_at(f, box->task)->flags |= TASK_MOVED;
    return BF_OK;
}

static int32_t find_pose(const bf_fight *f, const actor *a, const hurtbox_def *box) {
    int32_t index = 0;
    while (index < f->world->pose_count &&
           (f->poses[index].who != a->id || f->poses[index].hurtbox != box - def_of(f, a)->hurtboxes))
        index++;
    return index;
}

static void drop_pose(bf_fight *f, int32_t index) {
    memmove(&f->poses[index], &f->poses[index + 1], (size_t)(--f->world->pose_count - index) * sizeof *f->poses);
}

// They are kept sorted, so the order of the host's calls does not show in the hash. There is room for every hurtbox.
bf_error bfi_pose_hurtbox(bf_fight *f, const actor *a, bf_name part, const shape *s) {
    const hurtbox_def *box = bfi_find_hurtbox(def_of(f, a), part);
    if (!box)
        return BF_ERROR_NAME;
    int32_t place = find_pose(f, a, box);
    if (place < f->world->pose_count)
        drop_pose(f, place);
    if (!s)
        return BF_OK;
    hurtbox_pose fresh = {.who = a->id, .hurtbox = (int32_t)(box - def_of(f, a)->hurtboxes), .shape = *s};
    fresh.shape.center = vec_sub(s->center, a->position);
    fresh.facing = a->facing;
    for (place = f->world->pose_count++; place > 0; place--) {
        const hurtbox_pose *last = &f->poses[place - 1];
        if (last->who != fresh.who ? last->who < fresh.who : last->hurtbox < fresh.hurtbox)
            break;
        f->poses[place] = *last;
    }
    f->poses[place] = fresh;
    return BF_OK;
}

void bfi_forget_poses(bf_fight *f, const actor *gone) {
    for (int32_t i = f->world->pose_count - 1; i >= 0; i--) {
        if (f->poses[i].who == gone->id)
            drop_pose(f, i);
    }
}

shape bfi_hurt_shape(bf_fight *f, actor *a, const hurtbox_def *box) {
    int32_t index = find_pose(f, a, box);
    if (index == f->world->pose_count)
        return bfi_placed(f, a, &box->shape);
    const hurtbox_pose *posed = &f->poses[index];
    shape s = posed->shape;
    coord turn = turn_between(posed->facing, a->facing);
    s.center = vec_add(a->position, vec_rotate(s.center, bfi_rotation(turn)));
    s.facing = wrap_degrees(!s.upright ? (fixed)s.facing + turn : turn != 0 ? -(fixed)s.facing : s.facing);
    return s;
}
