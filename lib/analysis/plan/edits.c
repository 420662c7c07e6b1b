// The changes that the search tries on a line. They know a stick and some buttons, and only guess what a button is for.
//
// No call has two draws among its arguments, since C leaves their order open.
#include "analysis/plan/parts.h"

typedef struct editor {
    const planner *planner;
    line *line;
    uint64_t random;
    int32_t first, end; // the ticks that are open to change
} editor;

static bool one_in(editor *w, int32_t count) {
    return draw(&w->random, count) == 0;
}

// From 1 to about `most` sixtieths, with short spans as likely as long ones.
static int32_t some_ticks(editor *w, int32_t most) {
    int32_t limit = sixtieths(w->planner->encounter, most);
    limit >>= draw(&w->random, 3);
    return 1 + draw(&w->random, limit);
}

// Cuts a span down to the ticks that are open. The order before it may have to turn the player for it.
static void clip(editor *w, int32_t *from, int32_t *until) {
    *from = max32(*from, w->first);
    *until = min32(*until, w->end);
    if (*from < *until)
        w->line->edited_from = min32(w->line->edited_from, max32(*from - 1, w->first));
}

static void go(editor *w, int32_t from, int32_t until, order way) {
    clip(w, &from, &until);
    for (int32_t i = from; i < until; i++) {
        way.held = w->line->beats[i].order.held;
        w->line->beats[i].order = way;
    }
}

static void set_buttons(editor *w, int32_t from, int32_t until, uint32_t buttons, bool down) {
    clip(w, &from, &until);
    for (int32_t i = from; i < until; i++) {
        uint32_t *held = &w->line->beats[i].order.held;
        *held = down ? *held | buttons : *held & ~buttons;
    }
}

static vec3 place_at(const editor *w, int32_t tick) {
    return w->line->beats[clamp64(tick, w->first, w->end - 1)].place;
}

static const bf_fight *fight_near(const editor *w, int32_t tick) {
    const planner *p = w->planner;
    return p->checkpoints[clamp64(divide_rounded(tick, p->stride), 0, p->reached)].fight;
}

// Mostly one of those that are likely to serve.
static int32_t any_action(editor *w, uint32_t likely) {
    int32_t count = w->planner->kit->action_count, action = draw(&w->random, count);
    for (int32_t tries = 0; tries < 4 && !has_flag(likely, 1U << action); tries++)
        action = draw(&w->random, count);
    return action;
}

// The buttons whose actions keep the player from walking.
static uint32_t rooting_buttons(const editor *w) {
    uint32_t buttons = 0;
    for (int32_t i = 0; i < w->planner->kit->action_count; i++)
        buttons |= w->planner->kit->actions[i].alongside ? 0 : 1U << i;
    return buttons;
}

static void press(editor *w, int32_t at, uint32_t likely) {
    if (w->planner->kit->action_count == 0)
        return;
    int32_t index = any_action(w, likely), length = 1;
    const action_def *action = &w->planner->kit->actions[index];
    if (action->wants_release || action->repeats)
        length = one_in(w, 4)   ? w->end
                 : one_in(w, 2) ? some_ticks(w, 40)
                                : sixtieths(w->planner->encounter, 20 + draw(&w->random, 50));
    at = max32(at, w->first);
    // Letting go first is also how a charge is spent.
    set_buttons(w, at - 1, at, 1U << index, false);
    set_buttons(w, at, at + length, 1U << index, true);
    set_buttons(w, at + length, at + length + (one_in(w, 2) ? 1 : w->planner->stride), 1U << index, false);
}

static void attack(editor *w, int32_t at) {
    const planner *p = w->planner;
    uint32_t bit = p->kit->action_count > 0 ? 1U << any_action(w, ~p->evasive) : 0;
    if (has_flag(p->charges & ~p->evasive, bit) && one_in(w, 2)) {
        set_buttons(w, one_in(w, 2) ? w->first : at - sixtieths(p->encounter, 40 + draw(&w->random, 100)), w->end, bit,
                    true);
        set_buttons(w, at, at + 1, bit, false);
    } else if (one_in(w, 3)) {
        int32_t gap = 1 + some_ticks(w, 32), until = at + gap * (2 + draw(&w->random, 8));
        set_buttons(w, at, until, bit, false);
        for (; at < until; at += gap)
            set_buttons(w, at, at + 1, bit, true);
    } else {
        press(w, at, bit);
    }
}

