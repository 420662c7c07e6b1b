// Everything that there is to draw of a fight, read once a tick.
#ifndef COMMON_SCENE_H
#define COMMON_SCENE_H

#include "look.h"

#include <stdbool.h>

struct scene {
    const bf_encounter *encounter;
    const bf_fight *fight;
    bf_encounter_info info;
    int tick;             // the one that the next step will run
    bf_actor_info player; // as last seen; its id is 0 if there never was one
    bool swarming;        // there have been too many projectiles at once to give each a symbol

    bf_actor_info *actors;
    bf_area *areas;
    bf_telegraph *telegraphs;
    bf_projectile *projectiles;
    int actor_count, area_count, telegraph_count, projectile_count;
    int actor_capacity, area_capacity, telegraph_capacity, projectile_capacity;
};

// A scene starts zeroed. Returns false if memory runs out, after which it can only be freed.
bool scene_read(struct scene *scene, const bf_encounter *encounter, const bf_fight *fight);

void scene_free(struct scene *scene);

const char *scene_text(const struct scene *scene, bf_name name);

// How many ticks last that long; at least 1.
int scene_ticks(const struct scene *scene, float seconds);

// NULL if the actor is gone.
const bf_actor_info *scene_actor(const struct scene *scene, bf_actor id);

// The actor's newest telegraph for that attack, or for anything if `attack` is 0. NULL if there is none.
const bf_telegraph *scene_telegraph(const struct scene *scene, bf_actor actor, bf_name attack);

// Whether the actor is on the player's side.
bool scene_is_friend(const struct scene *scene, const bf_actor_info *actor);

bool scene_is_staggered(const struct scene *scene, const bf_actor_info *actor);

// The player's share, from 0 to 1, of the highest value of that pair variable that the boss keeps for anyone.
double scene_standing(const struct scene *scene, bf_actor boss, bf_name variable);

// The file's look, falling back on a colour that tells friend, foe and thing apart.
struct actor_look scene_look(const struct scene *scene, const bf_actor_info *actor);

#endif
