// Everything that there is to draw of a fight on one tick: an observation, and its encounter.
#ifndef COMMON_SCENE_H
#define COMMON_SCENE_H

#include "level.h"
#include "look.h"
#include "scenery.h"

#include <bossfight/observation.h>

#include <stdbool.h>

struct scene {
    const bf_encounter *encounter;
    bf_encounter_info info;
    bf_observation seen;
    struct level level;
    int tick;             // the one that the next step will run
    bf_actor_info player; // as last seen; its id is 0 if there never was one
    const char *section;  // of the level, where the player is; "" if it is in none
    int section_tick;     // when the player came into it
    bool swarming;        // there have been too many projectiles at once to give each a symbol
};

struct status_list {
    const bf_status *items;
    int count;
};

struct meter_list {
    const bf_meter *items;
    int count;
};

struct action_list {
    const bf_action *items;
    int count;
};

// A scene starts zeroed. It keeps the observation's pointers.
void scene_show(struct scene *scene, const bf_encounter *encounter, const bf_observation *seen, bf_actor player);

// One actor's part of the observation's lists.
struct status_list scene_statuses(const struct scene *scene, bf_actor actor);
struct meter_list scene_meters(const struct scene *scene, bf_actor actor);
struct action_list scene_actions(const struct scene *scene, bf_actor actor);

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

// One with no health and no role: terrain, a pickup or a zone.
bool scene_is_thing(const bf_actor_info *actor);

// The living boss nearest to the player, or else any boss, or else NULL.
const bf_actor_info *scene_boss(const struct scene *scene);

// Whether the actor is a boss whose health belongs on the screen. In a level, that is only one in the player's section.
bool scene_is_boss_at_hand(const struct scene *scene, const bf_actor_info *actor);

// Lists the first such bosses, and returns how many it listed.
int scene_bosses_at_hand(const struct scene *scene, const bf_actor_info **bosses, int capacity);

// The section's title, for a moment after the player comes in, and else "".
const char *scene_section_title(const struct scene *scene);

// Whether any attack has a hitbox. If none has, projectiles are the threat.
bool scene_is_fought_with_blows(const struct scene *scene);

// Returns true in a side view where the player cannot fly.
bool scene_runs_and_jumps(const struct scene *scene);

// A player's place among the players, from 1.
int scene_player_number(const struct scene *scene, bf_actor player);

// An actor's name for people.
struct phrase scene_name(const struct scene *scene, const bf_actor_info *actor);

// "1.5s", rounded up.
struct phrase scene_seconds(const struct scene *scene, int ticks);

// The file's look, falling back on a colour that tells friend, foe and thing apart.
struct actor_look scene_look(const struct scene *scene, const bf_actor_info *actor);

#endif
