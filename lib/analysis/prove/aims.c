// Finds how far the dangers of a fight's opening depend on the player: on its place, and on its attacks.
#include "analysis/prove/doom.h"

#include "analysis/prove/scene.h"
#include "base/random.h"
#include "base/sort.h"

enum { SPOTS_ACROSS = 7, SPOTS_AROUND = 8, LONGEST_DOOM_SECONDS = 10 };

// One passive fight. `timeline` has when the foes begin each move, and `areas` where every danger is.
typedef struct viewing {
    uint64_t timeline, areas;
    int32_t next_move; // after the grief
} viewing;

static void restart(doom *d, const dice *loaded) {
    rig *r = d->haunt->graph->rig;
    bfi_rig_restart(r, d->grief.seed, 1);
    bfi_load_dice(r->fight, loaded);
}

// Whether the action is more than a defence, or is one that this hit does not simply go through.
static bool may_stop(const action_def *action, const hit_def *hit) {
    const ability *used = action->call ? action->call->ability : NULL;
    bool may = !used || used->kind != ABILITY_DEFENCE || used->reactions.count > 0 || used->gravity_scale;
    for (int32_t i = 0; !may && i < used->routine->step_count; i++)
        may = has_trait(&used->routine->steps[i], STEP_MOVES | STEP_SETS_UP) || routine_under(&used->routine->steps[i]);
    for (int32_t i = 0; !may && i < used->defence.grade_count; i++)
        may = !(BF_OUTCOME_PERFECT + used->defence.grades[i].outcome == BF_OUTCOME_DODGED ? hit->undodgeable
                                                                                          : hit->unblockable);
    return may;
}

static viewing watch(doom *d, const dice *loaded, vec3 first, vec3 second, int32_t last_at_first) {
    haunt *h = d->haunt;
    rig *r = h->graph->rig;
    viewing seen = {.next_move = INT32_MAX};
    restart(d, loaded);
    bfi_haunt_begin(h, true);
    for (int32_t tick = 0, index = 0; tick < d->end; tick++) {
        h->places[0] = tick <= last_at_first ? first : second;
        seen.timeline += bfi_haunt_step(h, (control){0}, &index) == TO_HARM;
        seen.areas = hash_add(seen.areas, hazard_at(h, index).areas);
        for (const bf_event *e = r->last.seen.events; e < r->last.seen.events + r->last.seen.event_count; e++) {
            bf_name move = bfi_move_begun(r, r->fight, e);
            seen.timeline = move ? hash_add(seen.timeline, (uint64_t)move << 32 | (uint32_t)tick) : seen.timeline;
            seen.next_move = move && tick > d->grief.tick ? min32(seen.next_move, tick) : seen.next_move;
        }
    }
    ARRAY_EACH (const danger, met, h->dangers) {
        for (int32_t i = 0; met->hit && i < r->action_count; i++)
            d->futile &=
                ~(has_flag(d->futile, 1U << i) && may_stop(&r->encounter->player->actions[i], met->hit) ? 1U << i : 0);
    }
    return seen;
}

vec3 bfi_far_from(const rig *r, vec3 place) {
    vec3 low, high;
    bfi_room_of(r, &low, &high);
    return bfi_inside_room(r, (vec3){place.x < 0 ? high.x : low.x, 2 * (fixed)place.y < high.y ? high.y : low.y,
                                     place.z < 0 ? high.z : low.z});
}

bool bfi_aim_holds(doom *d, vec3 first, vec3 second) {
    const dice *loaded = &d->grief.dice;
    return watch(d, loaded, first, second, d->aimed_at).areas == watch(d, loaded, first, first, 0).areas;
}

