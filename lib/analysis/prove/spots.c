// Chooses the places that a ghost tries: spots all over the floor, or from the side a place for each stretch of it.
#include "analysis/prove/doom.h"

#include "base/sort.h"

enum { SPOTS_ACROSS = 7, SPOTS_AROUND = 8, LOOKS_ACROSS = 16 };

static vec3 in_plane(const rig *r, vec3 offset) {
    return r->encounter->view == BF_VIEW_SIDE && !r->flat ? offset : vec_flat(offset);
}

fixed bfi_distance_between(const rig *r, vec3 a, vec3 b) {
    return vec_length(in_plane(r, vec_sub(a, b)));
}

static vec3 within_reach(const doom *d, vec3 place, fixed reach) {
    const rig *r = doom_rig(d);
    vec3 start = d->spots.items[0];
    place = bfi_inside_room(r, place);
    return bfi_distance_between(r, place, start) <= reach
               ? place
               : vec_add(start, vec_with_length(in_plane(r, vec_sub(place, start)), reach));
}

vec3 bfi_far_from(const doom *d, vec3 place, fixed reach) {
    vec3 low, high;
    bfi_room_of(doom_rig(d), &low, &high);
    return within_reach(d,
                        (vec3){place.x < 0 ? high.x : low.x, 2 * (fixed)place.y < high.y ? high.y : low.y,
                               place.z < 0 ? high.z : low.z},
                        reach);
}

// Where the player starts comes first. Then come the corners and a grid, and a ring round the boss.
void bfi_list_spots(doom *d) {
    rig *r = doom_rig(d);
    vec3 low, high;
    bfi_rig_restart(r, d->grief.seed, 1);
    bfi_room_of(r, &low, &high);
    actor_view boss = rig_boss(r);
    vec3 start = rig_player(r).position;
    d->spots.count = 0;
    if (PUSH(&r->budget, d->spots, start) == NONE)
        return;
    for (int32_t i = 0; i < FIRST_SPOTS - 1; i++)
        PUSH(&r->budget, d->spots, within_reach(d, bfi_corner_of_room(r, i), d->reach));
    vec3 from = {(coord)max64(low.x, start.x - d->reach), (coord)clamp64(start.y - d->reach, low.y, high.y),
                 (coord)max64(low.z, start.z - d->reach)};
    vec3 size = vec_sub((vec3){(coord)min64(high.x, start.x + d->reach), (coord)min64(high.y, start.y + d->reach),
                               (coord)min64(high.z, start.z + d->reach)},
                        from);
    int32_t columns = r->flat ? 2 * SPOTS_ACROSS : SPOTS_ACROSS;
    for (int32_t i = 0; i < columns * (r->flat ? 1 : SPOTS_ACROSS); i++) {
        vec3 part = vec_scale(size, i / columns, SPOTS_ACROSS - 1);
        part.x = vec_scale(size, i % columns, columns - 1).x;
        PUSH(&r->budget, d->spots, within_reach(d, vec_add(from, part), d->reach));
    }
    for (int32_t i = 0; boss.def && i < SPOTS_AROUND; i++) {
        fixed beside = (fixed)bfi_half_width(r->fight, &boss) + r->half_width + r->stride;
        vec3 place = vec_add(vec_flat(boss.position), vec_along(DEGREES(360) * i / SPOTS_AROUND, beside));
        if (place.x >= low.x && place.x <= high.x && place.z >= low.z && place.z <= high.z &&
            bfi_distance_between(r, place, start) <= d->reach)
            PUSH(&r->budget, d->spots, place);
    }
}

// The first two are the walls.
typedef struct edge_list {
    doom *doom;
    int32_t count;
} edge_list;

// False once there are too many.
static bool add_edge(edge_list *list, coord x) {
    coord *edges = list->doom->edges;
    bool is_known = x <= edges[0] || x >= edges[1];
    for (int32_t i = 2; i < min32(list->count, MOST_PLACES + 1); i++)
        is_known |= edges[i] == x;
    if (!is_known && list->count++ <= MOST_PLACES)
        edges[list->count - 1] = x;
    return list->count <= MOST_PLACES + 1;
}

static bool add_ends(const piece *p, void *user) {
    edge_list *list = user;
    coord wide = doom_rig(list->doom)->half_width;
    return add_edge(list, to_coord((fixed)p->low.x - wide)) &&
           add_edge(list, to_coord((fixed)p->low.x + p->form->size.x + wide));
}

typedef struct lookout {
    coord x;
    uint64_t view;
} lookout;

static lookout look_from(doom *d, fixed x) {
    return (lookout){to_coord(x), bfi_view_from(d, (vec3){to_coord(x), 0, 0})};
}

// Adds an edge wherever the foes begin to do something else, such as where a boss turns round.
static bool add_turning_points(edge_list *list, lookout left, lookout right) {
    fixed middle = ((fixed)left.x + right.x) / 2;
    if (left.view == right.view)
        return true;
    if ((fixed)right.x - left.x <= doom_rig(list->doom)->stride / 4 + 1)
        return add_edge(list, to_coord(middle));
    lookout between = look_from(list->doom, middle);
    return add_turning_points(list, left, between) && add_turning_points(list, between, right);
}

// At the very end of a piece it is a matter of rounding whether the player is on it.
static bool cut_by_aim(edge_list *list, coord from, coord to, fixed spacing) {
    fixed inset = min64(doom_rig(list->doom)->stride / 4, ((fixed)to - from) / 2);
    lookout last = look_from(list->doom, from + inset);
    for (lookout next; last.x < to - inset; last = next) {
        next = look_from(list->doom, min64(last.x + spacing, to - inset));
        if (!add_turning_points(list, last, next))
            return false;
    }
    return true;
}

static bool is_left_of(const void *a, const void *b) {
    return *(const coord *)a < *(const coord *)b;
}

bool bfi_cut_into_stretches(doom *d) {
    haunt *h = d->haunt;
    const bf_encounter *e = doom_rig(d)->encounter;
    vec3 low, high;
    bfi_room_of(doom_rig(d), &low, &high);
    d->edges[0] = low.x;
    d->edges[1] = high.x;
    edge_list list = {d, 2};
    bfi_visit_terrain(&e->terrain, vec_scale(e->arena_size, -1, 1), e->arena_size, add_ends, &list);
    if (list.count > MOST_PLACES + 1)
        return false;
    coord ends[MOST_PLACES + 1];
    int32_t end_count = list.count;
    memcpy(ends, d->edges, sizeof ends);
    bfi_sort(ends, end_count, sizeof(coord), is_left_of);
    for (int32_t i = 0; i + 1 < end_count; i++) {
        if (!cut_by_aim(&list, ends[i], ends[i + 1], ((fixed)high.x - low.x) / LOOKS_ACROSS + 1))
            return false;
    }
    bfi_sort(d->edges, list.count, sizeof(coord), is_left_of);
    h->place_count = list.count - 1;
    for (int32_t i = 0; i < h->place_count; i++)
        h->places[i] = (vec3){to_coord(((fixed)d->edges[i] + d->edges[i + 1]) / 2), 0, 0};
    return h->has_stretches = true;
}
