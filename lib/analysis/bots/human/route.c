// What is in the way, and how to get over it from one platform to the next.
#include "analysis/bots/human/parts.h"

enum { MOST_PLATFORMS = 64, UNREACHED = INT32_MAX };

typedef struct platform {
    coord left, right, bottom, top;
    int32_t hops; // to the goal
} platform;

// Areas and then actors, by one index. False if that one is not solid.
static bool solid_at(const human *h, int32_t index, obstacle *found) {
    const bf_observation *seen = h->late;
    const bf_shape *from = NULL;
    if (index < seen->area_count) {
        from = seen->areas[index].role == BF_AREA_SOLID ? &seen->areas[index].shape : NULL;
    } else {
        const bf_actor_info *a = &seen->actors[index - seen->area_count];
        from = a->solid && a->id != h->memory.who ? &a->body : NULL;
    }
    outline o;
    if (!from || !bfi_outline_of(from, &o))
        return false;
    *found = (obstacle){o.center, o.extent, from->kind != BF_SHAPE_BOX};
    return true;
}

void bfi_find_obstacles(human *h) {
    fixed walk = (fixed)h->speed * SAMPLES * h->stride + h->half.x;
    h->obstacle_count = 0;
    for (int32_t i = 0; i < h->late->area_count + h->late->actor_count && h->obstacle_count < MOST_OBSTACLES; i++) {
        obstacle *o = &h->obstacles[h->obstacle_count];
        h->obstacle_count += solid_at(h, i, o) && abs64((fixed)o->center.x - h->body.feet.x) < walk + o->half.x &&
                             abs64((fixed)o->center.z - h->body.feet.z) < walk + o->half.z;
    }
}

static fixed span_between(const platform *a, const platform *b) {
    return max64((fixed)a->left - b->right, (fixed)b->left - a->right);
}

// The floor is the first. A solid that another stands on is a foundation, and whatever shows of it is a pit.
static int32_t find_platforms(const human *h, platform all[MOST_PLATFORMS]) {
    int32_t count = 1;
    all[0] = (platform){.left = -COORD_MAX, .right = COORD_MAX, .bottom = -1, .hops = UNREACHED};
    for (int32_t i = 0; i < h->late->area_count + h->late->actor_count && count < MOST_PLATFORMS; i++) {
        obstacle o;
        if (!solid_at(h, i, &o) || o.round)
            continue;
        vec3 low = vec_sub(o.center, o.half), high = vec_add(o.center, o.half);
        all[count++] = (platform){low.x, high.x, low.y, high.y, UNREACHED};
    }
    for (int32_t i = count - 1; i > 0; i--) {
        int32_t above = 1;
        while (above < count && (all[above].bottom != all[i].top || span_between(&all[above], &all[i]) >= 0))
            above++;
        if (above < count)
            all[i] = all[--count];
    }
    return count;
}

static platform *platform_under(platform *all, int32_t count, vec3 feet, coord half_width) {
    platform *found = all, spot = {.left = to_coord(feet.x - half_width), .right = to_coord(feet.x + half_width)};
    for (platform *p = all; p < all + count; p++) {
        if (span_between(p, &spot) <= 0 && p->top <= (fixed)feet.y + half_width / 4 && p->top > found->top)
            found = p;
    }
    return found;
}

static bool can_hop(const human *h, const platform *from, const platform *to) {
    const kit *k = &h->kit;
    fixed lift = k->jump == NO_ACTION ? 0 : k->jump_speed;
    fixed spare = lift * lift / 16 * 15 - 2 * (fixed)k->gravity * to_coord((fixed)to->top - from->top);
    if (spare < 0)
        return false;
    fixed airtime = min64((lift + bfi_root((uint64_t)spare)) / k->gravity, FAR_FUTURE);
    return span_between(from, to) <= airtime * k->speed;
}

static void count_hops(const human *h, platform *all, int32_t count, platform *end) {
    platform *queue[MOST_PLATFORMS] = {end};
    end->hops = 0;
    for (int32_t done = 0, queued = 1; done < queued; done++) {
        for (platform *p = all; p < all + count; p++) {
            if (p->hops != UNREACHED || !can_hop(h, p, queue[done]))
                continue;
            p->hops = queue[done]->hops + 1;
            queue[queued++] = p;
        }
    }
}

// With no way on it backs off, which gives a platform that has gone the chance to return.
static vec3 next_waypoint(const human *h, vec3 place) {
    platform all[MOST_PLATFORMS];
    coord end = h->encounter->arena_size.x / 2;
    vec3 feet = h->body.feet, best = {feet.x < place.x ? -end : end, feet.y, feet.z};
    fixed nearest = FIXED_MAX;
    int32_t count = find_platforms(h, all);
    const platform *here = platform_under(all, count, feet, h->half.x);
    count_hops(h, all, count, platform_under(all, count, place, h->half.x));
    if (here->hops == 0)
        return place;
    for (const platform *p = all; p < all + count; p++) {
        if (p->hops >= here->hops || !can_hop(h, here, p))
            continue;
        fixed inset = min64(((fixed)p->right - p->left) / 2, 3 * (fixed)h->half.x);
        fixed x = clamp64(p == all ? place.x : feet.x, p->left + inset, p->right - inset);
        best = abs64(x - feet.x) <= nearest ? (vec3){(coord)x, p->top, feet.z} : best;
        nearest = min64(nearest, abs64(x - feet.x));
    }
    return best;
}

goal bfi_route_to(human *h, vec3 place) {
    if (!is_side_view(h) || h->kit.gravity == 0)
        return (goal){.exists = true, .point = place};
    if (h->body.grounded)
        h->memory.waypoint = next_waypoint(h, place);
    return (goal){.exists = true, .point = h->memory.waypoint, .on_footing = true};
}
