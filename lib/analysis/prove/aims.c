// Finds how far the dangers of a fight's opening depend on the player: on its place, and on its attacks.
#include "analysis/prove/doom.h"

#include "analysis/prove/scene.h"
#include "base/random.h"

enum { LONGEST_DOOM_SECONDS = 10 };

// One passive fight. `timeline` has when the foes begin each move, and `areas` where every danger is.
typedef struct viewing {
    uint64_t timeline, areas;
    int32_t next_move; // after the grief
} viewing;

static void restart(doom *d, const dice *loaded) {
    rig *r = doom_rig(d);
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

// Where a ghost is: at the first place up to a tick, and then at the second.
typedef struct route {
    vec3 first, second;
    int32_t last_at_first;
    bool hops; // it holds its buttons down, and lets go only to press them again
} route;

static route staying_at(vec3 place) {
    return (route){place, place, 0, false};
}

static void note_useful_defences(doom *d) {
    const rig *r = doom_rig(d);
    ARRAY_EACH (const danger, met, d->haunt->listed) {
        for (int32_t i = 0; d->futile != 0 && i < r->action_count; i++) {
            if (has_flag(d->futile, 1U << i) && may_stop(&r->encounter->player->actions[i], met->hit))
                d->futile &= ~(1U << i);
        }
    }
}

static control hop_at(const doom *d, int32_t tick) {
    const rig *r = doom_rig(d);
    uint32_t buttons = d->haunt->buttons & (uint32_t)((UINT64_C(1) << r->action_count) - 1);
    int32_t period = sixtieths(r->encounter, 20) + 1;
    return (control){.press = tick % period == 0 ? buttons : 0, .release = tick % period == period - 1 ? buttons : 0};
}

static viewing watch(doom *d, const dice *loaded, route way) {
    haunt *h = d->haunt;
    rig *r = doom_rig(d);
    viewing seen = {.next_move = INT32_MAX};
    restart(d, loaded);
    for (int32_t tick = 0; tick < d->end; tick++) {
        control input = way.hops ? hop_at(d, tick) : (control){0};
        h->places[0] = tick <= way.last_at_first ? way.first : way.second;
        seen.timeline += bfi_haunt_step(h, input, NULL) == TO_HARM;
        seen.areas = hash_add(seen.areas, bfi_hash_dangers(h));
        note_useful_defences(d);
        for (const bf_event *e = r->last.seen.events; e < r->last.seen.events + r->last.seen.event_count; e++) {
            bf_name move = bfi_move_begun(r, r->fight, e);
            seen.timeline = move ? hash_add(seen.timeline, (uint64_t)move << 32 | (uint32_t)tick) : seen.timeline;
            seen.next_move = move && tick > d->grief.tick ? min32(seen.next_move, tick) : seen.next_move;
        }
    }
    return seen;
}

uint64_t bfi_dangers_for(doom *d, vec3 first, vec3 second) {
    return watch(d, &d->grief.dice, (route){first, second, d->aimed_at, false}).areas;
}

uint64_t bfi_dangers_on_arrival(doom *d, vec3 first, vec3 second) {
    return watch(d, &d->grief.dice, (route){first, second, d->aimed_at - 1, false}).areas;
}

uint64_t bfi_view_from(doom *d, vec3 place) {
    uint64_t view = 0;
    for (int32_t i = 0; i < 2 * (d->hides_rolls ? MOST_DOUBTS + 1 : 1); i++) {
        viewing seen = watch(d, i < 2 ? &d->grief.dice : &bfi_other_dice[i / 2 - 1], (route){place, place, 0, i % 2});
        view = hash_add(hash_add(view, seen.timeline), seen.areas);
    }
    return view;
}

// A way of attacking: a plan, or else a button that is tapped again and again.
typedef struct assault {
    const planner *plan;
    uint32_t button;
    bool hops;
} assault;

// The first tick on which the assault has changed anything for the player. The first call fills in `passive`.
static int32_t first_change(doom *d, const dice *loaded, assault way, int_list *passive) {
    haunt *h = d->haunt;
    rig *r = doom_rig(d);
    restart(d, loaded);
    for (int32_t tick = 0; tick < d->end; tick++) {
        control attack = way.plan ? bfi_planned(way.plan, tick) : (control){.press = way.button, .release = way.button};
        control input = way.hops ? hop_at(d, tick) : (control){0};
        input.press |= attack.press & ~h->buttons;
        input.release |= attack.release & ~h->buttons;
        input.aim = EVERYONE;
        bfi_haunt_step(h, input, NULL);
        uint64_t own = hash_add(scramble((uint64_t)r->last.seen.player_at.y << 32 | (uint32_t)h->ghost.moved),
                                (uint64_t)bf_actor_statuses(r->fight, r->player, NULL, 0));
        int32_t look = (int32_t)(hash_add(bfi_hash_dangers(h), own) >> 33);
        for (int32_t i = 0; i < r->last.seen.event_count; i++)
            d->first_blow = r->last.seen.events[i].type == BF_EVENT_DAMAGE ? min32(d->first_blow, tick) : d->first_blow;
        if (tick == passive->count && PUSH(&r->budget, *passive, look) == NONE)
            return 0;
        if (passive->items[tick] != look || r->last.seen.result == BF_VICTORY)
            return tick;
    }
    return d->end;
}

// Its attacks land at once, from anywhere, and also from the air, where one may bounce the player. In case a better way
// of attacking was missed, they count for a tenth more.
static void end_before_the_player_matters(doom *d, const dice *loaded, planner *offence) {
    haunt *h = d->haunt;
    rig *r = doom_rig(d);
    int32_t end = d->end, changes = INT32_MAX;
    d->end += end / 10;
    d->first_blow = d->end;
    h->places[0] = d->spots.items[0];
    for (int32_t hops = r->encounter->player->gravity != NULL; hops >= 0; hops--) {
        d->layers.count = 0;
        for (int32_t i = NONE; i < r->action_count; i++) {
            assault tapping = {NULL, i == NONE ? 0 : 1U << i, hops};
            changes = min32(changes, first_change(d, loaded, tapping, &d->layers));
        }
    }
    restart(d, loaded);
    bfi_planner_reset(offence, 1);
    ghost striker = {.who = r->player, .struck = EVERYONE};
    bfi_rig_plan(r, offence,
                 &(plan_request){r->fight, loaded, &striker, r->player, .spared = h->buttons, .horizon = d->end,
                                 .patience = 100, .effort = 150000});
    changes = min32(changes, first_change(d, loaded, (assault){offence, 0, false}, &d->layers));
    d->end = min32(end, changes - max32(changes - d->first_blow, 0) / 11);
}

// Returns a spot from which the dangers are not those of the first; or 0 for none, or NONE if the moves differ too.
static int32_t find_other_view(doom *d, const dice *loaded) {
    viewing first = watch(d, loaded, staying_at(d->spots.items[0]));
    int32_t other = 0;
    for (int32_t i = 1; i < d->spots.count && other != NONE; i++) {
        viewing seen = watch(d, loaded, staying_at(d->spots.items[i]));
        other = seen.timeline != first.timeline ? NONE : seen.areas != first.areas ? i : other;
    }
    return other;
}

// The last tick on which going to the other spot still changes the dangers.
static void find_the_aim(doom *d, vec3 other) {
    vec3 start = d->spots.items[0];
    uint64_t unchanged = bfi_dangers_for(d, start, start);
    int32_t holds = d->end;
    for (int32_t fails = NONE; holds - fails > 1;) {
        d->aimed_at = (holds + fails) / 2;
        *(bfi_dangers_for(d, start, other) == unchanged ? &holds : &fails) = d->aimed_at;
    }
    d->aimed_at = holds;
}

bool bfi_study_dangers(doom *d, planner *offence) {
    haunt *h = d->haunt;
    rig *r = doom_rig(d);
    const dice *loaded = &d->grief.dice;
    h->has_stretches = false;
    d->end = min32(d->grief.tick + d->beyond, LONGEST_DOOM_SECONDS * r->encounter->tick_rate * 10 / 11);
    d->aimed_at = NONE;
    d->reach = COORD_MAX;
    d->futile = r->encounter->listens & (1U << WHEN_ACTION | 1U << WHEN_STRUCK) ? 0 : r->defences;
    bfi_haunt_begin(h, true);
    bfi_list_spots(d);
    if (has_failed(&r->budget))
        return false;
    for (int32_t i = d->hides_rolls ? MOST_DOUBTS : 0; i >= 0 && d->end > d->grief.tick; i--)
        end_before_the_player_matters(d, i > 0 ? &bfi_other_dice[i - 1] : loaded, offence);
    if (d->end <= d->grief.tick)
        return false;
    int32_t other = find_other_view(d, loaded);
    if (other != 0) {
        d->end = min32(d->end, watch(d, loaded, staying_at(d->spots.items[0])).next_move);
        other = find_other_view(d, loaded);
    }
    for (int32_t i = 0; d->hides_rolls && i < MOST_DOUBTS && other == 0; i++)
        other = find_other_view(d, &bfi_other_dice[i]);
    if (r->flat && bfi_cut_into_stretches(d))
        return true;
    if (other == NONE || (other > 0 && d->hides_rolls) || (r->flat && r->encounter->terrain.has_pieces))
        return false;
    if (other > 0)
        find_the_aim(d, d->spots.items[other]);
    h->place_count = 1;
    h->places[0] = d->spots.items[0];
    return true;
}
