#include "scene.h"

#include "file_tree.h"

#include <math.h>
#include <string.h>

enum { SWARM = 100, ATTACKS_TO_SAMPLE = 32, NEAR_BODIES = 8 };

static const float TITLE_TIME = 2.5F; // in seconds

void scene_show(struct scene *scene, const bf_encounter *encounter, const bf_observation *seen, bf_actor player) {
    // The last section's id went with the last encounter.
    const char *before = scene->encounter == encounter ? scene->section : NULL;
    scene->encounter = encounter;
    scene->seen = *seen;
    scene->tick = seen->tick;
    scene->swarming = scene->swarming || seen->projectile_count > SWARM;
    bf_encounter_get(encounter, &scene->info);
    scene->level = level_read(encounter, seen);
    const bf_actor_info *found = scene_actor(scene, player);
    if (found)
        scene->player = *found;
    scene->section = scenery_section(&scene->level, scene->player.body.center);
    if (!before || strcmp(before, scene->section) != 0 || scene->tick < scene->section_tick)
        scene->section_tick = scene->tick;
}

// Each list is in the order of the actors, so one actor's items stand together.
#define FILL_PART(part, all, all_count, who)                                                                           \
    for (int i = (all_count)-1; i >= 0; i--)                                                                           \
        if ((all)[i].actor == (who)) {                                                                                 \
            (part).items = &(all)[i];                                                                                  \
            (part).count++;                                                                                            \
        }

struct status_list scene_statuses(const struct scene *scene, bf_actor actor) {
    struct status_list part = {0};
    FILL_PART(part, scene->seen.statuses, scene->seen.status_count, actor)
    return part;
}

struct meter_list scene_meters(const struct scene *scene, bf_actor actor) {
    struct meter_list part = {0};
    FILL_PART(part, scene->seen.meters, scene->seen.meter_count, actor)
    return part;
}

struct action_list scene_actions(const struct scene *scene, bf_actor actor) {
    struct action_list part = {0};
    FILL_PART(part, scene->seen.actions, scene->seen.action_count, actor)
    return part;
}

const char *scene_text(const struct scene *scene, bf_name name) {
    return bf_encounter_text(scene->encounter, name);
}

int scene_ticks(const struct scene *scene, float seconds) {
    return (int)fmaxf(1, roundf(seconds * (float)scene->info.tick_rate));
}

const bf_actor_info *scene_actor(const struct scene *scene, bf_actor id) {
    return bf_observation_actor(&scene->seen, id);
}

const bf_telegraph *scene_telegraph(const struct scene *scene, bf_actor actor, bf_name attack) {
    const bf_telegraph *newest = NULL;
    for (int i = 0; i < scene->seen.telegraph_count; i++) {
        const bf_telegraph *telegraph = &scene->seen.telegraphs[i];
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

bool scene_is_thing(const bf_actor_info *actor) {
    return actor->max_hp <= 0 && actor->role == BF_ROLE_NONE;
}

const bf_actor_info *scene_boss(const struct scene *scene) {
    const bf_actor_info *nearest = NULL;
    float least = INFINITY;
    for (int i = 0; i < scene->seen.actor_count; i++) {
        const bf_actor_info *actor = &scene->seen.actors[i];
        bf_vec3 from = scene->player.position;
        float distance = actor->alive ? hypotf(actor->position.x - from.x, actor->position.z - from.z) : INFINITY;
        if (actor->role == BF_ROLE_BOSS && (!nearest || distance < least)) {
            nearest = actor;
            least = distance;
        }
    }
    return nearest;
}

bool scene_is_boss_at_hand(const struct scene *scene, const bf_actor_info *actor) {
    if (actor->role != BF_ROLE_BOSS)
        return false;
    // A boss that burrows or leaps may leave its section, but is then right above or below it.
    bf_vec3 level_with_player = {actor->position.x, scene->player.body.center.y, actor->position.z};
    bool near = fabsf(actor->position.y - scene->player.position.y) < NEAR_BODIES * scene->player.body.size.y;
    return strcmp(scenery_section(&scene->level, near ? level_with_player : actor->body.center), scene->section) == 0;
}

int scene_bosses_at_hand(const struct scene *scene, const bf_actor_info **bosses, int capacity) {
    int count = 0;
    for (int i = 0; i < scene->seen.actor_count && count < capacity; i++)
        if (scene_is_boss_at_hand(scene, &scene->seen.actors[i]))
            bosses[count++] = &scene->seen.actors[i];
    return count;
}

const char *scene_section_title(const struct scene *scene) {
    if (scene->tick - scene->section_tick > scene_ticks(scene, TITLE_TIME))
        return "";
    return look_text(scene->encounter, phrase_format("meta.sections.%s.title", scene->section).text);
}

bool scene_is_fought_with_blows(const struct scene *scene) {
    bf_attack_info attacks[ATTACKS_TO_SAMPLE];
    int count = bf_encounter_attacks(scene->encounter, attacks, ATTACKS_TO_SAMPLE);
    for (int i = 0; i < count && i < ATTACKS_TO_SAMPLE; i++)
        if (attacks[i].hitbox_count > 0)
            return true;
    return false;
}

bool scene_runs_and_jumps(const struct scene *scene) {
    struct phrase flies = phrase_format("actors.%s.flies", scene_text(scene, scene->player.kind));
    return scene->info.view == BF_VIEW_SIDE && !tree_flag(scene->encounter, flies.text, false);
}

int scene_player_number(const struct scene *scene, bf_actor player) {
    int number = 1;
    for (int i = 0; i < scene->seen.actor_count && scene->seen.actors[i].id != player; i++)
        number += scene->seen.actors[i].role == BF_ROLE_PLAYER;
    return number;
}

struct phrase scene_name(const struct scene *scene, const bf_actor_info *actor) {
    if (actor->id == scene->player.id)
        return phrase_format("you");
    if (actor->role != BF_ROLE_PLAYER)
        return phrase_words(scene_text(scene, actor->name));
    return phrase_format("player %d", scene_player_number(scene, actor->id));
}

struct phrase scene_seconds(const struct scene *scene, int ticks) {
    return phrase_format("%.1fs", ceil(10.0 * ticks / scene->info.tick_rate) / 10);
}

struct actor_look scene_look(const struct scene *scene, const bf_actor_info *actor) {
    rgb color = scene_is_friend(scene, actor) ? RGB_FRIEND : RGB_FOE;
    if (scene_is_thing(actor))
        color = actor->solid ? RGB_QUIET : RGB_GOLD;
    return look_of_actor(scene->encounter, actor, color);
}
