#include "analysis/prove/doom.h"

#include "base/random.h"

// Each pass is finer than the last. Leaving ticks out keeps a long run exact, and `between` keeps the player from
// slipping through something thin in the middle of a tick.
typedef struct pass {
    int32_t cells_across, every;
    bool between;
} pass;

static const pass passes[] = {{32, 1, false}, {192, 1, false}, {1024, 6, false}, {768, 1, true}, {2048, 1, true}};

void bfi_doom_free(doom *d) {
    memory_budget *p = &doom_rig(d)->budget;
    RELEASE(p, d->spots);
    RELEASE(p, d->moments);
    RELEASE(p, d->options);
    RELEASE(p, d->screens);
    RELEASE(p, d->results);
    RELEASE(p, d->layers);
    RELEASE(p, d->children);
    RELEASE(p, d->screened);
    RELEASE(p, d->known);
    RELEASE(p, d->screens_by_hash);
}

// Adds each belief of `rest` to the last layer, unless it is there already, and to the children.
static void add_moments(doom *d, belief rest) {
    memory_budget *p = &doom_rig(d)->budget;
    int32_t start = rest.first, before = d->moments.count;
    for (belief next; rest.first < rest.end; rest.first = next.end) {
        next = bfi_first_belief(d->beliefs, rest);
        int32_t found = bfi_intern_hash(p, &d->known, scramble(bfi_belief_hash(d->beliefs, next)), d->moments.count);
        if (found == d->moments.count)
            PUSH(p, d->moments, (moment){next, .safe = {EVERYWHERE, 0}});
        PUSH(p, d->children, found);
    }
    d->beliefs->members.count = d->moments.count == before ? start : d->beliefs->members.count;
}

// With aimed dangers there are two trials for each spot: the player has stood there, or has just come from far off.
static vec3 spot_of(const doom *d) {
    return d->spots.items[d->trial / 2];
}

static vec3 origin_of(const doom *d, vec3 place) {
    return d->trial % 2 ? bfi_far_from(d, spot_of(d), d->reach) : place;
}

static bool start_trial(doom *d) {
    haunt *h = d->haunt;
    rig *r = doom_rig(d);
    if (d->aimed_at != NONE) {
        vec3 spot = spot_of(d), corner = bfi_far_from(d, spot, COORD_MAX);
        if (d->trial % 2 == 0 && bfi_dangers_for(d, spot, corner) != bfi_dangers_for(d, spot, spot))
            return false;
        h->places[0] = spot;
        h->places[1] = origin_of(d, spot);
    }
    bfi_graph_clear(h->graph);
    bfi_haunt_begin(h, true);
    h->buttons &= ~d->futile;
    if (!bfi_graph_start(h->graph, d->grief.seed, d->hides_rolls ? NULL : &d->grief.dice))
        return false;
    d->moments.count = d->options.count = d->screens.count = d->layers.count = d->children.count = d->screened.count =
        0;
    d->beliefs->members.count = d->tick = 0;
    d->first_escape = d->end;
    bfi_clear_table(&d->known);
    bfi_clear_table(&d->screens_by_hash);
    PUSH(&r->budget, d->layers, 0);
    add_moments(d, bfi_start_belief(d->beliefs));
    return true;
}

static int32_t screen_of(doom *d, belief now, control input) {
    haunt *h = d->haunt;
    memory_budget *p = &doom_rig(d)->budget;
    screen made = {d->screened.count, .place = input.z, .is_steady = doom_rig(d)->defences == 0};
    h->harmful.count = 0;
    for (int32_t i = now.first; i < now.end; i++) {
        hazard seen = bfi_list_harmful(h, d->beliefs->members.items[i].state, input);
        made.pace = max32(made.pace, seen.pace);
        made.is_steady = made.is_steady && seen.is_steady;
    }
    uint64_t hash = hash_add(scramble((uint64_t)made.pace), (uint64_t)made.place << 1 | made.is_steady);
    ARRAY_EACH (const int32_t, index, h->harmful) {
        hash = hash_add(hash, (uint64_t)*index);
        made.has_news |= h->dangers.items[*index].is_new && h->dangers.items[*index].hit;
    }
    int32_t found = bfi_intern_hash(p, &d->screens_by_hash, hash, d->screens.count);
    if (found < d->screens.count)
        return found;
    ARRAY_EACH (const int32_t, index, h->harmful)
        PUSH(p, d->screened, *index);
    made.count = h->harmful.count;
    return PUSH(p, d->screens, made);
}

static void add_options(doom *d, int32_t index, int32_t place) {
    belief now = d->moments.items[index].members;
    haunting turn = {0};
    for (control input; bfi_next_haunting(d->haunt, d->beliefs, now, place, &turn, &input);) {
        successors after = bfi_advance_belief(d->beliefs, now, input);
        if (after.harmed)
            continue;
        option_record made = {.first_child = d->children.count};
        add_moments(d, after.rest);
        made.child_count = d->children.count - made.first_child;
        d->first_escape = made.child_count == 0 ? min32(d->first_escape, d->tick) : d->first_escape;
        made.screen = screen_of(d, now, input);
        PUSH(&doom_rig(d)->budget, d->options, made);
    }
}

