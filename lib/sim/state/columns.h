// How to get at a projectile, which is a place in each of the columns.
#ifndef BF_SIM_COLUMNS_H
#define BF_SIM_COLUMNS_H

#include "sim/state/access.h"

static inline int32_t *column_of(const bf_fight *f, column which) {
    return f->columns + (size_t)which * f->column_stride;
}

// Lists in `shot_list` those that are inside any of the boxes, and returns how many.
static inline int32_t find_shots(const bf_fight *f, const plane_box *boxes, int32_t box_count) {
    return bfi_find_in_lanes(f->lanes, column_of(f, COLUMN_X), column_of(f, COLUMN_X + (column)w_axis(f)),
                             f->world->projectile_count, boxes, box_count, f->shot_list);
}

// The one team that all projectiles are of, or 0.
static inline bf_name shooting_team(const bf_fight *f) {
    bf_name team = 0;
    FOR_EACH_ACTOR (f, a) {
        if (a->shots > 0 && team != 0 && a->team != team)
            return 0;
        team = a->shots > 0 ? a->team : team;
    }
    return team;
}

// How far from its centre any projectile reaches.
static inline int64_t largest_shot(const bf_fight *f) {
    int64_t size = 0;
    for (const shape *s = f->projectile_shapes; s < f->projectile_shapes + f->encounter->projectile_count; s++)
        size = max64(size, rough_size(s));
    return size;
}

static inline bool is_live_shot_of(const bf_fight *f, int32_t shot, const actor *owner) {
    return column_of(f, COLUMN_OWNER)[shot] == actor_slot(owner) &&
           !(column_of(f, COLUMN_FLAGS)[shot] & (SHOT_ENDED | SHOT_FADING));
}

static inline const projectile_def *shot_kind(const bf_fight *f, int32_t shot) {
    return &f->encounter->projectiles[column_of(f, COLUMN_KIND)[shot]];
}

static inline actor *shot_owner(const bf_fight *f, int32_t shot) {
    return actor_at(f, column_of(f, COLUMN_OWNER)[shot]);
}

// Whether it can touch nothing on this tick.
static inline bool is_out_of_play(const bf_fight *f, int32_t shot) {
    return (column_of(f, COLUMN_FLAGS)[shot] & (SHOT_ENDED | SHOT_TURNED | SHOT_HELD)) != 0;
}

static inline script_row *row_of(const bf_fight *f, int32_t shot) {
    BFI_ASSERT(f->script_stride > 0);
    return (script_row *)(void *)(f->script_rows + (size_t)shot * f->script_stride);
}

// The three columns from `first`, as a vector.
static inline vec3 shot_vector(const bf_fight *f, column first, int32_t shot) {
    return (vec3){column_of(f, first)[shot], column_of(f, first + 1)[shot], column_of(f, first + 2)[shot]};
}

static inline void set_shot_vector(const bf_fight *f, column first, int32_t shot, vec3 v) {
    column_of(f, first)[shot] = v.x;
    column_of(f, first + 1)[shot] = v.y;
    column_of(f, first + 2)[shot] = v.z;
}

static inline int32_t flights_of(const bf_fight *f) {
    return f->world->tick + f->flown;
}

// How many times it has moved.
static inline int32_t shot_age(const bf_fight *f, int32_t shot) {
    return flights_of(f) - column_of(f, COLUMN_BORN)[shot];
}

static inline vec3 shot_from(const bf_fight *f, int32_t shot) {
    if (column_of(f, COLUMN_FLAGS)[shot] & SHOT_HAS_FROM)
        return shot_vector(f, COLUMN_FROM_X, shot);
    vec3 place = shot_vector(f, COLUMN_X, shot);
    return shot_age(f, shot) == 0 ? place : vec_sub(place, shot_vector(f, COLUMN_VX, shot));
}

static inline void set_shot_from(const bf_fight *f, int32_t shot, vec3 from) {
    set_shot_vector(f, COLUMN_FROM_X, shot, from);
    column_of(f, COLUMN_CLEAR_UNTIL)[shot] = 0;
    column_of(f, COLUMN_FLAGS)[shot] |= SHOT_HAS_FROM;
}

// For SHOT_ENDED, and the flags that wait for reactions.
static inline void mark_shot(bf_fight *f, int32_t shot, int32_t flags) {
    int32_t *own = &column_of(f, COLUMN_FLAGS)[shot];
    BFI_ASSERT(shot >= 0 && shot < f->world->projectile_count);
    column_of(f, COLUMN_CLEAR_UNTIL)[shot] = 0;
    if (!(*own & SHOT_LISTED))
        f->endings[f->ending_count++] = shot;
    *own |= flags | SHOT_LISTED;
}

// The bits that say whether it has hit the actor in this slot. NULL if no projectile pierces, and so none is kept.
static inline int32_t *pierced_bits(const bf_fight *f, int32_t shot, int32_t index) {
    column which = index < PIERCED_BITS ? COLUMN_PIERCED : f->named_columns + (column)(index / PIERCED_BITS - 1);
    return which < f->column_count ? &column_of(f, which)[shot] : NULL;
}

static inline bool has_pierced(const bf_fight *f, int32_t shot, int32_t index) {
    const int32_t *bits = pierced_bits(f, shot, index);
    return bits && (*bits >> index % PIERCED_BITS & 1);
}

static inline void set_pierced(const bf_fight *f, int32_t shot, int32_t index, bool on) {
    int32_t *bits = pierced_bits(f, shot, index), bit = 1 << index % PIERCED_BITS;
    if (bits)
        *bits = on ? *bits | bit : *bits & ~bit;
}

// Whether it has stood still for so long that it has yet to fly the tick on which the fight's result arose.
static inline bool is_behind_the_result(const bf_fight *f, int32_t shot) {
    int32_t late = column_of(f, COLUMN_LATE)[shot];
    return late > 0 && flights_of(f) - late <= f->world->decided_at;
}

// Who fired it, if it has changed hands since; otherwise NULL.
static inline actor *caster_of(const bf_fight *f, int32_t shot) {
    int32_t caster = column_of(f, COLUMN_CASTER)[shot];
    return caster > 0 ? actor_at(f, caster - 1) : NULL;
}

static inline bf_actor caster_id(const bf_fight *f, int32_t shot) {
    return caster_of(f, shot) ? caster_of(f, shot)->id : 0;
}

static inline focus focus_with(int32_t level, bf_actor caster) {
    return (focus){.level = (uint8_t)level, .source = caster, .is_reflected = caster != 0};
}

// What its velocity and forces are multiplied by.
static inline int32_t shot_fineness(const bf_fight *f, int32_t shot) {
    return column_of(f, COLUMN_FLAGS)[shot] & SHOT_FINE ? FINE_ONE : 1;
}

// A distance in a tick.
static inline vec3 shot_velocity(const bf_fight *f, int32_t shot) {
    return vec_scale(shot_vector(f, COLUMN_VX, shot), 1, shot_fineness(f, shot));
}

#endif
