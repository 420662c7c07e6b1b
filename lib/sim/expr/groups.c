// Finds the few actors of a crowd that a question can be about, so that many who ask do not each look at all.
#include "sim/expr/expr.h"

static bool is_member(const bf_fight *f, const actor_group *g, const actor *a) {
    const actor_def *def = def_of(f, a);
    switch (g->kind) {
    case GROUP_ROLE: return def->role == g->key;
    case GROUP_TEAM: return def->has_health && (int32_t)a->team == g->key;
    case GROUP_OTHER_TEAMS: return def->has_health && (int32_t)a->team != g->key;
    case GROUP_KIND: return def->index == g->key;
    case GROUP_SOLIDS: return def->solid != NULL;
    default: return true;
    }
}

actor_group *bfi_find_group(bf_fight *f, group_kind kind, int32_t key) {
    if (f->world->actor_count <= FEW_TO_INDEX || !f->stepping || f->lanes == PATH_ONE_BY_ONE)
        return NULL;
    for (actor_group *g = f->groups; g < f->groups + min32(f->groups_made, MOST_GROUPS); g++) {
        if (g->kind == kind && g->key == key)
            return g;
    }
    actor_group *g = &f->groups[f->groups_made++ % MOST_GROUPS];
    g->kind = kind;
    g->key = key;
    g->count = g->places.count = 0;
    FOR_EACH_ACTOR (f, a) {
        if (is_alive(a) && is_member(f, g, a))
            g->members[g->count++] = (slot)actor_slot(a);
    }
    return g;
}

bool bfi_can_search_group(const bf_fight *f, const actor_group *g) {
    return g && g->count > FEW_TO_INDEX && !f->moving && !f->ghost;
}

// A body that can change its size at any time could be anywhere.
static plane_box place_in_group(const bf_fight *f, const actor_group *g, const actor *a) {
    const actor_def *def = def_of(f, a);
    if (g->kind != GROUP_SOLIDS)
        return box_at(f, a->position, 0);
    if (!def->body.constant || f->encounter->scales_bodies)
        return whole_plane();
    return box_at(f, a->position, rough_size(&def->body.folded) + vec_length(def->body.folded.center) + 4);
}

bool bfi_places_are_true(const bf_fight *f, const actor_group *g) {
    for (int32_t i = 0; i < g->count; i++) {
        plane_box now = place_in_group(f, g, actor_at(f, g->members[i]));
        if (memcmp(&now, &g->places.boxes[i], sizeof now) != 0)
            return false;
    }
    return true;
}

static void sort_places(const bf_fight *f, actor_group *g) {
    BFI_ASSERT(bfi_can_search_group(f, g));
    if (g->places.count == 0) {
        for (; g->places.count < g->count; g->places.count++)
            g->places.boxes[g->places.count] = place_in_group(f, g, actor_at(f, g->members[g->places.count]));
        bfi_sort_boxes(&g->places);
    }
    BFI_ASSERT(g->count > 4 * FEW_TO_INDEX || bfi_places_are_true(f, g));
}

int32_t bfi_search_group(const bf_fight *f, actor_group *g, plane_box wanted) {
    sort_places(f, g);
    return bfi_find_boxes(&g->places, wanted);
}

fixed bfi_next_search_reach(const bf_fight *f, actor_group *g, vec3 from, fixed reach) {
    sort_places(f, g);
    if (reach == 0)
        return (fixed)1 << (g->places.side_bits - 1);
    plane_box searched = box_at(f, from, reach), all = g->places.bounds;
    bool has_all = searched.least_u <= all.least_u && searched.most_u >= all.most_u &&
                   searched.least_w <= all.least_w && searched.most_w >= all.most_w;
    return has_all ? FIXED_MAX : 2 * reach;
}

typedef struct nearest {
    actor *actor;
    uint64_t square;
    int32_t count;
} nearest;

static void try_foe(const bf_fight *f, const actor *self, vec3 from, actor *a, nearest *best) {
    if (!is_alive(a) || a->team == self->team || !def_of(f, a)->has_health)
        return;
    uint64_t square = vec_length_squared(vec_sub(a->position, from));
    best->actor = square < best->square ? a : best->actor;
    best->square = square < best->square ? square : best->square;
    best->count++;
}

actor *bfi_nearest_foe(bf_fight *f, const actor *self, vec3 from, bool *is_only_foe) {
    actor_group *foes = bfi_find_group(f, GROUP_OTHER_TEAMS, (int32_t)self->team);
    nearest best = {.square = UINT64_MAX};
    *is_only_foe = false;
    for (fixed reach = 0; bfi_can_search_group(f, foes);) {
        reach = bfi_next_search_reach(f, foes, from, reach);
        if (reach > COORD_MAX)
            break;
        for (int32_t i = 0, count = bfi_search_group(f, foes, box_at(f, from, reach)); i < count; i++)
            try_foe(f, self, from, actor_at(f, foes->members[foes->places.found[i]]), &best);
        if (best.square <= (uint64_t)(reach * reach))
            return best.actor;
        best = (nearest){.square = UINT64_MAX};
    }
    const slot *members = foes ? foes->members : f->order;
    for (int32_t i = 0, count = foes ? foes->count : f->world->actor_count; i < count; i++)
        try_foe(f, self, from, actor_at(f, members[i]), &best);
    *is_only_foe = best.count == 1;
    return best.actor;
}
