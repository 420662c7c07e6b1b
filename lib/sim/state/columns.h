// How to get at a projectile, which is a place in each of the columns.
#ifndef BF_SIM_COLUMNS_H
#define BF_SIM_COLUMNS_H

#include "sim/state/access.h"

static inline int32_t *column_of(const bf_fight *f, column which) {
    return f->columns + (size_t)which * f->column_stride;
}

static inline bool is_live_shot_of(const bf_fight *f, int32_t shot, const actor *owner) {
    return column_of(f, COLUMN_OWNER)[shot] == actor_slot(owner) && !(column_of(f, COLUMN_FLAGS)[shot] & SHOT_ENDED);
}

static inline const projectile_def *shot_kind(const bf_fight *f, int32_t shot) {
    return &f->encounter->projectiles[column_of(f, COLUMN_KIND)[shot]];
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

static inline int32_t pierced_bit(const actor *a) {
    return (int32_t)(1U << actor_slot(a) % PIERCED_BITS);
}

#endif