// Where the player starts comes first. Then come the corners and a grid, and a ring round the boss.
static void list_spots(doom *d) {
    rig *r = d->haunt->graph->rig;
    vec3 low, high;
    restart(d, NULL);
    bfi_room_of(r, &low, &high);
    actor_view boss = rig_boss(r);
    d->spots.count = 0;
    PUSH(&r->budget, d->spots, rig_player(r).position);
    for (int32_t i = 0; i < FIRST_SPOTS - 1; i++)
        PUSH(&r->budget, d->spots, bfi_corner_of_room(r, i));
    int32_t columns = r->flat ? 2 * SPOTS_ACROSS : SPOTS_ACROSS;
    for (int32_t i = 0; i < columns * (r->flat ? 1 : SPOTS_ACROSS); i++) {
        vec3 size = vec_sub(high, low), part = vec_scale(size, i / columns, SPOTS_ACROSS - 1);
        part.x = vec_scale(size, i % columns, columns - 1).x;
        PUSH(&r->budget, d->spots, bfi_inside_room(r, vec_add(low, part)));
    }
    for (int32_t i = 0; boss.def && i < SPOTS_AROUND; i++) {
        fixed beside = (fixed)bfi_half_width(r->fight, &boss) + r->half_width + r->stride;
        vec3 place = vec_add(vec_flat(boss.position), vec_along(DEGREES(360) * i / SPOTS_AROUND, beside));
        if (place.x >= low.x && place.x <= high.x && place.z >= low.z && place.z <= high.z)
            PUSH(&r->budget, d->spots, place);
    }
}

// The first tick on which this way of attacking has changed anything for the player. `offence` may be NULL, and it
// then taps the button again and again.
static int32_t first_change(doom *d, const dice *loaded, const planner *offence, uint32_t button, int_list *passive) {
    haunt *h = d->haunt;
    rig *r = h->graph->rig;
    restart(d, loaded);
    for (int32_t tick = 0, index = 0; tick < d->end; tick++) {
        control input = offence ? bfi_planned(offence, tick) : (control){.press = button, .release = button};
        input = (control){.press = input.press & ~h->buttons, .release = input.release & ~h->buttons, .aim = EVERYONE};
        bfi_haunt_step(h, input, &index);
        uint64_t own = hash_add(scramble((uint64_t)r->last.seen.player_at.y),
                                (uint64_t)bf_actor_statuses(r->fight, r->player, NULL, 0));
        int32_t look = (int32_t)(hash_add(hazard_at(h, index).areas, own) >> 33);
        for (int32_t i = 0; i < r->last.seen.event_count; i++)
            d->first_blow = r->last.seen.events[i].type == BF_EVENT_DAMAGE ? min32(d->first_blow, tick) : d->first_blow;
        if (tick == passive->count && PUSH(&r->budget, *passive, look) == NONE)
            return 0;
        if (passive->items[tick] != look || r->last.seen.result == BF_VICTORY)
            return tick;
    }
    return d->end;
}

// Its attacks land at once, from anywhere. In case a better way of attacking was missed, they count for a tenth more.
static void end_before_the_player_matters(doom *d, const dice *loaded, planner *offence) {
    haunt *h = d->haunt;
    rig *r = h->graph->rig;
    int32_t end = d->end;
    d->end += end / 10;
    d->layers.count = 0;
    d->first_blow = d->end;
    h->places[0] = d->spots.items[0];
    bfi_haunt_begin(h, true);
    int32_t changes = first_change(d, loaded, NULL, 0, &d->layers);
    for (int32_t i = 0; i < r->action_count; i++)
        changes = min32(changes, first_change(d, loaded, NULL, 1U << i, &d->layers));
    restart(d, loaded);
    bfi_planner_reset(offence, 1);
    ghost striker = {.who = r->player, .struck = EVERYONE};
    bfi_rig_plan(r, offence,
                 &(plan_request){r->fight, loaded, &striker, r->player, .spared = h->buttons, .horizon = d->end,
                                 .patience = 100, .effort = 150000});
    changes = min32(changes, first_change(d, loaded, offence, 0, &d->layers));
    d->end = min32(end, changes - max32(changes - d->first_blow, 0) / 11);
}

typedef struct edge_list {
    doom *doom;
    int32_t count;
} edge_list;

