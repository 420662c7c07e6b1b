// What analysis can attach to a fight of its own to bend its rules: loaded dice, and a player who has no place.
#ifndef BF_SIM_GHOST_H
#define BF_SIM_GHOST_H

#include "model/encounter.h"

enum { ANY_RESULT = -1, EVEN_RESULTS = -2, MOST_LOADED = 8 };

// The results of rolls. One beyond a roll's last counts as that. EVEN_RESULTS takes no notice of weights.
typedef struct dice {
    int64_t result; // of a roll on any other line
    int32_t count;
    struct {
        int32_t line;
        int64_t result;
    } loaded[MOST_LOADED];
} dice;

// An open hitbox or a projectile that could touch the player on this tick.
typedef struct danger {
    shape area;    // where it ends the tick
    shape hurtbox; // the player's, as it would be at X = 0 and Z = 0
    vec3 motion;
    const hit_def *hit;
    bool is_new, is_shot;
    bool is_sure; // a touch does the same in every place
} danger;

#define EVERYONE UINT32_MAX

// A ghost stays where it is put, though it can jump. Nothing touches it and it touches nothing, but by choice.
typedef struct ghost {
    bf_actor who;
    bool is_solid;          // it is an ordinary player, and only its dangers are listed
    const hit_def *touched; // the first danger with this hit touches it on the next step
    bf_actor struck;        // its attacks land on this actor, or on EVERYONE

    // What the steps have shown since these were last cleared.
    danger *dangers;
    int32_t danger_count, room; // the count goes on past the room
    const void *toucher;
    int32_t touching_shot;
    coord moved;         // by anything but the stick
    bool could_strike;   // it had an attack open, or a shot in the air
    bool is_asked_place; // the fight has asked where someone is, for more than an aim
} ghost;

// What analysis keeps with a fight. It is freed with the fight, or when a reload changes the fight's room.
typedef struct companion {
    void (*free)(struct companion *self);
} companion;

#endif
