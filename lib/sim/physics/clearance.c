// Works out how far projectiles can fly and meet nothing, which is what the lanes may do with them.
#include "sim/physics/curves.h"
#include "sim/physics/physics.h"

// A projectile as terrain meets it: a block as thick as it is.
bulk bfi_bulk_of_shot(const bf_fight *f, int32_t shot, column from) {
    const shape *s = &f->projectile_shapes[column_of(f, COLUMN_KIND)[shot]];
    coord thickness = to_coord((fixed)s->radius + min32(s->half.x, s->half.z));
    bulk b = {.body = {.center = shot_vector(f, from, shot),
                       .half = {thickness, s->upright ? thickness : shape_half_height(s), thickness},
                       .is_round = s->kind != BF_SHAPE_BOX,
                       .passes_platforms = true,
                       .off = f->world->terrain_off},
              .nose = max32(s->half.z - s->half.x, 0)};
    b.is_sunk = bfi_solid_around(terrain_of(f), &b.body).form != NULL;
    return b;
}

// Where a projectile meets no wall, no floor and no ceiling.
plane_box bfi_open_space(const bf_fight *f) {
    vec3 size = walls_of(f);
    if (!is_side_view(f))
        return (plane_box){-(size.x / 2), size.x / 2, -(size.z / 2), size.z / 2};
    coord floor = 0;
    for (int32_t kind = 0; kind < f->encounter->projectile_count; kind++)
        floor = max32(floor, resting_height(f, kind));
    return (plane_box){-(size.x / 2), size.x / 2, min32(floor + 1, size.y), size.y};
}

// Up to `most`. Two steps are kept in hand: the floor is met a little early, and a last flight is not looked at again.
static inline int32_t steps_within(coord place, coord velocity, coord least, coord wall, int32_t most) {
    int64_t end = place + (int64_t)velocity * (most + 2);
    if (place < least || place > wall)
        return 0;
    if (end >= least && end <= wall)
        return most;
    return min32(max32((velocity > 0 ? wall - place : least - place) / velocity - 2, 0), most);
}

// Likewise, with one more for rounding.
static int32_t steps_in_terrain(const bf_fight *f, int32_t shot, int32_t steps) {
    enum { FARTHEST_LOOK = 256 };
    bulk b = bfi_bulk_of_shot(f, shot, COLUMN_X);
    vec3 velocity = shot_vector(f, COLUMN_VX, shot);
    fixed pace = max64(wide_reach(widen(velocity)), 1);
    int64_t spare = 3 + (b.nose + pace - 1) / pace,
            looked = min64(min32(steps, FARTHEST_LOOK) + spare, COORD_MAX / 2 / pace);
    if (looked <= spare || b.is_sunk)
        return 0;
    touch first = {0};
    bfi_meet_terrain(terrain_of(f), &b.body, vec_scale(velocity, looked, 1), &first);
    return (int32_t)max64((first.whole == 0 ? looked : looked * first.part / first.whole) - spare, 0);
}

// For one whose way cannot be foreseen: how far it is from the nearest piece along any axis, or from a round wall.
static int32_t room_round(bf_fight *f, int32_t shot) {
    enum { STEPS_LOOKED = 24 };
    const terrain *t = terrain_of(f);
    int32_t flags = column_of(f, COLUMN_FLAGS)[shot];
    fixed room = COORD_MAX;
    if (!t->has_pieces && !f->encounter->stops_shots)
        return (int32_t)room;
    vec3 place = shot_vector(f, COLUMN_X, shot);
    fixed pace = wide_reach(widen(shot_velocity(f, shot)));
    if (f->encounter->stops_shots)
        f->world->fastest_shot |= (uint32_t)min64(2 * pace, COORD_MAX);
    if (t->radius > 0)
        room = (t->radius - vec_length(vec_flat(place))) / 2 - 4 * (fixed)SKIN;
    if (!t->has_pieces || !(flags & SHOT_STOPPABLE))
        return (int32_t)max64(room, 0);
    fixed side = t->tiles ? t->grid.side : t->index.side;
    fixed size = 2 * rough_size(&f->projectile_shapes[column_of(f, COLUMN_KIND)[shot]]) + 4 * (fixed)SKIN;
    fixed looked = max64(clamp64(STEPS_LOOKED * pace, side / 2, 2 * side), 4 * pace) + size;
    return (int32_t)max64(min64(room, bfi_gap_to_terrain(t, f->world->terrain_off, place, to_coord(looked)) - size), 0);
}

// After a reload its columns can hold what its kind no longer has.
static bool suits_the_lanes(const bf_fight *f, int32_t shot) {
    const bf_encounter *e = f->encounter;
    int32_t flags = column_of(f, COLUMN_FLAGS)[shot];
    if (flags & SHOT_LISTED || f->world->projectile_count <= FEW_FOR_LANES ||
        (!e->hastes_shots && column_of(f, COLUMN_RATE)[shot] != ONE))
        return false;
    if (flags & SHOT_CURVING)
        return true;
    return flags & (SHOT_STEERED | SHOT_OFF_PLANE) && shot_kind(f, shot)->only_falls &&
           (!e->steers || ((column_of(f, COLUMN_TURN)[shot] | column_of(f, COLUMN_THRUST)[shot]) == 0 &&
                           (e->drags || column_of(f, COLUMN_DRAG)[shot] == 0)));
}

void bfi_look_ahead(bf_fight *f, const plane_box *open, int32_t first, int32_t count) {
    const int32_t *u = column_of(f, COLUMN_X), *w = column_of(f, COLUMN_X + (column)w_axis(f)),
                  *vu = column_of(f, COLUMN_VX), *vw = column_of(f, COLUMN_VX + (column)w_axis(f)),
                  *flags = column_of(f, COLUMN_FLAGS), *ends = column_of(f, COLUMN_ENDS);
    int32_t *clear_until = column_of(f, COLUMN_CLEAR_UNTIL), flights = flights_of(f);
    const int32_t among_pieces = terrain_of(f)->has_pieces ? SHOT_STOPPABLE : 0;
    const plane_box box = *open;
    uint32_t fastest = 0;
    for (int32_t shot = first; shot < first + count; shot++) {
        if (flags[shot] & ~SHOT_STOPPABLE) {
            clear_until[shot] = suits_the_lanes(f, shot) ? -room_round(f, shot) : 0;
            continue;
        }
        int32_t steps = (int32_t)min64((int64_t)ends[shot] - 1 - flights, COORD_MAX);
        steps = steps_within(u[shot], vu[shot], box.least_u, box.most_u, steps);
        steps = steps_within(w[shot], vw[shot], box.least_w, box.most_w, steps);
        if (flags[shot] & among_pieces && steps > 0)
            steps = steps_in_terrain(f, shot, steps);
        clear_until[shot] = steps > 0 ? flights + steps : 0;
        fastest |= magnitude(vu[shot]) | magnitude(vw[shot]);
    }
    f->world->fastest_shot |= fastest;
}

// Solid actors move, so on each tick those within a step of one are taken out of the lanes.
void bfi_wake_shots_near_solids(bf_fight *f) {
    int32_t count = 0;
    int64_t reach = largest_shot(f) + f->world->fastest_shot + 4;
    bfi_gather_solids(f);
    for (const solid *s = f->solids; s < f->solids + f->solid_count; s++) {
        if (stops_shots(f, s))
            f->boxes[count++] = box_of_shape(f, &s->shape, reach);
    }
    for (int32_t i = 0, near = find_shots(f, f->boxes, count); i < near; i++)
        column_of(f, COLUMN_CLEAR_UNTIL)[f->shot_list[i]] = 0;
}
