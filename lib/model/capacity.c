#include "model/capacity.h"

enum {
    MOST_POOLED = 32000,         // pools are linked by 16-bit indices
    MOST_BUSY_PROJECTILES = 512, // how many are expected to hit on one tick
    MOST_NESTED_SELECTIONS = 6,
    ROUGH_ITEM_SIZE = 160
};

#define LARGEST_FIGHT (INT64_C(256) << 20)

static int64_t pool_size(int32_t placed, int32_t player, int32_t spawned, int32_t passing, int64_t joiners,
                         const limits *l) {
    return placed + joiners * player + (int64_t)l->spawned * spawned + passing;
}

static int64_t rough_bytes(const sizes *most, const pool_sizes *room) {
    int64_t items = (int64_t)room->actors * (1 + most->actions) + room->frames + room->hitboxes + room->signs +
                    room->projectiles + room->messages + room->events + room->event_shapes + room->triggers +
                    room->contacts + room->targets + room->candidates + room->event_values;
    int64_t slots = (int64_t)room->actors * (most->fields + (int64_t)room->pair_rows * most->pairs) +
                    (int64_t)room->frames * most->locals +
                    (int64_t)room->hitboxes * (room->actors / (most->times_hits ? 2 : 64));
    return items * ROUGH_ITEM_SIZE + slots * (int64_t)sizeof(fixed);
}

static void size_working_space(const bf_encounter *e, pool_sizes *room) {
    const sizes *most = &e->sizes;
    int32_t busy = min32(room->projectiles, MOST_BUSY_PROJECTILES);
    room->targets = room->actors * most->hurtboxes;
    int32_t hits = (int32_t)min64((int64_t)room->hitboxes * room->actors, 8 * (int64_t)(room->actors + room->hitboxes));
    room->contacts = hits + room->projectiles + e->limits.events;
    room->paired_events = 2 * room->actors + room->frames + room->hitboxes + room->signs;
    room->events = 32 + 2 * room->paired_events + 2 * (room->actors + busy) +
                   2 * min32(hits, 2 * room->actors + room->hitboxes) + e->limits.events;
    room->event_shapes = room->hitboxes * (2 + min32(room->signs, 4)) + e->limits.events;
    room->event_values = most->cue_values * min32(room->events, 64 + e->limits.events);
    room->triggers = 16 + 2 * room->actors + room->frames + 3 * (hits + busy) + room->messages + e->limits.events;
    int32_t candidates = max32(room->actors, most->candidates);
    room->candidates = candidates * (2 + most->spokes + min32(most->selectors, MOST_NESTED_SELECTIONS)) +
                       min32(e->limits.events, 100000);
}

bool bfi_capacity(const bf_encounter *e, int32_t players, pool_sizes *room) {
    const sizes *most = &e->sizes;
    const limits *l = &e->limits;
    needs player = e->player ? e->player->needs : (needs){0};
    int64_t joiners = e->player ? max64((int64_t)players - most->placed_players, 0) : 0;
    int64_t actors = most->placed + joiners + l->spawned;
    int64_t frames = l->timelines + pool_size(most->placed_needs.frames, player.frames, most->spawned_needs.frames,
                                              most->passing_needs.frames, joiners, l);
    int64_t hitboxes = l->shapes + pool_size(most->placed_needs.hitboxes, player.hitboxes, most->spawned_needs.hitboxes,
                                             most->passing_needs.hitboxes, joiners, l);
    int64_t signs = l->shapes + pool_size(most->placed_needs.signs, player.signs, most->spawned_needs.signs,
                                          most->passing_needs.signs, joiners, l);
    if (actors > MOST_ACTORS)
        return false;
    // The estimates are of the worst case, which a crowd never meets all at once.
    *room = (pool_sizes){
        .players = max32(players, most->placed_players),
        .actors = (int32_t)actors,
        .frames = (int32_t)min64(frames, MOST_POOLED),
        .hitboxes = (int32_t)min64(hitboxes, MOST_POOLED),
        .signs = (int32_t)min64(signs, MOST_POOLED),
        .projectiles = l->projectiles,
        .messages = l->messages,
        .pair_rows = most->pair_rows + (e->player && e->player->has_pairs ? (int32_t)joiners : 0) +
                     (most->spawns_have_pairs ? l->spawned : 0),
    };
    size_working_space(e, room);
    return l->timelines <= MOST_POOLED && l->shapes <= MOST_POOLED && rough_bytes(most, room) <= LARGEST_FIGHT;
}