static void lay_out_a_tick(doom *d) {
    int32_t first = d->layers.items[d->tick], end = d->moments.count;
    PUSH(&doom_rig(d)->budget, d->layers, end);
    bfi_clear_table(&d->known);
    for (int32_t i = first; i < end; i++) {
        int32_t first_option = d->options.count;
        for (int32_t place = 0; place < d->haunt->place_count; place++)
            add_options(d, i, d->tick < d->aimed_at ? 1 : place);
        d->moments.items[i].first_option = first_option;
        d->moments.items[i].option_count = d->options.count - first_option;
    }
    if (++d->tick == d->end)
        PUSH(&doom_rig(d)->budget, d->layers, d->moments.count);
}

static int32_t steps_between(const doom *d, const screen *s, const int_list *dangers) {
    fixed fastest = 0;
    ARRAY_EACH (const int32_t, index, *dangers)
        fastest = max64(fastest, vec_length(d->haunt->dangers.items[*index].motion));
    fixed thickness = max64(4 * (fixed)d->haunt->planes.grid.side, doom_rig(d)->narrowest / 4);
    return passes[d->pass].between && s->is_steady ? (int32_t)clamp64((s->pace + fastest) / thickness, 1, 4) : 1;
}

// From where the player can be after the step, to where it can be before.
static place_set step_back(doom *d, place_set safe, const screen *s) {
    planes *p = &d->haunt->planes;
    int_list dangers = {.items = s->count > 0 ? d->screened.items + s->first : NULL, .count = s->count};
    // The player may cross an edge during the step, before or after the foes aim.
    if (d->haunt->has_stretches && d->haunt->place_count > 1)
        safe = bfi_within(p, safe, (fixed)d->edges[s->place] - s->pace, (fixed)d->edges[s->place + 1] + s->pace);
    if (s->count == 0 || (!s->has_news && d->tick % passes[d->pass].every != 0))
        return spread_by(safe, s->pace);
    for (int32_t i = 0, steps = steps_between(d, s, &dangers); i < steps; i++)
        safe = spread_by(bfi_without(p, safe, d->haunt->dangers.items, &dangers, ONE * i / steps), s->pace / steps + 1);
    return safe;
}

typedef enum operation { STEP_BACK, EITHER, BOTH } operation;

static uint64_t key_of(place_set set) {
    return (uint64_t)(uint32_t)set.plane << 32 | (uint32_t)set.spread;
}

// Many moments of a tick have the same sets, so each result is kept for the tick. For STEP_BACK `b.plane` is a screen.
static place_set apply(doom *d, operation what, place_set a, place_set b) {
    planes *p = &d->haunt->planes;
    uint64_t hash = hash_add(hash_add(scramble(what), key_of(a)), key_of(b));
    int32_t found = bfi_intern_hash(&p->rig->budget, &d->known, hash, d->results.count);
    if (found == d->results.count) {
        place_set made = what == STEP_BACK ? step_back(d, a, &d->screens.items[b.plane])
                         : what == EITHER  ? bfi_either(p, a, b)
                                           : bfi_both(p, a, b);
        PUSH(&p->rig->budget, d->results, made);
    }
    return has_failed(&p->rig->budget) ? a : d->results.items[found];
}

// Returns false if no moment of the tick has a safe place.
static bool sweep_a_tick(doom *d) {
    moment *first = d->moments.items + d->layers.items[--d->tick],
           *end = d->moments.items + d->layers.items[d->tick + 1];
    bfi_clear_table(&d->known);
    d->results.count = 0;
    for (moment *m = first; m < end; m++) {
        m->safe = (place_set){NOWHERE, 0};
        for (int32_t i = m->option_count - 1; i >= 0 && m->safe.plane != EVERYWHERE; i--) {
            const option_record *o = &d->options.items[m->first_option + i];
            place_set after = {EVERYWHERE, 0};
            for (int32_t k = 0; k < o->child_count; k++)
                after = apply(d, BOTH, after, d->moments.items[d->children.items[o->first_child + k]].safe);
            m->safe = apply(d, EITHER, m->safe, apply(d, STEP_BACK, after, (place_set){o->screen, 0}));
            d->beliefs->visits += 4;
        }
    }
    d->results.count = 0;
    for (const moment *m = first; m < end; m++) {
        if (m->safe.plane != NOWHERE)
            PUSH(&doom_rig(d)->budget, d->results, m->safe);
    }
    bfi_keep_only(&d->haunt->planes, d->results.items, d->results.count);
    return d->results.count > 0;
}

