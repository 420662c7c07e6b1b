// What a host can ask about the terrain.
#include "sim/api/api.h"

#include "base/convert.h"
#include "base/text.h"

typedef struct lister {
    const terrain *terrain;
    vec3 low, high;
    bf_terrain_piece *items;
    int32_t count, capacity;
} lister;

static bool list_piece(const piece *p, void *user) {
    lister *l = user;
    wide_vec high = wide_add(widen(p->low), widen(p->form->size));
    if (p->low.x > l->high.x || p->low.y > l->high.y || p->low.z > l->high.z || high.x < l->low.x ||
        high.y < l->low.y || high.z < l->low.z)
        return true;
    bf_terrain_piece item = {.tags = p->form->tags,
                             .kind = p->form->kind,
                             .corner_count = p->form->corner_count,
                             .bottom = public_coord(p->low.y)};
    bf_vec3 *const corners[MOST_CORNERS] = {&item.a, &item.b, &item.c, &item.d};
    for (int32_t i = 0; i < MOST_CORNERS; i++) {
        *corners[i] =
            public_point(narrow(wide_add(widen(p->low), widen(p->form->corners[min32(i, item.corner_count - 1)]))));
        corners[i]->z = l->terrain->is_side_view ? 0 : corners[i]->z;
    }
    if (l->count < l->capacity)
        l->items[l->count] = item;
    l->count++;
    return true;
}

// A box may reach as far as it likes.
static bool take_corner(bf_vec3 corner, vec3 *into) {
    const float parts[] = {corner.x, corner.y, corner.z};
    for (int axis = 0; axis < COUNT_OF(parts); axis++) {
        fixed value = 0;
        if (!quantise(parts[axis], FIXED_MAX, &value))
            return false;
        *axis_of(into, axis) = to_coord(value);
    }
    return true;
}

int32_t bf_encounter_terrain(const bf_encounter *encounter, bf_vec3 low, bf_vec3 high, bf_terrain_piece *items,
                             int32_t capacity) {
    if (!encounter || !buffer_is_valid(items, capacity))
        return BF_ERROR_NULL;
    lister l = {.terrain = &encounter->terrain, .items = items, .capacity = capacity};
    if (!take_corner(low, &l.low) || !take_corner(high, &l.high))
        return BF_ERROR_VALUE;
    // The index would give a shape once for each square that it lies in.
    terrain tiles_alone = encounter->terrain;
    tiles_alone.shape_count = 0;
    bfi_visit_terrain(&tiles_alone, l.low, l.high, list_piece, &l);
    for (int32_t i = 0; i < encounter->terrain.shape_count; i++)
        list_piece(&encounter->terrain.shapes[i], &l);
    return l.count;
}

uint64_t bf_fight_terrain_off(const bf_fight *fight) {
    return fight ? fight->world->terrain_off : 0;
}
