#include "model/capacity.h"

enum {
    MOST_POOLED = 32000,            // pools are linked by 16-bit indices
    MOST_BUSY_PROJECTILES = 512,    // how many are expected to hit on one tick
    MOST_REPORTED_PROJECTILES = 32, // how many of those a host reports, or an actor's verdict delay holds
    MOST_NESTED_SELECTIONS = 6,
    ROUGH_ITEM_SIZE = 160
};

#define LARGEST_FIGHT (INT64_C(256) << 20)

typedef struct wide_needs {
    int64_t tasks, hitboxes, attachments;
} wide_needs;

static void add_needs(wide_needs *total, needs each, int64_t count) {
    total->tasks += each.tasks * count;
    total->hitboxes += each.hitboxes * count;
    total->attachments += each.attachments * count;
}

static int64_t rough_bytes(const sizes *most, const pool_sizes *room) {
    int64_t items = (int64_t)room->actors * (1 + most->actions) + room->tasks + room->hitboxes + room->attachments +
                    room->projectiles + room->orders + room->held_hits + room->poses + room->events +
                    room->event_shapes + room->triggers + room->contacts + room->targets + room->candidates +
                    room->event_values;
    int64_t slots = (int64_t)room->actors * (most->fields + (int64_t)room->pair_rows * most->pairs) +
                    ((int64_t)room->tasks + room->held_hits) * most->locals +
                    (int64_t)room->hitboxes * (room->actors / (most->times_hits ? 2 : 64));
    return items * ROUGH_ITEM_SIZE + slots * (int64_t)sizeof(fixed);
}

static void size_working_space(const bf_encounter *e, pool_sizes *room) {
    const sizes *most = &e->sizes;
    int32_t busy = min32(room->projectiles, MOST_BUSY_PROJECTILES);
    room->targets = room->poses = room->actors * most->hurtboxes;
    int32_t hits = (int32_t)min64((int64_t)room->hitboxes * room->actors, 8 * (int64_t)(room->actors + room->hitboxes));
    room->contacts = hits + room->projectiles + e->limits.events;
    room->paired_events = 2 * room->actors + room->tasks + room->hitboxes + room->attachments;
    room->events = 32 + 2 * room->paired_events + 2 * (room->actors + busy) +
                   2 * min32(hits, 2 * room->actors + room->hitboxes) + 3 * (room->orders + room->held_hits) +
                   e->limits.events;
    room->event_shapes = room->hitboxes * (2 + min32(room->attachments, 4)) + e->limits.events;
    room->event_values = most->cue_values * min32(room->events, 64 + e->limits.events);
    room->triggers =
        16 + 2 * room->actors + room->tasks + 3 * (hits + busy + room->orders + room->held_hits) + e->limits.events;
    int32_t candidates = max32(room->actors, most->candidates);
    room->candidates = candidates * (2 + most->spokes + min32(most->selectors, MOST_NESTED_SELECTIONS)) +
                       min32(e->limits.events, 100000);
}

bool bfi_capacity(const bf_encounter *e, int32_t players, int32_t spawns, pool_sizes *room) {
    const sizes *most = &e->sizes;
    const limits *l = &e->limits;
    int64_t joiners = e->player ? max64((int64_t)players - most->placed_players, 0) : 0;
    int64_t actors = most->placed + joiners + l->spawned + spawns;
    if (actors > MOST_ACTORS || max32(l->timelines, max32(l->shapes, l->commands)) > MOST_POOLED)
        return false;
    wide_needs total = {l->timelines, l->shapes, l->shapes};
    add_needs(&total, most->placed_needs, 1);
    add_needs(&total, most->passing_needs, 1);
    add_needs(&total, e->player ? e->player->needs : (needs){0}, joiners);
    add_needs(&total, most->spawned_needs, l->spawned);
    add_needs(&total, most->largest_needs, spawns);
    add_needs(&total, most->host_needs, actors);
    int32_t busy = min32(l->projectiles, MOST_REPORTED_PROJECTILES);
    // The estimates are of the worst case, which a crowd never meets all at once.
    *room = (pool_sizes){
        .players = max32(players, most->placed_players),
        .actors = (int32_t)actors,
        .tasks = (int32_t)min64(total.tasks, MOST_POOLED),
        .hitboxes = (int32_t)min64(total.hitboxes, MOST_POOLED),
        .attachments = (int32_t)min64(total.attachments, MOST_POOLED),
        .projectiles = l->projectiles,
        .pair_rows = most->pair_rows + (e->player && e->player->has_pairs ? max32(players, most->placed_players) : 0) +
                     (most->spawns_have_pairs ? l->spawned : 0) + (most->pairs > 0 ? spawns : 0),
        .spawns = spawns,
        .orders = BF_MAX_LISTED_ROLLS + 2 * (int32_t)actors + busy + l->commands,
        .held_hits = 2 * (int32_t)actors + busy + l->commands,
    };
    size_working_space(e, room);
    return rough_bytes(most, room) <= LARGEST_FIGHT;
}
