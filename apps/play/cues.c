#include "cues.h"

#include <math.h>

// In seconds.
static const float MEMORY = 15; // longer than a fight runs on after its end
static const float DRAIN_TIME = 1.2F, FADE_TIME = 0.8F, FLIGHT_TIME = 0.9F;

static float age_of(const struct scene *scene, const struct entry *entry) {
    return (float)(scene->tick - entry->event.tick) / (float)scene->info.tick_rate;
}

// With CUE_PLAIN it looks for a pose.
static struct shown_cue newest(const struct journal *journal, const struct scene *scene, bf_actor actor,
                               enum cue_effect effect) {
    for (int back = 0; back < journal->entry_count; back++) {
        const struct entry *entry = journal_entry(journal, back);
        bool ends = entry->event.type == BF_EVENT_CUE_END;
        if (scene->seen.result == BF_RUNNING && age_of(scene, entry) > MEMORY)
            break;
        if (!(ends || entry_is_cue(entry)) || (actor && entry->event.actor != actor))
            continue;
        struct cue_look look = look_of_cue(scene->encounter, entry->event.name);
        if (effect == CUE_PLAIN ? look.pose != POSE_NONE : look.effect == effect)
            return ends ? (struct shown_cue){0} : (struct shown_cue){entry, look, age_of(scene, entry)};
    }
    return (struct shown_cue){0};
}

struct shown_cue cue_with_effect(const struct journal *journal, const struct scene *scene, bf_actor actor,
                                 enum cue_effect effect) {
    return newest(journal, scene, actor, effect);
}

struct shown_cue cue_with_pose(const struct journal *journal, const struct scene *scene, bf_actor actor) {
    return newest(journal, scene, actor, CUE_PLAIN);
}

// What is over for good stays that way, and the rest comes back as it went.
static float swell(struct shown_cue cue, float seconds, bool stays) {
    float share = cue.age / seconds;
    return fmaxf(0, fminf(stays ? share : fminf(share, 3 - share), 1));
}

float cue_drained(const struct journal *journal, const struct scene *scene, bf_actor actor) {
    const bf_actor_info *info = scene_actor(scene, actor);
    return swell(newest(journal, scene, actor, CUE_DRAIN), DRAIN_TIME, info && !info->alive);
}

float cue_faded(const struct journal *journal, const struct scene *scene) {
    return swell(newest(journal, scene, 0, CUE_FADE), FADE_TIME, scene->seen.result != BF_RUNNING);
}

struct thrown_weapon cue_thrown_weapon(const struct scene *scene, const struct entry *cue, float fraction) {
    const bf_actor_info *owner = scene_actor(scene, cue->event.actor);
    if (!owner || look_of_cue(scene->encounter, cue->event.name).effect != CUE_THROW ||
        scene_look(scene, owner).weapon_length > 0)
        return (struct thrown_weapon){0};
    bf_actor_info earlier = *owner;
    while (earlier.phase > 0 && scene_look(scene, &earlier).weapon_length <= 0)
        earlier.phase--;
    float age = age_of(scene, cue) + (fraction - 1) / (float)scene->info.tick_rate;
    struct thrown_weapon weapon = {scene_look(scene, &earlier), cue->event.position, cue->body.size.x,
                                   fminf(age / FLIGHT_TIME, 1)};
    // It goes to the left, unless the wall is too near, and away from the camera.
    float distance = weapon.width + 1.2F * weapon.look.weapon_length;
    bool has_room = weapon.position.x - 1.5F * distance > -scene->info.arena_size.x / 2;
    weapon.position.x += (has_room ? -distance : distance) * weapon.flown;
    if (scene->info.view == BF_VIEW_TOP)
        weapon.position.z = fminf(weapon.position.z + 0.3F * distance * weapon.flown, scene->info.arena_size.z / 2);
    weapon.position.y += cue->body.size.y * (1 - weapon.flown) * (0.6F + 2.6F * weapon.flown);
    return weapon;
}