static bool note_edges(const piece *p, void *user) {
    edge_list *list = user;
    coord *edges = list->doom->edges, wide = list->doom->haunt->graph->rig->half_width;
    const coord ends[] = {to_coord((fixed)p->low.x - wide), to_coord((fixed)p->low.x + p->form->size.x + wide)};
    for (int32_t i = 0; i < 2 && list->count <= MOST_PLACES + 1; i++) {
        bool is_known = ends[i] <= edges[0] || ends[i] >= edges[1];
        for (int32_t k = 2; k < list->count; k++)
            is_known |= edges[k] == ends[i];
        if (!is_known && list->count++ <= MOST_PLACES)
            edges[list->count - 1] = ends[i];
    }
    return list->count <= MOST_PLACES + 1;
}

static bool is_left_of(const void *a, const void *b) {
    return *(const coord *)a < *(const coord *)b;
}

// From the side, the level is the same all along each stretch between the ends of its pieces.
static bool cut_into_stretches(doom *d) {
    haunt *h = d->haunt;
    const bf_encounter *e = h->graph->rig->encounter;
    vec3 low, high;
    bfi_room_of(h->graph->rig, &low, &high);
    d->edges[0] = low.x;
    d->edges[1] = high.x;
    edge_list list = {d, 2};
    bfi_visit_terrain(&e->terrain, vec_scale(e->arena_size, -1, 1), e->arena_size, note_edges, &list);
    if (list.count > MOST_PLACES + 1)
        return false;
    bfi_sort(d->edges, list.count, sizeof(coord), is_left_of);
    h->place_count = list.count - 1;
    for (int32_t i = 0; i < h->place_count; i++)
        h->places[i] = (vec3){to_coord(((fixed)d->edges[i] + d->edges[i + 1]) / 2), 0, 0};
    return h->is_on_terrain = true;
}

// Returns a spot from which the dangers are not those of the first; or 0 for none, or NONE if the moves differ too.
static int32_t find_other_view(doom *d, const dice *loaded) {
    viewing first = watch(d, loaded, d->spots.items[0], d->spots.items[0], 0);
    int32_t other = 0;
    for (int32_t i = 1; i < d->spots.count && other != NONE; i++) {
        viewing seen = watch(d, loaded, d->spots.items[i], d->spots.items[i], 0);
        other = seen.timeline != first.timeline ? NONE : seen.areas != first.areas ? i : other;
    }
    return other;
}

bool bfi_study_dangers(doom *d, planner *offence) {
    haunt *h = d->haunt;
    rig *r = h->graph->rig;
    const dice *loaded = &d->grief.dice;
    int32_t rate = r->encounter->tick_rate;
    h->is_on_terrain = false;
    d->end = min32(d->grief.tick + d->beyond, LONGEST_DOOM_SECONDS * rate * 10 / 11);
    d->aimed_at = NONE;
    d->futile = r->encounter->listens & (1U << WHEN_ACTION | 1U << WHEN_STRUCK) ? 0 : r->defences;
    list_spots(d);
    if (has_failed(&r->budget))
        return false;
    for (int32_t i = d->hides_rolls ? MOST_DOUBTS : 0; i >= 0 && d->end > d->grief.tick; i--) {
        loaded = i > 0 ? &bfi_other_dice[i - 1] : &d->grief.dice;
        end_before_the_player_matters(d, loaded, offence);
    }
    if (d->end <= d->grief.tick)
        return false;
    if (find_other_view(d, loaded) != 0)
        d->end = min32(d->end, watch(d, loaded, d->spots.items[0], d->spots.items[0], 0).next_move);
    int32_t other = find_other_view(d, loaded);
    for (int32_t i = 0; d->hides_rolls && i < MOST_DOUBTS && other == 0; i++)
        other = find_other_view(d, &bfi_other_dice[i]);
    bool has_ledges = r->flat && r->encounter->terrain.has_pieces;
    if (other == NONE || (other > 0 && (d->hides_rolls || has_ledges)))
        return false;
    for (int32_t holds = d->end, fails = NONE; other > 0 && holds - fails > 1; d->aimed_at = holds) {
        d->aimed_at = (holds + fails) / 2;
        *(bfi_aim_holds(d, d->spots.items[0], d->spots.items[other]) ? &holds : &fails) = d->aimed_at;
    }
    h->place_count = 1;
    h->places[0] = d->spots.items[0];
    return !has_ledges || cut_into_stretches(d);
}