static void move_orders(editor *w, int32_t at, int32_t until, int32_t by, bool is_later) {
    clip(w, &at, &until);
    beat *beats = w->line->beats;
    for (int32_t i = 0; i < until - at; i++) {
        int32_t to = is_later ? until - 1 - i : at + i, from = is_later ? to - by : min32(to + by, w->end - 1);
        beats[to].order = beats[max32(from, at)].order;
        beats[to].order.held &= from >= at ? UINT32_MAX : at > 0 ? beats[at - 1].order.held : 0;
    }
}

// Makes the orders near a tick, or all from there on, come a little sooner or later.
static void shift(editor *w, int32_t at) {
    int32_t by = some_ticks(w, 10), until = one_in(w, 2) ? w->end : at + some_ticks(w, 60) + by;
    move_orders(w, at, until, by, one_in(w, 2));
}

void bfi_edit_out_press(const planner *p, line *l, int32_t tick) {
    editor w = {p, l, 0, p->request.fixed_count, l->length};
    uint32_t buttons = l->beats[tick].control.press;
    int32_t end = tick + 1;
    while (end < w.end && l->beats[end].order.held & buttons)
        end++;
    set_buttons(&w, tick, end, buttons, false);
}

bool bfi_edit_timing(const planner *p, line *l, int32_t by) {
    editor w = {p, l, 0, p->request.fixed_count, l->length};
    int32_t at = w.first, size = (int32_t)abs64(by);
    while (at < p->early_end && !(l->beats[at].control.press & p->evasive))
        at++;
    if (at == p->early_end || at + by < w.first)
        return false;
    int32_t end = at + 1;
    while (end < w.end && l->beats[end].order.held & l->beats[at].control.press)
        end++;
    move_orders(&w, min32(at, at + by), end + size + 1, size, by > 0);
    return true;
}

static order any_stick(editor *w) {
    order way = {.x = (coord)((draw(&w->random, 3) - 1) * ONE)};
    way.z = has_second_axis(w->planner) ? (coord)((draw(&w->random, 3) - 1) * ONE) : 0;
    return way;
}

static order to_place(const editor *w, vec3 place) {
    return (order){place.x, second_axis(w->planner, place), .way = WAY_PLACE};
}

// Half the time it changes only one of the two axes.
static order any_place_near(editor *w, vec3 middle, fixed reach) {
    order way = to_place(w, middle);
    vec3 arena = w->planner->encounter->arena_size;
    int32_t axes = has_second_axis(w->planner) ? draw(&w->random, 4) : 0;
    coord *parts[] = {&way.x, &way.z};
    for (int32_t i = 0; i < 2; i++) {
        fixed size = i == 0 ? arena.x : second_axis(w->planner, arena);
        fixed start = i == 1 && w->planner->encounter->view == BF_VIEW_SIDE ? 0 : -size / 2;
        fixed low = max64(*parts[i] - reach, start), high = min64(*parts[i] + reach, start + size);
        *parts[i] = axes != !i ? to_coord(low + draw(&w->random, high - low)) : *parts[i];
    }
    return way;
}

// Among projectiles it takes the clearest of several.
static order place_of_safety(editor *w, int32_t at, int32_t hit) {
    const planner *p = w->planner;
    const bf_fight *f = fight_near(w, hit - p->stride);
    int32_t count = bfi_view_fight(f).projectile_count > 2 && has_second_axis(p) ? 1 << draw(&w->random, 6) : 1;
    order best = {0};
    for (fixed most = NONE; count-- > 0;) {
        order way = any_place_near(w, place_at(w, at), (fixed)p->pace * (hit + 1 - at));
        fixed room = count == 0 && most == NONE ? 0 : bfi_view_room_at(f, p->request.who, way.x, way.z);
        best = room > most ? way : best;
        most = max64(most, room);
    }
    return best;
}

static void sidestep(editor *w, int32_t at, int32_t hit) {
    const planner *p = w->planner;
    int32_t until = hit + some_ticks(w, 60);
    if (one_in(w, 2))
        set_buttons(w, at - sixtieths(p->encounter, 36), until, rooting_buttons(w), false);
    if (one_in(w, 2)) {
        until = one_in(w, 2) ? w->end : until;
        go(w, at, until, place_of_safety(w, at, hit));
        return;
    }
    until = one_in(w, 2) ? until : at + 1 + draw(&w->random, hit - at + 1);
    int32_t end = one_in(w, 2) ? hit + some_ticks(w, 60) : until;
    go(w, until, end, one_in(w, 2) ? (order){0} : any_stick(w));
    go(w, at, until, any_stick(w));
}

