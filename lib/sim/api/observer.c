// Keeps the answers of all queries together, in one block.
#include "sim/api/api.h"

#include "base/array.h"
#include "base/text.h"
#include "sim/search.h"

struct bf_observer {
    bf_allocator allocator;
    bf_observation seen;
    any_array block; // of bytes; none counts as in use, so growing copies nothing
};

bf_observer *bf_observer_create(const bf_allocator *allocator) {
    bf_allocator chosen = allocator ? *allocator : (bf_allocator){0};
    bf_observer *observer = allocator_is_valid(&chosen) ? bfi_allocate(&chosen, sizeof *observer) : NULL;
    if (observer)
        *observer = (bf_observer){.allocator = chosen};
    return observer;
}

void bf_observer_free(bf_observer *observer) {
    if (!observer)
        return;
    bf_allocator allocator = observer->allocator;
    bfi_array_free(&allocator, &observer->block);
    bfi_release(&allocator, observer);
}

static size_t lay_out(bf_observation *o, void *block) {
    carver c = {block, 0};
    o->actors = carve(&c, o->actor_count, sizeof *o->actors);
    o->areas = carve(&c, o->area_count, sizeof *o->areas);
    o->telegraphs = carve(&c, o->telegraph_count, sizeof *o->telegraphs);
    o->projectiles = carve(&c, o->projectile_count, sizeof *o->projectiles);
    o->statuses = carve(&c, o->status_count, sizeof *o->statuses);
    o->meters = carve(&c, o->meter_count, sizeof *o->meters);
    o->actions = carve(&c, o->action_count, sizeof *o->actions);
    return c.used;
}

// Points the lists of `counted` into the observer's block, and makes it the one that is kept.
static bf_observation *make_room(bf_observer *observer, bf_observation counted) {
    int64_t size = (int64_t)lay_out(&counted, NULL);
    if (!bfi_array_reserve(&observer->allocator, &observer->block, size + 1, 1))
        return NULL;
    observer->seen = counted;
    lay_out(&observer->seen, observer->block.items);
    return &observer->seen;
}

static bf_observation count_all(const bf_fight *f) {
    bf_observation o = {.tick = bf_fight_tick(f),
                        .result = bf_fight_result(f),
                        .terrain_off = bf_fight_terrain_off(f),
                        .area_count = bf_fight_areas(f, NULL, 0),
                        .telegraph_count = bf_fight_telegraphs(f, NULL, 0),
                        .projectile_count = bf_fight_projectiles(f, NULL, 0)};
    FOR_EACH_ACTOR (f, a) {
        if (!is_present(a))
            continue;
        o.actor_count++;
        o.status_count += bf_actor_statuses(f, a->id, NULL, 0);
        o.meter_count += def_of(f, a)->meter_count;
        o.action_count += def_of(f, a)->action_count;
    }
    return o;
}

const bf_observation *bf_observer_look(bf_observer *observer, const bf_fight *fight) {
    const bf_observation *o = observer && fight ? make_room(observer, count_all(fight)) : NULL;
    if (!o)
        return NULL;
    bf_fight_actors(fight, (bf_actor_info *)o->actors, o->actor_count);
    bf_fight_areas(fight, (bf_area *)o->areas, o->area_count);
    bf_fight_telegraphs(fight, (bf_telegraph *)o->telegraphs, o->telegraph_count);
    bf_fight_projectiles(fight, (bf_projectile *)o->projectiles, o->projectile_count);
    int32_t statuses = 0, meters = 0, actions = 0;
    for (const bf_actor_info *a = o->actors; a < o->actors + o->actor_count; a++) {
        statuses += bf_actor_statuses(fight, a->id, (bf_status *)o->statuses + statuses, o->status_count - statuses);
        meters += bf_actor_meters(fight, a->id, (bf_meter *)o->meters + meters, o->meter_count - meters);
        actions += bf_actor_actions(fight, a->id, (bf_action *)o->actions + actions, o->action_count - actions);
    }
    return o;
}

static void copy_list(const void *to, const void *from, int32_t count, size_t size) {
    if (count > 0)
        memcpy((void *)to, from, (size_t)count * size);
}

bool bfi_observation_is_whole(const bf_observation *o) {
    return buffer_is_valid(o->actors, o->actor_count) && buffer_is_valid(o->areas, o->area_count) &&
           buffer_is_valid(o->telegraphs, o->telegraph_count) && buffer_is_valid(o->projectiles, o->projectile_count) &&
           buffer_is_valid(o->statuses, o->status_count) && buffer_is_valid(o->meters, o->meter_count) &&
           buffer_is_valid(o->actions, o->action_count);
}

const bf_observation *bf_observer_keep(bf_observer *observer, const bf_observation *seen) {
    if (observer && seen == &observer->seen)
        return seen;
    const bf_observation *o = observer && seen && bfi_observation_is_whole(seen) ? make_room(observer, *seen) : NULL;
    if (!o)
        return NULL;
    copy_list(o->actors, seen->actors, o->actor_count, sizeof *o->actors);
    copy_list(o->areas, seen->areas, o->area_count, sizeof *o->areas);
    copy_list(o->telegraphs, seen->telegraphs, o->telegraph_count, sizeof *o->telegraphs);
    copy_list(o->projectiles, seen->projectiles, o->projectile_count, sizeof *o->projectiles);
    copy_list(o->statuses, seen->statuses, o->status_count, sizeof *o->statuses);
    copy_list(o->meters, seen->meters, o->meter_count, sizeof *o->meters);
    copy_list(o->actions, seen->actions, o->action_count, sizeof *o->actions);
    return o;
}

const bf_actor_info *bf_observation_actor(const bf_observation *seen, bf_actor who) {
    for (int32_t i = 0; seen && i < seen->actor_count; i++) {
        if (seen->actors[i].id == who)
            return &seen->actors[i];
    }
    return NULL;
}
