#include "model/capacity.h"

enum {
    MOST_POOLED = 32000,             // pools are linked by 16-bit indices
    MOST_HITS = 1 << 15,             // of hitboxes in one tick, unless `limits.events` adds more
    MOST_BUSY = 1 << 13,             // of projectiles, likewise
    MOST_HELD = 2048,                // that wait for verdicts, unless `limits.commands` adds more
    MOST_REPORTED_PROJECTILES = 256, // that a host reports in one tick, likewise
    LEAST_SHOTS = 256,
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
                    (int64_t)room->projectiles * most->script_locals +
                    (int64_t)room->hitboxes * (room->actors / (most->times_hits ? 2 : 64));
    return items * ROUGH_ITEM_SIZE + slots * (int64_t)sizeof(fixed);
}

// Every hitbox can touch every foe at once. Each such touch involves one who is against the bosses. It also involves
// one who is not of the party, since that is all of one team. So the fewer of those two bound the count.
static int32_t count_hits(const bf_encounter *e, const pool_sizes *room, int64_t joiners) {
    int64_t party = e->player ? e->player->place_count + joiners : 0;
    int64_t few = min64(e->sizes.placed_on_players_side + joiners + room->spawns, room->actors - party);
    int64_t all = (int64_t)room->hitboxes * room->actors, some = 8 * (int64_t)(room->actors + room->hitboxes);
    int64_t across = few * (e->sizes.largest_needs.hitboxes * (int64_t)room->actors + room->hitboxes);
    return (int32_t)min64(all, max64(some, min64(e->sizes.hits_any_side ? all : across, MOST_HITS)));
}

// A stated limit holds for each side, though the players get no more than they could need several times over.
static void size_projectiles(const bf_encounter *e, pool_sizes *room, int64_t joiners) {
    for (camp s = 0; e->projectile_count > 0 && s < CAMP_COUNT; s++) {
        int64_t needed = e->sizes.shots[s] + (int64_t)room->spawns * e->sizes.most_shots;
        needed += e->player && camp_of(e, e->player, e->player->team) == s ? joiners * e->player->shots : 0;
        int64_t shots = max64(min64(needed, MOST_COUNTED_SHOTS), max32(LEAST_SHOTS, e->sizes.kit_shots));
        if (e->limits.projectiles != NONE)
            shots = s == CAMP_OTHERS || e->sizes.shots[CAMP_OTHERS] == 0 ? e->limits.projectiles
                                                                         : min64(e->limits.projectiles, 4 * shots);
        room->shots[s] = needed > 0 || (s == CAMP_OTHERS && e->sizes.most_shots == 0) ? (int32_t)shots : 0;
    }
    // A host can force any move on any actor, and a snapshot may have come with all on one side.
    if (e->projectile_count > 0 && room->shots[CAMP_OTHERS] + room->shots[CAMP_PLAYERS] == 0)
        room->shots[CAMP_OTHERS] =
            e->limits.projectiles != NONE ? e->limits.projectiles : max32(LEAST_SHOTS, e->sizes.most_shots);
    room->projectiles = room->shots[CAMP_OTHERS] + room->shots[CAMP_PLAYERS];
}

static int32_t count_listened(const bf_encounter *e) {
    return (int32_t)((e->listens >> WHEN_HIT & 1) * 2 + (e->listens >> WHEN_STRUCK & 1) +
                     (e->listens >> WHEN_HURT & 1) + (e->listens >> WHEN_SENSED & 1) +
                     (e->listens >> WHEN_STAGGERED & 1) + (e->listens >> WHEN_GRAZE & 1) +
                     (e->listens >> WHEN_CLASH & 1));
}

static bool any_projectile_reacts(const bf_encounter *e) {
    for (int32_t i = 0; i < e->projectile_count; i++) {
        if (e->projectiles[i].reactions.count > 0)
            return true;
    }
    return false;
}

static void size_working_space(const bf_encounter *e, pool_sizes *room, int32_t hits) {
    const sizes *most = &e->sizes;
    int32_t busy = (int32_t)min64((int64_t)room->projectiles * (e->pierces ? room->actors : 1), MOST_BUSY);
    int32_t answers = hits + busy + room->orders + min32(room->held_hits, hits + busy);
    int32_t steps =
        (int32_t)min64(most->step_events + (int64_t)most->hit_events * min32(hits + busy, MOST_HELD), MOST_HITS);
    room->targets = room->poses = room->actors * most->hurtboxes;
    // A projectile touches each actor but its owner at most once, and the host may report more.
    int64_t touches = (int64_t)room->projectiles * max32(room->actors - 1, 0) + room->orders;
    room->contacts = hits + (int32_t)min64(touches, busy + room->projectiles) + e->limits.events;
    room->paired_events = 2 * room->actors + room->tasks + room->hitboxes + room->attachments;
    room->carried = 32 + room->paired_events;
    room->events = room->carried + 32 + 2 * room->paired_events + 2 * (room->actors + answers) + room->orders + steps +
                   e->limits.events;
    room->event_shapes = room->hitboxes * (2 + min32(room->attachments, 4)) + e->limits.events;
    room->event_values = most->cue_values * min32(room->events, 64 + steps + e->limits.events);
    room->triggers = 16 + 5 * room->actors + room->tasks + room->orders + count_listened(e) * answers + steps +
                     (any_projectile_reacts(e) ? busy : 0) + e->limits.events;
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
    // The estimates are of the worst case, which a crowd never meets all at once.
    *room = (pool_sizes){
        .players = max32(players, most->placed_players),
        .actors = (int32_t)actors,
        .tasks = (int32_t)min64(total.tasks, MOST_POOLED),
        .hitboxes = (int32_t)min64(total.hitboxes, MOST_POOLED),
        .attachments = (int32_t)min64(total.attachments, MOST_POOLED),
        .pair_rows = most->pair_rows + (e->player && e->player->has_pairs ? max32(players, most->placed_players) : 0) +
                     (most->spawns_have_pairs ? l->spawned : 0) + (most->pairs > 0 ? spawns : 0),
        .spawns = spawns,
    };
    size_projectiles(e, room, joiners);
    int32_t hits = count_hits(e, room, joiners);
    room->orders =
        BF_MAX_LISTED_ROLLS + 2 * room->actors + min32(room->projectiles, MOST_REPORTED_PROJECTILES) + l->commands;
    // A hitbox that repeats can have a hit waiting from every tick of a player's delay.
    room->held_hits = 2 * room->actors + min32(hits, MOST_HELD) + min32(room->projectiles, MOST_HELD) + l->commands +
                      (most->repeats_hits
                           ? min32(max32(room->players, 1) * min32(room->hitboxes, 4) * BF_MAX_VERDICT_DELAY, MOST_HELD)
                           : 0);
    size_working_space(e, room, hits);
    return rough_bytes(most, room) <= LARGEST_FIGHT;
}
