#include "scene.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SWARM = 100 };

// Returns an array with room for `count` items, without the old contents. On failure `capacity` is below `count`.
static void *reserve(void *items, int *capacity, int count, size_t item_size) {
    if (count <= *capacity)
        return items;
    free(items);
    items = calloc(2 * (size_t)count, item_size);
    *capacity = items ? 2 * count : 0;
    return items;
}

static bool make_room(struct scene *scene) {
    int actors = bf_fight_actors(scene->fight, NULL, 0);
    int areas = bf_fight_areas(scene->fight, NULL, 0);
    int telegraphs = bf_fight_telegraphs(scene->fight, NULL, 0);
    int projectiles = bf_fight_projectiles(scene->fight, NULL, 0);
    scene->actors = reserve(scene->actors, &scene->actor_capacity, actors, sizeof(bf_actor_info));
    scene->areas = reserve(scene->areas, &scene->area_capacity, areas, sizeof(bf_area));
    scene->telegraphs = reserve(scene->telegraphs, &scene->telegraph_capacity, telegraphs, sizeof(bf_telegraph));
    scene->projectiles = reserve(scene->projectiles, &scene->projectile_capacity, projectiles, sizeof(bf_projectile));
    return actors <= scene->actor_capacity && areas <= scene->area_capacity &&
           telegraphs <= scene->telegraph_capacity && projectiles <= scene->projectile_capacity;
}

bool scene_read(struct scene *scene, const bf_encounter *encounter, const bf_fight *fight) {
    scene->encounter = encounter;
    scene->fight = fight;
    if (bf_encounter_get(encounter, &scene->info) != BF_OK || !make_room(scene))
        return false;

    scene->tick = bf_fight_tick(fight);
    scene->actor_count = bf_fight_actors(fight, scene->actors, scene->actor_capacity);
    scene->area_count = bf_fight_areas(fight, scene->areas, scene->area_capacity);
    scene->telegraph_count = bf_fight_telegraphs(fight, scene->telegraphs, scene->telegraph_capacity);
    scene->projectile_count = bf_fight_projectiles(fight, scene->projectiles, scene->projectile_capacity);
    scene->swarming = scene->swarming || scene->projectile_count > SWARM;

    const bf_actor_info *player = scene_actor(scene, bf_fight_actor(fight, "player"));
    if (player)
        scene->player = *player;
    return true;
}

void scene_free(struct scene *scene) {
    free(scene->actors);
    free(scene->areas);
    free(scene->telegraphs);
    free(scene->projectiles);
    *scene = (struct scene){0};
}

const char *scene_text(const struct scene *scene, bf_name name) {
    return bf_encounter_text(scene->encounter, name);
}

int scene_ticks(const struct scene *scene, float seconds) {
    return (int)fmaxf(1, roundf(seconds * (float)scene->info.tick_rate));
}

const bf_actor_info *scene_actor(const struct scene *scene, bf_actor id) {
    for (int i = 0; i < scene->actor_count; i++)
        if (scene->actors[i].id == id)
            return &scene->actors[i];
    return NULL;
}

const bf_telegraph *scene_telegraph(const struct scene *scene, bf_actor actor, bf_name attack) {
    const bf_telegraph *newest = NULL;
    for (int i = 0; i < scene->telegraph_count; i++) {
        const bf_telegraph *telegraph = &scene->telegraphs[i];
        bool wanted = telegraph->actor == actor && (attack == 0 || telegraph->attack == attack);
        if (wanted && (!newest || telegraph->id > newest->id))
            newest = telegraph;
    }
    return newest;
}

bool scene_is_friend(const struct scene *scene, const bf_actor_info *actor) {
    return actor->role == BF_ROLE_PLAYER || (actor->team != 0 && actor->team == scene->player.team);
}

bool scene_is_staggered(const struct scene *scene, const bf_actor_info *actor) {
    return strcmp(scene_text(scene, actor->state), "staggered") == 0;
}

static double pair_value(const struct scene *scene, bf_actor who, bf_actor other, bf_name variable) {
    double value = 0;
    return bf_actor_pair_value(scene->fight, who, other, variable, &value) == BF_OK ? value : 0;
}

double scene_standing(const struct scene *scene, bf_actor boss, bf_name variable) {
    double highest = 0;
    for (int i = 0; i < scene->actor_count; i++)
        if (scene->actors[i].alive)
            highest = fmax(highest, pair_value(scene, boss, scene->actors[i].id, variable));
    return highest > 0 ? fmin(1, fmax(0, pair_value(scene, boss, scene->player.id, variable) / highest)) : 0;
}

struct actor_look scene_look(const struct scene *scene, const bf_actor_info *actor) {
    rgb color = scene_is_friend(scene, actor) ? RGB_FRIEND : RGB_FOE;
    if (actor->max_hp <= 0 && actor->role == BF_ROLE_NONE)
        color = actor->solid ? RGB_QUIET : RGB_GOLD;
    return look_of_actor(scene->encounter, actor, color);
}
