#include "report/film.h"

#include "fight_options.h"
#include "party.h"

#include <stdlib.h>
#include <string.h>

enum { WATCHED_SECONDS = 90, BOT_SECONDS = 30, BRIEF_SECONDS = 12 };
enum { LONGEST_SECONDS = 30, FLIGHT_SECONDS = 3, MOST_SHAPES = 240, MOST_SHOTS = 64 };

// An attack that is being filmed. Its projectiles are followed after it has ended.
typedef struct take {
    film film;
    uint32_t id;
    int32_t start, end; // `end` is -1 while it runs
    bool has_struck;
} take;

typedef struct film_recorder {
    film_reel reel;
    take *takes; // beside the reel's films; `film.seen` marks those that are under way
    bf_fight *fight;
    bf_observer *observer;
    const bf_observation *seen;
    int32_t tick_rate;
    bool forcing;
} film_recorder;

static void free_film(film *f) {
    for (size_t i = 0; i < f->shot_count; i++)
        free(f->shots[i].points);
    free(f->shots);
    free(f->path.points);
    free(f->shapes);
    free(f->ticks);
    *f = (film){.attack = f->attack};
}

static bool same_point(bf_vec3 a, bf_vec3 b) {
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

static void extend(trail *line, bf_vec3 point) {
    if (line->count > 0 && same_point(line->points[line->count - 1], point))
        return;
    line->points = heap_grow(line->points, line->count, sizeof point);
    line->points[line->count++] = point;
}

static void add_shape(film *f, const bf_shape *shape) {
    for (const bf_shape *kept = f->shapes; kept && kept < f->shapes + f->shape_count; kept++)
        if (same_point(kept->center, shape->center) && same_point(kept->size, shape->size) &&
            same_point(kept->travel, shape->travel) && kept->facing == shape->facing &&
            kept->arc_from == shape->arc_from && kept->arc_to == shape->arc_to)
            return;
    if (f->shape_count == MOST_SHAPES)
        return;
    f->shapes = heap_grow(f->shapes, f->shape_count, sizeof *shape);
    f->shapes[f->shape_count++] = *shape;
}

// Projectiles are listed oldest first, so those just fired are an actor's last.
static void add_shots(film *f, const bf_observation *seen, const bf_event *fired) {
    int32_t wanted = (int32_t)fired->amount;
    for (int32_t i = seen->projectile_count - 1; i >= 0 && wanted > 0 && f->shot_count < MOST_SHOTS; i--) {
        const bf_projectile *shot = &seen->projectiles[i];
        bool is_new = shot->owner == fired->actor && shot->kind == fired->attack;
        for (size_t k = 0; k < f->shot_count; k++)
            is_new &= f->shots[k].id != shot->id;
        if (!is_new)
            continue;
        f->shots = heap_grow(f->shots, f->shot_count, sizeof *f->shots);
        f->shots[f->shot_count] = (trail){.id = shot->id, .radius = shot->radius};
        extend(&f->shots[f->shot_count++], shot->previous_position);
        wanted--;
    }
}

// Returns whether any is still in flight.
static bool follow_shots(film *f, const bf_observation *seen) {
    bool any = false;
    for (size_t k = 0; k < f->shot_count; k++) {
        for (const bf_projectile *shot = seen->projectiles; shot < seen->projectiles + seen->projectile_count; shot++) {
            if (shot->id == f->shots[k].id && shot->owner == f->actor.id) {
                extend(&f->shots[k], shot->position);
                any = true;
            }
        }
    }
    return any;
}

// An actor that vanishes on its attack's last tick leaves only events behind.
static unsigned read_events(const film_recorder *s, take *t) {
    bf_events events = bf_fight_events(s->fight);
    unsigned flags = 0;
    bool is_within = s->seen->tick > t->start + 1;
    for (const bf_event *e = events.items; e < events.items + events.count && t->end < 0; e++) {
        if (e->actor != t->film.actor.id)
            continue;
        is_within |= e->type == BF_EVENT_ATTACK_START && e->id == t->id;
        if (is_within && e->type == BF_EVENT_FIRE) {
            add_shots(&t->film, s->seen, e);
            flags |= FIRES;
        } else if (e->type == BF_EVENT_ATTACK_END && e->id == t->id) {
            t->film.finished = e->reason == BF_REASON_FINISHED;
            t->end = e->tick;
        }
    }
    return flags;
}

static unsigned read_scene(const bf_observation *seen, film *f, const bf_actor_info *actor) {
    static const unsigned stages[] = {[BF_STAGE_NONE] = 0,
                                      [BF_STAGE_STARTUP] = IN_STARTUP,
                                      [BF_STAGE_ACTIVE] = IN_ACTIVE,
                                      [BF_STAGE_RECOVERY] = IN_RECOVERY};
    unsigned flags = actor->attack == f->attack.id ? stages[actor->stage] : 0;
    for (int32_t i = 0; i < seen->telegraph_count; i++)
        flags |= seen->telegraphs[i].actor == actor->id && seen->telegraphs[i].attack == f->attack.id ? SIGNALS : 0;
    for (const bf_area *area = seen->areas; area < seen->areas + seen->area_count; area++) {
        if (area->role == BF_AREA_HIT && area->actor == actor->id && area->name == f->attack.id) {
            add_shape(f, &area->shape);
            flags |= CAN_HIT;
        }
    }
    return flags;
}

static void film_tick(const film_recorder *s, take *t) {
    film *f = &t->film;
    unsigned flags = read_events(s, t);
    const bf_actor_info *actor = bf_observation_actor(s->seen, f->actor.id);
    if (actor)
        extend(&f->path, actor->position);
    if (!actor || (t->end >= 0 && !flags))
        return;
    flags |= t->end < 0 ? read_scene(s->seen, f, actor) : 0;
    if (!t->has_struck && (flags & (CAN_HIT | FIRES))) {
        f->actor = *actor;
        f->level.off = s->seen->terrain_off;
        t->has_struck = true;
    }
    f->ticks = heap_grow(f->ticks, f->tick_count, 1);
    f->ticks[f->tick_count++] = (uint8_t)flags;
}

// A take replaces one that was cut shorter.
static void wrap(take *t, film *kept) {
    if (t->film.seen && (!kept->seen || t->film.finished || t->film.tick_count > kept->tick_count)) {
        free_film(kept);
        *kept = t->film;
        t->film = (film){.attack = kept->attack};
    }
    free_film(&t->film);
}

static void begin_if_started(const film_recorder *s, take *t) {
    bf_events events = bf_fight_events(s->fight);
    for (const bf_event *e = events.items; e < events.items + events.count; e++) {
        const bf_actor_info *actor = bf_observation_actor(s->seen, e->actor);
        if (e->type == BF_EVENT_ATTACK_START && e->attack == t->film.attack.id && actor) {
            *t = (take){
                {t->film.attack, .seen = true, .forced = s->forcing, .actor = *actor}, e->id, e->tick, .end = -1};
            t->film.level = s->reel.level;
            t->film.level.off = s->seen->terrain_off;
            extend(&t->film.path, e->position);
            return;
        }
    }
}

static void step(film_recorder *s) {
    bf_fight_step(s->fight);
    s->seen = heap_require((void *)bf_observer_look(s->observer, s->fight));
    for (size_t i = 0; i < s->reel.count; i++) {
        take *t = &s->takes[i];
        if (!t->film.seen && !s->reel.items[i].finished)
            begin_if_started(s, t);
        if (!t->film.seen)
            continue;
        if (t->end < 0)
            film_tick(s, t);
        bool in_flight = follow_shots(&t->film, s->seen);
        if (t->end < 0 ? s->seen->tick - t->start > LONGEST_SECONDS * s->tick_rate
                       : !in_flight || s->seen->tick - t->end > FLIGHT_SECONDS * s->tick_rate)
            wrap(t, &s->reel.items[i]);
    }
}

// Everyone is immortal, so that the phase lasts.
static void begin_fight(film_recorder *s, const bf_fight_options *options) {
    for (size_t i = 0; i < s->reel.count; i++)
        wrap(&s->takes[i], &s->reel.items[i]);
    bf_fight_reset(s->fight, options);
    s->seen = heap_require((void *)bf_observer_look(s->observer, s->fight));
    for (int32_t i = 0; i < s->seen->actor_count; i++)
        if (s->seen->actors[i].role != BF_ROLE_NONE)
            bf_actor_set_immortal(s->fight, s->seen->actors[i].id, 1);
}

// A bot is slow. Once the file's own attacks are filmed, it plays only to show those that the player has from a kit.
static bool has_seen_enough(const film_recorder *s) {
    bool has_all = true;
    for (const film *f = s->reel.items; f < s->reel.items + s->reel.count; f++)
        has_all &= f->finished || bf_kit_text(bf_encounter_text(s->reel.level.encounter, f->attack.file));
    return s->seen->tick >= (has_all ? BRIEF_SECONDS : BOT_SECONDS) * s->tick_rate;
}

static void watch(film_recorder *s, const bf_fight_options *options, bool with_bot) {
    begin_fight(s, options);
    bf_bot_options bot = bf_bot_defaults();
    bot.seed = options->seed;
    bot_party party = with_bot ? party_create(s->fight, bot, 0) : (bot_party){0};
    while (bf_fight_result(s->fight) == BF_RUNNING &&
           (with_bot ? !has_seen_enough(s) : s->seen->tick < WATCHED_SECONDS * s->tick_rate) &&
           party_play(&party) == BF_OK)
        step(s);
    party_free(&party);
}

static bf_actor first_in_role(const bf_observation *seen, bf_role role) {
    for (int32_t i = 0; i < seen->actor_count; i++)
        if (seen->actors[i].role == role)
            return seen->actors[i].id;
    return 0;
}

static void force(film_recorder *s, const bf_fight_options *options, size_t index) {
    begin_fight(s, options);
    step(s);
    bf_actor boss = first_in_role(s->seen, BF_ROLE_BOSS);
    bf_actor player = first_in_role(s->seen, BF_ROLE_PLAYER);
    bf_name attack = s->reel.items[index].attack.id;
    if (bf_actor_force(s->fight, boss, attack, player) != BF_OK &&
        bf_actor_force(s->fight, player, attack, boss) != BF_OK)
        return;
    // Its `before` may take time.
    for (int32_t left = BRIEF_SECONDS * s->tick_rate; left > 0 && !s->takes[index].film.seen; left--) {
        step(s);
        if (s->reel.items[index].finished)
            return;
    }
    while (s->takes[index].film.seen)
        step(s);
}

static int compare_places(const void *first, const void *second) {
    const bf_attack_info *a = first;
    const bf_attack_info *b = second;
    if (a->file != b->file)
        return a->file < b->file ? -1 : 1;
    return a->line != b->line ? a->line - b->line : (a->id > b->id) - (a->id < b->id);
}

static void list_attacks(film_recorder *s, const bf_encounter *encounter) {
    int32_t count = bf_encounter_attacks(encounter, NULL, 0);
    bf_attack_info *attacks = heap_array((size_t)count, sizeof *attacks);
    bf_encounter_attacks(encounter, attacks, count);
    qsort(attacks, (size_t)count, sizeof *attacks, compare_places);
    s->reel = (film_reel){.items = heap_array((size_t)count, sizeof(film)), .count = (size_t)count};
    s->takes = heap_array((size_t)count, sizeof *s->takes);
    for (int32_t i = 0; i < count; i++)
        s->reel.items[i].attack = s->takes[i].film.attack = attacks[i];
    free(attacks);
}

// A player who stands still cuts nothing short, and a bot brings out the rest. A kit's attack that nobody used is not
// worth forcing.
film_reel film_attacks(const bf_encounter *encounter, uint64_t seed) {
    bf_encounter_info info;
    bf_encounter_get(encounter, &info);
    bf_fight_options options = bf_fight_defaults();
    options.seed = seed;
    film_recorder s = {.fight = heap_require(bf_fight_create(encounter, &options)),
                       .observer = heap_require(bf_observer_create(NULL)),
                       .tick_rate = info.tick_rate};
    list_attacks(&s, encounter);
    s.reel.level = level_read(encounter, heap_require((void *)bf_observer_look(s.observer, s.fight)));
    // Plain boxes count too, since the pictures draw no areas.
    s.reel.level.has_terrain |= bf_encounter_terrain(encounter, (bf_vec3){-info.arena_size.x, 0, -info.arena_size.z},
                                                     info.arena_size, NULL, 0) > 0;
    for (int with_bot = 0; with_bot < 2; with_bot++)
        for (options.phase = 1; options.phase <= most_phases(encounter); options.phase++)
            watch(&s, &options, with_bot);

    options.phase = 1;
    s.forcing = true;
    begin_fight(&s, &options);
    for (size_t i = 0; i < s.reel.count; i++)
        if (!s.reel.items[i].finished && !bf_kit_text(bf_encounter_text(encounter, s.reel.items[i].attack.file)))
            force(&s, &options, i);
    begin_fight(&s, &options);

    bf_observer_free(s.observer);
    bf_fight_free(s.fight);
    free(s.takes);
    return s.reel;
}

void film_reel_free(film_reel *reel) {
    for (size_t i = 0; i < reel->count; i++)
        free_film(&reel->items[i]);
    free(reel->items);
}
