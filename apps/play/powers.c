#include "powers.h"

static bf_name name_in_meta(const struct scene *scene, bf_name status, const char *key) {
    struct phrase path = phrase_format("statuses.%s.meta.%s", scene_text(scene, status), key);
    return bf_encounter_name(scene->encounter, look_text(scene->encounter, path.text));
}

struct power power_of_status(const struct scene *scene, bf_name status) {
    bf_name action = name_in_meta(scene, status, "enables");
    if (!action)
        return (struct power){0};
    struct power power = {status, action, name_in_meta(scene, status, "charge"),
                          look_name(scene->encounter, "statuses", status),
                          .look = look_of_token(scene->encounter, "statuses", status, RGB_WARNING)};
    struct status_list statuses = scene_statuses(scene, scene->player.id);
    for (int i = 0; i < statuses.count; i++)
        power.held = power.held || statuses.items[i].id == status;
    struct meter_list meters = scene_meters(scene, scene->player.id);
    for (const bf_meter *meter = meters.items; meters.count-- > 0; meter++)
        if (meter->id == power.meter && meter->max > meter->min)
            power.charge = (float)((meter->value - meter->min) / (meter->max - meter->min));
    return power;
}

struct powers powers_list(const struct scene *scene) {
    struct powers powers = {0};
    for (int i = 0; i < bf_encounter_count(scene->encounter, "statuses") && powers.count < MOST_POWERS; i++) {
        bf_name status = bf_encounter_name(scene->encounter, bf_encounter_key(scene->encounter, "statuses", i));
        powers.items[powers.count] = power_of_status(scene, status);
        powers.count += powers.items[powers.count].status != 0;
    }
    return powers;
}

struct power power_of_action(const struct scene *scene, bf_name action) {
    struct powers powers = powers_list(scene);
    struct power found = {0};
    for (int i = 0; i < powers.count && !found.held; i++)
        if (powers.items[i].action == action)
            found = powers.items[i];
    return found;
}

int powers_other_statuses(const struct scene *scene, bf_actor actor, const bf_status **others, int capacity) {
    struct status_list statuses = scene_statuses(scene, actor);
    int count = 0;
    for (int i = 0; i < statuses.count && count < capacity; i++)
        if (actor != scene->player.id || !power_of_status(scene, statuses.items[i].id).status)
            others[count++] = &statuses.items[i];
    return count;
}

bool power_has_meter(const struct scene *scene, bf_name meter) {
    struct powers powers = powers_list(scene);
    for (int i = 0; i < powers.count; i++)
        if (powers.items[i].meter == meter)
            return true;
    return false;
}

bool power_is_lost(const struct scene *scene, const bf_event *event) {
    return event->type == BF_EVENT_STATUS_END && event->target == scene->player.id && scene->player.alive &&
           scene->seen.result == BF_RUNNING && power_of_status(scene, event->name).status;
}