void bfi_edit_to_evade(const planner *p, line *l, int32_t hit, uint64_t seed) {
    editor w = {p, l, seed, p->request.fixed_count, l->length};
    int32_t kind = draw(&w.random, 20), at = max32(hit + 1 - some_ticks(&w, 160), w.first);
    int32_t just_before = hit + 1 - some_ticks(&w, 40);
    if (kind < 2)
        set_buttons(&w, at - sixtieths(p->encounter, 30), hit + 1, one_in(&w, 2) ? UINT32_MAX : ~p->charges, false);
    if (kind < 5 && p->evasive) {
        press(&w, just_before, p->evasive);
    } else if (kind < 13) {
        sidestep(&w, at, hit);
    } else if (kind < 17) {
        sidestep(&w, at, hit);
        press(&w, one_in(&w, 2) ? at + draw(&w.random, hit - at + 1) : just_before, p->evasive);
    } else if (kind < 18) {
        set_buttons(&w, at, hit + 1, p->kit->action_count > 0 ? 1U << any_action(&w, UINT32_MAX) : 0, false);
    } else {
        shift(&w, hit - some_ticks(&w, 80));
    }
}

static order toward(editor *w, const bf_fight *f, bf_actor whom) {
    const planner *p = w->planner;
    actor_view me = bfi_view_actor(f, p->request.who), other = bfi_view_actor(f, whom);
    fixed touching = me.def && other.def ? (fixed)bfi_half_width(f, &me) + bfi_half_width(f, &other) : 0;
    int32_t how = draw(&w->random, 8);
    fixed beyond = (fixed)p->pace * some_ticks(w, how < 5 ? 16 : 120);
    order way = {to_coord(how == 0 ? 0 : how == 7 ? COORD_MAX : touching + beyond), .whom = whom, .way = WAY_TOWARD};
    int32_t hop = p->kit->action_count > 0 ? any_action(w, p->evasive) : NONE;
    way.hop = (uint8_t)(p->ways.cost && !one_in(w, 4) ? hop + 1 : 0);
    return way;
}

// Goes up to the objective or anything else; or round it, or into line with it. Returns when it will be there.
static int32_t approach(editor *w, int32_t moment) {
    const planner *p = w->planner;
    const bf_fight *f = fight_near(w, moment);
    actor_view any = bfi_view_nth_actor(f, draw(&w->random, bfi_view_fight(f).actor_count));
    bf_actor whom = one_in(w, 4) && any.id != p->request.who ? any.id : p->named ? p->named : p->objective.actor;
    vec3 there = p->objective.place, here = place_at(w, moment - sixtieths(p->encounter, 60));
    bfi_view_place(f, whom, &there);
    order last = toward(w, f, whom), legs[] = {last, last};
    int32_t kind = draw(&w->random, 8);
    fixed length = vec_length(vec_flat(vec_sub(there, here))) - last.x, round = 0;
    if (kind == 0 && has_second_axis(p)) {
        legs[0] = legs[1] =
            to_place(w, one_in(w, 2) ? (vec3){there.x, here.y, here.z} : (vec3){here.x, there.y, there.z});
        length = length_of((fixed)legs[0].x - here.x, (fixed)legs[0].z - second_axis(p, here));
    } else if (kind <= 1 + (p->best->stalled > p->horizon) && last.x < COORD_MAX) {
        fixed turn = DEGREES(draw(&w->random, 361) - 180), from = heading_between(there, here, 0);
        legs[0] = to_place(w, vec_add(there, vec_along(from + turn / 2, (fixed)last.x * 3 / 2)));
        legs[1] = to_place(w, vec_add(there, vec_along(from + turn, last.x)));
        round = bfi_mul_div(last.x, abs64(turn), DEGREES(90));
        length = abs64(length) + round;
    }
    int32_t second = (int32_t)min64(round / max32(p->pace, 1), w->end);
    int32_t ticks = (int32_t)clamp64(length / max32(p->pace, 1), 0, w->end) + second + some_ticks(w, 30);
    moment = max32(moment, w->first + (round > 0 || one_in(w, 2) ? ticks : 0));
    if (round > 0 || one_in(w, 2))
        set_buttons(w, moment - ticks, moment, rooting_buttons(w), false);
    int32_t until = one_in(w, 2) ? w->end : moment + some_ticks(w, 120);
    last.x = legs[0].way == WAY_PLACE ? (coord)COORD_MAX : last.x;
    go(w, moment - ticks, until, legs[0]);
    go(w, moment - second - 2, until, legs[1]);
    go(w, moment - 2, until, last);
    return moment;
}

