// A link of a chain keeps a few places where its leader has been, and goes through them, as a snake's body does.
#include "sim/physics/physics.h"

// The leader comes first, then those places from the newest, and the link itself last.
typedef struct track {
    vec3 points[TRAIL_MARKS + 2];
    int32_t marks;
} track;

static track track_behind(const fixed *kept, vec3 leader, vec3 link, fixed gap) {
    track t = {.points = {leader}};
    int32_t count = (int32_t)clamp64(kept[0], 0, TRAIL_MARKS);
    for (int32_t i = 0; i < count && t.marks < TRAIL_MARKS; i++) {
        vec3 mark = point_in(bfi_load_slots(kept + 1 + 3 * (size_t)i, TYPE_POINT));
        if (i == 0 && vec_length(vec_sub(leader, mark)) > gap / (TRAIL_MARKS - 1))
            t.points[++t.marks] = leader;
        t.points[++t.marks] = mark;
    }
    if (count == 0)
        t.points[++t.marks] = leader;
    t.points[t.marks + 1] = link;
    return t;
}

// Links move oldest first, so each comes after its leader has moved.
void bfi_trail(bf_fight *f, actor *a) {
    const actor *owner = find_actor(f, a->owner);
    if (!owner)
        return;
    bf_actor *last = &intent_of(f, owner)->last_link;
    const actor *leader = *last != 0 ? find_actor(f, *last) : owner;
    *last = a->id;
    context ctx = bfi_actor_context(f, a, NULL);
    fixed left = to_coord(max64(fixed_or(&ctx, def_of(f, a)->trails, 0), 0));
    fixed *kept = fields_of(a) + f->encounter->trail_slot;
    track t = track_behind(kept, leader->position, a->position, left);
    int32_t ahead = 0;
    for (; ahead < t.marks && vec_length(vec_sub(t.points[ahead + 1], t.points[ahead])) <= left; ahead++) {
        left -= vec_length(vec_sub(t.points[ahead + 1], t.points[ahead]));
        bfi_store(kept + 1 + 3 * (size_t)ahead, TYPE_POINT, point_value(t.points[ahead + 1]));
    }
    kept[0] = ahead;
    memset(kept + 1 + 3 * (size_t)ahead, 0, 3 * (size_t)(TRAIL_MARKS - ahead) * sizeof(fixed));
    vec3 back = vec_sub(t.points[ahead + 1], t.points[ahead]);
    if (ahead < t.marks || vec_length(back) > left)
        a->position = vec_add(t.points[ahead], vec_with_length(back, left));
    a->facing = heading_between(a->position, leader->position, a->facing);
    // Where its leader jumped instead of moving, so does it.
    if (vec_equal(leader->position, leader->previous))
        a->previous = a->position;
}