// At the start the rolls choose among the moments.
static bool is_doomed_at_the_start(doom *d) {
    bool is_doomed = false;
    for (int32_t i = 0; i < d->layers.items[1] && !is_doomed; i++) {
        place_set safe = d->moments.items[i].safe;
        is_doomed =
            safe.plane == NOWHERE || !vec_equal(bfi_nearest_place(&d->haunt->planes, safe, spot_of(d)), spot_of(d));
    }
    return is_doomed;
}

// The spot stands for all places from which the dangers are the same, so the nearest safe place must not be one of
// those. Near walls, any that is close by counts.
static bool is_doomed_when_aimed_at(doom *d) {
    rig *r = doom_rig(d);
    planes *p = &d->haunt->planes;
    place_set safe = {NOWHERE, 0};
    for (int32_t i = d->layers.items[d->tick]; i < d->layers.items[d->tick + 1]; i++)
        safe = bfi_either(p, safe, d->moments.items[i].safe);
    bool has_walls = r->encounter->solid_count > 0 && r->encounter->terrain.has_pieces;
    vec3 spot = spot_of(d), nearest = bfi_nearest_place(p, safe, spot);
    if (bfi_distance_between(r, nearest, spot) <=
        (has_walls ? max32(r->encounter->arena_size.x, r->encounter->arena_size.z) / 8 : 0))
        return false;
    return bfi_distance_between(r, nearest, d->spots.items[0]) > d->reach + 2 * (fixed)p->grid.side ||
           bfi_dangers_on_arrival(d, origin_of(d, nearest), nearest) !=
               bfi_dangers_on_arrival(d, origin_of(d, spot), spot);
}

// The first trial shows how far the player can get before the dangers are aimed.
static void measure_reach(doom *d) {
    d->reach = 0;
    for (int32_t tick = 0; tick <= d->aimed_at; tick++) {
        coord pace = 0;
        for (int32_t i = d->layers.items[tick]; i < d->layers.items[tick + 1]; i++) {
            const option_record *first = d->options.items + d->moments.items[i].first_option;
            for (const option_record *o = first; o < first + d->moments.items[i].option_count; o++)
                pace = max32(pace, d->screens.items[o->screen].pace);
        }
        d->reach = min64(d->reach + pace, COORD_MAX);
    }
    bfi_list_spots(d);
}

// A fight that asks where the player is may have another answer for some small place that the ghost has not tried.
static doom_result begin_pass(doom *d) {
    if (d->pass == COUNT_OF(passes) || d->haunt->has_asked_place)
        return DOOM_NOT_SHOWN;
    bfi_lay_planes(&d->haunt->planes, passes[d->pass].cells_across * (doom_rig(d)->flat ? 4 : 1));
    d->tick = d->end;
    d->stage = DOOM_SWEEP;
    return DOOM_PENDING;
}

// Coming from far off needs a trial only if the foes then do something else, as a boss that turns slowly does.
static bool has_another_trial(doom *d) {
    vec3 spot = spot_of(d);
    if (++d->trial % 2 == 1 && bfi_dangers_on_arrival(d, origin_of(d, spot), spot) == bfi_dangers_for(d, spot, spot))
        d->trial++;
    return d->trial < 2 * (d->is_total ? FIRST_SPOTS : d->spots.count);
}

// A danger is aimed before the player moves on that tick or after, so the ghost is given the step.
static doom_result sweep(doom *d) {
    bool has_a_place = sweep_a_tick(d), is_aimed = d->aimed_at != NONE;
    if ((has_a_place || d->first_escape < d->tick) && d->tick > max32(d->aimed_at, 0))
        return DOOM_PENDING;
    if (has_a_place && !(is_aimed ? is_doomed_when_aimed_at(d) : is_doomed_at_the_start(d))) {
        d->pass++;
        return begin_pass(d);
    }
    d->stage = DOOM_START;
    d->is_total = d->is_total && !has_a_place;
    return is_aimed && has_another_trial(d) ? DOOM_PENDING : DOOM_SHOWN;
}

static doom_result lay_out(doom *d) {
    lay_out_a_tick(d);
    if (d->tick < d->end || has_failed(&doom_rig(d)->budget))
        return DOOM_PENDING;
    if (d->aimed_at != NONE && d->trial == 0)
        measure_reach(d);
    return d->first_escape < d->aimed_at ? DOOM_NOT_SHOWN : begin_pass(d);
}

doom_result bfi_doom_work(doom *d, planner *offence) {
    switch (d->stage) {
    case DOOM_PREPARE:
        d->trial = d->pass = 0;
        d->is_total = true;
        d->stage = DOOM_START;
        return bfi_study_dangers(d, offence) && d->aimed_at + 1 < d->end ? DOOM_PENDING : DOOM_NOT_SHOWN;
    case DOOM_START: d->stage = DOOM_LAY_OUT; return start_trial(d) ? DOOM_PENDING : DOOM_NOT_SHOWN;
    case DOOM_LAY_OUT: return lay_out(d);
    default: return sweep(d);
    }
}