// Heads for the objective, and perhaps tries a button on the way: one may get it over what stands between.
static void press_on(editor *w, int32_t at) {
    const planner *p = w->planner;
    order way = toward(w, fight_near(w, at), p->objective.actor);
    way.x = p->objective.is_far_end ? 0 : way.x;
    at = one_in(w, 3) ? w->first : at;
    go(w, at, w->end, way);
    set_buttons(w, at, w->end, one_in(w, 2) ? p->evasive | rooting_buttons(w) : 0, false);
    int32_t detour = one_in(w, 3) ? some_ticks(w, 60) : 0;
    go(w, at, at + detour, any_stick(w));
    if (one_in(w, 2))
        press(w, at + some_ticks(w, 30), p->evasive);
}

bool bfi_edit_to_hold(const planner *p, line *l, int32_t action, bool walks_first) {
    editor w = {p, l, 0, p->request.fixed_count, l->length};
    const bf_fight *f = fight_near(&w, w.first);
    actor_view me = bfi_view_actor(f, p->request.who), foe = bfi_view_actor(f, p->objective.actor);
    if (has_flag(p->evasive | p->spared, 1U << action) || !me.def)
        return false;
    fixed beside =
        (fixed)p->pace * sixtieths(p->encounter, 8) + (foe.def ? bfi_half_width(f, &me) + bfi_half_width(f, &foe) : 0);
    fixed way = vec_length(vec_sub(foe.def ? foe.position : p->objective.place, place_at(&w, w.first))) - beside;
    int32_t arrival = w.first + (walks_first ? (int32_t)clamp64(way / max32(p->pace, 1), 0, w.end) : 0);
    if (arrival == w.first && has_flag(l->beats[w.first].order.held & l->beats[w.end - 1].order.held, 1U << action) &&
        l->beats[w.first].order.way == WAY_TOWARD)
        return false;
    go(&w, w.first, w.end, (order){to_coord(beside), .whom = foe.id, .way = WAY_TOWARD});
    set_buttons(&w, w.first, arrival, rooting_buttons(&w), false);
    set_buttons(&w, arrival, w.end, 1U << action, p->kit->actions[action].repeats);
    for (int32_t tick = arrival; tick < w.end; tick += sixtieths(p->encounter, 4) + 1)
        set_buttons(&w, tick, tick + 1, 1U << action, true);
    return true;
}

void bfi_edit_to_gain(const planner *p, line *l, int32_t moment, uint64_t seed) {
    editor w = {p, l, seed, p->request.fixed_count, l->length};
    int32_t kind = draw(&w.random, 16), span = some_ticks(&w, 90);
    bool is_far = p->objective.is_far_end || p->best->score.distance > (int64_t)4000 * p->horizon;
    if (is_far ? !one_in(&w, 3) : one_in(&w, 16)) {
        press_on(&w, moment);
    } else if (p->is_wounded && kind < 4) {
        set_buttons(&w, moment - span, moment + sixtieths(p->encounter, 60), rooting_buttons(&w), false);
        // With nobody to go toward, the press is not aimed at a foe.
        go(&w, moment, moment + 1, (order){0});
        press(&w, moment, UINT32_MAX);
    } else if (kind < 12) {
        // Perhaps a parry or a jump, and then a blow.
        moment = kind < 8 ? approach(&w, moment) : moment;
        if (p->evasive && one_in(&w, 2))
            press(&w, moment + 1 - some_ticks(&w, 24), p->evasive);
        do
            attack(&w, moment += some_ticks(&w, 16) - 1);
        while (one_in(&w, 4));
    } else if (kind < 13) {
        go(&w, moment, moment + span, one_in(&w, 2) ? (order){0} : any_stick(&w));
    } else if (kind < 14) {
        set_buttons(&w, moment - span, moment + span, one_in(&w, 2) ? p->evasive : ~p->charges, false);
    } else {
        shift(&w, moment - span);
    }
}
